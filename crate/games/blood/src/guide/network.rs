//! Who sends and who listens on each channel, and what a player can set off.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::{Point, Rect};
use levelscope_triggers::blood::geometry::walls_of;
use levelscope_triggers::blood::numbers::{channel, command, sprite};
use levelscope_triggers::blood::{Map, channels_sent};

use super::Place;

/// The most channels that count for one relay.
const MOST_CHANNELS: usize = 16;
/// The most senders that are looked at on the way back to a trigger.
const MOST_SENDERS: usize = 64;
/// The most walls that count for a sector's shape.
pub const MOST_WALLS: usize = 128;

/// What a player does to set an object off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Push,
    Enter,
    Leave,
    Take,
    Kill,
    Approach,
    Touch,
    See,
    Shoot,
    Destroy,
}

impl Deed {
    /// "Push", to go before a name.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Push => "Push",
            Self::Enter => "Enter",
            Self::Leave => "Leave",
            Self::Take => "Take",
            Self::Kill => "Kill",
            Self::Approach => "Approach",
            Self::Touch => "Touch",
            Self::See => "Look at",
            Self::Shoot => "Shoot",
            Self::Destroy => "Destroy",
        }
    }

    pub fn of(objects: &Objects, id: ObjectId) -> Option<Self> {
        let row = objects.row(id);
        let is_sprite = id.kind == ObjectKind::Sprite;
        let is_enemy = is_sprite && sprite::DUDES.contains(&row[Type]);
        let is_item = is_sprite && (*sprite::WEAPONS.start()..*sprite::DUDES.start()).contains(&row[Type]);
        // A thing that listens is usually there to be set off by its message.
        let breaks = is_sprite && sprite::THINGS.contains(&row[Type]) && !row.is(RxId);
        let ways = [
            (is_enemy && row.is(TriggerOff), Self::Kill),
            (is_item && row.is(Pickup), Self::Take),
            (row.is(Push) || row.is(WallPush), Self::Push),
            (row.is(Enter), Self::Enter),
            (row.is(Exit), Self::Leave),
            (row.is(Proximity), Self::Approach),
            (row.is(Touch), Self::Touch),
            (row.is(Sight) || row.is(ScreenAim), Self::See),
            (row.is(Vector) || row.is(Impact), Self::Shoot),
            (breaks, Self::Destroy),
        ];
        ways.into_iter().find_map(|(applies, deed)| applies.then_some(deed))
    }
}

/// Where a player sets something off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trigger {
    pub place: Place,
    /// `None` if the level does it by itself.
    pub deed: Option<Deed>,
}

pub struct Network<'a> {
    objects: &'a Objects,
    is_modern: bool,
    /// The objects that have extra data.
    pub wired: Vec<ObjectId>,
    senders: BTreeMap<u16, Vec<ObjectId>>,
    listeners: BTreeMap<u16, Vec<ObjectId>>,
}

impl<'a> Network<'a> {
    pub fn of(map: &'a Map) -> Self {
        let objects = &map.objects;
        let mut network = Self {
            objects,
            is_modern: map.header.modern != 0,
            wired: Vec::new(),
            senders: BTreeMap::new(),
            listeners: BTreeMap::new(),
        };
        for id in objects.all_ids().filter(|&id| objects.get(id, Extra) > 0) {
            network.wired.push(id);
            for channel in network.channels(id) {
                network.senders.entry(channel).or_default().push(id);
            }
            // The game keeps the messages of the lowest channels for itself.
            let listens = objects.get(id, RxId) as u16;
            if listens > channel::EXIT_TO {
                network.listeners.entry(listens).or_default().push(id);
            }
        }
        network
    }

    pub fn channels(&self, sender: ObjectId) -> impl Iterator<Item = u16> + use<> {
        channels_sent(sender.kind, self.objects.row(sender), self.is_modern).into_iter().take(MOST_CHANNELS)
    }

    pub fn senders(&self, channel: u16) -> &[ObjectId] {
        self.senders.get(&channel).map_or(&[], Vec::as_slice)
    }

    pub fn listeners(&self, channel: u16) -> &[ObjectId] {
        self.listeners.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// Whether the object sends when a message has set it off. An enemy that sends only at its death does not.
    pub fn passes_on(&self, id: ObjectId) -> bool {
        let row = self.objects.row(id);
        !(id.kind == ObjectKind::Sprite && sprite::DUDES.contains(&row[Type])) || row.is(TriggerOn)
    }

    /// Whether the object's command only locks or unlocks its receivers.
    pub fn only_locks(&self, sender: ObjectId) -> bool {
        matches!(self.objects.get(sender, Command) as u8, command::LOCK..=command::TOGGLE_LOCK)
    }

    /// The object itself if a player can set it off, else the nearest such sender.
    pub fn trigger_of(&self, id: ObjectId) -> Trigger {
        let mut waiting = VecDeque::from([id]);
        let mut seen = BTreeSet::from([id]);
        while let Some(next) = waiting.pop_front() {
            if let Some(deed) = Deed::of(self.objects, next) {
                return Trigger { place: place(self.objects, next), deed: Some(deed) };
            }
            let room = MOST_SENDERS.saturating_sub(seen.len());
            let senders = self.senders(self.objects.get(next, RxId) as u16).iter().take(room);
            waiting.extend(senders.filter(|&&sender| !self.only_locks(sender) && seen.insert(sender)));
        }
        Trigger { place: place(self.objects, id), deed: None }
    }
}

/// A sprite's position, or a wall's start.
pub fn point(objects: &Objects, id: ObjectId) -> Point {
    Point::new(objects.get(id, X).into(), objects.get(id, Y).into())
}

pub fn wall_end(objects: &Objects, wall: ObjectId) -> Point {
    point(objects, ObjectId::wall(objects.get(wall, Point2) as u32))
}

pub fn place(objects: &Objects, object: ObjectId) -> Place {
    let at = match object.kind {
        ObjectKind::Sector => {
            let corners = walls_of(objects, object).take(MOST_WALLS).map(|wall| point(objects, wall));
            let bounds = corners.map(|corner| Rect::from_points(corner, corner)).reduce(|a, b| a.union(b));
            bounds.unwrap_or_default().center()
        }
        ObjectKind::Wall => point(objects, object).midpoint(wall_end(objects, object)),
        _ => point(objects, object),
    };
    Place { object, at }
}
