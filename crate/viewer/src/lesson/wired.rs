//! Trials in a level that has triggers or a runner. Each is a run of its own, and a fix is an edit.

use levelscope_level::lesson::{Fix, Line};
use levelscope_level::{Edit, ObjectId, limits};
use levelscope_sim::runner::Recording;
use levelscope_sim::triggers::{End, Simulation, tick_of_frame};

use super::Cast;
use super::examiner::Examiner;
use super::trial::{Plan, Report, Step};
use crate::{Command, Viewer};

/// What a frame costs besides its messages, in deliveries.
const FRAME_EFFORT: u64 = 100;

pub(super) struct Wired;

impl Examiner for Wired {
    fn expectation(&self, object: ObjectId, name: &str, value: i32) -> Result<Step, String> {
        let field = name.parse().map_err(|_| format!("there is no field named “{name}”"))?;
        Ok(Step::Expect { object, field, value })
    }

    fn check(&self, viewer: &Viewer, cast: &Cast, fix: &Fix) -> Result<(), String> {
        edits_of(viewer, cast, fix).map(drop)
    }

    fn solution(&self, viewer: &Viewer, cast: &Cast, fixes: &[Line<Fix>]) -> Command {
        Command::Edit { edits: all_edits(viewer, cast, fixes) }
    }

    fn try_out(&self, viewer: &Viewer, cast: &Cast, plans: &[Plan], fixes: &[Line<Fix>]) -> Vec<Report> {
        let editable = viewer.scene.wiring().filter(|_| !fixes.is_empty());
        let mended = editable.and_then(|wiring| wiring.edited(&all_edits(viewer, cast, fixes)));
        let scene = mended.as_deref().unwrap_or(&*viewer.scene);
        let Some(wiring) = scene.wiring() else { return Vec::new() };
        let mut effort = limits::LESSON_WORK;
        let report = |plan: &Plan| {
            let triggers = wiring.start(&viewer.settings);
            let start = match plan.script.clone().zip(scene.runnable()) {
                Some((script, course)) => Recording::new(script).join(triggers, course.arena(&viewer.view())),
                None => triggers,
            };
            run(plan, start, &mut effort)
        };
        plans.iter().map(report).collect()
    }

    fn play(&self, viewer: &mut Viewer, plan: Plan) {
        viewer.play_plan(plan);
    }
}

fn edits_of(viewer: &Viewer, cast: &Cast, fix: &Fix) -> Result<Vec<Edit>, String> {
    let wiring = viewer.scene.wiring().filter(|wiring| wiring.stored().is_some());
    wiring.ok_or("this level cannot be changed")?.edits_typing(cast.find(&fix.object)?, &fix.property, &fix.value)
}

fn all_edits(viewer: &Viewer, cast: &Cast, fixes: &[Line<Fix>]) -> Vec<Edit> {
    fixes.iter().filter_map(|fix| edits_of(viewer, cast, &fix.says).ok()).flatten().collect()
}

/// `effort` is what is left for this trial and those after it. Without any, nothing more is found.
fn run(plan: &Plan, mut run: Box<dyn Simulation>, effort: &mut u64) -> Report {
    let mut steps = Vec::new();
    for (frame, step) in &plan.steps {
        while run.frame() <= *frame && run.end().is_none() && *effort > 0 {
            let (tick, before) = (tick_of_frame(run.frame()), run.work());
            let due = plan.actions.iter().filter(|action| action.tick == tick && run.frame() > 0);
            run.run_frame(&due.cloned().collect::<Vec<_>>(), None);
            *effort = effort.saturating_sub(run.work() - before + FRAME_EFFORT);
        }
        let found = match *step {
            Step::Expect { object, field, .. } => Some(run.objects().get(object, field)),
            _ => Some((run.end() == Some(&End::Exit)).into()),
        };
        steps.push((step.clone(), found.filter(|_| *effort > 0)));
    }
    Report { steps, is_cut: *effort == 0 }
}
