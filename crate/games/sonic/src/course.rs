//! A Sonic level as a course: its terrain as the games read it, its loops and tunnels, and its path swappers.

use levelscope_level::terrain::{Cell, CollisionPath, Ground, PathSwapper};
use levelscope_runner::cross_swappers;
use levelscope_runner::{Angle, Columns, Course, Runner, Surroundings};

use crate::model::{Act, Game, Level};

/// Sonic 1 and 2 drop the higher bits of y, so their terrain repeats after this many pixels in every act.
const LAYOUT_HEIGHT: i32 = 0x800;
/// In a loop's chunk, the runner is in front when left of the first column, and behind from the second column on.
const LOOP_SIDES: [usize; 2] = [0x2C, 0xE0];
/// A tunnel starts a runner at rest rolling at this speed.
const TUNNEL_PUSH: i32 = 0x200;

const GREEN_HILL: u8 = 0;
const STAR_LIGHT: u8 = 3;

/// What Sonic 1 does in a layout cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Feature {
    Plain,
    Tunnel,
    Loop,
    /// A loop that the runner leaves by falling out of its bottom.
    LoopWithDrop,
}

pub struct SonicCourse {
    level: Level,
    surroundings: Surroundings,
    /// The height after which the terrain repeats.
    period: Option<i32>,
    swappers: Vec<([i32; 2], PathSwapper)>,
    swapper_columns: Columns,
}

impl SonicCourse {
    pub fn new(level: Level, surroundings: Surroundings) -> Self {
        let [_, height] = level.terrain.pixel_size(level.terrain.solid_layer);
        let repeats = level.game != Game::Sonic3K && height <= LAYOUT_HEIGHT as usize;
        let wrap = surroundings.wrap.filter(|&period| period > 0);
        let swappers = level.objects.iter().filter_map(|placed| {
            level.path_swapper(placed).map(|swapper| ([placed.x, placed.y].map(i32::from), swapper))
        });
        let period = wrap.map(i32::from).or(repeats.then_some(LAYOUT_HEIGHT));
        let swappers = Vec::from_iter(swappers);
        let spans = swappers.iter().map(|&([x, _], swapper)| [x - swapper.half_length, x + swapper.half_length]);
        Self { swapper_columns: Columns::new(spans), level, surroundings, period, swappers }
    }

    fn fold(&self, y: i32) -> i32 {
        self.period.map_or(y, |period| y.rem_euclid(period))
    }

    fn feature(&self, cell: Cell) -> Feature {
        let Some(Act { game: Game::Sonic1, zone, .. }) = self.level.act else {
            // This level's code is unknown, so every cell with the loop flag is treated as a loop.
            return if cell.is_loop { Feature::Loop } else { Feature::Plain };
        };
        match (zone, cell.is_loop, cell.chunk) {
            (GREEN_HILL, false, 0x1F | 0x20) => Feature::Tunnel,
            (GREEN_HILL, true, 0x35) | (STAR_LIGHT, true, 0x2A) => Feature::Loop,
            (STAR_LIGHT, true, 0x34) => Feature::LoopWithDrop,
            _ => Feature::Plain,
        }
    }

    fn apply_cell(&self, runner: &mut Runner) {
        let terrain = &self.level.terrain;
        let [x, y] = runner.pixel();
        let hit = terrain.cell_at(terrain.solid_layer, x, self.fold(y));
        match hit.map_or((Feature::Plain, 0), |hit| (self.feature(hit.cell), hit.within[0])) {
            (Feature::Tunnel, _) => enter_tunnel(runner),
            (Feature::Plain, _) => runner.path = CollisionPath::First,
            (Feature::LoopWithDrop, _) if runner.in_air => runner.path = CollisionPath::First,
            (Feature::Loop | Feature::LoopWithDrop, column) => runner.path = path_in_loop(runner, column),
        }
    }
}

impl Course for SonicCourse {
    fn surroundings(&self) -> Surroundings {
        self.surroundings
    }

    fn ground(&self, [x, y]: [i32; 2], path: CollisionPath) -> Option<Ground<'_>> {
        self.level
            .terrain
            .ground_at(x, self.fold(y), path)
            .filter(|ground| ground.block != 0 && ground.shape_number != 0)
    }

    fn steer(&self, runner: &mut Runner, from: [i32; 2]) {
        if !self.level.terrain.collision.has_second_path {
            self.apply_cell(runner);
        }
        let near = self.swapper_columns.near([from[0], runner.pixel()[0]]);
        cross_swappers(&Vec::from_iter(near.into_iter().map(|number| self.swappers[number])), from, runner);
    }
}

fn enter_tunnel(runner: &mut Runner) {
    if !runner.rolling {
        runner.curl();
        if runner.ground_speed == 0 {
            runner.ground_speed = TUNNEL_PUSH;
        }
    }
}

/// The collision path switches at the top of the loop and is reset at either side.
fn path_in_loop(runner: &Runner, column: usize) -> CollisionPath {
    match runner.angle.0 {
        _ if column < LOOP_SIDES[0] => CollisionPath::First,
        _ if column >= LOOP_SIDES[1] => CollisionPath::Second,
        0 => runner.path,
        angle if angle <= Angle::CEILING.0 => CollisionPath::Second,
        _ => CollisionPath::First,
    }
}
