//! Pixels as a PNG file.

use std::io::Write;

use levelscope_level::slices::{Progress, at_once};

use crate::Picture;

/// Joins bands of the full width from top to bottom, so that a large picture is never in memory whole.
pub fn encode_png(
    width: u32,
    height: u32,
    mut bands: impl Iterator<Item = Picture>,
) -> Result<Vec<u8>, png::EncodingError> {
    let mut next = async |_| bands.next().ok_or_else(|| "some rows are missing".to_owned());
    let file = at_once(async |progress| encode_png_in_slices(width, height, &mut next, &progress).await);
    Ok(file.map_err(std::io::Error::other)?)
}

/// As [`encode_png`], but each band is compressed on a second thread while the next is drawn.
#[cfg(not(target_arch = "wasm32"))]
pub fn encode_large_png(
    width: u32,
    height: u32,
    mut bands: impl Iterator<Item = Picture>,
) -> Result<Vec<u8>, png::EncodingError> {
    let (sender, drawn) = std::sync::mpsc::sync_channel(1);
    let encoder = std::thread::Builder::new().spawn(move || encode_png(width, height, drawn.into_iter()))?;
    // Sending fails only if the encoder has stopped, and it then says why.
    let _ = bands.try_for_each(move |band| sender.send(band));
    encoder.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// WebAssembly has one thread.
#[cfg(target_arch = "wasm32")]
pub use encode_png as encode_large_png;

/// As [`encode_png`]. `band` is given the first row that is still wanted.
pub async fn encode_png_in_slices(
    width: u32,
    height: u32,
    mut band: impl AsyncFnMut(usize) -> Result<Picture, String>,
    progress: &Progress,
) -> Result<Vec<u8>, String> {
    let failed = |error: png::EncodingError| error.to_string();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    // Tiled art repeats exactly, which plain matching finds and filters hide.
    encoder.set_deflate_compression(png::DeflateCompression::Level(7));
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(failed)?;
    let mut stream = writer.stream_writer().map_err(failed)?;
    let mut top = 0;
    while top < height as usize {
        for row in band(top).await?.rgba.chunks(4 * width as usize) {
            stream.write_all(row).map_err(|error| error.to_string())?;
            top += 1;
            progress.after(top, height as usize).await;
        }
    }
    stream.finish().map_err(failed)?;
    writer.finish().map_err(failed)?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bands(count: u8) -> impl Iterator<Item = Picture> {
        (0..count).map(|band| Picture { width: 3, height: 2, rgba: vec![band; 24] })
    }

    #[test]
    fn a_second_thread_writes_the_same_file_and_reports_missing_rows() {
        assert_eq!(encode_large_png(3, 10, bands(5)).unwrap(), encode_png(3, 10, bands(5)).unwrap());
        assert!(encode_large_png(3, 10, bands(4)).unwrap_err().to_string().contains("rows are missing"));
    }
}
