//! The Timeline panel: a lane of state, motion and messages for each chosen object or channel.

mod drawing;
mod lane;
mod reader;
mod window;

use levelscope_level::ObjectId;
use levelscope_run::playback::Playback;
use levelscope_scene::Command;
use levelscope_scene::diagram::{Chart, Strip};
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::subject::Subject;
use levelscope_scene::text::Text;

use crate::Viewer;
use lane::{Lane, MarkKind};
pub use reader::Reader;
use window::Window;

pub const PANEL: &str = "timeline";
/// Subjects separated by commas. Without it, the lanes follow the user's actions.
const LANES: &str = "lanes";
const NO_LANES: &str = "none";
const MOST_LANES: usize = 16;
/// How many frames are read while the page waits for the sheet. The rest is a job.
const FRAMES_AT_ONCE: usize = 8;

fn choosing(subjects: impl Iterator<Item = Subject>) -> Command {
    let names: Vec<String> = subjects.map(|subject| subject.to_string()).collect();
    Command::set_option(LANES, if names.is_empty() { NO_LANES.to_owned() } else { names.join(",") })
}

impl Viewer {
    pub(crate) fn timeline_sheet(&self) -> Vec<Block> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let (view, present) = (self.view(), playback.position().frame);
        let (subjects, window) = (self.lane_subjects(playback), Window::of(&view, playback));
        self.timeline.borrow_mut().aim(&subjects, window, playback.furthest());
        let mut allowance = 1..FRAMES_AT_ONCE;
        self.advance_timeline(&mut || allowance.next().is_some());

        let reader = self.timeline.borrow();
        let lanes = reader.lanes.iter().map(|lane| self.lane_strip(lane, &subjects, window, playback));
        let strips = std::iter::once(drawing::ruler(window, present)).chain(lanes).collect();
        let command = Command::GoTo { frame: present, step: None };
        let chart = Chart { first: window.first, length: window.length(), command, strips };
        let controls = [window.controls(&view, present), self.lane_controls(&subjects)].concat();
        vec![Block::Toolbar { controls }, Block::Chart { chart }, caption(subjects.len())]
    }

    /// True once the lanes have more to show.
    pub(crate) fn advance_timeline(&self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let mut reader = self.timeline.borrow_mut();
        let Some(playback) = self.playback.as_ref().filter(|_| reader.is_behind()) else { return false };
        reader.read(playback, &|id, log| self.record_line(id, log).item.text.to_string(), has_time);
        true
    }

    fn lane_subjects(&self, playback: &Playback) -> Vec<Subject> {
        let mut subjects: Vec<Subject> = Vec::new();
        let Some(chosen) = self.view().options.get(LANES) else {
            let touched = playback.touched().filter(|&object| object != ObjectId::LEVEL);
            return touched.take(MOST_LANES).map(Subject::Object).collect();
        };
        for subject in chosen.split(',').filter_map(|name| name.parse().ok()) {
            if subjects.len() < MOST_LANES && !subjects.contains(&subject) {
                subjects.push(subject);
            }
        }
        subjects
    }

    fn lane_controls(&self, subjects: &[Subject]) -> Vec<Control> {
        let new = self.selected_subject().filter(|new| !subjects.contains(new) && subjects.len() < MOST_LANES);
        let add = new.map(|new| {
            Control::button(format!("Add {}", self.subject_name(new)), choosing(subjects.iter().copied().chain([new])))
        });
        let is_chosen = self.view().options.contains_key(LANES);
        let follow = is_chosen.then(|| Control::button("Follow my actions", Command::set_option(LANES, "")));
        add.into_iter().chain(follow).collect()
    }

    fn lane_strip(&self, lane: &Lane, subjects: &[Subject], window: Window, playback: &Playback) -> Strip {
        let live = playback.records().first().and_then(|record| MarkKind::of(&record.event, lane.subject));
        Strip {
            label: Text::link(self.subject_name(lane.subject), lane.subject.select_from(PANEL)),
            aside: Text::link("remove", choosing(subjects.iter().copied().filter(|&other| other != lane.subject))),
            ..drawing::strip(lane, window, playback.position().frame, live)
        }
    }
}

fn caption(lanes: usize) -> Block {
    if lanes == 0 {
        return Block::hint("Select an object or a channel and add it here, or act: what you set off gets a lane.");
    }

    let bound = if lanes == MOST_LANES { format!(" There is room for {MOST_LANES} lanes.") } else { String::new() };
    Block::hint(format!("● your action, ▼ receives, ▲ sends, × no effect; a band is On, a line is motion.{bound}"))
}
