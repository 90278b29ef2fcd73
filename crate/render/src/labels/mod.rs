//! Words on the level: chips, which are placed so that none covers another, a mark or a panel.

mod chip;
mod clutter;
mod placing;

use kurbo::{Point, Size};

use crate::Colour;
pub use chip::{Chip, ChipStyle, Placing};
pub use clutter::Clutter;
pub(crate) use placing::Labels;

/// A name in a colour of its own, on a small dark chip. For any other look, make a [`Chip`].
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// A label without text still keeps others off its thing.
    pub text: String,
    pub at: Point,
    /// The radius of the thing at `at`, which labels keep off. With 0 the label is centred there.
    pub clearance: f64,
    pub colour: Colour,
    /// Where labels compete for room the highest wins.
    pub priority: u8,
}

impl Label {
    pub const URGENT: u8 = u8::MAX;
}

impl From<Label> for Chip {
    fn from(Label { text, at, clearance, colour, priority }: Label) -> Self {
        let chip = Self::new(text, at, ChipStyle::Tag(colour.with_alpha(u8::MAX)), priority);
        if clearance > 0.0 { chip.beside(Size::new(2.0, 2.0) * clearance) } else { chip }
    }
}
