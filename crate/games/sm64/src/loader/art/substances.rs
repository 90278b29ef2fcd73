//! What a missing texture is likely to show. The colours are our own idea of grass, stone and so on.

use levelscope_render::Colour;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Clear,
    Chequers,
    Bricks,
    /// Green hills before the substance.
    Hills,
    Disc,
    /// A soft, dark spot.
    Shadow,
    Lattice,
    Tree,
    Conifer,
    /// A pair of eyes with nothing around them, and on the substance.
    Eyes,
    Face,
}

#[derive(Clone, Copy)]
pub struct Substance {
    pub colour: Colour,
    pub pattern: Pattern,
}

const GRASS: Substance = Substance::plain(0x58b440);
const EARTH: Substance = Substance::plain(0xd2b072);
const CLIFF: Substance = Substance::plain(0xb08d62);
const STONE: Substance = Substance::plain(0xbdbab0);
const PAVING: Substance = Substance::plain(0xe4dfd0);
const DARK_STONE: Substance = Substance::plain(0x7d7470);
const SAND: Substance = Substance::plain(0xecd08a);
const SNOW: Substance = Substance::plain(0xf4f8ff);
const ICE: Substance = Substance::plain(0xb4dcf4);
const WOOD: Substance = Substance::plain(0xb07a42);
const METAL: Substance = Substance::plain(0x9aa4ae);
const WATER: Substance = Substance::plain(0x4f94e8);
const LAVA: Substance = Substance::plain(0xf8641c);
const GOLD: Substance = Substance::plain(0xffd928);
const RED: Substance = Substance::plain(0xd83430);
const BLACK: Substance = Substance::plain(0x2a2c3c);
const WHITE: Substance = Substance::plain(0xf8f8f8);
const BRICKS: Substance = Substance::plain(0xd8d4ca).with(Pattern::Bricks);
const SKY: Substance = Substance::plain(0x8cb8f8);
pub const PLASTER: Substance = Substance::plain(0xe6dfcf);
pub const PAINTING: Substance = Substance::plain(0x5c98e8).with(Pattern::Hills);
pub const RAILING: Substance = Substance::plain(0x8a7458);

/// Words in a texture's path. The first row with one of them wins, so parts come before wholes.
const BY_WORD: &[(&str, Substance)] = &[
    ("snowy_pine", SNOW.with(Pattern::Conifer)),
    ("pine_tree", Substance::plain(0x2c7c40).with(Pattern::Conifer)),
    ("actors/tree/", Substance::plain(0x34962e).with(Pattern::Tree)),
    ("goomba_face", Substance::plain(0xa85a28).with(Pattern::Face)),
    ("whomp_face", STONE.with(Pattern::Face)),
    ("thwomp_face", Substance::plain(0x6c8cd8).with(Pattern::Face)),
    ("eyeball", WHITE),
    ("_eye _iris", WHITE.with(Pattern::Eyes)),
    ("_overlay _mouth _frown _nostril door_sign", WHITE.with(Pattern::Clear)),
    ("tooth egg cloud boo_ toad", WHITE),
    ("buddy", Substance::plain(0xf46c9c)),
    ("crown star_ coin_front yellow exclamation_box_front exclamation_box_side horn beak", GOLD),
    ("bob-omb bomb chain_ball chomp bully_ bullet cannon_barrel amp_body", BLACK),
    ("goomba", Substance::plain(0xa85a28)),
    ("thwomp blue vanish_cap", Substance::plain(0x6c8cd8)),
    ("wing_cap heart tongue plant_skin flyguy carpet roof", RED),
    ("purple chuckya", Substance::plain(0x9458d0)),
    ("1-up pipe shell metal_cap leaf leaves stem seaweed bush grass lawn moss", GRASS),
    ("lava flame", LAVA),
    ("water bubble", WATER),
    ("snow blizzard", SNOW),
    ("sand", SAND),
    ("metal cannon cage grate", METAL),
    ("wood door cork box pole sign plank bark chair chest", WOOD),
    ("checker", STONE.with(Pattern::Chequers)),
    ("dirt soil path", EARTH),
    ("whomp rock stone brick", STONE),
];

/// The game's shared textures have only numbers for names. These are the ones that neither slope nor sound gives away.
const SHARED: &[(&str, Substance)] = &[
    ("inside_09004000", WHITE.with(Pattern::Chequers)),
    ("inside_09005000 outside_09007800", RED),
    ("inside_09000000", SKY.with(Pattern::Hills)),
    ("inside_09001000", SKY),
    ("inside_09008800 generic_09001800 outside_0900A000", WOOD),
    ("inside_09003000 outside_09001000 grass_09000800 grass_09008800", BRICKS),
    ("outside_09003000 outside_09006000 generic_09003000 generic_09003800 generic_09004800", STONE),
    ("generic_09009000 generic_09005000", Substance::plain(0xa39a88)),
    ("outside_0900A800", DARK_STONE),
    ("outside_09004800 outside_09003800", GRASS),
    ("grass_09008000 grass_09005000", CLIFF),
];

/// The skies, in the order of their numbers.
const SKIES: [(&str, u32); 10] = [
    ("OCEAN", 0x8cbcf4),
    ("FLAMING", 0x6c2414),
    ("UNDERWATER", 0x5c88b4),
    ("BELOW_CLOUDS", 0x9cc4f8),
    ("SNOW", 0xa8c4ec),
    ("DESERT", 0xa4c8e8),
    ("HAUNTED", 0x1c2040),
    ("GREEN", 0x1c3c2c),
    ("ABOVE_CLOUDS", 0xb0c8f4),
    ("PURPLE", 0x54347c),
];

/// The colour of a skybox, from its constant or its number.
pub fn sky(written: &str) -> Colour {
    let named = SKIES.iter().position(|(word, _)| written.contains(word));
    Colour::rgb(SKIES.get(named.or(written.parse().ok()).unwrap_or(0)).unwrap_or(&SKIES[0]).1)
}

pub fn shared(symbol: &str) -> Option<Substance> {
    SHARED.iter().find(|(symbols, _)| symbols.split(' ').any(|own| own == symbol)).map(|&(_, substance)| substance)
}

/// What the words of a texture's path or symbol say that it is.
pub fn named(name: &str) -> Option<Substance> {
    // The folders of shared textures are named for a kind of level, and not for what is in them.
    let is_shared = name.starts_with("textures/") || name.starts_with("levels/");
    let telling = if is_shared { name.rsplit('/').next()? } else { name };
    let row = BY_WORD.iter().find(|(words, _)| words.split(' ').any(|word| telling.contains(word)));
    row.filter(|_| !telling.contains("_textures.")).map(|&(_, substance)| substance)
}

/// What flows over a type of surface.
pub fn flowing(surface: &str) -> Option<Substance> {
    [("BURNING", LAVA), ("QUICKSAND", SAND)].into_iter().find(|(word, _)| surface.contains(word)).map(|(_, own)| own)
}

fn has(banks: &[String], name: &str) -> bool {
    banks.iter().any(|bank| bank == name)
}

/// A floor is made of what Mario's steps on it sound like, which goes by the area's terrain and the surface's type.
pub fn ground(terrain: &str, banks: &[String], surface: &str) -> Substance {
    let is_noisy = surface.contains("NOISE");
    let is_hard = surface.contains("HARD");
    let is_slippery = surface.contains("SLIPPERY") && !surface.contains("NOT_SLIPPERY") || surface == "ICE";
    flowing(surface).unwrap_or(match terrain.trim_start_matches("TERRAIN_") {
        "SNOW" if is_noisy => WOOD,
        "SNOW" if is_hard || surface == "ICE" => ICE,
        "SNOW" => SNOW,
        "SAND" if !is_noisy && !is_hard => SAND,
        "SPOOKY" if !is_noisy => WOOD,
        "GRASS" | "" if is_noisy && is_slippery => EARTH,
        "GRASS" | "" if is_noisy || is_slippery => GRASS,
        "GRASS" | "" | "WATER" if !is_hard => EARTH,
        "STONE" if is_noisy => GRASS,
        "SLIDE" if has(banks, "snow") => ICE,
        _ if has(banks, "fire") => DARK_STONE,
        _ => PAVING,
    })
}

pub fn wall(terrain: &str, banks: &[String]) -> Substance {
    match terrain.trim_start_matches("TERRAIN_") {
        _ if has(banks, "inside") => PLASTER,
        _ if has(banks, "fire") || has(banks, "spooky") => DARK_STONE,
        _ if has(banks, "cave") || has(banks, "mountain") => CLIFF,
        "GRASS" | "" | "SAND" => CLIFF,
        "SNOW" => Substance::plain(0x9c9cb0),
        _ => STONE,
    }
}

impl Substance {
    pub const fn plain(colour: u32) -> Self {
        Self { colour: Colour::rgb(colour), pattern: Pattern::Plain }
    }

    const fn with(self, pattern: Pattern) -> Self {
        Self { pattern, ..self }
    }

    /// A little darker, by an amount that goes by the name, so that two textures of one substance can be told apart.
    pub fn varied(self, name: &str) -> Self {
        let hash = name.bytes().fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
        Self { colour: self.colour.mix(Colour::rgb(0x403020), f64::from(hash % 7) * 0.035), ..self }
    }
}

impl Pattern {
    /// The colour at a point of the picture, which spans 0 to 1 to the right and downwards.
    pub fn at(self, colour: Colour, x: f32, y: f32) -> Colour {
        let off_middle = (x - 0.5).abs();
        // 0 in the middle of an ellipse, and 1 on its edge.
        let within = |[left, top]: [f32; 2], [wide, high]: [f32; 2]| {
            let (across, down) = ((off_middle - left) / wide, (y - top) / high);
            across * across + down * down
        };
        let rounded = |share: f32| colour.mix(Colour::rgb(0), f64::from(0.22 * share * share + 0.15 * y));
        let disc = within([0.0, 0.5], [0.48, 0.48]);
        match self {
            Self::Plain => colour,
            Self::Chequers if (x < 0.5) == (y < 0.5) => colour,
            Self::Chequers => colour.mix(Colour::rgb(0), 0.72),
            Self::Bricks => {
                // Four courses of two bricks, each shifted by half a brick.
                let course = y * 4.0;
                let is_joint = course.fract() < 0.125 || (x * 2.0 + course.floor() / 2.0).fract() < 0.0625;
                colour.mix(Colour::rgb(0), if is_joint { 0.16 } else { 0.0 })
            }
            Self::Hills if y > 0.45 + 1.4 * off_middle * off_middle => GRASS.colour,
            Self::Hills => colour,
            Self::Disc if disc < 1.0 => rounded(disc),
            Self::Shadow => colour.with_alpha((110.0 * (2.0 - 2.0 * disc).clamp(0.0, 1.0)) as u8),
            Self::Lattice if [x, y].iter().any(|at| (at * 2.0).fract() < 0.27) => colour,
            Self::Tree if within([0.0, 0.39], [0.46, 0.37]) < 1.0 => rounded(within([0.0, 0.39], [0.46, 0.37])),
            Self::Conifer if y < 0.85 && off_middle < 0.52 * y => rounded(off_middle * 2.0),
            Self::Tree | Self::Conifer if off_middle < 0.06 && y > 0.5 => WOOD.colour,
            Self::Eyes | Self::Face if within([0.15, 0.47], [0.05, 0.11]) < 1.0 => BLACK.colour,
            Self::Eyes | Self::Face if within([0.17, 0.45], [0.12, 0.22]) < 1.0 => WHITE.colour,
            Self::Face => colour,
            _ => colour.with_alpha(0),
        }
    }
}
