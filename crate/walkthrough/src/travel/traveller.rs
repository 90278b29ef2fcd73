//! A run with its player, and the actions that have been taken in it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};
use levelscope_run::{Action, ActionKind, Controls, End, Event, FrameLog, Simulation, tick_of_frame};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::Point;
use levelscope_triggers::blood::numbers::channel;

use crate::explorer::Effort;
use crate::goal::Objective;
use crate::plane::bounded;

/// What a frame's unit of work, and a copy of a run, count as.
const RUN_WORK: u64 = 64;
const FRAME_WORK: u64 = 3000;
pub const COPY_WORK: u64 = 15_000;
const SWIMMING: i32 = 1;

pub struct Traveller {
    pub run: Box<dyn Simulation>,
    /// A ghost is put from place to place. The pilot walks.
    pub is_ghost: bool,
    /// Those of the present step.
    pub actions: Vec<Action>,
    pub keys: Controls,
    pub has_arrived: bool,
    /// The frames that a ghost has stood still for, where a player would have run on.
    pub head_start: i32,
    /// The senders of the secrets that have been found.
    pub secrets: Vec<ObjectId>,
}

impl Clone for Traveller {
    fn clone(&self) -> Self {
        Self { run: self.run.snapshot(), actions: self.actions.clone(), secrets: self.secrets.clone(), ..*self }
    }
}

impl Traveller {
    pub fn new(run: Box<dyn Simulation>, is_ghost: bool) -> Self {
        Self {
            run,
            is_ghost,
            actions: Vec::new(),
            keys: Controls::NONE,
            has_arrived: false,
            head_start: 0,
            secrets: Vec::new(),
        }
    }

    pub fn survey(&self) -> Option<Survey<'_>> {
        Survey::of(&*self.run)
    }

    pub fn player(&self) -> Row<'_> {
        self.run.objects().row(self.run.acting_player())
    }

    pub fn point(&self) -> Point {
        bounded(Point::of(self.player()))
    }

    /// In hit points.
    pub fn health(&self) -> i32 {
        self.player()[Health] >> 4
    }

    /// In map units for each frame.
    pub fn velocity(&self) -> Point {
        Point::new(self.player()[XVelocity] >> 12, self.player()[YVelocity] >> 12)
    }

    pub fn swims(&self) -> bool {
        self.player()[Posture] == SWIMMING
    }

    pub fn is_grounded(&self) -> bool {
        !self.player().is(Height)
    }

    pub fn tick(&self) -> u32 {
        tick_of_frame(self.run.frame())
    }

    /// Whether the player lives and the level goes on.
    pub fn is_going(&self) -> bool {
        self.run.end().is_none() && self.player().is(Health)
    }

    /// Takes an action in the next frame.
    pub fn act(&mut self, kind: ActionKind) {
        self.actions.push(Action { tick: self.tick(), kind });
    }

    pub fn hold(&mut self, keys: Controls) {
        if std::mem::replace(&mut self.keys, keys) != keys {
            self.act(ActionKind::Hold { keys });
        }
    }

    /// Puts the jump boots on or takes them off, which costs a frame. They wear out while they are on.
    pub fn wear_boots(&mut self, is_wanted: bool, effort: &mut Effort, objective: &Objective) {
        if !self.is_ghost && self.player().is(PackActive4) != is_wanted && self.is_going() {
            let keys = self.keys;
            self.hold(keys.with(Controls::JUMP_BOOTS));
            self.frame(effort, objective);
            self.hold(keys);
        }
    }

    /// Runs a frame. Returns whether there is reason to go on.
    pub fn frame(&mut self, effort: &mut Effort, objective: &Objective) -> bool {
        let (tick, work) = (self.tick(), self.run.work());
        let mut log = objective.needs_records().then(FrameLog::default);
        self.run.run_frame(&self.actions[self.actions.partition_point(|action| action.tick < tick)..], log.as_mut());
        effort.spend((self.run.work() - work) * RUN_WORK + FRAME_WORK);
        self.has_arrived |= matches!(objective, Objective::Exit) && self.run.end() == Some(&End::Exit);
        for record in log.iter().flat_map(|log| &log.records) {
            self.has_arrived |= objective.is_met_by(&record.event);
            if let (Objective::Secret(senders), &Event::Send { from, channel: channel::SECRET, .. }) =
                (objective, &record.event)
                && senders.contains(&from)
                && !self.secrets.contains(&from)
            {
                self.secrets.push(from);
            }
        }
        self.is_going() && !self.has_arrived
    }

    /// Stands still for at most some frames. Returns whether what was waited for has happened.
    pub async fn wait(
        &mut self,
        effort: &mut Effort,
        objective: &Objective,
        frames: u32,
        until: &dyn Fn(Survey<'_>) -> bool,
    ) -> bool {
        for _ in 0..frames {
            if self.survey().is_some_and(until) {
                return true;
            }
            self.hold(if self.keys.has(Controls::CROUCH) && !self.swims() { Controls::CROUCH } else { Controls::NONE });
            if !self.frame(effort, objective) || !effort.pause().await {
                return self.has_arrived;
            }
        }
        self.survey().is_some_and(until)
    }
}
