//! The "Tests" panel: expectations taken from the run, which of them hold, and the scenario file.

use levelscope_level::{Field, ObjectId, Severity, limits};
use levelscope_run::expectation::{Expectation, Outcome};
use levelscope_run::playback::Playback;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel, diagnostic_item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Group;

use super::offers::offers;
use crate::Viewer;
use crate::scenario::{MOST_TICKS, check_takes_part, wording};
use crate::viewer::export::SCENARIO;

pub(crate) const TESTS: &str = "tests";
/// The field that new expectations are about.
const FIELD_OPTION: &str = "_expect.field";

impl Viewer {
    pub(super) fn tests_panel(&self) -> Panel {
        let count = self.tests.expectations.len() as u32;
        Panel { badge: (count > 0).then_some(count), ..Panel::new(TESTS, "Tests", Dock::Bottom) }
    }

    pub(super) fn tests_sheet(&self) -> Vec<Block> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let outcomes = self.test_outcomes();
        let expectations = self.tests.expectations.iter().enumerate();
        let items = expectations.map(|(index, &one)| self.expectation_item(index, one, outcomes.get(index).copied()));
        let save = Control::button("Save scenario", Command::Export { name: SCENARIO.into() });
        let controls = self.scenario_choice().into_iter().chain([save]).chain(self.offered_expectations(playback));
        let hint = if self.has_runner() {
            "A scenario cannot hold the runner's keys, so it is checked without the runner. Remove that to add to it."
        } else if self.view().selection.is_some() {
            "The command levelscope trace checks a saved scenario. Drop the file here to run it again."
        } else {
            "Select an object to expect something of it at this tick. Drop a saved scenario file here to run it again."
        };
        let mut blocks = vec![Block::Toolbar { controls: controls.collect() }];
        blocks.extend(self.finding_blocks());
        blocks.extend([Block::List { items: items.collect() }, Block::hint(hint)]);
        blocks.extend(self.errors_of_other_scenarios());
        if self.tests.expectations.len() == limits::EXPECTATIONS {
            blocks.push(Block::hint(format!("There is room for {} expectations.", limits::EXPECTATIONS)));
        }
        blocks
    }

    /// The run comes from the file, so while that has errors, the run's own would only repeat them.
    fn finding_blocks(&self) -> Vec<Block> {
        let failure = |text: &str| Block::Callout { tone: Tone::Bad, text: text.into() };
        let errors = self.opening_errors();
        if !errors.is_empty() {
            let item = |error: String| Item::new(text![Text::toned(Tone::Bad, "Error"), " ", error]);
            return vec![
                failure("This scenario fails, because it has errors. Put them right, and drop the file here again."),
                Block::List { items: errors.into_iter().map(item).collect() },
                Block::Controls {
                    controls: vec![Control::button("Dismiss, and test the run as it is", Self::dismissal())],
                },
            ];
        }
        let findings = self.test_findings();
        let has_errors = findings.iter().any(|finding| finding.severity == Severity::Error);
        let list =
            (!findings.is_empty()).then(|| Block::List { items: findings.iter().map(diagnostic_item).collect() });
        has_errors.then(|| failure("This scenario fails, because it has errors.")).into_iter().chain(list).collect()
    }

    fn errors_of_other_scenarios(&self) -> Option<Block> {
        let others = self.tests.first_errors.iter().filter(|(index, _)| *index != self.tests.chosen);
        let items: Vec<Item> = others.map(|(_, error)| diagnostic_item(error)).collect();
        (!items.is_empty()).then(|| Block::section("Other scenarios that have errors", vec![Block::List { items }]))
    }

    fn expectation_item(&self, index: usize, expectation: Expectation, outcome: Option<Outcome>) -> Item {
        let set = |expectation| Command::Expect { index: index as u32, expectation };
        let remark = outcome.and_then(|outcome| wording::observation(&*self.scene, outcome));
        let tick = Control::number(expectation.tick, 0, MOST_TICKS - 1, set(Some(expectation))).labelled("tick");
        Item {
            margin: outcome.map_or_else(|| Text::toned(Tone::Muted, "…"), wording::verdict),
            control: Some(tick),
            aside: text![remark.map(|remark| remark + " · ").unwrap_or_default(), Text::link("remove", set(None))],
            ..Item::new(wording::without_tick(&*self.scene, expectation))
        }
    }

    /// What is true at the moment that is shown.
    fn offered_expectations(&self, playback: &Playback) -> Vec<Control> {
        if self.has_runner() {
            return Vec::new();
        }
        let object = self.view().selection.filter(|&object| playback.objects().contains(object));
        let now = playback.objects();
        let at_start = self.scene.wiring().and_then(|wiring| wiring.stored()).unwrap_or(now);
        let subject = object
            .map(|object| (object, self.chosen_field(playback, object)))
            .filter(|&(object, field)| check_takes_part(at_start, now, &self.settings, object, field).is_ok());
        let button = |expectation| {
            let command =
                Command::Expect { index: self.tests.expectations.len() as u32, expectation: Some(expectation) };
            Control::button(format!("+ {}", wording::expectation(&*self.scene, expectation)), command)
        };
        let offered = offers(playback, subject, self.has_exit()).into_iter();
        let buttons = offered.filter(|expectation| !self.tests.expectations.contains(expectation)).map(button);
        object.map(|object| self.field_choice(playback, object)).into_iter().chain(buttons).collect()
    }

    fn chosen_field(&self, playback: &Playback, object: ObjectId) -> Field {
        let layout = playback.objects().row(object).layout();
        self.view().option(FIELD_OPTION).filter(|&field| layout.has(field)).unwrap_or(Field::State)
    }

    fn field_choice(&self, playback: &Playback, object: ObjectId) -> Control {
        let layout = playback.objects().row(object).layout();
        let known = catalogue::fields(object.kind).filter(|(group, _)| *group != Group::Internal);
        let fields: Vec<Field> = known.map(|(_, meaning)| meaning.field).filter(|&field| layout.has(field)).collect();
        let chosen = fields.iter().position(|&field| field == self.chosen_field(playback, object)).unwrap_or(0);
        let choice = |field: Field| (self.field_label(object, field), Command::set_option(FIELD_OPTION, field.name()));
        Control::choice(chosen, fields.into_iter().map(choice)).labelled("Expect")
    }

    fn scenario_choice(&self) -> Option<Control> {
        let file = self.tests.file.as_ref().filter(|file| file.count() > 1)?;
        let choice = |index: usize| {
            (format!("{}. {}", index + 1, file.name(index)), Command::ChooseScenario { index: index as u32 })
        };
        Some(Control::choice(self.tests.chosen, (0..file.count()).map(choice)).labelled("Scenario"))
    }
}
