//! The lines between a map's cells and chunks.

use levelscope_common::terrain::marks::{self, FINEST_GRID, SMALLEST_NUMBERED_CELL};
use levelscope_common::terrain::wrap;
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Lens, Pen, Point, Vec2};

use crate::choices::MapView;
use crate::compositor::rect;
use crate::layers;
use crate::model::{Area, CHUNK_CELLS, CellGrid};

/// The most cells or chunks of one map that are outlined or numbered one by one.
const MOST_OUTLINES: u64 = 1 << 16;

pub fn in_sight(lens: &Lens) -> Area {
    let visible = lens.visible();
    Area::around(&[[visible.x0, visible.y0], [visible.x1, visible.y1]])
}

/// A closed path on the screen.
pub fn polygon(corners: &[[f64; 2]], lens: &Lens) -> BezPath {
    let mut corners = corners.iter().map(|&[x, y]| lens.project(Point::new(x, y)));
    let mut path = BezPath::new();
    if let Some(first) = corners.next() {
        path.move_to(first);
        corners.for_each(|corner| path.line_to(corner));
        path.close_path();
    }
    path
}

pub fn draw(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    for (index, part) in shown.map.parts.iter().enumerate() {
        let [x, y] = part.position.map(f64::from);
        let lens = &if shown.map.is_world { wrap::moved(lens, (x, y)) } else { *lens };
        let area = if shown.map.is_world { part.frame } else { shown.area() };
        let seen = in_sight(lens).intersection(area);
        if seen.is_empty() {
            continue;
        }
        let grid = part.grid;
        let near = grid.cells_near(seen);
        let cells = if grid.is_orthogonal() { near } else { near.intersection(part.cells) };
        let step = |side: i32| grid.cell_size.map(|length| f64::from(length * side));
        let is_at_least = |side, least| step(side).iter().all(|length| length * lens.zoom >= least);
        for (layer, side, alpha) in [(layers::TILE_GRID, 1, 70), (layers::CHUNK_GRID, CHUNK_CELLS, 220)] {
            if shown.view.shows(layer) && grid.is_orthogonal() {
                marks::grid(rect(area), step(side), alpha, lens, out);
            } else if shown.view.shows(layer) && is_at_least(side, FINEST_GRID) {
                let outline = |block: Area| polygon(&grid.outline(block.intersection(part.cells)), lens);
                let lines = BezPath::from_iter(blocks(cells, side).flat_map(outline));
                out.stroke(lines, Pen::new(Colour::TEXT.with_alpha(alpha), 1.0));
            }
        }
        if shown.view.shows(layers::CHUNK_GRID) && is_at_least(CHUNK_CELLS, SMALLEST_NUMBERED_CELL) {
            chunk_numbers(shown, (index, grid), cells, lens, out);
        }
    }
}

/// The squares of that many cells that touch `cells`. None if they are too many to draw.
fn blocks(cells: Area, side: i32) -> impl Iterator<Item = Area> {
    let places =
        Some(cells.in_cells_of([side; 2])).filter(|places| !cells.is_empty() && places.count() <= MOST_OUTLINES);
    places.unwrap_or_default().places().map(move |place| Area::new(place, [1, 1]).scaled([side; 2]))
}

/// Labels each chunk of a part with its number in the frontmost layer that has tiles there.
fn chunk_numbers(
    shown: &MapView<'_>,
    (part, grid): (usize, CellGrid),
    cells: Area,
    lens: &Lens,
    out: &mut DisplayList,
) {
    let own = shown.layers().rev().filter(|(_, layer)| layer.part == part);
    let layouts: Vec<_> = own.filter_map(|(_, layer)| layer.tiles()).collect();
    for block in blocks(cells, CHUNK_CELLS) {
        let place = block.in_cells_of([CHUNK_CELLS; 2]).start;
        if let Some(chunk) = layouts.iter().map(|tiles| tiles.chunk_at(place)).find(|&chunk| chunk != 0) {
            let bounds = lens.project_rect(rect(grid.bounds(block)));
            let centre = if grid.is_orthogonal() { bounds.origin() + Vec2::new(16.0, 11.0) } else { bounds.center() };
            out.push(Drawing::text(chunk.to_string(), centre, Colour::TEXT));
        }
    }
}
