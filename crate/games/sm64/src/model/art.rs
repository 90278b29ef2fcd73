//! What the game draws: the areas' own geometry, and the models of objects.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_render::Colour;
use levelscope_render::space::{Bounds, Mesh, Vec3};

use super::Placement;

/// What a level's scripts say of its art, which is read later.
#[derive(Debug, Default)]
pub struct ArtSources {
    /// What is loaded under each model number.
    pub models: BTreeMap<i64, ModelSource>,
    /// The groups of actors and the banks of textures that are loaded, such as "group3" and "grass".
    pub groups: Vec<String>,
    pub banks: Vec<String>,
    pub is_mod: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModelSource {
    /// A geo layout, or with a layer a display list.
    pub symbol: String,
    pub layer: Option<String>,
    pub place: super::Place,
}

#[derive(Debug, Default)]
pub struct Art {
    /// By the area's number.
    pub areas: BTreeMap<u8, Scenery>,
    pub paintings: BTreeMap<u8, Vec<super::Painting>>,
    pub figures: BTreeMap<Look, Figure>,
    pub paths: super::Paths,
    /// How many textures are drawn, and how many of those were not found and have a stand-in.
    pub textures: usize,
    pub stand_ins: usize,
}

#[derive(Debug, Default)]
pub struct Scenery {
    pub figure: Figure,
    /// The triangles of its display lists. A list that several rooms show counts once.
    pub triangles: usize,
    pub sky: Option<Colour>,
}

/// All that decides how an object looks at rest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Look {
    /// The model as written in the source.
    pub model: String,
    pub behaviour: String,
    /// Byte 2, for the behaviours whose look depends on it.
    pub variant: u8,
}

impl Look {
    pub const GOOMBA: &str = "bhvGoomba";
    pub const BOX: &str = "bhvExclamationBox";

    pub fn new(model: &str, behaviour: &str, second_byte: u8) -> Self {
        let variant = match behaviour {
            Self::GOOMBA => second_byte & 3,
            Self::BOX => second_byte.min(3),
            _ => 0,
        };
        Self { model: model.to_owned(), behaviour: behaviour.to_owned(), variant }
    }

    pub fn of(placement: &Placement) -> Self {
        Self::new(&placement.model, &placement.behaviour, placement.second_byte())
    }
}

/// A posed model, around its object's position.
#[derive(Clone, Debug, Default)]
pub struct Figure {
    pub pieces: Vec<Piece>,
    pub bounds: Bounds,
    /// The scale that the object's C code gives it, in place of its script's.
    pub scale: Option<f32>,
    /// How far above its position the object is drawn.
    pub lift: f32,
}

#[derive(Clone, Debug)]
pub struct Piece {
    pub mesh: Rc<Mesh>,
    /// For a billboard, the point that it turns around to face the camera. Its mesh is relative to that point.
    pub pivot: Option<Vec3>,
}
