//! Sets rectangles side by side, so that together they fill a wide screen well.

use kurbo::{Rect, Size};

/// The shape of the part of a desktop's screen that the panels leave.
const ASPECT: f64 = 1.55;

/// How high a screen of that shape must be to hold an area.
pub fn height_needed(area: Rect) -> f64 {
    area.height().max(area.width() / ASPECT)
}

/// The best place for one more rectangle, `gap` away from the others.
pub fn beside(placed: &[Rect], size: Size, gap: f64) -> Rect {
    let whole = placed.iter().copied().reduce(|all, one| all.union(one)).unwrap_or_default();
    let around = |other: &Rect| {
        let (left, right) = (other.x0 - gap - size.width, other.x1 + gap);
        let (above, below) = (other.y0 - gap - size.height, other.y1 + gap);
        let (flush_right, flush_below) = (other.x1 - size.width, other.y1 - size.height);
        let rows = [(other.x0, below), (flush_right, below), (right, other.y0), (right, flush_below)];
        rows.into_iter().chain([(left, other.y0), (left, flush_below), (other.x0, above)])
    };
    let places = placed.iter().chain([&whole]).flat_map(around).map(|corner| Rect::from_origin_size(corner, size));
    let is_free = |place: &Rect| placed.iter().all(|other| !other.inflate(gap / 2.0, gap / 2.0).overlaps(*place));
    let cost = |place: &Rect| height_needed(whole.union(*place)) + whole.union(*place).area().sqrt() / 8.0;
    let best = places.filter(is_free).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    best.unwrap_or(Rect::from_origin_size((whole.x0, whole.y1 + gap), size))
}
