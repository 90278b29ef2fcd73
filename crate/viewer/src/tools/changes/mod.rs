//! The Changes panel: how the open level differs from an earlier save of it.

mod marks;
mod panel;
mod problems;

use std::rc::Rc;

use levelscope_analysis::Words;
use levelscope_render::{DisplayList, Lens};
use levelscope_scene::setting::{Setting, Value};
use levelscope_scene::sheet::{Block, Icon, Panel};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{Answer, EXIT, Report};
use levelscope_scene::{Scene, chosen_value};
use strum::VariantArray;

use super::walkthrough::{Job, why_stopped};
use crate::comparison::Comparison;
use crate::phrasing::say;
use crate::session::{Change, Session};
use crate::tools::Tool;
pub use problems::{ProblemChange, ProblemChanges};

pub const ID: &str = "changes";
const NO_EXIT: &str = "Nothing in the map ends the level";
/// It is a draft, since a link does not hold the earlier save. `None` while the panel is closed.
pub static SIDE: Setting<Option<Side>> = Setting::draft("_changes", None);

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
pub enum Side {
    Before,
    Both,
    After,
}

impl Value for Side {
    chosen_value!(Self::VARIANTS);
}

/// An earlier save, and how the user's test went on it.
pub struct Baseline {
    pub scene: Rc<dyn Scene>,
    /// "the last save", or a file's name.
    pub name: String,
    pub test_held: Option<bool>,
}

#[derive(Default)]
pub struct Changes {
    baseline: Option<Baseline>,
    comparison: Option<Comparison>,
    are_checked: bool,
    /// Whether the older and the newer save can be finished. What if does not count.
    verdicts: [Option<Job>; 2],
    /// How the user's test goes now, once that is known.
    pub test_holds: Option<bool>,
}

impl Changes {
    pub fn since(baseline: Baseline, session: &Session) -> Self {
        let comparison = Comparison::between(&*baseline.scene, &*session.edits.original());
        let mut changes = Self { baseline: Some(baseline), comparison: Some(comparison), ..Self::default() };
        changes.changed(session, Change::Setup);
        changes
    }

    /// Saving again with no change must not wipe out what the save before changed.
    pub fn or_since(self, earlier: Option<&Baseline>, session: &Session) -> Self {
        match earlier.filter(|_| self.comparison.as_ref().is_some_and(|comparison| comparison.count() == 0)) {
            Some(Baseline { scene, name, test_held }) => {
                Self::since(Baseline { scene: scene.clone(), name: name.clone(), test_held: *test_held }, session)
            }
            None => self,
        }
    }

    pub fn baseline(&self) -> Option<&Baseline> {
        self.baseline.as_ref()
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref()
    }

    /// The earlier save, while the user looks at that.
    pub fn shown_instead(&self, session: &Session) -> Option<&dyn Scene> {
        self.baseline.as_ref().filter(|_| session.get(&SIDE) == Some(Side::Before)).map(|baseline| &*baseline.scene)
    }

    /// Those of the older and the newer save, once both are known.
    pub fn answers(&self) -> Option<[Answer; 2]> {
        let no_exit = Answer { is_possible: Some(false), is_guessed: false, title: NO_EXIT, words: Words::default() };
        let answer = |job: &Option<Job>| job.as_ref().map_or(Some(no_exit.clone()), |job| job.report().answer.clone());
        let [old, new] = self.verdicts.each_ref().map(answer);
        self.verdicts.iter().any(Option::is_some).then_some([old?, new?])
    }

    /// What stops the player in the newer save, a sentence each.
    pub fn frontier(&self, session: &Session) -> Vec<Text> {
        let sentences =
            |job: &Job| Vec::from_iter(job.report().frontier.iter().map(|remark| say(session, &remark.words)));
        self.verdicts[1].as_ref().map_or_else(|| Vec::from_iter(self.lost_exit()), sentences)
    }

    fn reason(&self, session: &Session) -> Text {
        let stopped = self.verdicts[1].as_ref().map(|job| why_stopped(session, &job.report()));
        stopped.or_else(|| self.lost_exit()).unwrap_or_default()
    }

    fn lost_exit(&self) -> Option<Text> {
        matches!(self.verdicts, [Some(_), None]).then(|| format!("{NO_EXIT}.").into())
    }

    pub fn draw(&self, session: &Session, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        let shown = session.scene.area(view.options, None);
        let mut areas = self.comparison.iter().flat_map(|comparison| &comparison.areas);
        let area = areas.find(|area| session.scene.area(&area.options, None) == shown);
        match (area, session.get(&SIDE)) {
            (Some(area), Some(Side::Both)) => marks::draw(session, area, view, lens, out),
            (Some(area), Some(Side::Before)) => marks::draw_cut_wires(session, area, view, lens, out),
            _ => {}
        }
    }

    /// As far as they are known yet.
    pub fn problems(&self, session: &Session) -> ProblemChanges {
        let mut problems = ProblemChanges::default();
        if let (Some(Baseline { scene, .. }), Some(comparison), true) =
            (&self.baseline, &self.comparison, self.are_checked)
        {
            problems.add_findings(session, &**scene, comparison);
            if let ([old, Some(new)], false) = (&self.verdicts, self.is_searching()) {
                let (old, nothing) = (old.as_ref().map(Job::report), Report::default());
                problems.add_snags(session, &**scene, comparison, [old.as_deref().unwrap_or(&nothing), &new.report()]);
            }
        }
        problems
    }

    fn is_searching(&self) -> bool {
        self.verdicts.iter().flatten().any(|job| !job.is_over())
    }
}

impl Tool for Changes {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        let panel = Panel::in_toolbar(ID, "Changes", Icon::Changes).counting(self.comparison.as_ref()?.count());
        Some(Panel { opening: Some(SIDE.set(Some(Side::Both))), closing: Some(SIDE.reset()), ..panel })
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let both = self.baseline.as_ref().zip(self.comparison.as_ref());
        both.map(|(baseline, comparison)| panel::sheet(self, session, baseline, comparison)).unwrap_or_default()
    }

    fn changed(&mut self, session: &Session, change: Change) {
        let Some(baseline) = self.baseline.as_ref().filter(|_| change == Change::Setup) else { return };
        for (job, scene) in self.verdicts.iter_mut().zip([baseline.scene.clone(), session.edits.original()]) {
            Job::keep_up(job, &scene, &session.run.settings, EXIT);
        }
    }

    fn has_spare_work(&self) -> bool {
        self.baseline.is_some() && (!self.are_checked || self.is_searching())
    }

    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let Some(baseline) = self.baseline.as_ref().filter(|_| self.has_spare_work() && !session.is_busy()) else {
            return false;
        };
        if !self.are_checked {
            self.are_checked = baseline.scene.check(has_time) && session.edits.original().check(has_time);
            return self.are_checked;
        }
        // Both verdicts come before the traps of either.
        let job =
            self.verdicts.iter_mut().flatten().filter(|job| !job.is_over()).min_by_key(|job| !job.awaits_answer());
        job.is_some_and(|job| job.advance(has_time))
    }
}
