//! The tests that an `If` can make. Each has the number of the nearest of Blood's.

use levelscope_triggers::catalogue::Unit;
use levelscope_triggers::{ChannelNames, catalogue};

use super::setting::{whole_number, word_in};
use super::{CLASSES, COLOURS, Reading};
use Operand::{Channel, Class, Colour, Command, Number, Object, Percent};

#[derive(Debug)]
pub struct IfTest {
    pub id: i32,
    pub name: &'static str,
    /// The test as a statement. `{it}` is the focus, `{is}` the comparison, and `{value}` the value alone.
    pub phrase: &'static str,
    pub operand: Operand,
    /// What a true test can move the focus to.
    pub finds: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    None,
    Number,
    Percent,
    Colour,
    Channel,
    Command,
    Class,
    Object,
}

const fn test(id: i32, name: &'static str, phrase: &'static str, operand: Operand) -> IfTest {
    IfTest { id, name, phrase, operand, finds: None }
}

const fn fact(id: i32, name: &'static str, phrase: &'static str) -> IfTest {
    test(id, name, phrase, Operand::None)
}

impl IfTest {
    // The tests that `TiledWorld` runs itself, or whose value is not in `data2`.
    pub const CHANCE: i32 = 30;
    pub const FIND_OBJECT: i32 = 59;
    pub const FIND_PLAYER: i32 = 60;
    pub const ID: i32 = 195;
    pub const HOLDS_PLAYER: i32 = 310;
    pub const IS_MOVING: i32 = 357;
    pub const HAS_KEY: i32 = 402;
    pub const CLASS: i32 = 505;
    pub const IS_PAUSED: i32 = 506;
    pub const HAS_BITS: i32 = 507;
    pub const X_SPEED: i32 = 525;
    pub const Y_SPEED: i32 = 526;
    pub const UNDERWATER: i32 = 530;
    pub const HEALTH: i32 = 550;
    pub const ON_GROUND: i32 = 556;
    pub const STANDS_ON: i32 = 558;

    const fn finds(self, what: &'static str) -> Self {
        Self { finds: Some(what), ..self }
    }
}

pub static TESTS: &[IfTest] = &[
    fact(0, "always", "true"),
    test(IfTest::HAS_KEY, "has key", "the player has the {value} key", Colour),
    fact(157, "is on", "{it} is On"),
    fact(152, "is locked", "{it} is locked"),
    fact(155, "is one-shot", "{it} is one-shot"),
    fact(156, "is spent", "{it} has used its one shot"),
    fact(IfTest::IS_MOVING, "is moving", "{it} is moving"),
    fact(IfTest::IS_PAUSED, "is paused", "{it} is paused"),
    fact(153, "sends on", "{it} sends when going On"),
    fact(154, "sends off", "{it} sends when going Off"),
    test(158, "progress", "{it}'s progress from Off to On {is}", Percent),
    test(141, "data1", "{it}'s data1 {is}", Number),
    test(142, "data2", "{it}'s data2 {is}", Number),
    test(143, "data3", "{it}'s data3 {is}", Number),
    test(144, "data4", "{it}'s data4 {is}", Number),
    test(IfTest::HAS_BITS, "data1 has bits", "{it}'s data1 has all the bits of {value}", Number),
    test(150, "rx", "{it}'s rx {is}", Channel),
    test(151, "tx", "{it}'s tx {is}", Channel),
    test(IfTest::CLASS, "class", "{it}'s class {is}", Class),
    test(126, "colour", "{it}'s colour {is}", Colour),
    test(125, "tile", "{it}'s tile {is}", Number),
    test(IfTest::ID, "id", "{it}'s id {is}", Number),
    test(199, "command received", "the command received {is}", Command),
    fact(IfTest::HOLDS_PLAYER, "holds player", "the player is in {it}").finds("the player"),
    test(IfTest::FIND_OBJECT, "find object", "{value} is there", Object).finds("that object"),
    fact(IfTest::FIND_PLAYER, "find player", "the player is there").finds("the player"),
    fact(198, "find causer", "the event has a causer").finds("the causer"),
    test(IfTest::HEALTH, "health", "the player's health {is}", Number),
    fact(IfTest::UNDERWATER, "underwater", "the player is underwater"),
    fact(IfTest::ON_GROUND, "on ground", "the player is on the ground"),
    fact(IfTest::STANDS_ON, "stands on object", "the player stands on an object").finds("that object"),
    test(IfTest::X_SPEED, "x speed", "the player's speed to the right {is}", Number),
    test(IfTest::Y_SPEED, "y speed", "the player's speed downwards {is}", Number),
    test(IfTest::CHANCE, "chance", "a {value} chance comes up", Percent),
    test(1, "clock minute", "the clock's minute {is}", Number),
    test(2, "clock second", "the clock's second {is}", Number),
    test(4, "frames", "the number of frames since level start {is}", Number),
    test(7, "secrets found", "the number of secrets found {is}", Number),
    test(8, "secrets total", "the total of secrets {is}", Number),
];

pub fn if_test(id: i32) -> Option<&'static IfTest> {
    TESTS.iter().find(|test| test.id == id)
}

impl Operand {
    /// The operand's words and their values, if it has words.
    pub fn words(self) -> Option<Vec<(i32, &'static str)>> {
        match self {
            Colour => Some(COLOURS.to_vec()),
            Command => Reading::Command.words().map(|(_, words)| words),
            Class => Some((1..).zip(CLASSES.iter().map(|class| class.name)).collect()),
            _ => None,
        }
    }

    pub(super) fn parse(self, typed: &str, channels: &mut ChannelNames) -> Result<i32, String> {
        match (self, self.words()) {
            (Command, _) => Reading::Command.parse(typed),
            (_, Some(words)) => word_in(typed, &words),
            (Channel, _) => channels.find_or_add(typed).map(i32::from).ok_or_else(|| "is no channel".into()),
            _ => whole_number(typed.trim().trim_end_matches('%'), i16::MIN.into(), i16::MAX.into()),
        }
    }

    pub fn describe(self, value: i32, channels: &ChannelNames) -> String {
        let word = match self {
            Percent => Unit::Percent.describe(value),
            Command => Unit::Command.describe(value),
            Channel => u16::try_from(value).ok().and_then(|number| {
                channels.word(number).or(catalogue::channel_name(number)).map(|word| format!("“{word}”"))
            }),
            _ => self.words().and_then(|words| Some(words.iter().find(|word| word.0 == value)?.1.to_owned())),
        };
        word.unwrap_or_else(|| value.to_string())
    }
}
