//! What a game gives the viewer for its levels to be run. Stepping, breakpoints, "why?" and tests are the viewer's own.

use levelscope_level::spelling::suggestion_or_list;
use levelscope_level::{Field, ObjectId, Objects};
use levelscope_render::Point;
use levelscope_run::playback::Stride;
use levelscope_run::{Action, ActionKind, Clock, GameSettings, Record, Simulation, Write};
use levelscope_triggers::catalogue::{self, Group, Parameter};

use crate::Validation;
use crate::setting::Options;
use crate::sheet::Item;
use crate::view::View;

/// What a lesson's `@do` can usually do to an object.
pub const VERBS: [&str; 7] = ["push", "enter", "leave", "take", "shoot", "touch", "kill"];

pub trait Rules: FieldWords + Validation {
    /// Starts a new run. It may read only the options whose scope is the run.
    fn start(&self, options: &Options, settings: &GameSettings) -> Box<dyn Simulation>;

    /// The record as a line of the event list. `writes` are the field writes that the record made.
    fn sentence(&self, view: &View<'_>, record: &Record, writes: &[Write]) -> Item;

    fn clock(&self) -> Clock {
        Clock::Ticks
    }

    /// The default length of a step.
    fn stride(&self) -> Stride {
        Stride::Message
    }

    /// A hint on what to try first. Shown with the events.
    fn invitation(&self) -> &'static str {
        "Click a switch or a door on the map, then choose what to do to it."
    }

    /// How far the run can be trusted, if it is not exact. Shown with the events.
    fn caveat(&self, _view: &View<'_>) -> Option<&'static str> {
        None
    }

    fn can_drag(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }

    /// The action that drags an object to a point, if it can be dragged there.
    fn drag(&self, _view: &View<'_>, _object: ObjectId, _to: Point) -> Option<ActionKind> {
        None
    }

    /// What a click does to an object that is selected already, and the verb for it.
    fn click_action(&self, _view: &View<'_>, _object: ObjectId) -> Option<(String, ActionKind)> {
        None
    }

    /// The earliest frame in which the action can take effect. It is delayed until then.
    fn earliest_frame(&self, _action: &ActionKind) -> u32 {
        1
    }

    /// The action for a lesson's `@do VERB OBJECT` at this moment.
    fn action_for(&self, _view: &View<'_>, verb: &str, target: ObjectId) -> Result<ActionKind, String> {
        let name = match verb {
            "leave" => "exit",
            "take" => "pickup",
            "shoot" => "vector",
            own => own,
        };
        let action = serde_json::from_value::<ActionKind>(serde_json::json!({ "do": name, "target": target }));
        action.ok().filter(|action| action.target().is_some()).ok_or_else(|| unknown_verb(verb, &VERBS))
    }

    /// The actions that a shorthand setting stands for, if the options have one.
    fn typed_actions(&self, _options: &Options) -> Option<Vec<Action>> {
        None
    }
}

pub fn unknown_verb(verb: &str, verbs: &[&str]) -> String {
    format!("“{verb}” is not something to do{}", suggestion_or_list(verb, verbs))
}

/// What a game calls its objects' fields. The defaults are the catalogue's.
pub trait FieldWords {
    /// The fields that are offered for breakpoints and expectations, in display order.
    fn fields(&self, objects: &Objects, object: ObjectId) -> Vec<Field> {
        let layout = objects.row(object).layout();
        let known = catalogue::fields(object.kind).filter(|(group, _)| *group != Group::Internal);
        known.map(|(_, meaning)| meaning.field).filter(|&field| layout.has(field)).collect()
    }

    /// What a field means for this object.
    fn meaning(&self, _view: &View<'_>, object: ObjectId, field: Field) -> Parameter {
        catalogue::field(object.kind, field).1
    }

    fn describe_value(&self, meaning: &Parameter, value: i32) -> String {
        meaning.describe(value)
    }

    fn is_condition(&self, _view: &View<'_>, _object: ObjectId) -> bool {
        false
    }
}
