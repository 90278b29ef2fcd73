//! Jumping over a gap, a frame at a time.

use super::footing::Footing;
use super::motion::{BRINK, next_sounding};
use super::sweep::Profile;
use super::*;
use crate::abilities::*;

/// A leap takes an opening only with this much to spare.
const SLACK: i32 = 1024;
/// No leap lasts longer, in frames.
const LONGEST_LEAP: i32 = 75;
/// A shorter leap gains nothing by a sprint.
const SHORTEST_SPRINT: i32 = 2500;

/// Where the ground ends on a line, and the last footing before that.
#[derive(Clone, Copy)]
struct Edge {
    along: i32,
    footing: Footing,
}

impl View<'_> {
    /// Crosses a gap at a run, to come down at a point. It takes the easiest leap that ends at `level`, or else above it.
    pub fn leap(&self, from: Spot, to: Point, level: i32, has_boots: bool) -> Result<Trip, Stop> {
        let profile = self.sweep(from.room, from.point, to)?;
        let edge = self.edge(&profile, from)?;
        let is_downwards = level - edge.footing.floor > STEP;
        let leaps = [
            (RUN, JUMP_SPEED, true),
            // A jump may end on something that overhangs the lower floor.
            (RUN, 0, is_downwards),
            (SPRINT - SPRINT / 16, JUMP_SPEED, profile.length > SHORTEST_SPRINT),
            (SPRINT, BOOTED_JUMP_SPEED, has_boots),
        ];
        let mut higher = None;
        for (pace, spring, _) in leaps.into_iter().filter(|leap| leap.2) {
            if higher.is_some() && spring > 0 {
                break;
            }
            match self.fly(&profile, edge, pace, spring, &mut |_, _| {}) {
                Ok(trip) if (trip.end.z - level).abs() <= STEP => return Ok(trip),
                Ok(trip) if trip.end.z < level => higher = higher.or(Some(trip)),
                _ => {}
            }
        }
        higher.ok_or(Stop::Astray)
    }

    /// Leaps through an item that hangs in the air, and comes down under it.
    pub fn snatch(&self, from: Spot, item: Point, z: i32) -> Option<Trip> {
        let profile = self.sweep(from.room, from.point, item).ok()?;
        let edge = self.edge(&profile, from).ok()?;
        let mut is_caught = false;
        let trip = self.fly(&profile, edge, RUN, JUMP_SPEED, &mut |along, feet| {
            is_caught |= profile.length - along < PICKUP_REACH / 2 && (feet - HEIGHT..feet).contains(&z);
        });
        trip.ok().filter(|_| is_caught)
    }

    fn edge(&self, profile: &Profile, from: Spot) -> Result<Edge, Stop> {
        let mut edge = Edge { along: 0, footing: self.first_footing(profile, from)? };
        loop {
            let here = edge.footing;
            edge.along = next_sounding(profile, edge.along, here);
            if edge.along == profile.length {
                return Err(Stop::NoGap);
            }
            if here.support == Support::Water || here.floor - here.ceiling < HEIGHT {
                return Err(Stop::Astray);
            }
            let ahead = self.footing(profile, edge.along, profile.point_at(edge.along), here.floor, STEP);
            let hurts = matches!(ahead.support, Support::Floor(room) if self.terrain.room(room).harm > 0);
            if (ahead.floor - here.floor).abs() > BRINK || hurts {
                return Ok(edge);
            }
            edge.footing = ahead;
        }
    }

    /// `passes` is told how far along the player is in each frame, and how high their feet are.
    fn fly(
        &self,
        profile: &Profile,
        edge: Edge,
        pace: i32,
        spring: i32,
        passes: &mut dyn FnMut(i32, i32),
    ) -> Result<Trip, Stop> {
        let (to, mut here, mut feet) = (profile.to, edge.footing, edge.footing.floor);
        let end = Spot { point: to, room: profile.room_at(profile.length), z: 0 };
        let mut trip = Trip::new(end, Gait::Leap { takeoff: edge.along, jumps: spring > 0 });
        trip.takes_boots = spring > JUMP_SPEED;
        let (mut along, mut speed, mut summit) = (edge.along - 1, -spring, feet);
        for _ in 0..LONGEST_LEAP {
            let mut reached = (along + pace).min(profile.length);
            while along < reached {
                let next = profile.next_change(along).min(reached);
                let ahead = self.footing(profile, next, profile.point_at(next), feet, STEP);
                let opening = ahead.floor.min(feet) - ahead.ceiling;
                if ahead.floor < feet - STEP || opening < CRAWLWAY + SLACK {
                    reached = along;
                } else {
                    trip.crouches |= ahead.floor - ahead.ceiling < HEADROOM;
                    (along, here) = (next, ahead);
                }
            }
            (feet, speed) = (feet + speed, speed + GRAVITY);
            if feet - HEIGHT < here.ceiling {
                (feet, speed) = (here.ceiling + HEIGHT, speed.max(0));
            }
            summit = summit.min(feet);
            passes(along, feet);
            if feet < here.floor || speed < 0 {
                feet = feet.min(here.floor);
                continue;
            }
            // The rest of the way has to be a plain walk.
            let landing = Spot { point: profile.point_at(along), room: profile.room_at(along), z: here.floor };
            let rest = self.walk(landing, to, false).ok().filter(|rest| rest.gait == Gait::Walk && rest.harm == 0);
            let rest = rest.filter(|_| here.support != Support::Water).ok_or(Stop::Astray)?;
            (trip.end.z, trip.slips) = (rest.end.z, rest.slips);
            trip.harm = if trip.takes_boots { 0 } else { fall_harm(here.floor - summit) };
            trip.crouches |= rest.crouches;
            return self.finish(profile, trip);
        }
        Err(Stop::Astray)
    }
}
