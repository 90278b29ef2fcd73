//! Mistypes one channel of a correct map.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::{Map, channels_sent};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Typo {
    OffByOne,
    WrongDigit,
    Swap,
    DroppedOrDoubled,
    AnyNumber,
}

impl Typo {
    const ALL: [Self; 5] = [Self::OffByOne, Self::WrongDigit, Self::Swap, Self::DroppedOrDoubled, Self::AnyNumber];

    fn of(self, meant: i32) -> Vec<i32> {
        let digits: Vec<i32> = meant.to_string().bytes().map(|digit| i32::from(digit - b'0')).collect();
        let with = |at: usize, count: usize, new: &[i32]| {
            [&digits[..at], new, &digits[at + count..]]
                .concat()
                .into_iter()
                .fold(0, |number, digit| 10 * number + digit)
        };
        let places = 0..digits.len();
        let mut typed: Vec<i32> = match self {
            Self::OffByOne => vec![meant - 1, meant + 1],
            Self::WrongDigit => places.flat_map(|at| (0..10).map(move |digit| with(at, 1, &[digit]))).collect(),
            Self::Swap => places.skip(1).map(|at| with(at - 1, 2, &[digits[at], digits[at - 1]])).collect(),
            Self::DroppedOrDoubled => places.flat_map(|at| [with(at, 1, &[]), with(at, 0, &[digits[at]])]).collect(),
            Self::AnyNumber => (channel::FIRST_FREE.into()..channel::COUNT.into()).collect(),
        };
        typed.retain(|&number| number != meant && (1..channel::COUNT.into()).contains(&number));
        typed
    }
}

#[derive(Clone, Copy, Debug)]
pub struct TypoCase {
    pub edit: Edit,
    pub typo: Typo,
    pub is_in_use: bool,
    /// The ends of one link that the edit breaks. On the game's own channels, one end is the game.
    pub sender: ObjectId,
    pub receiver: ObjectId,
}

/// Who sends and who listens on each channel, in the game that a run plays at first.
pub struct Links {
    sent: Vec<(ObjectId, i32)>,
    heard: Vec<(ObjectId, i32)>,
}

impl Links {
    pub fn of(map: &Map) -> Self {
        let objects = &map.objects;
        let wired: Vec<ObjectId> = objects
            .all_ids()
            .filter(|&id| objects.get(id, Extra) > 0 && !Launch::default().deletes(objects, id))
            .collect();
        let sends = |&id: &ObjectId| {
            channels_sent(id.kind, objects.row(id), map.header.modern != 0)
                .into_iter()
                .map(move |number| (id, number.into()))
        };
        let listens = wired.iter().map(|&id| (id, objects.get(id, RxId))).filter(|&(_, number)| number != 0);
        let to_the_game = (channel::SECRET_TOTAL..=channel::SECRET_EXIT).map(|number| (ObjectId::GAME, number.into()));
        Self {
            sent: wired.iter().flat_map(sends).chain([(ObjectId::GAME, channel::LEVEL_START.into())]).collect(),
            heard: listens.chain(to_the_game).collect(),
        }
    }

    /// Every sender with every receiver. Two maps with the same pairs are wired alike, whatever their numbers.
    pub fn pairs(&self) -> BTreeSet<(ObjectId, ObjectId)> {
        let from = |&(sender, _): &(ObjectId, i32)| self.others(sender, TxId).into_iter().map(move |to| (sender, to));
        self.sent.iter().flat_map(from).collect()
    }

    /// The objects at the other end of an object's TX ID or RX ID.
    pub fn others(&self, id: ObjectId, field: Field) -> Vec<ObjectId> {
        let (own, theirs) = if field == TxId { (&self.sent, &self.heard) } else { (&self.heard, &self.sent) };
        let channels: Vec<i32> = own.iter().filter(|end| end.0 == id).map(|end| end.1).collect();
        theirs.iter().filter(|end| end.0 != id && channels.contains(&end.1)).map(|end| end.0).collect()
    }

    pub fn listeners(&self) -> impl Iterator<Item = ObjectId> {
        self.heard.iter().map(|end| end.0).filter(|&id| id != ObjectId::GAME)
    }

    fn is_in_use(&self, number: i32) -> bool {
        self.sent.iter().chain(&self.heard).any(|end| end.1 == number)
    }
}

/// Draws `each` cases per combination of TX or RX ID, kind of typo, and free or used number, where the map allows.
/// Within a combination, every linking field is equally likely.
pub fn draw(map: &Map, each: usize) -> Vec<TypoCase> {
    let links = Links::of(map);
    let mut runner = TestRunner::new(ProptestConfig { rng_seed: RngSeed::Fixed(13), ..ProptestConfig::default() });
    let mut cases = Vec::new();
    let in_use: Vec<bool> = (0..channel::COUNT.into()).map(|number| links.is_in_use(number)).collect();
    for (field, ends) in [(TxId, &links.sent), (RxId, &links.heard)] {
        let is_linking = |&(id, number): &(ObjectId, i32)| {
            map.objects.get(id, field) == number && !links.others(id, field).is_empty()
        };
        let ends: Vec<(ObjectId, i32)> = ends.iter().copied().filter(is_linking).collect();
        for (typo, is_in_use) in Typo::ALL.into_iter().flat_map(|typo| [(typo, false), (typo, true)]) {
            let typed = |meant| {
                Vec::from_iter(typo.of(meant).into_iter().filter(|&number| in_use[number as usize] == is_in_use))
            };
            let possible: Vec<_> = ends.iter().filter(|end| !typed(end.1).is_empty()).collect();
            for _ in (0..each).filter(|_| !possible.is_empty()) {
                let [which, how, other] = any::<[Index; 3]>().new_tree(&mut runner).unwrap().current();
                let &&(object, meant) = which.get(&possible);
                let other = *other.get(&links.others(object, field));
                let (sender, receiver) = if field == TxId { (object, other) } else { (other, object) };
                let edit = Edit { object, field, value: *how.get(&typed(meant)) };
                cases.push(TypoCase { edit, typo, is_in_use, sender, receiver });
            }
        }
    }
    cases
}
