//! The open level, and the two canvases that it is drawn on.

use std::rc::Rc;

use levelscope_render::{Clock, Insets, Point, Theme, Viewport};
use levelscope_scene::Command;
use levelscope_viewer::{FileMatch, Host, Link, Request, Viewer};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::canvas::Canvas;
use crate::files::Files;
use crate::jobs::{ArtLoading, Opening, Poster, time_for};
use crate::webgl::Graphics;
use crate::{GAMES, from_js, to_js};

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

    /// Begins to open a level, for `show`. `is_new_save` says that the open level's own file has been saved again.
    #[wasm_bindgen(js_name = beginLevel)]
    pub fn begin_level(
        &self,
        files: &Files,
        #[wasm_bindgen(unchecked_param_type = "types.LevelRef")] source: JsValue,
        is_new_save: bool,
    ) -> Result<Opening, JsError> {
        let file_match = if is_new_save { FileMatch::SameFile } else { FileMatch::SameName };
        Ok(self.begin(files, Request::Level { source: from_js(source)?, example: None }, Some(file_match)))
    }

    /// As `beginLevel`, with the level and the view of a link.
    #[wasm_bindgen(js_name = beginLink)]
    pub fn begin_link(&self, files: &Files, fragment: &str) -> Result<Opening, JsError> {
        Ok(self.begin(files, Request::Link(Box::new(Link::parse(fragment)?)), None))
    }

    /// Finishes an opening, and shows its level. False if files are needed; it must then be begun again. If it throws,
    /// the level that was open stays open.
    pub fn show(&mut self, files: &mut Files, opening: &mut Opening) -> Result<bool, JsError> {
        let opened = opening.finish().ok_or_else(|| JsError::new("the level has been shown already"))?;
        let Some(mut viewer) = files.settle(opened)? else { return Ok(false) };
        // The window may have changed meanwhile.
        viewer.resize(self.viewport);
        if let (Some(file_match), Some(older)) = (opening.file_match, &self.viewer) {
            viewer.carry_on_from(older, file_match);
        }
        viewer.check(&mut time_for(SLICE_MILLISECONDS));
        self.viewer = Some(viewer);
        self.check_graphics();
        Ok(true)
    }

    /// Begins to read the art that the open level was shown without, for `showArt`.
    #[wasm_bindgen(js_name = beginArt)]
    pub fn begin_art(&self, files: &Files) -> Result<ArtLoading, JsValue> {
        let task = self.viewer.as_ref().ok_or("no level is open")?.loading_art(files.tree.clone());
        Ok(ArtLoading { task, loaded: None })
    }

    /// The paths of the art's files. Undefined if files are needed; it must then be begun again.
    #[wasm_bindgen(js_name = showArt)]
    pub fn show_art(&mut self, files: &mut Files, loading: &mut ArtLoading) -> Result<Option<Vec<String>>, JsError> {
        let (viewer, loaded) = (self.viewer.as_mut(), loading.loaded.take());
        let (viewer, loaded) = viewer.zip(loaded).ok_or_else(|| JsError::new("the art has not been read"))?;
        let (used, diagnostics) = (loaded.used.clone(), loaded.diagnostics.clone());
        Ok(files.settle(loaded)?.map(|()| {
            viewer.take_art(used, diagnostics);
            viewer.art_files().to_vec()
        }))
    }

    /// `beginLevel` and `show` in one call.
    #[wasm_bindgen(js_name = openLevel)]
    pub fn open_level(
        &mut self,
        files: &mut Files,
        #[wasm_bindgen(unchecked_param_type = "types.LevelRef")] source: JsValue,
        is_new_save: bool,
    ) -> Result<bool, JsError> {
        let mut opening = self.begin_level(files, source, is_new_save)?;
        self.show(files, &mut opening)
    }

    /// `beginLink` and `show` in one call.
    #[wasm_bindgen(js_name = openLink)]
    pub fn open_link(&mut self, files: &mut Files, fragment: &str) -> Result<bool, JsError> {
        let mut opening = self.begin_link(files, fragment)?;
        self.show(files, &mut opening)
    }

    /// Begins a PNG of the whole level. `context` is that of a spare canvas.
    #[wasm_bindgen(js_name = beginPoster)]
    pub fn begin_poster(&self, context: CanvasRenderingContext2d) -> Result<Poster, JsValue> {
        Poster::new(self.viewer.as_ref().ok_or("no level is open")?, context)
    }

    /// A name for a file about the open level.
    #[wasm_bindgen(js_name = fileName)]
    pub fn file_name(&self, suffix: &str) -> Option<String> {
        self.viewer.as_ref().map(|viewer| viewer.file_name(suffix))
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

    /// The fragment of the link to this view, without the `#`.
    pub fn link(&self) -> Option<String> {
        self.viewer.as_ref().map(|viewer| viewer.link().to_fragment())
    }

    /// Like `link`, with another source for the files. Undefined if they do not fit in a link.
    #[wasm_bindgen(js_name = linkThrough)]
    pub fn link_through(
        &self,
        files: &Files,
        #[wasm_bindgen(unchecked_param_type = "types.Supply")] supply: JsValue,
    ) -> Result<Option<String>, JsError> {
        let supply = from_js(supply)?;
        Ok(self.viewer.as_ref().and_then(|viewer| Some(viewer.link_through(&files.tree, &supply)?.to_fragment())))
    }

    /// Given the fragment of a link to the open level, that of the exercise that is being made of it.
    #[wasm_bindgen(js_name = exerciseLink)]
    pub fn exercise_link(&self, fragment: &str) -> Option<String> {
        Some(self.viewer.as_ref()?.exercise_link(Link::parse(fragment).ok()?)?.to_fragment())
    }

    #[wasm_bindgen(js_name = savedLevel, unchecked_return_type = "types.Download | null")]
    pub fn saved_level(&self, files: &Files) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(|viewer| viewer.saved_level(&files.tree)).transpose()?)
    }

    /// Shows how the open level differs from this earlier save of its file.
    #[wasm_bindgen(js_name = compareWith)]
    pub fn compare_with(&mut self, files: &Files, name: &str, bytes: Vec<u8>) -> Result<(), JsError> {
        Ok(self.viewer.as_mut().map_or(Ok(()), |viewer| viewer.compare_with(&files.tree, name, bytes))?)
    }

    /// Whether the open level is another version than a link was made from.
    #[wasm_bindgen(js_name = differsFrom)]
    pub fn differs_from(&self, fragment: &str) -> Result<bool, JsError> {
        let linked = Link::parse(fragment)?.origin;
        Ok(self.viewer.as_ref().is_some_and(|viewer| viewer.status().origin.differs_from(&linked)))
    }

    /// The paths of the files that the open level was made from.
    #[wasm_bindgen(js_name = usedFiles)]
    pub fn used_files(&self) -> Vec<String> {
        self.viewer.as_ref().map(|viewer| viewer.used_files().to_vec()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = storedHistory, unchecked_return_type = "types.StoredHistory | null")]
    pub fn stored_history(&self) -> Result<JsValue, JsError> {
        to_js(&self.viewer.as_ref().map(Viewer::stored_history))
    }

    /// `resumes` says that the stored work is newer than the link that was opened.
    #[wasm_bindgen(js_name = resumeHistory)]
    pub fn resume_history(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.StoredHistory")] stored: JsValue,
        resumes: bool,
    ) -> Result<(), JsError> {
        let stored = from_js(stored)?;
        self.viewer.iter_mut().for_each(|viewer| viewer.resume_history(&stored, resumes));
        self.check_graphics();
        Ok(())
    }

    fn begin(&self, files: &Files, request: Request, file_match: Option<FileMatch>) -> Opening {
        let host = Host { viewport: self.viewport, is_page: self.is_page };
        let task = Viewer::opening(GAMES, files.tree.clone(), files.supply.clone(), request, host);
        Opening::new(task, file_match)
    }
}

fn frame_clock() -> Clock {
    Clock(Rc::new(time_for(COMPOSITING_MILLISECONDS)))
}
