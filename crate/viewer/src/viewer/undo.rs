//! Keeping the user's work: undo and redo, the browser's Back, and taking up a stored history.

use std::rc::Rc;

use levelscope_scene::setting::{Declared, Role};
use levelscope_scene::{Command, PinCommand, RunnerCommand};

use super::Viewer;
use super::new_save::{Renumberings, Save};
use crate::history::work::Part;
use crate::history::{Notice, work};
use crate::viewer::{Gesture, History};
use crate::{Link, StoredHistory};

pub struct Undo {
    pub history: History,
    /// The previous save, if this one lacks objects that the work named. The next save may have them again.
    pub fuller_save: Option<Rc<Save>>,
    pub renumberings: Renumberings,
}

impl Viewer {
    /// Makes a change, as one step of undo or as part of a gesture's step.
    pub(super) fn undoably<T>(&mut self, gesture: Option<Gesture>, change: impl FnOnce(&mut Self) -> T) -> T {
        self.undo.history.end_other_gesture(gesture.as_ref());
        let before = self.link_without_files();
        let result = change(self);
        let after = self.link_without_files();
        if !work::is_same(&self.session.declared, &before, &after) {
            let dropped = work::dropped(&before, &after);
            if self.undo.history.record(before, gesture) && !dropped.is_empty() {
                let text = format!("That replaced some of your {}.", work::nouns(&dropped));
                self.undo.history.notice = Some(Notice::undoable(text));
            }
        }
        result
    }

    pub(super) fn undo_or_redo(&mut self, back: bool) {
        self.undo.history.end_other_gesture(None);
        if let Some(step) = self.undo.history.travel(back, self.link_without_files()) {
            self.take_work(&step);
        }
    }

    /// Takes the work of a link to this level. The view stays, unless the work was done in another step or area.
    fn take_work(&mut self, step: &Link) {
        let step = &self.expand_shorthands(step);
        let mut link = self.link_without_files();
        if !self.session.declared.agree(Role::Place, &link.options, &step.options) {
            return self.restore(step);
        }
        let changed = work::differences(&self.session.declared, &link, step);
        work::copy_all_but_run(&self.session.declared, step, &mut link);
        if changed.contains(&Part::Edits) {
            (link.selection, link.channel) = (step.selection, step.channel);
        }
        if !work::is_same_run(&self.session.declared, &link, step) {
            work::copy_run(&self.session.declared, step, &mut link);
        }
        if changed.iter().all(|part| matches!(part, Part::Pins | Part::Breakpoints | Part::Expectations)) {
            self.restore_notes(&link);
        } else {
            self.session.declared.forget_records(&mut link.options);
            self.restore(&link);
        }
    }

    /// Goes to the place that an earlier address shows, and keeps the work as it is now.
    pub(super) fn revisit(&mut self, fragment: &str) {
        let Ok(mut link) = Link::parse(fragment).map(|link| self.expand_shorthands(&link)) else { return };
        let now = self.link_without_files();
        if now.origin.differs_from(&link.origin) {
            link = self.view_from_earlier_save(&link);
        }
        if !work::is_same(&self.session.declared, &link, &now) {
            self.session.declared.forget_records(&mut link.options);
        }
        work::copy_all_but_run(&self.session.declared, &now, &mut link);
        if self.session.declared.agree(Role::Place, &link.options, &now.options)
            && !work::is_same_run(&self.session.declared, &link, &now)
        {
            work::copy_run(&self.session.declared, &now, &mut link);
        }
        self.restore(&link);
    }

    pub fn stored_history(&self) -> StoredHistory {
        self.undo.history.to_stored(&self.link_without_files())
    }

    /// Restores this level's stored history. `resumes` says that it is newer than the opened link, as after a reload.
    /// Otherwise the stored work is one Undo away, except in a sandbox, which is shown as it was left.
    pub fn resume_history(&mut self, stored: &StoredHistory, resumes: bool) {
        let mut earlier = History::from_stored(stored, self.session.declared.clone());
        let opened = self.undo.history.first().cloned().unwrap_or_else(|| self.link_without_files());
        if let Some(left) =
            Link::parse(&stored.present).ok().filter(|left| !work::is_same(&self.session.declared, left, &opened))
        {
            let is_blank = work::parts_in(&self.session.declared, &opened).is_empty();
            let is_sandbox = self.tools.lesson.iter().flat_map(|tool| &tool.lesson.pages).any(|page| page.is_sandbox);
            if self.undo.history.is_empty() && (resumes || is_sandbox && is_blank) {
                if !is_blank && !earlier.holds(&opened) {
                    earlier.push(opened);
                }
                self.take_work(&left);
            } else {
                set_aside(&self.session.declared, left, &opened, &mut earlier);
            }
        }
        self.undo.history.prepend(earlier);
    }
}

fn set_aside(declared: &Declared, left: Link, opened: &Link, history: &mut History) {
    let parts = work::parts_in(declared, &left);
    if parts.is_empty() {
        return;
    }
    // A few actions are quick to redo, and are not worth a notice at every visit.
    if parts.iter().any(|&part| part != Part::Actions && part.differs(declared, &left, opened)) {
        let text = format!("Your {} from last time can be brought back.", work::nouns(&parts));
        history.notice = Some(Notice::undoable(text));
    }
    history.push(left);
}

pub(super) fn gesture_of(declared: &Declared, command: &Command) -> Option<Gesture> {
    use RunnerCommand::{Hold, PlayOrPause, StepForward};
    match command {
        Command::DragTo { .. } => Some(Gesture::Drag),
        Command::Runner { command: Hold { .. } | PlayOrPause | StepForward } => Some(Gesture::Drive),
        Command::Pin { command: PinCommand::Write { index, .. } } => Some(Gesture::Type(*index)),
        Command::SetOption { key, .. }
            if declared.role(key) == Some(Role::Surroundings) || declared.is_written(key) =>
        {
            Some(Gesture::Slide(key.clone()))
        }
        _ => None,
    }
}

/// Whether a command replaces the run on purpose, so that losing the old one needs no notice.
pub(super) fn replaces_run(command: &Command) -> bool {
    match command {
        // Going to another area resets the run on the way, which the user may not expect.
        Command::All { commands } => commands.iter().any(|command| *command != Command::Reset && replaces_run(command)),
        Command::Reset | Command::Lesson { .. } | Command::Runner { command: RunnerCommand::Remove } => true,
        Command::Revisit { .. } | Command::Teach { .. } => true,
        _ => false,
    }
}
