//! The parts of the terrain that can change, and the poses that a move needs them in.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::{sprite_bit, wall_bit};

use super::GateId;
use crate::deed::is_breakable;
use crate::plane::Bounds;

/// A move that depends on more gates than this is not followed.
const MOST_NEEDS: usize = 6;
/// A lift is at a floor that it passes if it is this near.
const NEAR_A_FLOOR: i64 = 5000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GateKind {
    /// Pose 0 is Off and pose 1 is On. Any others are floors that a lift passes.
    Mover,
    /// A wall or a sprite, which is gone in pose 1.
    Obstacle,
    /// It works in pose 1.
    Teleporter,
}

pub struct Gate {
    /// For sectors that move as one, the one that leads.
    pub object: ObjectId,
    pub kind: GateKind,
    /// How far along its motion each pose is.
    pub stops: Vec<i32>,
    /// Whether it moves what the player may stand on.
    pub lifts: bool,
    /// Around all that it moves.
    pub bounds: Bounds,
}

impl Gate {
    /// How far along its motion it is in a run.
    pub fn progress(&self, survey: Survey<'_>) -> i32 {
        let row = survey.objects().row(self.object);
        let blocks = if self.object.kind == ObjectKind::Wall { wall_bit::BLOCKS } else { sprite_bit::BLOCKS };
        let is_on = match self.kind {
            GateKind::Mover if self.stops.len() > 2 => {
                let part = |z| i64::from(row[z]) - i64::from(row[OffFloorZ]);
                let share = (part(FloorZ) * i64::from(FULLY_ON)).checked_div(part(OnFloorZ));
                return share.unwrap_or(0).clamp(0, FULLY_ON.into()) as i32;
            }
            GateKind::Mover => return row[Busy],
            GateKind::Obstacle => {
                let is_broken = self.object.kind == ObjectKind::Sprite && is_breakable(row) && !row.is(Health);
                is_broken || !survey.is_present(self.object) || row[Cstat] & blocks == 0
            }
            GateKind::Teleporter => !row.is(Locked) && !row.is(IsTriggered),
        };
        if is_on { FULLY_ON } else { 0 }
    }

    pub fn nearest_pose(&self, survey: Survey<'_>) -> u8 {
        let progress = self.progress(survey);
        (0..self.stops.len()).min_by_key(|&pose| self.stops[pose].abs_diff(progress)).unwrap_or(0) as u8
    }

    /// Whether it is in a pose, or has only just left it.
    pub fn is_at(&self, pose: u8, survey: Survey<'_>) -> bool {
        let away = i64::from(self.stops[usize::from(pose)].abs_diff(self.progress(survey)));
        if pose > 1 {
            let row = survey.objects().row(self.object);
            return away * i64::from(row[OnFloorZ].abs_diff(row[OffFloorZ])) < NEAR_A_FLOOR * i64::from(FULLY_ON);
        }
        // A door that is closing may still let the player by, which only trying shows.
        let heading = survey.heading(self.object);
        let is_closing = heading == Some(pose == 0) && !self.lifts;
        away == 0 || is_closing || (away < i64::from(FULLY_ON) / 3 && heading != Some(pose == 1))
    }

    /// Whether the way from one pose to another is towards On.
    pub fn rises(&self, from: u8, to: u8) -> bool {
        self.stops[usize::from(to)] > self.stops[usize::from(from)]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Need {
    pub gate: GateId,
    pub pose: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Needs {
    list: [Need; MOST_NEEDS],
    count: u8,
}

impl Needs {
    /// `None` if there are too many.
    pub fn and(mut self, need: Need) -> Option<Self> {
        *self.list.get_mut(usize::from(self.count))? = need;
        self.count += 1;
        Some(self)
    }

    pub fn pose_of(&self, gate: GateId) -> Option<u8> {
        self.iter().find(|need| need.gate == gate).map(|need| need.pose)
    }
}

impl std::ops::Deref for Needs {
    type Target = [Need];

    fn deref(&self) -> &[Need] {
        &self.list[..usize::from(self.count)]
    }
}
