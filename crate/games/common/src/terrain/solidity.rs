//! What is solid, as one view shows it.

use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Ground, Solidity, Terrain};
use levelscope_render::compositor::{BETWEEN_STRIPES, Colours, Ink, Pass};
use levelscope_render::{Colour, DisplayList, Lens, Point, Vec2};
use levelscope_scene::Layer;
use levelscope_scene::view::View;

use super::settings::FADE;
use super::{marks, words};

pub const SOLID_1: &str = "solid1";
pub const SOLID_2: &str = "solid2";
/// The layer that shows each collision path.
pub const LAYERS: [&str; 2] = [SOLID_1, SOLID_2];

/// In screen pixels.
const JUMP_ARROW_LENGTH: f64 = 48.0;

/// Orange, blue and white differ in lightness as well as hue, under every kind of colour blindness.
pub fn colour(solidity: Solidity) -> Colour {
    match solidity {
        Solidity::None => Colour::CLEAR,
        Solidity::Top => Colour::rgb(0xe69f00),
        Solidity::Sides => Colour::rgb(0x2a7fd4),
        Solidity::All => Colour::rgb(0xf4f4f4),
    }
}

/// The solidity layers, each with whether it has something to show.
pub fn layers(terrain: &Terrain) -> [(bool, Layer); 2] {
    let has_two_paths = terrain.has_two_paths();
    [
        (true, Layer::new(SOLID_1, if has_two_paths { "Solidity, path 1" } else { "Solidity" }, false)),
        (has_two_paths, Layer::new(SOLID_2, "Solidity, path 2", false)),
    ]
}

pub fn within_block(pixel: [i32; 2]) -> [usize; 2] {
    pixel.map(|at| at.rem_euclid(BLOCK_SIZE as i32) as usize)
}

#[derive(Clone, Copy)]
pub struct Solids<'a> {
    pub view: &'a View<'a>,
    pub terrain: &'a Terrain,
    /// Where the terrain's top left corner is in the level. It is on a whole block.
    pub origin: [i32; 2],
}

impl<'a> Solids<'a> {
    /// The paths that the level has.
    pub fn all_paths(&self) -> &'static [CollisionPath] {
        if self.terrain.has_two_paths() { &CollisionPath::BOTH } else { &[CollisionPath::First] }
    }

    /// The paths whose solidity is on.
    pub fn paths(&self) -> Vec<CollisionPath> {
        CollisionPath::BOTH.into_iter().filter(|&path| self.view.shows(LAYERS[path as usize])).collect()
    }

    pub fn fade(&self) -> u8 {
        self.view.get(&FADE)
    }

    pub fn ground_at(&self, [x, y]: [i32; 2], path: CollisionPath) -> Option<Ground<'a>> {
        self.terrain.ground_at(x.saturating_sub(self.origin[0]), y.saturating_sub(self.origin[1]), path)
    }

    /// Over art, what is not solid is dark, so that the pass's opacity fades one picture into the other.
    pub fn pass(&self, is_over_art: bool, is_over_backdrop: bool) -> Option<Pass> {
        let ink = match self.paths()[..] {
            [] => return None,
            [path] => Ink::Solidity(path),
            _ => Ink::BothPaths,
        };
        let colours = Colours::from_fn(|byte| match byte {
            0 if is_over_art || is_over_backdrop => Colour::BACKDROP,
            BETWEEN_STRIPES => Colour::rgb(0x3a4150),
            _ => colour(Solidity::from_bits(byte.into())),
        });
        let opacity = if is_over_art { (u32::from(self.fade()) * 255 / 100) as u8 } else { u8::MAX };
        Some(Pass::dry(self.terrain.solid_layer, ink, colours, opacity))
    }

    pub fn tip(&self, pixel: [i32; 2]) -> String {
        let describe = |&path| match self.ground_at(pixel, path) {
            Some(ground) if ground.covers(within_block(pixel)) => words::ground(&ground),
            _ => "not solid".to_owned(),
        };
        match &self.all_paths().iter().map(describe).collect::<Vec<_>>()[..] {
            [first, second] if first != second => format!("path 1: {first} · path 2: {second}"),
            same => same[..1].concat(),
        }
    }

    /// For each shown path, draws the jump direction from the block's surface in the pixel's column.
    pub fn draw_jumps(&self, pixel: [i32; 2], lens: &Lens, out: &mut DisplayList) {
        let (side, [column, row]) = (BLOCK_SIZE as i32, within_block(pixel));
        let top = Point::new(pixel[0].into(), pixel[1].into()) + Vec2::new(0.5, -(row as f64));
        for ground in self.paths().into_iter().filter_map(|path| self.ground_at(pixel, path)) {
            let height = ground.height(column).clamp(-side, side);
            let from = top + Vec2::new(0.0, f64::from(if height >= 0 { side - height } else { -height }));
            marks::jump_arrow(&ground, lens.project(from), JUMP_ARROW_LENGTH, out);
        }
    }
}
