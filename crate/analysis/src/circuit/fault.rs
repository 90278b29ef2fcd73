//! Why an object can never do its part, where the reason lies with the object itself.

use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectKind};
use levelscope_triggers::blood::numbers::command;

use super::{Circuit, Kind, Part, is_about_locks};
use crate::words::{Word, Words, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    StaysLocked,
    KeyNowhere(i32),
    /// The object is one-shot, and is saved as already triggered.
    Spent,
    /// It has no trigger flag and no RX ID.
    NoTrigger,
    /// Nothing sends on its channel.
    Unsent,
    /// It never switches to a state for which it has a "going on" or "going off" flag.
    NoFlag,
    /// Its command is Link, which its type does not send.
    SendsNoLink,
    /// It is a one-way switch that starts where a push would take it.
    Thrown,
    /// Of the commands that it gets, none switches it.
    NotSwitched,
}

impl Circuit {
    /// Why nothing ever sets the object off. `None` if something may, or if the fault lies with its senders.
    pub(crate) fn why_never_acts(&self, part: &Part) -> Option<Fault> {
        let row = self.row(part.id);
        if self.may_act(part.id) {
            return None;
        }
        match self.missing_key(part) {
            _ if self.stays_locked(part.id) => Some(Fault::StaysLocked),
            Some(key) => Some(Fault::KeyNowhere(key)),
            None if !part.stimuli.is_empty() => row.is(IsTriggered).then_some(Fault::Spent),
            None if part.listens == 0 => Some(Fault::NoTrigger),
            None if self.feeders(part.id).next().is_none() => Some(Fault::Unsent),
            None => (!self.has_silent_feeder(part.id)).then_some(Fault::NotSwitched),
        }
    }

    /// Why the object never sends.
    pub(crate) fn why_never_fires(&self, part: &Part) -> Option<Fault> {
        let row = self.row(part.id);
        match () {
            _ if self.may_fire(part.id) => None,
            _ if !self.may_act(part.id) => self.why_never_acts(part),
            _ if part.kind == Kind::Redirector => Some(Fault::NotSwitched),
            _ if row[Command] == command::LINK.into() => Some(Fault::SendsNoLink),
            _ if part.kind == Kind::OneWaySwitch && row[State] != row[RestState] => Some(Fault::Thrown),
            _ if !part.announces[usize::from(!row.is(State))] => Some(Fault::NoFlag),
            _ => (!self.has_silent_feeder(part.id)).then_some(Fault::NotSwitched),
        }
    }
}

/// Words for why a channel carries nothing: `plain`, unless its senders are left out of every game.
pub fn unsent(circuit: &Circuit, channel: u16, plain: &str) -> Words {
    match circuit.left_out_senders(channel) {
        [] => plain.into(),
        senders => {
            let subjects = Words::subjects(senders, ", which sends on it, is", ", which send on it, are");
            words![subjects, " left out of every game by launch flags"]
        }
    }
}

impl Fault {
    /// Describes the fault, without a final full stop.
    pub fn words(self, circuit: &Circuit, part: &Part) -> Words {
        let id = part.id;
        let row = circuit.row(part.id);
        match self {
            Self::StaysLocked => match &circuit.unlockers(id)[..] {
                [] => words![id, " is locked, and nothing unlocks it"],
                unlockers => words![
                    id,
                    " is locked, and ",
                    Words::subjects(unlockers, ", which is", ", which are"),
                    " to unlock it, can never fire"
                ],
            },
            Self::KeyNowhere(key) => {
                let key = circuit.key_name(key);
                words![id, format!(" needs the {key}, which is nowhere in the level")]
            }
            Self::Spent => words![id, " is saved with its one shot already used"],
            Self::NoTrigger => {
                let lacks = circuit.dialect.terms.no_trigger;
                words![id, " has ", lacks, ", so nothing sets it off"]
            }
            Self::Unsent => words![
                id,
                " listens on ",
                Word::Channel(part.listens),
                ", but ",
                unsent(circuit, part.listens, "nothing sends on it")
            ],
            Self::NoFlag if part.announces == [false; 2] => {
                let lacks = circuit.dialect.terms.no_send_flag;
                words![id, " has ", lacks, ", so it sends nothing"]
            }
            Self::NoFlag => words![id, " sends only when going ", Words::state(row.is(State)), ", which it never does"],
            Self::SendsNoLink => words![id, " has the command Link, which its type never sends"],
            Self::Thrown => {
                words![
                    id,
                    " starts ",
                    Words::state(row.is(State)),
                    ", away from its rest state, so setting it off changes nothing"
                ]
            }
            Self::NotSwitched => {
                let commands = Words::list(circuit.commands_on(part.listens).map(Word::Command));
                let state = if part.has_two_states() {
                    words![" starts ", Words::state(row.is(State)), " and"]
                } else {
                    words![]
                };
                words![
                    id,
                    state,
                    " gets only ",
                    commands,
                    " on ",
                    Word::Channel(part.listens),
                    ", which does not set it off"
                ]
            }
        }
    }

    /// The edit of one field that would fix the fault, if there is one.
    pub fn fix(self, circuit: &Circuit, part: &Part) -> Option<Edit> {
        let is_on = circuit.row(part.id).is(State);
        let set = |field: Field, value| Some(Edit { object: part.id, field, value });
        match self {
            Self::StaysLocked => set(Locked, 0),
            Self::KeyNowhere(_) => set(Key, 0),
            Self::Spent => set(IsTriggered, 0),
            Self::NoTrigger if part.has_two_states() || part.kind == Kind::Combination => {
                let is_room = part.id.kind == ObjectKind::Sector && !circuit.row(part.id).is(Type);
                set(if is_room { Enter } else { part.push_flag() }, 1)
            }
            Self::NoTrigger | Self::Unsent => None,
            Self::NoFlag => set(if is_on && part.has_two_states() { TriggerOff } else { TriggerOn }, 1),
            Self::Thrown => set(State, (!is_on).into()),
            Self::SendsNoLink => set(Command, command::STATE.into()),
            Self::NotSwitched => {
                let [sender] = circuit.senders(part.listens)[..] else { return None };
                let is_meant = is_about_locks(circuit.row(sender)[Command] as u8) && circuit.row(part.id).is(Locked);
                let edit = Edit { object: sender, field: Command, value: (!is_on).into() };
                (part.has_two_states() && !is_meant && circuit.part(sender).is_some()).then_some(edit)
            }
        }
    }
}
