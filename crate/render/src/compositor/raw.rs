//! A whole layer at one byte a pixel.

use std::io::{self, Write};

use levelscope_level::terrain::Terrain;

use super::ink::{HIGH_PRIORITY, Ink, filled_slot};

/// Small enough to stay in the processor's cache, and large enough for few writes.
const BATCH_BYTES: usize = 1 << 17;

/// Rows from top to bottom, without padding. Art is bare palette indexes.
pub fn write_raw(terrain: &Terrain, layer: usize, ink: Ink, out: &mut impl Write) -> io::Result<()> {
    let (layout, size) = (&terrain.layers[layer].layout, terrain.cell_size());
    let mut pictures = Vec::new();
    for &cell in layout.cells() {
        filled_slot(&mut pictures, ink.key(cell), || {
            let mut pixels = ink.paint(terrain, cell);
            pixels.iter_mut().for_each(|pixel| *pixel &= !HIGH_PRIORITY);
            pixels
        });
    }
    let mut batch = Vec::new();
    for cells in layout.rows() {
        let row: Vec<&[u8]> = cells.iter().map(|&cell| &pictures[ink.key(cell)][..]).collect();
        for y in 0..size {
            for picture in &row {
                batch.extend_from_slice(&picture[y * size..(y + 1) * size]);
            }
            if batch.len() >= BATCH_BYTES {
                out.write_all(&batch)?;
                batch.clear();
            }
        }
    }
    out.write_all(&batch)
}
