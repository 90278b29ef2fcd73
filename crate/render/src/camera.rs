//! From the level's units to the screen and back.

use kurbo::{Insets, Point, Rect, Size, Vec2};

use crate::Theme;

const SMALLEST_UNCOVERED: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The point of the level in the middle of the screen.
    pub centre: Point,
    /// Screen pixels to one unit of the level.
    pub zoom: f64,
}

impl Camera {
    /// Shows all of `area`.
    pub fn fitting(area: Rect, screen: Size) -> Self {
        let zoom = (screen.width / area.width().max(1.0)).min(screen.height / area.height().max(1.0));
        Self { centre: area.center(), zoom }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In screen (CSS) pixels.
    pub size: Size,
    /// Device pixels to one screen pixel.
    pub pixel_ratio: f64,
    /// How far the page's panels reach over each edge.
    pub covered: Insets,
    pub theme: Theme,
}

impl Viewport {
    pub fn new(width: f64, height: f64, pixel_ratio: f64) -> Self {
        Self {
            size: Size::new(width.max(1.0), height.max(1.0)),
            pixel_ratio: pixel_ratio.max(0.1),
            covered: Insets::ZERO,
            theme: Theme::default(),
        }
    }

    /// The part of the screen that no panel covers. If too little is left, it is the whole screen.
    pub fn uncovered(&self) -> Rect {
        let Insets { x0, y0, x1, y1 } = self.covered;
        let clear = Rect::new(x0, y0, self.size.width - x1, self.size.height - y1);
        if clear.width().min(clear.height()) >= SMALLEST_UNCOVERED { clear } else { self.size.to_rect() }
    }

    /// The camera that shows a point in the middle of the uncovered part.
    pub fn centring(&self, point: Point, zoom: f64) -> Camera {
        Camera { centre: point - (self.uncovered().center() - self.size.to_rect().center()) / zoom, zoom }
    }

    /// The camera at which an area fills that share of the uncovered part, but is no closer than `closest`.
    pub fn fitting(&self, area: Rect, share: f64, closest: f64) -> Camera {
        self.centring(area.center(), Camera::fitting(area, self.uncovered().size() * share).zoom.min(closest))
    }
}

/// A camera set in a viewport.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub zoom: f64,
    pub viewport: Viewport,
    /// Where the level's origin is on the screen. It is on a device pixel, so that pixel art stays exact.
    origin: Vec2,
}

impl Lens {
    pub fn new(camera: Camera, viewport: Viewport) -> Self {
        let origin = viewport.size.to_vec2() / 2.0 - camera.centre.to_vec2() * camera.zoom;
        Self {
            zoom: camera.zoom,
            viewport,
            origin: (origin * viewport.pixel_ratio + Vec2::splat(0.5)).floor() / viewport.pixel_ratio,
        }
    }

    pub fn project(&self, point: Point) -> Point {
        (point.to_vec2() * self.zoom + self.origin).to_point()
    }

    pub fn project_rect(&self, area: Rect) -> Rect {
        Rect::from_origin_size(self.project(area.origin()), area.size() * self.zoom)
    }

    pub fn unproject(&self, point: Point) -> Point {
        ((point.to_vec2() - self.origin) / self.zoom).to_point()
    }

    pub fn screen(&self) -> Rect {
        self.viewport.size.to_rect()
    }

    /// The part of the level that is on the screen and under no panel.
    pub fn uncovered(&self) -> Rect {
        let clear = self.viewport.uncovered();
        Rect::from_origin_size(self.unproject(clear.origin()), clear.size() / self.zoom)
    }

    /// The part of the level that is on the screen.
    pub fn visible(&self) -> Rect {
        Rect::from_origin_size(self.unproject(Point::ZERO), self.viewport.size / self.zoom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_units_land_on_device_pixels() {
        let lens = Lens::new(Camera { centre: Point::new(100.3, 7.9), zoom: 2.0 }, Viewport::new(801.0, 600.0, 1.0));
        let corner = lens.project(Point::new(16.0, 32.0));
        assert_eq!(corner, corner.round());
        assert_eq!(lens.unproject(corner), Point::new(16.0, 32.0));
    }
}
