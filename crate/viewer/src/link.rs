//! A view as the fragment of an address. The format is in docs/links.md, and every version of it must keep opening.

use std::collections::BTreeMap;

use levelscope_level::{Edit, ObjectId, limits};
use levelscope_render::space::{Eye, Vec3};
use levelscope_render::{Camera, Point, Rect};
use levelscope_run::expectation::Expectation;
use levelscope_run::playback::Position;
use levelscope_run::{Action, GameSettings, KeyTrack, Walk};
use levelscope_runner::Script;
use levelscope_scene::setting::Options;
use levelscope_scene::{Viewpoint, WATER_LINE, WaterLine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::origin::{Origin, PackedFiles};
use crate::packing::{pack, unpack};
use crate::pins::Pin;
use crate::session::FRAME;

const VERSION: u32 = 1;
const OPTION_PREFIX: &str = "o.";
const WATER_LAYER: &str = "water";
/// The link part that marks the runner's water as independent of the Water layer.
const OWN_WATER: &str = "water";
/// The link part that stands for a `run` which only turns physics on, and keeps a link to a spot short.
const PHYSICS: &str = "physics";
const PIN_PREFIX: &str = "pin.";
/// No chat program truncates a link this short. A longer link declares an end mark, so that a cut can be detected.
const SHORT_LENGTH: usize = 400;
/// Punctuation that keeps a link readable stays as it is.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',').remove(b':').remove(b'/');

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub origin: Origin,
    pub packed_files: PackedFiles,
    pub level: Option<String>,
    pub camera: Option<Camera>,
    /// What the sender saw between their panels, so that another screen can show all of it.
    pub area: Option<Rect>,
    /// Only if the view is 3D.
    pub eye: Option<Eye>,
    /// Only while the user walks.
    pub walk: Option<Viewpoint>,
    /// Only the layers that differ from their defaults, so that a layer added later keeps its default.
    pub layers: BTreeMap<String, bool>,
    pub selection: Option<ObjectId>,
    pub channel: Option<u16>,
    pub spot: Option<Point>,
    pub options: Options,
    pub pins: Vec<Pin>,
    pub position: Position,
    pub runner: Option<RunnerLink>,
    pub inputs: RunInputs,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunnerLink {
    pub script: Script,
    /// The runner's frame that is shown.
    pub frame: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunInputs {
    pub settings: GameSettings,
    pub actions: Vec<Action>,
    pub edits: Vec<Edit>,
    pub expect: Vec<Expectation>,
}

impl RunInputs {
    fn with_physics(physics: bool) -> Self {
        Self { settings: GameSettings { physics, ..GameSettings::default() }, ..Self::default() }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("This link was made by a newer Levelscope. Reload the page to get the newest.")]
    Newer,
    #[error("This link names no level. It may have been cut short; ask for it again.")]
    NoLevel,
    #[error("The part \"{0}\" of this link is damaged. It may have been cut short; ask for it again.")]
    Damaged(&'static str),
    #[error("This link was cut short after {0} characters, as chat programs do. Ask for it again, or as a file.")]
    CutShort(usize),
    #[error("This link has {0} characters, and the limit is {limit}.", limit = limits::LINK_LENGTH)]
    TooLong(usize),
}

impl Link {
    /// A link to the level's default view.
    pub(crate) fn to(origin: Origin) -> Self {
        Self {
            origin,
            packed_files: PackedFiles::default(),
            level: None,
            camera: None,
            area: None,
            eye: None,
            walk: None,
            layers: BTreeMap::new(),
            selection: None,
            channel: None,
            spot: None,
            options: BTreeMap::new(),
            pins: Vec::new(),
            position: Position::START,
            runner: None,
            inputs: RunInputs::default(),
        }
    }

    /// Whether it has neither a camera, as each link that the page writes has, nor anything of a run.
    pub(crate) fn leaves_run_open(&self) -> bool {
        let has_run = self.inputs != RunInputs::default() || self.position != Position::START;
        self.camera.is_none() && self.eye.is_none() && !has_run && FRAME.get(&self.options).is_none()
    }

    pub(crate) fn script(&self) -> Option<&Script> {
        self.runner.as_ref().map(|runner| &runner.script)
    }

    /// The link as a URL fragment, without the `#`.
    pub fn to_fragment(&self) -> String {
        let layers = |on: bool| {
            let names: Vec<&str> = self.layers.iter().filter(|layer| *layer.1 == on).map(|layer| &**layer.0).collect();
            (!names.is_empty()).then(|| names.join(","))
        };
        let has_only_physics = self.inputs == RunInputs::with_physics(true);
        let parts = [
            ("level", self.level.clone()),
            ("at", self.camera.map(|Camera { centre, zoom }| format!("{},{},{zoom}", centre.x, centre.y))),
            ("area", self.area.map(|Rect { x0, y0, x1, y1 }| format!("{x0},{y0},{x1},{y1}"))),
            ("eye", self.eye.map(write_eye)),
            ("orbit", self.eye.and_then(|eye| eye.orbit).map(|distance| distance.to_string())),
            ("walk", self.walk.map(|viewpoint| viewpoint.to_string())),
            (PHYSICS, has_only_physics.then(|| "1".to_owned())),
            ("show", layers(true)),
            ("hide", layers(false)),
            ("select", self.selection.map(|object| object.to_string())),
            ("channel", self.channel.map(|channel| channel.to_string())),
            ("spot", self.spot.map(|spot| format!("{},{}", spot.x, spot.y))),
            ("step", (self.position != Position::START).then(|| write_position(self.position))),
            ("keys", self.runner.as_ref().map(|runner| runner.script.keys.write()).filter(|keys| !keys.is_empty())),
            (OWN_WATER, (self.runner.is_some() && self.layers.contains_key(WATER_LAYER)).then(|| "own".to_owned())),
            // The runner comes after the keys, so that a link cut within the keys is detected as damaged.
            ("runner", self.runner.as_ref().map(write_runner)),
        ];
        let parts = self.origin.parts().into_iter().chain(parts);
        let parts = parts.filter_map(|(key, value)| Some((key.to_owned(), value?)));
        let options = self.options.iter().map(|(key, value)| (format!("{OPTION_PREFIX}{key}"), value.clone()));
        let pins = (1..).zip(&self.pins).map(|(number, pin)| (format!("{PIN_PREFIX}{number}"), pin.write()));
        // Files go last, so that the readable parts come first and a cut is likely to break a checksum.
        let files = self.packed_files.text().map(|text| ("files".to_owned(), text.to_owned()));
        let has_run = !has_only_physics && self.inputs != RunInputs::default();
        let run = has_run.then(|| ("run".to_owned(), write_inputs(&self.inputs)));
        let escape = |text: &str| utf8_percent_encode(text, ESCAPED).to_string();
        let pairs = parts.chain(options).chain(pins).chain(files).chain(run);
        let body: String = pairs.map(|(key, value)| format!("&{}={}", escape(&key), escape(&value))).collect();
        if body.len() > SHORT_LENGTH { format!("v={VERSION}&long=1{body}&end=1") } else { format!("v={VERSION}{body}") }
    }

    /// Parts with unknown names are ignored.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        if fragment.len() > limits::LINK_LENGTH {
            return Err(LinkError::TooLong(fragment.len()));
        }
        let parts = Parts::new(fragment);
        if parts.read("v", |text| text.parse::<u32>().ok())?.is_some_and(|version| version > VERSION) {
            return Err(LinkError::Newer);
        }
        if parts.text("long").is_some() && parts.text("end").is_none() {
            return Err(LinkError::CutShort(fragment.len()));
        }
        let packed_files = parts.read("files", PackedFiles::from_text)?.unwrap_or_default();
        let origin = Origin::from_parts(&|key| parts.text(key), &packed_files).ok_or(LinkError::NoLevel)?;
        parts.read("lesson", |text| unpack(text, limits::LESSON_BYTES))?;
        let layers = |key, on| {
            let names = parts.0.get(key).into_iter().flat_map(|names: &String| names.split(','));
            names.map(move |name| (name.to_owned(), on))
        };
        let options =
            parts.0.iter().filter_map(|(key, value)| Some((key.strip_prefix(OPTION_PREFIX)?.into(), value.clone())));
        let has_physics = parts.text(PHYSICS).is_some_and(|text| text == "1") || parts.text("walk").is_some();
        let mut link = Self {
            origin,
            packed_files,
            level: parts.text("level"),
            camera: parts.read("at", |text| {
                numbers(text)
                    .filter(|[_, _, zoom]| *zoom > 0.0)
                    .map(|[x, y, zoom]| Camera { centre: Point::new(x, y), zoom })
            })?,
            area: parts.read("area", |text| numbers(text).map(|[x0, y0, x1, y1]| Rect::new(x0, y0, x1, y1).abs()))?,
            eye: read_eye(&parts)?,
            walk: parts.read("walk", |text| text.parse().ok())?,
            layers: layers("show", true).chain(layers("hide", false)).collect(),
            selection: parts.read("select", |text| text.parse().ok())?,
            channel: parts.read("channel", |text| text.parse().ok())?,
            spot: parts.read("spot", |text| numbers(text).map(|[x, y]| Point::new(x, y)))?,
            options: options.collect(),
            pins: read_pins(&parts)?,
            position: parts.read("step", read_position)?.unwrap_or(Position::START),
            runner: read_runner(&parts)?,
            inputs: parts.read("run", read_inputs)?.unwrap_or_else(|| RunInputs::with_physics(has_physics)),
        };
        if link.runner.is_some() && parts.text(OWN_WATER).is_none() {
            link.move_water_by_layer();
        }
        Ok(link)
    }

    /// Without [`OWN_WATER`], the Water layer says whether the runner's keys were recorded in water.
    fn move_water_by_layer(&mut self) {
        let line = match self.layers.get(WATER_LAYER) {
            Some(true) => WATER_LINE.get(&self.options).unwrap_or(WaterLine::HalfWay),
            Some(false) => WaterLine::At(u16::MAX),
            None => return,
        };
        WATER_LINE.store(&mut self.options, Some(line));
    }
}

struct Parts(BTreeMap<String, String>);

impl Parts {
    fn new(fragment: &str) -> Self {
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let pairs = fragment.trim_start_matches('#').split('&').filter_map(|part| part.split_once('='));
        Self(pairs.map(|(key, value)| (decode(key), decode(value))).collect())
    }

    fn text(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn read<T>(&self, key: &'static str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, LinkError> {
        self.0.get(key).map(|text| parse(text).ok_or(LinkError::Damaged(key))).transpose()
    }
}

fn numbers<const N: usize>(text: &str) -> Option<[f64; N]> {
    let numbers = text.split(',').map(|number| number.trim().parse().ok().filter(|number: &f64| number.is_finite()));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

fn write_eye(Eye { position, yaw, pitch, .. }: Eye) -> String {
    format!("{},{},{},{yaw},{pitch}", position.x, position.y, position.z)
}

fn read_eye(parts: &Parts) -> Result<Option<Eye>, LinkError> {
    let orbit = parts.read("orbit", |text| numbers(text).map(|[distance]| distance as f32).filter(|&d| d > 0.0))?;
    parts.read("eye", |text| {
        let [x, y, z, yaw, pitch] = numbers(text)?.map(|number| number as f32);
        Some(Eye { position: Vec3::new(x, y, z), yaw, pitch, orbit }).filter(Eye::is_finite)
    })
}

fn write_position(Position { frame, step }: Position) -> String {
    if step == Position::AFTER_ALL { frame.to_string() } else { format!("{frame}.{step}") }
}

fn read_position(text: &str) -> Option<Position> {
    match text.split_once('.') {
        Some((frame, step)) => Some(Position { frame: frame.parse().ok()?, step: step.parse().ok()? }),
        None => text.parse().ok().map(Position::after),
    }
}

fn write_runner(RunnerLink { script, frame }: &RunnerLink) -> String {
    format!("{},{},{frame},{}", script.start[0], script.start[1], script.keys.begins)
}

fn read_runner(parts: &Parts) -> Result<Option<RunnerLink>, LinkError> {
    let keys = parts.text("keys");
    let Some([x, y, frame, begins]) = parts.read("runner", numbers)? else {
        return keys.map_or(Ok(None), |_| Err(LinkError::Damaged("keys")));
    };
    let keys = KeyTrack::read(begins as u32, &keys.unwrap_or_default()).ok_or(LinkError::Damaged("keys"))?;
    Ok(Some(RunnerLink { script: Script { start: [x as i32, y as i32], keys }, frame: frame as u32 }))
}

/// The `run` part as it is stored: [`RunInputs`], with the `face` and `hold` actions in their short form.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredRun {
    settings: GameSettings,
    actions: Vec<Action>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    edits: Vec<Edit>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    expect: Vec<Expectation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<Walk>,
}

pub(crate) fn write_inputs(inputs: &RunInputs) -> String {
    let RunInputs { settings, mut actions, edits, expect } = inputs.clone();
    let walk = Walk::take_from(&mut actions);
    let stored = StoredRun { settings, actions, edits, expect, walk };
    pack(&serde_json::to_vec(&stored).expect("actions and settings are plain data"))
}

pub(crate) fn read_inputs(text: &str) -> Option<RunInputs> {
    let StoredRun { settings, mut actions, edits, expect, walk } =
        serde_json::from_slice(&unpack(text, limits::LINK_RUN_BYTES)?).ok()?;
    if let Some(walk) = walk {
        actions = walk.put_among(actions)?;
    }
    Some(RunInputs { settings, actions, edits, expect })
}

fn read_pins(parts: &Parts) -> Result<Vec<Pin>, LinkError> {
    let texts = (1..=limits::PINS).filter_map(|number| parts.text(&format!("{PIN_PREFIX}{number}")));
    texts.map(|text| Pin::read(&text).ok_or(LinkError::Damaged("pin"))).collect()
}
