//! The made-up project of `fixtures/sonic-objects`, with its binary files.

use std::fs;

use levelscope_level::sonic::definitions::Definitions;
use levelscope_render::{Camera, Drawing, Point, Viewport};
use levelscope_viewer::{Command, FileTree, Level, LevelRef, Request, Viewer, load_level};
use serde_json::Value;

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
/// Where every object is placed, on both axes.
pub const PLACE: u16 = 100;
const SCREEN: f64 = 400.0;

/// `None` where it is clear.
pub type PixelRow = Vec<Option<[u8; 3]>>;

pub fn text(file: &str) -> String {
    fs::read_to_string(format!("{}/../../fixtures/sonic-objects/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Six by two pixels. Each column's number is its colour, and that is its shade of red in tens; column 0 is clear.
pub fn sheet() -> Vec<u8> {
    let mut header = vec![10, 5, 0, 8, 0, 0, 0, 0, 5, 0, 1, 0];
    header.resize(128, 0);
    header[65..68].copy_from_slice(&[1, 6, 0]);
    let palette = (0..=255_u8).flat_map(|colour| [colour.wrapping_mul(10), 0, 0]);
    header.into_iter().chain((0..12).map(|pixel| pixel % 6)).chain([12]).chain(palette).collect()
}

/// Two pixels of four bits: colours 5 and 0.
fn flag() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(vec![0; 48]);
    encoder.write_header().unwrap().write_image_data(&[0x50]).unwrap();
    file
}

/// With one object of that ID, subtype and flips. Tile `n` is all colour `n + 1`.
pub fn project(id: u8, subtype: u8, flips: u16) -> FileTree {
    let mut tree = FileTree::default();
    for file in TEXT_FILES {
        tree.insert(file, text(file).into());
    }
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<u8>>();
    // In the console's colours, red tells the colour within a line, and blue the line.
    let palette: Vec<u16> = (0..64).map(|index| (index % 8) << 1 | (index / 16) << 9).collect();
    for (file, bytes) in [
        ("objects.bin", words(&[PLACE, PLACE | flips, u16::from_be_bytes([id, subtype]), 0xFFFF, 0, 0])),
        ("start.bin", words(&[150, 150])),
        ("palette.bin", words(&palette)),
        ("tiles.bin", [[0x11; 32], [0x22; 32], [0x33; 32]].concat()),
        ("stone.bin", words(&[2, 1, 0, 0, 0xFFF8])),
        ("stage.bin", vec![0, 0x1A]),
        ("empty.bin", Vec::new()),
        ("editor/flag.png", flag()),
        ("soned/objdef/s1obj1.pcx", sheet()),
        ("soned/objdef/stage.pcx", sheet()),
    ] {
        tree.insert(file, bytes);
    }
    tree
}

fn source(file: &str) -> LevelRef {
    LevelRef { file: file.into(), level: (file == SONLVL).then(|| "Lantern Zone".into()) }
}

pub fn definitions(tree: &FileTree, file: &str) -> Definitions {
    match load_level(tree, &source(file)).value.unwrap() {
        Level::Sonic(level) => (*level.definitions).clone(),
        Level::SpecialStage(stage) => (*stage.definitions).clone(),
        _ => panic!("{file} is not a Sonic project"),
    }
}

/// What `inspect --json --definitions` prints.
pub fn report(tree: &FileTree, file: &str) -> Value {
    load_level(tree, &source(file)).value.unwrap().dump_with_meanings()
}

/// What loading says about definitions. The project has no terrain, and what is said about that is left out.
pub fn problems(tree: &FileTree, file: &str) -> Vec<String> {
    let usual = load_level(&project(0, 0, 0), &source(file)).diagnostics;
    let all = load_level(tree, &source(file)).diagnostics;
    all.into_iter().filter(|problem| !usual.contains(problem)).map(|problem| problem.to_string()).collect()
}

/// Looking at the object, at the level's own scale.
pub fn open(tree: &FileTree, file: &str) -> Option<Viewer> {
    let (request, screen) =
        (Request::Level { source: source(file), example: None }, Viewport::new(SCREEN, SCREEN, 1.0));
    let mut link = Viewer::open(tree, &request, screen).value.ok()?.link();
    link.camera = Some(Camera { centre: Point::new(PLACE.into(), PLACE.into()), zoom: 1.0 });
    let mut viewer = Viewer::open(tree, &Request::Link(Box::new(link)), screen).value.ok()?;
    for layer in ["fg", "backdrop", "starts"] {
        viewer.apply(Command::SetLayer { layer: layer.into(), on: false });
    }
    Some(viewer)
}

/// The top left corner of the last picture drawn, from the object, and its top row.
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
