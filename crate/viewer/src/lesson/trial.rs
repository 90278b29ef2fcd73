//! A lesson's trial as a run: what is done when, and whether what is expected holds.

use levelscope_level::lesson::{Deed, Line};
use levelscope_level::{Field, ObjectId, limits};
use levelscope_sim::playback::FRAMES_PER_SECOND;
use levelscope_sim::runner::{RUNNER_FRAMES_PER_SECOND, Recording, Script};
use levelscope_sim::triggers::{Action, ActionKind, End, Simulation, tick_of_frame};

use super::Cast;
use crate::Viewer;
use crate::scene::Scene;

pub(crate) struct Plan {
    pub actions: Vec<Action>,
    pub script: Option<Script>,
    /// Each with the frame at whose end it stands.
    pub steps: Vec<(u32, Step)>,
    pub last_frame: u32,
}

#[derive(Clone)]
pub(crate) enum Step {
    Act(String, ObjectId),
    Wait(f64),
    Run,
    Expect { object: ObjectId, field: Field, value: i32 },
    ExpectExit,
    Measure { object: ObjectId, name: String, value: i32 },
}

/// Each step, and for an expectation the value that was found. An exit is 1.
pub(crate) struct Report(pub Vec<(Step, Option<i32>)>);

impl Step {
    /// `None` if it expects nothing.
    pub fn holds(&self, found: Option<i32>) -> Option<bool> {
        match *self {
            Self::Expect { value, .. } | Self::Measure { value, .. } => Some(found == Some(value)),
            Self::ExpectExit => Some(found == Some(1)),
            _ => None,
        }
    }
}

impl Report {
    pub fn passes(&self) -> bool {
        self.0.iter().all(|(step, found)| step.holds(*found) != Some(false))
    }
}

fn action(verb: &str, target: ObjectId) -> Result<ActionKind, String> {
    let name = match verb {
        "leave" => "exit",
        "take" => "pickup",
        "shoot" => "vector",
        own => own,
    };
    let verbs = "push, enter, leave, take, shoot, touch, kill and run";
    serde_json::from_value(serde_json::json!({ "do": name, "target": target }))
        .map_err(|_| format!("“{verb}” is not something to do. The usual ones are {verbs}"))
}

impl Plan {
    pub fn of(cast: &Cast, lines: &[Line<Deed>]) -> Result<Self, Line<String>> {
        let mut plan = Self { actions: Vec::new(), script: None, steps: Vec::new(), last_frame: 0 };
        for Line { number, says } in lines {
            let step = plan.add(cast, says).map_err(|says| Line { number: *number, says })?;
            plan.steps.push((plan.last_frame, step));
        }
        Ok(plan)
    }

    fn add(&mut self, cast: &Cast, deed: &Deed) -> Result<Step, String> {
        let (frames, step) = match deed {
            Deed::Act { verb, object } => {
                let target = cast.find(object)?;
                self.actions.push(Action { tick: tick_of_frame(self.last_frame + 1), kind: action(verb, target)? });
                (1, Step::Act(verb.clone(), target))
            }
            Deed::Wait { seconds } => ((seconds * f64::from(FRAMES_PER_SECOND)).round() as u32, Step::Wait(*seconds)),
            Deed::Run { .. } if self.script.is_some() => return Err("a trial has one runner. Use “@again”".into()),
            Deed::Run { start, keys } => {
                let script = Script::new(*start, self.last_frame).with_inputs(keys);
                let script =
                    self.script.insert(script.ok_or("write the keys as a link has them, such as R120RJ15-30")?);
                (script.frames().div_ceil(RUNNER_FRAMES_PER_SECOND / FRAMES_PER_SECOND), Step::Run)
            }
            &Deed::Measure { ref object, ref name, value } if cast.is_stepped => {
                (0, Step::Measure { object: cast.find(object)?, name: name.clone(), value })
            }
            Deed::Measure { name, .. } => return Err(format!("there is no field named “{name}”")),
            &Deed::Expect { ref object, field, value } if cast.is_stepped => {
                (0, Step::Measure { object: cast.find(object)?, name: field.name().into(), value })
            }
            &Deed::Expect { ref object, field, value } => {
                (0, Step::Expect { object: cast.find(object)?, field, value })
            }
            Deed::ExpectExit => (0, Step::ExpectExit),
        };
        self.last_frame = self.last_frame.saturating_add(frames);
        if self.last_frame > limits::LESSON_TRIAL_SECONDS * FRAMES_PER_SECOND {
            return Err(format!("a trial may last {} seconds at most", limits::LESSON_TRIAL_SECONDS));
        }
        Ok(step)
    }

    /// `effort` is what is left for this trial and those after it. Without any, nothing more is found.
    fn run(&self, mut run: Box<dyn Simulation>, effort: &mut u64) -> Report {
        let mut report = Vec::new();
        for (frame, step) in &self.steps {
            while run.frame() <= *frame && run.end().is_none() && *effort > 0 {
                let (tick, before) = (tick_of_frame(run.frame()), run.work());
                let due = self.actions.iter().filter(|action| action.tick == tick && run.frame() > 0);
                run.run_frame(&due.cloned().collect::<Vec<_>>(), None);
                *effort = effort.saturating_sub(run.work() - before + FRAME_EFFORT);
            }
            let found = match *step {
                Step::Expect { object, field, .. } => Some(run.objects().get(object, field)),
                _ => Some((run.end() == Some(&End::Exit)).into()),
            };
            report.push((step.clone(), found.filter(|_| *effort > 0)));
        }
        Report(report)
    }
}

/// What a frame costs besides its messages, in deliveries.
const FRAME_EFFORT: u64 = 100;

impl Viewer {
    /// Trials that cannot be planned are left out; Problems tells of them.
    pub(crate) fn try_out(&self, scene: &dyn Scene, trials: &[Vec<Line<Deed>>]) -> Vec<Report> {
        if scene.stepper().is_some() {
            return self.try_out_stepped(trials, &[]);
        }
        let (Some(teaching), Some(wiring)) = (&self.teaching, scene.wiring()) else { return Vec::new() };
        let mut effort = limits::LESSON_WORK;
        let report = |plan: Plan| {
            let triggers = wiring.start(&self.settings);
            let run = match plan.script.clone().zip(scene.runnable()) {
                Some((script, course)) => Recording::new(script).join(triggers, course.arena(&self.view())),
                None => triggers,
            };
            plan.run(run, &mut effort)
        };
        let plans = trials.iter().take(limits::LESSON_TRIALS).filter_map(|lines| Plan::of(&teaching.cast, lines).ok());
        plans.map(report).collect()
    }

    pub(crate) fn lesson_reports(&self) -> &[Report] {
        let (Some(teaching), Some((_, page))) = (&self.teaching, self.lesson_page()) else { return &[] };
        teaching.reports.get_or_init(|| self.try_out(&*self.scene, &page.trials))
    }

    pub(crate) fn passes_trials(&self) -> bool {
        let reports = self.lesson_reports();
        !reports.is_empty() && reports.iter().all(Report::passes)
    }
}
