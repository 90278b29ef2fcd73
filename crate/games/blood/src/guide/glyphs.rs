//! The outlines of a map's landmarks, to be stroked on the 16 by 16 icon grid. Each key has its own in [`super::Key`].

use levelscope_render::Colour;

pub const FLAG: &str = levelscope_common::overview::FLAG;
pub const START: &str = "M5 3l8 5-8 5z";
pub const STAR: &str = "M8 2l1.8 4 4.3.4-3.2 2.9.9 4.3-3.8-2.2-3.8 2.2.9-4.3-3.2-2.9 4.3-.4z";
pub const LOCK: &str = levelscope_common::icons::PADLOCK;
pub const DOOR: &str = "M4.5 13.5v-11h7v11M2.5 13.5h11M9.3 8.2h.1";
pub const LETTER: &str = "M3.5 13l4.5-10 4.5 10M5.2 9.6h5.6";
pub const BURST: &str = "M8 2v3M8 11v3M2 8h3M11 8h3M3.8 3.8l2 2M10.2 10.2l2 2M12.2 3.8l-2 2M5.8 10.2l-2 2";

/// The ground of a door's glyph, unless it has its key's colour.
pub const DOOR_COLOUR: Colour = Colour::rgb(0xe0b070);
