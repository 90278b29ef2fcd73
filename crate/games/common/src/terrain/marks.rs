//! The lines and marks that go over any terrain.

use levelscope_level::terrain::{BLOCK_SIZE, Ground, PathSwapper};
use levelscope_render::kurbo::Line;
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Lens, Pen, Point, Rect, Vec2};

use super::words;

pub const WATER: Colour = Colour::rgb(0x1e6fd9);
/// How much of the water's colour art takes on where the level has no palette for it.
pub const WATER_TINT: f64 = 0.4;
/// The colour of what switches paths. It differs from the solidity colours under any colour blindness.
pub const PATH_COLOUR: Colour = Colour::rgb(0xff7ad9);
pub const JUMP_COLOUR: Colour = Colour::rgb(0x2ee6a8);
/// In screen pixels, as are the next two constants. A finer grid would only dim the picture.
pub const FINEST_GRID: f64 = 6.0;
pub const SMALLEST_NUMBERED_CELL: f64 = 64.0;
const PATH_NUMBER_DISTANCE: f64 = 10.0;
/// Further out, small marks would hide the level.
pub const DETAIL_ZOOM: f64 = 0.25;

pub fn grid(area: Rect, step: [f64; 2], alpha: u8, lens: &Lens, out: &mut DisplayList) {
    if step.iter().all(|side| side * lens.zoom >= FINEST_GRID) {
        out.stroke(grid_lines(area, step, lens), Pen::new(Colour::TEXT.with_alpha(alpha), 1.0));
    }
}

/// Each line covers the first screen pixel of its squares.
pub fn grid_lines(area: Rect, [width, height]: [f64; 2], lens: &Lens) -> BezPath {
    let seen = area.intersect(lens.visible());
    let steps = |from: f64, to: f64, step: f64| {
        ((from / step).ceil() as i32..(to / step).ceil() as i32).map(move |n| f64::from(n) * step)
    };
    let down = steps(seen.x0, seen.x1, width).map(|x| [Point::new(x, seen.y0), Point::new(x, seen.y1)]);
    let across = steps(seen.y0, seen.y1, height).map(|y| [Point::new(seen.x0, y), Point::new(seen.x1, y)]);
    let mut path = BezPath::new();
    for ends in down.chain(across).filter(|_| !seen.is_zero_area()) {
        let [from, to] = ends.map(|end| lens.project(end).round() + Vec2::new(0.5, 0.5));
        path.move_to(from);
        path.line_to(to);
    }
    path
}

pub fn water_line(level: Rect, y: f64, lens: &Lens, out: &mut DisplayList) {
    let area = level.intersect(lens.visible());
    if (area.y0..area.y1).contains(&y) {
        let line = Line::new(lens.project(Point::new(area.x0, y)), lens.project(Point::new(area.x1, y)));
        out.stroke(line, Pen::new(WATER.mix(Colour::TEXT, 0.6), 2.0).dashed(8.0));
    }
}

/// Draws a path swapper, labelling each side with the path that crossing to that side selects.
pub fn path_swapper(swapper: PathSwapper, [x, y]: [i32; 2], lens: &Lens, out: &mut DisplayList) {
    let Some(paths) = swapper.paths else { return };
    let centre = lens.project(Point::new(x.into(), y.into()));
    let (along, across) = if swapper.is_horizontal { ((1.0, 0.0), (0.0, 1.0)) } else { ((0.0, 1.0), (1.0, 0.0)) };
    let half = Vec2::from(along) * f64::from(swapper.half_length) * lens.zoom;
    if !Rect::from_points(centre - half, centre + half).inflate(20.0, 20.0).overlaps(lens.screen()) {
        return;
    }
    let pen = Pen::new(PATH_COLOUR, 2.0).dashed(if swapper.only_on_ground { 4.0 } else { 0.0 });
    out.stroke(Line::new(centre - half, centre + half), pen);
    for (path, side) in paths.into_iter().zip([-1.0, 1.0]).filter(|_| lens.zoom >= DETAIL_ZOOM) {
        let centre = centre - half / 2.0 + Vec2::from(across) * side * PATH_NUMBER_DISTANCE;
        out.push(Drawing::text(path.number().to_string(), centre, PATH_COLOUR));
    }
}

/// The block that holds a pixel.
pub fn block_of(pixel: [i32; 2]) -> Rect {
    let side = BLOCK_SIZE as f64;
    let [x, y] = pixel.map(|at| (f64::from(at) / side).floor() * side);
    Rect::from_origin_size((x, y), (side, side))
}

/// Marks the clicked pixel, and the piece that holds it.
pub fn spot([x, y]: [i32; 2], piece: Rect, lens: &Lens, out: &mut DisplayList) {
    let pixel = Rect::from_origin_size((f64::from(x), f64::from(y)), (1.0, 1.0));
    for area in [piece, pixel].map(|area| lens.project_rect(area).inflate(0.5, 0.5)) {
        out.stroke(area, Pen::new(Colour::BACKDROP, 3.0));
        out.stroke(area, Pen::new(Colour::SELECTED, 1.0));
    }
}

pub fn jump_arrow(ground: &Ground<'_>, from: Point, length: f64, out: &mut DisplayList) {
    let Some(direction) = words::true_angle(ground).map(words::jump_direction) else { return };
    let tip = from + direction * length;
    let back = direction * -8.0;
    let aside = direction.turn_90() * 5.0;
    let mut arrow = BezPath::new();
    arrow.move_to(from);
    arrow.line_to(tip);
    arrow.move_to(tip + back + aside);
    arrow.line_to(tip);
    arrow.line_to(tip + back - aside);
    out.stroke(arrow.clone(), Pen::new(Colour::BACKDROP, 5.0));
    out.stroke(arrow, Pen::new(JUMP_COLOUR, 2.5));
}
