//! Lines between markers that belong together, and laser beams.

use std::collections::HashMap;

use kurbo::{Line, Point};
use levelscope_common::icons::colour_of;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, limits};
use levelscope_render::{Arrows, Colour, DisplayList, Label, Pen};
use levelscope_triggers::blood::numbers::{sector, sprite, status};
use levelscope_triggers::catalogue::Category;

use super::{Family, PlanView, position};

/// Pairs of an upper room's marker type and the lower room's matching type.
const STACKS: [(i32, i32); 4] = [
    (sprite::UPPER_LINK, sprite::LOWER_LINK),
    (sprite::UPPER_WATER, sprite::LOWER_WATER),
    (sprite::UPPER_STACK, sprite::LOWER_STACK),
    (sprite::UPPER_GOO, sprite::LOWER_GOO),
];
const BEAM: Pen = Pen::new(Colour::rgb(0xff4d6d), 1.5);
/// The most arrows of one kind that get a label. The labels are all the same, and many would hide the rooms.
const MOST_LABELLED: usize = 3;

type Pairs = Vec<(ObjectId, ObjectId)>;

impl PlanView<'_> {
    pub(super) fn draw_guides(&self, out: &mut DisplayList) {
        if (self.choices.shows)(Family::Markers) {
            let (stacks, routes) = self.paired_markers();
            let (teleports, slides) = self.steered_sectors();
            self.draw_pairs(&stacks, Category::Stack, "room below", out);
            self.draw_pairs(&teleports, Category::Teleporter, "teleports to", out);
            self.draw_pairs(&routes, Category::Mover, "", out);
            self.draw_pairs(&slides, Category::Mover, "", out);
        }
        if (self.choices.shows)(Family::Triggers) {
            self.draw_beams(out);
        }
    }

    /// Stacked rooms' markers, and path markers with those that follow them.
    fn paired_markers(&self) -> (Pairs, Pairs) {
        let is_marker = |id: &ObjectId| {
            let row = self.objects.row(*id);
            (sprite::LOWER_LINK..=sprite::PATH_MARKER).contains(&row[Type])
                && row[Extra] > 0
                && !row.is(Removed)
                && row[Statnum] != status::EXPLOSION
        };
        let markers: Vec<ObjectId> = self.objects.ids(ObjectKind::Sprite).filter(is_marker).collect();
        let mut by_number: HashMap<(i32, i32), Vec<ObjectId>> = HashMap::new();
        for &id in &markers {
            by_number.entry((self.objects.get(id, Type), self.objects.get(id, Data1))).or_default().push(id);
        }
        let pairs = |partner: &dyn Fn(ObjectId) -> Option<(i32, i32)>| {
            let partners = |id| partner(id).and_then(|key| by_number.get(&key)).into_iter().flatten();
            markers.iter().flat_map(|&id| partners(id).map(move |&other| (id, other))).take(limits::WIRES).collect()
        };
        let field = |id, field| self.objects.get(id, field);
        (
            pairs(&|id| {
                STACKS.iter().find(|stack| stack.0 == field(id, Type)).map(|stack| (stack.1, field(id, Data1)))
            }),
            pairs(&|id| (field(id, Type) == sprite::PATH_MARKER).then(|| (sprite::PATH_MARKER, field(id, Data2)))),
        )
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

    fn draw_pairs(&self, pairs: &Pairs, category: Category, label: &str, out: &mut DisplayList) {
        let colour = colour_of(category).with_alpha(200);
        let mut arrows = Arrows::new(Pen::new(colour, 1.0).dashed(5.0), self.lens.screen());
        let place = |id| self.plan.extent(self.objects, id).map(|extent| self.lens.project(extent.center()));
        let ends = pairs.iter().filter_map(|&(from, to)| place(from).zip(place(to)));
        let in_sight = ends.filter(|&(from, to)| Arrows::may_show(from, to, self.lens.screen()));
        let middles: Vec<Point> = in_sight.filter_map(|(from, to)| arrows.add(from, to)).collect();
        for at in middles.into_iter().take(MOST_LABELLED).filter(|_| self.choices.name.is_some()) {
            out.label(Label { text: label.into(), at, clearance: 0.0, colour, priority: 15 });
        }
        arrows.draw(out);
    }

    fn draw_beams(&self, out: &mut DisplayList) {
        for row in self.objects.ids(ObjectKind::Sprite).map(|id| self.objects.row(id)) {
            if row[Type] == sprite::LASER && row.is(State) && (row.is(LaserX) || row.is(LaserY)) {
                let end = Point::new(row[LaserX].into(), row[LaserY].into());
                out.stroke(Line::new(self.lens.project(position(row)), self.lens.project(end)), BEAM);
            }
        }
    }
}
