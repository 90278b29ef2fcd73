//! What the page shows over the level while the user walks.

use levelscope_run::End;
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback};
use levelscope_run::time_of;
use levelscope_scene::sheet::{Control, Icon};
use levelscope_scene::text::Text;
use levelscope_scene::walkable::{Aim, Condition};
use levelscope_scene::{Command, Viewpoint, text};
use serde::Serialize;
use ts_rs::TS;

use super::is_replay;
use super::ticker::{Headline, headlines};
use crate::session::Session;
use crate::tools::breakpoints::breakpoint_text;

const SECONDS_BACK: u32 = 5;

#[derive(Debug, Serialize, TS)]
pub struct WalkStatus {
    /// Without WebGL this is the plan, whichever the user asked for.
    pub viewpoint: Viewpoint,
    /// Whether the run has inputs after this moment. A key would replace them.
    pub is_replay: bool,
    pub has_ended: bool,
    pub condition: Condition,
    pub aim: Option<Aim>,
    pub ticker: Vec<Headline>,
    pub halt: Option<Halt>,
}

/// Why the walk does not go on, and what the user can do then.
#[derive(Debug, Serialize, TS)]
pub struct Halt {
    pub text: Text,
    pub controls: Vec<Control>,
}

impl WalkStatus {
    /// `None` unless the user walks.
    pub fn of(session: &Session) -> Option<Self> {
        let (level, playback) = session.camera.walk.and(session.scene.walkable()).zip(session.playback())?;
        let view = session.view();
        let condition = level.condition(&view);
        let halt = halt(session, playback, &condition);
        Some(Self {
            viewpoint: if session.space().is_some() { Viewpoint::Eyes } else { Viewpoint::Plan },
            is_replay: is_replay(playback),
            has_ended: playback.end().is_some(),
            aim: level.aim(&view).filter(|_| !condition.is_dead && playback.end().is_none()),
            ticker: headlines(session, level, playback),
            condition,
            halt,
        })
    }
}

fn halt(session: &Session, playback: &Playback, condition: &Condition) -> Option<Halt> {
    let frame = playback.position().frame;
    let go_to = |frame| Command::GoTo { frame, step: None };
    let watch = Control::button("Watch from the start", Command::all([go_to(0), Command::PlayOrPause]));
    let watch = watch.with_icon(Icon::Play);
    let back = go_to(frame.saturating_sub(SECONDS_BACK * FRAMES_PER_SECOND));
    let back = Control::button(format!("Go back {SECONDS_BACK} s"), back).with_icon(Icon::Previous);
    let again = Control::button("Start again", Command::all([Command::Reset, Command::PlayOrPause]));
    let again = again.with_icon(Icon::Again);
    let (text, controls) = match (playback.end(), playback.hit()) {
        (Some(End::Exit), _) => {
            (format!("You have finished the level in {}.", time_of(frame)).into(), vec![watch, again])
        }
        (Some(_), _) => {
            let why = Control::button("See why", Command::show_panel(crate::tools::events::ID));
            ("The run has stopped.".into(), vec![why, back])
        }
        (_, Some(breakpoint)) => (text!["Stopped at a breakpoint: ", breakpoint_text(session, breakpoint)], Vec::new()),
        _ if condition.is_dead => ("You have died.".into(), vec![back, again]),
        _ if playback.is_busy() => return None,
        _ => {
            let has_walked = frame > 0 && !playback.actions().is_empty();
            ("Paused. Move to walk on from here.".into(), Vec::from_iter(has_walked.then_some(watch)))
        }
    };
    Some(Halt { text, controls })
}
