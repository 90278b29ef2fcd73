//! Where the camera starts in a map.

use levelscope_common::terrain::first_view::{ZOOM_STEP, from_the_side};
use levelscope_render::{Camera, Point, Rect, Size, Viewport};

use crate::model::Map;
use crate::objects::is_start;

/// The largest first zoom for a small map.
const CLOSEST: f64 = 4.0;
/// About how much of a side-scroller a large window shows, in the map's pixels.
const SCREENFUL: Size = Size::new(780.0, 440.0);
/// How far down the window the start is, which leaves the sky above it for what it sets off.
const START_HEIGHT: f64 = 0.8;
/// A map that is this many times as wide as it is high scrolls, even in a window that could hold it.
const LONG: f64 = 2.5;

/// The whole map if it is small, is a world or has no start, and otherwise a screenful at its start.
pub fn camera(map: &Map, area: Rect, viewport: Viewport) -> Camera {
    let whole = viewport.fitting(area, 1.0, CLOSEST);
    let start = map.start_position().or_else(|| Some(map.objects.iter().find(|object| is_start(object))?.centre()));
    match start.filter(|_| !map.is_world) {
        Some([x, y]) if whole.zoom < 1.0 || area.width() > LONG * area.height() => {
            let zoom = Camera::fitting(SCREENFUL.to_rect(), viewport.size).zoom;
            let zoom = ((zoom / ZOOM_STEP).round() * ZOOM_STEP).clamp(1.0, CLOSEST);
            from_the_side(area, Point::new(x.into(), y.into()), zoom, START_HEIGHT, viewport)
        }
        // A whole zoom keeps pixel art even.
        _ if whole.zoom >= 1.0 => viewport.centring(area.center(), whole.zoom.floor()),
        _ => whole,
    }
}
