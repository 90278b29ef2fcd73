//! A lesson's trial: what is done when, and whether what is expected holds.

use levelscope_level::{Field, ObjectId, limits};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{Action, KeyTrack};
use levelscope_runner::Script;

use super::ObjectNames;
use crate::RunInputs;
use crate::lesson::{Line, TrialLine};

pub struct Trial {
    pub script: Option<Script>,
    /// The settings and actions that it begins with, in place of the session's settings and no actions.
    pub replay: Option<RunInputs>,
    /// Each step, with the frame at whose end it happens.
    pub steps: Vec<(u32, Step)>,
    pub last_frame: u32,
    /// Whether a hang fails the trial. A step may demonstrate a hang, but a level that hangs is not fixed.
    pub must_not_hang: bool,
}

#[derive(Clone)]
pub enum Step {
    Act(String, ObjectId),
    Wait(f64),
    Run,
    Replay,
    Expect { object: ObjectId, field: Field, value: i32 },
    ExpectExit,
}

pub struct Report {
    /// Each step, and for an expectation the value that was found. An exit is 1.
    pub steps: Vec<(Step, Option<i32>)>,
    /// Whether the page's work budget ran out before the trial ended.
    pub is_cut: bool,
    /// Why one of its lines could not be run, if one could not.
    pub stop: Option<String>,
    /// The actions that the trial's lines produced, for replaying it.
    pub actions: Vec<Action>,
    pub last_frame: u32,
}

impl Step {
    /// Whether the step's expectation holds. `None` if the step is no expectation.
    pub fn holds(&self, found: Option<i32>) -> Option<bool> {
        match *self {
            Self::Expect { value, .. } => Some(found == Some(value)),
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

impl Trial {
    pub fn of(object_names: &ObjectNames, lines: &[Line<TrialLine>]) -> Result<Self, Line<String>> {
        let mut trial = Self { script: None, replay: None, steps: Vec::new(), last_frame: 0, must_not_hang: false };
        for Line { number, says } in lines {
            let step = trial.add(object_names, says).map_err(|says| Line { number: *number, says })?;
            trial.steps.push((trial.last_frame, step));
        }
        Ok(trial)
    }

    fn add(&mut self, object_names: &ObjectNames, trial_line: &TrialLine) -> Result<Step, String> {
        let (frames, step) = match trial_line {
            TrialLine::Replay(_) if !self.steps.is_empty() => return Err("“@do replay” begins a trial".into()),
            TrialLine::Replay(inputs) => {
                self.replay = Some(inputs.clone());
                (0, Step::Replay)
            }
            TrialLine::Act { .. } if self.replay.is_some() => return Err("a replay has all its trial's actions".into()),
            TrialLine::Act { verb, object } => (1, Step::Act(verb.clone(), object_names.find(object)?)),
            TrialLine::Wait { seconds } => {
                ((seconds * f64::from(FRAMES_PER_SECOND)).round() as u32, Step::Wait(*seconds))
            }
            TrialLine::Run { .. } if self.script.is_some() => return Err("a trial has one runner. Use “@again”".into()),
            TrialLine::Run { start, keys } => {
                let keys = KeyTrack::read(self.last_frame, keys)
                    .ok_or("write the keys as a link has them, such as R120RJ15-30")?;
                let frames = keys.last_frame() - keys.begins;
                self.script = Some(Script { start: *start, keys });
                (frames, Step::Run)
            }
            &TrialLine::Expect { ref object, field, value } => {
                (0, Step::Expect { object: object_names.find(object)?, field, value })
            }
            TrialLine::ExpectExit => (0, Step::ExpectExit),
        };
        self.last_frame = self.last_frame.saturating_add(frames);
        if self.last_frame > limits::LESSON_TRIAL_SECONDS * FRAMES_PER_SECOND {
            return Err(format!("a trial may last {} seconds at most", limits::LESSON_TRIAL_SECONDS));
        }
        Ok(step)
    }
}
