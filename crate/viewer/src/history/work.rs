//! Which parts of a link are the user's work, as opposed to where they are looking.

use strum::VariantArray;

use crate::Link;
use crate::options::Scope;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Part {
    Actions,
    Recording,
    Edits,
    Settings,
    Expectations,
    Pins,
    Breakpoints,
}

impl Part {
    /// These make up a run, and belong to the lesson step or the area in which it was made.
    pub const OF_THE_RUN: [Self; 2] = [Self::Actions, Self::Recording];

    /// The options that belong to it.
    fn scope(self) -> Option<Scope> {
        match self {
            Self::Actions => Some(Scope::Inputs),
            Self::Edits => Some(Scope::Edit),
            Self::Settings => Some(Scope::Course),
            Self::Breakpoints => Some(Scope::Breakpoints),
            Self::Expectations => Some(Scope::Tests),
            Self::Recording | Self::Pins => None,
        }
    }

    pub fn differs(self, one: &Link, other: &Link) -> bool {
        let (ours, theirs) = (&one.inputs, &other.inputs);
        let in_members = match self {
            Self::Actions => ours.actions != theirs.actions,
            Self::Recording => one.script() != other.script(),
            Self::Edits => ours.edits != theirs.edits,
            Self::Settings => ours.settings != theirs.settings,
            Self::Expectations => ours.expect != theirs.expect,
            Self::Pins => one.pins != other.pins,
            Self::Breakpoints => false,
        };
        in_members || self.scope().is_some_and(|scope| !scope.agrees(&one.options, &other.options))
    }

    pub fn copy(self, from: &Link, to: &mut Link) {
        if let Some(scope) = self.scope() {
            scope.copy(&from.options, &mut to.options);
        }
        match self {
            Self::Actions => to.inputs.actions.clone_from(&from.inputs.actions),
            Self::Recording => to.runner.clone_from(&from.runner),
            Self::Edits => to.inputs.edits.clone_from(&from.inputs.edits),
            Self::Settings => to.inputs.settings.clone_from(&from.inputs.settings),
            Self::Expectations => to.inputs.expect.clone_from(&from.inputs.expect),
            Self::Pins => to.pins.clone_from(&from.pins),
            Self::Breakpoints => {}
        }
    }

    fn noun(self) -> &'static str {
        match self {
            Self::Actions => "actions",
            Self::Recording => "recording",
            Self::Edits => "edits",
            Self::Settings => "settings",
            Self::Expectations => "expectations",
            Self::Pins => "pins",
            Self::Breakpoints => "breakpoints",
        }
    }
}

pub(crate) fn differences(one: &Link, other: &Link) -> Vec<Part> {
    Part::VARIANTS.iter().copied().filter(|part| part.differs(one, other)).collect()
}

pub(crate) fn is_same(one: &Link, other: &Link) -> bool {
    !Part::VARIANTS.iter().any(|part| part.differs(one, other))
}

pub(crate) fn is_same_run(one: &Link, other: &Link) -> bool {
    !Part::OF_THE_RUN.iter().any(|part| part.differs(one, other))
}

/// The parts that hold anything.
pub(crate) fn parts_in(link: &Link) -> Vec<Part> {
    differences(link, &Link::to(link.origin.clone()))
}

/// "actions, edits and pins".
pub(crate) fn nouns(parts: &[Part]) -> String {
    let nouns: Vec<&str> = parts.iter().map(|part| part.noun()).collect();
    match nouns.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => nouns.concat(),
    }
}

/// The parts of the run that `after` has cut short or replaced, and not only added to.
pub(crate) fn dropped(before: &Link, after: &Link) -> Vec<Part> {
    let mut inputs = Scope::Inputs.within(&before.options);
    let keeps_actions = after.inputs.actions.starts_with(&before.inputs.actions)
        && inputs.all(|(key, earlier)| after.options.get(key).is_some_and(|later| later.starts_with(earlier)));
    let recorded = before.script().filter(|script| script.frames() > 0);
    let keeps_keys = recorded.is_none_or(|earlier| after.script().is_some_and(|later| later.continues(earlier)));
    Part::OF_THE_RUN
        .into_iter()
        .zip([keeps_actions, keeps_keys])
        .filter(|(_, kept)| !kept)
        .map(|(part, _)| part)
        .collect()
}

/// Takes the run from another link, with the moment that it shows.
pub(crate) fn copy_run(from: &Link, to: &mut Link) {
    Part::OF_THE_RUN.iter().for_each(|part| part.copy(from, to));
    Scope::Time.copy(&from.options, &mut to.options);
    to.position = from.position;
}

/// Takes all the work but the run from another link.
pub(crate) fn copy_all_but_run(from: &Link, to: &mut Link) {
    Part::VARIANTS.iter().filter(|part| !Part::OF_THE_RUN.contains(part)).for_each(|part| part.copy(from, to));
}
