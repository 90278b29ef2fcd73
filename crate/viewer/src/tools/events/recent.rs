//! Finding the latest chains of events, with repeats folded.

use std::rc::Rc;

use levelscope_run::playback::{PastFrame, Playback, chain_starts};
use levelscope_run::{Event, FrameLog};

use super::filter::Filter;

const MOST_ROWS: usize = 80;
/// How far back the list looks for repeats, in frames and in records.
const MOST_FRAMES: usize = 900;
const MOST_RECORDS: usize = 50_000;

/// The listed records of one chain, and how often that chain has repeated.
pub struct Chain {
    pub frame: u32,
    pub log: Rc<FrameLog>,
    pub indices: Vec<usize>,
    pub times: usize,
}

impl Chain {
    fn events(&self) -> impl Iterator<Item = &Event> {
        self.indices.iter().map(|&index| &self.log.records[index].event)
    }
}

/// The latest chains, latest first. A chain that recurs with no action between is listed at its last time only.
#[derive(Default)]
pub struct Recent {
    pub chains: Vec<Chain>,
    /// The chains from this index on precede the last action seen, so repeats may fold into them.
    foldable_from: usize,
    rows: usize,
    pub is_cut: bool,
}

impl Recent {
    pub fn gather(playback: &Playback, filter: &Filter) -> Self {
        let mut recent = Self::default();
        let mut records = 0;
        for (count, PastFrame { frame, log, records_done }) in filter.past(playback).enumerate() {
            let starts = chain_starts(frame, &log);
            let is_listed = |&index: &usize| filter.lets_through(playback, &log.records[index]);
            let listed: Vec<usize> = (0..records_done).filter(is_listed).collect();
            for indices in listed.chunk_by(|&a, &b| starts[a] == starts[b]).rev() {
                recent.add(Chain { frame, log: log.clone(), indices: indices.to_vec(), times: 1 });
            }
            records += log.records.len();
            recent.is_cut |= count >= MOST_FRAMES || records >= MOST_RECORDS;
            if recent.is_cut {
                break;
            }
        }
        recent
    }

    fn add(&mut self, mut chain: Chain) {
        if self.is_cut {
            return;
        }
        let is_action = chain.events().any(|event| matches!(event, Event::Action(_)));
        if !is_action
            && let Some(later) =
                self.chains[self.foldable_from..].iter_mut().find(|later| later.events().eq(chain.events()))
        {
            later.times += 1;
            return;
        }
        let excess = (self.rows + chain.indices.len()).saturating_sub(MOST_ROWS);
        chain.indices.drain(..excess);
        self.is_cut = excess > 0;
        self.rows += chain.indices.len();
        self.chains.push(chain);
        if is_action {
            self.foldable_from = self.chains.len();
        }
    }
}
