//! The faces that show another place: mirrors, joined walls, the openings between stacked rooms, and water.

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};
use levelscope_render::Colour;
use levelscope_render::space::{Finish, Mesh};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::{MIRROR_TILE, plane_bit, sprite, wall};

use super::batch::{Batch, Paint, translucency};
use super::{RoomsView, colours};
use crate::tiles::Swatch;

// How opaque a film is.
const HINT_ALPHA: u8 = 36;
const PLAIN_WATER_ALPHA: u8 = 130;
/// The game's water is mostly opaque. This much keeps its look, and still shows what is in it.
const WATER_ALPHA: u8 = 190;

#[derive(Clone, Copy)]
pub enum Opening {
    Mirror {
        wall: ObjectId,
    },
    /// A wall that shows what is in front of `partner`.
    JoinedWall {
        wall: ObjectId,
        partner: ObjectId,
    },
    /// A floor or a ceiling, with the marker in it and the marker in the room beyond.
    Stack {
        plane: Plane,
        markers: [ObjectId; 2],
    },
}

pub struct Pane {
    pub opening: Opening,
    /// Opaque. It shows wherever the view through it is not drawn.
    pub face: Rc<Mesh>,
    /// What lies over the view, such as the surface of water.
    pub film: Option<Rc<Mesh>>,
}

/// The walls of a map, as it is stored, that show another place. Level start changes their tiles.
pub fn mirrors(objects: &Objects) -> HashMap<ObjectId, Opening> {
    let walls = || objects.ids(ObjectKind::Wall);
    let is_joined = |id: ObjectId| objects.get(id, Type) == wall::STACK && objects.get(id, Extra) > 0;
    let mut by_data: HashMap<i32, Vec<ObjectId>> = HashMap::new();
    walls().filter(|&id| is_joined(id)).for_each(|id| by_data.entry(objects.get(id, Data)).or_default().push(id));
    let opening = |wall: ObjectId| {
        if is_joined(wall) && objects.get(wall, OverPicnum) == MIRROR_TILE {
            let partner = by_data.get(&objects.get(wall, Data))?.iter().copied().rfind(|&other| other != wall)?;
            return Some(Opening::JoinedWall { wall, partner });
        }
        (objects.get(wall, Picnum) == MIRROR_TILE).then_some(Opening::Mirror { wall })
    };
    walls().filter_map(|wall| Some((wall, opening(wall)?))).collect()
}

/// The colour of the liquid that a marker is at the surface of.
pub fn liquid(objects: &Objects, marker: ObjectId) -> Option<Colour> {
    match objects.get(marker, Type) {
        sprite::UPPER_WATER | sprite::LOWER_WATER => Some(colours::WATER),
        sprite::UPPER_GOO | sprite::LOWER_GOO => Some(colours::GOO),
        _ => None,
    }
}

impl Batch {
    /// `add` adds the pane's faces in a given paint.
    pub fn add_pane(&mut self, opening: Opening, face: &Paint, film: Option<Paint>, add: &dyn Fn(&Paint, &mut Self)) {
        let film = film.and_then(|film| self.apart(&film, add));
        let pane = self.apart(face, add).map(|face| Pane { opening, face, film });
        self.panes.extend(pane);
    }
}

impl RoomsView<'_> {
    /// The opening in a floor or a ceiling that can be seen through, and its film.
    pub(super) fn stack_in(&self, sector: ObjectId, plane: Plane) -> Option<(Opening, Option<Paint>)> {
        let markers = self.survey?.stack_markers(plane, sector)?;
        let liquid = liquid(self.objects, markers[0]);
        let other = if plane == Plane::FLOOR { Plane::CEILING } else { Plane::FLOOR };
        let far_sector = self.rooms.sector_of(self.objects, markers[1])?;
        // The game opens the ceiling under an open floor, whatever its tile.
        let is_forced = other == Plane::FLOOR && self.is_see_through(far_sector, other);
        if liquid.is_none() && !is_forced && !self.is_see_through(sector, plane) {
            return None;
        }
        let row = self.objects.row(sector);
        let art =
            self.paint(Swatch::cut_out(row[plane.picture], row[plane.palette]), row[plane.shade], colours::MIRROR);
        let film = match (art.picture.is_some(), row[plane.stat] & plane_bit::SEE_THROUGH, liquid) {
            (true, plane_bit::MASKED, _) => Some(Paint { finish: Finish::Decal, ..art }),
            (true, 0, liquid) => liquid.map(|_| art.see_through(WATER_ALPHA)),
            (true, bits, _) => Some(art.see_through(translucency(bits == plane_bit::SEE_THROUGH))),
            (false, _, Some(colour)) => Some(Paint::flat(colour).see_through(PLAIN_WATER_ALPHA)),
            (false, _, None) => self.hint(),
        };
        Some((Opening::Stack { plane, markers }, film))
    }

    /// With art, a mirror's shade darkens what it shows.
    pub(super) fn mirror_film(&self, wall: Row<'_>) -> Option<Paint> {
        let shade = if self.look.shade { wall[Shade] } else { 0 };
        let darkness = (255.0 * (1.0 - self.pictures.brightness(wall[Pal], shade))) as u8;
        self.hint().or((darkness > 0).then(|| Paint::flat(colours::BLACK).see_through(darkness)))
    }

    /// Without art an opening is tinted, since one plain room looks much like the next.
    fn hint(&self) -> Option<Paint> {
        (!self.look.art || !self.pictures.has_any()).then(|| Paint::flat(colours::MIRROR).see_through(HINT_ALPHA))
    }

    fn is_see_through(&self, sector: ObjectId, plane: Plane) -> bool {
        self.survey.is_some_and(|survey| survey.is_see_through(sector, plane))
    }
}
