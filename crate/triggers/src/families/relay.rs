//! Random and sequential TX: relays that choose their channel. With the Link command they redirect effects.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Reason};

use crate::blood::numbers::{channel, command, sprite};
use crate::blood::{relay_channels, relay_range};
use crate::machine::{Announce, Flow, Machine, World};

/// A sequential TX with this option sends on all of its channels at once.
const ALL_AT_ONCE: i32 = 1;
/// How often a random choice is made again before it is given up.
const RETRIES: usize = 16;

fn is_channel(number: i32) -> bool {
    (1..channel::COUNT.into()).contains(&number)
}

impl<W: World> Machine<W> {
    pub fn is_relay(&self, id: ObjectId) -> bool {
        matches!(self.gadget_type(id), sprite::RANDOM_TX | sprite::SEQUENTIAL_TX)
    }

    pub(super) fn is_redirector(&self, id: ObjectId) -> bool {
        self.is_relay(id) && self.command_of(id) == command::LINK && !self.is(id, Locked)
    }

    /// The engine stores a range lowest first, whenever it looks at one.
    pub fn order_range(&mut self, relay: ObjectId) -> Option<(i32, i32)> {
        let (first, last) = relay_range(self.objects().row(relay))?;
        self.set_all(relay, [(Data1, first), (Data4, last)]);
        Some((first, last))
    }

    pub fn channels_of_relay(&self, relay: ObjectId) -> Vec<u16> {
        relay_channels(self.objects().row(relay))
    }

    /// The receivers of an object's TX ID, redirectors left out.
    pub fn direct_receivers(&self, source: ObjectId) -> Vec<ObjectId> {
        self.receivers.on(self.tx(source)).iter().copied().filter(|&id| !self.is_redirector(id)).collect()
    }

    /// Everything that the redirectors on an object's TX ID can reach.
    pub fn redirected_receivers(&mut self, source: ObjectId) -> Vec<ObjectId> {
        let redirectors = self.receivers.on(self.tx(source)).iter().filter(|&&id| self.is_redirector(id));
        let channels: std::collections::BTreeSet<u16> =
            redirectors.flat_map(|&id| self.channels_of_relay(id)).collect();
        let reached: Vec<ObjectId> = channels.iter().flat_map(|&channel| self.receivers.on(channel)).copied().collect();
        self.charge((channels.len() + reached.len()) / 4);
        reached
    }

    pub(super) fn operate_relay(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        let command = self.command_of(id);
        if command == command::LINK {
            self.ignore(id, Reason::NotUnderstood);
            return Ok(());
        }
        if self.sends_all_at_once(id) {
            return self.on_each_channel(id, |machine, channel| machine.send(id, channel, command, causer));
        }
        self.choose_channel(id, command);
        self.caveat_if(!self.is(id, TriggerOn) && !self.is(id, TriggerOff), id, Caveat::SilentRelay);
        self.flip(id, causer, Announce::Command)
    }

    pub(super) fn redirect(&mut self, relay: ObjectId, source: ObjectId, causer: ObjectId) -> Flow {
        if self.sends_all_at_once(relay) {
            return self.on_each_channel(relay, |machine, channel| machine.send_effect(source, channel, causer));
        }
        self.choose_channel(relay, self.command_of(source));
        match self.tx(relay) {
            0 => Ok(()),
            channel => self.send_effect(source, channel, causer),
        }
    }

    fn sends_all_at_once(&self, relay: ObjectId) -> bool {
        self.get(relay, Type) == sprite::SEQUENTIAL_TX && self.has_option(relay, ALL_AT_ONCE)
    }

    /// A range is counted in the TX ID itself, so one that ends past the last channel never ends.
    fn on_each_channel(&mut self, relay: ObjectId, send: impl Fn(&mut Self, u16) -> Flow) -> Flow {
        let send_on_tx =
            |machine: &mut Self| if machine.is(relay, TxId) { send(machine, machine.tx(relay)) } else { Ok(()) };
        if let Some((first, _)) = self.order_range(relay) {
            self.set(relay, TxId, first);
            while self.get(relay, TxId) <= self.get(relay, Data4) {
                self.spend(1)?;
                send_on_tx(self)?;
                self.add(relay, TxId, 1);
            }
        } else {
            for field in super::DATA {
                self.set(relay, TxId, self.get(relay, field));
                send_on_tx(self)?;
            }
        }
        self.set_all(relay, [(TxId, 0), (Counter, 0)]);
        Ok(())
    }

    /// A sequence runs backwards when `command` is Off.
    fn choose_channel(&mut self, relay: ObjectId, command: u8) {
        let backwards = command == command::OFF;
        let chosen = match (self.get(relay, Type), self.order_range(relay)) {
            (sprite::RANDOM_TX, range) => self.random_channel(relay, range),
            (_, Some(range)) => self.next_in_range(relay, range, backwards),
            (_, None) => self.next_in_list(relay, backwards),
        };
        self.set(relay, TxId, if is_channel(chosen) { chosen } else { 0 });
    }

    /// Picks a random channel, trying not to repeat the last one.
    fn random_channel(&mut self, relay: ObjectId, range: Option<(i32, i32)>) -> i32 {
        let mut chosen = 0;
        for _ in 0..=RETRIES {
            chosen = match range {
                Some((first, last)) => self.random.between(first, last),
                None => self.random_data(relay, is_channel).unwrap_or(0),
            };
            if chosen > 0 && chosen != self.get(relay, TxId) {
                break;
            }
        }
        chosen
    }

    /// One of the data fields that are set. There is no choice unless two or more of them are `valid`.
    pub fn random_data(&mut self, id: ObjectId, valid: impl Fn(i32) -> bool) -> Option<i32> {
        let set: Vec<i32> = self.data_of(id).into_iter().filter(|&value| value > 0).collect();
        let has_choice = set.iter().filter(|&&value| valid(value)).count() >= 2;
        has_choice.then(|| set[self.random.between(0, set.len() as i32 - 1) as usize])
    }

    fn next_in_range(&mut self, relay: ObjectId, (first, last): (i32, i32), backwards: bool) -> i32 {
        let place = self.get(relay, Counter).clamp(first, last);
        self.caveat_if(backwards && place == first, relay, Caveat::SequenceStartsAtTop);
        let next = match backwards {
            true if place > first => place - 1,
            true => last,
            false if place < last => place + 1,
            false => first,
        };
        self.set(relay, Counter, next);
        if backwards { next } else { place }
    }

    /// Tries four times for a data field that is set. Going backwards, wrapping round can use up a try.
    fn next_in_list(&mut self, relay: ObjectId, backwards: bool) -> i32 {
        let list = self.data_of(relay);
        let mut place = match self.get(relay, Counter) {
            ..0 => 3,
            4.. => 0,
            place => place,
        };
        let mut chosen = 0;
        for _ in 0..list.len() {
            let tried = match backwards {
                true if place < 0 => 3,
                true => place - 1,
                false => place % 4,
            };
            place = if backwards { tried } else { tried + 1 };
            chosen = list.get(tried as usize).copied().unwrap_or(0);
            if chosen > 0 {
                break;
            }
        }
        self.set(relay, Counter, place);
        chosen
    }
}
