//! The types that a setting can have, each with its text in links.

use levelscope_analysis::route::Goal;
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::Breakpoint;
use strum::VariantArray;

use super::checks::{number_form, one_of, takes};
use crate::subject::Subject;

/// Gives an object or a channel its number in another save of the level. `None` if it is gone.
pub type Renumber<'a> = &'a mut dyn FnMut(Subject) -> Option<Subject>;

pub trait Value: Clone + Sync {
    /// Parses leniently, since a link should open whatever it holds.
    fn read(text: &str) -> Option<Self>;

    fn text(&self) -> String;

    /// Describes the allowed values, to complete "It takes …".
    fn takes() -> String;

    /// Checks typed text strictly. The error is appended to "“KEY” cannot be “TEXT”".
    fn check(text: &str) -> Result<(), String> {
        takes(Self::read(text).is_some(), Self::takes())
    }

    /// Renumbers the objects and channels in the value.
    fn renumber(self, _numbers: Renumber<'_>) -> Option<Self> {
        Some(self)
    }
}

/// Implements `read`, `text` and `takes` for a [`Value`] that has `FromStr` and `Display`.
#[macro_export]
macro_rules! parsed_value {
    ($takes:expr) => {
        fn read(text: &str) -> Option<Self> {
            text.parse().ok()
        }

        fn text(&self) -> String {
            self.to_string()
        }

        fn takes() -> String {
            $takes.into()
        }
    };
}

/// Like [`parsed_value!`], for a value that is one of a few words.
#[macro_export]
macro_rules! chosen_value {
    ($choices:expr) => {
        $crate::parsed_value!($crate::setting::checks::choice_form($choices));

        fn check(text: &str) -> Result<(), String> {
            Self::read(text).map_or_else(|| $crate::setting::checks::one_of(text, $choices), |_| Ok(()))
        }
    };
}

macro_rules! numbers {
    ($($type:ty),*) => {
        $(impl Value for $type { parsed_value!(number_form(Self::MIN..=Self::MAX)); })*
    };
}

numbers!(u8, u16, u32, i32);

impl Value for usize {
    parsed_value!("a whole number");
}

impl Value for bool {
    chosen_value!([true, false]);
}

impl Value for String {
    parsed_value!("any text");
}

impl Value for PieceKind {
    chosen_value!(Self::VARIANTS);
}

impl Value for Piece<usize> {
    parsed_value!("a kind and a number, such as tile:7");

    fn check(text: &str) -> Result<(), String> {
        if let Some((kind, _)) = text.split_once(':') {
            PieceKind::check(kind)?;
        }
        takes(Self::read(text).is_some(), Self::takes())
    }
}

/// A flag that is on whenever its setting is present.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Flag(pub bool);

impl Value for Flag {
    fn read(_text: &str) -> Option<Self> {
        Some(Self(true))
    }

    fn text(&self) -> String {
        if self.0 { "1" } else { "" }.into()
    }

    fn takes() -> String {
        "1".into()
    }

    /// Rejects “false”, which would turn the flag on.
    fn check(text: &str) -> Result<(), String> {
        one_of(text, ["1", "true"])
    }
}

/// For a setting whose default is nothing, or depends on the level.
impl<T: Value> Value for Option<T> {
    fn read(text: &str) -> Option<Self> {
        T::read(text).map(Some)
    }

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }

    fn takes() -> String {
        T::takes()
    }

    fn check(text: &str) -> Result<(), String> {
        T::check(text)
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        Some(self?.renumber(numbers))
    }
}

/// Joined by commas. An item that cannot be read is left out.
impl<T: Value> Value for Vec<T> {
    fn read(text: &str) -> Option<Self> {
        Some(text.split(',').filter_map(T::read).collect())
    }

    fn text(&self) -> String {
        Vec::from_iter(self.iter().map(T::text)).join(",")
    }

    fn takes() -> String {
        format!("a list, joined by commas, of {}", T::takes())
    }

    fn check(text: &str) -> Result<(), String> {
        takes(text.split(',').all(|item| T::check(item).is_ok()), Self::takes())
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        Some(self.into_iter().filter_map(|item| item.renumber(numbers)).collect())
    }
}

impl Value for Field {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn text(&self) -> String {
        self.name().into()
    }

    fn takes() -> String {
        "the name of a field".into()
    }
}

impl Value for Subject {
    parsed_value!("objects and channels, such as sprite:0,channel:100");

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        numbers(self)
    }
}

impl Value for ObjectId {
    parsed_value!("an object, such as sprite:3");

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        numbers(Subject::Object(self))?.object()
    }
}

impl Value for Goal {
    parsed_value!("exit, or an object and a state, such as sector:12=1");

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        let Self::State { object, state } = self else { return Some(self) };
        Some(Self::State { object: object.renumber(numbers)?, state })
    }
}

impl Value for Breakpoint {
    parsed_value!("breakpoints, such as sprite:3,channel:104,sprite:5/true,sector:2/floor_z");

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        Some(match self {
            Self::Object(object) => Self::Object(object.renumber(numbers)?),
            Self::Channel(channel) => Self::Channel(numbers(Subject::Channel(channel))?.channel()?),
            Self::Result(object, result) => Self::Result(object.renumber(numbers)?, result),
            Self::Change(object, field) => Self::Change(object.renumber(numbers)?, field),
        })
    }
}
