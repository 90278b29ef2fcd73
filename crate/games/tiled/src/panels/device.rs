//! What the Object panel says of a wired object, and of the player.

use levelscope_common::wired::panels::{Context, conditions, rows, section, wiring};
use levelscope_common::wired::sentences::actions;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::ActionKind;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::catalogue::{Category, Unit};

use super::editor;
use crate::model::triggers::{Class, KEYS, PLAYER, TriggerSet};

pub fn blocks(triggers: &TriggerSet, context: &Context<'_>, id: ObjectId, class: &Class) -> Vec<Block> {
    let controls = actions::buttons(context.names, context.view, id);
    let row = triggers.objects.row(id);
    let notable = class.tunable(row).into_iter().filter(|setting| editor::is_notable(triggers, id, setting));
    let settings = notable.filter(|setting| !["rx", "tx", "command", "send"].contains(&setting.name)).map(|setting| {
        let value = triggers.describe(row, setting.reading, setting.reading.value(row).unwrap_or(0));
        Row::new(setting.name, text![value, Text::toned(Tone::Muted, format!(" · {}", setting.meaning))])
    });
    let parts = [
        Some(Block::paragraph(class.summary)),
        status(context, id).map(Block::paragraph),
        (!controls.is_empty()).then_some(Block::Controls { controls }),
        section("Logic", true, conditions::chain_through(context, id)),
        section("Wiring", true, wiring::blocks(context, id)),
        section("Settings", true, rows(settings.collect())),
    ];
    parts.into_iter().flatten().collect()
}

/// "Now: On, open, locked".
fn status(context: &Context<'_>, id: ObjectId) -> Option<Text> {
    let names = context.names;
    let row = context.names.objects().row(id);
    let has_state = !matches!(names.category(id), Category::Condition | Category::Key);
    let is_moving = has_state && row[Busy] % FULLY_ON != 0;
    let is_at_rest = has_state && !is_moving;
    let parts = [
        row.is(Removed).then(|| "picked up".into()),
        is_at_rest.then(|| Text::toned(Tone::Strong, if row.is(State) { "On" } else { "Off" })),
        names.travel(id, row.is(State)).filter(|_| is_at_rest).map(|(_, place)| place.into()),
        is_moving
            .then(|| format!("{} of the way to On", Unit::Fraction.describe(row[Busy]).unwrap_or_default()).into()),
        row.is(Locked).then(|| Text::toned(Tone::Warning, "locked")),
        row.is(Paused).then(|| Text::toned(Tone::Warning, "paused")),
        row.is(IsTriggered).then(|| Text::toned(Tone::Warning, "used up")),
    ];
    let parts: Vec<Text> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| text![Text::toned(Tone::Muted, "Now: "), Text::join(parts, ", ")])
}

pub fn player(context: &Context<'_>) -> Vec<Block> {
    let row = context.names.objects().row(PLAYER);
    let set = |field, value| Command::act(ActionKind::SetInventory { target: PLAYER, field, value });
    let key = |&(number, name): &(i32, &str)| {
        let slot = Slots::KEYS.get(number).filter(|_| number > 0)?;
        Some(Control::toggle(name, row.is(slot), set(slot, 1 - row[slot])))
    };
    let point = 1 << 4;
    vec![
        Block::title(context.names.name(PLAYER), PLAYER.to_string()),
        Block::hint("Drag the player into an area to enter it. The runner, once it is put down, takes its place."),
        Block::Rows {
            rows: vec![Row::control("Health", Control::number(row[Health] / point, 0, 200, set(Health, point)))],
        },
        Block::section("Keys", vec![Block::Controls { controls: KEYS.iter().filter_map(key).collect() }]),
    ]
}
