//! What the runner asks of a level.

use levelscope_level::terrain::{CollisionPath, Ground, Terrain};
use levelscope_level::{ObjectId, Objects};
use levelscope_run::ActionKind;

use crate::Runner;
use crate::props::Props;

/// Positions are in pixels.
pub trait Course {
    fn surroundings(&self) -> Surroundings;

    /// The shape of the 16-pixel block that holds a pixel.
    fn ground(&self, pixel: [i32; 2], path: CollisionPath) -> Option<Ground<'_>>;

    /// Applies loops, tunnels and path swappers to the runner. `from` is its position at the start of the frame.
    fn steer(&self, _runner: &mut Runner, _from: [i32; 2]) {}
}

/// A level whose objects the trigger machine moves. `objects` is where it has them now.
pub trait Arena {
    fn course(&self, objects: &Objects) -> &dyn Course;

    /// The objects that stop or carry the runner. Those that it cannot reach in a frame may be left out.
    fn solids(&self, runner: &Runner, objects: &Objects) -> Vec<Solid>;

    /// The objects that act by themselves, if the run has them.
    fn props(&self) -> Option<&Props> {
        None
    }

    /// The objects that the runner touches, ascending.
    fn touched(&self, runner: &Runner, objects: &Objects) -> Vec<ObjectId>;

    /// What the runner does to an object as a touch begins or ends.
    fn action_on_touch(&self, target: ObjectId, begins: bool, _objects: &Objects) -> Option<ActionKind> {
        Some(if begins { ActionKind::Enter { target } } else { ActionKind::Exit { target } })
    }

    /// Passes on what the trigger machine has done to the player.
    fn affect(&self, _runner: &mut Runner, _objects: &Objects) {}
}

/// What a user or a script may choose about a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surroundings {
    pub bounds: Bounds,
    /// The height after which the level repeats.
    pub wrap: Option<u16>,
    /// The y of the water's surface.
    pub water: Option<i32>,
}

/// The limits of the runner's centre. It stops at the sides and dies below the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub left: i32,
    pub right: i32,
    pub bottom: i32,
}

/// How near the centre comes to a side of the level.
const SIDE_MARGIN: i32 = 16;

impl Bounds {
    /// The bounds for these limits of the camera's top left corner, as the games store them.
    pub fn of_camera(left: i32, right: i32, bottom: i32) -> Self {
        /// The screen is 320 by 224 pixels, and the game lets the character run 40 past its right edge.
        const REACH: [i32; 2] = [360, 224];
        Self {
            left: left.saturating_add(SIDE_MARGIN),
            right: right.saturating_add(REACH[0]),
            bottom: bottom.saturating_add(REACH[1]),
        }
    }

    /// The bounds of the layout, without the blank rows that often lie below the ground.
    pub fn of_terrain(terrain: &Terrain) -> Self {
        let cells = terrain.layers[terrain.solid_layer].layout.enumerate();
        let rows = cells.filter(|(_, cell)| cell.chunk != 0).map(|([_, row], _)| row + 1).max().unwrap_or(0);
        let [width, height] =
            [terrain.pixel_size(terrain.solid_layer)[0], rows * terrain.cell_size()].map(|pixels| pixels as i32);
        Self::of_edges(0, width, height)
    }

    /// The bounds for a level with these edges.
    pub fn of_edges(left: i32, right: i32, bottom: i32) -> Self {
        Self { left: left + SIDE_MARGIN, right: (right - SIDE_MARGIN).max(left + SIDE_MARGIN), bottom }
    }
}

/// A box that an object fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solid {
    pub object: ObjectId,
    pub centre: [i32; 2],
    /// Half its width and height.
    pub radii: [i32; 2],
    /// It can be jumped through from below and walked through from the sides.
    pub is_top_only: bool,
}
