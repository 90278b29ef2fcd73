//! The collision shapes, and which of them each block has.

use std::array;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{BLOCK_SIZE, Collision, Shape};

use super::recipe::{CollisionRecipe, IndexRecipe, Source};

/// A block names its shape in one byte.
const SHAPES: usize = 256;

pub fn read(reader: &mut Reader<'_>, recipe: &CollisionRecipe, has_second_path: bool) -> Collision {
    let heights = table(reader, recipe.heights.as_ref(), BLOCK_SIZE);
    let widths = table(reader, recipe.widths.as_ref(), BLOCK_SIZE);
    let angles = table(reader, recipe.angles.as_ref(), 1);
    let shape = |number: usize| Shape {
        heights: array::from_fn(|column| heights[number * BLOCK_SIZE + column] as i8),
        widths: array::from_fn(|row| widths[number * BLOCK_SIZE + row] as i8),
        angle: angles[number],
    };
    let index = recipe.index.as_ref().map(|recipe| index(reader, recipe)).unwrap_or_default();
    Collision {
        shapes: (0..SHAPES).map(shape).collect(),
        index: index.map(|shapes| shapes.into_iter().map(u16::from).collect()),
        has_second_path,
    }
}

/// An entry for every shape, zero where the file has none.
fn table(reader: &mut Reader<'_>, source: Option<&Source>, entry_bytes: usize) -> Vec<u8> {
    let mut bytes = source.map_or_else(Vec::new, |source| content(reader, source));
    if let Some(source) = source.filter(|_| !bytes.len().is_multiple_of(entry_bytes)) {
        reader.report(Diagnostic::warning(&source.path, "the file ends in the middle of a shape"));
    }
    bytes.resize(SHAPES * entry_bytes, 0);
    bytes
}

fn content(reader: &mut Reader<'_>, source: &Source) -> Vec<u8> {
    source.read_or_report(reader).map(Vec::from).unwrap_or_default()
}

fn index(reader: &mut Reader<'_>, recipe: &IndexRecipe) -> [Vec<u8>; 2] {
    let every_other = |bytes: &[u8], first: usize| bytes.iter().copied().skip(first).step_by(2).collect::<Vec<u8>>();
    match recipe {
        IndexRecipe::Bytes(first, second) => {
            [first, second.as_ref().unwrap_or(first)].map(|source| content(reader, source))
        }
        IndexRecipe::BytePairs(source) => {
            let bytes = content(reader, source);
            [every_other(&bytes, 0), every_other(&bytes, 1)]
        }
        IndexRecipe::Words(source, blocks) => {
            let low_bytes = every_other(&content(reader, source), 1);
            [0, *blocks].map(|first| low_bytes.iter().copied().skip(first).take(*blocks).collect())
        }
    }
}
