//! Keeps paths within what the rasteriser's fixed-point numbers hold.

use std::borrow::Cow;

use kurbo::{BezPath, PathEl, Point, Rect};

/// In pixels. The rasteriser overflows on a slanting line twice this long, such as a wall at high zoom.
const LONGEST_LINE: f64 = 16_384.0;
const TOLERANCE: f64 = 0.1;

/// The path with all that lies outside `frame` moved onto its edges. Set `closes` for a path that is filled.
pub fn confined(path: &BezPath, frame: Rect, closes: bool) -> Cow<'_, BezPath> {
    if !path.is_finite() {
        return Cow::default();
    }
    let side = path.control_box().size().max_side();
    if side <= LONGEST_LINE {
        return Cow::Borrowed(path);
    }
    let mut clamper = PathClamper { frame, path: BezPath::new(), first: Point::ZERO, last: Point::ZERO };
    // A tolerance below the rounding error would make flattening endless.
    kurbo::flatten(path, TOLERANCE.max(side * 1e-9), |element| match element {
        PathEl::MoveTo(to) => {
            if closes {
                clamper.line_to(clamper.first);
            }
            clamper.move_to(to);
        }
        PathEl::LineTo(to) => clamper.line_to(to),
        _ => clamper.line_to(clamper.first),
    });
    if closes {
        clamper.line_to(clamper.first);
    }
    Cow::Owned(clamper.path)
}

struct PathClamper {
    frame: Rect,
    path: BezPath,
    /// The first and last points of the current subpath, before clamping.
    first: Point,
    last: Point,
}

impl PathClamper {
    fn nearest_inside(&self, point: Point) -> Point {
        let Rect { x0, y0, x1, y1 } = self.frame;
        Point::new(point.x.max(x0).min(x1), point.y.max(y0).min(y1))
    }

    fn move_to(&mut self, to: Point) {
        self.path.move_to(self.nearest_inside(to));
        (self.first, self.last) = (to, to);
    }

    /// The clamped line bends wherever the true line crosses an edge of the frame, or its extension.
    fn line_to(&mut self, to: Point) {
        let (from, Rect { x0, y0, x1, y1 }) = (std::mem::replace(&mut self.last, to), self.frame);
        let way = to - from;
        let crossings = [(x0 - from.x) / way.x, (x1 - from.x) / way.x, (y0 - from.y) / way.y, (y1 - from.y) / way.y];
        let mut done = 0.0;
        let mut start = self.nearest_inside(from);
        while done < 1.0 && from != to {
            done = crossings.into_iter().filter(|&share| share > done).fold(1.0, f64::min);
            let end = self.nearest_inside(if done < 1.0 { from.lerp(to, done) } else { to });
            let pieces = (start.distance(end) / LONGEST_LINE).ceil() as u32;
            (1..=pieces).for_each(|piece| self.path.line_to(start.lerp(end, f64::from(piece) / f64::from(pieces))));
            start = end;
        }
    }
}
