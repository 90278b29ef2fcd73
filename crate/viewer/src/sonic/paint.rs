//! The colours of the terrain, and the passes that composite it.

use levelscope_level::sonic::{FOREGROUND, Palette};
use levelscope_level::terrain::Solidity;
use levelscope_render::Colour;
use levelscope_render::compositor::{BETWEEN_STRIPES, Colours, HIGH_PRIORITY, Ink, Pass, Stack};

use super::choices::{Priority, Shown};
use super::layers;

pub const CLEAR: Colour = Colour([0; 4]);
pub const WATER: Colour = Colour::rgb(0x1e6fd9);
/// How much of the water's colour art takes on where the level has no palette for it.
const WATER_TINT: f64 = 0.4;
/// Covers what a lit piece is not.
const VEIL: Colour = Colour::BACKDROP.with_alpha(170);

/// Orange, blue and white differ in lightness as well as hue, under every kind of colour blindness.
pub fn solidity_colour(solidity: Solidity) -> Colour {
    match solidity {
        Solidity::None => CLEAR,
        Solidity::Top => Colour::rgb(0xe69f00),
        Solidity::Sides => Colour::rgb(0x2a7fd4),
        Solidity::All => Colour::rgb(0xf4f4f4),
    }
}

pub fn palette_colour(palette: &Palette, index: u8) -> Colour {
    let [red, green, blue] = palette.rgb(index);
    Colour([red, green, blue, u8::MAX])
}

/// For pictures of single pieces, which show both priorities.
pub fn art_colours(palette: &Palette) -> Colours {
    Colours::from_fn(|byte| if byte == 0 { CLEAR } else { palette_colour(palette, byte) })
}

pub fn stack(shown: &Shown<'_>) -> Stack {
    let planes = shown.planes();
    let mut passes = Vec::new();
    for &plane in &planes {
        passes.push(art_pass(shown, plane));
        if let Some(piece) = shown.piece() {
            let elsewhere = if Some(&plane) == planes.last() { VEIL } else { CLEAR };
            let colours = Colours::from_fn(|used| if used == 0 { elsewhere } else { Colour::LIVE.with_alpha(70) });
            let pass = dry_pass(plane, Ink::Uses(piece, shown.frame()), colours, u8::MAX);
            passes.push(Pass { period: shown.period(plane), ..pass });
        }
    }
    passes.extend(solidity_pass(shown, !planes.is_empty()));
    let backdrop = |is_wet| match shown.view.shows(layers::BACKDROP) {
        true => art_colour(shown, Palette::BACKDROP, is_wet),
        false => CLEAR,
    };
    Stack {
        size: shown.size(),
        backdrop: [false, true].map(backdrop),
        water_line: shown.water_line().map(usize::from),
        passes,
    }
}

fn art_colour(shown: &Shown<'_>, index: u8, is_wet: bool) -> Colour {
    match (is_wet, shown.water_palette_number()) {
        (false, _) => palette_colour(shown.palette(), index),
        (true, Some(number)) => palette_colour(&shown.level.palettes[number], index),
        (true, None) => palette_colour(shown.palette(), index).mix(WATER, WATER_TINT),
    }
}

fn art_pass(shown: &Shown<'_>, layer: usize) -> Pass {
    let priority = shown.priority();
    let is_hidden =
        |byte: u8| byte == 0 || priority == if byte < HIGH_PRIORITY { Priority::High } else { Priority::Low };
    let colours =
        |is_wet| Colours::from_fn(|byte| if is_hidden(byte) { CLEAR } else { art_colour(shown, byte, is_wet) });
    Pass {
        layer,
        period: shown.period(layer),
        ink: Ink::Art(shown.frame()),
        colours: [false, true].map(colours),
        opacity: u8::MAX,
    }
}

/// Over art, what is not solid is dark, so that the pass's opacity fades one picture into the other.
fn solidity_pass(shown: &Shown<'_>, is_over_art: bool) -> Option<Pass> {
    let ink = match shown.paths()[..] {
        [] => return None,
        [path] => Ink::Solidity(path),
        _ => Ink::BothPaths,
    };
    let is_over_something = is_over_art || shown.view.shows(layers::BACKDROP);
    let colours = Colours::from_fn(|byte| match byte {
        0 if is_over_something => Colour::BACKDROP,
        BETWEEN_STRIPES => Colour::rgb(0x3a4150),
        _ => solidity_colour(Solidity::from_bits(byte.into())),
    });
    let opacity = if is_over_art { (u32::from(shown.fade()) * 255 / 100) as u8 } else { u8::MAX };
    Some(dry_pass(FOREGROUND, ink, colours, opacity))
}

/// A pass that looks the same under water.
fn dry_pass(layer: usize, ink: Ink, colours: Colours, opacity: u8) -> Pass {
    Pass { layer, period: None, ink, colours: [colours.clone(), colours], opacity }
}
