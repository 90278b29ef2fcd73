//! A one-room map built in code, so that a test can give it side files.

use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects};
use levelscope_render::Viewport;
use levelscope_triggers::blood::{Header, Map, layouts};
use levelscope_viewer::{Level, Viewer};

pub type Fields = &'static [(Field, i32)];

const SIDE: i32 = 8192;
const FLOOR: i32 = 8192;

/// Sector 0 with the player in it, and these sprites.
pub fn room(modern: bool, sprites: &[&[(Field, i32)]]) -> Map {
    let mut objects = Objects::default();
    objects.define(ObjectKind::Sector, &layouts::SECTOR, 1);
    objects.define(ObjectKind::Wall, &layouts::WALL, 4);
    objects.define(ObjectKind::Sprite, &layouts::SPRITE, sprites.len() as u32);
    set(&mut objects, ObjectId::sector(0), &[(WallNum, 4), (FloorZ, FLOOR), (CeilingZ, -32768), (FloorPicnum, 530)]);
    for (number, (x, y)) in (0..).zip([(0, 0), (SIDE, 0), (SIDE, SIDE), (0, SIDE)]) {
        let fields = [(X, x), (Y, y), (Point2, (number + 1) % 4), (NextWall, -1), (NextSector, -1)];
        set(&mut objects, ObjectId::wall(number as u32), &fields);
    }
    for (number, fields) in (0..).zip(sprites) {
        let place = [(X, 4096), (Y, 512 + 512 * number), (Z, FLOOR), (Extra, number + 1), (Owner, -1)];
        set(&mut objects, ObjectId::sprite(number as u32), &[&place, *fields].concat());
    }
    let header = Header { version_major: 7, modern: modern.into(), start_x: 1024, start_y: 1024, ..Header::default() };
    Map { name: "ROOM".into(), header, objects, side: Default::default() }
}

pub fn set(objects: &mut Objects, id: ObjectId, fields: &[(Field, i32)]) {
    for &(field, value) in fields {
        objects.set(id, field, value);
    }
}

pub fn open(map: Map) -> Page {
    let mut page = Page(Viewer::offscreen(Level::new(levelscope_blood::BloodLevel(map))));
    page.0.resize(Viewport::new(800.0, 600.0, 1.0));
    page.settle();
    page
}
