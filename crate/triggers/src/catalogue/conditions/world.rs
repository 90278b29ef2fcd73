//! Tests of the game, of any object, of walls and of sectors.

use levelscope_level::Field::*;
use levelscope_level::ObjectKind;

use super::{Subject, Condition, THAT_SECTOR, test};
use super::Subject::{Any, Game};
use crate::catalogue::difference::{always, only_if, remark};
use crate::catalogue::parameter::param;
use crate::catalogue::{Difference, Parameter, Unit, When, values};

pub(super) const UNDOCUMENTED: &[Difference] = &[remark("The document does not mention this test.")];

const FROM_DATA2: &[Difference] =
    &[only_if(|row| row[Data2] != row[Data4], "Tests 57, 58 and 59 read the number from data2, not data4.")];
const KILLS_SWAPPED: &[Difference] =
    &[always("Test 5 is the total of enemies and 6 the kills so far: the reverse of the document.")];
const NEEDS_MOTION: &[Difference] =
    &[remark("Tests 355 and 356 stop the game with an error on a sector that cannot move.")];

const SURFACE: Parameter = param(Data4, "Of a sector's")
    .names(&[(0, "floor or ceiling"), (1, "floor"), (2, "ceiling")]).when(When::On(ObjectKind::Sector));
const FLAGS: Parameter = param(Data2, "Flags");
const ROOM_PART: &[Parameter] = &[param(Data4, "Finds").names(&[
    (0, "the other sector"), (1, "the marker"), (2, "the other marker"), (3, "the other sector"),
])];

const fn wall(id: i32, template: &'static str) -> Condition {
    test(id, Subject::Wall, template)
}

const fn sector(id: i32, template: &'static str) -> Condition {
    test(id, Subject::Sector, template)
}

const fn numbered(kind: ObjectKind) -> Parameter {
    param(Data2, "Object").unit(Unit::Object(kind))
}

pub const CONDITIONS: &[Condition] = &[
    test(0, Game, "true"),
    test(1, Game, "the clock's minute {is}"),
    test(2, Game, "the clock's second {is}").differs(&[always("Test 2 starts again from 0 each minute.")]),
    test(3, Game, "the clock's hundredth of a second {is}")
        .differs(&[always("Test 3 counts hundredths within the second, not microseconds.")]),
    test(4, Game, "the time since level start {is}").unit(Unit::Of("frames")).differs(UNDOCUMENTED),
    test(5, Game, "the total of enemies {is}").differs(KILLS_SWAPPED),
    test(6, Game, "the number of kills {is}").differs(KILLS_SWAPPED),
    test(7, Game, "the number of secrets found {is}"),
    test(8, Game, "the total of secrets {is}"),
    test(20, Game, "the level's visibility {is}"),
    test(21, Game, "tile {4} has been drawn").with(&[param(Data4, "Tile")]).differs(UNDOCUMENTED),
    test(30, Game, "a {4} chance comes up").with(&[param(Data4, "Chance").unit(Unit::Percent)])
        .differs(&[only_if(|row| row.is(Data4), "Test 30 takes a chance from 0 to 100, not to 65536.")]),
    test(31, Game, "a random number from {2} to {3} {is}"),
    test(47, Game, "the number of sprites with statnum {4} {is}").with(&[param(Data4, "Statnum")]),
    test(48, Game, "the number of sprites {is}"),
    test(57, Game, "{2} exists").with(&[numbered(ObjectKind::Sector)]).finds(THAT_SECTOR).differs(FROM_DATA2),
    test(58, Game, "{2} exists").with(&[numbered(ObjectKind::Wall)]).finds("that wall").differs(FROM_DATA2),
    test(59, Game, "{2} exists").with(&[numbered(ObjectKind::Sprite)]).finds("that sprite").differs(FROM_DATA2),
    test(60, Game, "player {4} is in the game").with(&[param(Data4, "Player")]).finds("that player"),

    test(100, Any, "{it} is a sector"),
    test(105, Any, "{it} is a wall"),
    test(110, Any, "{it} is a sprite"),
    test(115, Any, "{it} has extra data"),
    test(120, Any, "{it}'s type {is}"),
    test(124, Any, "{it}'s {4?} surface {is}").names(values::SURFACES).with(&[SURFACE]),
    test(125, Any, "{it}'s {4?} tile {is}").with(&[SURFACE]),
    test(126, Any, "{it}'s {4?} palette {is}").with(&[SURFACE]),
    test(127, Any, "{it}'s {4?} shade {is}").with(&[SURFACE]),
    test(128, Any, "{it}'s {4?} cstat has any of the flags {2}").or_with_data4("{it}'s cstat, masked with {4}, {is}")
        .with(&[FLAGS, SURFACE]),
    test(129, Any, "{it}'s hi-tag has any of the flags {2}").or_with_data4("{it}'s hi-tag, masked with {4}, {is}")
        .with(&[FLAGS, param(Data4, "Mask")]),
    test(130, Any, "{it}'s x repeat (floor x panning) {is}"),
    test(131, Any, "{it}'s x offset (ceiling x panning) {is}"),
    test(132, Any, "{it}'s y repeat (floor y panning) {is}"),
    test(133, Any, "{it}'s y offset (ceiling y panning) {is}"),
    test(141, Any, "{it}'s data1 {is}"),
    test(142, Any, "{it}'s data2 {is}"),
    test(143, Any, "{it}'s data3 {is}"),
    test(144, Any, "{it}'s data4 {is}"),
    test(150, Any, "{it}'s RX ID {is}"),
    test(151, Any, "{it}'s TX ID {is}"),
    test(152, Any, "{it} is locked"),
    test(153, Any, "{it} sends when going On"),
    test(154, Any, "{it} sends when going Off"),
    test(155, Any, "{it} is one-shot"),
    test(156, Any, "{it} has used its one shot"),
    test(157, Any, "{it} is On").differs(&[always("Test 157 is true when the object is On, not Off.")]),
    test(158, Any, "{it}'s progress from Off to On {is}").unit(Unit::Percent),
    test(159, Any, "{it} is for players only"),
    test(170, Any, "{it}'s {4?} SEQ animation {is}").with(&[SURFACE]),
    test(171, Any, "{it}'s {4?} animation frame {is}").with(&[SURFACE]),
    test(195, Any, "{it}'s number {is}"),
    test(196, Any, "the number of {it}'s extra data {is}"),
    test(197, Any, "the saved objects {2} compare").with(&[param(Data2, "Slots, a digit each")]).differs(UNDOCUMENTED),
    test(198, Any, "the event has a causer").finds("the causer").differs(&[always("Test 198 is always true.")]),
    test(199, Any, "the command received {is}").unit(Unit::Command),

    wall(200, "{it}'s mask tile {is}"),
    wall(201, "{it} is on the automap").differs(UNDOCUMENTED),
    wall(205, "{it} belongs to a sector").finds(THAT_SECTOR),
    wall(210, "{it} is a mirror"),
    wall(215, "{it} has a sector behind it").finds(THAT_SECTOR),
    wall(220, "{it} has another side").finds("that wall"),
    wall(221, "{it} has a wall after it").finds("that wall"),
    wall(225, "{it}'s other side belongs to a sector").finds(THAT_SECTOR),

    sector(300, "{it}'s visibility {is}"),
    sector(301, "{it} is on the automap").differs(UNDOCUMENTED),
    sector(302, "{it} is on the screen").differs(UNDOCUMENTED),
    sector(305, "{it}'s floor slope {is}"),
    sector(306, "{it}'s ceiling slope {is}"),
    sector(310, "{it} holds a sprite whose type {is}").unit(Unit::SpriteType).finds("that sprite"),
    sector(350, "{it} is underwater"),
    sector(351, "{it}'s depth {is}"),
    sector(355, "{it}'s floor's way from Off to On {is}").unit(Unit::Percent).differs(NEEDS_MOTION),
    sector(356, "{it}'s ceiling's way from Off to On {is}").unit(Unit::Percent).differs(NEEDS_MOTION),
    sector(357, "{it} is not paused")
        .differs(&[always("Test 357 is true whenever the sector is not paused, whether it moves or not.")]),
    sector(358, "{it} has an upper stack marker").with(ROOM_PART).finds("what data4 says"),
    sector(359, "{it} has a lower stack marker").with(ROOM_PART).finds("what data4 says"),
];
