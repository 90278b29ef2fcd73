//! The points of the plan that moves lead to: along walls, round corners and sprites, and across open floors.

use levelscope_level::slices::Progress;
use levelscope_triggers::blood::geometry::Point;
use levelscope_triggers::blood::numbers::wall_bit;
use rustc_hash::{FxHashMap, FxHashSet};

use super::targets::Target;
use crate::abilities::{HEIGHT, RADIUS, STEP};
use crate::plane::{Bounds, diagonals, distance, normal, octant, resized};
use crate::terrain::{Needs, RoomId, Shape, Terrain, View, Wall};

/// How far points keep from what stops the player.
const CLEARANCE: i32 = RADIUS + 34;
const BESIDE: i32 = 448;
const ALONG_WALLS: i32 = 1024;
const ACROSS_FLOORS: i32 = 1280;
/// Walls lie on the editor's grid, and points had better not.
const OFF_THE_GRID: Point = Point::new(37, 11);
/// A room has at most one point in a square of 2^this.
const CROWDING_BITS: u32 = 7;
/// Tells a floor's corners from its sides.
const CORNER: u32 = 1 << 20;
const BUCKET_BITS: u32 = 10;
const MOST_POINTS: usize = 150_000;
/// The most points that are tried along one wall, or one side of a room.
const MOST_IN_A_ROW: i32 = 256;
/// The most tests of walls that go into finding points.
const MOST_TESTS: u64 = 400_000_000;

/// A point at the edge of a floor, which a leap can end at.
#[derive(Clone, Copy)]
pub struct Lip {
    pub point: Point,
    /// Points over the edge. Zero if the edge is all round.
    pub outwards: Point,
    pub z: i32,
    /// Tells the floors apart, and the poses of one.
    pub floor: u32,
}

#[derive(Default)]
pub struct Lattice {
    points: FxHashMap<[i32; 2], Vec<Point>>,
    lips: FxHashMap<[i32; 2], Vec<Lip>>,
    taken: FxHashSet<[i32; 4]>,
    pub is_cut_short: bool,
}

fn bucket(point: Point) -> [i32; 2] {
    [point.x >> BUCKET_BITS, point.y >> BUCKET_BITS]
}

fn buckets(point: Point, reach: i32) -> impl Iterator<Item = [i32; 2]> {
    let Bounds { least, most } = Bounds::around(&[point]).grown(reach);
    let ([left, top], [right, bottom]) = (bucket(least), bucket(most));
    (top..=bottom).flat_map(move |y| (left..=right).map(move |x| [x, y]))
}

/// The step that takes a square's middle from a line to where the square is `by` clear of it.
fn off_line(normal: Point, by: i32) -> Point {
    normal.scaled(i64::from(by) * i64::from(normal.x.abs() + normal.y.abs()), normal.dot(normal))
}

/// Points that divide a line evenly.
fn along([start, end]: [Point; 2], spacing: i32) -> impl Iterator<Item = Point> {
    let count = i64::from((distance(start, end) / spacing + 1).min(MOST_IN_A_ROW));
    (0..count).map(move |index| start + (end - start).scaled(2 * index + 1, 2 * count))
}

impl Lattice {
    pub async fn new(terrain: &Terrain, targets: &[Target], progress: &Progress) -> Self {
        let mut lattice = Self::default();
        let poses = [0, 1].map(|pose| vec![pose; terrain.gates.len()]);
        let views = [0, 1].map(|pose| terrain.view(Needs::default(), &poses[pose]));
        for (room, point) in targets.iter().flat_map(|target| target.stands(terrain)) {
            // What lies in a corner is reached from a little way off.
            if !lattice.add(terrain, room, point) {
                diagonals(point, BESIDE).into_iter().for_each(|point| _ = lattice.add(terrain, room, point));
            }
        }
        let mut paused = 0;
        for room in 0..terrain.rooms.len() as RoomId {
            let own = terrain.room(room);
            if own.gate.is_some() || own.teleporter.is_some() || own.floor.stack.is_some() {
                lattice.add(terrain, room, own.bounds.middle());
            }
            for view in &views[..1 + usize::from(own.has_moving_walls)] {
                terrain.walls_of(room).iter().for_each(|wall| lattice.add_wall(view, wall));
            }
            lattice.add_solids(terrain, room);
            lattice.add_floor(terrain, room);
            if terrain.tests.get() > paused + 200_000 {
                paused = terrain.tests.get();
                progress.pause().await;
            }
        }
        lattice.taken = FxHashSet::default();
        lattice
    }

    pub fn points_near(&self, point: Point, reach: i32) -> impl Iterator<Item = Point> {
        buckets(point, reach).filter_map(|bucket| self.points.get(&bucket)).flatten().copied()
    }

    pub fn lips_near(&self, point: Point, reach: i32) -> impl Iterator<Item = Lip> {
        buckets(point, reach).filter_map(|bucket| self.lips.get(&bucket)).flatten().copied()
    }

    /// Adds a point in or beside a room, unless the player could never be there. Returns whether they could.
    fn add(&mut self, terrain: &Terrain, room: RoomId, point: Point) -> bool {
        self.is_cut_short |= self.taken.len() >= MOST_POINTS || terrain.tests.get() > MOST_TESTS;
        let fits = |view: &View<'_>| view.room_near(room, point).filter(|&room| view.sweep(room, point, point).is_ok());
        if self.is_cut_short {
            return false;
        }
        let Some(&(room, _)) = terrain.in_each_pose(&fits).first() else { return false };
        if self.taken.insert([point.x >> CROWDING_BITS, point.y >> CROWDING_BITS, room.into(), 0]) {
            self.points.entry(bucket(point)).or_default().push(point);
        }
        true
    }

    fn add_lip(&mut self, lip: Lip) {
        if self.taken.insert([
            lip.point.x >> (CROWDING_BITS + 1),
            lip.point.y >> (CROWDING_BITS + 1),
            lip.floor as i32,
            3 + octant(lip.outwards) as i32,
        ]) {
            self.lips.entry(bucket(lip.point)).or_default().push(lip);
        }
    }

    fn add_wall(&mut self, view: &View<'_>, wall: &Wall) {
        let (terrain, room) = (view.terrain, wall.room);
        let ends = view.ends(wall);
        let inwards = off_line(normal(ends), CLEARANCE);
        let onward = &terrain.walls[wall.next];
        let [_, far] = view.ends(onward);
        let (turn, mut is_edge) = ((ends[1] - ends[0]).cross(far - ends[1]), true);
        for foot in along(ends, ALONG_WALLS) {
            let mut point = foot + inwards;
            let mut fits = self.add(terrain, room, point);
            let Some(behind) = wall.behind else {
                // A passage may be only just wide enough.
                if !fits {
                    self.add(terrain, room, foot + off_line(normal(ends), RADIUS + 4));
                }
                continue;
            };
            if !fits || !view.contains(room, point) {
                point = foot + resized(inwards, 24);
                fits = self.add(terrain, room, point);
            }
            let (own, other) = (terrain.room(room), terrain.room(behind));
            let (z, beyond) = (view.floor(room, foot), view.floor(behind, foot));
            let moves = own.gate.is_some() || other.gate.is_some();
            let is_over_hole = other.harm > own.harm || (other.floor.stack.is_some() && own.floor.stack.is_none());
            let is_lip =
                beyond - z > STEP || is_over_hole || own.floor.z.moving.is_some() || other.floor.z.moving.is_some();
            is_edge = moves
                || is_lip
                || z - beyond > STEP / 2
                || wall.cstat & wall_bit::BLOCKS != 0
                || view.ceiling(behind, foot) > z - HEIGHT;
            if is_lip && !own.is_underwater {
                // Where a ledge is too narrow to stand in, the player stands on its edge.
                let overhang = foot - off_line(normal(ends), RADIUS / 2);
                let point = if fits { Some(point) } else { self.add(terrain, behind, overhang).then_some(overhang) };
                // Where something hides the rest of a floor, a leap can still catch its corner.
                let corner = (turn > 0 && onward.behind.is_some())
                    .then(|| (inwards + off_line(normal([ends[1], far]), CLEARANCE)).scaled(-1, 2));
                let corner =
                    corner.map(|out| Point::new(out.x.signum(), out.y.signum()).scaled((RADIUS * 3 / 4).into(), 1));
                let lowest = beyond + other.floor.z.all().iter().fold(i32::MIN, |lowest, &z| lowest.max(z))
                    - view.get(&other.floor.z);
                for (pose, &level) in (0..).zip(own.floor.z.all()) {
                    let (z, floor) = (z + level - view.get(&own.floor.z), u32::from(room) | pose << 16);
                    let point = point.filter(|_| is_over_hole || lowest - z > STEP);
                    point.into_iter().for_each(|point| self.add_lip(Lip { point, outwards: -inwards, z, floor }));
                    if let Some(corner) = corner.filter(|_| point.is_some()) {
                        self.add_lip(Lip { point: ends[1] + corner, outwards: corner, z, floor: floor | CORNER });
                    }
                }
            }
        }
        // The way round a corner that juts into the room, or round the end of a wall, is by the corners of a square.
        if (turn < 0 && is_edge) || wall.behind.is_some() != onward.behind.is_some() {
            for point in diagonals(ends[1], CLEARANCE) {
                if view.contains(room, point) {
                    self.add(terrain, room, point);
                }
            }
        }
    }

    fn add_solids(&mut self, terrain: &Terrain, room: RoomId) {
        let own = terrain.room(room);
        for &index in &own.solids {
            for &Shape { middle, corners, girth, top, bottom } in terrain.solids[index as usize].shape.all() {
                let is_flat = top == bottom;
                if !self.taken.insert([middle.x ^ top, middle.y, index as i32, 2]) {
                    continue;
                }
                let lip = |point, outwards| Lip { point, outwards, z: top, floor: !index };
                if girth == 0 && self.add(terrain, room, middle) {
                    self.add_lip(lip(middle, Point::default()));
                }
                let sides = if is_flat { 4 } else { usize::from(girth == 0) * 2 };
                for side in 0..sides {
                    let ends = if is_flat {
                        [corners[side], corners[(side + 1) % 4]]
                    } else {
                        [corners[side], corners[1 - side]]
                    };
                    for foot in along(ends, ALONG_WALLS) {
                        let outwards = off_line(normal(ends), CLEARANCE);
                        let outwards = if outwards.dot(foot - middle) < 0 { -outwards } else { outwards };
                        self.add(terrain, room, foot + outwards);
                        if (is_flat || distance(ends[0], ends[1]) > ALONG_WALLS) && self.add(terrain, room, foot) {
                            self.add_lip(lip(foot, if is_flat { outwards } else { Point::default() }));
                        }
                    }
                }
                let outline = &corners[..if is_flat { 0 } else { 1 + usize::from(girth == 0) }];
                for &corner in outline {
                    let points = diagonals(corner, CLEARANCE + girth).into_iter();
                    points.filter(|&point| (point - corner).dot(corner - middle) >= 0).for_each(|point| {
                        self.add(terrain, room, point);
                    });
                }
            }
        }
    }

    fn add_floor(&mut self, terrain: &Terrain, room: RoomId) {
        let Bounds { least, most } = terrain.room(room).bounds;
        let view = terrain.view(Needs::default(), &[]);
        let lines = |least: i32, most: i32| least.div_euclid(ACROSS_FLOORS) + 1..=most.div_euclid(ACROSS_FLOORS);
        self.is_cut_short |= (most.x - least.x).max(most.y - least.y) > ACROSS_FLOORS * 2 * MOST_IN_A_ROW;
        for y in lines(least.y, most.y) {
            for x in lines(least.x, most.x) {
                let point = Point::new(x * ACROSS_FLOORS, y * ACROSS_FLOORS) + OFF_THE_GRID;
                if self.is_cut_short {
                    return;
                }
                terrain.charge(1);
                self.is_cut_short |= terrain.tests.get() > MOST_TESTS;
                if view.contains(room, point) {
                    self.add(terrain, room, point);
                }
            }
        }
    }
}
