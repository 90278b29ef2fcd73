//! The changes that the user can try on a map.

use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_scene::sheet::Block;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Editor, Reference, Scene, pixel_at};

use crate::model::triggers::{Operand, Reading, TriggerSet, if_test};
use crate::{TiledScene, limits, panels, saving};

/// Added or dragged objects snap to a grid of this many pixels.
const SNAP: i32 = 8;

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
        panels::editor::palette(&self.triggers, view, middle)
    }
}
