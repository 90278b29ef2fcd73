//! The icons that stand for sprites and for sectors that do something.

use std::f64::consts::{FRAC_PI_2, TAU};

use kurbo::{Arc, BezPath, Circle, Point, Rect, Size, Vec2};
use levelscope_common::icons;
use levelscope_common::icons::{colour_of, nose};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_render::{Colour, DisplayList, Drawing, Label, Pen};
use levelscope_triggers::blood::geometry::FULL_TURN;
use levelscope_triggers::blood::numbers::{sector, sprite_bit};
use levelscope_triggers::catalogue::Category;

use super::cache::{Mark, PlanCache};
use super::{Appearance, Family, PlanView, ROOM_ZOOM};
use crate::tiles::Swatch;

const FULL_RADIUS: f64 = 10.0;
/// Below this a badge is a dot.
const SMALLEST_ICON_RADIUS: f64 = 6.0;
/// Names are left out of a screen with more badges than this.
const MOST_NAMED: usize = 260;
/// The range of the longer side of a sprite's art, in screen pixels. Smaller art is not drawn.
const ART_SIDES: (f64, f64) = (5.0, 72.0);
const FULL_BUSY: f64 = 65536.0;

#[derive(Clone)]
pub struct Badge {
    pub id: ObjectId,
    pub appearance: Appearance,
    /// The centre in screen pixels.
    pub centre: Point,
    pub radius: f64,
}

impl PlanView<'_> {
    /// The badges on the screen, in painting order.
    pub(super) fn badges(&self, cache: &PlanCache) -> Vec<Badge> {
        let radius = |prominence: f64, largest| {
            FULL_RADIUS * (prominence * self.lens.zoom / ROOM_ZOOM).powf(0.75).clamp(0.1, largest)
        };
        let [player, trigger, wired_marker, item, marker] =
            [radius(200.0, 1.0), radius(3.0, 1.0), radius(3.0, 0.75), radius(1.2, 1.0), radius(0.4, 0.75)];
        let screen = self.lens.screen().inflate(FULL_RADIUS, FULL_RADIUS);
        let is_shown = Family::ALL.map(self.choices.shows);
        let mut by_family = Family::ALL.map(|_| Vec::new());
        let mut selected = None;
        for &Mark { id, appearance, centre, is_wired } in cache.marks() {
            let centre = self.lens.project(centre);
            let badge = |radius| Badge { id, appearance, centre, radius };
            if !screen.contains(centre) {
                continue;
            }
            if self.choices.selection == Some(id) {
                selected = Some(badge(FULL_RADIUS));
            } else if is_shown[appearance.family as usize] && !appearance.is_gone {
                by_family[appearance.family as usize].push(badge(match appearance.family {
                    Family::Players => player,
                    Family::Triggers => trigger,
                    Family::Enemies | Family::Items if is_wired || appearance.category == Category::Key => trigger,
                    Family::Enemies | Family::Items => item,
                    Family::Markers | Family::Decorations if is_wired => wired_marker,
                    Family::Markers | Family::Decorations => marker,
                }));
            }
        }
        let mut badges = by_family.concat();
        badges.extend(selected);
        badges
    }

    pub(super) fn draw_badges(&self, cache: &PlanCache, out: &mut DisplayList) {
        let badges = self.badges(cache);
        let is_scenery = |badge: &Badge| badge.appearance.is_scenery();
        let has_icon = |badge: &Badge| badge.radius >= SMALLEST_ICON_RADIUS && !is_scenery(badge);
        let without_art: Vec<&Badge> =
            badges.iter().filter(|badge| self.draw_art(badge, has_icon(badge), out).is_none()).collect();
        self.draw_scenery(without_art.into_iter().filter(|badge| is_scenery(badge)), out);
        draw_dots(badges.iter().filter(|badge| !is_scenery(badge) && !has_icon(badge)), out);

        let with_icons: Vec<&Badge> = badges.iter().filter(|badge| has_icon(badge)).collect();
        with_icons.iter().for_each(|badge| self.draw_icon(badge, out));
        for badge in &with_icons {
            let selected = self.choices.selection == Some(badge.id);
            let is_named = selected || (with_icons.len() <= MOST_NAMED && badge.radius >= 0.75 * FULL_RADIUS);
            let name = self.choices.name.filter(|_| is_named);
            // A label without text still keeps others off its icon.
            out.label(Label {
                text: name.map(|name| name(badge.id)).unwrap_or_default(),
                at: badge.centre,
                clearance: badge.radius,
                colour: if selected { Colour::SELECTED } else { badge.appearance.colour().mix(Colour::TEXT, 0.55) },
                priority: if selected { Label::URGENT } else { 10 * badge.appearance.family as u8 },
            });
        }
        if let Some(badge) = badges.last().filter(|badge| self.choices.selection == Some(badge.id)) {
            out.stroke(Circle::new(badge.centre, badge.radius + 3.5), Pen::new(Colour::SELECTED, 2.0));
        }
    }

    /// A sprite's picture, upright and to scale, standing on its icon if it has one. None if it is not drawn.
    fn draw_art(&self, badge: &Badge, has_icon: bool, out: &mut DisplayList) -> Option<()> {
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
        let lift = if has_icon { size.height / 2.0 + badge.radius } else { 0.0 };
        out.image(picture, Rect::from_center_size(badge.centre - (0.0, lift), size), 1.0);
        Some(())
    }

    /// Draws decorations cheaply, since they are many: a stroke for upright ones, a dot for the rest.
    fn draw_scenery<'a>(&self, badges: impl Iterator<Item = &'a Badge>, out: &mut DisplayList) {
        let mut path = BezPath::new();
        for badge in badges.filter(|badge| badge.radius > 1.5) {
            let row = self.objects.row(badge.id);
            let is_upright = row[Cstat] & sprite_bit::ALIGNMENT == sprite_bit::UPRIGHT;
            let half = facing(row).turn_90() * badge.radius * if is_upright { 0.8 } else { 0.1 };
            path.move_to(badge.centre - half);
            path.line_to(badge.centre + half);
        }
        out.stroke(path, Pen::new(colour_of(Category::Decoration).with_alpha(150), 2.0));
    }

    fn draw_icon(&self, badge: &Badge, out: &mut DisplayList) {
        let Badge { centre, radius, .. } = *badge;
        let row = self.objects.row(badge.id);
        let colour = badge.appearance.colour();
        let (ground, ink) = if badge.appearance.is_on {
            (colour, Colour::BACKDROP)
        } else {
            (Colour::BACKDROP.mix(colour, 0.12), colour)
        };
        if badge.appearance.shows_facing() {
            out.fill(nose(centre, facing(row) * radius), colour);
        }
        if badge.id.kind == ObjectKind::Sector && row[Type] == sector::Z_MOTION {
            draw_elevation(badge, row, out);
        } else {
            out.fill(Circle::new(centre, radius), ground);
            if badge.appearance.family >= Family::Enemies {
                out.stroke(Circle::new(centre, radius), Pen::new(colour, 1.0));
            }
            out.push(Drawing::Icon { outline: badge.appearance.outline(), centre, size: 1.45 * radius, colour: ink });
            draw_progress(badge, row, out);
        }
        if row.is(Locked) {
            let corner = centre + Vec2::new(0.85, -0.85) * radius;
            out.fill(Circle::new(corner, 0.6 * radius), Colour::BACKDROP);
            out.push(Drawing::Icon { outline: icons::PADLOCK, centre: corner, size: radius, colour: Colour::TEXT });
        }
    }
}

pub fn facing(row: Row<'_>) -> Vec2 {
    Vec2::from_angle(f64::from(row[Ang]) * TAU / f64::from(FULL_TURN))
}

fn draw_dots<'a>(badges: impl Iterator<Item = &'a Badge>, out: &mut DisplayList) {
    let mut by_colour = std::collections::BTreeMap::<(Family, Colour), (BezPath, f64)>::new();
    for badge in badges {
        let (path, width) = by_colour.entry((badge.appearance.family, badge.appearance.colour())).or_default();
        path.move_to(badge.centre);
        path.line_to(badge.centre + Vec2::new(0.01, 0.0));
        *width = 1.3 * badge.radius;
    }
    for ((_, colour), (path, width)) in by_colour {
        out.stroke(path, Pen::new(colour, width));
    }
}

/// Draws a badge as a side view of the sector's floor and ceiling, since a plan cannot show a door rise.
fn draw_elevation(badge: &Badge, row: Row<'_>, out: &mut DisplayList) {
    let frame = Rect::from_center_size(badge.centre, (1.5 * badge.radius, 2.0 * badge.radius));
    let top = f64::from(row[OffCeilingZ].min(row[OnCeilingZ]).min(row[CeilingZ]));
    let bottom = f64::from(row[OffFloorZ].max(row[OnFloorZ]).max(row[FloorZ]));
    let gap = frame.inset(-1.5);
    let height = |z: i32| gap.y0 + gap.height() * ((f64::from(z) - top) / (bottom - top).max(1.0)).clamp(0.0, 1.0);
    out.fill(frame.inflate(1.5, 1.5), Colour::BACKDROP);
    out.fill(frame, badge.appearance.colour());
    out.fill(
        Rect { y0: height(row[CeilingZ]), y1: height(row[FloorZ]).max(height(row[CeilingZ])), ..gap },
        Colour::BACKDROP,
    );
}

fn draw_progress(badge: &Badge, row: Row<'_>, out: &mut DisplayList) {
    let share = f64::from(row[Busy]) / FULL_BUSY;
    if share > 0.0 && share < 1.0 {
        let radii = Vec2::new(1.0, 1.0) * (badge.radius + 1.5);
        out.stroke(Arc::new(badge.centre, radii, -FRAC_PI_2, share * TAU, 0.0), Pen::new(Colour::TEXT, 2.5));
    }
}
