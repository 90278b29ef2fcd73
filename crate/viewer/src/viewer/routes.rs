//! The search for a route to the goal that the user asked about. It begins again whenever the level changes.

use std::rc::Rc;

use levelscope_analysis::route::{Connection, Goal, RouteSearch};
use levelscope_run::Settings;
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Scene, Wire};

use super::Viewer;

/// The option that holds the [`Goal`].
pub(crate) const ROUTE_OPTION: &str = "route";

pub(crate) struct RouteJob {
    pub goal: Goal,
    pub search: RouteSearch,
    scene: Rc<dyn Scene>,
    settings: Settings,
}

impl RouteJob {
    fn new(goal: Goal, scene: &Rc<dyn Scene>, settings: &Settings) -> Option<Self> {
        let wiring = scene.wiring()?;
        // The wires as level start leaves them, not as they are at the moment that is shown.
        let mut started = wiring.start(settings);
        started.run_frame(&[], None);
        let run = RunView::between_frames(&*started, settings);
        let connection = |Wire { from, to, channel, .. }| Connection { from, to, channel };
        let connections: Vec<Connection> = wiring.wires(&View::bare(Some(run))).into_iter().map(connection).collect();
        let search = RouteSearch::new(wiring.start(settings), &connections, goal);
        Some(Self { goal, search, scene: Rc::clone(scene), settings: settings.clone() })
    }
}

impl Viewer {
    pub(super) fn review_route(&mut self) {
        let goal: Option<Goal> = self.view().option(ROUTE_OPTION);
        let is_current = |job: &RouteJob| {
            Some(job.goal) == goal && Rc::ptr_eq(&job.scene, &self.scene) && job.settings == self.settings
        };
        if !self.route.as_ref().is_some_and(is_current) {
            self.route = goal.and_then(|goal| RouteJob::new(goal, &self.scene, &self.settings));
        }
    }

    pub(super) fn is_searching(&self) -> bool {
        self.route.as_ref().is_some_and(|job| !job.search.is_over())
    }

    /// True if there is news to show.
    pub(super) fn advance_route(&mut self, has_time: &mut dyn FnMut() -> bool) -> bool {
        let Some(RouteJob { search, .. }) = self.route.as_mut().filter(|job| !job.search.is_over()) else {
            return false;
        };
        let before = search.percent();
        search.advance(has_time);
        search.is_over() || search.percent() != before
    }

    /// Makes the route's actions those of the run, which waits at level start.
    pub(super) fn follow_route(&mut self) {
        if let Some(route) = self.route.as_ref().and_then(|job| job.search.route()) {
            self.start_over(route.actions.clone());
        }
    }
}
