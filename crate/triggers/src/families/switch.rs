//! Switches: toggle, one-way, combination and padlock.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::Effect;

use crate::blood::numbers::command;
use crate::machine::{Flow, Machine, Message, Role, World};

const PADLOCK_OPENS: Effect = Effect::Animation { id: 37 };

impl<W: World> Machine<W> {
    /// A push sets the opposite of `away_from`: the state for a toggle switch, the rest state for a one-way switch.
    #[inline]
    pub fn operate_switch(&mut self, id: ObjectId, message: Message, away_from: Field) -> Flow {
        if self.set_state(id, message.wanted_state(!self.is(id, away_from)), message.causer)? {
            self.sound(id, self.get(id, if self.is(id, State) { Data1 } else { Data2 }));
        }
        Ok(())
    }

    pub(super) fn operate_padlock(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.toggle(id, message)? && self.is(id, State) {
            self.effect(id, PADLOCK_OPENS);
        }
        Ok(())
    }

    /// `data1` is the position shown, `data2` the right one, and `data3` their count.
    pub(super) fn operate_combination(&mut self, id: ObjectId, message: Message) -> Flow {
        let count = self.get(id, Data3);
        let sound = self.get(id, Data4);
        let goes_back = message.command == command::OFF;
        self.set_inline(id, Data1, self.get(id, Data1).wrapping_add(if goes_back { -1 } else { 1 }));
        match self.get(id, Data1) {
            shown @ ..0 if goes_back => self.set_inline(id, Data1, shown.wrapping_add(count)),
            shown if !goes_back && shown >= count => self.set_inline(id, Data1, shown.wrapping_sub(count)),
            _ => {}
        }
        self.sound(id, sound);
        if self.command_of(id) == command::LINK {
            self.transmit(id, command::LINK, message.causer)?;
        }
        self.check_combination(id, message.causer)
    }

    pub fn follow_combination(&mut self, id: ObjectId, source: ObjectId, causer: ObjectId) -> Flow {
        if W::role(self.objects(), source) != Role::Gadget {
            return Ok(());
        }
        self.copy(source, id, &[Data1]);
        self.check_combination(id, causer)
    }

    fn check_combination(&mut self, id: ObjectId, causer: ObjectId) -> Flow {
        self.set_state(id, self.get(id, Data1) == self.get(id, Data2), causer).map(drop)
    }
}
