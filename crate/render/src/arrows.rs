//! Curved arrows, gathered so that many are drawn at once.

use std::ops::Range;

use kurbo::{BezPath, ParamCurve, Point, QuadBez, Rect, Size, Vec2};

use crate::{Colour, DisplayList, Pen};

/// Arrows bend to their left, so that two between the same objects stay apart.
const BEND: f64 = 0.22;
const MOST_BEND: f64 = 150.0;
/// Room left for the icon at each end.
const ICON: Size = Size::new(24.0, 24.0);
/// The most of an arrow that is given up at each end.
const MOST_GAP: f64 = 0.36;

pub struct Arrows {
    pen: Pen,
    screen: Rect,
    shafts: BezPath,
    heads: BezPath,
    casing: Option<Colour>,
    /// How much of each arrow is drawn, from its start.
    share: f64,
}

impl Arrows {
    pub fn new(pen: Pen, screen: Rect) -> Self {
        Self { pen, screen, shafts: BezPath::new(), heads: BezPath::new(), casing: None, share: 1.0 }
    }

    /// An edge of another colour keeps an arrow readable on any ground.
    pub fn cased(self, casing: Option<Colour>) -> Self {
        Self { casing, ..self }
    }

    /// The arrows have come only this share of their way.
    pub fn grown_to(self, share: f64) -> Self {
        Self { share, ..self }
    }

    pub fn may_show(from: Point, to: Point, screen: Rect) -> bool {
        part_within(from, to, screen.inflate(MOST_BEND, MOST_BEND)).is_some()
    }

    /// An arrow between two icons. See [`Self::add_between`].
    pub fn add(&mut self, from: Point, to: Point) -> Option<Point> {
        self.add_between(Rect::from_center_size(from, ICON), Rect::from_center_size(to, ICON))
    }

    /// Returns a point along it for a label, on the screen if possible. An arrow that cannot be seen is left out.
    pub fn add_between(&mut self, source: Rect, target: Rect) -> Option<Point> {
        let (from, to) = (source.center(), target.center());
        let length = Some(from.distance(to)).filter(|&length| length >= 8.0)?;
        let left = -(to - from).turn_90() / length;
        let whole = QuadBez::new(from, from.midpoint(to) + left * (length * BEND).min(MOST_BEND), to);
        // Dashes cost as much out of sight as in it, so the rest of a long arrow is cut off.
        let seen = part_within(from, to, self.screen.inflate(MOST_BEND, MOST_BEND))?;
        let (start, end) = (gap(source.size(), whole.p1 - from), 1.0 - gap(target.size(), whole.p1 - to));
        let end = start + (end - start) * self.share;
        let shown = Some(start.max(seen.start)..end.min(seen.end)).filter(|shown| !shown.is_empty())?;
        let curve = whole.subsegment(shown.clone());
        self.shafts.move_to(curve.p0);
        self.shafts.quad_to(curve.p1, curve.p2);
        if shown.end == end {
            let size = (4.5 + 2.2 * self.pen.width).min(length / 4.0);
            let back = (curve.p1 - curve.p2).normalize() * size;
            self.heads.move_to(curve.p2 + back + back.turn_90() * 0.55);
            self.heads.line_to(curve.p2);
            self.heads.line_to(curve.p2 + back - back.turn_90() * 0.55);
        }
        let inner = self.screen.inset(-30.0);
        let mut places = [0.5, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92].into_iter().map(|share| curve.eval(share));
        Some(places.find(|&place| inner.contains(place)).unwrap_or(curve.eval(0.5)))
    }

    pub fn draw(self, out: &mut DisplayList) {
        if let Some(colour) = self.casing {
            for end in self.shafts.iter().filter_map(|element| element.end_point()) {
                out.keep_clear(Rect::from_center_size(end, (6.0, 6.0)));
            }
            let casing = Pen { colour, width: self.pen.width + 2.5, ..self.pen };
            out.stroke(&self.shafts, casing);
            out.stroke(&self.heads, casing.dashed(0.0));
        }
        out.stroke(self.shafts, self.pen);
        out.stroke(self.heads, self.pen.dashed(0.0));
    }
}

/// The share of a curve that lies within the thing at one end. `way` goes from there to the control point.
fn gap(thing: Size, way: Vec2) -> f64 {
    ((thing.width / way.x.abs().max(1e-9)).min(thing.height / way.y.abs().max(1e-9)) / 4.0).min(MOST_GAP)
}

/// The shares of the way along a line between which it is in an area.
fn part_within(from: Point, to: Point, area: Rect) -> Option<Range<f64>> {
    let mut part = 0.0..1.0_f64;
    for (start, end, low, high) in [(from.x, to.x, area.x0, area.x1), (from.y, to.y, area.y0, area.y1)] {
        if (start < low && end < low) || (start > high && end > high) {
            return None;
        }
        if start != end {
            let (one, other) = ((low - start) / (end - start), (high - start) / (end - start));
            part = one.min(other).max(part.start)..one.max(other).min(part.end);
        }
    }
    (!part.is_empty()).then_some(part)
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 400.0, 300.0);

    fn arrows() -> Arrows {
        Arrows::new(Pen::new(Colour::TEXT, 2.0), SCREEN)
    }

    #[test]
    fn an_arrow_runs_from_edge_to_edge() {
        let mut arrows = arrows();
        arrows.add_between(Rect::new(0.0, 100.0, 80.0, 200.0), Rect::new(300.0, 100.0, 400.0, 200.0));
        let shaft = arrows.shafts.bounding_box();
        assert!((shaft.x0 - 80.0).abs() < 1.0 && (shaft.x1 - 300.0).abs() < 1.0, "{shaft:?}");
    }

    #[test]
    fn only_the_part_of_an_arrow_near_the_screen_is_drawn() {
        let mut arrows = arrows();
        assert!(arrows.add(Point::new(-1e6, 200.0), Point::new(1e6, 200.0)).is_some_and(|at| SCREEN.contains(at)));
        assert!(arrows.shafts.bounding_box().width() < 2.0 * SCREEN.width() && arrows.heads.is_empty());
        assert_eq!(arrows.add(Point::new(-9000.0, 100.0), Point::new(100.0, -9000.0)), None);
    }
}
