//! What the user does: inputs to the run, and going to other areas. An order is text, so that a number can complete it.

use levelscope_level::ObjectId;
use levelscope_render::Point;
use levelscope_scene::Command;
use levelscope_scene::sheet::Block;
use levelscope_scene::stepper::{Stepper, go_to};
use levelscope_scene::view::View;

use crate::drawing::{Thing, on_plan};
use crate::model::{Arrival, Field};
use crate::moment::{AREA, CUT, INPUTS, MARIO, Moment};
use crate::panels::solidity;
use crate::sim::{Input, Presence, Timed, read_inputs, write_inputs};
use crate::{Sm64Scene, arrival, limits};

/// The marker is not drawn into a hitbox wider than this, which may cover the whole area.
const WIDEST_SNAP: f32 = 1000.0;

pub fn order(order: impl ToString) -> Command {
    Command::Order { order: order.to_string() }
}

/// Starts the run again with these options.
pub fn restart_with(options: &[(&str, String)]) -> Command {
    let options = options.iter().map(|(key, value)| Command::set_option(key, value));
    Command::All { commands: options.chain([Command::set_option(INPUTS, ""), go_to(0)]).collect() }
}

impl Moment<'_> {
    /// Goes to an area, and selects the object that Mario arrives at, or else Mario where he arrives.
    pub fn arrive(&self, area: u8, by: Option<Arrival>) -> Command {
        let [node, start] = arrival::options(by);
        let restart = restart_with(&[(AREA, area.to_string()), node, start, (CUT, String::new())]);
        let shown = by.and_then(|by| match by {
            Arrival::Node { id, .. } => {
                Some(ObjectId::object(self.level().area(area)?.warp_object(id, self.stage.setup.act)? as u32))
            }
            Arrival::Point(_) => Some(MARIO),
        });
        let show = shown.map(|object| Command::Select { object });
        Command::All { commands: [Command::Deselect, restart, Command::Fit].into_iter().chain(show).collect() }
    }

    /// Drops what came after the frame that is shown, and steps on to show what comes of the input.
    pub fn give(&self, input: Input) -> Option<Command> {
        let mut inputs = read_inputs(self.view.options.get(INPUTS).map_or("", String::as_str));
        let mut frame = self.world.frame;
        inputs.retain(|timed| timed.frame < frame);
        if let Input::Move(_) = input {
            // A drag takes one frame, and another for each thing that happens on the way.
            let was_quiet = self.world.log.back().is_none_or(|logged| logged.frame < frame);
            let is_last_step = |last: &mut Timed| matches!(last.input, Input::Move(_)) && last.frame + 1 == frame;
            frame = inputs.pop_if(|last| was_quiet && is_last_step(last)).map_or(frame, |last| last.frame);
            // Nothing can be touched before its script has run once.
            frame = frame.max(1);
        }
        inputs.push(Timed { frame, input });
        let commands = vec![Command::set_option(INPUTS, write_inputs(&inputs)), go_to(frame + 1)];
        (inputs.len() <= limits::SM64_INPUTS && frame < limits::SM64_FRAMES).then_some(Command::All { commands })
    }

    pub fn move_mario(&self, to: [f32; 3]) -> Option<Command> {
        self.give(Input::Move(to.map(|part| part.round() as i32)))
    }
}

/// Where the marker is in the middle of a thing's hitbox.
pub fn inside(thing: &Thing<'_>) -> [f32; 3] {
    let [x, y, z] = thing.position;
    [x, y - thing.hitbox.map_or(0.0, |(_, down)| down), z]
}

impl Stepper for Sm64Scene {
    fn last_frame(&self) -> u32 {
        limits::SM64_FRAMES
    }

    fn reset(&self) -> Command {
        restart_with(&[])
    }

    fn obey(&self, view: &View<'_>, order: &str) -> Option<Command> {
        let moment = self.moment(view);
        let (word, rest) = order.split_once(',').unwrap_or((order, ""));
        let pair = || rest.split_once(',').and_then(|(a, b)| Some((a.parse::<u8>().ok()?, b.parse::<i32>().ok()?)));
        let with = |mut point: [f32; 3]| {
            let (axis, value) = pair()?;
            *point.get_mut(usize::from(axis))? = value as f32;
            Some(point)
        };
        match word {
            "arrive" => {
                let (area, node) = rest.split_once(',')?;
                Some(moment.arrive(area.parse().ok()?, Some(arrival::parse_node(node)?)))
            }
            "byte" => {
                let [index, number, value] =
                    Vec::from_iter(rest.split(',').map_while(|part| part.parse().ok())).try_into().ok()?;
                moment.change_byte(index, number, u8::try_from(value).ok()?)
            }
            "mario" => moment.move_mario(with(moment.world.mario.position)?),
            "probe" => Some(solidity::probe_at(view, with(solidity::probe(&moment)?)?)),
            _ => moment.give(order.parse().ok()?),
        }
    }

    fn act(&self, view: &View<'_>, verb: &str, object: ObjectId) -> Option<Command> {
        let moment = self.moment(view);
        match verb {
            "touch" | "take" | "enter" => moment.move_mario(inside(&moment.thing(object)?)),
            "kill" => moment.give(Input::Delete(moment.index_of(object)?)),
            _ => None,
        }
    }

    fn measure(&self, view: &View<'_>, object: ObjectId, name: &str) -> Option<i32> {
        let moment = self.moment(view);
        let mario = &moment.world.mario;
        let has_spawned =
            |&index: &usize| !matches!(moment.world.objects[index].presence, Presence::Barred | Presence::InOtherActs);
        let index = moment.index_of(object).filter(has_spawned);
        match (name, index) {
            ("coins", None) if object == MARIO => Some(mario.coins),
            ("health", None) if object == MARIO => Some(mario.health),
            ("stars", None) if object == MARIO => Some(mario.star_count()),
            ("action", Some(index)) => Some(moment.world.objects[index].int(Field::ACTION)),
            ("timer", Some(index)) => Some(moment.world.objects[index].int(Field::TIMER)),
            _ => None,
        }
    }

    fn set(&self, view: &View<'_>, object: ObjectId, property: &str, value: &str) -> Option<Command> {
        let (moment, number) = (self.moment(view), property.to_lowercase().strip_prefix("byte")?.trim().parse().ok()?);
        moment.change_byte(moment.index_of(object)?, number, value.parse().ok()?)
    }

    fn editor(&self, view: &View<'_>, object: ObjectId) -> Vec<Block> {
        let moment = self.moment(view);
        moment.index_of(object).map(|index| moment.byte_editor(index)).unwrap_or_default()
    }

    fn can_drag(&self, object: ObjectId) -> bool {
        object == MARIO
    }

    /// He lands on the floor that the plan shows, or in a hitbox that it shows, however high that is.
    fn drag(&self, view: &View<'_>, _object: ObjectId, to: Point) -> Option<Command> {
        let moment = self.moment(view);
        let floor = moment.visible_floor(to).map_or(moment.world.mario.position[1], |(_, height)| height);
        let holds = |thing: &&Thing<'_>| {
            let radius = thing.hitbox.map(|(size, _)| size.radius).filter(|&radius| radius <= WIDEST_SNAP);
            thing.id != MARIO && radius.is_some_and(|radius| on_plan(thing.position).distance(to) <= radius.into())
        };
        let height = moment.things().iter().rfind(holds).map_or(floor, |thing| inside(thing)[1]);
        moment.move_mario([to.x as f32, height, to.y as f32])
    }
}
