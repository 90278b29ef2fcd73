//! Surfaces that move by themselves: bobbing floors, slopes that follow a neighbour, and panning textures.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind};

use super::Game;
use super::translate::MOVES_EITHER_WAY;
use crate::blood::geometry::{HALF_TURN, Plane, Point, QUARTER_TURN, cos, mul_shift, neighbour, sin, wall_ends};
use crate::blood::numbers::{plane_bit, sprite_bit};
use crate::families::is_at_rest;
use crate::machine::Flow;

/// The sectors and walls to update in every frame.
#[derive(Clone, Default)]
pub struct MovingSurfaces {
    bobbing: Vec<ObjectId>,
    aligned: Vec<ObjectId>,
    panning_sectors: Vec<ObjectId>,
    panning_walls: Vec<ObjectId>,
}

/// The whole pixels and the 256ths of a texture's offset, along x and along y.
type Offsets = [[Field; 2]; 2];

const FLOOR_OFFSETS: Offsets = [[FloorXPanning, FloorXPanFrac], [FloorYPanning, FloorYPanFrac]];
const CEILING_OFFSETS: Offsets = [[CeilingXPanning, CeilingXPanFrac], [CeilingYPanning, CeilingYPanFrac]];
const WALL_OFFSETS: Offsets = [[XPanning, XPanFrac], [YPanning, YPanFrac]];

fn insert_in_order(list: &mut Vec<ObjectId>, id: ObjectId) {
    if let Err(at) = list.binary_search(&id) {
        list.insert(at, id);
    }
}

impl Game {
    pub(super) fn list_moving_surfaces(&mut self) {
        let sectors_with = |field| self.sectors().filter(|&id| self.is(id, field)).collect();
        let walls = self.objects().ids(ObjectKind::Wall);
        self.world.surfaces = Rc::new(MovingSurfaces {
            bobbing: sectors_with(BobSpeed),
            aligned: sectors_with(AlignWall),
            panning_sectors: sectors_with(PanVel),
            panning_walls: walls.filter(|&id| self.is(id, PanXVel) || self.is(id, PanYVel)).collect(),
        });
    }

    pub(super) fn start_panning(&mut self, sector: ObjectId) {
        insert_in_order(&mut Rc::make_mut(&mut self.world.surfaces).panning_sectors, sector);
    }

    pub(super) fn start_aligning(&mut self, sector: ObjectId) {
        insert_in_order(&mut Rc::make_mut(&mut self.world.surfaces).aligned, sector);
    }

    pub(super) fn bob_and_align(&mut self) -> Flow {
        let surfaces = Rc::clone(&self.world.surfaces);
        surfaces.bobbing.iter().for_each(|&id| self.bob(id));
        surfaces.aligned.iter().for_each(|&id| self.align(id));
        self.spend(
            (surfaces.bobbing.len()
                + surfaces.aligned.len()
                + surfaces.panning_sectors.len()
                + surfaces.panning_walls.len())
                / 2,
        )
    }

    /// The sprites gain the offset in every frame, so they drift further than the floor does.
    fn bob(&mut self, id: ObjectId) {
        let row = self.row(id);
        if !row.is(BobAlways) && !row.is(Busy) {
            return;
        }
        self.add(id, BobTheta, if row.is(BobAlways) { row[BobSpeed] } else { mul_shift(row[BobSpeed], row[Busy], 16) });
        let row = self.row(id);
        let offset = mul_shift(sin(row[BobTheta]), row[BobZRange] << 8, 30);
        let (floor, ceiling) = (row.is(BobFloor).then(|| row[FloorZ]), row.is(BobCeiling).then(|| row[CeilingZ]));
        for (height, bobs) in [(FloorZ, floor), (CeilingZ, ceiling)] {
            if bobs.is_some() {
                self.set(id, height, self.world.rest.get(id, height).wrapping_add(offset));
            }
        }
        for rider in self.sprites_in(id) {
            if self.has_bits(rider, Cstat, MOVES_EITHER_WAY) {
                self.add(rider, Z, offset);
            }
            if floor.is_some_and(|floor| !self.starts_to_fall(rider) && self.stands_loose(rider, floor)) {
                self.add(rider, Z, offset);
            }
            let hangs =
                |ceiling| !self.has_bits(rider, Cstat, sprite_bit::ALIGNMENT) && self.extents(rider).0 <= ceiling;
            if ceiling.is_some_and(hangs) {
                self.add(rider, Z, offset);
            }
        }
    }

    /// Slopes the floor and ceiling to meet the neighbour's, at the middle of one wall.
    fn align(&mut self, id: ObjectId) {
        let wall = ObjectId::wall((self.get(id, WallPtr) + self.get(id, AlignWall)) as u32);
        let Some(other) = neighbour(self.objects(), wall).filter(|_| self.is(id, AlignWall)) else { return };
        let (start, end) = wall_ends(self.objects(), wall);
        let middle = (start + end).scaled(1, 2);
        for plane in [Plane::FLOOR, Plane::CEILING] {
            let z = plane.height_at(self.objects(), other, middle);
            if let Some(slope) = plane.slope_through(self.objects(), id, middle, z) {
                self.set_slope(id, plane, slope);
            }
        }
    }

    pub(super) fn set_slope(&mut self, id: ObjectId, plane: Plane, slope: i32) {
        self.set(id, plane.slope, slope);
        self.set_bits(id, plane.stat, plane_bit::SLOPED, self.is(id, plane.slope));
    }

    pub(super) fn pan_textures(&mut self) {
        let surfaces = Rc::clone(&self.world.surfaces);
        surfaces.panning_sectors.iter().for_each(|&id| self.pan_sector(id));
        for &id in &surfaces.panning_walls {
            if let Some((x, y)) = self.pan_speed(id, PanXVel).zip(self.pan_speed(id, PanYVel)) {
                self.pan(id, WALL_OFFSETS, Picnum, 0, Point::new(x, y), 1);
            }
        }
    }

    /// The panning speed per frame. `None` while the object is Off, unless it always pans.
    fn pan_speed(&self, id: ObjectId, speed: Field) -> Option<i32> {
        let row = self.row(id);
        let full = row[speed] << 10;
        let busy = row[Busy];
        let speed = if row.is(PanAlways) || is_at_rest(busy) { full } else { mul_shift(full, busy, 16) };
        (row.is(PanAlways) || busy != 0).then_some(speed * 4)
    }

    fn pan_sector(&mut self, id: ObjectId) {
        let Some(speed) = self.pan_speed(id, PanVel) else { return };
        let mut angle = self.get(id, PanAngle) + HALF_TURN;
        for (pans, plane, offsets, sign) in
            [(PanFloor, Plane::FLOOR, FLOOR_OFFSETS, 1), (PanCeiling, Plane::CEILING, CEILING_OFFSETS, -1)]
        {
            if !self.is(id, pans) {
                continue;
            }
            let stat = self.get(id, plane.stat);
            if stat & plane_bit::RELATIVE != 0 {
                angle -= QUARTER_TURN;
            }
            let step = Point::new(mul_shift(speed, cos(sign * angle), 30), mul_shift(speed, sin(sign * angle), 30));
            self.pan(id, offsets, plane.picture, u32::from(stat & plane_bit::DOUBLED != 0), step, -1);
        }
    }

    /// Offsets are in 256ths of the picture, so a larger one pans by less.
    fn pan(&mut self, id: ObjectId, offsets: Offsets, picture: Field, doublings: u32, step: Point, y_sign: i32) {
        let tile = self.world.setup.tiles.get(self.get(id, picture));
        let halvings = |side: u16| side.checked_ilog2().unwrap_or(0).saturating_sub(doublings);
        let steps = [step.x >> halvings(tile.width), y_sign * (step.y >> halvings(tile.height))];
        for ([whole, fraction], step) in offsets.into_iter().zip(steps).filter(|&(_, step)| step != 0) {
            let offset = (self.get(id, whole) << 8) + self.get(id, fraction) + step;
            self.set_all(id, [(whole, offset >> 8), (fraction, offset & 0xFF)]);
        }
    }
}
