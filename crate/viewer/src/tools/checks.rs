//! When the level's checks are run: at once for whoever asks, or in slices behind the page.

use levelscope_analysis::checks::Finding;

use crate::session::Session;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Checks {
    #[default]
    OnDemand,
    Running,
    Done,
}

impl Checks {
    pub fn defer(&mut self) {
        *self = Self::Running;
    }

    /// An edit makes a new scene, which has not been checked.
    pub fn restart(&mut self) {
        if *self == Self::Done {
            *self = Self::Running;
        }
    }

    /// True if the checks have just ended.
    pub fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let has_ended = *self == Self::Running && session.scene.check(has_time);
        if has_ended {
            *self = Self::Done;
        }
        has_ended
    }

    /// Empty while the checks are running.
    pub fn findings(self, session: &Session) -> &[Finding] {
        if self == Self::Running { &[] } else { session.scene.findings() }
    }
}
