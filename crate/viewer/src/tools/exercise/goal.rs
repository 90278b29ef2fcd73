//! Turns a working run into the lines of a trial: what is done, and what that brings about.

use std::collections::BTreeMap;

use levelscope_level::Field::{State, TxId};
use levelscope_level::{ObjectId, limits};
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback};
use levelscope_run::{End, GameSettings, Inputs, frame_of_tick};
use levelscope_scene::VERBS;

use super::writing::Writer;
use crate::RunInputs;
use crate::link::write_inputs;
use crate::session::Session;

const MOST_EFFECTS: usize = 6;
/// The run is followed this much further than it has been shown, so that doors and timers finish.
const AFTERMATH: u32 = 10 * FRAMES_PER_SECOND;
/// An answer may be this much slower than the original.
const SLACK: u32 = FRAMES_PER_SECOND;
/// States are compared at every so many frames.
const SAMPLING: u32 = 3;

/// A state that the run gives an object, and the first stretch of frames for which it holds.
#[derive(Clone, Copy)]
struct Effect {
    is_on: bool,
    first: u32,
    last: u32,
}

/// A line of the trial, with the frame at whose end it happens and how many frames it takes itself.
type Timed = (u32, u32, String);

pub struct Goal {
    /// `@expect` lines, in order.
    checks: Vec<Timed>,
}

impl Goal {
    /// The error says what the user should do.
    pub fn of(session: &Session, writer: &Writer<'_>) -> Result<Self, String> {
        let playback = session.playback().filter(|run| !run.actions().is_empty() || session.script().is_some());
        let playback = playback.ok_or("First make the level work: push a switch, or walk. That run is the goal.")?;
        let acted = playback.actions().last().map_or(0, |action| frame_of_tick(action.tick));
        let driven = session.script().map_or(0, |script| script.keys.last_frame());
        let shown = playback.destination().frame.max(acted).max(driven);
        let longest = limits::LESSON_TRIAL_SECONDS * FRAMES_PER_SECOND - SLACK;
        if shown > longest {
            return Err(format!("An exercise's run may last {} seconds at most.", limits::LESSON_TRIAL_SECONDS));
        }
        let horizon = longest.min(shown + AFTERMATH);
        let (mut effects, exit) = effects(session, playback, horizon);
        let exits = exit.is_some();
        // The runner's keys are one line of a trial, so nothing can be checked while they play.
        effects.retain(|(_, effect)| effect.last >= driven);
        // What only passes a message on may be wired in another way, but a door is an end in itself.
        let view = session.view();
        let moves = |object| session.scene.wiring().is_some_and(|wiring| wiring.travel(&view, object, true).is_some());
        let is_means = |object: ObjectId| playback.objects().row(object).is(TxId) && !moves(object);
        if exits || effects.iter().any(|&(object, _)| !is_means(object)) {
            effects.retain(|&(object, _)| !is_means(object));
        }
        effects.sort_by_key(|&(object, _)| moves(object));
        effects.drain(..effects.len().saturating_sub(MOST_EFFECTS));
        let end = effects.iter().map(|(_, effect)| effect.first).chain(exit).fold(acted.max(driven), u32::max) + SLACK;
        let check = |&(object, Effect { is_on, first, last }): &(ObjectId, Effect)| {
            let frame = if last + SAMPLING > end.min(horizon) { end } else { first.midpoint(last).max(driven) };
            (frame, 0, format!("@expect {}: {}", writer.name(object), if is_on { "on" } else { "off" }))
        };
        let mut checks = Vec::from_iter(effects.iter().map(check));
        checks.extend(exits.then(|| (end, 0, "@expect exit".to_owned())));
        checks.sort();
        match checks.is_empty() {
            true => Err("This run turns nothing on or off, so it has no goal to check.".into()),
            false => Ok(Self { checks }),
        }
    }

    /// With a `@do` line for each action. `None` if one has no verb.
    pub fn in_words(&self, session: &Session, writer: &Writer<'_>) -> Option<String> {
        let view = session.view();
        let mut lines = self.checks.clone();
        for action in session.actions() {
            let target = action.kind.target()?;
            let is_it = |verb: &&str| session.rules().action_for(&view, verb, target).as_ref() == Ok(&action.kind);
            let line = format!("@do {} {}", VERBS.into_iter().find(is_it)?, writer.name(target));
            lines.push((frame_of_tick(action.tick), 1, line));
        }
        lines.extend(runner_line(session));
        // A check comes after an action of the same frame.
        lines.sort_by_key(|&(frame, frames, _)| (frame, frames == 0));
        Some(with_waits(lines))
    }

    /// With the run's actions and settings packed into one line.
    pub fn as_replay(&self, session: &Session) -> String {
        let settings: GameSettings = session.run.settings.clone();
        let inputs = RunInputs { settings, actions: session.actions().to_vec(), ..RunInputs::default() };
        let replay = (0, 0, format!("@do replay {}", write_inputs(&inputs)));
        with_waits([replay].into_iter().chain(runner_line(session)).chain(self.checks.clone()).collect())
    }
}

fn runner_line(session: &Session) -> Option<Timed> {
    let script = session.script()?;
    let ([x, y], keys) = (script.start, &script.keys);
    Some((keys.last_frame(), keys.last_frame() - keys.begins, format!("@do run {x}, {y} | {}", keys.write())))
}

fn with_waits(lines: Vec<Timed>) -> String {
    let (mut text, mut now) = (String::new(), 0);
    for (frame, frames, line) in lines {
        let wait = frame.saturating_sub(now + frames);
        if wait > 0 {
            text += &format!("@wait {}\n", (f64::from(wait * 100) / f64::from(FRAMES_PER_SECOND)).round() / 100.0);
        }
        now += wait + frames;
        text.extend([&line, "\n"]);
    }
    text
}

/// The states that differ from those of a run in which nothing is done, earliest first, and the frame of the exit.
fn effects(session: &Session, playback: &Playback, end: u32) -> (Vec<(ObjectId, Effect)>, Option<u32>) {
    let listed = session.scene.entries(&session.view()).into_iter().map(|entry| entry.object);
    let objects = Vec::from_iter(listed.filter(|&id| playback.objects().row(id).layout().has(State)));
    let (mut run, mut idle) = (playback.start().snapshot(), playback.start().snapshot());
    let mut effects: BTreeMap<ObjectId, Effect> = BTreeMap::new();
    for frame in 0..=end {
        for (run, inputs) in [(&mut run, playback.inputs()), (&mut idle, &Inputs::default())] {
            if run.end().is_none() && run.work() < limits::LESSON_WORK {
                inputs.run_frame(&mut **run, None);
            }
        }
        for &object in objects.iter().filter(|_| frame % SAMPLING == 0) {
            let is_on = run.objects().row(object).is(State);
            if is_on != idle.objects().row(object).is(State) {
                let effect = effects.entry(object).or_insert(Effect { is_on, first: frame, last: frame });
                if effect.last + SAMPLING == frame && effect.is_on == is_on {
                    effect.last = frame;
                }
            }
        }
    }
    let mut effects = Vec::from_iter(effects);
    effects.sort_by_key(|(_, effect)| effect.first);
    (effects, (run.end() == Some(&End::Exit)).then(|| run.frame()))
}
