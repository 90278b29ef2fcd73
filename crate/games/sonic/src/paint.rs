//! The colours of the terrain, and the passes that composite it.

use levelscope_common::terrain::marks::{WATER, WATER_TINT};
use levelscope_common::terrain::pieces::{LIGHT, VEIL};
use levelscope_render::Colour;
use levelscope_render::compositor::{Colours, HIGH_PRIORITY, Ink, Pass, Stack};

use crate::choices::LevelView;
use crate::layers;
use crate::model::{BACKGROUND, Palette};
use crate::settings::Priority;

pub fn palette_colour(palette: &Palette, index: u8) -> Colour {
    let [red, green, blue] = palette.rgb(index);
    Colour([red, green, blue, u8::MAX])
}

/// The colours for pictures of single pieces, which show both priorities.
pub fn art_colours(palette: &Palette) -> Colours {
    Colours::from_fn(|byte| if byte == 0 { Colour::CLEAR } else { palette_colour(palette, byte) })
}

pub fn stack(shown: &LevelView<'_>) -> Stack {
    let planes = shown.planes();
    let mut passes =
        Vec::from_iter(planes.iter().flat_map(|&plane| passes(shown, plane, Some(&plane) == planes.last())));
    let has_backdrop = shown.view.shows(layers::BACKDROP);
    passes.extend(shown.solids().pass(!planes.is_empty(), has_backdrop || shown.has_scrolling_background()));
    stack_of(shown, passes, has_backdrop && !shown.has_scrolling_background())
}

/// The background alone, for its strips to be cut from.
pub fn background(shown: &LevelView<'_>) -> Stack {
    let passes = passes(shown, BACKGROUND, shown.planes().is_empty()).collect();
    stack_of(shown, passes, shown.view.shows(layers::BACKDROP))
}

fn stack_of(shown: &LevelView<'_>, passes: Vec<Pass>, has_backdrop: bool) -> Stack {
    let backdrop = |is_wet| if has_backdrop { art_colour(shown, Palette::BACKDROP, is_wet) } else { Colour::CLEAR };
    Stack {
        size: shown.size(),
        backdrop: [false, true].map(backdrop),
        water_line: shown.water_line().map(usize::from),
        passes,
    }
}

/// A plane's art, and the light on the chosen piece. The plane in front veils all else.
fn passes(shown: &LevelView<'_>, plane: usize, is_in_front: bool) -> impl Iterator<Item = Pass> + use<> {
    let light = shown.piece().map(|piece| {
        let elsewhere = if is_in_front { VEIL } else { Colour::CLEAR };
        let colours = Colours::from_fn(|used| if used == 0 { elsewhere } else { LIGHT });
        Pass { period: shown.period(plane), ..Pass::dry(plane, Ink::Uses(piece, shown.frame()), colours, u8::MAX) }
    });
    [art_pass(shown, plane)].into_iter().chain(light)
}

pub fn art_colour(shown: &LevelView<'_>, index: u8, is_wet: bool) -> Colour {
    match (is_wet, shown.water_palette_number()) {
        (false, _) => palette_colour(shown.palette(), index),
        (true, Some(number)) => palette_colour(&shown.level.palettes[number], index),
        (true, None) => palette_colour(shown.palette(), index).mix(WATER, WATER_TINT),
    }
}

fn art_pass(shown: &LevelView<'_>, layer: usize) -> Pass {
    let priority = shown.priority();
    let is_hidden =
        |byte: u8| byte == 0 || priority == if byte < HIGH_PRIORITY { Priority::High } else { Priority::Low };
    let colours =
        |is_wet| Colours::from_fn(|byte| if is_hidden(byte) { Colour::CLEAR } else { art_colour(shown, byte, is_wet) });
    Pass {
        layer,
        period: shown.period(layer),
        ink: Ink::Art(shown.frame()),
        colours: [false, true].map(colours),
        opacity: u8::MAX,
    }
}
