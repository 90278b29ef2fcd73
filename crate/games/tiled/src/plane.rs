//! The visible tile layers of a map in RGBA, for `render --format raw`.

use std::io;
use std::io::Write;
use std::rc::Rc;

use levelscope_level::{Diagnostic, limits};
use levelscope_scene::RawImage;

use crate::compositor::{MapCompositor, MapStack};
use crate::layers;
use crate::layers::{IMAGES, TILES};
use crate::model::Map;

pub struct RawPlane {
    compositor: MapCompositor,
    stack: MapStack,
}

impl RawPlane {
    /// Defaults to the tiles if no layer is named.
    pub fn of(map: &Map, names: &[String]) -> Result<Self, Diagnostic> {
        let refuse = |message: &str| Err(Diagnostic::error(&map.file, message));
        let names = if names.is_empty() { vec![TILES] } else { names.iter().map(String::as_str).collect() };
        if !names.iter().all(|name| [TILES, IMAGES].contains(name)) {
            return refuse("the raw format takes the layers tiles and images");
        }
        let area = map.area();
        let [width, height] = map.area().size();
        if area.count() > limits::PICTURE_PIXELS as u64 || width as usize > limits::PICTURE_WIDTH {
            return refuse(&format!("a picture of {width} × {height} pixels is too large to export"));
        }
        let is_wanted = |&index: &usize| {
            let layer = &map.layers[index];
            layer.is_visible && names.contains(&layers::showing(&layer.content))
        };
        let stack = MapStack { area, layers: (0..map.layers.len()).filter(is_wanted).collect() };
        Ok(Self { compositor: MapCompositor::new(Rc::new(map.clone())), stack })
    }
}

impl RawImage for RawPlane {
    fn write(&self, mut out: &mut dyn Write) -> io::Result<()> {
        self.compositor.write_raw(&self.stack, &mut out)
    }
}
