//! What a game gives the viewer for the runner to be put in its levels.

use std::rc::Rc;

use levelscope_render::Point;
use levelscope_runner::Arena;

use crate::view::View;

/// The part of a scene that a runner can be put in. Its units must be pixels.
pub trait Runnable {
    /// The level as the view has it, with its water line and wrap.
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena>;

    fn start_position(&self) -> Option<[i32; 2]>;

    /// A sentence, if the level's own game moves by other rules than Sonic 1's.
    fn borrowed_rules(&self) -> Option<String>;

    /// What the level holds that the runner does not meet, in sentences.
    fn omissions(&self) -> &'static str;
}

pub fn pixel_at(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|position| position.floor() as i32)
}

/// A height in pixels, or [`HALF_WAY`].
pub const WATER_LINE: &str = "water-line";
pub const HALF_WAY: &str = "half";
