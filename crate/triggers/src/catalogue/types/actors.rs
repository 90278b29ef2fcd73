//! Enemies, missiles, breakable things and traps.

use levelscope_level::Field;
use levelscope_level::Field::{BusyTime, Data1, Data2, Data3, Data4};

use super::Category::*;
use super::{ObjectType, sprite};
use crate::catalogue::parameter::{hitag, param};
use crate::catalogue::{Parameter, Unit, values};

const START_HEALTH: Parameter = param(Data4, "Starting health").names(values::DEFAULT).modern();

const fn enemy(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Enemy, "An enemy. It turns On when it wakes and Off when it dies.").with(&[START_HEALTH])
}

const fn player(id: i32) -> ObjectType {
    sprite(id, "Player", Start, "A player.")
}

const fn missile(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Trap, "A missile.")
}

const fn breakable(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Thing, "Turns Off when it is destroyed.")
}

const fn loose(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Thing, "Something that falls, or is thrown or kicked about.")
}

const fn explosive(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Thing, "Explodes when it is triggered or destroyed.")
}

const fn prop(id: i32, name: &'static str) -> ObjectType {
    sprite(id, name, Trap, "Looks like a trap, but does no harm by itself.")
}

const fn gib(field: Field, label: &'static str) -> Parameter {
    param(field, label).names(values::GIBS)
}

const SOUND: Parameter = param(Data4, "Sound").names(values::NONE);

const GIBS: &[Parameter] = &[
    gib(Data1, "Debris"), gib(Data2, "More debris"), gib(Data3, "More debris"), SOUND,
    param(BusyTime, "The debris lasts").unit(Unit::Ticks).names(values::DEFAULT).modern(),
    hitag(&[
        (1, "passes on its palette"), (2, "passes on its shade"), (4, "passes on its size"), (8, "passes on its tile"),
        (16, "passes on its cstat"), (32, "passes on its angle"), (64, "those come from the receiver"),
        (128, "bursts at its receivers"),
    ]).modern(),
];

pub const TYPES: &[ObjectType] = &[
    enemy(200, "Random enemy"), enemy(201, "Tommy cultist"), enemy(202, "Shotgun cultist"), enemy(203, "Axe zombie"),
    enemy(204, "Butcher"), enemy(205, "Buried zombie"), enemy(206, "Flesh gargoyle"), enemy(207, "Stone gargoyle"),
    enemy(208, "Flesh statue"), enemy(209, "Stone statue"), enemy(210, "Phantasm"), enemy(211, "Hell hound"),
    enemy(212, "Hand"), enemy(213, "Brown spider"), enemy(214, "Red spider"), enemy(215, "Black spider"),
    enemy(216, "Mother spider"), enemy(217, "Gill beast"), enemy(218, "Bone eel"), enemy(219, "Bat"), enemy(220, "Rat"),
    enemy(221, "Green pod"), enemy(222, "Green tentacle"), enemy(223, "Fire pod"), enemy(224, "Fire tentacle"),
    enemy(225, "Mother pod"), enemy(226, "Mother tentacle"), enemy(227, "Cerberus"), enemy(228, "One-headed Cerberus"),
    enemy(229, "Tchernobog"), enemy(230, "Prone Tommy cultist"),
    player(231), player(232), player(233), player(234), player(235), player(236), player(237), player(238),
    enemy(239, "Burning innocent"), enemy(240, "Burning cultist"), enemy(241, "Burning zombie"),
    enemy(242, "Burning butcher"), enemy(243, "Unused cultist"), enemy(244, "Sleeping zombie"), enemy(245, "Innocent"),
    enemy(246, "Prone shotgun cultist"), enemy(247, "Tesla cultist"), enemy(248, "Dynamite cultist"),
    enemy(249, "Beast cultist"), enemy(250, "Tiny Caleb"), enemy(251, "Beast"), enemy(252, "Burning tiny Caleb"),
    enemy(253, "Burning beast"),
    sprite(254, "Custom dude", Enemy, "An enemy that a .cdu file describes.").modern()
        .with(&[param(Data1, "Dude file"), START_HEALTH]),

    missile(300, "Butcher's knife"), missile(301, "Flare"), missile(302, "Tesla ball"), missile(303, "Bursting flare"),
    missile(304, "Spray flame"), missile(305, "Fireball"), missile(306, "Tesla bolt"), missile(307, "Ecto skull"),
    missile(308, "Hound's flame"), missile(309, "Butcher's vomit"), missile(310, "Unused missile"),
    missile(311, "Gargoyle's arc"), missile(312, "Napalm"), missile(313, "Cerberus's fireball"),
    missile(314, "Tchernobog's fireball"), missile(315, "Life Leech bolt"), missile(316, "Sentry bolt"),
    missile(317, "Weak sentry bolt"),

    explosive(400, "TNT barrel"),
    sprite(401, "Proximity bomb", Thing, "Explodes shortly after someone comes near."),
    sprite(402, "Remote bomb", Thing, "Explodes shortly after On, and at once on any other command."),
    breakable(403, "Blue vase"), breakable(404, "Brown vase"), breakable(405, "Crate face"),
    breakable(406, "Glass window"), breakable(407, "Fluorescent light"),
    sprite(408, "Wall crack", Thing, "Turns Off and vanishes when an explosion or a command reaches it."),
    breakable(409, "Wood beam"), breakable(410, "Spider web"), breakable(411, "Metal grate"),
    breakable(412, "Flammable tree").with(&[param(Data1, "Burning animation"), SOUND]),
    sprite(413, "Machine gun", Trap, "Fires while it is On.")
        .with(&[param(Data1, "Rounds each time").names(&[(0, "unlimited")]), param(Data2, "Rounds left")]),
    sprite(414, "Falling rock", Trap, "Hangs in the air until it is triggered."),
    loose(415, "Pail"),
    sprite(416, "Gib object", Thing, "Bursts into debris when it is triggered or destroyed.").with(GIBS),
    sprite(417, "Explode object", Thing, "Bursts into debris when it is triggered or blown up.").with(GIBS),
    explosive(418, "Lit TNT stick"), explosive(419, "Lit TNT bundle"), explosive(420, "Lit spray can"),
    loose(421, "Bone"), loose(423, "Drop of water"), loose(424, "Drop of blood"), loose(425, "Gore"),
    sprite(426, "Corpse", Thing, "What is left of a dead enemy."),
    loose(427, "Zombie head"), loose(428, "Napalm ball"), loose(429, "Fire pod's ball"), loose(430, "Green pod's ball"),
    sprite(431, "Life Leech sentry", Trap, "Fires at whoever comes near.").with(&[param(Data3, "Ammo")]),
    loose(432, "Voodoo head"),
    sprite(433, "Player-seeking bomb", Thing, "A proximity bomb that only players set off.").modern(),
    loose(434, "Thrown rock").modern(),
    sprite(435, "Enemy's Life Leech", Trap, "Fires at a custom dude's target.").modern(),

    prop(450, "Spike trap"), prop(451, "Rock trap"),
    sprite(452, "Flame trap", Trap, "Breathes fire while it is On.").with(&[param(Data1, "Reach")]),
    sprite(454, "Saw blade", Trap, "Cuts whoever touches it."),
    prop(455, "Electric zap"),
    sprite(456, "Switched zap", Trap, "Is visible and blocks the way only while it is On."),
    prop(457, "Pendulum"), prop(458, "Guillotine"),
    sprite(459, "Hidden exploder", Trap, "On arms it; when its wait is over, or on any other command, it explodes.")
        .with(&[
            param(Data1, "Explosion").names(values::EXPLOSIONS).modern(),
            param(Data2, "SEQ animation").names(values::DEFAULT).modern(),
            param(Data3, "Sound").names(values::DEFAULT).modern(),
            param(Data4, "Radius").names(values::DEFAULT).modern(),
        ]),
];
