//! All that a run depends on besides the level: where and when the runner is put down, and the keys of each frame.

use levelscope_level::limits;

use crate::Keys;

/// Stands for no keys in the written form.
const NO_KEYS: &str = "-";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The pixel of the runner's centre.
    pub start: [i32; 2],
    /// The trigger machine's frame at whose end the runner appears.
    pub begins: u32,
    inputs: Vec<Keys>,
}

impl Script {
    pub fn new(start: [i32; 2], begins: u32) -> Self {
        Self { start, begins: begins.min(limits::RUN_FRAMES), inputs: Vec::new() }
    }

    /// How many frames have been recorded.
    pub fn frames(&self) -> u32 {
        self.inputs.len() as u32
    }

    /// Frames count from 1. Nothing is held after the last.
    pub fn keys(&self, frame: u32) -> Keys {
        frame.checked_sub(1).and_then(|index| self.inputs.get(index as usize)).copied().unwrap_or(Keys::NONE)
    }

    /// Whether this is the same recording, perhaps with more frames.
    pub fn continues(&self, earlier: &Self) -> bool {
        (self.start, self.begins) == (earlier.start, earlier.begins) && self.inputs.starts_with(&earlier.inputs)
    }

    /// Makes this the last frame.
    pub(super) fn record(&mut self, frame: u32, keys: Keys) {
        self.inputs.resize(frame.saturating_sub(1) as usize, Keys::NONE);
        self.inputs.push(keys);
    }

    /// Each stretch as its keys and its length: `R120RJ15-30`.
    pub fn write_inputs(&self) -> String {
        let stretch = |same: &[Keys]| match same[0] {
            Keys::NONE => format!("{NO_KEYS}{}", same.len()),
            keys => format!("{keys}{}", same.len()),
        };
        self.inputs.chunk_by(Keys::eq).map(stretch).collect()
    }

    /// `None` if the text is not as [`Self::write_inputs`] writes it, or is too long a run.
    pub fn with_inputs(self, mut text: &str) -> Option<Self> {
        let mut inputs = Vec::new();
        while !text.is_empty() {
            let (letters, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).filter(|&at| at > 0)?);
            let (digits, rest) = rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
            let keys = if letters == NO_KEYS { Keys::NONE } else { letters.parse().ok()? };
            let total = inputs.len().checked_add(digits.parse().ok()?)?;
            inputs.resize((total <= limits::RUNNER_FRAMES as usize).then_some(total)?, keys);
            text = rest;
        }
        Some(Self { inputs, ..self })
    }
}
