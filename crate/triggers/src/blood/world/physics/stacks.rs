//! Passing through a floor or a ceiling into the room that is joined to it.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use crate::blood::geometry::{Plane, Position, contains, nearby_sectors};
use crate::blood::numbers::sprite::*;

pub struct Stack {
    /// The height at which a body passes.
    threshold: i32,
    /// The same place, in the other room.
    pub beyond: Position,
    /// The marker on this side.
    pub marker: ObjectId,
}

impl Game {
    /// The marker in a sector's floor or ceiling, and its partner.
    pub(super) fn stack_markers(&self, plane: Plane, sector: ObjectId) -> Option<[ObjectId; 2]> {
        let plan = &self.world.plan;
        let [own, others] = if plane.z == FloorZ {
            [&plan.upper_links, &plan.lower_links]
        } else {
            [&plan.lower_links, &plan.upper_links]
        };
        let marker = *own.get(&sector)?;
        let partner = ObjectId::new(ObjectKind::Sprite, self.get(marker, Owner) as u32);
        (others.get(&self.sector_of(partner)) == Some(&partner)).then_some([marker, partner])
    }

    /// The way through a floor or ceiling at a place. There is none where it would lead out of the level.
    pub(super) fn stack(&self, plane: Plane, at: Position) -> Option<Stack> {
        let [marker, partner] = self.stack_markers(plane, at.sector)?;
        let objects = self.objects();
        let point = at.point + (self.point(partner) - self.point(marker));
        let room = self.sector_of(partner);
        let sector = nearby_sectors(objects, room).take(64).find(|&sector| {
            self.charge(self.walls_in(sector).count() / 16);
            contains(objects, sector, point)
        })?;
        let level = |marker, plane: Plane, sector, point| match self.get(marker, Type) {
            UPPER_LINK | LOWER_LINK => self.get(marker, Z),
            _ => plane.height_at(objects, sector, point),
        };
        let threshold = level(marker, plane, at.sector, at.point);
        let arrival = level(partner, if plane.z == FloorZ { Plane::CEILING } else { Plane::FLOOR }, room, point);
        let beyond = Position { point, z: at.z.wrapping_add(arrival.wrapping_sub(threshold)), sector };
        Some(Stack { threshold, beyond, marker })
    }

    /// The stack whose threshold a centre at this place has passed.
    pub(super) fn stack_passed(&self, at: Position) -> Option<Stack> {
        let down = self.stack(Plane::FLOOR, at).filter(|stack| at.z >= stack.threshold);
        down.or_else(|| self.stack(Plane::CEILING, at).filter(|stack| at.z < stack.threshold))
    }

    /// Whether the sector's floor or ceiling is the surface of water or goo.
    pub(super) fn is_water_surface(&self, plane: Plane, sector: ObjectId) -> bool {
        let is_wet = |[marker, _]: [ObjectId; 2]| {
            matches!(self.get(marker, Type), UPPER_WATER | LOWER_WATER | UPPER_GOO | LOWER_GOO)
        };
        self.stack_markers(plane, sector).is_some_and(is_wet)
    }
}
