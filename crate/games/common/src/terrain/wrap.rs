//! Levels that wrap vertically. `period` is the height after which a level repeats, if it does.

use levelscope_render::{Camera, Lens, Point, Vec2};

/// The most repetitions that are drawn on each side of the middle one.
const MOST_REPETITIONS: f64 = 24.0;
/// How far an object's art may reach from its position.
const OBJECT_REACH: f64 = 128.0;

/// The vertical offset of each repetition that may be in sight.
pub fn repetitions(period: Option<u16>, lens: &Lens) -> Vec<f64> {
    let Some(period) = period.map(f64::from) else { return vec![0.0] };
    let visible = lens.visible().inflate(0.0, OBJECT_REACH);
    let [first, middle, last] = [visible.y0, visible.center().y, visible.y1].map(|y| (y / period).floor());
    let (first, last) = (first.max(middle - MOST_REPETITIONS), last.min(middle + MOST_REPETITIONS));
    (first as i32..=last as i32).map(|repetition| f64::from(repetition) * period).collect()
}

/// The lens through which the level appears moved by that much.
pub fn moved(lens: &Lens, by: impl Into<Vec2>) -> Lens {
    Lens::new(Camera { centre: lens.visible().center() - by.into(), zoom: lens.zoom }, lens.viewport)
}

/// Maps a point of any repetition into the first.
pub fn fold(period: Option<u16>, point: Point) -> Point {
    Point::new(point.x, period.map_or(point.y, |period| point.y.rem_euclid(period.into())))
}

pub fn pixel(period: Option<u16>, point: Point) -> [i32; 2] {
    levelscope_scene::pixel_at(fold(period, point))
}

/// Where to look for objects at a point. One on the seam reaches into the repetitions above and below.
pub fn places_of(period: Option<u16>, point: Point) -> impl Iterator<Item = Point> {
    let seams = period.map(f64::from).into_iter().flat_map(|period| [period, -period]);
    [0.0].into_iter().chain(seams).map(move |down| fold(period, point) + Vec2::new(0.0, down))
}
