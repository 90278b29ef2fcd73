//! The chains of senders that end at an object.

use std::collections::VecDeque;

use levelscope_level::Field::{Command, Locked};
use levelscope_level::ObjectId;

use super::Query;
use crate::circuit::{Kind, Stimulus, is_about_locks, unlocks};

const MOST_CHAINS: usize = 40;
/// Each link may need a frame of its own replayed, so this is below the limit on frames per question.
const LONGEST_CHAIN: usize = 256;
/// The most unfinished chains to extend in one search.
const MOST_STEPS: usize = 2000;

/// Chains of objects, each from its first sender to the target.
pub(super) struct Paths {
    /// Complete chains. Those that the run has used come first.
    pub whole: Vec<Vec<ObjectId>>,
    /// The first chain that was not followed back to its start.
    pub partial: Option<Vec<ObjectId>>,
    /// Whether some chains were left out.
    pub is_cut: bool,
}

impl Query<'_> {
    pub(super) fn paths_to(&self, target: ObjectId) -> Paths {
        let mut paths = Vec::new();
        let mut partial = None;
        let mut is_cut = false;
        let mut waiting = VecDeque::from([vec![target]]);
        let mut room = MOST_STEPS;
        while paths.len() < MOST_CHAINS
            && let Some(path) = waiting.pop_front()
        {
            let mut feeders = self.feeders_of(path[0], path.len() == 1);
            let is_whole = feeders.is_empty() || self.can_begin_chain(path[0]);
            if is_whole {
                paths.push(path.clone());
            }
            feeders.retain(|feeder| !path.contains(feeder));
            feeders.sort_by_cached_key(|&feeder| !self.evidence.knows_of(feeder));
            let taken = if path.len() < LONGEST_CHAIN { feeders.len().min(room) } else { 0 };
            is_cut |= taken < feeders.len();
            if taken == 0 && !feeders.is_empty() && !is_whole {
                partial.get_or_insert_with(|| path.clone());
            }
            room -= taken;
            for &feeder in &feeders[..taken] {
                let longer = [&[feeder], &path[..]].concat();
                if self.evidence.knows_of(feeder) { waiting.push_front(longer) } else { waiting.push_back(longer) }
            }
        }
        Paths { whole: paths, partial, is_cut: is_cut || !waiting.is_empty() }
    }

    fn can_begin_chain(&self, id: ObjectId) -> bool {
        self.circuit.part(id).is_some_and(|part| part.stimuli.iter().any(|&stimulus| stimulus != Stimulus::Stray))
    }

    /// The senders that can set the object off. In mid-chain, unlockers are left out and reported with the lock.
    fn feeders_of(&self, id: ObjectId, is_target: bool) -> Vec<ObjectId> {
        let is_tracker = self.circuit.kind(id) == Some(Kind::Tracker);
        let is_locked = self.circuit.row(id).is(Locked);
        let can_set_off = |&feeder: &ObjectId| match self.circuit.row(feeder)[Command] as u8 {
            command if is_tracker => is_about_locks(command) && is_target,
            command => is_target || !(is_locked && unlocks(command)),
        };
        self.circuit.feeders(id).filter(can_set_off).collect()
    }
}
