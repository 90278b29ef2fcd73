//! Long work that the page does a slice at a time. Freeing a job cancels it.

use levelscope_files::tree::Loaded;
use levelscope_level::Diagnostic;
use levelscope_level::slices::Task;
use levelscope_render::Viewport;
use levelscope_scene::Download;
use levelscope_viewer::{FileMatch, Painter, Viewer};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::canvas::Canvas;
use crate::to_js;

/// How long a job works before the page gets a turn.
const SLICE_MILLISECONDS: f64 = 12.0;

/// True until that many milliseconds have passed.
pub fn time_for(milliseconds: f64) -> impl Fn() -> bool {
    let deadline = js_sys::Date::now() + milliseconds;
    move || js_sys::Date::now() < deadline
}

/// A level that is being opened. The one that is open stays so until `CanvasViewer.show` is given this.
#[wasm_bindgen]
pub struct Opening {
    task: Task<Loaded<Viewer>>,
    opened: Option<Loaded<Viewer>>,
    /// With this, the open level's work is carried over to a file of the same name.
    pub(crate) file_match: Option<FileMatch>,
}

impl Opening {
    pub(crate) fn new(task: Task<Loaded<Viewer>>, file_match: Option<FileMatch>) -> Self {
        Self { task, opened: None, file_match }
    }

    /// The result, after any work that is left.
    pub(crate) fn finish(&mut self) -> Option<Loaded<Viewer>> {
        self.opened.take().or_else(|| self.task.advance(&mut || true))
    }
}

#[wasm_bindgen]
impl Opening {
    /// Works for a slice of time. True once it is done.
    pub fn advance(&mut self) -> bool {
        self.opened = self.opened.take().or_else(|| self.task.advance(&mut time_for(SLICE_MILLISECONDS)));
        self.opened.is_some()
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.task.share()
    }
}

/// The open level's art, which is being read.
#[wasm_bindgen]
pub struct ArtLoading {
    pub(crate) task: Task<Loaded<()>>,
    pub(crate) loaded: Option<Loaded<()>>,
}

#[wasm_bindgen]
impl ArtLoading {
    /// Works for a slice of time. True once it is done.
    pub fn advance(&mut self) -> bool {
        self.loaded = self.loaded.take().or_else(|| self.task.advance(&mut time_for(SLICE_MILLISECONDS)));
        self.loaded.is_some()
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.task.share()
    }
}

/// A PNG of the whole level that is being made.
#[wasm_bindgen]
pub struct Poster {
    task: Task<Result<Download, Diagnostic>>,
    made: Option<Result<Download, Diagnostic>>,
}

impl Poster {
    /// `context` is that of a spare canvas, which the tiles are drawn on.
    pub(crate) fn new(viewer: &Viewer, context: CanvasRenderingContext2d) -> Result<Self, JsValue> {
        let element: HtmlCanvasElement = context.canvas().ok_or("the context has no canvas")?;
        let mut canvas = Canvas::new(element)?;
        let painter: Painter = Box::new(move |drawings, viewport: Viewport| {
            let read = |()| context.get_image_data(0.0, 0.0, viewport.size.width, viewport.size.height);
            let pixels = canvas.draw(None, drawings, viewport).and_then(read);
            pixels.map(|pixels| pixels.data().0).map_err(|_| "the browser could not draw it".to_owned())
        });
        Ok(Self { task: viewer.poster(painter), made: None })
    }
}

#[wasm_bindgen]
impl Poster {
    /// Works for a slice of time. True once it is done.
    pub fn advance(&mut self) -> bool {
        self.made = self.made.take().or_else(|| self.task.advance(&mut time_for(SLICE_MILLISECONDS)));
        self.made.is_some()
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.task.share()
    }

    /// Gives the file once, after `advance` has said that it is done.
    #[wasm_bindgen(js_name = takeFile, unchecked_return_type = "types.Download")]
    pub fn take_file(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.made.take().ok_or_else(|| JsError::new("the picture is not finished"))??)
    }
}
