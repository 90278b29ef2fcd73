//! Changes of one TX ID or RX ID that would join a sender to a receiver, and how likely each is to undo a mistake.
//!
//! Each sign is worth points, four of which make a change about e times as likely. The points are rounded from
//! a logistic regression on the cases of the test that docs/checks.md describes.

use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_triggers::blood::numbers::{channel, command};

use super::likeness::Typo;
use super::{Circuit, Part};

/// The base score. It is negative because most channels are correct.
const BASE_SCORE: i32 = -20;
/// The new channel lacks a sender, or lacks a receiver.
const FILLS_A_GAP: i32 = 17;
/// The change fills a gap, so that two senders which shared a receiver have one each.
const EVENS_OUT: i32 = 13;
/// The old channel would lose its only sender or receiver.
const LEAVES_A_GAP: i32 = -22;
/// The object would join a working channel, and so link to more objects than the wanted one.
const ADDS_OTHER_LINKS: i32 = -2;
/// The object would listen on a channel that the game reserves.
const LISTENS_ON_RESERVED: i32 = -19;
/// The old number stands alone, while the new one is in a run of numbers, as editors hand them out.
const STRAY_NUMBER: i32 = 14;

// Each pair below gives the points for the new channel, then for the old one.
/// The channel has an object of the same type and picture, in the same role.
const TWIN: [i32; 2] = [5, -6];
/// The channel has an object that was made just before or after this one.
const SIBLING: [i32; 2] = [8, -5];
/// Points for each doubling of the channel's objects in the same role.
const CROWD: [i32; 2] = [1, -2];
/// Points for each halving of the distance to the channel's nearest object.
const NEARER: [i32; 2] = [3, -3];

const SIBLINGS_APART: u32 = 3;
/// The distance that scores no points, in map units: about the length of a hall.
const USUAL_DISTANCE: u64 = 8192;
/// Added to each distance, so that very small distances score alike.
const BESIDE: u64 = 512;
/// Points for one of the game's channels, which are in every map and have no position.
const OF_THE_GAME: i32 = 12;
/// Extra points for the channels that count secrets, as nearly every map does.
const FOR_SECRETS: i32 = 9;

/// How many objects are compared on each side of a channel, and how many are tried as the other end of a link.
const MOST_COMPARED: usize = 512;

#[derive(Clone, Copy, Debug)]
pub struct Rewiring {
    pub edit: Edit,
    pub sender: ObjectId,
    pub receiver: ObjectId,
    /// Above 0, the change is more likely right than wrong.
    pub score: i32,
    pub gap: Gap,
    /// How the old channel may have been typed for the new.
    pub typo: Option<Typo>,
}

/// What a change does to channels that have only senders, or only receivers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Closes,
    Unchanged,
    Opens,
}

/// How the other objects on a channel relate to a given object.
#[derive(Default)]
struct ChannelPeers {
    same_role: u32,
    other_role: u32,
    has_twin: bool,
    has_sibling: bool,
    /// Halvings of the usual distance to the nearest one, in quarters.
    nearness: i32,
}

impl ChannelPeers {
    /// `side` is 0 for the new channel and 1 for the old.
    fn points(&self, side: usize) -> i32 {
        TWIN[side] * i32::from(self.has_twin)
            + SIBLING[side] * i32::from(self.has_sibling)
            + CROWD[side] * (1 + self.same_role).ilog2() as i32
            + NEARER[side] * self.nearness / 4
    }
}

impl Circuit {
    /// The edits that make `receiver` hear `sender`. On a tie, the sender's edit comes first.
    pub(crate) fn rewirings(&self, sender: &Part, receiver: &Part) -> Vec<Rewiring> {
        let by_tx = self.moving_sender(sender, receiver.id, receiver.listens);
        let by_rx = sender.channels.iter().take(MOST_COMPARED);
        by_tx
            .into_iter()
            .chain(by_rx.filter_map(|&channel| self.moving_receiver(receiver, sender.id, channel)))
            .collect()
    }

    /// The edits that give the receiver a sender. Only the nearest sender of each channel is tried.
    pub(crate) fn rewirings_to(&self, receiver: &Part) -> Vec<Rewiring> {
        let senders = self.nearest(receiver, &|part| !part.channels.is_empty());
        let by_tx = senders.iter().filter_map(|sender| self.moving_sender(sender, receiver.id, receiver.listens));
        let mut is_new = vec![true; usize::from(channel::COUNT)];
        let sent = senders.iter().flat_map(|sender| sender.channels.iter().map(|&channel| (sender.id, channel)));
        let by_rx = sent
            .chain([(ObjectId::GAME, channel::LEVEL_START)])
            .filter(|&(_, channel)| is_new.get_mut(usize::from(channel)).is_some_and(std::mem::take))
            .filter_map(|(sender, channel)| self.moving_receiver(receiver, sender, channel));
        by_tx.chain(by_rx).collect()
    }

    /// The edits that give the sender a receiver. Only the nearest receiver of each channel is tried.
    pub(crate) fn rewirings_from(&self, sender: &Part) -> Vec<Rewiring> {
        let receivers = self.nearest(sender, &|part| part.listens != 0);
        let mut is_new = vec![true; usize::from(channel::COUNT)];
        let heard = receivers.iter().map(|receiver| (receiver.id, receiver.listens));
        let by_tx = heard
            .chain((channel::SECRET_TOTAL..=channel::SECRET_EXIT).map(|channel| (ObjectId::GAME, channel)))
            .filter(|&(_, channel)| is_new.get_mut(usize::from(channel)).is_some_and(std::mem::take))
            .filter_map(|(receiver, channel)| self.moving_sender(sender, receiver, channel));
        let by_rx =
            receivers.iter().filter_map(|part| self.moving_receiver(part, sender.id, *sender.channels.first()?));
        by_tx.chain(by_rx).collect()
    }

    fn nearest(&self, to: &Part, is_wanted: &dyn Fn(&Part) -> bool) -> Vec<&Part> {
        let mut parts: Vec<&Part> = self.parts().filter(|part| part.id != to.id && is_wanted(part)).collect();
        parts.sort_by_cached_key(|part| self.distance(part, to).unwrap_or(u64::MAX));
        parts.truncate(MOST_COMPARED);
        parts
    }

    fn moving_sender(&self, sender: &Part, receiver: ObjectId, to: u16) -> Option<Rewiring> {
        let arrives = if receiver == ObjectId::GAME {
            self.suits_the_game(sender, to)
        } else {
            to != 0 && !self.is_kept_by_game(to)
        };
        let is_possible = arrives && !sender.chooses_channel && !sender.channels.contains(&to);
        is_possible.then(|| self.rewiring(sender, TxId, to, receiver))
    }

    fn moving_receiver(&self, receiver: &Part, sender: ObjectId, to: u16) -> Option<Rewiring> {
        (to != receiver.listens && !self.is_kept_by_game(to)).then(|| self.rewiring(receiver, RxId, to, sender))
    }

    fn rewiring(&self, part: &Part, field: Field, to: u16, other_end: ObjectId) -> Rewiring {
        let from = self.row(part.id)[field] as u16;
        let [old, new] = [from, to].map(|channel| self.peers(part, field, channel));
        let is_used = |channel: u16| !self.senders(channel).is_empty() || !self.listeners(channel).is_empty();
        let is_in_a_run = |channel: u16| {
            [channel.saturating_sub(1), channel + 1].into_iter().any(|next| next != from && is_used(next))
        };
        let typo = self.typo(from, to);
        let is_for_the_game = other_end == ObjectId::GAME;
        let was_linked = old.other_role > 0 && !self.is_the_games(from);
        let is_alone = old.same_role == 0 && old.other_role == 0;
        // If both numbers stand alone and look alike, neither counts as stray.
        let is_stray = is_alone
            && self.names.word(from).is_none()
            && !is_in_a_run(from)
            && (typo.is_none() || is_for_the_game || is_in_a_run(to));
        // Many maps show no message, and have no secret exit.
        let fills_a_gap =
            new.same_role == 0 && (!is_for_the_game || matches!(to, channel::SECRET_TOTAL | channel::EXIT));
        let leaves_a_gap = old.same_role == 0 && was_linked;
        let signs = [
            (fills_a_gap, FILLS_A_GAP),
            (
                fills_a_gap && was_linked && field == TxId && [old.same_role, old.other_role, new.other_role] == [1; 3],
                EVENS_OUT,
            ),
            (leaves_a_gap, LEAVES_A_GAP),
            (new.same_role > 0 && new.other_role > 1, ADDS_OTHER_LINKS),
            (field == RxId && !is_for_the_game && self.is_the_games(to), LISTENS_ON_RESERVED),
            (is_stray, STRAY_NUMBER),
            (is_for_the_game, OF_THE_GAME),
            (is_for_the_game && to <= channel::SECRET, FOR_SECRETS),
        ];
        let score = BASE_SCORE
            + typo.map_or(0, points_for)
            + signs.into_iter().map(|(holds, points)| if holds { points } else { 0 }).sum::<i32>()
            + new.points(0)
            + old.points(1);
        let gap = match () {
            _ if leaves_a_gap => Gap::Opens,
            _ if fills_a_gap || !was_linked => Gap::Closes,
            _ => Gap::Unchanged,
        };
        let (sender, receiver) = if field == TxId { (part.id, other_end) } else { (other_end, part.id) };
        Rewiring { edit: Edit { object: part.id, field, value: to.into() }, sender, receiver, score, gap, typo }
    }

    fn is_the_games(&self, channel: u16) -> bool {
        self.is_taken_by_game(channel) || self.senders(channel).first() == Some(&ObjectId::GAME)
    }

    /// Whether the sender's command is of the kind that one of the game's own channels is used with.
    fn suits_the_game(&self, sender: &Part, to: u16) -> bool {
        match (to, (self.row(sender.id)[Command] as u8).checked_sub(command::NUMBERED)) {
            (channel::SECRET_TOTAL, Some(1..)) => sender.listens == channel::LEVEL_START,
            (channel::SECRET, Some(0 | 1)) | (channel::MESSAGE, Some(_)) => true,
            // Few objects should end a level, so the old channel must look like a typo for the exit's.
            (channel::EXIT | channel::SECRET_EXIT, None) => {
                let from = self.row(sender.id)[TxId] as u16;
                self.typo(from, to).is_some_and(|typo| typo == Typo::Spelling || from < channel::FIRST_FREE)
            }
            _ => false,
        }
    }

    /// `field` is the role that the object has, or would have, on the channel.
    fn peers(&self, part: &Part, field: Field, channel: u16) -> ChannelPeers {
        let sides = [(TxId, self.senders(channel)), (RxId, self.listeners(channel))];
        let mut peers = ChannelPeers::default();
        let mut nearest = u64::MAX;
        for (role, ids) in sides {
            for &id in ids.iter().filter(|&&id| id != part.id).take(MOST_COMPARED) {
                peers.same_role += u32::from(role == field);
                peers.other_role += u32::from(role != field);
                let Some(other) = self.part(id) else { continue };
                peers.has_twin |= role == field && id.kind == part.id.kind && other.look == part.look;
                peers.has_sibling |= id.kind == part.id.kind && id.number.abs_diff(part.id.number) <= SIBLINGS_APART;
                nearest = nearest.min(self.distance(part, other).unwrap_or(u64::MAX));
            }
        }
        peers.other_role += u32::from(field == TxId && self.is_taken_by_game(channel));
        // Objects on one of the game's channels are unrelated, so their distance means nothing.
        if nearest < u64::MAX && !self.is_the_games(channel) {
            peers.nearness = quarter_log(USUAL_DISTANCE) - quarter_log(BESIDE + nearest);
        }
        peers
    }

    /// The distance in Blood's map units. A pixel of the other games is about 16.
    fn distance(&self, one: &Part, other: &Part) -> Option<u64> {
        let length = (one.place? - other.place?).rough_length().unsigned_abs();
        Some(length * self.dialect.unit)
    }
}

/// A kind of typo scores more if it can produce fewer numbers.
fn points_for(typo: Typo) -> i32 {
    match typo {
        Typo::Swap | Typo::Spelling => 21,
        Typo::OffByOne => 12,
        Typo::Length => 18,
        Typo::WrongDigit => 9,
    }
}

/// Four times the binary logarithm, in integers so that every platform ranks alike.
fn quarter_log(length: u64) -> i32 {
    u128::from(length).saturating_pow(4).ilog2() as i32
}
