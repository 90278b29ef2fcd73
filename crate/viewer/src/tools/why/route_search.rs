//! The search for a route to the goal that the user asked about. It begins again whenever the level changes.

use levelscope_scene::setting::Scope;
use std::rc::Rc;

use levelscope_analysis::route::{Connection, Goal, RouteSearch};
use levelscope_run::GameSettings;
use levelscope_scene::setting::Setting;
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Scene, Wire};

use crate::session::Session;

pub static ROUTE: Setting<Option<Goal>> = Setting::new("route", Scope::Debugger, None, "The goal of a route");

pub struct RouteJob {
    pub goal: Goal,
    pub search: RouteSearch,
    scene: Rc<dyn Scene>,
    settings: GameSettings,
}

/// The settings of a route. It ignores walking, and so needs no physics.
pub fn wiring_alone(session: &Session) -> GameSettings {
    GameSettings { physics: false, ..session.run.settings.clone() }
}

impl RouteJob {
    /// `None` unless the user has asked for a route.
    pub fn new(session: &Session) -> Option<Self> {
        let (goal, wiring) = session.get(&ROUTE).zip(session.scene.wiring())?;
        let settings = &wiring_alone(session);
        let start = session.rules().start(&session.shown.options, settings);
        // Use the wires as they are after level start, not at the moment that is shown.
        let mut started = start.snapshot();
        started.run_frame(&[], None);
        let run = RunView::between_frames(&*started, settings);
        let connection = |Wire { from, to, channel, .. }| Connection { from, to, channel };
        let connections: Vec<Connection> = wiring.wires(&View::bare(Some(run))).into_iter().map(connection).collect();
        let search = RouteSearch::new(start, &connections, goal);
        Some(Self { goal, search, scene: Rc::clone(&session.scene), settings: settings.clone() })
    }

    pub fn is_current(&self, session: &Session) -> bool {
        Some(self.goal) == session.get(&ROUTE)
            && Rc::ptr_eq(&self.scene, &session.scene)
            && self.settings == wiring_alone(session)
    }

    /// True if there is news to show.
    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        if self.search.is_over() {
            return false;
        }
        let before = self.search.percent();
        self.search.advance(has_time);
        self.search.is_over() || self.search.percent() != before
    }
}
