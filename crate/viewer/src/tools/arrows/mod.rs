//! Wiring drawn over any scene: an arrow from each sender to each receiver, and the live message.

pub(crate) mod scope;

use std::cell::RefCell;
use std::collections::HashSet;

use levelscope_level::ObjectId;
use levelscope_render::kurbo::Circle;
use levelscope_render::space::{Bounds, Perspective, Vec3};
use levelscope_render::{Arrows, Colour, DisplayList, Drawing, Label, Lens, Pen, Point, Rect};
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback, Position};
use levelscope_run::{Event, Record};
use levelscope_scene::Wire;
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;
use rustc_hash::FxHashMap;

use super::why::Why;
use crate::session::{Session, WIRING};
use scope::{ARROWS, ArrowScope, Chain};

const IDLE: Colour = Colour::rgb(0x5fb8ff);
const OUTGOING: Colour = Colour::rgb(0x8fe3ff);
const INCOMING: Colour = Colour::rgb(0xff9ecb);
const CAUSE: Colour = Colour::rgb(0xa6ff5c);
const BROKEN: Colour = Colour::rgb(0xff6b4a);
const BREAKPOINT: Colour = Colour::rgb(0xff3b30);
/// Rays that reach out past the icon grid, around an object's own icon.
const BURST: &str =
    "M8-1v-4M8 17v4M-1 8h-4M17 8h4M1.6 1.6l-2.8-2.8M14.4 1.6l2.8-2.8M1.6 14.4l-2.8 2.8M14.4 14.4l2.8 2.8";
/// With more arrows than this on the screen, the unselected ones are dimmed.
const CROWD: usize = 150;
/// The same limit for 3D, where arrows bunch up in the distance.
const CROWD_IN_SPACE: usize = 24;
/// An arrow shorter than this has no room for a label.
const LABELLED_LENGTH: f64 = 44.0;
/// While playing, a message stays lit for this long.
const AFTERGLOW_FRAMES: u32 = FRAMES_PER_SECOND / 2;
const FAINTEST_LABELLED: u8 = 180;
const MOST_LIT: usize = 200;

/// How objects get onto the screen.
#[derive(Clone, Copy)]
pub enum Projection<'a> {
    Plan(&'a Lens),
    /// The 3D projection, with the objects that no wall hides.
    Space(&'a Perspective, &'a HashSet<ObjectId>),
}

struct Painter<'a> {
    session: &'a Session,
    why: &'a Why,
    view: &'a View<'a>,
    projection: Projection<'a>,
    screen: Rect,
    crowd: usize,
    anchors: FxHashMap<ObjectId, Option<Point>>,
    places: FxHashMap<ObjectId, Option<Vec3>>,
}

#[derive(Default)]
pub struct WiringArrows {
    /// Cached chain for the selected subject; cleared when another step is shown.
    chain: RefCell<Option<(Subject, Chain)>>,
}

impl WiringArrows {
    pub fn forget_chain(&mut self) {
        self.chain.take();
    }

    fn chain_of_selection(&self, session: &Session) -> Chain {
        let Some(subject) = session.selected_subject() else { return Chain::default() };
        let mut kept = self.chain.borrow_mut();
        kept.take_if(|(earlier, _)| *earlier != subject);
        kept.get_or_insert_with(|| (subject, Chain::of(subject, session.wires()))).1.clone()
    }

    pub fn draw(
        &self,
        session: &Session,
        why: &Why,
        view: &View<'_>,
        projection: Projection<'_>,
        out: &mut DisplayList,
    ) {
        let Some(playback) = session.scene.rules().and(session.playback()) else { return };
        let (screen, crowd) = match projection {
            Projection::Plan(lens) => (lens.screen(), CROWD),
            Projection::Space(perspective, _) => (perspective.screen(), CROWD_IN_SPACE),
        };
        let (anchors, places) = Default::default();
        let mut painter = Painter { session, why, view, projection, screen, crowd, anchors, places };
        let (mut idle, mut outgoing, mut incoming) = (Vec::new(), Vec::new(), Vec::new());
        let scope = view.shows(WIRING.id).then(|| view.get(&ARROWS));
        let chain = if scope == Some(ArrowScope::Chain) { self.chain_of_selection(session) } else { Chain::default() };
        let is_live = |wire: &Wire| match playback.records().first().map(|record| &record.event) {
            Some(&Event::Send { from, channel, .. }) => (wire.from, wire.channel) == (from, channel),
            Some(&Event::Deliver { from, to, .. }) => (wire.from, wire.to) == (from, Some(to)),
            _ => false,
        };
        for &wire in session.wires().iter().filter(|wire| !is_live(wire)) {
            if view.selection == Some(wire.from) || session.shown.channel == Some(wire.channel) {
                outgoing.push(wire);
            } else if view.selection.is_some() && view.selection == wire.to {
                incoming.push(wire);
            } else if chain.leads_out(&wire) {
                outgoing.push(wire);
            } else if chain.leads_in(&wire) {
                incoming.push(wire);
            } else if scope == Some(ArrowScope::All) {
                idle.push(wire);
            }
        }
        let in_background = why.causes().is_some() || !outgoing.is_empty() || !incoming.is_empty();
        idle.retain(|wire| painter.is_in_the_open(wire) && painter.ends(wire).is_some());
        let alpha = if idle.len() > painter.crowd {
            90
        } else if in_background {
            130
        } else {
            190
        };
        painter.arrows(&idle, Pen::new(IDLE.with_alpha(alpha), 1.0), 20, out);
        painter.arrows(&incoming, Pen::new(INCOMING, 2.0), 200, out);
        painter.arrows(&outgoing, Pen::new(OUTGOING, 2.0), 200, out);
        painter.causes(out);
        if !playback.is_busy() && !playback.actions().is_empty() {
            painter.culprit(out);
        }
        painter.breakpoints(playback, out);
        painter.live(playback, out);
    }
}

impl Painter<'_> {
    fn anchor(&mut self, object: ObjectId) -> Option<Point> {
        match self.projection {
            Projection::Plan(lens) => {
                let place = || self.session.scene.extent(self.view, object).map(|extent| lens.project(extent.center()));
                *self.anchors.entry(object).or_insert_with(place)
            }
            Projection::Space(perspective, _) => perspective.project(self.place(object)?),
        }
    }

    fn place(&mut self, object: ObjectId) -> Option<Vec3> {
        let place = || self.session.scene.space()?.place(self.view, object).map(Bounds::centre);
        *self.places.entry(object).or_insert_with(place)
    }

    /// The screen end points of an arrow between two objects, if it may be visible.
    fn between(&mut self, from: ObjectId, to: ObjectId) -> Option<(Point, Point)> {
        if let Projection::Space(perspective, _) = self.projection {
            return perspective.project_line(self.place(from)?, self.place(to)?);
        }
        let ends = (self.anchor(from)?, self.anchor(to)?);
        Arrows::may_show(ends.0, ends.1, self.screen).then_some(ends)
    }

    fn ends(&mut self, wire: &Wire) -> Option<(Point, Point)> {
        self.between(wire.from, wire.to?)
    }

    /// Whether a wire is in sight. In 3D, the wiring of hidden rooms would clutter the visible one.
    fn is_in_the_open(&self, wire: &Wire) -> bool {
        let Projection::Space(_, seen) = self.projection else { return true };
        seen.contains(&wire.from) || wire.to.is_some_and(|to| seen.contains(&to))
    }

    fn arrows(&mut self, wires: &[Wire], pen: Pen, priority: u8, out: &mut DisplayList) {
        let Some(wiring) = self.session.scene.wiring() else { return };
        let stands_out = pen.width > 1.0;
        let is_bold = wiring.lies_over_art() && wires.len() <= CROWD;
        let pen = if is_bold && !stands_out { Pen::new(OUTGOING.mix(Colour::SELECTED, 0.6), 1.5) } else { pen };
        let mut arrows = Arrows::new(pen, self.screen).outlined(is_bold);
        for wire in wires {
            let Some((from, to)) = self.ends(wire) else { continue };
            let Some(at) = arrows.add(from, to) else { continue };
            // A label that faded would leave only its dark outline.
            if pen.colour.0[3] < FAINTEST_LABELLED && stands_out {
                continue;
            }
            if stands_out || from.distance(to) >= LABELLED_LENGTH && wires.len() <= self.crowd {
                let text = wiring.wire_label(wire, stands_out);
                let colour = if stands_out || is_bold {
                    pen.colour
                } else {
                    IDLE.with_alpha(pen.colour.0[3].saturating_add(65))
                };
                out.label(Label { text, at, clearance: 0.0, colour, priority });
            }
        }
        arrows.draw(out);
    }

    fn causes(&mut self, out: &mut DisplayList) {
        let events = self.why.causes().into_iter().flat_map(|causes| &causes.chain).map(|cause| &cause.record().event);
        self.arrows(&events.clone().filter_map(delivery).collect::<Vec<_>>(), Pen::new(CAUSE, 3.0), 220, out);
        for centre in events.filter_map(|event| self.anchor(event.subject()?)) {
            out.stroke(Circle::new(centre, 14.0), Pen::new(CAUSE, 2.0));
        }
    }

    /// Marks the link at which the user's last attempt to reach the selection stopped.
    fn culprit(&mut self, out: &mut DisplayList) {
        let answer = self.why.why_not(self.session);
        let Some(culprit) = answer.as_deref().and_then(|answer| answer.culprit()) else { return };
        let Some(at) = self.anchor(culprit.object) else { return };
        if let Some((from, to)) = culprit.sender.and_then(|sender| self.between(sender, culprit.object)) {
            let mut arrows = Arrows::new(Pen::new(BROKEN, 3.0).dashed(7.0), self.screen);
            arrows.add(from, to);
            arrows.draw(out);
        }
        out.stroke(Circle::new(at, 20.0), Pen::new(BROKEN, 3.0));
        out.label(Label { text: "Stops here".into(), at, clearance: 22.0, colour: BROKEN, priority: 230 });
    }

    fn breakpoints(&mut self, playback: &Playback, out: &mut DisplayList) {
        for centre in playback.breakpoints.iter().filter_map(|breakpoint| self.anchor(breakpoint.object()?)) {
            out.fill(Circle::new(centre + (-11.0, -11.0), 4.5), BREAKPOINT);
        }
    }

    /// Marks where something happens that is not simulated.
    fn effects<'r>(&mut self, records: impl Iterator<Item = &'r Record>, alpha: u8, out: &mut DisplayList) {
        let places = records.filter(|record| matches!(record.event, Event::Effect { .. })).take(MOST_LIT);
        for centre in places.filter_map(|record| self.anchor(record.event.subject()?)) {
            out.push(Drawing::Icon { outline: BURST, centre, size: 26.0, colour: Colour::LIVE.with_alpha(alpha) });
        }
    }

    fn live(&mut self, playback: &Playback, out: &mut DisplayList) {
        let Some(record) = playback.records().first() else { return self.afterglow(playback, out) };
        self.effects(playback.records().iter(), u8::MAX, out);
        let pen = Pen::new(Colour::LIVE, 3.0);
        match record.event {
            Event::Send { from, channel, command } => {
                let listeners = self.session.wires().iter().filter(|wire| (wire.from, wire.channel) == (from, channel));
                let wires: Vec<Wire> = listeners.map(|&wire| Wire { command, ..wire }).collect();
                self.arrows(&wires, pen.dashed(7.0), Label::URGENT - 1, out);
            }
            ref event => self.arrows(delivery(event).as_slice(), pen, Label::URGENT, out),
        }
        if let Some(centre) = record.event.subject().and_then(|object| self.anchor(object)) {
            out.stroke(Circle::new(centre, 17.0), Pen::new(Colour::LIVE, 2.5));
        }
    }

    fn afterglow(&mut self, playback: &Playback, out: &mut DisplayList) {
        let present = playback.position();
        if present == Position::START {
            return;
        }
        let mut room = MOST_LIT;
        for past in playback.past_since(present.frame.saturating_sub(AFTERGLOW_FRAMES - 1)) {
            let records = past.log.records.iter().filter(|record| playback.includes(record));
            let wires: Vec<Wire> = records.clone().filter_map(|record| delivery(&record.event)).take(room).collect();
            let alpha = 255 - 230 * (present.frame - past.frame) / AFTERGLOW_FRAMES;
            self.arrows(&wires, Pen::new(Colour::LIVE.with_alpha(alpha as u8), 2.5), 210, out);
            self.effects(records, alpha as u8, out);
            room -= wires.len();
        }
    }
}

fn delivery(event: &Event) -> Option<Wire> {
    match *event {
        Event::Deliver { from, to, channel: Some(channel), command } => {
            Some(Wire { from, to: Some(to), channel, command })
        }
        _ => None,
    }
}
