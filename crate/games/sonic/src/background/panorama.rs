//! The part of the background's layout that is scenery, cut into strips and continued above and below.

use std::ops::Range;

use levelscope_level::terrain::{BLOCK_SIZE, Frame, Terrain};
use levelscope_render::compositor::{HIGH_PRIORITY, block_pixels};

use super::zones::{self, Band, Edge, REST, Scrolling};
use crate::model::{BACKGROUND, FOREGROUND, Game, Level, PALETTE_COLOURS, Palette};

/// The size of the games' screen.
pub const SCREEN: [f64; 2] = [320.0, 224.0];
/// The width of the console's plane, after which most of Sonic 3's backgrounds repeat.
const PLANE_WIDTH: usize = 512;
/// How far an edge is continued. A window that is taller still enlarges the picture.
const MARGIN: usize = 256;
/// The share of a row that must be one colour for that colour to continue it.
const PLAIN_SHARE: f64 = 0.6;
/// The rate of a background that the table lacks.
const USUAL_BANDS: &[Band] = &[zones::band(REST, 0.25)];

/// Rows of the layout that move together.
#[derive(Clone)]
pub struct Slice {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// The row of the panorama at which they are shown.
    pub top: f64,
    pub rate: f64,
}

/// Its rows are numbered as in the layout, so those of the upper margin can be negative.
pub struct Panorama {
    pub scrolling: Scrolling,
    pub slices: Vec<Slice>,
    /// The rows that the game shows.
    pub rows: Range<f64>,
    /// With the margins.
    pub reach: Range<f64>,
    /// The commonest palette index in the first row and in the last.
    pub edge_colours: [u8; 2],
}

impl Panorama {
    /// The level's panoramas from left to right: the game's if the layout fits them, or else one by rule.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let terrain = &level.terrain;
        let known: Option<Vec<_>> = zones::of(level).iter().map(|&scrolling| Self::new(terrain, scrolling)).collect();
        known.filter(|known| !known.is_empty()).unwrap_or_else(|| Vec::from_iter(Self::by_rule(level)))
    }

    /// The first block of cells in use, of which the game's screen goes from top to bottom as the camera does.
    fn by_rule(level: &Level) -> Option<Self> {
        let (terrain, side) = (&level.terrain, level.terrain.cell_size());
        let layout = &terrain.layers[BACKGROUND].layout;
        let ([_, row], _) = layout.enumerate().find(|(_, cell)| cell.chunk != 0)?;
        let (top, everything) = (row * side, 0..layout.width() * side);
        let rows = top..used_bottom(terrain, &everything, top);
        let is_used = |&left: &usize| is_in_use(terrain, &(left..left + side), &rows);
        let left = everything.clone().step_by(side).find(is_used)?;
        let mut right = (left..).step_by(side).find(|left| !is_used(left))?;
        let is_full = |y| (left..right).step_by(side).all(|x| is_in_use(terrain, &(x..x + 1), &(y..y + 1)));
        // Sonic 3 keeps the scenery of bosses and cutscenes right beside the background.
        if level.game == Game::Sonic3K && !rows.clone().step_by(side).all(is_full) {
            right = right.min(left + PLANE_WIDTH);
        }
        // Where gaps part the cells, they are clouds in one sky.
        let columns = if right - left < PLANE_WIDTH { 0..used_right(terrain, &everything, &rows) } else { left..right };
        let spare = (drawn_bottom(terrain, &columns, top) - top) as f64 - SCREEN[1];
        let fall = (spare / (terrain.pixel_size(FOREGROUND)[1] as f64 - SCREEN[1]).max(1.0)).clamp(0.0, 1.0);
        let [left, top, width] = [columns.start, top, columns.len()].map(|pixels| pixels.try_into().unwrap_or(REST));
        Self::new(terrain, zones::scroll(fall as f32, top.try_into().ok()?, USUAL_BANDS).part([left, top], width))
    }

    /// `None` if the layout ends before the last band begins.
    fn new(terrain: &Terrain, scrolling: Scrolling) -> Option<Self> {
        let [left, top] = scrolling.corner.map(usize::from);
        let columns = left..terrain.pixel_size(BACKGROUND)[0].min(left + usize::from(scrolling.width));
        let bottom = drawn_bottom(terrain, &columns, top);
        let (mut slices, mut row) = (Vec::new(), top);
        for &Band { height, step, rates: [first, last] } in scrolling.bands {
            let rows = Some(row..bottom.min(row + usize::from(height))).filter(|rows| !rows.is_empty())?;
            let right = Some(used_right(terrain, &columns, &rows)).filter(|&right| right > left).unwrap_or(columns.end);
            slices.extend(rows.clone().step_by(step.into()).map(|start| Slice {
                columns: left..right,
                rows: start..rows.end.min(start + usize::from(step)),
                top: start as f64,
                rate: f64::from(first + (last - first) * (start - rows.start) as f32 / f32::from(height)),
            }));
            row = rows.end;
        }
        let edges = [(slices.first()?, top), (slices.last()?, row - 1)];
        let commonest = edges.map(|(slice, y)| commonest_colour(terrain, &slice.columns, y));
        let rows = top as f64..row as f64;
        let edge_colours = commonest.map(|(index, _)| if index == 0 { Palette::BACKDROP } else { index });
        let mut panorama = Self { scrolling, slices, reach: rows.clone(), rows, edge_colours };
        if let Some([above, below]) = scrolling.edges {
            let added = [(above, true, commonest[0].1), (below, false, commonest[1].1)];
            let [above, below] = added.map(|(edge, is_top, share)| panorama.margin(edge, is_top, share >= PLAIN_SHARE));
            panorama.reach = panorama.rows.start - above.0..panorama.rows.end + below.0;
            panorama.slices.extend(above.1.into_iter().chain(below.1));
        }
        Some(panorama)
    }

    /// A margin's height, and the slices in it.
    fn margin(&self, edge: Edge, is_top: bool, is_plain: bool) -> (f64, Vec<Slice>) {
        let Edge::Repeated(height) = edge else { return (if is_plain { MARGIN as f64 } else { 0.0 }, Vec::new()) };
        let (top, bottom) = (self.rows.start as usize, self.rows.end as usize);
        let height = usize::from(height).min(bottom - top);
        let (repeated, step) = if is_top { (top..top + height, -1.0) } else { (bottom - height..bottom, 1.0) };
        let copies = MARGIN.div_ceil(height);
        let copy = |(number, slice): (usize, &Slice)| {
            let rows = slice.rows.start.max(repeated.start)..slice.rows.end.min(repeated.end);
            let top = rows.start as f64 + step * (number * height) as f64;
            (!rows.is_empty()).then(|| Slice { rows, top, ..slice.clone() })
        };
        let all = (1..=copies).flat_map(|number| self.slices.iter().map(move |slice| (number, slice)));
        ((copies * height) as f64, all.filter_map(copy).collect())
    }
}

/// Whether a cell that holds some of these pixels has a chunk.
fn is_in_use(terrain: &Terrain, columns: &Range<usize>, rows: &Range<usize>) -> bool {
    let cells = |span: &Range<usize>| span.start / terrain.cell_size()..span.end.div_ceil(terrain.cell_size());
    let layout = &terrain.layers[BACKGROUND].layout;
    cells(rows).any(|row| cells(columns).any(|column| layout.get(column, row).is_some_and(|cell| cell.chunk != 0)))
}

/// Where the last cell in use ends.
fn used_right(terrain: &Terrain, columns: &Range<usize>, rows: &Range<usize>) -> usize {
    let side = terrain.cell_size();
    let last = columns.clone().step_by(side).rfind(|&left| is_in_use(terrain, &(left..left + 1), rows));
    last.map_or(0, |left| columns.end.min(left + side))
}

/// Where the first rows in use from `top` down end. 0 if there are none.
fn used_bottom(terrain: &Terrain, columns: &Range<usize>, top: usize) -> usize {
    let side = terrain.cell_size();
    let is_used = |&y: &usize| is_in_use(terrain, columns, &(y..y + 1));
    let rows = (top / side * side..terrain.pixel_size(BACKGROUND)[1]).step_by(side);
    rows.skip_while(|y| !is_used(y)).take_while(is_used).last().map_or(0, |y| y + side)
}

/// The same, but less the blank rows under a picture that ends within its cells.
fn drawn_bottom(terrain: &Terrain, columns: &Range<usize>, top: usize) -> usize {
    let bottom = used_bottom(terrain, columns, top);
    let ends = (bottom.saturating_sub(terrain.cell_size()).max(top) + BLOCK_SIZE..bottom + 1).step_by(BLOCK_SIZE);
    let last_drawn =
        ends.rev().map(|end| (end, commonest_colour(terrain, columns, end - 1))).find(|(_, found)| *found != (0, 1.0));
    last_drawn.filter(|(_, (index, _))| *index != 0).map_or(bottom, |(end, _)| end)
}

/// The commonest palette index in a row, and its share. One width of the plane is enough to tell.
fn commonest_colour(terrain: &Terrain, columns: &Range<usize>, y: usize) -> (u8, f64) {
    let mut counts = [0; PALETTE_COLOURS];
    for x in columns.clone().take(PLANE_WIDTH).step_by(BLOCK_SIZE) {
        let hit = terrain.cell_at(BACKGROUND, x as i32, y as i32);
        let entry = hit.and_then(|hit| terrain.art.block_ref_at(hit.cell.chunk, hit.within));
        let pixels = entry.map(|entry| block_pixels(&terrain.art, entry.block, entry.flip, Frame::Animated));
        for byte in pixels.unwrap_or_default()[y % BLOCK_SIZE] {
            counts[usize::from(byte % HIGH_PRIORITY)] += 1;
        }
    }
    let (index, most) = (0..).zip(counts).max_by_key(|&(_, count)| count).unwrap_or_default();
    (index, f64::from(most) / f64::from(counts.iter().sum::<u32>().max(1)))
}
