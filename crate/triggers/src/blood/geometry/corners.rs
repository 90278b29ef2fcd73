//! Which walls start at the same corner, and so move together.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};

/// Disjoint sets of walls that share a corner. Sets follow the walls' links, not their coordinates.
#[derive(Clone, Debug, Default)]
pub struct Corners {
    /// For each wall, the next in its set. Each set is a circular list.
    next: Vec<u32>,
}

impl Corners {
    /// Builds the sets, by joining each wall's start to the end of the wall on its other side.
    pub fn of(objects: &Objects) -> Self {
        let count = objects.count(ObjectKind::Wall);
        let linked = |wall, field| Some(objects.get(ObjectId::wall(wall), field) as u32).filter(|&other| other < count);
        let mut next: Vec<u32> = (0..count).collect();
        let mut parents = next.clone();
        for wall in 0..count {
            let Some(mate) = linked(wall, NextWall).and_then(|twin| linked(twin, Point2)) else { continue };
            let (one, other) = (root(&mut parents, wall), root(&mut parents, mate));
            parents[one] = other as u32;
            // This splices two rings into one, and leaves a single ring as it is.
            next.swap(one, other);
        }
        Self { next }
    }

    /// The wall itself, then the others that start where it does.
    pub fn walls_at(&self, wall: ObjectId) -> impl Iterator<Item = ObjectId> {
        let after = move |&number: &u32| self.next.get(number as usize).copied().filter(|&next| next != wall.number);
        std::iter::successors(Some(wall.number), after).map(ObjectId::wall)
    }

    /// The same corners, once the walls have exchanged numbers.
    pub fn renumbered(&self, new_number: impl Fn(u32) -> u32) -> Self {
        let mut next = vec![0; self.next.len()];
        for (wall, &after) in (0..).zip(&self.next) {
            next[new_number(wall) as usize] = new_number(after);
        }
        Self { next }
    }
}

/// Union-find's root, with path halving to keep later searches short.
fn root(parents: &mut [u32], wall: u32) -> usize {
    let mut at = wall as usize;
    while parents[at] as usize != at {
        parents[at] = parents[parents[at] as usize];
        at = parents[at] as usize;
    }
    at
}
