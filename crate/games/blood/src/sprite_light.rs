//! The palette and shade that a Blood sprite is drawn with, which depend on its sector.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Row};
use levelscope_triggers::blood::numbers::{plane_bit, sprite, status};

const BLUE_TEAM: i32 = 10;
const RED_TEAM: i32 = 7;
const BRIGHTEST: i32 = -128;
const UNLIT_CANDLE: i32 = -8;

/// A sector with "colour lights" gives its floor's palette to most of what is in it, unless that is palette 0.
pub fn palette(objects: &Objects, row: Row<'_>) -> i32 {
    let sector = objects.row(ObjectId::sector(row[Sector] as u32));
    let is_tinted = sector.is(Color) && sector[FloorPal] != 0;
    match (row[Statnum], row[Type]) {
        (status::ITEM, sprite::BLUE_FLAG) => BLUE_TEAM,
        (status::ITEM, sprite::RED_FLAG) => RED_TEAM,
        (status::ITEM, sprite::BLUE_BASE | sprite::RED_BASE) => row[Pal],
        (status::DECORATION, sprite::TORCH | sprite::CANDLE) => row[Pal],
        (status::DECORATION | status::ITEM | status::THING | status::DUDE, _) if is_tinted => sector[FloorPal],
        _ => row[Pal],
    }
}

/// Keys and candles have their own light. The rest are lit from the sky if there is one, else from the floor.
pub fn shade(objects: &Objects, row: Row<'_>) -> i32 {
    let sector = objects.row(ObjectId::sector(row[Sector] as u32));
    let is_sky_lit = sector[CeilingStat] & plane_bit::SKY != 0 && sector[FloorStat] & plane_bit::SHADES_SPRITES == 0;
    match (row[Statnum], row[Type]) {
        (status::ITEM, sprite::FIRST_KEY..=sprite::LAST_KEY) => BRIGHTEST,
        (status::DECORATION, sprite::CANDLE) if row[Extra] <= 0 || row.is(State) => BRIGHTEST,
        (status::DECORATION, sprite::CANDLE) => UNLIT_CANDLE,
        _ => row[Shade].saturating_add(sector[if is_sky_lit { CeilingShade } else { FloorShade }]),
    }
}
