//! The order of one frame, and the rules that hold both on the ground and in the air.

use levelscope_run::Keys;

use crate::state::SUBPIXELS;
use crate::{Angle, Course, Direction, Reading, Runner, Sensor, Solid, Surroundings};

/// The fastest that the runner leaves the water.
const FASTEST_SURFACING: i32 = 0x1000;
/// The furthest that a runner placed inside the ground is moved to free it, in pixels.
const DEEPEST_BURIAL: i32 = 512;

/// A frame in progress.
pub(super) struct Frame<'a> {
    pub runner: &'a mut Runner,
    pub course: &'a dyn Course,
    pub keys: Keys,
    /// The sensors' angle slots as the previous frame left them.
    pub old_slots: [Angle; 2],
    pub readings: Vec<Reading>,
    surroundings: Surroundings,
}

impl Runner {
    /// Runs one frame, a sixtieth of a second, with these keys held. Returns what its sensors found.
    pub fn step(&mut self, keys: Keys, course: &dyn Course, solids: &[Solid]) -> Vec<Reading> {
        self.step_with(keys, course, &mut |runner| runner.meet(solids))
    }

    /// `meet_objects` is called once the runner has moved over the terrain.
    pub(super) fn step_with(
        &mut self,
        keys: Keys,
        course: &dyn Course,
        meet_objects: &mut dyn FnMut(&mut Self),
    ) -> Vec<Reading> {
        if self.dead {
            return Vec::new();
        }
        let mut frame = Frame::new(self, course, keys);
        frame.run(meet_objects);
        frame.readings
    }

    /// The nearest pixel in line with `wanted` where a runner is not inside the terrain. Above is preferred.
    pub fn free_spot(wanted: [i32; 2], course: &dyn Course) -> [i32; 2] {
        use Direction::*;
        let wanted = Self::at(wanted).pixel();
        // Moving down costs four times as much, or a click in thin ground would drop the runner out below it.
        let ways = |cost: i32| [(Up, cost), (Left, cost), (Right, cost), (Down, cost / 4)];
        let mut spots = (0..=DEEPEST_BURIAL).flat_map(ways).map(|(way, distance)| way.from(wanted, distance));
        spots.find(|&spot| Frame::new(&mut Self::at(spot), course, Keys::NONE).is_clear()).unwrap_or(wanted)
    }
}

impl<'a> Frame<'a> {
    fn new(runner: &'a mut Runner, course: &'a dyn Course, keys: Keys) -> Self {
        let old_slots = runner.slots;
        let surroundings = course.surroundings();
        Self { runner, course, keys, old_slots, readings: Vec::new(), surroundings }
    }

    fn is_clear(&mut self) -> bool {
        let centre = self.runner.pixel();
        let distances = [
            self.sense_pair(Sensor::Ground, Direction::Down).distance,
            self.sense_pair(Sensor::Ceiling, Direction::Up).distance,
            self.sense_push(centre, Direction::Left),
            self.sense_push(centre, Direction::Right),
        ];
        distances.iter().all(|&distance| distance >= 0)
    }

    fn run(&mut self, meet_objects: &mut dyn FnMut(&mut Runner)) {
        let from = self.runner.pixel();
        if self.runner.in_air {
            self.fly();
        } else if !self.spin_dash() && !self.jump() {
            self.run_along_ground();
        }
        self.cross_water();
        meet_objects(self.runner);
        self.course.steer(self.runner, from);
        if let Some(period) = self.surroundings.wrap.filter(|&period| period > 0) {
            self.runner.y = self.runner.y.rem_euclid(i32::from(period) * SUBPIXELS);
        }
        self.runner.keys = self.keys;
        self.runner.keep_in_range();
    }

    /// Moves by the speeds, as far as the level's bounds allow.
    pub(super) fn travel(&mut self) {
        let (Surroundings { bounds, wrap, .. }, runner) = (self.surroundings, &mut *self.runner);
        let [next_x, _] = runner.next_pixel();
        if !(bounds.left..bounds.right).contains(&next_x) {
            runner.x = if next_x < bounds.left { bounds.left } else { bounds.right }.saturating_mul(SUBPIXELS);
            (runner.x_speed, runner.ground_speed) = (0, 0);
            runner.keep_in_range();
        }
        runner.dead = wrap.is_none() && runner.pixel()[1] > bounds.bottom;
        runner.travel();
    }

    fn cross_water(&mut self) {
        let runner = &mut *self.runner;
        let under_water = self.surroundings.water.is_some_and(|surface| runner.pixel()[1] > surface);
        match (runner.under_water, under_water) {
            (false, true) => (runner.x_speed, runner.y_speed) = (runner.x_speed >> 1, runner.y_speed >> 2),
            (true, false) => runner.y_speed = (2 * runner.y_speed).max(-FASTEST_SURFACING),
            _ => {}
        }
        runner.under_water = under_water;
    }
}
