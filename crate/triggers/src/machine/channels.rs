//! Sending on a channel, and delivering to an object.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Event, LevelEvent, Reason};

use super::{Flow, Machine, NO_CAUSER, World};
use crate::blood::numbers::{body_bit, channel, command};

#[derive(Clone, Copy, Debug)]
pub struct Message {
    pub from: ObjectId,
    pub command: u8,
    /// The sprite that began the chain, or the game.
    pub causer: ObjectId,
}

impl Message {
    /// The state that the command asks of a plain switch: any but On and Off flips it.
    pub fn wanted_state(self, otherwise: bool) -> bool {
        match self.command {
            command::OFF => false,
            command::ON => true,
            _ => otherwise,
        }
    }
}

/// The document's channels for player 8 and for all players.
const DOCUMENTED_EIGHTH_PLAYER: u16 = 37;
const DOCUMENTED_ALL_PLAYERS: u16 = 38;

impl<W: World> Machine<W> {
    /// Only modern maps keep track of causers.
    #[inline]
    pub(super) fn kept_causer(&self, causer: ObjectId) -> ObjectId {
        if self.is_modern() && causer != NO_CAUSER { causer } else { ObjectId::GAME }
    }

    /// The object whose fields a receiver reads as the sender's.
    #[inline]
    pub fn source_of(message: Message) -> ObjectId {
        if message.from == ObjectId::GAME { W::GAME_STAND_IN } else { message.from }
    }

    #[inline]
    pub fn tx(&self, id: ObjectId) -> u16 {
        self.get(id, TxId) as u16
    }

    #[inline]
    pub fn command_of(&self, id: ObjectId) -> u8 {
        self.get(id, Command) as u8
    }

    /// Sends a command on the object's own TX ID, if it has one.
    #[inline]
    pub fn transmit(&mut self, from: ObjectId, command: u8, causer: ObjectId) -> Flow {
        match self.tx(from) {
            0 => Ok(()),
            channel => self.send(from, channel, command, causer),
        }
    }

    pub fn send(&mut self, from: ObjectId, channel: u16, command: u8, causer: ObjectId) -> Flow {
        let command = match command {
            command::STATE => self.is(from, State).into(),
            command::NOT_STATE => (!self.is(from, State)).into(),
            other => other,
        };
        let message = Message { from, command, causer: self.kept_causer(causer) };
        self.because(Event::Send { from, channel, command }, |machine| {
            if channel < channel::FIRST_FREE && machine.send_on_reserved(channel, message)? {
                return Ok(());
            }
            machine.broadcast(channel, message)
        })
    }

    /// Sends the Apply command and the source's own command. Apply goes second only if the other unlocks.
    pub fn send_effect(&mut self, source: ObjectId, channel: u16, causer: ObjectId) -> Flow {
        let commands: &[u8] = match self.command_of(source) {
            command::LINK => &[command::APPLY],
            command::UNLOCK => &[command::UNLOCK, command::APPLY],
            own => &[command::APPLY, own],
        };
        commands.iter().try_for_each(|&command| self.send(source, channel, command, causer))
    }

    fn broadcast(&mut self, channel: u16, message: Message) -> Flow {
        let receivers = Rc::clone(&self.receivers);
        let listeners = receivers.on(channel);
        self.spend(1 + listeners.len() / 16)?;
        if message.command == command::CANCEL_TIMERS && self.is_modern() {
            listeners.iter().for_each(|&listener| self.cancel_timers(listener));
            return Ok(());
        }
        let source = Self::source_of(message);
        if listeners.iter().all(|&listener| listener == source) && channel >= channel::FIRST_FREE {
            self.ignore(message.from, Reason::NobodyListening);
        }
        let mut others = listeners.iter().filter(|&&listener| listener != source);
        let is_reversed = self.reversed == Some(channel);
        while let Some(&listener) = if is_reversed { others.next_back() } else { others.next() } {
            self.deliver_if_present(listener, channel, message)?;
        }
        Ok(())
    }

    /// Handles a reserved channel. Returns true if the channel's listeners should not get the message too.
    fn send_on_reserved(&mut self, channel: u16, message: Message) -> Flow<bool> {
        if (channel::SECRET_TOTAL..=channel::EXIT_TO).contains(&channel) {
            self.tell_level(channel, message);
            return Ok(channel > channel::SECRET);
        }
        if let Some(audience) = W::audience(self, channel) {
            audience.into_iter().try_for_each(|listener| self.deliver_if_present(listener, channel, message))?;
            return Ok(true);
        }
        let Some(addressees) = self.addressees(channel, message) else { return Ok(false) };
        for addressee in addressees {
            if message.command == command::CANCEL_TIMERS {
                self.cancel_timers(addressee);
            } else {
                self.deliver_if_present(addressee, channel, message)?;
            }
        }
        Ok(true)
    }

    /// The players or the causer, on the channels that modern maps keep for them.
    fn addressees(&mut self, channel: u16, Message { from, causer, .. }: Message) -> Option<Vec<ObjectId>> {
        if !self.is_modern() {
            return None;
        }
        let is_all = matches!(channel, channel::ALL_PLAYERS | DOCUMENTED_ALL_PLAYERS);
        self.caveat_if(is_all, from, Caveat::AllPlayersChannel);
        self.caveat_if(channel == DOCUMENTED_EIGHTH_PLAYER, from, Caveat::EighthPlayerChannel);
        let player_on = |channel: u16| self.player(i32::from(channel - channel::FIRST_PLAYER) + 1);
        match channel {
            channel::ALL_PLAYERS => {
                Some((channel::FIRST_PLAYER..=channel::LAST_PLAYER).filter_map(player_on).collect())
            }
            channel::FIRST_PLAYER..=channel::LAST_PLAYER => Some(player_on(channel).into_iter().collect()),
            channel::CAUSER if causer == ObjectId::GAME => None,
            channel::CAUSER if self.get(causer, Hitag) & body_bit::RESPAWNING != 0 => {
                self.ignore(causer, Reason::Gone);
                Some(Vec::new())
            }
            channel::CAUSER => Some(vec![causer]),
            _ => None,
        }
    }

    fn tell_level(&mut self, channel: u16, message: Message) {
        let event = match (channel, message.command.checked_sub(command::NUMBERED).map(i32::from)) {
            (channel::EXIT, _) => LevelEvent::Exit,
            (channel::SECRET_EXIT, _) => LevelEvent::SecretExit,
            (_, None) => return self.ignore(ObjectId::LEVEL, Reason::NotUnderstood),
            (channel::SECRET_TOTAL, Some(count)) => LevelEvent::SecretTotal(count),
            (channel::SECRET, Some(kind)) => LevelEvent::Secret(kind),
            (channel::MESSAGE, Some(number)) => LevelEvent::Message(number),
            (_, Some(level)) => LevelEvent::ExitTo(level),
        };
        self.caveat_if(channel == channel::EXIT_TO && !self.is_modern(), message.from, Caveat::CustomExitInClassicMap);
        self.because(Event::Level(event), |machine| match event {
            LevelEvent::SecretTotal(count) => machine.set(ObjectId::LEVEL, SecretsTotal, count),
            LevelEvent::Secret(0) => machine.add(ObjectId::LEVEL, Secrets, 1),
            LevelEvent::Secret(_) => machine.add(ObjectId::LEVEL, SuperSecrets, 1),
            LevelEvent::Message(_) => {}
            LevelEvent::Exit | LevelEvent::SecretExit | LevelEvent::ExitTo(_) => machine.exit = Some(machine.cause()),
        });
    }

    #[inline]
    fn deliver_if_present(&mut self, to: ObjectId, channel: u16, message: Message) -> Flow {
        if !self.is_wired(to) || W::is_leaving(&self.objects, to) {
            self.ignore(to, Reason::Gone);
            return Ok(());
        }
        self.deliver(to, Some(channel), message)
    }

    pub(super) fn deliver(&mut self, to: ObjectId, channel: Option<u16>, message: Message) -> Flow {
        let Message { from, command, .. } = message;
        self.deliveries += 1;
        self.because(Event::Deliver { from, to, channel, command }, |machine| {
            if machine.is(to, Locked) && !matches!(command, command::UNLOCK | command::TOGGLE_LOCK) {
                machine.ignore(to, Reason::Locked);
                return Ok(());
            }
            machine.nest(to, |machine| match command {
                command::LINK => machine.follow(to, message),
                command::APPLY => machine.take_effect(to, message),
                _ => machine.operate(to, message),
            })
        })
    }
}
