//! The tools that every game has. Each owns its state, and shows one panel of a [`Session`].

pub mod arrows;
mod breakpoints;
pub mod changes;
pub mod channel;
mod channels;
mod checks;
pub mod composed;
pub mod events;
pub mod exercise;
pub mod graph;
pub mod layers;
pub mod lesson;
mod objects;
pub mod patching;
pub mod pins;
pub mod presenter;
pub mod problems;
mod queue;
pub mod reachable;
pub mod runner;
pub mod search;
pub mod tests;
mod timeline;
pub mod walker;
pub mod walkthrough;
mod what_if;
pub mod why;

use levelscope_scene::Scene;
use levelscope_scene::setting::AnySetting;
use levelscope_scene::sheet::{Block, Dock, Panel};

use crate::record_name::WHY;
use crate::session::{BACKGROUND, BREAKPOINTS, Change, FRAME, Session};

pub trait Tool {
    /// The ID of the tool's panel. Lessons name these, so it must never change.
    fn id(&self) -> &'static str;

    /// `None` while it has nothing to show.
    fn panel(&self, session: &Session) -> Option<Panel>;

    fn sheet(&self, session: &Session) -> Vec<Block>;

    fn changed(&mut self, _session: &Session, _change: Change) {}

    /// Whether [`Tool::advance`] has something to do.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it has something to do that nobody waits for. That is done while the run stands still.
    fn has_spare_work(&self) -> bool {
        false
    }

    /// Works for as long as `has_time` allows. True if its sheet has changed.
    fn advance(&mut self, _session: &Session, _has_time: &mut dyn FnMut() -> bool) -> bool {
        false
    }
}

/// The settings for any level that has rules.
pub static RUN_SETTINGS: &[&dyn AnySetting] =
    &[&FRAME, &BACKGROUND, &BREAKPOINTS, &events::filter::OBJECT, &events::filter::KIND, &timeline::LANES, &WHY];
/// The extra settings for a level that has wiring.
pub static WIRING_SETTINGS: &[&dyn AnySetting] = &[&arrows::scope::ARROWS, &events::filter::CHANNEL, &why::ROUTE];
/// The extra settings for a level that has walkthroughs.
pub static WALKTHROUGH_SETTINGS: &[&dyn AnySetting] = &[&walkthrough::GOAL, &walkthrough::LEG];
/// The settings that only links hold.
pub static LINK_SETTINGS: &[&dyn AnySetting] = &[
    &lesson::PAGE,
    &lesson::ANSWER,
    &lesson::SOLUTION_SHOWN,
    &tests::FIRST_ERROR,
    &exercise::GOAL,
    &exercise::TITLE,
    &exercise::WORDS,
    &exercise::WITHHOLDS,
];

/// The tool settings that a user may type for this scene, besides the scene's own.
pub fn settings_for(scene: &dyn Scene) -> Vec<&'static dyn AnySetting> {
    [
        scene.rules().map_or(&[][..], |_| RUN_SETTINGS),
        scene.wiring().map_or(&[], |_| WIRING_SETTINGS),
        scene.walkthroughs().map_or(&[], |_| WALKTHROUGH_SETTINGS),
    ]
    .concat()
}

/// The tools that have state. The rest are named in [`Tools::all`].
#[derive(Default)]
pub struct Tools {
    pub lesson: Option<lesson::LessonTool>,
    pub objects: objects::ObjectList,
    pub problems: problems::Problems,
    pub runner: runner::Driver,
    pub walker: walker::Walker,
    pub walkthrough: walkthrough::Walkthrough,
    pub reachable: reachable::Reachable,
    pub changes: changes::Changes,
    pub why: why::Why,
    timeline: timeline::Timeline,
    pub tests: tests::Tests,
    pub exercise: exercise::Exercise,
    pub arrows: arrows::WiringArrows,
    pub presenter: presenter::Presenter,
}

impl Tools {
    /// Every tool, in tab order.
    fn all(&self) -> impl Iterator<Item = &dyn Tool> {
        let others: [&dyn Tool; 19] = [
            &layers::Layers,
            &self.reachable,
            &self.changes,
            &self.walkthrough,
            &self.objects,
            &channels::Channels,
            &self.runner,
            &self.problems,
            &pins::Pins,
            &channel::Channel,
            &self.why,
            &what_if::WhatIf,
            &events::Events,
            &self.timeline,
            &graph::GraphTool,
            &queue::Queue,
            &breakpoints::Breakpoints,
            &self.tests,
            &self.exercise,
        ];
        self.lesson.iter().map(|lesson| lesson as &dyn Tool).chain(others)
    }

    fn with_state(&mut self) -> impl Iterator<Item = &mut dyn Tool> {
        let others: [&mut dyn Tool; 10] = [
            &mut self.objects,
            &mut self.runner,
            &mut self.why,
            &mut self.tests,
            &mut self.exercise,
            &mut self.timeline,
            &mut self.problems,
            &mut self.reachable,
            &mut self.changes,
            &mut self.walkthrough,
        ];
        self.lesson.iter_mut().map(|lesson| lesson as &mut dyn Tool).chain(others)
    }

    /// In the order in which the page shows those of one dock.
    pub fn panels(&self, session: &Session) -> Vec<Panel> {
        let offered = self.all().filter_map(|tool| tool.panel(session));
        let (first, last): (Vec<Panel>, Vec<Panel>) = offered
            .partition(|panel| matches!(panel.dock, Dock::Lists | Dock::Transport) || panel.id == walkthrough::ID);
        [vec![composed::overview_panel()], first, session.scene.panels(&session.view()), last].concat()
    }

    pub fn sheet(&self, session: &Session, panel: &str) -> Vec<Block> {
        match self.all().find(|tool| tool.id() == panel) {
            Some(tool) => tool.sheet(session),
            None if panel == composed::OVERVIEW => {
                composed::overview(session, self.walkthrough.summary(session), self.panels(session))
            }
            None if panel == search::ID => self.objects.search.sheet(session, &self.panels(session)),
            None if panel == composed::INSPECTOR => {
                composed::inspector(self.panels(session), |part| self.sheet(session, part))
            }
            None => session.scene.sheet(&session.view(), panel, session.wires()),
        }
    }

    pub fn changed(&mut self, session: &Session, change: Change) {
        self.arrows.changed(change);
        self.with_state().for_each(|tool| tool.changed(session, change));
        self.share_results(session);
    }

    /// Tells each tool what it shows of another's work.
    fn share_results(&mut self, session: &Session) {
        self.problems.of_the_way = self.walkthrough.to_exit.as_ref().map(|job| job.shared.clone());
        self.changes.test_holds = self.tests.holds(session);
    }

    pub fn has_spare_work(&self) -> bool {
        self.all().any(|tool| tool.has_spare_work())
    }

    pub fn is_busy(&self) -> bool {
        self.all().any(|tool| tool.is_busy())
    }

    pub fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let has_changed =
            self.with_state().fold(false, |has_changed, tool| tool.advance(session, has_time) | has_changed);
        if has_changed {
            self.share_results(session);
        }
        has_changed
    }
}
