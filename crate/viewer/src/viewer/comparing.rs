//! Comparing the open level with an earlier save, in the page and for the command line.

use std::rc::Rc;

use levelscope_files::tree::{FileTree, path};
use levelscope_level::{Diagnostic, Severity};
use levelscope_run::GameSettings;
use levelscope_scene::Scene;
use serde::Serialize;

use super::Viewer;
use crate::comparison::AreaChanges;
use crate::history::migrator::LinkMigrator;
use crate::history::renumbering::Renumbering;
use crate::scenario::{Scenario, ScenarioFile, ScenarioRun, Tracer};
use crate::tools::Tool;
use crate::tools::changes::{Baseline, Changes, ProblemChanges, SIDE, Side};
use crate::{Level, Link, RunInputs};

/// What `diff --json` prints, so members may be added but never removed.
#[derive(Serialize)]
pub struct ChangeReport<'a> {
    pub areas: &'a [AreaChanges],
    #[serde(flatten)]
    pub problems: ProblemChanges,
    /// Whether the older and the newer save can be finished. `None` for a game that has no walkthroughs.
    pub finishable: Option<[Option<bool>; 2]>,
    /// What stops the player in the newer save.
    pub frontier: Vec<String>,
    pub scenarios: Vec<ScenarioChange>,
    pub remarks: Vec<String>,
}

#[derive(Serialize)]
pub struct ScenarioChange {
    pub name: String,
    /// On the older save, and on the newer.
    pub holds: [bool; 2],
}

impl Viewer {
    /// Makes these bytes the earlier save of the level's file of that name, or else of its main file. Its other files are those of `tree`.
    pub fn compare_with(&mut self, tree: &FileTree, name: &str, bytes: Vec<u8>) -> Result<(), Diagnostic> {
        let source = &self.files.source;
        let namesakes = self.files.used.iter().filter(|used| path::file_name(used).eq_ignore_ascii_case(name));
        let replaced = match Vec::from_iter(namesakes)[..] {
            [only] => only,
            _ if source.level.is_none() => &source.file,
            _ => {
                return Err(Diagnostic::error(
                    name,
                    "this level is made of several files, and none or several have that name",
                ));
            }
        };
        let mut tree = tree.clone();
        tree.insert(replaced, bytes);
        let named = |problem: Diagnostic| Diagnostic { file: name.to_owned(), ..problem };
        let scene = self.files.games.load_level(&tree, source).value.map_err(named)?.into_scene().into();
        self.tools.changes = Changes::since(Baseline { scene, name: name.to_owned(), test_held: None }, &self.session);
        self.apply(SIDE.set(Some(Side::Both)));
        Ok(())
    }

    /// Compares with the level that `older` shows, which is an earlier save of this one.
    pub(super) fn compare_with_last_save(&mut self, older: &Self) {
        let test_held = older.tools.tests.holds(&older.session);
        let baseline = Baseline { scene: older.session.edits.original(), name: "the last save".into(), test_held };
        self.tools.changes =
            Changes::since(baseline, &self.session).or_since(older.tools.changes.baseline(), &self.session);
        SIDE.store(&mut self.session.shown.options, older.session.get(&SIDE));
    }

    /// The scenarios name the objects of the older save, and are renumbered for this one.
    pub fn report_changes(
        &mut self,
        older: Level,
        settings: &GameSettings,
        file: Option<&ScenarioFile>,
    ) -> Result<ChangeReport<'_>, Diagnostic> {
        let older: Rc<dyn Scene> = older.into_scene().into();
        self.session.run.settings = settings.clone();
        self.tools.changes =
            Changes::since(Baseline { scene: older.clone(), name: String::new(), test_held: None }, &self.session);
        while self.tools.changes.has_spare_work() {
            self.tools.changes.advance(&self.session, &mut || true);
        }
        let scenarios = file.map(|file| self.rerun(&older, file, settings)).transpose()?.unwrap_or_default();
        let (changes, session) = (&self.tools.changes, &self.session);
        let comparison = changes.comparison().expect("it has just been made");
        Ok(ChangeReport {
            areas: &comparison.areas,
            problems: changes.problems(session),
            finishable: changes.answers().map(|answers| answers.map(|answer| answer.is_possible)),
            frontier: changes.frontier(session).iter().map(ToString::to_string).collect(),
            scenarios,
            remarks: comparison.remarks(),
        })
    }

    fn rerun(
        &self,
        older: &Rc<dyn Scene>,
        file: &ScenarioFile,
        settings: &GameSettings,
    ) -> Result<Vec<ScenarioChange>, Diagnostic> {
        let tracer = Tracer::of_scene(older.clone(), file)?;
        let holds = |run: &mut ScenarioRun| {
            run.finish();
            !run.has_errors() && run.outcomes().all(|outcome| outcome.holds())
        };
        let change = |index| {
            let mut before = tracer.start(file, index, settings);
            let after = self.renumbered(&**older, before.scenario());
            let holds = [holds(&mut before), after.is_some_and(|mut run| holds(&mut run))];
            // A faulty scenario says nothing of either save.
            let error = before.findings().iter().find(|found| found.severity == Severity::Error).cloned();
            error.map_or(Ok(ScenarioChange { name: file.name(index).to_owned(), holds }), Err)
        };
        (0..file.count()).map(change).collect()
    }

    /// `None` if the scenario names something that this save lacks.
    fn renumbered(&self, older: &dyn Scene, scenario: &Scenario) -> Option<ScenarioRun> {
        let Scenario { actions, edits, expect, options, .. } = scenario.clone();
        let numbers = &Renumbering::between(older, &*self.session.scene, &options);
        let origin = &self.files.origin;
        let migrator = LinkMigrator { numbers, area: older.area(&options, None), older, newer: &self.session, origin };
        let inputs = RunInputs { actions, edits, expect, ..RunInputs::default() };
        let (Link { inputs, options, .. }, lost) = migrator.link(&Link { inputs, options, ..Link::to(origin.clone()) });
        let RunInputs { actions, edits, expect, .. } = inputs;
        let scene = &self.session.scene;
        let edited = scene.editor().filter(|_| !edits.is_empty()).and_then(|editor| editor.edited(&edits));
        let scenario = Scenario { actions, edits, expect, options, ..scenario.clone() };
        (lost == 0).then(|| Tracer::start_edited(edited.map_or_else(|| scene.clone(), Rc::from), "", scenario))
    }
}
