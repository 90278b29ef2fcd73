//! Chunks, blocks and tiles by number, and where they are used.

use std::fmt;
use std::str::FromStr;

use super::{ChunkSet, Frame, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum PieceKind {
    Chunk,
    Block,
    Tile,
}

/// Written as `chunk:12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece<Number = u16> {
    pub kind: PieceKind,
    pub number: Number,
}

impl<Number: fmt::Display> fmt::Display for Piece<Number> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.kind, self.number)
    }
}

impl<Number: FromStr> FromStr for Piece<Number> {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let (kind, number) = name.split_once(':').ok_or(())?;
        Ok(Self { kind: kind.parse().map_err(drop)?, number: number.parse().map_err(drop)? })
    }
}

impl ChunkSet {
    /// One more than the highest number of that kind, counting animated pieces.
    pub fn count(&self, kind: PieceKind, frame: Frame) -> usize {
        let (stored, last_animated) = match kind {
            PieceKind::Chunk => (self.chunks.len(), None),
            PieceKind::Block => (self.blocks.len(), self.animation.blocks.keys().next_back()),
            PieceKind::Tile => (self.tiles.len(), self.animation.tiles.keys().next_back()),
        };
        let animated = last_animated.filter(|_| frame == Frame::Animated).map_or(0, |&last| usize::from(last) + 1);
        stored.max(animated).min(u16::MAX.into())
    }

    /// The number of each piece of that kind in a chunk, once for each use.
    pub fn visit_pieces(&self, chunk: u16, kind: PieceKind, frame: Frame, mut visit: impl FnMut(u16)) {
        let blocks = self.chunk(chunk).into_iter().flat_map(|chunk| chunk.cells()).map(|entry| entry.block);
        match kind {
            PieceKind::Chunk => visit(chunk),
            PieceKind::Block => blocks.for_each(visit),
            PieceKind::Tile => (blocks.filter_map(|block| self.block(block, frame)))
                .flat_map(|block| block.0.as_flattened())
                .for_each(|entry| visit(entry.tile)),
        }
    }
}

impl Terrain {
    /// How often each piece of a kind appears in a layer.
    pub fn use_counts(&self, layer: usize, kind: PieceKind, frame: Frame) -> Vec<u64> {
        let mut counts = vec![0; self.art.count(kind, frame)];
        for (chunk, cells) in (0..).zip(self.cells_of_each_chunk(layer)).filter(|(_, cells)| *cells > 0) {
            self.art.visit_pieces(chunk, kind, frame, |number| {
                if let Some(count) = counts.get_mut(usize::from(number)) {
                    *count += cells;
                }
            });
        }
        counts
    }

    /// The column and row of each cell of a layer in which a piece appears.
    pub fn cells_using(&self, layer: usize, piece: Piece, frame: Frame) -> Vec<[usize; 2]> {
        let mut holds_piece = vec![false; self.cells_of_each_chunk(layer).len()];
        for (holds, chunk) in holds_piece.iter_mut().zip(0..=u16::MAX) {
            self.art.visit_pieces(chunk, piece.kind, frame, |number| *holds |= number == piece.number);
        }
        let cells = self.layers[layer].layout.enumerate();
        cells.filter(|(_, cell)| holds_piece[usize::from(cell.chunk)]).map(|(place, _)| place).collect()
    }

    fn cells_of_each_chunk(&self, layer: usize) -> Vec<u64> {
        let chunks = self.layers[layer].layout.cells().iter().map(|cell| usize::from(cell.chunk));
        let mut counts = vec![0; chunks.clone().max().map_or(0, |last| last + 1)];
        chunks.for_each(|chunk| counts[chunk] += 1);
        counts
    }
}
