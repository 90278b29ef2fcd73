//! The runner's arena: a Sonic level with its log bridges, and its buttons, doors and platforms in their current state.

use std::rc::Rc;

use levelscope_level::{Field, ObjectId, Objects};
use levelscope_runner::{Arena, Course, Runner, Solid, Surroundings};

use crate::buttons::world::body_of;
use crate::course::SonicCourse;
use crate::model::switches::{Body, BodySolidity, Switches};
use crate::model::{Game, Level, PlacedObject};

pub struct SonicArena {
    switches: Rc<Switches>,
    bridges: Vec<Solid>,
    course: SonicCourse,
    /// The course after a switch has changed the layout.
    changed_course: Option<SonicCourse>,
}

impl SonicArena {
    pub fn new(level: Level, switches: Rc<Switches>, surroundings: Surroundings) -> Self {
        let changed =
            switches.layout_change.map(|change| Level { terrain: change.apply(&level.terrain), ..level.clone() });
        let objects = (0..).map(ObjectId::object).zip(&level.objects).filter(|(_, placed)| level.is_original(placed));
        let bridges = objects.filter_map(|(id, placed)| log_bridge(level.game, id, placed)).collect();
        let course = |level| SonicCourse::new(level, surroundings);
        Self { switches, bridges, changed_course: changed.map(course), course: course(level) }
    }
}

/// A log bridge as a flat, rigid platform. Without bridges, a run in Green Hill or Emerald Hill ends in the river.
fn log_bridge(game: Game, object: ObjectId, placed: &PlacedObject) -> Option<Solid> {
    const BRIDGE: u8 = 0x11;
    const LOG_RADIUS: i32 = 8;
    matches!((game, placed.id), (Game::Sonic1 | Game::Sonic2, BRIDGE)).then(|| Solid {
        object,
        centre: [i32::from(placed.x) - LOG_RADIUS, placed.y.into()],
        radii: [LOG_RADIUS * i32::from(placed.subtype), LOG_RADIUS],
        is_top_only: true,
    })
}

impl Arena for SonicArena {
    fn course(&self, objects: &Objects) -> &dyn Course {
        let changed = self.changed_course.as_ref().filter(|_| objects.row(ObjectId::LEVEL).is(Field::State));
        changed.unwrap_or(&self.course)
    }

    fn solids(&self, objects: &Objects) -> Vec<Solid> {
        let buttons = self.switches.buttons.iter().map(|(&id, button)| (id, Some(button.body), button.solidity));
        let targets =
            self.switches.targets.iter().map(|(&id, target)| (id, body_of(target, id, objects), target.solidity));
        let solid = |(object, body, solidity): (ObjectId, Option<Body>, BodySolidity)| {
            let Body { centre, radii } = body.filter(|_| solidity != BodySolidity::None)?;
            Some(Solid { object, centre, radii, is_top_only: solidity == BodySolidity::Top })
        };
        buttons.chain(targets).filter_map(solid).chain(self.bridges.iter().copied()).collect()
    }

    fn touched(&self, runner: &Runner, _objects: &Objects) -> Vec<ObjectId> {
        let overlaps = |Body { centre, radii }: Body| {
            (0..2).all(|axis| (runner.pixel()[axis] - centre[axis]).abs() <= radii[axis] + runner.radii[axis])
        };
        let pressed = self.switches.buttons.iter().filter(|&(&id, button)| match button.solidity {
            BodySolidity::None => overlaps(button.body),
            BodySolidity::Top | BodySolidity::Full => runner.stands_on() == Some(id),
        });
        pressed.map(|(&id, _)| id).collect()
    }
}
