//! What the user's game files give this map, and what is still missing.

use std::collections::BTreeSet;

use levelscope_files::tree::{FileTree, Loaded};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::{Command, Download, Layer};
use levelscope_triggers::blood::Map;
use serde::Serialize;
use ts_rs::TS;

use crate::loader::{find_game_files, is_main_archive};

pub const LAYER: Layer = Layer::new("art", "Game art", true);

/// The game files among those that the user picked, for the page to keep.
#[derive(Debug, Serialize, TS)]
pub struct GameFiles {
    /// The files, named in capitals and without their folders.
    pub files: Vec<Download>,
    /// Whether they are the game's own, and not only a mod's.
    pub are_original: bool,
    /// Messages about the files that cannot be read.
    pub problems: Vec<String>,
}

pub fn game_files(tree: &FileTree) -> Loaded<GameFiles> {
    let found = tree.load(|reader| {
        let file = |(file_name, bytes): (String, &[u8])| Download { file_name, bytes: bytes.to_vec() };
        Ok(find_game_files(reader).into_iter().map(file).collect::<Vec<_>>())
    });
    let problems = found.diagnostics.iter().map(ToString::to_string).collect();
    found.map(|files| GameFiles {
        are_original: files.iter().any(|file| is_main_archive(&file.file_name)),
        files,
        problems,
    })
}

pub fn has_pictures(map: &Map) -> bool {
    map.side.art.palette.is_some() && !map.side.art.pixels.is_empty()
}

fn tiles_used(map: &Map) -> BTreeSet<i32> {
    let fields = |id: ObjectId| if id.kind == ObjectKind::Sector { [FloorPicnum, CeilingPicnum] } else { [Picnum; 2] };
    map.objects.all_ids().flat_map(|id| fields(id).map(|field| map.objects.get(id, field))).collect()
}

pub fn section(map: &Map) -> Block {
    let art = &map.side.art;
    let used = tiles_used(map);
    let known = used.iter().filter(|tile| art.tiles.0.contains_key(tile)).count();
    let found = format!("They have {known} of the {} tiles that this map uses.", used.len());
    let state = match (art.tiles.0.is_empty(), art.palette.is_some()) {
        (true, false) => "Add BLOOD.RFF and TILES*.ART from your copy of the game for textures and sprites. \
                          Until then every tile counts as 64 by 64."
            .to_owned(),
        (true, true) => "They have the palette but no tiles. Add TILES*.ART.".to_owned(),
        (false, false) => {
            format!("{found} Their sizes are used, but to draw them add BLOOD.RFF, which has the palette.")
        }
        (false, true) if known < used.len() => format!("{found} The rest are flat colours, and count as 64 by 64."),
        (false, true) => found,
    };
    let controls = vec![Control::button("Game files…", Command::ManageGameFiles)];
    Block::section("Game files", vec![Block::hint(state), Block::Controls { controls }])
}
