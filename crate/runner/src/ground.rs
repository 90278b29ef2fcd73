//! Walking, rolling and jumping off.

use crate::frame::Frame;
use crate::state::SUBPIXELS;
use crate::{Angle, Direction, Runner, Sensor};

/// How hard a slope pulls, at its steepest.
const WALKING_PULL: i32 = 0x20;
const ROLLING_PULL: i32 = 0x50;
/// The speed in the new direction after braking through zero.
const TURNING_SPEED: i32 = 0x80;
/// Braking from at least these speeds, leftwards and rightwards, is a skid. The game's two differ.
const SKID_SPEEDS: [i32; 2] = [0x301, 0x400];
const SLOWEST_ROLL: i32 = 0x80;
const FASTEST_ROLL: i32 = 0x1000;
/// Below this speed the runner falls off walls and ceilings.
const GRIP_SPEED: i32 = 0x280;
const SLIP_LOCK_FRAMES: u8 = 30;

// In pixels.
const JUMP_HEADROOM: i32 = 6;
const HIGHEST_STEP: i32 = 14;
const LEDGE_DROP: i32 = 12;
/// On level ground the push sensor lies this much lower, so that it meets low steps.
const PUSH_DROP: i32 = 8;

/// The angle left in the slot of a ground sensor that finds no block.
const NO_BLOCK: Angle = Angle(3);

impl Frame<'_> {
    /// Whether the runner jumped, which takes the whole frame. It leaves at a right angle to the ground.
    pub(super) fn jump(&mut self) -> bool {
        if !self.keys.jump || self.runner.keys.jump {
            return false;
        }
        let overhead = self.runner.angle.turned(2);
        self.runner.slots = [overhead; 2];
        if self.sense_pair(Sensor::Ceiling, overhead.quadrant()).distance < JUMP_HEADROOM {
            return false;
        }
        let [x_push, y_push] = self.runner.angle.turned(-1).resolve(self.runner.handling().jump);
        self.runner.x_speed += x_push;
        self.runner.y_speed += y_push;
        self.runner.take_off();
        true
    }

    pub(super) fn run_along_ground(&mut self) {
        self.runner.feel_slope();
        if self.runner.rolling {
            self.roll();
            self.check_wall();
        } else {
            self.walk();
            self.check_wall();
            if self.keys.down && !self.keys.steers() && self.runner.ground_speed.abs() >= SLOWEST_ROLL {
                self.runner.curl();
            }
        }
        self.travel();
        self.follow_ground();
        self.runner.slip();
    }

    fn walk(&mut self) {
        if self.runner.control_lock == 0 {
            self.keys.sides().for_each(|side| self.runner.walk_towards(side));
            if self.runner.is_upright() && self.runner.ground_speed == 0 {
                self.runner.pushing = false;
                self.face_ledge();
            }
        }
        let runner = &mut *self.runner;
        if !self.keys.steers() {
            runner.slow_down(runner.handling().acceleration);
        }
        [runner.x_speed, runner.y_speed] = runner.angle.resolve(runner.ground_speed);
    }

    fn face_ledge(&mut self) {
        if self.runner.riding.is_none() && self.sense_ledge() >= LEDGE_DROP {
            match self.old_slots {
                [NO_BLOCK, _] => self.runner.faces_left = false,
                [_, NO_BLOCK] => self.runner.faces_left = true,
                _ => {}
            }
        }
    }

    fn roll(&mut self) {
        let runner = &mut *self.runner;
        if runner.control_lock == 0 {
            for side in self.keys.sides() {
                if runner.ground_speed * side < 0 {
                    runner.brake(side, runner.handling().braking / 4);
                } else {
                    runner.faces_left = side < 0;
                }
            }
        }
        runner.slow_down(runner.handling().acceleration / 2);
        if runner.ground_speed == 0 {
            runner.uncurl();
        }
        [runner.x_speed, runner.y_speed] = runner.angle.resolve(runner.ground_speed);
        runner.x_speed = runner.x_speed.clamp(-FASTEST_ROLL, FASTEST_ROLL);
    }

    /// Shortens the coming move if it would end in a wall.
    fn check_wall(&mut self) {
        let Runner { angle, ground_speed, .. } = *self.runner;
        if ground_speed == 0 || (0x40..0xC0).contains(&angle.0) {
            return;
        }
        let ahead = angle.turned(if ground_speed > 0 { -1 } else { 1 });
        let is_level = !ahead.mode().is_vertical() && ahead.0 & 0x38 == 0;
        let centre = Direction::Down.from(self.runner.next_pixel(), if is_level { PUSH_DROP } else { 0 });
        let distance = self.sense_push(centre, ahead.mode());
        if distance < 0 {
            let runner = &mut *self.runner;
            let direction = ahead.quadrant();
            [runner.x_speed, runner.y_speed] = direction.from([runner.x_speed, runner.y_speed], distance * SUBPIXELS);
            if !direction.is_vertical() {
                (runner.ground_speed, runner.pushing) = (0, true);
            }
        }
    }

    pub(super) fn follow_ground(&mut self) {
        if self.runner.riding.is_some() {
            self.runner.slots = [Angle::FLOOR; 2];
            return;
        }
        self.runner.slots = [NO_BLOCK; 2];
        let direction = self.runner.angle.mode();
        let contact = self.sense_pair(Sensor::Ground, direction);
        self.runner.angle = contact.angle.or(self.runner.angle.squared_off());
        if contact.distance > HIGHEST_STEP {
            self.runner.leave_ground();
        } else if contact.distance >= -HIGHEST_STEP {
            self.runner.shift(direction, contact.distance);
        }
    }
}

/// A `side` is -1 for left and 1 for right.
impl Runner {
    pub(super) fn is_upright(&self) -> bool {
        self.angle.quadrant() == Direction::Down
    }

    fn feel_slope(&mut self) {
        if self.angle.quadrant() == Direction::Up {
            return;
        }
        if self.rolling {
            let [_, pull] = self.angle.resolve(ROLLING_PULL);
            let is_uphill = (self.ground_speed < 0) != (pull < 0);
            self.ground_speed += if is_uphill { pull >> 2 } else { pull };
        } else if self.ground_speed != 0 {
            self.ground_speed += self.angle.resolve(WALKING_PULL)[1];
        }
    }

    fn walk_towards(&mut self, side: i32) {
        let handling = self.handling();
        let to_left = side < 0;
        if self.ground_speed * side >= 0 {
            self.pushing &= self.faces_left == to_left;
            self.faces_left = to_left;
            self.ground_speed = self.accelerated(self.ground_speed, side, handling.acceleration);
            return;
        }
        self.brake(side, handling.braking);
        if self.is_upright() && -side * self.ground_speed >= SKID_SPEEDS[usize::from(to_left)] {
            self.faces_left = !to_left;
        }
    }

    /// A speed of exactly zero counts as rightwards.
    fn brake(&mut self, side: i32, by: i32) {
        self.ground_speed += side * by;
        if (self.ground_speed < 0) == (side < 0) {
            self.ground_speed = side * TURNING_SPEED;
        }
    }

    fn slow_down(&mut self, by: i32) {
        self.ground_speed -= self.ground_speed.clamp(-by, by);
    }

    fn slip(&mut self) {
        if self.control_lock > 0 {
            self.control_lock -= 1;
        } else if !self.is_upright() && self.ground_speed.abs() < GRIP_SPEED {
            (self.ground_speed, self.in_air, self.control_lock) = (0, true, SLIP_LOCK_FRAMES);
        }
    }
}
