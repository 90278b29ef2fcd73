//! Where the camera starts in a level that is seen from the side.

use levelscope_render::{Camera, Point, Rect, Viewport};

/// Zooms are whole quarters, at which a tile is a whole number of screen pixels.
pub const ZOOM_STEP: f64 = 0.25;
/// A level that would need more than this to fill the window is left smaller.
const CLOSEST: f64 = 4.0;
/// The room between the start and a panel, in the level's pixels.
const CLEARANCE: f64 = 32.0;

/// Fills the window with `area` at `zoom` or closer, unless that would put the start under a panel.
/// `height` is how far down the window the start should be, from 0 to 1.
pub fn from_the_side(area: Rect, start: Point, zoom: f64, height: f64, viewport: Viewport) -> Camera {
    let window = viewport.size;
    let filling = (window.width / area.width()).max(window.height / area.height());
    let filling = (filling / ZOOM_STEP).ceil() * ZOOM_STEP;
    let zoom = if filling <= CLOSEST { zoom.max(filling) } else { zoom };
    let clear = viewport.uncovered();
    let clear = clear.inset(-(CLEARANCE * zoom).min(clear.size().min_side() / 2.0));
    // Works out where on the screen the start goes along one axis, and from that the camera's centre.
    let centre = |start: f64, wanted: f64, [low, high]: [f64; 2], [first, last]: [f64; 2], side: f64| {
        let latest = (start - low) * zoom;
        let earliest = side - (high - start) * zoom;
        let filled = if earliest <= latest { wanted.max(earliest).min(latest) } else { earliest.midpoint(latest) };
        // The window's own edge needs no clearance.
        let first = if first > CLEARANCE * zoom { first } else { 0.0 };
        let last = if last < side - CLEARANCE * zoom { last } else { side };
        start + (side / 2.0 - filled.max(first).min(last)) / zoom
    };
    let x = centre(start.x, clear.center().x, [area.x0, area.x1], [clear.x0, clear.x1], window.width);
    let y = centre(start.y, height * window.height, [area.y0, area.y1], [clear.y0, clear.y1], window.height);
    Camera { centre: Point::new(x, y), zoom }
}

#[cfg(test)]
mod tests {
    use levelscope_render::{Insets, Lens};

    use super::*;

    const LEVEL: Rect = Rect::new(0.0, 0.0, 4000.0, 512.0);
    const START: Point = Point::new(80.0, 400.0);

    fn lens(viewport: Viewport) -> Lens {
        Lens::new(from_the_side(LEVEL, START, 1.0, 0.8, viewport), viewport)
    }

    #[test]
    fn the_level_fills_any_window() {
        for (width, height) in [(360.0, 740.0), (844.0, 390.0), (1366.0, 768.0), (1920.0, 1080.0)] {
            let visible = lens(Viewport::new(width, height, 1.0)).visible();
            assert!(LEVEL.contains_rect(visible) && visible.contains(START), "{visible:?}");
        }
    }

    #[test]
    fn no_panel_covers_the_start() {
        for covered in [Insets::new(332.0, 56.0, 0.0, 56.0), Insets::new(0.0, 120.0, 0.0, 400.0)] {
            assert!(lens(Viewport { covered, ..Viewport::new(1366.0, 768.0, 1.0) }).uncovered().contains(START));
        }
    }
}
