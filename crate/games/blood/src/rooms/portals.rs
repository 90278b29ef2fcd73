//! Which sectors can be seen from inside one: those that a straight line on the plan reaches through openings.

use std::collections::VecDeque;
use std::f64::consts::TAU;

use kurbo::{Line, ParamCurveNearest, Point, Vec2};
use levelscope_level::Field::Cstat;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::geometry::{Plane, neighbour};
use levelscope_triggers::blood::numbers::wall_bit;

use super::{RoomsView, height_at, is_sky};
use crate::plan::wall_line;

/// An eye this near to an opening may be on either side of it.
const THRESHOLD: f64 = 64.0;

/// The directions around the eye, a bit for each narrow wedge.
#[derive(Clone, Copy, Default)]
struct Fan([u64; 16]);

/// A run of a fan's wedges, which may wrap round.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    count: usize,
}

impl Span {
    const ALL: Self = Self { first: 0, count: Fan::WEDGES };

    /// The wedges that a wall covers. Empty if the eye is behind the wall.
    fn through(wall: Line, eye: Point) -> Self {
        let (from, to) = (wall.p0 - eye, wall.p1 - eye);
        let cross = from.cross(to);
        let is_near_its_line = cross * cross <= THRESHOLD * THRESHOLD * (to - from).hypot2();
        if is_near_its_line && wall.nearest(eye, 1.0).distance_sq <= THRESHOLD * THRESHOLD {
            return Self::ALL;
        }
        if cross <= 0.0 {
            return Self { first: 0, count: 0 };
        }
        let wedge = |way: Vec2| ((way.atan2() / TAU + 1.0) * Fan::WEDGES as f64) as usize;
        let first = wedge(from);
        Self { first, count: (wedge(to) + Fan::WEDGES - first) % Fan::WEDGES + 1 }
    }

    /// The index of each word of a fan that it touches, with its bits there.
    fn words(self) -> impl Iterator<Item = (usize, u64)> + Clone {
        let end = self.first + self.count;
        (self.first / 64..end.div_ceil(64)).map(move |word| {
            let (before, after) = (self.first.saturating_sub(word * 64), (word * 64 + 64).saturating_sub(end));
            (word % 16, u64::MAX << before & u64::MAX >> after)
        })
    }
}

impl Fan {
    const WEDGES: usize = 16 * 64;

    /// The inward normals of the sides of the narrowest wedge that holds the fan, if that is under a half turn.
    fn sides(self) -> Option<[Vec2; 2]> {
        let wedges: Vec<usize> =
            (0..Self::WEDGES).filter(|wedge| self.0[wedge / 64] >> (wedge % 64) & 1 == 1).collect();
        let following = wedges.iter().skip(1).copied().chain([wedges.first()? + Self::WEDGES]);
        let (last, first) = wedges.iter().copied().zip(following).max_by_key(|(before, after)| after - before)?;
        let way = |wedge: usize| Vec2::from_angle(wedge as f64 * TAU / Self::WEDGES as f64);
        (first - last > Self::WEDGES / 2 + 1).then(|| [way(first).turn_90(), -way(last + 1).turn_90()])
    }
}

/// Where the view comes into the map.
#[derive(Clone, Copy)]
pub struct Entrance {
    pub sector: ObjectId,
    /// The sector's wall that it comes through, from behind. None if it may come from any direction.
    pub wall: Option<ObjectId>,
}

pub struct VisibleSector {
    pub sector: ObjectId,
    /// The wedge to clip the sector to, if it shares space with another visible one: see [`Fan::sides`].
    pub wedge: Option<[Vec2; 2]>,
}

impl RoomsView<'_> {
    /// The sectors visible from `eye`. It may list too many, but none that shares the space of the first entrance.
    pub(super) fn sectors_seen(&self, entrances: &[Entrance], eye: Point) -> Vec<VisibleSector> {
        let Some(&Entrance { sector: home, .. }) = entrances.first() else { return Vec::new() };
        let mut fans: Vec<Option<Fan>> = vec![None; self.objects.count(ObjectKind::Sector) as usize];
        for &Entrance { sector, wall } in entrances {
            let span = wall.map_or(Span::ALL, |wall| Span::through(wall_line(self.objects, wall).reversed(), eye));
            let known = fans[sector.number as usize].get_or_insert_default();
            span.words().for_each(|(word, bits)| known.0[word] |= bits);
        }
        let mut waiting: VecDeque<ObjectId> = entrances.iter().map(|entrance| entrance.sector).collect();
        let mut is_waiting = vec![false; fans.len()];
        while let Some(sector) = waiting.pop_front() {
            is_waiting[sector.number as usize] = false;
            let fan = fans[sector.number as usize].unwrap_or_default();
            for wall in self.plan.outlines.walls(sector) {
                let Some(beyond) = neighbour(self.objects, wall) else { continue };
                let span = Span::through(wall_line(self.objects, wall), eye);
                let passing = span.words().map(|(word, bits)| (word, fan.0[word] & bits));
                if passing.clone().all(|(_, bits)| bits == 0)
                    || self.rooms.mirrors.contains_key(&wall)
                    || (sector != home && self.rooms.overlaps.clashes(home, beyond))
                {
                    continue;
                }
                // A shut door is seen, but nothing through it.
                let known = fans[beyond.number as usize].get_or_insert_default();
                let is_wider = passing.clone().any(|(word, bits)| bits & !known.0[word] != 0);
                if is_wider && self.is_open(sector, wall, beyond) {
                    passing.for_each(|(word, bits)| known.0[word] |= bits);
                    if !std::mem::replace(&mut is_waiting[beyond.number as usize], true) {
                        waiting.push_back(beyond);
                    }
                }
            }
        }
        let overlaps = &self.rooms.overlaps;
        let fan_of = |sector: ObjectId| fans[sector.number as usize];
        let visible_sector = |sector| {
            let fan = fan_of(sector)?;
            let is_contested =
                overlaps.of(sector).any(|other| overlaps.clashes(sector, other) && fan_of(other).is_some());
            Some(VisibleSector { sector, wedge: is_contested.then(|| fan.sides()).flatten() })
        };
        self.objects.ids(ObjectKind::Sector).filter_map(visible_sector).collect()
    }

    fn is_open(&self, sector: ObjectId, wall: ObjectId, beyond: ObjectId) -> bool {
        let objects = self.objects;
        let line = wall_line(self.objects, wall);
        let has_gap = |at: Point| {
            let [floors, ceilings] = [Plane::FLOOR, Plane::CEILING]
                .map(|plane| [sector, beyond].map(|side| height_at(objects, plane, side, at)));
            floors[0].max(floors[1]) < ceilings[0].min(ceilings[1])
        };
        let shares_sky = |plane| is_sky(objects, plane, sector) && is_sky(objects, plane, beyond);
        let is_clear = objects.get(wall, Cstat) & wall_bit::ONE_WAY == 0;
        shares_sky(Plane::CEILING)
            || shares_sky(Plane::FLOOR)
            || (is_clear && [line.p0, line.p1, line.midpoint()].into_iter().any(has_gap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_s_words_hold_its_wedges_and_no_others() {
        for (first, count) in [(0, 0), (0, 1024), (5, 1), (63, 2), (64, 64), (1000, 100), (1500, 512)] {
            let mut fan = Fan::default();
            Span { first, count }.words().for_each(|(word, bits)| fan.0[word] |= bits);
            for wedge in 0..Fan::WEDGES {
                let is_within = (wedge + 2 * Fan::WEDGES - first) % Fan::WEDGES < count;
                assert_eq!(fan.0[wedge / 64] >> (wedge % 64) & 1 == 1, is_within, "{first}, {count}: {wedge}");
            }
        }
    }
}
