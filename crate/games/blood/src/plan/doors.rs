//! Doors, lifts and locks.

use kurbo::{BezPath, Point, Rect};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};
use levelscope_render::{Colour, DisplayList, Drawing, Pen};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::numbers::{sector, wall_bit};

use super::cache::PlanCache;
use super::layout::Sheet;
use super::palette::{self, Tone};
use super::{Detail, PlanView, wall_line};
use crate::guide::{Door, Motion, Purpose, glyphs};

pub(super) const FULL_BUSY: f64 = FULLY_ON as f64;
/// A door's sector that is larger than this is a room with a door in it.
const DOORWAY_AREA: f64 = 2560.0 * 2048.0;
const LOCK_SIDE: f64 = 16.0;

/// From 0 when it is shut to 1 when it is open.
fn openness(door: Door, row: Row<'_>) -> f64 {
    let on = if row.is(Busy) { f64::from(row[Busy]) / FULL_BUSY } else { f64::from(row.is(State)) };
    (if door.opens_when_on { on } else { 1.0 - on }).clamp(0.0, 1.0)
}

impl PlanView<'_> {
    pub(super) fn is_in_sight(&self, sector: ObjectId, cache: &PlanCache) -> bool {
        let on_screen = |bounds| self.to_screen(sector).transform_rect_bbox(bounds);
        let is_faint = self.layout.placements[self.plan.islands.of(sector)].sheet == Sheet::Unreachable;
        !is_faint
            && cache
                .bounds(sector)
                .is_some_and(|bounds| on_screen(bounds).inflate(4.0, 4.0).overlaps(self.lens.screen()))
    }

    pub(super) fn sector_path(&self, sector: ObjectId) -> BezPath {
        let to_screen = self.to_screen(sector);
        self.plan.outlines.path(self.objects, sector, |point| to_screen * point)
    }

    pub(super) fn draw_doors(&self, cache: &PlanCache, out: &mut DisplayList) {
        let theme = self.choices.theme;
        let mut keyed = Vec::new();
        for &id in self.plan.movers.iter().filter(|&&id| self.is_in_sight(id, cache)) {
            let row = self.objects.row(id);
            match self.guide.purpose(id) {
                Some(Purpose::Door(door)) if door.key.is_some() => keyed.push((id, door)),
                Some(Purpose::Door(door)) if self.detail() >= Detail::District => self.draw_door(id, door, out),
                Some(Purpose::Lift) if self.detail() >= Detail::District => {
                    self.draw_pad(id, palette::lift(theme), out)
                }
                Some(Purpose::Teleporter) if self.detail() >= Detail::District => {
                    self.draw_pad(id, theme.pick(palette::TELEPORT, Colour::rgb(0xc792ea)), out);
                }
                // A wall that has yet to be blown away or lowered.
                None if row[Type] == sector::Z_MOTION && row[FloorZ] <= row[CeilingZ] && self.choices.floors => {
                    out.fill(self.sector_path(id), Tone::Solid.colour(theme).with_alpha(190));
                }
                _ => {}
            }
        }
        keyed.into_iter().for_each(|(id, door)| self.draw_door(id, door, out));
    }

    fn draw_pad(&self, id: ObjectId, colour: Colour, out: &mut DisplayList) {
        let path = self.sector_path(id);
        out.fill(&path, colour.with_alpha(if self.plan.outlines.area(id) > 4.0 * DOORWAY_AREA { 24 } else { 80 }));
        out.stroke(path, Pen::new(colour, 1.0));
    }

    fn draw_door(&self, id: ObjectId, door: Door, out: &mut DisplayList) {
        let is_doorway = self.plan.outlines.area(id) <= DOORWAY_AREA;
        let path = if is_doorway { self.sector_path(id) } else { self.leaves(id) };
        // A door that rises would look the same from above, so it fades as it opens.
        let is_seen_to_move = matches!(door.motion, Motion::Sliding | Motion::Swinging);
        let open = if is_seen_to_move { 0.0 } else { openness(door, self.objects.row(id)) };
        let colour = door.key.map_or(palette::door(self.choices.theme), |key| key.colour());
        let width = if door.key.is_some() {
            4.0
        } else if is_doorway {
            1.0
        } else {
            2.5
        };
        if door.key.is_some() {
            out.stroke(&path, Pen::new(Colour::NIGHT.with_alpha((255.0 - 190.0 * open) as u8), width + 2.5));
            out.keep_clear(path.control_box().inflate(3.0, 3.0));
        }
        out.stroke(&path, Pen::new(colour, width - (width - 1.0) * open));
        if is_doorway {
            out.fill(path, colour.with_alpha((255.0 - 205.0 * open) as u8));
        }
    }

    /// The walls that move in a large sector, or else a dot in its middle.
    fn leaves(&self, id: ObjectId) -> BezPath {
        let to_screen = self.to_screen(id);
        let moves = |wall: &ObjectId| {
            self.objects.get(*wall, Cstat) & (wall_bit::MOVES_FORWARD | wall_bit::MOVES_BACKWARD) != 0
        };
        let mut path = BezPath::new();
        for line in self.plan.outlines.walls(id).filter(moves).map(|wall| to_screen * wall_line(self.objects, wall)) {
            path.move_to(line.p0);
            path.line_to(line.p1);
        }
        if let Some(centre) = self.centre_of(id).filter(|_| path.is_empty()) {
            path.move_to(centre - (2.0, 0.0));
            path.line_to(centre + (2.0, 0.0));
        }
        path
    }

    /// Each lock's icon, with the part of it that the icon selects. From afar it stands beside its door.
    pub(super) fn locks(&self) -> Vec<(ObjectId, Point, Colour)> {
        let mut icons: Vec<(ObjectId, Point, Colour)> = Vec::new();
        for used in self.guide.keys.iter().filter(|_| self.choices.landmarks && self.detail() >= Detail::District) {
            for part in used.locks.iter().flat_map(|lock| lock.parts.iter().take(4)).take(64) {
                let is_there = !self.objects.row(part.object).is(Removed);
                let Some(mut centre) = self.centre_of(part.object).filter(|_| is_there) else { continue };
                if self.guide.door(part.object).is_some() || self.detail() < Detail::Room {
                    centre += (0.6 * LOCK_SIDE, -0.6 * LOCK_SIDE);
                }
                if icons.iter().all(|icon| icon.1.distance(centre) > 1.5 * LOCK_SIDE) {
                    icons.push((part.object, centre, used.key.colour()));
                }
            }
        }
        icons
    }

    pub(super) fn draw_locks(&self, out: &mut DisplayList) {
        let side = if self.detail() < Detail::Room { 0.8 * LOCK_SIDE } else { LOCK_SIDE };
        for (_, centre, colour) in self.locks() {
            let square = Rect::from_center_size(centre, (side, side));
            out.fill(square.inflate(1.4, 1.4).to_rounded_rect(0.36 * side), Colour::NIGHT);
            out.fill(square.to_rounded_rect(0.28 * side), colour);
            out.push(Drawing::Icon { outline: glyphs::LOCK, centre, size: 0.8 * side, colour: Colour::NIGHT });
            out.keep_clear(square);
        }
    }
}
