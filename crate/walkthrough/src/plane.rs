//! Distances and boxes on the plan.

use levelscope_triggers::blood::geometry::Point;

/// No real map is this large. Clamping to it keeps every sum in range.
const FURTHEST: i32 = 1 << 22;
const DEEPEST: i32 = 1 << 26;

pub fn bounded(point: Point) -> Point {
    Point::new(point.x.clamp(-FURTHEST, FURTHEST), point.y.clamp(-FURTHEST, FURTHEST))
}

pub fn bounded_z(z: i32) -> i32 {
    z.clamp(-DEEPEST, DEEPEST)
}

pub fn length(step: Point) -> i32 {
    (f64::from(step.x) * f64::from(step.x) + f64::from(step.y) * f64::from(step.y)).sqrt() as i32
}

pub fn distance(one: Point, other: Point) -> i32 {
    length(other - one)
}

/// A step in the same direction, of that length.
pub fn resized(step: Point, to: i32) -> Point {
    step.scaled(to.into(), length(step).into())
}

/// The point that far from one towards another.
pub fn towards(from: Point, to: Point, by: i32) -> Point {
    from + resized(to - from, by)
}

/// Points out of a wall's front, into its sector.
pub fn normal([start, end]: [Point; 2]) -> Point {
    Point::new(start.y - end.y, end.x - start.x)
}

/// The corners of a square about a point.
pub fn diagonals(point: Point, by: i32) -> [Point; 4] {
    [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|(x, y)| point + Point::new(x * by, y * by))
}

/// Which eighth of a turn a step is nearest to.
pub fn octant(step: Point) -> usize {
    let (x, y) = (i64::from(step.x), i64::from(step.y));
    match (5 * x.abs() < 2 * y.abs(), 5 * y.abs() < 2 * x.abs(), x > 0, y > 0) {
        (_, true, true, _) => 0,
        (_, true, false, _) => 4,
        (true, _, _, true) => 2,
        (true, _, _, false) => 6,
        (_, _, true, true) => 1,
        (_, _, false, true) => 3,
        (_, _, false, false) => 5,
        (_, _, true, false) => 7,
    }
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Default for Bounds {
    fn default() -> Self {
        Self { least: Point::new(FURTHEST, FURTHEST), most: Point::new(-FURTHEST, -FURTHEST) }
    }
}

impl Bounds {
    pub fn around(points: &[Point]) -> Self {
        points.iter().fold(Self::default(), |bounds, &point| bounds.with(point))
    }

    pub fn with(self, point: Point) -> Self {
        Self {
            least: Point::new(self.least.x.min(point.x), self.least.y.min(point.y)),
            most: Point::new(self.most.x.max(point.x), self.most.y.max(point.y)),
        }
    }

    pub fn grown(self, by: i32) -> Self {
        Self { least: self.least - Point::new(by, by), most: self.most + Point::new(by, by) }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (self.least.x <= other.most.x)
            & (other.least.x <= self.most.x)
            & (self.least.y <= other.most.y)
            & (other.least.y <= self.most.y)
    }

    #[inline]
    pub fn holds(&self, point: Point) -> bool {
        self.meets(&Self { least: point, most: point })
    }

    pub fn middle(&self) -> Point {
        Point::new(self.least.x.midpoint(self.most.x), self.least.y.midpoint(self.most.y))
    }

    pub fn distance_to(&self, point: Point) -> i32 {
        let gap = |own: i32, least: i32, most: i32| (least - own).max(own - most).max(0);
        length(Point::new(gap(point.x, self.least.x, self.most.x), gap(point.y, self.least.y, self.most.y)))
    }
}
