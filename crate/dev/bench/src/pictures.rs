//! Loading Sonic levels, and drawing large pictures.

use std::process::{Command, Stdio};
use std::{env, fs};

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_level::terrain::Frame;
use levelscope_scene::LevelRef;
use levelscope_workshop::folder::in_repository;

use crate::Outcome;
use crate::levels::{landscape, tree_of};
use crate::measure::{median, milliseconds};

/// The levels, with SonLVL's recorded milliseconds without and with object definitions.
const SONIC_LEVELS: [(&str, &str, [f64; 2]); 3] = [
    ("s1", "Green Hill Zone Act 1", [450.0, 630.0]),
    ("s2", "Emerald Hill Zone Act 1", [350.0, 2320.0]),
    ("s3k", "Sonic & Knuckles\\Death Egg Zone Act 1", [400.0, 770.0]),
];

fn sonic(game: &str, level: &str) -> Outcome<(FileTree, LevelRef)> {
    let source = LevelRef { file: "SonLVL INI Files/SonLVL.ini".into(), level: Some(level.into()) };
    let tree = tree_of(&format!("../shared/corpus/sonic/{game}"))?;
    GAMES.load_level(&tree, &source).value?;
    Ok((tree, source))
}

pub fn load() -> Outcome {
    for (game, level, sonlvl) in SONIC_LEVELS {
        let (tree, source) = sonic(game, level)?;
        let times =
            [median(21, || GAMES.load_bare_level(&tree, &source)), median(21, || GAMES.load_level(&tree, &source))];
        for ((own, theirs), how) in times.into_iter().zip(sonlvl).zip(["", ", with definitions"]) {
            println!(
                "| Load {level}{how} | {own:.1} ms | SonLVL, recorded: {theirs} ms | {:.0} times faster |",
                theirs / own
            );
        }
    }
    Ok(())
}

pub fn composite() -> Outcome {
    let (tree, source) = sonic(SONIC_LEVELS[2].0, SONIC_LEVELS[2].1)?;
    let level = GAMES.load_bare_level(&tree, &source).value?;
    let plane = level.raw_image(&[], Frame::Stored).ok_or("it has no tiles")??;
    let mut pixels = Vec::new();
    plane.write(&mut pixels)?;
    let mut copy = pixels.clone();
    let plain = median(11, || std::hint::black_box(&mut copy).copy_from_slice(&pixels));
    let own = median(11, || plane.write(&mut std::hint::black_box(&mut copy[..])));
    println!(
        "| Composite Death Egg 1's foreground | {own:.1} ms | A copy: {plain:.1} ms | {:.2} times as long |",
        own / plain
    );
    Ok(())
}

/// Both programs are run whole, from the map's file to the picture's.
pub fn png() -> Outcome {
    let folder = in_repository("target/bench");
    fs::create_dir_all(folder.join("tiles"))?;
    for art in ["tiles/land.tsx", "tiles/land.png"] {
        fs::copy(in_repository("web/public/examples").join(art), folder.join(art))?;
    }
    fs::write(folder.join("large.tmx"), landscape([256, 256], "")?)?;
    let run = |program: &mut Command, picture: &str| -> Outcome<(f64, f64)> {
        program.arg(picture).current_dir(&folder).env("QT_QPA_PLATFORM", "offscreen").stderr(Stdio::null());
        let mut status = Ok(Default::default());
        let time = (0..3).map(|_| milliseconds(|| status = program.status())).fold(f64::MAX, f64::min);
        if !status?.success() {
            return Err(format!("{program:?} failed").into());
        }
        Ok((time, fs::metadata(folder.join(picture))?.len() as f64 / 1e6))
    };
    let levelscope = env::current_exe()?.with_file_name("levelscope");
    let (own, size) = run(Command::new(levelscope).args(["render", "large.tmx", "--output"]), "own.png")?;
    let baseline = match run(Command::new("tmxrasterizer").arg("large.tmx"), "theirs.png") {
        Ok((theirs, size)) => format!("tmxrasterizer: {theirs:.0} ms, {size:.2} MB | {:.1} times faster", theirs / own),
        Err(_) => "tmxrasterizer does not run here |".to_owned(),
    };
    println!("| A Tiled map of 8192 × 8192 pixels to PNG | {own:.0} ms, {size:.2} MB | {baseline} |");
    Ok(())
}
