//! How time and memory grow when a job is ten times as large.

use levelscope_harness::GAMES;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_viewer::Viewer;

use crate::Outcome;
use crate::levels::{CAMPAIGN_MAPS, blood, file, landscape, show_frame, tree_of};
use crate::measure::{median, peak_megabytes};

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

/// Switches, each wired to a lamp of its own while there are channels.
fn pairs(count: usize) -> String {
    let object = |id: usize| {
        let (class, end) = if id.is_multiple_of(2) { ("Switch", "tx") } else { ("Lamp", "rx") };
        let x = id % 100 * 32;
        let y = id / 100 * 32;
        let channel = 100 + id / 2 % 900;
        format!(
            "<object id='{}' type='{class}' x='{x}' y='{y}'><properties><property name='{end}' value='{channel}'/></properties></object>",
            id + 1
        )
    };
    (0..2 * count).map(object).collect()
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
    })
}
