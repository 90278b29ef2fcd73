//! The parts of the terrain that can change, and the poses that a move needs them in.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::Point;
use levelscope_triggers::blood::numbers::{sprite_bit, wall_bit};

use super::GateId;
use crate::abilities::LEDGE;
use crate::deed::is_breakable;
use crate::plane::{Bounds, bounded, distance};

/// A move that depends on more gates than this is not followed.
const MOST_NEEDS: usize = 6;
/// A lift is at a floor that it passes if it is this near.
const NEAR_A_FLOOR: i64 = 5000;
const BOARDING: i32 = LEDGE - 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GateKind {
    /// Pose 0 is Off and pose 1 is On. Any others are floors that a lift passes, or places on the way of a raft.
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
    /// A sprite that it slides a long way, and where that is at Off and at On.
    pub raft: Option<(ObjectId, [Point; 2])>,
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
                let [covered, whole] = self.travel(survey);
                let share = (covered * i64::from(FULLY_ON)).checked_div(whole);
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

    /// How far it is from Off, and how far On is, in units of height.
    fn travel(&self, survey: Survey<'_>) -> [i64; 2] {
        let (objects, row) = (survey.objects(), survey.objects().row(self.object));
        match self.raft {
            Some((raft, [off, on])) => {
                [bounded(Point::of(objects.row(raft))), on].map(|at| 16 * i64::from(distance(off, at)))
            }
            None => [FloorZ, OnFloorZ].map(|z| i64::from(row[z]) - i64::from(row[OffFloorZ])),
        }
    }

    pub fn nearest_pose(&self, survey: Survey<'_>) -> u8 {
        let progress = self.progress(survey);
        (0..self.stops.len()).min_by_key(|&pose| self.stops[pose].abs_diff(progress)).unwrap_or(0) as u8
    }

    /// Whether it is in a pose, or has only just left it.
    pub fn is_at(&self, pose: u8, survey: Survey<'_>) -> bool {
        let away = i64::from(self.stops[usize::from(pose)].abs_diff(self.progress(survey)));
        if pose > 1 {
            return away * self.travel(survey)[1].abs() < NEAR_A_FLOOR * i64::from(FULLY_ON);
        }
        // A door that is closing may still let the player by, which only trying shows.
        let heading = survey.heading(self.object);
        let is_closing = heading == Some(pose == 0) && !self.lifts;
        // So may a lift that is rising, while it is low enough to jump onto.
        let is_boardable = heading == Some(pose == 0) && (1..BOARDING).contains(&self.risen_from(pose, survey));
        away == 0 || is_closing || is_boardable || (away < i64::from(FULLY_ON) / 3 && heading != Some(pose == 1))
    }

    fn risen_from(&self, pose: u8, survey: Survey<'_>) -> i32 {
        let row = survey.objects().row(self.object);
        if row[OffFloorZ] == row[OnFloorZ] {
            return 0;
        }
        row[if pose == 0 { OffFloorZ } else { OnFloorZ }].saturating_sub(row[FloorZ])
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
