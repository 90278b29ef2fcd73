//! What a map holds for a player: its doors, keys, exits, secrets, set pieces and signs.
//!
//! A [`Guide`] is made once, from the file, and covers every difficulty and game mode. Places are in map units, as the
//! file stores them. To follow a run, leave out the objects that are `Removed` at the step that is shown.

mod doors;
pub mod glyphs;
mod goals;
mod key;
mod locks;
mod names;
mod network;
mod set_pieces;
mod signs;

use std::collections::BTreeMap;

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_triggers::blood::Map;

pub use doors::{Door, Motion};
pub use goals::{Exit, Secret};
pub use key::Key;
pub use locks::{KeyUse, Lock};
use network::Network;
pub use network::{Deed, Trigger};
pub use set_pieces::SetPiece;
pub use signs::Sign;

#[derive(Clone, Debug, Default)]
pub struct Guide {
    purposes: BTreeMap<ObjectId, Purpose>,
    names: BTreeMap<ObjectId, names::Name>,
    /// The keys that the map gives or asks for, by number.
    pub keys: Vec<KeyUse>,
    /// The normal exits come first.
    pub exits: Vec<Exit>,
    pub secrets: Vec<Secret>,
    /// The biggest comes first.
    pub set_pieces: Vec<SetPiece>,
    pub signs: Vec<Sign>,
}

/// What an object is there for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Door(Door),
    Lift,
    Teleporter,
    /// A switch or a wall that can be pushed only with the key.
    Lock(Key),
    /// The key itself, or what drops it.
    Key(Key),
    Exit {
        is_secret: bool,
    },
    Secret {
        is_super: bool,
    },
    /// The first letter of a sign, by its place in [`Guide::signs`].
    Sign(usize),
}

impl Purpose {
    /// Whether a map has so many that the number is part of the name.
    pub fn is_common(self) -> bool {
        matches!(self, Self::Door(Door { key: None, .. }) | Self::Secret { .. })
    }

    /// The key that it is, drops or needs.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Door(door) => door.key,
            Self::Lock(key) | Self::Key(key) => Some(key),
            _ => None,
        }
    }
}

/// An object, and where to mark it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub object: ObjectId,
    pub at: Point,
}

impl Guide {
    pub fn of(map: &Map) -> Self {
        let network = Network::of(map);
        let mut purposes = doors::movers(&map.objects);
        let keys = locks::keys(map, &network, &mut purposes);
        let (exits, secrets) = goals::find(map, &network, &mut purposes);
        let signs = signs::read(&map.objects);
        for (index, sign) in signs.iter().enumerate() {
            purposes.entry(sign.letters[0]).or_insert(Purpose::Sign(index));
        }
        Self {
            names: names::by_purpose(map, &purposes, &signs),
            set_pieces: set_pieces::biggest(map, &network, &purposes),
            signs,
            purposes,
            keys,
            exits,
            secrets,
        }
    }

    pub fn purpose(&self, object: ObjectId) -> Option<Purpose> {
        self.purposes.get(&object).copied()
    }

    /// Every object that has a purpose.
    pub fn purposes(&self) -> impl Iterator<Item = (ObjectId, Purpose)> {
        self.purposes.iter().map(|(&object, &purpose)| (object, purpose))
    }

    pub fn door(&self, object: ObjectId) -> Option<Door> {
        if let Some(Purpose::Door(door)) = self.purpose(object) { Some(door) } else { None }
    }

    /// "Fire door", which other objects may be too. `None` if the editor's name says as much.
    pub fn title(&self, object: ObjectId) -> Option<&str> {
        self.names.get(&object).map(|name| name.title.as_str())
    }

    /// "Fire door" if it is the only one, else "Fire door 401". No two objects have the same name.
    pub fn name(&self, object: ObjectId) -> Option<String> {
        let name = self.names.get(&object)?;
        Some(if name.needs_number { format!("{} {}", name.title, object.number) } else { name.title.clone() })
    }
}
