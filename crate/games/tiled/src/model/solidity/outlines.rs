//! Gathers the solid polygons of a map: those of its tiles, and its objects of the class Solid.

use std::ops::Range;

use levelscope_level::slices::Progress;
use levelscope_level::terrain::{CollisionPath, Solidity};
use rustc_hash::FxHashMap;

use super::{PLACING_WORK, Placed, TooMuchGround};
use crate::limits;
use crate::model::course::{SOLID_CLASS, SolidProperties};
use crate::model::{Area, CHUNK_CELLS, Layer, Map, Object, TileLayer, TileRef};

pub struct Outline {
    /// The corners, clockwise on the screen.
    pub corners: Vec<[f64; 2]>,
    pub bounds: Area,
    pub solidity: Solidity,
    /// The only path on which it is solid.
    pub path: Option<CollisionPath>,
}

/// Each corner of a polygon with the next.
pub fn edges(corners: &[[f64; 2]]) -> impl Iterator<Item = ([f64; 2], [f64; 2])> + '_ {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

#[derive(Default)]
pub struct Outlines {
    pub list: Vec<Outline>,
    pub placed: Vec<Placed>,
}

struct OutlineCollector<'a> {
    map: &'a Map,
    outlines: Outlines,
    /// Each tile's outlines, as a range of indexes into the outline list.
    of_tiles: FxHashMap<(TileRef, SolidProperties), Range<usize>>,
    corners: usize,
}

impl Outlines {
    /// Hidden layers count, since a layer that is there only to be solid is usually hidden.
    pub async fn of(map: &Map, progress: Progress) -> Result<Self, TooMuchGround> {
        let mut collector =
            OutlineCollector { map, outlines: Self::default(), of_tiles: FxHashMap::default(), corners: 0 };
        for (index, layer) in map.layers.iter().enumerate() {
            collector.tile_layer(layer, progress.nth(index, map.layers.len())).await?;
        }
        let of_layers: Vec<_> = map.layers.iter().map(|layer| SolidProperties::of(&layer.properties)).collect();
        for object in map.objects.iter().filter(|object| object.has_class(SOLID_CLASS) && object.is_closed()) {
            collector.object(object, of_layers[object.layer])?;
            progress.pause().await;
        }
        Ok(collector.outlines)
    }
}

impl OutlineCollector<'_> {
    async fn tile_layer(&mut self, layer: &Layer, progress: Progress) -> Result<(), TooMuchGround> {
        let solid_properties = SolidProperties::of(&layer.properties);
        let Some(tiles) = layer.tiles() else { return Ok(()) };
        let chunks = tiles.chunk_area();
        for (index, place) in chunks.places().enumerate().filter(|&(_, place)| tiles.chunk_at(place) != 0) {
            self.chunk(layer, tiles, place, solid_properties)?;
            progress.after(index, chunks.count() as usize).await;
        }
        Ok(())
    }

    fn chunk(
        &mut self,
        layer: &Layer,
        tiles: &TileLayer,
        place: [i32; 2],
        solid_properties: SolidProperties,
    ) -> Result<(), TooMuchGround> {
        let map = self.map;
        for hit in map.tiles_in(tiles, Area::new(place, [1, 1]).scaled([CHUNK_CELLS; 2])) {
            let outlines = match self.of_tiles.get(&(hit.entry, solid_properties)) {
                Some(known) => known.clone(),
                None => {
                    let frame = map.footprint(tiles.grid, hit.entry);
                    let [start, size] = [frame.start, frame.size()].map(|pair| pair.map(f64::from));
                    let place = |[x, y]: [f64; 2]| [start[0] + x * size[0], start[1] + y * size[1]];
                    let added = self.add_tile(hit.entry, solid_properties, place)?;
                    self.of_tiles.insert((hit.entry, solid_properties), added.clone());
                    added
                }
            };
            if !outlines.is_empty() {
                self.place(outlines, layer.corner_of(hit.cell))?;
            }
        }
        Ok(())
    }

    /// A tile object has the shapes of its tile, if that has any.
    fn object(&mut self, object: &Object, layer: SolidProperties) -> Result<(), TooMuchGround> {
        let solid_properties = SolidProperties::of(&object.properties).within(layer);
        let corners = object.outline();
        let first = self.outlines.list.len();
        match (object.tile().filter(|&entry| !self.map.tile(entry).shapes.is_empty()), &corners[..]) {
            (Some(entry), &[start, right, _, down]) => {
                let place = |[x, y]: [f64; 2]| {
                    [0, 1].map(|axis| start[axis] + x * (right[axis] - start[axis]) + y * (down[axis] - start[axis]))
                };
                self.add_tile(entry, solid_properties, place)?;
            }
            _ => self.add(corners, solid_properties)?,
        }
        self.place(first..self.outlines.list.len(), [0, 0])
    }

    /// `place` maps a point of the flipped tile, in fractions of its width and height, to its position.
    fn add_tile(
        &mut self,
        entry: TileRef,
        outer: SolidProperties,
        place: impl Fn([f64; 2]) -> [f64; 2],
    ) -> Result<Range<usize>, TooMuchGround> {
        let tile = self.map.tile(entry);
        let first = self.outlines.list.len();
        let own = SolidProperties::of(&tile.properties);
        let [width, height] = tile.source.size().map(|side| f64::from(side.max(1)));
        for shape in tile.shapes.iter().filter(|shape| shape.is_closed()) {
            let corners = shape.outline().into_iter().map(|[x, y]| place(entry.flips.seen([x / width, y / height])));
            self.add(corners.collect(), SolidProperties::of(&shape.properties).within(own).within(outer))?;
        }
        if tile.shapes.is_empty() && own.within(outer).solidity.is_some() {
            self.add([[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(place).into(), own.within(outer))?;
        }
        Ok(first..self.outlines.list.len())
    }

    fn add(&mut self, mut corners: Vec<[f64; 2]>, solid_properties: SolidProperties) -> Result<(), TooMuchGround> {
        let solidity = solid_properties.solidity.unwrap_or(Solidity::All);
        let bounds = Area::around(&corners);
        self.corners += corners.len();
        if self.corners > limits::TILED_SOLID_CORNERS {
            return Err(TooMuchGround(limits::TILED_SOLID_CORNERS, "corners in its collision shapes"));
        }
        // A position, a size and an offset may each be at the limit.
        if Area::default().grown(4 * limits::TILED_REACH).intersection(bounds) != bounds {
            return Err(TooMuchGround(limits::TILED_REACH as usize, "pixels from the origin"));
        }
        if edges(&corners).map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>() < 0.0 {
            corners.reverse();
        }
        if solidity != Solidity::None {
            self.outlines.list.push(Outline { corners, bounds, solidity, path: solid_properties.path });
        }
        Ok(())
    }

    fn place(&mut self, outlines: Range<usize>, at: [i32; 2]) -> Result<(), TooMuchGround> {
        self.outlines.placed.extend(outlines.map(|outline| Placed { outline, at }));
        if self.outlines.placed.len() > limits::TILED_SOLIDITY_WORK / PLACING_WORK {
            Err(TooMuchGround::WORK)
        } else {
            Ok(())
        }
    }
}
