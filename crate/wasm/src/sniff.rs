//! What the page needs to know of a file before it lists or keeps it. Each takes the first `sniffedBytes` of it.

use levelscope_files::sniff;
use levelscope_files::sniff::Placeholder;
use wasm_bindgen::prelude::*;

use crate::GAMES;

#[wasm_bindgen(js_name = sniffedBytes)]
pub fn sniffed_bytes() -> usize {
    sniff::HEAD_BYTES
}

/// The file's name, with an extension added if its own is absent or wrong.
#[wasm_bindgen(js_name = nameByContent)]
pub fn name_by_content(name: &str, head: &[u8]) -> String {
    GAMES.name_by_content(name, head)
}

#[wasm_bindgen(js_name = isLfsPointer)]
pub fn is_lfs_pointer(head: &[u8]) -> bool {
    Placeholder::of(head) == Some(Placeholder::LfsPointer)
}

#[wasm_bindgen(js_name = isWebPage)]
pub fn is_web_page(head: &[u8]) -> bool {
    Placeholder::of(head) == Some(Placeholder::WebPage)
}
