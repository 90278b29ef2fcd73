//! What a custom item does to the player who picks it up.

use levelscope_common::wired::sentences::changes;
use levelscope_level::ObjectKind;
use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::side::{CustomItem, ItemEffect, ItemTarget, Operation};
use levelscope_triggers::catalogue;

use super::list;

pub fn effects(item: &CustomItem) -> Option<Block> {
    let message = item.message.iter().map(|message| format!("Shows “{message}”").into());
    let shared = item.shared.then(|| "Every player gets the same".into());
    list(item.effects.iter().map(describe).chain(message).chain(shared).map(Item::new).collect())
}

fn describe(effect: &ItemEffect) -> Text {
    let label = |field| changes::label(&catalogue::field(ObjectKind::Player, field).1);
    let what = match (effect.field(), effect.target) {
        (Some(field), ItemTarget::IgnoreDamage) => format!("protection from {}", label(field)),
        (Some(field), _) => label(field),
        (None, ItemTarget::AirTime) => "air".to_owned(),
        (None, ItemTarget::TeamScore) => "the team's score".to_owned(),
        (None, _) => "a screen effect".to_owned(),
    };
    let unit = if matches!(effect.target, ItemTarget::PowerTime | ItemTarget::AirTime) { " × 100 ticks" } else { "" };
    let limit = |word, limit: Option<i32>| limit.map(|limit| format!(", {word} to {limit}")).unwrap_or_default();
    let amount = effect.amount;
    let change = match (effect.operation, effect.target) {
        (Operation::Set | Operation::Add, ItemTarget::Key | ItemTarget::Weapon) if amount > 0 => {
            format!("Gives the {what}")
        }
        (_, ItemTarget::Key | ItemTarget::Weapon) => format!("Takes away the {what}"),
        (Operation::Set, _) => format!("Sets {what} to {amount}{unit}"),
        (Operation::Add, _) => format!("Adds {amount}{unit} to {what}{}", limit("up", effect.max)),
        (Operation::Sub, _) => format!("Takes {amount}{unit} from {what}{}", limit("down", effect.min)),
    };
    let required = if effect.required { "; if it cannot, the item stays" } else { "" };
    text![change, required, Text::toned(Tone::Muted, if effect.field().is_some() { "" } else { " (not simulated)" })]
}
