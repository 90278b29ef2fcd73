//! The types of trigger that work in any world, one family to a file.

mod changer;
mod condition;
mod counter;
mod generator;
mod mover;
mod relay;
mod switch;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};

use crate::blood::numbers::sprite::*;
use crate::machine::{Announce, Flow, Machine, Message, Role, World};
pub use condition::{Conditions, EMPTY_SLOT, Test};
pub use generator::{GeneratorStep, Interval, Restart};
pub use mover::{FULLY_ON, Motion, is_at_rest, wave};

pub const DATA: [Field; 4] = [Data1, Data2, Data3, Data4];

impl<W: World> Machine<W> {
    /// Whether any of these option bits is set in the hi-tag.
    #[inline]
    pub fn has_option(&self, id: ObjectId, bits: i32) -> bool {
        self.has_bits(id, Hitag, bits)
    }

    pub fn data_of(&self, id: ObjectId) -> [i32; 4] {
        let row = self.row(id);
        DATA.map(|field| row[field])
    }

    /// An object that has a type of no family is a plain switch.
    pub fn operate_gadget(&mut self, id: ObjectId, message: Message) -> Flow {
        match (self.get(id, Type), self.is_modern()) {
            (TOGGLE_SWITCH, _) => self.operate_switch(id, message, State),
            (ONE_WAY_SWITCH, _) => self.operate_switch(id, message, RestState),
            (COMBINATION_SWITCH, _) => self.operate_combination(id, message),
            (PADLOCK, _) => self.operate_padlock(id, message),
            (TRIGGER_GENERATOR, _) => self.operate_trigger_generator(id, message),
            (RANDOM_TX | SEQUENTIAL_TX, true) => self.operate_relay(id, message.causer),
            (IF | IF_NOT, true) => self.operate_condition(id, message),
            (INC_DEC, true) => self.operate_counter(id, message),
            (DATA_CHANGER | PICTURE_CHANGER | SIZE_CHANGER, true) => self.flip(id, message.causer, Announce::Effect),
            _ => self.toggle(id, message).map(drop),
        }
    }

    /// Command 53: the sender does to the target whatever its type does.
    pub fn take_effect(&mut self, target: ObjectId, Message { from: source, causer, .. }: Message) -> Flow {
        if !self.is_wired(source) || W::role(self.objects(), source) != Role::Gadget {
            return Ok(());
        }
        if self.is_redirector(target) {
            return self.redirect(target, source, causer);
        }
        match self.get(source, Type) {
            DATA_CHANGER => return self.change_data(source, target),
            INC_DEC => return self.count(source, target),
            PICTURE_CHANGER => self.change_picture(source, target),
            SIZE_CHANGER => self.change_size(source, target),
            _ => return W::apply(self, source, target, causer),
        }
        Ok(())
    }
}
