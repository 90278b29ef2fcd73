//! An event that is specific to one game.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use levelscope_level::ObjectId;

/// Breakpoints, lanes and "why?" use only the event's objects. The game's scene turns the rest into a sentence.
#[derive(Clone, Debug)]
pub struct GameEvent {
    /// Its kind, in snake case, for `trace --json`.
    pub name: &'static str,
    /// The object that it happens to.
    pub subject: ObjectId,
    pub other: Option<ObjectId>,
    detail: Rc<dyn Detail>,
}

trait Detail: Any + Debug {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Eq> Detail for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl GameEvent {
    pub fn new(name: &'static str, subject: ObjectId, other: Option<ObjectId>, detail: impl Any + Debug + Eq) -> Self {
        Self { name, subject, other, detail: Rc::new(detail) }
    }

    pub fn detail<T: Any>(&self) -> Option<&T> {
        (&*self.detail as &dyn Any).downcast_ref()
    }
}

impl PartialEq for GameEvent {
    fn eq(&self, other: &Self) -> bool {
        (self.subject, self.other) == (other.subject, other.other) && (*self.detail).equals(&*other.detail)
    }
}

impl Eq for GameEvent {}
