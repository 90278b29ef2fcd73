use std::collections::BTreeSet;

use levelscope_run::PatrolNews::*;
use levelscope_run::{PatrolEnd, TurningPoint};
use levelscope_triggers::blood::geometry::{HALF_TURN, Point, QUARTER_TURN};
use levelscope_triggers::blood::numbers::{ai_state, command};
use levelscope_triggers::blood::patrol::{dude_bit, marker_bit};

use super::*;

/// An enemy in the second room and three markers in a row, the last of which names `last_next`.
fn corridor(last_next: i32) -> (Rooms, ObjectId, [ObjectId; 3]) {
    let mut rooms = Rooms::modern();
    let enemy = rooms.patroller(9000, UNAWARE);
    let markers =
        [(10_000, (1, 2)), (14_000, (2, 3)), (20_000, (3, last_next))].map(|(x, ids)| rooms.marker(x, ids, &[]));
    (rooms, enemy, markers)
}

#[test]
fn with_the_setting_off_nobody_walks() {
    let (rooms, enemy, _) = corridor(1);
    let mut run = rooms.start();
    assert_eq!(run.news_of(enemy), []);
    assert_eq!(run.wait(5 * SECOND).news_of(enemy), []);
    assert_eq!(run.get(enemy, X), 9000);
}

#[test]
fn a_route_loops_ends_or_turns_back_as_its_last_marker_says() {
    let walk = |last_next| {
        let (rooms, enemy, markers) = corridor(last_next);
        let mut run = rooms.patrol();
        let visits = run.wait(30 * SECOND).visits(enemy);
        let order = visits.iter().take(6).map(|visit| markers.iter().position(|marker| marker == visit).unwrap() + 1);
        (order.collect::<Vec<_>>(), run.news_of(enemy), markers[2])
    };
    assert_eq!(walk(1).0, [1, 2, 3, 1, 2, 3]);
    let (order, news, _) = walk(-1);
    assert_eq!((order, news.last()), (vec![1, 2, 3], Some(&Ends(PatrolEnd::LastMarker))));
    for (last_next, why) in [(-2, TurningPoint::Told), (9, TurningPoint::DeadEnd(9))] {
        let (order, news, marker) = walk(last_next);
        assert_eq!(order, [1, 2, 3, 2, 1, 2]);
        assert!(news.contains(&TurnsBack { marker, why }));
    }
}

#[test]
fn it_stays_at_a_marker_that_names_itself_until_that_changes() {
    let (mut rooms, enemy, [first, _, marker]) = corridor(3);
    rooms.edit(marker, &[(RxId, 101)]);
    rooms.sprite(sprite::DATA_CHANGER, &[(RxId, 100), (TxId, 101), (Command, 5), (Data1, -1), (Data2, 1)]);
    let mut run = rooms.patrol();
    assert_eq!(run.wait(20 * SECOND).news_of(enemy).last(), Some(&Stays { marker }));
    assert!(run.send_on(100).until(enemy, Reaches { marker: first }).is_some());
    assert!(run.records.iter().all(|record| record.by_user));
}

#[test]
fn locked_and_spent_markers_are_passed_over() {
    for closed in [Locked, DudeLockout] {
        let (mut rooms, enemy, [first, second, _]) = corridor(1);
        rooms.edit(first, &[(closed, 1)]);
        assert_eq!(rooms.patrol().news_of(enemy), [Starts { marker: second }]);
    }
    let (mut rooms, enemy, [first, second, third]) = corridor(1);
    rooms.edit(first, &[(TriggerOnce, 1)]);
    assert_eq!(rooms.patrol().wait(30 * SECOND).visits(enemy)[..5], [first, second, third, second, third]);
}

#[test]
fn the_seed_picks_among_markers_with_the_same_id() {
    let (mut rooms, enemy, [_, second, _]) = corridor(1);
    let twin = rooms.marker(14_000, (2, 3), &[(Y, 1000)]);
    let taken = |seed| {
        rooms.start_with(GameSettings { patrols: true, seed, ..GameSettings::default() }).wait(6 * SECOND).visits(enemy)
            [1]
    };
    assert_eq!((0..12).map(taken).collect::<BTreeSet<_>>(), BTreeSet::from([second, twin]));
}

#[test]
fn a_marker_sets_the_speed_and_how_near_is_near_enough() {
    let frames = |fields: Fields<'_>| {
        let mut rooms = Rooms::modern();
        let enemy = rooms.patroller(9000, UNAWARE);
        let marker = rooms.marker(16_000, (1, 1), fields);
        rooms.patrol().until(enemy, Reaches { marker }).unwrap()
    };
    assert!((100..=104).contains(&frames(&[])), "6,872 units at 69 a frame");
    assert!(frames(&[(BusyTime, 1)]) > 2 * frames(&[]));
    assert!(frames(&[(BusyTime, 60)]) < frames(&[]) / 3);
    assert!(frames(&[(Clipdist, 128)]) < frames(&[]) / 2);
}

#[test]
fn going_on_sends_on_arrival_and_going_off_after_the_wait() {
    for (flag, is_on_arrival) in [(TriggerOn, true), (TriggerOff, false)] {
        let (mut rooms, enemy, [marker, next, _]) = corridor(1);
        rooms.edit(marker, &[(WaitTime, 20), (TxId, 100), (Command, 1), (flag, 1)]);
        let mut run = rooms.patrol();
        let send = Event::Send { from: marker, channel: 100, command: 1 };
        run.until(enemy, Waits { ticks: 240 }).unwrap();
        assert_eq!(run.saw(send.clone()), is_on_arrival);
        assert_eq!((run.get(enemy, StateTimer), run.get(enemy, AiState)), (240, ai_state::PATROL_WAIT));
        assert_eq!(run.until(enemy, HeadsFor { marker: next, choices: 1 }), Some(2 * SECOND));
        assert_eq!(run.saw(send), !is_on_arrival);
    }
}

#[test]
fn a_random_wait_is_from_5_to_95_percent() {
    let (mut rooms, enemy, markers) = corridor(1);
    markers.into_iter().for_each(|marker| rooms.edit(marker, &[(WaitTime, 10), (Hitag, marker_bit::RANDOM_WAIT)]));
    let news = rooms.patrol().wait(90 * SECOND).news_of(enemy).into_iter();
    let waits: BTreeSet<u32> =
        news.filter_map(|news| if let Waits { ticks } = news { Some(ticks) } else { None }).collect();
    assert!(waits.len() > 5 && waits.iter().all(|ticks| (6..=114).contains(ticks)), "{waits:?}");
}

#[test]
fn while_it_waits_it_faces_as_the_marker_says() {
    let angles = |bits| {
        let (mut rooms, enemy, [_, marker, _]) = corridor(-2);
        rooms.edit(marker, &[(WaitTime, 30), (Ang, QUARTER_TURN), (Hitag, bits)]);
        let mut run = rooms.patrol();
        [(); 2].map(|()| run.until(enemy, Reaches { marker }).map(|_| run.wait(2 * SECOND).get(enemy, Ang)).unwrap())
    };
    assert_eq!(angles(0), [QUARTER_TURN, QUARTER_TURN + HALF_TURN]);
    assert_eq!(angles(marker_bit::SAME_ANGLE_BACK), [QUARTER_TURN; 2]);
    assert_eq!(angles(marker_bit::KEEP_ANGLE), [0, HALF_TURN]);
    assert_ne!(angles(marker_bit::LOOK_AROUND), angles(0));
}

#[test]
fn markers_make_it_crouch_stand_and_toggle() {
    let (mut rooms, enemy, markers) = corridor(1);
    let toggle = marker_bit::CROUCH | marker_bit::STAND;
    for (marker, bits) in markers.into_iter().zip([toggle, marker_bit::STAND, marker_bit::CROUCH]) {
        rooms.edit(marker, &[(Hitag, bits)]);
    }
    let mut run = rooms.patrol();
    let mut crouches_at =
        |marker| run.until(enemy, Reaches { marker }).map(|_| run.get(enemy, DudeFlags2) == dude_bit::CROUCH);
    assert_eq!([0, 1, 2, 0].map(|at| crouches_at(markers[at]).unwrap()), [true, false, true, false]);
}

#[test]
fn a_guard_roams_within_its_markers_radius() {
    let (mut rooms, enemy, [marker, ..]) = corridor(1);
    rooms.edit(marker, &[(Hitag, marker_bit::GUARD), (Clipdist, 40)]);
    let mut run = rooms.patrol();
    run.until(enemy, Guards { marker }).unwrap();
    let spots: BTreeSet<_> =
        (0..30).map(|_| (run.wait(SECOND).get(enemy, X) - 10_000, run.get(enemy, Y) - SIDE / 2)).collect();
    assert!(spots.len() > 20 && spots.iter().all(|&(x, y)| Point::new(x, y).length() <= 1290), "{spots:?}");
}

#[test]
fn a_marker_hands_over_its_dude_flags_and_may_end_the_patrol_so() {
    let (mut rooms, enemy, [first, second, _]) = corridor(1);
    let hands_over = (Command, command::SET_DUDE_FLAGS.into());
    rooms.edit(first, &[hands_over, (DudeFlag4, 1), (DudeAmbush, 1), (DudeGuard, 1)]);
    rooms.edit(second, &[hands_over]);
    let mut run = rooms.patrol();
    run.until(enemy, TakesFlags { marker: first }).unwrap();
    assert_eq!([DudeAmbush, DudeDeaf].map(|flag| run.get(enemy, flag)), [1, 0]);
    run.until(enemy, Ends(PatrolEnd::FlagCleared)).unwrap();
    assert_eq!(run.get(enemy, AiState), ai_state::IDLE);
}

#[test]
fn a_patrol_that_the_user_starts_is_the_users_doing() {
    let (mut rooms, enemy, [marker, ..]) = corridor(1);
    rooms.edit(enemy, &[(DudeFlag4, 0), (RxId, 101)]);
    rooms.sprite(sprite::TOGGLE_SWITCH, &[(RxId, 100), (TxId, 101), (Command, 15), (DudeFlag4, 1), (DudeGuard, 1)]);
    let mut run = rooms.patrol();
    assert_eq!(run.wait(SECOND).send_on(100).news_of(enemy), [Starts { marker }]);
    run.until(enemy, Reaches { marker }).unwrap();
    assert!(run.records.iter().all(|record| record.by_user));
}

#[test]
fn sectors_feel_it_leave_and_enter_unless_they_lock_enemies_out() {
    for lockout in [0, 1] {
        let (mut rooms, enemy, _) = corridor(-1);
        let sides = [(ObjectId::sector(1), Exit, command::EXIT), (ObjectId::sector(2), Enter, command::ENTER)];
        sides.into_iter().for_each(|(sector, flag, _)| rooms.edit(sector, &[(flag, 1), (DudeLockout, lockout)]));
        let mut run = rooms.patrol();
        assert_eq!(run.wait(10 * SECOND).get(enemy, Sector), 2);
        assert_eq!(
            sides.map(|(object, _, command)| run.saw(Event::Triggered { object, command, by: enemy })),
            [lockout == 0; 2]
        );
    }
}

#[test]
fn a_shut_door_holds_it_up_until_it_opens() {
    let (mut rooms, enemy, [.., marker]) = corridor(-1);
    let door = [(Type, 600), (RxId, 100), (OffCeilingZ, 0), (OnCeilingZ, -65536), (CeilingZ, 0), (BusyTimeA, 5)];
    rooms.edit(ObjectId::sector(2), &door);
    let mut run = rooms.patrol();
    assert_eq!(run.wait(20 * SECOND).news_of(enemy).last(), Some(&HeldUp { wall: ObjectId::wall(5) }));
    assert!(run.send_on(100).until(enemy, Reaches { marker }).is_some());
}

#[test]
fn a_tracking_condition_sees_it_reach_each_marker() {
    let (mut rooms, enemy, markers) = corridor(-1);
    rooms.edit(enemy, &[(TxId, 100)]);
    rooms.sprite(sprite::IF, &[(RxId, 100), (TxId, 101), (Data1, 461), (BusyTime, 1), (Command, 64)]);
    let mut run = rooms.patrol();
    let found =
        |event: &Event| if let Event::Condition { result: true, new_focus, .. } = *event { new_focus } else { None };
    assert_eq!(run.wait(10 * SECOND).events().filter_map(found).collect::<BTreeSet<_>>(), markers.into());
}

#[test]
fn a_type_that_cannot_walk_says_so() {
    let (mut rooms, enemy, _) = corridor(1);
    rooms.edit(enemy, &[(Type, sprite::GREEN_POD)]);
    assert_eq!(rooms.patrol().wait(SECOND).news_of(enemy), [Ends(PatrolEnd::CannotWalk)]);
}

#[test]
fn a_crowd_with_extreme_fields_neither_panics_nor_stops_the_run() {
    let mut rooms = Rooms::modern();
    for n in 0..400 {
        let far = [i32::MIN, i32::MAX, 0, SIDE / 2][n as usize % 4];
        rooms.patroller(5000, &[(DudeAmbush, 1), (DudeFlags2, n % 2), (Ang, n * 163), (Z, far), (Data3, -n)]);
        rooms.marker(5000, (n % 2, 1 - n % 2), &[(Y, far), (Z, far), (Hitag, n), (BusyTime, 4095), (Clipdist, 255)]);
        rooms.put(sprite::STEALTH_REGION, 5000, &[(Data1, 32767), (Data2, -32768), (Data3, 32767)], &[(Hitag, n)]);
    }
    assert_eq!(rooms.patrol().wait(2 * SECOND).simulation.end(), None);
}
