//! The player walks, climbs, swims, uses and is hurt.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, Event, Reason};
use levelscope_triggers::blood::PhysicsView;
use levelscope_triggers::blood::numbers::{command, sector, sprite, status, wall_bit};

use super::*;
use crate::room::PLAYER;

const START: i32 = SIDE / 2;

/// Whether keys take the player into the middle room, once that has been changed.
fn gets_in(fields: Fields<'_>, keys: &str) -> bool {
    let mut rooms = Rooms::classic();
    rooms.edit(MIDDLE_ROOM, fields);
    let mut run = rooms.play();
    run.act(move_to(SIDE - 1024)).walk(keys, 2 * SECOND).feet().sector == MIDDLE_ROOM
}

#[test]
fn without_physics_keys_do_nothing_and_say_why() {
    let mut run = Rooms::classic().start();
    assert!(run.act(hold("forward")).saw(Event::Ignored { object: PLAYER, reason: Reason::NeedsPhysics }));
    assert_eq!(run.wait(SECOND).get(PLAYER, X), START);
    assert!(PhysicsView::of(&*run.simulation).is_none());
}

#[test]
fn a_second_from_rest_covers_what_it_does_in_the_engine() {
    for (keys, distance) in [("forward", 2392), ("forward run", 4800)] {
        let covered = Rooms::classic().play().walk(keys, SECOND).feet().point.x - START;
        assert!((covered - distance).abs() < 16, "{keys}: {covered}");
    }
}

#[test]
fn a_jump_is_as_high_as_in_the_engine_and_needs_the_key_let_go() {
    let mut run = Rooms::classic().play();
    run.act(hold("jump"));
    let heights = Vec::from_iter((0..2 * SECOND).map(|_| -run.wait(1).feet().z));
    assert_eq!(heights.iter().max(), Some(&15_052));
    assert!(heights[SECOND as usize..].iter().all(|&height| height == 0));
    assert!(run.walk("", 1).walk("jump", 2).feet().z < 0);
}

#[test]
fn a_wall_stops_the_player_a_radius_away_and_they_slide_along_it() {
    let mut run = Rooms::classic().play();
    run.act(ActionKind::Face { angle: 1536 + 100, pitch: None }).walk("forward run", SECOND);
    let reached = run.feet().point;
    assert_eq!(reached.y, 193);
    assert!(run.wait(SECOND).feet().point.x > reached.x + 1000);
    assert_eq!((run.feet().point.y, run.get(PLAYER, TouchingWall)), (193, 1));
}

#[test]
fn steps_and_openings_have_the_engines_limits() {
    assert!(gets_in(&[(FloorZ, -8432)], "forward"));
    assert!(!gets_in(&[(FloorZ, -8448)], "forward"));
    assert!(gets_in(&[(CeilingZ, -11_520)], "forward"));
    assert!(!gets_in(&[(CeilingZ, -11_264)], "forward"));
    assert!(gets_in(&[(CeilingZ, -7040)], "forward crouch"));
    assert!(!gets_in(&[(CeilingZ, -6784)], "forward crouch"));
}

#[test]
fn a_blocking_wall_stops_only_those_on_its_side() {
    let mut rooms = Rooms::classic();
    rooms.edit(DOORWAY, &[(Cstat, wall_bit::BLOCKS)]);
    assert_eq!(rooms.play().walk("forward run", 2 * SECOND).feet().point.x, SIDE - 193);
    assert!(rooms.play().act(move_to(SIDE + START)).walk("back run", 2 * SECOND).feet().point.x < SIDE - 1000);
}

#[test]
fn a_fall_hurts_only_beyond_the_engines_height() {
    for (depth, health) in [(71_000, 1600..1601), (74_000, 1400..1600), (140_000, 0..1)] {
        let mut rooms = Rooms::classic();
        rooms.edit(MIDDLE_ROOM, &[(FloorZ, depth)]);
        let left = rooms.play().walk("forward", 4 * SECOND).get(PLAYER, Health);
        assert!(health.contains(&left), "{depth}: {left}");
    }
}

#[test]
fn entering_a_sector_follows_from_the_keys() {
    let mut rooms = Rooms::classic();
    rooms.edit(MIDDLE_ROOM, &[(Enter, 1)]);
    let entered = Event::Triggered { object: MIDDLE_ROOM, command: command::ENTER, by: PLAYER };
    let chain = rooms.play().chain_to(hold("forward"), |event| *event == entered);
    assert_eq!(chain, [entered, Event::Action(hold("forward"))]);
}

#[test]
fn a_lift_carries_the_player_and_a_crusher_kills_them() {
    let ride = |fields: Fields<'_>| {
        let mut rooms = Rooms::classic();
        let closed = [(Type, sector::Z_MOTION), (RxId, 100), (BusyTimeA, 20), (OffCeilingZ, -65_536)];
        rooms.edit(ObjectId::sector(0), &[&closed, fields].concat());
        let mut run = rooms.play();
        run.send_on(100).wait(4 * SECOND);
        (run.feet().z, run.get(PLAYER, Health))
    };
    assert_eq!(ride(&[(OnCeilingZ, -65_536), (OnFloorZ, -32_768)]), (-32_768, 1600));
    assert_eq!(ride(&[(Crush, 1)]).1, 0);
}

#[test]
fn a_lift_that_level_start_puts_in_place_throws_nobody() {
    let mut rooms = Rooms::classic();
    rooms.edit(ObjectId::sector(0), &[(Type, sector::Z_MOTION), (FloorZ, 90_000), (OnFloorZ, 90_000)]);
    let mut run = rooms.play();
    assert_eq!((run.act(move_to(START)).wait(2).feet().z, run.get(PLAYER, Health)), (0, 1600));
}

#[test]
fn a_fast_wall_sweeps_the_player_before_it() {
    let mut rooms = Rooms::classic();
    rooms.edit(
        ObjectId::sector(0),
        &[(Type, sector::SLIDE_MARKED), (RxId, 100), (BusyTimeA, 2), (State, 1), (BusyTimeB, 2)],
    );
    rooms.edit(ObjectId::sector(0), &[(Busy, 1 << 16)]);
    rooms.edit(ObjectId::wall(3), &[(Cstat, wall_bit::MOVES_FORWARD)]);
    for (marker, x) in [(sprite::OFF_MARKER, START + 2000), (sprite::ON_MARKER, 0)] {
        rooms.stand(marker, x, &[(Statnum, status::MARKER), (Owner, 0)]);
    }
    let mut run = rooms.play();
    run.act(ActionKind::Send { channel: 100, command: command::OFF });
    for _ in 0..SECOND {
        assert!(run.wait(1).feet().point.x > run.get(ObjectId::wall(3), X));
    }
    assert_eq!([run.get(ObjectId::wall(3), X), run.get(PLAYER, Health)], [START + 2000, 1600]);
}

#[test]
fn a_conveyor_and_a_wind_move_a_player_who_stands_still() {
    for fields in [[(PanVel, 100), (PanAlways, 1)], [(WindVel, 2000), (WindAlways, 1)]] {
        let mut rooms = Rooms::classic();
        rooms.edit(ObjectId::sector(0), &fields);
        let mut run = rooms.play();
        assert!(run.wait(SECOND).feet().point.x > START + 400, "{fields:?}");
        assert_eq!(run.view().wind(ObjectId::sector(0)).x, run.get(ObjectId::sector(0), WindVel) * 4096);
    }
}

#[test]
fn the_player_sinks_through_a_water_stack_swims_and_comes_up_again() {
    const POOL: ObjectId = ObjectId::sector(2);
    let mut rooms = Rooms::classic();
    rooms.edit(POOL, &[(Underwater, 1)]);
    rooms.stand(sprite::UPPER_WATER, START, &[]);
    rooms.stand(sprite::LOWER_WATER, 2 * SIDE + START, &[]);
    let mut run = rooms.play();
    assert_eq!((run.walk("crouch", 2 * SECOND).feet().sector, run.view().eye().posture), (POOL, 1));
    assert_eq!(run.feet().point.x, 2 * SIDE + START);
    run.act(hold("jump"));
    assert!((0..4 * SECOND).any(|_| run.wait(1).feet().sector != POOL));
    assert_eq!((run.feet().point.x, run.view().eye().posture), (START, 0));
}

#[test]
fn use_pushes_what_is_aimed_at_within_reach_once_for_each_press() {
    let mut rooms = Rooms::classic();
    let switch = rooms.stand(sprite::TOGGLE_SWITCH, START + 1000, &[(Push, 1), (YRepeat, 16)]);
    let mut run = rooms.play();
    assert_eq!((run.view().aim().pushed, run.walk("use", 2).get(switch, State)), (None, 0));

    run.frame(&[hold(""), ActionKind::Face { angle: 0, pitch: Some(-160) }]).wait(SECOND);
    assert_eq!((run.view().eye().pitch, run.view().aim().pushed), (-160, Some(switch)));
    assert_eq!(run.walk("use", 3).walk("use run", 2).get(switch, State), 1);

    let aim = run.act(move_to(START - 100)).view().aim();
    assert_eq!((aim.seen.map(|hit| hit.object), aim.pushed), (Some(switch), None));
}

#[test]
fn a_pitch_from_the_keys_returns_to_level() {
    let mut run = Rooms::classic().play();
    assert_eq!(run.walk("look_up", SECOND).view().eye().pitch, 289);
    assert_eq!(run.walk("", 15).view().eye().pitch, 0);
}

#[test]
fn an_item_is_picked_up_in_passing_and_one_of_no_use_makes_no_record() {
    let mut rooms = Rooms::classic();
    let [key, medicine] = [sprite::FIRST_KEY, sprite::MEDICINE_POUCH]
        .map(|kind| rooms.stand(kind, START + 2000, &[(Statnum, status::ITEM)]));
    let mut run = rooms.play();
    assert!(run.walk("forward", 2 * SECOND).saw(Event::PickedUp { item: key, by: PLAYER }));
    assert!(!run.events().any(|event| event.happens_to(medicine)));
}

#[test]
fn a_blocking_sprite_is_touched_in_either_kind_of_map() {
    for mut rooms in [Rooms::classic(), Rooms::modern()] {
        let post = rooms.stand(sprite::ONE_WAY_SWITCH, START + 1000, &[(Cstat, 129), (Touch, 1)]);
        let mut run = rooms.play();
        assert_eq!((run.walk("forward", SECOND).get(post, State), run.feet().point.x), (1, START + 1000 - 128 - 193));
    }
}

#[test]
fn conditions_on_keys_and_touching_rest_on_no_fact() {
    const HOLDS_KEY: i32 = 410;
    const TOUCHES_FLOOR: i32 = 556;
    let mut rooms = Rooms::modern();
    let tests = [[(Data1, HOLDS_KEY), (Data2, 5)], [(Data1, TOUCHES_FLOOR), (Data2, 0)]];
    let conditions = tests.map(|test| rooms.sprite(sprite::IF, &test));
    let mut run = rooms.play();
    let verdicts = |run: &Run| {
        let verdicts = conditions.map(|condition| run.simulation.preview(condition, PLAYER).unwrap());
        verdicts.map(|verdict| (verdict.result, verdict.evidence.assumed))
    };
    assert_eq!(verdicts(run.wait(1)), [(false, None), (true, None)]);
    assert_eq!(verdicts(run.walk("jump", 3)), [(true, None), (false, None)]);
}

#[test]
fn an_attack_needs_a_line_of_sight() {
    for (ceiling, is_seen) in [(-65_536, true), (0, false)] {
        let mut rooms = Rooms::classic();
        rooms.edit(MIDDLE_ROOM, &[(CeilingZ, ceiling)]);
        let enemy = rooms.sprite(sprite::AXE_ZOMBIE, &[(Statnum, status::DUDE)]);
        let far_wall = ObjectId::wall(9);
        rooms.edit(far_wall, &[(Extra, 1), (Vector, 1)]);
        let mut run = rooms.play();
        run.frame(&[enemy, far_wall].map(|target| ActionKind::Attack { target }));
        assert_eq!(run.saw(Event::Ignored { object: enemy, reason: Reason::OutOfSight }), !is_seen);
        assert_eq!([run.get(enemy, Health) == 0, run.get(far_wall, State) == 1], [is_seen; 2]);
    }
}

#[test]
fn a_shot_wounds_a_flying_enemy_and_knocks_it_down_to_the_floor() {
    let mut rooms = Rooms::classic();
    let gargoyle = rooms.stand(206, SIDE + SIDE / 2, &[(Statnum, status::DUDE), (Z, -10_000), (YRepeat, 32)]);
    let mut run = rooms.play();
    let [health, x] = [Health, X].map(|field| run.wait(SECOND).get(gargoyle, field));
    assert_eq!(run.get(gargoyle, TouchingFloor), 0);
    run.act(ActionKind::Wound { target: gargoyle }).wait(5 * SECOND);
    assert_eq!([health - run.get(gargoyle, Health), run.get(gargoyle, TouchingFloor)], [25 << 4, 1]);
    assert!(run.get(gargoyle, X) > x + 200);
}
