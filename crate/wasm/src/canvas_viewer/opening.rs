//! Opening a level, its art, and an earlier save of it.

use levelscope_viewer::{FileMatch, Host, Link, Request, Viewer};
use wasm_bindgen::prelude::*;

use super::{CanvasViewer, SLICE_MILLISECONDS};
use crate::files::Files;
use crate::jobs::{ArtLoading, Opening, time_for};
use crate::{GAMES, from_js};

#[wasm_bindgen]
impl CanvasViewer {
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

    fn begin(&self, files: &Files, request: Request, file_match: Option<FileMatch>) -> Opening {
        let host = Host { viewport: self.viewport, is_page: self.is_page };
        let task = Viewer::opening(GAMES, files.tree.clone(), files.supply.clone(), request, host);
        Opening::new(task, file_match)
    }
}
