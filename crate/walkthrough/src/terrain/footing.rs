//! What the player stands on at one place of a line, and what is overhead.

use super::sweep::{Overlap, Profile};
use super::*;
use crate::abilities::*;

/// Rooms that are stacked deeper than this count as a fall that kills.
const DEEPEST_STACK: u8 = 6;
/// The ceiling of a room that is open above.
const OPEN_AIR: i32 = -(1 << 28);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Floor(RoomId),
    Solid(u32),
    Water,
    /// Something in a room below.
    Stack,
}

#[derive(Clone, Copy)]
pub struct Footing {
    pub floor: i32,
    pub support: Support,
    pub ceiling: i32,
    pub roof: Support,
    /// Whether a solid overhead is low enough to jump onto.
    pub has_shelf: bool,
}

impl View<'_> {
    /// The footing of feet at some height. They get onto solids that are at most `reach` above them.
    pub fn footing(&self, profile: &Profile, along: i32, point: Point, feet: i32, reach: i32) -> Footing {
        self.footing_within(profile, along, point, [feet, reach], DEEPEST_STACK)
    }

    fn footing_within(
        &self,
        profile: &Profile,
        along: i32,
        point: Point,
        [feet, reach]: [i32; 2],
        depth: u8,
    ) -> Footing {
        let terrain = self.terrain;
        terrain.charge(24 + 2 * profile.spans.len());
        let mut ground = profile.room_at(along);
        let (mut floor, mut ceiling, mut roof) = (self.floor(ground, point), OPEN_AIR, Support::Floor(ground));
        for overlap in profile.over(along) {
            let Overlap::Room(room) = overlap else { continue };
            let own = self.floor(room, point);
            if own < floor || (own == floor && terrain.room(ground).floor.stack.is_some()) {
                (floor, ground) = (own, room);
            }
            let over = if terrain.room(room).ceiling.stack.is_some() { OPEN_AIR } else { self.ceiling(room, point) };
            if over > ceiling {
                (ceiling, roof) = (over, Support::Floor(room));
            }
        }
        let (floor, support) = match self.beyond(ground, point, true) {
            None => (floor + terrain.room(ground).depth, Support::Floor(ground)),
            Some(below) if below.is_water => {
                let bed = self.floor(below.room, below.point) - below.rise;
                (bed.min(below.threshold + DRAUGHT), Support::Water)
            }
            Some(below) => match self.sweep(below.room, below.point, below.point).ok().filter(|_| depth > 0) {
                Some(under) => {
                    let there = self.footing_within(&under, 0, below.point, [feet + below.rise, STEP], depth - 1);
                    (
                        there.floor - below.rise,
                        if there.support == Support::Water { Support::Water } else { Support::Stack },
                    )
                }
                None if depth == 0 => (floor + FATAL_FALL, Support::Stack),
                // The room below is narrower, so its walls push the player on.
                None => (self.floor(below.room, below.point) - below.rise, Support::Stack),
            },
        };
        let mut footing = Footing { floor, support, ceiling, roof, has_shelf: false };
        let highest = (feet.min(floor) - STEP).min(feet - reach);
        for overlap in profile.over(along) {
            let Overlap::Solid(index) = overlap else { continue };
            let solid = &terrain.solids[index as usize];
            let shape = self.get(&solid.shape);
            let is_aside = shape.top >= floor || shape.bottom <= ceiling;
            let is_far_above = shape.bottom < feet.min(floor) - 2 * HEIGHT;
            if is_aside || solid.breaks.is_some_and(|gate| is_far_above || self.pose(gate) == 1) {
                continue;
            }
            if shape.top >= highest {
                if shape.top < footing.floor && solid.faces_up != Some(false) {
                    (footing.floor, footing.support) = (shape.top, Support::Solid(index));
                }
            } else {
                footing.has_shelf |= shape.top >= feet - LEDGE;
                if shape.bottom > footing.ceiling && solid.faces_up != Some(true) {
                    (footing.ceiling, footing.roof) = (shape.bottom, Support::Solid(index));
                }
            }
        }
        footing
    }

    /// The footing of a player who is put at a spot, if there is room for them. They may be above it.
    pub fn stand(&self, spot: Spot) -> Option<Footing> {
        let profile = self.sweep(spot.room, spot.point, spot.point).ok()?;
        let footing = self.footing(&profile, 0, spot.point, spot.z, STEP);
        (footing.floor - footing.ceiling >= CRAWLWAY).then_some(footing)
    }

    /// Where a player who is put at a spot comes to rest, whether or not there is room.
    pub fn settle(&self, spot: Spot) -> Spot {
        let on_foot = (!self.terrain.room(spot.room).is_underwater).then(|| self.stand(spot)).flatten();
        Spot { z: on_foot.map_or_else(|| self.floor(spot.room, spot.point), |footing| footing.floor), ..spot }
    }

    /// The room or sprite that a support is.
    pub fn object_of(&self, support: Support, otherwise: RoomId) -> ObjectId {
        match support {
            Support::Floor(room) => sector_of(room),
            Support::Solid(index) => self.terrain.solids[index as usize].object,
            Support::Water | Support::Stack => sector_of(otherwise),
        }
    }
}
