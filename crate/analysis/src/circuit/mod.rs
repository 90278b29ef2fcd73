//! Who can send what to whom, and what can ever fire, from the objects' fields before level start.
//!
//! This over-approximates: all that can happen in some game counts as possible, and so does some that cannot.

mod exits;
mod fault;
mod keys;
mod likeness;
mod part;
mod reach;
mod rewiring;
mod rewrites;
mod side_effects;
mod strays;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row, limits};
use levelscope_triggers::ChannelNames;
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{Map, channels_sent};
use levelscope_triggers::catalogue::name_in;

use crate::{Dialect, Stillness};
pub(crate) use fault::{Fault, unsent};
pub(crate) use part::{Kind, Part, Stimulus};
use reach::Reach;
pub(crate) use rewiring::{Gap, Rewiring};
pub(crate) use strays::Found;

/// Senders by channel. Indexing them keeps a crowded channel from costing its senders times its listeners.
pub(crate) type Senders = BTreeMap<u16, Vec<ObjectId>>;

pub struct Circuit {
    objects: Objects,
    pub(crate) is_modern: bool,
    /// Whether it is a Blood map, and not only wired as one.
    pub(crate) is_map: bool,
    /// Whether the level has more links than are followed.
    pub(crate) is_cut: bool,
    parts: BTreeMap<ObjectId, Part>,
    senders: Senders,
    /// `unlocking` has the senders that are wired to unlock, and `silent` those that can never fire.
    unlocking: Senders,
    silent: Senders,
    /// Senders that are left out of every game, and so are not parts of the circuit.
    left_out: Senders,
    listeners: BTreeMap<u16, Vec<ObjectId>>,
    /// The channels' names, in games that name them.
    names: ChannelNames,
    /// Placed movers that do not move, and why.
    still_devices: BTreeMap<ObjectId, Stillness>,
    /// A bit for each key that the level may hold.
    keys: u8,
    /// The sprites that are, carry or drop a key, with a bit for each.
    key_givers: Vec<(ObjectId, u8)>,
    pub(crate) dialect: &'static Dialect,
    reach: Reach,
}

impl Circuit {
    /// The circuit of a Blood map, with the sprites of every difficulty and game mode.
    pub fn of_map(map: &Map) -> Self {
        let objects = &map.objects;
        let is_wired = |&id: &ObjectId| objects.get(id, Extra) > 0 && is_in_some_game(objects, id);
        let mut circuit = Self::of(
            objects,
            objects.all_ids().filter(is_wired),
            map.header.modern != 0,
            keys::in_map(map),
            &Dialect::BLOOD,
        );
        circuit.is_map = true;
        circuit.key_givers = keys::givers(map);
        for id in objects.ids(ObjectKind::Sprite).filter(|id| objects.get(*id, Extra) > 0 && !is_wired(id)) {
            // A wide range of channels would crowd the list.
            let channels = channels_sent(id.kind, objects.row(id), circuit.is_modern).into_iter().take(4);
            channels.for_each(|channel| circuit.left_out.entry(channel).or_default().push(id));
        }
        circuit
    }

    /// The circuit of placed objects with Blood-style wiring. `keys` has a bit for each key in the level.
    pub fn of_devices(
        objects: &Objects,
        devices: &BTreeMap<ObjectId, Option<Stillness>>,
        keys: u8,
        names: ChannelNames,
        dialect: &'static Dialect,
    ) -> Self {
        let still_devices = devices.iter().filter_map(|(&id, &stillness)| Some((id, stillness?))).collect();
        Self { names, still_devices, ..Self::of(objects, devices.keys().copied(), true, keys, dialect) }
    }

    /// The circuit of any other world. Objects are switches, or doors if they have a travel time or only listen.
    pub fn new(objects: &Objects, is_modern: bool) -> Self {
        let is_wired = |&id: &ObjectId| objects.row(id).is(RxId) || objects.row(id).is(TxId);
        Self::of(objects, objects.all_ids().filter(is_wired), is_modern, u8::MAX, &Dialect::BLOOD)
    }

    fn of(
        objects: &Objects,
        wired: impl Iterator<Item = ObjectId>,
        is_modern: bool,
        keys: u8,
        dialect: &'static Dialect,
    ) -> Self {
        let mut circuit = Self {
            objects: objects.clone(),
            is_modern,
            is_map: false,
            is_cut: false,
            parts: BTreeMap::new(),
            senders: Senders::new(),
            unlocking: Senders::new(),
            silent: Senders::new(),
            left_out: Senders::new(),
            listeners: BTreeMap::new(),
            names: ChannelNames::default(),
            still_devices: BTreeMap::new(),
            keys,
            key_givers: Vec::new(),
            dialect,
            reach: Reach::default(),
        };
        let mut room = limits::CHECKED_LINKS;
        for id in wired.filter(|&id| !is_magic_sprite(id, objects.row(id))) {
            let mut part = Part::new(objects, id, is_modern);
            circuit.is_cut |= part.channels.len() > room;
            part.channels.truncate(room);
            room -= part.channels.len();
            if part.listens != 0 {
                circuit.listeners.entry(part.listens).or_default().push(id);
            }
            circuit.parts.insert(id, part);
        }
        circuit.follow_rewrites(room);
        circuit.list_senders();
        circuit.mark_strays();
        circuit.reach = Reach::of(&circuit);
        circuit.unlocking = circuit.senders_that(&|id| unlocks(circuit.row(id)[Command] as u8));
        circuit.silent = circuit.senders_that(&|id| !circuit.may_fire(id));
        circuit
    }

    fn list_senders(&mut self) {
        let own = self.parts.values().flat_map(|part| part.channels.iter().map(|&channel| (channel, part.id)));
        for (channel, sender) in game_sends(self.is_modern).map(|(channel, _)| (channel, ObjectId::GAME)).chain(own) {
            self.senders.entry(channel).or_default().push(sender);
        }
    }

    /// Whether anything may send this command on this channel, in any game.
    pub fn may_carry(&self, channel: u16, command: u8) -> bool {
        self.commands_on(channel).any(|sent| sent == command)
    }

    /// The object's state before level start.
    pub fn first_state(&self, id: ObjectId) -> bool {
        self.row(id).is(State)
    }

    pub(crate) fn objects(&self) -> &Objects {
        &self.objects
    }

    pub(crate) fn row(&self, id: ObjectId) -> Row<'_> {
        self.objects.row(id)
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.values()
    }

    pub(crate) fn part(&self, id: ObjectId) -> Option<&Part> {
        self.parts.get(&id)
    }

    pub(crate) fn kind(&self, id: ObjectId) -> Option<Kind> {
        self.part(id).map(|part| part.kind)
    }

    /// The channel's senders, including the game on channels that it sends on.
    pub fn senders(&self, channel: u16) -> &[ObjectId] {
        self.senders.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// The channel's listeners, by number. Channels that the game keeps for itself have none.
    pub fn listeners(&self, channel: u16) -> &[ObjectId] {
        self.listeners.get(&channel).filter(|_| !self.is_kept_by_game(channel)).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn channels_sent_on(&self) -> impl Iterator<Item = u16> {
        self.senders.keys().copied()
    }

    pub(crate) fn channels_listened_on(&self) -> impl Iterator<Item = (u16, &[ObjectId])> {
        self.listeners.iter().map(|(&channel, listeners)| (channel, listeners.as_slice()))
    }

    /// Whether the game takes the channel's messages for itself or for the players.
    pub(crate) fn is_kept_by_game(&self, number: u16) -> bool {
        (channel::MESSAGE..=channel::EXIT_TO).contains(&number)
            || (self.is_modern && (channel::ALL_PLAYERS..=channel::LAST_PLAYER).contains(&number))
    }

    /// Whether the game itself acts on the channel's messages.
    pub(crate) fn is_taken_by_game(&self, number: u16) -> bool {
        match number {
            channel::SECRET_TOTAL | channel::SECRET | channel::FIRST_REMOTE_BOMB..=channel::LAST_REMOTE_BOMB => true,
            channel::CAUSER => self.is_modern,
            _ => self.is_kept_by_game(number),
        }
    }

    /// Whether anything takes a message that `sender` sends on the channel.
    pub(crate) fn is_heard(&self, sender: ObjectId, number: u16) -> bool {
        self.is_taken_by_game(number) || self.listeners(number).iter().any(|&listener| listener != sender)
    }

    /// The objects that would send on the channel, but are left out of every game.
    pub(crate) fn left_out_senders(&self, channel: u16) -> &[ObjectId] {
        self.left_out.get(&channel).map_or(&[], Vec::as_slice)
    }

    /// Why the object does not move, if it does not. `started` is the objects at any time after level start.
    pub(crate) fn stillness(&self, id: ObjectId, started: &Objects, launch: Launch) -> Option<Stillness> {
        let of_sector = || Stillness::of_sector(&self.objects, started, launch, self.is_modern, id);
        self.still_devices.get(&id).copied().or_else(of_sector)
    }

    /// The senders whose messages reach the object. An object never gets its own.
    pub(crate) fn feeders(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        self.feeders_among(&self.senders, id)
    }

    pub(crate) fn senders_that(&self, wanted: &dyn Fn(ObjectId) -> bool) -> Senders {
        let mut senders = self.senders.clone();
        senders.values_mut().for_each(|senders| senders.retain(|&id| wanted(id)));
        senders
    }

    pub(crate) fn feeders_among<'a>(
        &self,
        senders: &'a Senders,
        id: ObjectId,
    ) -> impl Iterator<Item = ObjectId> + use<'a> {
        let channel = self.part(id).map(|part| part.listens).filter(|&channel| !self.is_kept_by_game(channel));
        senders.get(&channel.unwrap_or(0)).into_iter().flatten().copied().filter(move |&sender| sender != id)
    }

    /// The object and all that can lead to it, nearest first. The iterator is lazy.
    pub(crate) fn upstream(&self, id: ObjectId) -> impl Iterator<Item = ObjectId> {
        let mut first = Some(id);
        let mut waiting = VecDeque::new();
        let mut seen = BTreeSet::from([id]);
        let mut channels = BTreeSet::new();
        std::iter::from_fn(move || {
            let mut next = first.take();
            while next.is_none() {
                next = Iterator::find(waiting.front_mut()?, |&feeder| seen.insert(feeder));
                if next.is_none() {
                    waiting.pop_front();
                }
            }
            if channels.insert(self.row(next?)[RxId]) {
                waiting.push_back(self.feeders(next?));
            }
            next
        })
    }

    pub(crate) fn has_silent_feeder(&self, id: ObjectId) -> bool {
        self.feeders_among(&self.silent, id).next().is_some()
    }

    /// Whether anything may ever make the object act.
    pub(crate) fn may_act(&self, id: ObjectId) -> bool {
        self.reach.acts(id)
    }

    /// Whether the object may ever send.
    pub fn may_fire(&self, id: ObjectId) -> bool {
        id == ObjectId::GAME || self.reach.commands_of(id).next().is_some()
    }

    /// Whether the object may send without having been sent anything.
    pub(crate) fn is_place(&self, id: ObjectId) -> bool {
        self.may_fire(id) && self.part(id).is_some_and(|part| !part.stimuli.is_empty())
    }

    /// Every command that the object may send.
    pub(crate) fn commands_from(&self, id: ObjectId) -> impl Iterator<Item = u8> {
        self.reach.commands_of(id)
    }

    /// Every command that anything may send on the channel.
    pub(crate) fn commands_on(&self, channel: u16) -> impl Iterator<Item = u8> {
        self.reach.commands_on(channel)
    }

    pub(crate) fn stays_locked(&self, id: ObjectId) -> bool {
        self.row(id).is(Locked) && !self.reach.unlocks(id)
    }

    /// The key that a push needs, if the level does not hold it.
    pub(crate) fn missing_key(&self, part: &Part) -> Option<i32> {
        let key = self.row(part.id)[Key];
        (part.stimuli.contains(&Stimulus::Push) && self.lacks_key(key)).then_some(key)
    }

    /// Whether it is a key, and nothing in the level can give it.
    pub(crate) fn lacks_key(&self, key: i32) -> bool {
        (1..8).contains(&key) && self.keys & (1 << key) == 0
    }

    /// The sprites known to give the key, in any game.
    pub(crate) fn givers_of(&self, key: i32) -> Vec<ObjectId> {
        let gives = |keys: u8| (1..8).contains(&key) && keys & (1 << key) != 0;
        self.key_givers.iter().filter(|&&(_, keys)| gives(keys)).map(|&(id, _)| id).collect()
    }

    pub(crate) fn key_name(&self, key: i32) -> &'static str {
        name_in(self.dialect.key_names, key).unwrap_or("key")
    }

    /// The objects wired to unlock this one, whether or not they can fire.
    pub(crate) fn unlockers(&self, id: ObjectId) -> Vec<ObjectId> {
        self.feeders_among(&self.unlocking, id).collect()
    }
}

pub(crate) fn unlocks(command: u8) -> bool {
    matches!(command, command::UNLOCK | command::TOGGLE_LOCK)
}

pub(crate) fn is_about_locks(command: u8) -> bool {
    command == command::LOCK || unlocks(command)
}

/// What the game sends by itself, in one game mode or another.
fn game_sends(is_modern: bool) -> impl Iterator<Item = (u16, u8)> {
    let modern_starts = [channel::MODERN_START, channel::RAZE_START].into_iter().filter(move |_| is_modern);
    let on = (channel::LEVEL_START..=channel::TEAMS_START)
        .chain(modern_starts)
        .chain([channel::BLUE_FLAG_CAPTURED, channel::RED_FLAG_CAPTURED])
        .chain(channel::FIRST_REMOTE_BOMB..=channel::LAST_REMOTE_BOMB);
    let deaths = [channel::TEAM_A_DEATH, channel::TEAM_B_DEATH].map(|channel| (channel, command::TOGGLE));
    on.map(|channel| (channel, command::ON)).chain(deaths)
}

fn is_magic_sprite(id: ObjectId, row: Row<'_>) -> bool {
    id.kind == ObjectKind::Sprite && matches!((row[RxId], row[TxId], row[Command]), (60, 60, 100) | (61, 61, 100))
}

fn is_in_some_game(objects: &Objects, id: ObjectId) -> bool {
    let modes = [LaunchSingle, LaunchCoop, LaunchBloodbath, LaunchTeam];
    (0..5).any(|difficulty| modes.into_iter().any(|mode| !Launch { difficulty, mode }.deletes(objects, id)))
}
