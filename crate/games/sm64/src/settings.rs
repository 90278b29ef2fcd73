//! The settings of a level.

use std::collections::BTreeMap;

use levelscope_render::Point;
use levelscope_scene::chosen_value;
use levelscope_scene::setting::checks::{index, one_of, takes};
use levelscope_scene::setting::{AnySetting, Options, Renumber, Role, Scope, Setting, Value};
use levelscope_scene::subject::Subject;

use crate::model::{ACTS, Area, Arrival, Level, Parameters};
use crate::sim::Setup;
use crate::typed_inputs::TypedInputs;

pub static AREA: Setting<Option<u8>> = Setting::new("area", Scope::Run, None, "The area's number").role(Role::Place);
pub static ACT: Setting<u8> = Setting::new("act", Scope::Run, 1, "The act's number. 0 is all of them at once")
    .up_to(*ACTS.end() as u32)
    .role(Role::Place);
pub static NODE: Setting<Option<Node>> = Setting::new(
    "node",
    Scope::Run,
    None,
    "The warp node at which Mario begins. At a door, `N,pushed` puts him behind it",
)
.role(Role::Place);
pub static START: Setting<Option<Position>> =
    Setting::new("start", Scope::Run, None, "The point at which Mario begins, in place of a node").role(Role::Place);
pub static PARAMETERS: Setting<TriedParameters> = Setting::new(
    "parametersN",
    Scope::Run,
    TriedParameters(BTreeMap::new()),
    "Parameters to try on objects of area N, in place of the source's",
)
.role(Role::Edit);
pub static CUT: Setting<Option<i32>> =
    Setting::new("cut", Scope::View, None, "The height above which nothing is shown");
pub static COLOURS: Setting<Option<Colouring>> =
    Setting::new("colours", Scope::View, None, "Colours the surfaces by their type, not as floors, walls and ceilings");
pub static FADE: Setting<Option<u8>> = Setting::new(
    "fade",
    Scope::View,
    None,
    "How far collision covers the art, from 0 to 100. Without it, 100 if `colours` is set or surfaces are hidden",
);
pub static PROBE: Setting<Option<Probe>> =
    Setting::new("probe", Scope::View, None, "The point of the Solidity panel, while the link's `spot` is SPOT");
pub static INPUTS: Setting<Option<TypedInputs>> =
    Setting::new("inputs", Scope::Shorthand, None, "The run's actions. Each lands in the frame after FRAME");

pub static SETTINGS: &[&dyn AnySetting] =
    &[&AREA, &ACT, &NODE, &START, &PARAMETERS, &CUT, &COLOURS, &FADE, &PROBE, &INPUTS];

/// The selected area, as an index into the level's areas.
pub fn area_index(level: &Level, options: &Options) -> usize {
    let find = |index: Option<u8>| level.areas.iter().position(|area| Some(area.index) == index);
    find(AREA.get(options)).or(find(level.start.as_ref().map(|start| start.area))).unwrap_or(0)
}

pub fn setup(level: &Level, options: &Options) -> Setup {
    let area = area_index(level, options);
    let TriedParameters(mut parameters) = PARAMETERS.at(level.areas[area].index).get(options);
    parameters.retain(|&object, _| object < level.areas[area].objects.len());
    let at_point = START.get(options).map(|Position(point)| Arrival::Point(point));
    let arrival = at_point.or(NODE.get(options).map(Arrival::from));
    Setup { area, act: Some(ACT.get(options)).filter(|act| ACTS.contains(act)), arrival, parameters }
}

/// Whether the level has what a setting names. `area` is the one that is shown.
pub fn check(level: &Level, area: &Area, key: &str, text: &str) -> Result<(), String> {
    if let Some(number) = PARAMETERS.declaration().number_in(key) {
        let area = number.try_into().ok().and_then(|number| level.area(number));
        let area = area.ok_or_else(|| format!(". The level has no area {number}"))?;
        let mut objects = TriedParameters::read(text).into_iter().flat_map(|tried| tried.0.into_keys());
        return objects.try_for_each(|object| index(&object.text(), area.objects.len(), "object"));
    }
    match Node::read(text) {
        _ if key == FADE.key() && text.parse().is_ok_and(|fade: u8| fade > 100) => Err(". It takes 0 to 100".into()),
        _ if key == AREA.key() => one_of(text, level.areas.iter().map(|area| area.index)),
        Some(node) if key == NODE.key() => one_of(&node.id.text(), area.warp_nodes.iter().map(|node| node.id)),
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Colouring {
    Type,
}

impl Value for Colouring {
    chosen_value!([Self::Type]);
}

#[derive(Clone, Copy)]
pub struct Node {
    pub id: u8,
    pub pushed_door: bool,
}

const PUSHED: &str = ",pushed";

impl From<Node> for Arrival {
    fn from(Node { id, pushed_door }: Node) -> Self {
        Self::Node { id, pushed_door }
    }
}

impl Value for Node {
    fn read(text: &str) -> Option<Self> {
        Some(Self { id: text.strip_suffix(PUSHED).unwrap_or(text).parse().ok()?, pushed_door: text.ends_with(PUSHED) })
    }

    fn text(&self) -> String {
        format!("{}{}", self.id, if self.pushed_door { PUSHED } else { "" })
    }

    fn takes() -> String {
        "a node's number, or N,pushed".into()
    }
}

#[derive(Clone, Copy)]
pub struct Position(pub [i32; 3]);

impl Value for Position {
    fn read(text: &str) -> Option<Self> {
        let parts: Option<Vec<i32>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
        parts?.try_into().ok().map(Self)
    }

    fn text(&self) -> String {
        self.0.to_vec().text()
    }

    fn takes() -> String {
        "X,Y,Z".into()
    }
}

/// A probed point, and the clicked spot at the time it was chosen. A click elsewhere invalidates it.
#[derive(Clone, Copy)]
pub struct Probe {
    pub point: Position,
    pub spot: Option<Point>,
}

impl Value for Probe {
    fn read(text: &str) -> Option<Self> {
        let (point, spot) = text.split_once('/').unwrap_or((text, ""));
        let spot = spot.split_once(',').and_then(|(x, y)| Some(Point::new(x.parse().ok()?, y.parse().ok()?)));
        Some(Self { point: Position::read(point)?, spot })
    }

    fn text(&self) -> String {
        self.point.text() + &self.spot.map(|spot| format!("/{},{}", spot.x, spot.y)).unwrap_or_default()
    }

    fn takes() -> String {
        "X,Y,Z/SPOT".into()
    }
}

/// Parameter overrides by placement, written as in `11:FF00/3:0`.
#[derive(Clone)]
pub struct TriedParameters(pub BTreeMap<usize, Parameters>);

fn read_tried(part: &str) -> Option<(usize, Parameters)> {
    let (object, bytes) = part.split_once(':')?;
    Some((object.parse().ok()?, Parameters(u32::from_str_radix(bytes, 16).ok()?)))
}

impl Value for TriedParameters {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.split('/').filter_map(read_tried).collect()))
    }

    fn text(&self) -> String {
        Vec::from_iter(self.0.iter().map(|(object, tried)| format!("{object}:{:X}", tried.0))).join("/")
    }

    fn takes() -> String {
        "OBJECT:HEX, joined by /".into()
    }

    fn check(text: &str) -> Result<(), String> {
        takes(text.split('/').all(|part| read_tried(part).is_some()), Self::takes())
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        let moved =
            |(object, tried)| Some((Subject::renumber_placed(u32::try_from(object).ok()?, numbers)? as usize, tried));
        Some(Self(self.0.into_iter().filter_map(moved).collect()))
    }
}
