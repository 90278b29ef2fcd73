//! Flying, bumping into things and landing.

use levelscope_run::Keys;

use crate::frame::Frame;
use crate::state::to_pixels;
use crate::{Angle, Direction, Runner, Sensor};

/// The fastest rise that is not a jump, and the most of a fall that a steep landing keeps.
const VERTICAL_LIMIT: i32 = 0xFC0;
/// Drag acts while the runner rises more slowly than this.
const DRAG_RISE: i32 = 0x400;
/// How fast the runner turns upright.
const RIGHTING: u8 = 2;
/// The runner does not land if both feet are deeper in the floor than this frame's fall plus this many pixels.
const LANDING_DEPTH: i32 = 8;

impl Frame<'_> {
    pub(super) fn fly(&mut self) {
        self.runner.control_flight(self.keys);
        self.travel();
        self.runner.y_speed += self.runner.handling().gravity;
        self.runner.angle = self.runner.angle.towards_floor(RIGHTING);
        match Direction::of_velocity([self.runner.x_speed, self.runner.y_speed]) {
            Direction::Down => self.collide_falling(),
            Direction::Up => self.collide_rising(),
            side => self.collide_sideways(side),
        }
    }

    fn collide_falling(&mut self) {
        self.bump_both_walls();
        let floor = self.sense_pair(Sensor::Ground, Direction::Down);
        let runner = &mut *self.runner;
        if floor.distance >= 0 || floor.other_distance < -(to_pixels(runner.y_speed) + LANDING_DEPTH) {
            return;
        }
        runner.shift(Direction::Down, floor.distance);
        runner.land(floor.angle.or(Angle::FLOOR));
        // A slope of at least a sixteenth of a turn converts some of the fall into ground speed.
        let is_slope = runner.angle.0.wrapping_add(0x10) & 0x20 != 0;
        if runner.angle.is_steep() {
            (runner.x_speed, runner.y_speed) = (0, runner.y_speed.min(VERTICAL_LIMIT));
            runner.turn_fall_into_run();
        } else if is_slope {
            runner.y_speed >>= 1;
            runner.turn_fall_into_run();
        } else {
            runner.run_on();
        }
    }

    fn collide_rising(&mut self) {
        self.bump_both_walls();
        match self.bump_ceiling() {
            Some(angle) if angle.is_steep() => {
                self.runner.land(angle);
                self.runner.turn_fall_into_run();
            }
            Some(_) => self.runner.y_speed = 0,
            None => {}
        }
    }

    fn collide_sideways(&mut self, side: Direction) {
        if self.bump_wall(side) {
            self.runner.ground_speed = self.runner.y_speed;
        } else if self.bump_ceiling().is_some() {
            self.runner.y_speed = self.runner.y_speed.max(0);
        } else if self.runner.y_speed >= 0 {
            let floor = self.sense_pair(Sensor::Ground, Direction::Down);
            if floor.distance < 0 {
                self.runner.shift(Direction::Down, floor.distance);
                self.runner.land(floor.angle.or(Angle::FLOOR));
                self.runner.run_on();
            }
        }
    }

    fn bump_both_walls(&mut self) {
        self.bump_wall(Direction::Left);
        self.bump_wall(Direction::Right);
    }

    fn bump_wall(&mut self, side: Direction) -> bool {
        let distance = self.sense_push(self.runner.pixel(), side);
        if distance < 0 {
            self.runner.shift(side, distance);
            self.runner.x_speed = 0;
        }
        distance < 0
    }

    /// The angle of the ceiling, if the runner hit one.
    fn bump_ceiling(&mut self) -> Option<Angle> {
        let ceiling = Some(self.sense_pair(Sensor::Ceiling, Direction::Up)).filter(|ceiling| ceiling.distance < 0)?;
        self.runner.shift(Direction::Up, ceiling.distance);
        Some(ceiling.angle.or(Angle::CEILING))
    }
}

impl Runner {
    fn control_flight(&mut self, keys: Keys) {
        let handling = self.handling();
        if !self.jumped {
            self.y_speed = self.y_speed.max(-VERTICAL_LIMIT);
        } else if !keys.jump {
            self.y_speed = self.y_speed.max(-handling.short_jump);
        }
        if !self.jumped_rolling {
            for side in keys.sides() {
                self.faces_left = side < 0;
                self.x_speed = self.accelerated(self.x_speed, side, 2 * handling.acceleration);
            }
        }
        if (-DRAG_RISE..0).contains(&self.y_speed) {
            self.x_speed -= self.x_speed >> 5;
        }
    }

    fn turn_fall_into_run(&mut self) {
        self.ground_speed = if self.angle.0 < Angle::CEILING.0 { self.y_speed } else { -self.y_speed };
    }

    /// Keeps the horizontal speed as ground speed, after landing on level ground.
    pub(super) fn run_on(&mut self) {
        (self.ground_speed, self.y_speed) = (self.x_speed, 0);
    }
}
