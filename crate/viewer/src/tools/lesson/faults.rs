//! Plays a lesson's trials to find mistakes in the lesson, for its author.

use levelscope_level::Diagnostic;

use super::trial::Report;
use super::trial_run::Setup;
use super::{LessonTool, too_much_work};
use crate::lesson::Page;
use crate::session::Session;

impl LessonTool {
    /// Plays every trial: an exercise must fail as it is given and pass with its solution, and any other must pass.
    pub fn faults(&self, session: &Session) -> Vec<Diagnostic> {
        (0..self.lesson.pages.len()).filter_map(|index| self.fault_of(session, index)).collect()
    }

    /// The first mistake that is found with the level at hand.
    pub fn first_fault(&self, session: &Session) -> Option<String> {
        self.lint_errors.iter().cloned().chain(self.faults(session)).next().map(|fault| fault.message)
    }

    /// A step with errors in its lines is not played, since those errors already fail it.
    pub fn fault_of(&self, session: &Session, index: usize) -> Option<Diagnostic> {
        let page = Some(&self.lesson.pages[index]).filter(|_| self.errors_in_step(index).is_empty())?;
        Some(Diagnostic::error(&self.lesson.file, self.play(session, page)?).at(format!("step “{}”", page.title)))
    }

    fn play(&self, session: &Session, page: &Page) -> Option<String> {
        let trials = self.trials(page);
        let mut setup = Setup { options: page.options(), ..Setup::of(session) };
        if page.is_exercise() && setup.try_out(&trials).iter().all(Report::passes) {
            return Some("the exercise passes before anything is changed".into());
        }
        if page.is_exercise() && page.fixes.is_empty() {
            return None;
        }
        setup.fix(&self.object_names, &page.fixes);
        let failure = setup.try_out(&trials).into_iter().find(|report| !report.passes())?;
        Some(match failure.stop {
            _ if failure.is_cut => too_much_work(),
            Some(stop) => stop,
            None if page.is_exercise() => "the exercise does not pass with its solution".into(),
            None => "what it expects does not happen".into(),
        })
    }
}
