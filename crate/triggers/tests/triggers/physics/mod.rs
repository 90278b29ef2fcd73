//! Runs with physics. The figures for the player are those measured in the engine.

mod player;
mod things;
mod wandering;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::{ActionKind, Event, FrameLog, GameSettings, Record};
use levelscope_triggers::blood::PhysicsView;
use levelscope_triggers::blood::geometry::Position;

use crate::room::{Rooms, Run, SIDE};

type Fields<'a> = &'a [(Field, i32)];

const SECOND: u32 = 30;
const MIDDLE_ROOM: ObjectId = ObjectId::sector(1);
/// The first room's side of the wall to the second.
const DOORWAY: ObjectId = ObjectId::wall(1);

fn with_physics() -> GameSettings {
    GameSettings { physics: true, ..GameSettings::default() }
}

fn hold(keys: &str) -> ActionKind {
    ActionKind::Hold { keys: keys.parse().unwrap() }
}

fn move_to(x: i32) -> ActionKind {
    ActionKind::Move { target: ObjectId::sector((x / SIDE) as u32), x, y: SIDE / 2 }
}

impl Rooms {
    fn play(&self) -> Run {
        self.start_with(with_physics())
    }

    /// Adds a sprite on the line through the middles of the rooms, standing on the floor.
    fn stand(&mut self, kind: i32, x: i32, fields: Fields<'_>) -> ObjectId {
        self.sprite(kind, &[&[(X, x), (Sector, x / SIDE), (Cstat, 128)], fields].concat())
    }
}

impl Run {
    fn view(&self) -> PhysicsView<'_> {
        PhysicsView::of(&*self.simulation).unwrap()
    }

    fn feet(&self) -> Position {
        self.view().feet()
    }

    /// Holds keys for that many frames.
    fn walk(&mut self, keys: &str, frames: u32) -> &mut Self {
        let first = std::mem::take(&mut self.act(hold(keys)).records);
        self.wait(frames - 1).records.splice(0..0, first);
        self
    }

    /// Acts and runs on for a while. Returns the events that led to the first one that is `wanted`, latest first.
    fn chain_to(&mut self, action: ActionKind, wanted: impl Fn(&Event) -> bool) -> Vec<Event> {
        let first = self.simulation.frame();
        let mut frames = vec![std::mem::take(&mut self.act(action).records)];
        for _ in 0..5 * SECOND {
            let mut log = FrameLog::default();
            self.simulation.run_frame(&[], Some(&mut log));
            frames.push(log.records);
        }
        let cause = |record: &&Record| record.cause.map(|id| &frames[(id.frame - first) as usize][id.index as usize]);
        let last = frames.iter().flatten().find(|record| wanted(&record.event));
        std::iter::successors(last, cause).map(|record| record.event.clone()).collect()
    }
}
