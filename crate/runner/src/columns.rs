//! An index of things by the columns of the level that they reach into, so that a frame looks only at what is near.

use std::collections::BTreeMap;

use levelscope_level::limits;

/// In pixels.
const COLUMN_WIDTH: i32 = 128;

/// Rows are not indexed: levels are far wider than tall, and some repeat vertically.
#[derive(Debug, Default)]
pub struct Columns(BTreeMap<i32, Vec<usize>>);

fn columns_of([left, right]: [i32; 2]) -> std::ops::RangeInclusive<i32> {
    left.min(right).div_euclid(COLUMN_WIDTH)..=left.max(right).div_euclid(COLUMN_WIDTH)
}

impl Columns {
    /// Each span is the least and the greatest x of one thing.
    pub fn new(spans: impl IntoIterator<Item = [i32; 2]>) -> Self {
        let mut columns = Self::default();
        for (number, span) in spans.into_iter().enumerate() {
            for column in columns_of(span) {
                let numbers = columns.0.entry(column).or_default();
                numbers.extend((numbers.len() < limits::OBJECTS_IN_A_COLUMN).then_some(number));
            }
        }
        columns
    }

    /// The numbers of the things that may reach into a span, ascending.
    pub fn near(&self, span: [i32; 2]) -> Vec<usize> {
        let mut numbers = Vec::from_iter(self.0.range(columns_of(span)).flat_map(|(_, numbers)| numbers).copied());
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }
}
