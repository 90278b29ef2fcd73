//! How text is set. The font itself belongs to the back end, so widths here are estimates that it must keep within.

use crate::Colour;

/// The families that the page's own text uses, for CSS and SVG.
pub const FONT_FAMILY: &str =
    "-apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, 'Helvetica Neue', system-ui, sans-serif";
/// The width of the outline that keeps bare text readable on any ground.
pub const HALO_WIDTH: f64 = 3.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Medium,
    Bold,
    Italic,
}

impl Face {
    /// The CSS style and weight.
    pub fn css(self) -> (&'static str, u16) {
        match self {
            Self::Medium => ("normal", 500),
            Self::Bold => ("normal", 700),
            Self::Italic => ("italic", 400),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    /// In screen pixels.
    pub size: f64,
    pub face: Face,
    pub halo: Option<Colour>,
}

impl Font {
    pub const fn new(size: f64, face: Face) -> Self {
        Self { size, face, halo: None }
    }

    pub const fn with_halo(self, colour: Colour) -> Self {
        Self { halo: Some(colour), ..self }
    }

    /// From the middle of a line down to its baseline.
    pub fn drop(&self) -> f64 {
        0.35 * self.size
    }

    /// The room that a line gets. A back end whose font is wider squeezes the line.
    pub fn width(&self, text: &str) -> f64 {
        let boldness = if self.face == Face::Bold { 1.03 } else { 1.0 };
        text.chars().map(advance).sum::<f64>() * self.size * boldness
    }
}

/// A letter's width in the usual sans-serif fonts, as a share of their size.
fn advance(letter: char) -> f64 {
    match letter {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' | '·' | '’' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '-' | '"' | '/' => 0.37,
        'm' | 'M' | 'W' | '@' | '%' | '…' | '—' => 0.9,
        'w' => 0.77,
        'A'..='Z' | '#' | '&' => 0.67,
        // Scripts from here on, such as Chinese and Japanese, have square letters.
        '\u{2e80}'.. => 1.0,
        _ => 0.57,
    }
}
