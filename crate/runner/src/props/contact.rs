//! One frame of the runner among the props.

use levelscope_run::Keys;

use super::{Behaviour, Effect, Face, Meeting, Outcome, PropState, Props, Route, Spring};
use crate::solids::Hit;
use crate::{Course, Direction, Reading, Runner, Solid};

// The distances below are in pixels.
/// About a screen. Further from its path than this, a ride is put back, as the games load it afresh.
const SIGHT: [i32; 2] = [320, 224];
/// The runner touches things with a box of this half width, and this much less than its own half height.
const TOUCH_REACH: i32 = 8;
const TOUCH_INSET: i32 = 3;
/// How far a straight spring and a diagonal one give way before they throw.
const SPRING_GIVE: [i32; 2] = [8, 6];
/// A track takes a runner within this distance of either end, whose feet are within this of its surface.
const TRACK_MOUTH: [i32; 2] = [32, 24];
/// For how many frames a push along the ground takes away the steering.
const PUSH_LOCK_FRAMES: u8 = 15;

/// A prop that is there in this frame.
#[derive(Clone, Copy)]
struct Present<'a> {
    number: usize,
    behaviour: &'a Behaviour,
    /// Where its origin is now, in the repetition of the level that is nearest to the runner.
    place: [i32; 2],
}

struct Encounter<'a> {
    runner: &'a mut Runner,
    props: &'a Props,
    state: &'a mut PropState,
    touched_before: Vec<usize>,
}

impl Runner {
    /// As [`Runner::step`], among props as well as solids.
    pub(crate) fn step_among(
        &mut self,
        keys: Keys,
        course: &dyn Course,
        solids: &[Solid],
        props: &Props,
        state: &mut PropState,
    ) -> Vec<Reading> {
        let was_charged = self.charge.is_some();
        state.frame += 1;
        state.meetings.clear();
        self.step_with(keys, course, &mut |runner| {
            if was_charged && runner.rolling {
                state
                    .meetings
                    .push(Meeting { object: None, outcome: Outcome::SpinDash { speed: runner.ground_speed } });
            }
            let touched_before = std::mem::take(&mut state.touched);
            Encounter { runner, props, state, touched_before }.run(solids, course.surroundings().wrap);
        })
    }
}

impl<'a> Encounter<'a> {
    fn run(&mut self, solids: &[Solid], wrap: Option<u16>) {
        let present = self.look_around(wrap);
        let ridden = self
            .runner
            .stands_on()
            .and_then(|object| present.iter().copied().find(|prop| self.props.all[prop.number].object == Some(object)));
        match ridden {
            Some(prop) => {
                self.ride(prop);
                self.runner.collide_with_all(solids);
            }
            None => self.runner.meet(solids),
        }
        for prop in present {
            match self.solid(prop) {
                _ if ridden.is_some_and(|ridden| ridden.number == prop.number) => {}
                Some(solid) => self.meet_solid(prop, &solid),
                None if self.touches(prop) => self.feel(prop, None),
                None => {}
            }
        }
    }

    fn look_around(&mut self, wrap: Option<u16>) -> Vec<Present<'a>> {
        let (props, state, [x, y]) = (self.props, &mut *self.state, self.runner.pixel());
        let near = props.near([x - SIGHT[0], x + SIGHT[0]]);
        let now = state.frame;
        state.rides.retain(|&(number, start)| {
            let is_back = props.all[number].behaviour.motion.as_ref().is_some_and(|motion| motion.is_back(now - start));
            !is_back && near.binary_search(&number).is_ok()
        });
        state.is_lively = false;
        let mut present = Vec::new();
        for number in near {
            let (prop, pose) = (&props.all[number], state.pose(props, number));
            let mut place = [0, 1].map(|axis| prop.origin[axis] + pose.shift[axis]);
            if let Some(period) = wrap.filter(|&period| period > 0).map(i32::from) {
                place[1] = y + (place[1] - y + period / 2).rem_euclid(period) - period / 2;
            }
            state.is_lively |= prop.behaviour.motion.as_ref().is_some_and(|motion| match motion.route {
                Route::Ride => state.ridden_for(number).is_some_and(|frames| frames < motion.frames()),
                _ => (place[1] - y).abs() <= SIGHT[1],
            });
            present.extend(pose.is_solid.then_some(Present { number, behaviour: &prop.behaviour, place }));
        }
        present
    }

    fn solid(&self, prop: Present<'_>) -> Option<Solid> {
        self.props.all[prop.number].solid(prop.place, self.runner.pixel()[0])
    }

    fn touches(&self, Present { behaviour, place, .. }: Present<'_>) -> bool {
        let reach = [TOUCH_REACH, self.runner.radii[1] - TOUCH_INSET];
        let distance = |axis: usize| (self.runner.pixel()[axis] - place[axis] - behaviour.offset[axis]).abs();
        (0..2).all(|axis| distance(axis) <= behaviour.radii[axis] + reach[axis])
    }

    fn ride(&mut self, prop: Present<'_>) {
        let is_too_slow =
            matches!(prop.behaviour.effect, Some(Effect::Track(speed)) if self.runner.ground_speed.abs() < speed);
        self.runner.ride(self.solid(prop).filter(|_| !is_too_slow).as_ref());
        if self.runner.stands_on().is_some() {
            self.feel(prop, Some(Face::Top));
        }
    }

    fn meet_solid(&mut self, prop: Present<'_>, solid: &Solid) {
        let runner = *self.runner;
        match (prop.behaviour.effect, runner.hit(solid)) {
            (Some(Effect::Track(speed)), _) => {
                let from_end = solid.radii[0] - (runner.pixel()[0] - solid.centre[0]).abs();
                let is_at_mouth =
                    (0..=TRACK_MOUTH[0]).contains(&from_end) && runner.depth_in_top(solid).abs() <= TRACK_MOUTH[1];
                if is_at_mouth && !runner.in_air && runner.ground_speed.abs() >= speed {
                    self.runner.land_on(solid);
                }
            }
            (Some(Effect::Monitor { rings, breaks_from_below }), _)
                if runner.rolling && (runner.y_speed >= 0 || breaks_from_below) =>
            {
                if self.touches(prop) {
                    self.runner.y_speed = -runner.y_speed.abs();
                    self.state.rings += rings;
                    self.shatter(prop);
                }
            }
            (Some(Effect::Wall(speed)), Some(Hit { face: Face::Left | Face::Right, .. }))
                if runner.rolling && !runner.in_air && runner.x_speed.abs() >= speed =>
            {
                self.shatter(prop);
            }
            (Some(Effect::Floor(bounce)), Some(Hit { face: Face::Top, .. })) if runner.rolling => {
                self.runner.leave_ground();
                self.runner.y_speed = bounce.map_or(runner.y_speed, |speed| -speed);
                self.shatter(prop);
            }
            (Some(Effect::Ceiling), Some(Hit { face: Face::Bottom, .. })) if runner.y_speed < 0 => self.shatter(prop),
            (_, Some(Hit { face: Face::Bottom, .. })) if !runner.in_air && runner.y_speed == 0 => {
                self.tell_once(prop, Outcome::Crushed);
            }
            (_, Some(hit)) => {
                self.runner.yield_to(solid, hit);
                self.feel(prop, Some(hit.face));
            }
            (_, None) => {}
        }
    }

    /// What comes of touching a prop, or of meeting a face of a solid one.
    fn feel(&mut self, prop: Present<'_>, face: Option<Face>) {
        let Present { number, behaviour, place } = prop;
        let runner = &mut *self.runner;
        let away = [0, 1].map(|axis| runner.pixel()[axis] - place[axis]);
        match behaviour.effect {
            Some(Effect::Ring) => {
                self.state.gone.insert(number);
                self.state.rings += 1;
                self.tell(prop, Outcome::TookRing { rings: self.state.rings });
            }
            Some(Effect::Spring(spring))
                if face == Some(spring.face)
                    && (spring.span[0]..=spring.span[1]).contains(&away[0])
                    && !(spring.only_on_ground && runner.in_air) =>
            {
                runner.spring_off(spring);
                self.tell_of_throw(prop);
            }
            Some(Effect::Booster(speed)) if !runner.in_air && runner.x_speed * speed.signum() < speed.abs() => {
                runner.push_along(speed);
                self.tell_of_throw(prop);
            }
            Some(Effect::Bumper(speed)) => {
                runner.bounce(away, speed);
                self.tell_of_throw(prop);
            }
            Some(Effect::Conveyor(pixels)) if !runner.in_air => runner.shift(Direction::Right, pixels),
            Some(Effect::Hurts(sharp)) if face.is_none_or(|face| sharp.contains(&face)) => {
                self.tell_once(prop, Outcome::Hurt)
            }
            Some(Effect::Checkpoint) => self.tell_once(prop, Outcome::Checkpoint),
            Some(Effect::Goal) => {
                self.tell_once(prop, Outcome::Goal { rings: self.state.rings, frame: self.state.frame });
            }
            _ => {}
        }
        let is_ride = behaviour.motion.as_ref().is_some_and(|motion| motion.route == Route::Ride);
        if is_ride && face == Some(Face::Top) && self.state.ridden_for(number).is_none() {
            self.state.rides.push((number, self.state.frame));
            self.tell(prop, Outcome::SetOff);
        }
        if behaviour.is_incomplete {
            self.tell_once(prop, Outcome::NotSimulated);
        }
    }

    fn shatter(&mut self, prop: Present<'_>) {
        self.state.gone.insert(prop.number);
        self.tell(prop, Outcome::Broke { rings: self.state.rings });
    }

    fn tell(&mut self, prop: Present<'_>, outcome: Outcome) {
        self.state.meetings.push(Meeting { object: self.props.all[prop.number].object, outcome });
    }

    fn tell_once(&mut self, prop: Present<'_>, outcome: Outcome) {
        if self.state.told.insert(prop.number) {
            self.tell(prop, outcome);
        }
    }

    /// A prop that goes on throwing while it is touched is told of once for each touch.
    fn tell_of_throw(&mut self, prop: Present<'_>) {
        self.state.touched.push(prop.number);
        if !self.touched_before.contains(&prop.number) {
            self.tell(prop, Outcome::Thrown { speeds: [self.runner.x_speed, self.runner.y_speed] });
        }
    }
}

impl Runner {
    fn spring_off(&mut self, Spring { face, speeds, path, .. }: Spring) {
        let [across, down] = speeds.map(|speed| speed.unwrap_or(0).signum());
        let give = SPRING_GIVE[usize::from(across != 0 && down != 0)];
        self.shift(Direction::Left, across * give);
        self.shift(Direction::Up, down * give);
        match speeds[0] {
            Some(speed) if matches!(face, Face::Left | Face::Right) => self.push_along(speed),
            speed => self.x_speed = speed.unwrap_or(self.x_speed),
        }
        self.y_speed = speeds[1].unwrap_or(self.y_speed);
        if across != 0 {
            self.faces_left = across < 0;
        }
        if down != 0 {
            self.fly_free();
        }
        self.path = path.unwrap_or(self.path);
    }

    fn push_along(&mut self, speed: i32) {
        (self.x_speed, self.ground_speed, self.faces_left) = (speed, speed, speed < 0);
        (self.control_lock, self.pushing, self.charge) = (PUSH_LOCK_FRAMES, false, None);
    }

    fn bounce(&mut self, away: [i32; 2], speed: i32) {
        /// Keeps the precision of a square root in integers.
        const SCALE: i32 = 16;
        let [x, y] = if away == [0; 2] { [0, -1] } else { away }.map(|pixels| pixels * SCALE);
        let length = (x * x + y * y).isqrt();
        [self.x_speed, self.y_speed] = [x, y].map(|part| part * speed / length);
        self.fly_free();
    }

    /// Leaves the ground without a jump, so that letting go of jump does not cut the rise short.
    fn fly_free(&mut self) {
        self.leave_ground();
        (self.jumped, self.jumped_rolling) = (false, false);
    }
}
