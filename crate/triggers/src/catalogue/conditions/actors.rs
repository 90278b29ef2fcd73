//! Tests of players, enemies and other sprites.

use levelscope_level::Field::{Command, Data2, Data4};

use super::Subject::{CustomDude, Enemy, Player, Sector, Sprite};
use super::world::UNDOCUMENTED;
use super::{Condition, THAT_SECTOR, test};
use crate::catalogue::difference::{always, only_if, remark};
use crate::catalogue::parameter::param;
use crate::catalogue::{Names, Parameter, Unit, values};

// Several tests count slots from 1, while the player's fields count from 0.
const KEYS: Names = &[
    (2, "Skull key"), (3, "Eye key"), (4, "Fire key"), (5, "Dagger key"), (6, "Spider key"), (7, "Moon key"),
    (8, "seventh key"),
];
const WEAPONS: Names = &[
    (1, "empty hand"), (2, "pitchfork"), (3, "flare pistol"), (4, "sawed-off"), (5, "Tommy gun"),
    (6, "napalm launcher"), (7, "TNT"), (8, "spray can"), (9, "Tesla cannon"), (10, "Life Leech"), (11, "voodoo doll"),
    (12, "proximity bomb"), (13, "remote bomb"),
];
const AMMO: Names = &[
    (1, "pitchfork ammo"), (2, "flares"), (3, "shotgun shells"), (4, "bullets"), (5, "napalm"), (6, "TNT"),
    (7, "spray"), (8, "Tesla charge"), (9, "trapped souls"), (10, "voodoo charge"), (11, "proximity bombs"),
];
const PACK_ITEM: &[Parameter] = &[param(Data2, "Pack item").names(values::NUMBERED_PACK_ITEMS)];

const AXES: Names = &[(0, "any axis"), (1, "x"), (2, "y"), (3, "z")];
const AXIS: Parameter = param(Data4, "Axis").names(AXES);
const AIM: &[Parameter] = &[
    param(Data2, "Stopped by").names(&[(0, "anything"), (1, "what blocks"), (2, "what stops shots")]),
    param(Data4, "Reach").names(&[(0, "unlimited")]),
];

pub const CONDITIONS: &[Condition] = &[
    test(400, Player, "{it}'s player number {is}").finds("that player"),
    test(401, Player, "{it}'s team {is}").differs(&[always("In a single-player game test 401 gives team 1, not 0.")]),
    test(402, Player, "{it} has the {2}").with(&[param(Data2, "Key").names(KEYS)])
        .differs(&[only_if(|row| row[Data2] == 8, "Test 402 is never true for the seventh key.")]),
    test(403, Player, "{it} has the {2}").with(&[param(Data2, "Weapon").names(WEAPONS)]),
    test(404, Player, "{it}'s weapon in hand {is}").names(values::WEAPONS),
    test(405, Player, "what is left of {it}'s {2} {is}").unit(Unit::Percent).with(PACK_ITEM)
        .differs(&[always("Test 405 compares the amount with data2, which is also the number of the item.")]),
    test(406, Player, "{it} is using the {2}").with(PACK_ITEM),
    test(407, Player, "{it}'s selected pack item {is}").names(values::NUMBERED_PACK_ITEMS),
    test(408, Player, "the time left of {it}'s {4} {is}").with(&[param(Data4, "Power-up").names(values::POWER_UPS)])
        .differs(&[only_if(|row| row.is(Data2), "Test 408 counts 100 ticks to a second, not 120.")]),
    test(409, Player, "{it} was last hurt by a sprite").finds("that sprite"),
    test(410, Player, "{it} holds the key for {2}").with(&[param(Data2, "Key").names(&[
        (1, "forward"), (2, "backward"), (3, "left"), (4, "right"), (5, "jump"), (6, "crouch"), (7, "fire"),
        (8, "alternate fire"), (9, "use"),
    ])]),
    test(411, Player, "{it} is running"),
    test(412, Player, "{it} is falling a long way"),
    test(413, Player, "{it}'s race {is}").names(&[(1, "human"), (2, "beast"), (3, "shrunk"), (4, "grown")])
        .differs(&[only_if(|row| row[Data2] >= 3, "In test 413, 3 is shrunk and 4 is grown.")]),
    test(414, Player, "{it}'s posture {is}").names(&[(1, "standing"), (2, "swimming"), (3, "crouching")]),
    test(419, Player, "{it} owns a sprite with statnum {4} whose type {is}").unit(Unit::SpriteType)
        .with(&[param(Data4, "Statnum")]).finds("that sprite").differs(UNDOCUMENTED),
    test(420, Player, "{it}'s {4} armour {is}").unit(Unit::Percent)
        .with(&[param(Data4, "Armour").names(&[(1, "body"), (2, "fire"), (3, "spirit")])])
        .differs(&[only_if(|row| row[Data4] != 3, "In test 420 data4 chooses the armour: 1 is body and 2 is fire.")]),
    test(421, Player, "{it}'s stock of {4} {is}").with(&[param(Data4, "Ammo").names(AMMO)])
        .differs(&[only_if(|row| !row.is(Data4), "Test 421 with data4 0 stops the game with an error.")]),
    test(430, Player, "{it}'s number of frags {is}"),
    test(431, Player, "{it}'s auto-aim has a target").finds("that sprite"),
    test(435, Player, "{it}'s voodoo doll has a target").finds("that sprite")
        .differs(&[remark("The document gives this test the number 432, which does not exist.")]),
    test(445, Player, "{it}'s weapon animation {is}"),
    test(446, Player, "{it}'s scene animation {is}"),
    test(447, Player, "{it} is invulnerable"),
    test(448, Player, "{it} is shrunk"),
    test(449, Player, "{it} is grown"),

    test(450, Enemy, "{it} has a target").finds("the target"),
    test(451, Enemy, "{it} is under an enemy target changer"),
    test(452, Enemy, "{it}'s distance to its target {is}").unit(Unit::Of("m")).scale(512).finds("the target"),
    test(453, Enemy, "{it} has a clear line to its target").finds("the target"),
    test(454, Enemy, "{it} sees its target within {2}").finds("the target")
        .with(&[param(Data2, "Field of view").unit(Unit::Angle).names(&[(0, "its usual field of view")])]),
    test(455, Enemy, "{it} has the Patrol flag"),
    test(456, Enemy, "{it} has the Deaf flag"),
    test(457, Enemy, "{it} has the Blind flag"),
    test(458, Enemy, "{it} has the Alarm flag"),
    test(459, Enemy, "{it} has the Stealth flag"),
    test(460, Enemy, "another enemy is heading for {it}'s marker").finds("that enemy"),
    test(461, Enemy, "{it} has reached its marker").finds("the marker"),
    test(462, Enemy, "{it}'s suspicion {is}").unit(Unit::Percent),
    test(465, Enemy, "{it} can use objects"),
    test(466, Enemy, "{it}'s behaviour {is}").differs(UNDOCUMENTED).names(&[
        (0, "idle"), (1, "waiting"), (2, "moving"), (3, "searching"), (4, "chasing"), (5, "recoiling"),
        (6, "attacking"),
    ]),
    test(467, Enemy, "{it}'s behaviour timer {is}").unit(Unit::Of("ticks")),

    test(470, CustomDude, "{it} has thrown its Life Leech").finds("the Life Leech"),
    test(471, CustomDude, "{it}'s Life Leech is destroyed").finds("the Life Leech, if false"),
    test(472, CustomDude, "the number of enemies that {it} has summoned {is}"),
    test(473, CustomDude, "{it} can {4}")
        .with(&[param(Data4, "Ability").names(&[
            (1, "attack"), (2, "burn"), (3, "crouch"), (4, "be electrocuted"), (6, "recoil"), (7, "swim"), (8, "walk"),
        ])])
        .differs(&[only_if(|row| row[Data4] == 1, "Test 473 with data4 1 is never true.")]),
    test(474, CustomDude, "the spread of {it}'s weapon {is}").differs(UNDOCUMENTED),

    test(500, Sprite, "{it}'s angle {is}"),
    test(501, Sector, "the sprite with {it}'s number is on the automap").differs(UNDOCUMENTED),
    test(505, Sprite, "{it}'s statnum {is}"),
    test(506, Sprite, "{it} is waiting to respawn"),
    test(507, Sprite, "{it}'s slope {is}"),
    test(510, Sprite, "{it}'s clipdist {is}"),
    test(515, Sprite, "{it} has an owner").finds("the owner"),
    test(520, Sprite, "{it} is in a sector").finds(THAT_SECTOR),
    test(525, Sprite, "{it} is moving along {2}").or_with_data4("{it}'s velocity along {4} {is}")
        .with(&[param(Data2, "Axis").names(AXES), AXIS]),
    test(526, Sprite, "{it}'s velocity along {4} {is}").with(&[AXIS]),
    test(530, Sprite, "{it} is underwater")
        .differs(&[only_if(|row| matches!(row[Command], 64..=66), "Test 530 does not move the focus.")]),
    test(531, Sprite, "{it} is immune to {2}").with(&[param(Data2, "Damage").names(&[
        (-1, "everything"), (0, "falling"), (1, "fire"), (2, "bullets"), (3, "explosions"), (4, "drowning"),
        (5, "spirit damage"), (6, "electricity"),
    ])]),
    test(535, Sprite, "{it} aims at a ceiling").with(AIM).finds(THAT_SECTOR),
    test(536, Sprite, "{it} aims at a floor").with(AIM).finds(THAT_SECTOR),
    test(537, Sprite, "{it} aims at a wall").with(AIM).finds("that wall"),
    test(538, Sprite, "{it} aims at a sprite").with(AIM).finds("that sprite"),
    test(539, Sprite, "{it} aims at a masked wall").with(AIM).finds("that wall"),
    test(545, Sprite, "{it} is an enemy's target").finds("that enemy"),
    test(550, Sprite, "{it}'s health {is}").unit(Unit::Percent),
    test(555, Sprite, "{it} touches a ceiling").finds(THAT_SECTOR),
    test(556, Sprite, "{it} touches a floor").finds(THAT_SECTOR),
    test(557, Sprite, "{it} touches a wall").finds("that wall"),
    test(558, Sprite, "{it} touches a sprite {4}").finds("that sprite")
        .with(&[param(Data4, "Where").names(&[(0, "anywhere"), (1, "below"), (2, "beside it"), (3, "above")])]),
    test(565, Sprite, "{it}'s time left to burn {is}").unit(Unit::Percent).finds("what set it alight"),
    test(566, Sprite, "a flare is stuck in {it}").finds("that flare"),
    test(569, Sprite, "{it} has a sprite for its target").finds("that sprite"),
    test(570, Sprite, "{it}'s mass {is}").unit(Unit::Of("kg")),
];
