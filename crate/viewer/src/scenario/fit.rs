//! Whether a level has the objects and fields that a scenario or a lesson names, and whether a value fits its field.

use std::cell::OnceCell;
use std::collections::BTreeSet;

use levelscope_level::{Edit, ObjectId, ObjectKind, Objects};
use levelscope_render::Point;
use levelscope_run::ActionKind;
use levelscope_run::expectation::Claim;
use levelscope_scene::setting::Options;
use levelscope_scene::validation::{range_of, within};
use levelscope_scene::view::View;
use levelscope_scene::{Editor, Rules, Scene};

use crate::running::rules_of;

pub(crate) struct Fit<'a> {
    scene: &'a dyn Scene,
    options: &'a Options,
    /// The objects before the run begins, including the players.
    objects: &'a Objects,
    /// The placed objects. A tile-based level has objects without a row of fields, and rows without an object.
    placed: OnceCell<BTreeSet<ObjectId>>,
}

impl<'a> Fit<'a> {
    pub fn new(scene: &'a dyn Scene, options: &'a Options, objects: &'a Objects) -> Self {
        Self { scene, options, objects, placed: OnceCell::new() }
    }

    /// Whether the object can exist only if the run spawns it.
    pub fn must_be_spawned(&self, object: ObjectId) -> bool {
        rules_of(self.scene).may_spawn(object.kind) && !self.objects.contains(object)
    }

    /// Checks that the object exists, or [may be spawned](Self::must_be_spawned).
    pub fn object(&self, object: ObjectId) -> Result<(), String> {
        let count = self.objects.count(object.kind);
        let placed = || self.scene.entries(&View::set_up(self.options)).into_iter().map(|entry| entry.object).collect();
        let remark = match object.kind {
            ObjectKind::Object if self.placed.get_or_init(placed).contains(&object) => return Ok(()),
            ObjectKind::Object if self.must_be_spawned(object) => return Ok(()),
            ObjectKind::Object if rules_of(self.scene).may_spawn(object.kind) => " in this run".to_owned(),
            ObjectKind::Object => String::new(),
            _ if count == 0 && !self.must_be_spawned(object) => format!(", nor any other {}", object.kind),
            ObjectKind::Player | ObjectKind::Dude if object.number == 0 => "; they are numbered from 1".to_owned(),
            _ if object.number < count || self.must_be_spawned(object) => return Ok(()),
            kind => match rules_of(self.scene).why_absent(self.objects, object) {
                Some(reason) => format!("; {reason}"),
                None => format!("; its last is {}", ObjectId::new(kind, count - 1)),
            },
        };
        Err(format!("the level has no {object}{remark}"))
    }

    pub fn claim(&self, claim: Claim) -> Result<(), String> {
        let Claim::Value { object, field, value } = claim else {
            return self.scene.wiring().map(drop).ok_or_else(|| "this level has no exit to check".into());
        };
        self.object(object)?;
        if object.kind == ObjectKind::Object && !self.objects.contains(object) && !self.must_be_spawned(object) {
            return Err(format!("{object} is not wired, so it has no fields"));
        }
        within(range_of(self.objects, object, field)?, object, field, value)
    }

    /// Accepts any well-formed action, even if it has no effect.
    pub fn action(&self, action: &ActionKind) -> Result<(), String> {
        action.target().map_or(Ok(()), |target| self.object(target))?;
        rules_of(self.scene).check_action(self.objects, action)
    }
}

/// Checks that an object that [must be spawned](Fit::must_be_spawned) exists by `tick`.
pub(crate) fn check_spawned(rules: &dyn Rules, objects: &Objects, object: ObjectId, tick: u32) -> Result<(), String> {
    if objects.contains(object) || !rules.may_spawn(object.kind) {
        return Ok(());
    }
    Err(format!("the level has no {object}, and spawns none of that number by tick {tick}"))
}

pub(super) fn check_edit(
    editor: Option<&dyn Editor>,
    edit @ Edit { object, field, value }: Edit,
) -> Result<(), String> {
    let (editor, objects) = editor.zip(editor.and_then(Editor::stored)).ok_or("this kind of level cannot be edited")?;
    if !objects.contains(object) {
        return Err(format!("the level has no {object} to edit"));
    }
    within(range_of(objects, object, field)?, object, field, value)?;
    editor.check_edit(edit)
}

/// Checks that the runner can be placed at this point.
pub(crate) fn check_runner_start(scene: &dyn Scene, view: &View<'_>, [x, y]: [i32; 2]) -> Result<(), String> {
    scene.runnable().ok_or("this level has no runner")?;
    let is_inside = scene.bounds(view).inflate(1.0, 1.0).contains(Point::new(x.into(), y.into()));
    if is_inside { Ok(()) } else { Err(format!("{x}, {y} is outside the level")) }
}
