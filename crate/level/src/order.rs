//! Stable sorting in little code. The standard sort adds some kilobytes to the page's download for each closure that it
//! is given; here it is given one, for indexes. Code that runs in every frame, or for one game only, can do without this.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is worked out once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let sources = sorted_indexes(self.len(), &mut |one, other| compare(&self[one], &self[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let sources = sorted_indexes(self.len(), &mut |one, other| keys[one].cmp(&keys[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }
}

#[inline(never)]
fn sorted_indexes(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes = Vec::from_iter(0..count);
    indexes.sort_by(|&one, &other| compare(one, other));
    indexes
}

/// Brings the item at `sources[place]` to each place, one cycle at a time.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start || source == place {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        for length in 0..60 {
            let items = Vec::from_iter((0..length).map(|at| (at * at * 7 % 11, at)));
            let [mut wanted, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            wanted.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            compared.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([&by_key, &compared], [&wanted; 2]);
        }
    }
}
