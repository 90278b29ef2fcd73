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
use crate::loader::sonlvl::{Engine, stated};
use crate::loader::{ByteOrder, Compression};
use crate::model::Game;
use crate::model::definitions::{Defaults, Definition, Look, Piece, Source};

/// What all of a project's definitions share.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    /// Every path in a definition starts from this file's folder.
    file: &'a str,
    /// The names that the project gives. Each is looked up when a definition needs it, so that a wrong one is reported.
    art_compression: Option<&'a str>,
    mappings: Option<&'a str>,
    dplc: Option<&'a str>,
    usual_format: Format,
    order: ByteOrder,
    is_character: bool,
    /// Sonic CD for the PC has a sheet of sprites for each level.
    sprites: Option<&'a str>,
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
    pub fn new(file: &'a str, header: &'a Section, game: Game, sprites: Option<&'a str>) -> Self {
        let [art_compression, mappings, dplc, version] =
            ["objartcmp", "mapver", "dplcver", "version"].map(|key| stated(header.get(key)));
        let order = version.and_then(|name| name.parse().ok()).map_or(ByteOrder::Big, Engine::byte_order);
        Self { file, art_compression, mappings, dplc, usual_format: game.into(), order, is_character: false, sprites }
    }

    pub fn for_characters(self) -> Self {
        Self { is_character: true, ..self }
    }

    fn mappings_format(&self, own: Option<&str>) -> Result<Format, String> {
        let parse = |name: &str| name.parse().map_err(|_| format!("mappings of version {name:?} are not supported"));
        stated(own).or(self.mappings).map_or(Ok(self.usual_format), parse)
    }

    /// A definition's DPLCs have its own version, or else that of its mappings.
    fn dplc_format(&self, own: Option<&str>, of_mappings: Option<&str>) -> Result<Format, String> {
        let own = stated(own).or(stated(of_mappings));
        Ok(match self.mappings_format(own.or(self.dplc))? {
            // Sonic 3's player characters keep Sonic 2's format.
            Format::Sonic3K if self.is_character && own.is_none() => Format::Sonic2,
            format => format,
        })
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
            (None, None) if keys.get("sprite").is_some() => {
                self.sprite(context, number(keys.get("sprite")).map_err(damaged)?, damaged)?
            }
            (None, None) => return Ok(None),
        };
        Ok(Some(piece.moved(offset.map_err(damaged)?)))
    }

    fn recipe(&self, keys: &Section) -> Result<Option<Recipe>, String> {
        let mapping_format = self.mappings_format(keys.get("mapver"));
        let dplc_format = self.dplc_format(keys.get("dplcver"), keys.get("mapver"));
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
    fn frame_file(
        &self,
        keys: &Section,
        stem: &str,
        format: Result<Format, String>,
    ) -> Result<Option<FrameFile>, String> {
        let key = |ending: &str| keys.get(&format!("{stem}{ending}"));
        let (file, encoding) = match (key(""), key("asm")) {
            (Some(file), _) => (
                file,
                Encoding::Binary(stated(key("cmp")).map_or(Ok(Compression::None), Compression::named)?, self.order),
            ),
            (None, Some(file)) => (file, Encoding::Assembly(key("asmlbl").map(String::from))),
            (None, None) => return Ok(None),
        };
        Ok(Some(FrameFile { path: self.path(file), encoding, format: format? }))
    }

    fn path(&self, relative: &str) -> String {
        path::beside(self.file, relative)
    }

    fn art_part(&self, file: &str, compression: Option<&str>, offset: Option<&str>) -> Result<ArtPart, String> {
        let compression =
            stated(compression).or(self.art_compression).map_or(Ok(Compression::Nemesis), Compression::named);
        let tiles = if file.eq_ignore_ascii_case("LevelArt") {
            Tiles::OfTheLevel
        } else {
            Tiles::File(sonic::Source { path: self.path(file), compression: compression?, order: self.order })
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

    fn sprite(
        &self,
        context: &mut LoadContext<'_, '_>,
        number: u16,
        damaged: impl Fn(String) -> Fault,
    ) -> Result<Piece, Fault> {
        let file = self.sprites.ok_or_else(|| damaged("it names a sprite, and the level has no sprites key".into()))?;
        context.sprite_builder.cut_from_sheet(context.reader, file, number)
    }
}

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
