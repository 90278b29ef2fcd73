//! Walking and swimming along a straight line.

use super::footing::Footing;
use super::sweep::{Overlap, Profile};
use super::*;
use crate::abilities::*;

/// Feet that are this near a floor stand on it.
const SLACK: i32 = 1024;
/// A drop of more than this may be worth leaping over.
pub const BRINK: i32 = 4096;
/// A ceiling that slopes down presses the player lower than a lintel would let them.
const UNDER_A_SLOPE: i32 = 4096;
/// The player strides over a gap if their square is without a floor for no longer than this.
const CRACK: i32 = 256;
/// What lies in the room under a hole is looked at this often.
const SOUNDING: i32 = 256;
/// The part of a swimmer that has to fit through an opening, with a little to spare.
const SWIMMER: i32 = 4096;

/// How the player gets from one spot to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Walk,
    /// Walks off an edge.
    Drop,
    /// Jumps onto a ledge.
    Climb,
    /// Crosses a gap from this far along, by a jump or by running off the edge.
    Leap {
        takeoff: i32,
        jumps: bool,
    },
    /// Keeps their middle between two heights.
    Swim {
        top: i32,
        bottom: i32,
    },
    /// Goes through a floor or a ceiling.
    Pass {
        downwards: bool,
    },
    /// Walks towards a point, and is teleported on the way.
    Teleport {
        into: Point,
    },
    /// Is taken along as a gate turns On or Off.
    Ride {
        gate: GateId,
        pose: u8,
        towards: bool,
        /// A solid that moves across. It carries nobody, so the player walks along on it.
        raft: Option<u32>,
    },
    /// Stays, and reaches for a place with the feet this far off the floor.
    Reach {
        point: Point,
        z: i32,
        lift: i32,
    },
}

/// What ends a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Wall(ObjectId),
    Ledge {
        object: ObjectId,
        rise: i32,
        /// As a trip's, for the way up to it.
        brink: Option<i32>,
    },
    Low {
        object: ObjectId,
        height: i32,
    },
    /// The move does not start or end at a place where the player can be.
    Astray,
    /// There is nothing to leap over.
    NoGap,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub end: Spot,
    pub gait: Gait,
    pub crouches: bool,
    pub takes_boots: bool,
    /// In hit points.
    pub harm: i32,
    /// Whether it may well fail: it is a tight squeeze, or goes over a sprite that the player slips off.
    pub slips: bool,
    /// How far along the ground first falls away, or begins to hurt.
    pub brink: Option<i32>,
    /// Whether it passes under a solid that could be jumped onto.
    pub has_shelf: bool,
    /// The sectors with Enter or Exit that it goes into (true) and out of.
    pub trips: Vec<(RoomId, bool)>,
}

impl Trip {
    pub fn new(end: Spot, gait: Gait) -> Self {
        Self {
            end,
            gait,
            crouches: false,
            takes_boots: false,
            harm: 0,
            slips: false,
            brink: None,
            has_shelf: false,
            trips: Vec::new(),
        }
    }
}

/// The next distance at which the footing may differ. A profile does not hold what lies under a hole.
pub(super) fn next_sounding(profile: &Profile, along: i32, here: Footing) -> i32 {
    let next = profile.next_change(along);
    if here.support == Support::Stack { next.min(along + SOUNDING) } else { next }
}

impl View<'_> {
    /// Goes on foot. With `climbs` the player jumps onto solids rather than pass under them. A trip that would kill is
    /// still returned, with its harm.
    pub fn walk(&self, from: Spot, to: Point, climbs: bool) -> Result<Trip, Stop> {
        let profile = self.sweep(from.room, from.point, to)?;
        let mut trip = Trip::new(Spot { point: to, room: profile.room_at(profile.length), z: from.z }, Gait::Walk);
        let (mut last, mut along, mut burns) = (self.first_footing(&profile, from)?, 0, 0);
        let mut summit = last.floor;
        loop {
            let (point, feet) = (profile.point_at(along), last.floor);
            let here = self.footing(&profile, along, point, feet, if climbs && along > 0 { LEDGE } else { STEP });
            let (rise, room) = (feet - here.floor, profile.room_at(along));
            if let Some(beyond) = (-rise > STEP).then(|| self.end_of_crack(&profile, along, feet)).flatten() {
                along = beyond;
                continue;
            }
            let height = here.floor.min(feet) - if rise > 0 { here.ceiling.max(last.ceiling) } else { here.ceiling };
            let highest = match last.support {
                Support::Water => BANK + DRAUGHT,
                // Shallow water buoys a jump.
                Support::Floor(ground) => LEDGE + self.terrain.room(ground).depth / 4,
                _ => LEDGE,
            };
            let is_sloped = matches!(here.roof, Support::Floor(roof) if self.terrain.room(roof).ceiling.slope != 0);
            if rise > BOOTED_LEDGE || (rise > highest && (height < CRAWLWAY || last.support == Support::Water)) {
                return Err(Stop::Ledge { object: self.object_of(here.support, room), rise, brink: trip.brink });
            }
            if height < if is_sloped && rise < STEP { UNDER_A_SLOPE } else { CRAWLWAY } {
                return Err(Stop::Low { object: self.object_of(here.roof, room), height: height.max(0) });
            }
            trip.slips |= height < CRAWLWAY;
            trip.crouches |= height < HEADROOM + SLACK / 4;
            trip.has_shelf |= here.has_shelf;
            trip.slips |= matches!(here.support, Support::Solid(index) if self.terrain.solids[index as usize].shape.still.girth > 0);
            trip.takes_boots |= rise > highest;
            if rise > if trip.crouches { CROUCHED_STEP } else { STEP } {
                trip.gait = Gait::Climb;
            } else if -rise > STEP && trip.gait == Gait::Walk {
                trip.gait = Gait::Drop;
            }
            let is_soft = here.support == Support::Water || self.terrain.room(room).is_underwater;
            // Ledges that are too near each other to land on make one fall.
            summit = if rise < -STEP { summit } else { here.floor };
            if !is_soft && fall_harm(here.floor - summit) > 0 {
                trip.harm += fall_harm(here.floor - summit);
                summit = here.floor;
            }
            let next = next_sounding(&profile, along, here);
            let harm = if let Support::Floor(ground) = here.support { self.terrain.room(ground).harm } else { 0 };
            burns += harm * (next - along).min(u16::MAX.into());
            if (here.floor - from.z > BRINK && rise < 0) || harm > 0 {
                trip.brink = trip.brink.or(Some(along));
            }
            if along == profile.length {
                trip.end.z = here.floor;
                trip.harm += (burns + RUN - 1) / RUN;
                return self.finish(&profile, trip);
            }
            // A slope changes the height between two changes, and that is no step.
            last = self
                .has_slope(&profile, along)
                .then(|| self.footing(&profile, along, profile.point_at(next), here.floor, STEP))
                .filter(|there| here.support != Support::Stack || (there.floor - here.floor).abs() <= STEP)
                .unwrap_or(here);
            summit += last.floor - here.floor;
            along = next;
        }
    }

    /// Where the floor is level with the feet again, if that is within a stride.
    fn end_of_crack(&self, profile: &Profile, start: i32, feet: i32) -> Option<i32> {
        let changes =
            std::iter::successors(Some(start), |&along| (along < profile.length).then(|| profile.next_change(along)));
        let is_level = |&along: &i32| {
            (self.footing(profile, along, profile.point_at(along), feet, STEP).floor - feet).abs() <= STEP / 2
        };
        changes.skip(1).take_while(|along| along - start <= CRACK).find(is_level)
    }

    fn has_slope(&self, profile: &Profile, along: i32) -> bool {
        profile.over(along).any(|overlap| match overlap {
            Overlap::Room(room) => {
                self.terrain.room(room).floor.slope != 0 || self.terrain.room(room).floor.stack.is_some()
            }
            Overlap::Solid(_) => false,
        })
    }

    /// A spot exists only in the poses that put a floor under it.
    pub(super) fn first_footing(&self, profile: &Profile, from: Spot) -> Result<Footing, Stop> {
        let footing = self.footing(profile, 0, from.point, from.z, STEP);
        if (footing.floor - from.z).abs() > SLACK { Err(Stop::Astray) } else { Ok(footing) }
    }

    /// Swims level, in the tallest space that is free all the way.
    pub fn swim(&self, from: Spot, to: Point) -> Result<Trip, Stop> {
        let profile = self.sweep(from.room, from.point, to)?;
        let (mut top, mut bottom, mut narrowest) = (i32::MIN, i32::MAX, from.room);
        for span in &profile.spans {
            let Overlap::Room(room) = span.what else { continue };
            for point in [span.from, span.to].map(|along| profile.point_at(along)) {
                let (ceiling, floor) = (self.ceiling(room, point), self.floor(room, point));
                if ceiling > top || floor < bottom {
                    (top, bottom, narrowest) = (top.max(ceiling), bottom.min(floor), room);
                }
            }
        }
        let mut object = sector_of(narrowest);
        for span in &profile.spans {
            let Overlap::Solid(index) = span.what else { continue };
            let solid = &self.terrain.solids[index as usize];
            let shape = self.get(&solid.shape);
            if shape.top < bottom
                && shape.bottom > top
                && solid.faces_up.is_none()
                && solid.breaks.is_none_or(|gate| self.pose(gate) == 0)
            {
                object = solid.object;
                if shape.top - top > bottom - shape.bottom { bottom = shape.top } else { top = shape.bottom }
            }
        }
        if bottom - top < CRAWLWAY {
            return Err(Stop::Low { object, height: (bottom - top).max(0) });
        }
        let room = profile.room_at(profile.length);
        let margin = SWIMMER.min((bottom - top) / 3);
        let end = self.settle(Spot { point: to, room, z: bottom });
        self.finish(&profile, Trip::new(end, Gait::Swim { top: top + margin, bottom: bottom - margin }))
    }

    /// Notes the sectors that a trip sets off, and follows a teleporter.
    pub(super) fn finish(&self, profile: &Profile, mut trip: Trip) -> Result<Trip, Stop> {
        for pair in profile.rooms.windows(2) {
            let (left, entered) = (pair[0].1, pair[1].1);
            let crossed = [(left, false), (entered, true)].into_iter();
            trip.trips.extend(crossed.filter(|&(room, _)| self.terrain.room(room).is_tripwire));
            let teleporter = self.terrain.room(entered).teleporter;
            if let Some(teleporter) = teleporter.filter(|own| own.on_entry && self.pose(own.gate) == 1) {
                if !matches!(trip.gait, Gait::Walk | Gait::Drop | Gait::Climb | Gait::Swim { .. }) {
                    return Err(Stop::Astray);
                }
                (trip.gait, trip.harm) = (Gait::Teleport { into: profile.to }, 0);
                trip.end = self.arrival(teleporter);
                return Ok(trip);
            }
        }
        if self.terrain.room(trip.end.room).is_underwater {
            trip.end = self.settle(trip.end);
        }
        Ok(trip)
    }

    pub fn arrival(&self, teleporter: Teleporter) -> Spot {
        self.settle(Spot { point: teleporter.to, room: teleporter.room, z: self.floor(teleporter.room, teleporter.to) })
    }
}
