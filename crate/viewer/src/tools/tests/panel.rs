//! The "Tests" panel: expectations taken from the run, which of them hold, and the scenario file.

use levelscope_level::{Field, ObjectId, Objects, Severity, limits};
use levelscope_run::expectation::{Expectation, Outcome};
use levelscope_run::playback::Playback;
use levelscope_runner::PLAYER;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Item, diagnostic_item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, Editor, text};

use super::offers::offers;
use super::{EXPORT, FIRST_ERROR, Tests};
use crate::phrasing::field_label;
use crate::scenario::MOST_TICKS;
use crate::scenario::wording::{Wording, verdict};
use crate::session::Session;
use crate::tools::why::has_exit;

/// The field that new expectations are about.
static FIELD: Setting<Option<Field>> = Setting::draft("_expect.field", None);

pub fn sheet(tests: &Tests, session: &Session) -> Vec<Block> {
    let Some(playback) = session.playback() else { return Vec::new() };
    let outcomes = tests.outcomes(session);
    let expectations = session.expectations.iter().enumerate();
    let items = expectations.map(|(index, &one)| expectation_item(session, index, one, outcomes.get(index).copied()));
    let save = Control::button("Save scenario", Command::Export { name: EXPORT.into() });
    let controls = scenario_choice(tests).into_iter().chain([save]).chain(offered_expectations(session, playback));
    let hint = match subject(session, playback) {
        Some(_) => {
            "The command levelscope trace checks a saved scenario. Drop the file here to run it again.".to_owned()
        }
        None => format!(
            "Select an object to expect something of it at this {}. Drop a saved scenario file here to run it again.",
            session.rules().clock().unit()
        ),
    };
    let mut blocks = vec![Block::Toolbar { controls: controls.collect() }];
    blocks.extend(finding_blocks(tests, session));
    blocks.extend([Block::List { items: items.collect() }, Block::hint(hint)]);
    blocks.extend(errors_of_other_scenarios(tests));
    if session.expectations.len() == limits::EXPECTATIONS {
        blocks.push(Block::hint(format!("There is room for {} expectations.", limits::EXPECTATIONS)));
    }
    blocks
}

/// While the file has errors, the run's own findings would only repeat them, so they are not shown.
fn finding_blocks(tests: &Tests, session: &Session) -> Vec<Block> {
    let failure = |text: &str| Block::Callout { tone: Tone::Bad, text: text.into() };
    let errors = tests.opening_errors(session);
    if !errors.is_empty() {
        let item = |error: String| Item::new(text![Text::toned(Tone::Bad, "Error"), " ", error]);
        return vec![
            failure("This scenario fails, because it has errors. Put them right, and drop the file here again."),
            Block::List { items: errors.into_iter().map(item).collect() },
            Block::Controls {
                controls: vec![Control::button("Dismiss, and test the run as it is", FIRST_ERROR.reset())],
            },
        ];
    }
    let findings = tests.findings();
    let has_errors = findings.iter().any(|finding| finding.severity == Severity::Error);
    let list = (!findings.is_empty()).then(|| Block::List { items: findings.iter().map(diagnostic_item).collect() });
    has_errors.then(|| failure("This scenario fails, because it has errors.")).into_iter().chain(list).collect()
}

fn errors_of_other_scenarios(tests: &Tests) -> Option<Block> {
    let others = tests.first_errors.iter().filter(|(index, _)| *index != tests.chosen);
    let items: Vec<Item> = others.map(|(_, error)| diagnostic_item(error)).collect();
    (!items.is_empty()).then(|| Block::section("Other scenarios that have errors", vec![Block::List { items }]))
}

fn scenario_choice(tests: &Tests) -> Option<Control> {
    let file = tests.file.as_ref().filter(|file| file.count() > 1)?;
    let choice = |index: usize| {
        (format!("{}. {}", index + 1, file.name(index)), Command::ChooseScenario { index: index as u32 })
    };
    Some(Control::choice(tests.chosen, (0..file.count()).map(choice)).labelled("Scenario"))
}

fn expectation_item(session: &Session, index: usize, expectation: Expectation, outcome: Option<Outcome>) -> Item {
    let wording = Wording::of(session);
    let clock = session.rules().clock();
    let index = index as u32;
    let [first, time, last] = [0, expectation.tick, MOST_TICKS - 1].map(|tick| clock.of_tick(tick));
    let remark = outcome.and_then(|outcome| wording.observation(outcome)).map(|remark| remark + " · ");
    Item {
        margin: outcome.map_or_else(|| Text::toned(Tone::Muted, "…"), verdict),
        control: Some(Control::number(time, first, last, Command::Retime { index, time }).labelled(clock.unit())),
        aside: text![remark.unwrap_or_default(), Text::link("remove", Command::Expect { index, expectation: None })],
        ..Item::new(wording.without_time(expectation))
    }
}

/// The selection, or else the runner.
fn subject(session: &Session, playback: &Playback) -> Option<ObjectId> {
    let selected = session.shown.selection.filter(|&object| playback.objects().contains(object));
    selected.or(session.keys().map(|_| PLAYER))
}

/// What is true at the moment that is shown.
fn offered_expectations(session: &Session, playback: &Playback) -> Vec<Control> {
    let now = playback.objects();
    let rules = session.rules();
    let before_start = playback.start().objects();
    let at_start = session.scene.editor().and_then(Editor::stored).unwrap_or(before_start);
    let choice = subject(session, playback).and_then(|object| field_choice(session, now, object));
    let takes_part = |&(object, field): &(ObjectId, Field)| {
        rules.check_takes_part([at_start, now], &session.run.settings, object, field).is_ok()
    };
    let button = |expectation| {
        let command = Command::Expect { index: session.expectations.len() as u32, expectation: Some(expectation) };
        Control::button(format!("+ {}", Wording::of(session).expectation(expectation)), command)
    };
    let (chosen, choice) = choice.unzip();
    let offered = offers(playback, chosen.filter(takes_part), has_exit(session)).into_iter();
    choice
        .into_iter()
        .chain(offered.filter(|expectation| !session.expectations.contains(expectation)).map(button))
        .collect()
}

/// The chosen field of an object, and the control that chooses it. `None` if it has no fields.
fn field_choice(session: &Session, objects: &Objects, object: ObjectId) -> Option<((ObjectId, Field), Control)> {
    let fields = session.rules().fields(objects, object);
    let usual = if object == PLAYER && session.keys().is_some() { Field::X } else { Field::State };
    let place = |wanted: Field| fields.iter().position(|&field| field == wanted);
    let chosen = session.get(&FIELD).and_then(place).or(place(usual)).unwrap_or(0);
    let choice = |&field: &Field| (field_label(session, object, field), FIELD.set(Some(field)));
    Some(((object, *fields.get(chosen)?), Control::choice(chosen, fields.iter().map(choice)).labelled("Expect")))
}
