//! One try at a hop, in one style: which keys to hold in each frame, and when it is over.

use levelscope_level::Field::Sector;
use levelscope_run::Controls;

use super::steering::{SLIDE, depth_keys, steer};
use super::styles::Style;
use super::{Hop, Traveller};
use crate::abilities::*;
use crate::plane::{distance, length};
use crate::terrain::{Gait, Spot, Terrain};

/// A try ends after this many frames on the ground without progress.
const STALL: u32 = 24;
/// From a swimmer's feet to their middle.
const HALF_A_SWIMMER: i32 = 5632;
/// A leap that has further to go than this is taken at full speed.
const LONG_LEAP: i32 = 1500;
/// How near the player has to be to a teleporter's marker, to have been taken there.
const AT_THE_MARKER: i32 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Standing,
    Afloat,
    Submerged,
    /// In the room under a floor of this height, where the player may slide on.
    Below(i32),
}

pub struct Attempt {
    hop: Hop,
    style: Style,
    /// What the player heads for.
    pub goal: Spot,
    ending: Ending,
    /// The least that has been left to go, and for how many frames that has stood.
    best: i32,
    stalled: u32,
    has_jumped: bool,
}

fn middle(pilot: &Traveller, feet: Spot) -> i32 {
    feet.z - if pilot.swims() { HALF_A_SWIMMER } else { DRAUGHT }
}

impl Attempt {
    pub fn new(terrain: &Terrain, hop: Hop, style: Style) -> Self {
        let room = terrain.room(hop.to.room);
        let is_below = room.floor.stack.is_some() && hop.to.z > (room.floor.z.still + HEIGHT).max(hop.from.z + STEP);
        let ending = if terrain.is_afloat(hop.to) {
            Ending::Afloat
        } else if room.is_underwater {
            Ending::Submerged
        } else if is_below {
            Ending::Below(room.floor.z.still)
        } else {
            Ending::Standing
        };
        let goal = if let Gait::Teleport { into } = hop.gait { Spot { point: into, ..hop.from } } else { hop.to };
        Self { hop, style, goal, ending, best: i32::MAX, stalled: 0, has_jumped: false }
    }

    pub fn has_arrived(&self, pilot: &Traveller, feet: Spot) -> bool {
        let (hop, below) = (self.hop, feet.z - self.hop.to.z);
        let is_in_room = pilot.player()[Sector] == i32::from(hop.to.room);
        let is_down = pilot.is_grounded() || (hop.gait == Gait::Walk && hop.exit_speed > 0);
        let is_level = is_down && (hop.is_gated || (-STEP..STEP / 2).contains(&below));
        match (hop.gait, self.ending) {
            (Gait::Teleport { .. }, _) => is_in_room && distance(pilot.point(), hop.to.point) < AT_THE_MARKER,
            (Gait::Pass { .. }, Ending::Submerged) => is_in_room,
            (Gait::Pass { .. }, Ending::Afloat) => is_in_room || below < 0,
            (Gait::Pass { downwards }, _) => {
                is_level || (downwards && (pilot.is_grounded() || pilot.swims()) && below > -STEP)
            }
            (_, Ending::Below(floor)) if !is_in_room && middle(pilot, feet) > floor => true,
            (_, Ending::Afloat | Ending::Submerged) => self.is_near(pilot, feet),
            _ => is_level && self.is_near(pilot, feet),
        }
    }

    /// Where the player is to stop, it is the end of their slide that has to be near.
    fn is_near(&self, pilot: &Traveller, feet: Spot) -> bool {
        let (step, speed) = (self.goal.point - feet.point, length(pilot.velocity()));
        let [on_land, in_water] = if self.style.is_exact { [56, 100] } else { [100, 200] };
        match self.hop.exit_speed {
            _ if pilot.swims() || self.ending == Ending::Afloat => length(step) < in_water,
            0 => length(step - pilot.velocity().scaled(SLIDE.into(), 1)) < on_land && speed < RUN / 6,
            _ => length(step) < on_land.max(speed * 3 / 4),
        }
    }

    /// Notes the progress, and tells whether the player is stuck or has fallen.
    pub fn has_failed(&mut self, pilot: &Traveller, feet: Spot) -> bool {
        let (hop, middle) = (self.hop, middle(pilot, feet));
        let depth = match hop.gait {
            Gait::Swim { top, bottom } => (middle - bottom).max(top - middle).max(0),
            Gait::Pass { downwards: true } if pilot.swims() => -middle,
            Gait::Pass { downwards: false } if pilot.swims() => middle,
            _ => (feet.z - hop.to.z).abs(),
        };
        let left = distance(feet.point, self.goal.point) + depth / 16;
        (self.best, self.stalled) = if left < self.best - 4 { (left, 0) } else { (self.best, self.stalled + 1) };
        let may_sink = pilot.swims() || hop.is_gated || matches!(hop.gait, Gait::Teleport { .. });
        let has_fallen = feet.z > hop.from.z.max(hop.to.z) + LEDGE && !may_sink;
        has_fallen || self.stalled > if pilot.is_grounded() { STALL } else { 3 * STALL }
    }

    /// Whether it is time to break whatever is in the way.
    pub fn is_desperate(&self) -> bool {
        self.style.is_exact && self.stalled > STALL / 2
    }

    /// Turns the player, and holds the keys for the next frame.
    pub fn fly(&mut self, pilot: &mut Traveller, feet: Spot) {
        let (hop, step) = (self.hop, self.goal.point - feet.point);
        let exit_speed = match hop.gait {
            Gait::Leap { .. } if !self.has_jumped && length(step) > LONG_LEAP => SPRINT,
            Gait::Climb if feet.z - hop.to.z > STEP / 2 => RUN / 4,
            Gait::Teleport { .. } => RUN / 4,
            _ => hop.exit_speed,
        };
        let waits = self.style.rises_first && feet.z - hop.to.z > 3 * STEP / 2;
        let across =
            if length(step) < RUN / 6 || waits { Controls::NONE } else { steer(pilot, step, exit_speed, self.style) };
        let upright = if pilot.swims() { self.stroke(pilot, feet) } else { self.posture(pilot, length(step)) };
        pilot.hold(across.with(upright));
    }

    /// The key that takes a swimmer up or down.
    fn stroke(&self, pilot: &Traveller, feet: Spot) -> Controls {
        match (self.hop.gait, self.ending) {
            (Gait::Swim { top, bottom }, _) => depth_keys(pilot, middle(pilot, feet), [top, bottom]),
            (Gait::Pass { downwards: false }, _) => Controls::JUMP,
            (_, Ending::Submerged) => Controls::CROUCH,
            // Swimming just under the surface is faster than bobbing along it.
            (Gait::Walk, Ending::Afloat) if !self.style.is_exact && self.stalled < 4 => Controls::NONE,
            _ => Controls::JUMP,
        }
    }

    /// The key for a jump or a crouch. A crouching player has to stand up to jump, and ducks again in the air.
    fn posture(&mut self, pilot: &Traveller, left: i32) -> Controls {
        let (hop, style) = (self.hop, self.style);
        let is_blocked = self.stalled > 1 && pilot.survey().is_some_and(|survey| survey.contacts()[0].is_some());
        let jumps = match (hop.gait, style.jump) {
            (Gait::Leap { takeoff, .. }, early) => {
                let to_the_edge = takeoff - distance(hop.from.point, hop.to.point) + left;
                !self.has_jumped && early.is_some_and(|early| to_the_edge < length(pilot.velocity()) + RUN / 5 + early)
            }
            (_, Some(early)) => is_blocked || (left < early && !self.has_jumped),
            (gait, None) => is_blocked && gait == Gait::Climb,
        };
        if jumps && pilot.is_grounded() && !pilot.keys.has(Controls::JUMP) {
            let is_standing = !pilot.keys.has(Controls::CROUCH);
            self.has_jumped |= is_standing;
            return if is_standing { Controls::JUMP } else { Controls::NONE };
        }
        let rises = matches!(hop.gait, Gait::Climb | Gait::Leap { .. }) || style.jump.is_some();
        if (hop.crouches || style.crouches) && (!rises || self.has_jumped) { Controls::CROUCH } else { Controls::NONE }
    }
}
