//! How objects are listed and found: their groups, keywords and glyphs.

use levelscope_common::icons::{self, colour_of, outline_of};
use levelscope_level::Field::{self, *};
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_scene::Entry;
use levelscope_scene::sheet::Glyph;
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::catalogue::Category;

use crate::guide::{Key, Purpose, glyphs};
use crate::names::Names;

pub fn all(names: &Names<'_>) -> Vec<Entry> {
    let is_listed = |&object: &ObjectId| match object.kind {
        ObjectKind::Wall => names.objects.get(object, Extra) > 0,
        ObjectKind::Player | ObjectKind::Dude => !names.objects.row(object).is(Removed),
        kind => kind != ObjectKind::Level,
    };
    names.objects.all_ids().filter(is_listed).map(|object| entry(names, object)).collect()
}

fn entry(names: &Names<'_>, object: ObjectId) -> Entry {
    let row = names.objects.row(object);
    let (role, category) = names.role(object);
    let purpose = names.guide.purpose(object);
    let title = names.guide.title(object).filter(|&title| title != role);
    let editor_name = title.map(|_| names.editor_name(object));
    let detail = editor_name.into_iter().chain(channels(row)).chain(row.is(Removed).then(|| "gone".to_owned()));
    let group = match purpose {
        Some(Purpose::Sign(_)) => "Sign".to_owned(),
        _ => title.map_or(role, str::to_owned),
    };
    Entry {
        keywords: keywords(names, object),
        swatch: Some(colour_of(category)),
        glyph: purpose.map(|_| glyph(names, object)),
        ..Entry::new(object, group, Vec::from_iter(detail).join(" · "))
    }
}

/// "RX 126" and "TX 127", if it has them.
pub fn channels(row: Row<'_>) -> impl Iterator<Item = String> {
    let used = [("RX", RxId), ("TX", TxId)].into_iter().filter(move |&(_, field)| row.is(field));
    used.map(move |(label, field)| format!("{label} {}", row[field]))
}

fn keywords(names: &Names<'_>, object: ObjectId) -> String {
    let row = names.first_row(object);
    let purpose = names.guide.purpose(object);
    let of_purpose = purpose.map(|purpose| match purpose {
        Purpose::Door(_) => "door",
        Purpose::Lift => "lift elevator",
        Purpose::Teleporter => "teleporter",
        Purpose::Lock(_) => "lock",
        Purpose::Key(_) => "key",
        Purpose::Exit { is_secret: true } => "secret exit",
        Purpose::Exit { .. } => "exit",
        Purpose::Secret { .. } => "secret",
        Purpose::Sign(index) => &names.guide.signs[index].text,
    });
    let of_channel = match row[TxId] as u16 {
        channel::SECRET => Some("secret"),
        channel::SECRET_EXIT => Some("secret exit"),
        channel::EXIT | channel::EXIT_TO => Some("exit"),
        _ => None,
    };
    let asked_for = Key::numbered(row[Field::Key]).filter(|_| row.is(Push) || row.is(WallPush));
    let key = purpose.and_then(Purpose::key).or(asked_for).map(Key::name);
    Vec::from_iter([of_purpose, of_channel, key.as_deref()].into_iter().flatten()).join(" ")
}

pub fn key_glyph(key: Key) -> Glyph {
    Glyph::new(key.outline(), key.colour())
}

pub fn glyph(names: &Names<'_>, object: ObjectId) -> Glyph {
    let row = names.first_row(object);
    let category = names.role(object).1;
    match names.guide.purpose(object) {
        Some(Purpose::Door(door)) => Glyph::new(glyphs::DOOR, door.key.map_or(glyphs::DOOR_COLOUR, Key::colour)),
        Some(Purpose::Lock(key)) => Glyph::new(glyphs::LOCK, key.colour()),
        Some(Purpose::Key(key)) if category == Category::Key => key_glyph(key),
        Some(Purpose::Exit { .. }) => Glyph::plain(glyphs::FLAG),
        Some(Purpose::Secret { .. }) => Glyph::plain(glyphs::STAR),
        Some(Purpose::Sign(_)) => Glyph::plain(glyphs::LETTER),
        _ if object.kind == ObjectKind::Player => Glyph::new(icons::PLAYER, icons::PLAYER_COLOUR),
        _ if category == Category::Plain && channels(row).next().is_none() => {
            Glyph::new(outline_of(category), colour_of(Category::Decoration))
        }
        _ => Glyph::new(outline_of(category), colour_of(category)),
    }
}
