//! Running a lesson's trials. Each is a run of its own.

use std::rc::Rc;

use levelscope_level::{Edit, ObjectId, Objects, limits};
use levelscope_run::{Action, End, GameSettings, Inputs, Simulation, tick_of_frame};
use levelscope_scene::setting::{Options, store};
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Command, Scene};

use super::ObjectNames;
use super::trial::{Report, Step, Trial};
use crate::lesson::{Fix, Line};
use crate::running::{rules_of, start_run};
use crate::scenario::check_spawned;
use crate::session::Session;

/// What a frame costs besides its messages, in deliveries.
const FRAME_EFFORT: u64 = 100;

/// The level that trials are run on.
pub struct Setup {
    pub scene: Rc<dyn Scene>,
    pub options: Options,
    pub settings: GameSettings,
}

impl Setup {
    /// The level with the user's changes.
    pub fn of(session: &Session) -> Self {
        Self {
            scene: session.scene.clone(),
            options: session.shown.options.clone(),
            settings: session.run.settings.clone(),
        }
    }

    /// The command that applies a fix. The error says why the fix does not fit the level.
    pub fn command_of(&self, object_names: &ObjectNames, fix: &Fix) -> Result<Command, String> {
        let editor = self.scene.editor().ok_or("this level cannot be changed")?;
        editor.set_property(&View::set_up(&self.options), object_names.find(&fix.object)?, &fix.property, &fix.value)
    }

    /// Applies the fixes that fit, and returns the command that applies them in a session.
    pub fn fix(&mut self, object_names: &ObjectNames, fixes: &[Line<Fix>]) -> Command {
        let mut edits: Vec<Edit> = Vec::new();
        let mut commands = Vec::new();
        for fix in fixes {
            match self.command_of(object_names, &fix.says) {
                Ok(Command::Edit { edits: more }) => edits.extend(more),
                // Several fixes may share a setting, so each is made on top of those before it.
                Ok(Command::SetOption { key, value }) => {
                    store(&mut self.options, &key, value.clone());
                    commands.push(Command::SetOption { key, value });
                }
                _ => {}
            }
        }
        if let Some(edited) = self.scene.editor().filter(|_| !edits.is_empty()).and_then(|editor| editor.edited(&edits))
        {
            self.scene = edited.into();
            commands.push(Command::Edit { edits });
        }
        Command::all(commands)
    }

    /// Runs the trials, which share one work budget, and returns a report for each.
    pub fn try_out(&self, trials: &[Trial]) -> Vec<Report> {
        let mut effort = limits::LESSON_WORK;
        trials.iter().map(|trial| TrialRun::new(self, trial, &mut effort).report(trial)).collect()
    }
}

struct TrialRun<'a> {
    setup: &'a Setup,
    settings: GameSettings,
    simulation: Box<dyn Simulation>,
    at_start: Objects,
    inputs: Inputs,
    /// The frames that actions have had to wait so far.
    delay: u32,
    /// The work budget left for this trial and later ones. At 0, nothing more is checked.
    effort: &'a mut u64,
}

impl<'a> TrialRun<'a> {
    fn new(setup: &'a Setup, trial: &Trial, effort: &'a mut u64) -> Self {
        let settings = trial.replay.as_ref().map_or(&setup.settings, |replay| &replay.settings);
        let simulation = start_run(&*setup.scene, &setup.options, settings, trial.script.as_ref());
        let keys = trial.script.as_ref().map(|script| script.keys.clone()).unwrap_or_default();
        let inputs =
            Inputs { actions: trial.replay.as_ref().map(|replay| replay.actions.clone()).unwrap_or_default(), keys };
        Self {
            setup,
            settings: settings.clone(),
            at_start: simulation.objects().clone(),
            simulation,
            inputs,
            delay: 0,
            effort,
        }
    }

    fn report(mut self, trial: &Trial) -> Report {
        let mut steps = Vec::new();
        let mut stop = None;
        for (frame, step) in &trial.steps {
            let found = self.take(step, *frame, trial.must_not_hang);
            let is_cut = *self.effort == 0;
            steps.push((step.clone(), found.as_ref().ok().copied().filter(|_| !is_cut)));
            stop = stop.or(found.err().filter(|_| !is_cut));
        }
        let last_frame = trial.last_frame + self.delay;
        Report { steps, is_cut: *self.effort == 0, stop, actions: self.inputs.actions, last_frame }
    }

    /// Runs up to the end of a step. Returns the value that an expectation finds; an exit is 1.
    fn take(&mut self, step: &Step, planned_frame: u32, must_not_hang: bool) -> Result<i32, String> {
        let rules = rules_of(&*self.setup.scene);
        let was_over = self.simulation.end().is_some();
        if let Step::Act(verb, object) = step {
            self.add_action(verb, *object, planned_frame)?;
        }
        let frame = planned_frame + self.delay;
        self.run_to(frame);
        let now = self.simulation.objects();
        let end = self.simulation.end();
        match *step {
            Step::Act(..) | Step::Run if was_over => return Err("the run is over before one of the actions".into()),
            Step::Expect { .. } if must_not_hang && end.is_some_and(|end| *end != End::Exit) => {
                return Err("an error or a loop stops the run before one of the checks".into());
            }
            Step::Act(_, object) => check_spawned(rules, now, object, tick_of_frame(frame))?,
            Step::Expect { object, field, .. } => {
                check_spawned(rules, now, object, tick_of_frame(frame))?;
                rules.check_takes_part([&self.at_start, now], &self.settings, object, field)?;
                return Ok(now.get(object, field));
            }
            _ => {}
        }
        Ok((end == Some(&End::Exit)).into())
    }

    /// Resolves the verb at its frame, since the action can depend on where the object is by then.
    fn add_action(&mut self, verb: &str, object: ObjectId, planned_frame: u32) -> Result<(), String> {
        let Setup { scene, options, settings } = self.setup;
        let rules = rules_of(&**scene);
        loop {
            let frame = planned_frame + self.delay;
            self.run_to(frame - 1);
            let view =
                View { run: Some(RunView::between_frames(&*self.simulation, settings)), ..View::set_up(options) };
            let kind = rules.action_for(&view, verb, object)?;
            match rules.earliest_frame(&kind).saturating_sub(frame) {
                0 => {
                    self.inputs.actions.push(Action { tick: tick_of_frame(frame), kind });
                    return Ok(());
                }
                wait => self.delay += wait,
            }
        }
    }

    fn run_to(&mut self, frame: u32) {
        while self.simulation.frame() <= frame && self.simulation.end().is_none() && *self.effort > 0 {
            let before = self.simulation.work();
            self.inputs.run_frame(&mut *self.simulation, None);
            *self.effort = self.effort.saturating_sub(self.simulation.work() - before + FRAME_EFFORT);
        }
    }
}
