//! The viewer's bindings for the page, and its Canvas 2D and WebGL2 back ends.
//!
//! Start at `canvas_viewer`, which puts a viewer on a canvas. The games that the page opens are listed below.

mod canvas;
mod canvas_viewer;
mod files;
mod jobs;
mod limits;
mod links;
mod sniff;
mod thumbnail;
mod webgl;

use levelscope_blood::Blood;
use levelscope_sm64::Sm64;
use levelscope_sonic::Sonic;
use levelscope_tiled::Tiled;
use levelscope_viewer::Games;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

const GAMES: Games = Games(&[&Sonic, &Sm64, &Tiled, &Blood]);

#[wasm_bindgen(typescript_custom_section)]
const IMPORTS: &str = r#"import type * as types from "../types";"#;

/// Calls `listener` with the message of a panic. After one, nothing in this module may be called again.
#[wasm_bindgen(js_name = onPanic)]
pub fn on_panic(#[wasm_bindgen(unchecked_param_type = "(message: string) => void")] listener: js_sys::Function) {
    thread_local!(static LISTENER: std::cell::Cell<Option<js_sys::Function>> = const { std::cell::Cell::new(None) });
    LISTENER.set(Some(listener));
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        if let Some(listener) = LISTENER.take() {
            // There is nobody left to tell if this fails too.
            let _ = listener.call1(&JsValue::NULL, &panic.to_string().into());
        }
    }));
}

/// Whether a file holds scenarios to run on the open level, rather than a level.
#[wasm_bindgen(js_name = holdsScenarios)]
pub fn holds_scenarios(bytes: &[u8]) -> bool {
    levelscope_viewer::holds_scenarios(bytes)
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible().serialize_bytes_as_arrays(false))?)
}

fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}
