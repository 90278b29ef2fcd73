//! "How do I?": the fewest player actions that bring something about, found by trying them on copies of a run.
//!
//! The search is a row of [`Pass`]es. The first looks only at what is wired to the goal; the later ones look wider,
//! wait longer or time their actions more finely. Once there is a route, the rest look only for a shorter one.

mod fingerprint;
mod frontier;
mod goal;
mod pass;
mod plan;
mod replay;
mod trial;
mod upstream;

use std::rc::Rc;

use levelscope_level::limits;
use levelscope_sim::triggers::{Action, FrameLog, Simulation};

pub use goal::{BadGoal, Goal};
use pass::{Pass, Step};
use plan::{PLANS, Plan};
use upstream::Scope;
pub use upstream::{Connection, is_exit};

/// The work after which a search gives up. One unit is about one message delivered.
const ROUTE_WORK: u64 = 40_000_000;
/// What may be spent on making sure that there is no shorter route than one already found.
const SHORTENING_WORK: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// One to a frame, earliest first.
    pub actions: Vec<Action>,
    /// The frame in which the goal is met.
    pub frame: u32,
}

/// A search from level start. Its result does not depend on how it is sliced.
pub struct RouteSearch {
    start: Box<dyn Simulation>,
    scope: Rc<Scope>,
    plans: std::slice::Iter<'static, Plan>,
    pass: Option<Pass>,
    /// The work of the passes that are over.
    spent: u64,
    /// Where the count of work stops.
    limit: u64,
    best: Option<Route>,
}

impl RouteSearch {
    /// `start` is a run with nothing done yet.
    pub fn new(mut start: Box<dyn Simulation>, connections: &[Connection], goal: Goal) -> Self {
        let mut log = FrameLog::default();
        start.run_frame(&[], Some(&mut log));
        let scope = Rc::new(Scope::new(&*start, connections, goal));
        let best = goal.is_met_in(&log).then_some(Route { actions: Vec::new(), frame: 0 });
        let mut search = Self { start, scope, plans: PLANS.iter(), pass: None, spent: 0, limit: ROUTE_WORK, best };
        search.begin_pass();
        search
    }

    pub fn is_over(&self) -> bool {
        self.pass.is_none()
    }

    /// The shortest so far. None at the end means that none was found, not that there is none.
    pub fn route(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    /// How much of the limit on work is used, from 0 to 100.
    pub fn percent(&self) -> u64 {
        ((self.spent + self.pass.as_ref().map_or(0, Pass::work)) * 100 / self.limit).min(100)
    }

    pub fn advance(&mut self, has_time: &mut dyn FnMut() -> bool) {
        while let Some(pass) = &mut self.pass {
            let step = pass.step();
            if step != Step::Going {
                self.spent += pass.work();
                if let Step::Found(route) = step {
                    self.limit = self.limit.min(self.spent + SHORTENING_WORK);
                    self.best = Some(route);
                }
                self.begin_pass();
            }
            if !has_time() {
                return;
            }
        }
    }

    /// A pass gets its share of the work that is left, so what one does not use goes to the later ones.
    fn begin_pass(&mut self) {
        let most_actions =
            self.best.as_ref().map_or(limits::ROUTE_ACTIONS, |route| route.actions.len().saturating_sub(1));
        let shares: u64 = self.plans.clone().map(|plan| plan.share).sum();
        // The first pass has already tried doing nothing.
        self.pass = self.plans.next().filter(|_| most_actions > 0).map(|plan| {
            let allowance = self.limit.saturating_sub(self.spent) * plan.share / shares;
            Pass::new(&*self.start, Rc::clone(&self.scope), plan, most_actions, allowance)
        });
    }
}
