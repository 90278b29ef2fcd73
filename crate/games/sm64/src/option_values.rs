//! What each option of a Super Mario 64 level may be.

use levelscope_scene::option_values::{index, number, one_of, takes};
use levelscope_scene::stepper::FRAME;

use crate::arrival::{NODE, PUSHED, START};
use crate::limits;
use crate::model::{ACTS, Area, Level};
use crate::moment::{ACT, AREA, COLOURS, INPUTS};
use crate::panels::solidity::PROBE;
use crate::sim::read_inputs;

const INPUT_FORMS: &str = "FRAME:INPUT, joined by /. An input is move,X,Y,Z, delete,N, stars,COUNT, reload, \
    or action, speed, climb or yaw with ,N,VALUE";

/// `area` is the one that is shown.
pub fn check(level: &Level, area: &Area, key: &str, value: &str) -> Result<(), String> {
    let areas = || level.areas.iter().map(|area| area.index);
    let is_point =
        |text: &str| text.split(',').count() == 3 && text.split(',').all(|part| part.trim().parse::<i32>().is_ok());
    let is_input = |part: &str| read_inputs(part).first().is_some_and(|timed| timed.frame < limits::SM64_FRAMES);
    match key {
        AREA => one_of(value, areas()),
        ACT => number(value, 0..=*ACTS.end()),
        NODE => one_of(value.strip_suffix(PUSHED).unwrap_or(value), area.warp_nodes.iter().map(|node| node.id)),
        START => takes(is_point(value), "X,Y,Z"),
        PROBE => takes(value.split('/').next().is_some_and(is_point), "X,Y,Z/SPOT"),
        COLOURS => one_of(value, ["type"]),
        FRAME => number(value, 0..=limits::SM64_FRAMES),
        INPUTS => takes(value.split('/').all(is_input), INPUT_FORMS),
        _ => {
            let Some(own) = key.strip_prefix("parameters") else { return Ok(()) };
            let area = own.parse().ok().and_then(|own| level.area(own));
            let area = area.ok_or_else(|| format!(". The level has no area {own}"))?;
            value.split('/').try_for_each(|part| {
                let (object, bytes) = part.split_once(':').unwrap_or_default();
                takes(u32::from_str_radix(bytes, 16).is_ok(), "N:HEX, joined by /")?;
                index(object, area.objects.len(), "object")
            })
        }
    }
}
