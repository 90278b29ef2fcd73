//! Holds a scenario against a level and starts its run. The page and the command line both come this way.

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_level::{Diagnostic, Edit, ObjectKind};
use levelscope_run::{ActionKind, Settings};
use levelscope_scene::{Scene, Wiring};

use super::draft::Draft;
use super::findings::{Findings, Part};
use super::fit::{Fit, check_edit};
use super::{Run, Scenario, ScenarioFile};
use crate::Level;

pub(crate) const NO_WIRING: &str = "it has no triggers to run";

/// A level that scenarios can be run on.
pub struct Tracer {
    /// It has wiring.
    scene: Rc<dyn Scene>,
}

impl Tracer {
    pub fn new(level: Level) -> Result<Self, Diagnostic> {
        Self::of_scene(level.into_scene().into())
    }

    pub(crate) fn of_scene(scene: Rc<dyn Scene>) -> Result<Self, Diagnostic> {
        scene.wiring().ok_or_else(|| Diagnostic::error(&scene.title(), NO_WIRING))?;
        Ok(Self { scene })
    }

    /// `settings` are for a scenario without its own. One with errors runs as far as it can be read, and fails.
    pub fn start(&self, file: &ScenarioFile, index: usize, settings: &Settings) -> Run {
        let mut draft = file.draft(index);
        let wiring = wiring_of(&*self.scene);
        fit_edits(&mut draft, wiring);
        let edits = Vec::from_iter(draft.edits.iter().map(|&(_, edit)| edit));
        let edited = Some(edits).filter(|edits| !edits.is_empty()).and_then(|edits| wiring.edited(&edits));
        start(edited.map_or_else(|| Rc::clone(&self.scene), Rc::from), draft, settings)
    }

    /// For a scenario that is in no file, on a level that has its edits already. Findings are told of `name`.
    pub(crate) fn start_edited(&self, name: &str, scenario: Scenario) -> Run {
        start(Rc::clone(&self.scene), Draft::of(scenario, Findings::new(name)), &Settings::default())
    }
}

fn wiring_of(scene: &dyn Scene) -> &dyn Wiring {
    scene.wiring().expect("a tracer's level has wiring, and edits do not take it away")
}

fn fit_edits(Draft { edits, findings, .. }: &mut Draft, wiring: &dyn Wiring) {
    let mut made = HashMap::new();
    edits.retain(|&(number, edit @ Edit { object, field, value })| {
        if let Some((earlier, _)) = made.insert((object, field), (number, value)).filter(|made| made.1 != value) {
            let message = format!("it has no effect, since edit {number} sets “{}” of {object} again", field.name());
            findings.error(Part::Edit(earlier), message);
        }
        check_edit(wiring.stored(), edit).map_err(|problem| findings.error(Part::Edit(number), problem)).is_ok()
    });
}

fn start(scene: Rc<dyn Scene>, mut draft: Draft, settings: &Settings) -> Run {
    let wiring = wiring_of(&*scene);
    let simulation = wiring.start(draft.settings.get_or_insert_with(|| settings.clone()));
    let fit = Fit::new(&*scene, simulation.objects());
    let Draft { actions, edits, expect, findings, .. } = &mut draft;
    // The fields of a tile-based level have rows for numbers that no object has.
    for (number, edit) in edits.iter().filter(|(_, edit)| edit.object.kind == ObjectKind::Object) {
        fit.object(edit.object).unwrap_or_else(|problem| findings.error(Part::Edit(*number), problem));
    }
    actions.retain(|(number, action)| {
        fit.action(&action.kind).map_err(|problem| findings.error(Part::Action(*number), problem)).is_ok()
    });
    for (number, expectation) in expect {
        fit.claim(expectation.claim).unwrap_or_else(|problem| findings.error(Part::Expectation(*number), problem));
    }
    warn_of_unused_channels(&mut draft, wiring);
    Run::new(scene, simulation, draft)
}

/// The game takes such a message and does nothing, so it is no error. It may still be a slip of the finger.
fn warn_of_unused_channels(Draft { actions, findings, .. }: &mut Draft, wiring: &dyn Wiring) {
    let mut unused = None;
    for (number, action) in actions {
        if let ActionKind::Send { channel, .. } = action.kind
            && unused.get_or_insert_with(|| wiring.free_channels()).binary_search(&channel).is_ok()
        {
            findings.warn(Part::Action(*number), format!("nothing in the level uses channel {channel}"));
        }
    }
}
