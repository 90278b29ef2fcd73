//! The files of pictures in Sonic CD for the PC: a header, a record for each picture, then all their pixels.

use super::ByteOrder;

const HEADER_BYTES: usize = 16;
const RECORD_BYTES: usize = 12;
/// The port's palette has sixteen colours before the level's.
const FIRST_LEVEL_COLOUR: u16 = 16;

pub struct Sheet<'a> {
    bytes: &'a [u8],
    pub count: usize,
    /// Two to a byte.
    pub pixels: &'a [u8],
}

pub struct Picture<'a> {
    pub corner: [i32; 2],
    pub size: [u16; 2],
    pub first_colour: u8,
    pub pixels: &'a [u8],
}

impl<'a> Sheet<'a> {
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let number = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
        Some(Self { bytes, count: number(8)?, pixels: bytes.get(number(12)?..)? })
    }

    pub fn picture(&self, number: usize) -> Option<Picture<'a>> {
        let records = self.bytes.get(HEADER_BYTES..)?.as_chunks::<RECORD_BYTES>().0.iter().take(self.count);
        let mut rest = self.pixels;
        let mut pictures = records.map_while(|record| {
            let [x, y, width, height, colour] = [0, 2, 4, 6, 8].map(|at| ByteOrder::Little.word_at(record, at));
            // Rows are padded to whole long words.
            let width = width.checked_add(width & 4)?;
            let pixels = rest.split_off(..usize::from(width / 2) * usize::from(height))?;
            let first_colour = colour.wrapping_sub(FIRST_LEVEL_COLOUR) as u8;
            Some(Picture {
                corner: [x, y].map(|it| it.cast_signed().into()),
                size: [width, height],
                first_colour,
                pixels,
            })
        });
        pictures.nth(number)
    }
}
