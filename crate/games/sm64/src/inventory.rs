//! A level as two saves of it are compared, area by area.

use levelscope_level::ObjectId;
use levelscope_render::{Point, Size};
use levelscope_scene::inventory::{Aspect, Fact, Inventory, TerrainLayer, Thing, digest};
use levelscope_scene::setting::Options;
use serde_json::{Value, json};

use crate::model::{Area, Level, Surface};
use crate::{dump, settings};

/// A triangle is compared in the cell of this size that holds its middle.
const CELL: i32 = 512;

fn aspect(name: &str) -> Option<Aspect> {
    match name {
        "behaviour" => Some(Aspect::Class),
        "pos" => Some(Aspect::Place),
        // The line of the source moves with every edit above it.
        "place" | "bhv_params_2nd_byte" => None,
        _ => Some(Aspect::Other),
    }
}

pub fn of(level: &Level) -> Vec<Inventory> {
    level.areas.iter().map(|area| of_area(level, area)).collect()
}

fn of_area(level: &Level, area: &Area) -> Inventory {
    let objects = (0..).map(ObjectId::object).zip(&area.objects).map(|(object, placed)| {
        let at = Point::new(placed.position[0].into(), placed.position[2].into());
        Thing::new(object, Some(at), Fact::all_in(&dump::object(placed), aspect))
    });
    let start = level.start.as_ref().filter(|start| start.area == area.index);
    let mut whole = dump::surroundings(area);
    for list in ["warp_nodes", "painting_warps"] {
        let nodes = whole[list].as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut);
        // The number of a node's object changes with every object before it.
        nodes.for_each(|node| node.retain(|name, _| name != "object"));
    }
    whole["mario_start"] = json!(start.map(|start| (start.position, start.yaw)));
    let cell = |surface: &Surface| {
        let middle = |axis: usize| surface.corners.iter().map(|corner| i32::from(corner[axis])).sum::<i32>() / 3;
        ([0, 2].map(|axis| middle(axis).div_euclid(CELL)), digest(&(surface.kind, surface.corners)))
    };
    let cells = area.collision.iter().flat_map(|collision| collision.surfaces()).map(cell).collect();
    let mut options = Options::new();
    settings::AREA.store(&mut options, Some(area.index));
    Inventory {
        name: if level.areas.len() > 1 { format!("Area {}", area.index) } else { String::new() },
        options,
        things: objects.chain([Thing::new(ObjectId::LEVEL, None, Fact::all_in(&whole, aspect))]).collect(),
        terrain: vec![TerrainLayer {
            name: "Collision".into(),
            noun: None,
            cell_size: Size::new(CELL.into(), CELL.into()),
            cells,
        }],
    }
}
