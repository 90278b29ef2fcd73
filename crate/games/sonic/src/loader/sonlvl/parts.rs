//! Builds a level's recipe from its keys.

use levelscope_level::terrain::BLOCK_SIZE;
use levelscope_level::{Diagnostic, Severity};

use super::engine::Engine;
use super::keys::{Keys, fields, hexadecimal, items, number};
use crate::limits;
use crate::loader::Compression::None as Plain;
use crate::loader::recipe::{
    ArtRecipe, ChunkFormat, CollisionRecipe, ColourFormat, IndexRecipe, PaletteRecipe, Recipe, RingFormat, StartRecipe,
    USUAL_BLOCK_CAPACITY,
};
use crate::loader::{ByteOrder, Source};
use crate::model::{Act, DefinitionFiles, Game, LayoutSwap, ObjectFormat, SwappedRegion, TimeZone, Water};

/// Where SonLVL puts the water if a level gives it a palette and no height.
const USUAL_WATER_HEIGHT: u16 = 0x600;

/// Fails only if the version is unknown, since every part's format comes from it.
pub fn recipe(keys: &mut Keys<'_>) -> Result<Recipe, Diagnostic> {
    let version = keys.version()?;
    let object_engine = keys.or_note(keys.format("objectfmt"));
    let game = version.game().or(object_engine.and_then(Engine::game)).unwrap_or(Game::Sonic2);
    let colour_format = keys.or_note(keys.format("palettefmt")).map(Engine::colour_format);
    let mut palettes = palettes(keys);
    let mut extra = ["extracolors", "extrawatercolors"].map(|key| keys.excerpts(key, 0));
    if colour_format.is_none() {
        palettes.iter_mut().map(|palette| &mut palette.excerpts).chain(&mut extra).for_each(Vec::clear);
    }
    let [extra_colours, extra_water_colours] = extra;
    let objects = object_engine.and_then(|_| keys.source("objects", "objectcmp", Plain));
    Ok(Recipe {
        origin: keys.project.origin.clone(),
        name: super::title(keys.level),
        game,
        act: Act::named(game, &keys.level.name),
        art: art(keys, version.byte_order_of_art()),
        layout: super::layout::recipe(keys),
        layout_swap: layout_swap(keys),
        collision: collision(keys).unwrap_or_default(),
        water: water(keys, palettes.len()),
        palettes,
        colour_format: colour_format.unwrap_or(ColourFormat::MegaDrive),
        extra_colours,
        extra_water_colours,
        object_format: object_engine.and_then(Engine::object_format).unwrap_or(ObjectFormat::Sonic2),
        object_class: (object_engine == Some(Engine::Custom) && objects.is_some()).then(|| keys.class("object")),
        objects,
        rings: rings(keys),
        extra_objects: extra_objects(keys),
        starts: starts(keys),
        time_zone: keys.parse("timezone", time_zone).flatten(),
        definition_files: definition_files(keys),
    })
}

fn time_zone(name: &str) -> Result<Option<TimeZone>, String> {
    let unknown = |_| format!("{name:?} is not Past, Present, Future or None");
    if name.eq_ignore_ascii_case("None") { Ok(None) } else { name.parse().map(Some).map_err(unknown) }
}

fn art(keys: &mut Keys<'_>, order: ByteOrder) -> ArtRecipe {
    let format = keys.or_note(chunk_format(keys));
    let pages = [
        keys.pages("tile", Engine::tile_compression, ByteOrder::Big),
        keys.pages("block", Engine::block_compression, order),
        format.map(|_| keys.pages("chunk", Engine::chunk_compression, order)).unwrap_or_default(),
    ];
    ArtRecipe {
        has_tile_sheets: keys.format("tilefmt") == Ok(Engine::CdPc),
        animated_tiles: keys.numbered("animtiles", 1).iter().filter_map(|key| keys.excerpts(key, 0).pop()).collect(),
        animated_blocks: keys.text("animblocks").map(keys.plain()),
        ..ArtRecipe::still(pages, format.unwrap_or(ChunkFormat::TwoPaths.with_usual_size()))
    }
}

/// The format, and the side of a chunk in pixels.
fn chunk_format(keys: &Keys<'_>) -> Result<(ChunkFormat, usize), Diagnostic> {
    let format = keys.format("chunkfmt")?.chunk_format();
    let (format, usual) =
        format.ok_or_else(|| keys.error("chunkfmt", "SonLVL has no custom chunks"))?.with_usual_size();
    Ok((format, chunk_size(keys)?.unwrap_or(usual)))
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

/// All engines store the shapes and the angles alike. `None` if the project names one that is not known.
fn collision(keys: &mut Keys<'_>) -> Option<CollisionRecipe> {
    for key in ["colarrfmt", "anglefmt"] {
        keys.or_note(keys.format(key))?;
    }
    let index = collision_index(keys);
    if index.is_some() && keys.text("colarr1").is_none() {
        keys.warn("colarr1", "the level does not have this key, so nothing is solid");
    }
    Some(CollisionRecipe {
        heights: keys.source("colarr1", "colarrcmp", Plain),
        widths: keys.source("colarr2", "colarrcmp", Plain),
        angles: keys.source("angles", "anglecmp", Plain),
        measures_gaps: false,
        index,
    })
}

fn collision_index(keys: &mut Keys<'_>) -> Option<IndexRecipe> {
    let engine = keys.or_note(keys.format("colindfmt"))?;
    let has_two_files = matches!(engine, Engine::S2 | Engine::S2Prototype);
    let (key, other) = if has_two_files { ("colind1", "colind") } else { ("colind", "colind1") };
    if keys.text(key).is_none() && keys.text(other).is_some() {
        let message = format!("it is not read in the index format {engine}, which takes {key}, so nothing is solid");
        keys.warn(other, &format!("{message}. The key colindfmt may be wrong or missing"));
    }
    let first = keys.source(key, "colindcmp", engine.table_compression())?;
    let entry_bytes = keys.or_note(keys.try_parse("colindsz", |text| match number(text)? {
        size @ 0..=2 => Ok(size),
        size => Err(format!("an entry has 1 or 2 bytes, not {size}")),
    }))?;
    let capacity = keys.parse("blockmax", hexadecimal).map_or(USUAL_BLOCK_CAPACITY, usize::from);
    Some(match engine {
        Engine::S3K | Engine::Collection if entry_bytes == Some(2) => IndexRecipe::Words(first, capacity),
        Engine::S3K | Engine::Collection => IndexRecipe::BytePairs(first),
        Engine::Custom => return keys.or_note(Err(keys.error("colindfmt", "SonLVL has no custom collision index"))),
        _ if has_two_files => {
            IndexRecipe::Bytes(first, keys.source("colind2", "colindcmp", engine.table_compression()))
        }
        _ => IndexRecipe::Bytes(first, None),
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
        keys.problems.push(keys.problem(Severity::Note, "waterheight", &message));
    }
    let height = keys.parse("waterheight", hexadecimal).unwrap_or(USUAL_WATER_HEIGHT);
    (palette > 0).then_some(Water { height, palette })
}

fn rings(keys: &mut Keys<'_>) -> Option<(Source, RingFormat)> {
    let source = keys.source("rings", "ringcmp", Plain)?;
    let engine = keys.or_note(keys.format("ringfmt"))?;
    match engine.ring_format() {
        Some(format) => return Some((source, format)),
        None if engine == Engine::Custom => {
            keys.problems.push(keys.error("ringfmt", "custom rings are not supported, since C# is never run"));
        }
        None => keys
            .warn("rings", &format!("it is not read in the ring format {engine} (ringfmt), whose rings are objects")),
    }
    None
}

/// `extraobjects` also names the C# class that draws them.
fn extra_objects(keys: &mut Keys<'_>) -> Option<Source> {
    match keys.text("extraobjects").and_then(|value| items(value).next()) {
        Some(file) => Some(keys.plain()(file)),
        None => keys.source("bumpers", "bumpercmp", Plain),
    }
}

/// Items are `file:sprite:name`, and perhaps an offset into the file.
fn starts(keys: &mut Keys<'_>) -> Vec<StartRecipe> {
    let plain = keys.plain();
    keys.list("startpos", 0, |item| {
        let [file, sprite, name, ref rest @ ..] = fields(item)[..] else {
            return Err(format!("{item:?} should be file:sprite:name"));
        };
        Ok(StartRecipe {
            name: name.to_owned(),
            sprite: (!sprite.is_empty()).then(|| sprite.to_owned()),
            source: plain(file),
            offset: rest.first().map_or(Ok(0), |offset| hexadecimal(offset))?.into(),
        })
    })
}

fn definition_files(keys: &mut Keys<'_>) -> DefinitionFiles {
    let files = keys.sections().into_iter().filter_map(|section| section.get("objlst")).flat_map(items);
    keys.note_excess("objlst", files.clone().count());
    let lists = files.take(limits::FILES_OF_A_PART).map(|file| keys.path(file)).collect();
    DefinitionFiles::SonLvl {
        project: keys.project.origin.file.clone(),
        lists,
        sprites: keys.text("sprites").map(|file| keys.path(file)),
    }
}
