//! The art of a map in the order of its layers, and its solidity over that.

use levelscope_common::terrain::marks::{WATER, WATER_TINT};
use levelscope_common::terrain::wrap;
use levelscope_render::compositor::Stack;
use levelscope_render::{BlendMode, Colour, DisplayList, Lens};

use crate::choices::MapView;
use crate::compositor::{MapStack, rect};
use crate::model::{Area, Content};
use crate::{layers, objects};

/// The most layer stacks of one map, since each caches its own squares. Past this, the remaining layers are one stack.
const MOST_STACKS: usize = 24;

/// Layers that are composited together, and then the object layers that lie on them.
#[derive(Default)]
struct DrawPass {
    layers: Vec<usize>,
    /// How the stack goes on what is under it.
    mode: BlendMode,
    object_layers: Vec<usize>,
}

/// The passes for the layers of one map. `is_on_nothing` if nothing is drawn under it.
fn draw_passes(shown: &MapView<'_>, layers: &[usize], is_on_nothing: bool) -> Vec<DrawPass> {
    let speed = |layer: usize| shown.drifts(layer).then_some(shown.map.layers[layer].parallax);
    let mut draw_passes = Vec::new();
    let mut top = DrawPass::default();
    for (index, layer) in layers.iter().map(|&index| (index, &shown.map.layers[index])) {
        if let Content::Objects { .. } = layer.content {
            top.object_layers.extend(shown.scene.fixed.object_layers[index].has_pictures.then_some(index));
            continue;
        }
        // A layer can blend within a stack only if all that lies under it is in that stack.
        let blends_within = layer.mode == BlendMode::Normal || (is_on_nothing && draw_passes.is_empty());
        let joins = |&first: &usize| speed(first) == speed(index) && top.mode == BlendMode::Normal && blends_within;
        if !(top.object_layers.is_empty() && top.layers.first().is_none_or(joins))
            && draw_passes.len() + 1 < MOST_STACKS
        {
            draw_passes.push(std::mem::take(&mut top));
        }
        if top.layers.is_empty() && !(is_on_nothing && draw_passes.is_empty()) && draw_passes.len() + 1 < MOST_STACKS {
            top.mode = layer.mode;
        }
        top.layers.push(index);
    }
    draw_passes.push(top);
    draw_passes
}

/// Layers are cut off at the map's edge, unless parallax moves them across it.
fn stack_of(shown: &MapView<'_>, layers: Vec<usize>) -> Option<MapStack> {
    let drifts = shown.drifts(*layers.first()?);
    if !drifts && !shown.map.is_world {
        return Some(MapStack { area: shown.area(), layers });
    }
    let extent = layers.iter().filter_map(|&layer| shown.map.layers[layer].extent()).reduce(Area::union)?;
    Some(MapStack { area: if drifts { extent } else { extent.intersection(shown.area()) }, layers })
}

/// The areas that have a background colour.
fn backdrops<'a>(shown: &'a MapView<'_>) -> impl Iterator<Item = (Area, Colour)> + 'a {
    let parts = shown.map.parts.iter().filter(|_| shown.view.shows(layers::BACKDROP));
    parts.filter_map(|part| {
        Some((if shown.map.is_world { part.area() } else { shown.area() }, Colour(part.background?)))
    })
}

/// There is a lens for each repetition of the map.
pub fn draw(shown: &MapView<'_>, lenses: &[Lens], out: &mut DisplayList) {
    let area = shown.area();
    let fill = |area: Area, colour, out: &mut DisplayList| {
        lenses.iter().for_each(|lens| out.fill(lens.project_rect(rect(area)).round(), colour));
    };
    backdrops(shown).for_each(|(area, colour)| fill(area, colour, out));
    let is_on_nothing = !shown.map.is_world && backdrops(shown).next().is_none();
    let all = Vec::from_iter(shown.layers().map(|(index, _)| index));
    let of_parts = all.chunk_by(|&one, &next| shown.map.layers[one].part == shown.map.layers[next].part);
    for DrawPass { layers, mode, object_layers } in
        of_parts.flat_map(|layers| draw_passes(shown, layers, is_on_nothing))
    {
        if let Some(stack) = stack_of(shown, layers) {
            for lens in lenses.iter().map(|lens| shown.lens_on(stack.layers[0], lens)) {
                out.blending(mode, |out| shown.scene.fixed.art.draw(&stack, shown.time(), &lens, out));
            }
        }
        for (lens, &layer) in lenses.iter().flat_map(|lens| object_layers.iter().map(move |layer| (lens, layer))) {
            let lens = shown.lens_on(layer, lens);
            out.blending(shown.map.layers[layer].mode, |out| objects::draw_pictures(shown, layer, &lens, out));
        }
    }
    shown.scene.fixed.art.end_drawing();
    if let Some(line) = shown.marked_water_line() {
        let below = Area { start: [area.start[0], line], ..area };
        fill(below.intersection(area), WATER.with_alpha((WATER_TINT * 255.0) as u8), out);
    }
}

/// Each offset moves a repetition of the map down.
pub fn solidity(shown: &MapView<'_>, lens: &Lens, offsets: &[f64], out: &mut DisplayList) {
    let is_over_art = shown.layers().next().is_some();
    let is_over_backdrop = backdrops(shown).next().is_some();
    let pass = shown.solids().and_then(|solids| solids.pass(is_over_art, is_over_backdrop));
    let (Some(solid), Some(pass)) = (&shown.scene.fixed.solid, pass) else { return };
    let area = Area { end: shown.area().end, ..solid.terrain.area };
    let size = area.size().map(|side| side as usize);
    let stack = Stack { size, backdrop: [Colour::CLEAR; 2], water_line: None, passes: vec![pass] };
    solid.compositor.draw(&stack, &wrap::moved(lens, rect(area).origin().to_vec2()), offsets, out);
}
