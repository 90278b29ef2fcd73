//! The rules for running, describing and checking an area.

use levelscope_level::Field::{self, *};
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_render::Point;
use levelscope_run::playback::Stride;
use levelscope_run::{Action, ActionKind, Clock, GameSettings, Record, Simulation, Write};
use levelscope_scene::setting::Options;
use levelscope_scene::sheet::Item;
use levelscope_scene::validation::{require_kind, within};
use levelscope_scene::view::View;
use levelscope_scene::{FieldWords, Rules, Validation, unknown_verb};
use levelscope_triggers::catalogue::{Parameter, param};

use crate::Sm64Scene;
use crate::drawing::{Thing, on_plan};
use crate::sentences::sentence;
use crate::settings::INPUTS;
use crate::sim::{MARIO, SETTABLE_FIELDS};

const VERBS: [&str; 4] = ["touch", "take", "enter", "kill"];
/// The Mario marker does not snap into a hitbox wider than this, which may cover the whole area.
const WIDEST_SNAP: f32 = 1000.0;

pub fn place_mario(point: [f32; 3]) -> ActionKind {
    let [x, y, z] = point.map(|part| part.round() as i32);
    ActionKind::Place { target: MARIO, x, y, z }
}

/// The marker position that puts Mario in the middle of a thing's hitbox.
pub fn inside(thing: &Thing<'_>) -> [f32; 3] {
    let [x, y, z] = thing.position;
    [x, y - thing.hitbox.map_or(0.0, |(_, down)| down), z]
}

impl Rules for Sm64Scene {
    fn start(&self, options: &Options, _settings: &GameSettings) -> Box<dyn Simulation> {
        self.prepared(options).start.snapshot()
    }

    fn sentence(&self, view: &View<'_>, record: &Record, _writes: &[Write]) -> Item {
        Item::new(sentence(&self.shown(view), &record.event))
    }

    fn clock(&self) -> Clock {
        Clock::Frames
    }

    /// Objects move in every frame, and events are few.
    fn stride(&self) -> Stride {
        Stride::Frame
    }

    fn invitation(&self) -> &'static str {
        "Drag Mario into a hitbox, or step."
    }

    fn caveat(&self, _view: &View<'_>) -> Option<&'static str> {
        Some("Scripts, flags and timers run. C functions do not, so what only they move stays where it is.")
    }

    fn can_drag(&self, _view: &View<'_>, object: ObjectId) -> bool {
        object == MARIO
    }

    /// Mario lands on the floor, or in the hitbox, that the plan shows at the point, at whatever height.
    fn drag(&self, view: &View<'_>, _object: ObjectId, to: Point) -> Option<ActionKind> {
        let shown = self.shown(view);
        let floor = shown.visible_floor(to).map_or(shown.state.mario.position[1], |(_, height)| height);
        let holds = |thing: &&Thing<'_>| {
            let radius = thing.hitbox.map(|(size, _)| size.radius).filter(|&radius| radius <= WIDEST_SNAP);
            thing.id != MARIO && radius.is_some_and(|radius| on_plan(thing.position).distance(to) <= radius.into())
        };
        let height = shown.things().iter().rfind(holds).map_or(floor, |thing| inside(thing)[1]);
        Some(place_mario([to.x as f32, height, to.y as f32]))
    }

    /// Nothing can be touched before its script has run once.
    fn earliest_frame(&self, action: &ActionKind) -> u32 {
        if let ActionKind::Place { .. } = action { 2 } else { 1 }
    }

    fn action_for(&self, view: &View<'_>, verb: &str, target: ObjectId) -> Result<ActionKind, String> {
        match verb {
            "kill" => Ok(ActionKind::Kill { target }),
            _ if VERBS.contains(&verb) => {
                let shown = self.shown(view);
                let thing = shown.thing(target).ok_or_else(|| format!("the level has no {target}"))?;
                Ok(place_mario(inside(&thing)))
            }
            _ => Err(unknown_verb(verb, &VERBS)),
        }
    }

    fn typed_actions(&self, options: &Options) -> Option<Vec<Action>> {
        INPUTS.get(options).map(|inputs| inputs.actions())
    }
}

impl FieldWords for Sm64Scene {
    fn fields(&self, objects: &Objects, object: ObjectId) -> Vec<Field> {
        objects.row(object).layout().specs().iter().map(|spec| spec.field).collect()
    }

    fn meaning(&self, _view: &View<'_>, _object: ObjectId, field: Field) -> Parameter {
        let label = match field {
            Removed => return Parameter { names: &[(0, "here"), (1, "gone")], ..param(field, "Presence") },
            Action => "Action",
            Timer => "Timer",
            Speed => "Forward speed",
            Climb => "Y velocity",
            Yaw => "Move yaw",
            Coins => "Coins",
            Health => "Health",
            Stars => "Stars",
            StarsBrought => "Stars brought",
            X => "X",
            Y => "Y",
            Z => "Z",
            _ => field.name(),
        };
        param(field, label)
    }
}

impl Validation for Sm64Scene {
    fn may_spawn(&self, kind: ObjectKind) -> bool {
        kind == ObjectKind::Object
    }

    fn check_action(&self, _objects: &Objects, action: &ActionKind) -> Result<(), String> {
        match *action {
            ActionKind::Reload => Ok(()),
            ActionKind::Place { target, .. } => require_kind(target, ObjectKind::Player),
            ActionKind::Kill { target } => require_kind(target, ObjectKind::Object),
            ActionKind::SetFact { target, fact, .. } if SETTABLE_FIELDS.contains(&fact) => {
                require_kind(target, ObjectKind::Object)
            }
            ActionKind::SetFact { fact, .. } => {
                let choices = SETTABLE_FIELDS.map(Field::name).join(", ");
                Err(format!("“{}” cannot be set. The choices are {choices}", fact.name()))
            }
            ActionKind::SetInventory { target, field: StarsBrought, value } => {
                require_kind(target, ObjectKind::Player)?;
                within(0..=u8::MAX.into(), target, StarsBrought, value)
            }
            ActionKind::SetInventory { field, .. } => {
                Err(format!("“{}” cannot be set. Only “{}” can", field.name(), StarsBrought.name()))
            }
            _ => Err("Super Mario 64 has only the actions place, kill, set_fact, set_inventory and reload".into()),
        }
    }

    fn check_takes_part(
        &self,
        objects: [&Objects; 2],
        _settings: &GameSettings,
        object: ObjectId,
        field: Field,
    ) -> Result<(), String> {
        if field != Removed && objects.iter().all(|objects| objects.row(object).is(Removed)) {
            return Err(format!("{object} never spawns, so only “removed” can be checked"));
        }
        Ok(())
    }

    /// Timers are left out: they change in every frame and would bury the other fields.
    fn traced_fields(&self, objects: &Objects, kind: ObjectKind) -> Vec<Field> {
        let mut fields = self.fields(objects, ObjectId::new(kind, 0));
        fields.retain(|&field| field != Timer);
        fields
    }
}
