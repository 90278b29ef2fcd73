//! The open level, and the two canvases that it is drawn on.

mod opening;
mod sharing;

use std::rc::Rc;

use levelscope_render::{Clock, Insets, Point, Theme, Viewport};
use levelscope_scene::Command;
use levelscope_viewer::Viewer;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use crate::canvas::Canvas;
use crate::jobs::time_for;
use crate::webgl::Graphics;
use crate::{from_js, to_js};

/// How long the run may work in one animation frame.
const SLICE_MILLISECONDS: f64 = 8.0;
/// How long terrain may be composited for one picture. Handing it to the canvas takes as long again.
const COMPOSITING_MILLISECONDS: f64 = 16.0;

#[wasm_bindgen]
pub struct CanvasViewer {
    main: Option<Canvas>,
    overview: Option<Canvas>,
    graphics: Graphics,
    viewport: Viewport,
    is_page: bool,
    viewer: Option<Viewer>,
}

#[wasm_bindgen]
impl CanvasViewer {
    #[wasm_bindgen(constructor)]
    pub fn new(main: HtmlCanvasElement, overview: HtmlCanvasElement) -> Result<CanvasViewer, JsValue> {
        Ok(Self { main: Some(Canvas::new(main)?), overview: Some(Canvas::new(overview)?), ..Self::unseen() })
    }

    /// A viewer without canvases, for scripts, which may have no document.
    pub fn unseen() -> CanvasViewer {
        let viewport = Viewport::new(1024.0, 768.0, 1.0);
        Self { main: None, overview: None, graphics: Graphics::Absent, viewport, is_page: false, viewer: None }
    }

    /// From now on, levels open as in the page: with physics, and with a search for the way through.
    #[wasm_bindgen(js_name = servePage)]
    pub fn serve_page(&mut self) {
        self.is_page = true;
    }

    pub fn resize(&mut self, width: f64, height: f64, pixel_ratio: f64) {
        let Viewport { covered, theme, .. } = self.viewport;
        self.set_viewport(Viewport { covered, theme, ..Viewport::new(width, height, pixel_ratio) });
    }

    /// Says how far the page's panels reach over each edge of the canvas.
    pub fn cover(&mut self, left: f64, top: f64, right: f64, bottom: f64) {
        self.set_viewport(Viewport { covered: Insets::new(left, top, right, bottom), ..self.viewport });
    }

    #[wasm_bindgen(js_name = setDark)]
    pub fn set_dark(&mut self, is_dark: bool) {
        self.set_viewport(Viewport { theme: if is_dark { Theme::Dark } else { Theme::Light }, ..self.viewport });
    }

    fn set_viewport(&mut self, viewport: Viewport) {
        self.viewport = viewport;
        self.viewer.iter_mut().for_each(|viewer| viewer.resize(viewport));
    }

    /// `entry` is what the user put in the command's control, if it has one.
    #[wasm_bindgen(unchecked_return_type = "types.Outcome")]
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.Command")] command: JsValue,
        entry: Option<String>,
    ) -> Result<JsValue, JsError> {
        let command: Command = from_js(command)?;
        let command = match entry {
            Some(entry) => command.with_entry(&entry),
            None => Some(command),
        };
        let outcome =
            self.viewer.as_mut().zip(command).map(|(viewer, command)| viewer.apply(command)).unwrap_or_default();
        if outcome.panels_changed {
            self.viewer.iter_mut().for_each(|viewer| viewer.check(&mut time_for(SLICE_MILLISECONDS)));
        }
        self.check_graphics();
        to_js(&outcome)
    }

    /// Sets the canvas for WebGL, at first and whenever its context has to be recreated.
    #[wasm_bindgen(js_name = useForSpace)]
    pub fn use_for_space(&mut self, canvas: HtmlCanvasElement) {
        self.graphics = Graphics::Untried(canvas);
        self.check_graphics();
    }

    /// If the viewer wants 3D, tells it whether WebGL is available.
    #[wasm_bindgen(js_name = checkGraphics)]
    pub fn check_graphics(&mut self) {
        if let Some(viewer) = self.viewer.as_mut().filter(|viewer| viewer.wants_space()) {
            viewer.set_space_obstacle(self.graphics.ready().err());
        }
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.viewer.as_ref().is_some_and(|viewer| viewer.is_busy() || viewer.has_spare_work() || viewer.is_travelling())
    }

    #[wasm_bindgen(js_name = isChecking)]
    pub fn is_checking(&self) -> bool {
        self.viewer.as_ref().is_some_and(Viewer::is_checking)
    }

    /// Lets the run work for a slice of time. True if what is shown has changed.
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.viewer.as_mut().is_some_and(|viewer| viewer.advance(seconds, &mut time_for(SLICE_MILLISECONDS)))
    }

    /// Moves the 3D camera as the held keys ask. True if it has moved.
    pub fn travel(&mut self, seconds: f32) -> bool {
        self.viewer.as_mut().is_some_and(|viewer| viewer.travel(seconds))
    }

    /// False if some of the picture was deferred to the next call.
    pub fn draw(&mut self) -> Result<bool, JsValue> {
        let painting = self.viewer.as_ref().map(|viewer| viewer.paint_within(frame_clock())).unwrap_or_default();
        let faces = painting.mesh_frame.and_then(|mesh_frame| Some(self.graphics.ready().ok()?.draw(&mesh_frame)));
        self.main.as_mut().map(|canvas| canvas.draw(faces, &painting.drawings, self.viewport)).transpose()?;
        Ok(!painting.unfinished)
    }

    /// As `draw`, for the minimap.
    #[wasm_bindgen(js_name = drawOverview)]
    pub fn draw_overview(&mut self, width: f64, height: f64) -> Result<bool, JsValue> {
        let viewport =
            Viewport { theme: self.viewport.theme, ..Viewport::new(width, height, self.viewport.pixel_ratio) };
        let painting = self
            .viewer
            .as_ref()
            .map(|viewer| viewer.paint_overview_within(viewport, frame_clock()))
            .unwrap_or_default();
        self.overview.as_mut().map(|canvas| canvas.draw(None, &painting.drawings, viewport)).transpose()?;
        Ok(!painting.unfinished)
    }

    #[wasm_bindgen(unchecked_return_type = "types.Status | null")]
    pub fn status(&self) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(Viewer::status))
    }

    #[wasm_bindgen(unchecked_return_type = "types.RunMoment | null")]
    pub fn moment(&self) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().and_then(Viewer::moment))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Framing | null")]
    pub fn framing(&self) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(Viewer::framing))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Block[]")]
    pub fn sheet(&self, panel: &str) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(|viewer| viewer.sheet(panel)).unwrap_or_default())
    }

    #[wasm_bindgen(js_name = pointedAt, unchecked_return_type = "types.Pointed | null")]
    pub fn pointed_at(&self, x: f64, y: f64) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(|viewer| viewer.pointed_at(Point::new(x, y))))
    }

    #[wasm_bindgen(unchecked_return_type = "types.Listed[]")]
    pub fn objects(&self) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(Viewer::list_objects).unwrap_or_default())
    }

    #[wasm_bindgen(unchecked_return_type = "types.Inspection | null")]
    pub fn inspect(&self, object: &str) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().and_then(|viewer| viewer.inspect(object.parse().ok()?)))
    }
}

fn frame_clock() -> Clock {
    Clock(Rc::new(time_for(COMPOSITING_MILLISECONDS)))
}
