//! How a map is run, described and edited.

use levelscope_common::wired::{Lexicon, sentences};
use levelscope_level::Field::*;
use levelscope_level::slices::at_once;
use levelscope_level::{Edit, Field, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_run::{ActionKind, GameSettings, Record, Simulation, Write};
use levelscope_scene::setting::Options;
use levelscope_scene::sheet::Item;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Editor, FieldWords, Rules, Scene};
use levelscope_triggers::blood::geometry::find_sector;
use levelscope_triggers::blood::start_blood;
use levelscope_triggers::catalogue::Parameter;

use crate::rooms::map_point;
use crate::scene::BloodScene;
use crate::validation::check_reference;
use crate::walking::stand_ins;

impl Rules for BloodScene {
    fn start(&self, _options: &Options, settings: &GameSettings) -> Box<dyn Simulation> {
        start_blood(&self.map, settings, &self.map.side.art.tiles)
    }

    fn sentence(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Item {
        let names = self.names(view);
        let mut item = sentences::sentence(&names, record, writes);
        if stand_ins::decide(&names, &record.event) {
            item.text = item.text.and(Text::toned(Tone::Muted, stand_ins::REMARK));
        }
        item
    }

    fn caveat(&self, view: &View<'_>) -> Option<&'static str> {
        stand_ins::are_used(&self.names(view)).then_some(stand_ins::CAVEAT)
    }

    fn can_drag(&self, view: &View<'_>, object: ObjectId) -> bool {
        view.run.is_some_and(|run| run.simulation.acting_player() == object)
    }

    fn drag(&self, view: &View<'_>, object: ObjectId, to: Point) -> Option<ActionKind> {
        let objects = self.objects(view);
        let to = map_point(self.stored_at(view, to));
        let target = find_sector(objects, to, ObjectId::sector(objects.get(object, Sector) as u32))?;
        Some(ActionKind::Drag { target, x: to.x, y: to.y })
    }
}

impl FieldWords for BloodScene {
    fn meaning(&self, view: &View<'_>, object: ObjectId, field: Field) -> Parameter {
        self.names(view).meaning(object, field)
    }

    fn is_condition(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.names(view).is_condition(object)
    }
}

impl Editor for BloodScene {
    fn stored(&self) -> Option<&Objects> {
        Some(&self.map.objects)
    }

    fn edited(&self, edits: &[Edit]) -> Option<Box<dyn Scene>> {
        Some(Box::new(at_once(async |progress| Self::new(self.map.edited(edits), progress).await)))
    }

    fn check_edit(&self, Edit { object, field, value }: Edit) -> Result<(), String> {
        let objects = &self.map.objects;
        if value == objects.get(object, field) { Ok(()) } else { check_reference(objects, object, field, value) }
    }
}
