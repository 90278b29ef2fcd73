//! Small pictures of pieces, for panels.

use levelscope_level::terrain::{Flip, Piece, PieceKind, TileRef};
use levelscope_render::Picture;
use levelscope_render::compositor::{Colours, Ink, block_pixels, tile_pixels};

use crate::choices::LevelView;

/// A picture of a piece as stored. A chunk is reduced to `chunk_side`, and a tile is drawn in `palette_line`.
pub fn piece(shown: &LevelView<'_>, piece: Piece, colours: &Colours, chunk_side: usize, palette_line: u8) -> Picture {
    let art = &shown.terrain().art;
    let frame = shown.frame();
    match piece.kind {
        PieceKind::Chunk => shown.compositor.chunk_picture(piece.number, Ink::Art(frame), colours, chunk_side),
        PieceKind::Block => colours.picture(&block_pixels(art, piece.number, Flip::default(), frame)),
        PieceKind::Tile => colours.picture(&tile_pixels(
            art,
            TileRef { tile: piece.number, palette_line, ..TileRef::default() },
            frame,
        )),
    }
}
