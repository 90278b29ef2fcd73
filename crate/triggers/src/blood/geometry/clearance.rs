//! The nearest place where a square is clear of some walls. Its middle starts at the origin.
//!
//! Each wall keeps the middle out of a convex zone. The nearest point outside all zones is the foot of a perpendicular
//! on a zone's edge, or a point where two edges meet. These are tried nearest first, and a wall's edges are only added
//! once it has been in the way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Line, Point};

/// The points whose dot product with `normal` is below `limit`.
#[derive(Clone, Copy, PartialEq, Eq)]
struct HalfPlane {
    normal: Point,
    limit: i128,
}

impl HalfPlane {
    /// The centres at which part of the square is not yet past both ends of the wall, along `normal`.
    fn short_of((start, end): (Point, Point), normal: Point, radius: i32) -> Self {
        let extent = i128::from(radius) * (i128::from(normal.x).abs() + i128::from(normal.y).abs());
        Self { normal, limit: i128::from(normal.dot(start).max(normal.dot(end))) + extent }
    }

    fn holds(self, point: Point) -> bool {
        i128::from(self.normal.dot(point)) < self.limit
    }

    /// Where the edges of two half-planes intersect.
    fn meeting(self, other: Self) -> Option<Point> {
        let divisor = i128::from(self.normal.cross(other.normal));
        let solve = |own: i32, others: i32| -> Option<i32> {
            (self.limit * i128::from(others) - other.limit * i128::from(own)).checked_div(divisor)?.try_into().ok()
        };
        Some(Point::new(solve(self.normal.y, other.normal.y)?, solve(self.normal.x, other.normal.x)?.checked_neg()?))
    }

    /// The point of its edge that is nearest to the origin.
    fn foot(self) -> Option<Point> {
        self.meeting(Self { normal: perpendicular(self.normal), limit: 0 })
    }
}

fn perpendicular(step: Point) -> Point {
    Point::new(step.y.wrapping_neg(), step.x)
}

/// The edges of a wall's zone: the one along its front, and the box round it.
fn zone(wall: (Point, Point), radius: i32) -> impl Iterator<Item = HalfPlane> {
    let normals =
        [perpendicular(wall.1 - wall.0), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0), Point::new(0, -1)];
    normals.into_iter().map(move |normal| HalfPlane::short_of(wall, normal, radius))
}

/// Whether the square overlaps the wall. Walls are one-sided, so never if its centre is behind the wall.
pub(super) fn overlaps(wall: (Point, Point), middle: Point, radius: i32) -> bool {
    (wall.1 - wall.0).cross(middle - wall.0) >= 0 && zone(wall, radius).all(|side| side.holds(middle))
}

pub(super) struct Clearance {
    /// None if there is no room within reach.
    pub place: Option<Point>,
    /// How many places were worked out, and how many walls were tried against one.
    pub work: usize,
}

/// The nearest clear place that the square can reach in a straight line, without its centre crossing a wall.
pub(super) fn nearest_clear(walls: &[(Point, Point)], radius: i32, reach: i32) -> Clearance {
    let ranked = |place: Point| {
        let is_in_reach = place.rough_length() <= reach.into();
        is_in_reach.then(|| Reverse((place.dot(place), place.x, place.y)))
    };
    let mut places = BinaryHeap::from([Reverse((0, 0, 0))]);
    let mut edges = Vec::new();
    let mut is_added = vec![false; walls.len()];
    let mut work = 0;
    while let Some(Reverse((_, x, y))) = places.pop() {
        let place = Point::new(x, y);
        let way = Line::stride(Point::default(), place);
        work += walls.len();
        let in_the_way = walls.iter().position(|&wall| way.exit_by(wall).is_some() || overlaps(wall, place, radius));
        let Some(at) = in_the_way else { return Clearance { place: Some(place), work } };
        if std::mem::replace(&mut is_added[at], true) {
            continue;
        }
        // The extra unit makes up for rounding.
        for edge in zone(walls[at], radius + 1) {
            let Some(foot) = edge.foot().and_then(ranked).filter(|_| !edges.contains(&edge)) else { continue };
            places.push(foot);
            places.extend(edges.iter().filter_map(|&other| ranked(edge.meeting(other)?)));
            work += edges.len();
            edges.push(edge);
        }
    }
    Clearance { place: None, work }
}
