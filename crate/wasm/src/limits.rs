//! The limits that the page keeps to before it hands anything over.

use levelscope_level::limits;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Limit {
    FileBytes,
    ZipBytes,
    LinkLength,
    FetchRequests,
    FetchBytes,
}

#[wasm_bindgen]
pub fn limit(which: Limit) -> usize {
    match which {
        Limit::FileBytes => limits::FILE_BYTES,
        Limit::ZipBytes => limits::ZIP_BYTES,
        Limit::LinkLength => limits::LINK_LENGTH,
        Limit::FetchRequests => limits::FETCH_REQUESTS,
        Limit::FetchBytes => limits::FETCH_BYTES,
    }
}
