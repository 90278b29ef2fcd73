//! The user's actions, as sentences and as buttons.

use levelscope_level::{ObjectId, Slots};
use levelscope_run::ActionKind::*;
use levelscope_run::{ActionKind, Controls};
use levelscope_scene::sheet::{Control, Icon};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Group, Unit};

use super::changes;
use crate::wired::{Lexicon, upper_first};

/// An action on an object as a verb, and that object.
fn verb(names: &dyn Lexicon, action: &ActionKind) -> Option<(&'static str, ObjectId)> {
    Some(match *action {
        Push { target } => ("push", target),
        Vector { target } => ("shoot", target),
        Impact { target } => ("hit", target),
        Touch { target } => ("touch", target),
        Proximity { target } => ("approach", target),
        Sight { target } => ("look at", target),
        Enter { target } => ("enter", target),
        Exit { target } => ("leave", target),
        Pickup { target } => ("pick up", target),
        Kill { target } if matches!(names.category(target), Category::Enemy | Category::Start) => ("kill", target),
        Kill { target } => ("destroy", target),
        Move { target, .. } | Drag { target, .. } => ("move to", target),
        PlayAs { target } => ("play as", target),
        Wound { target } => ("wound", target),
        Attack { target } => ("attack", target),
        Face { .. } | Hold { .. } => return None,
        GiveKey { .. } | Send { .. } | SetFact { .. } | SetInventory { .. } | Place { .. } | Reload => return None,
    })
}

pub fn sentence(names: &dyn Lexicon, action: &ActionKind) -> Text {
    let you = |verb: &str| Text::toned(Tone::Strong, format!("You {verb} "));
    match *action {
        Drag { target: ObjectId::LEVEL, x, y } => text![you("move"), format!("to {x}, {y}")],
        Face { angle, pitch: None } => text![you("turn"), format!("to angle {angle}")],
        Face { angle, pitch: Some(pitch) } => text![you("turn"), format!("to angle {angle}, pitch {pitch}")],
        Hold { keys: Controls::NONE } => text![you("let go"), "of the keys"],
        Hold { keys } => text![you("hold"), keys.to_string().replace(' ', ", ").replace('_', " ")],
        GiveKey { key } => text![you("take"), "the ", names.key_name(key.into())],
        Send { channel, command } => text![you("send"), names.message(command, channel)],
        SetFact { target, fact: field, value } | SetInventory { target, field, value } => {
            let meaning = names.meaning(target, field);
            let (whom, what) = (names.link(target), changes::label(&meaning));
            let is_carried = Slots::KEYS.slot_of(field).or(Slots::WEAPONS.slot_of(field)).is_some();
            match (catalogue::field(target.kind, field).0 == Group::Facts && meaning.unit == Unit::Flag, value != 0) {
                (true, true) => text![you("assume"), "that ", whom, " ", what],
                (true, false) => text![you("no longer assume"), "that ", whom, " ", what],
                (_, true) if is_carried => text![you("give"), whom, " the ", what],
                (_, false) if is_carried => text![you("take"), "the ", what, " from ", whom],
                _ => text![you("set"), whom, "'s ", what, " to ", names.value(&meaning, value)],
            }
        }
        _ => verb(names, action).map(|(verb, target)| text![you(verb), names.link(target)]).unwrap_or_default(),
    }
}

/// A button for everything that can be done to the object now. The first stands out.
pub fn buttons(names: &dyn Lexicon, view: &View<'_>, object: ObjectId) -> Vec<Control> {
    let actions = view.run.map(|run| run.simulation.actions_on(object)).unwrap_or_default();
    let button = |(index, action): (usize, ActionKind)| {
        let label = match verb(names, &action)?.0 {
            "move to" => "Move the player here".to_owned(),
            "play as" => "Play as this player".to_owned(),
            verb => upper_first(verb),
        };
        let is_push = matches!(action, Push { .. });
        let button = Control::button(label, Command::act(action)).primary(index == 0);
        Some(if is_push { button.with_icon(Icon::Hand) } else { button })
    };
    actions.into_iter().enumerate().filter_map(button).collect()
}
