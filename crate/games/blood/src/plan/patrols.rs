//! Patrols: where each enemy is going and how suspicious it is, and the areas of regions and guards.

use std::f64::consts::TAU;

use kurbo::{Circle, CircleSegment, Line, Point, Rect, Size, Vec2};
use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::{Colour, DisplayList, Pen};
use levelscope_triggers::blood::geometry::FULL_TURN;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::patrol;
use levelscope_triggers::blood::patrol::{FULLY_SPOTTED, PatrolStage, REGION_UNIT, dude_bit, marker_bit};
use levelscope_triggers::blood::stats::dude_stats;
use levelscope_triggers::catalogue::Category;

use super::cache::PlanCache;
use super::{Detail, Family, PlanView, facing, palette, position};

const REGION: Colour = Colour::rgb(0xb48cff);
const BAR: Size = Size::new(30.0, 5.0);
/// From the middle of an enemy's badge to the middle of its bar.
const BAR_OFFSET: Vec2 = Vec2::new(0.0, -19.0);

impl PlanView<'_> {
    pub(super) fn draw_patrols(&self, cache: &PlanCache, out: &mut DisplayList) {
        if self.detail() < Detail::Room {
            return;
        }
        if (self.choices.shows)(Family::Markers) {
            self.objects.ids(ObjectKind::Sprite).for_each(|id| self.draw_area(id, out));
        }
        if !(self.choices.shows)(Family::Enemies) {
            return;
        }
        for id in cache.marks().filter(|mark| mark.appearance.family == Family::Enemies).map(|mark| mark.id) {
            let Some(marker) = patrol::present_marker(self.objects, id) else { continue };
            let enemy = self.objects.row(id);
            if self.choices.selection == Some(id) && !enemy.is(DudeGuard) {
                self.draw_field_of_view(id, out);
            }
            self.draw_way(id, marker, out);
            self.draw_spot_progress(id, out);
        }
    }

    fn draw_area(&self, id: ObjectId, out: &mut DisplayList) {
        let row = self.objects.row(id);
        let shows_reach = row[Hitag] & marker_bit::GUARD != 0 || self.choices.selection == Some(id);
        let (radius, colour) = match row[Type] {
            sprite::STEALTH_REGION if row[Data1] > 0 => (row[Data1] * REGION_UNIT, REGION),
            sprite::PATH_MARKER if shows_reach => (patrol::reach(row), colour_of(Category::Enemy)),
            _ => return,
        };
        if row.is(Removed) {
            return;
        }
        let circle = Circle::new(self.to_screen(id) * position(row), self.on_screen(radius));
        let colour = palette::as_line(colour, self.choices.theme);
        if !row.is(Locked) {
            out.fill(circle, colour.with_alpha(24));
        }
        out.stroke(circle, Pen::new(colour.with_alpha(if row.is(Locked) { 70 } else { 170 }), 1.0));
    }

    /// The field of view is not clipped by walls.
    fn draw_field_of_view(&self, id: ObjectId, out: &mut DisplayList) {
        let enemy = self.objects.row(id);
        let radians = |angle: i32| f64::from(angle) * TAU / f64::from(FULL_TURN);
        let range = patrol::sight_range(enemy[Type], enemy[DudeFlags2] & dude_bit::STEALTH != 0);
        let centre = self.to_screen(id) * position(enemy);
        let ahead = self.layout.direction(facing(enemy)).atan2();
        let aside = dude_stats(enemy[Type]).periphery;
        let wedge = CircleSegment::new(centre, self.on_screen(range), 0.0, ahead - radians(aside), radians(2 * aside));
        out.fill(wedge, colour_of(Category::Enemy).with_alpha(40));
    }

    fn draw_way(&self, id: ObjectId, marker: ObjectId, out: &mut DisplayList) {
        let enemy = self.objects.row(id);
        let goal = match PatrolStage::of(enemy) {
            PatrolStage::Roaming => self.to_screen(id) * Point::new(enemy[GuardX].into(), enemy[GuardY].into()),
            _ => self.to_screen(marker) * position(self.objects.row(marker)),
        };
        let way = Line::new(self.to_screen(id) * position(enemy), goal);
        out.stroke(way, Pen::new(colour_of(Category::Enemy), 2.0));
    }

    fn draw_spot_progress(&self, id: ObjectId, out: &mut DisplayList) {
        let enemy = self.objects.row(id);
        if enemy[DudeFlags2] & dude_bit::STEALTH == 0 || enemy[Data3] <= 0 {
            return;
        }
        let whole = Rect::from_center_size(self.to_screen(id) * position(enemy) + BAR_OFFSET, BAR);
        let share = f64::from(enemy[Data3].min(FULLY_SPOTTED)) / f64::from(FULLY_SPOTTED);
        out.fill(whole, Colour::BACKDROP);
        out.fill(whole.with_size((BAR.width * share, BAR.height)), Colour::LIVE);
        out.stroke(whole, Pen::new(Colour::TEXT, 1.0));
    }

    fn on_screen(&self, length: i32) -> f64 {
        self.lens.project_rect(Rect::new(0.0, 0.0, length.into(), 0.0)).width()
    }
}
