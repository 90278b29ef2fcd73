//! Wiring drawn over any scene: arrows from senders to receivers, and the live message.

mod choice;
mod painter;
mod relays;
mod run_marks;
pub(crate) mod scope;

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use levelscope_render::{Chip, ChipStyle, DisplayList, Point};
use levelscope_run::Event;
use levelscope_run::playback::Playback;
use levelscope_scene::Wire;
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;

use super::why::Why;
use crate::session::{Change, Session, WIRING};
pub use choice::last_sent;
use choice::{Choice, Traffic};
pub use painter::Projection;
use painter::{Look, Painter};
use scope::{ARROWS, ArrowScope, FEW};

/// The most arrows that are drawn in bold, since wide lines are slow. The rest of a chain is drawn thin.
const MOST_BOLD: usize = 48;
/// The most thin arrows in one picture.
const MOST_THIN: usize = 1200;

type Key = (Option<Subject>, ArrowScope, bool);

#[derive(Default)]
pub struct WiringArrows {
    /// Whether the level has few arrows. It is not counted again in a run, so that they do not come and go.
    has_few: OnceCell<bool>,
    chosen: RefCell<Option<(Key, Rc<Choice>)>>,
}

impl WiringArrows {
    pub fn changed(&mut self, change: Change) {
        self.chosen.take();
        if change == Change::Setup {
            self.has_few.take();
        }
    }

    fn choice(&self, session: &Session, playback: &Playback, view: &View<'_>) -> Rc<Choice> {
        let has_few = || session.wires().iter().filter(|wire| wire.to.is_some()).count() < FEW;
        let scope = match view.get(&ARROWS) {
            _ if !view.shows(WIRING.id) => ArrowScope::Neighbours,
            ArrowScope::Auto if *self.has_few.get_or_init(has_few) => ArrowScope::All,
            scope => scope,
        };
        let subject = view.selection.map(Subject::Object).or(session.shown.channel.map(Subject::Channel));
        let key = (subject, scope, playback.is_busy());
        let mut kept = self.chosen.borrow_mut();
        kept.take_if(|(earlier, _)| *earlier != key);
        kept.get_or_insert_with(|| (key, Choice::new(session, playback, subject, scope).into())).1.clone()
    }

    /// `growth` is how far the present message has come along its arrows.
    pub fn draw(
        &self,
        session: &Session,
        why: &Why,
        view: &View<'_>,
        (projection, growth): (Projection<'_>, f64),
        out: &mut DisplayList,
    ) {
        let Some(playback) = session.scene.rules().and(session.playback()) else { return };
        let mut painter = Painter::new(session, view, projection);
        // A walker sees the messages that they set off, and no wires at rest.
        if session.camera.walk.is_some() {
            return painter.live(playback, out);
        }
        let choice = self.choice(session, playback, view);
        painter.bring_relays_near(&choice, playback, out);
        painter.wiring(&choice, playback, out);
        painter.causes(why, out);
        if !playback.is_busy() && !playback.actions().is_empty() {
            painter.culprit(why, out);
        }
        painter.breakpoints(playback, out);
        painter.growth = growth;
        painter.live(playback, out);
    }
}

impl Painter<'_> {
    fn wiring(&mut self, choice: &Choice, playback: &Playback, out: &mut DisplayList) {
        let is_live = |wire: &Wire| match playback.records().first().map(|record| &record.event) {
            Some(&Event::Send { from, channel, .. }) => (wire.from, wire.channel) == (from, channel),
            Some(&Event::Deliver { from, to, .. }) => (wire.from, wire.to) == (from, Some(to)),
            _ => false,
        };
        let chain = choice.chain.iter().filter(|link| !is_live(&link.wire) && self.may_show(&link.wire));
        let chain: Vec<_> = chain.collect();
        let (bold, far) = chain.split_at(chain.len().min(MOST_BOLD));
        let others = choice.others.iter().filter(|wire| !is_live(wire));
        let others: Vec<Wire> =
            others.filter(|wire| self.is_in_the_open(wire) && self.may_show(wire)).copied().collect();

        let mut thin: Vec<Wire> = far.iter().map(|link| link.wire).collect();
        if others.len() + chain.len() <= MOST_BOLD {
            self.arrows(&others, if chain.is_empty() { Look::AtRest } else { Look::Aside }, out);
        } else {
            thin.extend(others);
        }
        if thin.len() > MOST_THIN {
            let note = format!("Not all arrows are drawn: {} more are in sight", thin.len() - MOST_THIN);
            let at = Point::new(self.clear.center().x, self.clear.y0 + 24.0);
            out.chip(Chip::new(note, at, ChipStyle::Plain, 240));
            thin = (0..MOST_THIN).map(|index| thin[index * thin.len() / MOST_THIN]).collect();
        }
        self.arrows(&thin, Look::Thin, out);
        self.mark_ends(bold.iter().flat_map(|link| [Some(link.wire.from), link.wire.to]).flatten(), out);
        for (traffic, look) in [(Traffic::AtRest, Look::AtRest), (Traffic::Due, Look::Due), (Traffic::Sent, Look::Sent)]
        {
            let wires = bold.iter().filter(|link| link.traffic == traffic).map(|link| link.wire);
            self.arrows(&wires.collect::<Vec<_>>(), look, out);
        }
    }
}
