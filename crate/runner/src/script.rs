//! The runner's start position and recorded keys.

use levelscope_run::KeyTrack;

/// All that the runner's path depends on besides the level. It takes one frame for each sample of the keys.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script {
    /// The pixel of the runner's centre.
    pub start: [i32; 2],
    /// The recorded keys. The runner appears at the end of the frame in which they begin.
    pub keys: KeyTrack,
}

impl Script {
    /// Whether this is the same recording, perhaps with more frames.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.start == earlier.start && self.keys.continues(&earlier.keys)
    }
}
