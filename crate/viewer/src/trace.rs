//! Runs a scenario on a Blood map, and reports it as JSON or in sentences.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use levelscope_level::Field::{self, *};
use levelscope_level::blood::{Map, Tiles, records};
use levelscope_level::{ObjectId, ObjectKind, Objects, Slots, limits};
use levelscope_sim::triggers::{
    Action, End, Event, FrameLog, LevelEvent, Settings, Simulation, TICKS_PER_FRAME, frame_of_tick, start_blood,
    tick_of_frame,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::blood::sentence;
use crate::view::{RunView, View};

#[derive(Clone, Debug, Deserialize)]
pub struct Scenario {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub actions: Vec<Action>,
    /// It runs while the tick is below this.
    pub ticks: u32,
    /// In place of the settings that the run is given.
    pub settings: Option<Settings>,
}

/// A record that the engine's own traces have too.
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
}

#[derive(Serialize)]
struct Timed {
    tick: u32,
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

/// A scenario under way.
struct Run<'a> {
    simulation: Box<dyn Simulation>,
    settings: &'a Settings,
    /// Those still to come, earliest first.
    actions: Vec<Action>,
    done: usize,
    last_frame: u32,
}

impl Run<'_> {
    /// Returns the frame that it ran, or none if the scenario is over.
    fn advance(&mut self, log: Option<&mut FrameLog>) -> Option<u32> {
        let frame = Some(self.simulation.frame())
            .filter(|&frame| frame <= self.last_frame && self.simulation.end().is_none())?;
        let coming = &self.actions[self.done..];
        let due = coming.partition_point(|action| frame_of_tick(action.tick) <= frame);
        self.simulation.run_frame(&coming[..due], log);
        self.done += due;
        Some(frame)
    }
}

impl Scenario {
    /// What is wrong with it, if anything.
    pub fn problem(&self) -> Option<String> {
        let most_ticks = limits::SCENARIO_FRAMES * TICKS_PER_FRAME;
        match &self.settings {
            _ if self.ticks > most_ticks => {
                Some(format!("it lasts {} ticks, and the most is {most_ticks}", self.ticks))
            }
            Some(settings) if settings.difficulty > 4 => Some("the difficulty must be 0 to 4".into()),
            Some(settings) if !(1..=8).contains(&settings.players) => Some("there must be 1 to 8 players".into()),
            _ => None,
        }
    }

    fn start<'a>(&'a self, map: &Map, settings: &'a Settings) -> Run<'a> {
        let settings = self.settings.as_ref().unwrap_or(settings);
        let mut actions = self.actions.clone();
        actions.sort_by_key(|action| action.tick);
        let simulation = start_blood(map, settings, &Tiles::default());
        Run { simulation, settings, actions, done: 0, last_frame: self.ticks.div_ceil(TICKS_PER_FRAME) }
    }

    /// One line of JSON. Records are written as they come, so a long trace needs no room.
    pub fn write_json(&self, map: &Map, settings: &Settings, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{{\"name\":{},\"trace\":[", json!(self.name))?;
        let (mut run, mut log, mut separator) = (self.start(map, settings), FrameLog::default(), "");
        while let Some(frame) = run.advance(Some(&mut log)) {
            for entry in log.records.iter().filter_map(|record| Entry::of(&record.event)) {
                out.write_all(std::mem::replace(&mut separator, ",").as_bytes())?;
                serde_json::to_writer(&mut *out, &Timed { tick: tick_of_frame(frame), entry })?;
            }
        }
        out.write_all(b"]")?;
        for (name, value) in outcome(map, &*run.simulation) {
            write!(out, ",\"{name}\":{value}")?;
        }
        writeln!(out, "}}")
    }

    /// As the JSON line, with a count of deliveries in place of the trace. Nothing is recorded.
    pub fn summary(&self, map: &Map, settings: &Settings) -> Value {
        let mut run = self.start(map, settings);
        while run.advance(None).is_some() {}
        let head = [("name", json!(self.name)), ("deliveries", json!(run.simulation.deliveries()))];
        head.into_iter().chain(outcome(map, &*run.simulation)).collect()
    }

    /// Gives `line` each record's tick, how deep it is nested in its frame, and its sentence.
    pub fn narrate(
        &self,
        map: &Map,
        settings: &Settings,
        mut line: impl FnMut(u32, usize, String) -> io::Result<()>,
    ) -> io::Result<()> {
        let (mut run, mut log) = (self.start(map, settings), FrameLog::default());
        let (layers, options) = (BTreeSet::new(), BTreeMap::new());
        while let Some(frame) = run.advance(Some(&mut log)) {
            let simulation = &*run.simulation;
            let shown = RunView { objects: simulation.objects(), simulation, settings: run.settings, records: &[] };
            let view = View {
                layers: &layers,
                options: &options,
                selection: None,
                spot: None,
                run: Some(shown),
                overview: false,
            };
            log.writes.sort_by_key(|write| write.record);
            let mut depths = Vec::new();
            for (index, record) in (0..).zip(&log.records) {
                let cause = record.cause.filter(|cause| cause.frame == frame);
                let depth = cause.map_or(0, |cause| depths[cause.index as usize] + 1);
                depths.push(depth);
                let start_of = |index| log.writes.partition_point(|write| write.record < Some(index));
                let writes = &log.writes[start_of(index)..start_of(index + 1)];
                line(tick_of_frame(frame), depth, sentence(map, &view, record, writes).text.to_string())?;
            }
        }
        Ok(())
    }
}

/// The members that follow the trace.
fn outcome(map: &Map, simulation: &dyn Simulation) -> Vec<(&'static str, Value)> {
    let mut members = vec![("final", final_state(&map.objects, simulation.objects()))];
    match simulation.end() {
        None => {}
        Some(End::Exit) => members.push(("end", json!("exit"))),
        Some(End::Loop { ring }) => members.extend([("end", json!("loop")), ("ring", json!(ring))]),
        Some(End::Error { object, cause }) => {
            members.extend([("end", json!("error")), ("error", json!({ "object": object, "cause": cause }))]);
        }
    }
    members
}

/// The map's objects by what differs from the file, and the players and the level by what is not 0.
fn final_state(loaded: &Objects, now: &Objects) -> Value {
    let changed = |id: ObjectId, fields: &[Field]| {
        let (before, after) = (loaded.row(id), now.row(id));
        let differs =
            |field: &&Field| if after.is(Removed) { **field == Removed } else { before[**field] != after[**field] };
        let members: serde_json::Map<_, _> =
            fields.iter().filter(differs).map(|&field| (field.name().into(), json!(after[field]))).collect();
        (!members.is_empty()).then(|| (id.to_string(), Value::Object(members)))
    };
    let stored = |record: &[levelscope_level::FieldSpec], extra: &[levelscope_level::FieldSpec]| -> Vec<Field> {
        let fields = record.iter().chain(extra).map(|spec| spec.field);
        fields.filter(|field| !matches!(field, Extra | Index | Reference | AiState)).chain([Removed]).collect()
    };
    let inventory =
        [Slots::KEYS, Slots::WEAPONS, Slots::AMMO, Slots::ARMOR, Slots::PACK, Slots::PACK_ACTIVE, Slots::POWERUPS];
    let player = [Health, X, Y, Sector, Race, State, Locked, Data1, Data2, Data3, Data4].into_iter();
    let groups: [(Vec<ObjectId>, Vec<Field>); 5] = [
        (vec![ObjectId::LEVEL], vec![Visibility, KillsTotal, Kills, SecretsTotal, Secrets, SuperSecrets]),
        (
            now.ids(ObjectKind::Player).skip(1).collect(),
            player.chain(inventory.into_iter().flat_map(Slots::fields)).collect(),
        ),
        (loaded.ids(ObjectKind::Sector).collect(), stored(records::SECTOR, records::XSECTOR)),
        (loaded.ids(ObjectKind::Wall).collect(), stored(records::WALL, records::XWALL)),
        (loaded.ids(ObjectKind::Sprite).collect(), stored(records::SPRITE, records::XSPRITE)),
    ];
    groups.iter().flat_map(|(ids, fields)| ids.iter().filter_map(|&id| changed(id, fields))).collect()
}
