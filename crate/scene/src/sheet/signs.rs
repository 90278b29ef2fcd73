//! The small pictures that stand beside words.

use levelscope_render::Colour;
use serde::Serialize;
use ts_rs::TS;

/// One of the page's own icons, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    Overview,
    Objects,
    Conditions,
    Solidity,
    Runner,
    Problems,
    Route,
    Changes,
    Exercise,
    Pin,
    Play,
    Again,
    Next,
    Previous,
    Skip,
    Try,
    Hand,
    North,
    Remove,
}

/// How a line of a list stands in time. The page gives each a shape and a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The user did it.
    Action,
    Done,
    /// It is under way, or waits for a timer.
    Waiting,
    /// It has yet to happen.
    Later,
    /// It was refused, or it does not hold.
    Failed,
    /// It follows from the line above.
    Consequence,
}

/// A game's own sign for a thing, as the canvas draws it too: a dark outline on a bright ground.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Glyph {
    /// SVG path data on [`ICON_GRID`](levelscope_render::ICON_GRID), to be stroked.
    pub outline: &'static str,
    /// A CSS colour. Without one, the ground has the colour of text.
    pub colour: Option<String>,
}

impl Glyph {
    pub fn new(outline: &'static str, colour: Colour) -> Self {
        Self { outline, colour: Some(colour.to_string()) }
    }

    pub fn plain(outline: &'static str) -> Self {
        Self { outline, colour: None }
    }
}

/// One entry of the legend that stands on the canvas.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LegendEntry {
    pub label: &'static str,
    /// CSS colours. Several make a gradient.
    pub colours: Vec<String>,
    /// SVG path data on the icon grid, shown in place of the colours.
    pub outline: Option<&'static str>,
}
