//! Checks a scenario against a level and starts its run. The page and the command line both use this.

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_level::{Diagnostic, Edit, ObjectKind};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_runner::Script;
use levelscope_scene::setting::{Declared, Scope};
use levelscope_scene::view::View;
use levelscope_scene::{Editor, Scene, Wiring};

use super::draft::Draft;
use super::findings::{Findings, Part};
use super::fit::{Fit, check_edit, check_runner_start};
use super::{Scenario, ScenarioFile, ScenarioRun};
use crate::Level;
use crate::checking::check_setting;
use crate::running::start_run;

pub(crate) const NO_RULES: &str = "it has no triggers to run";
const NO_PHYSICS: &str = "it needs the setting “physics”";

/// A level that a file's scenarios can be run on.
pub struct Tracer {
    scene: Rc<dyn Scene>,
}

impl Tracer {
    pub fn new(level: Level, file: &ScenarioFile) -> Result<Self, Diagnostic> {
        Self::of_scene(level.into_scene().into(), file)
    }

    pub(crate) fn of_scene(scene: Rc<dyn Scene>, file: &ScenarioFile) -> Result<Self, Diagnostic> {
        let can_run = scene.rules().is_some() || (scene.runnable().is_some() && file.has_runner());
        if can_run { Ok(Self { scene }) } else { Err(Diagnostic::error(&scene.full_title(), NO_RULES)) }
    }

    /// `settings` apply if the scenario has none. A scenario with errors runs as far as it can be read, and fails.
    pub fn start(&self, file: &ScenarioFile, index: usize, settings: &GameSettings) -> ScenarioRun {
        let mut draft = file.draft(index);
        fit_options(&mut draft, &*self.scene);
        fit_runner(&mut draft, &*self.scene);
        fit_edits(&mut draft, self.scene.editor());
        let edits = Vec::from_iter(draft.edits.iter().map(|&(_, edit)| edit));
        let edited = self.scene.editor().filter(|_| !edits.is_empty()).and_then(|editor| editor.edited(&edits));
        start(edited.map_or_else(|| Rc::clone(&self.scene), Rc::from), draft, settings)
    }

    /// Starts a scenario that has no file, on a level that is already edited. Findings use `name` as the file name.
    pub(crate) fn start_edited(scene: Rc<dyn Scene>, name: &str, scenario: Scenario) -> ScenarioRun {
        start(scene, Draft::of(scenario, Findings::new(name)), &GameSettings::default())
    }
}

/// Checks the options. Only those that are inputs of the run can affect a scenario.
fn fit_options(Draft { options, findings, .. }: &mut Draft, scene: &dyn Scene) {
    let offered = Declared(
        scene.settings().iter().copied().filter(|setting| setting.declaration().scope == Scope::Run).collect(),
    );
    let all = options.clone();
    options.retain(|key, text| {
        let only_shows = offered.find(key).is_none() && Declared(scene.settings().to_vec()).find(key).is_some();
        let checked = if only_shows {
            Err(format!("“{key}” is no option of the run"))
        } else {
            check_setting(scene, &offered, &View::set_up(&all), key, text)
        };
        checked.map_err(|problem| findings.error(Part::Options, problem)).is_ok()
    });
}

fn fit_runner(Draft { runner, options, findings, .. }: &mut Draft, scene: &dyn Scene) {
    let Some(Script { start: [x, y], .. }) = *runner else { return };
    if let Err(problem) = check_runner_start(scene, &View::set_up(options), [x, y]) {
        findings.error(Part::Runner, problem);
        *runner = None;
    }
}

fn fit_edits(Draft { edits, findings, .. }: &mut Draft, editor: Option<&dyn Editor>) {
    let mut made = HashMap::new();
    edits.retain(|&(number, edit @ Edit { object, field, value })| {
        if let Some((earlier, _)) = made.insert((object, field), (number, value)).filter(|made| made.1 != value) {
            let message = format!("it has no effect, since edit {number} sets “{}” of {object} again", field.name());
            findings.error(Part::Edit(earlier), message);
        }
        check_edit(editor, edit).map_err(|problem| findings.error(Part::Edit(number), problem)).is_ok()
    });
}

fn start(scene: Rc<dyn Scene>, mut draft: Draft, settings: &GameSettings) -> ScenarioRun {
    let Draft { settings: own_settings, options, runner, actions, edits, expect, findings, .. } = &mut draft;
    let settings = own_settings.get_or_insert_with(|| settings.clone());
    let simulation = start_run(&*scene, options, settings, runner.as_ref());
    let fit = Fit::new(&*scene, options, simulation.objects());
    // The fields of a tile-based level have rows for numbers that no object has.
    for (number, edit) in edits.iter().filter(|(_, edit)| edit.object.kind == ObjectKind::Object) {
        fit.object(edit.object).unwrap_or_else(|problem| findings.error(Part::Edit(*number), problem));
    }
    actions.retain(|(number, action)| {
        let lacks_physics = action.kind.needs_physics() && !settings.physics;
        let checked = fit.action(&action.kind).and(if lacks_physics { Err(NO_PHYSICS.to_owned()) } else { Ok(()) });
        checked.map_err(|problem| findings.error(Part::Action(*number), problem)).is_ok()
    });
    for (number, expectation) in expect {
        fit.claim(expectation.claim).unwrap_or_else(|problem| findings.error(Part::Expectation(*number), problem));
    }
    scene.wiring().into_iter().for_each(|wiring| warn_of_unused_channels(&mut draft, wiring));
    ScenarioRun::new(scene, simulation, draft)
}

/// The game ignores a message on an unused channel, so it is no error, but it may be a typo.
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
