//! One moment of a search, with what has been learnt there.

use super::{Ban, Errand};
use crate::logic::{FactId, GOAL};
use crate::mesh::LinkId;
use crate::travel::{Journal, Traveller};

/// A moment on the way, and how it was reached from the one before.
#[derive(Clone)]
pub struct Stage {
    pub traveller: Traveller,
    pub journal: Journal,
    /// The errand that was completed.
    pub errand: Option<Errand>,
    pub is_milestone: bool,
    pub(super) subject: FactId,
    pub(super) last_link: Option<LinkId>,
    pub(super) errands: Vec<Errand>,
    /// What is known to be of no use from here on.
    pub(super) bans: Vec<Ban>,
    /// What leads to a dead end before the next milestone.
    pub(super) detours: Vec<Ban>,
    /// The milestones that led to a dead end from here, and the ban that would avoid each.
    pub(super) put_off: Vec<(FactId, Ban)>,
    /// The deeds that dead ends after this stage lacked, and whether the last of them is to be done next.
    pub(super) reminders: Vec<Errand>,
    pub(super) is_reminded: bool,
    /// Whether the rules saw no way when the errand was chosen.
    pub(super) is_blind: bool,
    pub(super) has_settled: bool,
    /// Whether something has been missed since the last milestone. A race may last several steps.
    pub(super) hurries: bool,
    /// Whether a step from here has failed, and how often at its very start.
    pub(super) has_failed: bool,
    pub(super) false_starts: u32,
}

impl Stage {
    pub fn new(traveller: Traveller) -> Self {
        Self {
            traveller,
            journal: Journal::default(),
            errand: None,
            is_milestone: false,
            subject: GOAL,
            last_link: None,
            errands: Vec::new(),
            bans: Vec::new(),
            detours: Vec::new(),
            put_off: Vec::new(),
            reminders: Vec::new(),
            is_reminded: false,
            is_blind: false,
            has_settled: false,
            hurries: false,
            has_failed: false,
            false_starts: 0,
        }
    }

    /// Whether something has been learnt at this stage, which may be why the rules see no way.
    pub(super) fn is_relearnt(&self, before: &Self) -> bool {
        self.has_failed
            || self.bans.len() > before.bans.len()
            || self.detours.len() > if self.is_milestone && !self.is_blind { 0 } else { before.detours.len() }
    }
}
