//! The Runner panel.

use levelscope_level::limits;
use levelscope_run::Keys;
use levelscope_runner::{Direction, Moves, Reading, Runner, RunnerState, SUBPIXELS, Sensor};
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Command, OBJECT_PHYSICS, Runnable, RunnerCommand};

use super::Driver;
use super::figure::{TRAILS, sensor_colour};
use super::pad::KEY_HELP;
use crate::session::{Pace, Session};

pub const PANEL: &str = "runner";
const SPEEDS: [f64; 4] = [1.0, 0.5, 0.25, 0.1];

pub fn sheet(driver: &Driver, session: &Session, scene: &dyn Runnable) -> Vec<Block> {
    let options = driver.options_of_its_run(session);
    let view = View { options: &options, ..session.view() };
    let mut blocks: Vec<Block> = scene.borrowed_rules(&view).map(Block::hint).into_iter().collect();
    match (session.runner_states().next(), session.keys()) {
        (Some(state), Some(keys)) if !driver.awaits_click => {
            let recorded = keys.samples();
            blocks.extend(advice(state, recorded));
            blocks.extend([time_controls(session.run.pace), clock(state.frame, recorded, session.run.speed)]);
            blocks.push(Block::Rows { rows: facts(state) });
            blocks.extend(placing(driver, session, scene));
            blocks.extend(session.has_object_physics().map(object_physics));
            blocks.extend([sensors(&state.readings), key_help(state.runner.moves)]);
        }
        _ => {
            blocks.push(Block::paragraph("Try the level: put a figure in it, and drive it with the arrow keys."));
            blocks.extend(placing(driver, session, scene));
        }
    }
    blocks.push(Block::hint(scene.omissions(&view)));
    blocks
}

fn placing(driver: &Driver, session: &Session, scene: &dyn Runnable) -> Vec<Block> {
    if driver.awaits_click {
        let cancel = Control::button("Cancel", RunnerCommand::AwaitClick { on: false }.into());
        let prompt = "Click the level where the runner should stand.".into();
        return vec![Block::Callout { tone: Tone::Good, text: prompt }, Block::Controls { controls: vec![cancel] }];
    }
    let is_down = session.keys().is_some();
    let at_start = Control::button("Put at the start", RunnerCommand::PutAtStart.into()).primary(!is_down);
    let controls = [
        scene.start_position().map(|_| at_start),
        Some(Control::button("Put anywhere…", RunnerCommand::AwaitClick { on: true }.into())),
        is_down.then(|| Control::button("Remove", RunnerCommand::Remove.into())),
    ];
    vec![Block::Controls { controls: controls.into_iter().flatten().collect() }]
}

fn object_physics(is_on: bool) -> Block {
    let toggle = Control::toggle("Objects act on the runner", is_on, OBJECT_PHYSICS.set(Some(!is_on)));
    Block::Controls { controls: vec![toggle] }
}

fn time_controls(pace: Pace) -> Block {
    let commands = [
        ("Back", RunnerCommand::StepBack),
        (if pace == Pace::Paused { "Play" } else { "Pause" }, RunnerCommand::PlayOrPause),
        ("Next", RunnerCommand::StepForward),
    ];
    Block::Controls {
        controls: commands.into_iter().map(|(label, command)| Control::button(label, command.into())).collect(),
    }
}

fn clock(frame: u32, recorded: u32, speed: f64) -> Block {
    let last = recorded.max(frame);
    let choices = SPEEDS.map(|speed| (format!("{speed}×"), Command::SetSpeed { speed }));
    let chosen = SPEEDS.iter().position(|&choice| choice == speed).unwrap_or(0);
    let rows = vec![
        Row::new("Frame", format!("{frame} of {last}")),
        Row::control("Rewind", Control::slider(frame, 0, last, RunnerCommand::GoTo { frame }.into())),
        Row::control("Slow motion", Control::choice(chosen, choices)),
    ];
    Block::Rows { rows }
}

fn advice(state: &RunnerState, recorded: u32) -> Option<Block> {
    let (tone, text) = match state.frame {
        _ if state.runner.dead => (Tone::Warning, "The runner fell out of the level. Rewind, or put it down again."),
        limits::RUNNER_FRAMES.. => (Tone::Warning, "No more keys can be recorded. Put the runner down again."),
        _ if recorded == 0 => (Tone::Good, "Run with ← and →, jump with Space, roll with ↓."),
        _ => return None,
    };
    Some(Block::Callout { tone, text: text.into() })
}

fn facts(RunnerState { runner, props, .. }: &RunnerState) -> Vec<Row> {
    let pixels = |subpixels: i32| f64::from(subpixels) / f64::from(SUBPIXELS);
    let speed = |label, speed: i32| {
        let sign = if speed < 0 { "-" } else { "" };
        Row::new(label, format!("{:.2}", pixels(speed))).raw(format!("{sign}${:X}", speed.abs()))
    };
    let degrees = f64::from(runner.angle.0.wrapping_neg()) * 360.0 / 256.0;
    let mut rows = vec![
        Row::new("State", state(runner)),
        Row::new("Held", held(runner.keys)),
        Row::new("Position", format!("{:.2}, {:.2}", pixels(runner.x), pixels(runner.y))),
        speed("Ground speed", runner.ground_speed),
        speed("X speed", runner.x_speed),
        speed("Y speed", runner.y_speed),
        Row::new("Angle", format!("{degrees:.0}°")).raw(format!("${:02X}", runner.angle.0)),
        Row::new("Path", runner.path.number().to_string()),
    ];
    rows.extend(props.as_ref().map(|props| Row::new("Rings", props.rings.to_string())));
    rows.extend(
        (runner.control_lock > 0).then(|| Row::new("No steering for", format!("{} frames", runner.control_lock))),
    );
    rows
}

fn state(runner: &Runner) -> String {
    let doing = match (runner.in_air, runner.rolling) {
        (true, _) => "In the air",
        _ if runner.charge.is_some() => "Charging a spin dash",
        _ if runner.pushing => "Pushing",
        (_, true) => "Rolling",
        _ if runner.ground_speed == 0 => "Standing",
        _ => "Running",
    };
    let place = match runner.angle.mode() {
        _ if runner.in_air => "",
        Direction::Down => "",
        Direction::Up => " on a ceiling",
        Direction::Left | Direction::Right => " on a wall",
    };
    format!("{doing}{place}{}", if runner.under_water { ", under water" } else { "" })
}

fn held(keys: Keys) -> String {
    let names = [(keys.left, "left"), (keys.right, "right"), (keys.down, "down"), (keys.jump, "jump")];
    let held: Vec<&str> = names.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect();
    if held.is_empty() { "nothing".into() } else { held.join(", ") }
}

fn key_help(moves: Moves) -> Block {
    let spin_dash = (moves != Moves::Sonic1).then_some(("↓ and Space", "Spin dash: stand, hold ↓, tap Space, let go"));
    let rows = KEY_HELP.into_iter().chain(spin_dash).map(|(keys, does)| Row::new(keys, does)).collect();
    let notes = "Driving after a rewind replaces the frames that came later, and Undo brings them back. \
                 Drag the figure to begin somewhere else.";
    Block::section("Keys", vec![Block::Rows { rows }, Block::hint(notes)])
}

fn sensors(readings: &[Reading]) -> Block {
    let trail =
        |path: usize| Item::new(Text::toned(Tone::Muted, format!("Trail on path {}", path + 1))).swatch(TRAILS[path]);
    let items = readings.iter().map(reading).chain([0, 1].map(trail)).collect();
    let units =
        "What each sensor found in this frame, before the runner was moved to fit. Speeds are in pixels a frame.";
    Block::section("Sensors", vec![Block::List { items }, Block::hint(units)])
}

fn reading(reading: &Reading) -> Item {
    let name = match reading.sensor {
        Sensor::Ground => "Foot",
        Sensor::Ceiling => "Head",
        Sensor::Push => "Wall",
        Sensor::Ledge => "Ledge",
    };
    let arrow = match reading.direction {
        Direction::Down => '↓',
        Direction::Left => '←',
        Direction::Up => '↑',
        Direction::Right => '→',
    };
    let found = match reading.distance {
        _ if !reading.found => "nothing in reach".to_owned(),
        0 => "touching".to_owned(),
        inside @ ..0 => format!("{} px inside", -inside),
        free => format!("{free} px away"),
    };
    Item::new(format!("{name} {arrow} {found}")).swatch(sensor_colour(reading.sensor))
}
