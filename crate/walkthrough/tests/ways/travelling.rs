//! Each way of getting on is planned, and then walked.

use levelscope_blood::walkthrough::{leg_details, leg_title};
use levelscope_level::Field::*;
use levelscope_level::slices::{Task, at_once};
use levelscope_run::GameSettings;
use levelscope_triggers::blood::numbers::{command, sector, sprite, sprite_bit};
use levelscope_walkthrough::{Act, Gain, Goal, Planner, Travel, Verb};

use crate::corridor::*;

#[test]
fn a_key_is_fetched_for_its_door_and_a_needless_switch_is_left_alone() {
    let mut corridor = Corridor::new();
    corridor.side_room(3.0, 0.0, &[]);
    let key = corridor.draft.sprite(sprite::FIRST_KEY + 2, (1.0, 3.7), &[]);
    corridor.switch(200, &[]);
    let door = corridor.door(&[(WallPush, 1), (Key, 3)]);
    let map = corridor.finish();
    let (way, traps) = play(&map);
    let acts = Vec::from_iter(way.legs.iter().filter_map(|leg| leg.act));
    assert_eq!(acts[0], Act { verb: Verb::Take, object: key, key: None, gain: Some(Gain::Key(3)) });
    assert_eq!(acts[1], Act { verb: Verb::Push, object: door, key: Some(3), gain: Some(Gain::Opens(door)) });
    assert_eq!((acts.len(), acts[2].gain, traps.len()), (3, Some(Gain::Goal), 0));
    let titles = Vec::from_iter(way.legs.iter().map(|leg| say(&map, &leg_title(leg))));
    assert_eq!(titles, ["Take Fire key", "Open Fire door", "Push Exit"]);
    assert_eq!(say(&map, &leg_details(&way.legs[1])[0]), "It needs the Fire key");
}

#[test]
fn legs_follow_on_from_each_other_in_place_and_in_time() {
    let mut corridor = Corridor::new();
    corridor.switch(100, &[]);
    corridor.room(8.0, &[]);
    corridor.door(&[(RxId, 100)]);
    let (way, _) = play(&corridor.finish());
    let [first, second] = &way.legs[..] else { panic!("{:?}", way.legs) };
    let numbers = |leg: &levelscope_walkthrough::Leg| Vec::from_iter(leg.sectors.iter().map(|sector| sector.number));
    assert_eq!([numbers(first), numbers(second)], [vec![0], vec![0, 1, 2, 3, 4]]);
    let [before, after] = [first, second].map(|leg| leg.ticks.clone().unwrap());
    assert_eq!([before.start, before.end, after.end], [0, after.start, way.script.unwrap().ticks]);
}

#[test]
fn the_player_climbs_crawls_and_jumps() {
    let mut corridor = Corridor::new();
    corridor.floor -= 20_000;
    corridor.room(2.0, &[]);
    corridor.room(2.0, &[(CeilingZ, corridor.floor - 8192)]);
    corridor.room(3.0, &[]);
    corridor.room(4.0, &[(FloorZ, 200_000)]);
    let (way, traps) = play(&corridor.finish());
    assert!([Travel::Climb, Travel::Crawl, Travel::Jump].into_iter().all(|by| travels_by(&way, by)), "{:?}", way.legs);
    assert_eq!(traps, [], "a fall that kills is no trap");
}

#[test]
fn a_lift_is_called_down_and_ridden_up() {
    let mut corridor = Corridor::new();
    corridor.switch(100, &[(Command, command::OFF.into())]);
    let travel = [(FloorZ, -HALL), (OnFloorZ, -HALL), (CeilingZ, -2 * HALL), (State, 1), (Busy, 1 << 16)];
    let wiring = [(Type, sector::Z_MOTION), (RxId, 100), (Push, 1), (BusyTimeA, 10), (BusyTimeB, 10)];
    let lift = corridor.room(2.0, &[&travel[..], &wiring].concat());
    corridor.floor = -HALL;
    let (way, _) = play(&corridor.finish());
    assert!(travels_by(&way, Travel::Ride(lift)), "{:?}", way.legs);
}

#[test]
fn a_sliding_gate_is_pushed_aside() {
    let mut corridor = Corridor::new();
    let gate = corridor.room(2.0, &[(Type, sector::SLIDE_MARKED), (RxId, 100), (BusyTimeA, 10), (BusyTimeB, 10)]);
    for (kind, y) in [(sprite::OFF_MARKER, 0.25), (sprite::ON_MARKER, 1.75)] {
        corridor.draft.sprite(kind, (4.0, y), &[(Owner, gate.number as i32)]);
    }
    // It is drawn open, with the leaf slid to the south.
    let cstat = sprite_bit::BLOCKS | sprite_bit::UPRIGHT | sprite_bit::CENTRED | sprite_bit::MOVES_FORWARD;
    let leaf = [(Cstat, cstat), (XRepeat, 96), (YRepeat, 255), (Push, 1), (TxId, 100), (Command, 1), (TriggerOn, 1)];
    let leaf = corridor.draft.sprite(sprite::TOGGLE_SWITCH, (4.0, 1.9), &leaf);
    let mut map = corridor.finish();
    map.objects.set(leaf, Y, 2560);
    let (way, _) = play(&map);
    assert_eq!(
        way.legs[0].on_the_way,
        [Act { verb: Verb::Push, object: leaf, key: None, gain: Some(Gain::Opens(gate)) }]
    );
}

#[test]
fn the_player_dives_swims_and_climbs_out() {
    let mut corridor = Corridor::new();
    let water = [(FloorZ, 200_000), (CeilingZ, 160_000), (Underwater, 1)];
    corridor.room(2.0, &[(FloorZ, 2048)]);
    corridor.end += 2.0;
    corridor.room(2.0, &[(FloorZ, 2048)]);
    for (link, x) in [(1, 3.0), (0, 5.0), (2, 7.0)] {
        corridor.draft.rectangle((x, 10.0), (x + 2.0, 12.0), &water);
        for (kind, y) in [(sprite::UPPER_WATER, 1.0), (sprite::LOWER_WATER, 11.0)].into_iter().filter(|_| link > 0) {
            corridor.draft.sprite(kind, (x + 1.0, y), &[(Data1, link)]);
        }
    }
    let (way, traps) = play(&corridor.finish());
    assert!(travels_by(&way, Travel::Stack) && travels_by(&way, Travel::Swim) && traps.is_empty(), "{:?}", way.legs);
}

#[test]
fn a_ladder_of_one_sided_sprites_is_climbed() {
    let mut corridor = Corridor::new();
    corridor.room(2.0, &[(CeilingZ, -2 * HALL)]);
    let rung = [(Cstat, sprite_bit::BLOCKS | sprite_bit::FLAT | sprite_bit::ONE_SIDED), (XRepeat, 128), (YRepeat, 128)];
    let rungs = [-16_000, -32_000].map(|z| (corridor.sprite(sprite::DECORATION, &rung), z));
    corridor.floor = -48_000;
    let mut map = corridor.finish();
    for (rung, z) in rungs {
        map.objects.set(rung, Z, z);
    }
    let (way, _) = play(&map);
    assert_eq!(way.legs[0].path.iter().filter(|point| point.by == Travel::Climb).count(), 3, "{:?}", way.legs);
}

#[test]
fn guards_are_killed_for_a_counter_and_for_a_key() {
    let mut corridor = Corridor::new();
    let report = [(TxId, 100), (Command, command::ON.into()), (TriggerOff, 1), (State, 1)];
    let guards = [(); 2].map(|()| {
        corridor.room(3.0, &[]);
        corridor.sprite(sprite::AXE_ZOMBIE, &report)
    });
    let count = [(RxId, 100), (TxId, 101), (Command, command::ON.into()), (TriggerOn, 1), (Data2, 2), (Data3, 9)];
    corridor.sprite(sprite::COMBINATION_SWITCH, &count);
    let door = corridor.door(&[(RxId, 101)]);
    let warden = corridor.sprite(sprite::AXE_ZOMBIE, &[(Key, 1)]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let (way, _) = play(&corridor.finish());
    assert!([guards[0], guards[1], warden].into_iter().all(|enemy| attacks(&way, enemy)), "{:?}", way.legs);
    let gains = Vec::from_iter(way.legs[..2].iter().map(|leg| leg.act.unwrap().gain.unwrap()));
    assert_eq!(gains, [Gain::HelpsToOpen(door), Gain::Opens(door)]);
}

#[test]
fn a_switch_is_pushed_before_the_drop_after_which_it_is_needed() {
    let mut corridor = Corridor::new();
    corridor.side_room(3.0, 0.0, &[]);
    corridor.side_room(3.0, 2.0, &[]);
    corridor.side_room(3.0, 4.0, &[]);
    let wiring = [(Push, 1), (TxId, 100), (Command, command::ON.into()), (TriggerOn, 1)];
    let switch = corridor.draft.sprite(sprite::TOGGLE_SWITCH, (1.0, 7.8), &wiring);
    corridor.floor = 40_000;
    corridor.room(3.0, &[]);
    let key = corridor.sprite(sprite::FIRST_KEY, &[]);
    corridor.door(&[(RxId, 100)]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let (way, _) = play(&corridor.finish());
    assert_eq!(Vec::from_iter(way.legs[..2].iter().map(|leg| leg.act.unwrap().object)), [switch, key]);
}

#[test]
fn work_in_slices_gives_the_same_answer() {
    let mut corridor = Corridor::new();
    corridor.door(&[(WallPush, 1)]);
    let map = corridor.finish();
    let find = async move |progress: levelscope_level::slices::Progress| {
        Planner::new(&map, &GameSettings::default(), progress.clone()).await.play(Goal::Exit, progress).await
    };
    let whole = at_once(find.clone());
    let (mut task, mut slices) = (Task::new(move |progress| async move { find(progress).await }), 0);
    let sliced = std::iter::repeat_with(|| task.advance(&mut || false)).inspect(|_| slices += 1).flatten().next();
    assert!(whole.is_some() && slices > 1);
    assert_eq!(sliced, Some(whole));
}
