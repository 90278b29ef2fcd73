//! What each kind of Blood object holds: its stored records, and what a run adds.

use levelscope_level::{FieldSpec, Layout, Slots, field_specs};

use super::records;

pub static SECTOR: Layout = Layout::new(&[
    records::SECTOR,
    records::XSECTOR,
    field_specs! { WindVel: i 32, PathStart: u 16 },
    SURFACE_FACTS,
    SECTOR_FACTS,
]);
pub static WALL: Layout = Layout::new(&[records::WALL, records::XWALL, SURFACE_FACTS]);
/// The layout of sprites, and of enemies spawned during a run.
pub static SPRITE: Layout = Layout::new(&[records::SPRITE, records::XSPRITE, SPRITE_RUN, SURFACE_FACTS, SPRITE_FACTS]);
pub static PLAYER: Layout = Layout::new(&[
    records::SPRITE,
    records::XSPRITE,
    SPRITE_RUN,
    SURFACE_FACTS,
    SPRITE_FACTS,
    PLAYER_FACTS,
    PLAYER_RUN,
    &Slots::KEYS.specs::<8>(1, false),
    &Slots::WEAPONS.specs::<14>(1, false),
    &Slots::AMMO.specs::<12>(32, true),
    &Slots::ARMOR.specs::<3>(32, true),
    &Slots::PACK.specs::<5>(32, true),
    &Slots::PACK_ACTIVE.specs::<5>(1, false),
    &Slots::POWERUPS.specs::<51>(32, true),
    &Slots::IMMUNITY.specs::<7>(32, true),
]);
pub static LEVEL: Layout = Layout::new(&[
    field_specs! { Visibility: i 32, Kills: i 32, KillsTotal: i 32, Secrets: i 32, SecretsTotal: i 32, SuperSecrets: i 32 },
    LEVEL_FACTS,
]);

/// The focus fields and `laser_hit` hold [`ObjectId::serial`](levelscope_level::ObjectId::serial)s. `counter` is a type's own working
/// value, such as a sequential TX's place. `options` keeps a hi-tag or command that level start overwrites.
const SPRITE_RUN: &[FieldSpec] = field_specs! {
    Removed: u 1, Health: u 20, AiState: i 32, Focus: i 32, FirstFocus: i 32, SavedFocus1: i 32, SavedFocus2: i 32,
    Counter: i 32, StartHealth: i 32, Options: i 32, Scale: i 32, Physics: u 1, LaserX: i 32, LaserY: i 32, LaserZ: i 32,
    LaserHit: i 32, LaserRange: i 32, PathReversed: u 1, ResultSent: u 1, PatrolStage: u 3, GuardX: i 32, GuardY: i 32,
};

/// `killer` and `scene_source` are serials. `current_pack` and `scene` are -1 for none.
const PLAYER_RUN: &[FieldSpec] = field_specs! {
    Race: u 2, Team: u 3, Posture: u 2, CurrentWeapon: u 4, CurrentPack: i 8, Frags: i 32, Killer: i 32, Scene: i 32,
    WaterPalette: i 16, CarriedFlags: u 2, SceneSource: i 32,
};

const SURFACE_FACTS: &[FieldSpec] =
    field_specs! { OnAutomap: u 1, Animation: u 16, AnimationFrame: u 16, Surface: u 4 };
const SECTOR_FACTS: &[FieldSpec] = field_specs! { OnScreen: u 1 };
const SPRITE_FACTS: &[FieldSpec] = field_specs! {
    TouchingFloor: u 1, TouchingCeiling: u 1, TouchingWall: u 1, TouchingSprite: u 1, BurnTime: u 16, FlareStuck: u 1,
    SeesPlayer: u 1, XVelocity: i 32, YVelocity: i 32, ZVelocity: i 32, LeechThrown: u 1, LeechDestroyed: u 1,
    Summoned: u 8, Dispersion: u 16,
};
const PLAYER_FACTS: &[FieldSpec] = field_specs! {
    HoldsForward: u 1, HoldsBackward: u 1, HoldsLeft: u 1, HoldsRight: u 1, HoldsJump: u 1, HoldsCrouch: u 1,
    HoldsFire: u 1, HoldsAltFire: u 1, HoldsUse: u 1, Running: u 1, Falling: u 1, Aiming: u 1, VoodooTarget: u 1,
    WeaponAnimation: i 16, Posture: u 2,
};
const LEVEL_FACTS: &[FieldSpec] = field_specs! { TileDrawn: u 1 };

/// The fields that are not simulated and that the user may set. A one-bit field is a yes or no.
pub fn facts() -> impl Iterator<Item = &'static FieldSpec> {
    [SURFACE_FACTS, SECTOR_FACTS, SPRITE_FACTS, PLAYER_FACTS, LEVEL_FACTS].into_iter().flatten()
}
