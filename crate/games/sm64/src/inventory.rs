//! A level as two saves of it are compared, area by area.

use levelscope_level::ObjectId;
use levelscope_render::{Point, Size};
use levelscope_scene::inventory::{Aspect, Fact, FactValue, Inventory, TerrainLayer, Thing, digest};
use levelscope_scene::setting::Options;
use serde_json::json;

use crate::model::{Area, Level, Surface, WarpNode};
use crate::{dump, settings};

/// A triangle is compared in the cell of this size that holds its middle.
const CELL: i32 = 512;

fn aspect(name: &str) -> Option<Aspect> {
    match name {
        "behaviour" => Some(Aspect::Class),
        "pos" | "start" => Some(Aspect::Place),
        // The line of the source moves with every edit above it.
        "place" | "bhv_params_2nd_byte" => None,
        _ => Some(Aspect::Other),
    }
}

/// As the source has it.
fn degrees(angle: u16) -> i32 {
    (f64::from(angle) * 360.0 / 65_536.0).round() as i32
}

fn warp(kind: &str, node: &WarpNode) -> Fact {
    let to = &node.destination;
    let checkpoint = if node.is_checkpoint { ", as a checkpoint" } else { "" };
    let leads = format!("{} area {} node {:#04X}{checkpoint}", to.level, to.area, to.node);
    Fact::new(Aspect::Wiring, format!("{kind} {:#04X}", node.id), FactValue::Text(leads))
}

pub fn of(level: &Level) -> Vec<Inventory> {
    level.areas.iter().map(|area| of_area(level, area)).collect()
}

fn of_area(level: &Level, area: &Area) -> Inventory {
    let objects = (0..).map(ObjectId::object).zip(&area.objects).map(|(object, placed)| {
        let at = Point::new(placed.position[0].into(), placed.position[2].into());
        let mut members = dump::object(placed);
        members["angles"] = json!(placed.angles.map(degrees));
        Thing::new(object, Some(at), Fact::all_in(&members, aspect))
    });
    let start = level.start.as_ref().filter(|start| start.area == area.index);
    let mut whole = dump::surroundings(area);
    for told_apart in ["warp_nodes", "painting_warps"] {
        whole[told_apart].take();
    }
    whole["start"] = json!(start.map(|start| start.position));
    whole["start_angle"] = json!(start.map(|start| degrees(start.yaw)));
    let mut facts = Fact::all_in(&whole, aspect);
    facts.extend(area.warp_nodes.iter().map(|node| warp("warp", node)));
    facts.extend(area.painting_warps.iter().map(|node| warp("painting", node)));
    let at = start.map(|start| Point::new(start.position[0].into(), start.position[2].into()));
    let cell = |surface: &Surface| {
        let middle = |axis: usize| surface.corners.iter().map(|corner| corner[axis]).sum::<i32>() / 3;
        ([0, 2].map(|axis| middle(axis).div_euclid(CELL)), digest(&(surface.kind, surface.corners)))
    };
    let cells = area.collision.iter().flat_map(|collision| collision.surfaces()).map(cell).collect();
    let mut options = Options::new();
    settings::AREA.store(&mut options, Some(area.index));
    Inventory {
        name: if level.areas.len() > 1 { format!("Area {}", area.index) } else { String::new() },
        options,
        things: objects.chain([Thing::new(ObjectId::LEVEL, at, facts)]).collect(),
        terrain: vec![TerrainLayer {
            name: "Collision".into(),
            noun: None,
            cell_size: Size::new(CELL.into(), CELL.into()),
            cells,
        }],
        explain: None,
    }
}
