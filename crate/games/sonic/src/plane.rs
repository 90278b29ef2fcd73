//! One plane of a level at one byte per pixel, for `render --format raw`.

use std::io;
use std::io::Write;

use levelscope_level::terrain::{CollisionPath, Frame, Terrain};
use levelscope_level::{Diagnostic, limits};
use levelscope_render::compositor::{Ink, write_raw};
use levelscope_scene::RawImage;

use crate::layers;
use crate::model::{BACKGROUND, FOREGROUND, Level};

pub struct RawPlane<'a> {
    terrain: &'a Terrain,
    layer: usize,
    ink: Ink,
}

impl<'a> RawPlane<'a> {
    /// Defaults to the foreground if no layer is named.
    pub fn of(level: &'a Level, names: &[String], frame: Frame) -> Result<Self, Diagnostic> {
        let refuse = |message: &str| Err(Diagnostic::error(&level.name, message));
        let (layer, ink) = match names.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            [] | [layers::FOREGROUND] => (FOREGROUND, Ink::Art(frame)),
            [layers::BACKGROUND] => (BACKGROUND, Ink::Art(frame)),
            [layers::SOLID_1] => (FOREGROUND, Ink::Solidity(CollisionPath::First)),
            [layers::SOLID_2] => (FOREGROUND, Ink::Solidity(CollisionPath::Second)),
            _ => return refuse("the raw format takes one of the layers fg, bg, solid1 and solid2"),
        };
        let [width, height] = level.terrain.pixel_size(layer);
        if width.saturating_mul(height) > limits::PICTURE_PIXELS {
            return refuse(&format!("a picture of {width} × {height} pixels is too large to export"));
        }
        Ok(Self { terrain: &level.terrain, layer, ink })
    }
}

impl RawImage for RawPlane<'_> {
    fn write(&self, mut out: &mut dyn Write) -> io::Result<()> {
        write_raw(self.terrain, self.layer, self.ink, &mut out)
    }
}
