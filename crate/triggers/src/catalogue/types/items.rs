//! What the player can pick up.

use levelscope_level::Field::Data1;

use super::{Category, ObjectType, sprite};
use super::Category::*;
use crate::catalogue::parameter::param;
use crate::catalogue::{Parameter, values};

const AMOUNT: &[Parameter] = &[param(Data1, "Amount").names(values::DEFAULT).modern()];

const fn weapon(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Weapon, "A weapon, with some ammo.").with(AMOUNT)
}

const fn ammo(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Ammo, "Ammo.").with(AMOUNT)
}

const fn key(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Key, "Lets the player push whatever needs this key.")
}

const fn health(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Health, "Gives health, if the player has room for it.").with(AMOUNT)
}

const fn pack(id: i32, name: &'static str, category: Category) -> ObjectType {
    sprite(id, name, category, "Goes in the player's pack, to be used later.")
}

const fn power_up(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, PowerUp, "A power-up that starts when it is picked up.")
}

const fn trinket(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, PowerUp, "Can be picked up, but has no effect of its own.")
}

const fn armour(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Armour, "Gives armour, if the player has room for it.")
}

const fn flag(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Marker, "Part of capture the flag, in a Teams game.")
}

pub const TYPES: &[ObjectType] = &[
    weapon(41, "Sawed-off"), weapon(42, "Tommy gun"), weapon(43, "Flare pistol"), weapon(44, "Voodoo doll"),
    weapon(45, "Tesla cannon"), weapon(46, "Napalm launcher"), weapon(47, "Pitchfork"), weapon(48, "Spray can"),
    weapon(49, "Dynamite"), weapon(50, "Life Leech"),

    ammo(60, "Spray can"), ammo(61, "Stick of TNT"), ammo(62, "Bundle of TNT"), ammo(63, "Case of TNT"),
    ammo(64, "Proximity detonator"), ammo(65, "Remote detonator"), ammo(66, "Trapped soul"),
    ammo(67, "Shotgun shells"), ammo(68, "Box of shells"), ammo(69, "Bullets"), ammo(70, "Voodoo doll"),
    ammo(72, "Drum of bullets"), ammo(73, "Tesla charge"), ammo(76, "Flares"), ammo(79, "Gasoline can"),

    key(100, "Skull key"), key(101, "Eye key"), key(102, "Fire key"), key(103, "Dagger key"), key(104, "Spider key"),
    key(105, "Moon key"), key(106, "Seventh key"),

    pack(107, "Doctor's bag", Health), health(108, "Medicine pouch"), health(109, "Life essence"),
    health(110, "Life seed"), health(111, "Red potion"),

    power_up(112, "Feather fall"), power_up(113, "Invisibility"), power_up(114, "Invulnerability"),
    pack(115, "Jump boots", PowerUp), trinket(116, "Raven flight"), power_up(117, "Guns akimbo"),
    pack(118, "Diving suit", PowerUp), power_up(119, "Gas mask"), trinket(120, "Clone"),
    pack(121, "Crystal ball", PowerUp), trinket(122, "Decoy"), power_up(123, "Doppelganger"),
    power_up(124, "Reflective shots"), pack(125, "Beast vision", PowerUp), trinket(126, "Cloak of shadow"),
    trinket(127, "Rage shroom"), power_up(128, "Delirium shroom"),
    sprite(129, "Grow shroom", PowerUp, "In a modern map, makes the player big for a time."),
    sprite(130, "Shrink shroom", PowerUp, "In a modern map, makes the player small for a time."),
    trinket(131, "Death mask"), trinket(132, "Wine goblet"), trinket(133, "Wine bottle"), trinket(134, "Skull grail"),
    trinket(135, "Silver grail"), trinket(136, "Tome"), trinket(137, "Black chest"), trinket(138, "Wooden chest"),
    power_up(139, "Asbestos armour"),

    armour(140, "Basic armour"), armour(141, "Body armour"), armour(142, "Fire armour"), armour(143, "Spirit armour"),
    armour(144, "Super armour"),

    flag(145, "Blue team base"), flag(146, "Red team base"), flag(147, "Blue flag"), flag(148, "Red flag"),
    sprite(150, "Level map", PowerUp, "Shows the whole level on the automap.").modern(),
];
