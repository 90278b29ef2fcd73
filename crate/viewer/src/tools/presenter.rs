//! Present mode: one key goes through a chain, and through a lesson, while each arrow grows along its way.

use levelscope_run::playback::{FRAMES_PER_SECOND, Position, Stride};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, LessonCommand};
use serde::Serialize;
use ts_rs::TS;

use crate::camera::Anchor;
use crate::session::Session;
use crate::tools::events::event_list;
use crate::tools::lesson::{ANSWER, LessonTool};
use crate::tools::search::actions;

/// How long an arrow takes to reach its receiver.
const GROWTH_SECONDS: f64 = 0.7;
/// Outside a lesson, a chain is over if no message comes within this many frames.
const PATIENCE: u32 = 30 * FRAMES_PER_SECOND;
/// How much larger the canvas's labels and arrows are, in a window that is at least so wide.
const MAGNIFICATION: f64 = 1.5;
const WIDE_WINDOW: f64 = 1000.0;

#[derive(Default)]
pub struct Presenter {
    pub is_on: bool,
    is_magnified: bool,
    /// The step that is shown, and for how many seconds it has been.
    shown: Option<(Position, f64)>,
}

#[derive(Debug, Serialize, TS)]
pub struct Presentation {
    /// What happens at this step, once anything has been done.
    pub caption: Option<Text>,
    /// The page gives the canvas screen pixels that are this many times as large.
    pub magnification: f64,
}

impl Presenter {
    /// The level keeps its size on the screen, while what is drawn over it grows.
    pub fn switch(&mut self, session: &mut Session, is_on: bool) {
        if std::mem::replace(&mut self.is_on, is_on) != is_on {
            let before = self.magnification();
            self.is_magnified = is_on && session.camera.viewport.size.width >= WIDE_WINDOW;
            session.camera.plan.zoom *= before / self.magnification();
            if session.camera.anchor != Anchor::Home {
                session.camera.anchor = Anchor::Centre;
            }
        }
    }

    fn magnification(&self) -> f64 {
        if self.is_magnified { MAGNIFICATION } else { 1.0 }
    }

    /// How far the present message has come along its arrows, from 0 to 1.
    pub fn growth(&self, session: &Session) -> f64 {
        let Some(playback) = session.playback().filter(|run| self.is_on && !run.records().is_empty()) else {
            return 1.0;
        };
        let seconds = self.shown.filter(|shown| shown.0 == playback.position()).map_or(0.0, |shown| shown.1);
        (seconds / GROWTH_SECONDS).min(1.0)
    }

    /// True if an arrow has grown.
    pub fn advance(&mut self, session: &Session, seconds: f64) -> bool {
        let before = self.growth(session);
        self.shown = session.playback().map(|playback| (playback.position(), before * GROWTH_SECONDS + seconds));
        before < 1.0
    }

    pub fn status(&self, session: &Session) -> Option<Presentation> {
        let caption = || {
            let playback = session.playback().filter(|playback| playback.position() != Position::START)?;
            Some(event_list(session, playback).lines.into_iter().find(|line| line.is_current)?.line.item.text)
        };
        self.is_on.then(|| Presentation { caption: caption(), magnification: self.magnification() })
    }
}

/// Does what comes next, or returns the command that does.
pub fn go_on(session: &mut Session, lesson: Option<&LessonTool>) -> Option<Command> {
    let Some(lesson) = lesson else {
        let last_frame = session.playback()?.position().frame.saturating_add(PATIENCE);
        // An idle level may have messages of its own, and the selection is what the user means to show.
        let has_begun = !session.actions().is_empty() || session.shown.selection.is_none();
        if has_begun && step(session, last_frame) {
            return None;
        }
        return actions(session).into_iter().find_map(|button| first_act(button.command));
    };
    if let Some((_, report)) = lesson.trial_to_show(session) {
        let is_at_start = session.playback().is_none_or(|playback| playback.destination() == Position::START);
        if is_at_start {
            lesson.cue_trial(session);
            // The runner's way is worth seeing whole.
            if session.script().is_some() {
                return Some(LessonCommand::Run.into());
            }
        }
        if step(session, report.last_frame) {
            return None;
        }
    }
    let (number, page) = lesson.page(session);
    let right = page.answers.iter().position(|answer| answer.says.is_right);
    match right.filter(|_| session.get(&ANSWER.at(number)).is_none()) {
        Some(right) => Some(ANSWER.at(number).set(Some(right))),
        None => (number < lesson.lesson.pages.len()).then(|| LessonCommand::Turn { page: number as u32 + 1 }.into()),
    }
}

pub fn go_back(session: &Session, lesson: Option<&LessonTool>) -> Command {
    let step = lesson.map_or(1, |lesson| lesson.page(session).0 as u32);
    let is_at_start = session.playback().is_none_or(|playback| playback.destination() <= Position::START);
    if is_at_start && step > 1 { LessonCommand::Turn { page: step - 1 }.into() } else { Command::StepBack }
}

/// A button plays its action out, and a presentation steps through it.
fn first_act(command: Command) -> Option<Command> {
    match command {
        Command::All { commands } => commands.into_iter().find_map(first_act),
        Command::Act { .. } => Some(command),
        _ => None,
    }
}

/// False if no message comes by that frame.
fn step(session: &mut Session, last_frame: u32) -> bool {
    let has_step = session.playback().is_some_and(|playback| playback.has_step_by(last_frame));
    if has_step {
        session.steer(true, |playback| playback.step_forward(Stride::Message));
    }
    has_step
}
