//! Plans and plays the way through each of the campaign maps.

use std::fs;
use std::time::Instant;

use levelscope_blood::BloodLevel;
use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_level::slices::at_once;
use levelscope_run::GameSettings;
use levelscope_triggers::blood::Map;
use levelscope_walkthrough::{Examination, Goal};
use levelscope_workshop::folder::in_repository;

use crate::Outcome;
use crate::levels::file;
use crate::measure::peak_megabytes;

fn campaign_maps() -> Outcome<Vec<Map>> {
    let index: serde_json::Value =
        serde_json::from_slice(&fs::read(in_repository("../shared/expected/blood-campaigns/index.json"))?)?;
    let mut maps = Vec::new();
    for (archive, members) in index.as_object().ok_or("the index lists no archives")? {
        let mut zip =
            zip::ZipArchive::new(fs::File::open(in_repository("../shared/corpus/blood-campaigns").join(archive))?)?;
        for member in members.as_array().into_iter().flatten().filter_map(|member| member.as_str()) {
            let (mut tree, mut bytes) = (FileTree::default(), Vec::new());
            std::io::copy(&mut zip.by_name(member)?, &mut bytes)?;
            tree.insert(member, bytes);
            let BloodLevel(map) =
                GAMES.load_level(&tree, &file(member)).value?.downcast().ok_or("a member is no Blood map")?;
            maps.push(map);
        }
    }
    Ok(maps)
}

pub fn all() -> Outcome {
    let (mut plans, mut plays, mut wholes, mut memory) = (Vec::new(), Vec::new(), Vec::new(), 0f64);
    for map in campaign_maps()? {
        memory = memory.max(peak_megabytes(|| {
            let (start, mut phases) = (Instant::now(), Vec::new());
            let now = || start.elapsed().as_secs_f64() * 1000.0;
            at_once(async |progress| {
                let mut examination = Examination::new(&map, &GameSettings::default(), progress.clone()).await;
                examination.way(Goal::Exit, true, progress.clone(), &mut |_, _| phases.push(now())).await;
                examination.unreachable(progress).await
            });
            wholes.push(now());
            plans.extend(phases.first());
            plays.extend(phases.windows(2).map(|pair| pair[1] - pair[0]));
        }));
    }
    for (work, mut times) in [
        ("Plan the way through", plans),
        ("Play the planned way through", plays),
        ("A whole walkthrough, with traps, of", wholes),
    ] {
        times.sort_by(f64::total_cmp);
        let (count, slowest) = (times.len(), times.last().ok_or("no map was measured")? / 1000.0);
        println!(
            "| {work} {count} campaign maps | median {:.1} s, slowest {slowest:.1} s | | |",
            times[count / 2] / 1000.0
        );
    }
    println!("| The most memory of a walkthrough | {memory:.0} MB | | |");
    Ok(())
}
