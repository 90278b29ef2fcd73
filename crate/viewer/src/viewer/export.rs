//! The files that a viewer saves in one call: the command line's pictures, a scenario and the graph.

use levelscope_level::{Diagnostic, limits};
use levelscope_render::png_file::encode_large_png;
use levelscope_render::raster::rasterise;
use levelscope_render::{Camera, Lens, Rect, Vec2, Viewport, svg};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Download, LevelRef};

use super::Viewer;
use super::provenance::Provenance;
use crate::checking::{check_layer, check_option};
use crate::tools::{graph, tests};
use crate::{Games, Level, Origin, PackedFiles};

/// A PNG is drawn this many rows at a time.
const BAND_HEIGHT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    /// A PNG has no labels, since no font is available.
    Png,
    Svg,
}

impl Viewer {
    /// A viewer that is not on a page, and so has no link.
    pub fn offscreen(mut level: Level) -> Self {
        let files = Provenance {
            art: Vec::new(),
            games: Games(&[]),
            source: LevelRef::default(),
            origin: Origin::default(),
            packed_files: PackedFiles::default(),
            used: Vec::new(),
        };
        let lesson = level.lesson.take();
        Self::new(level.into_scene().into(), lesson, files, Viewport::new(1024.0, 768.0, 1.0).into())
    }

    /// Turns these layers on and the rest off.
    pub fn show_only(&mut self, layers: &[String]) -> Result<(), String> {
        layers.iter().try_for_each(|layer| check_layer(&self.session, layer))?;
        self.session.shown.layers = layers.iter().cloned().collect();
        Ok(())
    }

    /// Sets options as a user typed them, and waits for the run. An option's validity can depend on the others.
    pub fn set_options(&mut self, options: &[(String, String)]) -> Result<(), String> {
        self.settle_after(Command::all(options.iter().map(|(key, text)| Command::set_option(key, text))));
        options.iter().try_for_each(|(key, text)| check_option(&self.session, &self.session.view(), key, text))
    }

    /// The whole level at its natural zoom.
    pub fn level_picture(&self, format: PictureFormat) -> Result<Vec<u8>, Diagnostic> {
        self.picture(self.session.scene.bounds(&self.session.view()), self.session.scene.natural_zoom(), format)
    }

    pub(super) fn download(&self, name: &str) -> Option<Result<Download, Diagnostic>> {
        let (suffix, bytes) = match name {
            tests::EXPORT => ("-scenario.json", Ok(self.tools.tests.scenario(&self.session).into_file())),
            graph::EXPORT => {
                let file = graph::graph(&self.session)?.diagram.to_svg().map(String::into_bytes);
                ("-graph.svg", file.map_err(|error| self.failure(format!("the graph cannot be written: {error}"))))
            }
            _ => return None,
        };
        Some(bytes.map(|bytes| Download { file_name: self.file_name(suffix), bytes }))
    }

    /// The level's title, in letters that any file system takes.
    pub fn file_name(&self, suffix: &str) -> String {
        let title = self.session.scene.full_title().to_lowercase();
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.collect::<Vec<_>>().join("-");
        format!("{}{suffix}", if stem.is_empty() { "level" } else { &stem })
    }

    fn failure(&self, message: String) -> Diagnostic {
        Diagnostic::error(&self.session.scene.full_title(), message)
    }

    /// `zoom` is in pixels of the file to one unit of the level.
    fn picture(&self, area: Rect, zoom: f64, format: PictureFormat) -> Result<Vec<u8>, Diagnostic> {
        let [width, height] = [area.width(), area.height()].map(|length| ((length * zoom).round() as usize).max(1));
        if width.saturating_mul(height.max(BAND_HEIGHT)) > limits::PICTURE_PIXELS || width > limits::PICTURE_WIDTH {
            let limit = format!("the limit is {} pixels, and {} across", limits::PICTURE_PIXELS, limits::PICTURE_WIDTH);
            return Err(self.failure(format!("a picture of {width} × {height} pixels is too large to export: {limit}")));
        }
        let view = View { centre: None, selection: None, spot: None, ..self.session.view() };
        let band = |top: usize, rows: usize| {
            let centre = area.origin() + Vec2::new(width as f64 / 2.0, top as f64 + rows as f64 / 2.0) / zoom;
            let lens = Lens::new(Camera { centre, zoom }, Viewport::new(width as f64, rows as f64, 1.0));
            self.paint_through(&view, &lens).drawings
        };
        let file = match format {
            PictureFormat::Svg => {
                svg::write(&band(0, height), (width as f64, height as f64).into()).map(String::into_bytes)
            }
            PictureFormat::Png => {
                let bands = (0..height).step_by(BAND_HEIGHT).map(|top| (top, BAND_HEIGHT.min(height - top)));
                encode_large_png(
                    width as u32,
                    height as u32,
                    bands.map(|(top, rows)| rasterise(&band(top, rows), width, rows)),
                )
            }
        };
        file.map_err(|error| self.failure(format!("the picture cannot be encoded: {error}")))
    }
}
