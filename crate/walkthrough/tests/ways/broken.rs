//! A map that can be finished is broken in one place, and the answer has to name that place.

use levelscope_blood::walkthrough::barrier;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_walkthrough::{Doubt, Obstacle, Verdict};
use proptest::prelude::*;

use crate::corridor::*;

const HIGHEST_LEDGE: i32 = 23_936;

#[derive(Clone, Copy, Debug)]
enum Hurdle {
    KeyDoor,
    SwitchDoor,
    Ledge { height: i32 },
    Crawlway { height: i32 },
}

fn hurdle() -> impl Strategy<Value = Hurdle> {
    prop_oneof![
        Just(Hurdle::KeyDoor),
        Just(Hurdle::SwitchDoor),
        (4000..22_000).prop_map(|height| Hurdle::Ledge { height }),
        (7500..11_000).prop_map(|height| Hurdle::Crawlway { height }),
    ]
}

/// The map, and what stops the player at the hurdle that is broken.
fn course(hurdles: &[Hurdle], broken: Option<usize>) -> (Map, Option<(ObjectId, Obstacle)>) {
    let (mut corridor, mut fault) = (Corridor::new(), None);
    for (index, &hurdle) in hurdles.iter().enumerate() {
        let (is_whole, number) = (broken != Some(index), index as i32 + 1);
        let stop = match hurdle {
            Hurdle::KeyDoor => {
                corridor.sprite(if is_whole { sprite::FIRST_KEY + number - 1 } else { sprite::DECORATION }, &[]);
                (
                    corridor.door(&[(WallPush, 1), (Key, number)]),
                    Obstacle::NeedsKey { key: number as u8, is_in_map: false },
                )
            }
            Hurdle::SwitchDoor => {
                corridor.switch(if is_whole { 100 + number } else { 999 }, &[]);
                (corridor.door(&[(RxId, 100 + number)]), Obstacle::NothingOpens)
            }
            Hurdle::Ledge { height } => {
                let height = if is_whole { height } else { height + HIGHEST_LEDGE };
                corridor.room(8.0, &[]);
                corridor.floor -= height;
                (corridor.room(3.0, &[]), Obstacle::Ledge { height, excess: height - HIGHEST_LEDGE })
            }
            Hurdle::Crawlway { height } => {
                let height = if is_whole { height } else { height / 2 };
                let crawlway = corridor.room(1.0, &[(CeilingZ, corridor.floor - height)]);
                corridor.room(3.0, &[]);
                (crawlway, Obstacle::LowOpening { height })
            }
        };
        fault = fault.or((!is_whole).then_some(stop));
    }
    (corridor.finish(), fault)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_answer_names_what_was_broken(hurdles in prop::collection::vec(hurdle(), 1..6), place: prop::sample::Index) {
        play(&course(&hurdles, None).0);
        let (map, fault) = course(&hurdles, Some(place.index(hurdles.len())));
        let answer = plan(&map);
        prop_assert_eq!(answer.verdict, Verdict::Impossible);
        prop_assert_eq!(answer.frontier.first().map(|barrier| (barrier.object, barrier.obstacle)), fault);
    }
}

#[track_caller]
fn assert_stopped(map: &Map, sentences: &[&str]) {
    let answer = plan(map);
    assert_eq!(Vec::from_iter(answer.frontier.iter().map(|own| say(map, &barrier(own)))), sentences);
    assert_eq!(answer.verdict, Verdict::Impossible);
}

#[test]
fn a_key_behind_its_own_door_is_told() {
    let mut corridor = Corridor::new();
    corridor.door(&[(WallPush, 1), (Key, 2)]);
    corridor.sprite(sprite::FIRST_KEY + 1, &[]);
    assert_stopped(&corridor.finish(), &["Eye door needs the Eye key, which you cannot get"]);
}

#[test]
fn a_door_that_shuts_too_soon_is_told() {
    let mut corridor = Corridor::new();
    corridor.switch(100, &[]);
    corridor.room(30.0, &[]);
    corridor.door(&[(RxId, 100), (ReTriggerA, 1), (WaitTimeA, 10)]);
    assert_stopped(&corridor.finish(), &["Door 2 does not wait long enough for you to get there"]);
}

#[test]
fn a_wide_gap_and_a_fall_that_kills_are_told() {
    let mut corridor = Corridor::new();
    corridor.room(10.0, &[(FloorZ, 40_000)]);
    let answer = plan(&corridor.finish());
    assert!(matches!(answer.frontier[0].obstacle, Obstacle::Gap { width: 9500..=10_500 }), "{:?}", answer.frontier);

    let mut corridor = Corridor::new();
    corridor.floor = 200_000;
    corridor.room(3.0, &[(CeilingZ, -HALL)]);
    assert_stopped(&corridor.finish(), &["The drop into Sector 1 is 200000, which kills you"]);
}

#[test]
fn an_enemy_to_stand_on_leaves_a_high_ledge_in_doubt_but_not_a_missing_key() {
    let mut corridor = Corridor::new();
    let enemy = corridor.sprite(sprite::AXE_ZOMBIE, &[]);
    corridor.floor = -30_000;
    assert_eq!(plan(&corridor.finish()).verdict, Verdict::NotFound(Doubt::Object(enemy)));

    let mut corridor = Corridor::new();
    corridor.sprite(sprite::AXE_ZOMBIE, &[]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    assert_stopped(&corridor.finish(), &["Skull door needs the Skull key, which is not in the map"]);
}
