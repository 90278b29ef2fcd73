//! A level as two saves of it are compared. A chunk counts by what it shows and stops, whatever its number.

use levelscope_level::ObjectId;
use levelscope_level::terrain::{BlockRef, CollisionPath, Frame, Terrain, TileRef};
use levelscope_render::{Point, Size};
use levelscope_scene::inventory::{Aspect, Fact, FactValue, Inventory, TerrainLayer, Thing, digest};
use serde_json::json;

use crate::dump::placement;
use crate::model::{Level, StartPosition};

/// Rings in a file of their own are no objects, and are compared in cells of this size.
const RING_CELL: i32 = 16;

pub fn of(level: &Level) -> Inventory {
    let aspect = |name: &str| match name {
        "x" | "y" => Some(Aspect::Place),
        "id" => Some(Aspect::Class),
        _ => Some(Aspect::Other),
    };
    let objects = (0..).map(ObjectId::object).zip(&level.objects).map(|(object, placed)| {
        let at = Point::new(placed.x.into(), placed.y.into());
        Thing::new(object, Some(at), Fact::all_in(&placement(level, placed), aspect))
    });
    let whole = json!({
        "water": level.water.map(|water| water.height),
        "palettes": Vec::from_iter(level.palettes.iter().map(|palette| palette.words.as_slice())),
        "extra_objects": Vec::from_iter(level.extra_objects.iter().map(|extra| [extra.id, extra.x, extra.y])),
    });
    let mut facts = Fact::all_in(&whole, aspect);
    let starts = &level.start_positions;
    let place = |start: &StartPosition| FactValue::Text(format!("{}, {}", start.x, start.y));
    facts.extend(starts.iter().map(|start| Fact::new(Aspect::Place, start.name.clone(), place(start))));
    let at = starts.first().map(|start| Point::new(start.x.into(), start.y.into()));
    let things = objects.chain([Thing::new(ObjectId::LEVEL, at, facts)]).collect();
    let rings = level.rings.iter().flat_map(|group| group.positions());
    let rings = TerrainLayer {
        name: "Rings".into(),
        noun: Some("ring"),
        cell_size: Size::new(RING_CELL.into(), RING_CELL.into()),
        cells: rings.map(|ring| (ring.map(|at| at.div_euclid(RING_CELL)), digest(&ring))).collect(),
    };
    Inventory { things, terrain: layers(&level.terrain).chain([rings]).collect(), ..Inventory::default() }
}

fn layers(terrain: &Terrain) -> impl Iterator<Item = TerrainLayer> {
    let art = &terrain.art;
    let tile = |tile: TileRef| {
        (art.tile(tile.tile, Frame::Stored).map(|pixels| pixels.0), tile.flip, tile.palette_line, tile.high_priority)
    };
    let blocks = Vec::from_iter(art.blocks.iter().map(|block| digest(&block.0.map(|row| row.map(tile)))));
    let block = |&entry: &BlockRef| {
        let ground = |path| terrain.collision.ground(entry, path).map(|ground| (ground.solidity, *ground.shape));
        digest(&(blocks.get(usize::from(entry.block)), entry.flip, CollisionPath::BOTH.map(ground)))
    };
    let chunks =
        Vec::from_iter(art.chunks.iter().map(|chunk| digest(&Vec::from_iter(chunk.cells().iter().map(block)))));
    let side = terrain.cell_size() as f64;
    terrain.layers.iter().map(move |layer| {
        let cells = layer.layout.enumerate().filter(|(_, cell)| cell.chunk != 0).map(|(place, cell)| {
            (
                place.map(|at| at as i32),
                digest(&CollisionPath::BOTH.map(|path| chunks.get(usize::from(cell.chunk_on(path))))),
            )
        });
        TerrainLayer {
            name: layer.name.clone(),
            noun: Some("chunk"),
            cell_size: Size::new(side, side),
            cells: cells.collect(),
        }
    })
}
