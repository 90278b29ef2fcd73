//! The encodings of a layer's cells.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::element::Element;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

pub fn base64_content(element: Element<'_, '_>) -> Result<Vec<u8>, String> {
    let letters: String = element.content().split_ascii_whitespace().collect();
    BASE64.decode(letters).map_err(|error| format!("its Base64 is damaged: {error}"))
}

/// The global ids in `holder`, which is `data` or one of its chunks. Stops after `most`.
pub fn global_ids(data: Element<'_, '_>, holder: Element<'_, '_>, most: usize) -> Result<Vec<u32>, String> {
    let number = |text: &str| text.trim().parse().map_err(|_| format!("{:.20} is not a tile's number", text.trim()));
    match data.text("encoding").unwrap_or_default() {
        "" => holder.all("tile").take(most).map(|tile| tile.text("gid").map_or(Ok(0), number)).collect(),
        "csv" => holder.content().trim().split_terminator(',').take(most).map(number).collect(),
        "base64" => {
            let compression = data.text("compression").unwrap_or_default();
            let bytes = unpack(&base64_content(holder)?, compression, most * size_of::<u32>())?;
            Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
        }
        other => Err(format!("its encoding {other:?} is not one of Tiled's")),
    }
}

fn unpack(packed: &[u8], compression: &str, most: usize) -> Result<Vec<u8>, String> {
    let damaged = |error: &dyn std::error::Error| format!("its {compression} data is damaged: {error}");
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            // The library's streaming decoder buffers the whole window that the data claims, which can be terabytes.
            let mut decoder = FrameDecoder::new();
            let mut rest = packed;
            let enough = BlockDecodingStrategy::UptoBytes(most);
            let is_whole = decoder.init(&mut rest).and_then(|()| decoder.decode_blocks(rest, enough));
            if !is_whole.map_err(|error| damaged(&error))? {
                return Err("its data has far too many tiles for its cells".into());
            }
            Box::new(decoder)
        }
        other => return Err(format!("its compression {other:?} is not one of Tiled's")),
    };
    let mut bytes = Vec::new();
    stream.take(most as u64).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
    Ok(bytes)
}
