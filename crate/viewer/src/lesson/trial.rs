//! A lesson's trial: what is done when, and whether what is expected holds.

use levelscope_level::{Field, ObjectId, limits};
use levelscope_run::expectation::Claim;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{Action, tick_of_frame};
use levelscope_runner::{RUNNER_FRAMES_PER_SECOND, Script};

use super::Teaching;
use crate::lesson::model::{Deed, Line};

pub(crate) struct Plan {
    pub actions: Vec<Action>,
    pub script: Option<Script>,
    /// Each with the frame at whose end it stands.
    pub steps: Vec<(u32, Step)>,
    pub last_frame: u32,
    /// A step may show what is left when the game hangs, but a level that hangs is not mended.
    pub must_not_hang: bool,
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

pub(crate) struct Report {
    /// Each step, and for an expectation the value that was found. An exit is 1.
    pub steps: Vec<(Step, Option<i32>)>,
    /// Whether the page's trials had used up their work before its end.
    pub is_cut: bool,
    /// Why one of its lines could not be run, if one could not.
    pub stop: Option<String>,
}

impl Step {
    /// What it expects of a trigger's field.
    pub fn claim(&self) -> Option<Claim> {
        if let Self::Expect { object, field, value } = *self {
            Some(Claim::Value { object, field, value })
        } else {
            None
        }
    }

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
        self.stop.is_none() && self.steps.iter().all(|(step, found)| step.holds(*found) != Some(false))
    }
}

impl Plan {
    pub fn of(teaching: &Teaching, lines: &[Line<Deed>]) -> Result<Self, Line<String>> {
        let mut plan =
            Self { actions: Vec::new(), script: None, steps: Vec::new(), last_frame: 0, must_not_hang: false };
        for Line { number, says } in lines {
            let step = plan.add(teaching, says).map_err(|says| Line { number: *number, says })?;
            plan.steps.push((plan.last_frame, step));
        }
        Ok(plan)
    }

    fn add(&mut self, Teaching { cast, examiner, .. }: &Teaching, deed: &Deed) -> Result<Step, String> {
        let (frames, step) = match deed {
            Deed::Act { verb, object } => {
                let target = cast.find(object)?;
                let tick = tick_of_frame(self.last_frame + 1);
                self.actions.extend(examiner.action(verb, target)?.map(|kind| Action { tick, kind }));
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
            Deed::Measure { object, name, value } => (0, examiner.expectation(cast.find(object)?, name, *value)?),
            Deed::Expect { object, field, value } => {
                (0, examiner.expectation(cast.find(object)?, field.name(), *value)?)
            }
            Deed::ExpectExit => (0, Step::ExpectExit),
        };
        self.last_frame = self.last_frame.saturating_add(frames);
        if self.last_frame > limits::LESSON_TRIAL_SECONDS * FRAMES_PER_SECOND {
            return Err(format!("a trial may last {} seconds at most", limits::LESSON_TRIAL_SECONDS));
        }
        Ok(step)
    }
}
