//! The turns and keys that take the player somewhere.

use levelscope_level::Field::{Ang, ZVelocity};
use levelscope_run::{ActionKind, Controls};
use levelscope_triggers::blood::geometry::{FULL_TURN, HALF_TURN, Point, QUARTER_TURN};

use super::Traveller;
use super::styles::Style;
use crate::abilities::{RUN, SPRINT};
use crate::plane::{bounded_z, length, resized};

/// The most that the player turns in a frame when there is no hurry, and the least that is worth an action.
const TURN_RATE: i32 = 128;
const LEAST_TURN: i32 = 10;
/// How many frames' worth of their speed a player slides on the ground, and in water.
pub const SLIDE: i32 = 5;
const GLIDE: i32 = 11;

/// The same angle, between half a turn to the left and half a turn to the right.
pub fn signed(angle: i32) -> i32 {
    (angle + HALF_TURN).rem_euclid(FULL_TURN) - HALF_TURN
}

/// Turns the player. Returns how far they still have to turn.
pub fn turn_towards(pilot: &mut Traveller, angle: i32, is_gentle: bool) -> i32 {
    let own = pilot.player()[Ang];
    let error = signed(angle - own);
    let turn = if is_gentle { error.clamp(-TURN_RATE, TURN_RATE) } else { error };
    if turn.abs() >= LEAST_TURN {
        pilot.act(ActionKind::Face { angle: (own + turn).rem_euclid(FULL_TURN), pitch: None });
    }
    (error - turn).abs()
}

/// The key that brings a swimmer's middle between two heights.
pub fn depth_keys(pilot: &Traveller, z: i32, [top, bottom]: [i32; 2]) -> Controls {
    match bounded_z(z) + (pilot.player()[ZVelocity] >> 8) * GLIDE {
        rest if rest > bottom => Controls::JUMP,
        rest if rest < top => Controls::CROUCH,
        _ => Controls::NONE,
    }
}

/// Turns the player, and returns the keys that bring them along a step at the right speed.
pub fn steer(pilot: &mut Traveller, step: Point, exit_speed: i32, style: Style) -> Controls {
    let (velocity, far) = (pilot.velocity(), length(step).max(1));
    let along = (velocity.dot(step) / i64::from(far)) as i32;
    let drift = velocity - resized(step, along);
    let top = if style.sprints { SPRINT } else { style.speed };
    let wanted = (exit_speed + far / if pilot.swims() { GLIDE } else { SLIDE }).min(top + top / 8);
    let brakes = along > wanted + 24;
    let heading = resized(step, 16 * wanted.max(48)) + drift.scaled(if brakes { 16 } else { -24 }, 1);
    let sprints = style.sprints && !brakes && wanted > RUN;
    let error = turn_towards(
        pilot,
        heading.angle() - if sprints { QUARTER_TURN / 2 } else { 0 },
        !style.is_exact && !style.sprints,
    );
    let keys = match () {
        _ if error > TURN_RATE => return Controls::NONE,
        _ if brakes => Controls::BACK,
        _ if sprints => Controls::FORWARD.with(Controls::RIGHT),
        _ if along < wanted - 6 || length(drift) > 32 => Controls::FORWARD,
        _ => return Controls::NONE,
    };
    let is_slowed = pilot.swims() || pilot.keys.has(Controls::CROUCH);
    if wanted > RUN / 2 || (wanted - along).abs() > 56 || is_slowed { keys.with(Controls::RUN) } else { keys }
}
