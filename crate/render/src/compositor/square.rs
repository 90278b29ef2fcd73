//! Compositing one square of the world.

use std::ops::Range;

use levelscope_level::terrain::{Cell, Terrain};

use super::ink::{Ink, InkedChunks, filled_slot};
use super::stack::{Colours, Pass, Stack};
use crate::Picture;
use crate::blend::{self, Pixel};

/// In pixels of the picture, whatever the zoom.
pub const SQUARE_SIDE: usize = 256;
/// Each of these is above what one stack can need, with the minimap's.
const KEPT_INKS: usize = 6;
const KEPT_REDUCTIONS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    /// How many times the art is halved.
    pub shrink: u32,
    pub column: usize,
    pub row: usize,
}

/// The chunks of one ink, coloured and reduced.
struct Reduction {
    ink: Ink,
    colours: Colours,
    shrink: u32,
    pictures: Vec<Vec<Pixel>>,
}

/// In each list the most recently used comes last.
#[derive(Default)]
pub struct ChunkCache {
    inks: Vec<InkedChunks>,
    reductions: Vec<Reduction>,
}

/// Finds or makes an item, and drops the one that has gone unused for longest if there are too many.
fn recall<T>(items: &mut Vec<T>, kept: usize, is_wanted: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> &mut T {
    let item = items.iter().position(is_wanted).map_or_else(make, |at| items.remove(at));
    items.drain(..(items.len() + 1).saturating_sub(kept));
    let last = items.len();
    items.push(item);
    &mut items[last]
}

/// A rectangle of the reduced world, and its pixels.
struct Canvas<'a> {
    terrain: &'a Terrain,
    shrink: u32,
    columns: Range<usize>,
    first_row: usize,
    pixels: Vec<Pixel>,
}

impl Square {
    /// The square that holds this one, among those that are halved at least as often.
    pub fn within(self, shrink: u32) -> Self {
        Self { shrink, column: self.column >> (shrink - self.shrink), row: self.row >> (shrink - self.shrink) }
    }

    pub fn composite(self, terrain: &Terrain, stack: &Stack, cache: &mut ChunkCache) -> Picture {
        let span =
            |at: usize, end: usize| at * SQUARE_SIDE..((at + 1) * SQUARE_SIDE).min(end.div_ceil(1 << self.shrink));
        let (columns, rows) = (span(self.column, stack.size[0]), span(self.row, stack.size[1]));
        let (width, height) = (columns.len(), rows.len());
        let surface = stack.water_line.map_or(rows.end, |line| (line >> self.shrink).max(rows.start).min(rows.end));

        let mut canvas = Canvas { terrain, shrink: self.shrink, columns, first_row: rows.start, pixels: Vec::new() };
        for (wetness, rows) in [rows.start..surface, surface..rows.end].into_iter().enumerate() {
            let backdrop = blend::premultiplied(stack.backdrop[wetness]);
            canvas.pixels.resize(canvas.pixels.len() + rows.len() * width, backdrop);
            for pass in stack.passes.iter().filter(|_| !rows.is_empty()) {
                canvas.apply(pass, &pass.colours[wetness], rows.clone(), cache);
            }
        }
        Picture { width: width as u32, height: height as u32, rgba: blend::straightened(canvas.pixels) }
    }
}

impl Canvas<'_> {
    fn apply(&mut self, pass: &Pass, colours: &Colours, rows: Range<usize>, cache: &mut ChunkCache) {
        let (terrain, shrink, ink) = (self.terrain, self.shrink, pass.ink);
        let inked = recall(&mut cache.inks, KEPT_INKS, |inked| inked.ink == ink, || InkedChunks::new(ink));
        if shrink == 0 {
            return self.for_each_run(pass, rows, |cell, at, run| {
                for (pixel, &byte) in run.iter_mut().zip(&inked.picture(terrain, cell)[at..]) {
                    blend::over(pixel, colours.of(byte), pass.opacity);
                }
            });
        }
        let is_wanted = |kept: &Reduction| (kept.ink, kept.shrink, &kept.colours) == (ink, shrink, colours);
        let make = || Reduction { ink, colours: colours.clone(), shrink, pictures: Vec::new() };
        let reduction = recall(&mut cache.reductions, KEPT_REDUCTIONS, is_wanted, make);
        self.for_each_run(pass, rows, |cell, at, run| {
            let reduce = || colours.averaged(inked.picture(terrain, cell), terrain.cell_size(), shrink);
            for (pixel, &top) in run.iter_mut().zip(&filled_slot(&mut reduction.pictures, ink.key(cell), reduce)[at..])
            {
                blend::over(pixel, top, pass.opacity);
            }
        });
    }

    /// Visits each stretch of a row that lies in one cell, with where it starts in the cell's picture.
    fn for_each_run(&mut self, pass: &Pass, rows: Range<usize>, mut visit: impl FnMut(Cell, usize, &mut [Pixel])) {
        let (layout, side) = (&self.terrain.layers[pass.layer].layout, self.terrain.cell_size() >> self.shrink);
        let [period_across, period_down] = pass.period.unwrap_or([usize::MAX; 2]).map(|cells| cells.max(1));
        let Range { start: left, end: right } = self.columns;
        for y in rows {
            let line = &mut self.pixels[(y - self.first_row) * (right - left)..];
            for column in left / side..right.div_ceil(side) {
                let Some(&cell) = layout.get(column % period_across, y / side % period_down) else { break };
                let (start, end) = ((column * side).max(left), ((column + 1) * side).min(right));
                visit(cell, y % side * side + start % side, &mut line[start - left..end - left]);
            }
        }
    }
}
