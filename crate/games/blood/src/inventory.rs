//! A map as two saves of it are compared. Its sectors and walls are its terrain.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_render::Point;
use levelscope_scene::inventory::{Aspect, Fact, FactValue, Inventory, Thing, digest};
use levelscope_triggers::blood::Map;
use levelscope_triggers::catalogue;

use crate::plan::Plan;

/// These hold the numbers of other objects and records, or follow from the other fields.
const NUMBERING: [Field; 18] = [
    WallPtr, WallNum, Point2, NextWall, NextSector, Sector, Statnum, Owner, Index, Extra, Reference, Marker0, Marker1,
    Target, TargetX, TargetY, TargetZ, BurnSource,
];

pub fn of(map: &Map, plan: &Plan) -> Inventory {
    let objects = &map.objects;
    let thing = |object: ObjectId| {
        let is_part = object.kind == ObjectKind::Wall && objects.get(object, Extra) <= 0;
        let mut facts = fields(objects, object);
        facts.extend(
            shape(objects, plan, object).map(|shape| Fact::new(Aspect::Place, "shape", FactValue::Digest(shape))),
        );
        Thing { is_part, ..Thing::new(object, plan.extent(objects, object).map(|extent| extent.center()), facts) }
    };
    let stored =
        [ObjectKind::Sector, ObjectKind::Wall, ObjectKind::Sprite].into_iter().flat_map(|kind| objects.ids(kind));
    Inventory {
        things: stored.map(thing).chain([header(map)]).collect(),
        explain: Some(explain),
        ..Inventory::default()
    }
}

fn explain(kind: ObjectKind, name: &str, value: i32) -> Option<(&'static str, String)> {
    let (_, parameter) = catalogue::fields(kind).find(|(_, parameter)| parameter.field.name() == name)?;
    Some((parameter.label, parameter.describe(value)))
}

fn fields(objects: &Objects, object: ObjectId) -> Vec<Fact> {
    let row = objects.row(object);
    let fact = |field: Field| {
        let aspect = match field {
            _ if NUMBERING.contains(&field) || !row.is(field) => return None,
            X | Y if object.kind == ObjectKind::Wall => return None,
            X | Y | Z => Aspect::Place,
            Type => Aspect::Class,
            RxId | TxId | Command => Aspect::Wiring,
            _ => Aspect::Other,
        };
        Some(Fact::new(aspect, field.name(), FactValue::Number(row[field].into())))
    };
    row.layout().specs().iter().filter_map(|spec| fact(spec.field)).collect()
}

/// A sum over the walls, so that it does not matter which is the first.
fn shape(objects: &Objects, plan: &Plan, object: ObjectId) -> Option<u64> {
    let corner = |wall| [X, Y].map(|axis| objects.get(wall, axis));
    let line = |wall| digest(&[corner(wall), corner(ObjectId::wall(objects.get(wall, Point2) as u32))]);
    match object.kind {
        ObjectKind::Wall => Some(line(object)),
        ObjectKind::Sector => Some(plan.outlines.walls(object).map(line).fold(0, u64::wrapping_add)),
        _ => None,
    }
}

fn header(Map { header, .. }: &Map) -> Thing {
    let numbers: [(_, i64); 6] = [
        ("start_x", header.start_x.into()),
        ("start_y", header.start_y.into()),
        ("start_z", header.start_z.into()),
        ("start_ang", header.start_ang.into()),
        ("visibility", header.visibility.into()),
        ("modern", header.modern.into()),
    ];
    let aspect = |name| if matches!(name, "start_x" | "start_y") { Aspect::Place } else { Aspect::Other };
    let facts = numbers.map(|(name, value)| Fact::new(aspect(name), name, FactValue::Number(value)));
    Thing::new(ObjectId::LEVEL, Some(Point::new(header.start_x.into(), header.start_y.into())), facts.into())
}
