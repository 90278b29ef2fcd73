//! The user's work is never lost unasked: one undo history holds it all.

use levelscope_harness::examples;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_run::expectation::{Claim, Expectation, When};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::{Command, LessonCommand, PinCommand, RunnerCommand};
use levelscope_viewer::{Link, StoredHistory};
use levelscope_workshop::blood::vault;

const SANDBOX: &str = "lessons/sandbox.lesson";

fn edit(field: levelscope_level::Field, value: i32) -> Command {
    Command::Edit { edits: vec![Edit { object: HALL_DOOR, field, value }] }
}

fn note(text: &str) -> Command {
    Command::Pin { command: PinCommand::Write { index: 0, note: text.into() } }
}

/// The link without the parts that only say where the user is looking.
fn work(page: &Page) -> Link {
    Link { camera: None, eye: None, selection: None, spot: None, ..page.0.link() }
}

fn notice(page: &Page) -> Option<String> {
    page.0.status().history.notice.map(|notice| notice.text)
}

/// Asserts that each command is one step, which Undo reverts and Redo repeats.
fn assert_each_is_a_step(page: &mut Page, commands: Vec<Command>) {
    let mut states = Vec::new();
    for command in commands {
        let before = work(page);
        assert_ne!(work(page.send(command.clone())), before, "{command:?} changes nothing");
        states.push((before, work(page)));
    }
    for (before, _) in states.iter().rev() {
        assert_eq!(&work(page.send(Command::Undo)), before);
    }
    assert_eq!(page.0.status().history.undo, None);
    for (_, after) in &states {
        assert_eq!(&work(page.send(Command::Redo)), after);
    }
}

fn drive(page: &mut Page, keys: &str, frames: u32) {
    page.0.apply(RunnerCommand::Hold { keys: keys.into() }.into());
    for _ in 0..frames {
        page.0.advance(1.0 / 60.0, &mut || true);
    }
    page.0.apply(RunnerCommand::Hold { keys: String::new() }.into());
    page.send(RunnerCommand::PlayOrPause.into());
}

#[test]
fn one_history_covers_every_kind_of_work_in_a_blood_map() {
    let expectation = Some(Expectation { claim: Claim::LevelEnds, when: When::NotBy, tick: 8 });
    let scenario = br#"{"ticks": 40, "actions": [{"tick": 8, "do": "push", "target": "sprite:12"}]}"#;
    let commands = vec![
        Command::act(ActionKind::Push { target: HALL_SWITCH }),
        edit(Locked, 1),
        Command::Pin { command: PinCommand::Add },
        note("here"),
        Command::Expect { index: 0, expectation },
        Command::set_option("break", "sector:1"),
        Command::Configure { settings: GameSettings { seed: 7, ..GameSettings::default() } },
        Command::OpenScenarios { file: "a.json".into(), bytes: scenario.to_vec() },
        Command::Reset,
        Command::Pin { command: PinCommand::Remove { index: 0 } },
    ];
    assert_each_is_a_step(&mut Page::vault(), commands);
}

#[test]
fn it_covers_the_inputs_and_parameters_of_super_mario_64() {
    let commands = vec![
        Command::act(ActionKind::SetInventory { target: ObjectId::player(1), field: Field::StarsBrought, value: 3 }),
        Command::set_option("parameters1", "1:90000"),
        Command::act(ActionKind::Kill { target: ObjectId::object(1) }),
        Command::Reset,
    ];
    assert_each_is_a_step(&mut examples::open("garden/levels/garden/script.c"), commands);
}

#[test]
fn looking_about_is_no_step_and_a_note_is_one() {
    let mut page = Page::vault();
    page.go_to(30).send(Command::Select { object: HALL_DOOR }).send(Command::set_option("events.kind", "state"));
    assert_eq!(page.0.status().history.undo, None);
    assert!(page.0.apply(Command::Pin { command: PinCommand::Add }).focus_text);
    page.send(note("u")).send(note("up")).send(Command::Undo);
    assert_eq!(page.0.link().pins[0].note, "");
    assert_eq!(page.0.status().history.undo.unwrap(), "pins");
    assert_eq!(page.0.link().position.frame, 30);
}

#[test]
fn acting_in_the_past_says_what_it_replaced_and_can_be_undone() {
    let mut page = Page::vault();
    page.push(HALL_SWITCH).go_to(50).push(HALL_SWITCH);
    assert_eq!(notice(&page), None);
    let before = work(page.go_to(20));
    page.push(ObjectId::sprite(12));
    assert_eq!(notice(&page).unwrap(), "That replaced some of your actions.");
    assert_eq!(work(page.send(Command::Undo)), before);
    assert_eq!(notice(page.send(Command::Reset)), None);
}

#[test]
fn an_action_after_the_end_is_refused_and_the_one_that_ended_it_stays() {
    let mut page = Page::vault();
    page.send(Command::act(ActionKind::Send { channel: 4, command: 1 })).go_to(10);
    let before = work(&page);
    let refusal = page.0.apply(Command::act(ActionKind::GiveKey { key: 1 })).error;
    assert!(refusal.unwrap().contains("ends in this frame"));
    assert_eq!(work(&page), before);
}

#[test]
fn driving_after_a_rewind_can_be_undone_and_a_drive_is_one_step() {
    let mut page = examples::open("showcase.tmx");
    page.send(RunnerCommand::PutAtStart.into());
    drive(&mut page, "R", 40);
    let before = work(page.send(RunnerCommand::GoTo { frame: 10 }.into()));
    assert_eq!(before.runner.as_ref().unwrap().script.keys.write(), "R40");
    drive(&mut page, "L", 5);
    assert_eq!(notice(&page).unwrap(), "That replaced some of your recording.");
    assert_eq!(work(page.send(Command::Undo)), before);
    assert_eq!(work(page.send(Command::Undo)).runner.unwrap().script.keys.samples(), 0);
}

#[test]
fn a_question_outlasts_options_and_layers_while_the_runner_is_in_the_level() {
    let mut page = examples::open("showcase.tmx");
    page.send(RunnerCommand::PutAtStart.into()).push(ObjectId::object(1)).go_to(30).click("events", "Why?");
    assert!(page.text("why").contains("It began with your action"), "{}", page.text("why"));
    page.send(Command::set_option("events.kind", "state"))
        .send(Command::SetLayer { layer: "wiring".into(), on: false });
    assert!(page.text("why").contains("It began with your action"));
}

#[test]
fn back_goes_to_the_earlier_place_and_takes_the_work_along() {
    let mut page = Page::vault();
    let earlier = page.send(Command::Select { object: HALL_SWITCH }).0.link().to_fragment();
    page.send(Command::Select { object: HALL_DOOR }).send(edit(Locked, 1)).push(HALL_SWITCH).go_to(9);
    let before = work(page.send(Command::Pin { command: PinCommand::Add }));
    page.send(Command::Revisit { link: earlier });
    assert_eq!((page.0.link().selection, work(&page)), (Some(HALL_SWITCH), before));
    assert_eq!(page.send(Command::Undo).0.link().pins, []);
}

#[test]
fn the_run_of_a_lesson_step_that_was_left_comes_back_with_its_step() {
    let mut page = examples::open("lessons/channels.lesson");
    let before = work(page.push(ObjectId::object(1)));
    page.send(LessonCommand::Turn { page: 2 }.into());
    assert_eq!(page.0.link().inputs.actions, []);
    assert_eq!(work(page.send(Command::Undo)), before);
}

#[test]
fn the_history_survives_a_reload_in_both_directions() {
    let mut page = Page::vault();
    let stale = page.send(edit(Locked, 1)).0.link().to_fragment();
    let latest = work(page.send(edit(BusyTimeA, 50)));
    let undone = work(page.push(HALL_SWITCH));
    let stored = page.send(Command::Undo).0.stored_history();

    let mut reloaded = Page::at_link(vault(), &stale);
    reloaded.0.resume_history(&stored, true);
    assert_eq!(work(&reloaded), latest);
    assert_eq!(work(reloaded.send(Command::Redo)), undone);
    reloaded.send(Command::Undo).send(Command::Undo);
    assert_eq!(reloaded.0.link().inputs.edits, [Edit { object: HALL_DOOR, field: Locked, value: 1 }]);
}

#[test]
fn a_level_opens_as_its_file_has_it_with_earlier_work_one_undo_away() {
    let mut page = Page::vault();
    let before = work(page.send(edit(Locked, 1)));
    let mut again = Page::vault();
    again.0.resume_history(&page.0.stored_history(), false);
    assert_eq!(again.0.link().inputs.edits, []);
    assert_eq!(notice(&again).unwrap(), "Your edits from last time can be brought back.");
    assert_eq!(work(again.send(Command::Undo)), before);
}

#[test]
fn the_sandbox_opens_as_it_was_left_and_undo_takes_one_object_at_a_time() {
    let mut page = examples::open(SANDBOX);
    let with_one = work(page.click("lesson", "+ Switch"));
    let with_two = work(page.click("lesson", "+ Door"));
    let mut again = examples::open(SANDBOX);
    again.0.resume_history(&page.0.stored_history(), false);
    assert_eq!(work(&again), with_two);
    assert_eq!(work(again.send(Command::Undo)), with_one);

    let mut stranger = examples::at_link(&with_two.to_fragment());
    assert_eq!(work(stranger.send(Command::Undo)), with_two);
}

#[test]
fn damaged_steps_of_a_stored_history_are_passed_over() {
    let mut page = Page::vault();
    let good = page.send(edit(Locked, 1)).0.link().to_fragment();
    let stored =
        StoredHistory { past: vec![good, "v=1&run=x".into()], present: "?".into(), future: vec![String::new()] };
    let mut again = Page::vault();
    again.0.resume_history(&stored, true);
    assert_eq!(again.0.status().history.redo, None);
    assert_eq!(work(again.send(Command::Undo)), work(&page));
}

#[test]
fn a_property_stays_in_its_row_while_it_is_changed() {
    let mut page = examples::open("showcase.tmx");
    let labels = |page: &Page| {
        let text = page.text("what-if");
        text.lines().take_while(|line| *line != "Your changes").map(String::from).collect::<Vec<_>>()
    };
    let before = labels(page.send(Command::Select { object: ObjectId::object(1) }));
    page.send(Command::Edit { edits: vec![Edit { object: ObjectId::object(1), field: Locked, value: 1 }] });
    assert!(before.iter().skip_while(|line| *line != "More properties").any(|line| line.starts_with("locked")));
    assert_eq!(labels(&page), before);
}
