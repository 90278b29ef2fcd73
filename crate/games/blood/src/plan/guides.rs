//! Lines between markers that belong together, and laser beams.

use std::collections::HashMap;

use kurbo::{Line, Point};
use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, limits};
use levelscope_render::{Arrows, DisplayList, Pen};
use levelscope_triggers::blood::numbers::{sector, sprite, status};
use levelscope_triggers::catalogue::Category;

use super::{Detail, Family, PlanView, palette, position};
use crate::forces::{BEAM, lasers};

/// The most arrows of one kind that are drawn, since dashes are slow.
const MOST_ARROWS: usize = 200;

type Pairs = Vec<(ObjectId, ObjectId)>;

impl PlanView<'_> {
    pub(super) fn draw_guides(&self, out: &mut DisplayList) {
        let is_close = self.detail() == Detail::Close && (self.choices.shows)(Family::Markers);
        if is_close || self.choices.selection.is_some() {
            let (teleports, slides) = self.steered_sectors();
            let kinds =
                [(teleports, Category::Teleporter), (self.routes(), Category::Mover), (slides, Category::Mover)];
            for (mut pairs, category) in kinds {
                pairs.retain(|&(from, to)| is_close || [Some(from), Some(to)].contains(&self.choices.selection));
                self.draw_pairs(&pairs, category, out);
            }
        }
        if (self.choices.shows)(Family::Triggers) && self.detail() >= Detail::District {
            self.draw_beams(out);
        }
    }

    /// Path markers, with those that follow them.
    fn routes(&self) -> Pairs {
        let is_marker = |id: &ObjectId| {
            let row = self.objects.row(*id);
            row[Type] == sprite::PATH_MARKER && row[Extra] > 0 && !row.is(Removed) && row[Statnum] != status::EXPLOSION
        };
        let markers: Vec<ObjectId> = self.objects.ids(ObjectKind::Sprite).filter(is_marker).collect();
        let mut by_number: HashMap<i32, Vec<ObjectId>> = HashMap::new();
        for &id in &markers {
            by_number.entry(self.objects.get(id, Data1)).or_default().push(id);
        }
        let following = |id| by_number.get(&self.objects.get(id, Data2)).into_iter().flatten();
        markers.iter().flat_map(|&id| following(id).map(move |&other| (id, other))).take(limits::WIRES).collect()
    }

    /// Teleporters with their targets, and the two markers of each sliding sector.
    fn steered_sectors(&self) -> (Pairs, Pairs) {
        let (mut teleports, mut slides) = (Vec::new(), Vec::new());
        for id in self.objects.ids(ObjectKind::Sector) {
            let marker = |field| {
                let marker = ObjectId::sprite(self.objects.get(id, field) as u32);
                (self.objects.get(marker, Owner) == id.number as i32).then_some(marker)
            };
            match self.objects.get(id, Type) {
                sector::TELEPORT => teleports.extend(marker(Marker0).map(|target| (id, target))),
                sector::SLIDE | sector::SLIDE_MARKED => slides.extend(marker(Marker0).zip(marker(Marker1))),
                _ => {}
            }
        }
        (teleports, slides)
    }

    fn draw_pairs(&self, pairs: &Pairs, category: Category, out: &mut DisplayList) {
        let colour = palette::as_line(colour_of(category), self.choices.theme).with_alpha(200);
        let screen = self.lens.screen();
        let mut arrows = Arrows::new(Pen::new(colour, 1.0).dashed(5.0), screen);
        let ends = pairs.iter().filter_map(|&(from, to)| self.centre_of(from).zip(self.centre_of(to)));
        // One that only passes over the screen says nothing of what is on it.
        for (from, to) in ends.filter(|&(from, to)| screen.contains(from) || screen.contains(to)).take(MOST_ARROWS) {
            arrows.add(from, to);
        }
        arrows.draw(out);
    }

    fn draw_beams(&self, out: &mut DisplayList) {
        for (id, row) in lasers(self.objects).map(|id| (id, self.objects.row(id))) {
            let end = Point::new(row[LaserX].into(), row[LaserY].into());
            out.stroke(self.to_screen(id) * Line::new(position(row), end), Pen::new(BEAM, 1.5));
        }
    }
}
