//! The places in a frame where stepping can rest.

use serde::{Deserialize, Serialize};

use super::Position;
use crate::{FrameLog, Record};

/// How far one step goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stride {
    #[default]
    Message,
    /// To the last step of a chain: a record with no cause in its frame, and all that follows from it there.
    Chain,
    Frame,
}

/// Each step of a frame, with the index of its record.
pub fn steps(frame: u32, log: &FrameLog) -> impl Iterator<Item = (Position, usize)> + '_ {
    let indices = (0..log.records.len()).filter(|&index| log.records[index].event.is_step());
    indices.zip(1..).map(move |(index, step)| (Position { frame, step }, index))
}

/// For each record of a frame, the index of the first record of its chain.
pub fn chain_starts(frame: u32, log: &FrameLog) -> Vec<usize> {
    let mut starts: Vec<usize> = Vec::with_capacity(log.records.len());
    for (index, record) in log.records.iter().enumerate() {
        let parent =
            record.cause.filter(|cause| cause.frame == frame).and_then(|cause| starts.get(cause.index as usize));
        starts.push(parent.copied().unwrap_or(index));
    }
    starts
}

impl Stride {
    pub(super) fn rests(self, frame: u32, log: &FrameLog, includes: impl Fn(&Record) -> bool) -> Vec<Position> {
        let included: Vec<_> = steps(frame, log).filter(|&(_, index)| includes(&log.records[index])).collect();
        let starts = chain_starts(frame, log);
        let groups = included.chunk_by(|a, b| self == Self::Chain && starts[a.1] == starts[b.1]);
        groups.map(|group| group[group.len() - 1].0).collect()
    }
}
