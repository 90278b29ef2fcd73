//! The projects of SonED2 1.0x, which state no formats: their type says that everything is as in Sonic 1.

use levelscope_level::Diagnostic;

use super::values::Values;
use crate::loader::Compression;
use crate::loader::recipe::{ArtRecipe, ChunkFormat, CollisionRecipe, IndexRecipe, LayoutRecipe, Page, Recipe};
use crate::model::{DefinitionFiles, Game, ObjectFormat};

pub fn recipe(values: &mut Values<'_>) -> Result<Recipe, Diagnostic> {
    let act = super::act_numbers(values)?(Game::Sonic1);
    let base = values.path("the object definitions")?;
    let mut page = |what, compression| values.source(what, compression).map(|source| Page { source, offset: None });
    let art = ArtRecipe {
        tiles: vec![page("the tiles", Compression::Nemesis)?],
        blocks: vec![page("the blocks", Compression::Enigma)?],
        chunks: vec![page("the chunks", Compression::Kosinski)?],
        chunk_format: ChunkFormat::OnePath,
        chunk_size: 256,
        animated_tiles: Vec::new(),
        animated_blocks: None,
    };
    // Fields are read in the order in which they are written here.
    Ok(Recipe {
        layout: LayoutRecipe::Separate {
            foreground: Some(values.plain("the foreground layout")?),
            background: Some(values.plain("the background layout")?),
            has_loop_flag: true,
        },
        objects: Some(values.plain("the objects")?),
        palettes: super::palettes(values)?,
        collision: CollisionRecipe {
            angles: Some(values.plain("the angle array")?),
            heights: Some(values.plain("the collision array")?),
            widths: Some(values.plain("the rotated collision array")?),
            index: Some(IndexRecipe::Bytes(values.plain("the collision index")?, None)),
        },
        project: values.project.to_owned(),
        name: super::title(values.project, act),
        game: Game::Sonic1,
        act: Some(act),
        art,
        layout_swap: None,
        extra_colours: Vec::new(),
        object_format: ObjectFormat::Sonic1,
        rings: None,
        extra_objects: None,
        starts: Vec::new(),
        water: None,
        time_zone: None,
        definition_files: DefinitionFiles::SonEd { base },
    })
}
