//! What takes longer in a larger map counts as more work, so that the limit on a frame's work bounds its time.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::numbers::{command, sector, sprite, status};

use crate::room::{Rooms, SIDE};

const CROWD: i32 = 2048;
const LAST_ROOM: ObjectId = ObjectId::sector(2);

/// The extra work of sending On on channel 100 and running its frame, after `enlarge` has changed the map.
fn extra_work(wire: impl Fn(&mut Rooms), enlarge: impl Fn(&mut Rooms)) -> u64 {
    let work = |rooms: &Rooms| {
        let mut run = rooms.start();
        let before = run.wait(2).simulation.work();
        assert_eq!(run.send_on(100).simulation.end(), None);
        run.simulation.work() - before
    };
    let mut rooms = Rooms::modern();
    wire(&mut rooms);
    let small = work(&rooms);
    enlarge(&mut rooms);
    work(&rooms) - small
}

/// Adds zero-length walls in a corner of the last room.
fn add_walls(rooms: &mut Rooms) {
    let first = rooms.0.objects.count(ObjectKind::Wall);
    rooms.0.objects.grow(ObjectKind::Wall, first + CROWD as u32);
    for number in first..first + CROWD as u32 {
        rooms.edit(ObjectId::wall(number), &[(X, 2 * SIDE), (Point2, number as i32), (NextSector, -1), (NextWall, -1)]);
    }
    rooms.edit(LAST_ROOM, &[(WallNum, 4 + CROWD)]);
}

fn changer(rooms: &mut Rooms, kind: i32, data: i32) {
    rooms.sprite(kind, &[(RxId, 100), (TxId, 101), (Command, command::LINK.into()), (Data1, data)]);
}

#[test]
fn the_walls_that_a_laser_is_tried_against_count() {
    let wire = |rooms: &mut Rooms| _ = rooms.sprite(sprite::LASER, &[(RxId, 100)]);
    assert!(extra_work(wire, add_walls) >= CROWD as u64 / 64);
}

#[test]
fn the_unmarked_walls_of_a_moving_sector_count() {
    let wire = |rooms: &mut Rooms| rooms.edit(LAST_ROOM, &[(Type, sector::SLIDE_MARKED), (RxId, 100), (BusyTimeA, 9)]);
    assert!(extra_work(wire, add_walls) >= CROWD as u64 / 64);
}

#[test]
fn the_sectors_that_are_searched_for_a_wall_count() {
    let wire = |rooms: &mut Rooms| {
        changer(rooms, sprite::PROPERTIES_CHANGER, 2);
        rooms.edit(ObjectId::wall(9), &[(Extra, 1), (RxId, 101)]);
    };
    let add_sectors = |rooms: &mut Rooms| rooms.0.objects.grow(ObjectKind::Sector, CROWD as u32);
    assert!(extra_work(wire, add_sectors) >= CROWD as u64 / 64);
}

#[test]
fn the_sounds_of_a_door_count() {
    let wire = |rooms: &mut Rooms| rooms.edit(LAST_ROOM, &[(Type, sector::Z_MOTION), (RxId, 100), (BusyTimeA, 9)]);
    let add_speakers = |rooms: &mut Rooms| {
        for _ in 0..CROWD {
            rooms.sprite(sprite::SECTOR_SOUND, &[(Data1, 1)]);
        }
    };
    assert!(extra_work(wire, add_speakers) >= CROWD as u64 / 4);
}

#[test]
fn the_enemies_that_a_flood_wets_count() {
    let wire = |rooms: &mut Rooms| {
        changer(rooms, sprite::PROPERTIES_CHANGER, 1);
        rooms.edit(LAST_ROOM, &[(RxId, 101)]);
    };
    let add_enemies = |rooms: &mut Rooms| {
        for _ in 0..CROWD {
            rooms.sprite(sprite::AXE_ZOMBIE, &[(Statnum, status::DUDE)]);
        }
    };
    assert!(extra_work(wire, add_enemies) >= CROWD as u64);
}
