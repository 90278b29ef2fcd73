//! Makes `fixtures/sonic`, the meadow as a Sonic 1 project.

use levelscope_workshop::generated::assert_up_to_date;

use crate::project::{COLLISION_KEYS, Files, INI, SONIC_1_PACKING, TERRAIN_KEYS, sized_layout, terrain_files, words};
use crate::world;

pub const ACT_1: &str = "Meadow Zone Act 1";
pub const ACT_2: &str = "Meadow Zone Act 2";

fn level_keys(act: u8) -> String {
    format!(
        "{TERRAIN_KEYS}\
colind=../collision/index.bin
fglayout=../levels/foreground{act}.bin
bglayout=../levels/background.bin
objects=../levels/objects{act}.bin
startpos=../levels/start{act}.bin::Start
"
    )
}

pub fn files() -> Files {
    let (files, [foreground, mirrored, background]) = terrain_files(256, SONIC_1_PACKING);
    let water = "palette2=Water|../art/water.bin:0:0:64\nwaterpal=2\nwaterheight=160\n";
    let ini =
        format!("version=S1\n{COLLISION_KEYS}\n[{ACT_1}]\n{}\n[{ACT_2}]\n{}{water}", level_keys(1), level_keys(2));
    let objects = [
        [136, 280, 0xA512], // Three rings over the ledge.
        [448, 304, 0xA606],
        [560, 0x4000 | 312, 0x4102],
        [736, 224, 0xA523], // Four rings on the hill.
        [1200, 368, 0x3600],
        [0xFFFF, 0, 0],
    ];
    files
        .with(INI, ini)
        .with("art/water.bin", world::palette(true))
        .with("levels/foreground1.bin", sized_layout(&foreground))
        .with("levels/foreground2.bin", sized_layout(&mirrored))
        .with("levels/background.bin", sized_layout(&background))
        .with("levels/objects1.bin", words(objects.into_iter().flatten()))
        .with("levels/objects2.bin", words([200, 368, 0xA602, 736, 224, 0xA523, 0xFFFF, 0, 0]))
        .with("levels/start1.bin", words([64, 364]))
        .with("levels/start2.bin", words([96, 364]))
}

#[test]
fn the_committed_project_is_up_to_date() {
    files().0.into_iter().for_each(|(name, bytes)| assert_up_to_date(&format!("fixtures/sonic/{name}"), &bytes));
}
