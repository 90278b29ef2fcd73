//! Describes warps, draws them as arrows and follows them.

use levelscope_level::ObjectId;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};

use crate::area_view::AreaView;
use crate::drawing::Warp;
use crate::listing::source_of;
use crate::model::{Arrival, Destination, Exit, Level, LevelName, Trigger, WarpNode, point};
use crate::requests::Request;
use crate::scene::WARPS;
use crate::settings::Node;
use crate::words::muted;

fn level_of<'a>(level: &'a Level, to: &Destination) -> Option<&'a LevelName> {
    [&level.identity]
        .into_iter()
        .chain(&level.directory)
        .find(|named| named.symbol == to.level && !named.name.is_empty())
}

/// "Area 2" for a destination in this level, or else the other level's title.
pub fn destination_title(level: &Level, to: &Destination) -> String {
    let title = level_of(level, to).map_or(&to.level, |named| &named.title);
    match to.area {
        area if to.level == level.identity.symbol => format!("Area {area}"),
        1 => title.clone(),
        area => format!("{title}, area {area}"),
    }
}

impl AreaView<'_> {
    /// How Mario arrives if he takes an exit of this area from where he stands.
    pub fn arrival_by(&self, exit: &Exit) -> Option<Arrival> {
        self.level().arrival_by(self.area(), exit, Some(self.state.mario.position))
    }

    /// The command that goes to a destination. `None` if the project lacks the level or the level lacks the area.
    pub fn follow(&self, to: &Destination, arrival: Option<Arrival>) -> Option<Command> {
        let level = self.level();
        if to.level == level.identity.symbol {
            return level.area(to.area).map(|_| self.arrive(to.area, arrival));
        }
        let pushed_door = matches!(arrival, Some(Arrival::Node { pushed_door: true, .. }));
        let then = vec![Request::Arrive { area: to.area, node: Node { id: to.node, pushed_door } }.into()];
        Some(Command::Visit { source: source_of(level_of(level, to)?), then })
    }

    /// A link to a warp's destination. If `object` is a door, a second link leads to its other side.
    pub fn destination_link(&self, to: &Destination, arrival: Option<Arrival>, object: Option<usize>) -> Text {
        let mut title = destination_title(self.level(), to);
        let mut other_side = None;
        if let Some(Arrival::Node { id, pushed_door }) = arrival {
            title += &format!(", node {id:#04X}");
            if object.is_some_and(|index| self.area().objects[index].is_warp_door()) {
                other_side = self.follow(to, Some(Arrival::Node { id, pushed_door: !pushed_door }));
            }
        }
        let other_side = other_side.map(|command| text![" (", Text::link("from its other side", command), ")"]);
        match self.follow(to, arrival) {
            Some(command) => text![Text::link(title, command), other_side.unwrap_or_default()],
            None if self.level().engine.is_coop && to.level != self.level().identity.symbol => {
                text![title, muted(" (not in this mod)")]
            }
            None => text![title, Text::toned(Tone::Warning, " (not in this project)")],
        }
    }

    /// Where a node of this area leads.
    pub fn node_link(&self, id: u8) -> Text {
        let Some(node) = self.area().warp_node(id) else {
            return Text::toned(Tone::Warning, "nowhere, since the area has no such node");
        };
        let arrival = self.area().arrival_by_node(node.object, node.destination.node, Some(self.state.mario.position));
        self.destination_link(&node.destination, Some(arrival), node.object)
    }

    /// Names what triggers an exit.
    pub fn exit_name(&self, exit: &Exit) -> Text {
        let name = match exit.trigger {
            Trigger::Node { id: WarpNode::AFTER_STAR, .. } => "After a star".into(),
            Trigger::Node { id: WarpNode::AFTER_DEATH, .. } => "After dying".into(),
            Trigger::Node { id: WarpNode::LOOKING_UP, .. } => "Looking up".into(),
            Trigger::Node { id: WarpNode::WARP_FLOOR, .. } => "Warp floor or death plane".into(),
            Trigger::Node { object: Some(object), .. } => return self.mention(object),
            Trigger::Node { id, .. } => format!("Node {id:#04X}"),
            Trigger::Painting(id) => format!("Painting {}", id / 3),
            Trigger::Instant { index, .. } => format!("Instant warp {index}"),
        };
        match exit.position {
            Some([x, _, z]) => Text::link(name, Command::LookAt { x: x.into(), y: z.into() }),
            None => name.into(),
        }
    }

    pub fn arrows(&self, exits: &[Exit]) -> Vec<Warp> {
        let level = self.level();
        let area = self.area();
        let arrow = |exit: &Exit| {
            let from = exit.position?;
            let goal = &exit.destination;
            let is_selected =
                exit.object().is_some_and(|index| self.view.selection == Some(ObjectId::object(index as u32)));
            let to = match exit.trigger {
                _ if goal.level != level.identity.symbol || goal.area != area.index => None,
                Trigger::Instant { displacement, .. } => {
                    Some(std::array::from_fn(|axis| from[axis] + displacement[axis] as f32))
                }
                _ => Some(point(area.objects[area.warp_object(goal.node, self.loaded.setup.act)?].position)),
            };
            let label = if to.is_some() { String::new() } else { destination_title(level, goal) };
            let is_shown = self.view.shows(WARPS) && self.cut().is_none_or(|cut| from[1] <= cut);
            (is_shown || is_selected).then_some(Warp { from, to, label, is_selected })
        };
        exits.iter().filter_map(arrow).collect()
    }
}
