//! A property that a class takes, and how its value is read.

use levelscope_level::Field;
use levelscope_level::spelling::{is_same, suggestion};
use levelscope_triggers::blood::numbers::{command, sprite_bit};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Names;

use super::{TESTS, classes};
use crate::limits;

pub const COLOURS: Names =
    &[(1, "red"), (2, "blue"), (3, "green"), (4, "yellow"), (5, "purple"), (6, "orange"), (7, "white")];

/// The keys' names, as used in sentences.
pub const KEYS: Names = &[
    (0, "none"),
    (1, "red key"),
    (2, "blue key"),
    (3, "green key"),
    (4, "yellow key"),
    (5, "purple key"),
    (6, "orange key"),
    (7, "white key"),
];

/// What numbered commands do when a condition sends them.
pub const FOCUS_COMMANDS: Names = &[
    (64, "Move focus"),
    (65, "Move and save 1"),
    (66, "Move and save 2"),
    (100, "Restore first"),
    (101, "Restore 1"),
    (102, "Restore 2"),
];

pub(super) const OPERATORS: Names = &[
    (0, "equal"),
    (sprite_bit::MOVES_FORWARD, "at least"),
    (sprite_bit::MOVES_FORWARD | sprite_bit::BLOCKS, "above"),
    (sprite_bit::MOVES_BACKWARD, "at most"),
    (sprite_bit::MOVES_BACKWARD | sprite_bit::BLOCKS, "below"),
    (sprite_bit::BLOCKS, "between"),
];

/// When an object sends: bit 0 on going On, and bit 1 on going Off.
const OCCASIONS: Names = &[(3, "both"), (1, "on"), (2, "off"), (0, "never")];
const DIRECTIONS: Names = &[(0, "up"), (1, "right"), (2, "down"), (3, "left")];
const LONGEST_SECONDS: f64 = 400.0;

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub name: &'static str,
    pub reading: Reading,
    /// The default value, as it would be typed in Tiled.
    pub default: &'static str,
    pub meaning: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Channel(Field),
    /// Up to four channels, or a range of them, stored in the data fields.
    Channels,
    Command,
    /// A command, or what a condition does to its focus.
    IfCommand,
    /// When the object sends.
    Occasion,
    /// A choice from a drop-down list. The string is the list's name in Tiled.
    Word(Field, &'static str, Names),
    Flag(Field),
    /// A bit of the hi-tag.
    Option(i32),
    /// A time, stored in this many units per second.
    Seconds(Field, i32),
    /// A number, with its minimum and maximum.
    Number(Field, i32, i32),
    /// Which key an object is.
    KeyColour,
    Test,
    /// What a test compares with, in the unit of that test.
    Operand(Field),
    /// The object that a test finds.
    Sought,
    WaitsFirst,
    Direction,
    Distance,
    Destination,
    Text,
    Label,
    OnTile,
}

impl Reading {
    /// The name of the drop-down list, and the value of each word in it.
    pub fn words(self) -> Option<(&'static str, Vec<(i32, &'static str)>)> {
        let commands = || {
            let is_offered = |entry: &&catalogue::Command| !entry.internal && entry.id != command::SET_DUDE_FLAGS;
            catalogue::COMMANDS.iter().filter(is_offered).map(|entry| (entry.id.into(), entry.name))
        };
        Some(match self {
            Self::Word(_, list, words) => (list, words.to_vec()),
            Self::Command => ("Command", commands().collect()),
            Self::IfCommand => ("IfCommand", commands().chain(FOCUS_COMMANDS.iter().copied()).collect()),
            Self::Occasion => ("Send", OCCASIONS.to_vec()),
            Self::KeyColour => (classes::COLOUR_LIST, COLOURS.to_vec()),
            Self::Direction => ("Direction", DIRECTIONS.to_vec()),
            Self::Test => ("Test", TESTS.iter().map(|test| (test.id, test.name)).collect()),
            _ => return None,
        })
    }

    /// Parses a word, flag, time or number to its stored value. The error continues a sentence after "which".
    pub(super) fn parse(self, typed: &str) -> Result<i32, String> {
        let typed = typed.trim();
        match self {
            Self::Flag(_) | Self::Option(_) | Self::WaitsFirst | Self::Label => {
                word_in(typed, &[(1, "true"), (0, "false"), (1, "yes"), (0, "no"), (1, "1"), (0, "0")])
                    .map_err(|_| "should be true or false".into())
            }
            Self::Seconds(_, parts) => {
                let seconds =
                    decimal(typed.trim_end_matches('s')).filter(|time| (0.0..=LONGEST_SECONDS).contains(time));
                let seconds = seconds.ok_or(format!("should be a number of seconds from 0 to {LONGEST_SECONDS}"))?;
                // A positive time is never rounded down to zero.
                Ok(((seconds * f64::from(parts)).round() as i32).max((seconds > 0.0).into()))
            }
            Self::Number(_, least, most) => whole_number(typed, least, most),
            Self::Distance | Self::Sought | Self::Destination => whole_number(typed, 0, limits::TILED_DEVICE_REACH),
            Self::OnTile => whole_number(typed, -1, i32::MAX),
            Self::Command | Self::IfCommand if typed.starts_with('#') => {
                let first = i32::from(command::NUMBERED);
                whole_number(&typed[1..], 0, i32::from(u8::MAX) - first).map(|number| number + first)
            }
            Self::Word(Field::State | Field::RestState, ..) if typed.parse::<bool>().is_ok() => {
                Ok((typed == "true").into())
            }
            _ => word_in(typed, &self.words().unwrap_or_default().1),
        }
    }
}

/// A comma is a decimal point in much of the world.
fn decimal(typed: &str) -> Option<f64> {
    typed.trim().replace(',', ".").parse().ok()
}

pub(super) fn whole_number(typed: &str, least: i32, most: i32) -> Result<i32, String> {
    let number = decimal(typed).filter(|number| number.fract() == 0.0 && (least.into()..=most.into()).contains(number));
    number.map(|number| number as i32).ok_or_else(|| format!("should be a whole number from {least} to {most}"))
}

pub(super) fn word_in(typed: &str, words: &[(i32, &str)]) -> Result<i32, String> {
    let names = || words.iter().map(|&(_, word)| word);
    words.iter().find(|(_, word)| is_same(word, typed)).map(|&(value, _)| value).ok_or_else(|| {
        let all = || format!(": {}", names().collect::<Vec<_>>().join(", "));
        format!("is not one of its words{}", suggestion(typed, names()).unwrap_or_else(all))
    })
}
