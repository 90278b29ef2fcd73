//! A map's senders and receivers.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects, limits};
use levelscope_scene::view::View;
use levelscope_scene::{ChannelWords, Wire, Wiring};
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{Receivers, channels_sent};
use levelscope_triggers::catalogue;

use crate::scene::BloodScene;

impl BloodScene {
    /// A channel's receivers: the objects wired at level start, and the players on their own channels.
    fn listeners_on(&self, objects: &Objects, wired: &Receivers, number: u16) -> Vec<ObjectId> {
        let players = objects.ids(ObjectKind::Player).filter(|&player| !objects.row(player).is(Removed));
        match number {
            _ if self.map.header.modern == 0 => wired.on(number).to_vec(),
            channel::ALL_PLAYERS => players.collect(),
            channel::FIRST_PLAYER..=channel::LAST_PLAYER => {
                players.filter(|player| player.number == u32::from(number - channel::FIRST_PLAYER) + 1).collect()
            }
            _ => wired.on(number).to_vec(),
        }
    }

    fn wired(&self, view: &View<'_>) -> Receivers {
        Receivers::of_map(&self.map, view.run.map(|run| Launch::from(run.settings)).unwrap_or_default())
    }
}

impl Wiring for BloodScene {
    fn circuit(&self) -> Rc<Circuit> {
        self.circuit.get_or_init(|| Rc::new(Circuit::of_map(&self.map))).clone()
    }

    fn wires(&self, view: &View<'_>) -> Vec<Wire> {
        let objects = self.objects(view);
        let wired = self.wired(view);
        let modern = self.map.header.modern != 0;
        let is_there = |object: &ObjectId| !objects.row(*object).is(Removed);
        let from_one = |from: ObjectId| {
            let row = objects.row(from);
            let wired = &wired;
            channels_sent(from.kind, row, modern).into_iter().flat_map(move |channel| {
                let listeners =
                    self.listeners_on(objects, wired, channel).into_iter().filter(|to| *to != from && is_there(to));
                Wire::fan(from, listeners, channel, row[Command] as u8)
            })
        };
        objects.all_ids().filter(is_there).flat_map(from_one).take(limits::WIRES).collect()
    }

    fn receivers(&self, view: &View<'_>, channel: u16) -> Vec<ObjectId> {
        self.listeners_on(self.objects(view), &self.wired(view), channel)
    }

    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>> {
        let objects = self.objects(view);
        let wired = self.wired(view);
        // A player's channel is in use only if something sends on it.
        let sent_on = objects.all_ids().map(|id| objects.get(id, TxId) as u16).filter(|&number| number != 0);
        let numbers: BTreeSet<u16> = wired.channels().map(|(number, _)| number).chain(sent_on).collect();
        let on = |number| {
            let mut listeners = self.listeners_on(objects, &wired, number);
            listeners.retain(|&id| !objects.row(id).is(Removed));
            (!listeners.is_empty()).then_some((number, listeners))
        };
        numbers.into_iter().filter_map(on).collect()
    }

    fn travel(&self, view: &View<'_>, object: ObjectId, state: bool) -> Option<&'static str> {
        self.names(view).travel(object, state).map(|(verb, _)| verb)
    }

    fn free_channels(&self) -> Vec<u16> {
        let objects = &self.map.objects;
        let modern = self.map.header.modern != 0;
        let of_object = |id: ObjectId| {
            let own = [RxId, TxId].map(|field| objects.get(id, field) as u16);
            channels_sent(id.kind, objects.row(id), modern).into_iter().chain(own)
        };
        let used: BTreeSet<u16> = objects.all_ids().flat_map(of_object).filter(|&number| number != 0).collect();
        (channel::FIRST_FREE..channel::COUNT).filter(|number| !used.contains(number)).collect()
    }
}

impl ChannelWords for BloodScene {
    fn channel_name(&self, channel: u16) -> Option<String> {
        catalogue::channel_name(channel).map(String::from)
    }
}
