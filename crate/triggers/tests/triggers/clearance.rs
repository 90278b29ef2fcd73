//! Where a body goes when walls overlap it.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::geometry::{Body, Point, Position, contains};
use proptest::prelude::*;

use crate::room::{Rooms, SIDE};

const RADIUS: i32 = 188;
const FIRST_ROOM: ObjectId = ObjectId::sector(0);

fn room_for(rooms: &Rooms, point: Point) -> Option<Point> {
    let at = Position { point, z: -8192, sector: FIRST_ROOM };
    Body { at, radius: RADIUS, above: 2048, below: 2048 }.find_room(&rooms.0.objects, &mut 0).map(|room| room.point)
}

/// The first room gets these corners, and is closed.
fn shaped(corners: [(i32, i32); 4]) -> Rooms {
    let mut rooms = Rooms::classic();
    for (wall, (x, y)) in (0..).zip(corners) {
        rooms.edit(ObjectId::wall(wall), &[(X, x), (Y, y), (NextSector, -1)]);
    }
    rooms
}

#[test]
fn a_body_goes_straight_out_of_a_wall_or_a_corner() {
    let rooms = Rooms::classic();
    let clear = RADIUS + 1;
    assert_eq!(room_for(&rooms, Point::new(RADIUS, 1000)), Some(Point::new(RADIUS, 1000)));
    assert_eq!(room_for(&rooms, Point::new(10, 1000)), Some(Point::new(clear, 1000)));
    assert_eq!(room_for(&rooms, Point::new(10, 50)), Some(Point::new(clear, clear)));
}

#[test]
fn an_opening_stops_a_body_that_does_not_fit() {
    let is_stopped = |field, height| {
        let mut rooms = Rooms::classic();
        let point = Point::new(SIDE - 10, 1000);
        rooms.edit(ObjectId::sector(1), &[(field, height)]);
        room_for(&rooms, point) != Some(point)
    };
    assert_eq!([-6144, -6145].map(|height| is_stopped(FloorZ, height)), [false, true]);
    assert_eq!([-10240, -10239].map(|height| is_stopped(CeilingZ, height)), [false, true]);
}

#[test]
fn a_body_in_a_narrow_gap_is_squeezed_and_not_put_through_the_wall() {
    let has_room =
        |width| room_for(&shaped([(0, 0), (width, 0), (width, SIDE), (0, SIDE)]), Point::new(20, 4000)).is_some();
    assert_eq!([40, 2 * RADIUS - 1, 2 * RADIUS + 2].map(has_room), [false, false, true]);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_place_is_free_and_none_is_much_nearer(far in prop::array::uniform4(250..900i32), x in -120..120, y in -120..120) {
        let rooms = shaped([(0, -far[0]), (far[1], 0), (0, far[2]), (-far[3], 0)]);
        let start = Point::new(x, y);
        let distance = |point: Point| (point - start).dot(point - start).isqrt();
        let is_inside = |point| contains(&rooms.0.objects, FIRST_ROOM, point);
        // The room is convex, so it holds a square if it holds its corners.
        let holds = |point: Point, half: i32| {
            [(1, 1), (1, -1), (-1, 1), (-1, -1)].iter().all(|(x, y)| is_inside(point + Point::new(x * half, y * half)))
        };
        let found = room_for(&rooms, start);
        if let Some(place) = found {
            prop_assert!(holds(place, RADIUS - 1));
            prop_assert_eq!(room_for(&rooms, place), found);
        }
        let grid = (-25..25).flat_map(|x| (-25..25).map(move |y| start + Point::new(12 * x, 12 * y)));
        if let Some(nearest) = grid.filter(|&point| holds(point, RADIUS + 2)).map(distance).min() {
            prop_assert!(found.is_some_and(|place| distance(place) <= nearest + 2));
        }
    }

    #[test]
    fn no_outline_overflows(corners in prop::array::uniform4((extreme(), extreme())), x in extreme(), y in extreme()) {
        room_for(&shaped(corners), Point::new(x, y));
    }
}

fn extreme() -> impl Strategy<Value = i32> {
    prop_oneof![Just(i32::MIN), Just(i32::MAX), Just(0), -300..300, any::<i32>()]
}
