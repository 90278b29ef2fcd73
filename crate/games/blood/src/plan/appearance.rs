//! How an object is marked, on the plan and in space.

use levelscope_common::icons;
use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_render::Colour;
use levelscope_triggers::blood::numbers::{sprite_bit, status};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Category;

/// The groups that layers turn on and off, in the order of painting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Decorations,
    Markers,
    Items,
    Enemies,
    Triggers,
    Players,
}

impl Family {
    pub(super) const ALL: [Self; 6] =
        [Self::Decorations, Self::Markers, Self::Items, Self::Enemies, Self::Triggers, Self::Players];
}

pub fn is_wired(row: Row<'_>) -> bool {
    row.is(TxId) || row.is(RxId)
}

#[derive(Clone, Copy)]
pub struct Appearance {
    pub family: Family,
    pub category: Category,
    pub is_on: bool,
    pub is_gone: bool,
    /// Whether the game does not draw this sprite.
    pub is_unseen: bool,
}

impl Appearance {
    pub fn of(id: ObjectId, row: Row<'_>) -> Self {
        use Category::*;
        let category = catalogue::role(id.kind, row).map_or(Decoration, |(_, category)| category);
        let family = match category {
            _ if id.kind == ObjectKind::Player => Family::Players,
            Enemy => Family::Enemies,
            Weapon | Ammo | Health | Armour | Key | PowerUp => Family::Items,
            Sound if !row.is(TxId) => Family::Markers,
            _ if is_wired(row) => Family::Triggers,
            Marker | Start | Stack | Sound => Family::Markers,
            Decoration | Thing | Plain => Family::Decorations,
            _ => Family::Triggers,
        };
        let is_hidden = row[Cstat] & sprite_bit::INVISIBLE != 0 || !row.is(XRepeat) || !row.is(YRepeat);
        Self {
            family,
            category,
            is_on: family == Family::Players || (family == Family::Triggers && row.is(State)),
            // An explosion reuses the sprite of what blew up, with its kind as the type.
            is_gone: row.is(Removed) || row[Statnum] == status::EXPLOSION,
            is_unseen: id.kind == ObjectKind::Sprite
                && (is_hidden || matches!(category, Marker | Start | Stack | Sound)),
        }
    }

    pub fn is_scenery(&self) -> bool {
        self.category == Category::Decoration && self.family == Family::Decorations
    }

    pub fn shows_facing(&self) -> bool {
        matches!(self.family, Family::Players | Family::Enemies)
    }

    pub fn colour(&self) -> Colour {
        match (self.family, self.category) {
            (Family::Players, _) => icons::PLAYER_COLOUR,
            (Family::Triggers, Category::Decoration) => colour_of(Category::Plain),
            (_, category) => colour_of(category),
        }
    }

    pub fn outline(&self) -> &'static str {
        match self.category {
            _ if self.family == Family::Players => icons::PLAYER,
            Category::Switch if self.is_on => icons::SWITCH_ON,
            category => icons::outline_of(category),
        }
    }
}
