//! Reports names in a level that refer to nothing.

use std::collections::BTreeSet;

use levelscope_level::Severity;

use super::c::Source;
use crate::model::Level;
use crate::{model as sm64, warp_check};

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
            // If there are no behaviours at all, the missing file has already been reported. A mod uses the game's.
            if !source.is_mod && !behaviours.is_empty() && !behaviours.contains(&*object.behaviour) {
                source.report_at(
                    Severity::Error,
                    &object.place,
                    format!("there is no behaviour named {}", object.behaviour),
                );
            }
            if object.source == sm64::Source::Script && object.parameters.has_mario_bit() && level.engine.has_mario_bit
            {
                let message = "the lowest bit of byte 4 is set, so the game takes this object for Mario";
                source.report_at(Severity::Warning, &object.place, message.into());
            }
        }
    }
    warp_check::within(level).into_iter().for_each(|finding| source.report(finding));
}
