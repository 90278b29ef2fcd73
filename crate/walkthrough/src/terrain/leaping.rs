//! Jumping over a gap, a frame at a time.

use super::motion::BRINK;
use super::sweep::Profile;
use super::*;
use crate::abilities::*;

/// A leap takes an opening only with this much to spare.
const SLACK: i32 = 1024;
/// No leap lasts longer, in frames.
const LONGEST_LEAP: i32 = 75;
/// A shorter leap gains nothing by a sprint.
const SHORTEST_SPRINT: i32 = 2500;

impl View<'_> {
    /// Takes a running jump, and comes down at a point. It takes the least of a run, a sprint and jump boots that will do.
    pub fn leap(&self, from: Spot, to: Point, has_boots: bool) -> Result<Trip, Stop> {
        let profile = self.sweep(from.room, from.point, to)?;
        let mut trip = self.fly(&profile, from, RUN, JUMP_SPEED);
        if trip.is_err() && profile.length > SHORTEST_SPRINT {
            trip = self.fly(&profile, from, SPRINT - SPRINT / 16, JUMP_SPEED);
        }
        if trip.is_err() && has_boots {
            trip = self.fly(&profile, from, SPRINT, BOOTED_JUMP_SPEED).map(|trip| Trip {
                gait: Gait::Vault,
                harm: 0,
                ..trip
            });
        }
        trip
    }

    fn fly(&self, profile: &Profile, from: Spot, pace: i32, spring: i32) -> Result<Trip, Stop> {
        let (to, mut here) = (profile.to, self.first_footing(profile, from)?);
        let (mut takeoff, mut feet) = (0, from.z);
        loop {
            let next = profile.next_change(takeoff);
            let ahead = self.footing(profile, next, profile.point_at(next), feet, STEP);
            let hurts = matches!(ahead.support, Support::Floor(room) if self.terrain.room(room).harm > 0);
            takeoff = next;
            if next == profile.length || here.support == Support::Water || here.floor - here.ceiling < HEIGHT {
                return Err(Stop::Astray);
            }
            if (ahead.floor - feet).abs() > BRINK || hurts {
                break;
            }
            (here, feet) = (ahead, ahead.floor);
        }
        let mut trip =
            Trip::new(Spot { point: to, room: profile.room_at(profile.length), z: 0 }, Gait::Leap { takeoff });
        let (mut along, mut speed, mut summit) = (takeoff - 1, -spring, feet);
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
            if feet < here.floor || speed < 0 {
                feet = feet.min(here.floor);
                continue;
            }
            // The rest of the way has to be a plain walk.
            let landing = Spot { point: profile.point_at(along), room: profile.room_at(along), z: here.floor };
            let rest = self.walk(landing, to, false).ok().filter(|rest| rest.gait == Gait::Walk && rest.harm == 0);
            let rest = rest.filter(|_| here.support != Support::Water).ok_or(Stop::Astray)?;
            (trip.end.z, trip.slips, trip.harm) = (rest.end.z, rest.slips, fall_harm(here.floor - summit));
            trip.crouches |= rest.crouches;
            return self.finish(profile, trip);
        }
        Err(Stop::Astray)
    }
}
