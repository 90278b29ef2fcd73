//! How a badge is drawn: as a dot, an icon, or a sprite's own picture.

use std::collections::BTreeMap;
use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Arc, BezPath, Circle, Rect, Size, Vec2};
use levelscope_common::icons::{self, nose};
use levelscope_level::Field::*;
use levelscope_level::{ObjectKind, Row};
use levelscope_render::{Colour, DisplayList, Drawing, Pen};
use levelscope_triggers::blood::numbers::{sector, sprite_bit};

use super::badges::{Badge, Form};
use super::doors::FULL_BUSY;
use super::{Family, PlanView, facing, palette};
use crate::tiles::Swatch;

/// The range of the longer side of a sprite's art, in screen pixels. Smaller art is not drawn.
const ART_SIDES: (f64, f64) = (5.0, 72.0);
/// A smaller icon has no room for its outline.
const SMALLEST_OUTLINED: f64 = 6.0;

impl PlanView<'_> {
    pub(super) fn draw_badges(&self, badges: &[Badge], out: &mut DisplayList) {
        let without_art: Vec<&Badge> = badges.iter().filter(|badge| self.draw_art(badge, out).is_none()).collect();
        self.draw_scenery(without_art.into_iter().filter(|badge| badge.form == Form::Scenery), out);
        draw_dots(badges.iter().filter(|badge| badge.form == Form::Dot), out);
        for badge in badges {
            match badge.form {
                Form::Icon => self.draw_icon(badge, out),
                Form::Shape if self.detail() >= super::Detail::Room => self.draw_padlock(badge, 9.0, out),
                _ => {}
            }
        }
    }

    /// A sprite's picture, upright and to scale, standing on its icon if it has one. None if it is not drawn.
    fn draw_art(&self, badge: &Badge, out: &mut DisplayList) -> Option<()> {
        let pictures = self.choices.pictures?;
        let row = self.objects.row(badge.id);
        if !matches!(badge.id.kind, ObjectKind::Sprite | ObjectKind::Dude) || badge.appearance.is_unseen {
            return None;
        }
        let swatch = Swatch::of_sprite(self.objects, row);
        let scale = self.lens.zoom / 4.0;
        let tile = pictures.size(swatch.tile);
        let size = Size::new(
            f64::from(tile.width) * f64::from(row[XRepeat]),
            f64::from(tile.height) * f64::from(row[YRepeat]),
        ) * scale;
        let picture =
            Some(swatch).filter(|_| size.max_side() >= ART_SIDES.0).and_then(|swatch| pictures.get(swatch))?;
        let size = size * (ART_SIDES.1 / size.max_side()).min(1.0);
        let lift = if badge.form == Form::Icon { size.height / 2.0 + badge.radius } else { 0.0 };
        out.image(picture, Rect::from_center_size(badge.centre - (0.0, lift), size), 1.0);
        Some(())
    }

    /// Draws decorations cheaply, since they are many: a stroke for upright ones, a dot for the rest.
    fn draw_scenery<'a>(&self, badges: impl Iterator<Item = &'a Badge>, out: &mut DisplayList) {
        let mut path = BezPath::new();
        for badge in badges {
            let row = self.objects.row(badge.id);
            let is_upright = row[Cstat] & sprite_bit::ALIGNMENT == sprite_bit::UPRIGHT;
            let half = self.layout.direction(facing(row)).turn_90() * badge.radius * if is_upright { 0.8 } else { 0.1 };
            path.move_to(badge.centre - half);
            path.line_to(badge.centre + half);
        }
        out.stroke(path, Pen::new(palette::wall(self.choices.theme).with_alpha(80), 2.0));
    }

    fn draw_icon(&self, badge: &Badge, out: &mut DisplayList) {
        let Badge { centre, radius, appearance, .. } = *badge;
        let (row, colour, theme) = (self.objects.row(badge.id), appearance.colour(), self.choices.theme);
        if appearance.shows_facing() {
            let nose = nose(centre, self.layout.direction(facing(row)) * radius);
            out.stroke(&nose, Pen::new(Colour::NIGHT, 2.0));
            out.fill(nose, colour);
        }
        if badge.id.kind == ObjectKind::Sector && row[Type] == sector::Z_MOTION {
            draw_elevation(badge, row, out);
        } else {
            out.fill(Circle::new(centre, radius + 1.0), Colour::NIGHT);
            out.fill(Circle::new(centre, radius), colour);
            let is_off = appearance.family == Family::Triggers && !appearance.is_on;
            if is_off {
                out.fill(Circle::new(centre, radius - 1.5), theme.surface());
            }
            if radius >= SMALLEST_OUTLINED {
                let colour = if is_off { theme.ink() } else { Colour::NIGHT };
                out.push(Drawing::Icon { outline: appearance.outline(), centre, size: 1.35 * radius, colour });
            }
            let share = f64::from(row[Busy]) / FULL_BUSY;
            if share > 0.0 && share < 1.0 {
                let arc = Arc::new(centre, Vec2::splat(radius + 2.5), -FRAC_PI_2, share * TAU, 0.0);
                out.stroke(arc, Pen::new(theme.ink(), 2.5));
            }
        }
        self.draw_padlock(badge, radius, out);
    }

    fn draw_padlock(&self, badge: &Badge, size: f64, out: &mut DisplayList) {
        if self.objects.row(badge.id).is(Locked) {
            let centre = badge.centre + Vec2::new(0.85, -0.85) * badge.radius;
            out.fill(Circle::new(centre, 0.65 * size), Colour::NIGHT);
            out.push(Drawing::Icon { outline: icons::PADLOCK, centre, size, colour: Colour::WHITE });
        }
    }
}

fn draw_dots<'a>(badges: impl Iterator<Item = &'a Badge>, out: &mut DisplayList) {
    let mut by_colour = BTreeMap::<(Family, Colour), (BezPath, f64)>::new();
    for badge in badges {
        let colour = match badge.appearance.family {
            Family::Items => Colour::WHITE,
            Family::Enemies => palette::ENEMY,
            _ => badge.appearance.colour(),
        };
        let (path, width) = by_colour.entry((badge.appearance.family, colour)).or_default();
        path.move_to(badge.centre);
        path.line_to(badge.centre + Vec2::new(0.01, 0.0));
        *width = 2.0 * badge.radius;
    }
    for ((_, colour), (path, width)) in by_colour {
        out.stroke(&path, Pen::new(Colour::NIGHT, width + 1.0));
        out.stroke(path, Pen::new(colour, width - 1.0));
    }
}

/// Draws a badge as a side view of the sector's floor and ceiling, since a plan cannot show a door rise.
fn draw_elevation(badge: &Badge, row: Row<'_>, out: &mut DisplayList) {
    let frame = Rect::from_center_size(badge.centre, (1.5 * badge.radius, 2.0 * badge.radius));
    let top = f64::from(row[OffCeilingZ].min(row[OnCeilingZ]).min(row[CeilingZ]));
    let bottom = f64::from(row[OffFloorZ].max(row[OnFloorZ]).max(row[FloorZ]));
    let gap = frame.inset(-1.5);
    let height = |z: i32| gap.y0 + gap.height() * ((f64::from(z) - top) / (bottom - top).max(1.0)).clamp(0.0, 1.0);
    out.fill(frame.inflate(1.2, 1.2).to_rounded_rect(2.5), Colour::NIGHT);
    out.fill(frame, badge.appearance.colour());
    out.fill(
        Rect { y0: height(row[CeilingZ]), y1: height(row[FloorZ]).max(height(row[CeilingZ])), ..gap },
        Colour::NIGHT,
    );
}
