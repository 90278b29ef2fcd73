//! The Solidity panel of a whole level: its layers, what their colours mean, and how much there is of each.

use std::collections::BTreeMap;

use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Solidity};
use levelscope_render::Colour;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Item, LegendEntry, Row};
use levelscope_scene::text::{Text, Tone};

use super::settings::FADE;
use super::solidity::Solids;
use super::{marks, solidity};

const KINDS: [(Solidity, &str, &str); 3] = [
    (Solidity::All, "Solid", "Stops you from every side"),
    (Solidity::Top, "Top only", "You can stand on it, and jump up through it"),
    (Solidity::Sides, "Sides only", "Stops you from the sides and from below"),
];

fn explained(name: &str, meaning: &str, colour: Colour) -> Item {
    Item { detail: Text::toned(Tone::Muted, meaning), ..Item::new(name).swatch(colour) }
}

impl Solids<'_> {
    pub fn sheet(&self, caveat: Option<Block>) -> Vec<Block> {
        let has_two_paths = self.all_paths().len() > 1;
        let mut blocks = vec![Block::title("Solidity", "What stops you, whatever the art shows")];
        blocks.extend(self.controls());
        blocks.push(Block::hint("Click the ground to see a block's shape and angle."));
        let path = self.paths().first().copied().unwrap_or(CollisionPath::First);
        let counts = self.counts(path);
        let kind = |(kind, name, meaning): (Solidity, &str, &str)| Item {
            aside: Text::toned(Tone::Muted, counts[kind as usize].to_string()),
            ..explained(name, meaning, solidity::colour(kind))
        };
        let mut items = Vec::from(KINDS.map(kind));
        items.push(explained("Jump", "Which way you leave the block that you clicked", marks::JUMP_COLOUR));
        let aside = if has_two_paths { format!("blocks on path {}", path.number()) } else { "blocks".into() };
        blocks.push(Block::part("Legend", aside, vec![Block::List { items }]));
        blocks.extend(caveat);
        blocks.extend(has_two_paths.then(|| self.about_paths()));
        blocks
    }

    /// The entries for the canvas, while solidity is shown.
    pub fn legend(&self) -> Vec<LegendEntry> {
        let entry =
            |(kind, label, _)| LegendEntry { label, colours: vec![solidity::colour(kind).to_string()], outline: None };
        if self.paths().is_empty() { Vec::new() } else { KINDS.map(entry).into() }
    }

    fn controls(&self) -> Vec<Block> {
        let toggle = |&path: &CollisionPath| {
            let layer = solidity::LAYERS[path as usize];
            let name =
                if self.all_paths().len() > 1 { format!("path {}", path.number()) } else { "solidity".to_owned() };
            let on = self.view.shows(layer);
            Control::toggle(format!("Show {name}"), on, Command::SetLayer { layer: layer.to_owned(), on: !on })
        };
        let mut blocks = vec![Block::Controls { controls: self.all_paths().iter().map(toggle).collect() }];
        if !self.paths().is_empty() {
            let slider = Control::slider(self.fade(), 0, 100, FADE.reset());
            blocks.push(Block::Rows { rows: vec![Row::control("Art to solidity", slider)] });
        }
        blocks
    }

    fn about_paths(&self) -> Block {
        let chooser = match self.terrain.collision.has_second_path {
            true => explained(
                "Path swapper",
                "Crossing it puts you on the path whose number is on the far side. A dashed one acts only on the ground",
                marks::PATH_COLOUR,
            ),
            false => explained(
                "Loop cell",
                "Behind the loop, on path 2, the next chunk gives it its solidity",
                marks::PATH_COLOUR,
            ),
        };
        let stripes =
            Block::hint("With both paths on, ╱ stripes are solid on path 1 only, and ╲ stripes on path 2 only.");
        Block::folded("Two paths", vec![Block::List { items: vec![chooser] }, stripes]).summarised("How loops work")
    }

    /// How many of the level's blocks have each [`Solidity`] on a path.
    fn counts(&self, path: CollisionPath) -> [u64; 4] {
        let mut uses: BTreeMap<u16, u64> = BTreeMap::new();
        for cell in self.terrain.layers[self.terrain.solid_layer].layout.cells() {
            *uses.entry(cell.chunk_on(path)).or_default() += 1;
        }
        let steps = || (0..self.terrain.cell_size()).step_by(BLOCK_SIZE);
        let mut counts = [0; 4];
        for (chunk, uses) in uses {
            let entries =
                steps().flat_map(|y| steps().filter_map(move |x| self.terrain.art.block_ref_at(chunk, [x, y])));
            let grounds = entries.filter_map(|entry| self.terrain.collision.ground(entry, path));
            for ground in grounds.filter(|ground| ground.shape.heights != [0; BLOCK_SIZE]) {
                counts[ground.solidity as usize] += uses;
            }
        }
        counts
    }
}
