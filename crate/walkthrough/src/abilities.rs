//! What a player can do, as measured in the engine. Heights are in sixteenths of a map unit.

/// Half the side of the player's square, less a little so that a player who touches a wall is clear of it.
pub const RADIUS: i32 = 190;
pub const HEIGHT: i32 = 18_432;
/// From the feet to the eye, standing and crouching.
pub const EYE: i32 = 14_848;
pub const LOW_EYE: i32 = 7680;

/// The highest step, standing and crouching.
pub const STEP: i32 = 8192;
pub const CROUCHED_STEP: i32 = 4848;
/// How high a jump lifts the feet, and the highest ledge that it gains.
pub const JUMP: i32 = 15_052;
pub const LEDGE: i32 = 23_936;
pub const BOOTED_JUMP: i32 = 67_000;
pub const BOOTED_LEDGE: i32 = 76_000;

/// The lowest opening, standing and crouching.
pub const HEADROOM: i32 = 11_520;
pub const CRAWLWAY: i32 = 7040;

/// How far below the surface the feet are when the player's middle is at it.
pub const DRAUGHT: i32 = HEIGHT / 2;
/// The highest bank by which water can be left.
pub const BANK: i32 = 6656;

pub const HARMLESS_FALL: i32 = 72_192;
pub const FATAL_FALL: i32 = 131_840;
pub const FULL_HEALTH: i32 = 100;

/// Map units in a frame, running ahead and running diagonally.
pub const RUN: i32 = 192;
pub const SPRINT: i32 = 272;
/// The speed upwards at which a jump begins, and what each frame takes from it.
pub const JUMP_SPEED: i32 = 2532;
pub const BOOTED_JUMP_SPEED: i32 = 5500;
pub const GRAVITY: i32 = 228;

pub const USE_REACH: i32 = 1024;
/// How steeply the player can look, in z for each map unit.
pub const STEEPEST_UP: i32 = 15;
pub const STEEPEST_DOWN: i32 = 22;
pub const PICKUP_REACH: i32 = 783;
pub const PICKUP_HEIGHT: i32 = 8447;

/// The hit points that a fall costs.
pub fn fall_harm(drop: i32) -> i32 {
    (drop.clamp(HARMLESS_FALL, 2 * FATAL_FALL) - HARMLESS_FALL) * FULL_HEALTH / (FATAL_FALL - HARMLESS_FALL)
}
