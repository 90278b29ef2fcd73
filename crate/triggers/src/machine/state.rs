//! State, busy and locks: what all objects share, whatever their type.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{Event, Reason};

use super::{Drive, Flow, Machine, Message, Role, World};
use crate::blood::numbers::{command, sprite};
use crate::families::{FULLY_ON, is_at_rest};

/// What an object sends when it switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announce {
    Command,
    /// The effect as well as the command, as the modern changers do.
    Effect,
}

impl<W: World> Machine<W> {
    /// Sets an object off directly, as a push or a shot does.
    pub fn trigger(&mut self, object: ObjectId, command: u8, causer: ObjectId) -> Flow {
        if !self.is_wired(object) {
            return Ok(());
        }
        self.because(Event::Triggered { object, command, by: causer }, |machine| {
            if let Some(reason) = machine.refusal(object) {
                machine.ignore(object, reason);
                return Ok(());
            }
            machine.set(object, IsTriggered, machine.get(object, TriggerOnce));
            machine.nest(object, |machine| {
                if machine.is(object, Decoupled) && machine.tx(object) > 0 {
                    return machine.transmit(object, machine.command_of(object), causer);
                }
                machine.operate(object, Message { from: ObjectId::GAME, command, causer: machine.kept_causer(causer) })
            })
        })
    }

    /// Why a trigger would do nothing.
    pub fn refusal(&self, object: ObjectId) -> Option<Reason> {
        let row = self.row(object);
        if row.is(Locked) { Some(Reason::Locked) } else { row.is(IsTriggered).then_some(Reason::OneShotSpent) }
    }

    #[inline]
    pub(super) fn operate(&mut self, id: ObjectId, message: Message) -> Flow {
        if (command::LOCK..=command::TOGGLE_LOCK).contains(&message.command) {
            return self.lock(id, message);
        }
        match W::role(&self.objects, id) {
            Role::Mover => self.operate_mover(id, message),
            _ if W::operate(self, id, message)? => Ok(()),
            Role::Surface => self.toggle(id, message).map(drop),
            Role::Gadget => self.operate_gadget(id, message),
        }
    }

    fn lock(&mut self, id: ObjectId, message: Message) -> Flow {
        let locks = message.command == command::LOCK || (message.command != command::UNLOCK && !self.is(id, Locked));
        self.set(id, Locked, locks);
        if self.is_condition(id) {
            self.lock_condition(id, message.command != command::TOGGLE_LOCK)?;
        }
        W::after_lock(self, id, message.causer)
    }

    /// Link: takes on the sender's `busy`.
    pub(super) fn follow(&mut self, id: ObjectId, message: Message) -> Flow {
        let source = Self::source_of(message);
        let busy = self.get(source, Busy);
        if self.gadget_type(id) == sprite::COMBINATION_SWITCH {
            return self.follow_combination(id, source, message.causer);
        }
        if W::role(&self.objects, id) == Role::Mover && W::drive(&self.objects, id) == Drive::Door {
            return W::travel(self, id, busy, message.causer).map(drop);
        }
        self.set(id, Busy, busy);
        if is_at_rest(busy) {
            self.set_state(id, busy != 0, message.causer)?;
        }
        Ok(())
    }

    /// Sets the state for On or Off, and flips it for any other command.
    #[inline]
    pub fn toggle(&mut self, id: ObjectId, message: Message) -> Flow<bool> {
        self.set_state(id, message.wanted_state(!self.is(id, State)), message.causer)
    }

    /// Switches, restarts the object's timers and sends. Returns false if it was at rest in that state already.
    #[inline]
    pub fn set_state(&mut self, id: ObjectId, state: bool, causer: ObjectId) -> Flow<bool> {
        self.switch(id, state, causer, Announce::Command)
    }

    pub fn flip(&mut self, id: ObjectId, causer: ObjectId, announce: Announce) -> Flow {
        self.switch(id, !self.is(id, State), causer, announce).map(drop)
    }

    fn switch(&mut self, id: ObjectId, state: bool, causer: ObjectId, announce: Announce) -> Flow<bool> {
        let row = self.row(id);
        if is_at_rest(row[Busy]) && row.is(State) == state {
            self.ignore(id, Reason::AlreadyInState);
            return Ok(false);
        }
        self.with_state(id, state, |machine| {
            machine.set_inline(id, Busy, if state { FULLY_ON } else { 0 });
            machine.cancel_timers_of(id, causer);
            match W::role(&machine.objects, id) {
                Role::Mover => machine.settle_mover(id, state, causer),
                Role::Gadget if W::intercepts_switch(machine, id)? => Ok(()),
                _ => machine.announce(id, state, causer, announce),
            }
        })?;
        Ok(true)
    }

    #[inline]
    fn announce(&mut self, id: ObjectId, state: bool, causer: ObjectId, announce: Announce) -> Flow {
        let row = self.row(id);
        if row.is(RestState) != state && row.is(WaitTime) {
            self.post(id, Self::ticks(row[WaitTime]), (!state).into(), causer)?;
        }
        // If its own send turns it Off again, a plain object goes on to send for that too.
        for (going, flag) in [(true, TriggerOn), (false, TriggerOff)] {
            let row = self.row(id);
            if !row.is(flag) || row.is(State) != going || !row.is(TxId) {
                continue;
            }
            match (announce, self.command_of(id)) {
                (Announce::Effect, _) => return self.send_effect(id, self.tx(id), causer),
                (Announce::Command, command::LINK) => {}
                (Announce::Command, command) => self.transmit(id, command, causer)?,
            }
        }
        Ok(())
    }

    /// Changes the state bit alone: no timer, and nothing sent.
    pub fn set_state_bit(&mut self, id: ObjectId, state: bool) {
        self.with_state(id, state, |_| ());
    }

    /// A condition's state is only its last result, so it is not recorded.
    #[inline]
    fn with_state<T>(&mut self, object: ObjectId, state: bool, then: impl FnOnce(&mut Self) -> T) -> T {
        let is_silent = self.is_condition(object) || !W::has_state_to_tell(self, object);
        let is_news = !is_silent && self.is(object, State) != state;
        self.because_if(
            is_news,
            || Event::State { object, state },
            |machine| {
                machine.set_inline(object, State, state.into());
                then(machine)
            },
        )
    }
}
