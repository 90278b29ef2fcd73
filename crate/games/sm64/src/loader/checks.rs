//! Reports names in a level that refer to nothing.

use std::collections::BTreeSet;

use levelscope_level::Severity;

use super::c::Source;
use crate::model as sm64;
use crate::model::{Level, Trigger};

pub(super) fn report(source: &mut Source<'_, '_>, level: &Level) {
    let behaviours: BTreeSet<&str> = level.scripts.behaviours.iter().map(|behaviour| &*behaviour.name).collect();
    if let Some(start) = level.start.as_ref().filter(|start| level.area(start.area).is_none()) {
        source.report_at(
            Severity::Error,
            &start.place,
            format!("Mario starts in area {}, which the level lacks", start.area),
        );
    }
    for area in &level.areas {
        for object in &area.objects {
            // If there are no behaviours at all, the missing file has already been reported.
            if !behaviours.is_empty() && !behaviours.contains(&*object.behaviour) {
                source.report_at(
                    Severity::Error,
                    &object.place,
                    format!("there is no behaviour named {}", object.behaviour),
                );
            }
            if object.source == sm64::Source::Script && object.parameters.has_mario_bit() && !level.engine.is_hacker {
                let message = "the lowest bit of byte 4 is set, so the game takes this object for Mario";
                source.report_at(Severity::Warning, &object.place, message.into());
            }
        }
        for exit in level.exits(area).iter().filter(|exit| exit.destination.level == level.identity.symbol) {
            let (to, node) = (exit.destination.area, exit.destination.node);
            let needs_node = !matches!(exit.trigger, Trigger::Instant { .. });
            let message = match level.area(to).map(|area| area.warp_node(node)) {
                None => format!("this warp leads to area {to}, which the level lacks"),
                Some(None) if needs_node => format!("this warp leads to node {node:#04X}, which area {to} lacks"),
                Some(Some(found)) if needs_node && found.object.is_none() => {
                    format!("this warp leads to node {node:#04X} of area {to}, which has no object to arrive at")
                }
                _ => continue,
            };
            source.report_at(Severity::Warning, &exit.place, message);
        }
    }
}
