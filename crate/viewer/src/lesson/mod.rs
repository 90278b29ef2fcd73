//! A lesson in the viewer: its panel, the view that each page sets, and the trials that check an exercise.

mod cast;
mod examiner;
mod faults;
mod panel;
mod prose;
mod stepped;
mod trial;
mod wired;

use std::cell::OnceCell;

use levelscope_level::lesson::{Lesson, Page};
use levelscope_level::{Diagnostic, limits};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::levels::HAS_ALL_GAMES;
use crate::{Command, Viewer};
use cast::Cast;
use examiner::Examiner;
pub(crate) use trial::Plan;
use trial::Report;

pub(crate) const PANEL: &str = "lesson";
/// The option that holds the page, from 1.
pub(crate) const PAGE_OPTION: &str = "page";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LessonOrder {
    /// Pages count from 1.
    Turn { page: u32 },
    /// Plays the page's trial: the first that fails, if any does.
    Run,
    /// Makes the edits of the page's solution.
    Solve,
}

impl From<LessonOrder> for Command {
    fn from(order: LessonOrder) -> Self {
        Self::Lesson { order }
    }
}

/// How far the user has come, for the page to remember.
#[derive(Debug, Serialize, TS)]
pub struct LessonProgress {
    /// Of its file, without the folder and the extension.
    pub name: String,
    pub page: u32,
    pub pages: u32,
    /// The last page is shown, and if it is an exercise, it is solved.
    pub is_done: bool,
}

pub(crate) struct Teaching {
    pub lesson: Lesson,
    pub cast: Cast,
    pub examiner: &'static dyn Examiner,
    /// The lines that do not fit the level as its file has it.
    pub slips: Vec<Diagnostic>,
    /// Of each trial of the page, on the level as it is edited.
    pub reports: OnceCell<Vec<Report>>,
    /// A trial that is playing stops at this frame.
    pub plays_until: Option<u32>,
}

impl Teaching {
    pub fn new(lesson: Lesson, viewer: &Viewer) -> Self {
        let (cast, examiner) = (Cast::of(&*viewer.scene, &viewer.view()), examiner::of(&*viewer.scene));
        let teaching = Self { lesson, cast, examiner, slips: Vec::new(), reports: OnceCell::new(), plays_until: None };
        Self { slips: teaching.find_slips(viewer), ..teaching }
    }

    /// Trials that cannot be planned are left out; Problems tells of them.
    pub fn plans(&self, page: &Page) -> Vec<Plan> {
        page.trials.iter().take(limits::LESSON_TRIALS).filter_map(|lines| Plan::of(self, lines).ok()).collect()
    }
}

fn too_much_work() -> String {
    format!("the trials of a step may do {} units of work at most", limits::LESSON_WORK)
}

impl Viewer {
    pub(crate) fn lesson_reports(&self) -> &[Report] {
        let (Some(teaching), Some((_, page))) = (&self.teaching, self.lesson_page()) else { return &[] };
        teaching.reports.get_or_init(|| teaching.examiner.try_out(self, &teaching.cast, &teaching.plans(page), &[]))
    }

    fn passes_trials(&self) -> bool {
        let reports = self.lesson_reports();
        !reports.is_empty() && reports.iter().all(Report::passes)
    }

    pub(crate) fn lesson_slips(&self) -> &[Diagnostic] {
        self.teaching.as_ref().map_or(&[], |teaching| &teaching.slips)
    }

    /// The page's number, from 1, and the page.
    pub(crate) fn lesson_page(&self) -> Option<(usize, &Page)> {
        let pages = &self.teaching.as_ref().filter(|_| HAS_ALL_GAMES)?.lesson.pages;
        let number = self.view().option(PAGE_OPTION).unwrap_or(1_usize).clamp(1, pages.len());
        Some((number, pages.get(number - 1)?))
    }

    pub(crate) fn lesson_progress(&self) -> Option<LessonProgress> {
        let ((number, page), pages) = (self.lesson_page()?, self.teaching.as_ref()?.lesson.pages.len());
        let name = crate::path::stem(&self.source.file).to_owned();
        let is_done = number == pages && (!page.is_exercise() || self.passes_trials());
        Some(LessonProgress { name, page: number as u32, pages: pages as u32, is_done })
    }
}
