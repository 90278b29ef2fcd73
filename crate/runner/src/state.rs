//! All that the runner carries from one frame to the next.

use levelscope_level::ObjectId;
use levelscope_level::terrain::CollisionPath;
use levelscope_run::Keys;

use crate::{Angle, Direction};

/// The parts of a pixel in which positions and speeds are counted.
pub const SUBPIXELS: i32 = 256;

/// The furthest that the runner can be from the origin, in subpixels.
const FURTHEST: i32 = 1 << 29;
/// Half the width and height.
const STANDING: [i32; 2] = [9, 19];
const BALL: [i32; 2] = [7, 14];
/// Curling up moves the centre down by this much, so that the feet stay where they were.
const CURL_DROP: i32 = STANDING[1] - BALL[1];

/// Whose moves the runner has, beyond those of Sonic 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    #[default]
    Sonic1,
    /// The spin dash, and steering on the ground does not slow a runner that is over its top speed.
    Sonic2,
    /// Nor does steering in the air.
    Sonic3,
}

/// Positions are in subpixels and speeds in subpixels a frame. y grows downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Runner {
    pub x: i32,
    pub y: i32,
    pub x_speed: i32,
    pub y_speed: i32,
    /// The speed along the ground. In the air it keeps its last value.
    pub ground_speed: i32,
    pub angle: Angle,
    /// Half its width and height in pixels, as it would be on a floor.
    pub radii: [i32; 2],
    /// The frames for which left and right are ignored, after slipping off a wall.
    pub control_lock: u8,
    pub in_air: bool,
    pub rolling: bool,
    pub faces_left: bool,
    pub pushing: bool,
    pub under_water: bool,
    /// The runner fell out of the level, and no longer moves.
    pub dead: bool,
    pub path: CollisionPath,
    /// The keys held in the last frame.
    pub keys: Keys,
    pub jumped: bool,
    pub moves: Moves,
    /// How far a spin dash is charged, in subpixels, while the runner crouches for one.
    pub charge: Option<i32>,
    /// A jump out of a roll cannot be steered.
    pub(super) jumped_rolling: bool,
    /// The last angle that each sensor of a pair saw.
    pub(super) slots: [Angle; 2],
    /// The solid that it stands on, and the x of that solid's centre when last seen.
    pub(super) riding: Option<(ObjectId, i32)>,
}

/// The movement constants that differ under water.
pub(super) struct Handling {
    pub top_speed: i32,
    pub acceleration: i32,
    pub braking: i32,
    pub jump: i32,
    /// Letting go of jump cuts the rise to this.
    pub short_jump: i32,
    pub gravity: i32,
}

const DRY: Handling =
    Handling { top_speed: 0x600, acceleration: 12, braking: 0x80, jump: 0x680, short_jump: 0x400, gravity: 0x38 };
const WET: Handling =
    Handling { top_speed: 0x300, acceleration: 6, braking: 0x40, jump: 0x380, short_jump: 0x200, gravity: 0x10 };

impl Runner {
    /// Standing at rest with its centre on a pixel, facing right.
    pub fn at([x, y]: [i32; 2]) -> Self {
        let mut runner = Self {
            x: x.saturating_mul(SUBPIXELS),
            y: y.saturating_mul(SUBPIXELS),
            x_speed: 0,
            y_speed: 0,
            ground_speed: 0,
            angle: Angle::FLOOR,
            radii: STANDING,
            control_lock: 0,
            in_air: false,
            rolling: false,
            faces_left: false,
            pushing: false,
            under_water: false,
            dead: false,
            path: CollisionPath::First,
            keys: Keys::NONE,
            jumped: false,
            moves: Moves::Sonic1,
            charge: None,
            jumped_rolling: false,
            slots: [Angle::FLOOR; 2],
            riding: None,
        };
        runner.keep_in_range();
        runner
    }

    /// The pixel that holds its centre.
    pub fn pixel(&self) -> [i32; 2] {
        [self.x, self.y].map(to_pixels)
    }

    /// The object that it stands on.
    pub fn stands_on(&self) -> Option<ObjectId> {
        self.riding.map(|(object, _)| object)
    }

    pub(super) fn next_pixel(&self) -> [i32; 2] {
        [self.x + self.x_speed, self.y + self.y_speed].map(to_pixels)
    }

    pub(super) fn handling(&self) -> &'static Handling {
        if self.under_water { &WET } else { &DRY }
    }

    /// A speed towards `side`, after steering that way has added to it.
    pub(super) fn accelerated(&self, speed: i32, side: i32, by: i32) -> i32 {
        let keeps_excess = self.moves == Moves::Sonic3 || self.moves == Moves::Sonic2 && !self.in_air;
        let top_speed = self.handling().top_speed.max(if keeps_excess { speed * side } else { 0 });
        side * (speed * side + by).min(top_speed)
    }

    pub(super) fn shift(&mut self, direction: Direction, pixels: i32) {
        // A solid can be wider, or move further in a frame, than the runner's whole range.
        let distance = pixels.saturating_mul(SUBPIXELS).clamp(-2 * FURTHEST, 2 * FURTHEST);
        [self.x, self.y] =
            direction.from([self.x, self.y], distance).map(|position| position.clamp(-FURTHEST, FURTHEST));
    }

    pub(super) fn travel(&mut self) {
        self.x += self.x_speed;
        self.y += self.y_speed;
    }

    pub fn curl(&mut self) {
        (self.rolling, self.radii) = (true, BALL);
        self.shift(Direction::Down, CURL_DROP);
    }

    pub(super) fn uncurl(&mut self) {
        (self.rolling, self.radii) = (false, STANDING);
        self.shift(Direction::Up, CURL_DROP);
    }

    pub fn leave_ground(&mut self) {
        (self.in_air, self.pushing, self.riding, self.charge) = (true, false, None, None);
    }

    pub(super) fn take_off(&mut self) {
        self.leave_ground();
        self.jumped = true;
        if self.rolling {
            // As in the game, a runner that jumps while rolling gets its standing size.
            (self.jumped_rolling, self.radii) = (true, STANDING);
        } else {
            self.curl();
        }
    }

    pub(super) fn land(&mut self, angle: Angle) {
        self.angle = angle;
        (self.in_air, self.pushing, self.jumped, self.jumped_rolling) = (false, false, false, false);
        if self.rolling {
            self.uncurl();
        }
    }

    /// Speeds are 16 bits wide, as in the game. Positions stay far from overflowing.
    pub(super) fn keep_in_range(&mut self) {
        for speed in [&mut self.x_speed, &mut self.y_speed, &mut self.ground_speed] {
            *speed = i32::from(*speed as i16);
        }
        [self.x, self.y] = [self.x, self.y].map(|position| position.clamp(-FURTHEST, FURTHEST));
    }
}

pub(super) fn to_pixels(subpixels: i32) -> i32 {
    subpixels.div_euclid(SUBPIXELS)
}
