//! All that a player can do to the objects of a map.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::{sprite, sprite_bit, status, wall};
use levelscope_triggers::blood::stats::thing_stats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Push,
    Shoot,
    Break,
    Kill,
    Take,
    /// Takes the key that the object drops.
    Loot,
    Touch,
    Approach,
    Enter,
    Leave,
}

impl Verb {
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Shoot | Self::Break | Self::Kill)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub verb: Verb,
    pub object: ObjectId,
}

/// An index into the map's deeds.
pub type DeedId = u32;

/// The key, from 1 to 7, that an item of this type is.
pub fn key_of_item(kind: i32) -> Option<u8> {
    (sprite::FIRST_KEY..=sprite::LAST_KEY).contains(&kind).then(|| (kind - sprite::FIRST_KEY + 1) as u8)
}

/// The key that an enemy or a thing leaves behind.
pub fn key_dropped(row: Row<'_>) -> Option<u8> {
    let is_enemy = row[Statnum] == status::DUDE;
    let own = (is_enemy && row.is(Key)).then_some(row[Key] as u8);
    own.or(key_of_item(row[DropItem]).filter(|_| is_enemy || row[Statnum] == status::THING))
}

/// How far the blast of a sprite of this type reaches.
pub fn blast_range(kind: i32) -> Option<i32> {
    match kind {
        sprite::TNT_BARREL => Some(3600),
        sprite::PROXIMITY_BOMB | sprite::REMOTE_BOMB | sprite::TNT_STICK..=sprite::SPRAY_CAN | sprite::EXPLODER => {
            Some(2400)
        }
        _ => None,
    }
}

pub fn is_breakable(row: Row<'_>) -> bool {
    row[Statnum] == status::THING
        && thing_stats(row[Type])
            .is_some_and(|stats| stats.health > 0 && stats.damage_scale.iter().any(|&share| share > 0))
}

pub fn deeds_in(survey: Survey<'_>) -> Vec<Deed> {
    let objects = survey.objects();
    let ids = [ObjectKind::Sector, ObjectKind::Wall, ObjectKind::Sprite].into_iter().flat_map(|kind| objects.ids(kind));
    let mut deeds = Vec::new();
    for object in ids.filter(|&id| survey.is_present(id)) {
        let verbs = verbs_for(object.kind, objects.row(object), survey.is_modern());
        deeds.extend(verbs.into_iter().filter(|verb| verb.1).map(|(verb, _)| Deed { verb, object }));
    }
    deeds
}

fn verbs_for(kind: ObjectKind, row: Row<'_>, is_modern: bool) -> Vec<(Verb, bool)> {
    use Verb::{Approach, Break, Kill, Leave, Loot, Shoot, Take};
    let (sends, drops) = (row.is(TxId), key_dropped(row).is_some());
    let push = (Verb::Push, row.is(Push) || row.is(WallPush));
    match (kind, row[Statnum]) {
        (ObjectKind::Sprite, status::ITEM) => vec![(Take, true)],
        _ if row[Extra] <= 0 => Vec::new(),
        (ObjectKind::Sector, _) => {
            vec![push, (Shoot, row.is(Vector)), (Verb::Enter, row.is(Enter)), (Leave, row.is(Exit))]
        }
        (ObjectKind::Wall, _) if row[Type] == wall::BREAKABLE => vec![push, (Break, row.is(Vector))],
        (ObjectKind::Wall, _) => {
            vec![push, (Shoot, row.is(Vector) && sends), (Verb::Touch, row.is(Touch) && is_modern)]
        }
        (_, status::DUDE) => {
            vec![
                (Verb::Push, push.1 && sends),
                (Kill, sends || drops),
                (Loot, drops),
                (Approach, row.is(Proximity) && sends),
            ]
        }
        _ => {
            let (breaks, blocks) = (is_breakable(row), row[Cstat] & sprite_bit::BLOCKS != 0);
            vec![
                push,
                (Break, breaks && (sends || drops || blocks || blast_range(row[Type]).is_some())),
                (Shoot, !breaks && sends && (row.is(Vector) || (row.is(Impact) && is_modern))),
                (Loot, drops),
                (Verb::Touch, row.is(Touch) && blocks && sends),
                (Approach, (row.is(Proximity) || row.is(Sight)) && sends),
            ]
        }
    }
}
