//! "Why?", "why not?" and "how do I…?". `panel` lays the answers out for the page, and `plain` for the command line.

mod causes;
mod changes;
mod next_steps;
mod panel;
mod plain;
mod route_search;
mod routes;
mod story;
mod thread;
mod why_not;

use std::cell::RefCell;
use std::rc::Rc;

use levelscope_analysis::route::RouteSearch;
use levelscope_analysis::why_not::{Answer, why_not as analyse_why_not};
use levelscope_level::ObjectId;
use levelscope_run::playback::{Playback, Topic};
use levelscope_scene::sheet::{Block, Dock, Panel};

use crate::record_line::tick_link;
use crate::record_name::WHY_PANEL;
use crate::session::Session;
use crate::tools::{Change, Tool, WHY};
use causes::{CauseChain, Causes};
use changes::Changes;
pub use changes::{last_change, telling_record};
use route_search::RouteJob;
pub use route_search::{ROUTE, wiring_alone};
pub use routes::{RouteAnswer, has_exit};
use why_not::WhyNot;

/// The answers about the selection, and about the record that was asked about.
pub struct WhyAnswer {
    chain: Option<CauseChain>,
    changes: Option<Changes>,
    why_not: Option<WhyNot>,
}

#[derive(Default)]
pub struct Why {
    /// The causes of the record that was asked about.
    causes: Option<Causes>,
    /// Cached "why not?" for an object; cleared when another step is shown.
    asked: RefCell<Option<(ObjectId, Option<Rc<Answer>>)>>,
    route: Option<RouteJob>,
}

impl Why {
    pub fn causes(&self) -> Option<&Causes> {
        self.causes.as_ref()
    }

    /// The "why not?" answer for the selection.
    pub fn why_not(&self, session: &Session) -> Option<Rc<Answer>> {
        let (wiring, playback) = session.scene.wiring().zip(session.playback())?;
        let object = session.shown.selection?;
        let answer =
            || analyse_why_not(&wiring.circuit(), playback, (&session.run.settings).into(), object).map(Rc::new);
        let mut asked = self.asked.borrow_mut();
        asked.take_if(|(earlier, _)| *earlier != object);
        asked.get_or_insert_with(|| (object, answer())).1.clone()
    }

    pub fn answer(&self, session: &Session) -> WhyAnswer {
        let selected = session.playback().zip(session.shown.selection);
        WhyAnswer {
            chain: self.causes.as_ref().map(|causes| causes.tell(session, tick_link)),
            changes: selected.map(|(playback, object)| Changes::of(session, playback, object, tick_link)),
            why_not: self.why_not(session).and_then(|answer| WhyNot::of(session, &answer)),
        }
    }

    pub fn route_search(&self) -> Option<&RouteSearch> {
        self.route.as_ref().map(|job| &job.search)
    }

    pub fn route_answer(&self, session: &Session) -> Option<RouteAnswer> {
        self.route.as_ref().map(|job| RouteAnswer::of(session, job))
    }

    /// Whether it has something to say about an event or the selection.
    fn is_in_inspector(&self, session: &Session) -> bool {
        let takes_part = |(playback, object): (&Playback, ObjectId)| {
            let past = 0..playback.position().frame + 1;
            routes::has_state(session, object) || playback.frames_about(Topic::Object(object), past).next().is_some()
        };
        self.causes.is_some() || session.playback().zip(session.shown.selection).is_some_and(takes_part)
    }

    fn review_causes(&mut self, session: &Session) {
        let asked = session.get(&WHY);
        if asked != self.causes.as_ref().map(|causes| causes.asked) {
            self.causes = asked.zip(session.playback()).and_then(|(asked, playback)| Causes::new(asked, playback));
        }
    }
}

impl Tool for Why {
    fn id(&self) -> &'static str {
        WHY_PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.eventful_rules()?;
        if self.is_in_inspector(session) {
            return Some(Panel::new(WHY_PANEL, "Why", Dock::Inspector));
        }
        (self.route.is_some() || !routes::goals(session).is_empty())
            .then(|| Panel::new(WHY_PANEL, "How do I…?", Dock::Overview))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let route = self.route_answer(session);
        if !self.is_in_inspector(session) {
            return panel::route_blocks(session, route);
        }
        let mut blocks = Vec::from_iter(self.causes.as_ref().map(|causes| panel::causes(session, causes)));
        blocks.extend(panel::about_selection(session, self.why_not(session).as_deref(), blocks.is_empty()));
        blocks.extend(panel::route_fold(session, route));
        blocks
    }

    fn changed(&mut self, session: &Session, change: Change) {
        match change {
            Change::Setup | Change::NewRun => self.causes = None,
            Change::Rewritten(frame) => drop(self.causes.take_if(|causes| causes.asked.position().frame >= frame)),
            Change::Shown => {
                self.asked.take();
                self.review_causes(session);
                if !self.route.as_ref().is_some_and(|job| job.is_current(session)) {
                    self.route = RouteJob::new(session);
                }
            }
        }
    }

    fn is_busy(&self) -> bool {
        self.causes.as_ref().is_some_and(|causes| !causes.is_complete())
            || self.route_search().is_some_and(|search| !search.is_over())
    }

    fn advance(&mut self, session: &Session, has_time: &mut dyn FnMut() -> bool) -> bool {
        let following = self.causes.as_mut().filter(|causes| !causes.is_complete()).zip(session.playback());
        let has_followed = following.map(|(causes, playback)| causes.advance(playback, has_time)).is_some();
        has_followed | self.route.as_mut().is_some_and(|job| job.advance(has_time))
    }
}
