//! The engine's numbers, by name.

/// What a message asks for.
pub mod command {
    pub const OFF: u8 = 0;
    pub const ON: u8 = 1;
    pub const STATE: u8 = 2;
    pub const TOGGLE: u8 = 3;
    pub const NOT_STATE: u8 = 4;
    pub const LINK: u8 = 5;
    pub const LOCK: u8 = 6;
    pub const UNLOCK: u8 = 7;
    pub const TOGGLE_LOCK: u8 = 8;
    pub const STOP_OFF: u8 = 9;
    pub const STOP_ON: u8 = 10;
    pub const STOP_NEXT: u8 = 11;
    pub const PAUSE: u8 = 13;
    pub const CONTINUE: u8 = 14;
    pub const SET_DUDE_FLAGS: u8 = 15;
    pub const CANCEL_TIMERS: u8 = 16;
    pub const REPEAT: u8 = 21;
    pub const PUSH: u8 = 30;
    pub const IMPACT: u8 = 31;
    pub const PICKUP: u8 = 32;
    pub const TOUCH: u8 = 33;
    pub const SIGHT: u8 = 34;
    pub const PROXIMITY: u8 = 35;
    pub const ENTER: u8 = 42;
    pub const EXIT: u8 = 43;
    pub const WALL_PUSH: u8 = 50;
    pub const WALL_IMPACT: u8 = 51;
    pub const WALL_TOUCH: u8 = 52;
    /// Sent by a modern type to apply its effect to the receiver.
    pub const APPLY: u8 = 53;
    /// The command that carries the number 0.
    pub const NUMBERED: u8 = 64;
}

/// Channels with a meaning of their own.
pub mod channel {
    pub const SECRET_TOTAL: u16 = 1;
    pub const SECRET: u16 = 2;
    pub const MESSAGE: u16 = 3;
    pub const EXIT: u16 = 4;
    pub const SECRET_EXIT: u16 = 5;
    pub const EXIT_TO: u16 = 6;
    pub const LEVEL_START: u16 = 7;
    pub const MATCH_START: u16 = 8;
    pub const COOP_START: u16 = 9;
    pub const TEAMS_START: u16 = 10;
    pub const TEAM_A_DEATH: u16 = 15;
    pub const TEAM_B_DEATH: u16 = 16;
    pub const MODERN_START: u16 = 17;
    pub const RAZE_START: u16 = 18;
    pub const ALL_PLAYERS: u16 = 29;
    pub const FIRST_PLAYER: u16 = 30;
    pub const LAST_PLAYER: u16 = 36;
    pub const CAUSER: u16 = 50;
    pub const BLUE_FLAG_CAPTURED: u16 = 80;
    pub const RED_FLAG_CAPTURED: u16 = 81;
    pub const FIRST_REMOTE_BOMB: u16 = 90;
    pub const LAST_REMOTE_BOMB: u16 = 97;
    pub const FIRST_FREE: u16 = 100;
    pub const COUNT: u16 = 1024;
}

/// Types of sector.
pub mod sector {
    pub const Z_MOTION: i32 = 600;
    pub const Z_MOTION_SPRITE: i32 = 602;
    pub const TELEPORT: i32 = 604;
    pub const PATH_SPRITE: i32 = 611;
    pub const PATH: i32 = 612;
    pub const ROTATE_STEP: i32 = 613;
    pub const SLIDE_MARKED: i32 = 614;
    pub const ROTATE_MARKED: i32 = 615;
    pub const SLIDE: i32 = 616;
    pub const ROTATE: i32 = 617;
    pub const DAMAGE: i32 = 618;
    pub const COUNTER: i32 = 619;
}

/// Types of wall.
pub mod wall {
    pub const STACK: i32 = 501;
    pub const BREAKABLE: i32 = 511;
}

/// Types of sprite.
pub mod sprite {
    pub const DECORATION: i32 = 0;
    pub const PLAYER_START: i32 = 1;
    pub const MATCH_START: i32 = 2;
    pub const OFF_MARKER: i32 = 3;
    pub const ON_MARKER: i32 = 4;
    pub const AXIS_MARKER: i32 = 5;
    pub const LOWER_LINK: i32 = 6;
    pub const UPPER_LINK: i32 = 7;
    pub const TELEPORT_TARGET: i32 = 8;
    pub const UPPER_WATER: i32 = 9;
    pub const LOWER_WATER: i32 = 10;
    pub const UPPER_STACK: i32 = 11;
    pub const LOWER_STACK: i32 = 12;
    pub const UPPER_GOO: i32 = 13;
    pub const LOWER_GOO: i32 = 14;
    pub const PATH_MARKER: i32 = 15;
    pub const STEALTH_REGION: i32 = 16;
    pub const DUDE_SPAWN: i32 = 18;
    pub const EARTHQUAKE: i32 = 19;
    pub const TOGGLE_SWITCH: i32 = 20;
    pub const ONE_WAY_SWITCH: i32 = 21;
    pub const COMBINATION_SWITCH: i32 = 22;
    pub const PADLOCK: i32 = 23;
    pub const CUSTOM_DUDE_SPAWN: i32 = 24;
    pub const RANDOM_TX: i32 = 25;
    pub const SEQUENTIAL_TX: i32 = 26;
    pub const SEQ_SPAWNER: i32 = 27;
    pub const PROPERTIES_CHANGER: i32 = 28;
    pub const PICTURE_CHANGER: i32 = 29;
    pub const TORCH: i32 = 30;
    pub const SIZE_CHANGER: i32 = 31;
    pub const CANDLE: i32 = 32;
    pub const TARGET_CHANGER: i32 = 33;
    pub const LIGHTING_CHANGER: i32 = 34;
    pub const DATA_CHANGER: i32 = 35;
    pub const DAMAGER: i32 = 36;
    pub const INC_DEC: i32 = 37;
    pub const EFFECT_GENERATOR: i32 = 38;
    pub const WIND_GENERATOR: i32 = 39;
    pub const WEAPONS: std::ops::RangeInclusive<i32> = 40..=50;
    pub const RANDOM_WEAPON: i32 = 40;
    pub const SHOTGUN: i32 = 41;
    pub const TOMMY_GUN: i32 = 42;
    pub const VOODOO_DOLL: i32 = 44;
    pub const AMMO: std::ops::RangeInclusive<i32> = 60..=80;
    pub const FEW_SHELLS: i32 = 67;
    pub const FEW_BULLETS: i32 = 69;
    pub const VOODOO_AMMO: i32 = 70;
    pub const RANDOM_AMMO: i32 = 80;
    pub const ITEMS: std::ops::RangeInclusive<i32> = 100..=150;
    pub const FIRST_KEY: i32 = 100;
    pub const LAST_KEY: i32 = 106;
    pub const DOCTORS_BAG: i32 = 107;
    pub const MEDICINE_POUCH: i32 = 108;
    pub const RED_POTION: i32 = 111;
    pub const FEATHER_FALL: i32 = 112;
    pub const SHADOW_CLOAK: i32 = 113;
    pub const DEATH_MASK: i32 = 114;
    pub const JUMP_BOOTS: i32 = 115;
    pub const GUNS_AKIMBO: i32 = 117;
    pub const DIVING_SUIT: i32 = 118;
    pub const GAS_MASK: i32 = 119;
    pub const CRYSTAL_BALL: i32 = 121;
    pub const REFLECTIVE_SHOTS: i32 = 124;
    pub const BEAST_VISION: i32 = 125;
    pub const DELIRIUM_SHROOM: i32 = 128;
    pub const GROW_SHROOM: i32 = 129;
    pub const SHRINK_SHROOM: i32 = 130;
    pub const ASBESTOS_ARMOR: i32 = 139;
    pub const BASIC_ARMOR: i32 = 140;
    pub const SUPER_ARMOR: i32 = 144;
    pub const BLUE_BASE: i32 = 145;
    pub const RED_BASE: i32 = 146;
    pub const BLUE_FLAG: i32 = 147;
    pub const RED_FLAG: i32 = 148;
    pub const LEVEL_MAP: i32 = 150;
    pub const DUDES: std::ops::RangeInclusive<i32> = 200..=254;
    pub const TOMMY_CULTIST: i32 = 201;
    pub const SHOTGUN_CULTIST: i32 = 202;
    pub const AXE_ZOMBIE: i32 = 203;
    pub const BUTCHER: i32 = 204;
    pub const BURIED_ZOMBIE: i32 = 205;
    pub const FLESH_GARGOYLE: i32 = 206;
    pub const STONE_GARGOYLE: i32 = 207;
    pub const FLESH_STATUE: i32 = 208;
    pub const STONE_STATUE: i32 = 209;
    pub const PHANTASM: i32 = 210;
    pub const BROWN_SPIDER: i32 = 213;
    pub const BLACK_SPIDER: i32 = 215;
    pub const MOTHER_SPIDER: i32 = 216;
    pub const GILL_BEAST: i32 = 217;
    pub const BONE_EEL: i32 = 218;
    pub const BAT: i32 = 219;
    pub const RAT: i32 = 220;
    pub const GREEN_POD: i32 = 221;
    pub const MOTHER_POD: i32 = 225;
    pub const MOTHER_TENTACLE: i32 = 226;
    pub const CERBERUS: i32 = 227;
    pub const ONE_HEADED_CERBERUS: i32 = 228;
    pub const PRONE_TOMMY_CULTIST: i32 = 230;
    pub const PLAYERS: std::ops::RangeInclusive<i32> = 231..=238;
    pub const BURNING_INNOCENT: i32 = 239;
    pub const BURNING_CULTIST: i32 = 240;
    pub const BURNING_ZOMBIE: i32 = 241;
    pub const BURNING_BUTCHER: i32 = 242;
    pub const RESERVED_CULTIST: i32 = 243;
    pub const LYING_ZOMBIE: i32 = 244;
    pub const INNOCENT: i32 = 245;
    pub const PRONE_SHOTGUN_CULTIST: i32 = 246;
    pub const TESLA_CULTIST: i32 = 247;
    pub const TNT_CULTIST: i32 = 248;
    pub const BEAST_CULTIST: i32 = 249;
    pub const TINY_CALEB: i32 = 250;
    pub const BEAST: i32 = 251;
    pub const BURNING_TINY_CALEB: i32 = 252;
    pub const BURNING_BEAST: i32 = 253;
    pub const CUSTOM_DUDE: i32 = 254;
    pub const MISSILES: std::ops::RangeInclusive<i32> = 300..=317;
    pub const FIREBALL: i32 = 305;
    pub const THINGS: std::ops::RangeInclusive<i32> = 400..=435;
    pub const TNT_BARREL: i32 = 400;
    pub const PROXIMITY_BOMB: i32 = 401;
    pub const REMOTE_BOMB: i32 = 402;
    pub const CRATE_FACE: i32 = 405;
    pub const WALL_CRACK: i32 = 408;
    pub const TREE: i32 = 412;
    pub const MACHINE_GUN: i32 = 413;
    pub const FALLING_ROCK: i32 = 414;
    pub const GIB_OBJECT: i32 = 416;
    pub const EXPLODE_OBJECT: i32 = 417;
    pub const TNT_STICK: i32 = 418;
    pub const TNT_BUNDLE: i32 = 419;
    pub const SPRAY_CAN: i32 = 420;
    pub const BLOOD_BITS: i32 = 425;
    pub const CORPSE: i32 = 426;
    pub const ZOMBIE_HEAD: i32 = 427;
    pub const DROPPED_LEECH: i32 = 431;
    pub const PLAYER_MINE: i32 = 433;
    pub const ENEMY_LEECH: i32 = 435;
    pub const FLAME_TRAP: i32 = 452;
    pub const SAW: i32 = 454;
    pub const ZAP_TRAP: i32 = 456;
    pub const EXPLODER: i32 = 459;
    pub const PLAYER_CONTROL: i32 = 500;
    pub const IF: i32 = 501;
    pub const IF_NOT: i32 = 502;
    pub const SLOPE_CHANGER: i32 = 504;
    pub const LASER: i32 = 505;
    pub const VELOCITY_CHANGER: i32 = 506;
    pub const TRIGGER_GENERATOR: i32 = 700;
    pub const WATER_DRIP_GENERATOR: i32 = 701;
    pub const BLOOD_DRIP_GENERATOR: i32 = 702;
    pub const FIREBALL_GENERATOR: i32 = 703;
    pub const MISSILE_GENERATOR: i32 = 704;
    pub const BUBBLE_GENERATOR: i32 = 706;
    pub const BUBBLES_GENERATOR: i32 = 707;
    pub const SOUND_GENERATOR: i32 = 708;
    pub const SECTOR_SOUND: i32 = 709;
    pub const PLAYER_SOUND: i32 = 711;
}

/// The lists that sprites are kept in: values of `statnum`.
pub mod status {
    pub const DECORATION: i32 = 0;
    pub const EFFECT: i32 = 1;
    pub const EXPLOSION: i32 = 2;
    pub const ITEM: i32 = 3;
    pub const THING: i32 = 4;
    pub const DUDE: i32 = 6;
    pub const INACTIVE: i32 = 7;
    pub const RESPAWN: i32 = 8;
    pub const PURGE: i32 = 9;
    pub const MARKER: i32 = 10;
    pub const TRAP: i32 = 11;
    pub const SPARE: i32 = 13;
    pub const FLARE: i32 = 14;
    pub const PATH_MARKER: i32 = 16;
    pub const TARGET_CHANGER: i32 = 20;
    pub const CONDITION: i32 = 21;
    pub const REDIRECTOR: i32 = 22;
    pub const PLAYER_LINK: i32 = 23;
    pub const SCENE: i32 = 25;
    pub const STEALTH_REGION: i32 = 27;
    pub const FREE: i32 = 1024;
}

/// Bits of a sprite's `cstat`.
pub mod sprite_bit {
    pub const BLOCKS: i32 = 1;
    pub const TRANSLUCENT: i32 = 2;
    pub const X_FLIP: i32 = 4;
    pub const Y_FLIP: i32 = 8;
    pub const UPRIGHT: i32 = 16;
    pub const FLAT: i32 = 32;
    /// Both bits make a sloped sprite.
    pub const ALIGNMENT: i32 = 48;
    pub const ONE_SIDED: i32 = 64;
    pub const CENTRED: i32 = 128;
    pub const STOPS_SHOTS: i32 = 256;
    pub const LESS_TRANSLUCENT: i32 = 512;
    pub const PUSHABLE: i32 = 4096;
    pub const MOVES_FORWARD: i32 = 8192;
    pub const MOVES_BACKWARD: i32 = 16384;
    pub const INVISIBLE: i32 = 32768;
}

/// Bits of a wall's `cstat`.
pub mod wall_bit {
    pub const BLOCKS: i32 = 1;
    pub const SWAPS_BOTTOM: i32 = 2;
    pub const ALIGNS_BOTTOM: i32 = 4;
    pub const X_FLIP: i32 = 8;
    pub const MASKED: i32 = 16;
    pub const ONE_WAY: i32 = 32;
    pub const STOPS_SHOTS: i32 = 64;
    pub const TRANSLUCENT: i32 = 128;
    pub const Y_FLIP: i32 = 256;
    pub const LESS_TRANSLUCENT: i32 = 512;
    pub const MOVES_FORWARD: i32 = 16384;
    pub const MOVES_BACKWARD: i32 = 32768;
}

/// Bits of `floor_stat` and `ceiling_stat`.
pub mod plane_bit {
    pub const SKY: i32 = 1;
    pub const SLOPED: i32 = 2;
    pub const SWAPS_AXES: i32 = 4;
    pub const DOUBLED: i32 = 8;
    pub const X_FLIP: i32 = 16;
    pub const Y_FLIP: i32 = 32;
    pub const RELATIVE: i32 = 64;
    pub const MASKED: i32 = 128;
    /// With `MASKED` too, it is less translucent.
    pub const TRANSLUCENT: i32 = 256;
    pub const SEE_THROUGH: i32 = MASKED | TRANSLUCENT;
    /// On a floor: sprites take the floor's shade even under a sky.
    pub const SHADES_SPRITES: i32 = 32768;
}

/// Bits that the engine keeps in a sprite's `hitag`.
pub mod body_bit {
    pub const MOVES: i32 = 1;
    pub const GRAVITY: i32 = 2;
    pub const FALLING: i32 = 4;
    pub const PHYSICS: i32 = 7;
    pub const AUTO_AIM: i32 = 8;
    pub const RESPAWNING: i32 = 16;
    /// The sprite changes status list, or is deleted, at the end of the frame.
    pub const LEAVING: i32 = 32;
}

/// What an enemy is doing: values of `ai_state`.
pub mod ai_state {
    pub const OTHER: i32 = -1;
    pub const IDLE: i32 = 0;
    pub const INERT: i32 = 1;
    pub const SEARCH: i32 = 3;
    pub const CHASE: i32 = 4;
    pub const RECOIL: i32 = 5;
    pub const PATROL: std::ops::RangeInclusive<i32> = 9..=17;
    pub const PATROL_WAIT: i32 = 9;
    pub const PATROL_MOVE: i32 = 12;
}

/// On a wall it is a mirror; on a floor or a ceiling, the opening to a stacked room.
pub const MIRROR_TILE: i32 = 504;

/// The tests of conditions.
pub mod condition {
    /// Whether a player has a key. It numbers the keys from 2.
    pub const HAS_KEY: i32 = 402;
}
