//! Which objects lead to the end of the level, and which changes would leave it without one.

use std::collections::BTreeSet;

use levelscope_level::{Edit, ObjectId};
use levelscope_triggers::blood::numbers::{channel, command};

use super::Circuit;

const EXITS: [u16; 3] = [channel::EXIT, channel::SECRET_EXIT, channel::EXIT_TO];

impl Circuit {
    /// Whether anything can ever end the level.
    pub(crate) fn has_way_out(&self) -> bool {
        EXITS.into_iter().any(|on| self.may_exit_on(on))
    }

    /// The exits, and every object that can lead to one.
    pub(crate) fn leading_to_exits(&self) -> BTreeSet<ObjectId> {
        let mut found = BTreeSet::new();
        for &exit in EXITS.into_iter().flat_map(|on| self.senders(on)) {
            if !found.contains(&exit) {
                found.extend(self.upstream(exit));
            }
        }
        found
    }

    /// Whether the edit removes the level's way out. A secret exit does not replace the normal one.
    pub(crate) fn takes_last_exit(&self, Edit { object, field, value }: Edit) -> bool {
        if !self.has_way_out() || !self.leading_to_exits().contains(&object) {
            return false;
        }
        let mut objects = self.objects.clone();
        objects.set(object, field, value);
        let changed = Self::of(&objects, self.parts.keys().copied(), self.is_modern, self.keys, self.dialect);
        !changed.has_way_out() || (self.may_exit_on(channel::EXIT) && !changed.may_exit_on(channel::EXIT))
    }

    fn may_exit_on(&self, on: u16) -> bool {
        self.commands_on(on).any(|sent| on != channel::EXIT_TO || sent >= command::NUMBERED)
    }
}
