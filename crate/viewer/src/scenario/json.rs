//! A scenario's run as a line of JSON, for `levelscope trace`.

use std::io;
use std::io::Write;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Severity};
use levelscope_run::expectation::Outcome;
use levelscope_run::{Clock, End, Event, LevelEvent, Limit, Record, tick_of_frame};
use levelscope_scene::Rules;
use serde::Serialize;
use serde_json::{Value, json};

use super::ScenarioRun;
use crate::running::rules_of;

/// A record that the engine's own traces have too, or a game's own event.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Entry {
    Send {
        from: ObjectId,
        channel: u16,
        command: u8,
    },
    Deliver {
        to: ObjectId,
        command: u8,
    },
    State {
        object: ObjectId,
        state: u8,
    },
    Condition {
        object: ObjectId,
        id: i32,
        result: bool,
        focus: ObjectId,
        #[serde(skip_serializing_if = "Option::is_none")]
        new_focus: Option<ObjectId>,
    },
    Level {
        event: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        value: Option<i32>,
    },
    Event {
        event: &'static str,
        object: ObjectId,
        #[serde(skip_serializing_if = "Option::is_none")]
        other: Option<ObjectId>,
        text: String,
    },
}

#[derive(Serialize)]
struct Timed {
    tick: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame: Option<u32>,
    #[serde(flatten)]
    entry: Entry,
}

impl Entry {
    fn of(event: &Event) -> Option<Self> {
        let level = |event, value| Self::Level { event, value };
        Some(match *event {
            Event::Send { from, channel, command } => Self::Send { from, channel, command },
            Event::Deliver { to, command, .. } => Self::Deliver { to, command },
            Event::State { object, state } => Self::State { object, state: state.into() },
            Event::Condition { object, id, result, focus, new_focus, .. } => {
                Self::Condition { object, id, result, focus, new_focus }
            }
            Event::Level(LevelEvent::Exit) => level("exit", None),
            Event::Level(LevelEvent::SecretExit) => level("secret_exit", None),
            Event::Level(LevelEvent::ExitTo(number)) => level("exit_to", Some(number)),
            Event::Level(LevelEvent::SecretTotal(count)) => level("secret_total", Some(count)),
            Event::Level(LevelEvent::Secret(kind)) => level("secret", Some(kind)),
            Event::Level(LevelEvent::Message(number)) => level("message", Some(number)),
            _ => return None,
        })
    }
}

impl ScenarioRun {
    /// Runs the scenario and streams its records, so a long trace is never held in memory.
    pub fn write_json(&mut self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{{\"name\":{},\"trace\":[", json!(self.scenario().name))?;
        let counts_frames = self.clock() == Clock::Frames;
        let mut separator = "";
        let mut path = Vec::new();
        while let Some(frame) = self.advance(true) {
            let feet = self.simulation.feet().filter(|_| frame > 0);
            path.extend(feet.map(|at| [tick_of_frame(frame) as i32, at.x, at.y, at.z, at.sector.number as i32]));
            for record in &self.log.records {
                let Some(entry) = Entry::of(&record.event).or_else(|| self.own_entry(record)) else { continue };
                out.write_all(std::mem::replace(&mut separator, ",").as_bytes())?;
                serde_json::to_writer(
                    &mut *out,
                    &Timed { tick: tick_of_frame(frame), frame: counts_frames.then_some(frame), entry },
                )?;
            }
        }
        out.write_all(b"]")?;
        if !path.is_empty() {
            write!(out, ",\"path\":{}", json!(path))?;
        }
        for (name, value) in self.closing_members() {
            write!(out, ",\"{name}\":{value}")?;
        }
        writeln!(out, "}}")
    }

    fn own_entry(&self, record: &Record) -> Option<Entry> {
        let Event::Game(event) = &record.event else { return None };
        let text = rules_of(&*self.scene).sentence(&self.view(), record, &[]).text.to_string();
        Some(Entry::Event { event: event.name, object: event.subject, other: event.other, text })
    }

    /// Like the JSON line, but with a count of deliveries in place of the trace.
    pub fn summary(&mut self) -> Value {
        self.finish();
        let head = [("name", json!(self.scenario().name)), ("deliveries", json!(self.simulation.deliveries()))];
        head.into_iter().chain(self.closing_members()).collect()
    }

    /// The members that follow the trace.
    fn closing_members(&self) -> Vec<(&'static str, Value)> {
        let mut members = vec![("final", final_state(rules_of(&*self.scene), &self.loaded, self.simulation.objects()))];
        match self.simulation.end() {
            None => {}
            Some(End::Exit) => members.push(("end", json!("exit"))),
            Some(End::Loop { ring }) => members.extend([("end", json!("loop")), ("ring", json!(ring))]),
            // Scripts know only the documented values of `end`, so a limit is reported as the closest one.
            Some(End::Limit(limit @ (Limit::Timers | Limit::Scripts))) => {
                let error = json!({ "object": ObjectId::LEVEL, "cause": limit.to_string() });
                members.extend([("end", json!("error")), ("error", error), ("limit", json!(limit))]);
            }
            Some(End::Limit(limit)) => {
                members.extend([("end", json!("loop")), ("ring", json!([])), ("limit", json!(limit))]);
            }
            Some(End::Error { object, cause }) => {
                members.extend([("end", json!("error")), ("error", json!({ "object": object, "cause": cause }))]);
            }
        }
        members.extend(self.runner_death.map(|frame| ("runner_dies", json!(tick_of_frame(frame)))));
        let outcomes: Vec<Value> = self.outcomes().map(|outcome| self.outcome_json(outcome)).collect();
        members.extend((!outcomes.is_empty()).then(|| ("expect", outcomes.into())));
        let errors = self.findings().iter().filter(|finding| finding.severity == Severity::Error);
        let errors: Vec<Value> =
            errors.map(|error| json!({ "place": error.place, "message": error.message })).collect();
        members.extend((!errors.is_empty()).then(|| ("scenario_errors", errors.into())));
        members
    }

    fn outcome_json(&self, outcome: Outcome) -> Value {
        let mut members = json!(outcome.expectation);
        members["holds"] = outcome.holds().into();
        members["message"] = self.describe(outcome).into();
        members
    }
}

/// The final fields: for the level's objects those that differ from the file, for players and the level the non-zero.
fn final_state(rules: &dyn Rules, loaded: &Objects, now: &Objects) -> Value {
    let changed = |id: ObjectId, fields: &[Field]| {
        let (before, after) = (loaded.row(id), now.row(id));
        let differs =
            |field: &&Field| if after.is(Removed) { **field == Removed } else { before[**field] != after[**field] };
        let members: serde_json::Map<_, _> =
            fields.iter().filter(differs).map(|&field| (field.name().into(), json!(after[field]))).collect();
        (!members.is_empty()).then(|| (id.to_string(), Value::Object(members)))
    };
    let kinds = [
        ObjectKind::Level,
        ObjectKind::Player,
        ObjectKind::Sector,
        ObjectKind::Wall,
        ObjectKind::Sprite,
        ObjectKind::Object,
    ];
    let of_kind = |kind| {
        let ids = match kind {
            ObjectKind::Level => vec![ObjectId::LEVEL],
            ObjectKind::Player => now.ids(kind).skip(1).collect(),
            _ => loaded.ids(kind).collect(),
        };
        let fields = rules.traced_fields(loaded, kind);
        ids.into_iter().filter_map(move |id| changed(id, &fields))
    };
    kinds.into_iter().flat_map(of_kind).collect()
}
