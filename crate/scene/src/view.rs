//! What the user has chosen to see. A scene draws and describes a level from this alone.

use std::collections::BTreeSet;
use std::ops::Range;

use levelscope_level::{ObjectId, Objects};
use levelscope_render::{Point, Theme};
use levelscope_run::{GameSettings, Record, Simulation};
use levelscope_runner::{RunnerState, states_in};

use crate::setting::{Options, Setting, Value};
use crate::sheet::{Block, Control};

#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The layers that are on.
    pub layers: &'a BTreeSet<String>,
    pub options: &'a Options,
    pub selection: Option<ObjectId>,
    /// The last point clicked, in the level's units.
    pub spot: Option<Point>,
    /// None for a level that has no run, and for a picture of the file as it is.
    pub run: Option<RunView<'a>>,
    /// Whether this is the minimap, which omits detail.
    pub overview: bool,
    /// The point in the middle of the screen, from which parallax is measured. None for a picture of the whole level.
    pub centre: Option<Point>,
    pub theme: Theme,
}

/// A run at the step that is shown.
#[derive(Clone, Copy)]
pub struct RunView<'a> {
    pub objects: &'a Objects,
    pub simulation: &'a dyn Simulation,
    pub settings: &'a GameSettings,
    /// The step's record and the notes that follow it. Empty between steps.
    pub records: &'a [Record],
    /// The same frame's records before `records`.
    pub earlier_records: &'a [Record],
    pub frame: u32,
    /// The runner as it is shown, if it is in the level.
    pub runner: Option<&'a RunnerState>,
}

impl<'a> RunView<'a> {
    pub fn between_frames(simulation: &'a dyn Simulation, settings: &'a GameSettings) -> Self {
        let frame = simulation.frame().saturating_sub(1);
        let runner = states_in(simulation).and_then(|states| states.back()).map(|state| &**state);
        Self { objects: simulation.objects(), simulation, settings, records: &[], earlier_records: &[], frame, runner }
    }

    /// The step's record, its cause, and so on back to the start of the frame.
    pub fn causes(self) -> impl Iterator<Item = &'a Record> {
        std::iter::successors(self.records.first(), move |record| {
            self.earlier_records.get(record.cause.filter(|cause| cause.frame == self.frame)?.index as usize)
        })
    }
}

impl<'a> View<'a> {
    /// A view with no options or selection, for names and sentences that do not depend on the page.
    pub fn bare(run: Option<RunView<'a>>) -> Self {
        static NO_LAYERS: BTreeSet<String> = BTreeSet::new();
        static NO_OPTIONS: Options = Options::new();
        Self {
            layers: &NO_LAYERS,
            options: &NO_OPTIONS,
            selection: None,
            spot: None,
            run,
            overview: false,
            centre: None,
            theme: Theme::Light,
        }
    }

    /// Like [`Self::bare`], but with these options.
    pub fn set_up(options: &'a Options) -> Self {
        Self { options, ..Self::bare(None) }
    }

    pub fn shows(&self, layer: &str) -> bool {
        self.layers.contains(layer)
    }

    /// Whether the runner is in the level. A mark of the player's start then makes way for it.
    pub fn has_runner(&self) -> bool {
        self.run.is_some_and(|run| levelscope_runner::states_in(run.simulation).is_some())
    }

    pub fn get<T: Value>(&self, setting: &Setting<T>) -> T {
        setting.get(self.options)
    }

    /// Which of `total` rows to show, and buttons to the other pages.
    pub fn page(&self, setting: &Setting<usize>, total: usize, per_page: usize) -> (Range<usize>, Option<Block>) {
        let pages = total.div_ceil(per_page).max(1);
        let page = self.get(setting).min(pages - 1);
        let shown = page * per_page..total.min((page + 1) * per_page);
        let mut controls = Vec::new();
        if page > 0 {
            controls.push(Control::button("Previous", setting.set(page - 1)));
        }
        if page + 1 < pages {
            controls.push(Control::button(format!("Next ({} more)", total - shown.end), setting.set(page + 1)));
        }
        (shown, (!controls.is_empty()).then_some(Block::Controls { controls }))
    }
}
