//! The fixtures of Tiled's formats, whose tile 1 is red and tile 2 is blue.

use levelscope_files::tree::FileTree;
use levelscope_harness::page::Page;
use levelscope_harness::{GAMES, examples};
use levelscope_level::ObjectId;
use levelscope_level::terrain::Frame;
use levelscope_render::raster::rasterise;
use levelscope_render::{Lens, Point, Viewport};
use levelscope_scene::{Command, LevelRef};
use levelscope_tiled::loader::read_map;
use levelscope_tiled::model::{Map, Rgba};
use levelscope_viewer::{Level, PictureFormat};
use levelscope_workshop::folder::files_in;

pub const RED: Rgba = [0xc8, 0x28, 0x28, 0xff];
pub const BLUE: Rgba = [0x28, 0x28, 0xc8, 0xff];
pub const CLEAR: Rgba = [0; 4];

pub struct Project(pub FileTree);

#[derive(PartialEq)]
pub struct Pixels {
    pub size: [i32; 2],
    rgba: Vec<u8>,
}

impl Pixels {
    pub fn at(&self, [x, y]: [i32; 2]) -> Rgba {
        self.rgba.as_chunks().0[(y * self.size[0] + x) as usize]
    }

    /// The PNG that `render` would write.
    pub fn exported(page: &Page) -> Self {
        let picture = image::load_from_memory(&page.0.level_picture(PictureFormat::Png).unwrap()).unwrap().into_rgba8();
        Self { size: [picture.width() as i32, picture.height() as i32], rgba: picture.into_raw() }
    }
}

impl Project {
    pub fn new() -> Self {
        let mut tree = FileTree::default();
        files_in("fixtures/tiled-formats").unwrap().into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
        Self(tree)
    }

    pub fn with(mut self, file: &str, text: &str) -> Self {
        self.0.insert(file, text.into());
        self
    }

    /// With `own.tmx`, a map of 2 × 2 cells of 16 pixels unless the attributes come first.
    pub fn of_map(attributes: &str, layers: &str) -> Self {
        let defaults = [("width", 2), ("height", 2), ("tilewidth", 16), ("tileheight", 16)];
        let lacking = defaults.iter().filter(|(name, _)| !attributes.contains(&format!(" {name}=")));
        let lacking: String = lacking.map(|(name, value)| format!(" {name}='{value}'")).collect();
        let tileset =
            "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>";
        Self::new().with("own.tmx", &format!("<map {attributes}{lacking}>{tileset}{layers}</map>"))
    }

    pub fn map(&self, file: &str) -> Map {
        self.0.load(|reader| read_map(reader, file)).value.unwrap()
    }

    pub fn level(&self, file: &str) -> Level {
        GAMES.load_level(&self.0, &LevelRef { file: file.into(), level: None }).value.unwrap()
    }

    /// What loading reports, and why it fails if it does.
    pub fn problems(&self, file: &str) -> String {
        let loaded = self.0.load(|reader| read_map(reader, file));
        loaded.diagnostics.iter().chain(loaded.value.as_ref().err()).map(|problem| format!("{problem}\n")).collect()
    }

    pub fn picture(&self, file: &str) -> Pixels {
        let mut rgba = Vec::new();
        let layers = ["tiles".into(), "images".into()];
        self.level(file).raw_image(&layers, Frame::Stored).unwrap().unwrap().write(&mut rgba).unwrap();
        Pixels { size: self.map(file).area().size(), rgba }
    }

    pub fn open(&self, file: &str) -> Page {
        examples::open_in(&self.0, file).unwrap()
    }
}

pub fn layer(attributes: &str, cells: &str) -> String {
    format!("<layer name='L' {attributes}><data encoding='csv'>{cells}</data></layer>")
}

pub fn assert_says(page: &Page, panel: &str, parts: &[&str]) {
    let said = page.all_of(panel);
    assert!(parts.iter().all(|part| said.contains(part)), "{parts:?} are not all in {said}");
}

fn on_screen(page: &Page, [x, y]: [f64; 2]) -> Point {
    Lens::new(page.0.link().camera.unwrap(), Viewport::new(800.0, 600.0, 1.0)).project(Point::new(x, y))
}

/// Clicks a point of the map, and returns what that selects.
pub fn click(page: &mut Page, point: [f64; 2]) -> Option<ObjectId> {
    let Point { x, y } = on_screen(page, point);
    page.send(Command::Deselect).send(Command::Click { x, y }).0.link().selection
}

/// The colour that the canvas shows at a point of the map.
pub fn shown_at(page: &Page, point: [f64; 2]) -> Rgba {
    let Point { x, y } = on_screen(page, point);
    Pixels { size: [800, 600], rgba: rasterise(&page.0.paint().drawings, 800, 600).rgba }.at([x as i32, y as i32])
}
