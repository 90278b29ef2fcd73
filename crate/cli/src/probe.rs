//! `levelscope probe`.

use std::io;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use levelscope_level::terrain::CollisionPath;
use levelscope_level::{Diagnostic, ObjectId};
use levelscope_run::{Keys, SAMPLES_PER_FRAME, Simulation};
use levelscope_runner::{Bounds, Runner, SUBPIXELS, Surroundings, states_in};
use levelscope_scene::Detail;
use levelscope_sonic::course::SonicCourse;
use levelscope_sonic::model as sonic;
use serde::{Deserialize, Serialize};

use crate::disk::read_json;
use crate::failure::Failure;
use crate::input::{Input, Source};

/// The period of `"wrap": true` in a level that is not known to wrap.
const USUAL_WRAP: u16 = 0x800;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// A JSON file: {"start": {"x", "y"}, "inputs": ["R", "RJ", ...]}, and optionally "bounds", "wrap", "water" and "objects".
    /// For Super Mario 64: {"area", "points": [[x, y, z], ...]}
    #[arg(long, value_name = "FILE")]
    script: PathBuf,
    /// Print the frames as one JSON object, not as a table
    #[arg(long)]
    json: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    start: Start,
    bounds: Option<CameraLimits>,
    wrap: Option<bool>,
    water: Option<i32>,
    /// Whether objects act on the runner.
    #[serde(default)]
    objects: bool,
    inputs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Start {
    x: i32,
    y: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CameraLimits {
    left: i32,
    right: i32,
    /// A script may give all four of the camera's limits, but the runner does not use this one.
    #[serde(rename = "top")]
    _top: Option<i32>,
    bottom: i32,
}

#[derive(Serialize)]
struct Report {
    frames: Vec<Frame>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<&'static str>,
}

#[derive(Serialize)]
struct Frame {
    x: i32,
    y: i32,
    xs: i32,
    ys: i32,
    gs: i32,
    angle: u8,
    lock: u8,
    air: bool,
    roll: bool,
    left: bool,
    push: bool,
    wet: bool,
    back: bool,
    /// Only in a run with objects, as are the events.
    #[serde(skip_serializing_if = "Option::is_none")]
    rings: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    events: Vec<Met>,
}

#[derive(Serialize)]
struct Met {
    event: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    object: Option<ObjectId>,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let mut input = Input::open(&arguments.source)?;
    let mut level = input.level(arguments.source.level.as_deref())?;
    let message = "it has no terrain to run on; `probe` takes a Sonic or a Super Mario 64 level";
    let refusal = || Diagnostic::error(&arguments.source.path.to_string_lossy(), message);
    if !level.is::<sonic::Level>() {
        return crate::floors::run(&level.downcast().ok_or_else(refusal)?, &arguments.script, arguments.json);
    }
    let script: Script = read_json(&arguments.script)?;
    if script.objects {
        input.define(&mut level, Detail::Everything)?;
    }
    let level: sonic::Level = level.downcast().ok_or_else(refusal)?;
    script.check_start(&arguments.script)?;
    let inputs = script.keys(&arguments.script)?;
    let surroundings = script.surroundings(&level);
    let run = if script.objects { run_among_objects } else { run_over_terrain };
    let frames = run(level, surroundings, [script.start.x, script.start.y], &inputs);
    let report = Report { end: (frames.len() < inputs.len()).then_some("death"), frames };

    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.json {
        serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_table(&report, &inputs, &mut out)?;
    }
    Ok(out.flush()?)
}

/// The frames stop where the runner dies.
fn run_over_terrain(level: sonic::Level, surroundings: Surroundings, start: [i32; 2], inputs: &[Keys]) -> Vec<Frame> {
    let course = SonicCourse::new(level, surroundings);
    let mut runner = Runner::at(start);
    let living = inputs.iter().map_while(|&keys| {
        runner.step(keys, &course, &[]);
        (!runner.dead).then(|| Frame::of(&runner))
    });
    living.collect()
}

fn run_among_objects(level: sonic::Level, surroundings: Surroundings, start: [i32; 2], inputs: &[Keys]) -> Vec<Frame> {
    let mut run = levelscope_sonic::run_with_objects(level, surroundings, start);
    run.run_frame(&[], None);
    let mut frames = Vec::new();
    for held in inputs.chunks(SAMPLES_PER_FRAME as usize) {
        run.hold(std::array::from_fn(|sample| held.get(sample).copied().unwrap_or_default()));
        run.run_frame(&[], None);
        let latest = states_in(&run).into_iter().flatten().rev().take(SAMPLES_PER_FRAME as usize).collect::<Vec<_>>();
        for state in latest.into_iter().rev().take(held.len()).filter(|state| !state.runner.dead) {
            let meetings = state.props.iter().flat_map(|props| &props.meetings);
            let events =
                meetings.map(|meeting| Met { event: meeting.outcome.name(), object: meeting.object }).collect();
            frames.push(Frame {
                rings: state.props.as_ref().map(|props| props.rings),
                events,
                ..Frame::of(&state.runner)
            });
        }
    }
    frames
}

impl Script {
    /// The game's positions have 16 bits, and a larger one would wrap.
    fn check_start(&self, file: &Path) -> Result<(), Diagnostic> {
        let Start { x, y } = self.start;
        if [x, y].into_iter().all(|pixel| i16::try_from(pixel).is_ok()) {
            return Ok(());
        }
        let message = format!("“start” cannot be {x}, {y}: each is in pixels, from {} to {}", i16::MIN, i16::MAX);
        Err(Diagnostic::error(&file.to_string_lossy(), message))
    }

    fn keys(&self, file: &Path) -> Result<Vec<Keys>, Diagnostic> {
        let read = |(index, letters): (usize, &String)| {
            letters
                .parse()
                .map_err(|error| Diagnostic::error(&file.to_string_lossy(), format!("inputs[{index}]: {error}")))
        };
        self.inputs.iter().enumerate().map(read).collect()
    }

    fn surroundings(&self, level: &sonic::Level) -> Surroundings {
        let bounds = match self.bounds {
            Some(CameraLimits { left, right, bottom, .. }) => Bounds::of_camera(left, right, bottom),
            None => Bounds::of_terrain(&level.terrain),
        };
        let wraps = self.wrap.unwrap_or(level.wrap().is_some());
        Surroundings { bounds, wrap: wraps.then(|| level.wrap().unwrap_or(USUAL_WRAP)), water: self.water }
    }
}

impl Frame {
    fn of(runner: &Runner) -> Self {
        Self {
            x: runner.x,
            y: runner.y,
            xs: runner.x_speed,
            ys: runner.y_speed,
            gs: runner.ground_speed,
            angle: runner.angle.0,
            lock: runner.control_lock,
            air: runner.in_air,
            roll: runner.rolling,
            left: runner.faces_left,
            push: runner.pushing,
            wet: runner.under_water,
            back: runner.path == CollisionPath::Second,
            rings: None,
            events: Vec::new(),
        }
    }

    fn state(&self) -> String {
        let words = [
            (self.air, "in the air"),
            (self.roll, "rolling"),
            (self.left, "facing left"),
            (self.push, "pushing"),
            (self.wet, "under water"),
            (self.back, "on path 2"),
            (self.lock > 0, "controls locked"),
        ];
        let words = words.into_iter().filter_map(|(holds, word)| holds.then_some(word.to_owned()));
        let events = self.events.iter().map(|Met { event, object }| match object {
            Some(object) => format!("{event} ({object})"),
            None => (*event).to_owned(),
        });
        words.chain(events).collect::<Vec<_>>().join(", ")
    }
}

/// Positions in pixels, and speeds in pixels a frame.
fn write_table(report: &Report, inputs: &[Keys], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "frame  keys          x          y  x speed  y speed   ground  angle  state")?;
    for ((number, frame), keys) in (1..).zip(&report.frames).zip(inputs) {
        let [x, y, xs, ys, gs] =
            [frame.x, frame.y, frame.xs, frame.ys, frame.gs].map(|value| f64::from(value) / f64::from(SUBPIXELS));
        let numbers = format!("{x:10.3} {y:10.3} {xs:8.3} {ys:8.3} {gs:8.3}    ${:02X}", frame.angle);
        writeln!(out, "{}", format!("{number:5}  {keys:4} {numbers}  {}", frame.state()).trim_end())?;
    }
    if report.end.is_some() {
        writeln!(out, "In frame {} the runner falls out of the level and dies.", report.frames.len() + 1)?;
    }
    Ok(())
}
