//! What can ever happen: a fixed point over the states that objects can reach and the commands that they can send.
//!
//! Time is left out, every condition may hold, and the player gets everywhere.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_triggers::blood::numbers::{channel, command, sprite};

use super::{Circuit, Kind, Part, Stimulus, game_sends, is_about_locks, unlocks};

/// The command that a Player Control scene sends to its receivers when it ends.
const SCENE_ENDS: u8 = 67;

#[derive(Default)]
pub struct Reach {
    by_part: BTreeMap<ObjectId, PartReach>,
    carried: BTreeMap<u16, BTreeSet<u8>>,
}

/// What one object may ever receive, do and send.
#[derive(Default)]
struct PartReach {
    heard: BTreeSet<u8>,
    is_unlocked: bool,
    acts: bool,
    sent: BTreeSet<u8>,
}

struct Search<'a> {
    circuit: &'a Circuit,
    reach: Reach,
    /// Objects to revisit, because more can reach them.
    waiting: BTreeSet<ObjectId>,
}

impl Reach {
    pub fn of(circuit: &Circuit) -> Self {
        let mut search = Search { circuit, reach: Self::default(), waiting: circuit.parts.keys().copied().collect() };
        game_sends(circuit.is_modern).for_each(|(channel, command)| search.carry(channel, command));
        while let Some(id) = search.waiting.pop_first() {
            search.review(&circuit.parts[&id]);
        }
        search.reach
    }

    pub fn acts(&self, id: ObjectId) -> bool {
        self.by_part.get(&id).is_some_and(|reached| reached.acts)
    }

    pub fn unlocks(&self, id: ObjectId) -> bool {
        self.by_part.get(&id).is_some_and(|reached| reached.is_unlocked)
    }

    pub fn commands_of(&self, id: ObjectId) -> impl Iterator<Item = u8> {
        self.by_part.get(&id).into_iter().flat_map(|reached| &reached.sent).copied()
    }

    pub fn commands_on(&self, channel: u16) -> impl Iterator<Item = u8> {
        self.carried.get(&channel).into_iter().flatten().copied()
    }
}

impl Search<'_> {
    fn carry(&mut self, channel: u16, command: u8) {
        if !self.reach.carried.entry(channel).or_default().insert(command) {
            return;
        }
        let circuit = self.circuit;
        circuit.listeners(channel).iter().for_each(|&listener| self.hear(listener, command));
        if channel == channel::CAUSER && circuit.is_modern {
            circuit.parts().filter(|part| part.may_be_causer).for_each(|part| self.hear(part.id, command));
        }
        // Unlock spreads up a chain of conditions.
        let is_condition = |id: &&ObjectId| circuit.part(**id).is_some_and(Part::is_condition);
        if command == command::UNLOCK && circuit.listeners(channel).iter().any(|id| is_condition(&id)) {
            self.spread_unlock(channel);
        }
    }

    fn spread_unlock(&mut self, first: u16) {
        let circuit = self.circuit;
        let mut channels = vec![first];
        while let Some(channel) = channels.pop() {
            let above = circuit.senders(channel).iter().filter_map(|&id| circuit.part(id));
            for part in above.filter(|part| part.is_condition()) {
                if self.reach.by_part.entry(part.id).or_default().heard.insert(command::UNLOCK) {
                    self.waiting.insert(part.id);
                    channels.push(part.listens);
                }
            }
        }
    }

    fn hear(&mut self, id: ObjectId, command: u8) {
        self.reach.by_part.entry(id).or_default().heard.insert(command);
        self.waiting.insert(id);
    }

    fn review(&mut self, part: &Part) {
        let row = self.circuit.row(part.id);
        let reached = self.reach.by_part.entry(part.id).or_default();
        let unlocks_itself = (sprite::BLOOD_BITS..=sprite::ZOMBIE_HEAD).contains(&row[Type]) || is_player_link(row);
        reached.is_unlocked = unlocks_itself || reached.heard.iter().any(|&command| unlocks(command));
        // A patrol makes a marker send even if the marker is locked.
        if row.is(Locked) && !reached.is_unlocked && !part.stimuli.contains(&Stimulus::Passer) {
            return;
        }
        let is_triggered = is_set_off(self.circuit, part) || reached.heard.contains(&SCENE_ENDS);
        let sent = commands_sent(part, row, &reached.heard, is_triggered);
        reached.acts = is_triggered || reached.heard.iter().any(|&command| operates(command));
        let new: Vec<u8> = sent.into_iter().filter(|&command| reached.sent.insert(command)).collect();
        for command in new {
            part.channels.iter().for_each(|&channel| self.carry(channel, command));
        }
    }
}

fn is_player_link(row: Row<'_>) -> bool {
    row[Type] == sprite::PLAYER_CONTROL && row[Command] == command::LINK.into()
}

fn is_set_off(circuit: &Circuit, part: &Part) -> bool {
    let is_spent = circuit.row(part.id).is(IsTriggered);
    part.stimuli.iter().any(|stimulus| match stimulus {
        Stimulus::Itself | Stimulus::Passer | Stimulus::Death => true,
        Stimulus::Push => !is_spent && circuit.missing_key(part).is_none(),
        _ => !is_spent,
    })
}

fn operates(command: u8) -> bool {
    !is_about_locks(command) && command != command::APPLY
}

fn commands_sent(part: &Part, row: Row<'_>, heard: &BTreeSet<u8>, is_triggered: bool) -> Vec<u8> {
    if part.kind == Kind::Redirector {
        return heard.iter().copied().filter(|_| heard.contains(&command::APPLY)).collect();
    }
    let is_changed = part.kind == Kind::Combination && heard.contains(&command::APPLY);
    if !is_triggered && !is_changed && !heard.iter().any(|&command| operates(command)) {
        return Vec::new();
    }
    let own = row[Command] as u8;
    let sends_link = part.kind == Kind::Combination || part.acts_as == ObjectKind::Sector;
    let is_unconditional = !part.needs_flags() || (is_triggered && row.is(Decoupled));
    let arrivals = if part.has_two_states() { arrivals(part, row, heard, is_triggered) } else { [true; 2] };
    let is_announced = |&state: &bool| match own {
        _ if is_unconditional => true,
        command::LINK if sends_link => true,
        command::LINK if !part.has_effect => false,
        _ => arrivals[usize::from(state)] && part.announces[usize::from(state)],
    };
    let resolved = |state: bool| match own {
        command::STATE => state.into(),
        command::NOT_STATE => (!state).into(),
        _ => own,
    };
    let mut sent: Vec<u8> = [false, true].into_iter().filter(is_announced).map(resolved).collect();
    if part.has_effect && !sent.is_empty() {
        sent.retain(|&command| command != command::LINK || row.is(Decoupled) || is_thing(row));
        sent.push(command::APPLY);
    }
    match row[Type] {
        _ if part.kind != Kind::Emitter => {}
        sprite::LASER => sent.extend([command::OFF, command::ON]),
        sprite::PLAYER_CONTROL if own == command::LINK => sent.push(command::TOGGLE),
        _ => {}
    }
    sent
}

fn is_thing(row: Row<'_>) -> bool {
    sprite::THINGS.contains(&row[Type])
}

/// Whether the part can ever turn Off, and whether it can turn On.
fn arrivals(part: &Part, row: Row<'_>, heard: &BTreeSet<u8>, is_triggered: bool) -> [bool; 2] {
    let is_flipped = (is_triggered && !(row.is(Decoupled) && row.is(TxId)))
        || heard.iter().any(|&command| command > command::ON && operates(command));
    let can_be_asked = |state: bool| {
        let by_flip = is_flipped && (part.kind != Kind::OneWaySwitch || state != row.is(RestState));
        let by_timer = match part.kind {
            Kind::Door => row.is(if state { ReTriggerB } else { ReTriggerA }),
            _ => row.is(WaitTime) && state == row.is(RestState),
        };
        let by_order = heard.contains(&state.into()) || heard.contains(&command::LINK);
        (by_flip || by_order, by_timer)
    };
    // A timer is set only by a change of state, so it can bring the object back but not take it away.
    let first = row.is(State);
    let leaves = can_be_asked(!first).0;
    let returns = leaves && can_be_asked(first) != (false, false);
    if first { [leaves, returns] } else { [returns, leaves] }
}
