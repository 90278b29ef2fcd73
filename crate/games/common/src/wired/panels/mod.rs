//! The parts of panels that show wiring and conditions.

pub mod chains;
pub mod conditions;
pub mod wiring;

use levelscope_scene::Wire;
use levelscope_scene::sheet::{Block, Item, Row};
use levelscope_scene::view::View;

use super::Lexicon;

pub const CONDITIONS: &str = "conditions";

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub names: &'a dyn Lexicon,
    pub view: &'a View<'a>,
    pub wires: &'a [Wire],
}

pub fn rows(rows: Vec<Row>) -> Option<Block> {
    (!rows.is_empty()).then_some(Block::Rows { rows })
}

pub fn list(items: Vec<Item>) -> Option<Block> {
    (!items.is_empty()).then_some(Block::List { items })
}

/// A section, unless it would be empty.
pub fn section(title: impl Into<String>, open: bool, blocks: impl IntoIterator<Item = Block>) -> Option<Block> {
    let blocks = Vec::from_iter(blocks);
    (!blocks.is_empty()).then(|| Block::Section { aside: String::new(), title: title.into(), open, blocks })
}
