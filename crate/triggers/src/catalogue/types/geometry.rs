//! Sector and wall types.

use levelscope_level::Field::*;
use levelscope_level::ObjectKind;

use super::{Category, ObjectType, sprite};
use super::Category::*;
use crate::catalogue::parameter::param;
use crate::catalogue::{Parameter, Unit, values};

const fn sector(id: i32, name: &'static str, category: Category, summary: &'static str) -> ObjectType {
    ObjectType { kind: ObjectKind::Sector, ..sprite(id, name, category, summary) }
}

const fn wall(id: i32, name: &'static str, category: Category, summary: &'static str) -> ObjectType {
    ObjectType { kind: ObjectKind::Wall, ..sprite(id, name, category, summary) }
}

const PATH: &[Parameter] = &[param(Data, "ID of the marker it is at")];

pub const SECTORS: &[ObjectType] = &[
    sector(0, "Sector", Plain, "A part of the map with its own floor and ceiling."),
    sector(600, "Z-motion sector", Door, "Moves its floor and ceiling between an Off and an On height."),
    sector(602, "Sprite lift", Lift, "Moves its marked sprites up and down; its floor and ceiling stay put."),
    sector(604, "Teleporter", Teleporter, "Sends whoever enters to its teleport target."),
    sector(611, "Sprite path sector", Mover, "Carries its marked sprites from one path marker to the next.")
        .modern().with(PATH),
    sector(612, "Path sector", Mover, "Travels from one path marker to the next.").with(PATH),
    sector(613, "Step-rotating sector", Mover, "Turns by its axis marker's angle each time it is triggered."),
    sector(614, "Sliding door", Mover, "Slides its marked walls and sprites from the Off marker to the On marker."),
    sector(615, "Rotating door", Mover, "Turns its marked walls and sprites about its axis marker."),
    sector(616, "Sliding sector", Mover, "Slides as a whole from the Off marker to the On marker."),
    sector(617, "Rotating sector", Mover, "Turns as a whole about its axis marker."),
    sector(618, "Damage sector", Trap, "Hurts whoever touches its floor; in a modern map, only while it is On.")
        .with(&[param(Data, "Damage").names(values::DEFAULT)]),
    sector(619, "Counter sector", Condition, "Turns On when enough sprites of one type are in it.")
        .with(&[param(Data, "Type to count").unit(Unit::SpriteType), param(WaitTimeA, "How many it needs")]),
];

pub const WALLS: &[ObjectType] = &[
    wall(0, "Wall", Plain, "One side of a sector."),
    wall(20, "Toggle wall", Switch, "Turns On and Off by turns each time it is triggered."),
    wall(21, "One-way wall", Switch, "In a modern map, leaves its rest state when triggered; otherwise it toggles."),
    wall(500, "Wall link", Stack, "A type that the game no longer uses."),
    wall(501, "Wall stack", Stack, "Shows what lies beyond the other wall with the same ID.")
        .with(&[param(Data, "ID")]),
    wall(511, "Breakable wall", Thing, "Blocks the way until it is turned On, and then shatters.")
        .with(&[param(Data, "Debris").names(values::GIBS)]),
];
