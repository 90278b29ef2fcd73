//! Trials in a level that has triggers or a runner. Each is a run of its own, and a fix is an edit.

use levelscope_level::spelling::suggestion;
use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_run::{ActionKind, End, Settings, Simulation, tick_of_frame};
use levelscope_runner::Recording;
use levelscope_scene::Command;

use super::Cast;
use super::examiner::{Examiner, unknown_verb};
use super::trial::{Plan, Report, Step};
use crate::Viewer;
use crate::lesson::model::{Fix, Line, VERBS};
use crate::scenario::{check_spawned, check_takes_part};

/// What a frame costs besides its messages, in deliveries.
const FRAME_EFFORT: u64 = 100;

pub(super) struct Wired;

impl Examiner for Wired {
    fn action(&self, verb: &str, target: ObjectId) -> Result<Option<ActionKind>, String> {
        let name = match verb {
            "leave" => "exit",
            "take" => "pickup",
            "shoot" => "vector",
            own => own,
        };
        let action = serde_json::from_value(serde_json::json!({ "do": name, "target": target }));
        action.map(Some).map_err(|_| unknown_verb(verb, &VERBS))
    }

    fn expectation(&self, object: ObjectId, name: &str, value: i32) -> Result<Step, String> {
        let field = name.parse().map_err(|_| {
            format!(
                "there is no field named “{name}”{}",
                suggestion(name, (0..).map_while(Field::from_repr).map(Field::name)).unwrap_or_default()
            )
        })?;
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
            run(plan, start, &viewer.settings, &mut effort)
        };
        plans.iter().map(report).collect()
    }

    fn is_as_given(&self, viewer: &Viewer) -> bool {
        viewer.edits.list.is_empty() && viewer.settings == Settings::default()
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
fn run(plan: &Plan, mut run: Box<dyn Simulation>, settings: &Settings, effort: &mut u64) -> Report {
    let at_start = run.objects().clone();
    let mut steps = Vec::new();
    let mut stop = None;
    for (frame, step) in &plan.steps {
        let is_over = run.end().is_some();
        while run.frame() <= *frame && run.end().is_none() && *effort > 0 {
            let (tick, before) = (tick_of_frame(run.frame()), run.work());
            let due = plan.actions.iter().filter(|action| action.tick == tick && run.frame() > 0);
            run.run_frame(&due.cloned().collect::<Vec<_>>(), None);
            *effort = effort.saturating_sub(run.work() - before + FRAME_EFFORT);
        }
        let hangs = plan.must_not_hang && run.end().is_some_and(|end| *end != End::Exit);
        let problem = match *step {
            _ if *effort == 0 => None,
            Step::Act(..) | Step::Run if is_over => Some("the run is over before one of the actions".into()),
            Step::Expect { .. } if hangs => Some("an error or a loop stops the run before one of the checks".into()),
            Step::Act(_, object) => check_spawned(run.objects(), object, tick_of_frame(*frame)).err(),
            Step::Expect { object, field, .. } => check_spawned(run.objects(), object, tick_of_frame(*frame))
                .and_then(|()| check_takes_part(&at_start, run.objects(), settings, object, field))
                .err(),
            _ => None,
        };
        let found = match *step {
            _ if problem.is_some() => None,
            Step::Expect { object, field, .. } => Some(run.objects().get(object, field)),
            _ => Some((run.end() == Some(&End::Exit)).into()),
        };
        stop = stop.or(problem);
        steps.push((step.clone(), found.filter(|_| *effort > 0)));
    }
    Report { steps, is_cut: *effort == 0, stop }
}
