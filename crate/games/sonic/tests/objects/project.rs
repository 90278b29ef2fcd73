//! The made-up project of `fixtures/sonic-objects`, with its binary files.

use std::fs;

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_render::{Camera, Drawing, Point, Viewport};
use levelscope_scene::{Command, LevelRef};
use levelscope_sonic::model;
use levelscope_sonic::model::SpecialStage;
use levelscope_sonic::model::definitions::Definitions;
use levelscope_viewer::{Request, Viewer};
use levelscope_workshop::sonic::binary_files;
use serde_json::Value;

pub use levelscope_workshop::sonic::{PLACE, sheet};

pub const SONLVL: &str = "editor/project.ini";
pub const SONED: &str = "soned/level.sep";
pub const STAGE: &str = "soned/stage.sep";
pub const LIST: &str = "soned/objdef/s1obj.lst";
pub const TEXT_FILES: [&str; 9] = [
    SONLVL,
    SONED,
    STAGE,
    LIST,
    "soned/objdef/stage.lst",
    "editor/objects.ini",
    "editor/lamp.xml",
    "maps/lamp.asm",
    "maps/lamp-dplc.asm",
];

pub const X_FLIP: u16 = 1 << 14;
pub const Y_FLIP: u16 = 1 << 15;
const SCREEN: f64 = 400.0;

/// A row of pixels. `None` is transparent.
pub type PixelRow = Vec<Option<[u8; 3]>>;

pub fn text(file: &str) -> String {
    fs::read_to_string(format!("{}/../../../fixtures/sonic-objects/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The project, with one object of that ID, subtype and flips.
pub fn project(id: u8, subtype: u8, flips: u16) -> FileTree {
    let mut tree = FileTree::default();
    for file in TEXT_FILES {
        tree.insert(file, text(file).into());
    }
    for (file, bytes) in binary_files(id, subtype, flips) {
        tree.insert(&file, bytes);
    }
    tree
}

fn source(file: &str) -> LevelRef {
    LevelRef { file: file.into(), level: (file == SONLVL).then(|| "Lantern Zone".into()) }
}

pub fn definitions(tree: &FileTree, file: &str) -> Definitions {
    let level = GAMES.load_level(tree, &source(file)).value.unwrap();
    let definitions = match level.is::<SpecialStage>() {
        true => level.downcast::<SpecialStage>().unwrap().definitions,
        false => level.downcast::<model::Level>().unwrap().definitions,
    };
    (*definitions).clone()
}

/// What `inspect --json --definitions` prints.
pub fn report(tree: &FileTree, file: &str) -> Value {
    GAMES.load_level(tree, &source(file)).value.unwrap().dump_with_meanings()
}

/// What loading says about definitions. The project has no terrain, and what is said about that is left out.
pub fn problems(tree: &FileTree, file: &str) -> Vec<String> {
    let usual = GAMES.load_level(&project(0, 0, 0), &source(file)).diagnostics;
    let all = GAMES.load_level(tree, &source(file)).diagnostics;
    all.into_iter().filter(|problem| !usual.contains(problem)).map(|problem| problem.to_string()).collect()
}

/// Opens a viewer that looks at the object at 1:1 scale.
pub fn open(tree: &FileTree, file: &str) -> Option<Viewer> {
    let request = Request::Level { source: source(file), example: None };
    let screen = Viewport::new(SCREEN, SCREEN, 1.0);
    let mut link = Viewer::open(GAMES, tree, &request, screen).value.ok()?.link();
    link.camera = Some(Camera { centre: Point::new(PLACE.into(), PLACE.into()), zoom: 1.0 });
    let mut viewer = Viewer::open(GAMES, tree, &Request::Link(Box::new(link)), screen).value.ok()?;
    for layer in ["fg", "backdrop", "starts"] {
        viewer.apply(Command::SetLayer { layer: layer.into(), on: false });
    }
    Some(viewer)
}

/// The last picture drawn: its top left corner relative to the object, and its top row.
pub fn drawn(viewer: &Viewer) -> Option<([f64; 2], PixelRow)> {
    viewer.paint().drawings.into_iter().rev().find_map(|drawing| match drawing {
        Drawing::Image { picture, area, .. } if picture.rgba.iter().any(|&byte| byte != 0) => {
            let row = picture.rgba.as_chunks().0.iter().take(picture.width as usize);
            let colours = row.map(|&[red, green, blue, alpha]| (alpha != 0).then_some([red, green, blue]));
            Some(([area.x0, area.y0].map(|edge| edge - SCREEN / 2.0), colours.collect()))
        }
        _ => None,
    })
}

/// A colour of the project's palette.
pub fn colour(line: usize, number: usize) -> Option<[u8; 3]> {
    let levels = [0x00, 0x24, 0x49, 0x6D, 0x92, 0xB6, 0xDB, 0xFF];
    Some([levels[number], 0, levels[line]])
}

/// The colours of these columns of the sheet.
pub fn shades(columns: &[u8]) -> PixelRow {
    columns.iter().map(|&column| (column != 0).then_some([column * 10, 0, 0])).collect()
}
