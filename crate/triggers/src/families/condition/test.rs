//! One run of a condition's test: its arguments, and what it found.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, Objects};
use levelscope_run::{Assumption, Evidence};

use crate::blood::numbers::sprite_bit;
use crate::machine::{Machine, Message, Random, World};

/// The engine's last sprite, which is never used. It is the focus when a test asks for a causer and there is none.
pub const EMPTY_SLOT: ObjectId = ObjectId::sprite(16383);

#[derive(Debug)]
pub struct Test {
    pub condition: ObjectId,
    /// Which test: the condition's `data1`.
    pub number: i32,
    pub focus: ObjectId,
    pub message: Message,
    /// `data2`: the value to compare with, or the low end of a range.
    pub first: i32,
    /// `data3`: the high end of a range.
    pub second: i32,
    /// `data4`: which part, slot or mode.
    pub option: i32,
    /// The operator is set in the condition's `cstat`.
    operator_bits: i32,
    pub evidence: Evidence,
    /// The object that the focus can move to.
    pub found: Option<ObjectId>,
    /// A copy of the generator, so that a preview does not advance the run's own.
    pub random: Random,
}

impl Test {
    pub(super) fn new<W: World>(machine: &Machine<W>, condition: ObjectId, focus: ObjectId, message: Message) -> Self {
        let [number, first, second, option] = machine.data_of(condition);
        let operator_bits = machine.get(condition, Cstat);
        let random = machine.random;
        let evidence = Evidence::default();
        Self { condition, number, focus, message, first, second, option, operator_bits, evidence, found: None, random }
    }

    /// Compares without keeping the value as evidence.
    pub fn admits(&self, value: i32) -> bool {
        let has = |bit| self.operator_bits & bit != 0;
        match (has(sprite_bit::MOVES_FORWARD), has(sprite_bit::MOVES_BACKWARD), has(sprite_bit::BLOCKS)) {
            (true, _, true) => value > self.first,
            (true, _, false) => value >= self.first,
            (_, true, true) => value < self.first,
            (_, true, false) => value <= self.first,
            (_, _, true) => (self.first..=self.second).contains(&value),
            (_, _, false) => value == self.first,
        }
    }

    pub fn compare(&mut self, value: i32) -> bool {
        if let Some(free) = self.evidence.values.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(value);
        }
        self.admits(value)
    }

    /// Compares `part` as a percentage of `whole`.
    pub fn compare_share(&mut self, part: i32, whole: i32) -> bool {
        self.compare((i64::from(part) * 100 / i64::from(whole.max(1))) as i32)
    }

    /// True if there is such an object, which is then where the focus can move.
    pub fn leads_to(&mut self, object: Option<ObjectId>) -> bool {
        self.found = object;
        object.is_some()
    }

    /// Reads a fact of the focus, and notes that the result rests on it.
    pub fn assume(&mut self, objects: &Objects, fact: Field) -> i32 {
        self.assume_of(objects, self.focus, fact)
    }

    pub fn assume_of(&mut self, objects: &Objects, object: ObjectId, fact: Field) -> i32 {
        let value = objects.get(object, fact);
        if objects.contains(object) && self.evidence.assumed.is_none_or(|earlier| earlier.value == 0 && value != 0) {
            self.evidence.assumed = Some(Assumption { object, fact, value });
        }
        value
    }

    pub fn unknown(&self) -> String {
        format!("there is no condition {}", self.number)
    }

    /// The error for a focus of the wrong kind. `wanted` is a phrase such as "a sector".
    pub fn wrong_focus(&self, wanted: &str) -> String {
        format!("condition {} tests {wanted}, but the focus is {}", self.number, self.focus)
    }

    pub fn bad_argument(&self, field: Field, value: i32) -> String {
        format!("condition {} does not take {value} in {}", self.number, field.name())
    }
}
