//! The Timeline panel: a lane of state, motion and messages for each chosen object or channel.

mod drawing;
mod lane;
mod reader;
mod window;

use levelscope_scene::setting::Scope;
use std::cell::RefCell;
use std::collections::BTreeSet;

use levelscope_level::ObjectId;
use levelscope_run::playback::Playback;
use levelscope_scene::Command;
use levelscope_scene::diagram::{Chart, Strip};
use levelscope_scene::setting::checks::takes;
use levelscope_scene::setting::{Renumber, Setting, Value};
use levelscope_scene::sheet::{Block, Control, Dock, Panel};
use levelscope_scene::subject::Subject;
use levelscope_scene::text::Text;

use crate::phrasing::subject_name;
use crate::record_line::record_line;
use crate::session::{Change, Session};
use crate::tools::Tool;
use lane::{Lane, MarkKind};
use reader::Reader;
use window::Window;

pub const PANEL: &str = "timeline";
pub static LANES: Setting<Option<Lanes>> =
    Setting::new("lanes", Scope::Debugger, None, "The timeline's lanes. Without it, they follow the user's actions");
const NO_LANES: &str = "none";
const MOST_LANES: usize = 16;
/// How many frames are read while the page waits for the sheet. The rest are read in the background.
const FRAMES_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Lanes(Vec<Subject>);

impl Value for Lanes {
    fn read(text: &str) -> Option<Self> {
        Vec::read(text).map(Self)
    }

    fn text(&self) -> String {
        if self.0.is_empty() { NO_LANES.to_owned() } else { self.0.text() }
    }

    fn takes() -> String {
        format!("{NO_LANES}, or {}", Vec::<Subject>::takes())
    }

    fn check(text: &str) -> Result<(), String> {
        takes(text == NO_LANES || Vec::<Subject>::check(text).is_ok(), Self::takes())
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        self.0.renumber(numbers).map(Self)
    }
}

fn choosing(subjects: impl Iterator<Item = Subject>) -> Command {
    LANES.set(Some(Lanes(subjects.collect())))
}

/// The Timeline tool. It reads the run only once its sheet has been asked for.
#[derive(Default)]
pub struct Timeline(RefCell<Reader>);

impl Timeline {
    /// True if the lanes have more to show.
    fn read(&self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let mut reader = self.0.borrow_mut();
        let Some(playback) = session.playback().filter(|_| reader.is_behind()) else { return false };
        reader.read(playback, &|id, log| record_line(session, id, log).item.text.to_string(), has_time);
        true
    }
}

impl Tool for Timeline {
    fn id(&self) -> &'static str {
        PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.eventful_rules().map(|_| Panel::new(PANEL, "Timeline", Dock::Transport))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let Some(playback) = session.playback() else { return Vec::new() };
        let view = session.view();
        let present = playback.position().frame;
        let subjects = lane_subjects(session, playback);
        let window = Window::of(&view, playback);
        self.0.borrow_mut().aim(&subjects, window, playback.furthest());
        let mut allowance = 1..FRAMES_AT_ONCE;
        self.read(session, &mut || allowance.next().is_some());

        let reader = self.0.borrow();
        let lanes = reader.lanes.iter().map(|lane| lane_strip(session, lane, &subjects, window, playback));
        let strips = std::iter::once(drawing::ruler(window, present)).chain(lanes).collect();
        let command = Command::GoTo { frame: present, step: None };
        let chart = Chart { first: window.first, length: window.length(), command, strips };
        let controls = [window.controls(&view, present), lane_controls(session, &subjects)].concat();
        vec![
            Block::Toolbar { controls },
            Block::Chart { chart },
            caption(subjects.len(), session.scene.wiring().is_some()),
        ]
    }

    fn changed(&mut self, _session: &Session, change: Change) {
        if let Change::Rewritten(frame) = change {
            self.0.get_mut().forget_from(frame);
        }
    }

    fn is_busy(&self) -> bool {
        self.0.borrow().is_behind()
    }

    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.read(session, has_time)
    }
}

fn lane_subjects(session: &Session, playback: &Playback) -> Vec<Subject> {
    let Some(Lanes(chosen)) = session.get(&LANES) else {
        let touched = playback.touched().filter(|&object| object != ObjectId::LEVEL);
        return touched.take(MOST_LANES).map(Subject::Object).collect();
    };
    let mut seen = BTreeSet::new();
    chosen.into_iter().filter(|&subject| seen.insert(subject)).take(MOST_LANES).collect()
}

fn lane_controls(session: &Session, subjects: &[Subject]) -> Vec<Control> {
    let new = session.selected_subject().filter(|new| !subjects.contains(new) && subjects.len() < MOST_LANES);
    let add = new.map(|new| {
        Control::button(format!("Add {}", subject_name(session, new)), choosing(subjects.iter().copied().chain([new])))
    });
    let is_chosen = session.get(&LANES).is_some();
    let follow = is_chosen.then(|| Control::button("Follow my actions", LANES.reset()));
    add.into_iter().chain(follow).collect()
}

fn lane_strip(session: &Session, lane: &Lane, subjects: &[Subject], window: Window, playback: &Playback) -> Strip {
    let live = playback.records().first().and_then(|record| MarkKind::of(&record.event, lane.subject));
    Strip {
        label: Text::link(subject_name(session, lane.subject), lane.subject.select_from(PANEL)),
        aside: Text::link("remove", choosing(subjects.iter().copied().filter(|&other| other != lane.subject))),
        ..drawing::strip(lane, window, session.rules().clock(), playback.position().frame, live)
    }
}

fn caption(lanes: usize, has_wiring: bool) -> Block {
    if lanes == 0 {
        let subject = if has_wiring { "an object or a channel" } else { "an object" };
        return Block::hint(format!("Select {subject} and add it here, or act: what you set off gets a lane."));
    }
    let key = match has_wiring {
        true => "● your action, ▼ receives, ▲ sends, × no effect; a band is On, a line is motion.",
        false => "● your action, ▼ something happens to it, × no effect.",
    };
    let bound = if lanes == MOST_LANES { format!(" There is room for {MOST_LANES} lanes.") } else { String::new() };
    Block::hint(format!("{key}{bound}"))
}
