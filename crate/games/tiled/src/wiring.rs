//! A map's senders and receivers.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_analysis::Circuit;
use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_scene::view::View;
use levelscope_scene::{ChannelWords, Wire, Wiring};
use levelscope_triggers::blood::Receivers;
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::{ChannelNames, catalogue};

use crate::lexicon::channel_word;
use crate::model::triggers::{PLAYER, TriggerSet};
use crate::{TiledScene, limits};

impl TiledScene {
    fn wired(&self) -> Receivers {
        Receivers::among(&self.triggers.objects, self.triggers.devices.keys().copied())
    }

    fn listeners_on(&self, view: &View<'_>, wired: &Receivers, number: u16) -> Vec<ObjectId> {
        let listeners = if number == channel::FIRST_PLAYER { &[PLAYER] } else { wired.on(number) };
        listeners.iter().copied().filter(|&id| !self.objects(view).row(id).is(Removed)).collect()
    }
}

impl Wiring for TiledScene {
    fn circuit(&self) -> Rc<Circuit> {
        self.circuit.get_or_init(|| Rc::new(crate::checks::circuit_of(&self.triggers))).clone()
    }

    fn wires(&self, view: &View<'_>) -> Vec<Wire> {
        let objects = self.objects(view);
        let wired = &self.wired();
        let from_one = |&from: &ObjectId| {
            let row = objects.row(from);
            TriggerSet::channels_sent_by(from, row).into_iter().filter(move |_| !row.is(Removed)).flat_map(
                move |channel| {
                    let listeners = self.listeners_on(view, wired, channel).into_iter().filter(|&to| to != from);
                    Wire::fan(from, listeners, channel, row[Field::Command] as u8)
                },
            )
        };
        self.triggers.devices.keys().flat_map(from_one).take(limits::WIRES).collect()
    }

    fn receivers(&self, view: &View<'_>, channel: u16) -> Vec<ObjectId> {
        self.listeners_on(view, &self.wired(), channel)
    }

    fn listeners(&self, view: &View<'_>) -> BTreeMap<u16, Vec<ObjectId>> {
        let wired = self.wired();
        let reaches_player = self
            .triggers
            .devices
            .keys()
            .any(|&id| self.triggers.objects.get(id, TxId) == i32::from(channel::FIRST_PLAYER));
        let numbers = wired.channels().map(|(number, _)| number).chain(reaches_player.then_some(channel::FIRST_PLAYER));
        numbers.map(|number| (number, self.listeners_on(view, &wired, number))).collect()
    }

    fn free_channels(&self) -> Vec<u16> {
        self.triggers.free_channels()
    }

    fn travel(&self, view: &View<'_>, object: ObjectId, state: bool) -> Option<&'static str> {
        self.names(view).travel(object, state).map(|(verb, _)| verb)
    }

    fn lies_over_art(&self) -> bool {
        true
    }
}

impl ChannelWords for TiledScene {
    fn channel_number(&self, channel: u16) -> String {
        self.triggers
            .channels
            .word(channel)
            .map_or_else(|| channel.to_string(), |_| channel_word(&self.triggers, channel))
    }

    fn channel_name(&self, channel: u16) -> Option<String> {
        catalogue::channel_name(channel).filter(|_| ChannelNames::OF_THE_GAME.contains(&channel)).map(String::from)
    }

    fn wire_label(&self, wire: &Wire) -> String {
        match wire.channel {
            // The commands on these are only numbers for the game.
            channel::SECRET => "Secret found".into(),
            channel::EXIT => "Ends the level".into(),
            other => format!("{} · channel {}", self.wire_command(wire), self.triggers.channels.title(other)),
        }
    }
}
