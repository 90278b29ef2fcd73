//! What a game gives the viewer for the runner to be put in its levels.

use std::rc::Rc;

use levelscope_render::Point;
use levelscope_runner::Arena;

use crate::setting::{Role, Scope, Setting, Value};
use crate::view::View;

/// The part of a scene that a runner can be put in. Its units must be pixels.
pub trait Runnable {
    /// The level as the view has it, with its water line and wrap.
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena>;

    fn start_position(&self) -> Option<[i32; 2]>;

    /// A notice for the user, if the level's own game does not move by Sonic 1's rules.
    fn borrowed_rules(&self) -> Option<String>;

    /// Sentences that say which parts of the level the runner ignores.
    fn omissions(&self) -> &'static str;
}

pub fn pixel_at(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|position| position.floor() as i32)
}

pub static WATER_LINE: Setting<Option<WaterLine>> = Setting::new(
    "water-line",
    Scope::Run,
    None,
    "Where the water's surface is, in place of the level's own. It holds for the runner even while the layer is off",
)
.role(Role::Surroundings);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaterLine {
    /// In pixels from the top.
    At(u16),
    HalfWay,
}

impl Value for WaterLine {
    fn read(text: &str) -> Option<Self> {
        if text == "half" { Some(Self::HalfWay) } else { text.parse().ok().map(Self::At) }
    }

    fn text(&self) -> String {
        if let Self::At(height) = self { height.to_string() } else { "half".into() }
    }

    fn takes() -> String {
        "a height in pixels, or half".into()
    }
}
