//! The inspector's folds on what an object asks for before it acts, and on what it stops.

use levelscope_analysis::Absence;
use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::Field::{self, *};
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::sheet::{Block, Item, Mark, Row};
use levelscope_scene::text;
use levelscope_scene::text::Text;
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::blood::numbers::{sprite_bit, wall_bit};
use levelscope_triggers::catalogue::Category;

use crate::guide::Key;
use crate::names::Names;
use crate::walking::stand_ins;

const OBJECTS_NAMED: usize = 3;

/// Each line is marked by whether it lets the object act now. The summary is the first that does not.
pub fn conditions(names: &Names<'_>, id: ObjectId) -> Option<Block> {
    let (first, now) = (names.first_row(id), names.objects.row(id));
    let line = |holds: bool, words: &str| Item {
        mark: Some(if holds { Mark::Done } else { Mark::Failed }),
        ..Item::new(words)
    };
    let is_pushed = (first.is(Push) || first.is(WallPush)) && names.role(id).1 != Category::Enemy;
    let own_key = Key::numbered(first[Field::Key]).filter(|_| is_pushed);
    let key = own_key.or(names.guide.door(id).and_then(|door| door.key)).map(|key| {
        let is_held = names.is_held(key);
        let detail = key_detail(names, id, key, is_held);
        Item { detail, ..line(is_held, &format!("Needs the {}", key.name())) }
    });
    let absence = Absence::of(first, names.launch).filter(|_| id.kind == ObjectKind::Sprite);
    let lines = [
        absence.map(|absence| line(false, &upper_first(absence.words().trim_start_matches("is ")))),
        key,
        (first.is(Locked) || now.is(Locked))
            .then(|| line(!now.is(Locked), if now.is(Locked) { "Locked" } else { "Unlocked now" })),
        first
            .is(TriggerOnce)
            .then(|| line(!now.is(IsTriggered), if now.is(IsTriggered) { "Used up" } else { "Works only once" })),
        first.is(DudeLockout).then(|| line(true, "Only for players")),
    ];
    let items: Vec<Item> = lines.into_iter().flatten().collect();
    let summary = items.iter().find(|item| item.mark == Some(Mark::Failed)).or(items.first())?.text.to_string();
    Some(Block::folded("Conditions", vec![Block::List { items }]).summarised(summary))
}

/// Where the key is used, unless that is here, and where it is found.
fn key_detail(names: &Names<'_>, id: ObjectId, key: Key, is_held: bool) -> Text {
    let Some(used) = names.guide.keys.iter().find(|used| used.key == key) else { return Text::default() };
    let lock = used.locks.iter().find(|lock| lock.doors.contains(&id)).and_then(|lock| lock.parts.first());
    let lock = lock.filter(|part| part.object != id).map(|part| text!["At ", names.link(part.object), ". "]);
    let sources = Vec::from_iter(used.sources.iter().map(|source| source.object));
    let source = match () {
        _ if is_held => "You have it.".into(),
        _ if sources.is_empty() => "Nothing in the map is known to give it.".into(),
        _ => text!["See ", names.links(&sources, OBJECTS_NAMED), "."],
    };
    text![lock.unwrap_or_default(), source]
}

/// For doors, walls, and sprites that stop something.
pub fn solidity(names: &Names<'_>, id: ObjectId) -> Option<Block> {
    let row = names.objects.row(id);
    let stops = |walkers: bool, shots: bool| {
        let answer = |label, is_so| Row::new(label, if is_so { "yes" } else { "no" });
        let summary = match (walkers, shots) {
            (true, true) => "Stops you and shots",
            (true, false) => "Stops you, not shots",
            (false, true) => "Stops only shots",
            (false, false) => "Stops nothing",
        };
        (summary, vec![answer("Stops walking", walkers), answer("Stops shots", shots)])
    };
    let has = |bit| row[Cstat] & bit != 0;
    let (summary, rows) = match id.kind {
        ObjectKind::Sector => {
            let door = names.guide.door(id).filter(|_| names.stillness(id).is_none())?;
            let summary = match () {
                _ if row[Busy] % FULLY_ON != 0 => "Partly open now",
                _ if row.is(State) == door.opens_when_on => "Lets you through now",
                _ => "Blocks the way now",
            };
            let height = |label, field: Field| Row::new(label, row[field].to_string());
            let open_when = Row::new("Open when", if door.opens_when_on { "On" } else { "Off" });
            (summary, vec![open_when, height("Floor z", FloorZ), height("Ceiling z", CeilingZ)])
        }
        ObjectKind::Wall if neighbour(names.objects, id).is_none() => stops(true, true),
        ObjectKind::Wall if has(wall_bit::BLOCKS | wall_bit::STOPS_SHOTS) => {
            stops(has(wall_bit::BLOCKS), has(wall_bit::STOPS_SHOTS))
        }
        ObjectKind::Sprite if has(sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS) && !row.is(Removed) => {
            stops(has(sprite_bit::BLOCKS), has(sprite_bit::STOPS_SHOTS))
        }
        _ => return None,
    };
    let is_guessed = names.has_physics && stand_ins::is_guessed(names, id);
    let size = is_guessed.then(|| Row::new("Size", "a stand-in of 64 by 64 pixels, for want of your game files"));
    let rows = rows.into_iter().chain(size).collect();
    Some(Block::folded("Solidity", vec![Block::Rows { rows }]).summarised(summary))
}
