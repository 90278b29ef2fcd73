//! Any scene as a PNG file, drawn by the code that draws it on the page.

use std::collections::BTreeMap;

use levelscope_level::{Diagnostic, limits};
use levelscope_render::raster::{encode_png, rasterise};
use levelscope_render::{Camera, DisplayList, Lens, Rect, Vec2, Viewport};

use crate::Command;
use crate::scene::{Download, Scene};
use crate::sheet::{Block, Control};
pub use crate::sonic::ANIMATED;
use crate::view::View;

/// The picture is drawn this many rows at a time.
const BAND_HEIGHT: usize = 256;

const WHOLE_LEVEL: &str = "level-png";
const THIS_VIEW: &str = "view-png";

/// The buttons that [`download`] answers.
pub(crate) fn section() -> Block {
    let button = |label, name: &str| Control::button(label, Command::Export { name: name.to_owned() });
    let controls = vec![button("Whole level", WHOLE_LEVEL), button("This view", THIS_VIEW)];
    Block::section("Save as PNG", vec![Block::Controls { controls }, Block::hint("With the layers that are on.")])
}

/// For [`Scene::export`].
pub(crate) fn download(
    scene: &dyn Scene,
    view: &View<'_>,
    lens: &Lens,
    name: &str,
) -> Option<Result<Download, Diagnostic>> {
    let view = &View { selection: None, spot: None, ..*view };
    let (area, zoom) = match name {
        WHOLE_LEVEL => (scene.bounds(view), scene.natural_zoom()),
        THIS_VIEW => (lens.visible(), lens.zoom * lens.viewport.pixel_ratio),
        _ => return None,
    };
    let title = scene.title().to_lowercase();
    let words: Vec<&str> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let file_name = format!("{}{}.png", words.join("-"), if name == THIS_VIEW { "-view" } else { "" });
    Some(png(scene, view, area, zoom).map(|bytes| Download { file_name, bytes }))
}

/// `zoom` is in pixels of the file to one unit of the level.
pub fn png(scene: &dyn Scene, view: &View<'_>, area: Rect, zoom: f64) -> Result<Vec<u8>, Diagnostic> {
    let failure = |message: String| Diagnostic::error(&scene.title(), message);
    let [width, height] = [area.width(), area.height()].map(|length| ((length * zoom).round() as usize).max(1));
    if width.saturating_mul(height.max(BAND_HEIGHT)) > limits::PICTURE_PIXELS || width > limits::PICTURE_WIDTH {
        return Err(failure(format!("a picture of {width} × {height} pixels is too large to export")));
    }
    let band = |top: usize| {
        let rows = BAND_HEIGHT.min(height - top);
        let centre = area.origin() + Vec2::new(width as f64 / 2.0, top as f64 + rows as f64 / 2.0) / zoom;
        let lens = Lens::new(Camera { centre, zoom }, Viewport::new(width as f64, rows as f64, 1.0));
        let mut list = DisplayList::default();
        scene.draw(view, &lens, &mut list);
        rasterise(&list.finish(lens.screen()), width, rows)
    };
    encode_png(width as u32, height as u32, (0..height).step_by(BAND_HEIGHT).map(band))
        .map_err(|error| failure(format!("the picture cannot be encoded: {error}")))
}

/// The whole level at its natural zoom. With no layers named, those that the page shows at first.
pub fn level_png(
    scene: &dyn Scene,
    layers: &[String],
    options: &BTreeMap<String, String>,
) -> Result<Vec<u8>, Diagnostic> {
    let offered = scene.layers();
    if let Some(unknown) = layers.iter().find(|name| offered.iter().all(|layer| layer.id != *name)) {
        let names = offered.iter().map(|layer| layer.id).collect::<Vec<_>>().join(", ");
        return Err(Diagnostic::error(&scene.title(), format!("it has no layer {unknown:?}; its layers are {names}")));
    }
    let at_first = offered.iter().filter(|layer| layer.on_at_first).map(|layer| layer.id.to_owned());
    let layers = if layers.is_empty() { at_first.collect() } else { layers.iter().cloned().collect() };
    let view = View { layers: &layers, options, selection: None, spot: None, run: None, overview: false };
    png(scene, &view, scene.bounds(&view), scene.natural_zoom())
}
