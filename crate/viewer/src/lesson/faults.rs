//! What is wrong with a lesson, for its author.

use levelscope_level::lesson::{Cue, Page};
use levelscope_level::{Diagnostic, limits};

use super::trial::{Plan, Report};
use super::{Teaching, too_much_work};
use crate::Viewer;

impl Teaching {
    /// The lines that do not fit the level.
    pub(super) fn find_slips(&self, viewer: &Viewer) -> Vec<Diagnostic> {
        let mut slips = Vec::new();
        let mut note = |number: usize, slip: Option<String>| {
            slips.extend(slip.map(|slip| Diagnostic::warning(&self.lesson.file, slip).at(format!("line {number}"))));
        };
        for page in &self.lesson.pages {
            page.cues.iter().for_each(|cue| note(cue.number, self.slip_in(&cue.says)));
            page.fixes
                .iter()
                .for_each(|fix| note(fix.number, self.examiner.check(viewer, &self.cast, &fix.says).err()));
            page.trials
                .iter()
                .filter_map(|lines| Plan::of(self, lines).err())
                .for_each(|slip| note(slip.number, Some(slip.says)));
            if let Some(line) = page.trials.iter().skip(limits::LESSON_TRIALS).flatten().next() {
                note(
                    line.number,
                    Some(format!("a step may have {} trials at most. The rest are not run", limits::LESSON_TRIALS)),
                );
            }
        }
        slips
    }

    fn slip_in(&self, cue: &Cue) -> Option<String> {
        match cue {
            Cue::Show(names) => names.iter().find_map(|name| self.cast.find(name).err()),
            Cue::Point(name) | Cue::Select(name) => self.cast.find(name).err(),
            _ => None,
        }
    }

    /// Plays every trial: an exercise must fail as it is given and pass with its solution, and any other must pass.
    pub fn faults(&self, viewer: &Viewer) -> Vec<Diagnostic> {
        let fault = |page: &Page| {
            Some(
                Diagnostic::error(&self.lesson.file, self.fault_of(viewer, page)?).at(format!("step “{}”", page.title)),
            )
        };
        self.lesson.pages.iter().filter_map(fault).collect()
    }

    fn fault_of(&self, viewer: &Viewer, page: &Page) -> Option<String> {
        let plans = self.plans(page);
        let try_out = |fixes| self.examiner.try_out(viewer, &self.cast, &plans, fixes);
        if page.is_exercise() && try_out(&[]).iter().all(Report::passes) {
            return Some("the exercise passes before anything is changed".into());
        }
        let failure = try_out(&page.fixes).into_iter().find(|report| !report.passes())?;
        Some(match page.is_exercise() {
            _ if failure.is_cut => too_much_work(),
            true => "the exercise does not pass with its solution".into(),
            false => "what it expects does not happen".into(),
        })
    }
}
