use levelscope_harness::examples;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_workshop::blood::{Draft, vault};

/// A switch starts a generator, which toggles a lamp ten times a second.
fn flicker() -> Vec<u8> {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (9.0, 9.0), &[]);
    map.sprite(
        sprite::TOGGLE_SWITCH,
        (2.0, 2.0),
        &[(Push, 1), (TxId, 100), (Command, command::ON.into()), (TriggerOn, 1)],
    );
    map.sprite(
        sprite::TRIGGER_GENERATOR,
        (4.0, 2.0),
        &[(RxId, 100), (TxId, 101), (Command, command::TOGGLE.into()), (BusyTime, 1)],
    );
    map.sprite(sprite::TOGGLE_SWITCH, (6.0, 2.0), &[(RxId, 101)]);
    map.save(false)
}

fn lock_the_door() -> Command {
    Command::Edit { edits: vec![Edit { object: HALL_DOOR, field: Locked, value: 1 }] }
}

#[test]
fn repeats_are_folded_and_filters_narrow_the_list() {
    let mut page = Page::of(flicker());
    page.push(ObjectId::sprite(0)).go_to(300);
    let events = page.text("events");
    assert!(events.lines().count() < 30 && events.contains("× 49"), "{events}");

    page.send(Command::Select { object: ObjectId::sprite(0) }).click("events", "Only Toggle switch 0");
    assert!(!page.text("events").contains("Toggle switch 2"));
    page.click("events", "Only Toggle switch 0").click("events", "States and motion");
    assert!(page.text("events").contains("Toggle switch 2 turns") && !page.text("events").contains("channel"));
}

#[test]
fn why_follows_a_state_back_through_a_repeating_timer_to_the_action() {
    let mut page = Page::of(flicker());
    page.push(ObjectId::sprite(0))
        .go_to(3000)
        .send(Command::Select { object: ObjectId::sprite(2) })
        .click("why", "Why?");
    let why = page.text("why");
    let order = ["began with your action", "channel 100", "× 9", "channel 101", "Toggle switch 2 turns"]
        .map(|part| why.find(part));
    assert!(order[0].is_some() && order.is_sorted(), "{why}");
}

#[test]
fn play_stops_at_each_kind_of_breakpoint() {
    for (breakpoint, clock) in [
        ("channel:100", "0.00 s, tick 0, step 3"),
        ("sector:1", "0.00 s, tick 0, step 4"),
        ("sector:1/ceiling_z", "0.00 s, tick 0"),
        ("sector:1/state", "1.00 s, tick 120, step 1"),
    ] {
        let mut page = Page::vault();
        page.send(Command::set_option("break", breakpoint)).push(HALL_SWITCH).send(Command::PlayOrPause);
        assert_eq!(page.clock(), clock, "{breakpoint}");
        assert!(page.text("events").contains("Stopped at a breakpoint"));
    }
    let mut page = Page::vault();
    page.send(Command::set_option("break", "sprite:14/true,sprite:14/false"))
        .push(ObjectId::sprite(12))
        .send(Command::PlayOrPause);
    assert!(page.text("events").contains("IF 14 comes out false"));
}

#[test]
fn an_edit_replays_the_run_and_can_be_undone_copied_and_shared() {
    let mut page = Page::vault();
    let opens = |page: &Page| page.text("events").contains("Door 1 starts");
    assert!(opens(page.push(HALL_SWITCH).go_to(40)));
    assert!(!opens(page.send(lock_the_door())));
    assert!(page.text("events").contains("locked"));
    assert!(!opens(&Page::at_link(vault(), &page.0.link().to_fragment())));
    assert!(page.text("what-if").contains("Door 1: locked from 0 to 1"));
    assert!(opens(page.send(Command::Undo)));
    assert!(!opens(page.send(Command::Redo)));
    assert!(opens(page.click("what-if", "remove")));
}

#[test]
fn a_tiled_map_s_key_test_is_answered_with_the_key_of_its_colour() {
    let mut page = examples::open("lessons/conditions.tmx");
    page.select(ObjectId::object(4));
    assert!(page.text("why").contains("asks for the blue key"), "{}", page.text("why"));
    page.click("why", "Take the key").click("why", "Push Bell").go_to(60);
    assert!(page.text("why").contains("It got through"), "{}", page.text("why"));
}
