//! What a game gives the viewer for the user to walk in it. Keys, the mouse, the camera and the trail are the viewer's own.

use levelscope_render::Point;
use levelscope_render::space::{Eye, Vec3};
use levelscope_run::{ActionKind, Controls, Feet, Record, Simulation, Write};
use serde::Serialize;
use ts_rs::TS;

use crate::sheet::Glyph;
use crate::text::Text;
use crate::view::View;

/// The level must have rules and a [`Space`](crate::space::Space). Only a run with physics has a walker.
pub trait Walkable {
    fn pose(&self, run: &dyn Simulation) -> Option<Pose>;

    /// The camera for an angle and a pitch in the units of [`ActionKind::Face`], so that its middle is what is aimed at.
    fn eye(&self, position: Vec3, angle: f32, pitch: f32) -> Eye;

    /// Where these places are on the plan.
    fn drawn_feet(&self, view: &View<'_>, places: &mut dyn Iterator<Item = Feet>) -> Vec<Point>;

    /// The action that attacks what is aimed at, if anything would come of it.
    fn attack(&self, run: &dyn Simulation) -> Option<ActionKind>;

    /// `None` while nothing of note is aimed at.
    fn aim(&self, view: &View<'_>) -> Option<Aim>;

    fn condition(&self, view: &View<'_>) -> Condition;

    /// The record in a few words, if a walker would care for it. `writes` are the field writes that it made.
    fn headline(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Option<(Weight, Text)>;

    /// The layers of the small map beside the first-person view.
    fn minimap_layers(&self) -> Vec<&'static str>;
}

/// How much a headline matters when there is no room for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// A link of a chain. It is told only beside something weightier.
    Step,
    /// Something that can be seen to happen.
    Outcome,
    /// What the walker does or suffers.
    Own,
}

/// Where the walker's eyes are, where they look, and the keys that they hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub angle: i32,
    pub pitch: i32,
    pub keys: Controls,
}

/// What is in the middle of the view.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Aim {
    pub name: String,
    pub glyph: Glyph,
    /// "Closed", or why it cannot be used from here.
    pub state: Text,
    /// What the use key would do: "Open Fire door".
    pub on_use: Option<Text>,
    /// The verb for what the attack key would do.
    pub on_attack: Option<&'static str>,
}

/// How the walker is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub struct Condition {
    /// In groups, such as health and keys.
    pub gauges: Vec<Vec<Gauge>>,
    pub is_dead: bool,
    pub is_under_water: bool,
    /// The place in an editor's terms.
    pub place: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Gauge {
    /// "Health: 80", for a screen reader and the pointer.
    pub label: String,
    pub glyph: Glyph,
    /// Whether the glyph has its colour, as a key that is held does.
    pub is_lit: bool,
    /// May be empty.
    pub value: Text,
}
