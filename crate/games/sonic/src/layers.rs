//! The layers of a Sonic level.

use levelscope_common::terrain::solidity;
use levelscope_scene::Layer;

use crate::model as sonic;
use crate::model::Level;
pub use levelscope_common::terrain::solidity::{SOLID_1, SOLID_2};

pub const FOREGROUND: &str = "fg";
pub const BACKGROUND: &str = "bg";
pub const REPEATED_BACKGROUND: &str = "bg-repeated";
pub const SCROLLING_BACKGROUND: &str = "bg-scrolling";
pub const BACKDROP: &str = "backdrop";
pub const WATER: &str = "water";
pub const OBJECTS: &str = "objects";
pub const RINGS: &str = "rings";
pub const STARTS: &str = "starts";
pub const EXTRAS: &str = "extras";
pub const CHUNK_GRID: &str = "grid";
pub const BLOCK_GRID: &str = "block-grid";
pub const TILE_GRID: &str = "tile-grid";

/// The layers that are drawn from object definitions.
pub const OBJECT_LAYERS: [&str; 3] = [OBJECTS, RINGS, STARTS];
/// The layer that shows each plane of the terrain, back to front.
pub const PLANES: [(usize, &str); 2] = [(sonic::BACKGROUND, BACKGROUND), (sonic::FOREGROUND, FOREGROUND)];

/// The layers that have something to show, and the layers that do not.
pub fn of(level: &Level) -> [Vec<Layer>; 2] {
    let [first_path, second_path] = solidity::layers(&level.terrain);
    let has_water = level.water.is_some() || level.act.is_some_and(|act| !act.water_heights().is_empty());
    let layers = [
        (true, Layer::new(FOREGROUND, "Foreground", true)),
        (true, Layer::new(SCROLLING_BACKGROUND, "Background", true)),
        (true, Layer::new(REPEATED_BACKGROUND, "Background, repeated", false)),
        (true, Layer::new(BACKGROUND, "Background, as stored", false)),
        (true, Layer::new(BACKDROP, "Backdrop colour", true)),
        (true, Layer::new(WATER, "Water", has_water)),
        first_path,
        second_path,
        (!level.objects.is_empty(), Layer::new(OBJECTS, "Objects", true)),
        (!level.ring_positions().is_empty(), Layer::new(RINGS, "Rings", true)),
        (!level.start_positions.is_empty(), Layer::new(STARTS, "Start positions", true)),
        (!level.extra_objects.is_empty(), Layer::new(EXTRAS, "Bumpers and rocks", true)),
        (true, Layer::new(CHUNK_GRID, "Grid of chunks", false)),
        (true, Layer::new(BLOCK_GRID, "Grid of blocks", false)),
        (true, Layer::new(TILE_GRID, "Grid of tiles", false)),
    ];
    [true, false]
        .map(|wanted| layers.iter().filter(|(applies, _)| *applies == wanted).map(|(_, layer)| layer.clone()).collect())
}
