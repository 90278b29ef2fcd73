//! Names by purpose, for the objects whose type says little about them.

use std::collections::BTreeMap;

use levelscope_files::text::shortened;
use levelscope_level::Field::Type;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::Map;
use levelscope_triggers::catalogue::{self, Category};

use super::{Door, Key, Motion, Purpose, Sign};

const LONGEST_QUOTE: usize = 24;

#[derive(Clone, Debug)]
pub struct Name {
    pub title: String,
    pub needs_number: bool,
}

pub fn by_purpose(map: &Map, purposes: &BTreeMap<ObjectId, Purpose>, signs: &[Sign]) -> BTreeMap<ObjectId, Name> {
    let mut holders: BTreeMap<String, Vec<(ObjectId, Purpose)>> = BTreeMap::new();
    for (&id, &purpose) in purposes {
        if let Some(title) = title(map, id, purpose, signs) {
            holders.entry(title).or_default().push((id, purpose));
        }
    }
    let mut names = BTreeMap::new();
    for (title, mut holders) in holders {
        let is_alone = holders.len() == 1;
        // A wall and a sprite can have the same number. The second keeps the editor's name.
        holders.sort_by_key(|(id, _)| id.number);
        holders.dedup_by_key(|(id, _)| id.number);
        for (id, purpose) in holders {
            names.insert(id, Name { title: title.clone(), needs_number: purpose.is_common() || !is_alone });
        }
    }
    names
}

fn title(map: &Map, id: ObjectId, purpose: Purpose, signs: &[Sign]) -> Option<String> {
    let row = map.objects.row(id);
    let is_custom = id.kind == ObjectKind::Sprite && map.side.items.contains_key(&row[Type]);
    // An enemy that ends the level is still best known as that enemy.
    let category = catalogue::role(id.kind, row).map_or(Category::Plain, |(_, category)| category);
    let is_plain = matches!(category, Category::Plain | Category::Decoration | Category::Switch);
    Some(match purpose {
        _ if is_custom => return None,
        Purpose::Door(Door { key: Some(key), motion: Motion::Gate, .. }) => format!("{} gate", key.word()),
        Purpose::Door(Door { key: Some(key), .. }) => format!("{} door", key.word()),
        Purpose::Door(Door { motion: Motion::Vertical, .. }) => "Door".to_owned(),
        Purpose::Door(Door { motion: Motion::Gate, .. }) => "Gate".to_owned(),
        Purpose::Door(Door { motion: Motion::Sliding, .. }) => "Sliding door".to_owned(),
        Purpose::Door(Door { motion: Motion::Swinging, .. }) => "Swinging door".to_owned(),
        Purpose::Key(_) => Key::of_item(row[Type])?.name(),
        Purpose::Lift | Purpose::Teleporter => return None,
        _ if !is_plain => return None,
        Purpose::Sign(index) => format!("Sign “{}”", shortened(&signs[index].text, LONGEST_QUOTE)),
        Purpose::Lock(key) => format!("{} lock", key.word()),
        Purpose::Exit { is_secret } => if is_secret { "Secret exit" } else { "Exit" }.to_owned(),
        Purpose::Secret { is_super } => if is_super { "Super secret" } else { "Secret" }.to_owned(),
    })
}
