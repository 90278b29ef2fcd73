//! A relay of the selection's chain that is off the screen is drawn beside the selection, as a card.

use levelscope_level::ObjectId;
use levelscope_render::{Chip, ChipStyle, DisplayList, Label, Point, Rect, Vec2};
use levelscope_run::playback::Playback;
use levelscope_run::{TICKS_PER_SECOND, tick_of_frame};

use super::choice::Choice;
use super::painter::{Painter, Projection};

const MOST_CARDS: usize = 3;
/// How many of the chain's nearest wires are searched, and how far along the chain a relay may be.
const MOST_SEARCHED: usize = 64;
const FURTHEST: u32 = 1;
/// From the selection to the nearest edge of a card, in screen pixels. The longer leaves room for an arrow's label.
const DISTANCES: [f64; 2] = [210.0, 90.0];
/// The directions that are tried, as turns from the left.
const TURNS: [f64; 8] = [0.0, 0.5, 0.1, -0.1, 0.4, -0.4, 0.25, -0.25];
const STOPWATCH: &str = "M8 4a5 5 0 1 0 .01 0M6.3 1.6h3.4M8 9l2-2.2";
const RELAY: &str = "M2 8h5l4-4h3M7 8h7M7 8l4 4h3";

impl Painter<'_> {
    pub(super) fn bring_relays_near(&mut self, choice: &Choice, playback: &Playback, out: &mut DisplayList) {
        let (Projection::Plan(lens), Some(selection)) = (self.projection, self.view.selection) else { return };
        let Some(centre) = self.anchor(selection).filter(|&centre| self.clear.contains(centre)) else { return };
        let near = &choice.chain[..choice.chain.len().min(MOST_SEARCHED)];
        let senders = near.iter().filter(|link| link.distance <= FURTHEST).map(|link| link.wire.from);
        let relays = senders.filter(|&id| id != selection && near.iter().any(|link| link.wire.to == Some(id)));
        let ends = near.iter().flat_map(|link| [Some(link.wire.from), link.wire.to]).flatten();
        let mut taken: Vec<Rect> = ends.filter_map(|object| self.area(object)).collect();
        let mut cards = 0;
        for relay in relays {
            if cards == MOST_CARDS || self.anchor(relay).is_none_or(|at| lens.screen().contains(at)) {
                continue;
            }
            let card = self.card(relay, choice, playback);
            let Some(area) = self.room_for(&card, centre, &taken) else { continue };
            taken.push(area);
            self.areas.insert(relay, Some(area.inflate(9.0, 9.0)));
            out.pinned_chip(Chip { at: area.center(), ..card });
            cards += 1;
        }
    }

    fn card(&self, relay: ObjectId, choice: &Choice, playback: &Playback) -> Chip {
        let name = self.session.scene.name(self.view, relay);
        let wait = choice.timers.get(&relay).map(|due| due.saturating_sub(tick_of_frame(playback.position().frame)));
        let (text, glyph) = match wait {
            Some(ticks) => (format!("{name} waits {:.1} s", f64::from(ticks) / f64::from(TICKS_PER_SECOND)), STOPWATCH),
            None => (name, RELAY),
        };
        let chip = Chip::new(text, Point::ZERO, ChipStyle::Node { is_active: wait.is_some() }, Label::URGENT);
        Chip { object: Some(relay), note: "Far away; drawn here".into(), ..chip.with_glyph(glyph, None) }
    }

    fn room_for(&self, card: &Chip, centre: Point, taken: &[Rect]) -> Option<Rect> {
        let size = card.size();
        let place = |distance: f64, turn: f64| {
            let way = -Vec2::from_angle(turn * std::f64::consts::TAU);
            let offset = Vec2::new(way.x * (distance + size.width / 2.0), way.y * (distance + size.height / 2.0));
            Rect::from_center_size(centre + offset, size)
        };
        let mut places = DISTANCES.into_iter().flat_map(|distance| TURNS.map(|turn| place(distance, turn)));
        places.find(|area| {
            let padded = area.inflate(12.0, 12.0);
            self.clear.contains_rect(padded) && taken.iter().all(|other| !other.overlaps(padded))
        })
    }
}
