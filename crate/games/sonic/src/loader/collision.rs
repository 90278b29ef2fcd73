//! The collision shapes, and which of them each block has.

use std::array;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{BLOCK_SIZE, Collision, Shape};

use super::recipe::{CollisionRecipe, IndexRecipe};
use super::{Source, TELLING_COUNT};

/// A block names its shape in one byte.
const SHAPES: usize = 256;
/// The blocks that Knuckles' Chaotix has room for on each path.
const CHAOTIX_BLOCK_CAPACITY: usize = 0x400;
const SIDE: i8 = BLOCK_SIZE as i8;

pub fn read(reader: &mut Reader<'_>, recipe: &CollisionRecipe, has_second_path: bool) -> Collision {
    let mut heights = extents(reader, recipe.heights.as_ref());
    let mut widths = extents(reader, recipe.widths.as_ref());
    let angles = table(reader, recipe.angles.as_ref(), 1);
    // Shape 0 is empty in every game, so SonLVL's projects, which have no key for this, show it by their data.
    let is_inverted = [[SIDE; BLOCK_SIZE], [0; BLOCK_SIZE]].as_flattened() == &heights[..2 * BLOCK_SIZE];
    let measures_gaps = recipe.measures_gaps || is_inverted;
    // The disassembly of Crackers calls each of the two files by the other's name.
    if measures_gaps && slopes_as_stated(&widths, &angles) > slopes_as_stated(&heights, &angles) {
        (heights, widths) = (widths, heights);
    }
    let solid = |extent: i8| if measures_gaps { SIDE.saturating_sub(extent) } else { extent };
    let shape = |number: usize| Shape {
        heights: array::from_fn(|column| solid(heights[number * BLOCK_SIZE + column])),
        widths: array::from_fn(|row| solid(widths[number * BLOCK_SIZE + row])),
        angle: angles[number],
    };
    let index = recipe.index.as_ref().map(|recipe| index(reader, recipe)).unwrap_or_default();
    Collision {
        shapes: (0..SHAPES).map(shape).collect(),
        index: index.map(|shapes| shapes.into_iter().map(u16::from).collect()),
        has_second_path,
    }
}

/// How many gentle slopes look it, if these are their heights: the surface of one crosses every column.
fn slopes_as_stated(heights: &[i8], angles: &[u8]) -> usize {
    let is_gentle = |angle: u8| (2..=0x10).contains(&angle.cast_signed().unsigned_abs());
    let crosses = |columns: &[i8]| columns.iter().filter(|height| (1..SIDE).contains(height)).count() > BLOCK_SIZE / 2;
    heights.chunks(BLOCK_SIZE).zip(angles).filter(|(columns, angle)| is_gentle(**angle) && crosses(columns)).count()
}

/// The heights or the widths of all shapes.
fn extents(reader: &mut Reader<'_>, source: Option<&Source>) -> Vec<i8> {
    let mut extents = Vec::from_iter(table(reader, source, BLOCK_SIZE).into_iter().map(u8::cast_signed));
    let strays = extents.iter().filter(|extent| !(-SIDE..=SIDE).contains(extent)).count();
    if let Some(source) = source.filter(|_| strays * 2 > extents.iter().filter(|extent| **extent != 0).count()) {
        let message = "most of its shapes are larger than a block, so it may be compressed, or be another kind of file";
        reader.report(Diagnostic::warning(&source.path, format!("{message}. It is left out")));
        extents.fill(0);
    }
    extents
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
    source.read_or_report(reader).unwrap_or_default()
}

fn index(reader: &mut Reader<'_>, recipe: &IndexRecipe) -> [Vec<u8>; 2] {
    let every_other = |bytes: &[u8], first: usize| bytes.iter().copied().skip(first).step_by(2).collect::<Vec<u8>>();
    match recipe {
        IndexRecipe::Bytes(first, second) => {
            [first, second.as_ref().unwrap_or(first)].map(|source| content(reader, source))
        }
        IndexRecipe::BytePairs(source) => {
            let bytes = content(reader, source);
            let paths = [every_other(&bytes, 0), every_other(&bytes, 1)];
            if shapes_in(&paths[0]) == 0 && shapes_in(&paths[1]) >= TELLING_COUNT {
                return misread(
                    reader,
                    source,
                    "it gives the first path no shape, so its entries may be words (colindsz=2)",
                );
            }
            paths
        }
        IndexRecipe::Words(source, blocks) => {
            let mut bytes = content(reader, source);
            source.order.convert(&mut bytes);
            let [high_bytes, low_bytes] = [every_other(&bytes, 0), every_other(&bytes, 1)];
            if shapes_in(&high_bytes) >= TELLING_COUNT.max(shapes_in(&low_bytes) / 2) {
                return misread(
                    reader,
                    source,
                    "its words are too large for shapes, so its entries may be bytes (colindsz=1)",
                );
            }
            halves(&low_bytes, *blocks)
        }
        IndexRecipe::Halves(source) => halves(&content(reader, source), CHAOTIX_BLOCK_CAPACITY),
    }
}

fn halves(shapes: &[u8], blocks: usize) -> [Vec<u8>; 2] {
    [0, blocks].map(|first| shapes.iter().copied().skip(first).take(blocks).collect())
}

fn shapes_in(path: &[u8]) -> usize {
    path.iter().filter(|shape| **shape != 0).count()
}

fn misread(reader: &mut Reader<'_>, source: &Source, flaw: &str) -> [Vec<u8>; 2] {
    reader.report(Diagnostic::warning(&source.path, format!("{flaw}. It is left out")));
    Default::default()
}
