//! Lists of named values that several types, conditions and fields share.

use super::Names;

pub const STATES: Names = &[(0, "Off"), (1, "On")];

/// Key names, by the player's slot.
pub const KEYS: Names = &[
    (0, "none"), (1, "Skull key"), (2, "Eye key"), (3, "Fire key"), (4, "Dagger key"), (5, "Spider key"),
    (6, "Moon key"), (7, "seventh key"),
];

/// Weapon names, by the player's slot.
pub const WEAPONS: Names = &[
    (0, "no weapon"), (1, "pitchfork"), (2, "flare pistol"), (3, "sawed-off"), (4, "Tommy gun"), (5, "napalm launcher"),
    (6, "TNT"), (7, "spray can"), (8, "Tesla cannon"), (9, "Life Leech"), (10, "voodoo doll"), (11, "proximity bomb"),
    (12, "remote bomb"), (13, "beast claws"),
];

/// Ammunition names, by the player's slot.
pub const AMMO: Names = &[
    (1, "flares"), (2, "shotgun shells"), (3, "bullets"), (4, "napalm"), (5, "TNT"), (6, "spray"), (7, "Tesla charge"),
    (8, "trapped souls"), (9, "voodoo charge"), (10, "proximity bombs"), (11, "remote bombs"),
];

/// Armour names, by the player's slot.
pub const ARMOUR: Names = &[(0, "body armour"), (1, "fire armour"), (2, "spirit armour")];

/// Pack item names, by the player's slot.
pub const PACK_ITEMS: Names = &[
    (-1, "none"), (0, "doctor's bag"), (1, "diving suit"), (2, "crystal ball"), (3, "beast vision"), (4, "jump boots"),
];

/// As conditions and Player Control number them; see [`POWER_UP_SLOT_OFFSET`].
pub const POWER_UPS: Names = &[
    (1, "feather fall"), (2, "invisibility"), (3, "invulnerability"), (4, "jump boots"), (5, "raven flight"),
    (6, "guns akimbo"), (7, "diving suit"), (8, "gas mask"), (9, "clone"), (10, "crystal ball"), (11, "decoy"),
    (12, "doppelganger"), (13, "reflective shots"), (14, "beast vision"), (15, "cloak of shadow"), (16, "rage shroom"),
    (17, "delirium shroom"), (18, "grow shroom"), (19, "shrink shroom"), (20, "death mask"), (21, "wine goblet"),
    (22, "wine bottle"), (23, "skull grail"), (24, "silver grail"), (25, "tome"), (26, "black chest"),
    (27, "wooden chest"), (28, "asbestos armour"),
];

/// Added to a number in [`POWER_UPS`] to give the player's slot.
pub const POWER_UP_SLOT_OFFSET: i32 = 11;

pub const RACES: Names = &[(0, "human"), (1, "beast"), (2, "shrunk"), (3, "grown")];

pub const DAMAGE_TYPES: Names = &[
    (-1, "plain loss of health"), (0, "falling"), (1, "fire"), (2, "bullet"), (3, "explosion"), (4, "drowning"),
    (5, "spirit"), (6, "electricity"),
];

pub const MOTION_WAVES: Names = &[(0, "sine"), (1, "linear"), (2, "slow finish"), (3, "slow start")];

pub const LIGHT_WAVES: Names = &[
    (0, "none"), (1, "square"), (2, "saw"), (3, "ramp up"), (4, "ramp down"), (5, "sine"), (6, "flicker 1"),
    (7, "flicker 2"), (8, "flicker 3"), (9, "flicker 4"), (10, "strobe"), (11, "search"),
];

pub const SURFACES: Names = &[
    (0, "none"), (1, "stone"), (2, "metal"), (3, "wood"), (4, "flesh"), (5, "water"), (6, "dirt"), (7, "clay"),
    (8, "snow"), (9, "ice"), (10, "leaves"), (11, "cloth"), (12, "plant"), (13, "goo"), (14, "lava"),
];

pub const GIBS: Names = &[
    (0, "none"), (1, "glass triangles"), (2, "glass slivers"), (3, "burning wood"), (4, "wood chips"), (5, "bones"),
    (6, "orange particles"), (7, "blue particles"), (8, "meat"), (9, "small bubbles"), (10, "medium bubbles"),
    (11, "large bubbles"), (12, "dense glass triangles"), (13, "dense glass slivers"), (14, "stained glass"),
    (15, "burning chips"), (16, "hands and eyes"), (17, "meat and bones"), (18, "white particles"), (19, "more meat"),
    (20, "rocks"), (21, "burning paper"), (22, "leaves"), (23, "upright sparks"), (24, "level sparks"),
    (25, "sparks and particles"), (26, "rising flames"), (27, "falling flames"), (28, "zombie heads"),
    (29, "mime parts"), (30, "hound parts"), (31, "gargoyle parts"),
];

pub const EXPLOSIONS: Names = &[
    (0, "the usual"), (1, "TNT bundle"), (2, "TNT barrel"), (3, "flare burst"), (4, "spray can"), (5, "burning"),
    (6, "slightly burning"), (7, "napalm"), (8, "TNT stick"),
];

/// Explosions by the engine's numbers. A hidden exploder's `data1` numbers them differently.
pub const BLASTS: Names = &[
    (0, "small"), (1, "standard"), (2, "large"), (3, "fireball"), (4, "spray can"), (5, "burning"),
    (6, "slightly burning"), (7, "napalm"),
];

pub const SCREEN_EFFECTS: Names = &[
    (0, "clear all"), (1, "tilt"), (2, "pain"), (3, "blindness"), (4, "pickup flash"), (5, "quake"), (6, "brightness"),
    (7, "delirium"),
];

pub const EFFECTS: Names = &[
    (1, "flesh hit 1"), (2, "flesh hit 2"), (3, "flesh hit 3"), (4, "water hit"), (5, "metal hit"), (6, "wood hit"),
    (7, "snow hit"), (8, "splash 1"), (9, "splash 2"), (10, "lava splash"), (11, "big smoke"), (12, "small smoke"),
    (13, "blood chunks"), (14, "burning spark"), (15, "blue spark"), (16, "burning splinter"), (17, "splinter"),
    (18, "white glass 1"), (19, "blue glass"), (20, "red glass"), (21, "green glass"), (22, "orange glass"),
    (23, "big bubble"), (24, "small bubble"), (25, "tiny bubble"), (26, "bubbles"), (27, "red blood trail"),
    (28, "flare spark"), (29, "respawn flash"), (30, "metal shard"), (31, "white glass 2"), (32, "flame lick 1"),
    (33, "blue flame lick"), (34, "big blood splat"), (35, "small blood splat"), (36, "blood pool"),
    (37, "bullet casing 1"), (38, "bullet casing 2"), (39, "bullet casing 3"), (40, "shell casing 1"),
    (41, "shell casing 2"), (42, "shell casing 3"), (43, "bullet hole"), (44, "yellow leaf"), (45, "green leaf"),
    (46, "broken stone"), (47, "burning paper"), (48, "blood drip splash"), (49, "electric spark 1"),
    (50, "electric spark 2"), (52, "Tesla ring"), (53, "green blood trail"), (54, "burning blood trail"),
    (55, "green blood pool"), (56, "flame lick 2"), (200, "many flame licks"), (201, "many flare sparks"),
    (202, "many slow flare sparks"), (203, "blood sprays 1"), (204, "blood sprays 2"), (205, "many arc sparks"),
    (206, "many electric sparks"),
];

pub const SPRITE_CSTAT: Names = &[
    (1, "blocking"), (2, "translucent"), (4, "x-flipped"), (8, "y-flipped"), (16, "wall-aligned"),
    (32, "floor-aligned"), (64, "one-sided"), (128, "centred"), (256, "stops shots"), (512, "less translucent"),
    (4096, "pushable"), (8192, "moves with its sector"), (16384, "moves against its sector"), (32768, "invisible"),
];

pub const WALL_CSTAT: Names = &[
    (1, "blocking"), (2, "bottom swapped"), (4, "aligned to the bottom"), (8, "x-flipped"), (16, "masked"),
    (32, "one-way"), (64, "stops shots"), (128, "translucent"), (256, "y-flipped"), (512, "less translucent"),
    (16384, "moves with its sector"), (32768, "moves against its sector"),
];

pub const SURFACE_STAT: Names = &[
    (1, "sky"), (2, "sloped"), (4, "axes swapped"), (8, "expanded"), (16, "x-flipped"), (32, "y-flipped"),
    (64, "aligned to the first wall"), (32768, "shades sprites"),
];

/// What a changer's data field holds to leave the receiver's field alone.
pub const KEEP: Names = &[(-1, "unchanged"), (32767, "unchanged"), (65535, "unchanged")];

pub const DEFAULT: Names = &[(0, "the usual")];

pub const NONE: Names = &[(0, "none")];

/// As conditions and Player Control number them.
pub const NUMBERED_PACK_ITEMS: Names =
    &[(1, "doctor's bag"), (2, "diving suit"), (3, "crystal ball"), (4, "beast vision"), (5, "jump boots")];
