//! The wires that get arrows at the step that is shown, and what has become of their messages.

use levelscope_level::ObjectId;
use levelscope_run::Event;
use levelscope_run::playback::{Playback, Topic};
use levelscope_scene::Wire;
use levelscope_scene::subject::Subject;
use rustc_hash::{FxHashMap, FxHashSet};

use super::scope::{ArrowScope, distances};
use crate::session::Session;

/// How many of the chain's channels are looked up in the run, and in how many frames each. A frame may need a replay.
const CHANNELS_LOOKED_UP: usize = 6;
const FRAMES_LOOKED_UP: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traffic {
    AtRest,
    /// The wire's command is the one that was sent last.
    Sent,
    /// Its sender waits for a timer.
    Due,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub wire: Wire,
    /// How many wires lie between it and the selection.
    pub distance: u32,
    pub traffic: Traffic,
}

#[derive(Default)]
pub struct Choice {
    /// The selection's wires, the nearest first.
    pub chain: Vec<Link>,
    pub others: Vec<Wire>,
    /// When each object that waits has its first timer, in ticks.
    pub timers: FxHashMap<ObjectId, u32>,
}

impl Choice {
    pub fn new(session: &Session, playback: &Playback, subject: Option<Subject>, scope: ArrowScope) -> Self {
        let mut choice = Self::default();
        if subject.is_none() && scope != ArrowScope::All {
            return choice;
        }
        let wires = session.wires();
        let distances = subject.map_or_else(|| vec![None; wires.len()], |subject| distances(subject, wires));
        for (&wire, distance) in wires.iter().zip(distances).filter(|(wire, _)| wire.to.is_some()) {
            match distance.filter(|&distance| distance == 0 || scope != ArrowScope::Neighbours) {
                Some(distance) => choice.chain.push(Link { wire, distance, traffic: Traffic::AtRest }),
                None if scope == ArrowScope::All => choice.others.push(wire),
                None => {}
            }
        }
        choice.chain.sort_by_key(|link| link.distance);
        if !choice.chain.is_empty() && !playback.actions().is_empty() {
            choice.read_traffic(playback);
        }
        choice
    }

    fn read_traffic(&mut self, playback: &Playback) {
        self.timers.extend(playback.simulation().timers().iter().rev().map(|timer| (timer.object, timer.due)));
        let mut known = FxHashSet::default();
        let channels = self.chain.iter().map(|link| link.wire.channel).filter(|&channel| known.insert(channel));
        let mut sent = FxHashMap::default();
        for channel in channels.take(if playback.is_busy() { 0 } else { CHANNELS_LOOKED_UP }) {
            sent.extend(last_sent(playback, channel).into_iter().map(|(from, command)| ((from, channel), command)));
        }
        for Link { wire, traffic, .. } in &mut self.chain {
            if let Some(&command) = sent.get(&(wire.from, wire.channel)) {
                (wire.command, *traffic) = (command, Traffic::Sent);
            } else if self.timers.contains_key(&wire.from) {
                *traffic = Traffic::Due;
            }
        }
    }
}

/// The command that each sender has lately sent on a channel.
pub fn last_sent(playback: &Playback, channel: u16) -> FxHashMap<ObjectId, u8> {
    let mut sent = FxHashMap::default();
    for past in playback.past_about(Topic::Channel(channel)).take(FRAMES_LOOKED_UP) {
        let done = past.log.records.iter().take(past.records_done).rev();
        for record in done.filter(|record| playback.includes(record)) {
            if let Event::Send { from, channel: own, command } = record.event
                && own == channel
            {
                sent.entry(from).or_insert(command);
            }
        }
    }
    sent
}
