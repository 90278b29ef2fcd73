//! Lock, Unlock and one-shot spread up a chain of conditions, until it forks.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};
use levelscope_run::Caveat;

use crate::machine::{Flow, Machine, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Spread {
    Lock(bool),
    Spend,
}

impl Spread {
    /// Whether another condition on the same channel still needs the links above.
    fn is_held_back_by(self, sibling: Row<'_>) -> bool {
        match self {
            Self::Lock(locked) => sibling.is(Locked) != locked,
            Self::Spend => sibling.is(TriggerOnce) && !sibling.is(IsTriggered),
        }
    }
}

impl<W: World> Machine<W> {
    /// Call this after a condition's lock has changed.
    pub fn lock_condition(&mut self, id: ObjectId, spreads: bool) -> Flow {
        let change = Spread::Lock(self.is(id, Locked));
        if spreads {
            return self.spread(id, change);
        }
        self.take_spread(id, change);
        Ok(())
    }

    pub(super) fn spend_condition(&mut self, id: ObjectId) -> Flow {
        self.spread(id, Spread::Spend)
    }

    fn spread(&mut self, id: ObjectId, change: Spread) -> Flow {
        self.take_spread(id, change);
        let all = Rc::clone(&self.conditions.all);
        let channel = self.get(id, RxId);
        self.spend(all.len() / 16)?;
        for &above in all.iter() {
            if self.get(above, TxId) != channel {
                continue;
            }
            let mut siblings = all.iter().filter(|&&other| other != id && self.get(other, RxId) == channel);
            if siblings.any(|&sibling| change.is_held_back_by(self.row(sibling))) {
                break;
            }
            self.caveat_if(true, id, Caveat::SpreadsUpChain);
            self.nest(above, |machine| machine.spread(above, change))?;
        }
        Ok(())
    }

    fn take_spread(&mut self, id: ObjectId, change: Spread) {
        self.cancel_timers(id);
        let Spread::Lock(locked) = change else { return self.set(id, IsTriggered, true) };
        self.set_all(id, [(Locked, locked.into()), (RestState, 0), (State, 0)]);
        if self.is(id, BusyTime) {
            self.set(id, Busy, 0);
        }
    }
}
