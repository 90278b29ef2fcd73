//! Overview: what the map is, and what it holds for a player. Each line leads to its place.

use levelscope_common::icons::colour_of;
use levelscope_common::wired::Lexicon;
use levelscope_files::text::shortened;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Glyph, Item, Stat};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_triggers::blood::numbers::{channel, sprite};
use levelscope_triggers::catalogue::Category;

use super::list;
use crate::entries::key_glyph;
use crate::guide::{Exit, Key, KeyUse, Lock, Purpose, Secret, SetPiece, Sign, Trigger, glyphs};
use crate::names::Names;

const MOST_EXITS: usize = 12;
const MOST_SIGNS: usize = 100;
const LONGEST_QUOTE: usize = 16;

/// `needed` has the keys that the way to the exit takes, if that is known.
pub fn sheet(names: &Names<'_>, needed: Option<&[Key]>) -> Vec<Block> {
    let guide = names.guide;
    let part = |title, items| list(items).map(|list| Block::part(title, "", vec![list]));
    let fold = |title, summary, items| list(items).map(|list| Block::folded(title, vec![list]).summarised(summary));
    let exits = guide.exits.iter().filter(|exit| is_in_game(names, exit.sender));
    let secrets = Vec::from_iter(guide.secrets.iter().filter(|secret| is_in_game(names, secret.sender)));
    let pieces = Vec::from_iter(guide.set_pieces.iter().filter(|piece| is_in_game(names, piece.trigger.place.object)));
    let biggest = pieces.first().map_or(0, |piece| piece.objects);
    let parts = [
        Some(Block::title("Overview", credits(names))),
        Some(Block::Stats { stats: stats(names) }),
        keys(names, needed),
        part("Exits", exits.take(MOST_EXITS).map(|one| exit(names, one)).collect()),
        secrets_fold(names, &secrets),
        fold("Set pieces", format!("Up to {biggest} objects"), pieces.iter().map(|one| piece(names, one)).collect()),
        fold("Signs", signs_summary(&guide.signs), guide.signs.iter().take(MOST_SIGNS).map(sign).collect()),
    ];
    parts.into_iter().flatten().collect()
}

/// "Death Wish · by Dustin Twilley".
fn credits(names: &Names<'_>) -> String {
    let episode = names.map.side.episode.as_ref();
    let campaign = episode.and_then(|episode| episode.campaign.clone());
    let author = episode.and_then(|episode| episode.author.as_ref()).map(|author| format!("by {author}"));
    let kind = if names.is_modern() { "A Blood map with the modern features" } else { "A Blood map" };
    Vec::from_iter([campaign.unwrap_or(kind.to_owned())].into_iter().chain(author)).join(" · ")
}

fn is_in_game(names: &Names<'_>, id: ObjectId) -> bool {
    id.kind != ObjectKind::Sprite || !names.launch.leaves_out(&names.map.objects, id)
}

/// The total that the map tells the game, or 0.
fn stated_total(names: &Names<'_>) -> usize {
    usize::try_from(names.objects.get(ObjectId::LEVEL, SecretsTotal)).unwrap_or(0)
}

/// One sender can count several secrets, so a higher total is believed.
pub fn secret_total(names: &Names<'_>) -> usize {
    let counts = |secret: &&Secret| !secret.is_super && is_in_game(names, secret.sender);
    stated_total(names).max(names.guide.secrets.iter().filter(counts).count())
}

fn secrets_fold(names: &Names<'_>, secrets: &[&Secret]) -> Option<Block> {
    let lines = list(secrets.iter().map(|one| secret(names, one)).collect())?;
    let (stated, total) = (stated_total(names), secret_total(names));
    let caveat =
        (1..total).contains(&stated).then(|| Block::hint(format!("The map tells the game that it has {stated}.")));
    let summary = match total {
        0 => counted(secrets.len(), "super secret"),
        _ => format!("{} of {total} found", names.objects.get(ObjectId::LEVEL, Secrets)),
    };
    Some(Block::folded("Secrets", [lines].into_iter().chain(caveat).collect()).summarised(summary))
}

/// A spawner counts as one. The game's own tally leaves out the harmless too.
fn is_enemy(sprite_type: i32) -> bool {
    match sprite_type {
        sprite::BAT | sprite::RAT | sprite::INNOCENT | sprite::BURNING_INNOCENT => false,
        sprite::DUDE_SPAWN | sprite::CUSTOM_DUDE_SPAWN => true,
        other => sprite::DUDES.contains(&other) && !sprite::PLAYERS.contains(&other),
    }
}

fn stats(names: &Names<'_>) -> Vec<Stat> {
    let objects = &names.map.objects;
    let sprites = objects.ids(ObjectKind::Sprite);
    let enemies = sprites.filter(|&id| is_enemy(objects.get(id, Type)) && is_in_game(names, id)).count();
    let doors = names.guide.purposes().filter(|(_, purpose)| matches!(purpose, Purpose::Door(_))).count();
    let counts = [
        (enemies, "enemy", "enemies"),
        (secret_total(names), "secret", "secrets"),
        (doors, "door", "doors"),
        (names.objects.count(ObjectKind::Sector) as usize, "sector", "sectors"),
    ];
    let stat = |(count, one, many)| Stat::new(count, if count == 1 { one } else { many });
    counts.into_iter().filter(|(count, ..)| *count > 0).map(stat).collect()
}

fn line(glyph: Glyph, text: impl Into<Text>, notes: &[Option<String>], object: ObjectId) -> Item {
    let notes = Vec::from_iter(notes.iter().flatten().map(String::as_str));
    Item { glyph: Some(glyph), ..Item::link(text, notes.join(" · "), Command::Select { object }) }
}

fn under_water(names: &Names<'_>, id: ObjectId) -> Option<String> {
    let objects = &names.map.objects;
    let sector = match id.kind {
        ObjectKind::Sprite => ObjectId::sector(objects.get(id, Sector) as u32),
        _ => id,
    };
    objects.row(sector).is(Underwater).then(|| "under water".to_owned())
}

fn keys(names: &Names<'_>, needed: Option<&[Key]>) -> Option<Block> {
    let place = |used: &KeyUse| needed?.iter().position(|&key| key == used.key);
    let mut uses = Vec::from_iter(&names.guide.keys);
    uses.sort_by_key(|used| place(used).unwrap_or(usize::MAX));
    let lines = uses.into_iter().filter_map(|used| key(names, used, needed.is_some() && place(used).is_none()));
    let order = if needed.is_some_and(|keys| keys.len() > 1) { "in the order you need them" } else { "" };
    list(lines.collect()).map(|list| Block::part("Keys", order, vec![list]))
}

/// `None` for a key that plays no part in this game.
fn key(names: &Names<'_>, KeyUse { key, sources, locks }: &KeyUse, is_optional: bool) -> Option<Item> {
    let is_there = |lock: &&Lock| lock.parts.iter().any(|part| is_in_game(names, part.object));
    let locks = Vec::from_iter(locks.iter().filter(is_there));
    let exit = locks.iter().find_map(|lock| lock.exit);
    let opens = match (locks.len(), exit) {
        (0, _) => "opens nothing".to_owned(),
        (1, Some(channel::SECRET_EXIT)) => "opens the secret exit".to_owned(),
        (1, Some(_)) => "opens the exit".to_owned(),
        (count, _) => counted(count, "lock"),
    };
    let mut givers = sources.iter().map(|source| source.object).filter(|&id| is_in_game(names, id));
    let Some(source) = givers.next() else {
        let why = if sources.is_empty() { "Not found in this map" } else { "Left out of this game" };
        let lock = locks.first()?.parts.first()?.object;
        return Some(Item {
            detail: Text::toned(Tone::Warning, why),
            ..line(key_glyph(*key), key.name(), &[Some(opens)], lock)
        });
    };
    let is_held = names.is_held(*key);
    let optional = (is_optional && !locks.is_empty()).then(|| "optional".to_owned());
    let place = if is_held { Some("you have it".to_owned()) } else { optional.or_else(|| under_water(names, source)) };
    let giver =
        format!("{} by {}", if names.custom_item(source).is_some() { "Given" } else { "Dropped" }, names.name(source));
    let detail = match (names.role(source).1 == Category::Key, givers.count()) {
        (true, 0) => String::new(),
        (true, more) => format!("In {} places", more + 1),
        (false, 0) => giver,
        (false, more) => format!("{giver}, and {more} more"),
    };
    Some(Item { detail: detail.into(), ..line(key_glyph(*key), key.name(), &[place, Some(opens)], source) })
}

/// "Kill Cerberus 12".
fn how(names: &Names<'_>, Trigger { place, deed }: Trigger) -> String {
    let name = names.name(place.object);
    deed.map_or_else(|| format!("Sent by {name}"), |deed| format!("{} {name}", deed.verb()))
}

fn exit(names: &Names<'_>, exit: &Exit) -> Item {
    let object = exit.trigger.place.object;
    let episode = names.map.side.episode.as_ref();
    let destination = match exit.level {
        Some(level) => Some(match episode.and_then(|episode| episode.levels.get(level)) {
            Some(title) => format!("to {title}"),
            None => format!("to level {}", level.saturating_add(1)),
        }),
        None => episode.filter(|episode| !episode.levels.is_empty()).map(|_| "ends the episode".to_owned()),
    };
    let title = if exit.is_secret { "Secret exit" } else { "Exit" };
    let is_named_so = names.guide.title(object) == Some(title);
    let detail = if is_named_so && exit.trigger.deed.is_some() { String::new() } else { how(names, exit.trigger) };
    Item { detail: detail.into(), ..line(Glyph::plain(glyphs::FLAG), title, &[destination], object) }
}

fn secret(names: &Names<'_>, secret: &Secret) -> Item {
    let object = secret.trigger.place.object;
    let (first, now) = (names.first_row(secret.sender), names.objects.row(secret.sender));
    let has_turned = now[State] != first[State];
    let is_set_off = now.is(Removed) || has_turned || now[IsTriggered] != first[IsTriggered];
    let is_silent = has_turned && !now.is(Removed) && !now.is(if now.is(State) { TriggerOn } else { TriggerOff });
    let is_unsaid = secret.is_super && names.guide.title(object) != Some("Super secret");
    let deed = secret.trigger.deed.map(|deed| format!("{} it", deed.verb().to_lowercase()));
    let notes = [is_unsaid.then(|| "super".to_owned()), under_water(names, object), deed];
    let item = line(Glyph::plain(glyphs::STAR), names.name(object), &notes, object);
    match (is_set_off, is_silent) {
        (false, _) => item,
        (true, false) => Item { aside: Text::toned(Tone::Good, "found"), ..item },
        (true, true) => Item { aside: Text::toned(Tone::Warning, "set off, but not counted"), ..item },
    }
}

fn piece(names: &Names<'_>, piece: &SetPiece) -> Item {
    let counts = [
        (piece.enemies, "enemy", "enemies"),
        (piece.explosions, "explosion", "explosions"),
        (piece.doors, "door", "doors"),
        (piece.movers, "moving sector", "moving sectors"),
    ];
    let counts = counts.into_iter().filter(|(count, ..)| *count > 0);
    let counts = counts.map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many }));
    let glyph = Glyph::new(glyphs::BURST, colour_of(Category::Generator));
    let size = Some(counted(piece.objects, "object"));
    let item = line(glyph, how(names, piece.trigger), &[size], piece.trigger.place.object);
    Item { detail: Vec::from_iter(counts).join(" · ").into(), ..item }
}

/// The longest, which says most.
fn signs_summary(signs: &[Sign]) -> String {
    let longest = signs.iter().max_by_key(|sign| sign.text.len()).map_or("", |sign| &sign.text);
    let more = if signs.len() > 1 { format!(" and {} more", signs.len() - 1) } else { String::new() };
    format!("“{}”{more}", shortened(longest, LONGEST_QUOTE))
}

fn sign(sign: &Sign) -> Item {
    line(Glyph::plain(glyphs::LETTER), sign.text.as_str(), &[], sign.letters[0])
}
