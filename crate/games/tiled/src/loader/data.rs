//! The encodings of a layer's cells.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::{GzDecoder, ZlibDecoder};
use levelscope_level::slices::Progress;
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::element::Element;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// How much is done between pauses.
const NUMBERS_A_STEP: usize = 8192;
const BYTES_A_STEP: u64 = 1 << 18;

pub fn base64_content(element: Element<'_, '_>) -> Result<Vec<u8>, String> {
    let letters: String = element.content().split_ascii_whitespace().collect();
    BASE64.decode(letters).map_err(|error| format!("its Base64 is damaged: {error}"))
}

/// The global ids in `holder`, which is `data` or one of its chunks. Stops after `most`.
pub async fn global_ids(
    data: Element<'_, '_>,
    holder: Element<'_, '_>,
    most: usize,
    progress: &Progress,
) -> Result<Vec<u32>, String> {
    match data.text("encoding").unwrap_or_default() {
        "" => numbers(&mut holder.all("tile").take(most).map(|tile| tile.text("gid").unwrap_or("0")), progress).await,
        "csv" => numbers(&mut holder.content().trim().split_terminator(',').take(most), progress).await,
        "base64" => {
            let compression = data.text("compression").unwrap_or_default();
            let bytes = unpack(&base64_content(holder)?, compression, most * size_of::<u32>(), progress).await?;
            Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
        }
        other => Err(format!("its encoding {other:?} is not one of Tiled's")),
    }
}

async fn numbers(texts: &mut dyn Iterator<Item = &str>, progress: &Progress) -> Result<Vec<u32>, String> {
    let mut numbers = Vec::new();
    for text in texts.map(str::trim) {
        // Some programs write 16 as 16.0, or in quotes.
        let text = text.trim_matches('"');
        numbers.push(
            text.strip_suffix(".0")
                .unwrap_or(text)
                .parse()
                .map_err(|_| format!("{text:.20} is not a tile's number"))?,
        );
        if numbers.len() % NUMBERS_A_STEP == 0 {
            progress.pause().await;
        }
    }
    Ok(numbers)
}

async fn unpack(packed: &[u8], compression: &str, most: usize, progress: &Progress) -> Result<Vec<u8>, String> {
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
    let mut stream = stream.take(most as u64);
    while stream.by_ref().take(BYTES_A_STEP).read_to_end(&mut bytes).map_err(|error| damaged(&error))? > 0 {
        progress.pause().await;
    }
    Ok(bytes)
}
