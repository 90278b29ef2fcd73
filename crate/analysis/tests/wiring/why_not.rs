//! "Why not?" names the link that is broken.

use levelscope_analysis::Circuit;
use levelscope_analysis::why_not::{Answer, Cause};
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_run::playback::{Position, steps};
use levelscope_run::{ActionKind, RecordId};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::sprite::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::bench::*;

const SECRETS_FOUND: i32 = 7;
const FINDS_PLAYER: i32 = 60;
const HAS_KEY: i32 = 402;
const PUSH_FOCUS: i32 = NUMBERED;
const TOUCHES_FLOOR: i32 = 555;

fn first_verdict(answer: &Answer) -> (Cause, ObjectId) {
    (answer.chains[0].verdict.cause, answer.chains[0].verdict.object)
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Link {
    Switch,
    Relay,
    Sector,
    Condition,
    Generator,
}

/// A switch, the links and a door, among switches and doors that have nothing to do with them.
fn chain(links: &[Link], channels: &[i32]) -> (Map, Vec<ObjectId>) {
    let mut map = Bench::new(true);
    map.door(900, &[]);
    map.switch((900, ON), &[]);
    map.switch((901, ON), &[]);
    let mut objects = vec![map.switch((channels[0], ON), &[])];
    for (link, pair) in links.iter().zip(channels.windows(2)) {
        let listens = (RxId, pair[0]);
        let message = (pair[1], ON);
        objects.push(match link {
            Link::Switch => unreachable!("only the first is pushed"),
            Link::Relay => map.sender(TOGGLE_SWITCH, message, &[listens]),
            Link::Sector => map.door(pair[0], &[(TxId, pair[1]), (Command, ON), (TriggerOn, 1)]),
            Link::Condition => map.sender(IF, message, &[listens, (Data1, SECRETS_FOUND)]),
            Link::Generator => map.sender(TRIGGER_GENERATOR, message, &[listens]),
        });
    }
    objects.push(map.door(channels[links.len()], &[]));
    (map.map(), objects)
}

/// Every way to break one link: the edits, and the cause and the object that are to be named.
fn breakages(links: &[Link], objects: &[ObjectId]) -> Vec<(Vec<Edit>, Cause, ObjectId)> {
    let kinds: Vec<Link> = [&[Link::Switch], links, &[Link::Sector]].concat();
    let edit = |object, field, value| Edit { object, field, value };
    let mut ways = vec![(vec![edit(objects[0], Push, 0)], Cause::Flag, objects[0])];
    ways.extend(objects.iter().map(|&object| (vec![edit(object, Locked, 1)], Cause::Lock, object)));
    for (pair, kinds) in objects.windows(2).zip(kinds.windows(2)) {
        let (sender, receiver) = (pair[0], pair[1]);
        ways.push((vec![edit(sender, TxId, 777)], Cause::Channel, receiver));
        ways.push((vec![edit(receiver, RxId, 777)], Cause::Channel, receiver));
        ways.push((vec![edit(sender, Command, LOCK)], Cause::Command, receiver));
        if kinds[1] != Link::Condition {
            ways.push((vec![edit(sender, Command, OFF)], Cause::Command, receiver));
        }
        match kinds[0] {
            Link::Condition => ways.push((vec![edit(sender, Data2, 3)], Cause::Condition, sender)),
            Link::Generator => {}
            _ => ways.push((vec![edit(sender, TriggerOn, 0), edit(sender, TriggerOff, 1)], Cause::Flag, sender)),
        }
    }
    ways
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_broken_link_is_named_and_the_fix_opens_the_door(
        links in prop::collection::vec(select(&[Link::Relay, Link::Sector, Link::Condition, Link::Generator][..]), 0..6),
        channels in Just((100..130).collect::<Vec<i32>>()).prop_shuffle(),
        choice: Index,
    ) {
        let (map, objects) = chain(&links, &channels);
        let switch = objects[0];
        let door = objects[objects.len() - 1];
        let opens = |map: &Map| play(map, &[switch], SETTLED).objects().row(door).is(State);
        prop_assert!(opens(&map));
        prop_assert_eq!(first_verdict(&ask(&map, &[switch], SETTLED, door)), (Cause::Arrived, door));

        let ways = breakages(&links, &objects);
        let (edits, cause, object) = choice.get(&ways);
        let broken = map.edited(edits);
        prop_assert!(!opens(&broken));
        let answer = ask(&broken, &[switch], SETTLED, door);
        let culprit = answer.culprit();
        prop_assert_eq!(culprit.map(|named| (named.cause, named.object)), Some((*cause, *object)), "{:?} {:#?}", edits, answer);
        let sender = objects.iter().position(|other| other == object).and_then(|at| at.checked_sub(1)).map(|at| objects[at]);
        prop_assert_eq!(culprit.and_then(|named| named.sender), sender);
        let fix = culprit.and_then(|named| named.fix);
        prop_assert!(fix.is_some_and(|fix| opens(&broken.edited(&[fix]))), "{:?} {:#?}", edits, answer);
    }
}

#[test]
fn a_chain_that_was_not_set_off_says_what_would_stop_it() {
    let (map, objects) = chain(&[Link::Relay], &[100, 101]);
    let locked = map.edited(&[Edit { object: objects[1], field: Locked, value: 1 }]);
    let answer = ask(&locked, &[], 0, objects[2]);
    assert_eq!(first_verdict(&answer), (Cause::NotSetOff, objects[0]));
    assert_eq!(answer.chains[0].verdict.action, Some(ActionKind::Push { target: objects[0] }));
    assert_eq!(
        answer.chains[0].ahead.as_ref().map(|ahead| (ahead.cause, ahead.object)),
        Some((Cause::Lock, objects[1]))
    );
    assert!(answer.culprit().is_none());
}

#[test]
fn a_message_that_is_still_travelling_is_not_blamed() {
    let (map, objects) = chain(&[Link::Sector], &[100, 101]);
    assert_eq!(first_verdict(&ask(&map, &objects[..1], 2, objects[2])), (Cause::UnderWay, objects[1]));
}

#[test]
fn a_second_push_does_not_hide_where_the_first_stopped() {
    let (map, objects) = chain(&[], &[100]);
    let locked = map.edited(&[Edit { object: objects[1], field: Locked, value: 1 }]);
    assert_eq!(first_verdict(&ask(&locked, &[objects[0]; 2], SETTLED, objects[1])), (Cause::Lock, objects[1]));
}

#[test]
fn a_busy_generator_does_not_hide_the_users_attempt() {
    let mut map = Bench::new(true);
    map.sender(TRIGGER_GENERATOR, (100, OFF), &[(State, 1), (BusyTime, 1)]);
    let switch = map.switch((100, LOCK), &[]);
    let door = map.door(100, &[]);
    let answer = ask(&map.map(), &[switch], 3000, door);
    assert_eq!(answer.culprit().map(|named| (named.cause, named.sender)), Some((Cause::Command, Some(switch))));
}

#[test]
fn the_map_is_not_blamed_for_what_is_not_simulated() {
    let mut map = Bench::new(true);
    let switch = map.switch((100, ON), &[]);
    map.sender(IF, (101, ON), &[(RxId, 100), (Data1, TOUCHES_FLOOR)]);
    map.switch((101, ON), &[(LaunchSingle, 1)]);
    map.sender(PATH_MARKER, (101, ON), &[]);
    let door = map.door(101, &[]);
    let answer = ask(&map.map(), &[switch], SETTLED, door);
    let causes: Vec<Cause> = answer.chains.iter().map(|chain| chain.verdict.cause).collect();
    assert_eq!(causes, [Cause::NotSimulated, Cause::NotSimulated, Cause::Absent]);
}

#[test]
fn a_key_and_a_combination_are_named() {
    let mut map = Bench::new(false);
    let (keyed, plain) = (map.switch((100, ON), &[]), map.switch((101, ON), &[]));
    map.set(keyed, Key, 1);
    map.sprite(FIRST_KEY, &[]);
    let dial = map.sender(COMBINATION_SWITCH, (100, ON), &[(RxId, 101), (Data2, 3), (Data3, 4)]);
    let door = map.door(100, &[]);
    let answer = ask(&map.map(), &[keyed, plain], SETTLED, door);
    let verdicts: Vec<_> = answer.chains.iter().map(|chain| (chain.verdict.cause, chain.verdict.object)).collect();
    assert_eq!(verdicts, [(Cause::Circumstance, dial), (Cause::Key, keyed)]);
}

#[test]
fn a_maze_of_chains_is_cut_but_keeps_the_one_that_was_tried() {
    let mut map = Bench::new(false);
    let switches: Vec<ObjectId> = (0..100).map(|_| map.switch((100, ON), &[])).collect();
    for layer in 100..112 {
        (0..3).for_each(|_| _ = map.sender(TOGGLE_SWITCH, (layer + 1, ON), &[(RxId, layer)]));
    }
    let door = map.door(112, &[(Locked, 1)]);
    let answer = ask(&map.map(), &switches[77..78], SETTLED, door);
    assert!(answer.is_cut);
    assert_eq!((answer.chains[0].objects[0], first_verdict(&answer)), (switches[77], (Cause::Lock, door)));
}

#[test]
fn at_each_step_the_answer_rests_on_what_has_happened_and_blames_nothing_that_is_yet_to_come() {
    let links = [Link::Relay, Link::Condition, Link::Sector, Link::Generator, Link::Relay];
    let (map, objects) = chain(&links, &[100, 101, 102, 103, 104, 105]);
    let circuit = Circuit::of_map(&map);
    let mut playback = play(&map, &objects[..1], SETTLED);
    let mut positions = Vec::new();
    for frame in 1..=SETTLED {
        positions.extend(steps(frame, &playback.log(frame).unwrap()).map(|(position, _)| position));
        positions.push(Position::after(frame));
    }
    let mut reached = Vec::new();
    for position in positions {
        playback.seek(position);
        playback.advance(0.0, &mut || true);
        let done = playback.past_since(0).next().unwrap().records_done as u32;
        let answer = answer(&circuit, &playback, objects[objects.len() - 1]);
        let verdict = &answer.chains[0].verdict;
        assert!(verdict.record.unwrap() < RecordId { frame: position.frame, index: done }, "{position:?} {verdict:?}");
        assert!(matches!(verdict.cause, Cause::UnderWay | Cause::Arrived), "{position:?} {verdict:?}");
        reached.push(verdict.object);
    }
    reached.dedup();
    assert_eq!(reached, objects);
}

#[test]
fn an_action_after_the_step_shown_is_no_attempt() {
    let mut map = Bench::new(false);
    let other = map.switch((300, ON), &[]);
    let switch = map.switch((777, ON), &[]);
    let door = map.door(100, &[]);
    let map = map.map();
    let mut playback = play(&map, &[other, switch], SETTLED);
    playback.seek(Position::START);
    playback.advance(0.0, &mut || true);
    let answer = answer(&Circuit::of_map(&map), &playback, door);
    assert!(answer.culprit().is_none() && answer.near_misses.iter().all(|near| near.record.is_none()));
}

#[test]
fn a_long_chain_is_followed_to_its_lock_or_shown_as_far_as_it_was_followed() {
    let ask_behind = |relays: usize| {
        let (map, objects) = chain(&vec![Link::Relay; relays], &Vec::from_iter(100..500));
        let locked = map.edited(&[Edit { object: objects[0], field: Locked, value: 1 }]);
        (ask(&locked, &objects[..1], SETTLED, objects[relays + 1]), objects)
    };
    let (answer, objects) = ask_behind(30);
    assert_eq!((first_verdict(&answer), answer.is_cut), ((Cause::Lock, objects[0]), false));
    let (answer, objects) = ask_behind(300);
    assert_eq!((first_verdict(&answer), answer.is_cut), ((Cause::NotFollowed, objects[46]), true));
    assert_eq!(answer.chains[0].objects, objects[46..]);
}

#[test]
fn what_was_under_way_when_the_run_stopped_is_cut_short() {
    let mut map = Bench::new(false);
    let [slow, timed, exit] = [100, 101, 4].map(|channel| map.switch((channel, ON), &[]));
    let moving = map.door(100, &[(BusyTimeA, 100), (BusyTimeB, 100)]);
    let timer = map.sender(TOGGLE_SWITCH, (102, ON), &[(RxId, 101), (TriggerOn, 0), (TriggerOff, 1), (WaitTime, 100)]);
    let waiting = map.door(102, &[]);
    let map = map.map();
    for (pushes, cause) in [(&[slow, timed][..], Cause::UnderWay), (&[slow, timed, exit], Cause::CutShort)] {
        let verdicts = [moving, waiting].map(|door| first_verdict(&ask(&map, pushes, SETTLED, door)));
        assert_eq!(verdicts, [(cause, moving), (cause, timer)]);
    }
}

#[test]
fn the_link_at_which_a_run_reached_its_limit_is_not_blamed() {
    let (map, objects) = chain(&[Link::Relay; 300], &Vec::from_iter(100..500));
    let answer = ask(&map, &objects[..1], SETTLED, objects[301]);
    assert_eq!(first_verdict(&answer).0, Cause::CutShort, "{:?}", answer.chains[0].verdict);
}

#[test]
fn a_key_that_is_left_out_is_brought_in_unless_another_is_there() {
    for has_spare in [false, true] {
        let mut map = Bench::new(true);
        let key = map.sprite(FIRST_KEY, &[(LaunchSkill, 0b111)]);
        if has_spare {
            map.sprite(AXE_ZOMBIE, &[(Key, 1)]);
        }
        let keyed = map.switch((100, ON), &[(Key, 1)]);
        let plain = map.switch((101, ON), &[]);
        map.sender(IF, (103, PUSH_FOCUS), &[(RxId, 101), (Data1, FINDS_PLAYER), (Data4, 1)]);
        map.sender(IF, (102, ON), &[(RxId, 103), (Data1, HAS_KEY), (Data2, 2)]);
        let doors = [100, 102].map(|channel| map.door(channel, &[]));
        let map = map.map();
        let brings_it_in = Some(Edit { object: key, field: LaunchSkill, value: 0b011 });
        assert_eq!(first_offer(&ask(&map, &[], 0, doors[0])) == brings_it_in, !has_spare);
        assert_eq!(first_offer(&ask(&map, &[keyed], SETTLED, doors[0])) == brings_it_in, !has_spare);
        assert_eq!(first_offer(&ask(&map, &[plain], SETTLED, doors[1])) == brings_it_in, !has_spare);
    }
}
