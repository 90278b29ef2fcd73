//! Uses of chunks and tiles that the planes do not show.

use std::rc::Rc;

use levelscope_level::terrain::{Cell, CollisionPath, Frame, Piece, PieceKind};

use crate::choices::LevelView;
use crate::model::FOREGROUND;
use crate::objects;

pub const BEHIND_A_LOOP: &str = "Behind a loop, on path 2";
pub const IN_PLAY: &str = "Foreground, at another time";
pub const IN_OBJECTS: &str = "Objects";

/// A use of a chunk or of tiles in one foreground cell that the plane does not show.
pub struct HiddenUse {
    /// The kind of use: one of the constants above.
    pub way: &'static str,
    pub cell: [usize; 2],
    content: Content,
}

enum Content {
    Chunk(u16),
    Tiles(Rc<[u16]>),
}

impl HiddenUse {
    /// Calls `visit` with the number of each piece of that kind, once per use.
    pub fn visit_pieces(&self, shown: &LevelView<'_>, kind: PieceKind, visit: impl FnMut(u16)) {
        match &self.content {
            Content::Chunk(chunk) => shown.terrain().art.visit_pieces(*chunk, kind, Frame::Animated, visit),
            Content::Tiles(tiles) if kind == PieceKind::Tile => tiles.iter().copied().for_each(visit),
            Content::Tiles(_) => {}
        }
    }

    pub fn count(&self, shown: &LevelView<'_>, piece: Piece) -> u64 {
        let mut count = 0;
        self.visit_pieces(shown, piece.kind, |number| count += u64::from(number == piece.number));
        count
    }
}

pub fn hidden(shown: &LevelView<'_>) -> Vec<HiddenUse> {
    let later = cells_at_other_times(shown);
    let now = shown.terrain().layers[FOREGROUND].layout.enumerate().map(|(place, cell)| (place, *cell));
    let loops = now.chain(later.iter().copied()).filter(|(_, cell)| cell.is_loop);
    let chunk = |way, cell, chunk| HiddenUse { way, cell, content: Content::Chunk(chunk) };
    let behind = loops.map(|(place, cell)| chunk(BEHIND_A_LOOP, place, cell.chunk_on(CollisionPath::Second)));
    let in_play = later.iter().map(|&(place, cell)| chunk(IN_PLAY, place, cell.chunk));
    behind.chain(in_play).chain(tiles_of_objects(shown)).collect()
}

/// What the foreground's cells hold in the layout's other states, and what the game's code puts in them.
fn cells_at_other_times(shown: &LevelView<'_>) -> Vec<([usize; 2], Cell)> {
    let stored = &shown.level.terrain.layers[FOREGROUND].layout;
    let swapped = shown.level.layout_swap.as_ref().map(|swap| swap.apply(stored));
    let states = [stored].into_iter().chain(&swapped).flat_map(|layout| layout.enumerate());
    let by_code = shown.level.act.into_iter().flat_map(|act| act.chunks_placed_in_play());
    let by_code = by_code.map(|&(place, chunk)| (place, Cell { chunk, is_loop: false }));
    let now = &shown.terrain().layers[FOREGROUND].layout;
    let differs = |([column, row], cell): &([usize; 2], Cell)| now.get(*column, *row).is_some_and(|now| now != cell);
    states.map(|(place, cell)| (place, *cell)).chain(by_code).filter(differs).collect()
}

/// Many platforms and walls are drawn from the level's own tiles.
fn tiles_of_objects(shown: &LevelView<'_>) -> Vec<HiddenUse> {
    let size = shown.terrain().cell_size();
    let mut uses = Vec::new();
    for (_, placed) in objects::present(shown) {
        let cell = [placed.x, placed.y].map(|at| usize::from(at) / size);
        let pieces = shown.level.definitions.pieces_of_level_art(placed.id, (&placed).into());
        uses.extend(pieces.map(|piece| HiddenUse {
            way: IN_OBJECTS,
            cell,
            content: Content::Tiles(piece.level_tiles.clone()),
        }));
    }
    uses
}
