//! What playing a lesson's trials shows to be wrong with it, for its author.

use levelscope_level::Diagnostic;

use super::trial::Report;
use super::{Teaching, too_much_work};
use crate::Viewer;
use crate::lesson::model::Page;

impl Teaching {
    /// Plays every trial: an exercise must fail as it is given and pass with its solution, and any other must pass.
    pub fn faults(&self, viewer: &Viewer) -> Vec<Diagnostic> {
        (0..self.lesson.pages.len()).filter_map(|index| self.fault_of(viewer, index)).collect()
    }

    /// A step with errors in its lines fails by those, and is not played.
    pub(super) fn fault_of(&self, viewer: &Viewer, index: usize) -> Option<Diagnostic> {
        let page = Some(&self.lesson.pages[index]).filter(|_| self.errors_in_step(index).is_empty())?;
        Some(Diagnostic::error(&self.lesson.file, self.play(viewer, page)?).at(format!("step “{}”", page.title)))
    }

    fn play(&self, viewer: &Viewer, page: &Page) -> Option<String> {
        let plans = self.plans(page);
        let try_out = |fixes| self.examiner.try_out(viewer, &self.cast, &plans, fixes);
        if page.is_exercise() && try_out(&[]).iter().all(Report::passes) {
            return Some("the exercise passes before anything is changed".into());
        }
        let failure = try_out(&page.fixes).into_iter().find(|report| !report.passes())?;
        Some(match failure.stop {
            _ if failure.is_cut => too_much_work(),
            Some(stop) => stop,
            None if page.is_exercise() => "the exercise does not pass with its solution".into(),
            None => "what it expects does not happen".into(),
        })
    }
}
