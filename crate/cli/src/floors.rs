//! `levelscope probe` on a level of Super Mario 64.

use std::io;
use std::io::{BufWriter, Write};
use std::path::Path;

use levelscope_level::Diagnostic;
use levelscope_sm64::model::{Family, Level, NO_FLOOR};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::disk::read_json;
use crate::failure::Failure;
use crate::terminal::printable;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    area: u8,
    points: Vec<[f32; 3]>,
}

#[derive(Serialize)]
struct Answer {
    height: f32,
    surface: Option<String>,
    surface_id: Option<u32>,
    triangle: Option<usize>,
    water_level: f32,
}

pub fn run(level: &Level, file: &Path, as_json: bool) -> Result<(), Failure> {
    let script: Script = read_json(file)?;
    let area = level.area(script.area).ok_or_else(|| {
        let areas: Vec<String> = level.areas.iter().map(|area| area.index.to_string()).collect();
        let message = format!("the level has no area {}; its areas are {}", script.area, areas.join(", "));
        Diagnostic::error(&file.to_string_lossy(), message)
    })?;
    let answer = |&point: &[f32; 3]| {
        let floor = level.find_floor(area, point);
        let kind =
            floor.surface.zip(area.collision.as_ref()).map(|(index, collision)| collision.surfaces()[index].kind);
        Answer {
            height: floor.height,
            surface: kind.map(|kind| level.names.symbol(Family::Surface, kind)),
            surface_id: kind,
            triangle: floor.surface,
            water_level: level.water_level(area, point[0], point[2]).map_or(NO_FLOOR, |height| height as f32),
        }
    };
    let floors: Vec<Answer> = script.points.iter().map(answer).collect();

    let mut out = BufWriter::new(io::stdout().lock());
    if as_json {
        writeln!(out, "{}", json!({ "floors": floors }))?;
    } else {
        for ([x, y, z], Answer { height, surface, triangle, water_level, .. }) in script.points.iter().zip(floors) {
            let floor =
                surface.zip(triangle).map(|(name, index)| format!("floor at {height}, {name}, triangle {index}"));
            let water = if water_level == NO_FLOOR { String::new() } else { format!(", water at {water_level}") };
            writeln!(out, "{x}, {y}, {z}: {}{water}", printable(floor.as_deref().unwrap_or("no floor")))?;
        }
    }
    Ok(out.flush()?)
}
