//! The Problems panel: what the loader said, what the checks find, and what the scene thinks good to know.

use levelscope_analysis::checks::Finding;
use levelscope_level::{Diagnostic, ObjectId, Severity};
use levelscope_scene::sheet::{Block, Dock, Item, Panel, diagnostic_item, severity_word};
use levelscope_scene::text;
use levelscope_scene::text::counted;
use serde::Serialize;

use super::PROBLEMS;
use crate::Viewer;

const FINDINGS_PER_PAGE: usize = 25;

/// A finding in plain text. `check --json` prints these, so their JSON only ever grows.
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

impl Viewer {
    /// What the checks find in the level, which is in `file`.
    pub fn problems(&self, file: &str) -> Vec<Problem> {
        let problem = |Finding { rule, hint, remark }: &Finding| Problem {
            file: file.to_owned(),
            rule: rule.name,
            severity: remark.severity,
            object: remark.object,
            message: self.say(&remark.message).to_string(),
            hint: Some(hint),
        };
        // A lesson's level is broken on purpose.
        if let Some(teaching) = &self.teaching {
            return teaching.slips.iter().cloned().chain(teaching.faults(self)).map(Problem::from).collect();
        }
        self.scene.findings().iter().map(problem).collect()
    }

    /// Its badge leaves out the checks' notes, which need no one's attention.
    pub(super) fn problems_panel(&self) -> Option<Panel> {
        let findings = self.scene.findings();
        let is_pressing = |found: &&Finding| found.remark.severity != Severity::Note && self.teaching.is_none();
        let pressing = self.diagnostics.len() + self.lesson_slips().len() + findings.iter().filter(is_pressing).count();
        let has_any = pressing > 0 || !findings.is_empty() || !self.scene.problems().is_empty();
        has_any.then(|| Panel {
            badge: (pressing > 0).then_some(pressing as u32),
            ..Panel::new(PROBLEMS, "Problems", Dock::Left)
        })
    }

    pub(super) fn problems_sheet(&self) -> Vec<Block> {
        let is_same_kind = |one: &Finding, other: &Finding| {
            (one.rule.name, one.remark.severity) == (other.rule.name, other.remark.severity)
        };
        let findings = self.scene.findings().chunk_by(is_same_kind).map(|findings| self.rule_section(findings));
        let diagnostics = self
            .paged("_problems.page", self.diagnostics.iter().chain(self.lesson_slips()).map(diagnostic_item).collect());
        diagnostics.into_iter().chain(findings).chain(self.paged("_remarks.page", self.scene.problems())).collect()
    }

    /// The findings are of one rule and one severity.
    fn rule_section(&self, findings: &[Finding]) -> Block {
        let (rule, severity) = (findings[0].rule, findings[0].remark.severity);
        let (shown, pager) =
            self.view().page(&format!("_{}.{severity}.page", rule.name), findings.len(), FINDINGS_PER_PAGE);
        let lines = |Finding { remark, .. }: &Finding| {
            let line = Item::new(text![severity_word(severity), " ", self.say(&remark.message)]);
            [line].into_iter().chain(remark.fix.and_then(|edit| self.offer(edit)))
        };
        let list = Block::List { items: findings[shown].iter().flat_map(lines).collect() };
        let blocks = [list]
            .into_iter()
            .chain(pager)
            .chain([Block::hint(format!("{} ({})", findings[0].hint, rule.name))])
            .collect();
        let title = format!("{}: {}", rule.title, counted(findings.len(), &severity.to_string()));
        Block::Section { title, open: severity != Severity::Note, blocks }
    }
}
