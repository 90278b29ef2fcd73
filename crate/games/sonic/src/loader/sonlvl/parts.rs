//! Builds a level's recipe from its keys.

use levelscope_files::tree::path;
use levelscope_level::terrain::BLOCK_SIZE;
use levelscope_level::{Diagnostic, Severity};

use super::engine::Engine;
use super::keys::{Keys, fields, hexadecimal, items, number};
use crate::limits;
use crate::loader::Compression;
use crate::loader::Compression::None as Plain;
use crate::loader::recipe::{
    ArtRecipe, CollisionRecipe, IndexRecipe, LayoutRecipe, PaletteRecipe, Recipe, RingFormat, Source, StartRecipe,
    USUAL_BLOCK_CAPACITY,
};
use crate::model::{Act, DefinitionFiles, LayoutSwap, ObjectFormat, SwappedRegion, Water};

/// Where SonLVL puts the water if a level gives it a palette and no height.
const USUAL_WATER_HEIGHT: u16 = 0x600;

pub fn recipe(keys: &mut Keys<'_>) -> Result<Recipe, Diagnostic> {
    let game = keys.format("version")?.game();
    // All supported engines store these parts alike, but any other engine must be reported, not misread.
    for key in ["palettefmt", "colarrfmt", "anglefmt"] {
        keys.parse(key, Engine::named);
    }
    let palettes = palettes(keys);
    let object_format = keys.or_note(keys.format("objectfmt")).map(Engine::object_format);
    Ok(Recipe {
        project: keys.project.to_owned(),
        name: super::title(keys.level),
        game,
        act: Act::named(game, &keys.level.name),
        art: art(keys)?,
        layout: layout(keys)?,
        layout_swap: layout_swap(keys),
        collision: collision(keys),
        water: water(keys, palettes.len()),
        palettes,
        extra_colours: keys.excerpts("extracolors", 0),
        objects: object_format.and_then(|_| keys.source("objects", "objectcmp", Plain)),
        object_format: object_format.unwrap_or(ObjectFormat::Sonic2),
        rings: rings(keys),
        extra_objects: extra_objects(keys),
        starts: starts(keys),
        time_zone: keys.text("timezone").and_then(|name| name.parse().ok()),
        definition_files: definition_files(keys),
    })
}

fn art(keys: &mut Keys<'_>) -> Result<ArtRecipe, Diagnostic> {
    let (chunk_format, usual_size) = keys.format("chunkfmt")?.chunk_format();
    let animated_tiles = keys.numbered("animtiles", 1).iter().filter_map(|key| keys.excerpts(key, 0).pop()).collect();
    Ok(ArtRecipe {
        tiles: keys.pages("tile", Engine::tile_compression),
        blocks: keys.pages("block", Engine::block_compression),
        chunks: keys.pages("chunk", Engine::chunk_compression),
        chunk_format,
        chunk_size: chunk_size(keys)?.unwrap_or(usual_size),
        animated_tiles,
        animated_blocks: keys.text("animblocks").map(|file| Source::plain(path::beside(keys.project, file))),
    })
}

fn chunk_size(keys: &Keys<'_>) -> Result<Option<usize>, Diagnostic> {
    let side = |text| match number(text)? {
        side if side.is_power_of_two() && (BLOCK_SIZE..=limits::CHUNK_SIZE).contains(&side) => Ok(side),
        side => Err(format!("{side} is not a power of two from {BLOCK_SIZE} to {}", limits::CHUNK_SIZE)),
    };
    let [size, width, height] = ["chunksize", "chunkwidth", "chunkheight"].map(|key| keys.try_parse(key, side));
    match (size?, width?.zip(height?)) {
        (None, Some((width, height))) if width != height => {
            Err(keys.error("chunkheight", "chunks that are not square are not supported"))
        }
        (size, sides) => Ok(size.or(sides.map(|(width, _)| width))),
    }
}

fn layout(keys: &mut Keys<'_>) -> Result<LayoutRecipe, Diagnostic> {
    let engine = keys.format("layoutfmt")?;
    let is_one_file = matches!(engine, Engine::S2 | Engine::S3K);
    let key = if is_one_file { "layout" } else { "fglayout" };
    let file = keys.text(key).ok_or_else(|| keys.error(key, "the level does not have this key"))?;
    let compression = keys.try_parse("layoutcmp", Compression::named)?;
    let compression = compression.unwrap_or(engine.table_compression());
    let source = Source { path: path::beside(keys.project, file), compression };
    Ok(match engine {
        Engine::S2 => LayoutRecipe::Interleaved(source),
        Engine::S3K => LayoutRecipe::RowPointers(source),
        _ => LayoutRecipe::Separate {
            foreground: keys.source("fglayout", "fglayoutcmp", compression),
            background: keys.source("bglayout", "bglayoutcmp", compression),
            has_loop_flag: matches!(engine, Engine::S1 | Engine::Cd),
        },
    })
}

/// The names of the two states, then regions as `x:y:width:height:source x:source y`.
fn layout_swap(keys: &mut Keys<'_>) -> Option<LayoutSwap> {
    let mut names = items(keys.text("layoutcopy")?).map(String::from);
    let states = [names.next()?, names.next()?];
    let regions = keys.list("layoutcopy", 2, |item| {
        match fields(item).into_iter().map(number).collect::<Result<Vec<_>, _>>()?[..] {
            [x, y, width, height, source_x, source_y, ..] => {
                Ok(SwappedRegion { corner: [x, y], size: [width, height], source: [source_x, source_y] })
            }
            _ => Err(format!("{item:?} should have six numbers or more")),
        }
    });
    Some(LayoutSwap { states, regions })
}

fn collision(keys: &mut Keys<'_>) -> CollisionRecipe {
    CollisionRecipe {
        heights: keys.source("colarr1", "colarrcmp", Plain),
        widths: keys.source("colarr2", "colarrcmp", Plain),
        angles: keys.source("angles", "anglecmp", Plain),
        index: collision_index(keys),
    }
}

fn collision_index(keys: &mut Keys<'_>) -> Option<IndexRecipe> {
    let engine = keys.or_note(keys.format("colindfmt"))?;
    let has_words = keys.parse("colindsz", number) == Some(2);
    let capacity = keys.parse("blockmax", hexadecimal).map_or(USUAL_BLOCK_CAPACITY, usize::from);
    let mut source = |key| keys.source(key, "colindcmp", engine.table_compression());
    Some(match engine {
        Engine::S2 | Engine::S2Prototype => IndexRecipe::Bytes(source("colind1")?, source("colind2")),
        Engine::S3K if has_words => IndexRecipe::Words(source("colind")?, capacity),
        Engine::S3K => IndexRecipe::BytePairs(source("colind")?),
        Engine::S1 | Engine::Cd | Engine::Chaotix => IndexRecipe::Bytes(source("colind")?, None),
    })
}

/// Each palette after the first starts with its name.
fn palettes(keys: &mut Keys<'_>) -> Vec<PaletteRecipe> {
    if keys.text("palette").is_none() {
        keys.problems.push(keys.error("palette", "the level does not have this key"));
    }
    let mut palettes = vec![PaletteRecipe { name: "Normal".to_owned(), excerpts: keys.excerpts("palette", 0) }];
    for key in keys.numbered("palette", 2) {
        let name = keys.text(&key).and_then(|value| items(value).next()).unwrap_or_default().to_owned();
        palettes.push(PaletteRecipe { name, excerpts: keys.excerpts(&key, 1) });
    }
    palettes
}

/// `waterpal` counts palettes from 1, and the first cannot be the water's.
fn water(keys: &mut Keys<'_>, palettes: usize) -> Option<Water> {
    let palette = keys.parse("waterpal", |text| match number(text)? {
        stated if stated > palettes => Err(format!("the level has no palette {stated}")),
        stated => Ok(stated.saturating_sub(1)),
    })?;
    if palette > 0 && keys.text("waterheight").is_none() {
        let message =
            format!("the level does not have this key; the water is put at {USUAL_WATER_HEIGHT:X}, as in SonLVL");
        keys.problems.push(Diagnostic { severity: Severity::Note, ..keys.error("waterheight", &message) });
    }
    let height = keys.parse("waterheight", hexadecimal).unwrap_or(USUAL_WATER_HEIGHT);
    (palette > 0).then_some(Water { height, palette })
}

fn rings(keys: &mut Keys<'_>) -> Option<(Source, RingFormat)> {
    let source = keys.source("rings", "ringcmp", Plain)?;
    Some((source, keys.or_note(keys.format("ringfmt"))?.ring_format()?))
}

/// `extraobjects` also names the C# class that draws them.
fn extra_objects(keys: &mut Keys<'_>) -> Option<Source> {
    match keys.text("extraobjects").and_then(|value| items(value).next()) {
        Some(file) => Some(Source::plain(path::beside(keys.project, file))),
        None => keys.source("bumpers", "bumpercmp", Plain),
    }
}

/// Items are `file:sprite:name`, and perhaps an offset into the file.
fn starts(keys: &mut Keys<'_>) -> Vec<StartRecipe> {
    let project = keys.project;
    keys.list("startpos", 0, |item| {
        let [file, sprite, name, ref rest @ ..] = fields(item)[..] else {
            return Err(format!("{item:?} should be file:sprite:name"));
        };
        Ok(StartRecipe {
            name: name.to_owned(),
            sprite: (!sprite.is_empty()).then(|| sprite.to_owned()),
            source: Source::plain(path::beside(project, file)),
            offset: rest.first().map_or(Ok(0), |offset| hexadecimal(offset))?.into(),
        })
    })
}

fn definition_files(keys: &mut Keys<'_>) -> DefinitionFiles {
    let files = [keys.header, keys.level].into_iter().filter_map(|section| section.get("objlst")).flat_map(items);
    keys.note_excess("objlst", files.clone().count());
    let lists = files.take(limits::FILES_OF_A_PART).map(|file| path::beside(keys.project, file)).collect();
    DefinitionFiles::SonLvl { project: keys.project.to_owned(), lists }
}
