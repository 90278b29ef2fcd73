//! The problems that only one of two saves has.

use levelscope_analysis::checks::Finding;
use levelscope_level::{ObjectId, Severity};
use levelscope_scene::Scene;
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{Remark, Report};
use serde::{Serialize, Serializer};

use crate::comparison::Comparison;
use crate::phrasing::say;
use crate::session::Session;

#[derive(Serialize)]
pub struct ProblemChange {
    pub rule: &'static str,
    pub severity: Severity,
    pub object: Option<ObjectId>,
    #[serde(serialize_with = "without_links")]
    pub message: Text,
}

fn without_links<S: Serializer>(text: &Text, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(text)
}

#[derive(Default, Serialize)]
pub struct ProblemChanges {
    #[serde(rename = "new_problems")]
    pub come: Vec<ProblemChange>,
    #[serde(rename = "gone_problems")]
    pub gone: Vec<ProblemChange>,
}

/// A trap, or a key or a secret that is out of reach.
struct Snag<'a> {
    rule: (&'static str, &'static str),
    severity: Severity,
    remark: &'a Remark,
    /// Another search may come upon the same trap in any of these.
    rooms: &'a [ObjectId],
}

fn snags(report: &Report) -> Vec<Snag<'_>> {
    let traps = report.traps.iter().map(|trap| Snag {
        rule: ("trap", "A trap"),
        severity: if trap.script.is_some() { Severity::Error } else { Severity::Warning },
        remark: &trap.remark,
        rooms: &trap.rooms,
    });
    let lost =
        |remark| Snag { rule: ("out-of-reach", "Out of reach"), severity: Severity::Warning, remark, rooms: &[] };
    traps.chain(report.lost_prizes.iter().map(lost)).collect()
}

/// The whole message would link to objects by their old numbers.
fn summary(older: &dyn Scene, title: &str, object: Option<ObjectId>) -> Text {
    let object = object.map(|object| format!(": {}", older.name(&View::bare(None), object)));
    format!("{title}{}", object.unwrap_or_default()).into()
}

impl ProblemChanges {
    pub(super) fn add_findings(&mut self, session: &Session, older: &dyn Scene, comparison: &Comparison) {
        let newer = session.edits.original();
        let [gone, come] = comparison.findings(older, &*newer);
        let change = |Finding { rule, remark, .. }: &Finding, message| ProblemChange {
            rule: rule.name,
            severity: remark.severity,
            object: remark.object,
            message,
        };
        self.come.extend(come.iter().map(|new| change(new, say(session, &new.remark.message))));
        self.gone.extend(gone.iter().map(|old| change(old, summary(older, old.rule.title, old.remark.object))));
    }

    pub(super) fn add_snags(
        &mut self,
        session: &Session,
        older: &dyn Scene,
        pairs: &Comparison,
        reports: [&Report; 2],
    ) {
        let [olds, news] = reports.map(snags);
        let is_same = |old: &Snag<'_>, new: &Snag<'_>| {
            let is_there = |object| object == new.remark.object || new.rooms.contains(&object);
            old.rule == new.rule && pairs.renumbered(old.remark.object).is_some_and(is_there)
        };
        let change = |snag: &Snag<'_>, message| ProblemChange {
            rule: snag.rule.0,
            severity: snag.severity,
            object: Some(snag.remark.object),
            message,
        };
        let come = news.iter().filter(|new| !olds.iter().any(|old| is_same(old, new)));
        self.come.extend(come.map(|new| change(new, say(session, &new.remark.words))));
        // Traps are looked for beside the way, so a save without a way has not lost them.
        let has_way = reports[1].answer.as_ref().is_some_and(|answer| answer.is_possible == Some(true));
        let gone = olds.iter().filter(|old| has_way && !news.iter().any(|new| is_same(old, new)));
        self.gone.extend(gone.map(|old| change(old, summary(older, old.rule.1, Some(old.remark.object)))));
    }
}
