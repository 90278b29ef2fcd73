//! The lines and marks that go over the terrain.

use levelscope_common::terrain::marks::{DETAIL_ZOOM, PATH_COLOUR, SMALLEST_NUMBERED_CELL};
use levelscope_common::terrain::{marks, words};
use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, TILE_SIZE};
use levelscope_render::kurbo::Circle;
use levelscope_render::{Colour, DisplayList, Drawing, Label, Lens, Pen, Point, Rect, Vec2};

use crate::choices::LevelView;
use crate::model::FOREGROUND;
use crate::{layers, objects};

/// Draws the overlays that go under the objects.
pub fn draw_under(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    grids(shown, lens, out);
    if let Some(y) = shown.water_line() {
        marks::water_line(shown.area(), y.into(), lens, out);
    }
    if shown.view.shows(layers::EXTRAS) && lens.zoom >= DETAIL_ZOOM {
        extra_objects(shown, lens, out);
    }
}

pub fn draw_over(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    if !shown.solids().paths().is_empty() {
        loop_cells(shown, lens, out);
        path_swappers(shown, lens, out);
    }
    if let Some(pixel) = shown.spot() {
        if shown.view.selection.is_none() {
            marks::spot(pixel, marks::block_of(pixel), lens, out);
        }
        shown.solids().draw_jumps(pixel, lens, out);
    }
}

pub fn cell_area(shown: &LevelView<'_>, [column, row]: [usize; 2]) -> Rect {
    let side = shown.terrain().cell_size() as f64;
    Rect::from_origin_size((column as f64 * side, row as f64 * side), (side, side))
}

/// Outlines the cells that hold the highlighted piece, which may be too small to see.
pub fn lit_cells(shown: &LevelView<'_>, cells: &[[usize; 2]], lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible();
    for area in cells.iter().map(|&cell| cell_area(shown, cell)).filter(|area| area.overlaps(visible)) {
        out.stroke(lens.project_rect(area), Pen::new(Colour::LIVE, 1.0));
    }
}

fn grids(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let cell_size = shown.terrain().cell_size();
    let grids = [
        (layers::TILE_GRID, TILE_SIZE, 50),
        (layers::BLOCK_GRID, BLOCK_SIZE, 90),
        (layers::CHUNK_GRID, cell_size, 220),
    ];
    for (layer, step, alpha) in grids {
        if shown.view.shows(layer) {
            marks::grid(shown.area(), [step as f64; 2], alpha, lens, out);
        }
    }
    if shown.view.shows(layers::CHUNK_GRID) && cell_size as f64 * lens.zoom >= SMALLEST_NUMBERED_CELL {
        chunk_numbers(shown, lens, out);
    }
}

fn chunk_numbers(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let plane = shown.planes().pop().unwrap_or(FOREGROUND);
    let level = shown.area();
    let visible = lens.visible();
    let seen = visible.intersect(level).scale_from_origin(1.0 / shown.terrain().cell_size() as f64).expand();
    let (columns, rows) = (seen.x0 as usize..seen.x1 as usize, seen.y0 as usize..seen.y1 as usize);
    for place @ [column, row] in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
        let corner = cell_area(shown, place).origin();
        if let Some(cell) = shown.terrain().layers[plane].layout.get(column, row).filter(|_| level.contains(corner)) {
            let centre = lens.project(corner) + Vec2::new(16.0, 11.0);
            out.push(Drawing::text(words::hex(cell.chunk), centre, Colour::TEXT));
        }
    }
}

fn extra_objects(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    let places = shown.level.extra_objects.iter().map(|extra| lens.project(Point::new(extra.x.into(), extra.y.into())));
    for centre in places.filter(|&centre| lens.screen().inflate(8.0, 8.0).contains(centre)) {
        out.fill(Circle::new(centre, 4.0), Colour::BACKDROP);
        out.fill(Circle::new(centre, 2.5), Colour::TEXT);
    }
}

fn loop_cells(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    for (place, cell) in shown.terrain().layers[FOREGROUND].layout.enumerate().filter(|(_, cell)| cell.is_loop) {
        let area = lens.project_rect(cell_area(shown, place));
        if area.overlaps(lens.screen()) {
            out.stroke(area, Pen::new(PATH_COLOUR, 2.0).dashed(6.0));
            let [first, second] = CollisionPath::BOTH.map(|path| words::hex(cell.chunk_on(path)));
            let text = format!("Loop: path 1 uses chunk {first}, path 2 {second}");
            let at = Point::new(area.center().x, area.y0 - 10.0);
            out.label(Label { text, at, clearance: 0.0, colour: PATH_COLOUR, priority: 200 });
        }
    }
}

fn path_swappers(shown: &LevelView<'_>, lens: &Lens, out: &mut DisplayList) {
    for (_, object) in objects::present(shown) {
        if let Some(swapper) = shown.level.path_swapper(&object) {
            marks::path_swapper(swapper, [object.x, object.y].map(i32::from), lens, out);
        }
    }
}
