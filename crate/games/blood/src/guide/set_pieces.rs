//! The triggers that set off most.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::{sector, sprite};

use super::network::{Network, place};
use super::{Deed, Purpose, Trigger};

const MOST_PIECES: usize = 5;
/// Anything smaller is a door with its sounds and lights.
const FEWEST_OBJECTS: usize = 8;
/// The most links between channels that are followed from one trigger.
const MOST_LINKS: usize = 1024;

/// A trigger, and counts of what it can set off. `objects` includes the other counts.
#[derive(Clone, Debug, PartialEq)]
pub struct SetPiece {
    pub trigger: Trigger,
    pub objects: usize,
    /// Enemies that it wakes or spawns.
    pub enemies: usize,
    pub explosions: usize,
    pub doors: usize,
    /// Moving sectors, other than doors.
    pub movers: usize,
}

/// The listeners of one channel.
#[derive(Default)]
struct Audience {
    objects: usize,
    enemies: usize,
    explosions: usize,
    doors: usize,
    movers: usize,
    onward: BTreeSet<u16>,
}

impl Audience {
    fn add(&mut self, objects: &Objects, network: &Network<'_>, id: ObjectId, purpose: Option<&Purpose>) {
        use sprite::*;
        self.objects += 1;
        let kind = objects.get(id, Type);
        match (id.kind, kind) {
            _ if matches!(purpose, Some(Purpose::Door(_))) => self.doors += 1,
            (ObjectKind::Sector, sector::Z_MOTION | sector::Z_MOTION_SPRITE | sector::PATH_SPRITE..=sector::ROTATE) => {
                self.movers += 1
            }
            (ObjectKind::Sprite, EXPLODER | TNT_BARREL..=REMOTE_BOMB) => self.explosions += 1,
            (ObjectKind::Sprite, DUDE_SPAWN | CUSTOM_DUDE_SPAWN) => self.enemies += 1,
            (ObjectKind::Sprite, _) if DUDES.contains(&kind) => self.enemies += 1,
            _ => {}
        }
        // A counter needs other triggers too, so what follows it is not this one's doing.
        let counts = id.kind == ObjectKind::Sprite && kind == COMBINATION_SWITCH;
        if network.passes_on(id) && !network.only_locks(id) && !counts {
            self.onward.extend(network.channels(id));
        }
    }
}

pub fn biggest(map: &Map, network: &Network<'_>, purposes: &BTreeMap<ObjectId, Purpose>) -> Vec<SetPiece> {
    let objects = &map.objects;
    let mut audiences: BTreeMap<u16, Audience> = BTreeMap::new();
    let mut triggers: BTreeMap<u16, (ObjectId, Deed)> = BTreeMap::new();
    for &id in &network.wired {
        let row = objects.row(id);
        if !network.listeners(row[RxId] as u16).is_empty() {
            audiences.entry(row[RxId] as u16).or_default().add(objects, network, id, purposes.get(&id));
        }
        let is_in_play = row.is(TxId) && !row.is(LaunchSingle) && !network.only_locks(id);
        if let Some(deed) = Deed::of(objects, id).filter(|_| is_in_play) {
            triggers.entry(row[TxId] as u16).or_insert((id, deed));
        }
    }
    let count = |channels: &BTreeSet<u16>, of: fn(&Audience) -> usize| -> usize {
        channels.iter().filter_map(|channel| audiences.get(channel)).map(of).sum()
    };
    let mut candidates = Vec::from_iter(triggers.into_iter().map(|(first, start)| (reach(&audiences, first), start)));
    candidates.sort_by_cached_key(|(channels, _)| Reverse(count(channels, |audience| audience.objects)));

    let mut told = BTreeSet::new();
    let mut pieces = Vec::new();
    for (channels, (id, deed)) in candidates {
        let all = count(&channels, |audience| audience.objects);
        if all < FEWEST_OBJECTS || pieces.len() == MOST_PIECES {
            break;
        }
        // Another way into the same show is not a set piece of its own.
        if 2 * count(&(&channels - &told), |audience| audience.objects) > all {
            pieces.push(SetPiece {
                trigger: Trigger { place: place(objects, id), deed: Some(deed) },
                objects: all,
                enemies: count(&channels, |audience| audience.enemies),
                explosions: count(&channels, |audience| audience.explosions),
                doors: count(&channels, |audience| audience.doors),
                movers: count(&channels, |audience| audience.movers),
            });
            told.extend(channels);
        }
    }
    pieces
}

fn reach(audiences: &BTreeMap<u16, Audience>, first: u16) -> BTreeSet<u16> {
    let mut reached = BTreeSet::from([first]);
    let mut waiting = vec![first];
    let mut room = MOST_LINKS;
    while let Some(channel) = waiting.pop() {
        for &next in audiences.get(&channel).into_iter().flat_map(|audience| &audience.onward).take(room) {
            room -= 1;
            waiting.extend(reached.insert(next).then_some(next));
        }
    }
    reached
}
