//! Each kind of trap is found, and walked into.

use levelscope_blood::walkthrough::trap;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::{command, sector, sprite};

use crate::corridor::*;

/// Asserts that the map has just this trap, and that its script leaves the player alive in one of these sectors.
#[track_caller]
fn assert_trap(map: &Map, sentence: &str, sectors: &[ObjectId]) {
    let (_, traps) = play(map);
    assert_eq!(Vec::from_iter(traps.iter().map(|own| say(map, &trap(own)))), [sentence]);
    let run = replay(map, traps[0].script.as_ref().expect("it is shown"));
    let player = run.objects().row(run.acting_player());
    assert!(player.is(Health) && sectors.contains(&ObjectId::sector(player[Sector] as u32)), "{}", player[Sector]);
}

#[test]
fn a_pit_is_a_trap_only_if_it_is_too_deep_to_jump_out_of() {
    let with_pit = |depth| {
        let mut corridor = Corridor::new();
        let pit = corridor.side_room(3.0, 0.0, &[(FloorZ, depth)]);
        (corridor.finish(), pit)
    };
    assert_eq!(play(&with_pit(20_000).0).1, []);
    let (map, pit) = with_pit(30_000);
    assert_trap(&map, "If you drop into Sector 1, you cannot get out", &[pit]);
}

#[test]
fn a_door_that_shuts_for_good_is_a_trap() {
    let mut corridor = Corridor::new();
    let shape = [(Type, sector::Z_MOTION), (OnCeilingZ, -HALL), (State, 1), (Busy, 1 << 16)];
    corridor.side_room(3.0, 0.0, &[&shape[..], &[(RxId, 100), (BusyTimeB, 1)]].concat());
    let hall = corridor.side_room(3.0, 2.0, &[]);
    let plate = [(Enter, 1), (TriggerOnce, 1), (TriggerOn, 1), (TxId, 100), (Command, command::OFF.into())];
    let cell = corridor.side_room(3.0, 4.0, &plate);
    assert_trap(&corridor.finish(), "If you go into Sector 3, Door 1 shuts your way for good", &[hall, cell]);
}

#[test]
fn a_lift_that_does_not_return_is_a_trap() {
    let mut corridor = Corridor::new();
    let shaft = [(Type, sector::Z_MOTION), (OnFloorZ, HALL), (OffCeilingZ, -HALL), (OnCeilingZ, -HALL)];
    let once = [(Push, 1), (TriggerOnce, 1), (BusyTimeA, 10)];
    let lift = corridor.side_room(3.0, 0.0, &[&shaft[..], &once].concat());
    assert_trap(&corridor.finish(), "If you go down with Lift 1, nothing brings you back", &[lift]);
}

#[test]
fn a_teleporter_to_a_cell_is_a_trap() {
    let mut corridor = Corridor::new();
    let teleporter = corridor.side_room(3.0, 0.0, &[(Type, sector::TELEPORT), (Enter, 1)]);
    let cell = corridor.side_room(3.0, 6.0, &[]);
    corridor.draft.sprite(sprite::TELEPORT_TARGET, (1.5, 9.0), &[(Owner, teleporter.number as i32)]);
    assert_trap(&corridor.finish(), "Teleporter 1 takes you to Sector 2, which has no way out", &[cell]);
}

#[test]
fn a_drop_that_leaves_the_key_behind_is_a_trap() {
    let mut corridor = Corridor::new();
    corridor.side_room(3.0, 0.0, &[]);
    corridor.draft.sprite(sprite::FIRST_KEY, (1.0, 3.7), &[]);
    corridor.floor = 40_000;
    let below = corridor.room(3.0, &[]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let sentence = "If you go on to Sector 2 before you take Skull key, you cannot get back to do it";
    assert_trap(&corridor.finish(), sentence, &[below]);
}
