//! What the Object panel says of a wired object, and of the player.

use levelscope_common::icons;
use levelscope_common::wired::panels::{Context, conditions, rows, section, wiring};
use levelscope_common::wired::sentences::actions;
use levelscope_common::wired::upper_first;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::ActionKind;
use levelscope_scene::sheet::{Block, Control, Glyph, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};
use levelscope_triggers::FULLY_ON;
use levelscope_triggers::catalogue::{Category, Unit};

use super::editor;
use crate::model::triggers::{Class, KEYS, PLAYER, TriggerSet};

/// The most settings that a closed fold names.
const MOST_SUMMARISED: usize = 3;

pub fn blocks(triggers: &TriggerSet, context: &Context<'_>, id: ObjectId, class: &Class) -> Vec<Block> {
    let controls = actions::buttons(context.names, context.view, id);
    let row = triggers.objects.row(id);
    let notable = class.tunable(row).into_iter().filter(|setting| editor::is_notable(triggers, id, setting));
    let settings = notable.filter(|setting| !["rx", "tx", "command", "send"].contains(&setting.name)).map(|setting| {
        let value = triggers.describe(row, setting.reading, setting.reading.value(row).unwrap_or(0));
        Row::new(setting.name, text![value, Text::toned(Tone::Muted, format!(" · {}", setting.meaning))])
    });
    let settings: Vec<Row> = settings.collect();
    let named = Vec::from_iter(settings.iter().take(MOST_SUMMARISED).map(|row| row.label.as_str())).join(", ");
    let parts = [
        Some(status(context, id, class)),
        (!controls.is_empty()).then_some(Block::Controls { controls }),
        conditions::fold(context, id),
        wiring::fold(context, id),
        section("Settings", false, rows(settings)).map(|fold| fold.summarised(named)),
    ];
    parts.into_iter().flatten().collect()
}

/// "Door 4 · rx “gate”".
pub fn subtitle(context: &Context<'_>, id: ObjectId, class: &Class) -> String {
    let row = context.names.objects().row(id);
    let channels = [("rx", row[RxId]), ("tx", row[TxId])].into_iter().filter(|&(_, channel)| channel != 0);
    let channels = channels.map(|(side, channel)| format!(" · {side} {}", context.names.channel_word(channel as u16)));
    format!("{} {}{}", class.name, id.number, String::from_iter(channels))
}

/// Its state in a word, what holds it back, and what its class does.
fn status(context: &Context<'_>, id: ObjectId, class: &Class) -> Block {
    let names = context.names;
    let row = names.objects().row(id);
    let is_on = row.is(State);
    let tag = match class.category {
        Category::Key => if row.is(Removed) { "Picked up" } else { "Lying here" }.into(),
        Category::Condition => "Test".into(),
        _ if row[Busy] % FULLY_ON != 0 => {
            format!("{} of the way to On", Unit::Fraction.describe(row[Busy]).unwrap_or_default())
        }
        _ => {
            let state = if is_on { "On" } else { "Off" };
            names.travel(id, is_on).map_or(state.into(), |(_, place)| format!("{} · {state}", upper_first(place)))
        }
    };
    let hindrances = [(Locked, "Locked. "), (Paused, "Paused. "), (IsTriggered, "Used up. ")];
    let hindrances = hindrances.into_iter().filter(|&(field, _)| row.is(field));
    let text = hindrances.fold(Text::default(), |text, (_, word)| text.and(Text::toned(Tone::Warning, word)));
    Block::Status { tag: tag.into(), text: text.and(class.summary) }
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
        Block::Title {
            text: context.names.name(PLAYER),
            aside: "The marker that stands for you".into(),
            glyph: Some(Glyph::new(icons::PLAYER, icons::PLAYER_COLOUR)),
        },
        Block::hint("Drag the player into an area to enter it. The runner, once it is put down, takes its place."),
        Block::Rows {
            rows: vec![Row::control("Health", Control::number(row[Health] / point, 0, 200, set(Health, point)))],
        },
        Block::section("Keys", vec![Block::Controls { controls: KEYS.iter().filter_map(key).collect() }]),
    ]
}
