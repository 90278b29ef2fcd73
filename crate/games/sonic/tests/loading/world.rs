//! The meadow: a small world defined pixel by pixel, and cut into the pieces that the games store.

use std::array;
use std::f64::consts::TAU;

use levelscope_level::terrain::Solidity;

pub const WIDTH: usize = 1536;
pub const HEIGHT: usize = 512;

/// Palette indexes, and their colours above and under water.
pub const SKY: u8 = 32;
pub const GRASS: u8 = 33;
const EARTH: u8 = 34;
const MORTAR: u8 = 35;
const STONE: u8 = 17;
const CLOUD: u8 = 49;
const COLOURS: [(u8, [u16; 2]); 6] = [
    (SKY, [0xEA6, 0xA62]),
    (GRASS, [0x2A4, 0x682]),
    (EARTH, [0x248, 0x644]),
    (MORTAR, [0x026, 0x422]),
    (STONE, [0xAAA, 0xA86]),
    (CLOUD, [0xEEE, 0xECA]),
];

/// The corners of the ground's surface: a slope, a plateau, a hill, and a slope down.
const SURFACE: [[i32; 2]; 9] =
    [[0, 384], [256, 384], [384, 320], [640, 320], [704, 256], [832, 256], [896, 320], [1024, 384], [1536, 384]];

/// The first solid row of a column, and the ground's angle there.
fn surface(x: usize) -> (usize, u8) {
    let x = x as i32;
    let next = SURFACE.iter().position(|corner| corner[0] > x).unwrap();
    let ([left, start], [right, end]) = (SURFACE[next - 1], SURFACE[next]);
    let angle = f64::from(end - start).atan2(f64::from(right - left)) / TAU * 128.0;
    ((start + ((end - start) * (x - left)).div_euclid(right - left)) as usize, (angle.round() as i8 * 2) as u8)
}

fn is_ledge(x: usize, y: usize) -> bool {
    (128..192).contains(&x) && (304..320).contains(&y)
}

/// Whether a pixel is in the pillar, which has high priority and is not solid.
pub fn is_pillar(x: usize, y: usize) -> bool {
    (1088..1104).contains(&x) && (320..384).contains(&y)
}

pub fn foreground(x: usize, y: usize) -> u8 {
    match y.checked_sub(surface(x).0) {
        Some(..8) => GRASS,
        Some(_) if y % 16 == 15 || (x + y / 16 * 16) % 32 == 31 => MORTAR,
        Some(_) => EARTH,
        None if is_ledge(x, y) || is_pillar(x, y) => STONE,
        None => 0,
    }
}

pub fn background(x: usize, y: usize) -> u8 {
    let (across, down) = ((x % 256).abs_diff(128), y.abs_diff(96));
    if across * across + 9 * down * down < 48 * 48 { CLOUD } else { 0 }
}

pub fn solidity(x: usize, y: usize) -> Solidity {
    match (y >= surface(x).0, is_ledge(x, y)) {
        (true, _) => Solidity::All,
        (_, true) => Solidity::Top,
        _ => Solidity::None,
    }
}

pub fn palette(is_wet: bool) -> Vec<u8> {
    let word =
        |index| COLOURS.iter().find(|(known, _)| *known == index).map_or(0, |(_, words)| words[usize::from(is_wet)]);
    (0..64).map(word).flat_map(u16::to_be_bytes).collect()
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry {
    pub block: u16,
    pub x_flip: bool,
    pub solidity: Solidity,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shape {
    pub heights: [u8; 16],
    pub widths: [u8; 16],
    pub angle: u8,
}

/// The tiles, blocks and chunks. The first of each list is blank.
pub struct Pieces {
    pub tiles: Vec<[u8; 32]>,
    /// Each block's four tile words and collision shape.
    pub blocks: Vec<([u16; 4], u8)>,
    pub shapes: Vec<Shape>,
    pub chunks: Vec<Vec<Entry>>,
    chunk_size: usize,
}

/// Rows of chunk numbers.
pub type Layout = Vec<Vec<u8>>;

fn number_of<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|known| *known == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

impl Pieces {
    /// Cuts the meadow into pieces. Also returns the layouts of the foreground, its mirror image and the background.
    pub fn cut(chunk_size: usize) -> (Self, [Layout; 3]) {
        let chunks = vec![vec![Entry::default(); (chunk_size / 16).pow(2)]];
        let mut pieces = Self {
            tiles: vec![[0; 32]],
            blocks: vec![([0; 4], 0)],
            shapes: vec![Shape::default()],
            chunks,
            chunk_size,
        };
        let layouts = [
            pieces.layout(|pieces, x, y| pieces.ground_entry(x, y)),
            pieces.layout(|pieces, x, y| Entry { x_flip: true, ..pieces.ground_entry(WIDTH - 16 - x, y) }),
            pieces.layout(|pieces, x, y| Entry { block: pieces.block(background, x, y, 0), ..Entry::default() }),
        ];
        (pieces, layouts)
    }

    fn layout(&mut self, entry: impl Fn(&mut Self, usize, usize) -> Entry) -> Layout {
        let size = self.chunk_size;
        let side = self.chunk_size / 16;
        let mut chunk = |x: usize, y: usize| {
            let entries = (0..side * side).map(|n| entry(self, x + n % side * 16, y + n / side * 16)).collect();
            number_of(&mut self.chunks, entries) as u8
        };
        (0..HEIGHT).step_by(size).map(|y| (0..WIDTH).step_by(size).map(|x| chunk(x, y)).collect()).collect()
    }

    fn ground_entry(&mut self, x: usize, y: usize) -> Entry {
        let is_solid = |column: usize, row: usize| solidity(x + column, y + row) != Solidity::None;
        let heights = array::from_fn(|column| (0..16).filter(|&row| is_solid(column, row)).count() as u8);
        let widths = array::from_fn(|row| {
            let width = (0..16).filter(|&column| is_solid(column, row)).count() as u8;
            if is_solid(15, row) { width } else { width.wrapping_neg() }
        });
        let is_slope = heights != [heights[0]; 16];
        let angle = if is_slope { surface(x + 8).1 } else { u8::from(heights[0] > 0) * 0xFF };
        let shape = number_of(&mut self.shapes, Shape { heights, widths, angle }) as u8;
        let solidity =
            Some(solidity(x, y + 15)).filter(|&kind| kind != Solidity::None).unwrap_or(solidity(x + 15, y + 15));
        Entry { block: self.block(foreground, x, y, shape), x_flip: false, solidity }
    }

    fn block(&mut self, colour: fn(usize, usize) -> u8, x: usize, y: usize, shape: u8) -> u16 {
        let words = array::from_fn(|quarter| self.tile(colour, x + quarter % 2 * 8, y + quarter / 2 * 8));
        number_of(&mut self.blocks, (words, shape)) as u16
    }

    /// Returns the tile reference word for the tile at this position.
    fn tile(&mut self, colour: fn(usize, usize) -> u8, x: usize, y: usize) -> u16 {
        let pixels: [u8; 64] = array::from_fn(|n| colour(x + n % 8, y + n / 8));
        let line = u16::from(pixels.into_iter().max().unwrap() / 16);
        let number = number_of(&mut self.tiles, array::from_fn(|n| pixels[2 * n] << 4 | pixels[2 * n + 1] & 0xF));
        u16::from(is_pillar(x, y) && line > 0) << 15 | line << 13 | number as u16
    }
}
