//! What a user would do to try a link out.

use std::collections::BTreeSet;

use levelscope_level::Field::RxId;
use levelscope_level::ObjectId;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{Action, ActionKind, Event, FrameLog, Simulation, frame_of_tick};
use levelscope_triggers::blood::Map;
use levelscope_triggers::blood::numbers::command;

use super::cases::Links;

const PATIENCE: u32 = 5 * FRAMES_PER_SECOND;
const MOST_ACTIONS: usize = 4;

#[derive(Clone, Default)]
pub struct Attempt {
    pub actions: Vec<Action>,
    /// The frame at which the user asks "why not?".
    pub frame: u32,
    /// Whether the sender sends in the correct map.
    pub does_send: bool,
}

/// The nearest player action that makes the sender send in the correct map, or else the page's button that sends to it.
/// If none does, the user tries the sender itself anyway. `started` has run level start.
pub fn on(sender: ObjectId, map: &Map, links: &Links, started: &dyn Simulation) -> Attempt {
    if sender == ObjectId::GAME {
        return Attempt::default();
    }
    let mut upstream = vec![sender];
    let mut seen = BTreeSet::from([sender]);
    for at in 0.. {
        let Some(&id) = upstream.get(at).filter(|_| at < 16) else { break };
        upstream.extend(links.others(id, RxId).into_iter().filter(|&feeder| seen.insert(feeder)));
    }
    let own = upstream.iter().flat_map(|&id| started.actions_on(id)).take(MOST_ACTIONS);
    let channel = Some(map.objects.get(sender, RxId) as u16).filter(|&channel| channel != 0);
    let buttons: Vec<_> = channel
        .into_iter()
        .flat_map(|channel| [command::ON, command::OFF].map(|command| ActionKind::Send { channel, command }))
        .collect();
    let working = own.chain(buttons.clone()).find_map(|kind| {
        let actions = with_keys(kind);
        Some(Attempt { frame: frame_of_send(sender, started, &actions)? + 1, actions, does_send: true })
    });
    working.unwrap_or_else(|| {
        let kind = started.actions_on(sender).into_iter().chain(buttons).next();
        Attempt { actions: kind.map(with_keys).unwrap_or_default(), frame: 2, does_send: false }
    })
}

fn with_keys(kind: ActionKind) -> Vec<Action> {
    (1..8).map(|key| ActionKind::GiveKey { key }).chain([kind]).map(|kind| Action { tick: 0, kind }).collect()
}

fn frame_of_send(sender: ObjectId, started: &dyn Simulation, actions: &[Action]) -> Option<u32> {
    let mut run = started.snapshot();
    let mut log = FrameLog::default();
    (1..=PATIENCE).find(|&frame| {
        run.run_frame(if frame == frame_of_tick(0) { actions } else { &[] }, Some(&mut log));
        log.records
            .iter()
            .any(|record| record.by_user && matches!(record.event, Event::Send { from, .. } if from == sender))
    })
}
