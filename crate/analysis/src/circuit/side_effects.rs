//! What else a change of one field does to the wiring.

use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};

use super::{Circuit, Part, unlocks};
use crate::words::{Words, words};

impl Circuit {
    /// Describes what else the edit changes, without a full stop. `None` if it affects only its object or its one link.
    pub fn side_effects(&self, Edit { object, field, value }: Edit) -> Option<Words> {
        let part = self.part(object)?;
        let sentences = match field {
            TxId => self.of_new_tx(part, value as u16),
            RxId => self.of_new_rx(part, value as u16),
            Command if unlocks(self.row(object)[Command] as u8) => vec![self.of_no_unlock(part), self.reach_of(part)],
            _ => vec![self.reach_of(part)],
        };
        sentences.into_iter().flatten().reduce(|all, sentence| words![all, ". ", sentence])
    }

    fn of_new_tx(&self, part: &Part, to: u16) -> Vec<Option<Words>> {
        let from = part.channels.first().copied().unwrap_or(0);
        let lost = self.receivers_of(part.id, from);
        let has_no_other = self.senders(from).iter().all(|&sender| sender == part.id);
        let loss = if has_no_other { ", which nothing else sends to" } else { "" };
        vec![
            naming(&self.receivers_of(part.id, to), "It would then send to ", ""),
            naming(&lost, "It would no longer send to ", loss),
        ]
    }

    fn of_new_rx(&self, part: &Part, to: u16) -> Vec<Option<Words>> {
        let others = |channel| Vec::from_iter(self.senders(channel).iter().copied().filter(|&id| id != part.id));
        let has_no_other = self.receivers_of(part.id, part.listens).is_empty();
        let loss = if has_no_other { ", which nothing else hears" } else { "" };
        let sharers = self.receivers_of(part.id, to);
        vec![
            naming(&others(to), "It would then hear ", ""),
            naming(&sharers, "It would share that channel with ", ""),
            naming(&others(part.listens), "It would no longer hear ", loss),
        ]
    }

    fn of_no_unlock(&self, part: &Part) -> Option<Words> {
        let mut locked = self.all_receivers_of(part);
        locked.retain(|&id| self.row(id).is(Locked));
        naming(&locked, "It would no longer unlock ", "")
    }

    /// Names the part's receivers, since a change to when or what it sends affects them all.
    fn reach_of(&self, part: &Part) -> Option<Words> {
        let receivers = Some(self.all_receivers_of(part)).filter(|receivers| receivers.len() > 1)?;
        naming(&receivers, "That affects all that it sends to: ", "")
    }

    fn all_receivers_of(&self, part: &Part) -> Vec<ObjectId> {
        part.channels.iter().flat_map(|&channel| self.receivers_of(part.id, channel)).collect()
    }

    /// The sender's receivers on the channel, including the game if it takes the messages.
    fn receivers_of(&self, sender: ObjectId, channel: u16) -> Vec<ObjectId> {
        let listeners = self.listeners(channel).iter().copied().filter(|&id| id != sender);
        let game = self.is_taken_by_game(channel).then_some(ObjectId::GAME);
        game.into_iter().chain(listeners).collect()
    }
}

fn naming(objects: &[ObjectId], before: &str, after: &str) -> Option<Words> {
    let name = |&id: &ObjectId| if id == ObjectId::GAME { Words::from("the game") } else { id.into() };
    (!objects.is_empty()).then(|| words![before, Words::list(objects.iter().map(name)), after])
}
