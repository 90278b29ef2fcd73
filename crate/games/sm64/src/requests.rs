//! Commands that only this scene can complete, once the user enters a number or another level opens.

use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_scene::setting::Value;

use crate::area_view::AreaView;
use crate::model::Arrival;
use crate::panels::solidity;
use crate::rules::place_mario;
use crate::settings::{AREA, CUT, NODE, Node, Position, START};
use crate::sim::MARIO;

/// A pending command. Every variant but `Arrive` and `Find` waits for a number.
#[derive(Clone, Copy)]
pub enum Request {
    Arrive {
        area: u8,
        node: Node,
    },
    Find {
        area: u8,
        object: usize,
    },
    /// `number` runs from 1 to 4.
    Byte {
        object: usize,
        number: usize,
    },
    MarioAlong {
        axis: usize,
    },
    ProbeAlong {
        axis: usize,
    },
}

impl From<Request> for Command {
    fn from(request: Request) -> Self {
        let request = match request {
            Request::Arrive { area, node } => format!("arrive,{area},{}", node.text()),
            Request::Find { area, object } => format!("find,{area},{object}"),
            Request::Byte { object, number } => format!("byte,{object},{number},"),
            Request::MarioAlong { axis } => format!("mario,{axis},"),
            Request::ProbeAlong { axis } => format!("probe,{axis},"),
        };
        Self::ForScene { request }
    }
}

impl AreaView<'_> {
    pub fn interpret(&self, request: &str) -> Option<Command> {
        let (word, rest) = request.split_once(',')?;
        let (first, rest) = rest.split_once(',')?;
        let along = |mut point: [f32; 3]| {
            *point.get_mut(usize::read(first)?)? = i32::read(rest)? as f32;
            Some(point)
        };
        match word {
            "arrive" => Some(self.arrive(u8::read(first)?, Some(Node::read(rest)?.into()))),
            "find" => self.go_to_object(u8::read(first)?, usize::read(rest)?, None),
            "byte" => {
                let (number, value) = rest.split_once(',')?;
                self.change_byte(usize::read(first)?, usize::read(number)?, u8::read(value)?)
            }
            "mario" => Some(Command::act(place_mario(along(self.state.mario.position)?))),
            "probe" => Some(solidity::probe_at(self.view, along(solidity::probe(self)?)?)),
            _ => None,
        }
    }

    /// Begins a new run in an area, and selects the object that Mario arrives at, or else Mario where he arrives.
    pub fn arrive(&self, area: u8, by: Option<Arrival>) -> Command {
        let (node, start, shown) = match by {
            Some(Arrival::Node { id, pushed_door }) => {
                let object = self.level().area(area).and_then(|area| area.warp_object(id, self.loaded.setup.act));
                (Some(Node { id, pushed_door }), None, object.map(|index| ObjectId::object(index as u32)))
            }
            Some(Arrival::Point(point)) => (None, Some(Position(point)), Some(MARIO)),
            None => (None, None, None),
        };
        let settings = [AREA.set(Some(area)), NODE.set(node), START.set(start), CUT.reset()];
        let show = shown.map(|object| Command::Select { object });
        Command::all([Command::Deselect, Command::Reset].into_iter().chain(settings).chain([Command::Fit]).chain(show))
    }
}
