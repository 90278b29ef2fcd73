//! The layers, options and panels that a lesson or the command line may name.

use levelscope_analysis::route::Goal;
use levelscope_level::ObjectId;
use levelscope_level::spelling::suggestion_or_list;
use levelscope_run::playback::Breakpoint;
use levelscope_scene::option_values::{SET, number, one_of, parsed};
use levelscope_scene::view::View;
use levelscope_triggers::blood::numbers::channel;

use crate::Viewer;
use crate::panels::event_kinds;
use crate::scenario::Fit;
use crate::viewer::arrow_scope::ArrowScope;
use crate::viewer::causes::RecordName;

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

const LANES: &str = "none, or a list such as sprite:0,channel:100";
const BREAKPOINTS: &str = "a list such as sprite:3,channel:104,sprite:5/true,sector:2/floor_z";

/// These appear only once something is selected, clicked or run.
const OCCASIONAL_PANELS: &[&str] =
    &["lesson", "object", "pixel", "solidity", "why", "what-if", "queue", "channel", "problems", "pins"];

impl Viewer {
    pub fn check_layer(&self, id: &str) -> Result<(), String> {
        let known = Vec::from_iter(self.layers().iter().chain(&self.scene.idle_layers()).map(|layer| layer.id));
        check("layer", id, known.contains(&id), &known)
    }

    /// What a value may be can depend on the other options, so set them first.
    pub fn check_option(&self, key: &str, value: &str) -> Result<(), String> {
        self.check_option_in(&self.view(), key, value)
    }

    /// An empty value stands for the default.
    pub(crate) fn check_option_in(&self, view: &View<'_>, key: &str, value: &str) -> Result<(), String> {
        self.check_key(key)?;
        if value.is_empty() {
            return Ok(());
        }
        self.check_value(view, key, value).map_err(|choices| format!("“{key}” cannot be “{value}”{choices}"))
    }

    fn check_value(&self, view: &View<'_>, key: &str, value: &str) -> Result<(), String> {
        let channel = |text: &str| number(text, 0..=channel::COUNT - 1);
        match key {
            "unshaded" | "untinted" | "background" => one_of(value, SET),
            "cut" => number(value, i32::MIN..=i32::MAX),
            "arrows" => one_of(value, ArrowScope::names()),
            "events.kind" => one_of(value, event_kinds()),
            "events.channel" => channel(value),
            "events.object" => self.check_objects([parsed(value, "an object, such as sprite:3")?]),
            "why" => parsed::<RecordName>(value, "a step as a link names it").map(drop),
            "route" => match parsed(value, "exit, or an object and a state, such as sector:12=1")? {
                Goal::State { object, .. } => self.check_objects([object]),
                Goal::Exit => Ok(()),
            },
            "lanes" if value == "none" => Ok(()),
            "lanes" | "break" => {
                let mut objects = Vec::new();
                for part in value.split(',') {
                    match part.strip_prefix("channel:") {
                        Some(number) => channel(number)?,
                        None if key == "lanes" => objects.push(parsed(part, LANES)?),
                        None => objects.extend(parsed::<Breakpoint>(part, BREAKPOINTS)?.object()),
                    }
                }
                self.check_objects(objects)
            }
            _ => self.scene.check_option(view, key, value),
        }
    }

    fn check_objects(&self, objects: impl IntoIterator<Item = ObjectId>) -> Result<(), String> {
        let Some(start) = self.scene.wiring().map(|wiring| wiring.start(&self.settings)) else { return Ok(()) };
        let fit = Fit::new(&*self.scene, start.objects());
        objects.into_iter().try_for_each(|object| fit.object(object)).map_err(|problem| format!(": {problem}"))
    }

    fn check_key(&self, key: &str) -> Result<(), String> {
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
