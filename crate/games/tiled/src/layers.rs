//! The viewer's layers for a Tiled map. The map's own layers are options of the view.

use levelscope_common::terrain::solidity;
use levelscope_scene::Layer;

use crate::model::{Content, Map, SolidTerrain};

pub const TILES: &str = "tiles";
pub const IMAGES: &str = "images";
pub const OBJECTS: &str = "objects";
pub const BACKDROP: &str = "backdrop";
pub const PARALLAX: &str = "parallax";
pub const WATER: &str = "water";
pub const CHUNK_GRID: &str = "grid";
pub const TILE_GRID: &str = "tile-grid";

/// The viewer layer that shows a map layer with this content.
pub fn showing(content: &Content) -> &'static str {
    match content {
        Content::Tiles(_) => TILES,
        Content::Image(_) => IMAGES,
        Content::Objects { .. } => OBJECTS,
    }
}

/// The viewer's layers, each with whether it has something to show.
pub fn of(map: &Map, solid: Option<&SolidTerrain>) -> Vec<(bool, Layer)> {
    let has = |id| map.layers.iter().any(|layer| showing(&layer.content) == id);
    let mut layers = vec![
        (has(TILES), Layer::new(TILES, "Tiles", true)),
        (has(IMAGES), Layer::new(IMAGES, "Images", true)),
        (!map.objects.is_empty(), Layer::new(OBJECTS, "Objects", true)),
        (map.parts.iter().any(|part| part.background.is_some()), Layer::new(BACKDROP, "Background colour", true)),
        // In a world it would scatter the layers of all but the nearest map.
        (map.layers.iter().any(|layer| layer.has_parallax()), Layer::new(PARALLAX, "Parallax", !map.is_world)),
        (map.water_line().is_some(), Layer::new(WATER, "Water", true)),
    ];
    layers.extend(solid.into_iter().flat_map(|solid| solidity::layers(&solid.terrain)));
    layers.push((has(TILES), Layer::new(CHUNK_GRID, "Grid of chunks", false)));
    layers.push((true, Layer::new(TILE_GRID, "Grid of tiles", false)));
    layers
}
