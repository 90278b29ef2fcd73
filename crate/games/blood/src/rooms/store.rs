//! The meshes of each sector, built when first seen and again when the run has changed it.

use std::ops::Range;
use std::rc::Rc;

use levelscope_level::Field::{Sector, Type};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::space::{Marker, Mesh};
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::blood::numbers::sprite;

use super::batch::Batch;
use super::panes::Pane;
use super::{Look, RoomsView};

pub struct Piece {
    pub meshes: Vec<Rc<Mesh>>,
    pub panes: Vec<Pane>,
    pub markers: Vec<Marker>,
    /// The ticks of the run for which its animated tiles are right.
    ticks: Range<u32>,
}

impl Piece {
    fn new(mut batch: Batch, markers: impl Iterator<Item = Marker>) -> Self {
        Self { meshes: batch.take_meshes(), panes: batch.panes, markers: markers.collect(), ticks: batch.ticks }
    }
}

#[derive(Default)]
struct Room {
    /// The sector's floor, ceiling and walls.
    shell: Option<Piece>,
    contents: Option<Piece>,
    residents: Vec<ObjectId>,
}

#[derive(Default)]
pub struct Store {
    /// The objects that the pieces were built from.
    objects: Objects,
    look: Look,
    rooms: Vec<Room>,
}

impl Store {
    /// Drops the meshes that are out of date.
    pub fn catch_up(&mut self, view: &RoomsView<'_>) {
        let objects = view.objects;
        let mut changed = objects.changed_since(&self.objects);
        if self.look != *view.look || self.rooms.is_empty() {
            self.look = view.look.clone();
            self.rooms = objects.ids(ObjectKind::Sector).map(|_| Room::default()).collect();
        } else if changed.is_empty() {
            return;
        }
        let mut reshaped = Vec::new();
        for id in changed.drain(..) {
            let joins_rooms = (sprite::LOWER_LINK..=sprite::LOWER_GOO).contains(&objects.get(id, Type));
            if joins_rooms || matches!(id.kind, ObjectKind::Sector | ObjectKind::Wall) {
                reshaped.extend(view.rooms.sector_of(objects, id));
            }
            // A sector's shade falls on its sprites.
            for sector in [&self.objects, objects].map(|objects| view.rooms.sector_of(objects, id)) {
                sector.and_then(|sector| self.room(sector)).into_iter().for_each(|room| room.contents = None);
            }
        }
        reshaped.dedup();
        // The neighbouring rooms' walls end at this sector's floor and ceiling.
        let next_door = |&sector| view.plan.outlines.walls(sector).filter_map(|wall| neighbour(objects, wall));
        for sector in reshaped.iter().flat_map(next_door).chain(reshaped.iter().copied()) {
            self.room(sector).into_iter().for_each(|room| room.shell = None);
        }
        self.rooms.iter_mut().for_each(|room| room.residents.clear());
        for id in
            [ObjectKind::Sprite, ObjectKind::Dude, ObjectKind::Player].into_iter().flat_map(|kind| objects.ids(kind))
        {
            let sector = ObjectId::sector(objects.get(id, Sector) as u32);
            self.room(sector).into_iter().for_each(|room| room.residents.push(id));
        }
        self.objects = objects.clone();
    }

    fn room(&mut self, sector: ObjectId) -> Option<&mut Room> {
        self.rooms.get_mut(sector.number as usize)
    }

    pub fn pieces(&mut self, view: &RoomsView<'_>, sector: ObjectId) -> impl Iterator<Item = &Piece> {
        let both = self.room(sector).map(|Room { shell, contents, residents }| {
            for piece in [&mut *shell, &mut *contents] {
                piece.take_if(|piece| !piece.ticks.contains(&view.tick));
            }
            [
                &*shell.get_or_insert_with(|| shell_of(view, sector)),
                contents.get_or_insert_with(|| contents_of(view, residents)),
            ]
        });
        both.into_iter().flatten()
    }
}

fn shell_of(view: &RoomsView<'_>, sector: ObjectId) -> Piece {
    let mut batch = Batch::default();
    let walls = view.plan.outlines.walls(sector);
    view.add_planes(sector, &mut batch);
    walls.clone().for_each(|wall| view.add_wall(sector, wall, &mut batch));
    Piece::new(batch, walls.chain([sector]).filter_map(|id| view.marker(id)))
}

fn contents_of(view: &RoomsView<'_>, sprites: &[ObjectId]) -> Piece {
    let mut batch = Batch::default();
    view.add_sprites(sprites, &mut batch);
    Piece::new(batch, sprites.iter().filter_map(|&id| view.marker(id)))
}
