//! How the runner finds the terrain: each sensor looks along one row or column, through two blocks at most.

use levelscope_level::terrain::{BLOCK_SIZE, Solidity};

use crate::frame::Frame;
use crate::{Angle, Direction};

const BLOCK: i32 = BLOCK_SIZE as i32;
/// How far a push sensor lies from the centre.
const PUSH_REACH: i32 = 10;

/// What a sensor looks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sensor {
    /// One of the pair at the feet.
    Ground,
    /// One of the pair at the head.
    Ceiling,
    Push,
    /// Under the centre, when standing still.
    Ledge,
}

/// One use of a sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub sensor: Sensor,
    pub pixel: [i32; 2],
    pub direction: Direction,
    /// The free pixels between the sensor and the surface; negative inside it.
    pub distance: i32,
    /// False if there is no surface in reach, and the distance is only that to the end of the second block.
    pub found: bool,
}

/// What a pair of sensors found.
pub(super) struct Contact {
    /// The smaller of the two sensors' distances.
    pub distance: i32,
    pub other_distance: i32,
    pub angle: Angle,
}

#[derive(Clone, Copy)]
struct Ray {
    sensor: Sensor,
    pixel: [i32; 2],
    direction: Direction,
    slot: usize,
}

impl Ray {
    fn stops_at(self, solidity: Solidity) -> bool {
        // Ground sensors see only top-solid blocks, even on a wall or a ceiling.
        let wants_top = match self.sensor {
            Sensor::Ground | Sensor::Ledge => true,
            Sensor::Ceiling => self.direction == Direction::Down,
            Sensor::Push => false,
        };
        if wants_top { solidity.has_top() } else { solidity.has_sides() }
    }

    /// How many pixels of its block lie ahead of the sensor.
    fn room(self) -> i32 {
        let [x, y] = self.pixel.map(|position| position.rem_euclid(BLOCK));
        match self.direction {
            Direction::Down => BLOCK - 1 - y,
            Direction::Up => y,
            Direction::Right => BLOCK - 1 - x,
            Direction::Left => x,
        }
    }
}

/// What one block holds in a sensor's line.
enum BlockFill {
    Open,
    /// This many solid pixels at the far side.
    Far(i32),
    /// The block is solid from the near side, at least up to the sensor.
    Near,
}

impl Frame<'_> {
    /// The two sensors at the corners of one end of the runner.
    pub(super) fn sense_pair(&mut self, sensor: Sensor, direction: Direction) -> Contact {
        let [width, height] = self.runner.radii;
        let middle = direction.from(self.runner.pixel(), height);
        let first_side = if direction.is_vertical() { Direction::Right } else { Direction::Up };
        let distances = [(0, width), (1, -width)]
            .map(|(slot, offset)| self.sense(Ray { sensor, pixel: first_side.from(middle, offset), direction, slot }));
        let winner = usize::from(distances[1] <= distances[0]);
        Contact { distance: distances[winner], other_distance: distances[1 - winner], angle: self.runner.slots[winner] }
    }

    pub(super) fn sense_push(&mut self, centre: [i32; 2], direction: Direction) -> i32 {
        self.sense(Ray { sensor: Sensor::Push, pixel: direction.from(centre, PUSH_REACH), direction, slot: 0 })
    }

    pub(super) fn sense_ledge(&mut self) -> i32 {
        let pixel = Direction::Down.from(self.runner.pixel(), self.runner.radii[1]);
        self.sense(Ray { sensor: Sensor::Ledge, pixel, direction: Direction::Down, slot: 0 })
    }

    fn sense(&mut self, ray: Ray) -> i32 {
        let room = ray.room();
        let distance = match self.block_fill(ray, 0) {
            BlockFill::Open => self.distance_in_neighbour(ray, 1),
            BlockFill::Near | BlockFill::Far(BLOCK) => self.distance_in_neighbour(ray, -1),
            BlockFill::Far(size) => room - size,
        };
        let Ray { sensor, pixel, direction, .. } = ray;
        self.readings.push(Reading { sensor, pixel, direction, distance, found: distance < room + BLOCK });
        distance
    }

    fn distance_in_neighbour(&mut self, ray: Ray, blocks_ahead: i32) -> i32 {
        let size = match self.block_fill(ray, blocks_ahead) {
            BlockFill::Open => 0,
            BlockFill::Far(size) => size,
            BlockFill::Near => BLOCK,
        };
        blocks_ahead * BLOCK + ray.room() - size
    }

    /// Also notes the block's angle in the sensor's slot, even if the block is empty in that line.
    fn block_fill(&mut self, ray: Ray, blocks_ahead: i32) -> BlockFill {
        let pixel = ray.direction.from(ray.pixel, blocks_ahead * BLOCK);
        let Some(ground) = self.course.ground(pixel, self.runner.path).filter(|ground| ray.stops_at(ground.solidity))
        else {
            return BlockFill::Open;
        };
        self.runner.slots[ray.slot] = Angle(ground.angle());
        let [column, row] = pixel.map(|position| position.rem_euclid(BLOCK) as usize);
        let size = match ray.direction {
            Direction::Down => ground.height(column),
            Direction::Up => -ground.height(column),
            Direction::Right => ground.width(row),
            Direction::Left => -ground.width(row),
        };
        match size {
            1.. => BlockFill::Far(size),
            _ if ray.room() - size >= BLOCK => BlockFill::Near,
            _ => BlockFill::Open,
        }
    }
}
