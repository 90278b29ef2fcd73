//! Follows one chain through the run's records to the first link that did not hold.

use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_run::{ActionKind, Event, Evidence, Reason};
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Operator;

use super::evidence::FoundRecord;
use super::{Cause, Chain, Query, Verdict};
use crate::circuit::{Circuit, Fault, Kind, Part, Stimulus, unlocks};
use crate::words::{Word, Words, words};

impl Query<'_> {
    pub(super) fn judge(&self, objects: Vec<ObjectId>) -> Chain {
        let attempt = self.evidence.latest(objects[0], is_setting_off);
        let start = attempt.as_ref().map(|attempt| attempt.id);
        let stop = self.first_stop(&objects, attempt);
        Chain { start, ..self.chain(objects, stop) }
    }

    /// Judges a chain whose first object has senders that were not followed.
    pub(super) fn judge_partial(&self, objects: Vec<ObjectId>) -> Chain {
        let first = objects[0];
        let message = words!["Nothing has come to ", first, ". Ask about it to see further back"];
        let stop = match self.evidence.latest(first, |event| matches!(event, Event::Deliver { channel: Some(_), .. })) {
            None => (0, Verdict::new(Cause::NotFollowed, first, message)),
            arrival => self.first_stop(&objects, arrival),
        };
        self.chain(objects, stop)
    }

    fn chain(&self, objects: Vec<ObjectId>, (stop, mut verdict): (usize, Verdict)) -> Chain {
        if verdict.tested_key.is_some_and(|key| self.holds(key)) {
            verdict.action = self.way_to_set_off(objects[0]);
        }
        let is_pending = !verdict.cause.is_break() && verdict.cause != Cause::Arrived;
        let unreached = stop + usize::from(matches!(verdict.cause, Cause::UnderWay | Cause::CutShort));
        let ahead = (unreached..objects.len()).filter(|_| is_pending).find_map(|at| self.obstacle(&objects, at));
        Chain { objects, start: None, verdict, ahead }
    }

    /// Finds where the chain stopped. A second push often does nothing, so a link that worked once is blamed last.
    fn first_stop(&self, path: &[ObjectId], attempt: Option<FoundRecord>) -> (usize, Verdict) {
        let mut at = 0;
        let mut arrival = attempt.clone();
        let mut relapse = None;
        let stop = |at: usize, arrival: Option<&FoundRecord>| {
            (at, Verdict { sender: path[..at].last().copied(), ..self.stop_at(path, at, arrival) })
        };
        while let Some(passed) = path.get(at + 1).and_then(|&next| self.passing(path[at], next)) {
            let is_after = |hit: &Option<FoundRecord>| hit.as_ref().is_some_and(|hit| hit.id > passed.id);
            if relapse.is_none() && is_after(&arrival) {
                // Ignore a generator's repeats to an object that has already acted.
                relapse = Some(stop(at, arrival.as_ref()))
                    .filter(|(_, verdict)| is_after(&attempt) || verdict.cause != Cause::Circumstance);
            }
            (at, arrival) = (at + 1, Some(passed));
        }
        let furthest = stop(at, arrival.as_ref());
        relapse.filter(|_| furthest.1.cause == Cause::Arrived).unwrap_or(furthest)
    }

    /// The record of a message passing this link. A redirector, a spawner and a Player Control send through others.
    fn passing(&self, sender: ObjectId, receiver: ObjectId) -> Option<FoundRecord> {
        let is_stranger = |from| self.circuit.feeders(receiver).all(|feeder| feeder != from);
        let by_proxy = || {
            self.evidence.latest(
                receiver,
                |event| matches!(*event, Event::Deliver { from, channel: Some(_), .. } if is_stranger(from)),
            )
        };
        let has_proxy = matches!(self.circuit.kind(sender), Some(Kind::Redirector | Kind::Emitter));
        self.evidence.delivery(sender, receiver).or_else(|| has_proxy.then(by_proxy).flatten())
    }

    fn stop_at(&self, path: &[ObjectId], at: usize, arrival: Option<&FoundRecord>) -> Verdict {
        let Some(part) = self.circuit.part(path[at]) else { return self.game_is_silent(path) };
        let Some(arrival) = arrival else { return self.not_set_off(part) };
        let effects = arrival.effects();
        let next = path.get(at + 1).copied();
        let refusal =
            effects.iter().find_map(|effect| Some((effect, self.refusal(part, arrival, effect.event(), next)?)));
        let (hit, verdict) = match (refusal, self.last_false_test(part, arrival)) {
            (Some((effect, verdict)), _) => (effect.clone(), verdict),
            (None, Some(found)) => found,
            (None, None) => (arrival.clone(), self.outcome(part, arrival, next)),
        };
        Verdict { record: Some(hit.id), by_user: hit.record().by_user, ..verdict }
    }

    fn game_is_silent(&self, path: &[ObjectId]) -> Verdict {
        let listener = path[1];
        let channel = self.circuit.row(path[1])[RxId] as u16;
        if self.now.row(listener).is(Removed) {
            return self.gone(listener);
        }
        let when = catalogue::system_channel(channel).map_or("", |channel| channel.summary.trim_end_matches('.'));
        Verdict::new(
            Cause::NotSimulated,
            listener,
            words!["Nothing has come on ", Word::Channel(channel), " in this run. ", when],
        )
    }

    fn not_set_off(&self, part: &Part) -> Verdict {
        let id = part.id;
        let test = self.evidence.latest(id, |event| matches!(event, Event::Condition { .. }));
        if let Some(hit) = test.filter(|_| part.kind == Kind::Tracker) {
            let verdict = match *hit.event() {
                Event::Condition { result: false, evidence, .. } => self.false_test(part, &evidence),
                _ => Verdict::new(Cause::Arrived, id, words![id, " tests by itself, and its last test passed"]),
            };
            return Verdict { record: Some(hit.id), by_user: hit.record().by_user, ..verdict };
        }
        match part.stimuli.first() {
            _ if self.now.row(id).is(Removed) => self.gone(id),
            None if part.listens == 0 => self.fault(part, Fault::NoTrigger),
            None if self.circuit.feeders(id).next().is_none() => self.fault(part, Fault::Unsent),
            None => self.fault(part, Fault::NotSwitched),
            Some(Stimulus::Itself) if self.is_under_way(id) => self.under_way(id),
            Some(&stimulus) => {
                let cause = if matches!(stimulus, Stimulus::Passer | Stimulus::Stray) {
                    Cause::NotSimulated
                } else {
                    Cause::NotSetOff
                };
                let action = self.way_to_set_off(id);
                Verdict { action, ..Verdict::new(cause, id, words![id, not_yet(self.circuit, stimulus)]) }
            }
        }
    }

    /// The verdict, if the record says that the object did nothing.
    fn refusal(&self, part: &Part, arrival: &FoundRecord, event: &Event, next: Option<ObjectId>) -> Option<Verdict> {
        let id = part.id;
        let circumstance = |what: &str| Verdict::new(Cause::Circumstance, id, words![id, what]);
        let reason = match *event {
            Event::Condition { result: false, evidence, .. } => return Some(self.false_test(part, &evidence)),
            Event::Ignored { reason, .. } => reason,
            _ => return None,
        };
        Some(match (reason, message_of(arrival)) {
            // The sender's own earlier message may be what locked it.
            (Reason::Locked, Some((sender, command::LOCK))) if !self.circuit.row(id).is(Locked) => {
                self.cannot_switch(part, sender, command::LOCK)?
            }
            (Reason::Locked, _) => self.locked(part),
            (Reason::KeyMissing(key), _) => self.needs_key(part, key.into()),
            (Reason::FlagClear, _) => self.lacks_flag(part, arrival.event()),
            (Reason::Gone, _) => self.gone(id),
            (Reason::OneShotSpent, _) => self.spent(part),
            (Reason::NotUnderstood, Some((sender, command))) => {
                self.useless(part, sender, command, words![id, " has no use for that"])
            }
            (Reason::AlreadyInState, Some((sender, command @ (command::OFF | command::ON)))) => {
                self.repeated(part, sender, command, next)
            }
            (Reason::AlreadyInState, _) if part.kind == Kind::Combination => self.wrong_combination(part),
            _ if self.circuit.why_never_fires(part) == Some(Fault::Thrown) => self.fault(part, Fault::Thrown),
            (Reason::AlreadyInState, _) if part.kind == Kind::OneWaySwitch => {
                circumstance(" is a one-way switch, and had not sprung back")
            }
            (Reason::Busy, _) => circumstance(&format!(" was still {}", self.busy_word(id))).fixed_by(Some(Edit {
                object: id,
                field: Interruptable,
                value: 1,
            })),
            _ => Verdict { needs_record: true, ..circumstance(" did nothing") },
        })
    }

    /// An object that an earlier message took to this state is judged by what it did then.
    fn repeated(&self, part: &Part, sender: ObjectId, command: u8, next: Option<ObjectId>) -> Verdict {
        let verdict = self.already(part, sender, command);
        let state = command == command::ON;
        match next {
            _ if verdict.cause != Cause::Circumstance || part.kind == Kind::Combination => verdict,
            None => Verdict { cause: Cause::Arrived, ..verdict },
            Some(_) if self.stays_silent(part, state) => self.silent(part, state),
            Some(_) => verdict,
        }
    }

    /// The condition's last false test since the arrival. A condition that waits first tests in a later frame.
    fn last_false_test(&self, part: &Part, arrival: &FoundRecord) -> Option<(FoundRecord, Verdict)> {
        let is_test = |event: &Event| matches!(event, Event::Condition { .. });
        let test = part.is_condition().then(|| self.evidence.latest(part.id, is_test))??;
        let Event::Condition { result: false, evidence, .. } = *test.event() else { return None };
        (test.id > arrival.id).then(|| (test, self.false_test(part, &evidence)))
    }

    fn false_test(&self, part: &Part, evidence: &Evidence) -> Verdict {
        let id = part.id;
        let row = self.circuit.row(part.id);
        if evidence.assumed.is_some() {
            return Verdict::new(
                Cause::NotSimulated,
                id,
                words![id, " did not pass, but its test rests on something that is not simulated"],
            );
        }
        if let Some(verdict) = self.failed_key_test(part) {
            return verdict;
        }
        let admits_its_own = matches!(Operator::of(row), Operator::Equal | Operator::AtLeast | Operator::AtMost);
        let (field, value) = match (row[Type], evidence.values) {
            (sprite::IF, [Some(found), ..]) if admits_its_own && i16::try_from(found).is_ok() => (Data2, found),
            (sprite::IF, _) => (Type, sprite::IF_NOT),
            _ => (Type, sprite::IF),
        };
        Verdict::new(Cause::Condition, id, words![id, " did not pass"]).fixed_by(Some(Edit {
            object: id,
            field,
            value,
        }))
    }

    /// The verdict for an object that accepted its message, but did not pass it on to `next`.
    fn outcome(&self, part: &Part, arrival: &FoundRecord, next: Option<ObjectId>) -> Verdict {
        let id = part.id;
        let has_switched = || arrival.effects().iter().any(|effect| matches!(effect.event(), Event::State { .. }));
        let is_interrupted = next.is_some() && self.evidence.was_acting_at_stop(id);
        if is_interrupted || (self.evidence.is_acting(id) && (next.is_some() || !has_switched())) {
            return self.under_way(id);
        }
        let message = message_of(arrival);
        let is_effect =
            message.is_some_and(|(sender, _)| self.circuit.part(sender).is_some_and(|sender| sender.has_effect));
        if let Some(verdict) =
            message.filter(|_| !is_effect).and_then(|(sender, command)| self.cannot_switch(part, sender, command))
        {
            return verdict;
        }
        let row = self.now.row(id);
        let is_decoupled = message.is_none() && row.is(Decoupled) && row.is(TxId);
        match (next, message) {
            (None, _) if is_decoupled => {
                let fix = Edit { object: id, field: Decoupled, value: 0 };
                Verdict::new(
                    Cause::Flag,
                    id,
                    words![id, " is decoupled: set off directly, it sends but does not switch"],
                )
                .fixed_by(Some(fix))
            }
            (None, _) if self.is_moving(id) => self.under_way(id),
            (None, Some((sender, command))) if unlocks(command) => {
                Verdict::new(Cause::Arrived, id, words![sender, " has unlocked ", id, ", which does not switch it"])
            }
            (None, Some((sender, command))) => {
                Verdict::new(Cause::Arrived, id, words![id, " took ", Word::Command(command), " from ", sender])
            }
            (None, None) => Verdict::new(Cause::Arrived, id, words![id, " was set off"]),
            (Some(next), _) => self.did_not_send(part, arrival, next),
        }
    }

    fn did_not_send(&self, part: &Part, arrival: &FoundRecord, next: ObjectId) -> Verdict {
        let id = part.id;
        let is_later = |hit: &FoundRecord| hit.id > arrival.id;
        let sent = self.evidence.latest(id, |event| matches!(event, Event::Send { .. })).filter(is_later);
        let switched = arrival.effects().into_iter().find(|effect| matches!(effect.event(), Event::State { .. }));
        let switched = switched
            .or_else(|| self.evidence.latest(id, |event| matches!(event, Event::State { .. })).filter(is_later));
        match (sent.as_ref().map(FoundRecord::event), switched.as_ref().map(FoundRecord::event)) {
            _ if self.now.row(next).is(Removed) => self.gone(next),
            (Some(&Event::Send { channel, .. }), _) if i32::from(channel) != self.circuit.row(next)[RxId] => {
                Verdict::new(Cause::Circumstance, id, words![id, " chose ", Word::Channel(channel), " this time"])
            }
            _ if self.circuit.why_never_fires(part) == Some(Fault::SendsNoLink) => self.fault(part, Fault::SendsNoLink),
            (_, Some(&Event::State { state, .. })) if self.stays_silent(part, state) => self.silent(part, state),
            _ if self.is_under_way(id) => self.under_way(id),
            _ if part.kind == Kind::Combination => self.wrong_combination(part),
            _ => Verdict::new(Cause::Circumstance, id, words![id, " was set off, but sent nothing to ", next]),
        }
    }

    /// Whether the part has no flag to send for `state`, and will not switch back and send for that.
    fn stays_silent(&self, part: &Part, state: bool) -> bool {
        let sends_on_return = part.announces[usize::from(!state)] && self.is_under_way(part.id);
        part.needs_flags() && !part.announces[usize::from(state)] && !sends_on_return
    }

    fn silent(&self, part: &Part, state: bool) -> Verdict {
        let [lacks, end] = self.circuit.dialect.terms.skips_state;
        let message = words![part.id, " turned ", Words::state(state), ", but ", lacks, Words::state(state), end];
        let fix = Edit { object: part.id, field: if state { TriggerOn } else { TriggerOff }, value: 1 };
        Verdict::new(Cause::Flag, part.id, message).fixed_by(Some(fix))
    }

    fn lacks_flag(&self, part: &Part, attempt: &Event) -> Verdict {
        let flag = match attempt {
            Event::Action(ActionKind::Vector { .. }) => Vector,
            Event::Action(ActionKind::Impact { .. }) => Impact,
            Event::Action(ActionKind::Touch { .. }) => Touch,
            Event::Action(ActionKind::Proximity { .. }) => Proximity,
            Event::Action(ActionKind::Sight { .. }) => Sight,
            Event::Action(ActionKind::Enter { .. }) => Enter,
            Event::Action(ActionKind::Exit { .. }) => Exit,
            _ => part.push_flag(),
        };
        let fix = (!self.circuit.row(part.id).is(flag)).then_some(Edit { object: part.id, field: flag, value: 1 });
        let label = catalogue::field(part.id.kind, flag).1.label;
        let why = if fix.is_some() { " lacks the trigger flag" } else { " did not answer to its flag" };
        Verdict::new(Cause::Flag, part.id, words![part.id, format!("{why} “{label}”")]).fixed_by(fix)
    }
}

fn is_setting_off(event: &Event) -> bool {
    use ActionKind::*;
    match event {
        Event::Action(action) => {
            !matches!(action, Move { .. } | Drag { .. } | SetFact { .. } | SetInventory { .. } | PlayAs { .. })
        }
        event => matches!(event, Event::Triggered { .. }),
    }
}

/// The sender and the command, unless the object was set off directly.
fn message_of(arrival: &FoundRecord) -> Option<(ObjectId, u8)> {
    if let Event::Deliver { from, command, .. } = *arrival.event() { Some((from, command)) } else { None }
}

fn not_yet(circuit: &Circuit, stimulus: Stimulus) -> &'static str {
    match stimulus {
        Stimulus::Push => " has not been pushed",
        Stimulus::Shot => " has not been hit",
        Stimulus::Touch => " has not been touched",
        Stimulus::Approach => " has not been approached",
        Stimulus::Sight => " has not been seen",
        Stimulus::Entry => " has not been entered",
        Stimulus::Leaving => " has not been left",
        Stimulus::Pickup => " has not been picked up",
        Stimulus::Death => " has not been killed",
        Stimulus::Destruction => " has not been destroyed",
        Stimulus::Itself => " acts by itself, and has not done so yet",
        Stimulus::Passer => " waits for a patrol, a path or a team's flag, and none has come in this run",
        Stimulus::Stray => circuit.dialect.terms.no_trigger_or_sender,
    }
}
