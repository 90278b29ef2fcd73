//! The projects of later SonED2 versions, which give each part a format code.

use levelscope_level::Diagnostic;

use super::values::Values;
use crate::loader::Source;
use crate::loader::layout::{Format, LayoutFile, LayoutRecipe, Storage};
use crate::loader::recipe::{
    ArtRecipe, ChunkFormat, CollisionRecipe, IndexRecipe, Page, Recipe, RingFormat, USUAL_BLOCK_CAPACITY,
};
use crate::model::{Game, ObjectFormat, TimeZone};

/// The names that SonED2's own projects end with, and the format of each game's objects.
const GAMES: [(&str, Game, ObjectFormat); 5] = [
    ("Sonic 1", Game::Sonic1, ObjectFormat::Sonic1),
    ("Sonic CD", Game::SonicCd, ObjectFormat::SonicCd),
    ("Sonic 2", Game::Sonic2, ObjectFormat::Sonic2),
    ("Sonic 3", Game::Sonic3K, ObjectFormat::Sonic3K),
    ("Chaotix", Game::Sonic1, ObjectFormat::Crackers),
];

pub fn recipe(values: &mut Values<'_>) -> Result<Recipe, Diagnostic> {
    let heading = super::Heading::read(values)?;
    // The object palette is skipped: each sprite sheet has its own colours, which are right even where it is not.
    values.text("the object palette")?;
    let art = art(values)?;
    let layout = layout(values, art.chunk_format)?;
    let (row, time_zone, objects) = objects(values)?;
    let rings = optional_list(values, "rings", &[RingFormat::Groups, RingFormat::Single])?;
    let extra_objects = optional_list(values, "misc", &[()])?.map(|(source, ())| source);
    let (starts, palettes, collision) = (super::starts(values)?, super::palettes(values)?, collision(values)?);

    // A hack may keep its objects in another game's format, so the name goes first.
    let name = values.text("the game's name").unwrap_or_default();
    let named = GAMES.iter().find(|(own, ..)| own.eq_ignore_ascii_case(name));
    let usual = &GAMES[if art.chunk_format == ChunkFormat::OnePath { 0 } else { 2 }];
    let (game, object_format) = (named.or(row).unwrap_or(usual).1, row.or(named).unwrap_or(usual).2);
    let recipe = heading.recipe(game, object_format, art, layout);
    Ok(Recipe { objects, rings, extra_objects, starts, palettes, collision, time_zone, ..recipe })
}

fn art(values: &mut Values<'_>) -> Result<ArtRecipe, Diagnostic> {
    let tiles = pages(values, "tiles", None)?;
    let blocks = pages(values, "blocks", Some(tiles.len()))?;
    let size = values.number("the metatile size")?;
    let formats = [ChunkFormat::OnePath, ChunkFormat::TwoPaths].map(ChunkFormat::with_usual_size);
    let format = formats.into_iter().find(|(_, own)| *own == size).or_else(|| values.refuse("metatile size", size));
    let chunks = pages(values, "chunks", Some(blocks.len()))?;
    let chunks = if format.is_some() { chunks } else { Vec::new() };
    Ok(ArtRecipe::still([tiles, blocks, chunks], format.unwrap_or(formats[1])))
}

/// A page of blocks or chunks first names the page of smaller pieces that its numbers count from. There are `bases` such.
fn pages(values: &mut Values<'_>, part: &str, bases: Option<usize>) -> Result<Vec<Page>, Diagnostic> {
    let compression = values.compression(part)?;
    let pages = values.list(&format!("pages of {part}"), |values| {
        let base = bases.map_or(Ok(0), |bases| values.page(bases))?;
        Ok(values.source(&format!("a page of {part}"), compression)?.map(|source| Page { base, ..Page::new(source) }))
    })?;
    Ok(pages.into_iter().flatten().collect())
}

fn layout(values: &mut Values<'_>, chunks: ChunkFormat) -> Result<LayoutRecipe, Diagnostic> {
    let code = values.number("the layout format")?;
    let format = match code {
        0 if chunks == ChunkFormat::OnePath => Some(Format::SONIC_1),
        0 => Some(Format::SONIC_2_PROTOTYPE),
        1 => Some(Format::SONIC_2),
        2 => Some(Format::SONIC_3),
        3 => None,
        _ => {
            values.refuse::<()>("layout format", code);
            // Every layout has its compression and its background's page, each followed by files.
            for what in ["the compression of the layout", "the background page"] {
                values.number(what)?;
                values.skip_paths();
            }
            return Ok(LayoutRecipe::default());
        }
    };
    let compression = values.compression("layout")?;
    let file = |values: &mut Values<'_>, what: &str| {
        let storage = match format {
            Some(format) => Storage::Known(format),
            None => Storage::SizedBy(values.plain(&format!("the size of {what}"))?),
        };
        Ok(values.source(what, compression)?.map(|source| LayoutFile { source, storage }))
    };
    if format.is_some_and(Format::has_both_planes) {
        let background_page = values.number("the background page")?;
        return Ok(LayoutRecipe { foreground: file(values, "the layout")?, background: None, background_page });
    }
    // Fields are read in the order in which they are written here.
    Ok(LayoutRecipe {
        foreground: file(values, "the foreground layout")?,
        background_page: values.number("the background page")?,
        background: file(values, "the background layout")?,
    })
}

type Objects = (Option<&'static (&'static str, Game, ObjectFormat)>, Option<TimeZone>, Option<Source>);

/// The game whose format the objects have, the time zone to show, and their file.
fn objects(values: &mut Values<'_>) -> Result<Objects, Diagnostic> {
    let Some(row) = values.choice("objects", &GAMES)? else { return Ok((None, None, None)) };
    let time_zone = match row.1 {
        Game::SonicCd => match values.text("the objects' time")? {
            "A" | "a" => Some(TimeZone::Present),
            "B" | "b" => Some(TimeZone::Past),
            "C" | "c" | "D" | "d" => Some(TimeZone::Future),
            other => values.refuse("objects time", other),
        },
        _ => None,
    };
    Ok((Some(row), time_zone, Some(values.plain("the objects")?)))
}

fn optional_list<T: Copy>(
    values: &mut Values<'_>,
    part: &str,
    formats: &[T],
) -> Result<Option<(Source, T)>, Diagnostic> {
    let format = values.choice(part, formats)?;
    format.map(|format| Ok((values.plain(&format!("the {part}"))?, *format))).transpose()
}

fn collision(values: &mut Values<'_>) -> Result<CollisionRecipe, Diagnostic> {
    let measures_gaps = match values.number("the collision map format")? {
        code @ (0 | 1) => Some(code == 1),
        code => values.refuse("collision map format", code),
    };
    let recipe = CollisionRecipe {
        heights: Some(values.plain("the collision array")?),
        widths: Some(values.plain("the rotated collision array")?),
        angles: Some(values.plain("the angle array")?),
        index: collision_index(values)?,
        measures_gaps: measures_gaps == Some(true),
    };
    Ok(if measures_gaps.is_some() { recipe } else { CollisionRecipe::default() })
}

fn collision_index(values: &mut Values<'_>) -> Result<Option<IndexRecipe>, Diagnostic> {
    let code = values.number("the collision index format")?;
    if code > 4 {
        return Ok(values.refuse("collision index format", code));
    }
    let compression = values.compression("collision index")?;
    let first = values.source("the collision index", compression)?;
    let second = if code == 1 { values.source("the second collision index", compression)? } else { None };
    Ok(first.map(|first| match code {
        0 | 1 => IndexRecipe::Bytes(first, second),
        2 => IndexRecipe::Words(first, USUAL_BLOCK_CAPACITY),
        3 => IndexRecipe::BytePairs(first),
        _ => IndexRecipe::Halves(first),
    }))
}
