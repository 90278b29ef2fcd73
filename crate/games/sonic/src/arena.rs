//! The runner's arena: a Sonic level with its props, and its buttons, doors and platforms in their current state.

use std::rc::Rc;

use levelscope_level::{Field, ObjectId, Objects};
use levelscope_runner::props::Props;
use levelscope_runner::{Arena, Columns, Course, Runner, Solid, Surroundings};

use crate::buttons::world::body_of;
use crate::course::SonicCourse;
use crate::model::switches::{Body, BodySolidity, Switches};
use crate::model::{Game, Level, PlacedObject};

/// Further than the runner moves in a frame, and is then pushed by a solid, in pixels.
const REACH: i32 = 512;

pub struct SonicArena {
    switches: Rc<Switches>,
    props: Option<Rc<Props>>,
    /// The buttons, their targets and the bridges, in the order in which the runner meets them.
    parts: Vec<Part>,
    columns: Columns,
    course: SonicCourse,
    /// The course after a switch has changed the layout.
    changed_course: Option<SonicCourse>,
}

#[derive(Clone, Copy)]
enum Part {
    Wired(ObjectId),
    /// Only in a run without props.
    Bridge(Solid),
}

fn span_of(bodies: impl IntoIterator<Item = Body>) -> [i32; 2] {
    let edges = bodies.into_iter().map(|Body { centre, radii }| [centre[0] - radii[0], centre[0] + radii[0]]);
    edges.reduce(|all, one| [all[0].min(one[0]), all[1].max(one[1])]).unwrap_or_default()
}

impl SonicArena {
    pub fn new(level: Level, switches: Rc<Switches>, props: Option<Rc<Props>>, surroundings: Surroundings) -> Self {
        let changed =
            switches.layout_change.map(|change| Level { terrain: change.apply(&level.terrain), ..level.clone() });
        let buttons = switches.buttons.iter().map(|(&id, button)| (Part::Wired(id), span_of([button.body])));
        let targets = switches
            .targets
            .iter()
            .map(|(&id, target)| (Part::Wired(id), span_of(target.bodies.into_iter().flatten())));
        let objects = (0..).map(ObjectId::object).zip(&level.objects).filter(|(_, placed)| level.is_original(placed));
        let bridges = objects.filter_map(|(id, placed)| log_bridge(level.game, id, placed)).filter(|_| props.is_none());
        let bridges = bridges
            .map(|bridge @ Solid { centre, radii, .. }| (Part::Bridge(bridge), span_of([Body { centre, radii }])));
        let (parts, spans): (_, Vec<_>) = buttons.chain(targets).chain(bridges).unzip();
        let course = |level| SonicCourse::new(level, surroundings);
        Self {
            switches,
            props,
            parts,
            columns: Columns::new(spans),
            changed_course: changed.map(course),
            course: course(level),
        }
    }

    fn parts_near(&self, runner: &Runner) -> impl Iterator<Item = Part> {
        let [x, _] = runner.pixel();
        self.columns.near([x - REACH, x + REACH]).into_iter().map(|number| self.parts[number])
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

/// The box of a button or a target, if it is solid now. Without `objects` it is as the level starts.
pub fn wired_solid(switches: &Switches, object: ObjectId, objects: Option<&Objects>) -> Option<Solid> {
    let (body, solidity) = match switches.buttons.get(&object) {
        Some(button) => (Some(button.body), button.solidity),
        None => {
            let target = switches.targets.get(&object)?;
            (objects.map_or(target.bodies[0], |objects| body_of(target, object, objects)), target.solidity)
        }
    };
    let Body { centre, radii } = body.filter(|_| solidity != BodySolidity::None)?;
    Some(Solid { object, centre, radii, is_top_only: solidity == BodySolidity::Top })
}

impl Arena for SonicArena {
    fn course(&self, objects: &Objects) -> &dyn Course {
        let changed = self.changed_course.as_ref().filter(|_| objects.row(ObjectId::LEVEL).is(Field::State));
        changed.unwrap_or(&self.course)
    }

    fn solids(&self, runner: &Runner, objects: &Objects) -> Vec<Solid> {
        let solid = |part| match part {
            Part::Wired(object) => wired_solid(&self.switches, object, Some(objects)),
            Part::Bridge(bridge) => Some(bridge),
        };
        self.parts_near(runner).filter_map(solid).collect()
    }

    fn props(&self) -> Option<&Props> {
        self.props.as_deref()
    }

    fn touched(&self, runner: &Runner, _objects: &Objects) -> Vec<ObjectId> {
        let overlaps = |Body { centre, radii }: Body| {
            (0..2).all(|axis| (runner.pixel()[axis] - centre[axis]).abs() <= radii[axis] + runner.radii[axis])
        };
        let is_pressed = |id: &ObjectId| {
            self.switches.buttons.get(id).is_some_and(|button| match button.solidity {
                BodySolidity::None => overlaps(button.body),
                BodySolidity::Top | BodySolidity::Full => runner.stands_on() == Some(*id),
            })
        };
        let wired = self.parts_near(runner).filter_map(|part| if let Part::Wired(id) = part { Some(id) } else { None });
        wired.filter(is_pressed).collect()
    }
}
