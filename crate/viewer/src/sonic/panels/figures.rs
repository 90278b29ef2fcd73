//! Small pictures of pieces, for panels.

use std::rc::Rc;

use levelscope_level::terrain::{Flip, Piece, PieceKind, TileRef};
use levelscope_render::compositor::{Colours, Ink, block_pixels, tile_pixels};
use levelscope_render::raster::rasterise;
use levelscope_render::{Colour, DisplayList, Pen, Picture, Rect};

use crate::sonic::choices::Shown;

/// A piece as it is stored, with a chunk reduced to `chunk_side`. A tile needs a palette line from somewhere.
pub fn piece(shown: &Shown<'_>, piece: Piece, colours: &Colours, chunk_side: usize, palette_line: u8) -> Picture {
    let (art, frame) = (&shown.terrain().art, shown.frame());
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

/// A square picture that `draw` fills.
pub fn drawn(side: usize, draw: impl FnOnce(&mut DisplayList, Rect)) -> Picture {
    let (mut list, area) = (DisplayList::default(), Rect::new(0.0, 0.0, side as f64, side as f64));
    draw(&mut list, area);
    rasterise(&list.finish(area), side, side)
}

/// A picture at that side, with a frame round one square of the `squares` by `squares` that it divides into.
pub fn with_frame(picture: Picture, side: usize, squares: usize, [column, row]: [usize; 2]) -> Picture {
    drawn(side, |list, area| {
        list.image(Rc::new(picture), area, 1.0);
        let step = area.width() / squares as f64;
        let frame = Rect::from_origin_size((column as f64 * step, row as f64 * step), (step, step));
        let frame = frame.inflate(0.5, 0.5).intersect(area.inflate(-0.5, -0.5));
        list.stroke(frame, Pen::new(Colour::BACKDROP, 3.0));
        list.stroke(frame, Pen::new(Colour::SELECTED, 1.0));
    })
}
