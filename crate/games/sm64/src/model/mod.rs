//! A level of Super Mario 64, as its source folder describes it.

pub mod angles;
mod arrival;
mod art;
pub mod catalogue;
mod code;
mod collision;
mod engine;
mod field;
mod names;
mod offspring;
mod outline;
mod painting;
mod paths;
mod placement;
mod script;
mod warps;

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::fmt;
use std::rc::Rc;

pub use arrival::Arrival;
pub use art::{Art, ArtSources, Figure, Look, ModelSource, Piece, Scenery};
pub use code::{CodeLine, Cylinder, HitboxStruct, Native};
pub use collision::{Collision, Floor, NO_FLOOR, REACH, Surface, SurfaceClass, WaterBox};
pub use engine::Engine;
pub use field::Field;
pub use names::{Family, Names};
pub use offspring::{Bridge, Offspring, SpawnTables, Spawner};
pub use outline::Outline;
pub use painting::Painting;
pub use paths::{Path, PathSources, Paths, spawns_balls};
pub use placement::{ACTS, Acts, Parameters, Placement, Source};
pub use script::{Behaviour, Instruction, Op, Random, Scripts};
pub use warps::{Destination, Exit, InstantWarp, Trigger, WarpNode, only_receives, usual_warp_behaviours};

#[derive(Debug, Default)]
pub struct Level {
    pub identity: LevelName,
    /// All levels of the project, which warps can lead to.
    pub directory: Vec<LevelName>,
    pub start: Option<Start>,
    /// The areas, by ascending index.
    pub areas: Vec<Area>,
    pub engine: Engine,
    /// The behaviours whose objects the game ties to the warp node that their second byte names.
    pub warp_behaviours: Vec<String>,
    pub names: Names,
    pub scripts: Scripts,
    /// The collision of objects, by the symbol that their scripts name.
    pub meshes: BTreeMap<String, Collision>,
    pub dialogs: BTreeMap<u8, String>,
    /// The behaviour that comes out of a "!" box, by its second byte.
    pub box_contents: BTreeMap<u8, String>,
    pub spawn_tables: SpawnTables,
    pub path_sources: PathSources,
    pub art_sources: ArtSources,
    /// Empty until it has been read, which a level can do without.
    pub art: OnceCell<Art>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LevelName {
    /// The level's folder name, such as "bob".
    pub name: String,
    /// The level's constant, such as "LEVEL_BOB".
    pub symbol: String,
    pub id: u8,
    /// The path of its level script.
    pub file: String,
    /// The name of its course, or failing that of its folder.
    pub title: String,
    /// Its place in the list of courses, if it has its name from there.
    pub course: Option<usize>,
    /// The names of its stars. Only the main courses have them.
    pub acts: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    pub area: u8,
    pub position: [i32; 3],
    pub yaw: u16,
    pub place: Place,
}

#[derive(Debug, Default)]
pub struct Area {
    pub index: u8,
    pub collision: Option<Collision>,
    pub geo: Option<ModelSource>,
    /// Its terrain type as written, such as "TERRAIN_SNOW".
    pub terrain: String,
    /// The level script's objects, then macro objects, then special objects.
    pub objects: Vec<Placement>,
    pub warp_nodes: Vec<WarpNode>,
    /// The painting warps, by ascending id.
    pub painting_warps: Vec<WarpNode>,
    pub instant_warps: Vec<InstantWarp>,
    /// As [`Engine::arrives_without_node`].
    pub arrives_without_node: bool,
}

/// A line of a source file. The path is from the project's root.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: Rc<str>,
    pub line: u32,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// Whole coordinates as a point.
pub fn point<const N: usize>(coordinates: [i32; N]) -> [f32; N] {
    coordinates.map(|part| part as f32)
}

impl Level {
    pub fn is_warp_behaviour(&self, behaviour: &str) -> bool {
        self.warp_behaviours.iter().any(|warp| warp == behaviour)
    }

    pub fn area(&self, index: u8) -> Option<&Area> {
        self.areas.iter().find(|area| area.index == index)
    }

    /// The floor of the area's own geometry, as the game finds it.
    pub fn find_floor(&self, area: &Area, point: [f32; 3]) -> Floor {
        area.collision.as_ref().map_or(Floor::NONE, |collision| collision.find_floor(point, self.engine, &self.names))
    }

    pub fn water_level(&self, area: &Area, x: f32, z: f32) -> Option<i32> {
        area.collision.as_ref()?.water_level(x, z, self.engine)
    }
}
