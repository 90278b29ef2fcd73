//! The Object panel: what one object is, what can be done to it, and its fields.

use levelscope_common::wired::sentences::actions;
use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::sheet::Block;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::numbers::sprite::{CORPSE, PLAYER_CONTROL};
use levelscope_triggers::blood::side::About;
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Support, Unit, values};

use super::{Context, conditions, fields, items, patrol, section, wiring};
use crate::names::Names;
use crate::problems;

pub fn sheet(context: &Context<'_>, id: ObjectId) -> Vec<Block> {
    let names = &context.names;
    if !names.objects.contains(id) {
        return vec![Block::hint(format!("There is no {} {} at this step.", id.kind, id.number))];
    }
    let aside = format!("{} {}, type {}", id.kind, id.number, names.objects.get(id, Type));
    let mut blocks = vec![Block::title(names.name(id), aside), Block::paragraph(summary(names, id))];
    blocks.extend(warnings(names, id).map(|text| Block::Callout { tone: Tone::Warning, text: text.into() }));
    blocks.extend(status(names, id).map(Block::paragraph));
    let controls = actions::buttons(names, context.view, id);
    blocks.extend((!controls.is_empty()).then_some(Block::Controls { controls }));
    blocks.extend(comments(names, id));
    blocks.extend(section("Patrol", true, patrol::blocks(context, id)));
    blocks.extend(section("Logic", true, conditions::chain_through(&context.wired(), id)));
    blocks.extend(section("When picked up", true, names.custom_item(id).and_then(items::effects)));
    if !names.is_magic_sprite(id) {
        blocks.extend(section("Wiring", true, wiring::blocks(&context.wired(), id)));
    }
    blocks.extend(section("Settings", true, fields::settings(context, id)));
    let difference = |text| Block::Callout { tone: Tone::Muted, text: text![problems::unlike_the_document(), text] };
    blocks.extend(names.differences(id).into_iter().map(difference));
    blocks.extend(section("All fields", false, fields::all(names, id)));
    blocks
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

fn warnings(names: &Names<'_>, id: ObjectId) -> impl Iterator<Item = &'static str> {
    let is_shown_only = names.object_type(id).is_some_and(|entry| entry.support() == Support::ShownOnly);
    let shown_only = is_shown_only.then_some("What this type does, other than pass messages on, is not simulated.");
    problems::fault(names, id).into_iter().chain(shown_only)
}

/// "Now: On, locked, needs the Eye key".
fn status(names: &Names<'_>, id: ObjectId) -> Option<Text> {
    let row = names.objects.row(id);
    let category = names.role(id).1;
    if row.is(Removed) {
        let why =
            if category == Category::Start { "Used when the level starts." } else { "It is not in the game now." };
        return Some(Text::toned(Tone::Muted, why));
    }
    let is_alive_or_dead = category == Category::Enemy || id.kind == ObjectKind::Player;
    let has_state = (row.is(RxId) || row.is(TxId) || !matches!(category, Category::Plain | Category::Decoration))
        && row[Extra] > 0
        && !names.is_condition(id);
    let is_moving = row[Busy] & 0xFFFF != 0 && !names.is_condition(id);
    let describe = |unit: Unit, field| unit.describe(row[field]).unwrap_or_default();
    let key = catalogue::name_in(values::KEYS, row[Key]).filter(|_| row.is(Key) && !is_alive_or_dead);
    let parts = [
        (has_state && !is_moving).then(|| Text::toned(Tone::Strong, if row.is(State) { "On" } else { "Off" })),
        names.travel(id, row.is(State)).filter(|_| has_state && !is_moving).map(|(_, place)| place.into()),
        is_moving.then(|| format!("{} of the way from Off to On", describe(Unit::Fraction, Busy)).into()),
        is_alive_or_dead.then(|| health(row[Health], row[Type])),
        row.is(Locked).then(|| Text::toned(Tone::Warning, "locked")),
        row.is(Paused).then(|| Text::toned(Tone::Warning, "paused")),
        row.is(IsTriggered).then(|| Text::toned(Tone::Warning, "used up")),
        key.map(|key| format!("needs the {key}").into()),
    ];
    let parts: Vec<Text> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| text![Text::toned(Tone::Muted, "Now: "), Text::join(parts, ", ")])
}

fn health(sixteenths: i32, sprite_type: i32) -> Text {
    if sixteenths == 0 || sprite_type == CORPSE {
        return Text::toned(Tone::Warning, "dead");
    }
    format!("health {}", Unit::Sixteenths.describe(sixteenths).unwrap_or_default()).into()
}

fn comments<'a>(names: &Names<'a>, id: ObjectId) -> impl Iterator<Item = Block> + use<'a> {
    let about_it = names.map.side.comments.iter().filter(move |comment| comment.about == Some(About::Object(id)));
    about_it.map(|comment| Block::Callout { tone: Tone::Plain, text: format!("“{}”", comment.text).into() })
}
