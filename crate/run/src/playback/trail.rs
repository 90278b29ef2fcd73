//! Where a player has walked.

use crate::Feet;

/// How far apart footprints are at least, in the level's units.
const SPACING: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub frame: u32,
    pub feet: Feet,
}

#[derive(Default)]
pub struct Trail(Vec<Footprint>);

impl Trail {
    /// Frames are added in order.
    pub fn add(&mut self, frame: u32, feet: Feet) {
        let is_near = |last: &Footprint| last.feet.x.abs_diff(feet.x).max(last.feet.y.abs_diff(feet.y)) < SPACING;
        if !self.0.last().is_some_and(is_near) {
            self.0.push(Footprint { frame, feet });
        }
    }

    pub fn before(&self, frame: u32) -> &[Footprint] {
        &self.0[..self.0.partition_point(|footprint| footprint.frame < frame)]
    }

    pub fn forget_from(&mut self, frame: u32) {
        self.0.truncate(self.before(frame).len());
    }
}
