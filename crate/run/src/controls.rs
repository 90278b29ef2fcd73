//! The keys that drive a first-person player, and the ways that they can face.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use levelscope_level::spelling::suggestion_or_list;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The angles in a turn.
pub const FULL_TURN: i32 = 2048;
/// From the furthest down to the furthest up, in the units of an angle.
pub const PITCHES: RangeInclusive<i32> = -347..=289;

/// Links store a set as its bits, so this order must not change.
const NAMES: [&str; 13] = [
    "forward",
    "back",
    "left",
    "right",
    "run",
    "jump",
    "crouch",
    "use",
    "turn_left",
    "turn_right",
    "look_up",
    "look_down",
    "jump_boots",
];

/// A set of keys. Written as their names, with spaces between: `forward run`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls(u16);

impl Controls {
    pub const NONE: Self = Self(0);
    pub const FORWARD: Self = Self(1);
    pub const BACK: Self = Self(1 << 1);
    pub const LEFT: Self = Self(1 << 2);
    pub const RIGHT: Self = Self(1 << 3);
    pub const RUN: Self = Self(1 << 4);
    pub const JUMP: Self = Self(1 << 5);
    pub const CROUCH: Self = Self(1 << 6);
    pub const USE: Self = Self(1 << 7);
    pub const TURN_LEFT: Self = Self(1 << 8);
    pub const TURN_RIGHT: Self = Self(1 << 9);
    pub const LOOK_UP: Self = Self(1 << 10);
    pub const LOOK_DOWN: Self = Self(1 << 11);
    /// Puts them on, or takes them off.
    pub const JUMP_BOOTS: Self = Self(1 << 12);

    /// `None` if a bit stands for no key.
    pub fn from_bits(bits: u16) -> Option<Self> {
        (bits >> NAMES.len() == 0).then_some(Self(bits))
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    /// The keys held in either set.
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether any of these keys is held.
    pub fn has(self, keys: Self) -> bool {
        self.0 & keys.0 != 0
    }

    /// 1 or -1 for one of two opposite keys, and 0 for both or neither.
    pub fn axis(self, positive: Self, negative: Self) -> i32 {
        i32::from(self.has(positive)) - i32::from(self.has(negative))
    }
}

impl FromStr for Controls {
    type Err = String;

    fn from_str(names: &str) -> Result<Self, String> {
        names.split_whitespace().try_fold(Self::NONE, |keys, name| {
            let bit = NAMES.iter().position(|&own| own == name);
            let bit =
                bit.ok_or_else(|| format!("has “{name}”, which is no key{}", suggestion_or_list(name, &NAMES)))?;
            Ok(keys.with(Self(1 << bit)))
        })
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = (0..).zip(NAMES).filter(|(bit, _)| self.has(Self(1 << bit)));
        out.pad(&Vec::from_iter(held.map(|(_, name)| name)).join(" "))
    }
}

impl Serialize for Controls {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Controls {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_reads_back_from_its_names() {
        for keys in (0..=u16::MAX).filter_map(Controls::from_bits) {
            assert_eq!(keys.to_string().parse(), Ok(keys));
        }
        assert_eq!(" run  forward".parse(), Ok(Controls::FORWARD.with(Controls::RUN)));
    }

    #[test]
    fn a_misspelt_key_is_named_with_the_one_meant() {
        let error = "run forwrd".parse::<Controls>().unwrap_err();
        assert!(error.contains("“forwrd”") && error.contains("forward"), "{error}");
    }
}
