//! How a map's conditions join into chains.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::Wire;
use levelscope_triggers::blood::numbers::command;

use crate::wired::Lexicon;

/// The IF and IF NOT sprites that are in the game.
pub fn conditions(names: &dyn Lexicon) -> impl Iterator<Item = ObjectId> {
    use levelscope_triggers::blood::numbers::sprite::{IF, IF_NOT};
    let is_one =
        |id: &ObjectId| matches!(names.objects().get(*id, Type), IF | IF_NOT) && !names.objects().row(*id).is(Removed);
    let candidates = [ObjectKind::Sprite, ObjectKind::Object].into_iter().flat_map(|kind| names.objects().ids(kind));
    candidates.filter(|_| names.is_modern()).filter(is_one)
}

/// Conditions that start together, and all that follows from them.
pub struct Chain {
    /// One tracking condition, or those that listen on one channel.
    pub heads: Vec<ObjectId>,
    /// The objects that send on that channel, other than conditions.
    pub senders: Vec<ObjectId>,
}

#[derive(Default)]
pub struct Chains {
    pub all: Vec<Chain>,
    /// For each condition, the conditions that it hands its focus to.
    next: BTreeMap<ObjectId, Vec<ObjectId>>,
    /// For each condition, its other receivers.
    targets: BTreeMap<ObjectId, Vec<ObjectId>>,
}

impl Chains {
    pub fn find(names: &dyn Lexicon, wires: &[Wire]) -> Self {
        let conditions: BTreeSet<ObjectId> = conditions(names).collect();
        let is_tracking = |id| names.objects().row(id).is(BusyTime);
        let mut chains = Self::default();
        let mut senders: BTreeMap<ObjectId, Vec<ObjectId>> = BTreeMap::new();
        for (wire, to) in wires.iter().filter_map(|wire| Some((wire, wire.to?))) {
            let only_locks = matches!(wire.command, command::LOCK..=command::TOGGLE_LOCK | command::CANCEL_TIMERS);
            let runs_a_test = conditions.contains(&to) && !is_tracking(to) && !only_locks;
            match (conditions.contains(&wire.from), runs_a_test) {
                (true, true) => chains.next.entry(wire.from).or_default().push(to),
                (true, false) => chains.targets.entry(wire.from).or_default().push(to),
                (false, true) => senders.entry(to).or_default().push(wire.from),
                (false, false) => {}
            }
        }
        let followers: BTreeSet<ObjectId> = chains.next.values().flatten().copied().collect();
        let mut by_channel: BTreeMap<i32, usize> = BTreeMap::new();
        for &id in conditions.iter().filter(|id| senders.contains_key(id) || !followers.contains(id)) {
            let channel = names.objects().get(id, RxId);
            let new = chains.all.len();
            let at = if channel == 0 || is_tracking(id) { new } else { *by_channel.entry(channel).or_insert(new) };
            match chains.all.get_mut(at) {
                Some(chain) => chain.heads.push(id),
                None => {
                    chains.all.push(Chain { heads: vec![id], senders: senders.get(&id).cloned().unwrap_or_default() })
                }
            }
        }
        chains.add_rings(&conditions);
        chains
    }

    /// Conditions that only set each other off have no head, so the first of each ring stands in.
    fn add_rings(&mut self, conditions: &BTreeSet<ObjectId>) {
        let mut seen = BTreeSet::new();
        self.reach(self.all.iter().flat_map(|chain| chain.heads.clone()).collect(), &mut seen);
        for &id in conditions {
            if !seen.contains(&id) {
                self.reach(vec![id], &mut seen);
                self.all.push(Chain { heads: vec![id], senders: Vec::new() });
            }
        }
    }

    fn reach(&self, mut waiting: Vec<ObjectId>, seen: &mut BTreeSet<ObjectId>) {
        while let Some(id) = waiting.pop() {
            if seen.insert(id) {
                waiting.extend(self.after(id));
            }
        }
    }

    /// The first chain that runs through a condition.
    pub fn through(&self, condition: ObjectId) -> Option<&Chain> {
        let mut seen = BTreeSet::new();
        self.all.iter().find(|chain| {
            self.reach(chain.heads.clone(), &mut seen);
            seen.contains(&condition)
        })
    }

    pub fn holds(&self, chain: &Chain, condition: ObjectId) -> bool {
        let mut seen = BTreeSet::new();
        self.reach(chain.heads.clone(), &mut seen);
        seen.contains(&condition)
    }

    pub fn after(&self, condition: ObjectId) -> &[ObjectId] {
        self.next.get(&condition).map_or(&[], Vec::as_slice)
    }

    pub fn targets(&self, condition: ObjectId) -> &[ObjectId] {
        self.targets.get(&condition).map_or(&[], Vec::as_slice)
    }
}
