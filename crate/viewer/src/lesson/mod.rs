//! A lesson in the viewer: its panel, the view that each page sets, and the trials that check an exercise.

mod cast;
mod examiner;
mod faults;
mod lint;
pub mod model;
mod panel;
mod prose;
pub mod reader;
mod stepped;
mod trial;
mod wired;

use std::cell::OnceCell;

use levelscope_level::{Diagnostic, limits};
use serde::Serialize;
use ts_rs::TS;

use crate::Viewer;
use crate::lesson::model::{Lesson, Line, Page};
use cast::Cast;
use examiner::Examiner;
pub(crate) use trial::Plan;
use trial::Report;

pub(crate) const PANEL: &str = "lesson";
/// The option that holds the page, from 1.
pub(crate) const PAGE_OPTION: &str = "page";

/// How far the user has come, for the page to remember.
#[derive(Debug, Serialize, TS)]
pub struct LessonProgress {
    /// Of its file, without the folder and the extension.
    pub name: String,
    pub page: u32,
    pub pages: u32,
    /// The last page is shown, and if it is an exercise, it is solved. A lesson with errors is never done.
    pub is_done: bool,
}

pub(crate) struct Teaching {
    pub lesson: Lesson,
    pub cast: Cast,
    pub examiner: &'static dyn Examiner,
    /// The lines that do not fit the level as its file has it. The loader has told of those that cannot be read.
    pub slips: Vec<Diagnostic>,
    /// Of both kinds, in the order of their lines.
    errors: Vec<Line<String>>,
    /// Of each trial of the page, on the level as it is edited.
    reports: OnceCell<Vec<Report>>,
    /// What `check` would find by playing the page.
    fault: OnceCell<Option<Diagnostic>>,
    /// A trial that is playing stops at this frame.
    pub plays_until: Option<u32>,
}

impl Teaching {
    pub fn new(lesson: Lesson, viewer: &Viewer) -> Self {
        let mut teaching = Self {
            cast: Cast::of(&*viewer.scene, &viewer.view()),
            examiner: examiner::of(&*viewer.scene),
            slips: Vec::new(),
            errors: lesson.errors.clone(),
            lesson,
            reports: OnceCell::new(),
            fault: OnceCell::new(),
            plays_until: None,
        };
        let misfits = lint::find_errors(&teaching, viewer);
        teaching.slips = misfits.iter().map(|error| teaching.lesson.diagnostic(error)).collect();
        teaching.errors.extend(misfits);
        teaching.errors.sort_by_key(|error| error.number);
        teaching
    }

    pub fn forget_trials(&mut self) {
        self.reports.take();
        self.fault.take();
        self.plays_until = None;
    }

    /// The first step has those of the lines above it too.
    fn errors_in_step(&self, index: usize) -> &[Line<String>] {
        let before = |index: usize| match self.lesson.pages.get(index) {
            Some(_) if index == 0 => 0,
            Some(page) => self.errors.partition_point(|error| error.number < page.line),
            None => self.errors.len(),
        };
        &self.errors[before(index)..before(index + 1)]
    }

    /// Trials that cannot be planned are left out, and are among the errors.
    pub fn plans(&self, page: &Page) -> Vec<Plan> {
        let plans = page.trials.iter().take(limits::LESSON_TRIALS).filter_map(|lines| Plan::of(self, lines).ok());
        plans.map(|plan| Plan { must_not_hang: page.is_exercise(), ..plan }).collect()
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

    /// Those of the page that is shown. Its trials can tell of the lesson only while the level is as it was given.
    fn lesson_errors(&self) -> Vec<Diagnostic> {
        let (Some(teaching), Some((number, _))) = (&self.teaching, self.lesson_page()) else { return Vec::new() };
        let play = || teaching.examiner.is_as_given(self).then(|| teaching.fault_of(self, number - 1)).flatten();
        let lines = teaching.errors_in_step(number - 1).iter().take(limits::PROBLEMS);
        lines.map(|error| teaching.lesson.diagnostic(error)).chain(teaching.fault.get_or_init(play).clone()).collect()
    }

    fn passes_trials(&self) -> bool {
        let reports = self.lesson_reports();
        !reports.is_empty() && reports.iter().all(Report::passes) && self.lesson_errors().is_empty()
    }

    pub(crate) fn lesson_slips(&self) -> &[Diagnostic] {
        self.teaching.as_ref().map_or(&[], |teaching| &teaching.slips)
    }

    /// The page's number, from 1, and the page.
    pub(crate) fn lesson_page(&self) -> Option<(usize, &Page)> {
        let pages = &self.teaching.as_ref()?.lesson.pages;
        let number = self.view().option(PAGE_OPTION).unwrap_or(1_usize).clamp(1, pages.len());
        Some((number, pages.get(number - 1)?))
    }

    pub(crate) fn lesson_progress(&self) -> Option<LessonProgress> {
        let teaching = self.teaching.as_ref()?;
        let (number, page) = self.lesson_page()?;
        let pages = teaching.lesson.pages.len();
        let name = levelscope_files::tree::path::stem(&self.source.file).to_owned();
        let is_sound = || teaching.errors.is_empty() && self.lesson_errors().is_empty();
        let is_done = number == pages && (!page.is_exercise() || self.passes_trials()) && is_sound();
        Some(LessonProgress { name, page: number as u32, pages: pages as u32, is_done })
    }
}
