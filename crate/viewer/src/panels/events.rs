//! The event list: what has happened up to the present step, in sentences, indented by cause.

use std::rc::Rc;

use levelscope_run::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES, PastFrame, Playback, Position, chain_starts};
use levelscope_run::{Event, FrameLog, RecordId};
use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::event_filter::Filter;
use super::record_line::{depths, time_link};
use crate::Viewer;

const MOST_ROWS: usize = 80;
/// How far back the list looks for repeats, in frames and in records.
const MOST_FRAMES: usize = 900;
const MOST_RECORDS: usize = 50_000;

/// The listed records of one chain, and how often the same has happened.
struct Chain {
    frame: u32,
    log: Rc<FrameLog>,
    indices: Vec<usize>,
    times: usize,
}

impl Chain {
    fn events(&self) -> impl Iterator<Item = &Event> {
        self.indices.iter().map(|&index| &self.log.records[index].event)
    }
}

/// The latest chains, latest first. A chain that recurs with no action between is listed at its last time only.
#[derive(Default)]
struct Recent {
    chains: Vec<Chain>,
    /// Those from here on came before the last action that was met.
    foldable_from: usize,
    rows: usize,
    is_cut: bool,
}

impl Recent {
    fn gather(playback: &Playback, filter: &Filter) -> Self {
        let (mut recent, mut records) = (Self::default(), 0);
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

impl Viewer {
    pub(super) fn events_sheet(&self) -> Vec<Block> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let filter = Filter::of(&self.view());
        let recent = Recent::gather(playback, &filter);
        let earlier = Item::new(Text::toned(Tone::Muted, "Step back, or filter, to see earlier events."));
        let rows = recent.chains.iter().rev().flat_map(|chain| self.chain_rows(playback, chain, recent.is_cut));
        let mut items: Vec<Item> = recent.is_cut.then_some(earlier).into_iter().chain(rows).collect();
        // Between steps the latest line stands for the present, so that the list follows a run that plays.
        if let Some(latest) = items.last_mut().filter(|_| playback.position().step == Position::AFTER_ALL) {
            latest.current = true;
        }
        let toolbar = Block::Toolbar { controls: self.filter_controls(playback, &filter) };
        let caveat = self.scene.wiring().and_then(|wiring| wiring.caveat()).map(Block::hint);
        [toolbar, Block::List { items }]
            .into_iter()
            .chain(self.advice(playback).map(Block::paragraph))
            .chain(caveat)
            .collect()
    }

    fn chain_rows(&self, playback: &Playback, chain: &Chain, may_be_more: bool) -> Vec<Item> {
        let (frame, depths) = (chain.frame, depths(chain.frame, &chain.log));
        let row = |(place, &index): (usize, &usize)| {
            let line = self.record_line(RecordId { frame, index: index as u32 }, &chain.log);
            let current = line.step == playback.position() && line.step.step != Position::AFTER_ALL;
            let mut item = Item { depth: depths[index], current, ..line.item };
            if let Some(cause) = chain.log.records[index].cause.filter(|cause| cause.frame != frame) {
                let since = time_link(Position::after(cause.frame));
                item.aside = text![Text::toned(Tone::Muted, "set off at "), since, " · ", item.aside];
            }
            if place == 0 && chain.times > 1 {
                let times = format!("× {}{} · ", chain.times, if may_be_more { " or more" } else { "" });
                item.aside = text![Text::toned(Tone::Strong, times), item.aside];
            }
            item
        };
        chain.indices.iter().enumerate().map(row).collect()
    }

    fn advice(&self, playback: &Playback) -> Option<Text> {
        let hint = if let Some(breakpoint) = playback.hit() {
            return Some(text![Text::toned(Tone::Bad, "Stopped at a breakpoint: "), self.breakpoint_text(breakpoint)]);
        } else if playback.end().is_some() {
            "The run has ended. Step back or reset to try something else.".to_owned()
        } else if playback.came_to_rest() {
            let what = if playback.hides_background() { "follows from your actions" } else { "happens" };
            format!("Nothing more {what} in the next {} minutes.", LOOK_AHEAD_FRAMES / FRAMES_PER_SECOND / 60)
        } else if playback.is_busy() {
            return None;
        } else if playback.actions().is_empty() {
            "Click a switch or a door on the map, then choose what to do to it.".to_owned()
        } else {
            "Step to follow the chain one message at a time, or play.".to_owned()
        };
        Some(Text::toned(Tone::Muted, hint))
    }
}
