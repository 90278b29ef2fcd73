//! What the use key would do, found by pushing in a copy of the run.

use levelscope_common::wired::sentences::seconds;
use levelscope_common::wired::sentences::verdicts::{Focus, is_negated, phrase};
use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::playback::chain_starts;
use levelscope_run::{Action, ActionKind, Event, FrameLog, LevelEvent, Reason, tick_of_frame};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::RunView;

use crate::names::Names;

/// "Open Fire door", or "Needs the Fire key".
pub fn outcome(names: &Names<'_>, run: RunView<'_>, target: ObjectId) -> Text {
    let events = trial(run, target);
    let tellers: [Teller; 7] = [refusal, level_event, motions, failed_test, receivers, own_change, nobody];
    tellers.iter().find_map(|tell| tell(names, target, &events)).unwrap_or_else(|| "Push".into())
}

type Teller = fn(&Names<'_>, ObjectId, &[Event]) -> Option<Text>;

/// What follows from a push within its frame. A run that is shown in mid-frame cannot go on, and gives nothing.
fn trial(run: RunView<'_>, target: ObjectId) -> Vec<Event> {
    if !run.records.is_empty() {
        return Vec::new();
    }
    let (mut copy, mut log) = (run.simulation.snapshot(), FrameLog::default());
    let frame = copy.frame();
    copy.run_frame(&[Action { tick: tick_of_frame(frame), kind: ActionKind::Push { target } }], Some(&mut log));
    let starts = chain_starts(frame, &log);
    log.records.into_iter().zip(starts).filter(|&(_, start)| start == 0).map(|(record, _)| record.event).collect()
}

fn hindrance(names: &Names<'_>, event: &Event) -> Option<(ObjectId, String)> {
    let Event::Ignored { object, reason } = *event else { return None };
    let words = match reason {
        Reason::KeyMissing(key) => format!("needs the {}", names.key_name(key.into())),
        Reason::Locked => "is locked".to_owned(),
        Reason::OneShotSpent => "is used up".to_owned(),
        Reason::Busy => "is busy".to_owned(),
        _ => return None,
    };
    Some((object, words))
}

fn refusal(names: &Names<'_>, target: ObjectId, events: &[Event]) -> Option<Text> {
    let (object, words) = hindrance(names, events.iter().find(|event| !is_preamble(event))?)?;
    (object == target).then(|| Text::toned(Tone::Warning, upper_first(words.trim_start_matches("is "))))
}

fn is_preamble(event: &Event) -> bool {
    matches!(event, Event::Action(_) | Event::Triggered { .. } | Event::Level(LevelEvent::Message(_)))
}

fn level_event(_: &Names<'_>, _: ObjectId, events: &[Event]) -> Option<Text> {
    events.iter().find_map(|event| match event {
        Event::Level(LevelEvent::Exit | LevelEvent::ExitTo(_)) => Some("End the level".into()),
        Event::Level(LevelEvent::SecretExit) => Some("Take the secret exit".into()),
        _ => None,
    })
}

fn motions(names: &Names<'_>, target: ObjectId, events: &[Event]) -> Option<Text> {
    let mut movers = events.iter().filter_map(|event| match *event {
        Event::MotionStarted { object, towards, .. } if object.kind == ObjectKind::Sector => {
            names.stillness(object).is_none().then_some((object, towards))
        }
        _ => None,
    });
    let (first, towards) = movers.next()?;
    let verb = match names.travel(first, towards) {
        Some(("rise", _)) => "raise",
        Some(("sink", _)) => "lower",
        travel => travel.map_or("move", |(verb, _)| verb),
    };
    let whom = if first == target { "it".to_owned() } else { names.name(first) };
    Some(text![format!("{} {whom}", upper_first(verb)), others(movers.count())])
}

fn failed_test(names: &Names<'_>, _: ObjectId, events: &[Event]) -> Option<Text> {
    let last = events.iter().rev().find(|event| matches!(event, Event::Condition { .. }))?;
    let Event::Condition { object, id, focus, result: false, .. } = *last else { return None };
    let row = names.objects.row(object);
    let asked =
        phrase(names, id, row, Focus::On(focus)).map_or_else(|| names.name(object), |asked| format!("“{asked}”"));
    let lack = if is_negated(row) { "Fails, since" } else { "Fails unless" };
    Some(text![Text::toned(Tone::Warning, lack), " ", asked])
}

fn receivers(names: &Names<'_>, target: ObjectId, events: &[Event]) -> Option<Text> {
    let mut receivers = events.iter().filter_map(|event| match *event {
        Event::Deliver { from, to, .. } if from == target && to != target => Some(to),
        _ => None,
    });
    let first = receivers.next()?;
    let hindered = events.iter().filter_map(|event| hindrance(names, event)).find(|(object, _)| *object == first);
    let hindered = hindered.map(|(_, words)| Text::toned(Tone::Warning, format!(", which {words}")));
    let turned = events.iter().find_map(|event| match *event {
        Event::State { object, state } if object == first && !names.is_condition(first) => Some(state),
        _ => None,
    });
    let name = names.name(first);
    let deed = turned.map_or_else(|| format!("Set off {name}"), |state| format!("Turn {name} {}", word(state)));
    Some(text![deed, hindered.unwrap_or_default(), others(receivers.count())])
}

fn own_change(names: &Names<'_>, target: ObjectId, events: &[Event]) -> Option<Text> {
    let change = events.iter().find_map(|event| match *event {
        Event::State { object, state } if object == target => Some(format!("Turn it {}", word(state))),
        Event::MotionStarted { object, towards, ticks } if object == target => {
            Some(format!("Turn it {} in {}", word(towards), seconds(ticks)))
        }
        _ => None,
    })?;
    Some(text![change, nobody(names, target, events).map(|words| text![". ", words]).unwrap_or_default()])
}

fn nobody(_: &Names<'_>, _: ObjectId, events: &[Event]) -> Option<Text> {
    let is_unheard = events.iter().any(|event| matches!(event, Event::Ignored { reason: Reason::NobodyListening, .. }));
    is_unheard.then(|| Text::toned(Tone::Warning, "Nothing listens to it"))
}

fn word(state: bool) -> &'static str {
    if state { "On" } else { "Off" }
}

fn others(count: usize) -> Text {
    if count == 0 { Text::default() } else { Text::toned(Tone::Muted, format!(", and {count} more")) }
}
