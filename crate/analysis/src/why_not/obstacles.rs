//! What can stop a message at an object, in words and with the change that would let it through.

use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId, ObjectKind, Slots};
use levelscope_run::ActionKind;
use levelscope_triggers::blood::numbers::command;

use super::{Cause, Query, Verdict};
use crate::Absence;
use crate::circuit::{Fault, Kind, Part, Stimulus, is_about_locks, unlocks};
use crate::words::{Word, Words, words};

fn set(object: ObjectId, field: Field, value: i32) -> Option<Edit> {
    Some(Edit { object, field, value })
}

impl Query<'_> {
    /// What would stop the chain at one of its objects, by the fields as they are now.
    pub(super) fn obstacle(&self, path: &[ObjectId], at: usize) -> Option<Verdict> {
        let part = self.circuit.part(path[at])?;
        let sender = path[..at].last().copied();
        let row = self.now.row(part.id);
        let command = sender.and_then(|sender| self.sure_command(sender));
        let is_passed_on = at + 1 < path.len();
        let verdict = match sender.zip(command) {
            _ if row.is(Removed) => Some(self.gone(part.id)),
            _ if row.is(Locked) && !command.is_some_and(unlocks) => Some(self.locked(part)),
            _ if row.is(IsTriggered) && (sender.is_none() || part.is_condition()) => Some(self.spent(part)),
            _ if sender.is_none() && self.lacks_key(part) => Some(self.needs_key(part, row[Key])),
            Some((sender, command)) if self.is_there_already(part, command) => {
                Some(self.already(part, sender, command))
            }
            Some((sender, command)) => self.cannot_switch(part, sender, command),
            None => None,
        };
        let onward = || self.never_sends(part).or_else(|| self.key_test_ahead(part));
        let verdict = verdict.or_else(|| is_passed_on.then(onward).flatten())?;
        Some(Verdict { sender, ..verdict })
    }

    pub(super) fn never_sends(&self, part: &Part) -> Option<Verdict> {
        let fault = self
            .circuit
            .why_never_fires(part)
            .filter(|fault| matches!(fault, Fault::NoFlag | Fault::SendsNoLink | Fault::Thrown));
        fault.map(|fault| self.fault(part, fault))
    }

    /// The command that an object sends, if that does not depend on how it is set off.
    pub(super) fn sure_command(&self, sender: ObjectId) -> Option<u8> {
        let Some(part) = self.circuit.part(sender) else { return Some(command::ON) };
        let command = self.circuit.row(sender)[Command] as u8;
        let varies = matches!(command, command::STATE | command::NOT_STATE);
        (!varies && !part.has_effect && !matches!(part.kind, Kind::Redirector | Kind::Emitter)).then_some(command)
    }

    fn is_there_already(&self, part: &Part, command: u8) -> bool {
        let row = self.now.row(part.id);
        part.has_two_states() && row[State] == command.into() && row[Busy] == row[State] << 16
    }

    fn lacks_key(&self, part: &Part) -> bool {
        let key = self.now.get(part.id, Key);
        key != 0 && !self.holds(key) && part.stimuli.first() == Some(&Stimulus::Push)
    }

    pub(super) fn holds(&self, key: i32) -> bool {
        let player = self.playback.simulation().acting_player();
        Slots::KEYS.get(key).is_some_and(|key| self.now.row(player).is(key))
    }

    pub(super) fn fault(&self, part: &Part, fault: Fault) -> Verdict {
        let cause = match fault {
            Fault::StaysLocked => Cause::Lock,
            Fault::KeyNowhere(_) => Cause::Key,
            Fault::Spent | Fault::Thrown => Cause::Circumstance,
            Fault::NoTrigger | Fault::NoFlag => Cause::Flag,
            Fault::Unsent => Cause::Channel,
            Fault::SendsNoLink | Fault::NotSwitched => Cause::Command,
        };
        Verdict::new(cause, part.id, fault.words(self.circuit, part)).fixed_by(fault.fix(self.circuit, part))
    }

    pub(super) fn locked(&self, part: &Part) -> Verdict {
        let id = part.id;
        let starts_locked = self.circuit.row(part.id).is(Locked);
        if self.circuit.stays_locked(id) {
            return self.fault(part, Fault::StaysLocked);
        }
        let message = match &self.circuit.unlockers(id)[..] {
            _ if !self.now.row(id).is(Locked) => words![id, " was locked at the time, but is unlocked now: try again"],
            [] if !starts_locked => words![id, " was locked during the run, and nothing unlocks it"],
            [] => words![id, " is locked"],
            unlockers => words![id, " is locked. ", Words::list(unlockers.iter().copied()), " would unlock it"],
        };
        Verdict::new(Cause::Lock, id, message).fixed_by(set(id, Locked, 0).filter(|_| starts_locked))
    }

    pub(super) fn needs_key(&self, part: &Part, key: i32) -> Verdict {
        let name = self.circuit.key_name(key);
        let needs = |state| Verdict::new(Cause::Key, part.id, words![part.id, format!(" needs the {name}, {state}")]);
        if !self.lacks_key(part) {
            let action = self.way_to_set_off(part.id);
            return Verdict { action, ..needs("which the player did not have then: try again") };
        }
        if self.circuit.missing_key(part).is_some() {
            return self.fault(part, Fault::KeyNowhere(key));
        }
        if let Some((why, fix)) = self.left_out_key(key) {
            let message = words![part.id, format!(" needs the {name}, which the player does not have. "), why];
            return Verdict::new(Cause::Key, part.id, message).fixed_by(Some(fix));
        }
        needs("which the player does not have").fixed_by(set(part.id, Key, 0))
    }

    pub(super) fn way_to_set_off(&self, id: ObjectId) -> Option<ActionKind> {
        self.playback.simulation().actions_on(id).into_iter().next().filter(|_| self.playback.end().is_none())
    }

    /// If every giver of the key is left out of this game: a sentence about one, and the edit that brings it in.
    pub(super) fn left_out_key(&self, key: i32) -> Option<(Words, Edit)> {
        let absent = |id: ObjectId| Some((id, Absence::of(self.circuit.row(id), self.launch)?));
        let givers: Vec<_> = self.circuit.givers_of(key).into_iter().map(absent).collect::<Option<_>>()?;
        let &(giver, absence) = givers.first()?;
        let others = if givers.len() > 1 { ". All else that gives it is left out too" } else { "" };
        let why = words![giver, ", which gives the key, ", absence.words(), others];
        Some((why, Absence::fix(giver, self.circuit.row(giver), self.launch)))
    }

    pub(super) fn spent(&self, part: &Part) -> Verdict {
        let row = self.circuit.row(part.id);
        if row.is(IsTriggered) {
            return self.fault(part, Fault::Spent);
        }
        let fix = set(part.id, TriggerOnce, 0).filter(|_| row.is(TriggerOnce));
        Verdict::new(Cause::Circumstance, part.id, words![part.id, " works only once, and has done so"]).fixed_by(fix)
    }

    pub(super) fn gone(&self, id: ObjectId) -> Verdict {
        let row = self.circuit.row(id);
        match Absence::of(row, self.launch) {
            Some(absence) => Verdict::new(Cause::Absent, id, words![id, " ", absence.words()])
                .fixed_by(Some(Absence::fix(id, row, self.launch))),
            None => Verdict::new(Cause::Circumstance, id, words![id, " is gone"]),
        }
    }

    pub(super) fn wrong_combination(&self, part: &Part) -> Verdict {
        let row = self.now.row(part.id);
        Verdict::new(
            Cause::Circumstance,
            part.id,
            words![part.id, format!(" stands at {}, and turns On at {}", row[Data1], row[Data2])],
        )
    }

    /// The verdict on On or Off sent to an object in that state. If it started so, the command is at fault.
    pub(super) fn already(&self, part: &Part, sender: ObjectId, command: u8) -> Verdict {
        if part.kind == Kind::Combination {
            return self.wrong_combination(part);
        }
        let why = words![part.id, " is ", Words::state(command == command::ON), " already"];
        let verdict = self.useless(part, sender, command, why);
        let has_changed = self.circuit.row(part.id)[State] != command.into();
        if has_changed { Verdict { cause: Cause::Circumstance, fix: None, ..verdict } } else { verdict }
    }

    /// The verdict on a command that the object takes, but that never changes its state.
    pub(super) fn cannot_switch(&self, part: &Part, sender: ObjectId, command: u8) -> Option<Verdict> {
        let is_sector = part.acts_as == ObjectKind::Sector;
        let why = match command {
            _ if unlocks(command) && self.circuit.row(part.id).is(Locked) => return None,
            _ if is_about_locks(command) => "that only locks or unlocks ",
            command::STOP_OFF..=command::STOP_NEXT if is_sector => "that only stops ",
            command::PAUSE if is_sector && self.circuit.is_modern => "that only pauses ",
            command::CANCEL_TIMERS if self.circuit.is_modern => "that only cancels the timers of ",
            _ => return None,
        };
        Some(self.useless(part, sender, command, words![why, part.id]))
    }

    pub(super) fn useless(&self, part: &Part, sender: ObjectId, command: u8, why: Words) -> Verdict {
        let message =
            words![sender, " sends ", Word::Command(command), " on ", Word::Channel(part.listens), ", but ", why];
        let wanted = !(part.has_two_states() && self.circuit.row(part.id).is(State));
        let can_change = self.circuit.part(sender).is_some() && command != wanted.into();
        Verdict::new(Cause::Command, part.id, message)
            .fixed_by(set(sender, Command, wanted.into()).filter(|_| can_change))
    }
}
