//! Where the levels are.

use std::fs;

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_scene::{Command, LevelRef};
use levelscope_viewer::{Level, Viewer};
use levelscope_workshop::folder::{files_in, in_repository};

use crate::Outcome;

pub const CAMPAIGN_MAPS: [&str; 2] = ["vanilla/E1M1ZDF.map", "community/fo1m3.MAP"];

/// Every file of a folder, read into memory.
pub fn tree_of(folder: &str) -> Outcome<FileTree> {
    let mut tree = FileTree::default();
    files_in(folder)?.into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
    Ok(tree)
}

pub fn file(name: &str) -> LevelRef {
    LevelRef { file: name.into(), level: None }
}

pub fn blood(path: &str) -> Outcome<Level> {
    let mut tree = FileTree::default();
    let full = in_repository("../shared/corpus/blood").join(path);
    tree.insert(path, fs::read(&full).map_err(|error| format!("{}: {error}", full.display()))?);
    Ok(GAMES.load_level(&tree, &file(path)).value?)
}

/// The showcase's tile layers, repeated to this many cells, with these objects. It names `tiles/land.tsx`.
pub fn landscape([width, height]: [usize; 2], objects: &str) -> Outcome<String> {
    let showcase = fs::read_to_string(in_repository("web/public/examples/showcase.tmx"))?;
    let tables = showcase.split("<data encoding=\"csv\">").skip(1).filter_map(|rest| rest.split_once("</data>"));
    let layer = |(id, (table, _)): (u32, (&str, &str))| {
        let rows = table.trim().lines().cycle().take(height);
        let cells: Vec<&str> = rows.flat_map(|row| row.trim_end_matches(',').split(',').cycle().take(width)).collect();
        format!(
            "<layer id='{id}' width='{width}' height='{height}'><data encoding='csv'>{}</data></layer>",
            cells.join(",")
        )
    };
    let layers: String = (1..).zip(tables).map(layer).collect();
    Ok(format!(
        "<map orientation='orthogonal' width='{width}' height='{height}' tilewidth='32' tileheight='32'>\
         <tileset firstgid='1' source='tiles/land.tsx'/>{layers}<objectgroup id='9'>{objects}</objectgroup></map>"
    ))
}

/// Goes to the end of a frame, and makes what the page would then show.
pub fn show_frame(viewer: &mut Viewer, frame: u32) {
    viewer.apply(Command::GoTo { frame, step: None });
    while viewer.is_busy() {
        viewer.advance(0.0, &mut || true);
    }
    viewer.sheet("events");
    viewer.paint();
}
