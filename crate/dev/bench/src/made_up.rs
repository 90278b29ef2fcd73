//! Levels that can be made at any size.

use std::fs;

use levelscope_files::tree::FileTree;
use levelscope_level::Field::*;
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite};
use levelscope_workshop::blood::{Draft, STOREY};
use levelscope_workshop::folder::in_repository;

use crate::Outcome;
use crate::levels::tree_of;

/// Switches, each wired to a lamp of its own while there are channels.
pub fn pairs(count: usize) -> String {
    let object = |id: usize| {
        let (class, end) = if id.is_multiple_of(2) { ("Switch", "tx") } else { ("Lamp", "rx") };
        let x = id % 100 * 32;
        let y = id / 100 * 32;
        let channel = 100 + id / 2 % 900;
        format!(
            "<object id='{}' type='{class}' x='{x}' y='{y}'><properties><property name='{end}' value='{channel}'/></properties></object>",
            id + 1
        )
    };
    (0..2 * count).map(object).collect()
}

/// A row of rooms, in each of which ten barrels hang in the air until level start.
pub fn barrel_rooms(count: usize) -> Vec<u8> {
    let mut map = Draft::new((1.0, 1.0));
    for left in (0..count).map(|room| 4.0 * room as f64) {
        map.rectangle((left, 0.0), (left + 4.0, 12.0), &[]);
        for place in 0..10 {
            map.sprite(sprite::TNT_BARREL, (left + 2.5, 2.0 + f64::from(place)), &[]);
        }
    }
    map.save(false)
}

/// A row of rooms, with the exit in the last. At even distances a door shuts the way, and has its switch before it.
pub fn corridor(rooms: usize, doors: usize) -> Vec<u8> {
    let mut map = Draft::new((1.0, 1.0));
    for room in 0..=rooms {
        let left = 4.0 * room as f64;
        map.rectangle((left, 0.0), (left + 3.0, 3.0), &[]);
        let channel = if room < rooms { 100 + room as i32 } else { channel::EXIT.into() };
        let sends = [(TxId, channel), (Command, command::ON.into()), (TriggerOn, 1), (Push, 1), (Picnum, 1070)];
        let door = [(Type, sector::Z_MOTION), (BusyTimeA, 5), (CeilingZ, 0), (OnCeilingZ, -STOREY), (RxId, channel)];
        let has_switch = room.is_multiple_of(rooms / doors);
        if has_switch {
            map.sprite(sprite::TOGGLE_SWITCH, (left + 2.0, 0.5), &sends);
        }
        if room < rooms {
            map.rectangle((left + 3.0, 0.0), (left + 4.0, 3.0), if has_switch { &door } else { &[] });
        }
    }
    map.save(false)
}

/// The bundled garden, with a field of this many triangles added to its first area.
pub fn large_garden(triangles: usize) -> Outcome<FileTree> {
    const GARDEN: &str = "web/public/examples/garden";
    let side = (triangles as f64 / 2.0).sqrt().ceil() as usize;
    let (mut vertices, mut commands) = (String::new(), String::new());
    for square in 0..triangles / 2 {
        for (right, down) in [(0, 0), (0, 1), (1, 1), (1, 0)] {
            let [x, z] = [square % side + right, square / side + down].map(|step| (step * 4000 / side) as i32 - 2000);
            vertices += &format!("{{{{{{{x}, 5, {z}}}, 0, {{0, 0}}, {{0, 127, 0, 255}}}}}},\n");
        }
        commands += &format!("gsSPVertex(field + {}, 4, 0), gsSP2Triangles(0, 1, 2, 0, 0, 2, 3, 0),\n", 4 * square);
    }
    let mut tree = tree_of(GARDEN)?;
    let path = "levels/garden/areas/1/model.inc.c";
    let lawn = fs::read_to_string(in_repository(GARDEN).join(path))?.replace("garden_lawn_dl[]", "lawn[]");
    let field = format!(
        "static const Vtx field[] = {{ {vertices} }};\n\
         const Gfx garden_lawn_dl[] = {{ gsSPDisplayList(lawn), {commands} gsSPEndDisplayList() }};"
    );
    tree.insert(path, (lawn + &field).into());
    Ok(tree)
}
