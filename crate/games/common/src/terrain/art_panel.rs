//! The frame of the Art panel, which tells what the clicked pixel is made of.

use levelscope_scene::sheet::{Block, Glyph};

const TILES: &str = "M3 3h10v10h-10zM8 3v10M3 8h10";

/// What one layer has at the pixel.
pub struct LayerTrail {
    pub layer: String,
    /// A few words: "Tile 12".
    pub summary: String,
    pub has_colour: bool,
    pub blocks: Vec<Block>,
}

/// `trails` run from front to back. The one that is seen comes first, and the rest are folded.
pub fn sheet(place: String, mut trails: Vec<LayerTrail>) -> Vec<Block> {
    let title = Block::Title { text: "Art".into(), aside: place, glyph: Some(Glyph::plain(TILES)) };
    if trails.is_empty() {
        return vec![title, Block::hint("No layer that is on has a tile here.")];
    }
    let mut seen = trails.remove(trails.iter().position(|trail| trail.has_colour).unwrap_or(0));
    if seen.blocks.iter().any(|block| matches!(block, Block::Figures { .. })) {
        seen.blocks.push(Block::hint(
            "Each piece is pictured as stored, with a frame round the next. Choose one to light its uses.",
        ));
    }
    let folds = trails.into_iter().map(|trail| Block::folded(trail.layer, trail.blocks).summarised(trail.summary));
    [title, Block::part(seen.layer, seen.summary, seen.blocks)].into_iter().chain(folds).collect()
}
