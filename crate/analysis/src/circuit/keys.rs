//! Which keys a Blood map may hold.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::sprite::*;
use levelscope_triggers::blood::numbers::status;
use levelscope_triggers::blood::side::ItemTarget;

const ALL: u8 = u8::MAX;

/// The keys that the map may hold, as a bit for each key's number.
pub fn in_map(map: &Map) -> u8 {
    let mut effects = map.side.items.values().flat_map(|item| &item.effects);
    if effects.any(|effect| effect.target == ItemTarget::Key) {
        return ALL;
    }
    let sprites = map.objects.ids(ObjectKind::Sprite).map(|id| map.objects.row(id));
    sprites.fold(0, |keys, row| keys | given_by(map, row))
}

/// The sprites that are known to give keys, with a bit for each key's number.
pub fn givers(map: &Map) -> Vec<(ObjectId, u8)> {
    let gifts = map.objects.ids(ObjectKind::Sprite).map(|id| (id, given_by(map, map.objects.row(id))));
    // Bit 0 stands for no key.
    gifts.filter(|&(_, keys)| keys > 1 && keys != ALL).collect()
}

fn given_by(map: &Map, row: Row<'_>) -> u8 {
    let kind = row[Type];
    let is_modern = map.header.modern != 0;
    let of_item = |item: i32| match item {
        FIRST_KEY..=LAST_KEY => 1 << (item - FIRST_KEY + 1),
        // A custom item whose file is not at hand may be a key.
        _ if is_modern && (*ITEMS.end() + 1..*DUDES.start()).contains(&item) && !map.side.items.contains_key(&item) => {
            ALL
        }
        _ => 0,
    };
    let carried = 1 << (row[Key] & 7);
    let own = match kind {
        // A custom dude's file can name what it drops.
        CUSTOM_DUDE | CUSTOM_DUDE_SPAWN if is_modern => ALL,
        // A data changer can make the generator offer any item.
        RANDOM_WEAPON | RANDOM_AMMO if is_modern && row.is(RxId) => ALL,
        RANDOM_WEAPON | RANDOM_AMMO => {
            [Data1, Data2, Data3, Data4].into_iter().fold(0, |keys, data| keys | of_item(row[data]))
        }
        DUDE_SPAWN | PLAYER_CONTROL if is_modern => carried,
        _ if DUDES.contains(&kind) || row[Statnum] == status::DUDE => carried,
        _ => of_item(kind),
    };
    own | of_item(row[DropItem])
}
