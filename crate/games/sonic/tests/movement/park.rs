//! Levels cut from a rule that says which pixels are solid.

use std::array;
use std::f64::consts::TAU;

use levelscope_level::terrain::*;
use levelscope_runner::{Bounds, Course, Runner, Solid, Surroundings};
use levelscope_sonic::course::SonicCourse;
use levelscope_sonic::model::{DefinitionFiles, Game, Level, ObjectFormat, Palette};

const CHUNK: usize = 256;
const COLUMNS: usize = 8;
/// The first solid row of level ground, and the centre of a runner that stands on it.
pub const FLOOR: i32 = 224;
pub const STANDING_Y: i32 = FLOOR - 20;
/// The flag of a block that takes the nearest right angle.
pub const SQUARE: u8 = 0xFF;

/// `None` for a free pixel, else the angle of the ground near it.
pub type Rule = fn([i32; 2], CollisionPath) -> Option<u8>;

pub fn flat([_, y]: [i32; 2], _: CollisionPath) -> Option<u8> {
    (y >= FLOOR).then_some(SQUARE)
}

/// Rises by half a pixel a pixel, from x = 256 to 512.
pub fn hill([x, y]: [i32; 2], _: CollisionPath) -> Option<u8> {
    let rise = (x - 256).clamp(0, 256) / 2;
    (y >= FLOOR - rise).then_some(if (256..512).contains(&x) { 0xEE } else { SQUARE })
}

pub const LOOP_COLUMN: usize = 3;
const LOOP_RADIUS: i32 = 80;

/// A loop. The entry path lacks the lower left of the ring, and the exit path the lower right.
pub fn ring([x, y]: [i32; 2], path: CollisionPath) -> Option<u8> {
    let [dx, dy] = [x - (LOOP_COLUMN * CHUNK + CHUNK / 2) as i32, y - (FLOOR - LOOP_RADIUS)];
    let is_on_path = dy < 0 || (dx >= 0) == (path == CollisionPath::First);
    let is_ring = dx.abs().max(dy.abs()) < LOOP_RADIUS + 16 && dx * dx + dy * dy >= LOOP_RADIUS * LOOP_RADIUS;
    let [to_x, to_y] = [dx, dy].map(|along| f64::from(along.div_euclid(16) * 16 + 8));
    let angle = ((-to_x).atan2(to_y) / TAU * 128.0).round() as i32 * 2;
    flat([x, y], path).or((is_ring && is_on_path).then_some(angle as u8))
}

/// The length of a line's solid part: positive if the line is filled at its far end.
fn extent(is_solid: impl Fn(usize) -> bool) -> i8 {
    let filled = (0..BLOCK_SIZE).filter(|&at| is_solid(at)).count() as i8;
    if is_solid(BLOCK_SIZE - 1) { filled } else { -filled }
}

fn shape(rule: Rule, corner: [usize; 2], path: CollisionPath) -> Shape {
    let at = |x: usize, y: usize| rule([(corner[0] + x) as i32, (corner[1] + y) as i32], path);
    Shape {
        heights: array::from_fn(|x| extent(|y| at(x, y).is_some())),
        widths: array::from_fn(|y| extent(|x| at(x, y).is_some())),
        angle: (0..BLOCK_SIZE * BLOCK_SIZE).find_map(|n| at(n % BLOCK_SIZE, n / BLOCK_SIZE)).unwrap_or(0),
    }
}

/// A level of one row of chunks. As in Sonic 1, each chunk is followed by its form on the second path.
pub fn level(rule: Rule) -> Level {
    let mut shapes = vec![Shape::default()];
    let mut block = |corner, path| {
        let shape = shape(rule, corner, path);
        if !shapes.contains(&shape) {
            shapes.push(shape);
        }
        let block = shapes.iter().position(|known| *known == shape).unwrap() as u16;
        BlockRef { block, flip: Flip::default(), solidity: [Solidity::All; 2] }
    };
    let side = CHUNK / BLOCK_SIZE;
    let chunks = (0..2 * COLUMNS).map(|n| {
        Grid::from_fn(side, side, |x, y| {
            block([n / 2 * CHUNK + x * BLOCK_SIZE, y * BLOCK_SIZE], CollisionPath::BOTH[n % 2])
        })
    });
    let art = ChunkSet {
        chunk_size: CHUNK,
        tiles: vec![],
        blocks: vec![],
        chunks: chunks.collect(),
        animation: Animation::default(),
    };
    let cell = |column, _| Cell { chunk: 2 * column as u16, is_loop: column == LOOP_COLUMN };
    let layers = vec![Layer { name: String::new(), layout: Grid::from_fn(COLUMNS, 1, cell) }];
    let collision = Collision { shapes, index: array::from_fn(|_| (0..=255).collect()), has_second_path: false };
    Level {
        name: "Park".into(),
        user_file: None,
        game: Game::Sonic1,
        act: None,
        terrain: Terrain { layers, solid_layer: 0, art, collision },
        layout_swap: None,
        palettes: vec![Palette::black("")],
        extra_colours: Palette::black(""),
        extra_water_colours: None,
        object_format: ObjectFormat::Sonic1,
        objects: vec![],
        rings: vec![],
        extra_objects: vec![],
        start_positions: vec![],
        water: None,
        time_zone: None,
        definition_files: DefinitionFiles::SonLvl { project: String::new(), lists: vec![], sprites: None },
        definitions: Default::default(),
    }
}

pub fn dry(level: &Level) -> Surroundings {
    Surroundings { bounds: Bounds::of_terrain(&level.terrain), wrap: None, water: None }
}

pub fn course(level: Level) -> SonicCourse {
    let surroundings = dry(&level);
    SonicCourse::new(level, surroundings)
}

/// The runner after each frame. Each stretch is keys and a number of frames.
pub fn run(course: &dyn Course, start: [i32; 2], stretches: &[(&str, usize)]) -> Vec<Runner> {
    run_among(course, start, stretches, |_| Vec::new())
}

pub fn run_among(
    course: &dyn Course,
    start: [i32; 2],
    stretches: &[(&str, usize)],
    solids_in_frame: impl Fn(i32) -> Vec<Solid>,
) -> Vec<Runner> {
    let mut runner = Runner::at(start);
    let inputs = stretches.iter().flat_map(|&(keys, frames)| std::iter::repeat_n(keys.parse().unwrap(), frames));
    let step = |(frame, keys)| {
        runner.step(keys, course, &solids_in_frame(frame));
        runner
    };
    (0..).zip(inputs).map(step).collect()
}

pub fn highest(frames: &[Runner]) -> i32 {
    frames.iter().map(|runner| runner.pixel()[1]).min().unwrap()
}
