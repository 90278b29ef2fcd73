//! What a stranger looks for first: the start, keys, exits and secrets. Also the signs that are spelt in sprites.

use std::f64::consts::{FRAC_PI_2, PI};

use kurbo::{BezPath, Circle, Point, Rect, Size, Vec2};
use levelscope_files::text::shortened;
use levelscope_level::Field::Removed;
use levelscope_level::ObjectId;
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Drawing, Pen};

use super::{Detail, PlanView, position};
use crate::guide::{Key, glyphs};

/// The most places that are marked for one key, and the most exits.
const MOST_SOURCES: usize = 4;
const MOST_EXITS: usize = 8;
/// Two landmarks of a kind that are this near on the screen share a label.
const SAME_LABEL: f64 = 60.0;
const SIGN_LETTERS: usize = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Secret,
    Start,
    Exit { is_secret: bool },
    Key(Key),
}

#[derive(Clone, Copy)]
pub struct Landmark {
    kind: Kind,
    pub id: ObjectId,
    /// In screen pixels.
    pub centre: Point,
    pub radius: f64,
}

impl PlanView<'_> {
    /// In the order of painting.
    pub(super) fn landmarks(&self) -> Vec<Landmark> {
        if !self.choices.landmarks {
            return Vec::new();
        }
        let guide = self.guide;
        let is_near = self.detail() >= Detail::Room;
        let secrets = guide.secrets.iter().map(|secret| (Kind::Secret, secret.trigger.place.object));
        let exits = guide.exits.iter().take(MOST_EXITS);
        let exits = exits.map(|exit| (Kind::Exit { is_secret: exit.is_secret }, exit.trigger.place.object));
        let player = self.objects.row(ObjectId::player(1));
        let keys = guide.keys.iter().filter(|used| !player.is(used.key.slot())).flat_map(|used| {
            let sources = used.sources.iter().filter(|source| !self.objects.row(source.object).is(Removed));
            sources.take(MOST_SOURCES).map(|source| (Kind::Key(used.key), source.object))
        });
        let landmark = |(kind, id)| {
            let radius = if kind == Kind::Secret {
                7.5
            } else if is_near {
                12.0
            } else {
                4.5
            };
            Some(Landmark { kind, id, centre: self.centre_of(id)?, radius })
        };
        [self.start()].into_iter().chain(secrets.chain(exits).chain(keys).filter_map(landmark)).collect()
    }

    /// Where the file puts the player. Their own badge covers it until they move.
    fn start(&self) -> Landmark {
        let start = self.plan.start;
        Landmark {
            kind: Kind::Start,
            id: ObjectId::player(1),
            centre: self.to_screen(start.sector) * start.at,
            radius: 4.5,
        }
    }

    pub(super) fn draw_landmarks(&self, landmarks: &[Landmark], out: &mut DisplayList) {
        let theme = self.choices.theme;
        let screen = self.lens.screen().inflate(16.0, 16.0);
        for (index, landmark) in landmarks.iter().enumerate().filter(|(_, one)| screen.contains(one.centre)) {
            let Landmark { kind, centre, radius, .. } = *landmark;
            out.keep_clear(Rect::from_center_size(centre, (2.0 * radius, 2.0 * radius)));
            let (ground, glyph, ink) = match kind {
                Kind::Secret => {
                    out.stroke(star(centre, radius), Pen::new(Colour::NIGHT, 3.0));
                    out.fill(star(centre, radius), Colour::WHITE);
                    continue;
                }
                Kind::Key(key) => (key.colour(), key.outline(), Colour::NIGHT),
                Kind::Start => (theme.ink(), glyphs::START, theme.surface()),
                Kind::Exit { .. } => (theme.ink(), glyphs::FLAG, theme.surface()),
            };
            let has_badge = kind == Kind::Start && self.is_at_start(centre);
            if !has_badge {
                out.fill(Circle::new(centre, radius + 0.75), Colour::NIGHT);
                out.fill(Circle::new(centre, radius - 0.75), ground);
            }
            if radius > 8.0 {
                out.push(Drawing::Icon { outline: glyph, centre, size: 1.25 * radius, colour: ink });
            }
            let is_repeat =
                landmarks[..index].iter().any(|one| one.kind == kind && one.centre.distance(centre) < SAME_LABEL);
            let is_selected = self.choices.selection == Some(landmark.id) && (kind != Kind::Start || has_badge);
            if !is_repeat && !is_selected && self.choices.name.is_some() {
                let reach = 2.0 * if has_badge { self.player_radius() } else { radius } + 1.5;
                let object = (kind != Kind::Start).then_some(landmark.id);
                out.chip(Chip { object, ..chip(kind, centre, radius <= 8.0).away_from(Size::new(reach, reach)) });
            }
        }
    }

    fn is_at_start(&self, start: Point) -> bool {
        self.centre_of(ObjectId::player(1)).is_some_and(|player| player.distance(start) < self.player_radius())
    }

    pub(super) fn draw_signs(&self, out: &mut DisplayList) {
        if self.detail() < Detail::Room || self.choices.name.is_none() {
            return;
        }
        for sign in &self.guide.signs {
            let Some(&first) = sign.letters.first().filter(|&&id| !self.objects.row(id).is(Removed)) else { continue };
            let travel = position(self.objects.row(first)) - position(self.plan.stored.row(first));
            let at = self.to_screen(first) * (sign.at + travel);
            if self.lens.screen().contains(at) {
                out.chip(Chip::new(format!("“{}”", shortened(&sign.text, SIGN_LETTERS)), at, ChipStyle::Remark, 60));
            }
        }
    }
}

/// The chip has the glyph while the mark is too small for it.
fn chip(kind: Kind, at: Point, has_glyph: bool) -> Chip {
    let (text, style, glyph, disc, priority) = match kind {
        Kind::Key(key) => (key.name(), ChipStyle::Plain, key.outline(), Some(key.colour()), 190),
        Kind::Exit { is_secret: false } => ("Exit".into(), ChipStyle::Ink, glyphs::FLAG, None, 194),
        Kind::Exit { is_secret: true } => ("Secret exit".into(), ChipStyle::Ink, glyphs::FLAG, None, 185),
        Kind::Start | Kind::Secret => ("Start".into(), ChipStyle::Ink, glyphs::START, None, 195),
    };
    Chip { glyph: has_glyph.then_some((glyph, disc)), ..Chip::new(text, at, style, priority) }
}

fn star(centre: Point, radius: f64) -> BezPath {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.82 } else { 0.38 } * radius;
        centre + Vec2::from_angle(f64::from(index) * PI / 5.0 - FRAC_PI_2) * reach
    };
    let mut path = BezPath::new();
    path.move_to(corner(0));
    (1..10).for_each(|index| path.line_to(corner(index)));
    path.close_path();
    path
}
