//! One room to put wired objects in.

use levelscope_analysis::Circuit;
use levelscope_analysis::checks::{Finding, check};
use levelscope_analysis::why_not::{Answer, Entry, why_not};
use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_run::playback::{Playback, Position};
use levelscope_run::{Action, ActionKind, GameSettings, Simulation, tick_of_frame};
use levelscope_triggers::blood::numbers::{sector, sprite};
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{Map, Tiles, start_blood};
use levelscope_workshop::blood::{Draft, Fields};

pub const OFF: i32 = 0;
pub const ON: i32 = 1;
pub const TOGGLE: i32 = 3;
pub const LINK: i32 = 5;
pub const LOCK: i32 = 6;
pub const UNLOCK: i32 = 7;
pub const NUMBERED: i32 = 64;
/// Long enough for every chain here to run out.
pub const SETTLED: u32 = 90;

pub struct Bench {
    pub draft: Draft,
    pub is_modern: bool,
    sectors: u32,
}

impl Bench {
    pub fn new(is_modern: bool) -> Self {
        let mut draft = Draft::new((1.0, 1.0));
        draft.rectangle((0.0, 0.0), (20.0, 20.0), &[]);
        Self { draft, is_modern, sectors: 0 }
    }

    pub fn sprite(&mut self, kind: i32, fields: Fields<'_>) -> ObjectId {
        self.draft.sprite(kind, (15.0, 15.0), fields)
    }

    /// Adds a sprite that sends when going On.
    pub fn sender(&mut self, kind: i32, (channel, command): (i32, i32), more: Fields<'_>) -> ObjectId {
        self.sprite(kind, &[&[(TxId, channel), (Command, command), (TriggerOn, 1)], more].concat())
    }

    /// A toggle switch to push.
    pub fn switch(&mut self, message: (i32, i32), more: Fields<'_>) -> ObjectId {
        self.sender(sprite::TOGGLE_SWITCH, message, &[&[(Push, 1)], more].concat())
    }

    pub fn sector(&mut self, kind: i32, fields: Fields<'_>) -> ObjectId {
        self.sectors += 1;
        let left = 20.0 + 2.0 * f64::from(self.sectors);
        self.draft.rectangle((left, 0.0), (left + 1.0, 1.0), &[&[(Type, kind), (Extra, 1)], fields].concat())
    }

    pub fn door(&mut self, channel: i32, more: Fields<'_>) -> ObjectId {
        let fields = [(RxId, channel), (BusyTimeA, 2), (BusyTimeB, 2), (OnCeilingZ, -16384)];
        self.sector(sector::Z_MOTION, &[&fields, more].concat())
    }

    pub fn set(&mut self, id: ObjectId, field: Field, value: i32) {
        self.draft.set(id, &[(field, value)]);
    }

    pub fn map(self) -> Map {
        load(self.draft.save(self.is_modern))
    }
}

pub fn load(bytes: Vec<u8>) -> Map {
    let mut tree = FileTree::default();
    tree.insert("test.map", bytes);
    tree.load(|reader| read_map(reader, "test.map")).value.unwrap()
}

pub fn start(map: &Map) -> Box<dyn Simulation> {
    start_blood(map, &GameSettings::default(), &Tiles::default())
}

pub fn findings(map: &Map) -> Vec<Finding> {
    check(&Circuit::of_map(map), start(map))
}

pub fn run_to(map: &Map, actions: Vec<Action>, position: Position) -> Playback {
    let mut playback = Playback::new(start(map), actions);
    playback.seek(position);
    playback.advance(0.0, &mut || true);
    playback
}

/// Pushes each switch in turn, a second apart.
pub fn play(map: &Map, pushes: &[ObjectId], frames: u32) -> Playback {
    let push = |(turn, &target): (u32, &ObjectId)| Action {
        tick: tick_of_frame(1 + 30 * turn),
        kind: ActionKind::Push { target },
    };
    run_to(map, (0..).zip(pushes).map(push).collect(), Position::after(frames))
}

pub fn answer(circuit: &Circuit, playback: &Playback, target: ObjectId) -> Answer {
    why_not(circuit, playback, Launch::from(&GameSettings::default()), target).unwrap()
}

pub fn ask(map: &Map, pushes: &[ObjectId], frames: u32, target: ObjectId) -> Answer {
    answer(&Circuit::of_map(map), &play(map, pushes, frames), target)
}

/// What the topmost "Try it" of the panel does.
pub fn first_offer(answer: &Answer) -> Option<Edit> {
    answer.entries().find_map(|entry| match entry {
        Entry::Chain(chain) => chain.verdict.fix.or(chain.ahead.as_ref().and_then(|ahead| ahead.fix)),
        Entry::DeadPlayer(verdict) | Entry::NearMiss(verdict) | Entry::Stillness(verdict) | Entry::Onward(verdict) => {
            verdict.fix
        }
    })
}
