//! Follows the warps of the Super Mario 64 levels that have been checked into their other levels.

use std::any::Any;

use levelscope_sm64::model::Level as Sm64Level;
use levelscope_viewer::{Games, Level};

use super::Checker;
use crate::input::Input;

pub(super) fn as_sm64(level: &Level) -> Option<&Sm64Level> {
    (&**level as &dyn Any).downcast_ref()
}

impl Checker {
    pub(super) fn follow_warps(&mut self, input: &mut Input) {
        let mut warps = std::mem::take(&mut self.warps);
        // The user did not ask for these levels, so their own problems are not reported.
        for source in warps.wanted() {
            let loaded = input.load(&source, Games::load_bare_level).value;
            loaded.iter().filter_map(as_sm64).for_each(|level| warps.add_destination(level));
        }
        warps.findings().into_iter().for_each(|finding| self.report.add_by_rule("warp", finding));
    }
}
