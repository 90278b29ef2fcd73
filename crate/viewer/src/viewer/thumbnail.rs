//! A level in small, for its card in the gallery.

use levelscope_render::raster::rasterise;
use levelscope_render::{Camera, DisplayList, Lens, Picture};
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Stat};
use levelscope_scene::view::View;

use super::Viewer;
use crate::tools::Tool;

/// How many of Overview's figures fit on a card.
const FACTS: usize = 2;
/// A plan is enlarged by up to this much to fill the picture, at the cost of its ends.
const MOST_CROPPING: f64 = 1.6;

pub struct Thumbnail {
    /// Transparent where the page's backdrop shows.
    pub picture: Picture,
    /// "128 enemies · 6 keys".
    pub facts: String,
    /// The count on the Problems button.
    pub problems: u32,
}

impl Viewer {
    /// It has the viewport's size and theme. This waits for the checks, so a page calls it off its main thread.
    pub fn thumbnail(&mut self) -> Thumbnail {
        self.settle_after(Command::all([]));
        let session = &self.session;
        let viewport = session.camera.viewport;
        // A plan is known by its outline, and a level that is seen from the side by its art.
        let is_plan = session.scene.space().is_some();
        let view = View { overview: is_plan, selection: None, spot: None, ..session.view() };
        let lens = if is_plan {
            let area = session.scene.fitted_area(&view);
            let whole = Camera::fitting(area, viewport.size);
            let filling = (viewport.size.width / area.width()).max(viewport.size.height / area.height());
            Lens::new(Camera { zoom: filling.min(whole.zoom * MOST_CROPPING), ..whole }, viewport)
        } else {
            session.camera.lens()
        };
        let mut list = DisplayList::default();
        session.scene.draw(&view, &lens, &mut list);
        let (width, height) = (viewport.size.width as usize, viewport.size.height as usize);
        Thumbnail {
            picture: rasterise(&list.finish_unlabelled(), width, height),
            facts: facts(&session.scene.overview(&session.view())),
            problems: self.tools.problems.panel(session).and_then(|panel| panel.badge).unwrap_or(0),
        }
    }
}

fn facts(overview: &[Block]) -> String {
    let stats = overview.iter().flat_map(|block| if let Block::Stats { stats } = block { &stats[..] } else { &[] });
    let fact = |Stat { value, label, .. }: &Stat| format!("{} {label}", if value == "0" { "no" } else { value });
    Vec::from_iter(stats.take(FACTS).map(fact)).join(" · ")
}
