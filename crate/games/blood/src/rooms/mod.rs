//! A Blood map in space.

mod batch;
mod colours;
mod fill;
mod forces;
mod markers;
mod overlaps;
mod panes;
mod planes;
mod portals;
mod sprites;
mod store;
mod walls;
mod windows;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};
use levelscope_render::space::{Bounds, Finish, Marker, Mesh, Model, Vec3, above_plan, on_plan};
use levelscope_render::{Colour, Point};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::plane_bit;
use levelscope_triggers::blood::{PhysicsView, Survey, geometry};

use crate::guide::Guide;
use crate::limits;
use crate::plan::{Family, Plan};
use crate::tiles::TilePictures;
pub use colours::LEGEND;
pub use overlaps::Overlaps;
use panes::{Opening, Pane};
use portals::{Entrance, VisibleSector};
use store::Store;

/// About the player's height, in map units.
pub const STATURE: f32 = 1100.0;
/// Markers that are not named are left out from further away than this.
const MINOR_MARKER_RANGE: f32 = 20.0 * STATURE;
/// How strongly water tints the view of an eye that is in it.
const UNDER_WATER_ALPHA: u8 = 70;

/// What stays the same throughout a run, and the meshes that have been built so far.
pub struct Rooms {
    pub overlaps: Overlaps,
    volume: Bounds,
    /// Indexed by wall number.
    sector_of_wall: Vec<Option<ObjectId>>,
    /// By wall.
    mirrors: HashMap<ObjectId, Opening>,
    /// How many more windows the model that is being made may have.
    windows_left: Cell<usize>,
    store: RefCell<Store>,
    shapes: forces::Shapes,
    /// The sector that the eye was last in.
    visited: Cell<Option<ObjectId>>,
}

/// What to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub art: bool,
    pub shade: bool,
    /// Whether rooms that lie over others get a colour for their storey.
    pub storeys: bool,
    pub families: Vec<Family>,
}

/// The rooms at one moment.
#[derive(Clone, Copy)]
pub struct RoomsView<'a> {
    pub rooms: &'a Rooms,
    pub plan: &'a Plan,
    pub guide: &'a Guide,
    pub pictures: &'a TilePictures,
    pub objects: &'a Objects,
    pub look: &'a Look,
    /// The run's clock, which animated tiles follow.
    pub tick: u32,
    pub survey: Option<Survey<'a>>,
    pub physics: Option<PhysicsView<'a>>,
    pub selection: Option<ObjectId>,
    pub shows_forces: bool,
    pub shows_names: bool,
}

/// Converts the engine's z, which grows downwards in sixteenths, to a height.
pub fn height_of(z: i32) -> f32 {
    z as f32 / -16.0
}

pub fn space_point(at: geometry::Position) -> Vec3 {
    Vec3::new(at.point.x as f32, height_of(at.z), at.point.y as f32)
}

/// The nearest point in the engine's own coordinates.
pub fn map_point(point: Point) -> geometry::Point {
    geometry::Point::new(point.x.round() as i32, point.y.round() as i32)
}

fn height_at(objects: &Objects, plane: Plane, sector: ObjectId, point: Point) -> f32 {
    height_of(plane.height_at(objects, sector, map_point(point)))
}

/// Whether a wall or sprite has any of these bits in its `cstat`.
fn has(row: Row<'_>, bit: i32) -> bool {
    row[Cstat] & bit != 0
}

fn is_sky(objects: &Objects, plane: Plane, sector: ObjectId) -> bool {
    objects.get(sector, plane.stat) & plane_bit::SKY != 0
}

impl Rooms {
    pub fn new(plan: &Plan, objects: &Objects) -> Self {
        let mut sector_of_wall = vec![None; objects.count(ObjectKind::Wall) as usize];
        let mut corners = Vec::new();
        for sector in objects.ids(ObjectKind::Sector) {
            for wall in plan.outlines.walls(sector) {
                sector_of_wall[wall.number as usize] = Some(sector);
                let at = crate::plan::position(objects.row(wall));
                corners.extend(
                    [Plane::FLOOR, Plane::CEILING].map(|plane| above_plan(at, height_at(objects, plane, sector, at))),
                );
            }
        }
        Self {
            overlaps: Overlaps::new(&plan.outlines, objects),
            volume: Bounds::of(corners).unwrap_or_default(),
            sector_of_wall,
            mirrors: panes::mirrors(objects),
            windows_left: Cell::new(0),
            store: RefCell::default(),
            shapes: forces::Shapes::new(),
            visited: Cell::new(None),
        }
    }

    pub fn volume(&self) -> Bounds {
        self.volume
    }

    /// The sector that an object is, or is in.
    pub fn sector_of(&self, objects: &Objects, id: ObjectId) -> Option<ObjectId> {
        match id.kind {
            ObjectKind::Sector => Some(id),
            ObjectKind::Wall => *self.sector_of_wall.get(id.number as usize)?,
            _ => Some(ObjectId::sector(objects.get(id, Sector) as u32)),
        }
        .filter(|&sector| objects.contains(sector))
    }

    /// All skies are closed off at one height, so that a tall building shows over a lower sky, as in the game.
    fn sky_height(&self, plane: Plane) -> f32 {
        if plane == Plane::FLOOR { self.volume.min.y - STATURE } else { self.volume.max.y + STATURE }
    }
}

impl RoomsView<'_> {
    /// The model for an eye: inside a room, only what its openings lead to; outside, every room and no sky.
    pub fn model(&self, eye: Vec3, cut: Option<f32>) -> Model {
        let home = self.sector_around(eye).filter(|_| cut.is_none_or(|cut| eye.y <= cut));
        let sectors = match home {
            Some(sector) => self.sectors_seen(&[Entrance { sector, wall: None }], on_plan(eye)),
            None => self.objects.ids(ObjectKind::Sector).map(|sector| VisibleSector { sector, wedge: None }).collect(),
        };
        self.rooms.store.borrow_mut().catch_up(self);
        let (mut model, panes) = self.gather(&sectors, eye, home.is_some());
        self.rooms.windows_left.set(if home.is_some() { limits::WINDOWS } else { 0 });
        self.add_panes(panes, eye, None, 0, &mut model);
        Model { cut, is_cutaway: home.is_none(), tint: home.and_then(|home| self.water_around(home)), ..model }
    }

    /// All that is in the sectors. Their panes are kept apart.
    fn gather(&self, sectors: &[VisibleSector], eye: Vec3, has_sky: bool) -> (Model, Vec<Pane>) {
        let mut model = Model::default();
        let mut panes = Vec::new();
        let mut store = self.rooms.store.borrow_mut();
        if self.look.families.contains(&Family::Triggers) {
            model.parts.extend(self.beams());
        }
        let forces = self.physics.filter(|_| self.shows_forces);
        model.parts.extend(forces.into_iter().flat_map(|physics| self.missiles_and_blasts(physics)));
        for &VisibleSector { sector, wedge } in sectors {
            model.parts.extend(forces.into_iter().flat_map(|physics| self.wind(physics, sector)));
            let sides = wedge.iter().flatten().map(|side| above_plan(side.to_point(), 0.0));
            let clip = |mesh: &Rc<Mesh>| sides.clone().fold(mesh.clone(), |mesh, side| mesh.clipped(eye, side));
            for piece in store.pieces(self, sector) {
                let meshes = piece.meshes.iter().filter(|mesh| has_sky || mesh.finish != Finish::Sky);
                model.parts.extend(meshes.map(|mesh| clip(mesh).into()));
                panes.extend(piece.panes.iter().map(|Pane { opening, face, film }| Pane {
                    opening: *opening,
                    face: clip(face),
                    film: film.as_ref().map(clip),
                }));
                let is_within = |marker: &&Marker| sides.clone().all(|side| side.dot(marker.position - eye) >= 0.0);
                model.markers.extend(piece.markers.iter().filter(is_within).cloned());
            }
        }
        model.markers.retain(|marker| {
            let distance = marker.position.distance(eye);
            let is_underfoot = marker.object.kind == ObjectKind::Player && distance < STATURE;
            !is_underfoot && (marker.named || distance < MINOR_MARKER_RANGE || self.selection == Some(marker.object))
        });
        model.markers.iter_mut().for_each(|marker| marker.named &= self.shows_names);
        (model, panes)
    }

    fn water_around(&self, sector: ObjectId) -> Option<Colour> {
        let markers = self.survey.and_then(|survey| survey.stack_markers(Plane::CEILING, sector));
        let liquid = markers.and_then(|[marker, _]| panes::liquid(self.objects, marker)).unwrap_or(colours::WATER);
        self.objects.row(sector).is(Underwater).then(|| liquid.mix(colours::BLACK, 0.3).with_alpha(UNDER_WATER_ALPHA))
    }

    /// The sector that holds the eye. Of overlapping ones, a walker's, that which it came into, or the selection's.
    fn sector_around(&self, eye: Vec3) -> Option<ObjectId> {
        let objects = self.objects;
        let at = on_plan(eye);
        let holds_eye = |&sector: &ObjectId| {
            let height = |plane| height_at(objects, plane, sector, at);
            self.plan.outlines.holds(objects, sector, at)
                && height(Plane::FLOOR) < eye.y
                && eye.y < height(Plane::CEILING)
        };
        let near = self.rooms.visited.get().into_iter().flat_map(|last| geometry::nearby_sectors(objects, last));
        let walker =
            self.physics.map(|physics| physics.eye().at).filter(|&at| space_point(at).distance(eye) < STATURE / 2.0);
        let own = walker.into_iter().flat_map(|at| geometry::nearby_sectors(objects, at.sector));
        let likely = own.chain(near).chain(self.selection.and_then(|id| self.rooms.sector_of(objects, id)));
        let found = likely.chain(self.plan.outlines.largest_first().rev()).find(holds_eye);
        self.rooms.visited.set(found);
        found
    }
}
