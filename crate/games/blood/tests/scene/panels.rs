use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_workshop::blood::Draft;

use super::fixtures;
use super::room::{Fields, open, room};
use levelscope_harness::page::Page;

const SWITCH: Fields = &[(Type, 20), (Push, 1), (TxId, 104), (Command, 1), (TriggerOn, 1), (Data1, 207)];
const BLOCKING: i32 = 1;

fn titles(page: &Page) -> Vec<&'static str> {
    page.0.status().panels.iter().map(|panel| panel.title).collect()
}

#[test]
fn the_object_panel_tells_what_a_switch_does() {
    let mut page = open(room(false, &[SWITCH, &[(Type, 21), (RxId, 104), (WaitTime, 15)]]));
    page.select(ObjectId::sprite(0));
    let lines = [
        "Toggle switch 0 (Sprite 0 · type 20 · TX 104)",
        "Off. Turns On and Off by turns each time it is triggered.",
        "[Push] [Walk from here]",
        "Set off by: push",
        "Sends On on channel 104 when it turns On",
        "to One-way switch 1",
        "Sound going On: 207 <data1 207>",
        "# All fields",
        "Sends on (TX ID): channel 104 <tx_id 104>",
    ];
    page.shows("object", &lines);
    page.press("object", "Push");
    page.go_to(5);
    page.select(ObjectId::sprite(1));
    let lines = [
        "On. Leaves its rest state when triggered; only a timer or a command resets it.",
        "Listens on channel 104",
        "Toggle switch 0 sends On",
        "Returns to rest after: 1.5 s <wait_time 15>",
    ];
    page.shows("object", &lines);
}

#[test]
fn data_and_flags_are_labelled_for_the_type_and_its_receivers() {
    let damager: Fields = &[(Type, 36), (TxId, 104), (BusyTime, 60), (Data2, 1), (Data3, 80), (Hitag, 5)];
    let changer: Fields = &[(Type, 29), (TxId, 104), (Data1, -1)];
    let mut page = open(room(true, &[damager, changer, &[(RxId, 104)]]));
    page.select(ObjectId::sprite(0));
    let lines = [
        "Repeats every: 0.5 s <busy_time 60>",
        "Kind of damage: fire <data2 1>",
        "The damage is a fixed amount: yes <hitag flag 1>",
        "Always recoil: yes <hitag flag 4>",
    ];
    page.shows("object", &lines);
    page.select(ObjectId::sprite(1));
    page.shows("object", &["A sprite's tile: unchanged <data1 -1>"]);
    assert!(!page.all_of("object").contains("A floor's tile"));
}

#[test]
fn problems_name_the_objects_that_depend_on_the_engine() {
    let on = |number| [(Type, 501), (RxId, number), (Data1, 157)];
    let page = open(room(true, &[&on(100), &on(101), &[(Type, 501), (Data1, 432)]]));
    let lines = [
        "IF 2 makes test 432, which does not exist, so the game stops with an error when it runs.",
        "Unlike the modern-features document: Test 157 is true when the object is On, not Off. See IF 0 and IF 1",
    ];
    page.shows("problems", &lines);
    let original = open(room(false, &[&on(100)]));
    assert!(original.all_of("problems").contains("works only with the modern features"));
    assert!(!titles(&original).contains(&"Conditions"));
    assert!(!titles(&open(room(true, &[&[(Type, 21), (Push, 1), (TxId, 4)]]))).contains(&"Problems"));
}

#[test]
fn a_chain_reads_as_logic_and_follows_the_inventory() {
    let has_key: Fields = &[(Type, 501), (RxId, 100), (TxId, 101), (Command, 1), (Data1, 402), (Data2, 3)];
    let healthy: Fields =
        &[(Type, 502), (RxId, 101), (TxId, 104), (Command, 1), (Data1, 550), (Data3, 50), (Cstat, BLOCKING)];
    let mut page = open(room(true, &[has_key, healthy, &[(Type, 20), (RxId, 104)]]));
    let then = "  THEN send On on channel 104 to Toggle switch 2";
    let health = "AND NOT Player 1's health is from 0% to 50%";
    page.shows("conditions", &["IF Player 1 has the Eye key: no", &format!("{health}: no (it is 100%)"), then]);

    page.press("player", "Eye key");
    page.go_to(2);
    page.enter("player", "Health", "40");
    page.go_to(4);
    page.shows("player", &["Health: [40]"]);
    page.shows("conditions", &["IF Player 1 has the Eye key: yes", &format!("{health}: yes (it is 40%)")]);
}

#[test]
fn a_fact_moves_the_focus_into_each_branch() {
    let lands: Fields = &[(Type, 501), (RxId, 100), (TxId, 101), (Command, 64), (BusyTime, 1), (Data1, 556)];
    let on_tile =
        |tile, tx| [(Type, 501), (RxId, 101), (TxId, tx), (Command, 1), (Data1, 125), (Data2, tile), (Data4, 1)];
    let gargoyle: Fields = &[(Type, 206), (Statnum, 6), (TxId, 100)];
    let mut page = open(room(true, &[gargoyle, lands, &on_tile(530, 102), &on_tile(1029, 103)]));
    page.shows("conditions", &["Every frame, for Flesh gargoyle 0:", "  AND that sector's floor tile is 530"]);
    page.press("conditions", "Touches the floor");
    page.go_to(3);
    let lines = [
        "IF Flesh gargoyle 0 touches a floor: assumed true [x Touches the floor]",
        "  the focus goes to Sector 0",
        "  AND Sector 0's floor tile is 530: yes (it is 530)",
        "    THEN send On on channel 102 but nothing listens there",
        "  AND Sector 0's floor tile is 1029: no (it is 530)",
    ];
    page.shows("conditions", &lines);
}

#[test]
fn an_enemy_can_be_hurt_and_put_on_another_floor_to_try_a_chain() {
    let mut draft = Draft::new((1.0, 1.0));
    draft.rectangle((0.0, 0.0), (8.0, 8.0), &[]);
    draft.rectangle((8.0, 0.0), (12.0, 8.0), &[(FloorPicnum, 530)]);
    draft.sprite(206, (4.0, 4.0), &[(TxId, 100), (RxId, 104)]);
    draft.sprite(501, (2.0, 6.0), &[(RxId, 100), (TxId, 101), (Command, 64), (BusyTime, 1), (Data1, 556)]);
    draft.sprite(501, (3.0, 6.0), &[(RxId, 101), (TxId, 102), (Command, 100), (Data1, 125), (Data2, 530), (Data4, 1)]);
    draft.sprite(501, (4.0, 6.0), &[(RxId, 102), (TxId, 103), (Command, 1), (Data1, 550), (Data3, 60), (Cstat, 1)]);
    draft.sprite(36, (5.0, 6.0), &[(RxId, 103), (TxId, 104), (Command, 5)]);
    let mut page = Page::of(draft.save(true));
    page.press("conditions", "Touches the floor");
    page.go_to(2).enter("conditions", "It stands in", "Sector 1, tile 530");
    page.go_to(4).shows(
        "conditions",
        &["AND Sector 1's floor tile is 530: yes (it is 530)", "the focus goes to Flesh gargoyle 0"],
    );
    page.enter("conditions", "Its health", "60%");
    page.go_to(8).select(ObjectId::sprite(0));
    assert!(page.all_of("object").contains("Dead"), "{}", page.all_of("events"));
}

#[test]
fn a_ring_of_conditions_is_written_once() {
    let always = |rx, tx| [(Type, 501), (RxId, rx), (TxId, tx), (Command, 1)];
    let page = open(room(true, &[&always(100, 101), &always(101, 100)]));
    page.shows("conditions", &["IF true: yes", "AND true: yes", "THEN go on at IF 0"]);
}

#[test]
fn the_game_panel_sends_any_command_and_changes_the_settings() {
    let mut page = open(room(false, &[&[(Type, 20), (RxId, 230)]]));
    page.enter("run", "Channel", "230");
    page.enter("run", "Command", "Lock");
    page.press("run", "Send");
    page.go_to(2);
    page.shows("events", &["You send Lock on channel 230"]);

    assert!(!page.all_of("run").contains("Players") && !page.all_of("run").contains("Patrols"));
    page.enter("run", "Mode", "Co-op");
    page.shows("run", &["Players: [2]"]);
    page.shows("player", &["# Player 1 (you)", "# Player 2"]);
    page.press("player", "Play as this player");
    page.go_to(4);
    page.shows("player", &["# Player 1", "# Player 2 (you)"]);
}

#[test]
fn every_fixture_can_be_described_in_full() {
    for (name, map) in fixtures::maps() {
        let is_special = |id: &ObjectId| id.kind == ObjectKind::Sprite || map.objects.get(*id, Extra) > 0;
        let objects: Vec<ObjectId> = map.objects.all_ids().filter(is_special).step_by(7).collect();
        let mut page = open(map);
        page.go_to(10);
        let mut texts = ["events", "conditions", "player", "run", "problems"].map(|panel| page.all_of(panel)).to_vec();
        for object in objects {
            page.select(object);
            texts.push(page.all_of("object"));
        }
        assert!(texts.iter().all(|text| !text.contains(['{', '}'])), "a template is left unfilled in {name}");
    }
}
