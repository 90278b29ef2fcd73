//! A door that takes its message and stays where it is, and one whose sender is not in the game.

use levelscope_analysis::why_not::Cause;
use levelscope_analysis::{Stillness, Word};
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::geometry::walls_of;
use levelscope_triggers::blood::numbers::sector::*;
use levelscope_triggers::blood::numbers::sprite::{AXIS_MARKER, DECORATION, OFF_MARKER, ON_MARKER};
use levelscope_triggers::blood::numbers::{sprite_bit, status, wall_bit};
use levelscope_triggers::blood::setup::Launch;
use levelscope_workshop::blood::Fields;

use crate::bench::*;

const TIMES: Fields<'_> = &[(RxId, 100), (BusyTimeA, 2), (BusyTimeB, 2)];

fn stillness(map: &Map, sector: ObjectId) -> Option<Stillness> {
    let started = play(map, &[], 0);
    Stillness::of_sector(&map.objects, started.objects(), Launch::default(), map.header.modern != 0, sector)
}

fn places(objects: &Objects) -> Vec<[i32; 6]> {
    let of_the_map = objects.all_ids().filter(|id| id.kind != ObjectKind::Player);
    of_the_map.map(|id| [X, Y, Z, Ang, FloorZ, CeilingZ].map(|field| objects.get(id, field))).collect()
}

/// Every mix of type, heights, markers and marks is run, to see whether anything really moves.
#[test]
fn a_sector_is_called_still_if_and_only_if_nothing_moves() {
    let kinds = [0, DAMAGE, Z_MOTION, Z_MOTION_SPRITE, ROTATE_STEP, SLIDE_MARKED, ROTATE_MARKED, SLIDE, ROTATE];
    let mut reasons = Vec::new();
    for (kind, mix) in kinds.into_iter().flat_map(|kind| (0..32).map(move |mix| (kind, mix))) {
        let [has_heights, has_markers, has_course, marks_wall, marks_sprite] =
            [1, 2, 4, 8, 16].map(|bit| mix & bit != 0);
        let mut bench = Bench::new(false);
        let switch = bench.switch((100, ON), &[]);
        let sector = bench.sector(
            kind,
            &[TIMES, &[(OnFloorZ, 4096 * i32::from(has_heights)), (Marker0, -1), (Marker1, -1)]].concat(),
        );
        let marker = [(Statnum, status::MARKER), (Owner, sector.number as i32)];
        let angle = (Ang, 512 * i32::from(has_course));
        if has_markers && matches!(kind, SLIDE | SLIDE_MARKED) {
            bench.sprite(OFF_MARKER, &marker);
            bench.sprite(ON_MARKER, &[&marker[..], &[angle]].concat());
        } else if has_markers {
            bench.sprite(AXIS_MARKER, &[&marker[..], &[angle]].concat());
        }
        let mark = (Cstat, sprite_bit::MOVES_FORWARD * i32::from(marks_sprite));
        bench.draft.sprite(DECORATION, (22.5, 0.5), &[mark]);
        let map = bench.map();
        let wall = walls_of(&map.objects, sector).next().unwrap();
        let map =
            map.edited(&[Edit { object: wall, field: Cstat, value: wall_bit::MOVES_FORWARD * i32::from(marks_wall) }]);

        let moves = places(play(&map, &[], 0).objects()) != places(play(&map, &[switch], SETTLED).objects());
        let found = stillness(&map, sector);
        assert_eq!(found.is_none(), moves, "type {kind}, mix {mix}: {found:?}");
        let told = ask(&map, &[switch], SETTLED, sector).stillness;
        assert_eq!(told.is_some(), !moves && kind != DAMAGE, "type {kind}, mix {mix}");
        reasons.extend(found);
    }
    use Stillness::*;
    for reason in [Type(0), EqualHeights, NoMarkers, MarkersTogether, NoAngle, NothingMarked, NoMarkedSprites] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn a_door_that_has_lost_its_type_is_offered_it_and_a_light_is_left_alone() {
    let mut map = Bench::new(false);
    let switch = map.switch((100, ON), &[]);
    let door = map.door(100, &[(Type, 0)]);
    let light = map.sector(0, &[TIMES, &[(Amplitude, -20)]].concat());
    let map = map.map();
    assert_eq!(
        first_offer(&ask(&map, &[switch], SETTLED, door)),
        Some(Edit { object: door, field: Type, value: Z_MOTION })
    );
    assert!(ask(&map, &[switch], SETTLED, light).stillness.is_none());
}

#[test]
fn a_switch_that_is_left_out_is_named_and_can_be_brought_in() {
    for (flag, value, words) in [(LaunchSkill, 0b101, "at this difficulty"), (LaunchSingle, 1, "of this game mode")] {
        let mut map = Bench::new(false);
        let switch = map.switch((100, ON), &[(flag, value)]);
        let door = map.door(100, &[]);
        let map = map.map();
        for pushes in [&[][..], &[switch]] {
            let answer = ask(&map, pushes, SETTLED, door);
            let verdict = &answer.chains[0].verdict;
            assert_eq!((verdict.cause, verdict.object), (Cause::Absent, switch));
            assert!(verdict.message.0.contains(&Word::Plain(format!("is left out {words}"))));
            assert!(play(&map.edited(&[verdict.fix.unwrap()]), &[switch], SETTLED).objects().row(door).is(State));
        }
    }
}

#[test]
fn a_switch_that_is_in_no_game_is_named_too() {
    let mut map = Bench::new(false);
    let switch = map.switch((100, ON), &[(LaunchSkill, 0b1_1111)]);
    let door = map.door(100, &[]);
    let map = map.map();
    assert!(ask(&map, &[], 0, door).chains[0].verdict.message.0.contains(&Word::Object(switch)));
    assert!(findings(&map).iter().any(|found| found.remark.message.0.contains(&Word::Object(switch))));
}
