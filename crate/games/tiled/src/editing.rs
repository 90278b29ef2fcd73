//! The changes that the user can try on a map.

use levelscope_level::Field::*;
use levelscope_level::terrain::CollisionPath;
use levelscope_level::{Edit, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_scene::sheet::Block;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Editor, Reference, Scene, pixel_at};

use crate::model::Area;
use crate::model::triggers::{Operand, Reading, TriggerSet, centre_of, if_test};
use crate::{TiledScene, limits, panels, saving};

/// Added or dragged objects snap to a grid of this many pixels.
const SNAP: i32 = 8;
/// New objects are set out this many pixels apart, in so many columns on each side of the view's middle.
const SPACING: i32 = 56;
const ROW_HEIGHT: i32 = 80;
const SIDE_COLUMNS: i32 = 4;
/// How far up and down a new object looks for ground.
const GROUND_REACH: i32 = 400;

pub(super) fn snapped(point: Point) -> [i32; 2] {
    pixel_at(point).map(|at| (at.clamp(-limits::TILED_REACH, limits::TILED_REACH) + SNAP / 2).div_euclid(SNAP) * SNAP)
}

impl Editor for TiledScene {
    fn stored(&self) -> Option<&Objects> {
        Some(&self.triggers.objects)
    }

    fn edited(&self, edits: &[Edit]) -> Option<Box<dyn Scene>> {
        Some(Box::new(self.with_triggers(self.triggers.edited(edits))))
    }

    fn references(&self, edits: &[Edit]) -> Vec<Option<Reference>> {
        // Apply the edits first: one may refer to an object that others add, or to a test that they choose.
        let triggers = self.triggers.edited(edits);
        let reference = |edit: &Edit| {
            let row = triggers.objects.row(edit.object);
            let tests_channel = if_test(row[Data1]).is_some_and(|test| test.operand == Operand::Channel);
            triggers.class_of(edit.object)?.tunable(row).iter().find_map(|setting| match setting.reading {
                Reading::Channel(field) if field == edit.field => Some(Reference::Channel),
                Reading::Operand(field) if field == edit.field && tests_channel => Some(Reference::Channel),
                Reading::Sought if edit.field == Data2 => Some(Reference::Object),
                _ => None,
            })
        };
        edits.iter().map(reference).collect()
    }

    fn drag(&self, object: ObjectId, to: Point) -> Option<Vec<Edit>> {
        let edits = [X, Y].into_iter().zip(snapped(to)).map(|(field, value)| Edit { object, field, value });
        self.triggers.is_added(object).then(|| edits.collect())
    }

    fn controls(&self, view: &View<'_>, object: ObjectId, in_file: &Objects) -> Option<Vec<Block>> {
        Some(panels::editor::blocks(&self.triggers, in_file, view, &self.names(view), object))
    }

    fn describe_edits(&self, object: ObjectId, in_file: &Objects) -> Option<String> {
        panels::editor::changes(&self.triggers, object, in_file)
    }

    fn set_property(&self, _view: &View<'_>, object: ObjectId, name: &str, value: &str) -> Result<Command, String> {
        Ok(Command::Edit { edits: self.triggers.edits_typing(object, name, value)? })
    }

    fn properties_unlike(&self, object: ObjectId, other: &Objects) -> Vec<(String, String)> {
        let properties = self.triggers.properties_unlike(object, other.row(object)).into_iter();
        properties.map(|(setting, value)| (setting.name.to_owned(), value)).collect()
    }

    fn is_added(&self, object: ObjectId) -> bool {
        self.triggers.is_added(object)
    }

    fn rewrite(&self, view: &View<'_>, text: &str) -> Result<String, String> {
        saving::rewrite(text, &TriggerSet::of(&self.fixed.map), &self.triggers, view.options)
    }

    fn palette(&self, view: &View<'_>, middle: Point) -> Vec<Block> {
        let clicked = view.spot.filter(|_| view.selection.is_none()).map(snapped).filter(|&at| self.is_free(at));
        let [x, foot] = self.free_footing(snapped(middle));
        panels::editor::palette(&self.triggers, &|height| clicked.unwrap_or([x, foot - height / 2]))
    }
}

impl TiledScene {
    fn is_free(&self, [x, y]: [i32; 2]) -> bool {
        let is_far = |[left, top]: [i32; 2]| left.abs_diff(x).max(top.abs_diff(y)) >= SPACING as u32;
        self.triggers.devices.keys().all(|&id| is_far(centre_of(self.triggers.objects.row(id))))
    }

    /// Where a new object can stand: on the ground near a point, or else in rows above it, and within the map.
    fn free_footing(&self, [x, y]: [i32; 2]) -> [i32; 2] {
        let Area { start, end } = self.fixed.area;
        let columns =
            (0..=2 * SIDE_COLUMNS).map(|turn| x + (turn + 1) / 2 * if turn % 2 == 1 { SPACING } else { -SPACING });
        let columns = columns.filter(|column| (start[0] + SPACING / 2..end[0] - SPACING / 2).contains(column));
        let ground = Vec::from_iter(columns.map(|column| [column, self.ground_near([column, y]).unwrap_or(y)]));
        let rows = 0..limits::TILED_ADDED_OBJECTS as i32;
        let mut places = rows.flat_map(|row| ground.iter().map(move |&[x, foot]| [x, foot - row * ROW_HEIGHT]));
        places.find(|&[x, foot]| self.is_free([x, foot - SPACING / 4])).unwrap_or([x, y])
    }

    /// The top of the ground that a point is in or over.
    fn ground_near(&self, [x, y]: [i32; 2]) -> Option<i32> {
        let terrain = &self.fixed.solid.as_ref()?.terrain;
        let is_solid = |y: i32| terrain.ground_at([x, y], CollisionPath::First).is_some();
        let tops = (y - GROUND_REACH..y + GROUND_REACH).filter(|&y| is_solid(y) && !is_solid(y - 1));
        tops.min_by_key(|top| top.abs_diff(y))
    }
}
