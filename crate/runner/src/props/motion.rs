//! The path of a prop, as a function of time alone.

use crate::Angle;

/// Positions along a leg are worked out in these parts of a unit, so that a wide circle is still smooth.
const FINE: i32 = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Motion {
    pub route: Route,
    pub start: [i32; 2],
    pub legs: Vec<Leg>,
    /// How many frames of the path have passed when the run begins.
    pub head_start: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    /// Through points, again and again.
    Circuit,
    /// Through points, once, from when the runner stands on it.
    Ride,
    /// Round its origin, again and again. A point is an angle, clockwise from the right in 256ths, and a radius.
    Orbit,
    /// An orbit on a chain, which hangs straight down at rest.
    Swing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub to: [i32; 2],
    /// At least 1.
    pub frames: u32,
    pub easing: Easing,
    pub is_solid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Easing {
    Even,
    /// Speeds up steadily for half of the way, and slows down for the rest, as the games' oscillators do.
    Smooth,
    Falling,
}

/// A prop at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    /// From where it is placed.
    pub shift: [i32; 2],
    pub is_solid: bool,
    /// What is not solid is seen only while it moves.
    pub is_seen: bool,
}

impl Pose {
    pub const PLACED: Self = Self { shift: [0; 2], is_solid: true, is_seen: true };
    pub const GONE: Self = Self { shift: [0; 2], is_solid: false, is_seen: false };
}

impl Leg {
    /// In fine units.
    fn point(self, from: [i32; 2], frame: u32) -> [i32; 2] {
        let [done, whole] = [frame, self.frames].map(i64::from);
        let share = match self.easing {
            Easing::Even => done * whole,
            Easing::Falling => done * done,
            Easing::Smooth if 2 * done <= whole => 2 * done * done,
            Easing::Smooth => whole * whole - 2 * (whole - done).pow(2),
        };
        let along = |length: i32| (i64::from(length * FINE) * share / (whole * whole)) as i32;
        [0, 1].map(|axis| from[axis] * FINE + along(self.to[axis] - from[axis]))
    }
}

impl Motion {
    pub fn frames(&self) -> u32 {
        self.legs.iter().map(|leg| leg.frames).sum()
    }

    /// The pose after some frames. A ride stays where it ends.
    pub fn pose(&self, frame: u32) -> Pose {
        let mut frame = match self.route {
            Route::Ride => frame,
            _ => frame.saturating_add(self.head_start) % self.frames().max(1),
        };
        let mut from = self.start;
        for &leg in &self.legs {
            if frame < leg.frames {
                let is_seen = leg.is_solid || leg.to != from;
                return Pose { shift: self.shift(leg.point(from, frame)), is_solid: leg.is_solid, is_seen };
            }
            (frame, from) = (frame - leg.frames, leg.to);
        }
        let is_solid = self.legs.last().is_none_or(|leg| leg.is_solid);
        Pose { shift: self.shift(from.map(|unit| unit * FINE)), is_solid, is_seen: is_solid }
    }

    /// Whether a ride has ended where it began, and so can begin again.
    pub(super) fn is_back(&self, frame: u32) -> bool {
        frame >= self.frames() && self.pose(frame) == self.pose(0)
    }

    /// For one that turns about its origin, the shift at which a still picture of it would have it.
    pub fn end_at_rest(&self) -> Option<[i32; 2]> {
        match self.route {
            Route::Swing => Some([0, self.start[1]]),
            Route::Orbit => Some(self.pose(0).shift),
            Route::Circuit | Route::Ride => None,
        }
    }

    /// Points along the part of the path on which it moves and is solid. A way back over the same points is left out.
    pub fn outline(&self) -> Vec<[i32; 2]> {
        const PIECES_OF_AN_ARC: u32 = 32;
        let frames = if self.is_round() { PIECES_OF_AN_ARC } else { 1 };
        let starts = [self.start].into_iter().chain(self.legs.iter().map(|leg| leg.to));
        let mut moves = Vec::from_iter(starts.zip(&self.legs).filter(|(from, leg)| leg.is_solid && leg.to != *from));
        if matches!(moves[..], [(from, _), (_, back)] if back.to == from) {
            moves.pop();
        }
        let points = moves.into_iter().flat_map(|(from, &leg)| {
            (0..=frames).map(move |frame| Leg { frames, easing: Easing::Even, ..leg }.point(from, frame))
        });
        points.map(|point| self.shift(point)).collect()
    }

    /// The least and the greatest shift along x.
    pub(super) fn span(&self) -> [i32; 2] {
        self.outline().iter().fold([0; 2], |[left, right], &[x, _]| [left.min(x), right.max(x)])
    }

    fn is_round(&self) -> bool {
        matches!(self.route, Route::Orbit | Route::Swing)
    }

    fn shift(&self, point: [i32; 2]) -> [i32; 2] {
        if !self.is_round() {
            return point.map(|fine| (fine + FINE / 2).div_euclid(FINE));
        }
        let [angle, radius] = point;
        let [before, after] = [0, 1].map(|next| Angle((angle.div_euclid(FINE) + next) as u8).resolve(radius));
        let part = angle.rem_euclid(FINE);
        [0, 1].map(|axis| (before[axis] * (FINE - part) + after[axis] * part).div_euclid(FINE * FINE))
    }
}
