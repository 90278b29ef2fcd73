//! The settings under the layer list: the map's own layers, and the animation time.

use levelscope_common::terrain::pieces;
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text::{Text, Tone};

use crate::choices::MapView;
use crate::model::{Layer, Tile};
use crate::settings::{LAYER, TIME};

pub fn sheet(shown: &MapView<'_>) -> Vec<Block> {
    // Front to back, as Tiled lists them.
    let items: Vec<_> = shown.map.layers.iter().rev().map(|layer| toggle(shown, layer)).collect();
    let layers = (!items.is_empty()).then(|| Block::section("The map's layers", vec![Block::List { items }]));
    [layers, animation(shown), pieces::clear_highlight(shown)].into_iter().flatten().collect()
}

fn toggle(shown: &MapView<'_>, layer: &Layer) -> Item {
    let on = shown.is_chosen(layer);
    let value = (on == layer.is_visible).then_some(!on);
    let control = Control::toggle(layer.full_name(), on, LAYER.at(layer.id).set(value));
    Item { control: Some(control), aside: Text::toned(Tone::Muted, <&str>::from(&layer.content)), ..Item::default() }
}

fn animation(shown: &MapView<'_>) -> Option<Block> {
    let longest = shown.map.tiles.iter().map(Tile::animation_length).max().filter(|&length| length > 0)?;
    let last = u32::try_from(longest - 1).unwrap_or(u32::MAX);
    let slider = Control::slider(shown.chosen_time().min(last), 0, last, TIME.reset());
    let mut blocks = vec![Block::Rows { rows: vec![Row::control("Time, in ms", slider)] }];
    blocks.extend(shown.solids().map(|_| Block::hint("Tiles also move on as the runner does.")));
    Some(Block::section("Animated tiles", blocks))
}
