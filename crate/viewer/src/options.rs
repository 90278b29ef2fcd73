//! What each option of the view affects. Keys are parts of links (`o.KEY`), so they never change.

use std::collections::BTreeMap;

use levelscope_scene::WATER_LINE;
use levelscope_scene::stepper::FRAME;

use crate::lesson::PAGE_OPTION;
use crate::panels::BREAKPOINTS_OPTION;
use crate::viewer::testing::ERROR_OPTION;

pub(crate) type Options = BTreeMap<String, String>;

/// Followed by the number of a Sonic object.
pub(crate) const OBJECT_PREFIXES: [&str; 2] = ["subtype.", "flip."];
/// Followed by the number of a Super Mario 64 area.
pub(crate) const PARAMETERS_PREFIX: &str = "parameters";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// A panel's passing state, which stays out of links.
    Draft,
    /// How the level is shown.
    View,
    /// Which run is shown: a lesson's step, or an area and an act.
    Setup,
    /// The moment that is shown, in a scene that steps by frames.
    Time,
    /// The user's inputs to the run, in such a scene.
    Inputs,
    /// A value that the user tries in place of the file's.
    Edit,
    /// The runner's surroundings, so the run is replayed when it changes.
    Course,
    Breakpoints,
    /// What was wrong with the scenario file that the expectations came from.
    Tests,
}

impl Scope {
    pub fn of(key: &str) -> Self {
        match key {
            _ if key.starts_with('_') => Self::Draft,
            PAGE_OPTION | "area" | "act" | "node" | "start" => Self::Setup,
            FRAME => Self::Time,
            "inputs" => Self::Inputs,
            WATER_LINE | "wrap" | "swapped" => Self::Course,
            ERROR_OPTION => Self::Tests,
            BREAKPOINTS_OPTION => Self::Breakpoints,
            _ if OBJECT_PREFIXES.iter().chain([&PARAMETERS_PREFIX]).any(|prefix| key.starts_with(prefix)) => Self::Edit,
            _ => Self::View,
        }
    }

    /// Whether two sets of options are equal in this scope.
    pub fn agrees(self, one: &Options, other: &Options) -> bool {
        self.within(one).eq(self.within(other))
    }

    pub fn within(self, options: &Options) -> impl Iterator<Item = (&String, &String)> {
        options.iter().filter(move |(key, _)| Self::of(key) == self)
    }

    /// Replaces the options of this scope.
    pub fn copy(self, from: &Options, to: &mut Options) {
        to.retain(|key, _| Self::of(key) != self);
        to.extend(self.within(from).map(|(key, value)| (key.clone(), value.clone())));
    }
}
