//! Changing a session's settings, and those that steer its playback.

use levelscope_level::limits;
use levelscope_run::Action;
use levelscope_run::playback::{Breakpoint, Position};
use levelscope_scene::setting::{Flag, Options, Role, Scope, Setting, store};

use super::{Change, Session};

pub const MOST_BREAKPOINTS: usize = 64;

pub static FRAME: Setting<Option<u32>> =
    Setting::new("frame", Scope::Shorthand, None, "Shows the end of this frame of the run").up_to(limits::RUN_FRAMES);
pub static BREAKPOINTS: Setting<Vec<Breakpoint>> =
    Setting::new("break", Scope::Debugger, Vec::new(), "Where play stops").role(Role::Breakpoints);
pub static BACKGROUND: Setting<Flag> = Setting::new(
    "background",
    Scope::Debugger,
    Flag(false),
    "Lists and steps through what the user did not cause, too",
);

impl Session {
    /// Empty text restores the default.
    pub fn set_option(&mut self, key: &str, text: String) {
        let is_same = self.shown.options.get(key).map_or("", String::as_str) == text;
        let area = self.scene.area(&self.shown.options, None);
        store(&mut self.shown.options, key, text);
        if self.scene.area(&self.shown.options, None) != area {
            // Each area numbers its objects from 0, so these would pass to other objects.
            self.expectations.clear();
            self.shown.options.retain(|key, _| self.declared.scope(key) != Scope::Debugger);
        }
        match self.declared.scope(key) {
            Scope::Run if !is_same => self.replay(),
            Scope::Shorthand => self.apply_shorthands(),
            _ => self.apply_settings(),
        }
    }

    /// Removes the shorthands from the options, and returns the actions and position that they stand for.
    pub fn take_shorthands(&self, options: &mut Options) -> (Option<Vec<Action>>, Option<Position>) {
        let spelt = (self.rules().typed_actions(options), FRAME.get(options).map(Position::after));
        options.retain(|key, _| self.declared.scope(key) != Scope::Shorthand);
        spelt
    }

    pub fn apply_shorthands(&mut self) {
        let mut options = std::mem::take(&mut self.shown.options);
        let (actions, position) = self.take_shorthands(&mut options);
        self.shown.options = options;
        actions.into_iter().for_each(|actions| self.replay_with(actions));
        position.into_iter().for_each(|position| self.seek(position));
    }

    /// To be called after the options have been changed in any other way than by [`Self::set_option`].
    pub fn apply_settings(&mut self) {
        if let Some(playback) = &mut self.run.playback {
            playback.with_background = BACKGROUND.get(&self.shown.options).0;
            playback.breakpoints = BREAKPOINTS.get(&self.shown.options);
            playback.breakpoints.truncate(MOST_BREAKPOINTS);
        }
        self.note(Change::Shown);
    }
}
