//! The trigger machine, left idle or with a walking player, and going back and forth in a run.

use levelscope_files::tree::path;
use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{Action, ActionKind, Controls, FrameLog, GameSettings, Inputs, TICKS_PER_FRAME};
use levelscope_scene::Command;
use levelscope_viewer::{Level, Viewer};

use crate::Outcome;
use crate::levels::{CAMPAIGN_MAPS, blood, show_frame};
use crate::measure::{median, milliseconds};

/// The same run length as for the engine's recorded figures.
const TICKS: u32 = 240_000;
const NBLOOD_DELIVERIES: f64 = 2.1e6;
const NBLOOD_TICKS: [f64; 2] = [440_000.0, 183_000.0];

/// The seconds that it takes, and the deliveries that it makes.
fn leave_idle(level: Level, is_recorded: bool) -> Outcome<(f64, f64)> {
    let scene = level.into_scene();
    let mut started = scene.rules().ok_or("it cannot be run")?.start(&Default::default(), &GameSettings::default());
    started.run_frame(&[], None);
    let mut log = FrameLog::default();
    let mut last = started.snapshot();
    let time = median(3, || {
        last = started.snapshot();
        (0..TICKS / TICKS_PER_FRAME).for_each(|_| last.run_frame(&[], is_recorded.then_some(&mut log)));
    });
    match last.end() {
        Some(end) => Err(format!("the run stopped: {end:?}").into()),
        None => Ok((time / 1000.0, (last.deliveries() - started.deliveries()) as f64)),
    }
}

pub fn messages() -> Outcome {
    for (is_recorded, how) in [(false, "unrecorded"), (true, "recorded")] {
        let (seconds, deliveries) = leave_idle(blood("synthetic/SYN-BUSY.map")?, is_recorded)?;
        let (rate, ratio) = (deliveries / seconds / 1e6, deliveries / seconds / NBLOOD_DELIVERIES);
        println!(
            "| Messages on SYN-BUSY, {how} | {rate:.1} million a second | NBlood, recorded: 2.1 million | {ratio:.1} times |"
        );
    }
    Ok(())
}

pub fn idle() -> Outcome {
    for (file, theirs) in CAMPAIGN_MAPS.into_iter().zip(NBLOOD_TICKS) {
        let own = f64::from(TICKS) / leave_idle(blood(file)?, false)?.0;
        println!(
            "| {}, left idle | {own:.0} ticks a second | NBlood, recorded: {theirs} | {:.1} times |",
            path::stem(file),
            own / theirs
        );
    }
    Ok(())
}

/// Runs in wide curves, with a jump and a push of the use key each second. Health is topped up, so the walk goes on.
pub fn long_walk(frames: u32) -> Inputs {
    let running = Controls::FORWARD.with(Controls::RUN);
    let in_frame = |frame: u32| {
        let kind = match frame % FRAMES_PER_SECOND {
            0 => ActionKind::Hold { keys: running },
            1 => ActionKind::SetInventory { target: ObjectId::player(1), field: Field::Health, value: 3200 },
            20 => ActionKind::Hold { keys: running.with(Controls::JUMP).with(Controls::USE) },
            _ => ActionKind::Face { angle: (frame * 5 + frame / 97 * 700) as i32, pitch: None },
        };
        Action { tick: frame * TICKS_PER_FRAME, kind }
    };
    Vec::from_iter((0..frames).map(in_frame)).into()
}

pub fn physics() -> Outcome {
    const FRAMES: u32 = 10 * 60 * FRAMES_PER_SECOND;
    let (settings, walk) = (GameSettings { physics: true, ..GameSettings::default() }, long_walk(FRAMES));
    for file in CAMPAIGN_MAPS {
        let scene = blood(file)?.into_scene();
        let started = scene.rules().ok_or("it cannot be run")?.start(&Default::default(), &settings);
        let mut last = started.snapshot();
        let time = median(3, || {
            last = started.snapshot();
            (0..=FRAMES).for_each(|_| walk.run_frame(&mut *last, None));
        });
        if let Some(end) = last.end() {
            return Err(format!("the run stopped: {end:?}").into());
        }
        let speed = f64::from(FRAMES / FRAMES_PER_SECOND) / (time / 1000.0);
        println!("| {}, a ten-minute walk with physics | {speed:.0} times real time | | |", path::stem(file));
    }
    Ok(())
}

pub fn scrub() -> Outcome {
    const FRAMES: u32 = 10 * 60 * FRAMES_PER_SECOND;
    for file in CAMPAIGN_MAPS {
        for (what, walk) in [("ten minutes", None), ("a ten-minute walk", Some(long_walk(FRAMES)))] {
            let mut viewer = Viewer::offscreen(blood(file)?);
            if let Some(walk) = walk {
                viewer
                    .apply(Command::Configure { settings: GameSettings { physics: true, ..GameSettings::default() } });
                // There is one action for each frame, and each lands in the next.
                walk.actions.into_iter().for_each(|action| drop(viewer.apply(Command::act(action.kind))));
            }
            show_frame(&mut viewer, FRAMES);
            let times = (1..=200).map(|jump| milliseconds(|| show_frame(&mut viewer, jump * 7919 % FRAMES)));
            let (name, slowest) = (path::stem(file), times.fold(0.0, f64::max));
            println!("| Scrub in {what} of {name}, the slowest of 200 jumps | {slowest:.1} ms | | |");
        }
    }
    Ok(())
}
