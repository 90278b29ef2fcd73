//! The line under an object's name: its state in a word, and what it does.

use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_scene::sheet::Block;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::blood::numbers::channel;
use levelscope_triggers::blood::numbers::sprite::{CORPSE, PLAYER_CONTROL};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Unit};

use crate::guide::{Key, Lock, Motion, Purpose};
use crate::names::Names;

const OBJECTS_NAMED: usize = 3;

pub fn line(names: &Names<'_>, id: ObjectId) -> Block {
    let row = names.objects.row(id);
    let hindrances = [(Locked, "Locked."), (Paused, "Paused."), (IsTriggered, "Used up.")];
    let hindrances = hindrances.into_iter().filter(|&(flag, _)| row.is(flag) && !row.is(Removed));
    let hindrances = hindrances.map(|(_, word)| Text::toned(Tone::Warning, word));
    let what = movement(names, id).map(Text::from).or_else(|| purpose(names, id));
    let wind = (id.kind == ObjectKind::Sector && row.is(WindVel))
        .then(|| if row.is(WindAlways) { "Wind blows in it." } else { "Wind blows in it while it is On." }.into());
    let text = Text::join(hindrances.chain([what.unwrap_or_else(|| summary(names, id).into())]).chain(wind), " ");
    match tag(names, id) {
        Some(tag) => Block::Status { tag, text },
        None => Block::paragraph(text),
    }
}

pub fn tag(names: &Names<'_>, id: ObjectId) -> Option<Text> {
    let row = names.objects.row(id);
    let category = names.role(id).1;
    let is_wired = row.is(RxId) || row.is(TxId);
    let can_switch = matches!(category, Category::Door | Category::Lift | Category::Mover | Category::Switch);
    let place = |state| names.travel(id, state).filter(|_| names.stillness(id).is_none()).map(|(_, place)| place);
    Some(match () {
        _ if row.is(Removed) && category == Category::Start => return None,
        _ if row.is(Removed) && names.launch.leaves_out(&names.map.objects, id) => "Not in this game".into(),
        _ if row.is(Removed) => "Gone".into(),
        _ if category == Category::Enemy || id.kind == ObjectKind::Player => health(row),
        _ if names.is_condition(id) || row[Extra] <= 0 || !(is_wired || can_switch) => return None,
        _ if row[Busy] % FULLY_ON != 0 => {
            let is_told_by_on = place(false) != Some("open");
            let share = Unit::Fraction.describe(if is_told_by_on { row[Busy] } else { FULLY_ON - row[Busy] })?;
            Text::toned(Tone::Warning, format!("{share} {}", place(is_told_by_on).unwrap_or("On")))
        }
        _ => upper_first(place(row.is(State)).unwrap_or(if row.is(State) { "On" } else { "Off" })).into(),
    })
}

fn health(row: Row<'_>) -> Text {
    if row[Health] == 0 || row[Type] == CORPSE {
        return Text::toned(Tone::Warning, "Dead");
    }
    format!("Health {}", Unit::Sixteenths.describe(row[Health]).unwrap_or_default()).into()
}

/// "Swings open in 2 s, by message only."
fn movement(names: &Names<'_>, id: ObjectId) -> Option<String> {
    let row = names.first_row(id);
    let (verb, away) = match names.guide.purpose(id).filter(|_| names.stillness(id).is_none())? {
        Purpose::Door(door) if door.motion == Motion::Swinging => ("Swings open", door.opens_when_on),
        Purpose::Door(door) if door.motion == Motion::Sliding => ("Slides open", door.opens_when_on),
        Purpose::Door(door) => ("Opens", door.opens_when_on),
        // Z grows downwards.
        Purpose::Lift if row.is(State) == (row[OffFloorZ] < row[OnFloorZ]) => ("Rises", !row.is(State)),
        Purpose::Lift => ("Sinks", !row.is(State)),
        _ => return None,
    };
    let [travel, returns, wait] =
        if away { [BusyTimeA, ReTriggerA, WaitTimeA] } else { [BusyTimeB, ReTriggerB, WaitTimeB] };
    let time = |field| Unit::Tenths.describe(row[field]).unwrap_or_default();
    let speed = if row.is(travel) { format!("in {}", time(travel)) } else { "at once".to_owned() };
    let occasion = match () {
        _ if row.is(Push) || row.is(WallPush) => ", when you push it",
        _ if row.is(Enter) => ", when you step in",
        _ if row.is(Vector) => ", when you shoot it",
        _ if row.is(RxId) && !row.is(Exit) => ", by message only",
        _ => "",
    };
    let back = if names.guide.door(id).is_some() { "Closes" } else { "Goes back" };
    let back = if row.is(returns) { format!(" {back} after {}.", time(wait)) } else { String::new() };
    Some(format!("{verb} {speed}{occasion}.{back}"))
}

fn purpose(names: &Names<'_>, id: ObjectId) -> Option<Text> {
    let locks = |key: Key| names.guide.keys.iter().filter(move |used| used.key == key).flat_map(|used| &used.locks);
    Some(match names.guide.purpose(id)? {
        Purpose::Lock(key) => {
            let own = locks(key).find(|lock| lock.parts.iter().any(|part| part.object == id));
            let doors = own.map(|lock| &lock.doors).filter(|doors| !doors.is_empty());
            match doors {
                Some(doors) => text!["Opens ", names.links(doors, OBJECTS_NAMED), " with the ", key.name(), "."],
                None => format!("Works only with the {}.", key.name()).into(),
            }
        }
        Purpose::Key(_) if names.custom_item(id).is_some() => return None,
        Purpose::Key(key) if names.role(id).1 != Category::Key => format!("Drops the {}.", key.name()).into(),
        Purpose::Key(key) => match Vec::from_iter(locks(key).flat_map(opened_by))[..] {
            [] => "Nothing in this map asks for it.".into(),
            ref opened => text!["Opens ", names.links(opened, OBJECTS_NAMED), "."],
        },
        Purpose::Exit { is_secret } => {
            let exit = names.guide.exits.iter().find(|exit| exit.trigger.place.object == id);
            let onward = match exit.and_then(|exit| exit.level) {
                Some(level) => format!(" and goes to {}", names.level(level)),
                None if names.first_row(id)[TxId] == i32::from(channel::EXIT_TO) => String::new(),
                None => names.exit_leads_to(is_secret),
            };
            format!("Ends the level{}{onward}.", if is_secret { " by its secret exit" } else { "" }).into()
        }
        Purpose::Secret { is_super: true } => "Counts as a super secret.".into(),
        Purpose::Secret { .. } => "Counts as a secret.".into(),
        Purpose::Sign(index) => format!("The first letter of “{}”.", names.guide.signs[index].text).into(),
        Purpose::Door(_) | Purpose::Lift | Purpose::Teleporter => return None,
    })
}

/// The lock's doors, or else the lock itself.
fn opened_by(lock: &Lock) -> Vec<ObjectId> {
    if lock.doors.is_empty() { lock.parts.iter().take(1).map(|part| part.object).collect() } else { lock.doors.clone() }
}

fn summary(names: &Names<'_>, id: ObjectId) -> String {
    let row = names.first_row(id);
    if let Some(item) = names.custom_item(id) {
        return format!("A custom item, from {}.", item.file);
    }
    if names.is_magic_sprite(id) {
        return "Turns the modern features on for this map.".to_owned();
    }
    let Some(entry) = names.object_type(id) else {
        return format!("The game has no {} of type {}, and treats this as a plain one.", id.kind, row[Type]);
    };
    let control = catalogue::name_in(catalogue::PLAYER_CONTROLS, row[Command]).filter(|_| row[Type] == PLAYER_CONTROL);
    match (control, names.custom_dude(id)) {
        (Some(what), _) if id.kind == ObjectKind::Sprite => format!("{}.", upper_first(what)),
        (_, Some(dude)) => {
            let health = dude.health.map(|health| format!(", with {health} health")).unwrap_or_default();
            format!("{} {} describes {}{health}.", entry.summary, dude.file, dude.name.as_deref().unwrap_or("it"))
        }
        _ => entry.summary.to_owned(),
    }
}
