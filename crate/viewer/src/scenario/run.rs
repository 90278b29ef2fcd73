//! Runs a scenario on any level that has wiring, a frame at a time.

use std::io;
use std::rc::Rc;

use levelscope_analysis::expectation::{Outcome, Watch};
use levelscope_level::{Diagnostic, Edit, Objects, Order};
use levelscope_sim::triggers::{Action, FrameLog, Settings, Simulation, frame_of_tick, tick_of_frame};

use super::{Scenario, wording};
use crate::Level;
use crate::scene::{Scene, Wiring};
use crate::view::{RunView, View};

pub(crate) const NO_WIRING: &str = "it has no triggers to run";
const FRAMES_BETWEEN_NEWS: u32 = 256;

/// A level that scenarios can be run on.
pub struct Tracer {
    scene: Rc<dyn Scene>,
}

impl Tracer {
    pub fn new(level: Level) -> Result<Self, Diagnostic> {
        let scene: Rc<dyn Scene> = level.into_scene().into();
        scene.wiring().ok_or_else(|| Diagnostic::error(&scene.title(), NO_WIRING))?;
        Ok(Self { scene })
    }

    /// `settings` are for a scenario without its own. The error says why it does not fit the level.
    pub fn start(&self, scenario: &Scenario, settings: &Settings) -> Result<Run, String> {
        let wiring = self.scene.wiring().ok_or(NO_WIRING)?;
        check_edits(wiring.stored(), &scenario.edits)?;
        let edited = Some(&scenario.edits).filter(|edits| !edits.is_empty()).and_then(|edits| wiring.edited(edits));
        let scene = edited.map_or_else(|| Rc::clone(&self.scene), Rc::from);
        Run::new(scene, scenario, settings).ok_or_else(|| NO_WIRING.into())
    }
}

/// A test that ran without one of its edits would be of another level.
pub(crate) fn check_edits(stored: Option<&Objects>, edits: &[Edit]) -> Result<(), String> {
    edits.iter().try_for_each(|&Edit { object, field, .. }| match stored {
        None => Err("it has edits, and this kind of level cannot be edited".into()),
        Some(objects) if !objects.contains(object) => Err(format!("it edits {object}, which the level does not have")),
        Some(objects) if !objects.row(object).layout().has(field) => {
            Err(format!("it edits the {} of {object}, which has no such field", field.name()))
        }
        Some(_) => Ok(()),
    })
}

/// A scenario under way.
pub struct Run {
    /// Told now and then what percentage of the frames has been run.
    pub on_progress: Option<Box<dyn Fn(u64)>>,
    pub(super) name: String,
    /// With the scenario's edits.
    pub(super) scene: Rc<dyn Scene>,
    /// The objects before level start.
    pub(super) loaded: Objects,
    pub(super) simulation: Box<dyn Simulation>,
    /// Of the last frame, if it was recorded.
    pub(super) log: FrameLog,
    settings: Settings,
    /// Earliest first.
    actions: Vec<Action>,
    done: usize,
    last_frame: u32,
    watches: Vec<Watch>,
}

impl Run {
    /// The scene has the scenario's edits already. None if it has no wiring.
    pub(crate) fn new(scene: Rc<dyn Scene>, scenario: &Scenario, settings: &Settings) -> Option<Self> {
        let (wiring, settings) = (scene.wiring()?, scenario.settings.as_ref().unwrap_or(settings).clone());
        let simulation = wiring.start(&settings);
        let mut actions = scenario.actions.clone();
        actions.order_by_key(|action| action.tick);
        Some(Self {
            on_progress: None,
            name: scenario.name.clone(),
            loaded: wiring.stored().unwrap_or(simulation.objects()).clone(),
            scene,
            simulation,
            log: FrameLog::default(),
            settings,
            actions,
            done: 0,
            last_frame: scenario.last_frame(),
            watches: scenario.expect.iter().copied().map(Watch::new).collect(),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.simulation.frame() > self.last_frame || self.simulation.end().is_some()
    }

    /// Returns the frame that it ran, or none if the scenario is over. Expectations need frames recorded in any case.
    pub(crate) fn advance(&mut self, records: bool) -> Option<u32> {
        let frame = (!self.is_over()).then(|| self.simulation.frame())?;
        if let Some(tell) = self.on_progress.as_ref().filter(|_| frame.is_multiple_of(FRAMES_BETWEEN_NEWS)) {
            tell(100 * u64::from(frame) / u64::from(self.last_frame.max(1)));
        }
        let coming = &self.actions[self.done..];
        let due = coming.partition_point(|action| frame_of_tick(action.tick) <= frame);
        self.simulation.run_frame(&coming[..due], (records || !self.watches.is_empty()).then_some(&mut self.log));
        self.done += due;
        self.watches.iter_mut().for_each(|watch| watch.observe(&*self.simulation, &self.log));
        Some(frame)
    }

    /// For each expectation, once the scenario is over.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> + '_ {
        self.watches.iter().map(|watch| watch.outcome(&*self.simulation))
    }

    /// The expectation, and what the run showed, as a sentence.
    pub fn describe(&self, outcome: Outcome) -> String {
        wording::outcome(&*self.scene, outcome).to_string()
    }

    /// Runs it, and gives `line` each record's tick, how deep it is nested in its frame, and its sentence.
    pub fn narrate(&mut self, mut line: impl FnMut(u32, usize, String) -> io::Result<()>) -> io::Result<()> {
        let scene = Rc::clone(&self.scene);
        let Some(wiring) = scene.wiring() else { return Ok(()) };
        while let Some(frame) = self.advance(true) {
            self.log.writes.order_by_key(|write| write.record);
            self.sentences(wiring, frame).try_for_each(|(depth, text)| line(tick_of_frame(frame), depth, text))?;
        }
        Ok(())
    }

    fn sentences<'a>(&'a self, wiring: &'a dyn Wiring, frame: u32) -> impl Iterator<Item = (usize, String)> + 'a {
        let Self { simulation, settings, log, .. } = self;
        let run = RunView { objects: simulation.objects(), simulation: &**simulation, settings, records: &[] };
        let mut depths = Vec::new();
        (0..).zip(&log.records).map(move |(index, record)| {
            let cause = record.cause.filter(|cause| cause.frame == frame);
            let depth = cause.map_or(0, |cause| depths[cause.index as usize] + 1);
            depths.push(depth);
            let start_of = |index| log.writes.partition_point(|write| write.record < Some(index));
            let writes = &log.writes[start_of(index)..start_of(index + 1)];
            (depth, wiring.sentence(&View::bare(Some(run)), record, writes).text.to_string())
        })
    }
}
