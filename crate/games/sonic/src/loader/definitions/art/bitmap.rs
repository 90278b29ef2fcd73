//! Art kept as ordinary pictures: SonED2's PCX sheets and SonLVL's indexed PNG files.

use std::io::Cursor;

use crate::loader::definitions::budget::Budget;
use crate::model::definitions::{Colours, Sprite};

const PCX_COLOURS: u16 = 256;

/// A sheet keeps its own colours, since the sheets of one project do not always share a palette.
pub fn read_pcx(bytes: &[u8], budget: &mut Budget) -> Result<Sprite, String> {
    let damaged = |error: std::io::Error| format!("it is not a whole PCX picture: {error}");
    let mut pcx = pcx::Reader::from_mem(bytes).map_err(damaged)?;
    if pcx.palette_length() != Some(PCX_COLOURS) {
        return Err("only PCX pictures of 256 colours can be read".into());
    }
    let size = budget.picture([pcx.width(), pcx.height()].map(u32::from))?;
    let [width, height] = size.map(usize::from);
    let mut pixels = vec![0; width * height];
    for row in pixels.chunks_exact_mut(width.max(1)) {
        pcx.next_row_paletted(row).map_err(damaged)?;
    }
    let mut palette = [[0; 3]; PCX_COLOURS as usize];
    pcx.get_palette(palette.as_flattened_mut()).map_err(damaged)?;
    Ok(Sprite { size, pixels, colours: Colours::Own(palette.into()) })
}

/// The PNG's pixel values are indices into the level's palette.
pub fn read_png(bytes: &[u8], budget: &mut Budget) -> Result<Sprite, String> {
    let damaged = |error: png::DecodingError| format!("it is not a whole PNG picture: {error}");
    let mut png = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    if png.info().color_type != png::ColorType::Indexed {
        return Err("only PNG pictures with a palette can be read".into());
    }
    let size = budget.picture([png.info().width, png.info().height])?;
    let mut packed = vec![0; png.output_buffer_size().unwrap_or_default()];
    let frame = png.next_frame(&mut packed).map_err(damaged)?;
    let depth = frame.bit_depth as usize;
    let pixel = |x: usize, y: usize| {
        let byte = packed.get(y * frame.line_size + x * depth / 8).copied().unwrap_or_default();
        byte << (x * depth % 8) >> (8 - depth)
    };
    let [width, height] = size.map(usize::from);
    let pixels = (0..width * height).map(|index| pixel(index % width, index / width)).collect();
    Ok(Sprite { size, pixels, colours: Colours::Level })
}

/// A part of a sheet. What lies outside the sheet is transparent.
pub fn cut(sheet: &Sprite, [left, top]: [usize; 2], size: [u16; 2]) -> Sprite {
    let ([sheet_width, _], [width, height]) = (sheet.size.map(usize::from), size.map(usize::from));
    let pixel = |x: usize, y: usize| sheet.pixels.get(y * sheet_width + x).filter(|_| x < sheet_width);
    let pixels = (0..width * height).map(|index| *pixel(left + index % width, top + index / width).unwrap_or(&0));
    Sprite { size, pixels: pixels.collect(), colours: sheet.colours.clone() }
}
