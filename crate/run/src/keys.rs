//! The buttons of the pad.

use std::fmt;
use std::str::FromStr;

/// Written as letters: `RJ` is right and jump. `U` is read too, and does not affect movement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys {
    pub left: bool,
    pub right: bool,
    pub down: bool,
    pub jump: bool,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a button; they are L, R, U, D and J")]
pub struct UnknownKey(char);

impl Keys {
    pub const NONE: Self = Self { left: false, right: false, down: false, jump: false };

    /// The keys held in either set.
    pub fn with(self, other: Self) -> Self {
        Self {
            left: self.left || other.left,
            right: self.right || other.right,
            down: self.down || other.down,
            jump: self.jump || other.jump,
        }
    }

    /// Yields -1 if left is held, then 1 if right is.
    pub fn sides(self) -> impl Iterator<Item = i32> {
        [(self.left, -1), (self.right, 1)].into_iter().filter_map(|(is_held, side)| is_held.then_some(side))
    }

    pub fn steers(self) -> bool {
        self.left || self.right
    }
}

impl FromStr for Keys {
    type Err = UnknownKey;

    fn from_str(letters: &str) -> Result<Self, UnknownKey> {
        if let Some(unknown) = letters.chars().find(|&letter| !"LRUDJ".contains(letter)) {
            return Err(UnknownKey(unknown));
        }
        let [left, right, down, jump] = ['L', 'R', 'D', 'J'].map(|letter| letters.contains(letter));
        Ok(Self { left, right, down, jump })
    }
}

impl fmt::Display for Keys {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = [(self.left, 'L'), (self.right, 'R'), (self.down, 'D'), (self.jump, 'J')];
        out.pad(&letters.into_iter().filter_map(|(is_held, letter)| is_held.then_some(letter)).collect::<String>())
    }
}
