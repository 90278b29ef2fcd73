//! Senders that do not reach an object, but look as if they were meant to.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use levelscope_level::{Edit, Field, ObjectId, ObjectKind};
use levelscope_run::{Action, Event, frame_of_tick};
use levelscope_triggers::blood::numbers::sprite::ITEMS;

use super::evidence::FoundRecord;
use super::{Cause, Chain, Query, Verdict};
use crate::circuit::{Gap, Kind, Part, Rewiring};
use crate::words::{Word, words};

const MOST_NEAR_MISSES: usize = 3;
/// How many of the best changes are checked for what they would break.
const MOST_WEIGHED: usize = 12;
/// How many senders' records are looked up.
const MOST_TRIED: usize = 24;
/// How many objects of the chains are tried as receivers, and how many that nothing reaches.
const MOST_RECEIVERS: usize = 16;
const MOST_LOOSE_ENDS: usize = 4;

// Points for a sender that the user has tried, on the scale of a rewiring's score.
const TRIED: i32 = 15;
/// The user has done something else since.
const EARLIER: i32 = -4;
/// Nothing hears the sender, and nothing reaches the receiver. Joining them leaves all else as it is.
const TWO_LOOSE_ENDS: i32 = 32;
/// The receiver has a sender, and is not the object that was asked about.
const UPSTREAM: i32 = -9;
/// The receiver has a sender, and all its chains have a more obvious fault: nothing starts them.
const BESIDE_THE_POINT: i32 = -12;
/// An offer that scores this far below the best is dropped.
const OUTCLASSED: i32 = 10;

// The lowest scores at which an offer is made.
const FOR_THE_UNREACHED: i32 = -8;
const FOR_THE_UNHEARD: i32 = 0;
const CLOSING_A_GAP: i32 = 2;
const IN_SOUND_WIRING: i32 = 7;
const WITHOUT_A_TYPO: i32 = 15;
const OPENING_A_GAP: i32 = 20;

/// A sender that the user has set off.
struct Attempt<'a> {
    sender: &'a Part,
    hit: FoundRecord,
    points: i32,
}

impl Query<'_> {
    /// Near misses, likeliest first. A target with a sender gets none, unless the user tried another in vain.
    pub(super) fn near_misses(&self, target: &Part, chains: &[Chain]) -> Vec<Verdict> {
        let mut members = BTreeSet::new();
        let ids = [target.id].into_iter().chain(chains.iter().flat_map(|chain| chain.objects.iter().rev().copied()));
        let receivers: Vec<&Part> =
            ids.filter(|&id| members.insert(id)).filter_map(|id| self.circuit.part(id)).collect();
        let attempts = self.attempts(target, &members);
        let is_lost = !chains.iter().any(|chain| self.is_sound(chain));

        let loose_ends = receivers.iter().filter(|part| self.is_cut_off(part) && (is_lost || part.id == target.id));
        let untried = loose_ends.take(MOST_LOOSE_ENDS).flat_map(|end| self.circuit.rewirings_to(end));
        let mut found: Vec<(Rewiring, Option<&Attempt<'_>>)> = untried
            .filter(|way| !members.contains(&way.sender) && way.score >= FOR_THE_UNREACHED)
            .map(|way| (way, None))
            .collect();

        // If the user's last action came down one of the chains, that chain tells what became of it.
        let last_acted = self.last_acted();
        let is_news = |verdict: &Verdict| verdict.by_user && verdict.record.map(|record| record.frame) >= last_acted;
        let is_answered = chains.iter().any(|chain| is_news(&chain.verdict));
        let is_stirring = members.iter().any(|&id| self.evidence.last_frame_of(id) >= last_acted);
        let is_open = |part: &&&Part| match () {
            _ if self.is_cut_off(part) => is_lost || !is_answered,
            _ => part.listens != 0 && !is_answered && (part.id == target.id || !is_stirring),
        };
        let mut open: Vec<&Part> = receivers.iter().filter(is_open).copied().collect();
        open.sort_by_cached_key(|part| part.id != target.id && !self.is_cut_off(part));
        for receiver in open.into_iter().take(MOST_RECEIVERS) {
            let points = match () {
                _ if self.is_cut_off(receiver) => 0,
                _ if is_lost => BESIDE_THE_POINT,
                _ if receiver.id == target.id => 0,
                _ => UPSTREAM,
            };
            for attempt in &attempts {
                found.extend(self.ways_from(attempt, receiver, points).map(|way| (way, Some(attempt))));
            }
        }

        found.sort_by_key(|(way, _)| Reverse(way.score));
        found.truncate(MOST_WEIGHED);
        found.retain(|(way, _)| !self.circuit.takes_last_exit(way.edit));
        let least = found.first().map_or(0, |(best, _)| best.score - OUTCLASSED);
        let mut offered = Vec::new();
        found.retain(|(way, _)| {
            let is_kept =
                way.score > least && offered.len() < MOST_NEAR_MISSES && !offered.contains(&(way.sender, way.receiver));
            offered.extend(is_kept.then_some((way.sender, way.receiver)));
            is_kept
        });
        found.into_iter().map(|(way, attempt)| self.near_miss(way, attempt)).collect()
    }

    /// The change that would most likely give a sender the receiver that it was meant to have.
    pub(super) fn likely_receiver(&self, sender: &Part, is_wanted: &dyn Fn(ObjectId) -> bool) -> Option<Edit> {
        let ways = self.circuit.rewirings_from(sender).into_iter();
        let to_exits = self.circuit.leading_to_exits();
        let upstream: BTreeSet<ObjectId> = self.circuit.upstream(sender.id).collect();
        let closes_a_ring = |way: &Rewiring| way.receiver != ObjectId::GAME && upstream.contains(&way.receiver);
        let is_safe = |way: &Rewiring| !closes_a_ring(way) && (way.typo.is_some() || !to_exits.contains(&way.receiver));
        let likely = ways.filter(|way| way.score >= FOR_THE_UNHEARD && is_wanted(way.receiver) && is_safe(way));
        likely.min_by_key(|way| Reverse(way.score)).map(|way| way.edit)
    }

    /// Whether the chain begins with something that can start it.
    fn is_sound(&self, chain: &Chain) -> bool {
        self.circuit.part(chain.objects[0]).is_none_or(|first| !self.is_cut_off(first))
    }

    fn last_acted(&self) -> Option<u32> {
        self.actions_so_far().next().map(|action| frame_of_tick(action.tick))
    }

    /// The user's actions up to the frame shown, latest first.
    fn actions_so_far(&self) -> impl Iterator<Item = &Action> {
        let shown = self.playback.position().frame;
        self.playback.actions().iter().rev().filter(move |action| frame_of_tick(action.tick) <= shown)
    }

    /// The senders outside the target's chains that the user has set off since last reaching the target.
    fn attempts(&self, target: &Part, members: &BTreeSet<ObjectId>) -> Vec<Attempt<'_>> {
        let acted_on: Vec<ObjectId> =
            self.actions_so_far().filter_map(|action| action.kind.target()).take(MOST_TRIED).collect();
        let could_send = |part: &&Part| {
            !part.channels.is_empty()
                || matches!(part.kind, Kind::Switch | Kind::OneWaySwitch) && acted_on.contains(&part.id)
        };
        let others = self.circuit.parts().filter(could_send).filter(|part| !members.contains(&part.id));
        let mut senders: Vec<(&Part, u32)> =
            others.filter_map(|part| Some((part, self.evidence.last_frame_of(part.id)?))).collect();
        senders.sort_by_key(|&(part, frame)| (!acted_on.contains(&part.id), Reverse(frame)));

        let is_by_user = |hit: &FoundRecord| hit.record().by_user;
        let success = self.evidence.latest(target.id, is_arrival).filter(is_by_user);
        let attempt = |(sender, _): (&'_ Part, u32)| {
            let is_use = |event: &Event| is_arrival(event) || matches!(event, Event::Send { .. });
            let hit = self.evidence.latest(sender.id, is_use).filter(is_by_user)?;
            // Once the user has worked the target, what they do next is about something else, unless it leads nowhere.
            let is_since = |success: &FoundRecord| hit.id > success.id && Some(success.id.frame) < self.last_acted();
            let counts = success.as_ref().is_none_or(|success| is_since(success) && self.is_unheard(sender));
            let points = TRIED + if Some(hit.id.frame) < self.last_acted() { EARLIER } else { 0 };
            counts.then_some((hit, points))
        };
        let tried = senders.into_iter().take(MOST_TRIED).filter_map(|found| Some((found.0, attempt(found)?)));
        tried.map(|(sender, (hit, points))| Attempt { sender, hit, points }).collect()
    }

    /// The rewirings likely enough to offer, with the attempt counted in their scores.
    fn ways_from(&self, attempt: &Attempt<'_>, receiver: &Part, points: i32) -> impl Iterator<Item = Rewiring> {
        let is_cut_off = self.is_cut_off(receiver);
        let is_heard = !self.is_unheard(attempt.sender);
        let is_for_the_game = attempt.sender.channels.iter().any(|&channel| self.circuit.is_taken_by_game(channel));
        let is_sure = is_cut_off && !is_heard;
        let points = attempt.points + points + if is_sure { TWO_LOOSE_ENDS } else { 0 };
        let ways = self.circuit.rewirings(attempt.sender, receiver).into_iter();
        ways.map(move |way| Rewiring { score: way.score + points, ..way }).filter(move |way| match way.gap {
            _ if is_cut_off => is_sure || way.score >= FOR_THE_UNREACHED,
            // Both ends are wired to something and the numbers are not alike, so a mistake is unlikely.
            _ if is_heard && way.typo.is_none() && (is_for_the_game || way.score < WITHOUT_A_TYPO) => false,
            Gap::Closes => way.score >= CLOSING_A_GAP,
            Gap::Unchanged => way.score >= IN_SOUND_WIRING,
            Gap::Opens => way.score >= OPENING_A_GAP,
        })
    }

    /// Whether the part needs a sender, and has none in the file.
    fn is_cut_off(&self, part: &Part) -> bool {
        let is_item = part.acts_as == ObjectKind::Sprite && ITEMS.contains(&self.circuit.row(part.id)[Field::Type]);
        let expects_sender = part.listens != 0 || (part.stimuli.is_empty() && !is_item);
        expects_sender
            && part.kind != Kind::Tracker
            && self.circuit.feeders(part.id).next().is_none()
            && self.circuit.left_out_senders(part.listens).is_empty()
    }

    pub(super) fn is_unheard(&self, sender: &Part) -> bool {
        sender.channels.iter().all(|&channel| !self.circuit.is_heard(sender.id, channel))
    }

    fn near_miss(&self, Rewiring { edit, sender, receiver, .. }: Rewiring, attempt: Option<&Attempt<'_>>) -> Verdict {
        let channel = match self.circuit.part(sender) {
            Some(part) if edit.object == sender => part.channels.first().copied(),
            _ => Some(edit.value as u16),
        };
        let sends = match channel {
            Some(channel) if self.circuit.is_heard(sender, channel) || sender == ObjectId::GAME => {
                words![" sends on ", Word::Channel(channel)]
            }
            Some(channel) => words![" sends on ", Word::Channel(channel), ", which nothing listens on"],
            None => words![" has ", self.circuit.dialect.terms.no_tx],
        };
        let listens = match self.circuit.part(receiver).map_or(0, |part| part.listens) {
            0 => words![" has ", self.circuit.dialect.terms.no_rx],
            channel => words![" listens on ", Word::Channel(channel)],
        };
        Verdict {
            sender: Some(sender),
            record: attempt.map(|attempt| attempt.hit.id),
            by_user: attempt.is_some(),
            fix: Some(edit),
            ..Verdict::new(Cause::Channel, receiver, words![sender, sends, ", while ", receiver, listens])
        }
    }
}

/// Whether the record is of something coming to its object from outside.
fn is_arrival(event: &Event) -> bool {
    matches!(event, Event::Action(_) | Event::Triggered { .. } | Event::Deliver { channel: Some(_), .. })
}
