//! Runs a scenario on any level that can be run, a frame at a time.

use std::io;
use std::rc::Rc;

use levelscope_level::{Diagnostic, Objects};
use levelscope_run::expectation::{Claim, Expectation, Outcome, Watch, When};
use levelscope_run::{Clock, End, FrameLog, GameSettings, Simulation, frame_of_tick, tick_of_frame};
use levelscope_runner::{PLAYER, states_in};
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Editor, Scene};

use super::draft::Draft;
use super::findings::{Findings, Part};
use super::wording::Wording;
use super::{Scenario, check_spawned};
use crate::running::rules_of;

const FRAMES_BETWEEN_NEWS: u32 = 256;

/// A scenario under way.
pub struct ScenarioRun {
    /// Called periodically with the percentage of frames run.
    pub on_progress: Option<Box<dyn Fn(u64)>>,
    /// The scene with the scenario's edits applied.
    pub(super) scene: Rc<dyn Scene>,
    /// The objects before level start.
    pub(super) loaded: Objects,
    pub(super) simulation: Box<dyn Simulation>,
    /// The last frame's log, if that frame was recorded.
    pub(super) log: FrameLog,
    /// The scenario, with its actions sorted by time.
    scenario: Scenario,
    /// The number in the file of each of its actions and expectations.
    action_numbers: Vec<usize>,
    expectation_numbers: Vec<usize>,
    findings: Findings,
    settings: GameSettings,
    done: usize,
    last_frame: u32,
    watches: Vec<Watch>,
    /// The frame in which the runner fell out of the level.
    pub(super) runner_death: Option<u32>,
}

impl ScenarioRun {
    pub(super) fn new(scene: Rc<dyn Scene>, simulation: Box<dyn Simulation>, draft: Draft) -> Self {
        let Draft { name, ticks, settings, options, runner, mut actions, edits, expect, findings } = draft;
        actions.sort_by_key(|(_, action)| action.tick);
        let (action_numbers, actions) = actions.into_iter().unzip();
        let edits = edits.into_iter().map(|(_, edit)| edit).collect();
        let (expectation_numbers, expect) = expect.into_iter().unzip();
        let scenario = Scenario { name, actions, ticks, settings, options, runner, edits, expect };
        Self {
            on_progress: None,
            loaded: scene.editor().and_then(Editor::stored).unwrap_or(simulation.objects()).clone(),
            scene,
            simulation,
            log: FrameLog::default(),
            action_numbers,
            expectation_numbers,
            findings,
            settings: scenario.settings.clone().unwrap_or_default(),
            done: 0,
            runner_death: None,
            last_frame: scenario.last_frame(),
            watches: scenario.expect.iter().copied().map(Watch::new).collect(),
            scenario,
        }
    }

    /// The scenario as it is run: with its settings, and without the parts that cannot be run.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The scenario's errors and warnings. Some show only as it runs.
    pub fn findings(&self) -> &[Diagnostic] {
        &self.findings.list
    }

    pub fn clock(&self) -> Clock {
        rules_of(&*self.scene).clock()
    }

    pub fn has_errors(&self) -> bool {
        self.findings.has_errors()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.simulation.frame() > self.last_frame || self.simulation.end().is_some()
    }

    /// Runs the remaining frames.
    pub fn finish(&mut self) {
        while self.advance(false).is_some() {}
    }

    /// Runs one frame and returns its number, or `None` at the end. Expectations turn recording on regardless.
    pub(crate) fn advance(&mut self, records: bool) -> Option<u32> {
        let frame = (!self.is_over()).then(|| self.simulation.frame())?;
        if let Some(tell) = self.on_progress.as_ref().filter(|_| frame.is_multiple_of(FRAMES_BETWEEN_NEWS)) {
            tell(100 * u64::from(frame) / u64::from(self.last_frame.max(1)));
        }
        let coming = &self.scenario.actions[self.done..];
        let due = coming.partition_point(|action| frame_of_tick(action.tick) <= frame);
        (self.done..self.done + due).for_each(|index| self.check_place(index));
        let actions = &self.scenario.actions[self.done..self.done + due];
        self.scenario.runner.iter().for_each(|runner| self.simulation.hold(runner.keys.in_frame(frame)));
        self.simulation.run_frame(actions, (records || !self.watches.is_empty()).then_some(&mut self.log));
        (self.done..self.done + due).for_each(|index| self.check_target(index, frame));
        self.done += due;
        self.watches.iter_mut().for_each(|watch| watch.observe(&*self.simulation, &self.log));
        self.check_runner(frame);
        if self.simulation.end() == Some(&End::Exit) {
            self.check_actions_after_exit(frame);
        }
        if self.is_over() {
            (self.done..self.scenario.actions.len()).for_each(|index| self.check_target(index, frame));
            self.check_expected_objects(frame);
        }
        Some(frame)
    }

    /// Checks an action's position. The game accepts a wrong one, so without expectations it is only a warning.
    fn check_place(&mut self, index: usize) {
        let objects = [&self.loaded, self.simulation.objects()];
        if let Err(message) = rules_of(&*self.scene).check_place(objects, &self.scenario.actions[index].kind) {
            let part = Part::Action(self.action_numbers[index]);
            if self.scenario.expect.is_empty() {
                self.findings.warn(part, message);
            } else {
                self.findings.error(part, message);
            }
        }
    }

    /// A dead runner stays as it was, so nothing that is expected of it afterwards could be trusted.
    fn check_runner(&mut self, frame: u32) {
        let latest = states_in(&*self.simulation).and_then(|states| states.back());
        if self.runner_death.is_some() || !latest.is_some_and(|state| state.runner.dead) {
            return;
        }
        self.runner_death = Some(frame);
        let tick = tick_of_frame(frame);
        let message = format!("it falls out of the level and dies at tick {tick}");
        let is_of_the_dead = |(expectation, watch): (&Expectation, &Watch)| {
            let is_met = expectation.when == When::By && watch.outcome(&*self.simulation).holds();
            matches!(expectation.claim, Claim::Value { object: PLAYER, .. }) && expectation.tick >= tick && !is_met
        };
        if self.scenario.expect.iter().zip(&self.watches).any(is_of_the_dead) {
            self.findings.error(Part::Runner, message);
        } else {
            self.findings.warn(Part::Runner, message);
        }
    }

    fn check_target(&mut self, index: usize, frame: u32) {
        if let Some(target) = self.scenario.actions[index].kind.target()
            && let Err(problem) =
                check_spawned(rules_of(&*self.scene), self.simulation.objects(), target, tick_of_frame(frame))
        {
            self.findings.error(Part::Action(self.action_numbers[index]), problem);
        }
    }

    fn check_expected_objects(&mut self, frame: u32) {
        let now = self.simulation.objects();
        let rules = rules_of(&*self.scene);
        for (expectation, &number) in self.scenario.expect.iter().zip(&self.expectation_numbers) {
            if let Claim::Value { object, field, .. } = expectation.claim
                && let Err(problem) = check_spawned(rules, now, object, tick_of_frame(frame))
                    .and_then(|()| rules.check_takes_part([&self.loaded, now], &self.settings, object, field))
            {
                self.findings.error(Part::Expectation(number), problem);
            }
        }
    }

    /// Checks for actions after the exit. A trace may end early, but a test must run all of its actions.
    fn check_actions_after_exit(&mut self, frame: u32) {
        if self.done < self.scenario.actions.len() && !self.scenario.expect.is_empty() {
            let message = format!("it is never run, since the level ends at tick {}", tick_of_frame(frame));
            self.findings.error(Part::Action(self.action_numbers[self.done]), message);
        }
    }

    /// The outcome of each expectation, once the scenario is over.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> + '_ {
        self.watches.iter().map(|watch| watch.outcome(&*self.simulation).unless_invalid(self.has_errors()))
    }

    /// The expectation, and what the run showed, as a sentence.
    pub fn describe(&self, outcome: Outcome) -> String {
        Wording::new(&*self.scene, &self.scenario.options).outcome(outcome).to_string()
    }

    /// Runs the scenario, calling `line` with each record's time, nesting depth and sentence.
    pub fn narrate(&mut self, mut line: impl FnMut(u32, usize, String) -> io::Result<()>) -> io::Result<()> {
        while let Some(frame) = self.advance(true) {
            self.log.writes.sort_by_key(|write| write.record);
            self.sentences(frame).try_for_each(|(depth, text)| line(self.clock().of_frame(frame), depth, text))?;
        }
        Ok(())
    }

    /// The view at the end of the last frame that was run.
    pub(super) fn view(&self) -> View<'_> {
        View {
            run: Some(RunView::between_frames(&*self.simulation, &self.settings)),
            ..View::set_up(&self.scenario.options)
        }
    }

    fn sentences(&self, frame: u32) -> impl Iterator<Item = (usize, String)> {
        let log = &self.log;
        let view = self.view();
        let mut depths = Vec::new();
        (0..).zip(&log.records).map(move |(index, record)| {
            let cause = record.cause.filter(|cause| cause.frame == frame);
            let depth = cause.map_or(0, |cause| depths[cause.index as usize] + 1);
            depths.push(depth);
            let start_of = |index| log.writes.partition_point(|write| write.record < Some(index));
            let writes = &log.writes[start_of(index)..start_of(index + 1)];
            (depth, rules_of(&*self.scene).sentence(&view, record, writes).text.to_string())
        })
    }
}
