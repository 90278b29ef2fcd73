//! Which parts of a link are the user's work, as opposed to where they are looking.

use levelscope_scene::setting::{Declared, Role};
use strum::VariantArray;

use crate::Link;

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
    /// The parts that make up a run. They belong to the lesson step or the area in which it was made.
    pub const OF_THE_RUN: [Self; 2] = [Self::Actions, Self::Recording];

    /// The role of the settings that belong to this part.
    fn role(self) -> Option<Role> {
        match self {
            Self::Edits => Some(Role::Edit),
            Self::Settings => Some(Role::Surroundings),
            Self::Breakpoints => Some(Role::Breakpoints),
            Self::Expectations => Some(Role::Expectations),
            Self::Actions | Self::Recording | Self::Pins => None,
        }
    }

    pub fn differs(self, declared: &Declared, one: &Link, other: &Link) -> bool {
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
        in_members || self.role().is_some_and(|role| !declared.agree(role, &one.options, &other.options))
    }

    pub fn copy(self, declared: &Declared, from: &Link, to: &mut Link) {
        if let Some(role) = self.role() {
            declared.copy(role, &from.options, &mut to.options);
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

pub(crate) fn differences(declared: &Declared, one: &Link, other: &Link) -> Vec<Part> {
    Part::VARIANTS.iter().copied().filter(|part| part.differs(declared, one, other)).collect()
}

pub(crate) fn is_same(declared: &Declared, one: &Link, other: &Link) -> bool {
    !Part::VARIANTS.iter().any(|part| part.differs(declared, one, other))
}

pub(crate) fn is_same_run(declared: &Declared, one: &Link, other: &Link) -> bool {
    !Part::OF_THE_RUN.iter().any(|part| part.differs(declared, one, other))
}

/// The parts that are not empty in this link.
pub(crate) fn parts_in(declared: &Declared, link: &Link) -> Vec<Part> {
    let mut blank = Link::to(link.origin.clone());
    // New runs have physics, so that is nothing that the user has made.
    blank.inputs.settings.physics = link.inputs.settings.physics;
    differences(declared, link, &blank)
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
    // A walk ends by letting go of the keys, and walking on replaces that.
    let is_left_off = before.inputs.actions.last().is_some_and(|last| last.kind.lets_go());
    let done = &before.inputs.actions[..before.inputs.actions.len() - usize::from(is_left_off)];
    let keeps_actions = after.inputs.actions.starts_with(done);
    let recorded = before.script().filter(|script| script.keys.samples() > 0);
    let keeps_keys = recorded.is_none_or(|earlier| after.script().is_some_and(|later| later.continues(earlier)));
    Part::OF_THE_RUN
        .into_iter()
        .zip([keeps_actions, keeps_keys])
        .filter(|(_, kept)| !kept)
        .map(|(part, _)| part)
        .collect()
}

/// Takes the run from another link, with the moment that it shows.
pub(crate) fn copy_run(declared: &Declared, from: &Link, to: &mut Link) {
    Part::OF_THE_RUN.iter().for_each(|part| part.copy(declared, from, to));
    to.position = from.position;
}

/// Takes all the work but the run from another link.
pub(crate) fn copy_all_but_run(declared: &Declared, from: &Link, to: &mut Link) {
    Part::VARIANTS
        .iter()
        .filter(|part| !Part::OF_THE_RUN.contains(part))
        .for_each(|part| part.copy(declared, from, to));
}
