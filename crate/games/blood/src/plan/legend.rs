//! What the plan's colours and marks mean.

use levelscope_render::{Colour, Theme};
use levelscope_scene::sheet::{Block, Glyph, Item, LegendEntry};

use super::palette::{self, INDOOR_TONES, Tone};
use super::{Plan, WallKind};
use crate::guide::{Guide, Key, glyphs};

/// The few entries that stand on the canvas. Only what the map has is listed.
pub fn in_short(plan: &Plan, guide: &Guide, theme: Theme) -> Vec<LegendEntry> {
    let has =
        |is_wanted: fn(Tone) -> bool| plan.outlines.largest_first().any(|sector| is_wanted(plan.tones.of(sector)));
    let entry = |label, tones: &[Tone]| LegendEntry {
        label,
        colours: tones.iter().map(|tone| tone.colour(theme).to_string()).collect(),
        outline: None,
    };
    let heights: Vec<Tone> = (0..INDOOR_TONES).map(Tone::Indoors).collect();
    let entries = [
        has(|tone| matches!(tone, Tone::Indoors(_))).then(|| entry("Low to high", &heights)),
        has(|tone| matches!(tone, Tone::Outdoors(_))).then(|| entry("Outdoors", &[Tone::Outdoors(1)])),
        has(Tone::is_wet).then(|| entry("Water", &[Tone::OpenWater])),
        (!guide.secrets.is_empty()).then(|| LegendEntry { outline: Some(glyphs::STAR), ..entry("Secret", &[]) }),
        has(|tone| matches!(tone, Tone::Harmful | Tone::Waste)).then(|| entry("Harmful", &[Tone::Harmful])),
    ];
    entries.into_iter().flatten().collect()
}

pub fn in_full(theme: Theme) -> Block {
    let floors = [
        ("Indoors, low", Tone::Indoors(0)),
        ("Indoors, high", Tone::Indoors(INDOOR_TONES - 1)),
        ("Outdoors", Tone::Outdoors(1)),
        ("Water", Tone::Shallows),
        ("Under water", Tone::UnderWater),
        ("Harmful floor", Tone::Harmful),
    ];
    let floors = floors.map(|(label, tone)| (label, tone.colour(theme)));
    let things = [
        ("Door", palette::door(theme)),
        ("Lift", palette::lift(theme)),
        ("Teleporter", palette::TELEPORT),
        ("Enemy", palette::ENEMY),
        ("Item", Colour::WHITE),
    ];
    let walls = [WallKind::Solid, WallKind::Wired, WallKind::Masked, WallKind::Blocking, WallKind::Ledge];
    let walls = walls.map(|kind| (kind.label(), kind.colour(theme)));
    let swatches = floors.into_iter().chain(things).chain(walls).map(|(label, colour)| Item::new(label).swatch(colour));
    let marks = [
        ("Start", Glyph::plain(glyphs::START)),
        ("Exit", Glyph::plain(glyphs::FLAG)),
        ("Secret", Glyph::new(glyphs::STAR, Colour::WHITE)),
        ("Lock and door, in their key's colour", Glyph::new(glyphs::LOCK, Key::Fire.colour())),
    ];
    let marks = marks.map(|(label, glyph)| Item { glyph: Some(glyph), ..Item::new(label) });
    let reading = "Zoom in for more: stairs, doors and lifts from 15%, enemies, items and switches from 40%, and the \
                   rest from 100%. Two squares with the same letter are one place. A filled icon is On.";
    Block::section("Legend", vec![Block::List { items: swatches.chain(marks).collect() }, Block::hint(reading)])
}
