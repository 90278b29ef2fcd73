//! Lines that go from sector to sector, and corners that walls share.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::Tiles;
use levelscope_triggers::blood::geometry::{Corners, Line, Point, Position, Ray, Struck, Walk, can_see, neighbour};
use levelscope_triggers::blood::numbers::wall_bit;

use crate::fixtures;
use crate::room::{Rooms, SIDE};

fn middle_of(room: u32) -> Position {
    Position { point: Point::new(room as i32 * SIDE + SIDE / 2, SIDE / 2), z: -8192, sector: ObjectId::sector(room) }
}

/// From the first room, until a solid wall.
fn walls_crossed(rooms: &Rooms, line: Line) -> Vec<u32> {
    let mut walk = Walk::new(&rooms.0.objects, line);
    let mut sector = Some(ObjectId::sector(0));
    let cross = || {
        let wall = walk.leave(sector?)?.wall;
        sector = neighbour(&rooms.0.objects, wall);
        Some(wall.number)
    };
    std::iter::from_fn(cross).take(100).collect()
}

#[test]
fn a_walk_crosses_walls_in_order_and_stops_where_its_line_does() {
    let rooms = Rooms::classic();
    let from = middle_of(0).point;
    assert_eq!(walls_crossed(&rooms, Line::ray(from, Point::new(1, 0))), [1, 5, 9]);
    assert_eq!(walls_crossed(&rooms, Line::segment(from, Point::new(SIDE, 0))), [1]);
    assert!(walls_crossed(&rooms, Line::segment(from, Point::new(SIDE / 2, 0))).is_empty());
    assert!(walls_crossed(&rooms, Line::ray(from, Point::default())).is_empty());
}

#[test]
fn a_stride_along_a_wall_meets_the_wall_at_its_end() {
    for y in [0, SIDE] {
        assert_eq!(walls_crossed(&Rooms::classic(), Line::stride(Point::new(100, y), Point::new(-200, 0))), [3]);
    }
}

#[test]
fn a_wall_that_leads_back_to_its_own_sector_is_crossed_once() {
    let mut rooms = Rooms::classic();
    rooms.edit(ObjectId::wall(1), &[(NextSector, 0)]);
    assert_eq!(walls_crossed(&rooms, Line::ray(middle_of(0).point, Point::new(1, 0))), [1]);
}

#[test]
fn a_high_floor_hides_from_both_sides_and_a_one_way_wall_from_one() {
    let views = |id, field, value| {
        let mut rooms = Rooms::classic();
        rooms.edit(id, &[(field, value)]);
        [(0, 2), (2, 0)].map(|(from, to)| can_see(&rooms.0.objects, middle_of(from), middle_of(to)))
    };
    assert_eq!(views(ObjectId::sector(1), FloorZ, -8191), [true, true]);
    assert_eq!(views(ObjectId::sector(1), FloorZ, -8192), [false, false]);
    assert_eq!(views(ObjectId::wall(5), Cstat, wall_bit::ONE_WAY), [false, true]);
}

#[test]
fn a_ray_strikes_the_nearest_thing_in_its_range() {
    let mut rooms = Rooms::classic();
    let sprite = rooms.sprite(0, &[]);
    let level = Ray { from: middle_of(0), angle: 0, descent: 0, range: None, wall_bits: wall_bit::BLOCKS };
    let cast = |rooms: &Rooms, ray: Ray| {
        let obstacles = |sector: ObjectId| (sector.number == 2).then_some(sprite).into_iter();
        ray.cast(&rooms.0.objects, &Tiles::default(), obstacles).map(|hit| (hit.struck, hit.object))
    };
    assert_eq!(cast(&rooms, level), Some((Struck::Sprite, sprite)));
    assert_eq!(cast(&rooms, Ray { range: Some(SIDE), ..level }), None);
    assert_eq!(cast(&rooms, Ray { descent: 16384, ..level }), Some((Struck::Floor, ObjectId::sector(1))));
    assert_eq!(cast(&rooms, Ray { descent: -32768, ..level }), Some((Struck::Wall, ObjectId::wall(9))));
    rooms.edit(ObjectId::wall(5), &[(Cstat, wall_bit::BLOCKS)]);
    assert_eq!(cast(&rooms, level), Some((Struck::Mask, ObjectId::wall(5))));
}

fn numbers_at(corners: &Corners, wall: u32) -> BTreeSet<u32> {
    corners.walls_at(ObjectId::wall(wall)).map(|wall| wall.number).collect()
}

#[test]
fn walls_that_share_a_corner_agree_on_it() {
    for name in fixtures::names() {
        let objects = fixtures::map(&name).objects;
        let corners = Corners::of(&objects);
        for wall in objects.ids(ObjectKind::Wall) {
            for other in corners.walls_at(wall) {
                assert_eq!(Point::of(objects.row(other)), Point::of(objects.row(wall)), "{name} {wall}");
                assert_eq!(numbers_at(&corners, other.number), numbers_at(&corners, wall.number), "{name} {wall}");
            }
        }
    }
}

#[test]
fn corners_follow_their_walls_to_new_numbers() {
    let corners = Corners::of(&Rooms::classic().0.objects);
    assert_eq!([0, 1, 2].map(|wall| numbers_at(&corners, wall)), [[0].into(), [1, 4].into(), [2, 7].into()]);
    let corners = corners.renumbered(|old| if old < 4 { (old + 3) % 4 } else { old });
    assert_eq!([0, 1, 2].map(|wall| numbers_at(&corners, wall)), [[0, 4].into(), [1, 7].into(), [2].into()]);
}
