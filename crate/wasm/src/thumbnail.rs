//! The gallery's thumbnails, which a worker makes with its own instance of this module.

use levelscope_render::{Theme, Viewport};
use levelscope_viewer::{Request, Thumbnail, Viewer};
use wasm_bindgen::prelude::*;

use crate::files::Files;
use crate::{GAMES, from_js, to_js};

/// A worker that is given this neither fetches nor compiles the module again.
#[wasm_bindgen(js_name = compiledModule, unchecked_return_type = "WebAssembly.Module")]
pub fn compiled_module() -> JsValue {
    wasm_bindgen::module()
}

#[wasm_bindgen]
impl Files {
    /// Writes a level's picture into `rgba`. Undefined while files are needed.
    #[wasm_bindgen(unchecked_return_type = "[facts: string, problems: number] | undefined")]
    pub fn thumbnail(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.LevelRef")] source: JsValue,
        rgba: &mut [u8],
        width: u16,
        height: u16,
        is_dark: bool,
    ) -> Result<JsValue, JsError> {
        let theme = if is_dark { Theme::Dark } else { Theme::Light };
        let viewport = Viewport { theme, ..Viewport::new(width.into(), height.into(), 1.0) };
        let request = Request::Level { source: from_js(source)?, example: None };
        let Some(mut viewer) = self.settle(Viewer::open(GAMES, &self.tree, &request, viewport))? else {
            return Ok(JsValue::UNDEFINED);
        };
        let Thumbnail { picture, facts, problems } = viewer.thumbnail();
        rgba.iter_mut().zip(picture.rgba).for_each(|(byte, drawn)| *byte = drawn);
        to_js(&(facts, problems))
    }
}
