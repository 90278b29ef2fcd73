//! Colours, and those that mean the same in every game.

use std::fmt;

/// Red, green, blue and alpha, not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const CLEAR: Self = Self([0; 4]);
    pub const BACKDROP: Self = Self::rgb(0x10141b);
    pub const TEXT: Self = Self::rgb(0xe8ecf2);
    pub const SELECTED: Self = Self::rgb(0xffffff);
    pub const WHITE: Self = Self::rgb(0xffffff);
    /// Text and outlines on bright marks, in both themes.
    pub const NIGHT: Self = Self::rgb(0x161b26);
    pub const REFUSED: Self = Self::rgb(0xc42532);
    /// The message or object of the present step.
    pub const LIVE: Self = Self::rgb(0xffd60a);

    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, 255])
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, alpha])
    }

    /// `self` at 0, `other` at 1.
    pub fn mix(self, other: Self, share: f64) -> Self {
        let channel = |i: usize| f64::from(self.0[i]) + (f64::from(other.0[i]) - f64::from(self.0[i])) * share;
        Self(std::array::from_fn(|i| channel(i).round() as u8))
    }
}

/// Formats the colour for CSS.
impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "#{:08x}", u32::from_be_bytes(self.0))
    }
}

/// The page's colours, which a plan follows. Art looks the same in both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

impl Theme {
    pub fn pick<T>(self, light: T, dark: T) -> T {
        if self == Self::Light { light } else { dark }
    }

    /// What lies behind the level.
    pub fn void(self) -> Colour {
        Colour::rgb(self.pick(0xe9ebee, 0x0d1016))
    }

    /// The ground of the page's panels.
    pub fn surface(self) -> Colour {
        Colour::rgb(self.pick(0xffffff, 0x1a1f28))
    }

    /// The colour of the page's text.
    pub fn ink(self) -> Colour {
        Colour::rgb(self.pick(0x161b26, 0xeef1f6))
    }
}
