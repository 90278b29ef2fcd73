//! The layers, options and panels that a lesson or the command line may name.

use levelscope_level::tiled::rig::suggestion_or_list;

use crate::Viewer;

/// A last `N` stands for any number.
const BLOOD_OPTIONS: &[&str] = &["cut", "unshaded", "untinted"];
const SM64_OPTIONS: &[&str] =
    &["area", "act", "node", "start", "cut", "colours", "frame", "inputs", "probe", "parametersN"];
const TERRAIN_OPTIONS: &[&str] = &["animated", "fade", "piece", "pieces"];
const TILED_OPTIONS: &[&str] = &["time", "layer-N"];
const SONIC_OPTIONS: &[&str] = &[
    "priority",
    "palette",
    "water-palette",
    "water-line",
    "wrap",
    "swapped",
    "time-zone",
    "definition",
    "subtype.N",
    "flip.N",
];
const WIRING_OPTIONS: &[&str] =
    &["arrows", "background", "break", "events.object", "events.channel", "events.kind", "lanes", "route", "why"];

/// These appear only once something is selected, clicked or run.
const OCCASIONAL_PANELS: &[&str] =
    &["lesson", "object", "pixel", "solidity", "why", "what-if", "queue", "channel", "problems", "pins"];

impl Viewer {
    pub fn check_layer(&self, id: &str) -> Result<(), String> {
        let known = Vec::from_iter(self.layers().iter().chain(&self.scene.idle_layers()).map(|layer| layer.id));
        check("layer", id, known.contains(&id), &known)
    }

    pub fn check_option(&self, key: &str) -> Result<(), String> {
        let own: &[&[&str]] = match () {
            () if self.scene.stepper().is_some() => &[SM64_OPTIONS],
            () if self.scene.space().is_some() => &[BLOOD_OPTIONS],
            () if self.check_layer("tiles").is_ok() => &[TERRAIN_OPTIONS, TILED_OPTIONS],
            () => &[TERRAIN_OPTIONS, SONIC_OPTIONS],
        };
        let mut known = own.concat();
        known.extend(self.scene.wiring().into_iter().flat_map(|_| WIRING_OPTIONS));
        let is_it = |name: &&str| match name.strip_suffix('N') {
            Some(stem) => key.strip_prefix(stem).is_some_and(|number| number.parse::<u32>().is_ok()),
            None => *name == key,
        };
        check("option", key, known.iter().any(is_it), &known)
    }

    pub(crate) fn panel_ids(&self) -> Vec<&'static str> {
        let mut ids = Vec::from_iter(self.panels().iter().map(|panel| panel.id));
        ids.retain(|id| !OCCASIONAL_PANELS.contains(id));
        [&ids, OCCASIONAL_PANELS].concat()
    }
}

pub(crate) fn check(noun: &str, typed: &str, is_known: bool, known: &[&str]) -> Result<(), String> {
    if is_known {
        Ok(())
    } else {
        Err(format!("the level has no {noun} “{typed}”{}", suggestion_or_list(typed, known)))
    }
}
