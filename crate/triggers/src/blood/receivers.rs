//! Who listens on each channel, in the order of delivery.

use levelscope_level::{Field, ObjectId, Objects};

use super::Map;
use super::numbers::channel;
use super::setup::Launch;

/// Listeners in delivery order, which is the order that the engine's unstable sort by channel leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Receivers {
    listeners: Vec<ObjectId>,
    /// The index at which each channel's listeners begin, then the total count.
    starts: Vec<usize>,
}

type Entry = (i32, ObjectId);

impl Receivers {
    pub fn of_map(map: &Map, launch: Launch) -> Self {
        Self::among(&map.objects, map.objects.all_ids().filter(|&id| !launch.deletes(&map.objects, id)))
    }

    /// Collects the `ids` that have an RX ID. Their order affects the result.
    pub fn among(objects: &Objects, ids: impl Iterator<Item = ObjectId>) -> Self {
        let mut entries: Vec<Entry> =
            ids.map(|id| (objects.get(id, Field::RxId), id)).filter(|&(channel, _)| channel > 0).collect();
        sort(&mut entries);
        let start = |channel| entries.partition_point(|entry| entry.0 < i32::from(channel));
        Self { starts: (0..=channel::COUNT).map(start).collect(), listeners: entries.iter().map(|e| e.1).collect() }
    }

    #[inline]
    pub fn on(&self, channel: u16) -> &[ObjectId] {
        match self.starts.get(usize::from(channel)..) {
            Some([start, end, ..]) => &self.listeners[*start..*end],
            _ => &[],
        }
    }

    /// The channels that have listeners, ascending.
    pub fn channels(&self) -> impl Iterator<Item = (u16, &[ObjectId])> {
        (0..channel::COUNT).map(|channel| (channel, self.on(channel))).filter(|(_, listeners)| !listeners.is_empty())
    }
}

/// Each split sets one channel aside, so the recursion is no deeper than there are channels.
fn sort(run: &mut [Entry]) {
    if run.len() < 16 {
        insertion_sort(run, 3);
        insertion_sort(run, 1);
        return;
    }
    let (lesser, greater) = split(run, pivot(run));
    sort(&mut run[..lesser]);
    let rest = run.len() - greater;
    sort(&mut run[rest..]);
}

fn insertion_sort(run: &mut [Entry], stride: usize) {
    for mut at in (stride..run.len()).step_by(stride) {
        while at >= stride && run[at - stride].0 > run[at].0 {
            run.swap(at - stride, at);
            at -= stride;
        }
    }
}

fn pivot(run: &[Entry]) -> i32 {
    let median = |mut three: [i32; 3]| {
        three.sort_unstable();
        three[1]
    };
    let middle = run.len() / 2;
    let last = run.len() - 1;
    let step = run.len() / 8;
    let around = |at: usize| median([run[at - step].0, run[at].0, run[at + step].0]);
    match run.len() {
        ..=29 => run[middle].0,
        30..=42 => median([run[0].0, run[middle].0, run[last].0]),
        _ => median([around(step), around(middle), around(last - step)]),
    }
}

/// Bentley and McIlroy's three-way split. Returns how many entries are less than the pivot, and how many greater.
fn split(run: &mut [Entry], pivot: i32) -> (usize, usize) {
    // Equals gather before `low_equals` and from `high_equals` on; `low..high` is still to be seen.
    let (mut low_equals, mut low, mut high, mut high_equals) = (0, 0, run.len(), run.len());
    while low < high {
        if run[low].0 <= pivot {
            if run[low].0 == pivot {
                run.swap(low, low_equals);
                low_equals += 1;
            }
            low += 1;
            continue;
        }
        high -= 1;
        if run[high].0 == pivot {
            high_equals -= 1;
            run.swap(high, high_equals);
        } else if run[high].0 < pivot {
            run.swap(low, high);
            low += 1;
        }
    }
    let (lesser, greater) = (low - low_equals, high_equals - high);
    let (left, right) = run.split_at_mut(low);
    exchange_ends(left, lesser.min(low_equals));
    exchange_ends(right, greater.min(right.len() - greater));
    (lesser, greater)
}

fn exchange_ends(side: &mut [Entry], count: usize) {
    let (front, back) = side.split_at_mut(side.len() - count);
    front[..count].swap_with_slice(back);
}
