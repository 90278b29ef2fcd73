//! Which path marker a patrolling enemy is bound for.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::PatrolEnd;

use super::Game;
use super::bodies::SIGHT_WORK;
use crate::blood::geometry::{Point, can_see};
use crate::blood::numbers::{ai_state, sprite, status};
use crate::blood::patrol;

/// An enemy takes no marker that is further away than this.
const FARTHEST_MARKER: i64 = 200_000;

impl Game {
    pub(super) fn is_patrolling(&self, id: ObjectId) -> bool {
        ai_state::PATROL.contains(&self.get(id, AiState))
    }

    /// The marker that an enemy has as its target.
    pub(super) fn marker_of(&self, id: ObjectId) -> Option<ObjectId> {
        self.by_number(self.get(id, Target)).filter(|&target| self.get(target, Type) == sprite::PATH_MARKER)
    }

    /// Restarts the patrol of an enemy that has just been reset. `former` was its target.
    pub(super) fn resume_patrol(&mut self, id: ObjectId, former: i32) {
        let marker = match self.by_number(former) {
            Some(former) if former.number > 0 => {
                Some(former).filter(|&former| self.get(former, Type) == sprite::PATH_MARKER)
            }
            _ => self.nearest_marker(id),
        };
        marker.into_iter().for_each(|marker| self.head_for(id, marker, ai_state::PATROL_MOVE));
    }

    /// Starts or stops the enemy's patrol after command 15 has copied the flags.
    pub(super) fn take_dude_flags(&mut self, id: ObjectId) {
        if !self.is_enemy(id) || !self.is_alive(id) || self.is(id, DudeFlag4) == self.is_patrolling(id) {
            return;
        }
        match self.is(id, DudeFlag4).then(|| self.nearest_marker(id)).flatten() {
            Some(marker) => self.head_for(id, marker, ai_state::PATROL_WAIT),
            None if self.is(id, DudeFlag4) => self.end_patrol(id, PatrolEnd::NoMarkerInSight),
            None => self.end_patrol(id, PatrolEnd::FlagCleared),
        }
    }

    fn head_for(&mut self, id: ObjectId, marker: ObjectId, doing: i32) {
        self.set_all(
            id,
            [(Target, self.number_of(marker)), (TargetX, -1), (Data3, 0), (StateTimer, 0), (AiState, doing)],
        );
        self.set(marker, Owner, self.number_of(id));
        self.begin_route(id, marker);
    }

    /// The enemy goes for `foe`, or without one stands idle.
    pub(super) fn stop_patrol(&mut self, id: ObjectId, foe: Option<ObjectId>) {
        self.set(id, Data3, 0);
        self.forget_route(id);
        if !self.is(id, Health) {
            return;
        }
        if let Some(marker) = self.marker_of(id) {
            self.set(id, Target, -1);
            if foe.is_none() {
                self.copy(marker, id, &[Ang]);
            }
        }
        match foe.filter(|&foe| self.is_dude(foe)) {
            Some(foe) => self.attack(id, foe),
            None => {
                let patrols = self.get(id, DudeFlag4);
                self.set(id, DudeFlag4, false);
                self.reset_enemy(id);
                self.set(id, DudeFlag4, patrols);
            }
        }
    }

    pub(super) fn is_open(&self, marker: ObjectId) -> bool {
        self.is_wired(marker) && self.refusal(marker).is_none() && !self.is(marker, DudeLockout)
    }

    /// The nearest open marker whose top is visible from the enemy's top.
    fn nearest_marker(&mut self, id: ObjectId) -> Option<ObjectId> {
        let top_of = |id| self.position(id).at_height(self.extents(id).0);
        let distance = |marker| self.distance_between(id, marker);
        let mut markers: Vec<ObjectId> = self.with_status(status::PATH_MARKER).rev().collect();
        markers.retain(|&marker| self.is_open(marker) && distance(marker) <= FARTHEST_MARKER);
        markers.sort_by_cached_key(|&marker| distance(marker));
        let seen = markers.iter().position(|&marker| can_see(self.objects(), top_of(id), top_of(marker)));
        self.charge(seen.unwrap_or(markers.len()) / SIGHT_WORK + markers.len() / 16);
        seen.map(|at| markers[at])
    }

    /// Another living enemy that is bound for the same marker.
    pub(super) fn rival_for(&self, id: ObjectId, marker: ObjectId) -> Option<ObjectId> {
        let is_rival = |other| other != id && self.is(other, Health) && self.marker_of(other) == Some(marker);
        self.with_status(status::DUDE).find(|&other| is_rival(other))
    }

    pub(super) fn has_reached(&self, id: ObjectId, marker: ObjectId) -> bool {
        let offset = self.point(marker) - self.point(id);
        let size = self.get(marker, Clipdist);
        let offset = Point::new((offset.x.unsigned_abs() >> 4) as i32, (offset.y.unsigned_abs() >> 4) as i32);
        let ((top, bottom), (marker_top, marker_bottom)) = (self.extents(id), self.extents(marker));
        let is_level = bottom.abs_diff(marker_top).min(top.abs_diff(marker_bottom)) >> 6 <= (size << 4) as u32;
        offset.rough_length() <= (size * 2).max(4).into() && (is_level || !self.is_afloat(id))
    }

    pub(super) fn is_afloat(&self, id: ObjectId) -> bool {
        patrol::flies(self.get(id, Type)) || self.is(self.sector_of(id), Underwater)
    }
}
