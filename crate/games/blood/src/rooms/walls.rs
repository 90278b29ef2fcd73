//! Walls: solid ones, and the parts of an opening that lie below, above and in it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};
use levelscope_render::kurbo::Line;
use levelscope_render::space::{Corner, Texel, Vec3, above_plan, clip_polygon};
use levelscope_triggers::blood::geometry::{Plane, neighbour};
use levelscope_triggers::blood::numbers::wall_bit;

use super::batch::{Batch, Paint, translucency};
use super::panes::Opening;
use super::{RoomsView, colours, has, height_at, height_of, is_sky};
use crate::plan::{is_wired, wall_line};
use crate::tiles::Swatch;

/// The heights of a floor or a ceiling at a wall's two ends.
type Edge = [f32; 2];

/// How opaque a masked wall without art is.
const PANE_ALPHA: u8 = 70;

/// A part of a wall. In each corner, `x` is the share of the way along the wall and `y` is the height.
#[derive(Clone)]
struct Panel(Vec<Texel>);

impl Panel {
    fn between(low: Edge, high: Edge) -> Self {
        let (bottom, top) = (low[0].min(low[1]), high[0].max(high[1]));
        let frame = [(0.0, bottom), (1.0, bottom), (1.0, top), (0.0, top)].map(Texel::from);
        Self(frame.into_iter().filter(|_| bottom < top).collect()).above(low).below(high)
    }

    fn above(&self, edge: Edge) -> Self {
        self.beside(edge, 1.0)
    }

    fn below(&self, edge: Edge) -> Self {
        self.beside(edge, -1.0)
    }

    /// Clips the panel to one side of an edge. Slopes can cross in mid-wall, so the result need not have four corners.
    fn beside(&self, edge: Edge, side: f32) -> Self {
        let clearance = |corner: Texel| side * (corner.y - (edge[0] * (1.0 - corner.x) + edge[1] * corner.x));
        Self(clip_polygon(&self.0, clearance, |from, to, share| from + (to - from) * share))
    }
}

/// One side of a wall, being built.
struct Side<'a> {
    view: &'a RoomsView<'a>,
    batch: &'a mut Batch,
    sector: ObjectId,
    wall: ObjectId,
    row: Row<'a>,
    line: Line,
}

impl RoomsView<'_> {
    pub(super) fn add_wall(&self, sector: ObjectId, wall: ObjectId, batch: &mut Batch) {
        let row = self.objects.row(wall);
        let line = wall_line(self.objects, wall);
        Side { view: self, batch, sector, wall, row, line }.build();
    }
}

impl Side<'_> {
    fn build(&mut self) {
        let objects = self.view.objects;
        let own = self.view.objects.row(self.sector);
        let beyond = neighbour(objects, self.wall);
        let [floor, ceiling] = [Plane::FLOOR, Plane::CEILING].map(|plane| self.end_at(plane, beyond));
        let whole = Panel::between(floor, ceiling);
        let anchor = |row, usual, aligned| if has(row, wall_bit::ALIGNS_BOTTOM) { aligned } else { usual };
        if let Some(opening) = self.view.rooms.mirrors.get(&self.wall).copied() {
            return self.add_pane(opening, &whole);
        }
        let Some(beyond) = beyond else {
            let paint = self.plain(self.row, self.sector);
            return self.add(&whole, &paint, self.row, anchor(self.row, own[CeilingZ], own[FloorZ]), self.sector);
        };
        let next = objects.row(beyond);
        let [sill, lintel] = [Plane::FLOOR, Plane::CEILING].map(|plane| self.edge(plane, beyond));
        let upper_anchor = anchor(self.row, next[CeilingZ], own[CeilingZ]);
        if !self.shares_sky(Plane::FLOOR, beyond) {
            let twin = objects.row(ObjectId::wall(self.row[NextWall] as u32));
            let source = if has(self.row, wall_bit::SWAPS_BOTTOM) { twin } else { self.row };
            let paint = self.plain(source, beyond);
            self.add(&whole.below(sill), &paint, source, anchor(source, next[FloorZ], own[CeilingZ]), beyond);
        }
        if !self.shares_sky(Plane::CEILING, beyond) {
            self.add(&whole.above(lintel).above(sill), &self.plain(self.row, beyond), self.row, upper_anchor, beyond);
        }
        let [low, high] = [Plane::FLOOR, Plane::CEILING].map(|plane| self.edge(plane, self.sector));
        let opening = Panel::between(low, high).above(sill).below(lintel);
        if has(self.row, wall_bit::ONE_WAY) {
            let swatch = Swatch::opaque(self.row[OverPicnum], self.row[Pal]);
            self.add(&opening, &self.paint(swatch, self.row, self.sector), self.row, upper_anchor, self.sector);
        } else if has(self.row, wall_bit::MASKED) {
            let z = anchor(self.row, own[CeilingZ].max(next[CeilingZ]), own[FloorZ].min(next[FloorZ]));
            self.add(&opening, &self.masked(), self.row, z, self.sector);
        }
    }

    fn add_pane(&mut self, opening: Opening, panel: &Panel) {
        let corners = self.corners(panel, &|at| at);
        let owners = [Some(self.wall), Some(self.sector)];
        let add = |paint: &Paint, batch: &mut Batch| batch.mesh(paint, owners).polygon(&corners, paint.colour);
        self.batch.add_pane(opening, &Paint::flat(colours::MIRROR), self.view.mirror_film(self.row), &add);
    }

    fn edge(&self, plane: Plane, sector: ObjectId) -> Edge {
        [self.line.p0, self.line.p1].map(|end| height_at(self.view.objects, plane, sector, end))
    }

    fn shares_sky(&self, plane: Plane, beyond: ObjectId) -> bool {
        [self.sector, beyond].iter().all(|&sector| is_sky(self.view.objects, plane, sector))
    }

    /// Where the wall ends above or below. Under a sky, the sky goes on from there and hides what is behind.
    fn end_at(&mut self, plane: Plane, beyond: Option<ObjectId>) -> Edge {
        let edge = self.edge(plane, self.sector);
        let far = [self.view.rooms.sky_height(plane); 2];
        if beyond.is_some_and(|beyond| self.shares_sky(plane, beyond)) {
            return far;
        }
        if is_sky(self.view.objects, plane, self.sector) {
            let curtain = if plane == Plane::FLOOR { Panel::between(far, edge) } else { Panel::between(edge, far) };
            let (paint, texel) = self.view.sky(self.sector, plane);
            let corners = self.corners(&curtain, &|_| texel);
            self.batch.mesh(&paint, [None; 2]).polygon(&corners, paint.colour);
        }
        edge
    }

    fn plain(&self, source: Row<'_>, part_of: ObjectId) -> Paint {
        self.paint(Swatch::opaque(source[Picnum], source[Pal]), source, part_of)
    }

    fn paint(&self, swatch: Swatch, source: Row<'_>, part_of: ObjectId) -> Paint {
        let strength = if part_of == self.sector && !self.is_carried() { 0.2 } else { 1.0 };
        let flat = self.view.part_colour(swatch.tile, part_of, strength);
        let flat = match self.view.purpose_colour(self.wall) {
            Some(lock) => lock,
            None if is_wired(self.row) && self.view.guide.door(part_of).is_none() => flat.mix(colours::WIRED, 0.45),
            None => flat,
        };
        self.view.in_storey(self.sector, self.view.paint(swatch, source[Shade], flat))
    }

    fn masked(&self) -> Paint {
        let door = self.view.guide.door(self.sector).and_then(|_| self.view.purpose_colour(self.sector));
        let flat = door.unwrap_or(if is_wired(self.row) { colours::WIRED } else { colours::MASKED });
        let paint = self.view.paint(Swatch::cut_out(self.row[OverPicnum], self.row[Pal]), self.row[Shade], flat);
        match paint.picture {
            None => paint.see_through(PANE_ALPHA),
            Some(_) if has(self.row, wall_bit::TRANSLUCENT) => {
                paint.see_through(translucency(has(self.row, wall_bit::LESS_TRANSLUCENT)))
            }
            Some(_) => paint,
        }
    }

    /// Whether it is marked to move with its sector, as the leaf of a sliding door is.
    fn is_carried(&self) -> bool {
        has(self.row, wall_bit::MOVES_FORWARD | wall_bit::MOVES_BACKWARD)
    }

    fn corners(&self, panel: &Panel, texel: &dyn Fn(Texel) -> Texel) -> Vec<Corner> {
        let corner = |&at: &Texel| Corner {
            position: above_plan(self.line.p0.lerp(self.line.p1, at.x.into()), at.y),
            texel: texel(at),
            sideways: 0.0,
        };
        panel.0.iter().map(corner).collect()
    }

    /// `source` is the wall that gives the panning, and `anchor` the z of the picture's top row. If `part_of` is a door
    /// or a lift, a click on the face selects it before the wall.
    fn add(&mut self, panel: &Panel, paint: &Paint, source: Row<'_>, anchor: i32, part_of: ObjectId) {
        let row = self.row;
        let size = paint.size();
        let texel = |at: Texel| {
            let along = if has(row, wall_bit::X_FLIP) { 1.0 - at.x } else { at.x };
            let across = along * 8.0 * row[XRepeat] as f32 + source[XPanning] as f32;
            let panned = source[YPanning] as f32 / 256.0 * size.y.log2().ceil().exp2();
            let down = (height_of(anchor) - at.y) * row[YRepeat] as f32 / 128.0 + panned;
            Texel::new(across, if has(source, wall_bit::Y_FLIP) { -down } else { down }) / size
        };
        let corners = self.corners(panel, &texel);
        let run = self.line.p1 - self.line.p0;
        let colour = paint.colour_facing(Vec3::new(-run.y as f32, 0.0, run.x as f32));
        let machine = self.view.machine(part_of).map(|_| part_of);
        let is_its_face = machine.is_some() && !is_wired(row) && (part_of != self.sector || self.is_carried());
        let owners =
            if is_its_face { [machine, Some(self.wall)] } else { [Some(self.wall), machine.or(Some(self.sector))] };
        self.batch.mesh(paint, owners).polygon(&corners, colour);
    }
}
