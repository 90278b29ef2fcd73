//! SonED2's object lists: a `.lst` file, and the PCX sheets that it cuts its sprites from.

mod fallback;
mod sheets;
mod special;

use std::collections::BTreeMap;

use levelscope_files::allowance::past;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::Progress;
use levelscope_level::terrain::Flip;
use levelscope_level::{Diagnostic, Severity};

use super::problems::{Fault, Problems, read_list};
use crate::limits;
use crate::loader::soned::values::Values;
use crate::model::definitions::{
    Area, BitTest, Bitfield, Condition, Defaults, Definition, Look, Piece, Source, SpriteNumber,
};
pub use fallback::find;
use sheets::{Region, Sheets};
pub use special::read_special;

/// The zone number of the entry used by zones that have no entry of their own.
const ANY_ZONE: u8 = 0xFF;
const RING: SpriteNumber = SpriteNumber { set: 0, sprite: 0 };
const OBJECT_IDS: usize = 256;

/// A list as one zone sees it. Its pieces have numbers, and get their sprites from [`List::cut_sprites`].
pub struct List {
    /// The path without its extension.
    base: String,
    sets: Vec<Vec<Region>>,
    pub objects: BTreeMap<u8, Definition>,
}

impl List {
    pub fn read(reader: &mut Reader<'_>, base: &str, zone: Option<u8>, problems: &mut Problems) -> Result<Self, Fault> {
        let file = format!("{base}.lst");
        let text = read_list(reader, &file)?;
        let mut values = Values::new(&file, &text);
        let sets = values.list("sprite sets", |values| {
            counted(values, "sprites", limits::PARTS_OF_A_DEFINITION, Region::read_with_file)
        });
        let mut list = Self { base: base.to_owned(), sets: sets.map_err(damage)?, objects: BTreeMap::new() };
        let mut recoveries = 0..limits::DAMAGED_DEFINITIONS;
        for _ in 0..values.at_most("the number of objects", OBJECT_IDS).map_err(damage)? {
            let previous_line = values.line();
            let Err(error) = list.read_object(&mut values, zone) else { continue };
            problems.note(damage(error));
            let Some(rest) = following_object(&file, &text, previous_line) else { break };
            if recoveries.next().is_none() {
                let cause = format!("the rest is left out: {}", past(limits::DAMAGED_DEFINITIONS, "damaged objects"));
                reader.report(Diagnostic { severity: Severity::Warning, ..values.error(cause) });
                break;
            }
            values = rest;
        }
        Ok(list)
    }

    fn read_object(&mut self, values: &mut Values<'_>, zone: Option<u8>) -> Result<(), Diagnostic> {
        let id = values.hexadecimal("an object ID")?;
        let entries = values.list("zone entries", |values| Ok((values.hexadecimal("a zone")?, read_entry(values)?)))?;
        let usable = entries.into_iter().filter(|(own, _)| Some(*own) == zone || *own == ANY_ZONE);
        if let Some((_, definition)) = usable.min_by_key(|(own, _)| Some(*own) != zone) {
            self.objects.insert(id, definition);
        }
        Ok(())
    }

    /// Gives the objects' pieces their sprites, and returns the list's picture of a ring.
    pub async fn cut_sprites(
        &mut self,
        reader: &mut Reader<'_>,
        problems: &mut Problems,
        progress: &Progress,
    ) -> Option<Look> {
        let mut sheets = Sheets::default();
        let mut sprite = |number: SpriteNumber| {
            let region = self.sets.get(usize::from(number.set))?.get(usize::from(number.sprite))?;
            let sheet = match region.file {
                0 => path::beside(&self.base, "stuff.pcx"),
                file => format!("{}{file}.pcx", self.base),
            };
            problems.or_note(sheets.cut(reader, &sheet, region))
        };
        let looks = self.objects.values_mut().flat_map(|definition| &mut definition.looks);
        for piece in looks.flat_map(|look| &mut look.pieces) {
            progress.pause().await;
            piece.sprite = piece.number.and_then(&mut sprite);
        }
        sprite(RING).map(Piece::centred).map(Look::of)
    }
}

fn damage(error: Diagnostic) -> Fault {
    Fault::Damaged(Diagnostic { severity: Severity::Warning, ..error })
}

/// Finds the object after a damaged one. Value positions are unreliable there, so it searches for the label.
fn following_object<'a>(file: &'a str, text: &'a str, before_damaged: usize) -> Option<Values<'a>> {
    let is_start = |line: &str| line.trim_start().to_ascii_lowercase().starts_with("object id");
    let (start, _) = (1..).zip(text.lines()).skip(before_damaged).filter(|(_, line)| is_start(line)).nth(1)?;
    Some(Values::from_line(file, text, start))
}

/// Reads a count, then that many items.
fn counted<'a, T>(
    values: &mut Values<'a>,
    what: &str,
    limit: usize,
    mut item: impl FnMut(&mut Values<'a>) -> Result<T, Diagnostic>,
) -> Result<Vec<T>, Diagnostic> {
    (0..values.at_most(&format!("the number of {what}"), limit)?).map(|_| item(values)).collect()
}

fn word(values: &mut Values<'_>, what: &str, radix: u32) -> Result<u16, Diagnostic> {
    let text = values.text(what)?;
    let refusal = |_| values.error(format!("{what} should be a number of 16 bits in base {radix}, not {text:?}"));
    u16::from_str_radix(text, radix).map_err(refusal)
}

fn offset(values: &mut Values<'_>) -> Result<i32, Diagnostic> {
    let text = values.text("an offset")?;
    text.parse::<i16>().map(i32::from).map_err(|_| values.error(format!("an offset should be a number, not {text:?}")))
}

fn direction(values: &mut Values<'_>) -> Result<Flip, Diagnostic> {
    values.at_most("a direction", 3).map(|code| Flip { x: code & 1 != 0, y: code & 2 != 0 })
}

fn read_entry(values: &mut Values<'_>) -> Result<Definition, Diagnostic> {
    let name = values.text("a description")?.to_owned();
    let bitfields = counted(values, "bitfields", u16::BITS as usize, read_bitfield)?;
    let defaults = Defaults {
        subtype: word(values, "the default parameter", 16)?,
        flag: values.number("the default flag")? != 0,
        flip: direction(values)?,
        remember: values.number("the default remember flag")? != 0,
    };
    let dependants = values.list("dependants", |values| match values.number("a dependant")? {
        number if number < bitfields.len() => Ok(number),
        number => Err(values.error(format!("there is no bitfield {number} to depend on"))),
    })?;
    let chosen_by: Vec<_> = dependants.iter().map(|&number| &bitfields[number]).collect();
    let looks = counted(values, "types", limits::PARTS_OF_A_DEFINITION, |values| read_type(values, &chosen_by))?;
    let source = Source::SonEd(values.project.to_owned());
    Ok(Definition { name, source, bitfields, defaults, dependants, looks, ..Definition::default() })
}

fn read_bitfield(values: &mut Values<'_>) -> Result<Bitfield, Diagnostic> {
    let mut field = Bitfield::new("", word(values, "a bitfield's mask", 2)?);
    for value in field.values() {
        field.texts.insert(value, values.text("a bitfield's text")?.to_owned());
    }
    Ok(field)
}

fn read_type(values: &mut Values<'_>, dependants: &[&Bitfield]) -> Result<Look, Diagnostic> {
    let mut when = Condition::default();
    for field in dependants {
        let value = word(values, "a dependant's value", 16)?;
        let bits = Some(field.with_value(0, value)).filter(|&bits| field.value(bits) == value);
        when.tests.push(BitTest { mask: field.mask, any_of: bits.into_iter().collect() });
    }
    let hover = Area::from([offset(values)?, offset(values)?, offset(values)?, offset(values)?]);
    let pieces = counted(values, "sprites", limits::PIECES_OF_A_LOOK, |values| {
        let number = SpriteNumber { sprite: word(values, "a sprite", 10)?, set: word(values, "a set", 10)? };
        let flip = direction(values)?;
        Ok(Piece { number: Some(number), flip, ..Piece::new(None, [offset(values)?, offset(values)?]) })
    })?;
    Ok(Look { when, hover: Some(hover), pieces })
}
