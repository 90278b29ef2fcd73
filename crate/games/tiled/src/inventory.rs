//! A map as two saves of it are compared. A tile counts by its tileset's name and its ID there, whatever its global ID.

use levelscope_level::ObjectId;
use levelscope_render::{Point, Size};
use levelscope_scene::inventory::{Aspect, Fact, Inventory, TerrainLayer, Thing, digest};
use serde_json::json;

use crate::dump;
use crate::model::{Area, Layer, Map, Object};

fn aspect(name: &str) -> Option<Aspect> {
    match name {
        "class" => Some(Aspect::Class),
        "position" => Some(Aspect::Place),
        "rx" | "tx" | "command" | "channels" => Some(Aspect::Wiring),
        _ => Some(Aspect::Other),
    }
}

pub fn of(map: &Map) -> Inventory {
    let thing = |object: &Object| {
        let mut members = dump::object(map, object);
        members["id"].take();
        members["layer"] = json!(map.layers[object.layer].full_name());
        if let Some(tileset) = members["tile"]["tileset"].as_u64().and_then(|index| map.tilesets.get(index as usize)) {
            members["tile"]["tileset"] = json!(tileset.name);
        }
        let [x, y] = object.position;
        let [left, top] = map.parts[map.layers[object.layer].part].position.map(f64::from);
        let at = object.projection * Point::new(x, y) + (left, top);
        Thing::new(ObjectId::object(object.id), Some(at), Fact::all_in(&members, aspect))
    };
    let mut whole = map.only_part().map_or_else(|| json!({}), dump::part);
    whole["origin"].take();
    whole["properties"] = dump::properties(&map.properties);
    let mut facts = Fact::all_in(&whole, aspect);
    for layer in &map.layers {
        let mut settings = dump::layer_settings(layer);
        for repeated in ["id", "name", "groups"] {
            settings[repeated].take();
        }
        let own = Fact::all_in(&settings, |_| Some(Aspect::Other)).into_iter();
        facts.extend(own.map(|fact| Fact { name: format!("{} of “{}”", fact.name, layer.full_name()).into(), ..fact }));
    }
    let things = map.objects.iter().map(thing).chain([Thing::new(ObjectId::LEVEL, None, facts)]).collect();
    let tiles = map.tiles.iter().map(|tile| {
        let shapes = Vec::from_iter(tile.shapes.iter().map(|shape| format!("{shape:?}")));
        digest(&(&map.tilesets[tile.tileset].name, tile.id, dump::properties(&tile.properties).to_string(), shapes))
    });
    let tiles = Vec::from_iter(tiles);
    let terrain = |layer: &Layer| {
        let own = layer.tiles()?;
        // Changes are marked on upright squares, so each cell is known by the one that holds its centre.
        let (step, position) = (own.grid.slot_size(), map.parts[layer.part].position);
        let square = |cell| Area::new(own.grid.centre(cell), [1, 1]).moved(position).in_cells_of(step).start;
        let place = |cell| if map.can_be_course() { cell } else { square(cell) };
        let cells = map
            .tiles_in(own, own.cells())
            .map(|hit| (place(hit.cell), digest(&(tiles[hit.entry.tile as usize], hit.entry.flips))));
        let cell_size = Size::new(step[0].into(), step[1].into());
        Some(TerrainLayer { name: layer.full_name(), noun: Some("tile"), cell_size, cells: cells.collect() })
    };
    Inventory { things, terrain: map.layers.iter().filter_map(terrain).collect(), ..Inventory::default() }
}
