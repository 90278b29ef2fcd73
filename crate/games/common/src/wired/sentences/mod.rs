//! Each record of a run as a sentence.

pub mod actions;
pub mod changes;
mod ending;
pub mod verdicts;

use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, Event, LevelEvent, Reason, Record, Write};
use levelscope_scene::sheet::Item;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::catalogue::{Category, Unit};

use crate::wired::{Lexicon, command_text};

/// `writes` are the field writes that the record made.
pub fn sentence(names: &dyn Lexicon, record: &Record, writes: &[Write]) -> Item {
    if let Some(own) = names.own_sentence(&record.event) {
        return Item::new(own);
    }
    let changed = |subject, text| changes::of_message(names, subject, text, writes);
    Item::new(match record.event {
        Event::Action(ref action @ ActionKind::Pickup { target }) => changed(target, actions::sentence(names, action)),
        Event::Action(ref action) => actions::sentence(names, action),
        Event::Send { from, channel, command } => text![names.link(from), " sends ", names.message(command, channel)],
        Event::Deliver { from, to, command: command::APPLY, .. } => {
            changes::of_changer(names, from, to, text![names.link(from), " acts on ", names.link(to)], writes)
        }
        Event::Deliver { to, channel, command, .. } => changed(to, delivery(names, to, channel, command)),
        Event::State { object, state } => text![names.link(object), new_state(names, object, state)],
        Event::Condition { object, id, result, focus, new_focus, evidence } => {
            let made = verdicts::TestMade { object, id, result, focus, new_focus, evidence };
            return made.sentence(names);
        }
        Event::Level(event) => level(names, event),
        Event::Ignored { object, reason } => ignored(names, object, reason),
        Event::MotionStarted { object, towards, ticks } => motion(names, object, towards, ticks),
        Event::TimerSet { object, command, ticks } => timer(names, object, command, ticks),
        Event::Triggered { object, command, by } => changed(object, triggered(names, object, command, by)),
        Event::Spawned { object, by } => text![names.link(by), " makes ", names.link(object)],
        Event::Hurt { object, by, amount } => {
            let points = Unit::Sixteenths.describe(amount).unwrap_or_default();
            let culprit = if by == object { Text::default() } else { caused(names, " to ", by) };
            text![names.link(object), format!(" loses {points} health"), culprit]
        }
        Event::Killed { object, by } => {
            let fate = if names.category(object) == Category::Thing { " is destroyed" } else { " is killed" };
            text![names.link(object), fate, caused(names, " by ", by)]
        }
        Event::Teleported { object, to } => text![names.link(object), " is teleported to ", names.link(to)],
        Event::PickedUp { item, by } => text![names.link(by), " takes ", names.link(item)],
        // Only a level with its own sentences for these events records them.
        Event::Effect { object, .. } | Event::Caveat { object, .. } | Event::Patrol { object, .. } => {
            names.link(object)
        }
        Event::Game(ref event) => names.link(event.subject),
        Event::ActedWhileDead { player } => {
            text![names.link(player), Text::toned(Tone::Warning, " is dead, and in the game could not do that")]
        }
        Event::Stopped(ref end) => ending::sentence(names, end),
    })
}

pub fn seconds(ticks: u32) -> String {
    Unit::Ticks.describe(ticks.try_into().unwrap_or(i32::MAX)).unwrap_or_default()
}

/// " by Player 1", or nothing if it was the game.
fn caused(names: &dyn Lexicon, preposition: &str, by: ObjectId) -> Text {
    if by == ObjectId::GAME { Text::default() } else { text![preposition, names.link(by)] }
}

fn delivery(names: &dyn Lexicon, to: ObjectId, channel: Option<u16>, command: u8) -> Text {
    match (command, channel) {
        (command::REPEAT, None) if names.is_condition(to) => text![names.link(to), " has waited"],
        (command::REPEAT, None) => text![names.link(to), " fires"],
        (_, None) => text![names.link(to), " gets ", command_text(command), " from its timer"],
        (_, Some(_)) => text![names.link(to), " receives ", command_text(command)],
    }
}

fn timer(names: &dyn Lexicon, object: ObjectId, command: u8, ticks: u32) -> Text {
    let when = if ticks == 0 { "in this frame".to_owned() } else { format!("in {}", seconds(ticks)) };
    match command {
        command::REPEAT if names.is_condition(object) => text![names.link(object), " waits for ", seconds(ticks)],
        command::REPEAT => text![names.link(object), " will fire ", when],
        _ => text![names.link(object), " will give itself ", command_text(command), " ", when],
    }
}

fn triggered(names: &dyn Lexicon, object: ObjectId, command: u8, by: ObjectId) -> Text {
    let how = match command {
        command::PUSH | command::WALL_PUSH => " is pushed",
        command::IMPACT | command::WALL_IMPACT => " is hit",
        command::PICKUP => " is set off by being picked up",
        command::TOUCH | command::WALL_TOUCH => " is touched",
        command::SIGHT => " is set off by sight",
        command::PROXIMITY => " is approached",
        command::ENTER => " is entered",
        command::EXIT => " is left",
        _ => return text![names.link(object), " is triggered with ", command_text(command), caused(names, " by ", by)],
    };
    let names_nobody = matches!(command, command::PICKUP | command::SIGHT);
    text![names.link(object), how, if names_nobody { Text::default() } else { caused(names, " by ", by) }]
}

fn motion(names: &dyn Lexicon, object: ObjectId, towards: bool, ticks: u32) -> Text {
    let state = if towards { "On" } else { "Off" };
    let stillness = names.stillness(object);
    let verb = match (stillness, names.travel(object, towards)) {
        (Some(_), _) => format!("turn {state}"),
        (None, Some((verb, _))) => verb.to_owned(),
        (None, None) => format!("move towards {state}"),
    };
    let reason = stillness.and_then(|stillness| stillness.reason());
    let warning = reason.map(|reason| Text::toned(Tone::Warning, format!(", but does not move: {reason}")));
    text![names.link(object), format!(" starts to {verb} ({})", seconds(ticks)), warning.unwrap_or_default()]
}

fn new_state(names: &dyn Lexicon, object: ObjectId, state: bool) -> Text {
    let travel = names.travel(object, state).filter(|_| names.stillness(object).is_none());
    let place = travel.map(|(_, place)| format!(" is {place} and")).unwrap_or_default();
    text![place, " turns ", Text::toned(Tone::Strong, if state { "On" } else { "Off" })]
}

fn level(names: &dyn Lexicon, event: LevelEvent) -> Text {
    let numbered = |number: i32| command::NUMBERED.saturating_add(number.try_into().unwrap_or(u8::MAX));
    let (command, channel) = match event {
        LevelEvent::Exit => (command::ON, channel::EXIT),
        LevelEvent::SecretExit => (command::ON, channel::SECRET_EXIT),
        LevelEvent::ExitTo(level) => (numbered(level), channel::EXIT_TO),
        LevelEvent::SecretTotal(total) => (numbered(total), channel::SECRET_TOTAL),
        LevelEvent::Secret(kind) => (numbered(kind), channel::SECRET),
        LevelEvent::Message(number) => (numbered(number), channel::MESSAGE),
    };
    format!("The game {}", names.system_effect(command, channel).unwrap_or_default()).into()
}

fn ignored(names: &dyn Lexicon, object: ObjectId, reason: Reason) -> Text {
    let (tone, why) = match reason {
        Reason::NobodyListening => return Text::toned(Tone::Warning, "Nothing listens on that channel"),
        Reason::NotUnderstood if object == ObjectId::LEVEL => {
            return Text::toned(Tone::Warning, "That channel needs a numbered command, so nothing happens");
        }
        Reason::KeyMissing(key) => {
            let key = names.key_name(key.into());
            return text![names.link(object), Text::toned(Tone::Bad, format!(" needs the {key}"))];
        }
        Reason::Busy if names.stillness(object).is_some() => {
            (Tone::Warning, "is still switching and is not interruptible, so nothing happens")
        }
        Reason::Locked => (Tone::Warning, "is locked, so nothing happens"),
        Reason::OneShotSpent => (Tone::Warning, "works only once, and has done so"),
        Reason::Busy => (Tone::Warning, "is moving and is not interruptible, so nothing happens"),
        Reason::FlagClear => (Tone::Warning, "lacks the trigger flag for that, so nothing happens"),
        Reason::NotUnderstood => (Tone::Warning, "has no use for that command"),
        Reason::Paused => (Tone::Warning, "is paused, and takes only On, Off, Toggle and Continue"),
        Reason::NoSuchPlayer => (Tone::Warning, "names a player who is not in the game"),
        Reason::NoMarker => (Tone::Warning, "finds no path marker to go to"),
        Reason::TooManyMotions => (Tone::Warning, "stays put: the engine cannot move more sectors at once"),
        Reason::NeedsPhysics => (Tone::Warning, "can do that only in a run with physics"),
        Reason::OutOfSight => (Tone::Warning, "is out of the player's sight, so nothing happens"),
        Reason::Gone => (Tone::Muted, names.why_gone(object)),
        Reason::Dead => (Tone::Muted, "is dead"),
        Reason::AlreadyInState => (Tone::Muted, "is in that state already"),
        Reason::Tracking => (Tone::Muted, "tests by itself, and ignores messages"),
        Reason::Waiting => (Tone::Muted, "is in its delay, and ignores messages"),
        Reason::AlreadySent => (Tone::Muted, "has already sent for this result"),
        Reason::NotNeeded => (Tone::Muted, "is left lying: the player has no use for it"),
        Reason::Immune => (Tone::Muted, "takes no damage of that kind"),
    };
    text![names.link(object), Text::toned(tone, format!(" {why}"))]
}
