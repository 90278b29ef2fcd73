//! A Sonic level as `inspect --json` prints it.

use levelscope_level::terrain::{Cell, Grid};
use serde_json::{Value, json};

use crate::model::{BACKGROUND, FOREGROUND, Level, Palette, PlacedObject, SpecialStage, StartPosition};
use crate::objects::report;

pub fn dump_level(level: &Level) -> Value {
    let terrain = &level.terrain;
    let [foreground, background] = [FOREGROUND, BACKGROUND].map(|layer| &terrain.layers[layer].layout);
    let size = |layer: usize| {
        let layout = &terrain.layers[layer].layout;
        json!({ "chunks": [layout.width(), layout.height()], "pixels": terrain.pixel_size(layer) })
    };
    let extra_objects = level.extra_objects.iter().map(|extra| json!({ "x": extra.x, "y": extra.y, "id": extra.id }));
    json!({
        "name": level.name,
        "user_file": level.user_file,
        "chunk_size": terrain.cell_size(),
        "size": { "fg": size(FOREGROUND), "bg": size(BACKGROUND) },
        "counts": {
            "tiles": terrain.art.tiles.len(),
            "blocks": terrain.art.blocks.len(),
            "chunks": terrain.art.chunks.len(),
        },
        "layout": {
            "fg": chunk_rows(foreground),
            "bg": chunk_rows(background),
            "fg_loop_cells": loop_cells(foreground),
            "bg_loop_cells": loop_cells(background),
        },
        "objects": Value::from_iter(level.objects.iter().map(|placed| object(level, placed))),
        "ring_positions": level.ring_positions(),
        "start_positions": start_positions(&level.start_positions),
        "extra_objects": Value::from_iter(extra_objects),
        "palettes": Value::from_iter(level.palettes.iter().map(palette)),
        "water": level.water.map(|water| json!({ "height": water.height, "palette": water.palette })),
        "time_zone": level.time_zone.map(|zone| zone.to_string()),
    })
}

pub fn dump_stage(stage: &SpecialStage) -> Value {
    json!({
        "name": stage.name,
        "cells": stage.cells.rows().collect::<Vec<_>>(),
        "start_positions": start_positions(&stage.start_positions),
        "palettes": [palette(&stage.palette)],
    })
}

fn chunk_rows(layout: &Grid<Cell>) -> Vec<Vec<u16>> {
    layout.rows().map(|row| row.iter().map(|cell| cell.chunk).collect()).collect()
}

fn loop_cells(layout: &Grid<Cell>) -> Vec<[usize; 2]> {
    layout.enumerate().filter(|(_, cell)| cell.is_loop).map(|(place, _)| place).collect()
}

fn object(level: &Level, placed: &PlacedObject) -> Value {
    let mut members = placement(level, placed);
    if let Some(definition) = report::listed(level, placed) {
        members["definition"] = definition;
    }
    members
}

pub fn placement(level: &Level, placed: &PlacedObject) -> Value {
    let mut members = json!({
        "x": placed.x,
        "y": placed.y,
        "id": placed.id,
        "subtype": placed.subtype,
        "xflip": placed.flip.x,
        "yflip": placed.flip.y,
        "remember": placed.remember,
    });
    let of_some_games = [
        ("long_distance", placed.long_distance.map(Value::from)),
        ("load_at_any_y", placed.load_at_any_y.map(Value::from)),
        ("subtype2", placed.subtype2.map(Value::from)),
        ("past", placed.time_zones.map(|zones| zones.past.into())),
        ("present", placed.time_zones.map(|zones| zones.present.into())),
        ("future", placed.time_zones.map(|zones| zones.future.into())),
        ("visible", placed.time_zones.map(|_| placed.appears_in(level.time_zone).into())),
    ];
    for (name, value) in of_some_games {
        if let Some(value) = value {
            members[name] = value;
        }
    }
    members
}

fn start_positions(starts: &[StartPosition]) -> Value {
    starts.iter().map(|start| json!({ "name": start.name, "x": start.x, "y": start.y })).collect()
}

fn palette(palette: &Palette) -> Value {
    json!({ "name": palette.name, "md": palette.words.as_slice() })
}
