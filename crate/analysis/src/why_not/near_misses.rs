//! Senders that do not reach an object, but look as if they were meant to.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::blood::geometry::Point;
use levelscope_level::{Edit, ObjectId, ObjectKind, Order};
use levelscope_sim::triggers::Event;

use super::{Cause, Chain, Inquiry, Verdict};
use crate::circuit::{Kind, Part, are_alike};
use crate::words::{Word, words};

const MOST_NEAR_MISSES: usize = 3;
/// How many senders' records are looked up.
const MOST_CANDIDATES: usize = 32;
/// In map units: about the length of a hall.
const NEARBY: i64 = 8192;

impl Inquiry<'_> {
    pub(super) fn near_misses(&self, target: &Part, chains: &[Chain]) -> Vec<Verdict> {
        let members: BTreeSet<ObjectId> = chains.iter().flat_map(|chain| &chain.objects).copied().collect();
        let loose_ends = self.loose_ends(target, chains);
        let acted_on: BTreeSet<ObjectId> =
            self.playback.actions().iter().filter_map(|action| action.kind.target()).collect();
        let is_candidate = |part: &&Part| {
            let is_switch = part.channels.is_empty() && matches!(part.kind, Kind::Switch | Kind::OneWaySwitch);
            let is_stray =
                self.is_unheard(part) || ((is_switch || part.channels.len() == 1) && acted_on.contains(&part.id));
            is_stray && !members.contains(&part.id)
        };
        let mut senders: Vec<&Part> = self.circuit.parts().filter(is_candidate).collect();
        senders.order_by_key(|sender| (!self.evidence.knows_of(sender.id), self.distance(sender.id, target.id)));
        let best_for = |sender: &Part| {
            let likeliest =
                loose_ends.iter().min_by_key(|end| (!self.is_slip(sender, end), self.distance(sender.id, end.id)))?;
            self.near_miss(sender, likeliest).map(|verdict| (!self.is_slip(sender, likeliest), verdict))
        };
        let mut found: Vec<_> = senders.into_iter().take(MOST_CANDIDATES).filter_map(best_for).collect();
        found.order_by_key(|(is_unlike, verdict)| (!verdict.by_user, *is_unlike, Reverse(verdict.record)));
        found.into_iter().take(MOST_NEAR_MISSES).map(|(_, verdict)| verdict).collect()
    }

    /// The objects at which a sender may be missing: those that nothing reaches, or else the target itself.
    fn loose_ends<'a>(&'a self, target: &'a Part, chains: &[Chain]) -> Vec<&'a Part> {
        let firsts: BTreeSet<ObjectId> = chains.iter().map(|chain| chain.objects[0]).collect();
        let ends: Vec<&Part> =
            firsts.into_iter().filter_map(|id| self.circuit.part(id)).filter(|part| self.is_cut_off(part)).collect();
        if ends.is_empty() && target.listens != 0 { vec![target] } else { ends }
    }

    fn is_cut_off(&self, part: &Part) -> bool {
        let expects_sender = part.listens != 0 || part.stimuli.is_empty();
        expects_sender && part.kind != Kind::Tracker && self.circuit.feeders(part.id).next().is_none()
    }

    fn is_unheard(&self, sender: &Part) -> bool {
        matches!(sender.channels[..], [channel] if !self.circuit.is_heard(sender.id, channel))
    }

    fn is_slip(&self, sender: &Part, receiver: &Part) -> bool {
        sender.channels.iter().any(|&channel| are_alike(channel, receiver.listens))
    }

    /// Each sign counts one. A sender that has a receiver, or a receiver that has a sender, needs more of them.
    fn near_miss(&self, sender: &Part, receiver: &Part) -> Option<Verdict> {
        let used =
            self.evidence.latest(sender.id, |event| matches!(event, Event::Send { .. } | Event::Triggered { .. }));
        let by_user = used.as_ref().is_some_and(|exhibit| exhibit.record().by_user);
        let is_spare = self.is_unheard(sender) || sender.channels.is_empty();
        let signs = [by_user, self.is_slip(sender, receiver), self.distance(sender.id, receiver.id) < NEARBY];
        let needed = match (is_spare, self.is_cut_off(receiver)) {
            (true, true) => 1,
            (false, false) => return None,
            _ => 2,
        };
        if signs.into_iter().filter(|&sign| sign).count() < needed {
            return None;
        }
        let sends = match sender.channels.first() {
            Some(&channel) if is_spare => words![" sends on ", Word::Channel(channel), ", which nothing listens on"],
            Some(&channel) => words![" sends on ", Word::Channel(channel)],
            None => words![self.circuit.in_its_words(" has no TX ID", " has no “tx”")],
        };
        let (listens, fix) = match (receiver.listens, sender.channels.first()) {
            (0, None) => return None,
            (0, Some(&channel)) => {
                (words![self.circuit.in_its_words(" has no RX ID", " has no “rx”")], (receiver.id, RxId, channel))
            }
            (channel, Some(&heard)) if !is_spare => {
                (words![" listens on ", Word::Channel(channel)], (receiver.id, RxId, heard))
            }
            (channel, _) => (words![" listens on ", Word::Channel(channel)], (sender.id, TxId, channel)),
        };
        let verdict =
            Verdict::new(Cause::Channel, receiver.id, words![sender.id, sends, ", while ", receiver.id, listens]);
        let fix = Edit { object: fix.0, field: fix.1, value: fix.2.into() };
        Some(Verdict {
            sender: Some(sender.id),
            record: used.map(|exhibit| exhibit.id),
            by_user,
            fix: Some(fix),
            ..verdict
        })
    }

    /// Objects that have no place are far from everything.
    fn distance(&self, one: ObjectId, other: ObjectId) -> i64 {
        let place = |id: ObjectId| {
            let id =
                if id.kind == ObjectKind::Sector { ObjectId::wall(self.circuit.row(id)[WallPtr] as u32) } else { id };
            Some(self.circuit.row(id)).filter(|row| row.layout().has(X)).map(Point::of)
        };
        place(one).zip(place(other)).map_or(i64::MAX, |(one, other)| (one - other).rough_length())
    }
}
