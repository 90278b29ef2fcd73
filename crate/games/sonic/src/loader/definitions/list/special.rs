//! The list of a special stage: sprites from one sheet, and objects that are animations of them.

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::sheets::{Region, Sheets};
use super::{OBJECT_IDS, counted, damage, word};
use crate::limits;
use crate::loader::definitions::problems::{Fault, Problems, read_list};
use crate::loader::soned::values::Values;
use crate::model::definitions::{Definition, Definitions, Look, Piece, Source};

pub fn read_special(reader: &mut Reader<'_>, base: &str, problems: &mut Problems) -> Result<Definitions, Fault> {
    let file = format!("{base}.lst");
    let sheet = format!("{base}.pcx");
    let text = read_list(reader, &file)?;
    let mut values = Values::new(&file, &text);
    let regions = counted(&mut values, "sprites", limits::PARTS_OF_A_DEFINITION, Region::read).map_err(damage)?;
    let mut sheets = Sheets::default();
    let mut cut = |region| problems.or_note(sheets.cut(reader, &sheet, region)).map(Piece::centred).map(Look::of);
    let looks: Vec<Look> = regions.iter().map(|region| cut(region).unwrap_or_default()).collect();

    let mut definitions = Definitions::default();
    // The last sprite is the start position.
    definitions.characters.extend(looks.last().map(|look| (None, look.clone())));
    let objects = counted(&mut values, "objects", OBJECT_IDS, |values| {
        let id = values.hexadecimal("an object ID")?;
        Ok(definitions.objects.insert(id, vec![read_object(values, &looks)?]))
    });
    problems.or_note(objects.map_err(damage));
    Ok(definitions)
}

fn read_object(values: &mut Values<'_>, sprites: &[Look]) -> Result<Definition, Diagnostic> {
    let name = values.text("a description")?.to_owned();
    let animation = values.list("frames", |values| {
        let look = sprites.get(values.number("a frame's sprite")?).cloned().unwrap_or_default();
        Ok((look, word(values, "a frame's delay", 10)?))
    })?;
    let looks = animation.iter().take(1).map(|(look, _)| look.clone()).collect();
    Ok(Definition { name, source: Source::SonEd(values.project.to_owned()), looks, animation, ..Definition::default() })
}
