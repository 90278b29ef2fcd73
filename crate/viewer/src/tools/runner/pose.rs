//! How the runner holds itself: where its hip, hands and feet are, from its state alone.
//!
//! Lengths are in pixels from its centre, facing right, with y downwards.

use std::f64::consts::{PI, TAU};

use levelscope_render::{Point, Vec2};
use levelscope_runner::{Runner, SUBPIXELS};

/// Where the ankles are when the soles are on the ground.
pub const ANKLE: f64 = 16.5;
/// From this speed, in pixels a frame, the stride is long.
const RUNNING_SPEED: f64 = 2.5;
const TOP_SPEED: f64 = 6.0;
/// The ground that two steps cover.
const WALKING_CYCLE: f64 = 40.0;
const RUNNING_CYCLE: f64 = 88.0;

/// Each pair has the far limb first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub hip: Point,
    /// How far the body is tipped forwards, in radians.
    pub lean: f64,
    pub feet: [Point; 2],
    /// From the shoulder.
    pub hands: [Vec2; 2],
    /// From 0, hanging, to 1, streaming behind.
    pub wind: f64,
    /// The place in the cycle of steps, in radians.
    pub phase: f64,
}

impl Pose {
    fn still(hip: (f64, f64), lean: f64, feet: [(f64, f64); 2], hands: [(f64, f64); 2], wind: f64) -> Self {
        Self { hip: hip.into(), lean, feet: feet.map(Point::from), hands: hands.map(Vec2::from), wind, phase: 0.0 }
    }

    /// For a runner that is not rolled up. `frame` moves what does not travel.
    pub fn of(runner: &Runner, frame: u32) -> Self {
        let speed = f64::from(runner.ground_speed) / f64::from(SUBPIXELS);
        let is_braking = if speed > 0.0 { runner.keys.left } else { runner.keys.right };
        if runner.dead || runner.in_air && runner.y_speed < 0 {
            Self::still((0.0, 4.0), -0.05, [(-3.0, 17.0), (3.5, 12.0)], [(8.0, -7.0), (-8.0, 5.0)], 0.1)
        } else if runner.in_air {
            Self::still((0.0, 4.0), 0.1, [(6.5, 13.5), (-5.0, 15.0)], [(9.0, -3.0), (-9.0, -2.0)], 1.0)
        } else if runner.pushing {
            let step = (f64::from(frame) / 6.0).sin() * 2.0;
            let feet = [(-3.0 + step, ANKLE), (-12.0 - step, ANKLE)];
            Self::still((-5.5, 6.5), 0.45, feet, [(9.5, -0.5), (9.5, 2.0)], 0.0)
        } else if speed == 0.0 && runner.keys.down {
            Self::still((-4.0, 12.5), 0.7, [(3.5, ANKLE), (-1.0, ANKLE)], [(6.5, 7.0), (3.5, 8.5)], 0.0)
        } else if speed == 0.0 {
            Self::still((0.0, 4.0), 0.0, [(2.5, ANKLE), (-3.0, ANKLE)], [(5.0, 7.5), (-3.0, 8.5)], 0.0)
        } else if is_braking && speed.abs() >= RUNNING_SPEED {
            Self::still((-1.0, 7.0), -0.4, [(1.0, ANKLE), (8.5, ANKLE)], [(8.5, 0.0), (-7.0, 5.0)], 0.3)
        } else {
            Self::striding(speed.abs(), travelled(runner))
        }
    }

    fn striding(speed: f64, travelled: f64) -> Self {
        let effort = (speed / TOP_SPEED).min(1.0);
        let phase = travelled / if speed < RUNNING_SPEED { WALKING_CYCLE } else { RUNNING_CYCLE } * TAU;
        let sides = [phase + PI, phase];
        // A foot goes back along the ground, and forwards through the air.
        let foot = |phase: f64| {
            let lift = (phase + 0.6 * effort).cos().max(0.0) * (2.5 + 6.0 * effort);
            Point::new(phase.sin() * (5.0 + 5.5 * effort) - 1.5 * effort, ANKLE - lift)
        };
        let hand = |phase: f64| {
            let swing = -phase.sin();
            Vec2::new(swing * (3.5 + 4.0 * effort), 8.0 - effort * (3.5 + 1.5 * swing))
        };
        let hip = Point::new(-effort, 4.5 + effort - 0.7 * (2.0 * phase).cos());
        Self { hip, lean: 0.06 + 0.36 * effort, feet: sides.map(foot), hands: sides.map(hand), wind: effort, phase }
    }
}

/// A distance that grows as the runner goes the way it faces, on a floor, a wall or a ceiling.
pub fn travelled(runner: &Runner) -> f64 {
    let quarter = runner.angle.0.wrapping_add(32) / 64;
    let along = [runner.x, runner.y, -runner.x, -runner.y][usize::from(quarter)];
    f64::from(if runner.faces_left { -along } else { along }) / f64::from(SUBPIXELS)
}

/// The knee or elbow of a limb whose two halves are `bone` long. It bends forwards if `bend` is 1, and back if it is -1.
pub fn joint(from: Point, to: Point, bone: f64, bend: f64) -> Point {
    let reach = to - from;
    let length = reach.hypot().max(0.01);
    let out = (bone * bone - length * length / 4.0).max(0.0).sqrt();
    from.midpoint(to) + Vec2::new(reach.y, -reach.x) * (bend * out / length)
}

#[cfg(test)]
mod tests {
    use levelscope_run::Keys;

    use super::*;

    fn pose(change: impl FnOnce(&mut Runner)) -> Pose {
        let mut runner = Runner::at([0, 0]);
        change(&mut runner);
        Pose::of(&runner, 0)
    }

    #[test]
    fn a_faster_runner_leans_more_and_takes_longer_strides() {
        let at =
            |speed: i32, x: i32| pose(|runner| (runner.ground_speed, runner.x) = (speed * SUBPIXELS, x * SUBPIXELS));
        let stride = |speed| (0..100).map(|x| at(speed, x).feet[0].x - at(speed, x).feet[1].x).fold(0.0, f64::max);
        assert!(at(0, 0).lean < at(1, 0).lean && at(1, 0).lean < at(6, 0).lean);
        assert!(stride(6) > 1.5 * stride(1));
        assert_eq!(at(0, 0), at(0, 17), "a platform that carries it does not move its legs");
    }

    #[test]
    fn the_foot_that_is_on_the_ground_goes_backwards_whichever_way_it_faces() {
        for way in [1, -1] {
            let at = |x: i32| {
                pose(|runner| {
                    (runner.ground_speed, runner.x, runner.faces_left) = (way * 64, way * x * SUBPIXELS, way < 0)
                })
            };
            let steps = (0..40).map(|x| [x, x + 1].map(|x| at(x).feet[1]));
            let grounded: Vec<_> = steps.filter(|feet| feet.iter().all(|foot| foot.y == ANKLE)).collect();
            assert!(grounded.len() > 15 && grounded.iter().all(|[before, after]| after.x < before.x));
        }
    }

    #[test]
    fn it_crouches_pushes_and_brakes() {
        let standing = pose(|_| ());
        assert!(pose(|runner| runner.keys.down = true).hip.y > standing.hip.y + 5.0);
        assert!(pose(|runner| runner.pushing = true).hands.iter().all(|hand| hand.x > 8.0));
        let left = Keys { left: true, ..Keys::NONE };
        assert!(pose(|runner| (runner.ground_speed, runner.keys) = (5 * SUBPIXELS, left)).lean < 0.0);
    }
}
