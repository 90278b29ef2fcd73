//! Bytes as a part of a link: zlib, whose checksum shows a cut, then URL-safe Base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

pub(crate) fn pack(bytes: &[u8]) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    URL_SAFE_NO_PAD.encode(encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory"))
}

/// `None` if the text is damaged, or unpacks to more than `limit` bytes.
pub(crate) fn unpack(text: &str, limit: usize) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= limit).then_some(bytes)
}
