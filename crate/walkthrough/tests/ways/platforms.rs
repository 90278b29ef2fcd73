//! Ways over sprites: bridges, scaffolds and rafts, and sprites whose size is a guess.

use levelscope_blood::walkthrough::verdict;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_level::slices::at_once;
use levelscope_run::GameSettings;
use levelscope_triggers::blood::art::Art;
use levelscope_triggers::blood::numbers::{command, sector, sprite, sprite_bit};
use levelscope_triggers::blood::{Map, Tile, Tiles};
use levelscope_walkthrough::{Doubt, Examination, Goal, Trap, Travel, Unreachable, Verdict, Walkthrough};

use crate::corridor::*;

const ABYSS: i32 = 400_000;
const PLANK: i32 = sprite_bit::BLOCKS | sprite_bit::FLAT;
const PLANK_TILE: i32 = 300;

/// Adds a flat sprite across the corridor. At 64 pixels it is as many sixty-fourths of a square long as its repeat.
fn plank(corridor: &mut Corridor, x: f64, repeat: i32) -> ObjectId {
    corridor.draft.sprite(
        sprite::DECORATION,
        (x, 1.0),
        &[(Cstat, PLANK), (Picnum, PLANK_TILE), (XRepeat, repeat), (YRepeat, repeat)],
    )
}

fn at_heights(corridor: Corridor, heights: &[(ObjectId, i32)]) -> Map {
    let mut map = corridor.finish();
    for &(sprite, z) in heights {
        map.objects.set(sprite, Z, z);
    }
    map
}

fn examine(map: &Map) -> (Walkthrough, Vec<Trap>, Vec<Unreachable>) {
    at_once(async |progress| {
        let mut examination = Examination::new(map, &GameSettings::default(), progress.clone()).await;
        let (way, traps) = examination.way(Goal::Exit, true, progress.clone(), &mut |_, _| {}).await;
        (way, traps, examination.unreachable(progress).await)
    })
}

#[test]
fn cracks_between_planks_are_strode_over() {
    let mut corridor = Corridor::new();
    // Under so low a ceiling nobody can jump.
    corridor.room(9.0, &[(FloorZ, ABYSS), (CeilingZ, -14_000)]);
    let planks = [4.0, 5.4, 6.8, 8.2, 9.6, 11.0].map(|x| (plank(&mut corridor, x, 64), 0));
    let (way, _) = play(&at_heights(corridor, &planks));
    assert!(!travels_by(&way, Travel::Jump), "{:?}", way.legs);
}

#[test]
fn a_scaffold_is_descended_by_running_off_one_floor_and_under_the_next() {
    let mut corridor = Corridor::new();
    corridor.room(5.0, &[(FloorZ, 160_000)]);
    let floors = Vec::from_iter(
        (-1..9).map(|level| (plank(&mut corridor, if level % 2 == 0 { 3.5 } else { 6.0 }, 64), level * 16_384)),
    );
    corridor.floor = 160_000;
    let (way, _) = play(&at_heights(corridor, &floors));
    assert!(travels_by(&way, Travel::Jump), "{:?}", way.legs);
}

#[test]
fn the_player_walks_along_on_a_raft() {
    let mut corridor = Corridor::new();
    corridor.switch(100, &[]);
    let slides = [(Type, sector::SLIDE_MARKED), (RxId, 100), (BusyTimeA, 200), (FloorZ, ABYSS)];
    let channel = corridor.room(20.0, &slides);
    let raft = plank(&mut corridor, 4.0, 120);
    for (marker, x) in [(sprite::OFF_MARKER, 22.0), (sprite::ON_MARKER, 4.0)] {
        corridor.draft.sprite(marker, (x, 0.2), &[(Owner, channel.number as i32)]);
    }
    let mut map = at_heights(corridor, &[(raft, 0)]);
    // A sliding sector is saved at On.
    map.objects.set(raft, Cstat, PLANK | sprite_bit::MOVES_BACKWARD);
    map.objects.set(raft, X, 22 * 1024);
    let (way, _) = play(&map);
    assert!(travels_by(&way, Travel::Ride(channel)), "{:?}", way.legs);
}

#[test]
fn jump_boots_are_fetched_and_put_on_for_a_high_ledge() {
    let mut corridor = Corridor::new();
    let boots = corridor.sprite(sprite::JUMP_BOOTS, &[]);
    corridor.room(3.0, &[(CeilingZ, -3 * HALL)]);
    corridor.floor = -60_000;
    let (way, _) = play(&corridor.finish());
    assert_eq!(way.legs[0].act.unwrap().object, boots);
    assert!(travels_by(&way, Travel::Vault), "{:?}", way.legs);
}

#[test]
fn a_key_that_hangs_in_the_air_is_caught_in_a_leap() {
    let mut corridor = Corridor::new();
    corridor.floor = 48_000;
    corridor.room(6.0, &[(CeilingZ, -HALL)]);
    let key = corridor.draft.sprite(sprite::FIRST_KEY, (5.5, 0.05), &[]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let (way, _) = play(&at_heights(corridor, &[(key, -16_000)]));
    assert!(way.legs[0].act.unwrap().object == key && travels_by(&way, Travel::Jump), "{:?}", way.legs);
}

#[test]
fn a_door_that_waits_for_things_to_be_counted_is_not_called_impossible() {
    let mut corridor = Corridor::new();
    let counts = [(Type, sector::COUNTER), (Data, 415), (WaitTimeA, 1)];
    corridor.room(3.0, &[&counts[..], &[(TxId, 100), (Command, command::ON.into()), (TriggerOn, 1)]].concat());
    corridor.door(&[(RxId, 100)]);
    assert_eq!(plan(&corridor.finish()).verdict.is_finishable(), None);
}

#[test]
fn a_lift_that_has_begun_to_rise_is_still_boarded() {
    let mut corridor = Corridor::new();
    corridor.switch(100, &[(Command, command::ON.into()), (TriggerOnce, 1)]);
    corridor.room(2.0, &[]);
    let travel = [(OnFloorZ, -HALL), (CeilingZ, -2 * HALL), (OffCeilingZ, -2 * HALL), (OnCeilingZ, -2 * HALL)];
    let lift = corridor.room(2.0, &[&[(Type, sector::Z_MOTION), (RxId, 100), (BusyTimeA, 40)][..], &travel].concat());
    corridor.floor = -HALL;
    let (way, _) = play(&corridor.finish());
    assert!(travels_by(&way, Travel::Ride(lift)), "{:?}", way.legs);
}

/// A gap that one plank bridges only if its picture is larger than the stand-in. An item lies beyond.
fn gap_with_a_plank() -> Map {
    let mut corridor = Corridor::new();
    corridor.room(8.0, &[(FloorZ, ABYSS), (CeilingZ, -14_000)]);
    let plank = plank(&mut corridor, 7.0, 250);
    corridor.room(3.0, &[]);
    corridor.sprite(sprite::SUPER_ARMOR, &[]);
    at_heights(corridor, &[(plank, 0)])
}

#[test]
fn a_way_that_takes_larger_sprites_is_told_as_a_guess() {
    let map = gap_with_a_plank();
    assert!(matches!(plan(&map).verdict, Verdict::NotFound(Doubt::SpriteSize(_))));
    let (way, _, lost) = examine(&map);
    assert_eq!((way.verdict, &way.script, &lost[..]), (Verdict::Guessed, &None, &[][..]));
    assert!(say(&map, &verdict(way.verdict, Goal::Exit)).starts_with("You can probably finish"));
}

#[test]
fn a_size_that_is_known_is_not_guessed_at() {
    let mut map = gap_with_a_plank();
    let tiles = Tiles([(PLANK_TILE, Tile { width: 64, height: 64, x_offset: 0, y_offset: 0 })].into());
    map.side.art = Art { tiles, ..Art::default() }.into();
    let (way, _, lost) = examine(&map);
    assert_eq!((way.verdict, lost.len()), (Verdict::Impossible, 1));
}

#[test]
fn a_pit_that_a_larger_crate_leads_out_of_is_no_trap() {
    let pit_with = |crate_repeat| {
        let mut corridor = Corridor::new();
        corridor.side_room(3.0, 0.0, &[(FloorZ, 40_000)]);
        let shape = [(Cstat, sprite_bit::BLOCKS | sprite_bit::UPRIGHT), (YRepeat, crate_repeat), (Ang, 512)];
        corridor.draft.sprite(sprite::DECORATION, (1.5, 2.6), &shape);
        examine(&corridor.finish()).1.len()
    };
    assert_eq!([pit_with(8), pit_with(20)], [1, 0]);
}
