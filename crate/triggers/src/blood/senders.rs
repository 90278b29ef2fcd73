//! Which channels an object sends on.

use levelscope_level::Field::*;
use levelscope_level::{ObjectKind, Row};

use super::numbers::{channel, sprite};

/// `data1` and `data4` of a random or sequential TX are the ends of a range if the two between are not used.
pub fn relay_range(relay: Row<'_>) -> Option<(i32, i32)> {
    match [Data1, Data2, Data3, Data4].map(|field| relay[field]) {
        [first @ (1..), ..=0, ..=0, last @ (1..)] => Some((first.min(last), first.max(last))),
        _ => None,
    }
}

pub fn relay_channels(relay: Row<'_>) -> Vec<u16> {
    let numbers = match relay_range(relay) {
        Some((first, last)) => (first..=last.min(channel::COUNT.into())).collect(),
        None => [Data1, Data2, Data3, Data4].map(|field| relay[field]).to_vec(),
    };
    numbers
        .into_iter()
        .filter(|number| (1..channel::COUNT.into()).contains(number))
        .map(|number| number as u16)
        .collect()
}

/// The channels that an object sends on: its TX ID, or all of a modern relay's choices.
pub fn channels_sent(kind: ObjectKind, row: Row<'_>, modern: bool) -> Vec<u16> {
    if modern && kind == ObjectKind::Sprite && matches!(row[Type], sprite::RANDOM_TX | sprite::SEQUENTIAL_TX) {
        return relay_channels(row);
    }
    row.is(TxId).then_some(row[TxId] as u16).into_iter().collect()
}
