//! Inc-Dec: steps other objects' data from `data2` to `data3`, by `data4`.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::Caveat;

use super::{DATA, GeneratorStep, Interval, Restart};
use crate::blood::numbers::command;
use crate::machine::{Flow, Machine, Message, Role, World};

// What a counter does at its goal. The hi-tag is one of these, not a set of bits.
const TURNS_OFF: i32 = 0;
const STAYS: i32 = 1;
const TURNS_BACK: i32 = 2;
const STARTS_AGAIN: i32 = 3;

impl<W: World> Machine<W> {
    pub(super) fn operate_counter(&mut self, id: ObjectId, message: Message) -> Flow {
        if self.step_generator(id, message, Restart::OfCauser)? != GeneratorStep::Pulse {
            return Ok(());
        }
        if self.get(id, Hitag) == TURNS_OFF && self.has_reached_goal(id) {
            return self.post(id, 0, command::OFF, message.causer);
        }
        self.send_effect(id, self.tx(id), message.causer)?;
        self.repeat(id, Interval::Ticks, message.causer)
    }

    /// Each digit of `data1` names a data field. On a sector or wall any digit will do.
    fn counted_fields(&self, counter: ObjectId, target: ObjectId) -> impl Iterator<Item = Option<Field>> + use<W> {
        let has_one = W::role(self.objects(), target) != Role::Gadget;
        let digits = self.get(counter, Data1).unsigned_abs();
        (0..=digits.checked_ilog10().unwrap_or(0)).rev().map(move |place| {
            let digit = (digits / 10u32.pow(place) % 10) as usize;
            if has_one { Some(Data1) } else { DATA.get(digit.wrapping_sub(1)).copied() }
        })
    }

    pub(super) fn count(&mut self, counter: ObjectId, target: ObjectId) -> Flow {
        for field in self.counted_fields(counter, target).flatten() {
            let value = self.step(counter, self.get(target, self.data_field(target, field)));
            self.set(counter, Counter, value);
            self.write_data(target, field, value)?;
        }
        Ok(())
    }

    fn step(&mut self, counter: ObjectId, value: i32) -> i32 {
        let [_, start, goal, step] = self.data_of(counter);
        let direction = (goal - start).signum();
        if direction == 0 {
            return value;
        }
        let clamped = value.clamp(start.min(goal), start.max(goal));
        self.caveat_if(clamped != value, counter, Caveat::CounterClamps);
        let stepped = clamped + step * direction;
        let overshoot = (stepped - goal) * direction;
        match self.get(counter, Hitag) {
            _ if overshoot < 0 => stepped,
            TURNS_OFF | STAYS => goal,
            TURNS_BACK => {
                if self.has_reached_goal(counter) {
                    self.set_all(counter, [(Data2, goal), (Data3, start)]);
                }
                goal
            }
            STARTS_AGAIN if overshoot > 0 => start,
            _ => stepped,
        }
    }

    /// Whether its last step, and every field that it counts in, stand at the goal.
    fn has_reached_goal(&mut self, counter: ObjectId) -> bool {
        let goal = self.get(counter, Data3);
        if self.get(counter, Counter) != goal {
            return false;
        }
        let targets = [self.direct_receivers(counter), self.redirected_receivers(counter)].concat();
        self.charge(targets.len() / 4);
        targets.into_iter().all(|target| {
            let mut fields = self.counted_fields(counter, target);
            fields.all(|field| field.is_some_and(|field| self.get(target, self.data_field(target, field)) == goal))
        })
    }
}
