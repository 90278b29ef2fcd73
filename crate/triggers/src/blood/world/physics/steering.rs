//! What a player's keys do in a frame, and the eye that trails their body.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_run::{Controls, Effect, PITCHES};

use super::Game;
use super::forces::{GRIP_HEIGHT, grip};
use crate::blood::geometry::{FULL_TURN, Point, mul_div, mul_shift};
use crate::blood::numbers::{body_bit, sprite};
use crate::blood::world::bodies::is_player;
use crate::blood::world::powerups::{DIVING_SUIT_SLOT, JUMP_BOOTS_SLOT};
use crate::blood::world::water::{CROUCHING, STANDING, SWIMMING};
use crate::blood::{Tile, Tiles};
use crate::machine::Flow;

// An animation chooses the player's picture, and none is read. These stand in, under numbers that no tile has.
const TALL_TILE: i32 = -2;
const LOW_TILE: i32 = -3;

const JUMP_SPEED: i32 = 764_586;
const BOOTED_JUMP_SPEED: i32 = 1_529_173;
const SWIM_STROKE: i32 = 23_301;
const LEAP_FROM_WATER: i32 = 436_906;
const BREATH_FRAMES: u8 = 30;
/// A player who falls faster than this is falling a long way.
const PLUNGE_SPEED: i32 = 1_398_101;

const HIGHEST_PITCH: i32 = *PITCHES.end();
const LOWEST_PITCH: i32 = *PITCHES.start();
/// The keys take this many frames to look all the way up or down. Pitch is kept in as many parts.
const LOOK_FRAMES: i32 = 15;
/// Player Control gives a pitch in these parts of the whole way.
const CONTROLLED_LOOK: i32 = 128;

const SHOWN_KEYS: [(Field, Controls); 8] = [
    (HoldsForward, Controls::FORWARD),
    (HoldsBackward, Controls::BACK),
    (HoldsLeft, Controls::LEFT),
    (HoldsRight, Controls::RIGHT),
    (HoldsJump, Controls::JUMP),
    (HoldsCrouch, Controls::CROUCH),
    (HoldsUse, Controls::USE),
    (Running, Controls::RUN),
];

pub fn with_player_tiles(mut tiles: Tiles) -> Tiles {
    let tile = |height| Tile { width: 40, height, x_offset: 0, y_offset: 0 };
    tiles.0.extend([(TALL_TILE, tile(72)), (LOW_TILE, tile(44))]);
    tiles
}

#[derive(Clone, Copy, Default)]
pub struct Walker {
    pub keys: Controls,
    pub eye_z: i32,
    eye_speed: i32,
    fine_pitch: i32,
    /// A pitch that a mouse has set does not return to level.
    keeps_pitch: bool,
    frames_turning: u8,
    frames_swimming: u8,
    has_jumped: bool,
    /// The keys that have gone down since the last frame.
    pressed: Controls,
    /// Percentages of the usual, if Player Control has changed them.
    speed: Option<i32>,
    jump: Option<i32>,
}

impl Walker {
    pub fn pitch(&self) -> i32 {
        self.fine_pitch / LOOK_FRAMES
    }

    fn turn(&mut self) -> i32 {
        let way = self.keys.axis(Controls::TURN_RIGHT, Controls::TURN_LEFT);
        let is_turning = self.keys.has(Controls::TURN_LEFT.with(Controls::TURN_RIGHT));
        self.frames_turning = if is_turning { self.frames_turning.saturating_add(1) } else { 0 };
        way * match self.frames_turning {
            1 => 12,
            7.. if self.keys.has(Controls::RUN) => 46,
            _ => 23,
        }
    }

    fn look(&mut self) {
        let way = self.keys.axis(Controls::LOOK_UP, Controls::LOOK_DOWN);
        self.keeps_pitch &= way == 0;
        let pitch = self.fine_pitch;
        let rate = if pitch > 0 || (pitch == 0 && way > 0) { HIGHEST_PITCH } else { -LOWEST_PITCH };
        let change = if way != 0 || self.keeps_pitch { way * rate } else { -pitch.clamp(-rate, rate) };
        self.fine_pitch = (pitch + change).clamp(LOWEST_PITCH * LOOK_FRAMES, HIGHEST_PITCH * LOOK_FRAMES);
    }

    /// The eye is sprung to its place on the body, more stiffly from above than from below.
    fn move_eye(&mut self, rest_z: i32, body_speed: i32) {
        let too_high = rest_z.wrapping_sub(self.eye_z);
        let pull = too_high.saturating_mul(if too_high > 0 { 160 } else { 24 });
        let speed = self.eye_speed.wrapping_add(mul_shift(body_speed.wrapping_sub(self.eye_speed), 7, 4));
        self.eye_speed = speed.saturating_add(pull);
        self.eye_z = self.eye_z.wrapping_add(self.eye_speed >> 8);
    }
}

impl Game {
    pub(super) fn walker(&self, player: ObjectId) -> Walker {
        self.world.dynamics.walkers.get(player.number as usize).copied().unwrap_or_default()
    }

    fn walker_mut(&mut self, player: ObjectId) -> &mut Walker {
        let (walkers, index) = (&mut self.world.dynamics.walkers, player.number as usize);
        walkers.resize(walkers.len().max(index + 1), Walker::default());
        &mut walkers[index]
    }

    pub(in super::super) fn hold_keys(&mut self, keys: Controls) {
        let player = self.actor;
        let walker = self.walker_mut(player);
        walker.pressed = walker.pressed.with(keys.without(walker.keys));
        walker.keys = keys;
        self.set_all(player, SHOWN_KEYS.map(|(fact, key)| (fact, keys.has(key).into())));
        // Letting go is no cause: what the player slides or falls into follows from the keys before.
        if keys != Controls::NONE {
            self.blame(player);
        }
    }

    pub(in super::super) fn face(&mut self, angle: i32, pitch: Option<i32>) {
        self.set(self.actor, Ang, angle & (FULL_TURN - 1));
        if let Some(pitch) = pitch {
            let walker = self.walker_mut(self.actor);
            (walker.fine_pitch, walker.keeps_pitch) = (pitch.clamp(LOWEST_PITCH, HIGHEST_PITCH) * LOOK_FRAMES, true);
        }
    }

    /// Records what Player Control does to a player's movement, and with physics carries it out.
    pub(in super::super) fn control_movement(&mut self, player: ObjectId, effect: Effect) {
        self.effect(player, effect);
        let walker = self.walker_mut(player);
        match effect {
            Effect::MoveSpeed { percent } => walker.speed = Some(percent),
            Effect::JumpHeight { percent } => walker.jump = Some(percent),
            Effect::Look { pitch } => {
                let whole = if pitch > 0 { HIGHEST_PITCH } else { -LOWEST_PITCH };
                walker.fine_pitch = pitch * whole * LOOK_FRAMES / CONTROLLED_LOOK;
            }
            _ => {}
        }
    }

    /// Puts a player on the floor, at rest and in the posture that suits their sector.
    pub(in super::super) fn set_down(&mut self, player: ObjectId, floor_z: i32) {
        self.halt_body(player);
        self.update_medium(player);
        self.stand_at(player, floor_z);
        self.set(player, Height, 0);
        self.take_shape(player);
        self.stand_at(player, floor_z);
        self.set_contacts(player, Default::default());
        self.set_bits(player, Hitag, body_bit::FALLING, true);
        self.rest_eye(player);
    }

    pub(in super::super) fn rest_eye(&mut self, id: ObjectId) {
        if is_player(id) {
            let rest_z = self.eye_at_rest(id);
            let walker = self.walker_mut(id);
            (walker.eye_z, walker.eye_speed) = (rest_z, 0);
        }
    }

    pub(super) fn shift_eye(&mut self, id: ObjectId, by: i32) {
        if is_player(id) {
            let walker = self.walker_mut(id);
            walker.eye_z = walker.eye_z.wrapping_add(by);
        }
    }

    fn eye_at_rest(&self, player: ObjectId) -> i32 {
        let above = match self.get(player, Posture) {
            STANDING => 88,
            SWIMMING => 80,
            _ => 32,
        };
        self.get(player, Z).wrapping_sub(above * self.get(player, YRepeat))
    }

    /// Gives the body the height of its posture, and the size of its race.
    fn take_shape(&mut self, player: ObjectId) {
        let before = self.extents(player);
        self.set(player, Picnum, if self.get(player, Posture) == STANDING { TALL_TILE } else { LOW_TILE });
        let size = if self.is(player, Scale) { self.get(player, Scale) / 4 } else { 64 };
        self.set_all(player, [(XRepeat, size), (YRepeat, size)]);
        if self.extents(player) != before {
            self.set_falling(player, true);
        }
    }

    pub(in super::super) fn steer_player(&mut self, player: ObjectId) -> Flow {
        let pressed = std::mem::take(&mut self.walker_mut(player).pressed);
        if self.is(player, Health) {
            self.push_off(player);
            let turn = self.walker_mut(player).turn();
            self.turn(player, turn);
            self.jump_or_crouch(player);
            self.resume(self.cause_of_motion(player), |game| {
                if pressed.has(Controls::USE) {
                    game.press_use(player)?;
                }
                if pressed.has(Controls::JUMP_BOOTS) {
                    game.use_pack_item(player, JUMP_BOOTS_SLOT)?;
                }
                game.walker_mut(player).look();
                game.gather_items(player)?;
                game.hold_breath(player)
            })?;
        }
        let (rest_z, speed) = (self.eye_at_rest(player), self.get(player, ZVelocity));
        self.walker_mut(player).move_eye(rest_z, speed);
        self.set(player, Falling, speed > PLUNGE_SPEED);
        self.take_shape(player);
        Ok(())
    }

    /// A player who has swum for a second puts on their diving suit.
    fn hold_breath(&mut self, player: ObjectId) -> Flow {
        let is_bare = self.get(player, Posture) == SWIMMING && !self.is(player, PackActive1);
        let frames = &mut self.walker_mut(player).frames_swimming;
        *frames = if is_bare { frames.saturating_add(1) } else { 0 };
        if *frames > BREATH_FRAMES && self.get(player, Pack1) > 0 {
            self.use_pack_item(player, DIVING_SUIT_SLOT)
        } else {
            Ok(())
        }
    }

    fn push_off(&mut self, player: ObjectId) {
        let Walker { keys, speed, .. } = self.walker(player);
        let gain = match self.get(player, Posture) {
            SWIMMING => 18_432,
            posture => {
                (if posture == STANDING { 65_536 } else { 32_768 }) / GRIP_HEIGHT * grip(self.get(player, Height))
            }
        };
        let gain = mul_div(gain, speed.unwrap_or(100).into(), 100) * if keys.has(Controls::RUN) { 2 } else { 1 };
        let [ahead, aside] = [keys.axis(Controls::FORWARD, Controls::BACK), keys.axis(Controls::RIGHT, Controls::LEFT)];
        self.accelerate(player, Point::new(ahead * gain, aside * gain).turned(self.get(player, Ang)), 0);
    }

    fn jump_or_crouch(&mut self, player: ObjectId) {
        let Walker { keys, has_jumped, jump, .. } = self.walker(player);
        let mut has_jumped = has_jumped && keys.has(Controls::JUMP);
        let posture = self.get(player, Posture);
        if posture == SWIMMING {
            self.add(player, ZVelocity, keys.axis(Controls::CROUCH, Controls::JUMP) * SWIM_STROKE);
        } else {
            if posture == STANDING && keys.has(Controls::JUMP) && !has_jumped && !self.is(player, Height) {
                let speed = if self.has_powerup(player, sprite::JUMP_BOOTS) { BOOTED_JUMP_SPEED } else { JUMP_SPEED };
                self.set(player, ZVelocity, -mul_div(speed, jump.unwrap_or(100).into(), 100));
                has_jumped = true;
            }
            self.set(player, Posture, if keys.has(Controls::CROUCH) { CROUCHING } else { STANDING });
        }
        self.walker_mut(player).has_jumped = has_jumped;
    }

    pub(super) fn leap_from_water(&mut self, id: ObjectId) {
        if is_player(id) && self.walker(id).keys.has(Controls::JUMP) && !self.walker(id).has_jumped {
            self.set(id, ZVelocity, -LEAP_FROM_WATER);
            self.walker_mut(id).has_jumped = true;
        }
    }
}
