//! Goals other than the exit, and what is in and out of reach.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_level::slices::at_once;
use levelscope_run::{Action, ActionKind, GameSettings};
use levelscope_triggers::blood::numbers::{channel, command, sprite};
use levelscope_triggers::blood::{Map, start_blood};
use levelscope_walkthrough::{Goal, Planner, Prize, Reachable, Unreachable, Verdict};
use levelscope_workshop::blood::vault;

use crate::corridor::*;

const SECRET: [(levelscope_level::Field, i32); 5] =
    [(Enter, 1), (TriggerOnce, 1), (TriggerOn, 1), (TxId, channel::SECRET as i32), (Command, command::NUMBERED as i32)];

fn end_of(map: &Map, goal: Goal) -> Box<dyn levelscope_run::Simulation> {
    let way = at_once(async |progress| planner(map).play(goal, progress).await).expect("the pilot gets there");
    replay(map, &way.script.unwrap())
}

#[test]
fn every_kind_of_goal_is_played_to() {
    let mut corridor = Corridor::new();
    corridor.side_room(3.0, 0.0, &SECRET);
    let door = corridor.door(&[(WallPush, 1)]);
    let alcove = corridor.side_room(3.0, 0.0, &SECRET);
    let gun = corridor.draft.sprite(sprite::SHOTGUN, (5.0, 3.5), &[]);
    corridor.room(2.0, &[]);
    let secret_exit = corridor.switch(channel::SECRET_EXIT.into(), &[]);
    let map = corridor.finish();
    let player = ObjectId::player(1);
    assert_eq!(end_of(&map, Goal::Secrets).objects().get(ObjectId::LEVEL, Secrets), 2);
    assert_eq!(end_of(&map, Goal::SecretExit).objects().get(secret_exit, State), 1);
    assert_eq!(end_of(&map, Goal::Exit).objects().get(secret_exit, State), 0);
    assert_eq!(end_of(&map, Goal::Object(gun)).objects().get(gun, Removed), 1);
    assert_eq!(end_of(&map, Goal::Object(alcove)).objects().get(player, Sector), alcove.number as i32);
    assert_eq!(end_of(&map, Goal::State { object: door, state: true }).objects().get(door, State), 1);
    assert!(end_of(&map, Goal::Place { x: 10_000, y: 1024 }).objects().get(player, X) > 8900);
}

#[test]
fn the_key_that_a_condition_asks_for_is_fetched_before_its_switch_is_pushed() {
    let map = load(vault());
    let goal = Goal::State { object: ObjectId::sector(12), state: true };
    let way = at_once(async |progress| planner(&map).plan(goal, progress).await);
    assert_eq!(way.verdict, Verdict::Planned);
    let aims = Vec::from_iter(way.legs.iter().map(|leg| leg.act.unwrap().object));
    assert!(aims.ends_with(&[11, 12].map(ObjectId::sprite)), "{aims:?}");
}

#[test]
fn what_is_out_of_reach_depends_on_the_difficulty() {
    let mut corridor = Corridor::new();
    let shelf = corridor.side_room(3.0, 0.0, &[&SECRET[..], &[(FloorZ, -50_000)]].concat());
    let gun = corridor.draft.sprite(sprite::SHOTGUN, (1.5, 3.5), &[]);
    corridor.sprite(sprite::FIRST_KEY, &[(LaunchSkill, 1 << 4)]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let key = corridor.sprite(sprite::FIRST_KEY + 1, &[]);
    let map = corridor.finish();
    let at = |difficulty| {
        let settings = GameSettings { difficulty, ..GameSettings::default() };
        at_once(async |progress| Planner::new(&map, &settings, progress.clone()).await.unreachable(progress).await)
    };
    let [gun, key, shelf] = [(gun, Prize::Item), (key, Prize::Key(2)), (shelf, Prize::Secret)]
        .map(|(object, prize)| Unreachable { object, prize });
    assert_eq!([at(2), at(4)], [vec![gun, shelf], vec![gun, key, shelf]]);
}

#[test]
fn a_key_moves_what_is_behind_its_door_from_later_to_now() {
    let mut corridor = Corridor::new();
    corridor.door(&[(WallPush, 1)]);
    corridor.sprite(sprite::FIRST_KEY, &[]);
    corridor.door(&[(WallPush, 1), (Key, 1)]);
    let map = corridor.finish();
    let (mut planner, mut run) = (planner(&map), start_blood(&map, &GameSettings::default(), &map.side.art.tiles));
    let sectors = |numbers: std::ops::Range<u32>| Vec::from_iter(numbers.map(ObjectId::sector));
    run.run_frame(&[], None);
    assert_eq!(
        at_once(async |progress| planner.reachable(&*run, progress).await),
        Reachable { now: sectors(0..3), later: sectors(3..6) }
    );
    run.run_frame(&[Action { tick: 0, kind: ActionKind::GiveKey { key: 1 } }], None);
    assert_eq!(
        at_once(async |progress| planner.reachable(&*run, progress).await),
        Reachable { now: sectors(0..6), later: vec![] }
    );
}
