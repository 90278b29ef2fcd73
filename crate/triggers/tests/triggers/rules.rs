//! What the engine's traces do not show: reasons, facts, dragging, loops.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, limits};
use levelscope_run::ActionKind::{SetFact, SetInventory};
use levelscope_run::{ActionKind, Assumption, Caveat, Effect, End, Event, Limit, Reason};
use levelscope_triggers::blood::numbers::{sector, sprite, sprite_bit, status};

use crate::room::{PLAYER, Rooms, SIDE, drag_to};

#[test]
fn a_push_that_does_nothing_says_why() {
    let mut rooms = Rooms::classic();
    let cases = [
        (vec![], Reason::FlagClear),
        (vec![(Push, 1), (Key, 2)], Reason::KeyMissing(2)),
        (vec![(Push, 1), (Locked, 1)], Reason::Locked),
        (vec![(Push, 1), (IsTriggered, 1)], Reason::OneShotSpent),
        (vec![(Push, 1), (LaunchSingle, 1)], Reason::Gone),
        (vec![(Push, 1), (TxId, 100), (TriggerOn, 1)], Reason::NobodyListening),
    ];
    for (fields, reason) in cases {
        let object = rooms.sprite(sprite::TOGGLE_SWITCH, &fields);
        assert!(
            rooms.start().act(ActionKind::Push { target: object }).saw(Event::Ignored { object, reason }),
            "{reason:?}"
        );
    }
}

#[test]
fn a_door_announces_its_time_and_its_arrival_names_the_start() {
    let mut rooms = Rooms::classic();
    let door = ObjectId::sector(1);
    rooms.edit(door, &[(Type, sector::Z_MOTION), (RxId, 100), (BusyTimeA, 10), (OnCeilingZ, -65536)]);
    let mut run = rooms.start();
    let started = Event::MotionStarted { object: door, towards: true, ticks: 124 };
    let index = run.send_on(100).events().position(|event| *event == started).unwrap();
    assert!(run.wait(29).records.is_empty());
    let arrival = &run.wait(1).records[0];
    assert_eq!(arrival.event, Event::State { object: door, state: true });
    assert_eq!(
        (arrival.cause.map(|cause| (cause.frame, cause.index as usize)), arrival.by_user),
        (Some((1, index)), true)
    );
}

#[test]
fn dragging_fires_exit_and_enter_and_moving_does_not() {
    let (mut rooms, [left, entered]) = (Rooms::classic(), [0, 1].map(ObjectId::sector));
    rooms.edit(left, &[(Exit, 1)]);
    rooms.edit(entered, &[(Enter, 1)]);
    let states = |action| {
        let mut run = rooms.start();
        run.act(action);
        [run.get(PLAYER, Sector), run.get(left, State), run.get(entered, State)]
    };
    assert_eq!(states(drag_to(1)), [1, 1, 1]);
    assert_eq!(states(ActionKind::Move { target: entered, x: 3 * SIDE / 2, y: SIDE / 2 }), [1, 0, 0]);
}

#[test]
fn a_laser_ends_on_the_player_who_is_dragged_into_it() {
    let mut rooms = Rooms::modern();
    let laser = rooms.sprite(
        sprite::LASER,
        &[(State, 1), (X, 3 * SIDE / 2), (Y, 512), (Sector, 1), (Ang, 512), (TxId, 100), (Command, 1)],
    );
    let lamp = rooms.sprite(sprite::TOGGLE_SWITCH, &[(RxId, 100)]);
    let mut run = rooms.start();
    assert_eq!((run.wait(1).get(laser, LaserY), run.get(lamp, State)), (SIDE, 0));
    assert_eq!((run.act(drag_to(1)).get(laser, LaserY), run.get(lamp, State)), (SIDE / 2, 1));
    assert!(run.records.iter().all(|record| record.by_user));
}

#[test]
fn a_condition_on_a_fact_names_it_and_follows_it() {
    let mut rooms = Rooms::modern();
    let touching = rooms.sprite(sprite::IF, &[(RxId, 100), (Data1, 556), (Command, 64)]);
    let mut run = rooms.start();
    let verdict = run.simulation.preview(touching, PLAYER).unwrap();
    assert_eq!(
        (verdict.result, verdict.evidence.assumed),
        (false, Some(Assumption { object: PLAYER, fact: TouchingFloor, value: 0 }))
    );

    run.frame(&[SetFact { target: PLAYER, fact: TouchingFloor, value: 1 }]).send_on(100);
    let floor = Some(ObjectId::sector(0));
    assert!(
        run.events()
            .any(|event| matches!(event, Event::Condition { result: true, new_focus, .. } if *new_focus == floor))
    );
}

#[test]
fn only_facts_can_be_stated() {
    let mut run = Rooms::modern().start();
    run.act(SetFact { target: PLAYER, fact: Statnum, value: 3 });
    assert!(run.saw(Event::Ignored { object: PLAYER, reason: Reason::NotUnderstood }));
    assert_eq!(run.get(PLAYER, Statnum), status::DUDE);
}

#[test]
fn a_preview_gives_the_value_or_the_fatal_error() {
    let mut rooms = Rooms::modern();
    let ammo =
        rooms.sprite(sprite::IF_NOT, &[(Data1, 421), (Data2, 30), (Data4, 3), (Cstat, sprite_bit::MOVES_FORWARD)]);
    let mut run = rooms.start();
    run.act(SetInventory { target: PLAYER, field: Ammo2, value: 5000 });
    let verdict = run.simulation.preview(ammo, PLAYER).unwrap();
    assert_eq!((verdict.result, verdict.evidence.values), (false, [Some(100), None, None]));
    assert!(run.simulation.preview(ammo, ObjectId::wall(2)).unwrap_err().contains("wall:2"));
    assert_eq!(run.simulation.end(), None);
}

#[test]
fn a_damage_floor_hurts_whoever_is_stated_to_touch_it_while_it_is_on() {
    let mut rooms = Rooms::modern();
    rooms.edit(ObjectId::sector(0), &[(Type, sector::DAMAGE), (RxId, 100), (Data, 300)]);
    let mut run = rooms.start();
    assert_eq!(run.act(SetFact { target: PLAYER, fact: TouchingFloor, value: 1 }).get(PLAYER, Health), 1600);
    assert_eq!(run.send_on(100).get(PLAYER, Health), 1600 - 160);
    run.act(SetInventory { target: PLAYER, field: Powerup14, value: 600 });
    assert_eq!(run.wait(5).get(PLAYER, Health), 1600 - 160);
}

#[test]
fn a_key_that_an_enemy_drops_can_be_picked_up() {
    let mut rooms = Rooms::classic();
    let zombie = rooms.sprite(sprite::AXE_ZOMBIE, &[(Statnum, status::DUDE), (Key, 3)]);
    let mut run = rooms.start();
    let key = ObjectId::sprite(1);
    assert!(run.act(ActionKind::Kill { target: zombie }).saw(Event::Spawned { object: key, by: zombie }));
    assert_eq!(run.simulation.actions_on(key), [ActionKind::Pickup { target: key }]);
    assert_eq!((run.act(ActionKind::Pickup { target: key }).get(PLAYER, Key3), run.get(key, Removed)), (1, 1));
}

#[test]
fn an_item_generator_outlasts_the_sprite_numbers() {
    let mut rooms = Rooms::modern();
    rooms.sprite(sprite::RANDOM_AMMO, &[(State, 1), (BusyTime, 1), (Data1, 67), (Data2, 68)]);
    let mut run = rooms.start();
    run.wait(3 * 17_000);
    assert_eq!(run.events().filter(|event| matches!(event, Event::Spawned { .. })).count(), 16_999);
    assert_eq!(run.simulation.end(), None);
}

#[test]
fn a_generator_reports_its_effect_and_its_caveat_once() {
    let mut rooms = Rooms::modern();
    let object = rooms.sprite(sprite::MISSILE_GENERATOR, &[(RxId, 100), (Data1, 305), (Data2, 40), (BusyTime, 1)]);
    let fires = Event::Effect { object, effect: Effect::Missile { kind: 305, speed: 40, slope: 0 } };
    let warns = Event::Caveat { object, caveat: Caveat::IntervalInTenths };
    let mut run = rooms.start();
    assert!(run.send_on(100).saw(fires.clone()) && run.saw(warns.clone()));
    assert!(run.wait(3).saw(fires) && !run.saw(warns));
}

#[test]
fn a_ring_of_sends_is_named_and_fits_a_small_stack() {
    let ring = std::thread::Builder::new().stack_size(512 << 10).spawn(|| {
        let mut rooms = Rooms::modern();
        rooms.sprite(sprite::TOGGLE_SWITCH, &[(RxId, 100), (TxId, 101), (Command, 3)]);
        rooms.sprite(sprite::IF, &[(RxId, 101), (TxId, 102), (Command, 3)]);
        rooms.sprite(sprite::SEQUENTIAL_TX, &[(RxId, 102), (Command, 3), (Hitag, 1), (Data1, 103)]);
        rooms.sprite(sprite::PLAYER_CONTROL, &[(RxId, 103), (TxId, 101), (Command, 3), (Data1, 1)]);
        rooms.start().send_on(100).simulation.end().cloned()
    });
    assert_eq!(ring.unwrap().join().unwrap(), Some(End::Loop { ring: [1, 2, 3].map(ObjectId::sprite).into() }));
}

#[test]
fn a_ring_of_timers_is_named() {
    let mut rooms = Rooms::classic();
    let flicker = ObjectId::sector(1);
    rooms.edit(flicker, &[(RxId, 100), (ReTriggerA, 1), (ReTriggerB, 1)]);
    assert_eq!(rooms.start().send_on(100).simulation.end(), Some(&End::Loop { ring: vec![flicker] }));
}

#[test]
fn a_frame_with_too_much_work_stops() {
    let mut rooms = Rooms::modern();
    for channel in (100..130).flat_map(|channel| [channel; 2]) {
        rooms.sprite(sprite::TOGGLE_SWITCH, &[(RxId, channel), (TxId, channel + 1), (Command, 3)]);
    }
    let mut run = rooms.start();
    assert_eq!(run.send_on(100).simulation.end(), Some(&End::Limit(Limit::Work)));
    assert!(run.simulation.deliveries() <= limits::FRAME_WORK);
}

#[test]
fn a_long_chain_stops_at_our_own_limit_and_a_long_ring_is_a_loop() {
    let end = |length: i32, last_channel: i32| {
        let mut rooms = Rooms::modern();
        for channel in 100..100 + length {
            let next = if channel == 99 + length { last_channel } else { channel + 1 };
            rooms.sprite(sprite::TOGGLE_SWITCH, &[(RxId, channel), (TxId, next), (Command, 3)]);
        }
        rooms.start().send_on(100).simulation.end().cloned()
    };
    assert_eq!(end(300, 900), Some(End::Limit(Limit::Depth)));
    assert!(matches!(end(200, 100), Some(End::Loop { ring }) if ring.len() == 200));
}
