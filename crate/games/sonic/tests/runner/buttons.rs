//! Pressing buttons by hand.

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_run::ActionKind;
use levelscope_scene::{Command, RunnerCommand};

use crate::meadow::{BUTTON, DOOR, Meadow};

fn play(meadow: &mut Meadow, action: fn(ObjectId) -> ActionKind, button: u32) {
    meadow.apply(Command::All { commands: vec![Command::act(action(ObjectId::object(button))), Command::PlayOut] });
}

fn press(meadow: &mut Meadow, button: u32) {
    play(meadow, |target| ActionKind::Push { target }, button);
}

fn has_object_at(meadow: &mut Meadow, x: f64, y: f64) -> bool {
    meadow.apply(Command::LookAt { x, y });
    meadow.viewer.pointed_at(Point::new(400.0, 300.0)).object.is_some()
}

#[test]
fn a_level_without_buttons_has_no_wiring_even_with_a_door_and_a_runner() {
    let mut meadow = Meadow::with(&[DOOR]);
    meadow.apply(RunnerCommand::PutAtStart);
    assert!(meadow.has_panel("runner") && !meadow.has_panel("events") && meadow.viewer.status().transport.is_none());
}

#[test]
fn a_press_opens_the_door_of_its_switch_and_no_other() {
    let mut meadow = Meadow::with(&[BUTTON, DOOR, [1200, 288, 0x56E2]]);
    assert!(has_object_at(&mut meadow, 220.0, 352.0));
    press(&mut meadow, 0);
    assert!(!has_object_at(&mut meadow, 220.0, 352.0) && has_object_at(&mut meadow, 220.0, 288.0));
    assert!(has_object_at(&mut meadow, 1200.0, 352.0));
    for sentence in [
        "You press Button 0",
        "Button 0 goes down",
        "Button 0 sets switch $B",
        "Door 1 starts to open (0.5 s)",
        "Button 0 comes up",
    ] {
        assert!(meadow.has_event(sentence), "{sentence:?} is not in {:#?}", meadow.events());
    }
}

#[test]
fn a_button_for_bit_7_closes_the_door() {
    let mut meadow = Meadow::with(&[BUTTON, DOOR, [300, 300, 0x324B]]);
    press(&mut meadow, 0);
    press(&mut meadow, 2);
    assert!(meadow.has_event("Button 2 sets bit 7 of switch $B") && has_object_at(&mut meadow, 220.0, 352.0));
}

#[test]
fn a_stomper_is_up_only_while_its_button_is_held() {
    let mut meadow = Meadow::with(&[[120, 382, 0x3280], [220, 100, 0x3180], [1200, 288, 0x56E0]]);
    play(&mut meadow, |target| ActionKind::Enter { target }, 0);
    assert!(has_object_at(&mut meadow, 220.0, 100.0));
    play(&mut meadow, |target| ActionKind::Exit { target }, 0);
    assert!(has_object_at(&mut meadow, 220.0, 212.0));
    assert!(meadow.has_event("Door 2 takes no notice") && has_object_at(&mut meadow, 1200.0, 288.0));
}

#[test]
fn some_platforms_wait_before_they_move_and_some_come_back() {
    let mut meadow = Meadow::with(&[[120, 382, 0x3200], [600, 600, 0x1807], [900, 200, 0x6B80]]);
    press(&mut meadow, 0);
    assert!(meadow.has_event("Platform 1 will rise after 1.0 s") && has_object_at(&mut meadow, 600.0, 88.0));
    assert!(
        meadow.has_event("Sliding platform 2 will slide right after 3.0 s") && has_object_at(&mut meadow, 900.0, 200.0)
    );
}

#[test]
fn a_stomper_of_scrap_brain_reads_no_switch() {
    let mut meadow = Meadow::with(&[[120, 382, 0x3200], [900, 200, 0x6B90]]);
    press(&mut meadow, 0);
    assert!(meadow.has_event("Button 0 goes down") && !meadow.has_event("Sliding platform"));
}

#[test]
fn why_not_names_the_button_that_was_not_pressed() {
    let mut meadow = Meadow::with(&[BUTTON, DOOR]);
    meadow.apply(Command::Select { object: ObjectId::object(1) });
    let answer = format!("{:?}", meadow.viewer.sheet("why"));
    assert!(answer.contains("Button 0") && answer.contains("has not been pushed"), "{answer}");
}
