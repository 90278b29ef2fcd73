//! A scenario as its file has it, before it meets a level. A part that cannot be read is an error, and is left out.

use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_run::{Action, ActionKind, GameMode, Settings, TICKS_PER_FRAME, frame_of_tick, tick_of_frame};
use levelscope_triggers::blood::numbers::channel;

use super::document::Json;
use super::findings::{Findings, Part};
use super::members::{Members, field, flag, integer, list, number, object, one_of, text};
use super::{MOST_TICKS, Scenario, last_frame, members};

/// Each with its number in the file's list, from 1.
pub(super) type Numbered<T> = Vec<(usize, T)>;

pub(super) struct Draft {
    pub name: String,
    pub ticks: u32,
    pub settings: Option<Settings>,
    pub actions: Numbered<Action>,
    pub edits: Numbered<Edit>,
    pub expect: Numbered<Expectation>,
    pub findings: Findings,
}

impl Draft {
    pub fn of(scenario: Scenario, findings: Findings) -> Self {
        let Scenario { name, actions, ticks, settings, edits, expect } = scenario;
        Self {
            name,
            ticks,
            settings,
            actions: (1..).zip(actions).collect(),
            edits: (1..).zip(edits).collect(),
            expect: (1..).zip(expect).collect(),
            findings,
        }
    }

    pub fn read(json: &Json, mut findings: Findings) -> Self {
        let Some(mut members) = Members::of(json, &members::SCENARIO, Part::Whole, &mut findings) else {
            return Self::of(Scenario::default(), findings);
        };
        members.drop_nulls(&["name", "settings", "version"]);
        members.optional("version", members::version);
        let name = members.optional("name", text).unwrap_or_default().to_owned();
        let ticks = members.required("ticks", number(0..=MOST_TICKS));
        let settings = members.take("settings");
        let [actions, edits, expect] = ["actions", "edits", "expect"].map(|name| members.optional(name, list));
        match expect.map(<[Json]>::len) {
            Some(0) => members.error("“expect” is empty, so nothing is checked. Add an expectation, or leave it out"),
            Some(count) if count > limits::EXPECTATIONS => {
                members.error(format!("it has {count} expectations, and the most is {}", limits::EXPECTATIONS));
            }
            _ => {}
        }

        let settings = settings.and_then(|json| read_settings(json, &mut findings));
        let actions = read_each(actions, &members::ACTION, Part::Action, &mut findings, read_action);
        let edits = read_each(edits, &members::EDIT, Part::Edit, &mut findings, read_edit);
        let mut expect = read_each(expect, &members::EXPECTATION, Part::Expectation, &mut findings, read_expectation);
        expect.truncate(limits::EXPECTATIONS);
        let ticks = ticks.unwrap_or_else(|| actions.iter().map(|(_, action)| ticks_for(action)).max().unwrap_or(0));
        let mut draft = Self { name, ticks, settings, actions, edits, expect, findings };
        draft.drop_late_actions();
        draft
    }

    fn drop_late_actions(&mut self) {
        let last = last_frame(self.ticks, self.expect.iter().map(|(_, expectation)| expectation));
        self.actions.retain(|(number, action)| {
            let is_in_time = frame_of_tick(action.tick) <= last;
            if !is_in_time {
                let message = format!(
                    "it is never run: it is at tick {}, and the run ends with tick {}. “ticks” must be {} or more",
                    action.tick,
                    tick_of_frame(last),
                    action.tick.next_multiple_of(TICKS_PER_FRAME) + 1
                );
                self.findings.error(Part::Action(*number), message);
            }
            is_in_time
        });
    }
}

/// The length of a run that ends with the action's frame.
pub(crate) fn ticks_for(action: &Action) -> u32 {
    action.tick.saturating_add(TICKS_PER_FRAME).min(MOST_TICKS)
}

fn read_each<T>(
    items: Option<&[Json]>,
    shape: &members::Shape,
    part: fn(usize) -> Part,
    findings: &mut Findings,
    read: fn(&mut Members<'_, '_>) -> Option<T>,
) -> Numbered<T> {
    let mut parts = Vec::new();
    for (number, json) in (1..).zip(items.unwrap_or_default()) {
        match Members::of(json, shape, part(number), findings).and_then(|mut members| read(&mut members)) {
            Some(read) => parts.push((number, read)),
            // Each suggestion takes a search, so a list of nothing but mistakes is given up.
            None if findings.is_full() => break,
            None => {}
        }
    }
    parts
}

fn read_settings(json: &Json, findings: &mut Findings) -> Option<Settings> {
    use GameMode::*;
    const MODES: &[(&str, GameMode)] =
        &[("single", Single), ("coop", Coop), ("bloodbath", Bloodbath), ("teams", Teams)];
    let mut members = Members::of(json, &members::SETTINGS, Part::Settings, findings)?;
    let usual = Settings::default();
    Some(Settings {
        difficulty: members.optional("difficulty", number(0..=4)).unwrap_or(usual.difficulty),
        mode: members.optional("mode", one_of(MODES)).map_or(usual.mode, |(_, mode)| mode),
        players: members.optional("players", number(1..=8)).unwrap_or(usual.players),
        seed: members.optional("seed", number(0..=u32::MAX)).unwrap_or(usual.seed),
        original_queue: members.optional("original_queue", flag).unwrap_or(usual.original_queue),
        patrols: members.optional("patrols", flag).unwrap_or(usual.patrols),
    })
}

fn tick(members: &mut Members<'_, '_>) -> Option<u32> {
    members.required("tick", number(0..=MOST_TICKS - 1))
}

/// The members that an action has besides `tick` and `do`, and what makes it of them.
#[derive(Clone, Copy)]
enum Operands {
    Target(fn(ObjectId) -> ActionKind),
    Place(fn(ObjectId, i32, i32) -> ActionKind),
    /// With the name of the member that holds the field.
    Value(&'static str, fn(ObjectId, Field, i32) -> ActionKind),
    Key,
    Message,
}

const VERBS: &[(&str, Operands)] = {
    use ActionKind::*;
    use Operands::*;
    &[
        ("push", Target(|target| Push { target })),
        ("vector", Target(|target| Vector { target })),
        ("impact", Target(|target| Impact { target })),
        ("touch", Target(|target| Touch { target })),
        ("proximity", Target(|target| Proximity { target })),
        ("sight", Target(|target| Sight { target })),
        ("enter", Target(|target| Enter { target })),
        ("exit", Target(|target| Exit { target })),
        ("pickup", Target(|target| Pickup { target })),
        ("kill", Target(|target| Kill { target })),
        ("move", Place(|target, x, y| Move { target, x, y })),
        ("drag", Place(|target, x, y| Drag { target, x, y })),
        ("send", Message),
        ("give_key", Key),
        ("set_inventory", Value("field", |target, field, value| SetInventory { target, field, value })),
        ("set_fact", Value("fact", |target, fact, value| SetFact { target, fact, value })),
        ("play_as", Target(|target| PlayAs { target })),
    ]
};

/// Every member is read before any is given up on, so that one round tells of all the mistakes.
fn read_action(members: &mut Members<'_, '_>) -> Option<Action> {
    let tick = tick(members);
    let (verb, operands) = members.required("do", one_of(VERBS))?;
    let kind = match operands {
        Operands::Target(make) => members.required("target", object).map(make),
        Operands::Place(make) => {
            let target = members.required("target", object);
            let [x, y] = ["x", "y"].map(|name| members.required(name, integer));
            target.zip(x.zip(y)).map(|(target, (x, y))| make(target, x, y))
        }
        Operands::Value(name, make) => {
            let target = members.required("target", object);
            let setting = members.required(name, field).zip(members.required("value", integer));
            target.zip(setting).map(|(target, (field, value))| make(target, field, value))
        }
        Operands::Key => members.required("key", number(1..=7)).map(|key| ActionKind::GiveKey { key }),
        Operands::Message => {
            let channel = members.required("channel", number(0..=channel::COUNT - 1));
            let command = members.required("command", number(0..=u8::MAX));
            channel.zip(command).map(|(channel, command)| ActionKind::Send { channel, command })
        }
    };
    members.refuse_rest(&format!("“{verb}”"));
    Some(Action { tick: tick?, kind: kind? })
}

fn read_edit(members: &mut Members<'_, '_>) -> Option<Edit> {
    let object = members.required("object", object);
    let field = members.required("field", field);
    let value = members.required("value", integer);
    Some(Edit { object: object?, field: field?, value: value? })
}

fn read_expectation(members: &mut Members<'_, '_>) -> Option<Expectation> {
    members.drop_nulls(&["object", "field", "value", "end"]);
    let when = members.required("when", one_of(&[("by", When::By), ("at", When::At), ("not_by", When::NotBy)]));
    let tick = tick(members);
    let claim = if members.has("end") {
        let end = members.required("end", one_of(&[("exit", Claim::LevelEnds)]));
        members.refuse_rest("an expectation with “end”");
        end?.1
    } else {
        let object = members.required("object", object);
        let field = if members.has("field") { members.required("field", field) } else { Some(Field::State) };
        let value = members.required("value", integer);
        Claim::Value { object: object?, field: field?, value: value? }
    };
    Some(Expectation { claim, when: when?.1, tick: tick? })
}
