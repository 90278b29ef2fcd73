//! The tileset `land`: where each piece of art lies on the sheet, and what of it is solid.

use std::fmt::Write;

use super::art::stone::{LOOP_CENTRE, LOOP_INSIDE, LOOP_OUTSIDE};
use super::art::{CLEAR, Colour, ease, land, plants, sky, stone};

pub const TILE: i32 = 32;
const COLUMNS: i32 = 16;
const ROWS: i32 = 18;
pub const SHEET_SIZE: [i32; 2] = [COLUMNS * TILE, ROWS * TILE];

/// A block of tiles that belong together. Maps keep tile numbers, so a piece never moves.
#[derive(Clone, Copy)]
pub struct Piece {
    at: [i32; 2],
    pub size: [i32; 2],
    paint: Paint,
    body: Body,
}

type Paint = fn(i32, i32) -> Colour;

#[derive(Clone, Copy)]
enum Body {
    None,
    Full,
    /// It can be jumped through from below.
    Ledge,
    /// Solid below a surface, given as y for x.
    Slope(fn(f64) -> f64),
    Loop,
    /// Not solid. Its tiles are the frames of the first, and last this many milliseconds each.
    Animated(u32),
}

const fn piece(at: [i32; 2], size: [i32; 2], paint: Paint, body: Body) -> Piece {
    Piece { at, size, paint, body }
}

pub const GRASS: Piece = piece([0, 0], [1, 1], |x, y| land::turf(x, y, 0.0), Body::Full);
pub const SOIL: Piece = piece([1, 0], [1, 1], land::soil, Body::Full);
pub const BOULDER: Piece = piece([2, 0], [1, 1], land::soil_with_boulder, Body::Full);
pub const CLIFF_TOP: Piece = piece([3, 0], [1, 1], |x, y| land::cliff(x, y, true), Body::Full);
pub const CLIFF: Piece = piece([4, 0], [1, 1], |x, y| land::cliff(x, y, false), Body::Full);
pub const WALL: Piece = piece([5, 0], [1, 1], stone::wall, Body::Full);
pub const PAVING: Piece = piece([6, 0], [1, 1], stone::paving, Body::Full);
pub const PLANK: Piece = piece([7, 0], [1, 1], stone::plank, Body::Ledge);
pub const BACK_WALL: Piece = piece([8, 0], [1, 1], stone::back_wall, Body::None);
pub const BATTLEMENT: Piece = piece([9, 0], [1, 1], stone::battlement, Body::None);
pub const FENCE: Piece = piece([10, 0], [1, 1], stone::fence, Body::None);
pub const POST: Piece = piece([11, 0], [1, 1], stone::post, Body::None);
pub const ROCK: Piece = piece([12, 0], [1, 1], plants::rock, Body::None);
pub const TUFT: Piece = piece([13, 0], [1, 1], plants::tuft, Body::None);
pub const DAISIES: Piece = piece([14, 0], [1, 1], |x, y| plants::flowers(x, y, 0xFFFFFF), Body::None);
pub const POPPIES: Piece = piece([15, 0], [1, 1], |x, y| plants::flowers(x, y, 0xF0545F), Body::None);
pub const WAVES: Piece = piece([0, 1], [4, 1], land::waves, Body::Animated(180));
pub const WATER: Piece = piece([4, 1], [1, 1], land::water, Body::None);
pub const TORCH: Piece = piece([5, 1], [4, 1], stone::torch, Body::Animated(140));
pub const BUSH: Piece = piece([9, 1], [2, 1], plants::bush, Body::None);
pub const SMALL_CLOUD: Piece = piece([11, 1], [2, 1], |x, y| sky::cloud(x, y, 0.5), Body::None);
pub const WINDOW: Piece = piece([13, 1], [1, 2], stone::window, Body::None);
pub const BANNER: Piece = piece([14, 1], [1, 2], stone::banner, Body::None);
pub const WEED: Piece = piece([15, 1], [1, 2], plants::weed, Body::None);
/// Each slope rises to the right, and has one row of tiles below its foot.
pub const HILL: Piece = piece([0, 2], [8, 3], |x, y| under(hill, x, y), Body::Slope(hill));
pub const RAMP: Piece = piece([8, 2], [2, 2], |x, y| under(ramp, x, y), Body::Slope(ramp));
pub const STEEP_RAMP: Piece = piece([10, 2], [1, 2], |x, y| under(steep_ramp, x, y), Body::Slope(steep_ramp));
pub const CLOUD: Piece = piece([12, 3], [4, 2], |x, y| sky::cloud(x, y, 1.0), Body::None);
pub const TREE: Piece = piece([0, 5], [4, 5], |x, y| plants::tree(x, y, false), Body::None);
pub const CHERRY: Piece = piece([4, 5], [4, 5], |x, y| plants::tree(x, y, true), Body::None);
pub const LOOP: Piece = piece([8, 5], [8, 7], stone::ring, Body::Loop);
pub const PINE: Piece = piece([0, 10], [2, 4], plants::pine, Body::None);
pub const BANK: Piece = piece([2, 13], [10, 5], |x, y| under(bank, x, y), Body::Slope(bank));

#[rustfmt::skip]
const PIECES: &[Piece] = &[
    GRASS, SOIL, BOULDER, CLIFF_TOP, CLIFF, WALL, PAVING, PLANK, BACK_WALL, BATTLEMENT, FENCE, POST, ROCK, TUFT, DAISIES,
    POPPIES, WAVES, WATER, TORCH, BUSH, SMALL_CLOUD, WINDOW, BANNER, WEED, HILL, RAMP, STEEP_RAMP, CLOUD, TREE, CHERRY,
    LOOP, PINE, BANK,
];

fn hill(x: f64) -> f64 {
    64.0 * ease(1.0 - x / 256.0)
}

fn bank(x: f64) -> f64 {
    128.0 * ease(1.0 - x / 320.0)
}

fn ramp(x: f64) -> f64 {
    32.0 - x / 2.0
}

fn steep_ramp(x: f64) -> f64 {
    32.0 - x
}

fn under(surface: fn(f64) -> f64, x: i32, y: i32) -> Colour {
    land::turf(x, y, surface(f64::from(x) + 0.5))
}

type Polygon = Vec<[f64; 2]>;

impl Piece {
    /// The number of one of its tiles, unless that tile is blank.
    pub fn tile(&self, [column, row]: [i32; 2]) -> Option<i32> {
        let mut pixels = (0..TILE * TILE).map(|n| (self.paint)(column * TILE + n % TILE, row * TILE + n / TILE));
        pixels.any(|colour| colour != CLEAR).then_some((self.at[1] + row) * COLUMNS + self.at[0] + column)
    }

    /// The tiles that a map uses.
    pub fn cells(&self) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [width, height] = if matches!(self.body, Body::Animated(_)) { [1, 1] } else { self.size };
        (0..width * height).map(move |n| [n % width, n / width])
    }

    /// The solid outlines, each with the property that limits it, if any.
    fn outlines(&self) -> Vec<(Polygon, Option<(&'static str, &'static str)>)> {
        let [width, height] = self.size.map(|tiles| f64::from(tiles * TILE));
        let slab = |depth| vec![[0.0, 0.0], [width, 0.0], [width, depth], [0.0, depth]];
        match self.body {
            Body::None | Body::Animated(_) => Vec::new(),
            Body::Full => vec![(slab(height), None)],
            Body::Ledge => vec![(slab(12.0), Some(("solid", "top")))],
            Body::Slope(surface) => {
                let top = (0..=self.size[0] * 2).map(|n| f64::from(n * TILE / 2)).map(|x| [x, surface(x)]);
                vec![(top.chain([[width, height], [0.0, height]]).collect(), None)]
            }
            Body::Loop => vec![
                (loop_quarter([1.0, 1.0]), Some(("path", "1"))),
                (loop_quarter([-1.0, 1.0]), Some(("path", "2"))),
                (loop_quarter([1.0, -1.0]), None),
                (loop_quarter([-1.0, -1.0]), None),
            ],
        }
    }

    fn write_tile(&self, out: &mut String, cell: [i32; 2], id: i32) -> std::fmt::Result {
        let corner = cell.map(|at| f64::from(at * TILE));
        let clipped = self.outlines().into_iter().map(|(outline, limit)| (within_tile(outline, corner), limit));
        let shapes: Vec<_> = clipped.filter(|(outline, _)| area(outline) > 0.5).collect();
        if let Body::Animated(duration) = self.body {
            writeln!(out, " <tile id=\"{id}\">\n  <animation>")?;
            for frame in id..id + self.size[0] {
                writeln!(out, "   <frame tileid=\"{frame}\" duration=\"{duration}\"/>")?;
            }
            return writeln!(out, "  </animation>\n </tile>");
        }
        if shapes.is_empty() {
            return Ok(());
        }
        writeln!(out, " <tile id=\"{id}\">\n  <objectgroup draworder=\"index\">")?;
        for (number, (outline, limit)) in (1..).zip(shapes) {
            write!(out, "   <object id=\"{number}\" x=\"0\" y=\"0\">")?;
            if let Some((name, value)) = limit {
                write!(out, "<properties><property name=\"{name}\" value=\"{value}\"/></properties>")?;
            }
            let points: Vec<String> = outline.iter().map(|[x, y]| format!("{x},{y}")).collect();
            writeln!(out, "<polygon points=\"{}\"/></object>", points.join(" "))?;
        }
        writeln!(out, "  </objectgroup>\n </tile>")
    }
}

/// The lower quarters reach out to the corners, as the art does.
fn loop_quarter(side: [f64; 2]) -> Polygon {
    // Points of a circle without trigonometry, whose results differ between platforms.
    let arc = |radius: f64| {
        let point = move |t: f64| [radius * (1.0 - t * t) / (1.0 + t * t), radius * 2.0 * t / (1.0 + t * t)];
        (0..=24).map(move |n| point(f64::from(n) / 24.0))
    };
    let outside: Polygon = match side[1] > 0.0 {
        true => vec![[LOOP_OUTSIDE, LOOP_INSIDE], [LOOP_OUTSIDE, 0.0]],
        false => arc(LOOP_OUTSIDE).rev().collect(),
    };
    let placed = |point: [f64; 2]| [0, 1].map(|axis| LOOP_CENTRE[axis] + point[axis] * side[axis]);
    arc(LOOP_INSIDE).chain(outside).map(placed).collect()
}

/// The part of a polygon in the tile with this corner, measured from there in tenths of a pixel.
fn within_tile(outline: Polygon, corner: [f64; 2]) -> Polygon {
    let mut outline: Polygon = outline.into_iter().map(|[x, y]| [x - corner[0], y - corner[1]]).collect();
    for (axis, edge, inward) in [(0, 0.0, 1.0), (1, 0.0, 1.0), (0, TILE.into(), -1.0), (1, TILE.into(), -1.0)] {
        let depth = |point: [f64; 2]| (point[axis] - edge) * inward;
        let kept = edges(&outline).flat_map(|(from, to)| {
            let share = depth(from) / (depth(from) - depth(to));
            let crossing = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            [(depth(from) >= 0.0).then_some(from), (depth(from) * depth(to) < 0.0).then_some(crossing)]
        });
        outline = kept.flatten().collect();
    }
    let mut rounded: Polygon = outline.iter().map(|point| point.map(|at| (at * 10.0).round().abs() / 10.0)).collect();
    rounded.dedup();
    rounded
}

fn edges(outline: &Polygon) -> impl Iterator<Item = ([f64; 2], [f64; 2])> {
    outline.iter().copied().zip(outline.iter().copied().cycle().skip(1))
}

fn area(outline: &Polygon) -> f64 {
    edges(outline).map(|(from, to)| from[0] * to[1] - to[0] * from[1]).sum::<f64>().abs() / 2.0
}

pub fn sheet(x: i32, y: i32) -> Colour {
    let paint = |piece: &Piece| {
        let [x, y] = [x - piece.at[0] * TILE, y - piece.at[1] * TILE];
        ((0..piece.size[0] * TILE).contains(&x) && (0..piece.size[1] * TILE).contains(&y)).then(|| (piece.paint)(x, y))
    };
    PIECES.iter().find_map(paint).unwrap_or(CLEAR)
}

pub fn tsx() -> String {
    let ([width, height], count) = (SHEET_SIZE, COLUMNS * ROWS);
    let mut out = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.10\" name=\"land\" tilewidth=\"{TILE}\" \
         tileheight=\"{TILE}\" tilecount=\"{count}\" columns=\"{COLUMNS}\">\n \
         <image source=\"land.png\" width=\"{width}\" height=\"{height}\"/>\n"
    );
    for piece in PIECES {
        for (cell, id) in piece.cells().filter_map(|cell| Some((cell, piece.tile(cell)?))) {
            piece.write_tile(&mut out, cell, id).expect("a string takes any text");
        }
    }
    out + "</tileset>\n"
}
