//! Collision triangles and water, and the game's searches in them.

use std::cmp::Reverse;

use super::{Engine, Family, Names, point};

/// The height that the game gives where there is no floor, or no water.
pub const NO_FLOOR: f32 = -11000.0;
/// A floor this far above a point still counts as under it.
pub const REACH: f32 = 78.0;
/// After hitting an intangible floor, the search resumes this far down.
const UNDER_INTANGIBLE: f32 = 200.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum SurfaceClass {
    Floor,
    Wall,
    Ceiling,
    /// Only in HackerSM64.
    Water,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Surface {
    /// One of the `SURFACE_` numbers.
    pub kind: u32,
    pub class: SurfaceClass,
    pub corners: [[i32; 3]; 3],
    pub normal: [f32; 3],
    /// The direction and strength of wind, currents and moving sand.
    pub force: i16,
    pub room: u8,
    /// The line in the collision's source file.
    pub line: u32,
    offset: f32,
    overflows: bool,
}

/// The difference of two products, which the game's own engine keeps in 32 bits.
fn cross([a, b, c, d]: [i32; 4], overflows: bool) -> i64 {
    let exact = i64::from(a) * i64::from(b) - i64::from(c) * i64::from(d);
    if overflows { (exact as i32).into() } else { exact }
}

impl Surface {
    /// `None` for a triangle without area, which the game drops.
    pub fn new(kind: u32, corners: [[i32; 3]; 3], engine: Engine) -> Option<Self> {
        let overflows = !engine.is_wide();
        let [first, second, third] = corners;
        let across = |a: usize, b: usize| {
            cross([second[a] - first[a], third[b] - second[b], second[b] - first[b], third[a] - second[a]], overflows)
                as f32
        };
        let [x, y, z] = [across(1, 2), across(2, 0), across(0, 1)];
        let length = (x * x + y * y + z * z).sqrt();
        if length == 0.0 {
            return None;
        }
        let normal = [x, y, z].map(|part| part * (1.0 / f64::from(length)) as f32);
        let offset = -(normal[0] * first[0] as f32 + normal[1] * first[1] as f32 + normal[2] * first[2] as f32);
        let class = match f64::from(normal[1]) {
            up if up > 0.01 => SurfaceClass::Floor,
            up if up < -0.01 => SurfaceClass::Ceiling,
            _ => SurfaceClass::Wall,
        };
        Some(Self { kind, class, corners, normal, force: 0, room: 0, line: 0, offset, overflows })
    }

    pub fn points(&self) -> [[f32; 3]; 3] {
        self.corners.map(point)
    }

    /// The floor's height at a point, or `None` if the point is outside it. Edges count as inside.
    pub fn height_at(&self, x: i32, z: i32) -> Option<f32> {
        let is_inside = (0..3).all(|side| {
            let [[x1, _, z1], [x2, _, z2]] = [side, (side + 1) % 3].map(|index| self.corners[index]);
            cross([z1.wrapping_sub(z), x2 - x1, x1.wrapping_sub(x), z2 - z1], self.overflows) >= 0
        });
        is_inside.then(|| self.plane_height(x as f32, z as f32))
    }

    /// The height of the surface's plane at a point. Meaningless for a wall.
    pub fn plane_height(&self, x: f32, z: f32) -> f32 {
        -(x * self.normal[0] + self.normal[2] * z + self.offset) / self.normal[1]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaterBox {
    pub id: i32,
    /// x and z of two corners.
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub height: i32,
}

impl WaterBox {
    /// Whether the box holds water rather than gas or mist.
    pub fn is_water(&self) -> bool {
        self.id < 50
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub height: f32,
    /// An index into the collision's surfaces.
    pub surface: Option<usize>,
}

impl Floor {
    pub const NONE: Self = Self { height: NO_FLOOR, surface: None };
}

#[derive(Clone, Debug, Default)]
pub struct Collision {
    pub symbol: String,
    pub file: String,
    pub vertices: usize,
    pub water_boxes: Vec<WaterBox>,
    surfaces: Vec<Surface>,
    /// The floors' indices, in the order in which the game tries them.
    floors: Vec<usize>,
}

impl Collision {
    /// `surfaces` must be in file order.
    pub fn new(surfaces: Vec<Surface>) -> Self {
        let mut floors: Vec<usize> = (0..surfaces.len()).collect();
        floors.retain(|&index| surfaces[index].class == SurfaceClass::Floor);
        floors.sort_by_key(|&index| Reverse(surfaces[index].corners[0][1]));
        Self { surfaces, floors, ..Self::default() }
    }

    pub fn surfaces(&self) -> &[Surface] {
        &self.surfaces
    }

    pub fn count(&self, class: SurfaceClass) -> usize {
        self.surfaces.iter().filter(|surface| surface.class == class).count()
    }

    /// Every floor over or under a point, in the order in which the game tries them.
    pub fn floors_at(&self, x: i32, z: i32) -> impl Iterator<Item = (usize, f32)> {
        self.floors.iter().filter_map(move |&index| Some((index, self.surfaces[index].height_at(x, z)?)))
    }

    pub fn find_floor(&self, point: [f32; 3], engine: Engine, names: &Names) -> Floor {
        // The original engine truncates coordinates to 16 bits, so the level repeats far away.
        let [x, y, z] = point.map(|part| if engine.is_wide() { part as i32 } else { (part as i32 as i16).into() });
        if x.saturating_abs().max(z.saturating_abs()) >= engine.boundary {
            return Floor::NONE;
        }
        let [for_camera, intangible] = ["CAMERA_BOUNDARY", "INTANGIBLE"].map(|name| names.value(Family::Surface, name));
        let is = |index: usize, kind: Option<u32>| Some(self.surfaces[index].kind) == kind;
        let under = |y: i32| {
            self.floors_at(x, z)
                .filter(move |&(index, height)| !is(index, for_camera) && y as f32 - (height - REACH) >= 0.0)
        };
        let found = if engine.takes_highest_floor {
            let is_skipped = |index: usize| engine.is_hacker && is(index, intangible);
            let tangible = under(y)
                .filter(|&(index, height)| !is_skipped(index) && (height > NO_FLOOR || engine.has_long_coordinates));
            tangible.reduce(|highest, next| if next.1 > highest.1 { next } else { highest })
        } else {
            under(y).next()
        };
        let floor = |(index, height)| Floor { height, surface: Some(index) };
        match found {
            Some((index, height)) if is(index, intangible) => {
                under((height - UNDER_INTANGIBLE) as i32).next().map_or(Floor { height, surface: None }, floor)
            }
            _ => found.map_or(Floor::NONE, floor),
        }
    }

    pub fn water_level(&self, x: f32, z: f32, engine: Engine) -> Option<i32> {
        let between = |low: i32, value: f32, high: i32| match engine.is_hacker {
            true => (low as f32..=high as f32).contains(&value.trunc()),
            false => (low as f32) < value && value < high as f32,
        };
        let holds =
            |water: &&WaterBox| between(water.from[0], x, water.to[0]) && between(water.from[1], z, water.to[1]);
        self.water_boxes.iter().filter(|water| water.is_water()).find(holds).map(|water| water.height)
    }
}
