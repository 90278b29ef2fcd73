//! Draws the RGBA art of a Tiled map, in the same squares as indexed terrain.

mod canvas;
mod objects;
mod stamp;

use std::cell::RefCell;
use std::io;
use std::io::Write;
use std::rc::Rc;

use levelscope_render::compositor::shelf::{Sheet, Shelf, hash_of};
use levelscope_render::compositor::square::{SQUARE_SIDE, Square};
use levelscope_render::{DisplayList, Lens, Picture, Rect};

use crate::model::{Area, CHUNK_CELLS, CellGrid, Chunk, Layer, Map, Object, TileRef, WHITE};
use canvas::Canvas;
use objects::ObjectPictures;
use stamp::{Source, Stamp, Stamps};

/// The most pixels of the map that one pixel of a square stands for.
const MOST_TO_ONE: usize = 1 << 18;
/// The raw format is drawn this many rows at a time.
const BAND_HEIGHT: i32 = 128;

/// Tile and image layers that are composited together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct MapStack {
    /// Layers are cut off here.
    pub area: Area,
    /// Indexes into the map's layers, back to front.
    pub layers: Vec<usize>,
}

pub struct MapCompositor {
    map: Rc<Map>,
    /// Indexes into the map's tiles.
    animated_tiles: Vec<usize>,
    /// Whether each of the map's chunks is animated.
    is_animated: Vec<bool>,
    /// For each chunk, the grid of a layer that uses it.
    chunk_grids: Vec<CellGrid>,
    cache: RefCell<Cache>,
}

#[derive(Default)]
struct Cache {
    shelf: Shelf,
    stamps: Stamps,
    objects: ObjectPictures,
}

pub fn rect(Area { start, end }: Area) -> Rect {
    Rect::new(start[0].into(), start[1].into(), end[0].into(), end[1].into())
}

impl MapCompositor {
    pub fn new(map: Rc<Map>) -> Self {
        let animated_tiles: Vec<_> = (0..map.tiles.len()).filter(|&tile| !map.tiles[tile].frames.is_empty()).collect();
        let moves =
            |chunk: &Chunk| chunk.as_flattened().iter().flatten().any(|&entry| !map.tile(entry).frames.is_empty());
        let is_animated = map.chunks.iter().map(|chunk| !animated_tiles.is_empty() && moves(chunk)).collect();
        let mut chunk_grids = vec![CellGrid::default(); map.chunks.len()];
        for tiles in map.layers.iter().filter_map(Layer::tiles) {
            for cell in tiles.layout.cells() {
                chunk_grids[usize::from(cell.chunk)] = tiles.grid;
            }
        }
        chunk_grids[0] = map.parts[0].grid;
        Self { map, animated_tiles, is_animated, chunk_grids, cache: RefCell::default() }
    }

    /// `time` is the animation time, in milliseconds.
    pub fn draw(&self, stack: &MapStack, time: u64, lens: &Lens, out: &mut DisplayList) {
        let Cache { shelf, stamps, .. } = &mut *self.cache.borrow_mut();
        let frames: Vec<_> = self.animated_tiles.iter().map(|&tile| self.map.tiles[tile].frame_at(time)).collect();
        let (still, moving) = (hash_of(stack), hash_of((stack, frames)));
        let (origin, size) = (rect(stack.area).origin().to_vec2(), stack.area.size().map(|side| side as usize));
        let content = &|square| {
            let mut layers = stack.layers.iter().map(|&layer| &self.map.layers[layer]);
            if layers.any(|layer| self.moves_in(layer, area_of(square, stack.area))) { moving } else { still }
        };
        let composite = &mut |square: Square| {
            let canvas = Canvas::new(area_of(square, stack.area), square.shrink);
            let canvas = canvas.with_layers(&self.map, &stack.layers, time, stamps);
            if canvas.is_blank() { Picture::default() } else { canvas.into_picture() }
        };
        shelf.draw(Sheet { origin, size, most_to_one: MOST_TO_ONE, content, composite }, lens, out);
    }

    fn moves_in(&self, layer: &Layer, area: Area) -> bool {
        let Some(tiles) = layer.tiles().filter(|_| !self.animated_tiles.is_empty()) else { return false };
        let mut places = layer.cells_reaching(area).in_cells_of([CHUNK_CELLS; 2]).places();
        places.any(|place| self.is_animated[usize::from(tiles.chunk_at(place))])
    }

    /// Draws a tile object. False if it has no picture.
    pub fn draw_object(&self, object: &Object, time: u64, lens: &Lens, out: &mut DisplayList) -> bool {
        let Some(entry) = object.tile().map(|entry| self.map.animated(entry, time)) else { return false };
        let Some((picture, area)) = self.cache.borrow_mut().objects.picture(&self.map, object, entry, lens) else {
            return false;
        };
        out.image(picture, lens.project_rect(area), self.map.layers[object.layer].opacity * object.opacity);
        true
    }

    /// Evicts pictures that have not been drawn recently. Called after each complete drawing of the map.
    pub fn end_drawing(&self) {
        let cache = &mut *self.cache.borrow_mut();
        cache.shelf.end_drawing();
        cache.objects.end_drawing();
    }

    /// A picture of the stack's area at 1:1 scale.
    pub fn picture(&self, stack: &MapStack, time: u64) -> Picture {
        let stamps = &mut self.cache.borrow_mut().stamps;
        Canvas::new(stack.area, 0).with_layers(&self.map, &stack.layers, time, stamps).into_picture()
    }

    /// RGBA rows from top to bottom, with every animation at its first frame.
    pub fn write_raw(&self, stack: &MapStack, out: &mut impl Write) -> io::Result<()> {
        for top in stack.area.span(1).step_by(BAND_HEIGHT as usize) {
            let band = Area::new([stack.area.start[0], top], [stack.area.size()[0], BAND_HEIGHT]);
            out.write_all(&self.picture(&MapStack { area: band.intersection(stack.area), ..stack.clone() }, 0).rgba)?;
        }
        Ok(())
    }

    /// A tile as stored, reduced to about `side` pixels if it is larger.
    pub fn tile_picture(&self, tile: u32, side: i32) -> Picture {
        let entry = TileRef { tile, ..TileRef::default() };
        Stamp::of(&self.map, Source::Tile(entry), WHITE, shrink_to(self.map.tile(entry).source, side)).into_picture()
    }

    /// The cells of a chunk, reduced to about `side` pixels if they are larger.
    pub fn chunk_picture(&self, chunk: usize, side: i32) -> Picture {
        let map = &self.map;
        let stamps = &mut self.cache.borrow_mut().stamps;
        let cells = Area::new([0, 0], [CHUNK_CELLS; 2]);
        let grid = self.chunk_grids[chunk];
        let mut canvas = Canvas::new(grid.bounds(cells), shrink_to(grid.bounds(cells), side));
        let mut tiles = Vec::from_iter(cells.places().zip(map.chunks[chunk].as_flattened()));
        tiles.sort_by_key(|&(cell, _)| grid.depth(cell));
        for (cell, entry) in tiles.into_iter().filter_map(|(cell, entry)| Some((cell, (*entry)?))) {
            let area = map.footprint(grid, entry).moved(grid.corner(cell));
            canvas.stamp(map, Source::Tile(entry), area, (WHITE, u8::MAX), stamps);
        }
        canvas.into_picture()
    }
}

fn area_of(square: Square, world: Area) -> Area {
    let cell = Area::new([square.column, square.row].map(|at| at as i32), [1, 1]);
    cell.scaled([(SQUARE_SIDE as i32) << square.shrink; 2]).moved(world.start).intersection(world)
}

/// How many times an area can be halved and keep its longer side at least `side`.
fn shrink_to(area: Area, side: i32) -> u32 {
    let [width, height] = area.size();
    (width.max(height) / side.max(1)).max(1).ilog2()
}
