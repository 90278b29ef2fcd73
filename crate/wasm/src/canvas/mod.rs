//! Draws a display list with the Canvas 2D API.

mod brush;

use std::collections::hash_map::Entry;
use std::rc::{Rc, Weak};

use levelscope_render::kurbo::PathEl;
use levelscope_render::{BezPath, BlendMode, Colour, Drawing, ICON_GRID, ICON_STROKE, Pen, Picture};
use levelscope_render::{Point, Rect, Viewport};
use rustc_hash::FxHashMap;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, ImageData, Path2d};

use brush::Brush;

pub struct Canvas {
    element: HtmlCanvasElement,
    brush: Brush,
    /// Canvases by picture address. The weak pointer keeps the address from being reused while it is a key.
    pictures: FxHashMap<*const Picture, (Weak<Picture>, HtmlCanvasElement)>,
    icons: FxHashMap<&'static str, Path2d>,
    pixel_ratio: f64,
}

fn context_of(element: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(element.get_context("2d")?.ok_or("this browser cannot draw on a canvas")?.unchecked_into())
}

/// Gives a canvas one pixel for each of the device's.
pub fn fit(element: &HtmlCanvasElement, viewport: Viewport) {
    let size = (viewport.size * viewport.pixel_ratio).round();
    let (width, height) = ((size.width as u32).max(1), (size.height as u32).max(1));
    if (element.width(), element.height()) != (width, height) {
        element.set_width(width);
        element.set_height(height);
    }
}

fn upload(picture: &Picture) -> Result<HtmlCanvasElement, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("there is no document")?;
    let element: HtmlCanvasElement = document.create_element("canvas")?.unchecked_into();
    element.set_width(picture.width);
    element.set_height(picture.height);
    let pixels = ImageData::new_with_u8_clamped_array(Clamped(&picture.rgba), picture.width)?;
    context_of(&element)?.put_image_data(&pixels, 0.0, 0.0)?;
    Ok(element)
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Result<Self, JsValue> {
        let brush = Brush::new(context_of(&element)?);
        Ok(Self { element, brush, pictures: FxHashMap::default(), icons: FxHashMap::default(), pixel_ratio: 1.0 })
    }

    /// The drawings go over `ground`, which has the same size.
    pub fn draw(
        &mut self,
        ground: Option<&HtmlCanvasElement>,
        drawings: &[Drawing],
        viewport: Viewport,
    ) -> Result<(), JsValue> {
        self.begin(viewport)?;
        if let Some(ground) = ground {
            self.brush.place(Point::ZERO, 1.0)?;
            self.brush.context.draw_image_with_html_canvas_element(ground, 0.0, 0.0)?;
        }
        for drawing in drawings {
            match drawing {
                Drawing::Fill { path, colour } => {
                    self.trace(path)?;
                    self.brush.fill_with(*colour);
                    self.brush.context.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
                }
                Drawing::Union { path, colour } => {
                    self.trace(path)?;
                    self.brush.fill_with(*colour);
                    self.brush.context.fill();
                }
                Drawing::Stroke { path, pen } => self.stroke(path, *pen)?,
                Drawing::Image { picture, area, opacity, mode: BlendMode::Normal } => {
                    self.image(picture, *area, *opacity)?
                }
                Drawing::Image { picture, area, opacity, mode } => {
                    let operation = if *mode == BlendMode::Add { "lighter" } else { mode.name() };
                    self.brush.context.set_global_composite_operation(operation)?;
                    let drawn = self.image(picture, *area, *opacity);
                    self.brush.context.set_global_composite_operation("source-over").and(drawn)?;
                }
                Drawing::Icon { outline, centre, size, colour } => self.icon(outline, *centre, *size, *colour)?,
                Drawing::Text { text, centre, colour, font } => {
                    self.place(Point::ZERO, 1.0)?;
                    self.brush.fill_with(*colour);
                    self.brush.write(text, *centre, *font);
                }
            }
        }
        self.pictures.retain(|_, (picture, _)| picture.strong_count() > 0);
        Ok(())
    }

    fn begin(&mut self, viewport: Viewport) -> Result<(), JsValue> {
        fit(&self.element, viewport);
        self.pixel_ratio = viewport.pixel_ratio;
        self.brush.forget();
        self.place(Point::ZERO, 1.0)?;
        self.brush.fill_with(viewport.theme.void());
        let context = &self.brush.context;
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        context.fill_rect(0.0, 0.0, viewport.size.width + 1.0, viewport.size.height + 1.0);
        Ok(())
    }

    /// Puts the origin at a point of the screen. Images do not use this.
    fn place(&mut self, origin: Point, scale: f64) -> Result<(), JsValue> {
        self.brush.fade(1.0);
        self.brush.place((origin.to_vec2() * self.pixel_ratio).to_point(), self.pixel_ratio * scale)
    }

    fn trace(&mut self, path: &BezPath) -> Result<(), JsValue> {
        self.place(Point::ZERO, 1.0)?;
        let context = &self.brush.context;
        context.begin_path();
        for element in path.elements() {
            match element {
                PathEl::MoveTo(to) => context.move_to(to.x, to.y),
                PathEl::LineTo(to) => context.line_to(to.x, to.y),
                PathEl::QuadTo(via, to) => context.quadratic_curve_to(via.x, via.y, to.x, to.y),
                PathEl::CurveTo(a, b, to) => context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y),
                PathEl::ClosePath => context.close_path(),
            }
        }
        Ok(())
    }

    fn stroke(&mut self, path: &BezPath, pen: Pen) -> Result<(), JsValue> {
        self.trace(path)?;
        self.brush.stroke_with(pen.colour, pen.width);
        let context = &self.brush.context;
        if pen.dash == 0.0 {
            context.stroke();
            return Ok(());
        }
        context.set_line_dash(&js_sys::Array::of1(&pen.dash.into()))?;
        context.stroke();
        context.set_line_dash(&js_sys::Array::new())
    }

    fn icon(&mut self, outline: &'static str, centre: Point, size: f64, colour: Colour) -> Result<(), JsValue> {
        self.place(centre - (size / 2.0, size / 2.0), size / ICON_GRID)?;
        self.brush.stroke_with(colour, ICON_STROKE);
        let path = match self.icons.entry(outline) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Path2d::new_with_path_string(outline)?),
        };
        self.brush.context.stroke_with_path(path);
        Ok(())
    }

    fn image(&mut self, picture: &Rc<Picture>, area: Rect, opacity: f64) -> Result<(), JsValue> {
        let area = area.scale_from_origin(self.pixel_ratio).round();
        if picture.rgba.is_empty() || area.is_zero_area() {
            return Ok(());
        }
        let (_, source) = match self.pictures.entry(Rc::as_ptr(picture)) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert((Rc::downgrade(picture), upload(picture)?)),
        };
        self.brush.place(Point::ZERO, 1.0)?;
        self.brush.smooth(area.width() < f64::from(picture.width));
        self.brush.fade(opacity);
        let (width, height) = (area.width(), area.height());
        self.brush.context.draw_image_with_html_canvas_element_and_dw_and_dh(source, area.x0, area.y0, width, height)
    }
}
