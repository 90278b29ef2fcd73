//! Which objects are marked at each level of detail, how large, and with what name.

use std::f64::consts::TAU;

use kurbo::{Point, Rect, Size, Vec2};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_render::{Chip, ChipStyle, DisplayList};
use levelscope_triggers::blood::geometry::FULL_TURN;
use levelscope_triggers::catalogue::Category;

use super::cache::{Mark, PlanCache};
use super::{Appearance, Detail, Family, PlanView, ROOM_ZOOM};
use crate::guide::Purpose;

pub const FULL_RADIUS: f64 = 10.0;
/// The zoom from which enemies, items, markers and hidden logic have icons in place of dots.
const ICON_ZOOM: f64 = 2.0 * ROOM_ZOOM;
/// Names are left out of a screen that would have more than this for each million pixels.
const MOST_NAMED: f64 = 70.0;
/// Likewise, icons become dots.
const MOST_ICONS: f64 = 400.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Scenery,
    Dot,
    Icon,
    /// Its shape on the plan shows it. It has a badge only to be picked and named.
    Shape,
}

#[derive(Clone)]
pub struct Badge {
    pub id: ObjectId,
    pub appearance: Appearance,
    pub form: Form,
    /// The centre in screen pixels.
    pub centre: Point,
    pub radius: f64,
}

pub fn facing(row: Row<'_>) -> Vec2 {
    Vec2::from_angle(f64::from(row[Ang]) * TAU / f64::from(FULL_TURN))
}

impl PlanView<'_> {
    pub(super) fn player_radius(&self) -> f64 {
        if self.detail() >= Detail::Room { FULL_RADIUS } else { 5.0 }
    }

    /// How many fit on the screen, if so many do in a million pixels. A phone gets more than its share.
    fn room_for(&self, per_million: f64) -> usize {
        (per_million * (self.lens.screen().area() / 1e6).max(0.4)) as usize
    }

    /// `None` if it is too small a thing for this zoom.
    fn form_of(&self, mark: &Mark, detail: Detail) -> Option<(Form, f64)> {
        let appearance = mark.appearance;
        let closeness = self.lens.zoom / ROOM_ZOOM;
        let icon = (Form::Icon, (6.0 + 3.0 * closeness).min(FULL_RADIUS));
        let dot =
            |radius: f64| if self.lens.zoom >= ICON_ZOOM { (Form::Icon, 2.5 * radius) } else { (Form::Dot, radius) };
        let door = if mark.id.kind == ObjectKind::Sector { self.guide.door(mark.id) } else { None };
        let purpose = if detail >= Detail::Room { self.guide.purpose(mark.id) } else { None };
        let is_landmark = self.choices.landmarks
            && mark.id.kind == ObjectKind::Sector
            && matches!(purpose, Some(Purpose::Secret { .. } | Purpose::Exit { .. }));
        let (from, form) = match appearance.family {
            Family::Players => (Detail::WholeMap, (Form::Icon, self.player_radius())),
            _ if door.is_some_and(|door| door.key.is_some()) => (Detail::WholeMap, (Form::Shape, 5.0)),
            _ if door.is_some() => (Detail::District, (Form::Shape, 5.0)),
            _ if is_landmark => (Detail::Room, (Form::Shape, 5.0)),
            Family::Triggers if self.plan.is_simple => (Detail::Room, icon),
            Family::Triggers if mark.is_handled || purpose == Some(Purpose::Teleporter) => (Detail::Room, icon),
            Family::Triggers if purpose == Some(Purpose::Lift) => (Detail::Close, icon),
            Family::Triggers => (Detail::Close, dot(3.6)),
            Family::Enemies => (Detail::Room, dot(3.6)),
            Family::Items if appearance.category == Category::Key => (Detail::Room, icon),
            Family::Items => (Detail::Room, dot(2.9)),
            _ if appearance.is_scenery() => (Detail::Close, (Form::Scenery, (4.0 * closeness).min(7.5))),
            Family::Markers | Family::Decorations => (Detail::Close, dot(2.6)),
        };
        (detail >= from).then_some(form)
    }

    /// The badges on the screen, in painting order.
    pub(super) fn badges(&self, cache: &PlanCache) -> Vec<Badge> {
        let screen = self.lens.screen().inflate(FULL_RADIUS, FULL_RADIUS);
        let is_shown = Family::ALL.map(self.choices.shows);
        let detail = self.detail();
        let mut by_family = Family::ALL.map(|_| Vec::<Badge>::new());
        let mut selected = None;
        for mark @ &Mark { id, appearance, .. } in cache.marks() {
            let is_selected = self.choices.selection == Some(id);
            let may_show = detail >= Detail::Room || matches!(id.kind, ObjectKind::Sector | ObjectKind::Player);
            if !is_selected && (!may_show || !is_shown[appearance.family as usize] || appearance.is_gone) {
                continue;
            }
            let centre = self.lens.project(self.layout.transform(self.plan, mark.sector) * mark.centre);
            if !screen.contains(centre) {
                continue;
            }
            let badge = |(form, radius)| Badge { id, appearance, form, centre, radius };
            match self.form_of(mark, if is_selected { Detail::Close } else { detail }) {
                Some(form @ (Form::Shape, _)) if is_selected => selected = Some(badge(form)),
                _ if is_selected => selected = Some(badge((Form::Icon, FULL_RADIUS))),
                form => by_family[appearance.family as usize].extend(form.map(badge)),
            }
        }
        let mut badges = by_family.concat();
        if badges.iter().filter(|badge| badge.form == Form::Icon).nth(self.room_for(MOST_ICONS)).is_some() {
            let crowd =
                badges.iter_mut().filter(|badge| badge.form == Form::Icon && badge.id.kind != ObjectKind::Player);
            crowd.for_each(|badge| (badge.form, badge.radius) = (Form::Dot, 3.6));
        }
        badges.extend(selected);
        badges
    }

    /// Names the badges that a player would ask about, and from close up all that have icons.
    pub(super) fn name_badges(&self, badges: &[Badge], out: &mut DisplayList) {
        let is_close = self.detail() == Detail::Close;
        let mut named = Vec::new();
        for badge in badges.iter().filter(|badge| badge.form != Form::Scenery) {
            if badge.form != Form::Shape {
                out.keep_clear(Rect::from_center_size(badge.centre, Size::new(2.0, 2.0) * badge.radius));
            }
            let priority = match self.guide.purpose(badge.id) {
                _ if self.choices.selection == Some(badge.id) || self.detail() < Detail::Room => continue,
                Some(Purpose::Key(_) | Purpose::Exit { .. }) if self.choices.landmarks => continue,
                Some(Purpose::Door(door)) if door.key.is_some() => 120,
                _ if badge.form == Form::Dot || badge.id == ObjectId::player(1) => continue,
                Some(Purpose::Lift | Purpose::Teleporter) => 80,
                _ if badge.appearance.category == Category::Switch && !badge.appearance.is_unseen => 70,
                _ if is_close => 10 * badge.appearance.family as u8,
                _ => continue,
            };
            named.push((priority, badge));
        }
        let Some(name) = self.choices.name else { return };
        // A crowd loses its least important kinds of name whole, so that those left do not come and go in a pan.
        named.sort_by_key(|&(priority, _)| std::cmp::Reverse(priority));
        let room = self.room_for(MOST_NAMED);
        let least = named.get(room).map(|&(priority, _)| priority);
        for (priority, badge) in named.into_iter().filter(|&(priority, _)| least.is_none_or(|least| priority > least)) {
            let chip = Chip::new(name(badge.id, is_close), badge.centre, ChipStyle::Quiet, priority);
            out.chip(chip.beside(Size::new(2.0, 2.0) * badge.radius));
        }
    }
}
