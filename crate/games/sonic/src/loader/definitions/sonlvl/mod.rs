//! SonLVL's object definitions. Each is a section of an INI file, which may refer to an XML file or to C#.

mod properties;
mod xml;
mod xml_images;

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::path;

use super::LoadContext;
use super::art::{ArtPart, Encoding, Format, FrameFile, Recipe, Tiles, bitmap};
use super::expression::evaluate;
use super::problems::{Fault, read, read_list};
use crate::loader as sonic;
use crate::loader::Compression;
use crate::model::Game;
use crate::model::definitions::{Defaults, Definition, Look, Piece, Source};

/// What all of a project's definitions share.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    /// Every path in a definition starts from this file's folder.
    file: &'a str,
    art_compression: Compression,
    mappings: Format,
    dplc: Format,
}

/// One section of one of the project's lists.
pub struct Listed {
    pub file: String,
    pub section: Section,
}

/// The sections, keyed by upper-case name. A later list overrides an earlier one.
pub fn read_lists(context: &mut LoadContext<'_, '_>, lists: &[String]) -> BTreeMap<String, Listed> {
    let mut sections = BTreeMap::new();
    for file in lists {
        let Some(text) = context.problems.or_note(read_list(context.reader, file)) else { continue };
        for section in Ini::parse_escaped(&text).sections {
            let name =
                u8::from_str_radix(&section.name, 16).map_or(section.name.to_uppercase(), |id| format!("{id:02X}"));
            sections.insert(name, Listed { file: file.clone(), section });
        }
    }
    sections
}

impl Listed {
    /// The C# class that defines the object, if one does.
    pub fn class(&self) -> Option<&str> {
        let file = self.section.get("codefile")?;
        Some(self.section.get("codetype").unwrap_or(path::stem(file)))
    }

    fn damaged(&self, cause: String) -> Fault {
        Fault::damaged_at(&self.file, format!("line {}", self.section.line), cause)
    }
}

impl<'a> Project<'a> {
    pub fn new(file: &'a str, header: &Section, game: Game) -> Self {
        let format = |key| header.get(key).and_then(|name| name.parse().ok());
        let mappings = format("mapver").unwrap_or(game.into());
        let art_compression = header.get("objartcmp").and_then(|name| Compression::named(name).ok());
        let art_compression = art_compression.unwrap_or(Compression::Nemesis);
        Self { file, art_compression, mappings, dplc: format("dplcver").unwrap_or(mappings) }
    }

    /// Sonic 3's player characters keep Sonic 2's DPLC format.
    pub fn for_characters(self) -> Self {
        Self { dplc: if self.dplc == Format::Sonic3K { Format::Sonic2 } else { self.dplc }, ..self }
    }

    /// Builds a section's definition. Returns `None` if its XML file is unusable.
    pub fn define(&self, context: &mut LoadContext<'_, '_>, listed: &Listed) -> Option<Definition> {
        if let Some(file) = listed.section.get("xmlfile") {
            let definition = xml::read_definition(context, self, &self.path(file));
            return context.problems.or_note(definition);
        }
        let keys = &listed.section;
        let subtype = keys.get("defaultsubtype").and_then(hexadecimal).unwrap_or_default();
        let piece = self.draw(context, listed);
        Some(Definition {
            name: keys.get("name").unwrap_or_default().to_owned(),
            source: Source::SonLvl(listed.file.clone()),
            defaults: Defaults { subtype, remember: is_true(keys.get("rememberstate")), ..Defaults::default() },
            looks: context.problems.or_note(piece).flatten().map(Look::of).into_iter().collect(),
            ..Definition::default()
        })
    }

    fn draw(&self, context: &mut LoadContext<'_, '_>, listed: &Listed) -> Result<Option<Piece>, Fault> {
        let damaged = |cause| listed.damaged(cause);
        let keys = &listed.section;
        let offset = keys.get("offset").map_or(Ok([0, 0]), |text| {
            let (x, y) = text.split_once(',').ok_or_else(|| format!("the offset {text:?} should be x, y"))?;
            Ok([number::<i16>(Some(x))?, number(Some(y))?].map(i32::from))
        });
        let piece = match (self.recipe(keys).map_err(damaged)?, keys.get("image")) {
            (Some(recipe), _) => context.sprite_builder.draw(context.reader, &recipe)?,
            (None, Some(file)) => self.bitmap(context, file)?,
            (None, None) if keys.get("sprite").is_some() => return Err(damaged(NO_CHAOTIX_SPRITES.into())),
            (None, None) => return Ok(None),
        };
        Ok(Some(piece.moved(offset.map_err(damaged)?)))
    }

    fn recipe(&self, keys: &Section) -> Result<Option<Recipe>, String> {
        let mapping_format = format(keys.get("mapver"), self.mappings)?;
        let dplc_format = format(keys.get("dplcver").or(keys.get("mapver")), self.dplc)?;
        let (Some(art), Some(mappings)) = (keys.get("art"), self.frame_file(keys, "map", mapping_format)?) else {
            return Ok(None);
        };
        let part = |item: &str| {
            let (file, offset) = item.split_once(':').map_or((item, None), |(file, offset)| (file, Some(offset)));
            self.art_part(file.trim(), keys.get("artcmp"), offset)
        };
        Ok(Some(Recipe {
            art: art.split('|').map(part).collect::<Result<_, _>>()?,
            mappings,
            dplc: self.frame_file(keys, "dplc", dplc_format)?,
            frame: number(keys.get("frame"))?,
            palette_line: number(keys.get("pal"))?,
        }))
    }

    /// Reads a mappings or DPLC file's settings from the keys that begin with `stem`.
    fn frame_file(&self, keys: &Section, stem: &str, format: Format) -> Result<Option<FrameFile>, String> {
        let key = |ending: &str| keys.get(&format!("{stem}{ending}"));
        let (file, encoding) = match (key(""), key("asm")) {
            (Some(file), _) => (file, Encoding::Binary(key("cmp").map_or(Ok(Compression::None), Compression::named)?)),
            (None, Some(file)) => (file, Encoding::Assembly(key("asmlbl").map(String::from))),
            (None, None) => return Ok(None),
        };
        Ok(Some(FrameFile { path: self.path(file), encoding, format }))
    }

    fn path(&self, relative: &str) -> String {
        path::beside(self.file, relative)
    }

    fn art_part(&self, file: &str, compression: Option<&str>, offset: Option<&str>) -> Result<ArtPart, String> {
        let compression = compression.map_or(Ok(self.art_compression), Compression::named)?;
        let tiles = if file.eq_ignore_ascii_case("LevelArt") {
            Tiles::OfTheLevel
        } else {
            Tiles::File(sonic::Source { path: self.path(file), compression })
        };
        // SonLVL writes -1 for "after the others".
        let offset = offset.map(|text| number(Some(text))).transpose()?.filter(|offset| *offset != -1);
        Ok(ArtPart { tiles, offset })
    }

    fn bitmap(&self, context: &mut LoadContext<'_, '_>, file: &str) -> Result<Piece, Fault> {
        let file = self.path(file);
        let sprite = bitmap::read_png(read(context.reader, &file)?, &mut context.sprite_builder.budget);
        Ok(Piece::new(Some(Rc::new(sprite.map_err(|cause| Fault::damaged(&file, cause))?)), [0, 0]))
    }
}

const NO_CHAOTIX_SPRITES: &str = "sprites of Knuckles' Chaotix are not supported";

/// A number that is left out is 0.
fn number<N: TryFrom<i32>>(text: Option<&str>) -> Result<N, String> {
    let text = text.unwrap_or("0");
    let value = evaluate(text, &|_| None).and_then(|value| value.try_into().ok());
    value.ok_or_else(|| format!("{text:?} is not a number that fits here"))
}

fn hexadecimal(text: &str) -> Option<u16> {
    u16::from_str_radix(text.trim(), 16).ok()
}

fn is_true(text: Option<&str>) -> bool {
    text.is_some_and(|text| text.trim().eq_ignore_ascii_case("true") || text == "1")
}

fn format(name: Option<&str>, usual: Format) -> Result<Format, String> {
    name.map_or(Ok(usual), |name| name.parse().map_err(|_| format!("mappings of version {name:?} are not supported")))
}
