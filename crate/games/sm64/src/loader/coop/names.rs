//! The names that sm64coopdx gives a mod in place of headers.

use crate::loader::c::Source;

/// The folders of the game's levels, in order of id from 1. A dash is an id with no level.
const LEVELS: &str = "- - - bbh ccm castle_inside hmc ssl bob sl wdw jrb thi ttc rr castle_grounds bitdw vcutm bitfs sa \
    bits lll ddd wf ending castle_courtyard pss cotmc totwc bowser_1 wmotr - bowser_2 bowser_3 - ttm";
/// The courses, in the game's order.
pub const COURSES: &str = "bob wf jrb ccm bbh hmc lll ssl ddd sl wdw ttm thi ttc rr bitdw bitfs bits pss cotmc totwc \
    vcutm wmotr sa ending";
/// Each run of surface types, with the number of its first.
const SURFACES: [(u8, &str); 14] = [
    (0x00, "DEFAULT BURNING"),
    (0x03, "RAYCAST 0004 HANGABLE"),
    (0x09, "SLOW DEATH_PLANE CLOSE_CAMERA"),
    (0x0D, "WATER FLOWING_WATER"),
    (0x12, "INTANGIBLE VERY_SLIPPERY SLIPPERY NOT_SLIPPERY TTM_VINES"),
    (0x1A, "MGR_MUSIC INSTANT_WARP_1B INSTANT_WARP_1C INSTANT_WARP_1D INSTANT_WARP_1E"),
    (
        0x21,
        "SHALLOW_QUICKSAND DEEP_QUICKSAND INSTANT_QUICKSAND DEEP_MOVING_QUICKSAND SHALLOW_MOVING_QUICKSAND QUICKSAND \
        MOVING_QUICKSAND WALL_MISC NOISE_DEFAULT NOISE_SLIPPERY",
    ),
    (0x2C, "HORIZONTAL_WIND INSTANT_MOVING_QUICKSAND ICE LOOK_UP_WARP HARD"),
    (0x32, "WARP TIMER_START TIMER_END HARD_SLIPPERY HARD_VERY_SLIPPERY HARD_NOT_SLIPPERY VERTICAL_WIND"),
    (0x65, "BOSS_FIGHT_CAMERA CAMERA_FREE_ROAM"),
    (0x68, "THI3_WALLKICK CAMERA_8_DIR"),
    (0x6E, "CAMERA_MIDDLE CAMERA_ROTATE_RIGHT CAMERA_ROTATE_LEFT"),
    (
        0x72,
        "CAMERA_BOUNDARY NOISE_VERY_SLIPPERY_73 NOISE_VERY_SLIPPERY_74 NOISE_VERY_SLIPPERY NO_CAM_COLLISION \
        NO_CAM_COLLISION_77 NO_CAM_COL_VERY_SLIPPERY NO_CAM_COL_SLIPPERY SWITCH VANISH_CAP_WALLS",
    ),
    (0xF4, "TTC_PAINTING_1 TTC_PAINTING_2 TTC_PAINTING_3"),
];
#[rustfmt::skip]
const OTHERS: [&str; 10] = [
    "SURFACE_WOBBLING_WARP 0xFD", "SURFACE_TRAPDOOR 0xFF", "ALL_ACTS 0x3F", "ALL_ACTS_MACRO 0x1F", "WARP_CHECKPOINT 0x80",
    "WARP_NO_CHECKPOINT 0", "WARP_NODE_SUCCESS 0xF0", "WARP_NODE_DEATH 0xF1", "WARP_NODE_WARP_FLOOR 0xF3", "NULL 0",
];

/// The id, folder and constant of each of the game's levels.
pub fn levels() -> impl Iterator<Item = (u8, &'static str, String)> {
    let symbol = |folder: &str| format!("LEVEL_{}", folder.trim_end_matches("_inside").to_uppercase());
    (1..)
        .zip(LEVELS.split(' '))
        .filter(|&(_, folder)| folder != "-")
        .map(move |(id, folder)| (id, folder, symbol(folder)))
}

pub fn predefine(source: &mut Source<'_, '_>) {
    let runs = SURFACES.into_iter().flat_map(|(first, names)| names.split(' ').zip(first..));
    let lines = (runs.map(|(name, number)| format!("SURFACE_{name} {number}")))
        .chain((0xA6..=0xD2).map(|number| format!("SURFACE_PAINTING_WOBBLE_{number:X} {number}")))
        .chain((0xD3..=0xFC).map(|number| format!("SURFACE_PAINTING_WARP_{number:X} {number}")))
        .chain((0..=u8::MAX).map(|number| format!("DIALOG_{number:03} {number}")))
        .chain((0..6).map(|bit| format!("ACT_{} {}", bit + 1, 1 << bit)))
        .chain(OTHERS.map(String::from));
    lines.for_each(|line| source.predefine(&line));
}
