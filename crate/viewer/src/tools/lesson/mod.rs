//! A lesson in the viewer: its panel, the view that each page sets, and the trials that check an exercise.

mod faults;
mod given;
mod lint;
mod object_names;
mod panel;
pub mod prose;
mod steering;
mod trial;
mod trial_run;

use levelscope_scene::setting::Scope;
use std::cell::OnceCell;

use levelscope_level::{Diagnostic, limits};
use levelscope_run::GameSettings;
use levelscope_scene::setting::{Role, Setting};
use levelscope_scene::sheet::{Block, Dock, Panel};
use serde::Serialize;
use ts_rs::TS;

use crate::lesson::{Lesson, Line, Page};
use crate::session::Session;
use crate::tools::{Change, Tool};
pub use given::given;
pub(crate) use object_names::ObjectNames;
pub use panel::check_lines;
pub use trial::{Report, Trial};
pub use trial_run::Setup;

pub const PANEL: &str = "lesson";
pub static PAGE: Setting<Option<usize>> =
    Setting::new("page", Scope::View, None, "The lesson's step, from 1").role(Role::Place);

pub static ANSWER: Setting<Option<usize>> =
    Setting::new("answer.N", Scope::View, None, "The answer that was given in a lesson's step, from 0");

pub static SOLUTION_SHOWN: Setting<bool> =
    Setting::new("shown.N", Scope::View, false, "The student asked for the solution of a lesson's step");

/// How far the user has come, for the page to remember.
#[derive(Debug, Serialize, TS)]
pub struct LessonProgress {
    /// A bundled lesson's name. That of any other also has its hash.
    pub name: String,
    pub page: u32,
    pub pages: u32,
    /// Whether the last page is shown and, if an exercise, solved, or if a sandbox, wired. A lesson with errors is never done.
    pub is_done: bool,
}

pub struct LessonTool {
    pub lesson: Lesson,
    object_names: ObjectNames,
    /// Errors for the lines that do not fit the unedited level. The loader reports the lines that cannot be read.
    pub lint_errors: Vec<Diagnostic>,
    /// Both parse errors and lint errors, in line order.
    errors: Vec<Line<String>>,
    /// The page that `reports` and `fault` are cached for.
    tried_page: usize,
    /// A report for each trial of the page, run on the edited level.
    reports: OnceCell<Vec<Report>>,
    /// What `check` would find by playing the page.
    fault: OnceCell<Option<Diagnostic>>,
}

impl Tool for LessonTool {
    fn id(&self) -> &'static str {
        PANEL
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        Some(Panel::new(PANEL, "Lesson", Dock::Lesson))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        panel::sheet(self, session)
    }

    fn changed(&mut self, session: &Session, change: Change) {
        let (number, _) = self.page(session);
        if std::mem::replace(&mut self.tried_page, number) != number || change == Change::Setup {
            self.reports.take();
            self.fault.take();
        }
    }
}

impl LessonTool {
    /// `panels` are those that `@panel` may name, and `misfits` the errors of [`given`].
    pub fn new(lesson: Lesson, session: &Session, panels: &[&str], misfits: Vec<Line<String>>) -> Self {
        let mut tool = Self {
            object_names: ObjectNames::of(&*session.scene, &session.view()),
            lint_errors: Vec::new(),
            errors: lesson.errors.clone(),
            lesson,
            tried_page: 0,
            reports: OnceCell::new(),
            fault: OnceCell::new(),
        };
        let lint_errors = [misfits, lint::find_errors(&tool, session, panels)].concat();
        tool.lint_errors = lint_errors.iter().map(|error| tool.lesson.diagnostic(error)).collect();
        tool.errors.extend(lint_errors);
        tool.errors.sort_by_key(|error| error.number);
        tool
    }

    /// The page's number, from 1, and the page.
    pub fn page(&self, session: &Session) -> (usize, &Page) {
        let number = session.get(&PAGE).unwrap_or(1).clamp(1, self.lesson.pages.len());
        (number, &self.lesson.pages[number - 1])
    }

    pub fn progress(&self, session: &Session, name: &str) -> LessonProgress {
        let (number, page) = self.page(session);
        let pages = self.lesson.pages.len();
        let is_sound = || self.errors.is_empty() && self.page_errors(session).is_empty();
        let is_built = !page.is_sandbox
            || (!session.edits.list.is_empty() && session.wires().iter().any(|wire| wire.to.is_some()));
        let is_done = number == pages && is_built && (!page.is_exercise() || self.passes_trials(session)) && is_sound();
        LessonProgress { name: name.to_owned(), page: number as u32, pages: pages as u32, is_done }
    }

    /// A step's errors. The first step also gets those of the lines above it.
    fn errors_in_step(&self, index: usize) -> &[Line<String>] {
        let before = |index: usize| match self.lesson.pages.get(index) {
            Some(_) if index == 0 => 0,
            Some(page) => self.errors.partition_point(|error| error.number < page.line),
            None => self.errors.len(),
        };
        &self.errors[before(index)..before(index + 1)]
    }

    /// Trials that cannot be planned are left out, and are among the errors.
    fn trials(&self, page: &Page) -> Vec<Trial> {
        let trials = page
            .trials
            .iter()
            .take(limits::LESSON_TRIALS)
            .filter_map(|lines| Trial::of(&self.object_names, lines).ok());
        trials.map(|trial| Trial { must_not_hang: page.is_exercise(), ..trial }).collect()
    }

    fn reports(&self, session: &Session) -> &[Report] {
        self.reports.get_or_init(|| Setup::of(session).try_out(&self.trials(self.page(session).1)))
    }

    /// The shown page's errors. Its trials count towards them only while the level is unedited.
    fn page_errors(&self, session: &Session) -> Vec<Diagnostic> {
        let (number, page) = self.page(session);
        let is_as_given = || {
            let of_the_run = |options| session.declared.in_scope(Scope::Run, options);
            let is_unedited = session.edits.list.is_empty() && session.run.settings == GameSettings::default();
            is_unedited && of_the_run(&session.shown.options) == of_the_run(&page.options())
        };
        let play = || is_as_given().then(|| self.fault_of(session, number - 1)).flatten();
        let lines = self.errors_in_step(number - 1).iter().take(limits::PROBLEMS);
        lines.map(|error| self.lesson.diagnostic(error)).chain(self.fault.get_or_init(play).clone()).collect()
    }

    fn passes_trials(&self, session: &Session) -> bool {
        let reports = self.reports(session);
        !reports.is_empty() && reports.iter().all(Report::passes) && self.page_errors(session).is_empty()
    }
}

fn too_much_work() -> String {
    format!("the trials of a step may do {} units of work at most", limits::LESSON_WORK)
}
