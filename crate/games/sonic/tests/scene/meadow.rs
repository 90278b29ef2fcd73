//! Opening the meadow, and looking at it.

use std::fs;
use std::path::{Path, PathBuf};

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_render::Viewport;
use levelscope_render::raster::rasterise;
use levelscope_scene::sheet::Block;
use levelscope_scene::{Command, LevelRef};
use levelscope_viewer::{Request, Viewer};

pub const INI: &str = "project/SonLVL.ini";
pub const WIDTH: usize = 1536;
pub const HEIGHT: usize = 512;

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../fixtures/sonic")
}

pub fn read(path: &str) -> Vec<u8> {
    fs::read(folder().join(path)).unwrap()
}

pub fn project_text() -> String {
    String::from_utf8(read(INI)).unwrap()
}

pub fn tree() -> FileTree {
    let mut tree = FileTree::default();
    let root = folder();
    for entry in fs::read_dir(&root).unwrap().flat_map(|part| fs::read_dir(part.unwrap().path()).unwrap()) {
        let path = entry.unwrap().path();
        tree.insert(&path.strip_prefix(&root).unwrap().to_string_lossy(), fs::read(&path).unwrap());
    }
    tree
}

pub fn source(act: u8) -> LevelRef {
    LevelRef { file: INI.to_owned(), level: Some(format!("Meadow Zone Act {act}")) }
}

/// Opens an act, with the files in `changed` replaced.
pub fn open_with(act: u8, changed: &[(&str, Vec<u8>)]) -> Viewer {
    let mut tree = tree();
    changed.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
    let request = Request::Level { source: source(act), example: None };
    // The level fills this screen exactly, so its pixels are the screen's.
    Viewer::open(GAMES, &tree, &request, Viewport::new(WIDTH as f64, HEIGHT as f64, 1.0)).value.unwrap()
}

pub fn open(act: u8) -> Viewer {
    open_with(act, &[])
}

pub fn set(viewer: &mut Viewer, layers: &[&str], options: &[(&str, &str)]) {
    viewer.show_only(&Vec::from_iter(layers.iter().map(|&layer| layer.to_owned()))).unwrap();
    for (key, value) in options {
        viewer.apply(Command::set_option(key, value));
    }
}

/// Pixels as `0xRRGGBBAA`.
pub struct Screen(pub Vec<u32>);

impl Screen {
    pub fn of(viewer: &Viewer) -> Self {
        Self::from_rgba(&rasterise(&viewer.paint().drawings, WIDTH, HEIGHT).rgba)
    }

    pub fn from_rgba(rgba: &[u8]) -> Self {
        Self(rgba.as_chunks().0.iter().map(|&pixel| u32::from_be_bytes(pixel)).collect())
    }

    pub fn at(&self, x: usize, y: usize) -> u32 {
        self.0[y * WIDTH + x]
    }
}

/// A line for each row, paragraph and caption.
pub fn lines(blocks: &[Block]) -> Vec<String> {
    let of_block = |block: &Block| match block {
        Block::Section { title, blocks, .. } | Block::Part { title, blocks, .. } => {
            [vec![title.clone()], lines(blocks)].concat()
        }
        Block::Rows { rows } => rows.iter().map(|row| format!("{}: {}", row.label, row.value)).collect(),
        Block::Figures { figures } => figures.iter().map(|figure| figure.caption.clone()).collect(),
        Block::Paragraph { text } => vec![text.to_string()],
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}
