//! `levelscope probe`.

use std::io;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use levelscope_level::Diagnostic;
use levelscope_level::terrain::CollisionPath;
use levelscope_run::Keys;
use levelscope_runner::{Bounds, Runner, SUBPIXELS, Surroundings};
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
    /// A JSON file: {"start": {"x", "y"}, "inputs": ["R", "RJ", ...]}, and optionally "bounds", "wrap" and "water".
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
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let level = Input::open(&arguments.source)?.level(arguments.source.level.as_deref())?;
    let message = "it has no terrain to run on; `probe` takes a Sonic or a Super Mario 64 level";
    let refusal = || Diagnostic::error(&arguments.source.path.to_string_lossy(), message);
    if !level.is::<sonic::Level>() {
        return crate::floors::run(&level.downcast().ok_or_else(refusal)?, &arguments.script, arguments.json);
    }
    let level: sonic::Level = level.downcast().ok_or_else(refusal)?;
    let script: Script = read_json(&arguments.script)?;
    script.check_start(&arguments.script)?;
    let inputs = script.keys(&arguments.script)?;
    let surroundings = script.surroundings(&level);
    let course = SonicCourse::new(level, surroundings);

    let mut runner = Runner::at([script.start.x, script.start.y]);
    let living = inputs.iter().map_while(|&keys| {
        runner.step(keys, &course, &[]);
        (!runner.dead).then(|| Frame::of(&runner))
    });
    let report = Report { frames: living.collect(), end: runner.dead.then_some("death") };

    let mut out = BufWriter::new(io::stdout().lock());
    if arguments.json {
        serde_json::to_writer(&mut out, &report).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_table(&report, &inputs, &mut out)?;
    }
    Ok(out.flush()?)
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
        words.into_iter().filter_map(|(holds, word)| holds.then_some(word)).collect::<Vec<_>>().join(", ")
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
