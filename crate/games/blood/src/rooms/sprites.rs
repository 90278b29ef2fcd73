//! Sprites: those that face the eye, those that stand like a wall, and those that lie flat or sloped.

use std::ops::Range;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_render::space::{Corner, Finish, Texel, Vec3, above_plan};
use levelscope_triggers::blood::geometry::sprite_slope;
use levelscope_triggers::blood::numbers::sprite_bit;

use super::batch::{Batch, Paint, translucency};
use super::planes::DIAGONAL_SLOPE;
use super::{RoomsView, colours, has, height_of};
use crate::plan::{Appearance, Family, facing, position};
use crate::sprite_light;
use crate::tiles::Swatch;

/// How far each side stands out, since a sprite that is put on a wall is often just behind it.
const RELIEF: f32 = 3.0;
/// How many earlier sprites are searched for one in the same plane.
const LOOK_BACK: usize = 48;
const MOST_RAISED: u8 = 6;
/// How opaque a sprite without art is, unless it is solid. Its size is only a guess, so it must not hide the room.
const GHOST_ALPHA: u8 = 60;
/// The picture's corners as texture coordinates, anticlockwise.
const SQUARE: [(f32, f32); 4] = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)];
const LOZENGE: [(f32, f32); 6] = [(0.5, 1.0), (0.8, 0.8), (0.8, 0.2), (0.5, 0.0), (0.2, 0.2), (0.2, 0.8)];

/// Where a sprite's picture is.
struct Sheet {
    origin: Vec3,
    /// None for a sprite that faces the eye.
    right: Option<Vec3>,
    up: Vec3,
    /// From the origin to the picture's first pixel, and from there to its last, along `right` and `up`.
    start: Texel,
    span: Texel,
}

impl Sheet {
    fn normal(&self) -> Option<Vec3> {
        self.right.map(|right| right.cross(self.up))
    }

    fn corner(&self, texel: Texel) -> Corner {
        let offset = self.start + self.span * texel;
        let position = self.origin + self.up * offset.y + self.right.unwrap_or_default() * offset.x;
        Corner { position, texel, sideways: if self.right.is_none() { offset.x } else { 0.0 } }
    }

    fn lies_on(&self, other: &Self) -> bool {
        let (Some(normal), Some(other_normal)) = (self.normal(), other.normal()) else { return false };
        let [between, sizes] = [
            other.corner(Texel::splat(0.5)).position - self.corner(Texel::splat(0.5)).position,
            (self.span.abs() + other.span.abs()).extend(0.0),
        ];
        let is_parallel = normal.dot(other_normal).abs() > 0.999;
        is_parallel && between.dot(normal).abs() <= 2.0 * RELIEF && between.length() < sizes.max_element() / 2.0
    }
}

impl RoomsView<'_> {
    pub(super) fn add_sprites(&self, sprites: &[ObjectId], batch: &mut Batch) {
        let mut placed: Vec<(Sheet, u8)> = Vec::new();
        for &id in sprites.iter().filter(|id| id.kind != ObjectKind::Player) {
            let row = self.objects.row(id);
            let appearance = Appearance::of(id, row);
            if appearance.is_gone || appearance.is_unseen || !self.look.families.contains(&appearance.family) {
                continue;
            }
            let frame = self.frame(Swatch::of_sprite(self.objects, row), clock_lead(id));
            let sheet = self.sheet(row, frame.0.tile);
            // Of two sprites in one plane the later is raised, or they would flicker.
            let beneath = placed.iter().rev().take(LOOK_BACK).filter(|(other, _)| sheet.lies_on(other));
            let raised = beneath.map(|(_, raised)| raised + 1).max().unwrap_or(0).min(MOST_RAISED);
            let paint = Paint { raised, ..self.sprite_paint(id, frame, &appearance, sheet.right.is_some()) };
            // An item is far smaller than the guess at its size, and its marker says enough.
            if appearance.family == Family::Items && paint.picture.is_none() {
                continue;
            }
            add_sheet(id, row, &sheet, &paint, batch);
            placed.push((sheet, raised));
        }
    }

    fn sprite_paint(
        &self,
        id: ObjectId,
        frame: (Swatch, Range<u32>),
        appearance: &Appearance,
        is_fixed: bool,
    ) -> Paint {
        let row = self.objects.row(id);
        let flat = if appearance.is_scenery() { colours::of_tile(row[Picnum]) } else { appearance.colour() };
        let paint = self.paint_frame(frame, sprite_light::shade(self.objects, row), flat);
        let is_solid = is_fixed && (has(row, sprite_bit::BLOCKS) || !appearance.is_scenery());
        if paint.picture.is_none() && (!is_solid || has(row, sprite_bit::TRANSLUCENT)) {
            paint.see_through(GHOST_ALPHA)
        } else if has(row, sprite_bit::TRANSLUCENT) {
            paint.see_through(translucency(has(row, sprite_bit::LESS_TRANSLUCENT)))
        } else {
            Paint { finish: Finish::Decal, ..paint }
        }
    }

    fn sheet(&self, row: Row<'_>, tile: i32) -> Sheet {
        let tile = self.pictures.size(tile);
        let alignment = row[Cstat] & sprite_bit::ALIGNMENT;
        let ahead = above_plan(facing(row).to_point(), 0.0);
        let (right, up) = match alignment {
            0 => (None, Vec3::Y),
            sprite_bit::UPRIGHT => (Some(Vec3::Y.cross(ahead)), Vec3::Y),
            _ => {
                let rise = sprite_slope(row) as f32 / DIAGONAL_SLOPE;
                (Some(ahead.cross(Vec3::Y)), (ahead + Vec3::Y * rise).normalize())
            }
        };
        let size = Texel::new(tile.width.into(), tile.height.into());
        let mut offset = Texel::new(tile.x_offset.into(), tile.y_offset.into());
        if alignment != sprite_bit::ALIGNMENT {
            offset += Texel::new(row[XOffset] as f32, row[YOffset] as f32);
        }
        let sign = |bit| if has(row, bit) { -1.0 } else { 1.0 };
        let flips = Texel::new(sign(sprite_bit::X_FLIP), sign(sprite_bit::Y_FLIP));
        let mut middle = Texel::new(-offset.x * flips.x, if right.is_some() { offset.y * flips.y } else { offset.y });
        if !has(row, sprite_bit::CENTRED | sprite_bit::FLAT) {
            middle.y += size.y / 2.0;
        }
        // The game draws a sprite that faces the eye narrower than one on a wall.
        let pixel =
            Texel::new(row[XRepeat] as f32 / if right.is_some() { 4.0 } else { 5.0 }, row[YRepeat] as f32 / 4.0);
        let span = size * pixel * flips * Texel::new(1.0, -1.0);
        Sheet {
            origin: above_plan(position(row), height_of(row[Z])),
            right,
            up,
            start: middle * pixel - span / 2.0,
            span,
        }
    }
}

/// The game keeps sprites' animations out of step with each other by this checksum of their numbers.
fn clock_lead(id: ObjectId) -> u32 {
    crc32fast::hash(&(id.number as u16 | 0x8000).to_le_bytes())
}

fn add_sheet(id: ObjectId, row: Row<'_>, sheet: &Sheet, paint: &Paint, batch: &mut Batch) {
    let outline: &[(f32, f32)] = if paint.picture.is_none() && sheet.right.is_none() { &LOZENGE } else { &SQUARE };
    let mut corners: Vec<Corner> = outline.iter().map(|&texel| sheet.corner(texel.into())).collect();
    if sheet.span.x * sheet.span.y > 0.0 {
        corners.reverse();
    }
    let mesh = batch.mesh(paint, [Some(id), None]);
    let Some(front) = sheet.normal() else { return mesh.polygon(&corners, paint.colour) };
    // A flat sprite that is flipped faces down.
    let shown = if has(row, sprite_bit::FLAT) && has(row, sprite_bit::Y_FLIP) { -front } else { front };
    for normal in [front, -front] {
        if normal == shown || !has(row, sprite_bit::ONE_SIDED) {
            let raise = |corner: &Corner| Corner { position: corner.position + normal * RELIEF, ..*corner };
            mesh.polygon(&corners.iter().map(raise).collect::<Vec<_>>(), paint.colour_facing(normal));
        }
        corners.reverse();
    }
}
