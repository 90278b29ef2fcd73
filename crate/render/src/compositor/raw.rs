//! A whole layer at one byte a pixel.

use std::io::{self, Write};

use levelscope_level::terrain::Terrain;

use super::ink::{HIGH_PRIORITY, Ink, filled_slot};

/// Rows from top to bottom, without padding. Art is bare palette indexes. The writes are small, so buffer a file.
pub fn write_raw(terrain: &Terrain, layer: usize, ink: Ink, out: &mut impl Write) -> io::Result<()> {
    let layout = &terrain.layers[layer].layout;
    let size = terrain.cell_size();
    let mut pictures = Vec::new();
    for &cell in layout.cells() {
        filled_slot(&mut pictures, ink.key(cell), || {
            let mut pixels = ink.paint(terrain, cell);
            pixels.iter_mut().for_each(|pixel| *pixel &= !HIGH_PRIORITY);
            pixels
        });
    }
    for cells in layout.rows() {
        let row: Vec<&[u8]> = cells.iter().map(|&cell| &pictures[ink.key(cell)][..]).collect();
        for y in 0..size {
            row.iter().try_for_each(|picture| out.write_all(&picture[y * size..(y + 1) * size]))?;
        }
    }
    Ok(())
}
