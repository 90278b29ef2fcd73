//! What the files beside a map add to it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use levelscope_level::{Field, ObjectId, Slots};

use super::art::Art;
use crate::catalogue::Category;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideFiles {
    /// Custom dudes by the number in the file's name, which a sprite gives in `data1`.
    pub dudes: BTreeMap<i32, CustomDude>,
    /// Custom items by sprite type. They may replace the game's own items.
    pub items: BTreeMap<i32, CustomItem>,
    pub episode: Option<Episode>,
    pub comments: Vec<Comment>,
    pub art: Rc<Art>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomDude {
    pub file: String,
    pub name: Option<String>,
    /// Health in whole points. The sprite's `data4` overrides it.
    pub health: Option<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomItem {
    pub file: String,
    pub name: String,
    pub category: Category,
    /// Shown in place of "Picked up …".
    pub message: Option<String>,
    /// Whether it can be picked up in single player, co-op, BloodBath and Teams.
    pub modes: [bool; 4],
    /// Every player gets its effects.
    pub shared: bool,
    /// It may give more than the game's usual limits.
    pub raises_limits: bool,
    pub effects: Vec<ItemEffect>,
}

/// One line of an item's description. Amounts are as the file gives them: whole points and seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemEffect {
    pub operation: Operation,
    pub target: ItemTarget,
    /// Which of the player's slots for that target is changed.
    pub slot: i32,
    pub amount: i32,
    pub min: Option<i32>,
    pub max: Option<i32>,
    /// The item is left lying if this changes nothing.
    pub required: bool,
    /// The effect counts as a change whenever the game's own item would be picked up.
    pub like_original: bool,
    /// Applies only while the value is from `min` up to `max`.
    pub only_in_range: bool,
    /// The result may pass `min` and `max`, up to the game's limits.
    pub may_overshoot: bool,
}

impl ItemEffect {
    /// An effect with an amount of 1, and no bounds but the game's.
    pub fn new(operation: Operation, target: ItemTarget, slot: i32) -> Self {
        let (required, like_original, only_in_range, may_overshoot) = Default::default();
        let amount = 1;
        let min = None;
        let max = None;
        Self { operation, target, slot, amount, min, max, required, like_original, only_in_range, may_overshoot }
    }

    /// The player's field that it changes, if a run keeps one.
    pub fn field(&self) -> Option<Field> {
        match self.target {
            ItemTarget::Health => Some(Field::Health),
            ItemTarget::Frag => Some(Field::Frags),
            target => target.fields()?.get(self.slot),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Operation {
    Set,
    Add,
    Sub,
}

/// What an item can change, spelled as in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum ItemTarget {
    Health,
    Armor,
    Ammo,
    Weapon,
    PowerTime,
    Key,
    Inventory,
    ScreenEffect,
    AirTime,
    IgnoreDamage,
    TeamScore,
    Frag,
}

impl ItemTarget {
    fn fields(self) -> Option<Slots> {
        Some(match self {
            Self::Armor => Slots::ARMOR,
            Self::Ammo => Slots::AMMO,
            Self::Weapon => Slots::WEAPONS,
            Self::PowerTime => Slots::POWERUPS,
            Self::Key => Slots::KEYS,
            Self::Inventory => Slots::PACK,
            Self::IgnoreDamage => Slots::IMMUNITY,
            Self::Health | Self::ScreenEffect | Self::AirTime | Self::TeamScore | Self::Frag => return None,
        })
    }

    /// The valid slot numbers. A target without numbered slots accepts any.
    pub fn slots(self) -> Range<i32> {
        0..self.fields().map_or(i32::MAX, |slots| slots.fields().count() as i32)
    }
}

/// The map's place in an episode, from the episode's INI file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Episode {
    pub file: String,
    /// The map's own title.
    pub title: Option<String>,
    pub author: Option<String>,
    /// The title of the episode that lists the map.
    pub campaign: Option<String>,
    /// The titles of the episode's levels, or else their file names, counted from 0.
    pub levels: Vec<String>,
    /// The levels that the normal and the secret exit lead to.
    pub exits: [Option<usize>; 2],
    /// Messages by the number that a command carries: `Message1` is 0.
    pub messages: BTreeMap<i32, String>,
}

/// A note that the mapper left in XMAPEDIT.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment {
    pub text: String,
    pub at: (i32, i32),
    pub about: Option<About>,
}

/// What a comment points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum About {
    Place(i32, i32),
    Object(ObjectId),
}
