//! The lines and marks that go over the terrain.

use levelscope_level::sonic::{FOREGROUND, PathSwapper};
use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Ground, TILE_SIZE};
use levelscope_render::kurbo::{Circle, Line};
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Label, Lens, Pen, Point, Rect, Vec2};

use super::choices::Shown;
use super::{layers, objects, paint, words};

/// What chooses between the paths. Unlike the colours of solidity, whatever the viewer's eyes.
pub const PATH_COLOUR: Colour = Colour::rgb(0xff7ad9);
pub const JUMP_COLOUR: Colour = Colour::rgb(0x2ee6a8);
/// In screen pixels, as are the next three. A finer grid would only dim the picture.
const FINEST_GRID: f64 = 6.0;
const SMALLEST_NUMBERED_CELL: f64 = 48.0;
const JUMP_ARROW_LENGTH: f64 = 48.0;
const PATH_NUMBER_DISTANCE: f64 = 10.0;
/// Further out, small marks would hide the level.
const DETAIL_ZOOM: f64 = 0.25;

/// What goes under the objects.
pub fn draw_under(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    grids(shown, lens, out);
    water_line(shown, lens, out);
    if shown.view.shows(layers::EXTRAS) && lens.zoom >= DETAIL_ZOOM {
        extra_objects(shown, lens, out);
    }
}

pub fn draw_over(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    if !shown.paths().is_empty() {
        loop_cells(shown, lens, out);
        path_swappers(shown, lens, out);
    }
    if let Some(pixel) = shown.spot() {
        spot(shown, pixel, lens, out);
    }
}

pub fn cell_area(shown: &Shown<'_>, [column, row]: [usize; 2]) -> Rect {
    let side = shown.terrain().cell_size() as f64;
    Rect::from_origin_size((column as f64 * side, row as f64 * side), (side, side))
}

/// Outlines the cells that hold the lit piece, which may be too small to see.
pub fn lit_cells(shown: &Shown<'_>, cells: &[[usize; 2]], lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible();
    for area in cells.iter().map(|&cell| cell_area(shown, cell)).filter(|area| area.overlaps(visible)) {
        out.stroke(lens.project_rect(area), Pen::new(Colour::LIVE, 1.0));
    }
}

fn grids(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let cell_size = shown.terrain().cell_size();
    let grids = [
        (layers::TILE_GRID, TILE_SIZE, 50),
        (layers::BLOCK_GRID, BLOCK_SIZE, 90),
        (layers::CHUNK_GRID, cell_size, 220),
    ];
    for (layer, step, alpha) in grids {
        if shown.view.shows(layer) && step as f64 * lens.zoom >= FINEST_GRID {
            out.stroke(grid_lines(shown.area(), step as f64, lens), Pen::new(Colour::TEXT.with_alpha(alpha), 1.0));
        }
    }
    if shown.view.shows(layers::CHUNK_GRID) && cell_size as f64 * lens.zoom >= SMALLEST_NUMBERED_CELL {
        chunk_numbers(shown, lens, out);
    }
}

/// Each line covers the first screen pixel of its squares.
pub fn grid_lines(area: Rect, step: f64, lens: &Lens) -> BezPath {
    let seen = area.intersect(lens.visible());
    let steps =
        |from: f64, to: f64| ((from / step).ceil() as i32..(to / step).ceil() as i32).map(|n| f64::from(n) * step);
    let down = steps(seen.x0, seen.x1).map(|x| [Point::new(x, seen.y0), Point::new(x, seen.y1)]);
    let across = steps(seen.y0, seen.y1).map(|y| [Point::new(seen.x0, y), Point::new(seen.x1, y)]);
    let mut path = BezPath::new();
    for ends in down.chain(across).filter(|_| !seen.is_zero_area()) {
        let [from, to] = ends.map(|end| lens.project(end).round() + Vec2::new(0.5, 0.5));
        path.move_to(from);
        path.line_to(to);
    }
    path
}

fn chunk_numbers(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let plane = shown.planes().pop().unwrap_or(FOREGROUND);
    let (level, visible) = (shown.area(), lens.visible());
    for (place, cell) in shown.terrain().layers[plane].layout.enumerate() {
        let area = cell_area(shown, place);
        if area.overlaps(visible) && level.contains(area.origin()) {
            let centre = lens.project(area.origin()) + Vec2::new(16.0, 11.0);
            out.push(Drawing::Text { text: words::hex(cell.chunk), centre, colour: Colour::TEXT });
        }
    }
}

fn water_line(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let area = shown.area().intersect(lens.visible());
    if let Some(y) = shown.water_line().map(f64::from).filter(|y| (area.y0..area.y1).contains(y)) {
        let line = Line::new(lens.project(Point::new(area.x0, y)), lens.project(Point::new(area.x1, y)));
        out.stroke(line, Pen::new(paint::WATER.mix(Colour::TEXT, 0.6), 2.0).dashed(8.0));
    }
}

fn extra_objects(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    let places = shown.level.extra_objects.iter().map(|extra| lens.project(Point::new(extra.x.into(), extra.y.into())));
    for centre in places.filter(|&centre| lens.screen().inflate(8.0, 8.0).contains(centre)) {
        out.fill(Circle::new(centre, 4.0), Colour::BACKDROP);
        out.fill(Circle::new(centre, 2.5), Colour::TEXT);
    }
}

fn loop_cells(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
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

fn path_swappers(shown: &Shown<'_>, lens: &Lens, out: &mut DisplayList) {
    for (_, object) in objects::present(shown) {
        if let Some(swapper) = shown.level.path_swapper(&object) {
            path_swapper(swapper, lens.project(Point::new(object.x.into(), object.y.into())), lens, out);
        }
    }
}

/// On each side stands the number of the path that whoever crosses to that side is put on.
fn path_swapper(swapper: PathSwapper, centre: Point, lens: &Lens, out: &mut DisplayList) {
    let Some(paths) = swapper.paths else { return };
    let (along, across) = if swapper.is_horizontal { ((1.0, 0.0), (0.0, 1.0)) } else { ((0.0, 1.0), (1.0, 0.0)) };
    let half = Vec2::from(along) * f64::from(swapper.half_length) * lens.zoom;
    if !Rect::from_points(centre - half, centre + half).inflate(20.0, 20.0).overlaps(lens.screen()) {
        return;
    }
    let pen = Pen::new(PATH_COLOUR, 2.0).dashed(if swapper.only_on_ground { 4.0 } else { 0.0 });
    out.stroke(Line::new(centre - half, centre + half), pen);
    for (path, side) in paths.into_iter().zip([-1.0, 1.0]).filter(|_| lens.zoom >= DETAIL_ZOOM) {
        let centre = centre - half / 2.0 + Vec2::from(across) * side * PATH_NUMBER_DISTANCE;
        out.push(Drawing::Text { text: path.number().to_string(), centre, colour: PATH_COLOUR });
    }
}

/// Marks the clicked pixel's block, and with solidity on, the jump from its surface.
fn spot(shown: &Shown<'_>, [x, y]: [i32; 2], lens: &Lens, out: &mut DisplayList) {
    let side = BLOCK_SIZE as i32;
    let square =
        |x: i32, y: i32, side: i32| Rect::from_origin_size((f64::from(x), f64::from(y)), (side.into(), side.into()));
    let block = square(x - x % side, y - y % side, side);
    if shown.view.selection.is_none() {
        for area in [block, square(x, y, 1)].map(|area| lens.project_rect(area).inflate(0.5, 0.5)) {
            out.stroke(area, Pen::new(Colour::BACKDROP, 3.0));
            out.stroke(area, Pen::new(Colour::SELECTED, 1.0));
        }
    }
    for ground in shown.paths().into_iter().filter_map(|path| shown.terrain().ground_at(x, y, path)) {
        let from = block.origin() + surface_point(&ground, (x % side) as usize).to_vec2();
        jump_arrow(&ground, lens.project(from), JUMP_ARROW_LENGTH, out);
    }
}

/// Where a column of a block meets the air, in the block's pixels.
pub fn surface_point(ground: &Ground<'_>, column: usize) -> Point {
    let side = BLOCK_SIZE as i32;
    let height = ground.height(column).clamp(-side, side);
    Point::new(column as f64 + 0.5, f64::from(if height >= 0 { side - height } else { -height }))
}

pub fn jump_arrow(ground: &Ground<'_>, from: Point, length: f64, out: &mut DisplayList) {
    let Some(direction) = words::true_angle(ground).map(words::jump_direction) else { return };
    let (tip, back, aside) = (from + direction * length, direction * -8.0, direction.turn_90() * 5.0);
    let mut arrow = BezPath::new();
    arrow.move_to(from);
    arrow.line_to(tip);
    arrow.move_to(tip + back + aside);
    arrow.line_to(tip);
    arrow.line_to(tip + back - aside);
    out.stroke(arrow.clone(), Pen::new(Colour::BACKDROP, 5.0));
    out.stroke(arrow, Pen::new(JUMP_COLOUR, 2.5));
}
