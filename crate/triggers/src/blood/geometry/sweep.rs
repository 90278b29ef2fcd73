//! The first thing that a moving square runs into.
//!
//! A segment keeps the square's middle out of a convex zone, which is where three slabs overlap: one along x, one
//! along y and one across the segment. The middle enters the zone when it has entered the last of them.

use levelscope_level::{ObjectId, ObjectKind};

use super::Point;

/// A share of a step is in units of 2^-SHARE_BITS.
const SHARE_BITS: u32 = 24;
const WHOLE_STEP: i128 = 1 << SHARE_BITS;

/// A wall, an edge of a sprite, or a square sprite as a point with a girth.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub object: ObjectId,
    pub ends: (Point, Point),
    /// How far it reaches beyond the segment, along both axes.
    pub girth: i32,
}

#[derive(Clone, Copy)]
pub struct Contact {
    pub obstacle: Obstacle,
    /// The part of the step that is free.
    pub free: Point,
    /// Points out of the face that is met. Of any length.
    pub normal: Point,
    share: i128,
}

/// The places along an axis, measured from the square's middle, at which the square overlaps an obstacle.
struct Slab {
    axis: Point,
    low: i128,
    high: i128,
}

impl Obstacle {
    /// Points out of the segment's front. Zero for a point.
    pub fn normal(&self) -> Point {
        let along = self.ends.1 - self.ends.0;
        Point::new(along.y.wrapping_neg(), along.x)
    }

    fn slabs(&self, middle: Point, radius: i32) -> impl Iterator<Item = Slab> + Clone + use<> {
        let (start, end) = (self.ends.0 - middle, self.ends.1 - middle);
        let reach = i128::from(radius) + i128::from(self.girth);
        let axes = [self.normal(), Point::new(1, 0), Point::new(0, 1)];
        axes.into_iter().filter(|&axis| axis != Point::default()).map(move |axis| {
            let (one, other) = (i128::from(axis.dot(start)), i128::from(axis.dot(end)));
            let margin = reach * (i128::from(axis.x).abs() + i128::from(axis.y).abs());
            Slab { axis, low: one.min(other) - margin, high: one.max(other) + margin }
        })
    }

    /// Whether the square overlaps the obstacle's bounding box. A quick test that rules out most.
    #[inline]
    pub fn is_about(&self, middle: Point, radius: i32) -> bool {
        let (start, end, reach) = (self.ends.0 - middle, self.ends.1 - middle, radius + self.girth);
        let is_close = |one: i32, other: i32| one.min(other) < reach && one.max(other) > -reach;
        is_close(start.x, end.x) && is_close(start.y, end.y)
    }

    pub fn overlaps(&self, middle: Point, radius: i32) -> bool {
        self.is_about(middle, radius) && self.slabs(middle, radius).all(|slab| slab.low < 0 && slab.high > 0)
    }

    fn contact(&self, middle: Point, radius: i32, step: Point) -> Option<Contact> {
        if self.object.kind == ObjectKind::Wall && self.normal().dot(middle - self.ends.0) < 0 {
            return None;
        }
        let (mut entry, mut exit, mut normal) = (-1, WHOLE_STEP, Point::default());
        for Slab { axis, low, high } in self.slabs(middle, radius) {
            let speed = i128::from(axis.dot(step));
            let (near, far, outward) = if speed < 0 { (-high, -low, axis) } else { (low, high, -axis) };
            if far <= 0 || (speed == 0 && near >= 0) {
                return None;
            }
            let share_to = |distance: i128| (distance << SHARE_BITS).checked_div(speed.abs()).unwrap_or(WHOLE_STEP);
            exit = exit.min(share_to(far));
            if near >= 0 && share_to(near) > entry {
                (entry, normal) = (share_to(near), outward);
            }
        }
        if entry < 0 {
            let normal = self.way_out(middle, radius).filter(|normal| normal.dot(step) < 0)?;
            return Some(Contact { obstacle: *self, free: Point::default(), normal, share: 0 });
        }
        // The share was rounded down, which would leave the square a unit short.
        let free = step.scaled((entry + 1).min(WHOLE_STEP) as i64, WHOLE_STEP as i64);
        (entry < exit).then_some(Contact { obstacle: *self, free, normal, share: entry })
    }

    /// For a square that overlaps a segment already, the shortest way out. It may go anywhere but deeper.
    fn way_out(&self, middle: Point, radius: i32) -> Option<Point> {
        let ways = self.slabs(middle, radius).filter(|_| self.ends.0 != self.ends.1).map(|Slab { axis, low, high }| {
            let (depth, outward) = if high <= -low { (high, axis) } else { (-low, -axis) };
            (depth / i128::from(axis.rough_length()), outward)
        });
        ways.min_by_key(|way| way.0).map(|way| way.1)
    }
}

impl Contact {
    /// What is left of a step once it is turned along the face. Rounding never takes it into the face.
    pub fn slide(&self, step: Point) -> Point {
        let (rest, normal) = (step - self.free, self.normal);
        let part = |side: i32| {
            let (into, square) = (i128::from(normal.dot(rest)), i128::from(normal.dot(normal)));
            (i128::from(side) * into).checked_div(square).unwrap_or(0) as i32
        };
        let along = rest - Point::new(part(normal.x), part(normal.y));
        if normal.dot(along) < 0 { along + Point::new(normal.x.signum(), normal.y.signum()) } else { along }
    }

    /// How far the segment is from lying along the face that is met, as a sine in 256ths.
    fn slant(&self) -> i128 {
        let own = self.obstacle.normal();
        let lengths = i128::from(own.rough_length()) * i128::from(self.normal.rough_length());
        (i128::from(own.cross(self.normal)).abs() << 8) / lengths.max(1)
    }
}

/// Of two walls that are met at once, the one that faces the square is chosen, and then the one that is hit harder.
pub fn first_contact(obstacles: &[Obstacle], middle: Point, radius: i32, step: Point) -> Option<Contact> {
    let contacts = obstacles.iter().filter_map(|obstacle| obstacle.contact(middle, radius, step));
    let softness = |contact: &Contact| contact.normal.dot(step) / contact.normal.rough_length().max(1);
    let mut first = contacts.min_by_key(|contact| (contact.share, contact.slant(), softness(contact)))?;
    // A square that rounding left in a slanted face would catch on the end of the next wall along.
    let outwards = Point::new(first.normal.x.signum(), first.normal.y.signum());
    let is_in = |free: Point| first.obstacle.overlaps(middle + free, radius);
    if is_in(first.free) && !is_in(first.free + outwards) {
        first.free = first.free + outwards;
    }
    Some(first)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wall(start: (i32, i32), end: (i32, i32)) -> Obstacle {
        let ends = (Point::new(start.0, start.1), Point::new(end.0, end.1));
        Obstacle { object: ObjectId::wall(0), ends, girth: 0 }
    }

    fn free(obstacle: Obstacle, step: Point) -> Option<Point> {
        first_contact(&[obstacle], Point::default(), 100, step).map(|contact| contact.free)
    }

    #[test]
    fn a_square_stops_its_radius_from_a_straight_wall_and_twice_that_along_an_axis_from_a_diagonal() {
        assert_eq!(free(wall((612, -999), (612, 999)), Point::new(1024, 0)), Some(Point::new(512, 0)));
        assert_eq!(free(wall((1712, -1000), (-288, 1000)), Point::new(1024, 0)), Some(Point::new(512, 0)));
    }

    #[test]
    fn a_wall_stops_nothing_that_is_behind_it_or_passes_its_end() {
        assert_eq!(free(wall((612, 999), (612, -999)), Point::new(1024, 0)), None);
        assert_eq!(free(wall((612, 100), (612, 999)), Point::new(1024, 0)), None);
        assert!(free(wall((612, 99), (612, 999)), Point::new(1024, 0)).is_some());
    }

    #[test]
    fn a_square_in_a_wall_can_leave_it_or_go_along_it_but_no_deeper() {
        let near = wall((40, -999), (40, 999));
        assert_eq!(
            [(-9, 0), (0, 9), (9, 0)].map(|(x, y)| free(near, Point::new(x, y))),
            [None, None, Some(Point::default())]
        );
    }
}
