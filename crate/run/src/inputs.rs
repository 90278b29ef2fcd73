//! All that the user does to a run: actions, and the keys that are held.

use levelscope_level::limits;

use crate::{Action, FrameLog, Keys, Simulation, frame_of_tick};

/// How often the keys are read in one frame.
pub const SAMPLES_PER_FRAME: u32 = 2;
/// Stands for no keys in the written form.
const NO_KEYS: &str = "-";

/// The actions of a run with physics from level start, and how long it lasts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub actions: Vec<Action>,
    pub ticks: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// In order of tick.
    pub actions: Vec<Action>,
    pub keys: KeyTrack,
}

impl From<Vec<Action>> for Inputs {
    fn from(actions: Vec<Action>) -> Self {
        Self { actions, keys: KeyTrack::default() }
    }
}

impl Inputs {
    /// The actions that land in a frame.
    pub fn actions_in(&self, frame: u32) -> &[Action] {
        &self.actions[self.count_before(frame)..self.count_before(frame + 1)]
    }

    /// How many actions land before a frame.
    pub fn count_before(&self, frame: u32) -> usize {
        self.actions.partition_point(|action| frame_of_tick(action.tick) < frame)
    }

    /// Runs the next frame of a run.
    pub fn run_frame(&self, run: &mut dyn Simulation, log: Option<&mut FrameLog>) {
        run.hold(self.keys.in_frame(run.frame()));
        run.run_frame(self.actions_in(run.frame()), log);
    }
}

/// The keys that are held, sample by sample. They make no records, so they never count as steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyTrack {
    /// Sample 1 is read in the frame after this one.
    pub begins: u32,
    samples: Vec<Keys>,
}

impl KeyTrack {
    pub fn after(frame: u32) -> Self {
        Self { begins: frame.min(limits::RUN_FRAMES), samples: Vec::new() }
    }

    /// How many samples have been recorded. Nothing is held after the last.
    pub fn samples(&self) -> u32 {
        self.samples.len() as u32
    }

    pub fn frame_of(&self, sample: u32) -> u32 {
        self.begins.saturating_add(sample.div_ceil(SAMPLES_PER_FRAME))
    }

    pub fn last_frame(&self) -> u32 {
        self.frame_of(self.samples())
    }

    pub fn in_frame(&self, frame: u32) -> [Keys; SAMPLES_PER_FRAME as usize] {
        let first = frame.checked_sub(self.begins + 1).map(|earlier| earlier as usize * SAMPLES_PER_FRAME as usize);
        std::array::from_fn(|index| {
            first.and_then(|first| self.samples.get(first + index)).copied().unwrap_or_default()
        })
    }

    /// Whether this is the same recording, perhaps with more samples.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.begins == earlier.begins && self.samples.starts_with(&earlier.samples)
    }

    /// Records the keys at `sample`, and drops any later samples.
    pub(crate) fn record(&mut self, sample: u32, keys: Keys) {
        self.samples.resize(sample.saturating_sub(1) as usize, Keys::NONE);
        self.samples.push(keys);
    }

    /// Run-length encodes the samples as keys and a count: `R120RJ15-30`.
    pub fn write(&self) -> String {
        let stretch = |same: &[Keys]| match same[0] {
            Keys::NONE => format!("{NO_KEYS}{}", same.len()),
            keys => format!("{keys}{}", same.len()),
        };
        self.samples.chunk_by(Keys::eq).map(stretch).collect()
    }

    /// `None` if the text is not as [`Self::write`] writes it, or is too long a recording.
    pub fn read(begins: u32, mut text: &str) -> Option<Self> {
        let mut samples = Vec::new();
        while !text.is_empty() {
            let (letters, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).filter(|&at| at > 0)?);
            let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let keys = if letters == NO_KEYS { Keys::NONE } else { letters.parse().ok()? };
            let total = samples.len().checked_add(digits.parse().ok()?)?;
            samples.resize((total <= limits::RUNNER_FRAMES as usize).then_some(total)?, keys);
            text = rest;
        }
        Some(Self { samples, ..Self::after(begins) })
    }
}
