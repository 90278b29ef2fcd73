//! What is kept of the open level or passed on: links, pictures, saved files and the undo history.

use levelscope_viewer::{Link, Viewer};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::CanvasViewer;
use crate::files::Files;
use crate::jobs::Poster;
use crate::{from_js, to_js};

#[wasm_bindgen]
impl CanvasViewer {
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

    #[wasm_bindgen(unchecked_return_type = "types.Download | null")]
    pub fn saved(
        &self,
        #[wasm_bindgen(unchecked_param_type = "types.Saved")] what: JsValue,
        files: &Files,
    ) -> Result<JsValue, JsError> {
        let what = from_js(what)?;
        to_js(&self.viewer.as_ref().map(|viewer| viewer.saved(what, &files.tree)).transpose()?)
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
}
