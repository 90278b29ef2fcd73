//! The projects of SonED2 1.0x, which state no formats: their type says that everything is as in Sonic 1, or in Sonic 2.

use levelscope_files::tree::path;
use levelscope_level::Diagnostic;

use super::Heading;
use super::values::Values;
use crate::loader::Compression::{Enigma, Kosinski, Nemesis};
use crate::loader::layout::{Format, LayoutRecipe, Storage};
use crate::loader::recipe::{ArtRecipe, ChunkFormat, CollisionRecipe, IndexRecipe, Page, Recipe, RingFormat};
use crate::loader::{Compression, Source};
use crate::model::{Game, ObjectFormat};

pub fn sonic_1_recipe(values: &mut Values<'_>) -> Result<Recipe, Diagnostic> {
    let heading = Heading::read(values)?;
    let art = art(values, [Nemesis, Enigma, Kosinski], ChunkFormat::OnePath)?;
    let [foreground, background] = [values.plain("the foreground layout")?, values.plain("the background layout")?];
    let layout = LayoutRecipe::new(&Storage::Known(Format::SONIC_1), Some(foreground), Some(background));
    // Fields are read in the order in which they are written here.
    Ok(Recipe {
        objects: Some(values.plain("the objects")?),
        palettes: super::palettes(values)?,
        collision: collision(values, |values| Ok(IndexRecipe::Bytes(values.plain("the collision index")?, None)))?,
        ..heading.recipe(Game::Sonic1, ObjectFormat::Sonic1, art, layout)
    })
}

pub fn sonic_2_recipe(values: &mut Values<'_>) -> Result<Recipe, Diagnostic> {
    let heading = Heading::read(values)?;
    let art = art(values, [Kosinski; 3], ChunkFormat::TwoPaths)?;
    let layout =
        LayoutRecipe::new(&Storage::Known(Format::SONIC_2), values.source("the layout", Some(Kosinski))?, None);
    let index = |values: &mut Values<'_>| {
        let first = Source::new(values.path("the collision index")?, Kosinski);
        Ok(IndexRecipe::Bytes(first, values.source("the second collision index", Some(Kosinski))?))
    };
    let is_named = |source: &Source| !path::file_name(&source.path).eq_ignore_ascii_case("NONE");
    // Fields are read in the order in which they are written here.
    Ok(Recipe {
        objects: Some(values.plain("the objects")?),
        rings: Some((values.plain("the rings")?, RingFormat::Groups)),
        extra_objects: Some(values.plain("the bumpers")?).filter(is_named),
        palettes: super::palettes(values)?,
        collision: collision(values, index)?,
        ..heading.recipe(Game::Sonic2, ObjectFormat::Sonic2, art, layout)
    })
}

fn art(values: &mut Values<'_>, packing: [Compression; 3], format: ChunkFormat) -> Result<ArtRecipe, Diagnostic> {
    let page = |values: &mut Values<'_>, what, compression| Ok(Page::new(Source::new(values.path(what)?, compression)));
    // The last of these versions count the files of the tiles.
    let tiles = if values.is_at_number() {
        values.list("pages of tiles", |values| page(values, "the tiles", packing[0]))?
    } else {
        vec![page(values, "the tiles", packing[0])?]
    };
    let pages = [tiles, vec![page(values, "the blocks", packing[1])?], vec![page(values, "the chunks", packing[2])?]];
    Ok(ArtRecipe::still(pages, format.with_usual_size()))
}

fn collision(
    values: &mut Values<'_>,
    index: impl FnOnce(&mut Values<'_>) -> Result<IndexRecipe, Diagnostic>,
) -> Result<CollisionRecipe, Diagnostic> {
    Ok(CollisionRecipe {
        angles: Some(values.plain("the angle array")?),
        heights: Some(values.plain("the collision array")?),
        widths: Some(values.plain("the rotated collision array")?),
        index: Some(index(values)?),
        measures_gaps: false,
    })
}
