//! Clears the pilot's way of enemies, and of things that break.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::ActionKind;
use levelscope_triggers::blood::geometry::{Point, nearest_on};
use levelscope_triggers::blood::numbers::{sprite_bit, status};

use super::traveller::COPY_WORK;
use super::{Hop, Journey, Traveller};
use crate::abilities::{HEIGHT, RADIUS, STEP};
use crate::deed::blast_range;
use crate::plane::{bounded, distance};

/// Enemies are shot from this far away.
const FIRING_RANGE: i32 = 3500;

impl Journey<'_> {
    /// Attacks the enemies on the line, and whatever the player has bumped into. Explosives are left alone.
    pub(super) fn clear_the_way(
        &mut self,
        pilot: &mut Traveller,
        enemies: &[ObjectId],
        frame: u32,
        is_desperate: bool,
    ) {
        let Some(survey) = pilot.survey() else { return };
        let (objects, own) = (survey.objects(), pilot.point());
        let is_near = |&enemy: &ObjectId| {
            frame.is_multiple_of(4) && distance(own, bounded(Point::of(objects.row(enemy)))) < FIRING_RANGE
        };
        let [side, floor] = survey.contacts();
        let side = side.filter(|&id| is_desperate || objects.get(id, Statnum) == status::DUDE);
        let floor = floor.filter(|&id| objects.get(id, Statnum) == status::DUDE);
        let is_fair = |&id: &ObjectId| {
            let row = objects.row(id);
            row[Cstat] & sprite_bit::BLOCKS != 0
                && survey.is_mortal(id)
                && (row[Statnum] == status::DUDE || (id.kind != ObjectKind::Wall && blast_range(row[Type]).is_none()))
        };
        let ahead = enemies.iter().copied().filter(is_near).filter(|&id| objects.get(id, Statnum) == status::DUDE);
        if let Some(target) =
            side.into_iter().chain(floor).chain(ahead).filter(is_fair).find(|&id| survey.can_attack(id))
        {
            self.explorer.effort.spend(COPY_WORK);
            pilot.act(ActionKind::Attack { target });
        }
    }
}

/// The enemies that stand in the way of a hop.
pub fn enemies_on(pilot: &Traveller, hop: Hop) -> Vec<ObjectId> {
    let objects = pilot.run.objects();
    let heights = hop.from.z.min(hop.to.z) - 2 * HEIGHT..hop.from.z.max(hop.to.z) + STEP;
    let is_in_the_way = |&id: &ObjectId| {
        let row = objects.row(id);
        let point = bounded(Point::of(row));
        let is_on_line =
            || distance(point, nearest_on((hop.from.point, hop.to.point), point)) < 2 * (RADIUS + 4 * row[Clipdist]);
        row[Statnum] == status::DUDE && heights.contains(&row[Z]) && is_on_line()
    };
    objects.ids(ObjectKind::Sprite).chain(objects.ids(ObjectKind::Dude)).filter(is_in_the_way).collect()
}
