//! A scenario as read from its file, before it is checked against a level. Unreadable parts are errors, and omitted.

use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_run::{
    Action, ActionKind, GameMode, GameSettings, KeyTrack, TICKS_PER_FRAME, frame_of_tick, tick_of_frame,
};
use levelscope_runner::Script;
use levelscope_scene::setting::Options;
use levelscope_triggers::CHANNELS;

use super::document::{Json, quoted};
use super::findings::{Findings, Part};
use super::members::{Members, field, flag, integer, list, number, object, one_of, text};
use super::{MOST_TICKS, Scenario, last_frame, members, ticks_for};

/// Items with their positions in the file's list, from 1.
pub(super) type Numbered<T> = Vec<(usize, T)>;

pub(super) struct Draft {
    pub name: String,
    pub ticks: u32,
    pub settings: Option<GameSettings>,
    pub options: Options,
    pub runner: Option<Script>,
    pub actions: Numbered<Action>,
    pub edits: Numbered<Edit>,
    pub expect: Numbered<Expectation>,
    pub findings: Findings,
}

impl Draft {
    pub fn of(scenario: Scenario, findings: Findings) -> Self {
        let Scenario { name, actions, ticks, settings, options, runner, edits, expect } = scenario;
        Self {
            name,
            ticks,
            settings,
            options,
            runner,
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
        members.drop_nulls(&["name", "settings", "options", "runner", "version"]);
        members.optional("version", members::version);
        let name = members.optional("name", text).unwrap_or_default().to_owned();
        let ticks = if members.has("frames") && !members.has("ticks") {
            members.required("frames", number(0..=limits::RUN_FRAMES)).map(|frames| frames * TICKS_PER_FRAME)
        } else {
            members.required("ticks", number(0..=MOST_TICKS))
        };
        let [settings, options, runner] = ["settings", "options", "runner"].map(|name| members.take(name));
        let [actions, edits, expect] = ["actions", "edits", "expect"].map(|name| members.optional(name, list));
        members.refuse_rest("a scenario that has “ticks”");
        match expect.map(<[Json]>::len) {
            Some(0) => members.error("“expect” is empty, so nothing is checked. Add an expectation, or leave it out"),
            Some(count) if count > limits::EXPECTATIONS => {
                members.error(format!("it has {count} expectations, and the most is {}", limits::EXPECTATIONS));
            }
            _ => {}
        }

        let settings = settings.and_then(|json| read_settings(json, &mut findings));
        let options = options.map(|json| read_options(json, &mut findings)).unwrap_or_default();
        let runner = runner.and_then(|json| read_runner(json, &mut findings));
        let actions = read_each(actions, &members::ACTION, Part::Action, &mut findings, read_action);
        let edits = read_each(edits, &members::EDIT, Part::Edit, &mut findings, read_edit);
        let mut expect = read_each(expect, &members::EXPECTATION, Part::Expectation, &mut findings, read_expectation);
        expect.truncate(limits::EXPECTATIONS);
        let ticks = ticks.unwrap_or_else(|| ticks_for(actions.iter().map(|(_, action)| action), runner.as_ref()));
        let mut draft = Self { name, ticks, settings, options, runner, actions, edits, expect, findings };
        draft.drop_late_actions();
        draft.check_late_keys();
        draft
    }

    fn check_late_keys(&mut self) {
        let last = last_frame(self.ticks, self.expect.iter().map(|(_, expectation)| expectation));
        if self.runner.as_ref().is_some_and(|runner| runner.keys.last_frame() > last) {
            let enough = ticks_for([], self.runner.as_ref());
            self.findings
                .error(Part::Runner, format!("its last keys are never pressed. “ticks” must be {enough} or more"));
        }
    }

    fn drop_late_actions(&mut self) {
        let last = last_frame(self.ticks, self.expect.iter().map(|(_, expectation)| expectation));
        self.actions.retain(|(number, action)| {
            let is_in_time = frame_of_tick(action.tick) <= last;
            if !is_in_time {
                let message = format!(
                    "it is never run: it is at tick {}, and the run ends with tick {}. “ticks” must be {} or more, or “frames” {}",
                    action.tick,
                    tick_of_frame(last),
                    action.tick.next_multiple_of(TICKS_PER_FRAME) + 1,
frame_of_tick(action.tick)
                );
                self.findings.error(Part::Action(*number), message);
            }
            is_in_time
        });
    }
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
            // Each spelling suggestion takes a search, so stop once the list of errors is full.
            None if findings.is_full() => break,
            None => {}
        }
    }
    parts
}

fn read_settings(json: &Json, findings: &mut Findings) -> Option<GameSettings> {
    use GameMode::*;
    const MODES: &[(&str, GameMode)] =
        &[("single", Single), ("coop", Coop), ("bloodbath", Bloodbath), ("teams", Teams)];
    let mut members = Members::of(json, &members::SETTINGS, Part::Settings, findings)?;
    let usual = GameSettings::default();
    Some(GameSettings {
        difficulty: members.optional("difficulty", number(0..=4)).unwrap_or(usual.difficulty),
        mode: members.optional("mode", one_of(MODES)).map_or(usual.mode, |(_, mode)| mode),
        players: members.optional("players", number(1..=8)).unwrap_or(usual.players),
        seed: members.optional("seed", number(0..=u32::MAX)).unwrap_or(usual.seed),
        original_queue: members.optional("original_queue", flag).unwrap_or(usual.original_queue),
        patrols: members.optional("patrols", flag).unwrap_or(usual.patrols),
        physics: members.optional("physics", flag).unwrap_or(usual.physics),
    })
}

fn read_options(json: &Json, findings: &mut Findings) -> Options {
    if !matches!(json, Json::Object(_)) {
        findings.error(Part::Options, format!("“options” must be an object, in braces, not {json}"));
    }
    let mut options = Options::new();
    for (key, value) in json.members() {
        let text = match value {
            Json::Text(text) => text.clone(),
            Json::Integer(_) | Json::Bool(_) => value.to_string(),
            _ => {
                findings.error(
                    Part::Options,
                    format!("{} must be text, a whole number, true or false, not {value}", quoted(key)),
                );
                continue;
            }
        };
        if options.insert(key.clone(), text).is_some() {
            findings.error(Part::Options, format!("{} is given twice", quoted(key)));
        }
    }
    options.retain(|_, text| !text.is_empty());
    options
}

fn read_runner(json: &Json, findings: &mut Findings) -> Option<Script> {
    let mut members = Members::of(json, &members::RUNNER, Part::Runner, findings)?;
    let [x, y] = ["x", "y"].map(|name| members.required(name, integer));
    let begins = members.optional("frame", number(0..=limits::RUN_FRAMES)).unwrap_or(0);
    let keys = members.required("keys", |json| {
        let form = || format!("must be stretches of the letters L, R, D and J, or -, each with its frames, as in “R120RJ15-30”, and {} frames at most", limits::RUNNER_FRAMES);
        KeyTrack::read(begins, text(json)?).ok_or_else(form)
    });
    Some(Script { start: [x?, y?], keys: keys? })
}

/// “frame” may stand in place of “tick”, for a game that counts in frames.
fn tick(members: &mut Members<'_, '_>) -> Option<u32> {
    if members.has("frame") {
        members.take("tick").into_iter().for_each(|_| members.error("give “tick” or “frame”, not both"));
        return members.required("frame", number(1..=limits::RUN_FRAMES)).map(tick_of_frame);
    }
    members.required("tick", number(0..=MOST_TICKS - 1))
}

/// The members that an action has besides `tick` and `do`, and the function that builds the action from them.
#[derive(Clone, Copy)]
enum Operands {
    Target(fn(ObjectId) -> ActionKind),
    OnFloor(fn(ObjectId, i32, i32) -> ActionKind),
    /// The string is the name of the member that holds the field.
    Value(&'static str, fn(ObjectId, Field, i32) -> ActionKind),
    Key,
    Message,
    Point,
    Angles,
    Keys,
    Nothing(fn() -> ActionKind),
}

const VERBS: &[(&str, Operands)] = {
    use ActionKind::*;
    use Operands::{Angles, Key, Keys, Message, Nothing, OnFloor, Point, Target, Value};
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
        ("move", OnFloor(|target, x, y| Move { target, x, y })),
        ("drag", OnFloor(|target, x, y| Drag { target, x, y })),
        ("place", Point),
        ("reload", Nothing(|| Reload)),
        ("send", Message),
        ("give_key", Key),
        ("set_inventory", Value("field", |target, field, value| SetInventory { target, field, value })),
        ("set_fact", Value("fact", |target, fact, value| SetFact { target, fact, value })),
        ("play_as", Target(|target| PlayAs { target })),
        ("face", Angles),
        ("hold", Keys),
        ("attack", Target(|target| Attack { target })),
        ("wound", Target(|target| Wound { target })),
    ]
};

/// Reads every member even after an error, so that all mistakes are reported at once.
fn read_action(members: &mut Members<'_, '_>) -> Option<Action> {
    let tick = tick(members);
    let (verb, operands) = members.required("do", one_of(VERBS))?;
    let kind = match operands {
        Operands::Target(make) => members.required("target", object).map(make),
        Operands::OnFloor(make) => {
            let target = members.required("target", object);
            let [x, y] = ["x", "y"].map(|name| members.required(name, integer));
            target.zip(x.zip(y)).map(|(target, (x, y))| make(target, x, y))
        }
        Operands::Value(name, make) => {
            let target = members.required("target", object);
            let setting = members.required(name, field).zip(members.required("value", integer));
            target.zip(setting).map(|(target, (field, value))| make(target, field, value))
        }
        Operands::Point => {
            let target = members.required("target", object);
            let [x, y, z] = ["x", "y", "z"].map(|name| members.required(name, integer));
            target.zip(x.zip(y).zip(z)).map(|(target, ((x, y), z))| ActionKind::Place { target, x, y, z })
        }
        Operands::Angles => {
            let angle = members.required("angle", number(0..=2047));
            let pitch = members.optional("pitch", number(-347..=289));
            angle.map(|angle| ActionKind::Face { angle, pitch })
        }
        Operands::Keys => members.required("keys", |json| text(json)?.parse()).map(|keys| ActionKind::Hold { keys }),
        Operands::Nothing(make) => Some(make()),
        Operands::Key => members.required("key", number(1..=7)).map(|key| ActionKind::GiveKey { key }),
        Operands::Message => {
            let channel = members.required("channel", number(0..=CHANNELS - 1));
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
