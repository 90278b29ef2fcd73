//! Trials in a scene that steps by frames. Its run is all in its options, so a trial is played on a copy of them.

use std::collections::BTreeMap;

use levelscope_level::spelling::suggestion_or_list;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::ActionKind;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::Command;
use levelscope_scene::stepper::{FRAME, go_to};
use levelscope_scene::view::View;

use super::examiner::{Examiner, unknown_verb};
use super::trial::{Plan, Report, Step};
use super::{Cast, PAGE_OPTION};
use crate::Viewer;
use crate::lesson::model::{Fix, Line};

type Options = BTreeMap<String, String>;

/// What a stepper can do, and what it can measure.
const VERBS: &[&str] = &["touch", "take", "enter", "kill"];
const OF_THE_PLAYER: &[&str] = &["coins", "health", "stars"];
const OF_AN_OBJECT: &[&str] = &["action", "timer"];

pub(super) struct Stepped;

impl Examiner for Stepped {
    fn action(&self, verb: &str, _target: ObjectId) -> Result<Option<ActionKind>, String> {
        if VERBS.contains(&verb) { Ok(None) } else { Err(unknown_verb(verb, VERBS)) }
    }

    fn expectation(&self, object: ObjectId, name: &str, value: i32) -> Result<Step, String> {
        let measures = if object.kind == ObjectKind::Player { OF_THE_PLAYER } else { OF_AN_OBJECT };
        if !measures.contains(&name) {
            return Err(format!("it has no “{name}” to check{}", suggestion_or_list(name, measures)));
        }
        Ok(Step::Measure { object, name: name.to_owned(), value })
    }

    fn check(&self, viewer: &Viewer, cast: &Cast, fix: &Fix) -> Result<(), String> {
        command_of(viewer, viewer.view().options, cast, fix).map(drop)
    }

    fn solution(&self, viewer: &Viewer, cast: &Cast, fixes: &[Line<Fix>]) -> Command {
        // Several fixes may share an option, so each is made on top of those before it.
        let mut options = viewer.view().options.clone();
        let command = |fix: &Line<Fix>| {
            command_of(viewer, &options, cast, &fix.says).ok().inspect(|command| take(&mut options, command.clone()))
        };
        Command::All { commands: fixes.iter().filter_map(command).collect() }
    }

    fn try_out(&self, viewer: &Viewer, cast: &Cast, plans: &[Plan], fixes: &[Line<Fix>]) -> Vec<Report> {
        let mut options = viewer.view().options.clone();
        take(&mut options, self.solution(viewer, cast, fixes));
        plans.iter().filter_map(|plan| step_through(viewer, plan, &mut options.clone())).collect()
    }

    fn is_as_given(&self, viewer: &Viewer) -> bool {
        let mut options = viewer.view().options.clone();
        viewer.scene.stepper().into_iter().for_each(|stepper| take(&mut options, stepper.reset()));
        options.keys().all(|key| key.starts_with('_') || key == PAGE_OPTION)
    }

    fn play(&self, viewer: &mut Viewer, plan: Plan) {
        let mut options = viewer.view().options.clone();
        step_through(viewer, &plan, &mut options);
        viewer.replay_stepped(options);
    }
}

fn take(options: &mut Options, command: Command) {
    match command {
        Command::SetOption { key, value } if value.is_empty() => drop(options.remove(&key)),
        Command::SetOption { key, value } => drop(options.insert(key, value)),
        Command::All { commands } => commands.into_iter().for_each(|command| take(options, command)),
        _ => {}
    }
}

fn command_of(viewer: &Viewer, options: &Options, cast: &Cast, fix: &Fix) -> Result<Command, String> {
    let (view, object) = (View { options, ..viewer.view() }, cast.find(&fix.object)?);
    let command = viewer.scene.stepper().and_then(|stepper| stepper.set(&view, object, &fix.property, &fix.value));
    command.ok_or_else(|| format!("“{}” cannot be set to “{}” here", fix.property, fix.value))
}

/// Leaves the options as they are at the trial's end.
fn step_through(viewer: &Viewer, plan: &Plan, options: &mut Options) -> Option<Report> {
    let (stepper, mut steps) = (viewer.scene.stepper()?, Vec::new());
    let mut stop = None;
    take(options, stepper.reset());
    for (_, step) in &plan.steps {
        let view = View { options, ..viewer.view() };
        let (command, found) = match *step {
            Step::Act(ref verb, object) => (stepper.act(&view, verb, object), None),
            Step::Wait(seconds) => {
                let frames = (seconds * f64::from(FRAMES_PER_SECOND)).round() as u32;
                (Some(go_to(view.option(FRAME).unwrap_or(0) + frames)), None)
            }
            Step::Measure { object, ref name, .. } => (None, stepper.measure(&view, object, name)),
            _ => (None, None),
        };
        if let (Step::Measure { object, .. }, None) = (step, found) {
            stop.get_or_insert_with(|| {
                format!("{} never spawns, so it cannot be checked", viewer.scene.name(&view, *object))
            });
        }
        command.into_iter().for_each(|command| take(options, command));
        steps.push((step.clone(), found));
    }
    Some(Report { steps, is_cut: false, stop })
}
