//! What the Solidity panels say of a Sonic level's own data.

use levelscope_common::terrain::words;
use levelscope_common::terrain::words::hex;
use levelscope_level::terrain::Ground;
use levelscope_render::compositor::block_pixels;
use levelscope_scene::sheet::{Block, Row};
use levelscope_scene::text::{Text, Tone};

use crate::choices::LevelView;
use crate::{paint, props};

/// Without a spot, it is about the whole level.
pub fn sheet(shown: &LevelView<'_>, spot: Option<[i32; 2]>) -> Vec<Block> {
    let Some(pixel) = spot else { return shown.solids().sheet(props::level_solidity(shown)) };
    let terrain = shown.solids().here(pixel, &|ground| {
        let art = block_pixels(&shown.terrain().art, ground.block, ground.flip, shown.frame());
        (paint::art_colours(shown.palette()).picture(&art), shape_rows(ground))
    });
    props::add_to_solidity_here(shown, pixel, terrain)
}

fn shape_rows(ground: &Ground<'_>) -> Vec<Row> {
    let numbers = |array: &[i8]| Text::toned(Tone::Code, array.iter().map(i8::to_string).collect::<Vec<_>>().join(" "));
    let flag_note = if words::true_angle(ground).is_none() { ": an odd value means no angle" } else { "" };
    vec![
        Row::new("Block number", hex(ground.block)),
        Row::new("Shape", format!("{}, {}", hex(ground.shape_number), words::flip(ground.flip))),
        Row::new("Stored angle", format!("{}{flag_note}", hex(ground.shape.angle))),
        Row::new("Stored heights", numbers(&ground.shape.heights)),
        Row::new("Stored widths", numbers(&ground.shape.widths)),
    ]
}
