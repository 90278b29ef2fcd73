//! The event list: what has happened up to the present step, in sentences, indented by cause.

pub mod filter;
mod recent;

use levelscope_run::RecordId;
use levelscope_run::playback::{FRAMES_PER_SECOND, LOOK_AHEAD_FRAMES, Playback, Position};
use levelscope_scene::sheet::{Block, Dock, Item, Panel};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use crate::record_line::{RecordLine, depths, record_line, time_link};
use crate::session::Session;
use crate::tools::Tool;
use crate::tools::breakpoints::breakpoint_text;
use filter::Filter;
use recent::{Chain, Recent};

pub const ID: &str = "events";

/// What the Events panel lists, earliest first.
pub struct EventList {
    pub lines: Vec<EventLine>,
    /// Whether earlier events are left out.
    pub is_cut: bool,
}

pub struct EventLine {
    pub line: RecordLine,
    /// How many causes the event has within its frame.
    pub depth: u8,
    /// Whether it is the first line of its chain.
    pub begins_chain: bool,
    /// The frame of the event's cause, if that is an earlier frame.
    pub set_off_in: Option<u32>,
    /// On a chain's first line, how often the chain has happened. Otherwise 1.
    pub times: usize,
    /// Whether it belongs to the step that is shown.
    pub is_current: bool,
}

pub fn event_list(session: &Session, playback: &Playback) -> EventList {
    let recent = Recent::gather(playback, &Filter::of(session));
    let mut lines = Vec::from_iter(recent.chains.iter().rev().flat_map(|chain| chain_lines(session, playback, chain)));
    // Between steps the latest line is marked current, so that the list follows a playing run.
    if let Some(latest) = lines.last_mut().filter(|_| playback.position().step == Position::AFTER_ALL) {
        latest.is_current = true;
    }
    EventList { lines, is_cut: recent.is_cut }
}

fn chain_lines(session: &Session, playback: &Playback, Chain { frame, log, indices, times }: &Chain) -> Vec<EventLine> {
    let depths = depths(*frame, log);
    let line = |(place, &index): (usize, &usize)| {
        let line = record_line(session, RecordId { frame: *frame, index: index as u32 }, log);
        EventLine {
            is_current: line.step == playback.position() && line.step.step != Position::AFTER_ALL,
            depth: depths[index],
            begins_chain: place == 0,
            set_off_in: log.records[index].cause.map(|cause| cause.frame).filter(|earlier| earlier != frame),
            times: if place == 0 { *times } else { 1 },
            line,
        }
    };
    indices.iter().enumerate().map(line).collect()
}

pub struct Events;

impl Tool for Events {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.eventful_rules().map(|_| Panel::new(ID, "Events", Dock::Transport))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let Some(playback) = session.playback() else { return Vec::new() };
        let EventList { lines, is_cut } = event_list(session, playback);
        let earlier =
            is_cut.then(|| Item::new(Text::toned(Tone::Muted, "Step back, or filter, to see earlier events.")));
        let items =
            Vec::from_iter(earlier.into_iter().chain(lines.into_iter().map(|line| item(session, line, is_cut))));
        let mut blocks = vec![Block::Toolbar { controls: filter::controls(session, playback, &Filter::of(session)) }];
        blocks.extend((!items.is_empty()).then_some(Block::List { items }));
        blocks.extend(advice(session, playback).map(Block::paragraph));
        blocks.extend(session.rules().caveat(&session.view()).map(Block::hint));
        blocks
    }
}

fn item(session: &Session, line: EventLine, may_be_more: bool) -> Item {
    let mut item = Item { depth: line.depth, current: line.is_current, ..line.line.item };
    if !line.begins_chain {
        item.margin = Text::default();
    }
    if let Some(frame) = line.set_off_in {
        let since = time_link(session.rules().clock(), Position::after(frame));
        item.aside = text![Text::toned(Tone::Muted, "set off at "), since, " · ", item.aside];
    }
    if line.times > 1 {
        let times = format!("× {}{} · ", line.times, if may_be_more { " or more" } else { "" });
        item.aside = text![Text::toned(Tone::Strong, times), item.aside];
    }
    item
}

fn advice(session: &Session, playback: &Playback) -> Option<Text> {
    let hint = if let Some(breakpoint) = playback.hit() {
        return Some(text![Text::toned(Tone::Bad, "Stopped at a breakpoint: "), breakpoint_text(session, breakpoint)]);
    } else if playback.end().is_some() {
        "The run has ended. Step back or restart to try something else.".to_owned()
    } else if playback.came_to_rest() {
        let what = if playback.hides_background() { "follows from your actions" } else { "happens" };
        format!("Nothing more {what} in the next {} minutes.", LOOK_AHEAD_FRAMES / FRAMES_PER_SECOND / 60)
    } else if playback.is_busy() {
        return None;
    } else if let Some(keys) = session.keys().filter(|_| session.has_object_physics() == Some(true)) {
        (keys.samples() == 0).then_some("Drive the runner. What it meets is listed here.")?.to_owned()
    } else if playback.actions().is_empty() {
        session.rules().invitation().to_owned()
    } else if session.scene.wiring().is_none() {
        "Step or play to see what follows.".to_owned()
    } else {
        "Step to follow the chain one message at a time, or play.".to_owned()
    };
    Some(Text::toned(Tone::Muted, hint))
}
