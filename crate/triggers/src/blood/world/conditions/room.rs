//! Tests of walls and sectors.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};

use super::{Game, Outcome};
use crate::blood::geometry::neighbour;
use crate::blood::numbers::{sector, wall};
use crate::families::Test;

impl Game {
    pub(super) fn test_wall(&self, test: &mut Test) -> Option<bool> {
        let objects = self.objects();
        let id = test.focus;
        let linked = |field| Some(ObjectId::wall(self.get(id, field) as u32)).filter(|&wall| objects.contains(wall));
        let owner = |wall| self.owner_of_wall(wall);
        Some(match test.number {
            200 => test.compare(self.get(id, OverPicnum)),
            201 => test.assume(objects, OnAutomap) != 0,
            205 => test.leads_to(owner(id)),
            210 => {
                let mirrors = &self.world.plan.mirror_tiles;
                (test.first, test.second) = (mirrors.start, mirrors.end - 1);
                self.get(id, Type) != wall::STACK && test.admits(self.get(id, Picnum))
            }
            215 => test.leads_to(neighbour(objects, id)),
            220 => test.leads_to(linked(NextWall)),
            221 => test.leads_to(linked(Point2)),
            225 => test.leads_to(linked(NextWall).and_then(owner)),
            _ => return None,
        })
    }

    pub(super) fn test_sector(&self, test: &mut Test) -> Outcome {
        let id = test.focus;
        let row = self.row(test.focus);
        Some(Ok(match test.number {
            300 => test.compare(row[Visibility]),
            301 | 501 => test.assume(self.objects(), OnAutomap) != 0,
            302 => test.assume(self.objects(), OnScreen) != 0,
            305 => test.compare(row[FloorHeinum]),
            306 => test.compare(row[CeilingHeinum]),
            310 => test.leads_to(self.sprites_in(id).find(|&inside| test.admits(self.get(inside, Type)))),
            350 => row.is(Underwater),
            351 => test.compare(row[Depth]),
            355 => return Some(self.compare_height(test, [FloorZ, OffFloorZ, OnFloorZ])),
            356 => return Some(self.compare_height(test, [CeilingZ, OffCeilingZ, OnCeilingZ])),
            357 => self.is_wired(id) && !row.is(Paused),
            358 => self.follow_link(test, self.world.plan.upper_links.get(&id).copied()),
            359 => self.follow_link(test, self.world.plan.lower_links.get(&id).copied()),
            _ => return None,
        }))
    }

    /// Compares a height, as a percentage of the way from Off to On.
    fn compare_height(&self, test: &mut Test, [now, off, on]: [Field; 3]) -> Result<bool, String> {
        let row = self.row(test.focus);
        let from_off = |field: Field| row[field].wrapping_sub(row[off]).wrapping_abs();
        match row[Type] {
            _ if !self.is_wired(test.focus) => Ok(test.compare(0)),
            sector::Z_MOTION | sector::ROTATE_STEP..=sector::ROTATE => {
                Ok(test.compare_share(from_off(now), from_off(on)))
            }
            _ => Err(test.wrong_focus("a sector whose height can move")),
        }
    }

    /// Option 1 finds the sector's own marker, 2 the one in the other room, and any other that room.
    fn follow_link(&self, test: &mut Test, marker: Option<ObjectId>) -> bool {
        let partner = |marker| ObjectId::sprite(self.get(marker, Owner) as u32 & 0x3FFF);
        test.leads_to(marker.map(|marker| match test.option {
            1 => marker,
            2 => partner(marker),
            _ => self.sector_of(partner(marker)),
        }))
    }
}
