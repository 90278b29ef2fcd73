//! Loads a level from a recipe. A part that cannot be read is reported and left empty.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;
use levelscope_level::terrain::{Layer, Terrain};

use super::recipe::{ChunkFormat, Recipe};
use super::{art, collision, layout, palette, placement};
use crate::model::{FOREGROUND, Level};

pub fn assemble(reader: &mut Reader<'_>, recipe: Recipe) -> Result<Level, Diagnostic> {
    ask_for_files(reader, &recipe)?;
    let [foreground, background] = layout::read(reader, &recipe.layout);
    let terrain = Terrain {
        layers: vec![
            Layer { name: "Background".to_owned(), layout: background },
            Layer { name: "Foreground".to_owned(), layout: foreground },
        ],
        solid_layer: FOREGROUND,
        art: art::read(reader, &recipe.art),
        collision: collision::read(reader, &recipe.collision, recipe.art.chunk_format == ChunkFormat::TwoPaths),
    };
    let palettes = recipe.palettes.iter().map(|each| palette::read(reader, &each.name, &each.excerpts)).collect();
    Ok(Level {
        terrain,
        palettes,
        extra_colours: palette::read(reader, "Extra", &recipe.extra_colours),
        objects: recipe.objects.map_or_else(Vec::new, |file| placement::objects(reader, &file, recipe.object_format)),
        rings: recipe.rings.map_or_else(Vec::new, |(file, format)| placement::rings(reader, &file, format)),
        extra_objects: recipe.extra_objects.map_or_else(Vec::new, |file| placement::extra_objects(reader, &file)),
        start_positions: placement::start_positions(reader, &recipe.starts),
        name: recipe.name,
        game: recipe.game,
        act: recipe.act,
        layout_swap: recipe.layout_swap,
        object_format: recipe.object_format,
        water: recipe.water,
        time_zone: recipe.time_zone,
        definition_files: recipe.definition_files,
        definitions: Default::default(),
    })
}

/// Requests every file in one round. Fails if files are still pending, or if none can be read.
fn ask_for_files(reader: &mut Reader<'_>, recipe: &Recipe) -> Result<(), Diagnostic> {
    let outcomes: Vec<_> = recipe.sources().map(|source| reader.bytes(&source.path)).collect();
    let message = match outcomes.first() {
        _ if reader.is_waiting() => "the level's files have not been fetched yet".to_owned(),
        _ if outcomes.iter().any(Result::is_ok) => return Ok(()),
        Some(Err(first)) => {
            format!("none of the level's files can be read ({first}); open the whole folder that holds the project")
        }
        _ => "the level names no files".to_owned(),
    };
    Err(Diagnostic::error(&recipe.project, message))
}
