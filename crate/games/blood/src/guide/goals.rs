//! The exits and the secrets. Each is marked where the player sets it off, which is often not where it is sent from.

use std::collections::BTreeMap;

use levelscope_level::Field::Command;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::{channel, command};

use super::network::Network;
use super::{Purpose, Trigger};

/// Triggers that are this near each other and lead to the same level are one exit.
const SAME_EXIT: f64 = 3072.0;
const MOST_EXITS: usize = 64;
/// No command can set a higher total.
const MOST_SECRETS: usize = 192;

#[derive(Clone, Debug, PartialEq)]
pub struct Exit {
    pub trigger: Trigger,
    /// The object that tells the game.
    pub sender: ObjectId,
    pub is_secret: bool,
    /// The level that it leads to, counted from 0 in the episode, if that is known.
    pub level: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Secret {
    pub trigger: Trigger,
    /// The object that tells the game.
    pub sender: ObjectId,
    pub is_super: bool,
}

/// Also gives their triggers their purposes.
pub fn find(map: &Map, network: &Network<'_>, purposes: &mut BTreeMap<ObjectId, Purpose>) -> (Vec<Exit>, Vec<Secret>) {
    let number = |sender| (map.objects.get(sender, Command) as u8).checked_sub(command::NUMBERED);
    let ending = |is_secret| map.side.episode.as_ref().and_then(|episode| episode.exits[usize::from(is_secret)]);
    let mut exits: Vec<Exit> = Vec::new();
    for on in [channel::EXIT, channel::EXIT_TO, channel::SECRET_EXIT] {
        for &sender in network.senders(on).iter().take(MOST_EXITS) {
            let is_secret = on == channel::SECRET_EXIT;
            let level = match (on, number(sender)) {
                (channel::EXIT_TO, None) => continue,
                (channel::EXIT_TO, Some(level)) => Some(level.into()),
                _ => ending(is_secret),
            };
            let trigger = network.trigger_of(sender);
            let purpose = purposes.entry(trigger.place.object).or_insert(Purpose::Exit { is_secret });
            if matches!(purpose, Purpose::Lock(_)) {
                *purpose = Purpose::Exit { is_secret };
            }
            let is_same = |exit: &Exit| {
                (exit.is_secret, exit.level) == (is_secret, level)
                    && exit.trigger.place.at.distance(trigger.place.at) <= SAME_EXIT
            };
            if !exits.iter().any(is_same) {
                exits.push(Exit { trigger, sender, is_secret, level });
            }
        }
    }

    let secret = |&sender: &ObjectId| {
        Some(Secret { is_super: number(sender)? > 0, trigger: network.trigger_of(sender), sender })
    };
    let secrets: Vec<Secret> = network.senders(channel::SECRET).iter().filter_map(secret).take(MOST_SECRETS).collect();
    for &Secret { trigger, is_super, .. } in &secrets {
        purposes.entry(trigger.place.object).or_insert(Purpose::Secret { is_super });
    }
    (exits, secrets)
}
