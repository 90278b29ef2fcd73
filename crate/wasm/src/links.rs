//! What the page needs to know of a link before it has the level's files.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use levelscope_viewer::{Link, LinkError};
use sha2::{Digest, Sha256};
use wasm_bindgen::prelude::*;

use crate::to_js;

/// Throws a message for the user if the link cannot be read.
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "[types.Origin, string | null, types.EmbeddedFile[]]")]
pub fn read_link(fragment: &str) -> Result<JsValue, JsError> {
    let Link { origin, level, packed_files, .. } = Link::parse(fragment)?;
    to_js(&(origin, level, packed_files.embedded()))
}

#[wasm_bindgen(js_name = isNewerLink)]
pub fn is_newer_link(fragment: &str) -> bool {
    Link::parse(fragment).is_err_and(|error| error == LinkError::Newer)
}

/// The CSP hash of an inline script or style. The browser's own digest needs an HTTPS page.
#[wasm_bindgen(js_name = policyHash)]
pub fn policy_hash(text: &str) -> String {
    format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)))
}
