//! The art of a map in the order of its layers, and its solidity over that.

use levelscope_common::terrain::marks::{WATER, WATER_TINT};
use levelscope_common::terrain::wrap;
use levelscope_render::compositor::Stack;
use levelscope_render::{Colour, DisplayList, Lens};

use crate::choices::MapView;
use crate::compositor::{MapStack, rect};
use crate::model::{Area, Content};
use crate::{layers, objects};

/// The most layer stacks, since each caches its own squares. Past this, tile objects go over all remaining layers.
const MOST_STACKS: usize = 6;

/// Layers that are composited together, and then the object layers that lie on them.
struct DrawPass {
    stack: MapStack,
    object_layers: Vec<usize>,
}

fn draw_passes(shown: &MapView<'_>) -> Vec<DrawPass> {
    let mut has_pictures = vec![false; shown.map.layers.len()];
    shown.map.objects.iter().for_each(|object| has_pictures[object.layer] |= object.tile().is_some());
    let empty = || DrawPass { stack: MapStack { area: shown.area(), layers: Vec::new() }, object_layers: Vec::new() };
    let mut draw_passes = Vec::new();
    let mut top = empty();
    for (index, layer) in shown.layers() {
        if let Content::Objects { .. } = layer.content {
            top.object_layers.extend(has_pictures[index].then_some(index));
            continue;
        }
        if !top.object_layers.is_empty() && draw_passes.len() + 1 < MOST_STACKS {
            draw_passes.push(std::mem::replace(&mut top, empty()));
        }
        top.stack.layers.push(index);
    }
    draw_passes.push(top);
    draw_passes
}

/// There is a lens for each repetition of the map.
pub fn draw(shown: &MapView<'_>, lenses: &[Lens], out: &mut DisplayList) {
    let area = shown.area();
    let fill = |area: Area, colour, out: &mut DisplayList| {
        lenses.iter().for_each(|lens| out.fill(lens.project_rect(rect(area)).round(), colour));
    };
    if let Some(colour) = shown.map.background.filter(|_| shown.view.shows(layers::BACKDROP)) {
        fill(area, Colour(colour), out);
    }
    for DrawPass { stack, object_layers } in draw_passes(shown) {
        for lens in lenses.iter().filter(|_| !stack.layers.is_empty()) {
            shown.scene.fixed.art.draw(&stack, shown.time(), lens, out);
        }
        for lens in lenses {
            object_layers.iter().for_each(|&layer| objects::draw_pictures(shown, layer, lens, out));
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
    let is_over_backdrop = shown.map.background.is_some() && shown.view.shows(layers::BACKDROP);
    let pass = shown.solids().and_then(|solids| solids.pass(is_over_art, is_over_backdrop));
    let (Some(solid), Some(pass)) = (&shown.scene.fixed.solid, pass) else { return };
    let area = Area { end: shown.area().end, ..solid.terrain.area };
    let size = area.size().map(|side| side as usize);
    let stack = Stack { size, backdrop: [Colour::CLEAR; 2], water_line: None, passes: vec![pass] };
    solid.compositor.draw(&stack, &wrap::moved(lens, rect(area).origin().to_vec2()), offsets, out);
}
