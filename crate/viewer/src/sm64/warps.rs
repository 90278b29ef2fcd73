//! Warps in words, as arrows, and followed.

use levelscope_level::ObjectId;
use levelscope_level::sm64::{Destination, Exit, Level, LevelName, Trigger, WarpNode};
use levelscope_render::sm64::Warp;

use super::listing::source_of;
use super::moment::Moment;
use super::orders::{arrive, order};
use super::scene::WARPS;
use crate::Command;
use crate::text;
use crate::text::{Text, Tone};

fn level_of<'a>(level: &'a Level, to: &Destination) -> Option<&'a LevelName> {
    [&level.identity]
        .into_iter()
        .chain(&level.directory)
        .find(|named| named.symbol == to.level && !named.name.is_empty())
}

/// "Area 2" within the level, and else the other level's title.
pub fn destination_title(level: &Level, to: &Destination) -> String {
    let title = level_of(level, to).map_or(&to.level, |named| &named.title);
    match to.area {
        area if to.level == level.identity.symbol => format!("Area {area}"),
        1 => title.clone(),
        area => format!("{title}, area {area}"),
    }
}

/// `None` if the project lacks the level or the level lacks the area.
pub fn follow(level: &Level, to: &Destination, has_node: bool) -> Option<Command> {
    if to.level == level.identity.symbol {
        return level.area(to.area).map(|_| arrive(level, to.area, has_node.then_some(to.node)));
    }
    let then = vec![order(format!("arrive,{},{}", to.area, to.node))];
    Some(Command::Visit { source: source_of(level_of(level, to)?), then })
}

pub fn has_node(exit: &Exit) -> bool {
    !matches!(exit.trigger, Trigger::Instant { .. })
}

/// Where it leads, as a link that goes there.
pub fn destination_link(level: &Level, to: &Destination, has_node: bool) -> Text {
    let node = if has_node { format!(", node {:#04X}", to.node) } else { String::new() };
    let title = destination_title(level, to) + &node;
    match follow(level, to, has_node) {
        Some(command) => Text::link(title, command),
        None => text![title, Text::toned(Tone::Warning, " (not in this project)")],
    }
}

impl Moment<'_> {
    /// Where a node of this area leads.
    pub fn node_link(&self, id: u8) -> Text {
        match self.area().warp_node(id) {
            Some(node) => destination_link(self.level(), &node.destination, true),
            None => Text::toned(Tone::Warning, "nowhere, since the area has no such node"),
        }
    }

    /// What takes Mario through it.
    pub fn exit_name(&self, exit: &Exit) -> Text {
        let name = match exit.trigger {
            Trigger::Node { id: WarpNode::AFTER_STAR, .. } => "After a star".into(),
            Trigger::Node { id: WarpNode::AFTER_DEATH, .. } => "After dying".into(),
            Trigger::Node { id: WarpNode::LOOKING_UP, .. } => "Looking up".into(),
            Trigger::Node { id: WarpNode::WARP_FLOOR, .. } => "Warp floor".into(),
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
        let (level, area) = (self.level(), self.area());
        let arrow = |exit: &Exit| {
            let (from, goal) = (exit.position?, &exit.destination);
            let object = if let Trigger::Node { object, .. } = exit.trigger { object } else { None };
            let is_selected = object.is_some_and(|index| self.view.selection == Some(ObjectId::object(index as u32)));
            let to = match exit.trigger {
                _ if goal.level != level.identity.symbol || goal.area != area.index => None,
                Trigger::Instant { displacement, .. } => {
                    Some(std::array::from_fn(|axis| from[axis] + f32::from(displacement[axis])))
                }
                _ => Some(area.objects[area.warp_node(goal.node)?.object?].position.map(f32::from)),
            };
            let label = if to.is_some() { String::new() } else { destination_title(level, goal) };
            let is_shown = self.view.shows(WARPS) && self.cut().is_none_or(|cut| from[1] <= cut);
            (is_shown || is_selected).then_some(Warp { from, to, label, is_selected })
        };
        exits.iter().filter_map(arrow).collect()
    }
}
