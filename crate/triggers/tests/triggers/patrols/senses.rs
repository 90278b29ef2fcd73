use levelscope_run::PatrolNews::*;
use levelscope_run::{ActionKind, Sense};
use levelscope_triggers::blood::geometry::HALF_TURN;
use levelscope_triggers::blood::numbers::ai_state;
use levelscope_triggers::blood::patrol::{dude_bit, region_bit};

use super::*;
use crate::room::PLAYER;

const SEEN: PatrolNews = Notices { player: PLAYER, sense: Sense::Sight };
const STEALTHY: (Field, i32) = (DudeFlags2, dude_bit::STEALTH);
const CROUCH: ActionKind = ActionKind::SetFact { target: PLAYER, fact: Posture, value: 2 };
/// The player starts here.
const START: i32 = SIDE / 2;

impl Rooms {
    /// An enemy who stays where it is. At angle 0 it has its back to the player's start.
    fn sentry(&mut self, x: i32, angle: i32, fields: Fields<'_>) -> ObjectId {
        self.marker(x, (1, 1), &[(Ang, angle)]);
        self.patroller(x, &[&[(Ang, angle)], fields].concat())
    }
}

fn drag_to(x: i32) -> ActionKind {
    ActionKind::Drag { target: ObjectId::sector((x / SIDE) as u32), x, y: SIDE / 2 }
}

/// How many frames a sentry who faces the player takes to see them, with a region at `x`.
fn time_to_spot(fields: Fields<'_>, (x, region): (i32, Fields<'_>), actions: &[ActionKind]) -> Option<u32> {
    let mut rooms = Rooms::modern();
    let enemy = rooms.sentry(14_000, HALF_TURN, fields);
    rooms.put(sprite::STEALTH_REGION, x, &[(Data1, 64)], region);
    let mut run = rooms.patrol();
    if run.frame(actions).news_of(enemy).contains(&SEEN) { Some(0) } else { run.until(enemy, SEEN) }
}

#[test]
fn it_sees_ahead_hears_behind_and_always_feels() {
    let sense = |fields: Fields<'_>, x| {
        let mut rooms = Rooms::modern();
        let enemy = rooms.sentry(14_000, 0, fields);
        let mut run = rooms.patrol();
        let news = run.wait(SECOND).act(drag_to(x)).news_of(enemy);
        assert!(run.records.iter().all(|record| record.by_user));
        assert_eq!(run.get(enemy, AiState) == ai_state::CHASE, !news.is_empty());
        news.into_iter().find_map(|news| if let Notices { sense, .. } = news { Some(sense) } else { None })
    };
    let places = [22_000, 12_000, 6000, 13_900];
    let (sight, hearing, touch) = (Some(Sense::Sight), Some(Sense::Hearing), Some(Sense::Touch));
    assert_eq!(places.map(|x| sense(&[], x)), [sight, hearing, None, touch]);
    assert_eq!(places.map(|x| sense(&[(DudeDeaf, 1)], x)), [sight, None, None, touch]);
    assert_eq!(places.map(|x| sense(&[(DudeGuard, 1)], x)), [None, hearing, None, touch]);
}

#[test]
fn it_does_not_see_through_a_shut_room() {
    let mut rooms = Rooms::modern();
    let enemy = rooms.sentry(20_000, HALF_TURN, &[]);
    assert!(rooms.patrol().until(enemy, SEEN).is_some());
    rooms.edit(ObjectId::sector(1), &[(CeilingZ, 0)]);
    assert_eq!(rooms.patrol().until(enemy, SEEN), None);
}

#[test]
fn spot_progress_rises_in_view_fades_out_of_it_and_can_be_tested() {
    let mut rooms = Rooms::modern();
    let enemy = rooms.sentry(14_000, HALF_TURN, &[STEALTHY]);
    let condition = rooms.sprite(sprite::IF, &[(RxId, 100), (TxId, 101), (Data1, 462)]);
    let mut run = rooms.patrol();
    run.until(enemy, Suspects { player: PLAYER, sense: Sense::Sight }).unwrap();
    let percent = run.wait(20).simulation.preview(condition, enemy).unwrap().evidence.values[0].unwrap();
    assert!((20..80).contains(&percent), "{percent}");
    assert!(run.act(drag_to(22_000)).until(enemy, CalmsDown).is_some());
    assert!(run.act(drag_to(12_000)).until(enemy, SEEN).is_some());
}

#[test]
fn a_stealthy_enemy_sees_a_crouching_player_less_far() {
    let mut rooms = Rooms::modern();
    let enemy = rooms.sentry(START + 14_000, HALF_TURN, &[STEALTHY]);
    assert!(rooms.patrol().wait(SECOND).get(enemy, Data3) > 0);
    assert_eq!(rooms.patrol().act(CROUCH).wait(3 * SECOND).get(enemy, Data3), 0);
}

#[test]
fn a_stealth_region_changes_the_chance_of_a_stealthy_enemy_only() {
    let time = |region: Fields<'_>| time_to_spot(&[STEALTHY], (START, region), &[]);
    let usual = time(&[]).unwrap();
    assert!(time(&[(Data3, 100)]).unwrap() < usual * 2 / 3);
    assert_eq!(time(&[(Data3, -100)]), None);
    assert_eq!(time(&[(Data3, -100), (Data1, 0)]), None);
    assert_eq!(time(&[(Data3, 0), (Hitag, region_bit::FIXED)]), None);
    assert_eq!(time(&[(Data3, -100), (Locked, 1)]), Some(usual));
    assert!(time_to_spot(&[], (START, &[(Data3, -100)]), &[]).is_some());
}

#[test]
fn a_regions_flags_say_who_must_be_inside_and_how() {
    let hides = |x, radius, bits, actions: &[ActionKind]| {
        time_to_spot(&[STEALTHY], (x, &[(Data1, radius), (Data3, -100), (Hitag, bits)]), actions).is_none()
    };
    let flags = [0, region_bit::ENEMY_INSIDE, region_bit::BOTH_INSIDE];
    assert_eq!(flags.map(|bits| hides(START, 64, bits, &[])), [true, false, false]);
    assert_eq!(flags.map(|bits| hides(14_000, 64, bits, &[])), [false, true, false]);
    assert_eq!(flags.map(|bits| hides(9000, 400, bits, &[])), [true; 3]);
    assert_eq!([&[][..], &[CROUCH]].map(|actions| hides(START, 64, region_bit::CROUCHING, actions)), [false, true]);
}

#[test]
fn a_clip_region_sets_the_ranges_of_any_enemy() {
    let sees = |range| time_to_spot(&[], (START, &[(Hitag, region_bit::SETS_RANGES), (Data3, range)]), &[]).is_some();
    assert_eq!([500, 700, 0].map(sees), [false, true, true]);
}

#[test]
fn a_region_is_triggered_when_the_player_is_spotted_in_it() {
    let mut rooms = Rooms::modern();
    let enemy = rooms.sentry(14_000, HALF_TURN, &[STEALTHY]);
    let region = rooms.put(sprite::STEALTH_REGION, START, &[(Data1, 64)], &[(TxId, 100), (Command, 1)]);
    let mut run = rooms.patrol();
    run.until(enemy, SEEN).unwrap();
    assert!(run.saw(Event::Send { from: region, channel: 100, command: 1 }));
}

#[test]
fn an_alarm_spreads_through_patrollers_that_have_the_flag() {
    for (first_flag, second_flag) in [(0, 0), (1, 0), (1, 1)] {
        let mut rooms = Rooms::modern();
        let first = rooms.sentry(7000, HALF_TURN, &[(DudeAmbush, first_flag)]);
        let second = rooms.sentry(15_000, 0, &[(DudeAmbush, second_flag)]);
        let sleeper = rooms.patroller(23_000, &[(DudeFlag4, 0)]);
        let mut run = rooms.patrol();
        run.until(first, SEEN).unwrap();
        let is_roused = |enemy| i32::from(run.get(enemy, AiState) == ai_state::CHASE);
        assert_eq!([second, sleeper].map(is_roused), [first_flag, second_flag]);
        assert_eq!(run.news_of(sleeper).contains(&Alarmed { by: second }), second_flag == 1);
    }
}
