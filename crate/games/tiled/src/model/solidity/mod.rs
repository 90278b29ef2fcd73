//! A map's collision shapes as the terrain of a Sonic level: blocks of 16 pixels, whatever the size of its tiles.

mod block;
mod outlines;

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use levelscope_level::terrain::{
    Animation, BLOCK_SIZE, BlockRef, Cell, ChunkSet, Collision, CollisionPath, Grid, Ground, Layer, Shape, Solidity,
    Terrain,
};

use super::{Area, Map};
use crate::limits;
use outlines::{Outline, Outlines};

const BLOCK: i32 = BLOCK_SIZE as i32;
const CHUNK_BLOCKS: usize = 8;
const CHUNK: i32 = CHUNK_BLOCKS as i32 * BLOCK;
/// The work charged for recording that an outline touches a chunk, which also takes memory.
const PLACING_WORK: usize = 32;

#[derive(Clone, Debug)]
pub struct SolidTerrain {
    /// A terrain with one layer and no art.
    pub terrain: Terrain,
    /// The map pixels that the terrain covers. The area starts on a block boundary.
    pub area: Area,
    /// The part of `area` that has something solid.
    pub covered: Area,
}

impl SolidTerrain {
    pub fn ground_at(&self, [x, y]: [i32; 2], path: CollisionPath) -> Option<Ground<'_>> {
        self.terrain.ground_at(x.saturating_sub(self.area.start[0]), y.saturating_sub(self.area.start[1]), path)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the map cannot be made into ground for the runner: the limit is {0} {1}")]
pub struct TooMuchGround(usize, &'static str);

impl TooMuchGround {
    const WORK: Self = Self(limits::TILED_SOLIDITY_WORK, "steps of work on its collision shapes");
}

impl Map {
    /// `None` if nothing is solid.
    pub fn solid_terrain(&self) -> Result<Option<SolidTerrain>, TooMuchGround> {
        let Outlines { list, placed } = Outlines::of(self)?;
        let covered = placed.iter().map(|placed| placed.bounds(&list));
        let Some(covered) = covered.reduce(Area::union) else { return Ok(None) };
        let area = covered.union(self.area());
        let area = Area { start: area.start.map(|at| at - at.rem_euclid(BLOCK)), ..area };
        Ok(Some(SolidTerrain { terrain: TerrainBuilder::new(&list).build(&placed, area)?, area, covered }))
    }
}

/// An outline, and how far it is moved.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Placed {
    outline: usize,
    at: [i32; 2],
}

impl Placed {
    fn bounds(self, outlines: &[Outline]) -> Area {
        outlines[self.outline].bounds.moved(self.at)
    }

    /// The outline's bounds plus adjacent pixels, since a block's neighbours decide which edges are open to the air.
    fn reach(self, outlines: &[Outline]) -> Area {
        self.bounds(outlines).grown(1)
    }

    fn seen_from(self, corner: [i32; 2]) -> Self {
        Self { at: [0, 1].map(|axis| self.at[axis] - corner[axis]), ..self }
    }
}

/// Interns values: equal values get the same number, in order of first use.
struct Numbered<T> {
    values: Vec<T>,
    numbers: HashMap<T, u16>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn starting_with(first: T) -> Self {
        Self { values: vec![first.clone()], numbers: HashMap::from([(first, 0)]) }
    }

    fn number(&mut self, value: T) -> Result<u16, TooMuchGround> {
        let next = u16::try_from(self.values.len())
            .map_err(|_| TooMuchGround(limits::TILED_CHUNKS.into(), "different blocks or chunks"))?;
        let number = *self.numbers.entry(value.clone()).or_insert(next);
        self.values.extend((number == next).then_some(value));
        Ok(number)
    }
}

/// Builds chunks and blocks, each arrangement of outlines only once.
struct TerrainBuilder<'a> {
    outlines: &'a [Outline],
    work: usize,
    shapes: Numbered<Shape>,
    /// The shape on each path.
    blocks: Numbered<[u16; 2]>,
    chunks: Numbered<Vec<BlockRef>>,
    built_blocks: HashMap<Vec<Placed>, BlockRef>,
    built_chunks: HashMap<Vec<Placed>, u16>,
}

impl<'a> TerrainBuilder<'a> {
    fn new(outlines: &'a [Outline]) -> Self {
        Self {
            outlines,
            work: 0,
            shapes: Numbered::starting_with(Shape::default()),
            blocks: Numbered::starting_with([0, 0]),
            chunks: Numbered::starting_with(vec![BlockRef::default(); CHUNK_BLOCKS * CHUNK_BLOCKS]),
            built_blocks: HashMap::new(),
            built_chunks: HashMap::new(),
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), TooMuchGround> {
        self.work = self.work.saturating_add(work);
        if self.work > limits::TILED_SOLIDITY_WORK { Err(TooMuchGround::WORK) } else { Ok(()) }
    }

    fn build(mut self, placed: &[Placed], area: Area) -> Result<Terrain, TooMuchGround> {
        let cells = Area::new([0, 0], area.size()).in_cells_of([CHUNK; 2]);
        if cells.count() > limits::TILED_LAYOUT_CELLS as u64 {
            return Err(TooMuchGround(limits::TILED_LAYOUT_CELLS, "chunks between its far ends"));
        }
        let mut touching: BTreeMap<[i32; 2], Vec<Placed>> = BTreeMap::new();
        for placed in placed.iter().map(|placed| placed.seen_from(area.start)) {
            for cell in placed.reach(self.outlines).in_cells_of([CHUNK; 2]).intersection(cells).places() {
                self.spend(PLACING_WORK)?;
                touching.entry(cell).or_default().push(placed.seen_from(cell.map(|at| at * CHUNK)));
            }
        }
        let [width, height] = cells.size().map(|side| side as usize);
        let mut layout = Grid::from_fn(width, height, |_, _| Cell::default());
        for ([column, row], placed) in touching {
            if let Some(cell) = layout.get_mut(column as usize, row as usize) {
                cell.chunk = self.chunk(placed)?;
            }
        }
        Ok(self.into_terrain(layout))
    }

    fn chunk(&mut self, placed: Vec<Placed>) -> Result<u16, TooMuchGround> {
        if let Some(&number) = self.built_chunks.get(&placed) {
            return Ok(number);
        }
        self.spend(placed.len() * CHUNK_BLOCKS * CHUNK_BLOCKS)?;
        let blocks = Area::new([0, 0], [CHUNK_BLOCKS as i32; 2]).places().map(|place| {
            let block = Area::new(place, [1, 1]).scaled([BLOCK; 2]);
            let near = placed.iter().filter(|placed| !placed.reach(self.outlines).intersection(block).is_empty());
            let near = near.map(|placed| placed.seen_from(block.start)).collect();
            self.block(near)
        });
        let blocks = blocks.collect::<Result<_, _>>()?;
        let number = self.chunks.number(blocks)?;
        self.built_chunks.insert(placed, number);
        Ok(number)
    }

    fn block(&mut self, placed: Vec<Placed>) -> Result<BlockRef, TooMuchGround> {
        if let Some(&entry) = self.built_blocks.get(&placed) {
            return Ok(entry);
        }
        let mut solidity = [Solidity::None; 2];
        let mut shapes = [0; 2];
        for path in CollisionPath::BOTH {
            let near = placed.iter().map(|placed| (&self.outlines[placed.outline], placed.at));
            let near: Vec<_> = near.filter(|(outline, _)| outline.path.is_none_or(|only| only == path)).collect();
            self.spend(near.iter().map(|(outline, _)| outline.corners.len() * BLOCK_SIZE).sum())?;
            let (sides, shape) = block::shape_of(&near);
            (solidity[path as usize], shapes[path as usize]) = (sides, self.shapes.number(shape)?);
        }
        let entry = BlockRef { block: self.blocks.number(shapes)?, solidity, ..BlockRef::default() };
        self.built_blocks.insert(placed, entry);
        Ok(entry)
    }

    fn into_terrain(self, layout: Grid<Cell>) -> Terrain {
        let grid =
            |blocks: &Vec<BlockRef>| Grid::from_fn(CHUNK_BLOCKS, CHUNK_BLOCKS, |x, y| blocks[y * CHUNK_BLOCKS + x]);
        Terrain {
            layers: vec![Layer { name: "Solidity".into(), layout }],
            solid_layer: 0,
            art: ChunkSet {
                chunk_size: CHUNK as usize,
                tiles: Vec::new(),
                blocks: Vec::new(),
                chunks: self.chunks.values.iter().map(grid).collect(),
                animation: Animation::default(),
            },
            collision: Collision {
                shapes: self.shapes.values,
                index: [0, 1].map(|path| self.blocks.values.iter().map(|shapes| shapes[path]).collect()),
                has_second_path: self.outlines.iter().any(|outline| outline.path.is_some()),
            },
        }
    }
}
