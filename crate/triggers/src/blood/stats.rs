//! How tough the game's enemies and things are, and what its pickups hold.

use super::numbers::sprite;

/// The kinds of damage, in the engine's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::VariantArray)]
pub enum Damage {
    Fall,
    Burn,
    Bullet,
    Explosion,
    Drown,
    Spirit,
    Electric,
}

/// The multiplier for each kind of damage, in 256ths.
pub type DamageScale = [i16; 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DudeStats {
    /// In whole hit points.
    pub health: i32,
    pub clipdist: i32,
    pub eye_height: i32,
    pub sight_range: i32,
    /// How far to each side it sees, as an angle.
    pub periphery: i32,
    /// Fire sets the enemy alight when its `health` field is at or below this.
    pub ignites_at: i32,
    /// Whether it can set off triggers.
    pub interacts: bool,
    pub damage_scale: DamageScale,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThingStats {
    pub health: i32,
    pub clipdist: i32,
    /// The `hitag` that it starts with.
    pub body_bits: i32,
    pub damage_scale: DamageScale,
}

/// What a weapon or a piece of ammunition gives, by the player's slot numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Supply {
    /// 0 for none.
    pub weapon: i32,
    /// -1 for none.
    pub ammo: i32,
    pub count: i32,
}

/// The stats of an enemy type. Other types get zeros.
pub fn dude_stats(sprite_type: i32) -> DudeStats {
    entry(&DUDES, *sprite::DUDES.start(), sprite_type).unwrap_or(DUDES[0])
}

/// `race` is 0 human, 1 beast, 2 shrunk or 3 grown.
pub fn player_stats(race: i32) -> DudeStats {
    entry(&RACES, 0, race).unwrap_or(RACES[0])
}

pub fn thing_stats(sprite_type: i32) -> Option<ThingStats> {
    entry(&THINGS, *sprite::THINGS.start(), sprite_type)
}

pub fn weapon_supply(sprite_type: i32) -> Option<Supply> {
    entry(&WEAPONS, *sprite::WEAPONS.start(), sprite_type)
}

pub fn ammo_supply(sprite_type: i32) -> Option<Supply> {
    entry(&AMMO, *sprite::AMMO.start(), sprite_type)
}

/// The most that a player carries in an ammunition slot.
pub fn ammo_limit(slot: i32) -> i32 {
    entry(&[0, 100, 100, 500, 100, 50, 2880, 250, 100, 100, 50, 50], 0, slot).unwrap_or(0)
}

fn entry<T: Copy>(table: &[T], first: i32, number: i32) -> Option<T> {
    table.get(usize::try_from(number.checked_sub(first)?).ok()?).copied()
}

const fn dude(
    health: i32,
    clipdist: i32,
    eye_height: i32,
    (sight_range, periphery): (i32, i32),
    ignites_at: i32,
    interacts: bool,
    damage_scale: DamageScale,
) -> DudeStats {
    DudeStats { health, clipdist, eye_height, sight_range, periphery, ignites_at, interacts, damage_scale }
}

const fn thing(health: i32, clipdist: i32, body_bits: i32, damage_scale: DamageScale) -> ThingStats {
    ThingStats { health, clipdist, body_bits, damage_scale }
}

const fn supply(weapon: i32, ammo: i32, count: i32) -> Supply {
    Supply { weapon, ammo, count }
}

static DUDES: [DudeStats; 55] = [
    dude(0, 0, 0, (0, 0), 0, false, [0, 0, 0, 0, 0, 0, 0]), // 200
    dude(40, 48, 41, (51200, 512), 10, true, [256, 256, 96, 256, 256, 256, 192]), // 201
    dude(40, 48, 41, (51200, 512), 10, true, [256, 256, 128, 256, 256, 256, 192]), // 202
    dude(60, 48, 46, (51200, 512), 10, true, [256, 256, 112, 256, 256, 256, 160]), // 203
    dude(80, 48, 128, (51200, 512), 10, true, [256, 256, 32, 128, 256, 64, 128]), // 204
    dude(60, 48, 46, (0, 341), 10, true, [256, 256, 112, 256, 256, 256, 256]), // 205
    dude(110, 64, 13, (51200, 512), 10, true, [0, 128, 48, 208, 256, 256, 256]), // 206
    dude(200, 84, 13, (51200, 512), 10, true, [0, 0, 10, 10, 0, 128, 64]), // 207
    dude(100, 64, 13, (5120, 512), 10, false, [0, 0, 0, 0, 0, 0, 0]), // 208
    dude(100, 64, 13, (5120, 512), 10, false, [0, 0, 0, 0, 0, 0, 0]), // 209
    dude(100, 64, 25, (51200, 341), 10, true, [0, 0, 48, 0, 0, 16, 0]), // 210
    dude(70, 80, 6, (51200, 682), 10, false, [48, 0, 48, 48, 256, 128, 192]), // 211
    dude(10, 32, 0, (51200, 341), 10, true, [64, 256, 256, 256, 0, 64, 256]), // 212
    dude(10, 32, -5, (51200, 682), 10, false, [64, 256, 256, 96, 256, 64, 256]), // 213
    dude(25, 32, -5, (51200, 682), 10, false, [64, 128, 256, 96, 256, 64, 256]), // 214
    dude(75, 32, -5, (51200, 682), 10, false, [128, 256, 256, 96, 256, 64, 256]), // 215
    dude(100, 32, -5, (51200, 682), 10, false, [32, 16, 16, 16, 32, 32, 32]), // 216
    dude(50, 64, 37, (51200, 682), 10, true, [48, 80, 64, 128, 0, 128, 48]), // 217
    dude(25, 32, 4, (51200, 512), 10, false, [256, 256, 256, 256, 0, 256, 192]), // 218
    dude(10, 32, 2, (25600, 512), 10, false, [256, 256, 256, 256, 256, 64, 256]), // 219
    dude(10, 32, 3, (51200, 512), 10, false, [256, 256, 256, 256, 256, 128, 256]), // 220
    dude(50, 64, 40, (11264, 1024), 10, false, [160, 160, 128, 160, 0, 0, 256]), // 221
    dude(10, 32, 0, (5120, 1024), 10, false, [256, 256, 256, 80, 0, 0, 256]), // 222
    dude(100, 64, 40, (15360, 1024), 10, false, [96, 0, 128, 64, 256, 64, 160]), // 223
    dude(20, 32, 0, (5120, 1024), 10, false, [128, 0, 128, 128, 0, 0, 128]), // 224
    dude(200, 64, 40, (51200, 1024), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 225
    dude(50, 32, 0, (51200, 1024), 10, false, [256, 256, 128, 256, 128, 128, 256]), // 226
    dude(200, 64, 29, (102400, 682), 10, false, [16, 0, 16, 16, 0, 96, 48]), // 227
    dude(100, 64, 29, (51200, 682), 10, false, [16, 0, 16, 16, 0, 96, 48]), // 228
    dude(32, 128, 0, (51200, 512), 10, true, [3, 1, 4, 4, 0, 4, 3]), // 229
    dude(25, 32, 0, (51200, 341), 10, true, [256, 256, 96, 256, 256, 256, 192]), // 230
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 231
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 232
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 233
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 234
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 235
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 236
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 237
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 238
    dude(25, 48, 41, (51200, 341), 100, false, [256, 256, 256, 256, 256, 256, 256]), // 239
    dude(30, 48, 41, (51200, 341), 100, false, [256, 256, 256, 256, 256, 256, 256]), // 240
    dude(12, 48, 46, (51200, 341), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 241
    dude(25, 48, 44, (51200, 341), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 242
    dude(100, 64, 38, (51200, 341), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 243
    dude(60, 48, 46, (0, 341), 10, true, [256, 256, 112, 256, 256, 256, 256]), // 244
    dude(50, 48, 46, (0, 341), 10, true, [288, 288, 288, 288, 288, 288, 288]), // 245
    dude(25, 32, -5, (51200, 341), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 246
    dude(40, 48, 41, (51200, 512), 10, true, [256, 256, 96, 160, 256, 256, 12]), // 247
    dude(40, 48, 41, (51200, 512), 10, true, [256, 160, 96, 64, 256, 256, 256]), // 248
    dude(40, 48, 41, (51200, 512), 10, true, [128, 128, 16, 16, 0, 64, 48]), // 249
    dude(10, 32, 3, (51200, 512), 10, false, [160, 160, 160, 160, 256, 128, 288]), // 250
    dude(120, 48, 41, (51200, 341), 10, true, [5, 5, 15, 8, 0, 15, 15]), // 251
    dude(10, 32, 3, (51200, 512), 10, false, [256, 256, 256, 256, 256, 256, 256]), // 252
    dude(25, 48, 41, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 256]), // 253
    dude(85, 48, 48, (51200, 512), 5, true, [256, 256, 256, 256, 256, 256, 256]), // 254
];

static RACES: [DudeStats; 4] = [
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 288]),
    dude(100, 48, 0, (51200, 341), 10, true, [256, 256, 256, 256, 256, 256, 288]),
    dude(100, 16, 0, (51200, 341), 10, true, [1024, 1024, 1024, 1024, 256, 1024, 1024]),
    dude(100, 100, 0, (51200, 341), 10, true, [64, 64, 64, 64, 256, 64, 64]),
];

static THINGS: [ThingStats; 36] = [
    thing(25, 32, 11, [256, 256, 128, 64, 0, 0, 128]),   // 400
    thing(5, 16, 3, [256, 256, 256, 64, 0, 0, 512]),     // 401
    thing(5, 16, 3, [256, 256, 256, 64, 0, 0, 512]),     // 402
    thing(1, 32, 3, [256, 0, 256, 128, 0, 0, 0]),        // 403
    thing(1, 32, 3, [256, 256, 256, 128, 0, 0, 0]),      // 404
    thing(10, 0, 0, [0, 0, 0, 256, 0, 0, 0]),            // 405
    thing(1, 0, 0, [256, 0, 256, 256, 0, 0, 0]),         // 406
    thing(1, 0, 0, [256, 0, 256, 256, 0, 0, 512]),       // 407
    thing(50, 0, 0, [0, 0, 0, 256, 0, 0, 0]),            // 408
    thing(8, 0, 0, [256, 0, 256, 128, 0, 0, 0]),         // 409
    thing(4, 0, 0, [256, 256, 64, 256, 0, 0, 128]),      // 410
    thing(40, 0, 0, [64, 0, 128, 256, 0, 0, 0]),         // 411
    thing(1, 0, 0, [0, 256, 0, 256, 0, 0, 128]),         // 412
    thing(1000, 0, 8, [0, 0, 128, 256, 0, 0, 512]),      // 413
    thing(0, 8, 3, [0, 0, 0, 0, 0, 0, 0]),               // 414
    thing(0, 48, 3, [0, 0, 0, 0, 0, 0, 0]),              // 415
    thing(10, 0, 0, [256, 0, 256, 256, 0, 0, 128]),      // 416
    thing(20, 0, 0, [0, 0, 0, 256, 0, 0, 128]),          // 417
    thing(5, 16, 3, [64, 256, 128, 64, 0, 0, 256]),      // 418
    thing(5, 16, 3, [64, 256, 128, 64, 0, 0, 256]),      // 419
    thing(5, 16, 3, [64, 256, 128, 64, 0, 0, 256]),      // 420
    thing(5, 16, 3, [0, 0, 0, 0, 0, 0, 0]),              // 421
    thing(8, 16, 11, [256, 0, 256, 256, 0, 0, 0]),       // 422
    thing(0, 1, 2, [0, 0, 0, 0, 0, 0, 0]),               // 423
    thing(0, 1, 2, [0, 0, 0, 0, 0, 0, 0]),               // 424
    thing(15, 4, 3, [128, 64, 256, 256, 0, 0, 256]),     // 425
    thing(30, 8, 3, [128, 64, 256, 256, 0, 0, 64]),      // 426
    thing(60, 32, 3, [128, 64, 256, 256, 0, 0, 64]),     // 427
    thing(80, 32, 3, [0, 0, 0, 0, 0, 0, 0]),             // 428
    thing(80, 32, 3, [256, 0, 256, 256, 0, 0, 0]),       // 429
    thing(80, 32, 3, [256, 0, 256, 256, 0, 0, 0]),       // 430
    thing(150, 48, 3, [64, 64, 112, 64, 0, 96, 96]),     // 431
    thing(1, 48, 3, [0, 0, 0, 0, 0, 0, 0]),              // 432
    thing(5, 16, 3, [256, 256, 256, 64, 0, 0, 512]),     // 433
    thing(5, 16, 3, [0, 0, 0, 0, 0, 0, 0]),              // 434
    thing(150, 48, 3, [0, 1024, 512, 1024, 0, 64, 512]), // 435
];

static WEAPONS: [Supply; 11] = [
    supply(0, -1, 0),   // 40
    supply(3, 2, 8),    // 41
    supply(4, 3, 50),   // 42
    supply(2, 1, 9),    // 43
    supply(10, 9, 100), // 44
    supply(8, 7, 64),   // 45
    supply(5, 4, 6),    // 46
    supply(1, -1, 0),   // 47
    supply(7, 6, 480),  // 48
    supply(6, 5, 1),    // 49
    supply(9, 8, 35),   // 50
];

static AMMO: [Supply; 21] = [
    supply(7, 6, 480),  // 60
    supply(6, 5, 1),    // 61
    supply(6, 5, 1),    // 62
    supply(6, 5, 5),    // 63
    supply(11, 10, 1),  // 64
    supply(12, 11, 1),  // 65
    supply(0, 8, 10),   // 66
    supply(0, 2, 4),    // 67
    supply(0, 2, 15),   // 68
    supply(0, 3, 15),   // 69
    supply(10, 9, 100), // 70
    supply(0, -1, 15),  // 71
    supply(0, 3, 100),  // 72
    supply(0, 7, 32),   // 73
    supply(0, -1, 6),   // 74
    supply(0, -1, 6),   // 75
    supply(0, 1, 8),    // 76
    supply(0, -1, 8),   // 77
    supply(0, -1, 8),   // 78
    supply(0, 4, 6),    // 79
    supply(0, 0, 0),    // 80
];
