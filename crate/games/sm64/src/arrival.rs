//! The options that say how Mario entered the area.

use levelscope_scene::view::View;

use crate::model::Arrival;

pub const NODE: &str = "node";
pub const START: &str = "start";
pub const PUSHED: &str = ",pushed";

pub fn of(view: &View<'_>) -> Option<Arrival> {
    let point = view.options.get(START).and_then(|text| {
        let parts: Option<Vec<i32>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
        parts?.try_into().ok()
    });
    point.map(Arrival::Point).or_else(|| parse_node(view.options.get(NODE)?))
}

/// Both options are given, so that an earlier arrival is cleared.
pub fn options(arrival: Option<Arrival>) -> [(&'static str, String); 2] {
    let (node, start) = match arrival {
        Some(Arrival::Node { id, pushed_door }) => (write_node(id, pushed_door), String::new()),
        Some(Arrival::Point([x, y, z])) => (String::new(), format!("{x},{y},{z}")),
        None => Default::default(),
    };
    [(NODE, node), (START, start)]
}

/// "10", or "10,pushed".
pub fn write_node(id: u8, pushed_door: bool) -> String {
    format!("{id}{}", if pushed_door { PUSHED } else { "" })
}

pub fn parse_node(text: &str) -> Option<Arrival> {
    let id = text.strip_suffix(PUSHED).unwrap_or(text).parse().ok()?;
    Some(Arrival::Node { id, pushed_door: text.ends_with(PUSHED) })
}
