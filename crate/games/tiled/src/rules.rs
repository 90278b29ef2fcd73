//! The rules for running and describing a map.

use levelscope_common::wired::sentences::actions;
use levelscope_common::wired::{Lexicon, sentences};
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_render::Point;
use levelscope_run::{ActionKind, GameSettings, Record, Simulation, Write};
use levelscope_scene::setting::Options;
use levelscope_scene::sheet::{Control, Item};
use levelscope_scene::view::View;
use levelscope_scene::{Command, FieldWords, Rules, Validation, pixel_at};
use levelscope_triggers::catalogue::{Parameter, Unit};

use crate::TiledScene;
use crate::lexicon::channel_word;
use crate::model::triggers::PLAYER;
use crate::world::start_tiled;

impl Rules for TiledScene {
    fn start(&self, _options: &Options, settings: &GameSettings) -> Box<dyn Simulation> {
        start_tiled(self.triggers.clone(), settings)
    }

    fn sentence(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Item {
        sentences::sentence(&self.names(view), record, writes)
    }

    fn can_drag(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.triggers.is_added(object) || (object == PLAYER && view.run.is_some())
    }

    fn drag(&self, _view: &View<'_>, _object: ObjectId, to: Point) -> Option<ActionKind> {
        let [x, y] = pixel_at(to);
        Some(ActionKind::Drag { target: ObjectId::LEVEL, x, y })
    }

    fn click_action(&self, view: &View<'_>, object: ObjectId) -> Option<(String, ActionKind)> {
        let buttons = actions::buttons(&self.names(view), view, object);
        let is_inside = self.objects(view).row(object).is(State) && self.objects(view).row(object).is(Exit);
        match buttons.into_iter().nth(usize::from(is_inside))? {
            Control::Button { label, command: Command::Act { action }, .. } => Some((label, action)),
            _ => None,
        }
    }
}

impl FieldWords for TiledScene {
    fn meaning(&self, view: &View<'_>, object: ObjectId, field: Field) -> Parameter {
        self.names(view).meaning(object, field)
    }

    fn describe_value(&self, meaning: &Parameter, value: i32) -> String {
        if meaning.unit == Unit::Channel { channel_word(&self.triggers, value as u16) } else { meaning.describe(value) }
    }

    fn is_condition(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.names(view).is_condition(object)
    }
}

impl Validation for TiledScene {}
