//! Every panel and every offer describes the step that is shown, and not the end of its frame.

use std::fs;
use std::fs::File;

use flate2::read::GzDecoder;
use levelscope_harness::examples;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::Action;
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::{Command, RunnerCommand};
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_viewer::Link;
use levelscope_workshop::blood::Draft;
use serde_json::Value;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/blood");

fn items(blocks: Vec<Block>) -> Vec<Item> {
    let of_block = |block| match block {
        Block::Section { blocks, .. } => items(blocks),
        Block::List { items } => items,
        _ => Vec::new(),
    };
    blocks.into_iter().flat_map(of_block).collect()
}

fn first_object(item: &Item) -> Option<ObjectId> {
    item.text.0.iter().find_map(|span| match span.command {
        Some(Command::Select { object }) => Some(object),
        _ => None,
    })
}

/// Walks recorded runs of each synthetic map, at most `runs` of them spread over its recording, for `steps` steps each.
fn walk(runs: usize, steps: usize, mut visit: impl FnMut(&mut Page, &str)) {
    for entry in fs::read_dir(format!("{FIXTURES}/maps")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy();
        let file = File::open(format!("{FIXTURES}/traces/{name}.json.gz")).unwrap();
        let recording: Value = serde_json::from_str(&std::io::read_to_string(GzDecoder::new(file)).unwrap()).unwrap();
        let scenarios = recording["scenarios"].as_array().unwrap();
        for scenario in scenarios.iter().rev().step_by(scenarios.len().div_ceil(runs)) {
            let mut link = Link::parse("file=test.map&step=0.1").unwrap();
            link.inputs.actions = serde_json::from_value::<Vec<Action>>(scenario["actions"].clone()).unwrap();
            let mut page = Page::at_link(fs::read(&path).unwrap(), &link.to_fragment());
            let last_frame = scenario["ticks"].as_u64().unwrap() as u32 / 4;
            for _ in 0..steps {
                let before = page.clock();
                visit(&mut page, &format!("{name}, {}, {before}", scenario["name"]));
                if page.step(1).clock() == before || page.0.link().position.frame > last_frame {
                    break;
                }
            }
        }
    }
}

#[test]
fn conditions_agrees_with_each_condition_event() {
    let mut compared = 0;
    walk(12, 40, |page, place| {
        if page.0.status().panels.iter().all(|panel| panel.id != "conditions") {
            return;
        }
        let current = items(page.0.sheet("events")).into_iter().find(|item| item.current);
        let Some((condition, event)) = current.and_then(|item| Some((first_object(&item)?, item.text.to_string())))
        else {
            return;
        };
        let Some((asked, outcome)) = event.split_once(" “").and_then(|(_, rest)| rest.rsplit_once("”: ")) else {
            return;
        };
        let answer = outcome.split(", so ").next().unwrap().split(", but ").next().unwrap();
        let lines = (0..20).find_map(|number| {
            page.send(Command::set_option("_conditions.page", number));
            let lines = items(page.0.sheet("conditions")).into_iter();
            let own: Vec<Item> = lines.filter(|item| item.aside.to_string() == condition.number.to_string()).collect();
            (!own.is_empty()).then_some(own)
        });
        for line in lines.unwrap_or_else(|| panic!("{place}: Conditions lacks {condition}")) {
            let line = line.text.to_string();
            assert!(line.contains(&format!("{asked}: {answer}")), "{place}:\n{event}\n{line}");
            compared += 1;
        }
    });
    assert!(compared > 1000, "only {compared} events were compared");
}

fn offers(page: &Page) -> Vec<(String, Command)> {
    let controls = page.0.sheet("tests").into_iter().flat_map(|block| match block {
        Block::Toolbar { controls } => controls,
        _ => Vec::new(),
    });
    let offer = |control| match control {
        Control::Button { label, command: command @ Command::Expect { .. }, .. } => Some((label, command)),
        _ => None,
    };
    controls.filter_map(offer).collect()
}

/// Takes each offer and undoes it again. Returns how many there were.
fn assert_offers_hold(page: &mut Page, place: &str) -> usize {
    let offered = offers(page);
    for (label, command) in offered.clone() {
        let verdict = items(page.send(command).0.sheet("tests")).remove(0).margin.to_string();
        assert_eq!(verdict, "Holds", "{place}: {label}");
        page.send(Command::Undo);
    }
    offered.len()
}

#[test]
fn every_expectation_on_offer_holds() {
    let mut taken = 0;
    walk(2, 12, |page, place| {
        let current = items(page.0.sheet("events")).into_iter().find(|item| item.current);
        if let Some(object) = current.as_ref().and_then(first_object) {
            page.send(Command::Select { object });
        }
        for field in ["state", "locked", "busy"] {
            taken += assert_offers_hold(page.send(Command::set_option("_expect.field", field)), place);
        }
    });
    assert!(taken > 3000, "only {taken} offers were taken");
}

#[test]
fn nothing_is_offered_that_the_rest_of_the_tick_undoes() {
    let mut page = Page::vault();
    page.send(Command::Select { object: HALL_SWITCH }).push(HALL_SWITCH);
    let labels = |page: &Page| offers(page).into_iter().map(|(label, _)| label).collect::<Vec<_>>().join("\n");
    for place in ["just after a push", "at level start, with the push still to come"] {
        assert!(!labels(&page).contains("never"), "{}", labels(&page));
        assert_offers_hold(&mut page, place);
        page.go_to(0);
    }
    page.go_to(1).send(Command::Select { object: HALL_DOOR });
    assert!(labels(&page).contains("Door 1 is never On"), "{}", labels(&page));
}

#[test]
fn what_is_offered_after_the_runner_has_pressed_a_button_holds() {
    let mut page = examples::at_link("file=showcase.tmx&select=object:1");
    page.send(RunnerCommand::PutAtStart.into()).0.apply(RunnerCommand::Hold { keys: "R".into() }.into());
    while page.0.inspect(ObjectId::object(1)).unwrap().fields["state"] == 0 {
        assert!(page.0.link().position.frame < 300, "the runner does not reach the button");
        page.0.advance(1.0 / 60.0, &mut || true);
    }
    page.0.apply(RunnerCommand::PlayOrPause.into());
    assert!(offers(&page).iter().any(|(label, _)| label.contains("Button is On")), "{:?}", offers(&page));
    assert_offers_hold(&mut page, "on the button");
}

#[test]
fn the_queue_holds_a_timer_only_from_the_step_that_sets_it() {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (9.0, 9.0), &[]);
    let sends = [(Push, 1), (TxId, 100), (Command, command::ON.into()), (TriggerOn, 1)];
    let switch = map.sprite(sprite::TOGGLE_SWITCH, (2.0, 2.0), &sends);
    map.sprite(sprite::TOGGLE_SWITCH, (4.0, 2.0), &[(RxId, 100), (WaitTime, 20)]);
    let mut page = Page::of(map.save(false));
    assert!(!page.push(switch).step(1).text("queue").contains("will get"));
    assert!(page.step(3).text("queue").contains("Toggle switch 1 will get"), "{}", page.text("events"));
}
