//! Curved arrows, gathered so that many are drawn at once.

use kurbo::{BezPath, ParamCurve, Point, QuadBez, Rect, Vec2};

use crate::{Colour, DisplayList, Pen};

/// Arrows bend to their left, so that two between the same objects stay apart.
const BEND: f64 = 0.14;
const MOST_BEND: f64 = 60.0;
/// Room left for the icon at each end.
const GAP: f64 = 12.0;

pub struct Arrows {
    pen: Pen,
    screen: Rect,
    shafts: BezPath,
    heads: BezPath,
    is_outlined: bool,
}

impl Arrows {
    pub fn new(pen: Pen, screen: Rect) -> Self {
        Self { pen, screen, shafts: BezPath::new(), heads: BezPath::new(), is_outlined: false }
    }

    /// A dark edge keeps an arrow readable on bright art.
    pub fn outlined(self, is_outlined: bool) -> Self {
        Self { is_outlined, ..self }
    }

    pub fn may_show(from: Point, to: Point, screen: Rect) -> bool {
        Rect::from_points(from, to).inflate(MOST_BEND, MOST_BEND).overlaps(screen)
    }

    /// Returns a point along it for a label, on the screen if possible. An arrow too short to see is left out.
    pub fn add(&mut self, from: Point, to: Point) -> Option<Point> {
        let length = from.distance(to);
        if length < 8.0 {
            return None;
        }
        let left = -(to - from).turn_90() / length;
        let gap = (GAP / length).min(0.2);
        let whole = QuadBez::new(from, from.midpoint(to) + left * (length * BEND).min(MOST_BEND), to);
        let curve = whole.subsegment(gap..1.0 - gap);
        let size = (5.0 + 2.5 * self.pen.width).min(length / 3.0);
        let back: Vec2 = (curve.p1 - curve.p2).normalize() * size;

        self.shafts.move_to(curve.p0);
        self.shafts.quad_to(curve.p1, curve.p2 + back * 0.8);
        self.heads.move_to(curve.p2);
        self.heads.line_to(curve.p2 + back + back.turn_90() * 0.4);
        self.heads.line_to(curve.p2 + back - back.turn_90() * 0.4);
        self.heads.close_path();

        let inner = self.screen.inset(-30.0);
        let mut places = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92].into_iter().map(|share| curve.eval(share));
        Some(places.find(|&place| inner.contains(place)).unwrap_or(curve.p1))
    }

    pub fn draw(self, out: &mut DisplayList) {
        if self.is_outlined {
            let colour = Colour::BACKDROP.with_alpha(self.pen.colour.0[3] / 5 * 3);
            out.stroke(&self.shafts, Pen { colour, width: self.pen.width + 2.0, ..self.pen });
            out.stroke(&self.heads, Pen::new(colour, 3.0));
        }
        out.stroke(self.shafts, self.pen);
        // Stroked too, because heads that overlap would cancel each other in an even-odd fill.
        out.stroke(self.heads.clone(), Pen::new(self.pen.colour, 1.0));
        out.fill(self.heads, self.pen.colour);
    }
}
