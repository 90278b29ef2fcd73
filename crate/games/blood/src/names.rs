//! What Blood's objects, channels and commands are called.

use levelscope_common::wired::lower_first;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};
use levelscope_scene::view::View;
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::setup::Launch;
use levelscope_triggers::blood::side::{CustomDude, CustomItem};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, ObjectType};

use crate::guide::{Guide, Key};

/// A map, with its objects as they are at the step that is shown.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub map: &'a Map,
    pub guide: &'a Guide,
    pub objects: &'a Objects,
    pub launch: Launch,
    pub has_physics: bool,
}

impl<'a> Names<'a> {
    pub fn new(map: &'a Map, guide: &'a Guide, view: &View<'a>) -> Self {
        match view.run {
            Some(run) => Self {
                map,
                guide,
                objects: run.objects,
                launch: Launch::from(run.settings),
                has_physics: run.settings.physics,
            },
            None => Self::of_file(map, guide),
        }
    }

    pub fn of_file(map: &'a Map, guide: &'a Guide) -> Self {
        Self { map, guide, objects: &map.objects, launch: Launch::default(), has_physics: false }
    }

    /// Whether any player has the key.
    pub fn is_held(&self, key: Key) -> bool {
        self.objects.ids(ObjectKind::Player).any(|player| self.objects.row(player).is(key.slot()))
    }

    /// "Rotating sector 401": the name by type, whatever the object is for.
    pub fn editor_name(&self, id: ObjectId) -> String {
        format!("{} {}", self.role(id).0, id.number)
    }

    /// The editor's name without its number, and the category.
    pub fn role(&self, id: ObjectId) -> (String, Category) {
        if id.kind == ObjectKind::Player {
            return ("Player".to_owned(), Category::Start);
        }
        let (name, category) = self.kind_of(id);
        (if id.kind == ObjectKind::Dude { format!("Spawned {}", lower_first(&name)) } else { name }, category)
    }

    fn kind_of(&self, id: ObjectId) -> (String, Category) {
        if let Some(item) = self.custom_item(id) {
            return (item.name.clone(), item.category);
        }
        if let Some(name) =
            self.custom_dude(id).filter(|_| self.type_id(id) == sprite::CUSTOM_DUDE).and_then(|dude| dude.name.clone())
        {
            return (name, Category::Enemy);
        }
        if self.is_magic_sprite(id) {
            return ("Magic sprite".to_owned(), Category::Marker);
        }
        let known = match id.kind {
            ObjectKind::Sector => catalogue::role(id.kind, self.first_row(id)),
            _ => self.object_type(id).map(|entry| (entry.name, entry.category)),
        };
        let (name, category) = known.unwrap_or(match id.kind {
            ObjectKind::Sector => ("Sector", Category::Plain),
            ObjectKind::Wall => ("Wall", Category::Plain),
            _ => ("Sprite", Category::Decoration),
        });
        (name.to_owned(), category)
    }

    /// The engine names a sprite that does not exist as the causer of its own events.
    pub(super) fn is_the_game(&self, id: ObjectId) -> bool {
        const NO_SPRITE: ObjectId = ObjectId::sprite(16383);
        id == ObjectId::GAME || (id == NO_SPRITE && !self.objects.contains(id))
    }

    pub fn is_magic_sprite(&self, id: ObjectId) -> bool {
        let row = self.map.objects.row(id);
        id.kind == ObjectKind::Sprite && matches!((row[RxId], row[TxId], row[Command]), (60, 60, 100) | (61, 61, 100))
    }

    /// The object's row in the file, or its present row if the run spawned it.
    pub fn first_row(&self, id: ObjectId) -> Row<'a> {
        let holder = [&self.map.objects, self.objects].into_iter().find(|objects| objects.contains(id));
        holder.unwrap_or(self.objects).row(id)
    }

    fn type_id(&self, id: ObjectId) -> i32 {
        let row = self.first_row(id);
        if !self.map.objects.contains(id) && row[InitType] > 0 { row[InitType] } else { row[Type] }
    }

    pub fn object_type(&self, id: ObjectId) -> Option<&'static ObjectType> {
        catalogue::object_type(id.kind, self.type_id(id))
    }

    pub fn custom_item(&self, id: ObjectId) -> Option<&'a CustomItem> {
        self.map.side.items.get(&self.type_id(id)).filter(|_| id.kind == ObjectKind::Sprite)
    }

    /// The file of a custom dude, or of those that a spawner makes.
    pub fn custom_dude(&self, id: ObjectId) -> Option<&'a CustomDude> {
        let is_sprite = matches!(id.kind, ObjectKind::Sprite | ObjectKind::Dude);
        let is_custom = is_sprite && matches!(self.type_id(id), sprite::CUSTOM_DUDE | sprite::CUSTOM_DUDE_SPAWN);
        self.map.side.dudes.get(&self.first_row(id)[Data1]).filter(|_| is_custom)
    }

    /// `number` is as in the INI file, which is one more than the command's.
    pub fn message_text(&self, number: i32) -> String {
        match self.map.side.episode.as_ref().and_then(|episode| episode.messages.get(&number)) {
            Some(text) => format!("the message “{text}”"),
            None => format!("the episode's Message{}", number.saturating_add(1)),
        }
    }

    /// " and goes to level 3 (The Tomb)", if the episode says.
    pub(super) fn exit_leads_to(&self, secret: bool) -> String {
        let next = self.map.side.episode.as_ref().and_then(|episode| episode.exits[usize::from(secret)]);
        next.map(|level| format!(" and goes to {}", self.level(level))).unwrap_or_default()
    }

    pub(super) fn level(&self, index: usize) -> String {
        let title = self.map.side.episode.as_ref().and_then(|episode| episode.levels.get(index));
        format!("level {}{}", index.saturating_add(1), title.map(|title| format!(" ({title})")).unwrap_or_default())
    }
}
