//! Cuts sprites out of PCX sheets, each once.

use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::word;
use crate::loader::definitions::art::bitmap;
use crate::loader::definitions::budget::Budget;
use crate::loader::definitions::problems::{Fault, read};
use crate::loader::soned::values::Values;
use crate::model::definitions::Sprite;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Region {
    /// The number of the sheet.
    pub file: u16,
    corner: [usize; 2],
    size: [u16; 2],
}

impl Region {
    pub fn read(values: &mut Values<'_>) -> Result<Self, Diagnostic> {
        let corner = [values.number("a sprite's x")?, values.number("a sprite's y")?];
        Ok(Self { file: 0, corner, size: [word(values, "a width", 10)?, word(values, "a height", 10)?] })
    }

    pub fn read_with_file(values: &mut Values<'_>) -> Result<Self, Diagnostic> {
        let file = word(values, "a sprite's file", 10)?;
        Ok(Self { file, ..Self::read(values)? })
    }
}

#[derive(Default)]
pub struct Sheets {
    /// The sheets, keyed by [`Region::file`].
    sheets: HashMap<u16, Result<Sprite, Fault>>,
    sprites: HashMap<Region, Rc<Sprite>>,
    budget: Budget,
}

impl Sheets {
    pub fn cut(&mut self, reader: &mut Reader<'_>, path: &str, region: &Region) -> Result<Rc<Sprite>, Fault> {
        if let Some(sprite) = self.sprites.get(region) {
            return Ok(sprite.clone());
        }
        let damaged = |cause| Fault::damaged(path, cause);
        let decode = || bitmap::read_pcx(read(reader, path)?, &mut self.budget).map_err(damaged);
        let sheet = self.sheets.entry(region.file).or_insert_with(decode).as_ref().map_err(Fault::clone)?;
        let size = self.budget.picture(region.size.map(u32::from)).map_err(damaged)?;
        let sprite = Rc::new(bitmap::cut(sheet, region.corner, size));
        self.sprites.insert(*region, sprite.clone());
        Ok(sprite)
    }
}
