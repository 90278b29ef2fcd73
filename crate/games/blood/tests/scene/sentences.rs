use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::ActionKind;
use levelscope_scene::Command as Click;
use levelscope_triggers::blood::side::Episode;

use super::room::{Fields, open, room, set};

const SWITCH: Fields = &[(Type, 20), (Push, 1), (TxId, 104), (Command, 1), (TriggerOn, 1)];

/// Pushes sprite 0, and lets two seconds pass.
fn push(mut page: Page) -> Page {
    page.push(ObjectId::sprite(0)).go_to(60);
    page
}

#[test]
fn a_switch_opens_a_door() {
    let mut map = room(false, &[SWITCH]);
    let heights = [(OffFloorZ, 8192), (OnFloorZ, 8192), (OffCeilingZ, -32768), (OnCeilingZ, 8192)];
    set(&mut map.objects, ObjectId::sector(0), &[(Type, 600), (Extra, 1), (RxId, 104), (BusyTimeA, 10)]);
    set(&mut map.objects, ObjectId::sector(0), &heights);
    let story = [
        "You push Toggle switch 0",
        "Toggle switch 0 turns On",
        "Toggle switch 0 sends On on channel 104",
        "Door 0 receives On",
        "Door 0 starts to close (1.03 s)",
        "Door 0 is closed and turns On",
    ];
    push(open(map)).shows("events", &story);
}

#[test]
fn a_broken_chain_says_why() {
    let locked = push(open(room(false, &[SWITCH, &[(Type, 21), (RxId, 104), (Locked, 1)]])));
    locked.shows("events", &["One-way switch 1 is locked, so nothing happens"]);
    push(open(room(false, &[SWITCH]))).shows("events", &["Nothing listens on that channel"]);
    let keyed = push(open(room(false, &[&[SWITCH, &[(Key, 2)]].concat()])));
    keyed.shows("events", &["Eye lock needs the Eye key"]);
}

#[test]
fn a_changer_shows_each_field_before_and_after() {
    let changer: Fields = &[(Type, 29), (RxId, 104), (TxId, 105), (Command, 5), (Data1, 40), (Data2, -1), (Data3, 2)];
    let page = push(open(room(true, &[SWITCH, changer, &[(RxId, 105), (Picnum, 12)]])));
    page.shows("events", &["Picture changer 1 acts on Sprite 2: tile 12 → 40, palette 0 → 2"]);
}

#[test]
fn an_effect_has_its_arguments_and_says_it_is_not_simulated() {
    let page = push(open(room(true, &[SWITCH, &[(Type, 704), (RxId, 104), (Data1, 305), (Data2, 40)]])));
    page.shows("events", &["Missile generator 1 fires a missile: Fireball, speed 40 (not simulated)"]);
}

#[test]
fn an_assumed_fact_can_be_flipped_in_its_row() {
    let mut page = push(open(room(true, &[SWITCH, &[(Type, 501), (RxId, 104), (TxId, 105), (Data1, 556)]])));
    let row = "IF 1 “Toggle switch 0 touches a floor”: assumed false, so nothing is sent";
    page.shows("events", &[&format!("{row} [Touches the floor]")]);
    page.press("events", "Touches the floor");
    page.go_to(90);
    page.shows("events", &[&format!("{row} [x Touches the floor]")]);
}

#[test]
fn a_loop_names_its_objects() {
    let toggle =
        |rx, tx| [(Type, 20), (Push, 1), (RxId, rx), (TxId, tx), (Command, 3), (TriggerOn, 1), (TriggerOff, 1)];
    let events = push(open(room(false, &[&toggle(100, 101), &toggle(101, 100)]))).all_of("events");
    let halt = events.lines().find(|line| line.contains("The game would hang or crash here.")).unwrap();
    assert!(halt.contains("Toggle switch 0") && halt.contains("Toggle switch 1"), "{halt}");
}

#[test]
fn messages_and_exits_use_the_episode() {
    let sender = |channel, command| [(Type, 20), (RxId, 104), (TxId, channel), (Command, command), (TriggerOn, 1)];
    let mut map = room(false, &[SWITCH, &sender(3, 65), &sender(4, 1)]);
    let levels = vec!["Room".into(), "The Tomb".into()];
    let messages = [(1, "Mind the gap".into())].into();
    map.side.episode = Some(Episode { levels, messages, exits: [Some(1), None], ..Episode::default() });
    let story = [
        "Toggle switch 1 sends Number 1 on channel 3 (message)",
        "The game shows the message “Mind the gap”",
        "The game ends the level and goes to level 2 (The Tomb)",
    ];
    push(open(map)).shows("events", &story);
}

#[test]
fn nothing_starts_to_move_that_does_not() {
    let cases: [(Fields, &str); 4] = [
        (&[(Type, 600)], "turn On (1.03 s), but does not move: its Off and On heights are the same"),
        (&[(Type, 0)], "turn On (1.03 s), but does not move: its type is 0, which has no motion"),
        (&[(Type, 602), (OnFloorZ, 64)], "turn On (1.03 s), but does not move: its type moves only sprites"),
        (&[(Type, 0), (Amplitude, 9)], "Sector 0 starts to turn On (1.03 s)"),
    ];
    for (fields, words) in cases {
        let mut map = room(false, &[SWITCH]);
        set(&mut map.objects, ObjectId::sector(0), &[&[(Extra, 1), (RxId, 104), (BusyTimeA, 10)], fields].concat());
        let mut page = push(open(map));
        let events = page.all_of("events");
        assert!(
            events.contains(words) && events.contains(" 0 turns On") && !events.contains("to move towards"),
            "{events}"
        );
        let why = page.send(Click::Select { object: ObjectId::sector(0) }).text("why");
        assert_eq!(why.contains("It has nowhere to go"), events.contains("does not move"), "{why}");
    }
}

#[test]
fn a_sender_that_is_left_out_is_named_wherever_it_is_missed() {
    let mut page = push(open(room(false, &[&[SWITCH, &[(LaunchSkill, 4)]].concat(), &[(Type, 21), (RxId, 104)]])));
    page.send(Click::Select { object: ObjectId::sprite(1) });
    for (panel, words) in [
        ("events", "Toggle switch 0 is left out at this difficulty"),
        ("object", "Toggle switch 0 would send on it, but is left out at this difficulty"),
        ("why", "Something is left out\nToggle switch 0 is left out at this difficulty"),
        ("channels", "From nobody who is in the level now"),
    ] {
        assert!(page.text(panel).contains(words), "{}", page.text(panel));
    }
    assert!(!page.text("object").contains("Nothing sends"));
}

#[test]
fn what_a_dead_player_does_is_remarked_on() {
    let alive = push(open(room(false, &[SWITCH])));
    assert!(!alive.all_of("events").contains("dead"));
    let mut page = open(room(false, &[SWITCH]));
    page.send(Click::act(ActionKind::SetInventory { target: ObjectId::player(1), field: Health, value: 0 })).go_to(5);
    let mut page = push(page);
    assert!(page.all_of("events").contains("Player 1 is dead, and in the game could not do that"));
    assert!(page.send(Click::Select { object: ObjectId::sprite(0) }).text("why").contains("Player 1 was dead"));
}

#[test]
fn a_damager_tells_the_health_that_is_really_lost() {
    let hurt = |strength| {
        let damager = [(Type, 36), (RxId, 104), (TxId, 105), (Command, 5), (Data2, 2), (Data3, strength), (Hitag, 4)];
        let mut page = push(open(room(true, &[SWITCH, &damager, &[(Type, 204), (Statnum, 6), (RxId, 105)]])));
        let events = page.all_of("events");
        assert!(!events.contains('→'), "{events}");
        (events, page.send(Click::Select { object: ObjectId::sprite(2) }).text("why"))
    };
    let (events, why) = hurt(0);
    assert!(events.contains("Butcher 2 is killed") && why.contains("Health of its corpse: 256"), "{events}{why}");
    // A butcher has 80 health, and takes only a part of a bullet's damage.
    let (events, why) = hurt(25);
    assert!(events.contains("Butcher 2 loses 20 health") && why.contains("Health: 60"), "{events}{why}");
}

#[test]
fn a_loop_of_conditions_is_not_told_to_send_on() {
    let test = |rx, tx| [(Type, 501), (RxId, rx), (TxId, tx), (Command, 3)];
    let events = push(open(room(true, &[SWITCH, &test(104, 105), &test(105, 104)]))).all_of("events");
    assert!(events.contains("To end the loop, cut one of its links"), "{events}");
}
