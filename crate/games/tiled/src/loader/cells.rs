//! A tile layer's cells, cut into chunks. Chunks with the same tiles get the same number.

use std::collections::BTreeMap;

use levelscope_files::allowance::past;
use levelscope_level::slices::Progress;
use levelscope_level::terrain::{Cell, Grid};
use levelscope_render::compositor::shelf::hash_of;
use rustc_hash::FxHashMap;

use super::element::Element;
use super::tilesets::{Lookup, Numbering};
use super::{Loader, data};
use crate::limits;
use crate::model::{Area, CHUNK_CELLS, Chunk, Orientation, TileLayer, TileRef};

/// Tiled rounds the size of an infinite map outwards to this many cells.
const GROWTH: [i32; 2] = [16; 2];
/// A layer whose tiles have fewer pixels than this is quick to draw, however much they overlap.
const FEW_PIXELS: u64 = 1 << 24;

/// How much is done between pauses.
const CELLS_A_STEP: usize = 4096;
const CHUNKS_A_STEP: usize = 64;

/// The chunks that hold anything, by their row and column.
type Patches = BTreeMap<[i32; 2], Chunk>;

impl Loader<'_, '_> {
    pub(super) async fn tile_layer(
        &mut self,
        layer: Element<'_, '_>,
        numbering: &Numbering,
        progress: Progress,
    ) -> TileLayer {
        // Cells name no files, so they can wait for the last attempt.
        let Some(data) = layer.child("data").filter(|_| !self.reader.is_waiting()) else { return TileLayer::default() };
        let origin = layer.whole_pair(["x", "y"], [0, 0]);
        let mut patches = Patches::new();
        let whole = data.child("chunk").is_none() && !self.is_infinite;
        let count = data.all("chunk").count();
        for (index, holder) in data.all("chunk").chain(whole.then_some(data)).enumerate() {
            let progress = progress.part(0.0, 0.6).nth(index, count);
            let size = if whole { layer } else { holder }.whole_pair(["width", "height"], self.cells.size());
            let cells = Area::new(holder.whole_pair(["x", "y"], [0, 0]), size).moved(origin);
            let read = self.read_cells(data, holder, cells, &progress).await;
            if let Some(ids) = self.or_report(layer, read) {
                self.place_tiles(layer, cells, &ids, numbering, &mut patches, &progress).await;
            }
        }
        let laid_out = self.lay_out(&patches, progress.part(0.6, 1.0)).await;
        self.or_report(layer, laid_out).unwrap_or_default()
    }

    async fn read_cells(
        &mut self,
        data: Element<'_, '_>,
        holder: Element<'_, '_>,
        cells: Area,
        progress: &Progress,
    ) -> Result<Vec<u32>, String> {
        let pixels = self.grid.bounds(cells);
        if Area::default().grown(limits::TILED_REACH).intersection(pixels) != pixels {
            return Err(format!("it is left out: it reaches past {} pixels from the origin", limits::TILED_REACH));
        }
        self.left.cells.spend(cells.count())?;
        // Read one more id than fits, to detect an excess.
        data::global_ids(data, holder, cells.count() as usize + 1, progress).await
    }

    async fn place_tiles(
        &mut self,
        layer: Element<'_, '_>,
        cells: Area,
        ids: &[u32],
        numbering: &Numbering,
        to: &mut Patches,
        progress: &Progress,
    ) {
        if ids.len() as u64 != cells.count() {
            let [width, height] = cells.size();
            let is_short = (ids.len() as u64) < cells.count();
            let amount = if is_short { "few" } else { "many" };
            self.report(|| layer.warning(format!("its data has too {amount} tiles for {width} × {height} cells")));
        }
        let is_hexagonal = matches!(self.grid.orientation, Orientation::Hexagonal(_));
        let mut first_unknown = None;
        // Neighbouring cells mostly share a chunk, so the last one is kept at hand.
        let mut open: Option<([i32; 2], &mut Chunk)> = None;
        for (index, (cell, &id)) in cells.places().zip(ids).enumerate() {
            if index % CELLS_A_STEP == 0 {
                progress.after(index, ids.len()).await;
            }
            match numbering.look_up(&self.map, id, is_hexagonal) {
                Lookup::Empty => continue,
                Lookup::Unreadable => {}
                Lookup::Unknown(id) => first_unknown = first_unknown.or(Some((id, cell))),
                Lookup::Tile(entry) => {
                    let [x, y] = cell;
                    let place = [y.div_euclid(CHUNK_CELLS), x.div_euclid(CHUNK_CELLS)];
                    let chunk = match open {
                        Some((at, chunk)) if at == place => chunk,
                        _ => to.entry(place).or_default(),
                    };
                    chunk[y.rem_euclid(CHUNK_CELLS) as usize][x.rem_euclid(CHUNK_CELLS) as usize] = Some(entry);
                    open = Some((place, chunk));
                }
            }
            if self.is_infinite {
                let slot = Area::new(self.grid.slot_of(cell), [1, 1]);
                self.used_slots = Some(self.used_slots.unwrap_or(slot).union(slot));
            }
            if self.is_infinite && !self.used_cells.is_some_and(|used| used.contains(cell)) {
                let around = Area::new(cell, [1, 1]).in_cells_of(GROWTH).scaled(GROWTH);
                self.used_cells = Some(self.used_cells.unwrap_or(around).union(around));
            }
        }
        if let Some((id, [column, row])) = first_unknown {
            self.report(|| {
                layer.warning(format!(
                    "it uses tiles that no tileset has, such as number {id} at column {column}, row {row}"
                ))
            });
        }
    }

    async fn lay_out(&mut self, patches: &Patches, progress: Progress) -> Result<TileLayer, String> {
        let places = patches.keys().map(|&[row, column]| Area::new([column, row], [1, 1]));
        let Some(area) = places.reduce(Area::union) else { return Ok(TileLayer::default()) };
        self.left.layout_cells.spend(area.count())?;
        let reach = self.reach(patches, progress.nth(0, 2)).await?;
        let [width, height] = area.size().map(|side| side as usize);
        let mut layout = Grid::from_fn(width, height, |_, _| Cell::default());
        let numbering = progress.nth(1, 2);
        for (index, (&[row, column], chunk)) in patches.iter().enumerate() {
            if index % CHUNKS_A_STEP == 0 {
                numbering.after(index, patches.len()).await;
            }
            if let Some(cell) = layout.get_mut((column - area.start[0]) as usize, (row - area.start[1]) as usize) {
                cell.chunk = self.chunk_number(chunk)?;
            }
        }
        Ok(TileLayer { grid: self.grid, first_chunk: area.start, layout, reach })
    }

    fn chunk_number(&mut self, chunk: &Chunk) -> Result<u16, String> {
        let alike = self.chunk_numbers.entry(hash_of(packed(chunk))).or_default();
        if let Some(&number) = alike.iter().find(|&&number| self.map.chunks[usize::from(number)] == *chunk) {
            return Ok(number);
        }
        let too_many =
            |_| format!("it is left out: {}", past(limits::TILED_CHUNKS.into(), "different chunks in a map"));
        let number = u16::try_from(self.map.chunks.len()).map_err(too_many)?;
        self.map.chunks.push(*chunk);
        alike.push(number);
        Ok(number)
    }

    /// The area that any tile can cover, in any animation frame. Fails if tiles overlap too deeply to draw.
    async fn reach(&self, patches: &Patches, progress: Progress) -> Result<Area, String> {
        let map = &self.map;
        let cell = Area::new([0, 0], self.grid.cell_size);
        let mut uses = FxHashMap::default();
        for (index, chunk) in patches.values().enumerate() {
            if index % CHUNKS_A_STEP == 0 {
                progress.after(index, patches.len()).await;
            }
            chunk.as_flattened().iter().flatten().for_each(|&entry| *uses.entry(entry).or_insert(0_u64) += 1);
        }
        let mut reach = cell;
        let mut painted = 0_u64;
        for (entry, count) in uses {
            let frames = map.tile(entry).frames.iter().map(|frame| TileRef { tile: frame.tile, ..entry });
            let cover =
                frames.map(|frame| map.footprint(self.grid, frame)).fold(map.footprint(self.grid, entry), Area::union);
            reach = reach.union(cover);
            painted = painted.saturating_add(cover.count().saturating_mul(count));
        }
        let room = patches.len() as u64 * cell.scaled([CHUNK_CELLS; 2]).count();
        let allowed = room.saturating_mul(limits::TILED_OVERDRAW).saturating_add(FEW_PIXELS);
        if painted > allowed {
            return Err(format!("it is left out: its tiles lie more than {} deep", limits::TILED_OVERDRAW));
        }
        Ok(reach)
    }
}

/// One number for each cell, which is far quicker to hash than the cells are.
fn packed(chunk: &Chunk) -> Vec<u32> {
    chunk.as_flattened().iter().map(|cell| cell.map_or(u32::MAX, TileRef::packed)).collect()
}
