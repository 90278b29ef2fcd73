//! A map's collision shapes as the terrain of a Sonic level: blocks of 16 pixels, whatever the size of its tiles.

mod block;
mod outlines;

use std::collections::BTreeMap;
use std::hash::Hash;

use levelscope_level::slices::{Progress, at_once};
use levelscope_level::terrain::{
    Animation, BLOCK_SIZE, BlockRef, Cell, ChunkSet, Collision, CollisionPath, Grid, Ground, Layer, Shape, Solidity,
    Terrain,
};
use rustc_hash::FxHashMap;

use super::{Area, Map};
use crate::limits;
use outlines::{Outline, Outlines};

const BLOCK: i32 = BLOCK_SIZE as i32;
const CHUNK_BLOCKS: usize = 8;
const CHUNK: i32 = CHUNK_BLOCKS as i32 * BLOCK;
/// The work charged for recording that an outline touches a chunk, which also takes memory.
const PLACING_WORK: usize = 32;
/// How many outlines are handled between pauses.
const OUTLINES_A_STEP: usize = 2048;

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
        at_once(async |progress| self.solid_terrain_in_slices(progress).await)
    }

    pub async fn solid_terrain_in_slices(&self, progress: Progress) -> Result<Option<SolidTerrain>, TooMuchGround> {
        if !self.can_be_course() {
            return Ok(None);
        }
        let Outlines { list, placed } = Outlines::of(self, progress.part(0.0, 0.3)).await?;
        let mut covered = None;
        for some in placed.chunks(OUTLINES_A_STEP) {
            covered = some.iter().map(|placed| placed.bounds(&list)).chain(covered).reduce(Area::union);
            progress.pause().await;
        }
        let Some(covered) = covered else { return Ok(None) };
        let area = covered.union(self.area());
        let area = Area { start: area.start.map(|at| at - at.rem_euclid(BLOCK)), ..area };
        let terrain = TerrainBuilder::new(&list, progress.part(0.3, 1.0)).build(&placed, area).await?;
        Ok(Some(SolidTerrain { terrain, area, covered }))
    }
}

/// An outline, and how far it is moved.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        Self { at: [self.at[0] - corner[0], self.at[1] - corner[1]], ..self }
    }
}

/// Interns values: equal values get the same number, in order of first use.
struct Numbered<T> {
    values: Vec<T>,
    numbers: FxHashMap<T, u16>,
}

impl<T: Clone + Eq + Hash> Numbered<T> {
    fn starting_with(first: T) -> Self {
        Self { values: vec![first.clone()], numbers: FxHashMap::from_iter([(first, 0)]) }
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
    built_blocks: FxHashMap<Vec<Placed>, BlockRef>,
    built_chunks: FxHashMap<Vec<Placed>, u16>,
    /// The outlines near each block of the chunk that is being built. The lists are reused.
    near_blocks: Vec<Vec<Placed>>,
    progress: Progress,
}

impl<'a> TerrainBuilder<'a> {
    fn new(outlines: &'a [Outline], progress: Progress) -> Self {
        Self {
            outlines,
            work: 0,
            shapes: Numbered::starting_with(Shape::default()),
            blocks: Numbered::starting_with([0, 0]),
            chunks: Numbered::starting_with(vec![BlockRef::default(); CHUNK_BLOCKS * CHUNK_BLOCKS]),
            built_blocks: FxHashMap::default(),
            built_chunks: FxHashMap::default(),
            near_blocks: Vec::new(),
            progress,
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), TooMuchGround> {
        self.work = self.work.saturating_add(work);
        if self.work > limits::TILED_SOLIDITY_WORK { Err(TooMuchGround::WORK) } else { Ok(()) }
    }

    async fn build(mut self, placed: &[Placed], area: Area) -> Result<Terrain, TooMuchGround> {
        let cells = Area::new([0, 0], area.size()).in_cells_of([CHUNK; 2]);
        if cells.count() > limits::TILED_LAYOUT_CELLS as u64 {
            return Err(TooMuchGround(limits::TILED_LAYOUT_CELLS, "chunks between its far ends"));
        }
        let [sorting, building] = [self.progress.part(0.0, 0.3), self.progress.part(0.3, 1.0)];
        let mut touching: BTreeMap<[i32; 2], Vec<Placed>> = BTreeMap::new();
        let mut steps = 0;
        for (index, one) in placed.iter().map(|placed| placed.seen_from(area.start)).enumerate() {
            for cell @ [column, row] in one.reach(self.outlines).in_cells_of([CHUNK; 2]).intersection(cells).places() {
                self.spend(PLACING_WORK)?;
                touching.entry(cell).or_default().push(one.seen_from([column * CHUNK, row * CHUNK]));
                steps += 1;
                if steps % OUTLINES_A_STEP == 0 {
                    sorting.after(index, placed.len()).await;
                }
            }
        }
        let [width, height] = cells.size().map(|side| side as usize);
        let mut layout = Grid::from_fn(width, height, |_, _| Cell::default());
        let count = touching.len();
        // A table that grows hashes all its keys again, in one step.
        self.built_chunks.reserve(count.min(limits::TILED_CHUNKS.into()));
        self.chunks.numbers.reserve(count.min(limits::TILED_CHUNKS.into()));
        for (index, ([column, row], placed)) in touching.into_iter().enumerate() {
            if let Some(cell) = layout.get_mut(column as usize, row as usize) {
                cell.chunk = self.chunk(placed).await?;
            }
            building.after(index, count).await;
        }
        Ok(self.into_terrain(layout).await)
    }

    async fn chunk(&mut self, mut placed: Vec<Placed>) -> Result<u16, TooMuchGround> {
        // The same ground is then the same list, whichever layers it is in.
        placed.sort_unstable();
        placed.dedup();
        if let Some(&number) = self.built_chunks.get(&placed) {
            return Ok(number);
        }
        self.spend(placed.len() * CHUNK_BLOCKS * CHUNK_BLOCKS)?;
        let mut lists = std::mem::take(&mut self.near_blocks);
        lists.resize_with(CHUNK_BLOCKS * CHUNK_BLOCKS, Vec::new);
        lists.iter_mut().for_each(Vec::clear);
        let whole = Area::new([0, 0], [CHUNK; 2]);
        for placed in &placed {
            let blocks = placed.reach(self.outlines).intersection(whole).in_cells_of([BLOCK; 2]);
            for [column, row] in blocks.places() {
                let list = &mut lists[row as usize * CHUNK_BLOCKS + column as usize];
                list.push(placed.seen_from([column * BLOCK, row * BLOCK]));
            }
        }
        let mut blocks = Vec::with_capacity(lists.len());
        for near in &lists {
            blocks.push(match self.built_blocks.get(near) {
                Some(&entry) => entry,
                None => {
                    self.progress.pause().await;
                    self.block(near.clone())?
                }
            });
        }
        self.near_blocks = lists;
        let number = self.chunks.number(blocks)?;
        self.built_chunks.insert(placed, number);
        Ok(number)
    }

    fn block(&mut self, placed: Vec<Placed>) -> Result<BlockRef, TooMuchGround> {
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

    async fn into_terrain(self, layout: Grid<Cell>) -> Terrain {
        let mut chunks = Vec::new();
        for blocks in self.chunks.values {
            chunks.push(Grid::from_fn(CHUNK_BLOCKS, CHUNK_BLOCKS, |x, y| blocks[y * CHUNK_BLOCKS + x]));
            self.progress.pause().await;
        }
        Terrain {
            layers: vec![Layer { name: "Solidity".into(), layout }],
            solid_layer: 0,
            art: ChunkSet {
                chunk_size: CHUNK as usize,
                tiles: Vec::new(),
                blocks: Vec::new(),
                chunks,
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
