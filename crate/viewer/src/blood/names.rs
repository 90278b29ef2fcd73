//! What Blood's objects, channels and commands are called.

use levelscope_level::Field::*;
use levelscope_level::blood::Map;
use levelscope_level::blood::numbers::{channel, command, sprite};
use levelscope_level::blood::side::{CustomDude, CustomItem};
use levelscope_level::catalogue::{self, Category, ObjectType, Parameter, Unit};
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};

use crate::text::{Text, Tone};
use crate::view::View;
use crate::{Command, text};

/// A map, with its objects as they are at the step that is shown.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub map: &'a Map,
    pub objects: &'a Objects,
    /// At the end of the frame, which may have spawned what `objects` still lacks.
    latest: &'a Objects,
}

impl<'a> Names<'a> {
    pub fn new(map: &'a Map, view: &View<'a>) -> Self {
        match view.run {
            Some(run) => Self { map, objects: run.objects, latest: run.simulation.objects() },
            None => Self::of_file(map),
        }
    }

    pub fn of_file(map: &'a Map) -> Self {
        Self { map, objects: &map.objects, latest: &map.objects }
    }

    pub fn latest(&self) -> &'a Objects {
        self.latest
    }

    pub fn is_modern(&self) -> bool {
        self.map.header.modern != 0
    }

    /// "Toggle switch 12". An object keeps its name through a run, even as a corpse.
    pub fn name(&self, id: ObjectId) -> String {
        match id.kind {
            ObjectKind::Level => "The level".to_owned(),
            _ if self.is_the_game(id) => "The game".to_owned(),
            _ => format!("{} {}", self.role(id).0, id.number),
        }
    }

    /// The name without its number, and the category.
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

    /// The name, which selects the object when it is clicked.
    pub fn link(&self, id: ObjectId) -> Text {
        let exists = self.objects.contains(id) || self.latest.contains(id);
        if exists && id.kind != ObjectKind::Level { Text::object(self.name(id), id) } else { self.name(id).into() }
    }

    /// "Door 7, Lift 9 and 3 more".
    pub fn links(&self, ids: &[ObjectId], most: usize) -> Text {
        let mut parts: Vec<Text> = ids.iter().take(most).map(|&id| self.link(id)).collect();
        if ids.len() > most {
            parts.push(format!("{} more", ids.len() - most).into());
        }
        in_a_list(parts)
    }

    /// The engine names a sprite that does not exist as the causer of its own events.
    fn is_the_game(&self, id: ObjectId) -> bool {
        const NO_SPRITE: ObjectId = ObjectId::sprite(16383);
        id == ObjectId::GAME || (id == NO_SPRITE && !self.latest.contains(id))
    }

    pub fn is_magic_sprite(&self, id: ObjectId) -> bool {
        let row = self.map.objects.row(id);
        id.kind == ObjectKind::Sprite && matches!((row[RxId], row[TxId], row[Command]), (60, 60, 100) | (61, 61, 100))
    }

    /// The object as the file has it, or as it is if a run made it.
    pub fn first_row(&self, id: ObjectId) -> Row<'a> {
        let holder = [&self.map.objects, self.latest].into_iter().find(|objects| objects.contains(id));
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

    /// "channel 104", or "channel 4 (level exit)".
    pub fn channel(&self, number: u16) -> Text {
        let known = catalogue::system_channel(number).filter(|channel| self.is_modern() || !channel.modern);
        match known.and_then(|channel| channel.name) {
            Some(name) => Text::link(format!("channel {number} ({name})"), Command::SelectChannel { channel: number }),
            None => Text::channel(number),
        }
    }

    /// "On on channel 104".
    pub fn message(&self, command: u8, channel: u16) -> Text {
        // On an ordinary channel a numbered command is better known by the value that the editor stores.
        let is_plain = command < command::NUMBERED || channel < channel::FIRST_FREE;
        let stored = Text::toned(Tone::Muted, if is_plain { String::new() } else { format!(" (command {command})") });
        text![command_text(command), stored, " on ", self.channel(channel)]
    }

    /// What the game makes of a message on one of its own channels, as in "shows the message …".
    pub fn system_effect(&self, command: u8, on: u16) -> Option<String> {
        let number = command.checked_sub(command::NUMBERED).map(i32::from);
        Some(match (on, number) {
            (channel::EXIT, _) => format!("ends the level{}", self.exit_leads_to(false)),
            (channel::SECRET_EXIT, _) => format!("ends the level by its secret exit{}", self.exit_leads_to(true)),
            (channel::SECRET_TOTAL, Some(total)) => format!("sets the total of secrets to {total}"),
            (channel::SECRET, Some(0)) => "counts a secret".to_owned(),
            (channel::SECRET, Some(_)) => "counts a super secret".to_owned(),
            (channel::MESSAGE, Some(number)) => format!("shows {}", self.message_text(number)),
            (channel::EXIT_TO, Some(level)) => format!("ends the level and goes to {}", self.level(level as usize)),
            (channel::SECRET_TOTAL | channel::SECRET | channel::MESSAGE | channel::EXIT_TO, None) => {
                "does nothing, since this channel needs a numbered command".to_owned()
            }
            _ => return None,
        })
    }

    /// By the number in the INI file, which is one more than the command's.
    pub fn message_text(&self, number: i32) -> String {
        match self.map.side.episode.as_ref().and_then(|episode| episode.messages.get(&number)) {
            Some(text) => format!("the message “{text}”"),
            None => format!("the episode's Message{}", number.saturating_add(1)),
        }
    }

    /// " and goes to level 3 (The Tomb)", if the episode says.
    fn exit_leads_to(&self, secret: bool) -> String {
        let next = self.map.side.episode.as_ref().and_then(|episode| episode.exits[usize::from(secret)]);
        next.map(|level| format!(" and goes to {}", self.level(level))).unwrap_or_default()
    }

    fn level(&self, index: usize) -> String {
        let title = self.map.side.episode.as_ref().and_then(|episode| episode.levels.get(index));
        format!("level {}{}", index.saturating_add(1), title.map(|title| format!(" ({title})")).unwrap_or_default())
    }

    /// A field's value in words. Objects and channels in it are links.
    pub fn value(&self, parameter: &Parameter, value: i32) -> Text {
        let is_named = catalogue::name_in(parameter.names, value).is_some();
        let special = match parameter.unit {
            _ if is_named => None,
            Unit::Channel => value.try_into().ok().map(|channel| self.channel(channel)),
            Unit::Object(kind) => value.try_into().ok().map(|number| self.link(ObjectId::new(kind, number))),
            Unit::Serial => ObjectId::from_serial(value).map(|id| self.link(id)),
            Unit::SpriteType => self.map.side.items.get(&value).map(|item| item.name.as_str().into()),
            _ if parameter.field == LockMsg => Some(self.message_text(value.saturating_sub(1)).into()),
            _ => None,
        };
        special.unwrap_or_else(|| parameter.describe(value).into())
    }
}

pub fn command_text(command: u8) -> Text {
    Text::toned(Tone::Strong, catalogue::command_name(command))
}

/// "a, b and c".
pub fn in_a_list(mut parts: Vec<Text>) -> Text {
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() { last } else { text![Text::join(parts, ", "), " and ", last] }
}

pub fn upper_first(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Leaves "TNT barrel" and "X repeat" as they are.
pub fn lower_first(words: &str) -> String {
    let mut letters = words.chars();
    match (letters.next(), letters.clone().next()) {
        (Some(first), Some(second)) if second.is_lowercase() => first.to_lowercase().chain(letters).collect(),
        _ => words.to_owned(),
    }
}
