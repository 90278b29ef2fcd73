//! Going from leg to leg, and making a walkthrough or a trap the session's run.

use levelscope_render::Rect;
use levelscope_run::expectation::Expectation;
use levelscope_run::playback::{FRAMES_PER_SECOND, Position};
use levelscope_run::{Script, frame_of_tick};
use levelscope_scene::walkthrough::{Leg, Report};
use levelscope_scene::{Command, WalkthroughCommand};
use serde::Serialize;
use ts_rs::TS;

use super::{LEG, Walkthrough};
use crate::camera::plan::frame;
use crate::phrasing::phrase;
use crate::session::{Change, Session};
use crate::tools::tests::{set_expectation, set_expectations};

/// A trap is shown from this many frames before it closes.
const LEAD_IN: u32 = 6 * FRAMES_PER_SECOND;

/// Where in a walkthrough the user is. Legs count from 1.
#[derive(Debug, Serialize, TS)]
pub struct LegProgress {
    pub leg: usize,
    pub legs: usize,
    pub title: String,
    pub previous: Option<Command>,
    pub next: Option<Command>,
    /// The frame at which each leg ends. Empty unless the run is this walkthrough.
    pub ends: Vec<u32>,
}

pub fn is_the_run(session: &Session, script: &Script) -> bool {
    session.run.settings.physics && session.actions() == script.actions
}

/// The frame at whose end a leg begins, and the one that ends it.
fn frames_of(leg: &Leg) -> Option<[u32; 2]> {
    let ticks = leg.ticks.as_ref()?;
    Some([ticks.start, ticks.end].map(|tick| frame_of_tick(tick) - 1))
}

/// The leg that the run has got to, if it is this walkthrough. Otherwise the one that the user chose. From 0.
pub fn present_leg(session: &Session, report: &Report) -> usize {
    let last = report.legs.len().saturating_sub(1);
    let chosen = session.get(&LEG).saturating_sub(1).min(last);
    let played =
        session.playback().filter(|_| report.script.as_ref().is_some_and(|script| is_the_run(session, script)));
    let Some(now) = played.map(|playback| playback.destination().frame) else { return chosen };
    // One leg ends where the next begins, and the user's choice says which of the two is meant.
    let holds = |leg: &Leg| frames_of(leg).is_some_and(|[first, last]| (first..=last).contains(&now));
    if report.legs.get(chosen).is_some_and(holds) { chosen } else { report.legs.iter().position(holds).unwrap_or(last) }
}

impl Walkthrough {
    pub fn progress(&self, session: &Session) -> Option<LegProgress> {
        let report = self.shown()?.report();
        let (index, legs) = (present_leg(session, &report), report.legs.len());
        let turn = |leg: usize| WalkthroughCommand::Turn { leg }.into();
        let is_played = report.script.as_ref().is_some_and(|script| is_the_run(session, script));
        Some(LegProgress {
            ends: report.legs.iter().filter(|_| is_played).filter_map(frames_of).map(|[_, last]| last + 1).collect(),
            title: phrase(session, &report.legs.get(index)?.title).to_string(),
            leg: index + 1,
            legs,
            previous: index.checked_sub(1).map(turn),
            next: (index + 1 < legs).then(|| turn(index + 1)),
        })
    }

    pub fn carry_out(&self, session: &mut Session, command: WalkthroughCommand) -> Option<()> {
        let job = if let WalkthroughCommand::ShowTrap { of_exit: true, .. } = command {
            self.to_exit.as_ref()
        } else {
            self.shown()
        };
        let report = job?.report();
        match command {
            WalkthroughCommand::Turn { leg } => {
                let frames = turn_to(session, &report, leg)?;
                if is_the_run(session, report.script.as_ref()?) {
                    session.seek(Position::after(frames[0]));
                }
            }
            WalkthroughCommand::Play { leg, goes_on } => {
                let [first, last] = turn_to(session, &report, leg)?;
                let is_open_ended = goes_on || leg + 1 == report.legs.len();
                let script = report.script.as_ref()?;
                play(session, script, first, if is_open_ended { frame_of_tick(script.ticks) } else { last });
            }
            WalkthroughCommand::Keep => {
                let script = report.script.as_ref()?;
                make_the_run(session, script);
                let ends = Expectation::level_ends_within(script.ticks);
                let index = session.expectations.iter().position(|&other| other == ends);
                set_expectation(session, index.unwrap_or(usize::MAX), Some(ends));
            }
            WalkthroughCommand::ShowTrap { trap, .. } => {
                let trap = report.traps.get(trap)?;
                let (script, level) = trap.script.as_ref().zip(session.scene.walkable())?;
                let places = level.drawn_feet(&session.view(), &mut trap.remark.at.into_iter());
                places.into_iter().for_each(|place| frame(session, Rect::from_points(place, place)));
                // They were made for the run that this one replaces, and would all fail. Undo brings both back.
                set_expectations(session, Vec::new());
                let last = frame_of_tick(script.ticks);
                play(session, script, last.saturating_sub(LEAD_IN), last);
            }
        }
        Some(())
    }
}

/// Shows a leg on the plan. Returns its frames, if it has been played.
fn turn_to(session: &mut Session, report: &Report, index: usize) -> Option<[u32; 2]> {
    let leg = report.legs.get(index)?;
    session.set_option(LEG.key(), (index + 1).to_string());
    let places = session.scene.walkable()?.drawn_feet(&session.view(), &mut leg.stretches.iter().flatten().copied());
    let area = places.into_iter().map(|place| Rect::from_points(place, place)).reduce(|all, one| all.union(one));
    area.into_iter().for_each(|area| frame(session, area));
    frames_of(leg)
}

fn make_the_run(session: &mut Session, script: &Script) {
    if !is_the_run(session, script) {
        if !std::mem::replace(&mut session.run.settings.physics, true) {
            session.note(Change::Setup);
        }
        session.start_over(script.actions.clone());
    }
}

fn play(session: &mut Session, script: &Script, first: u32, last: u32) {
    make_the_run(session, script);
    session.steer(false, |playback| playback.play_between(first, last));
}
