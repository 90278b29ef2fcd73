//! What a game gives the viewer if it can find the way through a level. Legs, traps and their playing are the viewer's own.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use levelscope_analysis::Words;
use levelscope_level::ObjectId;
use levelscope_level::slices::Task;
use levelscope_render::Colour;
use levelscope_run::{Feet, GameSettings, Script, Simulation};

use crate::view::View;

/// The goal that says whether a level can be finished.
pub const EXIT: &str = "exit";

/// The level must be [`Walkable`](crate::walkable::Walkable). A goal is text, as links and the command line have it.
pub trait Walkthroughs {
    /// The goals to offer, each with its label. The last may be the selection.
    fn goals(&self, view: &View<'_>) -> Vec<(String, &'static str)>;

    /// `None` if the level has no such goal. The search fills the report in as it goes, the answer first.
    fn search(&self, settings: &GameSettings, goal: &str, report: Rc<RefCell<Report>>) -> Option<Task<()>>;

    /// Where the player can get to from this moment of a run.
    fn reach(&self, settings: &GameSettings, run: &dyn Simulation) -> Task<Reach>;
}

#[derive(Default)]
pub struct Report {
    /// What the search does now: "Planning". Empty once it is over.
    pub stage: &'static str,
    pub answer: Option<Answer>,
    pub legs: Vec<Leg>,
    /// Where the player is stopped, if no way was found.
    pub frontier: Vec<Remark>,
    /// The keys that walk the legs, once they have been played.
    pub script: Option<Script>,
    pub traps: Vec<Trap>,
    /// Keys and secrets that cannot be got, and an exit that some difficulty shuts.
    pub lost_prizes: Vec<Remark>,
    pub lost_items: Vec<Remark>,
}

#[derive(Clone)]
pub struct Answer {
    /// `None` if no way was found, but there may be one.
    pub is_possible: Option<bool>,
    /// Whether the way rests on a guess.
    pub is_guessed: bool,
    /// "It can be finished".
    pub title: &'static str,
    /// How sure that is. May be empty.
    pub words: Words,
}

pub struct Leg {
    pub title: Words,
    /// A sentence each.
    pub details: Vec<Words>,
    /// Each stretch is walked in one piece. Between two, the player is taken elsewhere.
    pub stretches: Vec<Vec<Feet>>,
    /// What the player acts on at its end.
    pub object: Option<ObjectId>,
    /// An outline that stands for that, and the colour of its disc.
    pub sign: Option<(&'static str, Option<Colour>)>,
    /// Its part of the script.
    pub ticks: Option<Range<u32>>,
}

pub struct Remark {
    pub words: Words,
    pub object: ObjectId,
    pub at: Option<Feet>,
}

pub struct Trap {
    pub remark: Remark,
    /// Those that the player can still get to.
    pub rooms: Vec<ObjectId>,
    /// The keys that walk into it. Without them it is only suspected.
    pub script: Option<Script>,
}

#[derive(Default)]
pub struct Reach {
    /// By working only the doors and lifts on the way.
    pub now: Vec<ObjectId>,
    /// After taking keys, or setting off something elsewhere.
    pub later: Vec<ObjectId>,
}
