//! Compositing one square of the terrain.

use std::ops::Range;

use levelscope_level::terrain::Terrain;

use super::ink::{Ink, InkedChunks, filled_slot};
use super::stack::{Colours, Pass, Stack};
use crate::Picture;
use crate::blend::{self, Pixel};

/// In pixels of the picture, whatever the zoom.
pub const SQUARE_SIDE: usize = 256;
/// These cache sizes exceed what one stack and the minimap's need together.
const KEPT_INKS: usize = 6;
const KEPT_REDUCTIONS: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    /// How many times the art is halved.
    pub shrink: u32,
    pub column: usize,
    pub row: usize,
}

/// Any rectangle of the terrain, in the pixels that are left when the art is halved `shrink` times.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Patch {
    pub shrink: u32,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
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

/// A rectangle of the reduced terrain, and its pixels.
struct Canvas<'a> {
    terrain: &'a Terrain,
    shrink: u32,
    columns: Range<usize>,
    first_row: usize,
    pixels: Vec<Pixel>,
}

impl Square {
    /// The square that contains this one at a `shrink` that is at least as large.
    pub fn within(self, shrink: u32) -> Self {
        Self { shrink, column: self.column >> (shrink - self.shrink), row: self.row >> (shrink - self.shrink) }
    }

    pub fn composite(self, terrain: &Terrain, stack: &Stack, cache: &mut ChunkCache) -> Picture {
        let span =
            |at: usize, end: usize| at * SQUARE_SIDE..((at + 1) * SQUARE_SIDE).min(end.div_ceil(1 << self.shrink));
        let (columns, rows) = (span(self.column, stack.size[0]), span(self.row, stack.size[1]));
        Patch { shrink: self.shrink, columns, rows }.composite(terrain, stack, cache)
    }
}

impl Patch {
    pub fn composite(&self, terrain: &Terrain, stack: &Stack, cache: &mut ChunkCache) -> Picture {
        let Self { columns, rows, .. } = self.clone();
        let (width, height) = (columns.len(), rows.len());
        let surface = stack.water_line.map_or(rows.end, |line| (line >> self.shrink).max(rows.start).min(rows.end));

        let pixels = Vec::with_capacity(width * height);
        let mut canvas = Canvas { terrain, shrink: self.shrink, columns, first_row: rows.start, pixels };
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
        let terrain = self.terrain;
        let shrink = self.shrink;
        let ink = pass.ink;
        let inked = recall(&mut cache.inks, KEPT_INKS, |inked| inked.ink == ink, || InkedChunks::new(ink));
        let is_wanted = |kept: &Reduction| (kept.ink, kept.shrink, &kept.colours) == (ink, shrink, colours);
        let make = || Reduction { ink, colours: colours.clone(), shrink, pictures: Vec::new() };
        let mut reduction = (shrink > 0).then(|| recall(&mut cache.reductions, KEPT_REDUCTIONS, is_wanted, make));
        let layout = &terrain.layers[pass.layer].layout;
        let side = terrain.cell_size() >> shrink;
        let [period_across, period_down] = pass.period.unwrap_or([usize::MAX; 2]).map(|cells| cells.max(1));
        for row in rows.start / side..rows.end.div_ceil(side) {
            for column in self.columns.start / side..self.columns.end.div_ceil(side) {
                let Some(&cell) = layout.get(column % period_across, row % period_down) else { break };
                let corner = [column * side, row * side];
                let Some(reduction) = &mut reduction else {
                    self.lay(inked.picture(terrain, cell), corner, &rows, pass.opacity, |byte| colours.of(byte));
                    continue;
                };
                let reduce = || colours.averaged(inked.picture(terrain, cell), terrain.cell_size(), shrink);
                let picture = filled_slot(&mut reduction.pictures, ink.key(cell), reduce);
                self.lay(picture, corner, &rows, pass.opacity, |pixel| pixel);
            }
        }
    }

    /// Draws the part of a cell's picture that is in these rows over the canvas. `corner` is in reduced pixels.
    fn lay<T: Copy>(
        &mut self,
        picture: &[T],
        corner: [usize; 2],
        rows: &Range<usize>,
        opacity: u8,
        colour: impl Fn(T) -> Pixel,
    ) {
        let (side, [x, y], Range { start: left, end: right }) =
            (self.terrain.cell_size() >> self.shrink, corner, &self.columns);
        let (start, end) = (x.max(*left), (x + side).min(*right));
        for row in y.max(rows.start)..(y + side).min(rows.end) {
            let run = &mut self.pixels[(row - self.first_row) * (right - left) + start - left..][..end - start];
            for (pixel, &top) in run.iter_mut().zip(&picture[(row - y) * side + start - x..]) {
                blend::over(pixel, colour(top), opacity);
            }
        }
    }
}
