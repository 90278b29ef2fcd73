//! The projects of later SonED2 versions, which give each part a format code.

use levelscope_level::Diagnostic;

use super::values::Values;
use crate::loader::recipe::{
    ArtRecipe, ChunkFormat, CollisionRecipe, IndexRecipe, LayoutRecipe, Page, Recipe, RingFormat, Source,
    USUAL_BLOCK_CAPACITY,
};
use crate::model::{DefinitionFiles, Game, ObjectFormat};

pub fn recipe(values: &mut Values<'_>) -> Result<Recipe, Diagnostic> {
    let act_of = super::act_numbers(values)?;
    let base = values.path("the object definitions")?;
    // The object palette is skipped: each sprite sheet has its own colours, which are right even where it is not.
    values.text("the object palette")?;
    let art = art(values)?;
    let layout = layout(values)?;
    let (game, object_format) = match values.number("the objects format")? {
        1 => (Game::Sonic1, ObjectFormat::Sonic1),
        4 => (Game::Sonic3K, ObjectFormat::Sonic3K),
        code => return Err(values.refuse("objects format", code)),
    };
    let objects = values.plain("the objects")?;
    let rings = rings(values)?;
    values.zero("misc format")?;
    // Fields are read in the order in which they are written here.
    Ok(Recipe {
        starts: super::starts(values)?,
        palettes: super::palettes(values)?,
        collision: collision(values)?,
        project: values.project.to_owned(),
        name: super::title(values.project, act_of(game)),
        game,
        act: Some(act_of(game)),
        art,
        layout,
        layout_swap: None,
        extra_colours: Vec::new(),
        object_format,
        objects: Some(objects),
        rings,
        extra_objects: None,
        water: None,
        time_zone: None,
        definition_files: DefinitionFiles::SonEd { base },
    })
}

fn art(values: &mut Values<'_>) -> Result<ArtRecipe, Diagnostic> {
    let tiles = pages(values, "tiles", false)?;
    let blocks = pages(values, "blocks", true)?;
    let chunk_size = values.number("the metatile size")?;
    let chunk_format = match chunk_size {
        256 => ChunkFormat::OnePath,
        128 => ChunkFormat::TwoPaths,
        _ => return Err(values.refuse("metatile size", chunk_size)),
    };
    let chunks = pages(values, "chunks", true)?;
    Ok(ArtRecipe { tiles, blocks, chunks, chunk_format, chunk_size, animated_tiles: Vec::new(), animated_blocks: None })
}

/// A page of blocks or chunks first names the page of smaller pieces that its numbers count from.
fn pages(values: &mut Values<'_>, part: &str, has_references: bool) -> Result<Vec<Page>, Diagnostic> {
    let compression = values.compression(part)?;
    values.list(&format!("pages of {part}"), |values| {
        if has_references {
            values.zero("page reference")?;
        }
        Ok(Page { source: values.source(&format!("a page of {part}"), compression)?, offset: None })
    })
}

fn layout(values: &mut Values<'_>) -> Result<LayoutRecipe, Diagnostic> {
    let is_separate = match values.number("the layout format")? {
        0 => true,
        2 => false,
        code => return Err(values.refuse("layout format", code)),
    };
    let compression = values.compression("layout")?;
    let foreground = is_separate.then(|| values.source("the foreground layout", compression)).transpose()?;
    values.zero("background page")?;
    let source = values.source("the layout", compression)?;
    Ok(if is_separate {
        LayoutRecipe::Separate { foreground, background: Some(source), has_loop_flag: true }
    } else {
        LayoutRecipe::RowPointers(source)
    })
}

fn rings(values: &mut Values<'_>) -> Result<Option<(Source, RingFormat)>, Diagnostic> {
    match values.number("the rings format")? {
        0 => Ok(None),
        2 => Ok(Some((values.plain("the rings")?, RingFormat::Single))),
        code => Err(values.refuse("rings format", code)),
    }
}

fn collision(values: &mut Values<'_>) -> Result<CollisionRecipe, Diagnostic> {
    values.zero("collision map format")?;
    Ok(CollisionRecipe {
        heights: Some(values.plain("the collision array")?),
        widths: Some(values.plain("the rotated collision array")?),
        angles: Some(values.plain("the angle array")?),
        index: Some(collision_index(values)?),
    })
}

fn collision_index(values: &mut Values<'_>) -> Result<IndexRecipe, Diagnostic> {
    let recipe: fn(Source) -> IndexRecipe = match values.number("the collision index format")? {
        0 => |source| IndexRecipe::Bytes(source, None),
        2 => |source| IndexRecipe::Words(source, USUAL_BLOCK_CAPACITY),
        3 => IndexRecipe::BytePairs,
        code => return Err(values.refuse("collision index format", code)),
    };
    let compression = values.compression("collision index")?;
    values.source("the collision index", compression).map(recipe)
}
