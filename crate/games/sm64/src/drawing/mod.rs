//! Draws an area of Super Mario 64, from above and in 3D.

mod figures;
mod meshes;
mod order;
mod overhead;
mod palette;
mod plan;
mod squares;
mod things;
mod tracks;

use levelscope_render::space::clip_polygon;
use levelscope_render::{BezPath, Colour, Pen, Point};

use crate::model::{Surface, WaterBox};
pub use meshes::{Meshes, TerrainMeshes};
pub use order::painting_order;
pub use palette::{Palette, class_colour, floor_colours, selection_colour};
pub use plan::{Ground, draw_warps};
pub use squares::Squares;
pub use things::{Kind, Thing, draw_things, things_at};
pub use tracks::{Track, TrackMeshes, draw_painting};

/// It shows on the floors and the void of both themes.
pub const WARP_PEN: Pen = Pen::new(Colour::rgb(0xa866f0), 1.8);

/// A way out of the area.
pub struct Warp {
    pub from: [f32; 3],
    /// Where the warp leads, or `None` if that is in another area.
    pub to: Option<[f32; 3]>,
    pub label: String,
    pub is_selected: bool,
}

impl Warp {
    pub fn pen(&self) -> Pen {
        if self.is_selected { Pen::new(Colour::LIVE, 2.4) } else { WARP_PEN }
    }
}

pub fn on_plan([x, _, z]: [f32; 3]) -> Point {
    Point::new(x.into(), z.into())
}

fn water_colour(water: &WaterBox) -> Colour {
    Colour::rgb(if water.is_water() { 0x3d8bff } else { 0xc9d14a }).with_alpha(if water.is_water() { 105 } else { 45 })
}

fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for (index, corner) in corners.into_iter().enumerate() {
        if index == 0 { path.move_to(corner) } else { path.line_to(corner) }
    }
    if !path.elements().is_empty() {
        path.close_path();
    }
    path
}

/// Clips a convex polygon to the region where `side` is not negative.
fn clipped(corners: &[[f32; 3]], side: impl Fn([f32; 3]) -> f32) -> Vec<[f32; 3]> {
    clip_polygon(corners, side, |from, to, share| {
        std::array::from_fn(|axis| from[axis] + (to[axis] - from[axis]) * share)
    })
}

fn middle(corners: &[[f32; 3]]) -> [f32; 3] {
    std::array::from_fn(|axis| corners.iter().map(|corner| corner[axis]).sum::<f32>() / corners.len() as f32)
}

/// The minimum and maximum coordinates of a surface along an axis.
fn span(surface: &Surface, axis: usize) -> (i32, i32) {
    let [a, b, c] = surface.corners.map(|corner| corner[axis]);
    (a.min(b).min(c), a.max(b).max(c))
}
