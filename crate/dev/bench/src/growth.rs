//! How time and memory grow when a job is ten times as large.

use levelscope_blood::BloodLevel;
use levelscope_harness::GAMES;
use levelscope_level::slices::at_once;
use levelscope_run::GameSettings;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::LevelRef;
use levelscope_viewer::{Level, Viewer};
use levelscope_walkthrough::{Examination, Goal};

use crate::Outcome;
use crate::levels::{CAMPAIGN_MAPS, blood, file, landscape, show_frame, tree_of};
use crate::made_up::{barrel_rooms, corridor, large_garden, pairs};
use crate::measure::{median, peak_megabytes};
use crate::runs::long_walk;

fn compare(name: &str, mut job: impl FnMut(usize) -> Outcome) -> Outcome {
    let mut measure = |size| job(size).map(|()| (median(3, || job(size)), peak_megabytes(|| job(size))));
    let ((time, memory), (more_time, more_memory)) = (measure(1)?, measure(10)?);
    println!(
        "| {name} | {more_time:.0} ms, {more_memory:.1} MB | A tenth of it: {time:.0} ms, {memory:.1} MB | time × {:.1}, memory × {:.1} |",
        more_time / time,
        more_memory / memory
    );
    Ok(())
}

pub fn all() -> Outcome {
    let mut tree = tree_of("web/public/examples")?;
    for size in [1, 10] {
        tree.insert(&format!("cells{size}.tmx"), landscape([400 * size, 240], "")?.into());
        tree.insert(&format!("objects{size}.tmx"), landscape([100, 24], &pairs(500 * size))?.into());
    }
    let open = |name: String| {
        let mut viewer = Viewer::offscreen(GAMES.load_level(&tree, &file(&name)).value?);
        viewer.status();
        show_frame(&mut viewer, 1);
        Ok(())
    };
    compare("Open and draw a Tiled map of 960,000 cells in four layers", |size| open(format!("cells{size}.tmx")))?;
    compare("Open, check and draw a Tiled map of 10,000 wired objects", |size| open(format!("objects{size}.tmx")))?;
    compare("Open fo1m3 and run it for an hour", |size| {
        show_frame(&mut Viewer::offscreen(blood(CAMPAIGN_MAPS[1])?), size as u32 * 6 * 60 * FRAMES_PER_SECOND);
        Ok(())
    })?;
    compare("Walk fo1m3 with physics for ten minutes", |size| {
        take_a_walk(blood(CAMPAIGN_MAPS[1])?, size as u32 * 60 * FRAMES_PER_SECOND)
    })?;
    for size in [1, 10] {
        tree.insert(&format!("barrels{size}.map"), barrel_rooms(20 * size));
        tree.insert(&format!("doors{size}.map"), corridor(20 * size, 20 * size));
        tree.insert(&format!("rooms{size}.map"), corridor(20 * size, 20));
    }
    let load = |name: String| GAMES.load_level(&tree, &file(&name)).value;
    compare("Walk for a minute while 2,000 barrels fall in 200 rooms", |size| {
        take_a_walk(load(format!("barrels{size}.map"))?, 60 * FRAMES_PER_SECOND)
    })?;
    compare("A walkthrough of 200 rooms, with 20 doors at either size", |size| {
        find_the_way(load(format!("rooms{size}.map"))?)
    })?;
    compare("A walkthrough of 200 rooms, each with a door", |size| find_the_way(load(format!("doors{size}.map"))?))?;
    let garden = LevelRef { level: Some("garden".into()), ..file("levels/garden/script.c") };
    let gardens = [large_garden(4000)?, large_garden(40_000)?];
    compare("Open and draw Super Mario 64 art of 40,000 triangles", |size| {
        let tree = &gardens[size / 10];
        let level = GAMES.load_level(tree, &garden).value?;
        level.load_art(tree).value?;
        Viewer::offscreen(level).paint();
        Ok(())
    })
}

fn take_a_walk(level: Level, frames: u32) -> Outcome {
    let (settings, walk) = (GameSettings { physics: true, ..GameSettings::default() }, long_walk(frames));
    let mut run = level.into_scene().rules().ok_or("it cannot be run")?.start(&Default::default(), &settings);
    (0..=frames).for_each(|_| walk.run_frame(&mut *run, None));
    run.end().map_or(Ok(()), |end| Err(format!("the run stopped: {end:?}").into()))
}

fn find_the_way(level: Level) -> Outcome {
    let BloodLevel(map) = level.downcast().ok_or("it is no Blood map")?;
    let (way, _) = at_once(async |progress| {
        let mut examination = Examination::new(&map, &GameSettings::default(), progress.clone()).await;
        examination.way(Goal::Exit, true, progress, &mut |_, _| ()).await
    });
    Ok(way.script.map(drop).ok_or("the way was not played")?)
}
