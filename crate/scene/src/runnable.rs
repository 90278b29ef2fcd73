//! What a game gives the viewer for the runner to be put in its levels.

use std::rc::Rc;

use levelscope_render::Point;
use levelscope_runner::Arena;

use crate::Rules;
use crate::setting::{Role, Scope, Setting, Value};
use crate::view::View;

/// The part of a scene that a runner can be put in. Its units must be pixels.
pub trait Runnable {
    /// The level as the view has it, with its water line and wrap.
    fn arena(&self, view: &View<'_>) -> Rc<dyn Arena>;

    fn start_position(&self) -> Option<[i32; 2]>;

    /// A new run puts platforms back at the start of their paths. A point just over one goes with it.
    fn place_in_new_run(&self, _view: &View<'_>, point: [i32; 2]) -> [i32; 2] {
        point
    }

    /// While it does, the runner's sensors are drawn in full.
    fn shows_solidity(&self, view: &View<'_>) -> bool;

    /// A notice for the user, if the level's own game does not move by Sonic 1's rules.
    fn borrowed_rules(&self, view: &View<'_>) -> Option<String>;

    /// Sentences that say which parts of the level the runner ignores.
    fn omissions(&self, view: &View<'_>) -> &'static str;

    /// The rules that tell what the runner meets, in a level that has none without it.
    fn rules_with_runner(&self) -> Option<&dyn Rules> {
        None
    }
}

pub fn pixel_at(point: Point) -> [i32; 2] {
    [point.x, point.y].map(|position| position.floor() as i32)
}

/// Unset, it is off, and the page turns it on as it puts the runner down.
pub static OBJECT_PHYSICS: Setting<Option<bool>> = Setting::new(
    "object-physics",
    Scope::Run,
    None,
    "Whether platforms, springs, rings and other objects act on the runner, and Sonic 2 and 3 give it the spin dash",
)
.role(Role::Surroundings);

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
