//! "How do I?": the fewest player actions that bring something about, found by trying them on copies of a run.
//!
//! The search is a series of [`Pass`]es. The first looks only at what is wired to the goal; the later ones look wider,
//! wait longer or time their actions more finely. Once there is a route, the rest look only for a shorter one.

mod fingerprint;
mod frontier;
mod goal;
mod pass;
mod replay;
mod strategy;
mod trial;
mod upstream;

use std::mem::discriminant;
use std::rc::Rc;

use levelscope_level::limits;
use levelscope_run::{Action, End, FrameLog, Simulation};

pub use goal::{BadGoal, Goal};
use pass::{Pass, Step};
use strategy::STRATEGIES;
use upstream::Scope;
pub use upstream::{Connection, is_exit};

/// The work in one share of a pass, where a unit is about one message delivered. The passes have 20 shares in all.
const SHARE_OF_WORK: u64 = 2_000_000;
/// The work in one share once a route is known, and only a shorter one is looked for.
const SHARE_OF_SHORTENING: u64 = 250_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// At most one action per frame, earliest first.
    pub actions: Vec<Action>,
    /// The frame in which the goal is met.
    pub frame: u32,
}

/// A search from level start. Its result does not depend on how it is sliced.
pub struct RouteSearch {
    start: Box<dyn Simulation>,
    scope: Rc<Scope>,
    /// The index in [`STRATEGIES`] of the current pass.
    pass_index: usize,
    pass: Option<Pass>,
    best: Option<Route>,
    stops: Vec<End>,
}

impl RouteSearch {
    /// `start` is a run with nothing done yet.
    pub fn new(mut start: Box<dyn Simulation>, connections: &[Connection], goal: Goal) -> Self {
        let mut log = FrameLog::default();
        start.run_frame(&[], Some(&mut log));
        let scope = Rc::new(Scope::new(&*start, connections, goal));
        let best = goal.is_met_in(&log).then_some(Route { actions: Vec::new(), frame: 0 });
        let mut search = Self { start, scope, pass_index: 0, pass: None, best, stops: Vec::new() };
        search.begin_pass(0);
        search
    }

    pub fn is_over(&self) -> bool {
        self.pass.is_none()
    }

    /// The shortest route so far. `None` at the end does not prove that there is no route.
    pub fn route(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    /// What has cut trials short: each limit, the first loop and the first error.
    pub fn stops(&self) -> &[End] {
        &self.stops
    }

    /// The search's progress towards its work limit, from 0 to 100.
    pub fn percent(&self) -> u64 {
        let done_of = |index: usize| match &self.pass {
            Some(pass) if index == self.pass_index => pass.percent(),
            Some(_) if index > self.pass_index => 0,
            _ => 100,
        };
        let done: u64 = STRATEGIES.iter().enumerate().map(|(index, strategy)| strategy.share * done_of(index)).sum();
        done / STRATEGIES.iter().map(|strategy| strategy.share).sum::<u64>()
    }

    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while let Some(pass) = &mut self.pass {
            match pass.step() {
                Step::Going => {}
                Step::Found(route) => {
                    self.best = Some(route);
                    self.begin_pass(self.pass_index + 1);
                }
                Step::Stopped(end) => self.note_stop(end),
                Step::Failed => self.begin_pass(self.pass_index + 1),
            }
            if !has_time() {
                return;
            }
        }
    }

    fn note_stop(&mut self, end: End) {
        let is_alike = |known: &End| match known {
            End::Limit(_) => *known == end,
            _ => discriminant(known) == discriminant(&end),
        };
        if !self.stops.iter().any(is_alike) {
            self.stops.push(end);
        }
    }

    fn begin_pass(&mut self, index: usize) {
        let (most_actions, share) = match &self.best {
            None => (limits::ROUTE_ACTIONS, SHARE_OF_WORK),
            Some(route) => (route.actions.len().saturating_sub(1), SHARE_OF_SHORTENING),
        };
        // The first pass has already tried doing nothing.
        let strategy = STRATEGIES.get(index).filter(|_| most_actions > 0);
        self.pass_index = index;
        self.pass = strategy.map(|strategy| {
            Pass::new(&*self.start, Rc::clone(&self.scope), strategy, most_actions, strategy.share * share)
        });
    }
}
