//! Bytes as a part of a link: zlib, whose checksum shows a cut, then URL-safe Base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

/// How much is packed between looks at the length.
const PIECE_BYTES: usize = 1 << 16;

pub(crate) fn pack(bytes: &[u8]) -> String {
    pack_within(bytes, usize::MAX).unwrap_or_default()
}

/// Gives up as soon as the text is sure to be longer than `limit`, since packing a large level is slow.
pub(crate) fn pack_within(bytes: &[u8], limit: usize) -> Option<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    for piece in bytes.chunks(PIECE_BYTES) {
        encoder.write_all(piece).ok()?;
        if encoder.get_ref().len() / 3 > limit / 4 {
            return None;
        }
    }
    Some(URL_SAFE_NO_PAD.encode(encoder.finish().ok()?))
}

/// `None` if the text is damaged, or unpacks to more than `limit` bytes.
pub(crate) fn unpack(text: &str, limit: usize) -> Option<Vec<u8>> {
    let packed = URL_SAFE_NO_PAD.decode(text).ok()?;
    let mut bytes = Vec::new();
    ZlibDecoder::new(&packed[..]).take(limit as u64 + 1).read_to_end(&mut bytes).ok()?;
    (bytes.len() <= limit).then_some(bytes)
}
