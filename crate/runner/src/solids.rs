//! Buttons, doors and lifts as boxes that stop and carry the runner. This approximates the game's solid objects.

use crate::{Angle, Direction, Runner, Solid};

// The distances below are in pixels.
/// How near the centre comes to a solid's side.
pub const SIDE_REACH: i32 = 11;
/// An edge no higher than this does not stop a walk.
const LIP: i32 = 4;
/// The runner does not land if its feet are deeper than this in a solid's top.
const LANDING_DEPTH: i32 = 16;

impl Runner {
    pub(super) fn meet(&mut self, solids: &[Solid]) {
        if let Some((object, old_x)) = self.riding {
            self.ride(solids.iter().find(|solid| solid.object == object), old_x);
        }
        for solid in solids {
            if self.stands_on() != Some(solid.object) {
                self.collide(solid);
            }
        }
    }

    fn ride(&mut self, solid: Option<&Solid>, old_x: i32) {
        // Off a solid, the feet look for terrain again in the next frame.
        self.riding = None;
        let Some(solid) = solid else { return };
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
    fn depth_in_top(&self, solid: &Solid) -> i32 {
        self.pixel()[1] + self.radii[1] + 1 - (solid.centre[1] - solid.radii[1])
    }

    fn collide(&mut self, solid: &Solid) {
        let offset = self.pixel()[0] - solid.centre[0];
        let in_side = solid.radii[0] + SIDE_REACH - offset.abs();
        let in_top = self.depth_in_top(solid);
        let in_bottom = solid.centre[1] + solid.radii[1] - (self.pixel()[1] - self.radii[1]);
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
            self.shift(Direction::Down, in_bottom);
            self.y_speed = self.y_speed.max(0);
        }
    }

    fn land_on(&mut self, solid: &Solid) {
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
