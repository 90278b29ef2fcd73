//! How the games scroll each zone's background.
//!
//! The numbers of Sonic 1, 2 and 3 are the games', less their ripples and drifting clouds. Those marked "by eye" are ours.

use crate::model::Game::{self, *};
use crate::model::Level;

/// Rows of the background that move together, or in steps whose rates go evenly from one to another.
#[derive(Clone, Copy)]
pub struct Band {
    pub height: u16,
    pub step: u16,
    /// The share of the camera's movement from side to side, at the top and below the bottom.
    pub rates: [f32; 2],
}

/// What goes on past the top or the bottom, for a window that is taller than the game's screen.
#[derive(Clone, Copy)]
pub enum Edge {
    /// The colour of the last row, if it is mostly one. Otherwise nothing.
    Plain,
    /// That many of the last rows, again and again.
    Repeated(u16),
}

#[derive(Clone, Copy)]
pub struct Scrolling {
    /// The top left corner of the picture in the layout, which often holds other things beside it.
    pub corner: [u16; 2],
    pub width: u16,
    pub bands: &'static [Band],
    /// The share of the camera's movement up and down.
    pub fall: f32,
    /// The row at the top of the game's screen while the camera is at the top of the level.
    pub first_row: i16,
    /// Above and below. `None` if the whole picture repeats.
    pub edges: Option<[Edge; 2]>,
    /// It is shown while the camera is left of this.
    pub until: u16,
}

/// As far as the layout is in use.
pub const REST: u16 = u16::MAX;

pub const fn band(height: u16, rate: f32) -> Band {
    ramp(height, height, rate, rate)
}

const fn ramp(height: u16, step: u16, from: f32, to: f32) -> Band {
    Band { height, step, rates: [from, to] }
}

pub const fn scroll(fall: f32, first_row: i16, bands: &'static [Band]) -> Scrolling {
    Scrolling { corner: [0, 0], width: REST, bands, fall, first_row, edges: Some([Edge::Plain; 2]), until: REST }
}

impl Scrolling {
    pub const fn part(self, corner: [u16; 2], width: u16) -> Self {
        Self { corner, width, ..self }
    }

    const fn wide(self, width: u16) -> Self {
        Self { width, ..self }
    }

    /// 0 leaves an edge plain.
    const fn repeating(self, above: u16, below: u16) -> Self {
        const fn edge(rows: u16) -> Edge {
            if rows == 0 { Edge::Plain } else { Edge::Repeated(rows) }
        }
        Self { edges: Some([edge(above), edge(below)]), ..self }
    }

    const fn endless(self) -> Self {
        Self { edges: None, ..self }
    }

    const fn until(self, until: u16) -> Self {
        Self { until, ..self }
    }
}

/// The level's backgrounds from left to right. Empty if it is none of the games' own.
pub fn of(level: &Level) -> &'static [Scrolling] {
    let title = level.act.and_then(|act| act.title()).unwrap_or_default();
    let is_meant = |game: Game, name: &str| game == level.game && (title.contains(name) || level.name.contains(name));
    let found = ZONES.iter().find(|(game, names, _)| names.iter().any(|name| is_meant(*game, name)));
    found.map_or(&[], |(_, _, backgrounds)| backgrounds)
}

#[rustfmt::skip]
const AQUATIC_RUIN: &[Band] = &[
    band(336, 1.1), band(96, 0.1), band(21, 0.3), band(12, 0.4), band(14, 0.5), band(6, 0.6), band(12, 0.7),
    band(31, 0.8), band(48, 0.9), band(REST, 1.1),
];

#[rustfmt::skip]
const MYSTIC_CAVE: &[Band] = &[
    band(37, 0.9), band(23, 0.8), band(18, 0.7), band(7, 0.5), band(7, 0.4), band(2, 0.3), band(2, 0.2), band(48, 0.1),
    band(13, 0.5), band(19, 0.7), band(32, 0.8), band(64, 0.9), band(32, 0.8), band(19, 0.7), band(13, 0.5),
    band(48, 0.1), band(2, 0.2), band(2, 0.3), band(7, 0.4), band(7, 0.5), band(32, 0.6), band(18, 0.7), band(23, 0.8),
    band(37, 0.9),
];

/// The first entry that has a part of the level's name is taken.
#[rustfmt::skip]
const ZONES: &[(Game, &[&str], &[Scrolling])] = &[
    (Sonic1, &["Green Hill", "Ending"], &[
        scroll(-1. / 32., 32, &[band(112, 3. / 8.), band(40, 0.5), ramp(104, 4, 0.5, 1.)]).repeating(0, 32),
    ]),
    (Sonic1, &["Marble"], &[
        scroll(0.75, 170, &[ramp(80, 16, 0.5, 0.125), band(32, 0.25), band(144, 0.5), band(REST, 0.75)])
            .part([0, 512], REST).repeating(80, 256),
    ]),
    (Sonic1, &["Spring Yard"], &[
        scroll(3. / 16., 0, &[ramp(128, 16, 0.5, 1. / 16.), band(80, 0.125), band(96, 0.25), ramp(208, 16, 0.5, 0.96)]),
    ]),
    (Sonic1, &["Labyrinth", "Scrap Brain Zone Act 3"], &[scroll(0.5, 0, &[band(REST, 0.5)]).endless()]),
    (Sonic1, &["Star Light"], &[
        scroll(0.5, 192, &[ramp(448, 16, 1., 0.125), band(80, 3. / 16.), band(80, 0.25), band(REST, 0.5)])
            .part([0, 192], REST).repeating(0, 256),
    ]),
    (Sonic1, &["Scrap Brain Zone Act 1"], &[
        scroll(0.125, 0, &[ramp(64, 16, 0.25, 3. / 16.), band(160, 0.25), band(112, 3. / 8.), band(176, 0.5)]),
    ]),
    (Sonic1, &["Scrap Brain", "Final Zone"], &[scroll(0.125, 0, &[band(REST, 0.25)]).endless()]),

    (Sonic2, &["Emerald Hill"], &[
        scroll(0., 0, &[band(101, 1. / 64.), band(11, 0.), band(16, 1. / 16.), band(16, 3. / 32.), ramp(112, 4, 0.125, 1.)])
            .repeating(0, 32),
    ]),
    (Sonic2, &["Chemical Plant"], &[scroll(0.25, 0, &[band(304, 0.125), band(REST, 0.5)]).repeating(0, 256)]),
    (Sonic2, &["Aquatic Ruin Zone Act 1"], &[scroll(1., -384, AQUATIC_RUIN).repeating(0, 256)]),
    (Sonic2, &["Aquatic Ruin"], &[scroll(0.5, -112, AQUATIC_RUIN).repeating(0, 256)]),
    (Sonic2, &["Casino Night"], &[
        scroll(1. / 64., 0, &[ramp(112, 16, 1., 0.23), band(32, 1. / 16.), band(112, 0.125)]).repeating(96, 16),
    ]),
    (Sonic2, &["Hill Top"], &[
        scroll(0., 0, &[band(128, 0.125), ramp(96, 8, 0.125, 0.5), band(32, 0.5)]).wide(1024).repeating(0, 32),
    ]),
    (Sonic2, &["Mystic Cave Zone Act 1"], &[scroll(1. / 3., -320, MYSTIC_CAVE).endless()]),
    (Sonic2, &["Mystic Cave"], &[scroll(1. / 6., -16, MYSTIC_CAVE).endless()]),
    (Sonic2, &["Oil Ocean"], &[scroll(0.125, 80, &[band(REST, 0.125)]).repeating(0, 32)]),
    (Sonic2, &["Metropolis"], &[scroll(0.25, 0, &[band(REST, 0.125)]).endless()]),
    // By eye: in the game these clouds move with time.
    (Sonic2, &["Wing Fortress"], &[scroll(0.5, 512, &[band(REST, 0.5)]).part([0, 512], 2048).endless()]),

    // By eye: the sea, without the beach that the game slides in.
    (Sonic3K, &["Angel Island Zone Act 1 Intro"], &[
        scroll(0., 896, &[band(96, 1. / 32.), ramp(160, 8, 1. / 16., 0.5)]).part([0, 896], 512).repeating(0, 32),
    ]),
    (Sonic3K, &["Angel Island Zone Act 1"], &[
        scroll(0.5, 0, &[
            band(208, 11. / 64.), band(32, 9. / 64.), band(48, 7. / 64.), band(48, 5. / 64.), band(16, 3. / 64.),
            band(16, 1. / 64.), band(16, 1. / 32.), band(13, 1. / 16.), band(15, 7. / 16.), band(6, 0.5),
            band(14, 9. / 16.), band(80, 10. / 16.), band(32, 9. / 16.), band(352, 0.5),
        ]).wide(4096),
    ]),
    (Sonic3K, &["Angel Island"], &[
        scroll(0.5, 0, &[
            band(16, 41. / 64.), band(32, 44. / 64.), band(56, 47. / 64.), band(88, 50. / 64.), band(40, 47. / 64.),
            band(64, 44. / 64.), band(56, 41. / 64.), band(24, 38. / 64.), band(24, 35. / 64.), band(144, 0.5),
            band(72, 35. / 64.), band(16, 38. / 64.), band(8, 41. / 64.),
        ]).wide(512).endless(),
    ]),
    // By eye: the walls.
    (Sonic3K, &["Hydrocity Zone Act 1"], &[
        scroll(0.25, 12, &[
            band(96, 0.25), band(240, 1. / 16.), band(80, 0.25), ramp(96, 8, 1., 0.25), ramp(96, 8, 0.25, 1.),
            band(REST, 0.25),
        ]).wide(512).repeating(64, 64),
    ]),
    (Sonic3K, &["Hydrocity"], &[
        scroll(0.25, 0, &[
            band(8, 6. / 16.), band(8, 5. / 16.), band(144, 2. / 16.), band(16, 3. / 16.), band(8, 6. / 16.),
            band(48, 0.5), band(24, 7. / 16.), band(8, 6. / 16.), band(8, 5. / 16.), band(168, 0.25),
            band(48, 0.5), band(24, 7. / 16.), band(8, 6. / 16.), band(8, 5. / 16.), band(168, 0.25),
            band(48, 0.5), band(24, 7. / 16.), band(8, 6. / 16.), band(8, 5. / 16.), band(176, 2. / 16.),
            band(16, 3. / 16.), band(8, 6. / 16.), band(REST, 0.5),
        ]).wide(512).endless(),
    ]),
    (Sonic3K, &["Marble Garden Zone Act 1"], &[
        scroll(0., 0, &[
            band(40, 1. / 16.), band(8, 0.125), band(13, 9. / 64.), band(19, 10. / 64.), ramp(32, 8, 11. / 64., 15. / 64.),
            band(24, 15. / 64.), band(120, 0.25),
        ]).wide(512).repeating(0, 32),
    ]),
    (Sonic3K, &["Marble Garden"], &[
        scroll(3. / 16., 0, &[
            band(232, 1. / 16.), band(12, 0.125), ramp(12, 6, 3. / 16., 5. / 16.), ramp(16, 8, 5. / 16., 7. / 16.),
            band(24, 7. / 16.), band(216, 0.5),
        ]).wide(1024),
    ]),
    (Sonic3K, &["Carnival Night"], &[
        scroll(13. / 128., 0, &[band(128, 1. / 16.), band(48, 0.125), band(96, 0.25), band(192, 7. / 16.), band(48, 0.5)])
            .wide(512),
    ]),
    (Sonic3K, &["Icecap Zone Act 1"], &[
        scroll(1. / 128., 0, &[band(128, 1. / 32.), band(256, 0.25)]).part([6272, 0], 512).repeating(0, 64).until(0x3940),
        scroll(0.5, 0, &[band(1024, 0.5)]).wide(6272).endless(),
    ]),
    // The game shows the top 256 rows out of doors, and the rest in caves.
    (Sonic3K, &["Icecap"], &[
        scroll(0.25, -168, &[
            band(256, 0.125), band(160, 0.5), band(64, 7. / 16.), band(32, 6. / 16.), band(24, 5. / 16.), band(64, 0.25),
            band(8, 5. / 16.), band(8, 6. / 16.), band(24, 7. / 16.), band(REST, 0.5),
        ]).wide(512).repeating(0, 128),
    ]),
    (Sonic3K, &["Launch Base Zone Act 1"], &[
        scroll(1. / 16., 0, &[band(208, 1. / 16.), band(24, 0.125), ramp(16, 8, 17. / 128., 19. / 128.), band(REST, 19. / 128.)]),
    ]),
    // By eye: its rate from side to side, and all that follows.
    (Sonic3K, &["Launch Base"], &[scroll(27. / 64., 63, &[band(REST, 0.125)]).wide(512).repeating(0, 128)]),
    (Sonic3K, &["Mushroom Hill"], &[scroll(5. / 32., 118, &[band(REST, 3. / 8.)]).wide(512).repeating(128, 128)]),
    (Sonic3K, &["Flying Battery"], &[scroll(0.5, 0, &[band(REST, 0.25)]).wide(512).endless()]),
    (Sonic3K, &["Sandopolis Zone Act 1"], &[scroll(1. / 16., 0, &[band(REST, 1. / 16.)]).wide(512)]),
    (Sonic3K, &["Sandopolis"], &[scroll(0.5, 0, &[band(REST, 0.5)]).wide(512).endless()]),
    (Sonic3K, &["Lava Reef Zone Act 1"], &[scroll(0.125, 0, &[band(640, 0.125)]).wide(1536).repeating(128, 128)]),
    (Sonic3K, &["Sky Sanctuary Zone Act 1"], &[scroll(0.25, 128, &[band(REST, 0.125)]).part([7168, 0], 512).endless()]),
    (Sonic3K, &["Sky Sanctuary"], &[scroll(0.5, 0, &[band(REST, 0.125)]).part([512, 0], 512)]),
    (Sonic3K, &["Death Egg Zone Act"], &[scroll(0., 0, &[band(224, 0.)]).wide(320)]),
    (SonicCd, &["Palmtree Panic Act 1: Present"], &[
        scroll(0.125, 368, &[band(448, 0.125), band(144, 3. / 16.), band(48, 0.25), ramp(256, 8, 0.25, 1.)]).repeating(0, 64),
    ]),
];
