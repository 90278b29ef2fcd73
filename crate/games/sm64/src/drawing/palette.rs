//! The colours of surfaces.

use std::collections::BTreeMap;

use levelscope_render::{Colour, Theme};

use super::{middle, span};
use crate::model::{Family, Names, Surface, SurfaceClass};

/// Colours for surface types whose names contain these words. The first match wins.
const BY_WORD: [(&str, u32); 14] = [
    ("DEFAULT", 0x7c8794),
    ("BURNING", 0xe8552d),
    ("QUICKSAND", 0xc9a14f),
    ("WARP", 0xb678f0),
    ("PAINTING", 0x8f6fb8),
    ("NOT_SLIPPERY", 0x5d9a55),
    ("VERY_SLIPPERY", 0x9fe3f2),
    ("SLIPPERY", 0x62a8c7),
    ("ICE", 0xd3f3ff),
    ("WATER", 0x3d7bdf),
    ("WIND", 0xa9d8c2),
    ("HANGABLE", 0xe6c84a),
    ("NOISE_DEFAULT", 0x6f9a78),
    ("HARD", 0xa08671),
];
const OTHERS: [u32; 7] = [0xc78a9b, 0x8a9bd1, 0xb0a86b, 0x5fb3a5, 0xcf9463, 0x9d8fc2, 0x86ad6b];
/// Surface types that Mario passes through.
const PASSABLE_TYPES: [&str; 2] = ["CAMERA_BOUNDARY", "INTANGIBLE"];
/// Surface types that lie far under a level and are larger than it.
const PIT_TYPES: [&str; 2] = ["DEATH_PLANE", "VERTICAL_WIND"];

/// The colours of the lowest floor and of the highest.
pub fn floor_colours(theme: Theme) -> [Colour; 2] {
    theme.pick([0x6fa383, 0xe6f0cf], [0x2c5a52, 0xb5cf9a]).map(Colour::rgb)
}

pub fn selection_colour(theme: Theme) -> Colour {
    theme.pick(Colour::BACKDROP, Colour::SELECTED)
}

pub fn class_colour(class: SurfaceClass) -> Colour {
    match class {
        SurfaceClass::Floor => Colour::rgb(0x7fa883),
        SurfaceClass::Wall => Colour::rgb(0xb59a7c),
        SurfaceClass::Ceiling => Colour::rgb(0xc4607a),
        SurfaceClass::Water => Colour::rgb(0x3d8bff),
    }
}

pub struct Palette {
    types: BTreeMap<u32, Colour>,
    passable: [Option<u32>; 2],
    pits: [Option<u32>; 2],
    /// The height range of the floors.
    heights: (f32, f32),
}

impl Palette {
    pub fn new(surfaces: &[Surface], names: &Names) -> Self {
        let [passable, pits] =
            [PASSABLE_TYPES, PIT_TYPES].map(|pair| pair.map(|name| names.value(Family::Surface, name)));
        let mut palette = Self { types: BTreeMap::new(), passable, pits, heights: (0.0, 0.0) };
        let floors = surfaces.iter().filter(|surface| surface.class == SurfaceClass::Floor && !palette.is_pit(surface));
        let heights = floors.map(|floor| span(floor, 1)).reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)));
        palette.heights = heights.map_or((0.0, 0.0), |(low, high)| (low as f32, high as f32));
        for surface in surfaces {
            let count = palette.types.len();
            palette.types.entry(surface.kind).or_insert_with(|| {
                let name = names.name(Family::Surface, surface.kind).unwrap_or_default();
                let fits = |word: &str| if word == "DEFAULT" { name == word } else { name.contains(word) };
                let own = BY_WORD.iter().find(|(word, _)| fits(word)).map(|&(_, colour)| colour);
                Colour::rgb(own.unwrap_or(OTHERS[count % OTHERS.len()]))
            });
        }
        palette
    }

    /// The colour of a surface's type. A pit is close to the void, since it is larger than the level.
    pub fn of_type(&self, surface: &Surface, theme: Theme) -> Colour {
        let own = self.types.get(&surface.kind).copied().filter(|_| !self.is_pit(surface));
        own.unwrap_or(Colour::rgb(theme.pick(0xf3f0f5, 0x241a24)))
    }

    pub fn is_pit(&self, surface: &Surface) -> bool {
        self.pits.contains(&Some(surface.kind))
    }

    pub fn is_see_through(&self, surface: &Surface) -> bool {
        surface.class == SurfaceClass::Water || self.passable.contains(&Some(surface.kind))
    }

    pub fn colour(&self, surface: &Surface, by_type: bool, theme: Theme) -> Colour {
        let (low, high) = self.heights;
        let share = f64::from((middle(&surface.points())[1] - low) / (high - low).max(1.0)).clamp(0.0, 1.0);
        let [lowest, highest] = floor_colours(theme);
        let colour = match surface.class {
            _ if self.is_pit(surface) => self.of_type(surface, theme),
            _ if by_type => self.of_type(surface, theme).mix(Colour::BACKDROP, 0.25 * (1.0 - share)),
            SurfaceClass::Floor => lowest.mix(highest, share),
            class => class_colour(class),
        };
        colour.with_alpha(if self.is_see_through(surface) { 45 } else { 255 })
    }
}
