//! The one undo history. Each step is a link to the view as it was, so whatever a link holds can be brought back.

pub(crate) mod migrator;
pub(crate) mod renumbering;
pub(crate) mod work;

use std::cell::OnceCell;

use levelscope_scene::setting::Declared;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Link;

const MOST_STEPS: usize = 500;

/// A history as the browser keeps it. Each text is a link of version 1, without the level's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct StoredHistory {
    /// Oldest first.
    pub past: Vec<String>,
    pub present: String,
    /// The step that Redo goes to is last.
    pub future: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
pub struct HistoryStatus {
    /// What Undo would change, as in "actions and pins".
    pub undo: Option<String>,
    pub redo: Option<String>,
    /// A notice about work that has just been set aside. It lasts until the next change.
    pub notice: Option<Notice>,
    /// Grows with each change to the work, so that the page knows when to store it.
    pub revision: u32,
    /// How many steps Undo can take at most.
    pub steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub text: String,
    /// Whether Undo brings that work back.
    pub offers_undo: bool,
}

impl Notice {
    pub(crate) fn undoable(text: String) -> Self {
        Self { text, offers_undo: true }
    }
}

/// Changes in a row that belong to one gesture are one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Drag,
    Drive,
    /// Typing the note of this pin.
    Type(u32),
    /// Moving the slider of this option.
    Slide(String),
}

/// One undo step, as a link, its text, or both. The missing form is made on first use.
#[derive(Clone, Default)]
struct Step {
    link: OnceCell<Option<Link>>,
    text: OnceCell<String>,
}

impl Step {
    fn new(link: Link) -> Self {
        Self { link: Some(link).into(), ..Self::default() }
    }

    fn stored(text: &str) -> Self {
        Self { text: text.to_owned().into(), ..Self::default() }
    }

    /// `None` if its stored text is damaged.
    fn link(&self) -> Option<&Link> {
        self.link.get_or_init(|| Link::parse(self.text.get()?).ok()).as_ref()
    }

    fn text(&self) -> String {
        self.text.get_or_init(|| self.link().map(Link::to_fragment).unwrap_or_default()).clone()
    }
}

#[derive(Clone, Default)]
pub(crate) struct History {
    /// The settings' declarations, which say which ones count as work.
    declared: Declared,
    past: Vec<Step>,
    future: Vec<Step>,
    /// The gesture that made the last step, while it goes on.
    gesture: Option<Gesture>,
    pub notice: Option<Notice>,
    revision: u32,
}

impl History {
    pub fn new(declared: Declared) -> Self {
        Self { declared, ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.past.is_empty() && self.future.is_empty()
    }

    /// To be called before each command.
    pub fn end_other_gesture(&mut self, gesture: Option<&Gesture>) {
        self.gesture.take_if(|present| Some(&*present) != gesture);
    }

    /// Notes a change from `before`. True if that made a new step.
    pub fn record(&mut self, before: Link, gesture: Option<Gesture>) -> bool {
        self.note_change();
        if gesture.is_some() && gesture == self.gesture {
            return false;
        }
        self.push(before);
        self.gesture = gesture;
        self.notice = None;
        true
    }

    /// Adds a state as the next one that Undo returns to.
    pub fn push(&mut self, link: Link) {
        self.past.push(Step::new(link));
        self.future.clear();
        self.trim();
    }

    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn note_change(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    /// Undoes or redoes, and returns the state to go to. `present` is saved for the opposite direction.
    pub fn travel(&mut self, back: bool, present: Link) -> Option<Link> {
        let (from, to) = if back { (&mut self.past, &mut self.future) } else { (&mut self.future, &mut self.past) };
        let (index, link) = nearest_other(&self.declared, from, &present)?;
        let link = link.clone();
        from.truncate(index);
        to.push(Step::new(present));
        self.notice = None;
        self.note_change();
        Some(link)
    }

    pub fn status(&self, present: &Link) -> HistoryStatus {
        let change = |steps| {
            nearest_other(&self.declared, steps, present)
                .map(|(_, link)| work::nouns(&work::differences(&self.declared, link, present)))
        };
        HistoryStatus {
            undo: change(&self.past),
            redo: change(&self.future),
            notice: self.notice.clone(),
            revision: self.revision,
            steps: self.past.len() as u32,
        }
    }

    pub fn to_stored(&self, present: &Link) -> StoredHistory {
        let texts = |steps: &[Step]| steps.iter().map(Step::text).collect();
        StoredHistory { past: texts(&self.past), present: present.to_fragment(), future: texts(&self.future) }
    }

    /// The stored past and future, without the present.
    pub fn from_stored(stored: &StoredHistory, declared: Declared) -> Self {
        let steps = |texts: &[String]| texts.iter().map(|text| Step::stored(text)).collect();
        Self { past: steps(&stored.past), future: steps(&stored.future), ..Self::new(declared) }
    }

    /// Whether Undo can reach this work.
    pub fn holds(&self, wanted: &Link) -> bool {
        self.past.iter().rev().filter_map(Step::link).any(|link| work::is_same(&self.declared, link, wanted))
    }

    /// The state that the first of this history's steps was made from.
    pub fn first(&self) -> Option<&Link> {
        self.past.first()?.link()
    }

    /// Puts an earlier history before this one. Its redo steps are kept only if nothing has been done since.
    pub fn prepend(&mut self, earlier: Self) {
        if self.is_empty() {
            self.future = earlier.future;
            self.notice = self.notice.take().or(earlier.notice);
        }
        self.past.splice(..0, earlier.past);
        self.trim();
    }

    /// The same history with each of its states changed.
    pub fn map(&self, change: impl Fn(&Link) -> Link) -> Self {
        let steps = |steps: &[Step]| steps.iter().filter_map(Step::link).map(&change).map(Step::new).collect();
        Self { past: steps(&self.past), future: steps(&self.future), ..Self::new(self.declared.clone()) }
    }

    fn trim(&mut self) {
        self.past.drain(..self.past.len().saturating_sub(MOST_STEPS));
    }
}

/// The nearest step that differs from the present. A step can become equal, as when a new save includes its edit.
fn nearest_other<'a>(declared: &Declared, steps: &'a [Step], present: &Link) -> Option<(usize, &'a Link)> {
    let readable = steps.iter().enumerate().filter_map(|(index, step)| Some((index, step.link()?)));
    readable.rev().find(|(_, link)| !work::is_same(declared, link, present))
}
