//! Which records a walker is told of, and in what words.

use levelscope_common::wired::Lexicon;
use levelscope_common::wired::sentences::sentence;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{ActionKind, Effect, Event, LevelEvent, Reason, Record, Write};
use levelscope_scene::text;
use levelscope_scene::text::Text;
use levelscope_scene::walkable::Weight;
use levelscope_triggers::blood::numbers::command;

use crate::names::Names;

/// The messages between are left to Events: a walker wants what they did, and what came of it.
pub fn of(names: &Names<'_>, player: ObjectId, record: &Record, writes: &[Write]) -> Option<(Weight, Text)> {
    let you = |verb: &str, object| Some((Weight::Own, text![format!("You {verb} "), names.link(object)]));
    let is_told = match record.event {
        Event::Triggered { object, command, by } if by == player => return you(verb(command)?, object),
        Event::PickedUp { item, by } if by == player => return you("take", item),
        Event::Teleported { object, to } if object == player => return you("are teleported to", to),
        Event::Hurt { object, by, .. } | Event::Killed { object, by } if object == player => {
            let fate = if matches!(record.event, Event::Hurt { .. }) { "are hurt" } else { "are killed" };
            let is_own = by == player || by == ObjectId::GAME;
            return if is_own {
                Some((Weight::Own, format!("You {fate}").into()))
            } else {
                you(&format!("{fate} by"), by)
            };
        }
        Event::Action(ref action) => !action.is_steering() && !matches!(action, ActionKind::Move { .. }),
        Event::Ignored { reason, .. } => {
            matches!(reason, Reason::KeyMissing(_) | Reason::Locked | Reason::NobodyListening | Reason::OutOfSight)
        }
        // A mover is told of when it starts, and a switch by who pushed it.
        Event::State { object, .. } => {
            let row = names.objects.row(object);
            row.is(RxId) && !names.is_condition(object) && !(object.kind == ObjectKind::Sector && row.is(Type))
        }
        Event::MotionStarted { object, .. } => object.kind == ObjectKind::Sector && names.stillness(object).is_none(),
        Event::Deliver { command, .. } => command == command::APPLY,
        Event::Level(event) => !matches!(event, LevelEvent::SecretTotal(_)),
        Event::Effect { effect, .. } => !matches!(effect, Effect::Sound { .. } | Effect::Gibs { .. }),
        Event::Condition { .. } | Event::Killed { .. } | Event::Spawned { .. } | Event::Teleported { .. } => true,
        _ => false,
    };
    let weight = match record.event {
        Event::Action(_) => Weight::Own,
        Event::State { .. } | Event::Deliver { .. } | Event::Condition { .. } => Weight::Step,
        _ => Weight::Outcome,
    };
    is_told.then(|| (weight, sentence(names, record, writes).text))
}

fn verb(command: u8) -> Option<&'static str> {
    Some(match command {
        command::PUSH | command::WALL_PUSH => "push",
        command::TOUCH | command::WALL_TOUCH => "touch",
        command::PROXIMITY => "come near",
        command::SIGHT => "catch sight of",
        command::ENTER => "enter",
        command::EXIT => "leave",
        _ => return None,
    })
}
