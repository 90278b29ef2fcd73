//! The Problems panel: the loader's diagnostics, the checks' findings, and the scene's notes.

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_analysis::checks::Finding;
use levelscope_level::{Diagnostic, ObjectId, Severity};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Icon, Item, Mark, Panel, diagnostic_item};
use levelscope_scene::text::counted;
use levelscope_scene::walkthrough::Report;
use serde::Serialize;

use crate::phrasing::{offer, paged, say};
use crate::session::{Change, Session};
use crate::tools::Tool;
use crate::tools::checks::Checks;
use crate::tools::walkthrough;

pub const ID: &str = "problems";
static PAGE: Setting<usize> = Setting::draft("_problems.page", 0);
static REMARKS_PAGE: Setting<usize> = Setting::draft("_remarks.page", 0);
/// The list page that is shown, for each rule and severity.
static RULE_PAGE: Setting<usize> = Setting::draft("_problems.page.N", 0);
const FINDINGS_PER_PAGE: usize = 25;

/// A finding in plain text. `check --json` prints these, so fields may be added but never removed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    pub rule: &'static str,
    pub severity: Severity,
    pub object: Option<ObjectId>,
    pub message: String,
    pub hint: Option<&'static str>,
}

impl From<Diagnostic> for Problem {
    fn from(Diagnostic { severity, file, place, message }: Diagnostic) -> Self {
        let message = place.into_iter().chain([message]).collect::<Vec<_>>().join(": ");
        Self { file, rule: "load", severity, object: None, message, hint: None }
    }
}

#[derive(Default)]
pub struct Problems {
    /// The loader's diagnostics.
    pub diagnostics: Vec<Diagnostic>,
    /// For a lesson, its lines that do not fit the level.
    pub lesson_errors: Option<Vec<Diagnostic>>,
    pub checks: Checks,
    /// What the search for the exit has found so far.
    pub of_the_way: Option<Rc<RefCell<Report>>>,
}

impl Problems {
    fn of_the_files(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().chain(self.lesson_errors.iter().flatten())
    }

    /// Whether there is a warning about the opened file itself, which must not go unseen.
    pub fn is_urgent(&self, file: &str) -> bool {
        let is_urgent = |problem: &Diagnostic| {
            problem.severity <= Severity::Warning && problem.file == file && problem.place.is_none()
        };
        self.diagnostics.iter().any(is_urgent)
    }
}

impl Tool for Problems {
    fn id(&self) -> &'static str {
        ID
    }

    /// The badge does not count notes, or findings in a lesson's level, which is broken on purpose.
    fn panel(&self, session: &Session) -> Option<Panel> {
        let findings = self.checks.findings(session);
        let is_pressing = |found: &&Finding| found.remark.severity != Severity::Note && self.lesson_errors.is_none();
        let pressing = self.of_the_files().count() + findings.iter().filter(is_pressing).count();
        let way = self.of_the_way.as_ref().map(|report| report.borrow());
        let pressing = pressing + way.as_ref().map_or(0, |report| walkthrough::problems::count(report));
        let has_any = pressing > 0
            || way.is_some_and(|report| !report.lost_items.is_empty())
            || !findings.is_empty()
            || !session.scene.problems().is_empty();
        (has_any || self.is_busy()).then(|| Panel::in_toolbar(ID, "Problems", Icon::Problems).counting(pressing))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let is_same_kind = |one: &Finding, other: &Finding| {
            (one.rule.name, one.remark.severity) == (other.rule.name, other.remark.severity)
        };
        let findings =
            self.checks.findings(session).chunk_by(is_same_kind).map(|findings| rule_section(session, findings));
        let diagnostics = paged(session, &PAGE, self.of_the_files().map(diagnostic_item).collect());
        let part = |title, blocks: Vec<Block>| (!blocks.is_empty()).then(|| Block::part(title, "", blocks));
        let remarks = part("Worth knowing", paged(session, &REMARKS_PAGE, session.scene.problems()));
        let waiting = self.is_busy().then(|| Block::hint("Still checking the level…"));
        let way = self.of_the_way.iter().flat_map(|report| walkthrough::problems::sections(session, &report.borrow()));
        waiting.into_iter().chain(part("In the files", diagnostics)).chain(way).chain(findings).chain(remarks).collect()
    }

    fn changed(&mut self, _session: &Session, change: Change) {
        if change == Change::Setup {
            self.checks.restart();
        }
    }

    fn is_busy(&self) -> bool {
        self.checks == Checks::Running
    }

    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.checks.advance(session, has_time)
    }
}

/// What the checks find in the level, which is in `file`.
pub fn problems_found(session: &Session, file: &str) -> Vec<Problem> {
    let problem = |Finding { rule, hint, remark }: &Finding| Problem {
        file: file.to_owned(),
        rule: rule.name,
        severity: remark.severity,
        object: remark.object,
        message: say(session, &remark.message).to_string(),
        hint: Some(hint),
    };
    session.scene.findings().iter().map(problem).collect()
}

/// All the findings must have the same rule and severity.
fn rule_section(session: &Session, findings: &[Finding]) -> Block {
    let rule = findings[0].rule;
    let severity = findings[0].remark.severity;
    let (shown, pager) =
        session.view().page(&RULE_PAGE.at(format!("{}.{severity}", rule.name)), findings.len(), FINDINGS_PER_PAGE);
    let mark = (severity == Severity::Error).then_some(Mark::Failed);
    let lines = |Finding { remark, .. }: &Finding| {
        let line = Item { mark, ..Item::new(say(session, &remark.message)) };
        [line].into_iter().chain(remark.fix.and_then(|edit| offer(session, edit)))
    };
    let list = Block::List { items: findings[shown].iter().flat_map(lines).collect() };
    let blocks =
        [list].into_iter().chain(pager).chain([Block::hint(format!("{} ({})", findings[0].hint, rule.name))]).collect();
    let aside = counted(findings.len(), &severity.to_string());
    Block::Section { title: rule.title.to_owned(), aside, open: severity != Severity::Note, blocks }
}
