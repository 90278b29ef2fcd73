//! What a run adds to the arrows: the present message, its causes, where it stopped, and breakpoints.

use levelscope_level::ObjectId;
use levelscope_render::kurbo::Circle;
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Drawing, Label, Pen};
use levelscope_run::playback::{FRAMES_PER_SECOND, Playback, Position};
use levelscope_run::{Effect, Event, Reason, Record};
use levelscope_scene::Wire;

use super::MOST_BOLD;
use super::painter::{Look, Painter};
use crate::tools::why::Why;

const BREAKPOINT: Colour = Colour::rgb(0xff3b30);
/// Rays that reach out past the icon grid, around an object's own icon.
const BURST: &str =
    "M8-1v-4M8 17v4M-1 8h-4M17 8h4M1.6 1.6l-2.8-2.8M14.4 1.6l2.8-2.8M1.6 14.4l-2.8 2.8M14.4 14.4l2.8 2.8";
const CROSS: &str = "M8 1.5a6.5 6.5 0 1 0 .01 0M5.9 5.9l4.2 4.2M10.1 5.9l-4.2 4.2";
/// While playing, a message stays lit for this long.
const AFTERGLOW_FRAMES: u32 = FRAMES_PER_SECOND / 2;

impl Painter<'_> {
    fn ring(&mut self, object: ObjectId, look: Look, out: &mut DisplayList) {
        let Some(area) = self.area(object) else { return };
        let (pen, casing) = self.pen(look);
        let ring = area.inflate(1.0, 1.0).to_rounded_rect(15.0);
        casing.into_iter().for_each(|colour| out.stroke(ring, Pen::new(colour, 4.5)));
        out.stroke(ring, Pen::new(pen.colour, 2.5));
    }

    fn refusal(&mut self, object: ObjectId, text: String, priority: u8, out: &mut DisplayList) {
        let Some(area) = self.area(object) else { return };
        out.chip(
            Chip::new(text, area.center(), ChipStyle::Refused, priority).beside(area.size()).with_glyph(CROSS, None),
        );
    }

    pub(super) fn causes(&mut self, why: &Why, out: &mut DisplayList) {
        let events = why.causes().into_iter().flat_map(|causes| &causes.chain).map(|cause| &cause.record().event);
        self.arrows(&events.clone().filter_map(delivery).take(MOST_BOLD).collect::<Vec<_>>(), Look::Sent, out);
        events.filter_map(Event::subject).take(MOST_BOLD).for_each(|object| self.ring(object, Look::Sent, out));
    }

    /// Marks the link at which the user's last attempt to reach the selection stopped.
    pub(super) fn culprit(&mut self, why: &Why, out: &mut DisplayList) {
        let answer = why.why_not(self.session);
        let Some(culprit) = answer.as_deref().and_then(|answer| answer.culprit()) else { return };
        let wire = culprit.sender.map(|from| Wire { from, to: Some(culprit.object), channel: 0, command: 0 });
        self.arrows(wire.as_slice(), Look::Broken, out);
        self.ring(culprit.object, Look::Broken, out);
        let records = self.session.playback().map(Playback::records).unwrap_or_default();
        if ignored(records).is_none_or(|(object, _)| object != culprit.object) {
            self.refusal(culprit.object, "Stops here".into(), 230, out);
        }
    }

    pub(super) fn breakpoints(&mut self, playback: &Playback, out: &mut DisplayList) {
        for centre in playback.breakpoints.iter().filter_map(|breakpoint| self.anchor(breakpoint.object()?)) {
            out.fill(Circle::new(centre + (-11.0, -11.0), 6.0), Colour::WHITE);
            out.fill(Circle::new(centre + (-11.0, -11.0), 4.5), BREAKPOINT);
        }
    }

    /// Marks where something happens that is not simulated.
    fn effects<'r>(&mut self, records: impl Iterator<Item = &'r Record>, alpha: u8, out: &mut DisplayList) {
        let has_physics = self.session.run.settings.physics;
        let is_unseen = |effect: Effect| !(has_physics && effect.is_physical());
        let places = records.filter(|record| matches!(record.event, Event::Effect { effect, .. } if is_unseen(effect)));
        let places = places.take(MOST_BOLD);
        for centre in places.filter_map(|record| self.anchor(record.event.subject()?)) {
            let shadow = Colour::NIGHT.with_alpha(alpha / 2);
            out.push(Drawing::Icon { outline: BURST, centre: centre + (0.0, 1.5), size: 26.0, colour: shadow });
            out.push(Drawing::Icon { outline: BURST, centre, size: 26.0, colour: Colour::LIVE.with_alpha(alpha) });
        }
    }

    pub(super) fn live(&mut self, playback: &Playback, out: &mut DisplayList) {
        let Some(record) = playback.records().first() else { return self.afterglow(playback, out) };
        self.effects(playback.records().iter(), u8::MAX, out);
        match record.event {
            Event::Send { from, channel, command } => {
                let listeners = self.session.wires().iter().filter(|wire| (wire.from, wire.channel) == (from, channel));
                let in_sight = listeners.filter(|wire| self.may_show(wire)).take(MOST_BOLD);
                let wires: Vec<Wire> = in_sight.map(|&wire| Wire { command, ..wire }).collect();
                self.arrows(&wires, Look::Sending, out);
            }
            ref event => self.arrows(delivery(event).as_slice(), Look::Now(u8::MAX), out),
        }
        record.event.subject().into_iter().for_each(|object| self.ring(object, Look::Now(u8::MAX), out));
        if let Some((object, reason)) = ignored(playback.records()) {
            let message = delivery(&record.event).zip(self.session.scene.wiring());
            let text = match message.map(|(wire, wiring)| wiring.command_name(wire.command)) {
                Some(command) => format!("{reason}: {command} is dropped"),
                None => reason.to_owned(),
            };
            self.refusal(object, text, Label::URGENT, out);
        }
    }

    fn afterglow(&mut self, playback: &Playback, out: &mut DisplayList) {
        let present = playback.position();
        if present == Position::START {
            return;
        }
        let mut room = MOST_BOLD;
        for past in playback.past_since(present.frame.saturating_sub(AFTERGLOW_FRAMES - 1)) {
            let records = past.log.records.iter().filter(|record| playback.includes(record));
            let wires: Vec<Wire> = records.clone().filter_map(|record| delivery(&record.event)).take(room).collect();
            let alpha = (255 - 230 * (present.frame - past.frame) / AFTERGLOW_FRAMES) as u8;
            self.arrows(&wires, Look::Now(alpha), out);
            self.effects(records, alpha, out);
            room -= wires.len();
        }
    }
}

/// What refuses something at this step, and why in a word or two. A message that is merely needless is no refusal.
fn ignored(records: &[Record]) -> Option<(ObjectId, &'static str)> {
    records.iter().find_map(|record| {
        let Event::Ignored { object, reason } = record.event else { return None };
        let words = match reason {
            Reason::Locked => "Locked",
            Reason::Busy => "Busy",
            Reason::OneShotSpent => "Used up",
            Reason::KeyMissing(_) => "Needs a key",
            Reason::Gone => "Gone",
            Reason::Paused => "Paused",
            Reason::Waiting => "Waiting",
            _ => return None,
        };
        Some((object, words))
    })
}

fn delivery(event: &Event) -> Option<Wire> {
    match *event {
        Event::Deliver { from, to, channel: Some(channel), command } => {
            Some(Wire { from, to: Some(to), channel, command })
        }
        _ => None,
    }
}
