//! Trials in a scene that steps by frames. Its run is all in its options, so a trial is played on a copy of them.

use std::collections::BTreeMap;

use levelscope_level::lesson::{Deed, Fix, Line, Page};
use levelscope_level::limits;
use levelscope_sim::playback::FRAMES_PER_SECOND;

use super::trial::Step;
use super::{Plan, Report};
use crate::stepper::{FRAME, go_to};
use crate::view::View;
use crate::{Command, Viewer};

type Options = BTreeMap<String, String>;

fn take(options: &mut Options, command: Command) {
    match command {
        Command::SetOption { key, value } if value.is_empty() => drop(options.remove(&key)),
        Command::SetOption { key, value } => drop(options.insert(key, value)),
        Command::All { commands } => commands.into_iter().for_each(|command| take(options, command)),
        _ => {}
    }
}

impl Viewer {
    /// What is found, and the options at the end. `None` in any other scene.
    pub(crate) fn step_through(&self, plan: &Plan, mut options: Options) -> Option<(Report, Options)> {
        let (stepper, mut report) = (self.scene.stepper()?, Vec::new());
        take(&mut options, stepper.reset());
        for (_, step) in &plan.steps {
            let view = View { options: &options, ..self.view() };
            let (command, found) = match *step {
                Step::Act(ref verb, object) => (stepper.act(&view, verb, object), None),
                Step::Wait(seconds) => {
                    let frames = (seconds * f64::from(FRAMES_PER_SECOND)).round() as u32;
                    (Some(go_to(view.option(FRAME).unwrap_or(0) + frames)), None)
                }
                Step::Measure { object, ref name, .. } => (None, stepper.measure(&view, object, name)),
                _ => (None, None),
            };
            command.into_iter().for_each(|command| take(&mut options, command));
            report.push((step.clone(), found));
        }
        Some((Report(report), options))
    }

    pub(crate) fn try_out_stepped(&self, trials: &[Vec<Line<Deed>>], fixes: &[Line<Fix>]) -> Vec<Report> {
        let Some(teaching) = &self.teaching else { return Vec::new() };
        let plans = trials.iter().take(limits::LESSON_TRIALS).filter_map(|lines| Plan::of(&teaching.cast, lines).ok());
        let options = self.mended_options(fixes);
        plans.filter_map(|plan| Some(self.step_through(&plan, options.clone())?.0)).collect()
    }

    pub(crate) fn passes_when_mended(&self, page: &Page) -> bool {
        self.scene.stepper().is_some() && self.try_out_stepped(&page.trials, &page.fixes).iter().all(Report::passes)
    }

    pub(crate) fn stepped_fix(&self, view: &View<'_>, fix: &Fix) -> Result<Command, String> {
        let (teaching, stepper) =
            self.teaching.as_ref().zip(self.scene.stepper()).ok_or("this level cannot be changed")?;
        let command = stepper.set(view, teaching.cast.find(&fix.object)?, &fix.property, &fix.value);
        command.ok_or_else(|| format!("“{}” cannot be set to “{}” here", fix.property, fix.value))
    }

    pub(crate) fn mended_options(&self, fixes: &[Line<Fix>]) -> Options {
        fixes.iter().fold(self.view().options.clone(), |mut options, fix| {
            if let Ok(command) = self.stepped_fix(&View { options: &options, ..self.view() }, &fix.says) {
                take(&mut options, command);
            }
            options
        })
    }
}
