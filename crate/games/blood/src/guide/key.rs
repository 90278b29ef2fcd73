//! The seven keys. Each has a colour and a glyph, so that colour never works alone.

use levelscope_level::{Field, Slots};
use levelscope_render::Colour;
use levelscope_triggers::blood::numbers::sprite;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Skull = 1,
    Eye,
    Fire,
    Dagger,
    Spider,
    Moon,
    Seventh,
}

impl Key {
    pub const ALL: [Self; 7] =
        [Self::Skull, Self::Eye, Self::Fire, Self::Dagger, Self::Spider, Self::Moon, Self::Seventh];

    /// The key that a `key` field asks for.
    pub fn numbered(number: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|&key| key as i32 == number)
    }

    /// The key that a sprite of this type is.
    pub fn of_item(sprite_type: i32) -> Option<Self> {
        Self::numbered(sprite_type.saturating_sub(sprite::FIRST_KEY - 1))
    }

    /// The field that says whether a player holds it.
    pub fn slot(self) -> Field {
        Slots::KEYS.get(self as i32).unwrap_or(Field::Key0)
    }

    /// "Fire".
    pub fn word(self) -> &'static str {
        match self {
            Self::Skull => "Skull",
            Self::Eye => "Eye",
            Self::Fire => "Fire",
            Self::Dagger => "Dagger",
            Self::Spider => "Spider",
            Self::Moon => "Moon",
            Self::Seventh => "Seventh",
        }
    }

    /// "Fire key".
    pub fn name(self) -> String {
        format!("{} key", self.word())
    }

    /// Bright in both themes, for a dark outline to stand on.
    pub fn colour(self) -> Colour {
        Colour::rgb(match self {
            Self::Skull => 0xc4a7ff,
            Self::Eye => 0x45dccb,
            Self::Fire => 0xff8f45,
            Self::Dagger => 0xff7d8a,
            Self::Spider => 0xabdf50,
            Self::Moon => 0xf3e9a4,
            Self::Seventh => 0xff9ad5,
        })
    }

    /// To be stroked on the icon grid.
    pub fn outline(self) -> &'static str {
        match self {
            Self::Skull => "M5 13.5v-2.2q-2-1.3-2-4a5 4.8 0 0 1 10 0q0 2.7-2 4v2.2zM5.9 7.6h.3M9.8 7.6h.3M8 11.8v1.7",
            Self::Eye => "M1.8 8q2.6-4.2 6.2-4.2t6.2 4.2q-2.6 4.2-6.2 4.2t-6.2-4.2zM8 6.3a1.7 1.7 0 1 0 .01 0",
            Self::Fire => "M8.3 2q.2 2.4 2.2 4.2t2 3.6a4.5 4.2 0 0 1-9 0q0-1.6 1.2-2.9q.4 1.3 1.4 1.6q-.6-4 2.2-6.5z",
            Self::Dagger => "M13.5 2.5l-.7 3.2-5 5-2.5-2.5 5-5zM3.8 6.8l5.4 5.4M6.3 9.7l-3.6 3.6",
            Self::Spider => {
                "M8 6.2a1.9 2.5 0 1 0 .01 0M6.6 6.8l-2-1.6v-2.4M9.4 6.8l2-1.6v-2.4M6 8.4l-2.2-.4-1.6-1.4\
                 M10 8.4l2.2-.4 1.6-1.4M6.4 10l-2.6 1v2.4M9.6 10l2.6 1v2.4"
            }
            Self::Moon => "M6.8 2.6a5.6 5.6 0 1 0 6.6 6.8a5 5 0 0 1-6.6-6.8z",
            Self::Seventh => "M10.6 2.6a2.8 2.8 0 1 0 .01 0M8.6 7.4l-6 6M3.6 12.4l1.5 1.5M5.6 10.4l1.5 1.5",
        }
    }
}
