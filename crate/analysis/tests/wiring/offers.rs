//! Which change of a channel is offered, and what is told of its side effects.

use levelscope_analysis::{Circuit, Word};
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::sprite::TOGGLE_SWITCH;

use crate::bench::*;

fn side_effects(map: &Map, edit: Edit) -> String {
    let spell = |word: &Word| match word {
        Word::Plain(plain) => plain.clone(),
        Word::Object(object) => object.to_string(),
        other => format!("{other:?}"),
    };
    Circuit::of_map(map).side_effects(edit).unwrap_or_default().0.iter().map(spell).collect()
}

/// A switch for each of two doors, the first with this TX ID in place of 153.
fn two_doors(typed: i32) -> (Map, [ObjectId; 2], [ObjectId; 2]) {
    let mut map = Bench::new(false);
    let switches = [(typed, 19.0), (135, 12.0)].map(|(channel, x)| {
        map.draft.sprite(TOGGLE_SWITCH, (x, 1.0), &[(TxId, channel), (Command, ON), (TriggerOn, 1), (Push, 1)])
    });
    let doors = [153, 135].map(|channel| map.door(channel, &[]));
    (map.map(), switches, doors)
}

#[test]
fn a_switch_on_a_channel_in_use_is_moved_back_and_the_door_is_left_as_it_is() {
    let (map, switches, doors) = two_doors(135);
    let offer = first_offer(&ask(&map, &switches[..1], SETTLED, doors[0])).unwrap();
    assert_eq!(offer, Edit { object: switches[0], field: TxId, value: 153 });
    assert_eq!(side_effects(&map, offer), "It would then send to sector:1. It would no longer send to sector:2");
}

#[test]
fn a_door_that_has_its_switch_is_offered_no_other() {
    let (map, switches, doors) = two_doors(153);
    for pushes in [&[][..], &switches[..1], &switches[1..], &switches] {
        assert!(doors.iter().all(|&door| ask(&map, pushes, SETTLED, door).near_misses.is_empty()), "{pushes:?}");
    }
}

#[test]
fn a_leftover_sender_is_offered_to_a_working_door_only_once_it_is_tried() {
    let mut map = Bench::new(false);
    let [own, leftover] = [104, 105].map(|channel| map.switch((channel, ON), &[]));
    let door = map.door(104, &[]);
    let map = map.map();
    let offers = |pushes: &[ObjectId]| ask(&map, pushes, SETTLED, door).near_misses.len();
    assert_eq!([&[][..], &[own], &[leftover, own], &[leftover]].map(offers), [0, 0, 0, 1]);
}

#[test]
fn side_effects_name_all_that_is_gained_and_lost() {
    let mut map = Bench::new(false);
    let switch = map.switch((100, UNLOCK), &[]);
    map.sender(TOGGLE_SWITCH, (101, ON), &[(RxId, 7)]);
    let locked = map.door(100, &[(Locked, 1)]);
    map.door(100, &[]);
    let third = map.door(101, &[]);
    let map = map.map();
    let told = |object, field, value| side_effects(&map, Edit { object, field, value });
    assert_eq!(
        told(third, RxId, 100),
        "It would then hear sprite:0. It would share that channel with sector:1 and sector:2. \
         It would no longer hear sprite:1, which nothing else hears"
    );
    assert_eq!(
        told(switch, TxId, 4),
        "It would then send to the game. It would no longer send to sector:1 and sector:2, which nothing else sends to"
    );
    assert_eq!(
        told(switch, Command, ON),
        "It would no longer unlock sector:1. That affects all that it sends to: sector:1 and sector:2"
    );
    assert_eq!(told(locked, Locked, 0), "");
}

#[test]
fn a_secret_on_the_channel_of_an_exit_is_moved_back_and_an_exit_is_left_alone() {
    let mut map = Bench::new(false);
    let secret = map.switch((4, NUMBERED), &[]);
    let exit = map.switch((4, ON), &[]);
    map.switch((2, NUMBERED), &[]);
    let map = map.map();
    assert_eq!(first_offer(&ask(&map, &[], 0, secret)), Some(Edit { object: secret, field: TxId, value: 2 }));
    assert_eq!(first_offer(&ask(&map, &[], 0, exit)), None);
}

#[test]
fn a_sender_that_did_its_job_is_not_offered_to_a_door_that_has_its_own() {
    for channel in [2, 4, 357] {
        let mut map = Bench::new(false);
        let other = map.switch((channel, ON), &[]);
        map.switch((channel, ON), &[]);
        map.switch((100, ON), &[]);
        let door = map.door(100, &[]);
        map.door(357, &[]);
        assert_eq!(first_offer(&ask(&map.map(), &[other], SETTLED, door)), None, "{channel}");
    }
}

#[test]
fn no_offer_takes_away_the_only_exit() {
    let offers_to_move_it = |exits: &[i32]| {
        let mut map = Bench::new(false);
        let switches: Vec<ObjectId> = exits.iter().map(|&channel| map.switch((channel, ON), &[])).collect();
        let door = map.door(104, &[]);
        let answer = ask(&map.map(), &switches[..1], SETTLED, door);
        answer.near_misses.iter().any(|near| near.fix.is_some_and(|fix| fix.object == switches[0]))
    };
    assert_eq!([&[4][..], &[4, 5], &[4, 4]].map(offers_to_move_it), [false, false, true]);
}

#[test]
fn no_offer_takes_away_the_only_switch_that_leads_to_the_exit() {
    let mut map = Bench::new(false);
    let switch = map.switch((140, ON), &[]);
    map.sender(TOGGLE_SWITCH, (4, ON), &[(RxId, 140)]);
    let door = map.door(104, &[]);
    let offer = first_offer(&ask(&map.map(), &[switch], SETTLED, door));
    assert_eq!(offer, Some(Edit { object: door, field: RxId, value: 140 }));
}

#[test]
fn only_a_near_miss_of_the_exits_channel_is_offered_to_end_the_level() {
    let offered_channel = |channel| {
        let mut map = Bench::new(false);
        let switch = map.switch((channel, ON), &[]);
        first_offer(&ask(&map.map(), &[], 0, switch)).map(|offer| offer.value)
    };
    assert_eq!([130, 104, 105, 44].map(offered_channel), [None, None, None, Some(4)]);
}

#[test]
fn the_end_of_a_chain_is_not_offered_to_send_back_into_it() {
    let mut map = Bench::new(false);
    map.switch((100, ON), &[]);
    let relays = Vec::from_iter((100..130).map(|on| map.sender(TOGGLE_SWITCH, (on + 1, ON), &[(RxId, on)])));
    assert_eq!(first_offer(&ask(&map.map(), &[], 0, relays[29])), None);
}
