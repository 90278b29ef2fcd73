//! Straightens a route into hops, and sets the speed at each turn.

use super::{Journey, Traveller};
use crate::abilities::RUN;
use crate::mesh::Link;
use crate::plane::{distance, length};
use crate::terrain::{Gait, Needs, Spot};

/// The most links, and map units, that become one straight line.
const LONGEST_SHORTCUT: (usize, i32) = (24, 12_000);

/// One straight stretch of a route.
#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Spot,
    pub to: Spot,
    pub gait: Gait,
    pub crouches: bool,
    pub takes_boots: bool,
    /// How fast the player may be going at its end. At 0 they stop there.
    pub exit_speed: i32,
    /// Whether a floor that it depends on can move.
    pub is_gated: bool,
}

impl Journey<'_> {
    /// The end of the longest run of links from `first` that one straight line can replace.
    pub(super) fn shortcut(&self, traveller: &Traveller, poses: &[u8], first: usize, limit: usize) -> usize {
        let (mesh, own) = (&self.explorer.mesh, self.links[first]);
        let (view, from) = (mesh.terrain.view(Needs::default(), poses), mesh.spot(own.from));
        let is_plain = |link: &&Link| {
            let is_level = link.gait == Gait::Walk && link.crouches == own.crouches && link.deed.is_none();
            is_level
                && self.unmet(traveller, link.needs).or(self.leaving(traveller, link.needs)).is_none()
                && distance(from.point, mesh.spot(link.to).point) < LONGEST_SHORTCUT.1
        };
        let count = self.links[first..limit].iter().take(LONGEST_SHORTCUT.0).take_while(is_plain).count();
        let is_straight = |&end: &usize| {
            let to = mesh.spot(self.links[end - 1].to);
            view.walk(from, to.point, false).is_ok_and(|trip| {
                let is_safe = trip.harm == 0 && !trip.slips && trip.crouches == own.crouches;
                trip.gait == Gait::Walk && trip.end == to && is_safe && trip.trips.is_empty()
            })
        };
        (first + 2..=first + count).rev().find(is_straight).unwrap_or(first + 1)
    }

    pub(super) fn hop(&self, traveller: &Traveller, first: usize, end: usize, stops: bool) -> Hop {
        let (mesh, link) = (&self.explorer.mesh, self.links[first]);
        let (from, to) = (mesh.spot(link.from), mesh.spot(self.links[end - 1].to));
        let speed_into = |next: &Link| {
            let further = self
                .links
                .get(end + 1)
                .filter(|after| after.gait == Gait::Walk && next.gait == Gait::Walk)
                .unwrap_or(next);
            let (own, onward) = (to.point - from.point, mesh.spot(further.to).point - to.point);
            let alignment = own.dot(onward) * 100 / (i64::from(length(own)) * i64::from(length(onward))).max(1);
            match (next.gait, alignment) {
                _ if self.unmet(traveller, next.needs).is_some() => 0,
                (Gait::Walk | Gait::Swim { .. }, 70..) | (Gait::Leap { .. }, 90..) => RUN,
                (Gait::Walk | Gait::Swim { .. }, 20..) => RUN / 2,
                (Gait::Walk | Gait::Swim { .. } | Gait::Drop | Gait::Climb | Gait::Teleport { .. }, _) => RUN / 4,
                _ => 0,
            }
        };
        let exit_speed = self.links.get(end).filter(|_| !stops).map_or(0, speed_into);
        let is_gated = mesh.terrain.room(to.room).floor.z.moving.is_some();
        Hop { from, to, gait: link.gait, crouches: link.crouches, takes_boots: link.takes_boots, exit_speed, is_gated }
    }
}
