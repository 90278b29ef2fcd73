//! What is drawn flat over the faces: markers, their names, and the model's arrows.

use kurbo::{Circle, Line};
use levelscope_level::{ObjectId, limits};

use super::{Arrow, Finish, Hit, Marker, Sight};
use crate::{Arrows, Colour, DisplayList, Drawing, Label, Pen, Point};

/// A marker's largest radius, in screen pixels. A selected marker always has this radius.
pub const LARGEST_RADIUS: f64 = 11.0;
const SMALLEST_RADIUS: f64 = 1.5;
/// Below this a badge is a dot.
const SMALLEST_ICON_RADIUS: f64 = 5.5;
const SMALLEST_NAMED_RADIUS: f64 = 9.0;
/// How far outside a badge a click still selects it.
const REACH: f64 = 3.0;

/// A marker on the screen.
pub struct Badge<'a> {
    pub marker: &'a Marker,
    centre: Point,
    radius: f64,
    depth: f32,
    /// A point that it faces.
    tip: Option<Point>,
    /// Whether it is seen where it is, and not through a window.
    pub is_direct: bool,
    is_reflection: bool,
}

impl Sight {
    /// The visible badges, from far to near.
    pub fn badges(&self) -> Vec<Badge<'_>> {
        self.badges_where(&|_| true)
    }

    fn badges_where(&self, is_wanted: &dyn Fn(&Badge<'_>) -> bool) -> Vec<Badge<'_>> {
        let badges = self.model.markers.iter().filter_map(|marker| self.badge(marker)).filter(is_wanted);
        let mut badges: Vec<Badge<'_>> = badges.collect();
        badges.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        badges.drain(..badges.len().saturating_sub(limits::MARKERS));
        let shows = |Badge { marker, .. }: &Badge<'_>| {
            self.selection == Some(marker.object) || self.sees(marker.object, marker.position, marker.radius)
        };
        badges.retain(shows);
        for window in &self.windows {
            let is_in_it = |badge: &Badge<'_>| {
                is_wanted(badge) && self.window_at(badge.centre).is_some_and(|own| std::ptr::eq(own, &window.beyond))
            };
            let beyond = window.beyond.badges_where(&is_in_it);
            badges.splice(..0, beyond.into_iter().map(|badge| Badge { is_direct: false, ..badge }));
        }
        badges
    }

    fn badge<'a>(&self, marker: &'a Marker) -> Option<Badge<'a>> {
        let centre =
            self.perspective.project(marker.position).filter(|_| !self.is_before_threshold(marker.position))?;
        let depth = self.perspective.depth(marker.position);
        let natural = f64::from(marker.radius * self.perspective.focal_length / depth);
        let least = if self.selection == Some(marker.object) { LARGEST_RADIUS } else { SMALLEST_RADIUS };
        (depth > marker.radius && self.perspective.screen().contains(centre)).then(|| Badge {
            marker,
            centre,
            radius: natural.max(least).min(LARGEST_RADIUS),
            depth,
            tip: marker.facing.and_then(|way| self.perspective.project(marker.position + way * marker.radius * 2.0)),
            is_direct: true,
            is_reflection: self.perspective.is_mirrored(),
        })
    }

    /// The objects at a point: markers first, then the owners of faces, including hidden faces.
    pub fn pick(&self, point: Point) -> Vec<ObjectId> {
        let mut badges = self.badges_where(&|badge| badge.centre.distance(point) <= badge.radius + REACH);
        badges.reverse();
        badges.sort_by_key(|badge| (badge.centre.distance(point) / REACH) as u32);
        let mut found = Vec::new();
        for object in badges.iter().map(|badge| badge.marker.object).chain(self.owners_at(point)).take(limits::PICKED) {
            if !found.contains(&object) {
                found.push(object);
            }
        }
        found
    }

    /// What is seen through a window comes before the window's own faces.
    fn owners_at(&self, point: Point) -> Vec<ObjectId> {
        let mut owners = self.window_at(point).map(|beyond| beyond.owners_at(point)).unwrap_or_default();
        owners.truncate(1);
        let hits = self.hits(point);
        let (glass, rest) = hits.split_at(hits.iter().take_while(|hit| hit.finish == Finish::Glass).count());
        let own = |hits: &[Hit]| Vec::from_iter(hits.iter().flat_map(|hit| hit.owners).flatten());
        [own(glass), owners, own(rest)].concat()
    }

    pub fn draw_badges(&self, badges: &[Badge<'_>], name: &dyn Fn(ObjectId) -> String, out: &mut DisplayList) {
        for badge @ &Badge { marker, centre, radius, .. } in badges {
            if radius < SMALLEST_ICON_RADIUS {
                out.fill(Circle::new(centre, 1.35 * radius), Colour::BACKDROP);
                out.fill(Circle::new(centre, radius), marker.colour);
                continue;
            }
            Self::draw_icon(badge, out);
            let selected = self.selection == Some(marker.object);
            if selected {
                out.stroke(Circle::new(centre, radius + 3.5), Pen::new(Colour::NIGHT, 4.0));
                out.stroke(Circle::new(centre, radius + 3.5), Pen::new(Colour::SELECTED, 2.0));
            }
            let is_named = selected || (marker.named && !badge.is_reflection && radius >= SMALLEST_NAMED_RADIUS);
            // A label without text still keeps others off its icon.
            out.label(Label {
                text: if is_named { name(marker.object) } else { String::new() },
                at: centre,
                clearance: radius,
                colour: if selected { Colour::SELECTED } else { marker.colour.mix(Colour::TEXT, 0.55) },
                priority: if selected { Label::URGENT } else { 30 + radius as u8 },
            });
        }
    }

    fn draw_icon(&Badge { marker, centre, radius, tip, .. }: &Badge<'_>, out: &mut DisplayList) {
        let colour = marker.colour;
        if let Some(reach) = tip.map(|tip| tip - centre).filter(|reach| reach.length() > radius) {
            out.stroke(
                Line::new(centre, centre + reach * (2.0 * radius / reach.length()).min(1.0)),
                Pen::new(colour, 2.5),
            );
        }
        let (ground, ink) =
            if marker.filled { (colour, Colour::BACKDROP) } else { (Colour::BACKDROP.mix(colour, 0.12), colour) };
        out.fill(Circle::new(centre, radius), ground);
        out.stroke(Circle::new(centre, radius), Pen::new(colour, 1.0));
        if marker.unseen {
            out.stroke(Circle::new(centre, radius + 2.5), Pen::new(colour, 1.5).dashed(3.5));
        }
        if let Some(outline) = marker.icon {
            out.push(Drawing::Icon { outline, centre, size: 1.45 * radius, colour: ink });
        }
    }

    pub fn draw_arrows(&self, out: &mut DisplayList) {
        // A name over a wall would seem to be the wall's, so a labelled arrow shows only where its foot does.
        let is_seen = |arrow: &&Arrow| {
            let reach = (arrow.to - arrow.from) / 4.0;
            arrow.label.is_empty() || self.sees(ObjectId::GAME, arrow.from + reach, reach.length())
        };
        for arrow in self.model.arrows.iter().filter(is_seen) {
            let Some((from, to)) = self.perspective.project_line(arrow.from, arrow.to) else { continue };
            let mut arrows = Arrows::new(arrow.pen, self.perspective.screen());
            if let Some(at) = arrows.add(from, to).filter(|_| !arrow.label.is_empty()) {
                out.label(Label {
                    text: arrow.label.clone(),
                    at,
                    clearance: 0.0,
                    colour: arrow.pen.colour.mix(Colour::TEXT, 0.55),
                    priority: 60,
                });
            }
            arrows.draw(out);
        }
    }
}
