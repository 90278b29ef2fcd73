//! What data changers and counters can make of other objects' data, and so of a relay's channels.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_triggers::blood::numbers::{channel, sprite};

use super::{Circuit, Kind};

const LAST_CHANNEL: i32 = channel::COUNT as i32 - 1;

impl Circuit {
    /// A relay whose data can change may send on any channel between its own and those that it is given.
    pub(super) fn follow_rewrites(&mut self, mut room: usize) {
        let writers = self.writers_by_channel();
        for part in self.parts.values_mut() {
            part.is_rewritten = part.kind != Kind::Redirector && writers.contains_key(&part.listens);
        }
        let spans: BTreeMap<u16, _> =
            writers.iter().map(|(&channel, writers)| (channel, self.span_of(writers))).collect();
        for part in self.parts.values_mut().filter(|part| part.is_rewritten && part.acts_as == ObjectKind::Sprite) {
            let row = self.objects.row(part.id);
            let is_relay = matches!(row[Type], sprite::RANDOM_TX | sprite::SEQUENTIAL_TX);
            let given = spans[&part.listens].into_iter().flatten();
            if let Some([first, last]) = span(given.chain(data_of(row))).filter(|_| is_relay) {
                self.is_cut |= (last - first) as usize >= room;
                part.channels = (first as u16..=last as u16).take(room).collect();
                room -= part.channels.len();
            }
        }
    }

    /// For each channel, the changers and counters whose effect arrives on it, directly or redirected.
    fn writers_by_channel(&self) -> BTreeMap<u16, BTreeSet<ObjectId>> {
        let mut redirected = BTreeMap::<u16, BTreeSet<u16>>::new();
        for part in self.parts().filter(|part| part.kind == Kind::Redirector) {
            redirected.entry(part.listens).or_default().extend(&part.channels);
        }
        let mut by_own_channel = BTreeMap::<u16, Vec<ObjectId>>::new();
        for part in self.parts().filter(|part| part.has_effect) {
            if matches!(self.row(part.id)[Type], sprite::DATA_CHANGER | sprite::INC_DEC) {
                part.channels.iter().for_each(|&channel| by_own_channel.entry(channel).or_default().push(part.id));
            }
        }
        let mut writers = BTreeMap::<u16, BTreeSet<ObjectId>>::new();
        for (first, own) in by_own_channel {
            let mut waiting = vec![first];
            let mut seen = BTreeSet::from([first]);
            while let Some(channel) = waiting.pop() {
                writers.entry(channel).or_default().extend(&own);
                waiting.extend(redirected.get(&channel).into_iter().flatten().filter(|&&next| seen.insert(next)));
            }
        }
        writers
    }

    fn span_of(&self, writers: &BTreeSet<ObjectId>) -> Option<[i32; 2]> {
        span(writers.iter().flat_map(|&id| {
            let row = self.row(id);
            match row[Type] {
                _ if self.parts[&id].is_rewritten => [1, LAST_CHANNEL, 0, 0],
                sprite::INC_DEC => [row[Data2].clamp(1, LAST_CHANNEL), row[Data3].clamp(1, LAST_CHANNEL), 0, 0],
                _ => data_of(row),
            }
        }))
    }
}

fn data_of(row: Row<'_>) -> [i32; 4] {
    [Data1, Data2, Data3, Data4].map(|field| row[field])
}

/// The lowest and the highest of those values that are channels.
fn span(values: impl Iterator<Item = i32>) -> Option<[i32; 2]> {
    let channels = values.filter(|value| (1..=LAST_CHANNEL).contains(value));
    channels.map(|channel| [channel; 2]).reduce(|[first, last], [channel, _]| [first.min(channel), last.max(channel)])
}
