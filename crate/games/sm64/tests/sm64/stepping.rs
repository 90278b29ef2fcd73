use std::rc::Rc;

use levelscope_run::playback::{Playback, Position};
use levelscope_run::{self as run, End, Limit};
use levelscope_scene::setting::Value;
use levelscope_sm64::TypedInputs;
use levelscope_sm64::model::Field;
use levelscope_sm64::sim::{AreaState, Cap, Event, LoadedArea, Presence, Setup, Sm64Simulation};

use crate::garden::*;

fn run_of(garden: &Garden, inputs: &str) -> Playback {
    let loaded = LoadedArea::new(garden.level().into(), Setup { act: Some(1), ..Setup::default() });
    Playback::new(Box::new(Sm64Simulation::new(loaded.into())), TypedInputs::read(inputs).unwrap().actions())
}

fn state_at(run: &mut Playback, frame: u32) -> Rc<AreaState> {
    run.seek(Position::after(frame));
    run.advance(0.0, &mut || true);
    run.simulation().downcast_ref::<Sm64Simulation>().unwrap().state.clone()
}

fn after(garden: &Garden, inputs: &str, frame: u32) -> Rc<AreaState> {
    state_at(&mut run_of(garden, inputs), frame)
}

fn events(garden: &Garden, inputs: &str, frames: u32) -> Vec<Event> {
    let mut run = run_of(garden, inputs);
    let own = |record: &run::Record| match &record.event {
        run::Event::Game(event) => event.detail().cloned(),
        _ => None,
    };
    let in_frame = |frame| {
        state_at(&mut run, frame);
        Vec::from_iter(run.earlier_records().iter().filter_map(own))
    };
    (1..=frames).flat_map(in_frame).collect()
}

#[test]
fn the_timer_starts_again_when_the_action_changes_and_only_then() {
    let script = "DELAY(2), SET_INT(oAction, 1), DELAY(3), SET_INT(oAction, 1), BREAK()";
    let mut run = run_of(&Garden::new().scripted(script), "8:action,2,5");
    let seen = Vec::from_iter((1..=10).map(|frame| state_at(&mut run, frame).objects[VANE].timer_seen.unwrap()));
    assert_eq!(seen, [0, 1, 2, 0, 1, 2, 3, 4, 0, 1]);
}

#[test]
fn flags_move_objects_and_measure_mario_from_the_second_update() {
    let garden = Garden::new();
    let mut run = run_of(&garden, "");
    let cart = [60, 75, 76, 150].map(|frame| state_at(&mut run, frame).objects[CART].position()[0]);
    assert_eq!(cart, [600.0, 600.0, 580.0, -600.0]);
    assert_eq!([60, 120].map(|frame| state_at(&mut run, frame).objects[LIFT].position()[1]), [400.0, 40.0]);
    let sensed = [1, 2].map(|frame| {
        let vane = &after(&garden, "0:move,700,400,600", frame).objects[VANE];
        (vane.float(Field::DISTANCE_TO_MARIO), vane.int(Field::ANGLE_TO_MARIO), vane.int(Field::FACE_YAW))
    });
    assert_eq!(sensed, [(19000.0, 0, 0x200), (500.0, 0x4000, 0x400)]);
    let falling = garden.scripted("OR_INT(oFlags, OBJ_FLAG_MOVE_Y_WITH_TERMINAL_VEL), SET_FLOAT(oVelY, -99), BREAK()");
    assert_eq!(after(&falling, "", 2).objects[VANE].position()[1], -140.0);
}

#[test]
fn scripts_call_repeat_spawn_and_end() {
    let script = "BEGIN_REPEAT(3), CALL(bhvCount), END_REPEAT_CONTINUE(), SPAWN_CHILD_WITH_PARAM(7, 0, bhvCoin), DELAY(1), DEACTIVATE()";
    let count = "const BehaviorScript bhvCount[] = { ADD_INT(oDamageOrCoinValue, 2), RETURN() };\n";
    let garden = Garden::new().scripted(script).and(BEHAVIOURS, count);
    let first = after(&garden, "", 1);
    let child = first.objects.last().unwrap();
    assert_eq!(first.objects[VANE].int(Field::VALUE), 6);
    assert_eq!((child.position(), child.int(Field::SECOND_BYTE), child.int(Field::TIMER)), ([400.0, 0.0, 600.0], 7, 1));
    assert_eq!(after(&garden, "", 2).objects[VANE].presence, Presence::Deleted);
}

#[test]
fn a_script_without_end_stops_its_own_object_only() {
    let garden = Garden::new().scripted("GOTO(bhvTrial + 1)");
    assert_eq!(events(&garden, "", 5), [Event::Stuck { object: VANE }]);
    assert_eq!(after(&garden, "", 5).objects[CART].position()[0], -500.0);
}

#[test]
fn a_coin_stays_away_unless_it_is_persistent() {
    let state = after(&Garden::new(), "1:move,-700,0,900/2:move,-300,0,900/3:move,100,0,900/4:reload", 9);
    assert_eq!(state.mario.coins, 2);
    let presences = [COIN, LASTING_COIN, BARRED_COIN, POND_STAR].map(|index| state.objects[index].presence);
    assert_eq!(presences, [Presence::Barred, Presence::Here, Presence::Barred, Presence::InOtherActs]);
}

#[test]
fn hitboxes_are_cylinders_that_add_marios_own() {
    let coins = |place: &str| after(&Garden::new(), &format!("1:move,{place}"), 2).mario.coins;
    assert_eq!(
        ["-826,0,900", "-827,0,900", "-700,70,900", "-700,71,900", "-700,-160,900", "-700,-161,900"].map(coins),
        [1, 0, 1, 0, 1, 0]
    );
}

#[test]
fn damage_kills_unless_a_cap_keeps_it_off() {
    let spikes =
        "SET_INTERACT_TYPE(INTERACT_DAMAGE), SET_INT(oDamageOrCoinValue, 3), SET_INT(oIntangibleTimer, 0), BREAK()";
    let garden = Garden::new().scripted(spikes);
    assert_eq!([2, 31, 32, 62].map(|frame| after(&garden, "1:move,400,0,600", frame).mario.health), [5, 5, 2, 0]);
    assert!(events(&garden, "1:move,400,0,600", 99).contains(&Event::Died));
    let capped = [601, 602].map(|frame| after(&garden, "1:move,-1150,0,-250/2:move,400,0,600", frame));
    assert_eq!(
        capped.each_ref().map(|state| (state.mario.caps.contains(&Cap::Metal), state.mario.health)),
        [(true, 8), (false, 5)]
    );
    assert_eq!(capped[0].objects[CAP].presence, Presence::Deleted);
}

#[test]
fn seeking_gives_what_a_fresh_run_does() {
    let garden = Garden::new();
    let inputs = "1:move,-700,0,900/400:delete,1/650:action,2,3";
    let mut run = run_of(&garden, inputs);
    for frame in [900, 601, 700, 300, 0, 401] {
        assert_eq!(state_at(&mut run, frame), after(&garden, inputs, frame), "at {frame}");
    }
}

#[test]
fn a_run_that_has_done_its_work_stops_within_the_frame() {
    let script =
        "SPAWN_CHILD_WITH_PARAM(0, 0, bhvTrial), BEGIN_LOOP(), BEGIN_REPEAT(1000), END_REPEAT_CONTINUE(), END_LOOP()";
    let state = after(&Garden::new().scripted(script), "", 100);
    assert_eq!(state.end, Some(End::Limit(Limit::Scripts)));
    assert!(!state.objects[VANE].ran.is_empty() && state.objects.last().unwrap().ran.is_empty());
}
