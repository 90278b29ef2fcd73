//! Objects as boxes that stop and carry the runner. This approximates the game's solid objects.

use crate::props::Face;
use crate::{Angle, Direction, Runner, Solid};

// The distances below are in pixels.
/// How near the centre comes to a solid's side.
pub const SIDE_REACH: i32 = 11;
/// An edge no higher than this does not stop a walk.
const LIP: i32 = 4;
/// The runner does not land if its feet are deeper than this in a solid's top.
const LANDING_DEPTH: i32 = 16;

/// A prop takes feet that are this far above it.
const LANDING_REACH: i32 = 3;

/// How the runner overlaps a solid.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub face: Face,
    depth: i32,
}

impl Runner {
    pub(super) fn meet(&mut self, solids: &[Solid]) {
        self.ride(solids.iter().find(|solid| self.stands_on() == Some(solid.object)));
        self.collide_with_all(solids);
    }

    pub(super) fn collide_with_all(&mut self, solids: &[Solid]) {
        for solid in solids {
            if self.stands_on() != Some(solid.object) {
                self.collide(solid);
            }
        }
    }

    /// Follows the solid that it stands on, which is `None` if that has gone.
    pub(super) fn ride(&mut self, solid: Option<&Solid>) {
        // Off a solid, the feet look for terrain again in the next frame.
        let (Some((_, old_x)), Some(solid)) = (self.riding.take(), solid) else { return };
        self.shift(Direction::Right, solid.centre[0] - old_x);
        let reach = if solid.is_top_only { 0 } else { SIDE_REACH };
        if (self.pixel()[0] - solid.centre[0]).abs() <= solid.radii[0] + reach {
            self.stand_on(solid);
        }
    }

    fn stand_on(&mut self, solid: &Solid) {
        self.shift(Direction::Up, self.depth_in_top(solid));
        self.riding = Some((solid.object, solid.centre[0]));
    }

    /// How deep the feet are in the solid's top; 0 when they rest on it.
    pub(super) fn depth_in_top(&self, solid: &Solid) -> i32 {
        self.pixel()[1] + self.radii[1] + 1 - (solid.centre[1] - solid.radii[1])
    }

    /// How deep the runner is in the nearer side, the top and the bottom.
    fn depths_in(&self, solid: &Solid) -> [i32; 3] {
        let [x, y] = self.pixel();
        let in_side = solid.radii[0] + SIDE_REACH - (x - solid.centre[0]).abs();
        [in_side, self.depth_in_top(solid), solid.centre[1] + solid.radii[1] - (y - self.radii[1])]
    }

    /// The face of a prop that the runner is least deep in.
    pub(super) fn hit(&self, solid: &Solid) -> Option<Hit> {
        let offset = self.pixel()[0] - solid.centre[0];
        let [in_side, in_top, in_bottom] = self.depths_in(solid);
        let in_reach = in_top + LANDING_REACH;
        let lands = offset.abs() <= solid.radii[0] && (0..=LANDING_DEPTH).contains(&in_reach) && self.y_speed >= 0;
        let (face, depth) = match in_reach.min(in_bottom) {
            _ if solid.is_top_only => lands.then_some((Face::Top, in_top))?,
            least if least < 0 || in_side < 0 => return None,
            least if in_side <= least => {
                (least > LIP).then_some((if offset < 0 { Face::Left } else { Face::Right }, in_side))?
            }
            _ if in_reach <= in_bottom => lands.then_some((Face::Top, in_top))?,
            _ => (in_bottom > 0).then_some((Face::Bottom, in_bottom))?,
        };
        Some(Hit { face, depth })
    }

    pub(super) fn yield_to(&mut self, solid: &Solid, Hit { face, depth }: Hit) {
        match face {
            Face::Top => self.land_on(solid),
            Face::Left => self.stop_at_side(Direction::Right, depth),
            Face::Right => self.stop_at_side(Direction::Left, depth),
            Face::Bottom => {
                self.shift(Direction::Down, depth);
                self.y_speed = self.y_speed.max(0);
            }
        }
    }

    /// What the trigger machine moves never crushes: a door that closes on the runner pushes it aside.
    fn collide(&mut self, solid: &Solid) {
        let offset = self.pixel()[0] - solid.centre[0];
        let [in_side, in_top, in_bottom] = self.depths_in(solid);
        if in_side < 0 || in_top < 0 || in_bottom <= 0 {
            return;
        }
        let is_over = offset.abs() <= solid.radii[0];
        if is_over && in_top < LANDING_DEPTH && (self.y_speed >= 0 || !self.in_air && in_top > 0) {
            self.land_on(solid);
        } else if solid.is_top_only || in_top <= LIP {
            // The runner passes through.
        } else if in_side <= in_top.min(in_bottom) || !self.in_air {
            self.stop_at_side(if offset < 0 { Direction::Right } else { Direction::Left }, in_side);
        } else if in_bottom < in_top {
            self.yield_to(solid, Hit { face: Face::Bottom, depth: in_bottom });
        }
    }

    pub(super) fn land_on(&mut self, solid: &Solid) {
        if self.in_air {
            self.land(Angle::FLOOR);
        }
        self.angle = Angle::FLOOR;
        self.run_on();
        self.stand_on(solid);
    }

    fn stop_at_side(&mut self, side: Direction, depth: i32) {
        self.shift(side, -depth);
        if depth > 0 && self.x_speed * side.unit()[0] > 0 {
            (self.x_speed, self.ground_speed) = (0, 0);
            self.pushing = !self.in_air;
        }
    }
}
