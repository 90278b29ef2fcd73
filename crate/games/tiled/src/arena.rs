//! The runner's arena: a Tiled map with its wired objects in their current state.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Row};
use levelscope_run::ActionKind;
use levelscope_runner::{Angle, Arena, Course, Runner, SIDE_REACH, SUBPIXELS, Solid};
use levelscope_triggers::devices::types;

use crate::course::TiledCourse;
use crate::model::Area;
use crate::model::triggers::{PLAYER, TriggerSet, centre_of};
use crate::world::body_of;

/// The furthest that a solid can be from the origin, in pixels. It is beyond any map, and sums cannot overflow.
const FURTHEST_SOLID: i32 = 1 << 28;

pub struct TiledArena {
    course: TiledCourse,
    triggers: Rc<TriggerSet>,
}

/// Whether a box of these radii about a pixel reaches into an area.
pub fn overlaps(area: Area, centre: [i32; 2], radii: [i32; 2]) -> bool {
    let own =
        Area::new([0, 1].map(|axis| centre[axis].saturating_sub(radii[axis])), radii.map(|radius| 2 * radius + 1));
    !own.intersection(area).is_empty()
}

fn is_solid(row: Row<'_>) -> bool {
    matches!((row[Type], row[State]), (types::DOOR | types::LIFT, _) | (types::WALL, 0))
}

impl TiledArena {
    pub fn new(course: TiledCourse, triggers: Rc<TriggerSet>) -> Self {
        Self { course, triggers }
    }

    /// The devices that are not removed and that `wanted` selects, with their boxes.
    fn bodies<'a>(
        &'a self,
        objects: &'a Objects,
        wanted: fn(Row<'_>) -> bool,
    ) -> impl Iterator<Item = (ObjectId, Row<'a>, Area)> {
        let rows = self.triggers.devices.iter().map(|(&id, device)| (id, device, objects.row(id)));
        let present = rows.filter(move |&(.., row)| !row.is(Removed) && wanted(row));
        present.map(|(id, device, row)| (id, row, body_of(device, row))).filter(|(.., body)| !body.is_empty())
    }
}

impl Arena for TiledArena {
    fn course(&self, _objects: &Objects) -> &dyn Course {
        &self.course
    }

    fn solids(&self, _runner: &Runner, objects: &Objects) -> Vec<Solid> {
        let solid = |(object, row, body): (ObjectId, Row<'_>, Area)| {
            // An edit can put an object anywhere at all.
            let body = body.intersection(Area::default().grown(FURTHEST_SOLID));
            let radii = body.size().map(|side| (side + 1) / 2);
            let centre = [0, 1].map(|axis| body.start[axis].min(FURTHEST_SOLID) + radii[axis]);
            Solid { object, centre, radii, is_top_only: row[Type] == types::LIFT }
        };
        self.bodies(objects, is_solid).map(solid).collect()
    }

    fn touched(&self, runner: &Runner, objects: &Objects) -> Vec<ObjectId> {
        let feels = |row: Row<'_>| [Push, Pickup, Enter, Exit].into_iter().any(|flag| row.is(flag));
        let is_touched = |&(id, row, body): &(ObjectId, Row<'_>, Area)| match is_solid(row) {
            _ if runner.dead => false,
            true if row[Type] == types::LIFT || !row.is(Push) => runner.stands_on() == Some(id),
            true => overlaps(body, runner.pixel(), [SIDE_REACH + 1, runner.radii[1] + 1]),
            false => overlaps(body, runner.pixel(), runner.radii),
        };
        self.bodies(objects, feels).filter(is_touched).map(|(id, ..)| id).collect()
    }

    fn action_on_touch(&self, target: ObjectId, begins: bool, objects: &Objects) -> Option<ActionKind> {
        let row = objects.row(target);
        match begins {
            false => row.is(Exit).then_some(ActionKind::Exit { target }),
            true if row.is(Pickup) => Some(ActionKind::Pickup { target }),
            true if row.is(Push) => Some(ActionKind::Push { target }),
            true => row.is(Enter).then_some(ActionKind::Enter { target }),
        }
    }

    /// Applies to the runner any changes that the trigger machine has made to the player.
    fn affect(&self, runner: &mut Runner, objects: &Objects) {
        let player = objects.row(PLAYER);
        let place = centre_of(player);
        let speeds = [player[XVelocity], player[YVelocity]];
        if !player.is(Physics) {
            return;
        }
        if place != runner.pixel() {
            [runner.x, runner.y] = Runner::free_spot(place, &self.course).map(|at| at * SUBPIXELS);
            runner.leave_ground();
            runner.angle = Angle::FLOOR;
        }
        if speeds != [runner.x_speed, runner.y_speed] {
            if speeds[1] != runner.y_speed {
                runner.leave_ground();
                runner.jumped = false;
            }
            ([runner.x_speed, runner.y_speed], runner.ground_speed) = (speeds, speeds[0]);
        }
        runner.dead |= !player.is(Health);
    }
}
