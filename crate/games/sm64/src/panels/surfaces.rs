//! The Solidity panel of a whole area: its triangles by class and by surface type.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use levelscope_common::wired::upper_first;
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Icon, Item, LegendEntry, Panel};
use levelscope_scene::text::counted;

use super::settings;
use crate::area_view::AreaView;
use crate::drawing::{class_colour, floor_colours};
use crate::model::{Family, Surface, SurfaceClass};
use crate::scene::{AreaInfo, SURFACE_LAYERS};
use crate::settings::{COLOURS, Colouring};
use crate::words::muted;

pub const PANEL: &str = levelscope_common::terrain::panels::LEVEL_SOLIDITY;
const MOST_TYPES: usize = 100;

pub fn panel() -> Panel {
    let (opening, closing) = (Some(COLOURS.set(Some(Colouring::Type))), Some(COLOURS.reset()));
    Panel { opening, closing, ..Panel::in_toolbar(PANEL, "Solidity", Icon::Solidity) }
}

/// "Very slippery".
pub fn type_name(shown: &AreaView<'_>, kind: u32) -> String {
    let name = shown.level().names.name(Family::Surface, kind);
    name.map_or_else(|| format!("Type {kind:#X}"), |name| upper_first(&name.replace('_', " ").to_lowercase()))
}

pub fn sheet(shown: &AreaView<'_>, area_info: &AreaInfo) -> Vec<Block> {
    let Some(collision) = &shown.area().collision else { return vec![Block::hint("This area has no collision.")] };
    let surfaces = collision.surfaces();
    let layer = |(id, label, class): (&str, &str, SurfaceClass)| {
        let on = shown.view.shows(id);
        let count = surfaces.iter().filter(|surface| surface.class == class).count();
        let boxes = if class == SurfaceClass::Water { collision.water_boxes.len() } else { 0 };
        let toggle = Control::toggle(label, on, Command::SetLayer { layer: id.into(), on: !on });
        (count + boxes > 0).then(|| Item { control: Some(toggle), aside: muted(count + boxes), ..Item::default() })
    };
    let mut blocks = vec![
        Block::title("Solidity", counted(surfaces.len(), "triangle")),
        Block::List { items: SURFACE_LAYERS.into_iter().filter_map(layer).collect() },
    ];
    blocks.extend(settings::colours_and_cut(shown, area_info));
    blocks.push(Block::hint("Click the ground to see the floor that the game finds there."));
    blocks.push(Block::part("Surface types", "triangles", vec![types(shown, area_info, surfaces)]));
    blocks
}

/// The commonest first. Each line leads to one of its triangles.
fn types(shown: &AreaView<'_>, area_info: &AreaInfo, surfaces: &[Surface]) -> Block {
    let mut types: BTreeMap<u32, (&Surface, usize)> = BTreeMap::new();
    for surface in surfaces {
        types.entry(surface.kind).or_insert((surface, 0)).1 += 1;
    }
    let mut types = Vec::from_iter(types.into_values());
    types.sort_by_key(|&(_, count)| Reverse(count));
    let item = |(first, count): (&Surface, usize)| {
        let [x, y] = [0, 2].map(|axis| first.corners.iter().map(|corner| f64::from(corner[axis])).sum::<f64>() / 3.0);
        let command = Command::all([COLOURS.set(Some(Colouring::Type)), Command::LookAt { x, y }]);
        let colour = area_info.palette.of_type(first, shown.view.theme);
        Item::link(type_name(shown, first.kind), count.to_string(), command).swatch(colour)
    };
    Block::List { items: types.into_iter().take(MOST_TYPES).map(item).collect() }
}

/// The entries for the canvas. Surface types are too many for it, so the panel lists those.
pub fn legend(shown: &AreaView<'_>) -> Vec<LegendEntry> {
    let Some(collision) = shown.area().collision.as_ref().filter(|_| !shown.colours_by_type() && shown.fade() >= 0.5)
    else {
        return Vec::new();
    };
    let entry = |label, colours: &[_]| LegendEntry {
        label,
        colours: colours.iter().map(ToString::to_string).collect(),
        outline: None,
    };
    let has_water = collision.water_boxes.iter().any(|water| water.is_water());
    let water = has_water.then(|| entry("Water", &[class_colour(SurfaceClass::Water)]));
    [entry("Low to high", &floor_colours(shown.view.theme))].into_iter().chain(water).collect()
}
