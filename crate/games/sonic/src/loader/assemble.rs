//! Loads a level from a recipe. A part that cannot be read is reported and left empty.

use levelscope_files::tree::Reader;
use levelscope_level::terrain::{Layer, Terrain};
use levelscope_level::{Diagnostic, Severity};

use super::recipe::{ChunkFormat, Excerpt, Recipe};
use super::{art, collision, layout, objects, palette, placement, references};
use crate::model::{FOREGROUND, Level, ObjectFormat};

pub fn assemble(reader: &mut Reader<'_>, recipe: Recipe) -> Result<Level, Diagnostic> {
    ask_for_files(reader, &recipe)?;
    let art = art::read(reader, &recipe.art, recipe.layout.background_page);
    let [foreground, background] = layout::read(reader, &recipe.layout, &art);
    let terrain = Terrain {
        layers: vec![
            Layer { name: "Background".to_owned(), layout: background },
            Layer { name: "Foreground".to_owned(), layout: foreground },
        ],
        solid_layer: FOREGROUND,
        art: art.set,
        collision: collision::read(reader, &recipe.collision, recipe.art.chunk_format == ChunkFormat::TwoPaths),
    };
    let project = &recipe.origin.file;
    if let Some(mismatch) = references::mismatch(&terrain).filter(|_| art.is_whole) {
        // A boss's arena may load only its own page of the act's chunks.
        let severity = if recipe.art.chunks.len() > 1 { Severity::Note } else { Severity::Warning };
        reader.report(Diagnostic::new(severity, project, format!("{}: {mismatch}", recipe.name)));
    }
    let size = terrain.pixel_size(FOREGROUND);
    let object_format = object_format(reader, &recipe);
    let list = recipe.objects.zip(object_format);
    let mut colours = |name: &str, excerpts: &[Excerpt]| palette::read(reader, name, excerpts, recipe.colour_format);
    let extra_water = Some(&recipe.extra_water_colours).filter(|excerpts| !excerpts.is_empty());
    Ok(Level {
        terrain,
        palettes: recipe.palettes.iter().map(|each| colours(&each.name, &each.excerpts)).collect(),
        extra_colours: colours("Extra", &recipe.extra_colours),
        extra_water_colours: extra_water.map(|excerpts| colours("Extra under water", excerpts)),
        objects: list.map_or_else(Vec::new, |(file, format)| objects::read(reader, &file, format, size)),
        rings: recipe.rings.map_or_else(Vec::new, |(file, format)| placement::rings(reader, &file, format, size)),
        extra_objects: recipe.extra_objects.map_or_else(Vec::new, |file| placement::extra_objects(reader, &file)),
        start_positions: placement::start_positions(reader, &recipe.starts),
        user_file: recipe.origin.user_file,
        name: recipe.name,
        game: recipe.game,
        act: recipe.act,
        layout_swap: recipe.layout_swap,
        object_format: object_format.unwrap_or(recipe.object_format),
        water: recipe.water,
        time_zone: recipe.time_zone,
        definition_files: recipe.definition_files,
        definitions: Default::default(),
    })
}

/// `None` after reporting that the project's own format is not known.
fn object_format(reader: &mut Reader<'_>, recipe: &Recipe) -> Option<ObjectFormat> {
    let Some(class) = &recipe.object_class else { return Some(recipe.object_format) };
    let format = objects::format_of_class(reader, class).ok_or_else(|| {
        let message = format!("objectfmt: the custom format {} is not supported, since C# is never run", class.name);
        Diagnostic::error(&recipe.origin.file, message)
    });
    reader.or_report(format)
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
    Err(Diagnostic::error(&recipe.origin.file, message))
}
