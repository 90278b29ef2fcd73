//! Tests of any sprite.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use strum::VariantArray;

use super::{Game, Outcome};
use crate::blood::geometry::{FULL_TURN, Ray, Struck, nearest_on, sprite_slope, wall_ends};
use crate::blood::numbers::{body_bit, sprite, sprite_bit, status, wall_bit};
use crate::blood::stats::{Damage, thing_stats};
use crate::blood::world::bodies::{SIGHT_WORK, is_body};
use crate::blood::world::physics::Contacts;
use crate::blood::world::velocity::VELOCITY;
use crate::families::Test;

impl Game {
    pub(super) fn test_sprite(&self, test: &mut Test) -> Outcome {
        let objects = self.objects();
        let id = test.focus;
        let row = self.row(test.focus);
        let exists = objects.contains(id) && !row.is(Removed);
        let sector = Some(self.sector_of(id)).filter(|&sector| exists && objects.contains(sector));
        Some(Ok(match test.number {
            500 => test.compare(if test.option == 0 { row[Ang] & (FULL_TURN - 1) } else { row[Ang] }),
            505 => test.compare(if exists { row[Statnum] } else { status::FREE }),
            506 => row[Hitag] & body_bit::RESPAWNING != 0 || row[Statnum] == status::RESPAWN,
            507 => test.compare(sprite_slope(row)),
            510 => test.compare(row[Clipdist]),
            515 => test.leads_to(self.by_number(row[Owner])),
            520 => test.leads_to(sector),
            525 | 526 => return Some(self.test_velocity(test)),
            530 => sector.is_some_and(|sector| self.is(sector, Underwater)),
            531 if test.first == -1 => Damage::VARIANTS.iter().all(|&kind| self.is_immune(id, kind)),
            531 => Damage::from_repr(test.first as usize).is_none_or(|kind| self.is_immune(id, kind)),
            535..=539 => sector.is_some() && self.test_ray(test),
            545 => {
                let is_after_it = |other| other != id && self.is(other, Health) && self.target_of(other) == Some(id);
                test.leads_to(self.with_status(status::DUDE).find(|&other| is_after_it(other)))
            }
            550 => test.compare(self.health_percent(test)),
            555..=558 if self.has_physics() => self.test_contact(test),
            555 => self.touches(test, TouchingCeiling) && test.leads_to(sector),
            556 => self.touches(test, TouchingFloor) && test.leads_to(sector),
            557 => self.touches(test, TouchingWall) && test.leads_to(self.nearest_wall(id)),
            558 => self.assume_contact(test),
            565 => {
                let ticks = if self.is_wired(id) { test.assume(objects, BurnTime) } else { 0 };
                let burns = test.compare_share(ticks, if self.is_dude(id) { 2400 } else { 1200 });
                test.leads_to(self.by_number(row[BurnSource]).filter(|_| burns && self.is_wired(id)));
                burns
            }
            566 => test.assume(objects, FlareStuck) != 0,
            569 => test.leads_to(self.target_of(id).filter(|_| self.is_wired(id))),
            570 => test.compare(if self.is_wired(id) { self.mass(id) } else { 0 }),
            _ => return None,
        }))
    }

    /// For a sprite, `data4` says where: 1 below, 2 beside it, 3 above, or 0 anywhere.
    fn test_contact(&self, test: &mut Test) -> bool {
        let Contacts { floor, ceiling, side } = self.contacts(test.focus);
        let sprites = (1..).zip([floor, side, ceiling]).filter(|(place, _)| [0, *place].contains(&test.option));
        let found = match test.number {
            555 => ceiling.filter(|&object| !is_body(object)),
            556 => floor.filter(|&object| !is_body(object)),
            557 => side.filter(|&object| !is_body(object)),
            _ => sprites.filter_map(|(_, contact)| contact).find(|&object| is_body(object)),
        };
        test.leads_to(found)
    }

    fn touches(&self, test: &mut Test, fact: Field) -> bool {
        self.is_wired(test.focus) && test.assume(self.objects(), fact) != 0
    }

    /// If the sprite is stated to touch another, it is assumed to be the nearest blocking sprite.
    fn assume_contact(&self, test: &mut Test) -> bool {
        let id = test.focus;
        let holds = test.assume(self.objects(), TouchingSprite) != 0;
        if holds {
            let solid = self.sprites_in(self.sector_of(id)).filter(|&other| self.stops_rays(other, sprite_bit::BLOCKS));
            test.leads_to(self.nearest_to(id, solid));
        }
        holds
    }

    pub(super) fn nearest_to(&self, id: ObjectId, others: impl Iterator<Item = ObjectId>) -> Option<ObjectId> {
        others.filter(|&other| other != id).min_by_key(|&other| self.distance_between(id, other))
    }

    fn nearest_wall(&self, id: ObjectId) -> Option<ObjectId> {
        let at = self.point(id);
        self.walls_in(self.sector_of(id))
            .min_by_key(|&wall| (nearest_on(wall_ends(self.objects(), wall), at) - at).rough_length())
    }

    /// The axis is 1 to 3, or 0 for any. 525 without an option only asks whether it moves.
    fn test_velocity(&self, test: &mut Test) -> Result<bool, String> {
        let only_asks = test.number == 525 && test.option == 0;
        let (field, axis) = if only_asks { (Data2, test.first) } else { (Data4, test.option) };
        let axes = match axis {
            0 => &VELOCITY[..],
            1..=3 => &VELOCITY[axis as usize - 1..][..1],
            _ => return Err(test.bad_argument(field, axis)),
        };
        Ok(axes.iter().any(|&axis| {
            let speed = test.assume(self.objects(), axis);
            if only_asks { speed != 0 } else { test.compare(speed) }
        }))
    }

    /// `data2` says what stops the ray: 1 what blocks, 2 what stops shots, 0 either. `data4` is its range, in 32s.
    fn test_ray(&self, test: &mut Test) -> bool {
        const STEEP: i32 = 1 << 20;
        let id = test.focus;
        let cstat = self.get(test.focus, Cstat);
        let (wall_bits, sprite_bits) = match test.first {
            0 => (wall_bit::BLOCKS | wall_bit::STOPS_SHOTS, sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS),
            1 => (wall_bit::BLOCKS, sprite_bit::BLOCKS),
            2 => (wall_bit::STOPS_SHOTS, sprite_bit::STOPS_SHOTS),
            _ => (!0, !0),
        };
        let rise = match cstat & sprite_bit::ALIGNMENT {
            _ if self.is_dude(id) => 0,
            sprite_bit::ALIGNMENT => STEEP / 2 - sprite_slope(self.row(id)).abs() * 16,
            sprite_bit::FLAT => STEEP,
            _ => 0,
        };
        let descent = self.descent_of_aim(id) + if cstat & sprite_bit::Y_FLIP != 0 { rise } else { -rise };
        let ray = Ray { descent, range: (test.option > 0).then_some(test.option * 32), wall_bits, ..self.ray_from(id) };
        let wanted: &[Struck] = match test.number {
            535 => &[Struck::Ceiling],
            536 => &[Struck::Floor],
            537 => &[Struck::Wall, Struck::Mask],
            538 => &[Struck::Sprite],
            _ => &[Struck::Mask],
        };
        self.charge(SIGHT_WORK);
        let hit = self.cast(id, ray, |other| self.stops_rays(other, sprite_bits));
        test.leads_to(hit.filter(|hit| wanted.contains(&hit.struck)).map(|hit| hit.object))
    }

    /// Health as a percentage. Any health above 0 counts as at least 1.
    fn health_percent(&self, test: &Test) -> i32 {
        let id = test.focus;
        let health = self.wired_field(test, Health);
        let full = match self.get(id, Type) {
            sprite::CORPSE => return 0,
            _ if self.is_dude(id) => self.full_health(id),
            kind => thing_stats(kind).map_or(0, |stats| stats.health << 4),
        };
        (100 * health / full.max(1)).max(health.min(1))
    }

    /// A sprite's mass, from its picture, clip distance and scale. The game also uses the picture's material.
    pub(in super::super) fn mass(&self, id: ObjectId) -> i32 {
        let row = self.row(id);
        let tile = self.world.setup.tiles.get(self.get(id, Picnum));
        let mut mass = (i32::from(tile.width) + i32::from(tile.height)) * (row[Clipdist] / 2) / 30;
        // Each step below full size takes off 2, then 1 once the mass is down to 100.
        let mut loss = 2;
        for repeat in [row[XRepeat], row[YRepeat]] {
            mass += (repeat - 64).max(0) * 2;
            for steps_left in (1..=if mass > 0 { 64 - repeat } else { 0 }).rev() {
                mass -= loss;
                loss -= i32::from(mass <= 100);
                if mass <= 100 && loss < 1 {
                    mass -= steps_left;
                    break;
                }
            }
        }
        mass.clamp(1, u16::MAX.into())
    }
}
