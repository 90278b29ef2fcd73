//! The whole level as a PNG that has all that the canvas shows. The host paints it, a tile at a time.
//!
//! Marks, arrows and labels are laid out once for the whole picture, so none is cut off or repeated where tiles meet.
//! Only terrain, which would not fit in memory, is drawn again for each tile.

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_level::slices::{Progress, Task};
use levelscope_level::{Diagnostic, ObjectId, Objects, limits};
use levelscope_render::cutting::cut;
use levelscope_render::png_file::encode_png_in_slices;
use levelscope_render::{Camera, DisplayList, Drawing, Lens, Picture, Point, Rect, Theme, Viewport};
use levelscope_run::{GameSettings, Simulation};
use levelscope_scene::setting::Options;
use levelscope_scene::view::{RunView, View};
use levelscope_scene::{Download, Scene};

use super::Viewer;

const TILE_WIDTH: usize = 1024;
const TILE_HEIGHT: usize = 256;

/// Turns drawings into the RGBA pixels of a viewport.
pub type Painter = Box<dyn FnMut(&[Drawing], Viewport) -> Result<Vec<u8>, String>>;

struct Poster {
    /// The level's part that is shown.
    area: Rect,
    zoom: f64,
    size: [usize; 2],
    theme: Theme,
    /// `None` for a level that has no terrain.
    terrain: Option<Moment>,
    /// What lies over the terrain, in the pixels of the whole picture.
    drawings: Vec<Drawing>,
}

/// A copy of the view, which the user may go on changing.
struct Moment {
    scene: Rc<dyn Scene>,
    layers: BTreeSet<String>,
    options: Options,
    selection: Option<ObjectId>,
    spot: Option<Point>,
    run: Option<(Objects, Box<dyn Simulation>, GameSettings, u32)>,
}

impl Viewer {
    /// Begins a picture of the level as it is now, at its natural zoom, or halved until it is within the limits.
    pub fn poster(&self, painter: Painter) -> Task<Result<Download, Diagnostic>> {
        let view = View { centre: None, ..self.session.view() };
        let area = self.session.scene.bounds(&view);
        let (zoom, size) = scale_of(area, self.session.scene.natural_zoom());
        let mut poster = Poster { area, zoom, size, theme: view.theme, terrain: None, drawings: Vec::new() };
        let lens = poster.lens(part([0, 0], size));
        let mut list = DisplayList::without_terrain();
        self.draw_plan(&view, &lens, &mut list);
        poster.terrain = list.take_terrain().map(|_| Moment::of(self.session.scene.clone(), &view));
        let (file_name, title) = (self.file_name(".png"), self.session.scene.full_title());
        Task::new(async move |progress: Progress| {
            progress.pause().await;
            poster.drawings = list.finish_in(&lens.viewport);
            let failure = |cause| Diagnostic::error(&title, format!("the picture cannot be made: {cause}"));
            Ok(Download { file_name, bytes: poster.encode(painter, progress).await.map_err(failure)? })
        })
    }
}

/// The zoom, and the size in pixels.
fn scale_of(area: Rect, natural_zoom: f64) -> (f64, [usize; 2]) {
    let at = |zoom: f64| (zoom, [area.width(), area.height()].map(|length| ((length * zoom).round() as usize).max(1)));
    let fits = |&(_, [width, height]): &(f64, [usize; 2])| {
        width.saturating_mul(height) <= limits::PICTURE_PIXELS && width.max(height) <= limits::PICTURE_WIDTH
    };
    (0..f64::MAX_EXP).map(|halvings| at(natural_zoom * 0.5_f64.powi(halvings))).find(fits).unwrap_or((1.0, [1, 1]))
}

fn part([left, top]: [usize; 2], [width, height]: [usize; 2]) -> Rect {
    Rect::from_origin_size((left as f64, top as f64), (width as f64, height as f64))
}

impl Poster {
    async fn encode(&self, mut painter: Painter, progress: Progress) -> Result<Vec<u8>, String> {
        let [width, height] = self.size;
        let band = async |top: usize| {
            let rows = TILE_HEIGHT.min(height - top);
            let drawings = cut(&self.drawings, part([0, top], [width, rows]));
            let mut rgba = vec![0; 4 * width * rows];
            for left in (0..width).step_by(TILE_WIDTH) {
                progress.pause().await;
                let columns = TILE_WIDTH.min(width - left);
                let lens = self.lens(part([left, top], [columns, rows]));
                let mut tile = self.terrain.as_ref().map(|moment| moment.terrain(&lens)).unwrap_or_default();
                tile.extend(cut(&drawings, part([left, 0], [columns, rows])));
                progress.pause().await;
                let pixels = painter(&tile, lens.viewport)?;
                for (line, painted) in rgba.chunks_exact_mut(4 * width).zip(pixels.chunks_exact(4 * columns)) {
                    line[4 * left..][..painted.len()].copy_from_slice(painted);
                }
            }
            Ok(Picture { width: width as u32, height: rows as u32, rgba })
        };
        encode_png_in_slices(width as u32, height as u32, band, &progress).await
    }

    /// A lens whose screen is that part of the picture.
    fn lens(&self, part: Rect) -> Lens {
        let centre = self.area.origin() + part.center().to_vec2() / self.zoom;
        let viewport = Viewport { theme: self.theme, ..Viewport::new(part.width(), part.height(), 1.0) };
        Lens::new(Camera { centre, zoom: self.zoom }, viewport)
    }
}

impl Moment {
    fn of(scene: Rc<dyn Scene>, view: &View<'_>) -> Self {
        let run = view.run.map(|run| (run.objects.clone(), run.simulation.snapshot(), run.settings.clone(), run.frame));
        let View { selection, spot, .. } = *view;
        Self { scene, layers: view.layers.clone(), options: view.options.clone(), selection, spot, run }
    }

    fn terrain(&self, lens: &Lens) -> Vec<Drawing> {
        let run = self.run.as_ref().map(|(objects, simulation, settings, frame)| RunView {
            objects,
            frame: *frame,
            ..RunView::between_frames(&**simulation, settings)
        });
        let Self { layers, options, selection, spot, .. } = self;
        let theme = lens.viewport.theme;
        let view = View { layers, options, selection: *selection, spot: *spot, theme, ..View::bare(run) };
        let mut list = DisplayList::default();
        self.scene.draw(&view, lens, &mut list);
        list.take_terrain().unwrap_or_default()
    }
}
