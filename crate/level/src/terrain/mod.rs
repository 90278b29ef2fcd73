//! Terrain made of square cells: layers that share one set of chunks and one model of solidity.

mod chunks;
mod grid;
mod pieces;
mod solidity;

pub use chunks::{
    Animation, BLOCK_SIZE, Block, BlockRef, Chunk, ChunkSet, Flip, Frame, LINE_COLOURS, TILE_SIZE, Tile, TileRef,
};
pub use grid::Grid;
pub use pieces::{Piece, PieceKind};
pub use solidity::{Collision, CollisionPath, Ground, PathSwapper, Shape, Solidity};

/// One entry of a layout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub chunk: u16,
    /// On the second path, the next chunk gives this cell its solidity.
    pub is_loop: bool,
}

impl Cell {
    pub fn chunk_on(self, path: CollisionPath) -> u16 {
        self.chunk.saturating_add(u16::from(self.is_loop && path == CollisionPath::Second))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layer {
    pub name: String,
    pub layout: Grid<Cell>,
}

impl Layer {
    /// The layer's size in cells, without trailing columns and rows that hold only chunk 0.
    pub fn used_size(&self) -> [usize; 2] {
        let used = self.layout.enumerate().filter(|(_, cell)| cell.chunk != 0);
        used.fold([0, 0], |[width, height], ([column, row], _)| [width.max(column + 1), height.max(row + 1)])
    }
}

#[derive(Clone, Debug)]
pub struct Terrain {
    /// The layers, back to front.
    pub layers: Vec<Layer>,
    /// Which of the layers can be stood on.
    pub solid_layer: usize,
    pub art: ChunkSet,
    pub collision: Collision,
}

/// The layout cell that holds a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellHit {
    pub column: usize,
    pub row: usize,
    pub cell: Cell,
    /// The pixel, from the cell's top left corner.
    pub within: [usize; 2],
}

impl Terrain {
    /// The side of a layout cell in pixels.
    pub fn cell_size(&self) -> usize {
        self.art.chunk_size
    }

    /// Width and height in pixels.
    pub fn pixel_size(&self, layer: usize) -> [usize; 2] {
        let layout = &self.layers[layer].layout;
        [layout.width(), layout.height()].map(|cells| cells * self.cell_size())
    }

    /// `None` outside the layout.
    pub fn cell_at(&self, layer: usize, x: i32, y: i32) -> Option<CellHit> {
        let x = usize::try_from(x).ok()?;
        let y = usize::try_from(y).ok()?;
        let size = self.cell_size();
        let (column, row) = (x / size, y / size);
        let cell = *self.layers.get(layer)?.layout.get(column, row)?;
        Some(CellHit { column, row, cell, within: [x % size, y % size] })
    }

    /// The collision shape of the block that holds a pixel, whether or not it covers that pixel.
    pub fn ground_at(&self, x: i32, y: i32, path: CollisionPath) -> Option<Ground<'_>> {
        let hit = self.cell_at(self.solid_layer, x, y)?;
        self.collision.ground(self.art.block_ref_at(hit.cell.chunk_on(path), hit.within)?, path)
    }

    /// Whether the second path can differ from the first.
    pub fn has_two_paths(&self) -> bool {
        self.collision.has_second_path || self.layers[self.solid_layer].layout.cells().iter().any(|cell| cell.is_loop)
    }
}
