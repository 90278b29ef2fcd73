//! Every type of sector, wall and sprite.

#[rustfmt::skip]
mod actors;
#[rustfmt::skip]
mod changers;
#[rustfmt::skip]
mod generators;
#[rustfmt::skip]
mod geometry;
#[rustfmt::skip]
mod items;
#[rustfmt::skip]
mod logic;
#[rustfmt::skip]
mod markers;

use levelscope_level::{Field, ObjectKind, Row};

use super::{Difference, Parameter, Support};

/// What sort of thing a type is, for icons and lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display, strum::VariantArray)]
pub enum Category {
    /// A sector or wall without a type.
    Plain,
    Door,
    Lift,
    /// A sector that slides, turns or follows a path.
    Mover,
    Teleporter,
    Switch,
    Generator,
    Relay,
    Condition,
    Changer,
    Marker,
    Start,
    Stack,
    Sound,
    Weapon,
    Ammo,
    Health,
    Armour,
    Key,
    PowerUp,
    Enemy,
    Thing,
    Trap,
    Decoration,
}

#[derive(Debug)]
pub struct ObjectType {
    pub kind: ObjectKind,
    pub id: i32,
    pub name: &'static str,
    pub category: Category,
    /// What it does, in a sentence.
    pub summary: &'static str,
    /// It works only in a map with the modern features.
    pub modern: bool,
    /// The type's own fields. If `busy_time` or `wait_time` is not listed, it counts tenths of a second.
    pub parameters: &'static [Parameter],
    pub differences: &'static [Difference],
}

const fn sprite(id: i32, name: &'static str, category: Category, summary: &'static str) -> ObjectType {
    let kind = ObjectKind::Sprite;
    ObjectType { kind, id, name, category, summary, modern: false, parameters: &[], differences: &[] }
}

impl ObjectType {
    const fn modern(self) -> Self {
        Self { modern: true, ..self }
    }

    const fn with(self, parameters: &'static [Parameter]) -> Self {
        Self { parameters, ..self }
    }

    const fn differs(self, differences: &'static [Difference]) -> Self {
        Self { differences, ..self }
    }

    /// Whether it is an IF or an IF NOT.
    pub fn is_condition(&self) -> bool {
        self.kind == ObjectKind::Sprite && self.category == Category::Condition
    }

    pub fn support(&self) -> Support {
        Support::of_type(self.kind, self.id)
    }
}

/// The types of one kind of object, in no particular order. Players and spawned enemies are sprites.
pub fn object_types(kind: ObjectKind) -> impl Iterator<Item = &'static ObjectType> {
    static SECTORS: &[&[ObjectType]] = &[geometry::SECTORS];
    static WALLS: &[&[ObjectType]] = &[geometry::WALLS];
    static SPRITES: &[&[ObjectType]] =
        &[markers::TYPES, logic::TYPES, generators::TYPES, changers::TYPES, actors::TYPES, items::TYPES];
    let tables = match kind {
        ObjectKind::Sector => SECTORS,
        ObjectKind::Wall => WALLS,
        ObjectKind::Sprite | ObjectKind::Player | ObjectKind::Dude => SPRITES,
        ObjectKind::Object | ObjectKind::Level | ObjectKind::Game => &[],
    };
    tables.iter().copied().flatten()
}

pub fn object_type(kind: ObjectKind, id: i32) -> Option<&'static ObjectType> {
    object_types(kind).find(|object_type| object_type.id == id)
}

/// What to call one object, and its category. A Z-motion sector is a door or a lift, by how it moves.
pub fn role(kind: ObjectKind, row: Row<'_>) -> Option<(&'static str, Category)> {
    let object_type = object_type(kind, row[Field::Type])?;
    if object_type.category != Category::Door {
        return Some((object_type.name, object_type.category));
    }
    // Z grows downwards.
    let shuts = |floor, ceiling| row[floor] <= row[ceiling];
    let (floor_moves, ceiling_moves) =
        (row[Field::OffFloorZ] != row[Field::OnFloorZ], row[Field::OffCeilingZ] != row[Field::OnCeilingZ]);
    let is_door = shuts(Field::OffFloorZ, Field::OffCeilingZ) != shuts(Field::OnFloorZ, Field::OnCeilingZ);
    Some(match (is_door, floor_moves, ceiling_moves) {
        (true, ..) => ("Door", Category::Door),
        (_, true, _) => ("Lift", Category::Lift),
        (_, _, true) => ("Moving ceiling", Category::Door),
        _ => (object_type.name, Category::Mover),
    })
}
