//! A row of rooms that runs east from the start, and the questions that the tests ask of it.

use levelscope_blood::guide::Guide;
use levelscope_blood::loader::read_map;
use levelscope_blood::walkthrough::plain;
use levelscope_files::tree::FileTree;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_level::slices::at_once;
use levelscope_run::{ActionKind, End, GameSettings, Inputs, Simulation, tick_of_frame};
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite};
use levelscope_triggers::blood::{Map, start_blood};
use levelscope_walkthrough::{Goal, Planner, Script, Trap, Travel, Verdict, Walkthrough};
use levelscope_workshop::blood::{Draft, Fields};

/// From a floor to its ceiling, with room to jump.
pub const HALL: i32 = 65_536;

pub struct Corridor {
    pub draft: Draft,
    /// Where the next room begins, and the height of its floor.
    pub end: f64,
    pub floor: i32,
}

impl Corridor {
    pub fn new() -> Self {
        let mut corridor = Self { draft: Draft::new((1.0, 1.0)), end: 0.0, floor: 0 };
        corridor.room(3.0, &[]);
        corridor
    }

    pub fn room(&mut self, length: f64, fields: Fields<'_>) -> ObjectId {
        self.end += length;
        let heights = [(FloorZ, self.floor), (CeilingZ, self.floor - HALL)];
        self.draft.rectangle((self.end - length, 0.0), (self.end, 2.0), &[&heights, fields].concat())
    }

    /// A room to the south of the last one, which has to be `length` long. `depth` is how far south it begins.
    pub fn side_room(&mut self, length: f64, depth: f64, fields: Fields<'_>) -> ObjectId {
        let heights = [(FloorZ, self.floor), (CeilingZ, self.floor - HALL)];
        self.draft.rectangle((self.end - length, 2.0 + depth), (self.end, 4.0 + depth), &[&heights, fields].concat())
    }

    /// A shut door that rises, and the room behind it.
    pub fn door(&mut self, fields: Fields<'_>) -> ObjectId {
        let shape = [(CeilingZ, self.floor), (OffCeilingZ, self.floor), (OnCeilingZ, self.floor - HALL / 2)];
        let motion = [(Type, sector::Z_MOTION), (BusyTimeA, 3), (BusyTimeB, 3)];
        let door = self.room(0.5, &[&shape[..], &motion, fields].concat());
        self.room(3.0, &[]);
        door
    }

    /// A sprite in the middle of the last room's end.
    pub fn sprite(&mut self, kind: i32, fields: Fields<'_>) -> ObjectId {
        self.draft.sprite(kind, (self.end - 1.0, 1.0), fields)
    }

    pub fn switch(&mut self, channel: i32, fields: Fields<'_>) -> ObjectId {
        let wiring = [(Push, 1), (TxId, channel), (Command, command::ON.into()), (TriggerOn, 1), (WaitTime, 5)];
        self.sprite(sprite::ONE_WAY_SWITCH, &[&wiring, fields].concat())
    }

    /// Ends the corridor with a room that has the exit.
    pub fn finish(mut self) -> Map {
        self.room(3.0, &[]);
        self.switch(channel::EXIT.into(), &[]);
        load(self.draft.save(false))
    }
}

pub fn load(bytes: Vec<u8>) -> Map {
    let mut tree = FileTree::default();
    tree.insert("made-up.map", bytes);
    read_map(&mut tree.reader(), "made-up.map").unwrap()
}

pub fn planner(map: &Map) -> Planner {
    at_once(async |progress| Planner::new(map, &GameSettings::default(), progress).await)
}

pub fn plan(map: &Map) -> Walkthrough {
    at_once(async |progress| planner(map).plan(Goal::Exit, progress).await)
}

/// Runs a script in a fresh run, as `trace` would.
pub fn replay(map: &Map, script: &Script) -> Box<dyn Simulation> {
    assert!(script.actions.iter().all(|action| action.kind.needs_physics()), "only a walking player's actions");
    assert!(script.actions.iter().all(|action| action.tick < script.ticks), "every action is run");
    let mut run = start_blood(map, &GameSettings { physics: true, ..GameSettings::default() }, &map.side.art.tiles);
    let inputs = Inputs::from(script.actions.clone());
    while tick_of_frame(run.frame()) < script.ticks && run.end().is_none() {
        inputs.run_frame(&mut *run, None);
    }
    run
}

/// The way to the exit and its traps, once it has been planned, played, and replayed to the exit.
#[track_caller]
pub fn play(map: &Map) -> (Walkthrough, Vec<Trap>) {
    let (planned, played, traps) = at_once(async |progress| {
        let mut planner = planner(map);
        let planned = planner.plan(Goal::Exit, progress.clone()).await;
        (planned, planner.play(Goal::Exit, progress.clone()).await, planner.traps(Goal::Exit, progress).await)
    });
    assert_eq!((planned.verdict, &planned.frontier[..]), (Verdict::Planned, &[][..]));
    let played = played.expect("the pilot gets there");
    assert_eq!(replay(map, played.script.as_ref().unwrap()).end(), Some(&End::Exit));
    (played, traps)
}

pub fn travels_by(way: &Walkthrough, by: Travel) -> bool {
    way.legs.iter().flat_map(|leg| &leg.path).any(|point| point.by == by)
}

pub fn attacks(way: &Walkthrough, target: ObjectId) -> bool {
    way.script.iter().flat_map(|script| &script.actions).any(|action| action.kind == ActionKind::Attack { target })
}

pub fn say(map: &Map, words: &levelscope_blood::walkthrough::Words) -> String {
    plain(map, &Guide::of(map), words)
}
