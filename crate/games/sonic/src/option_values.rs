//! What each option of a Sonic level may be.

use levelscope_common::terrain::of_terrain;
use levelscope_scene::option_values::{BOOLEANS, index, number, one_of, takes};
use levelscope_scene::{HALF_WAY, WATER_LINE};

use crate::choices::{PALETTE, PRIORITY, Priority, SHORTEST_WRAP, SWAPPED, Shown, TIME_ZONE, WATER_PALETTE, WRAP};
use crate::model::TimeZone;
use crate::objects::largest_subtype;

pub fn check(shown: &Shown<'_>, key: &str, value: &str) -> Result<(), String> {
    let level = shown.level;
    let height = value.parse::<u16>().ok();
    match key.split_once('.').unwrap_or((key, "")) {
        (PRIORITY, _) => one_of(value, [Priority::Both, Priority::Low, Priority::High]),
        (PALETTE | WATER_PALETTE, _) => index(value, level.palettes.len(), "palette"),
        (WATER_LINE, _) => takes(value == HALF_WAY || height.is_some(), "a height in pixels, or half"),
        (WRAP, _) => takes(
            height.is_some_and(|height| height == 0 || height >= SHORTEST_WRAP),
            format!("0, or a height from {SHORTEST_WRAP} to {}", u16::MAX),
        ),
        (SWAPPED, _) => one_of(value, BOOLEANS),
        (TIME_ZONE, _) if value.parse::<TimeZone>().is_ok() || value.eq_ignore_ascii_case("all") => Ok(()),
        (TIME_ZONE, _) => one_of(value, ["Past", "Present", "Future", "All"]),
        ("definition", _) => number(value, 0..=u16::MAX),
        (name @ ("subtype" | "flip"), object) => {
            index(object, level.objects.len(), "object")?;
            number(value, 0..=if name == "flip" { 3 } else { largest_subtype(level) })
        }
        _ => of_terrain(shown, key, value),
    }
}
