//! Behaviour scripts.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Cylinder, Field, Native, Place};
use crate::limits;

/// All of a project's scripts, one after another as they lie in memory, since one can run on into the next.
#[derive(Debug, Default)]
pub struct Scripts {
    pub behaviours: Vec<Behaviour>,
    pub instructions: Vec<Instruction>,
    pub natives: Vec<Native>,
}

#[derive(Debug)]
pub struct Behaviour {
    pub name: String,
    pub place: Place,
    /// The name of its object list, without `OBJ_LIST_`.
    pub list: String,
    pub instructions: Range<usize>,
}

#[derive(Debug)]
pub struct Instruction {
    pub op: Op,
    /// The command's source text, without comments.
    pub text: String,
    pub line: u32,
}

impl Instruction {
    /// The command's name and arguments, as written.
    pub fn call(&self) -> Option<(&str, Vec<&str>)> {
        let (name, arguments) = self.text.strip_suffix(')')?.split_once('(')?;
        Some((name, arguments.split(", ").collect()))
    }
}

/// A script command. Addresses are indices into [`Scripts::instructions`].
#[derive(Clone, Debug, PartialEq)]
pub enum Op {
    Delay(i32),
    DelayBy(Field),
    Call(usize),
    Return,
    Goto(usize),
    BeginRepeat(i32),
    EndRepeat {
        ends_update: bool,
    },
    BeginLoop,
    EndLoop,
    Break,
    Deactivate,
    /// Calls a C function, given as an index into [`Scripts::natives`].
    Native(usize),
    SetInt(Field, i32),
    AddInt(Field, i32),
    SetBits(Field, u32),
    ClearBits(Field, u32),
    ClearParentBits(Field, u32),
    SetFloat(Field, f32),
    AddFloat(Field, f32),
    Random {
        field: Field,
        least: i32,
        spread: Random,
        adds: bool,
    },
    /// The first field becomes the sum of the others.
    SumInt([Field; 3]),
    SumFloat([Field; 3]),
    /// Adds 1 to the field at this interval, in frames.
    Count(Field, i32),
    /// `behaviour` is an index of [`Scripts::behaviours`].
    Spawn {
        behaviour: usize,
        second_byte: i32,
    },
    DropToFloor,
    SetHome,
    Hitbox(Cylinder),
    HitboxWithOffset(Cylinder, f32),
    Hurtbox(Cylinder),
    Collision(String),
    /// The wall radius, then gravity, bounciness, drag, friction and buoyancy in hundredths.
    Physics([i16; 6]),
    Scale(f32),
    /// A command that affects only drawing, or does nothing.
    Inert,
    /// A command whose work is done in C, such as one that a hack has added.
    Foreign,
    /// A command that could not be read. The script stops here.
    Broken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Random {
    /// 16 random bits, shifted right.
    Shifted(i32),
    /// A random fraction of this value, rounded down.
    Int(i32),
    Float(i32),
}

impl Scripts {
    pub fn find(&self, name: &str) -> Option<usize> {
        self.behaviours.iter().position(|behaviour| behaviour.name == name)
    }

    pub fn owner(&self, address: usize) -> Option<&Behaviour> {
        self.behaviours.get(self.behaviours.partition_point(|behaviour| behaviour.instructions.end <= address))
    }

    /// The addresses that a behaviour can reach, in the order first reached.
    pub fn reach(&self, behaviour: usize) -> Vec<usize> {
        let mut order = Vec::new();
        let mut seen = BTreeSet::new();
        let mut pending = Vec::from_iter(self.behaviours.get(behaviour).map(|own| own.instructions.start));
        while let Some(address) = pending.pop().filter(|_| order.len() < limits::SM64_SCRIPT) {
            let Some(instruction) = self.instructions.get(address).filter(|_| seen.insert(address)) else { continue };
            order.push(address);
            match instruction.op {
                Op::Goto(target) => pending.push(target),
                Op::Call(target) => pending.extend([address + 1, target]),
                Op::Return | Op::EndLoop | Op::Break | Op::Deactivate | Op::Broken => {}
                _ => pending.push(address + 1),
            }
        }
        order
    }

    /// These behaviours, and all that their scripts spawn.
    pub fn with_offspring(&self, behaviours: impl IntoIterator<Item = usize>) -> BTreeSet<usize> {
        let mut all = BTreeSet::new();
        let mut pending = Vec::from_iter(behaviours);
        while let Some(behaviour) = pending.pop() {
            for address in if all.insert(behaviour) { self.reach(behaviour) } else { Vec::new() } {
                if let Op::Spawn { behaviour, .. } = self.instructions[address].op {
                    pending.push(behaviour);
                }
            }
        }
        all
    }

    /// The C functions that a behaviour calls, each once, as indices of `natives`.
    pub fn natives_of(&self, behaviour: usize) -> Vec<usize> {
        let native = |address: usize| match self.instructions[address].op {
            Op::Native(native) => Some(native),
            _ => None,
        };
        let mut seen = BTreeSet::new();
        self.reach(behaviour).into_iter().filter_map(native).filter(|&native| seen.insert(native)).collect()
    }
}
