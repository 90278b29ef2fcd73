//! A Nintendo 64 ROM, in any of the byte orders that they are dumped in.

use std::borrow::Cow;

use super::header::{Header, NINTENDO_64_MARK};

const REVISION: usize = 0x3F;

pub struct Cartridge {
    pub serial: String,
    pub revision: u8,
    /// What a byte's place is changed by, bit for bit: 0 in a `.z64`, 1 in a `.v64` and 3 in an `.n64`.
    swap: usize,
}

impl Cartridge {
    /// The order is told from the bytes, since files are often misnamed.
    pub fn of(file: &[u8]) -> Option<Self> {
        let is_marked = |&swap: &usize| (0..).zip(NINTENDO_64_MARK).all(|(at, byte)| file.get(at ^ swap) == Some(byte));
        let swap = [0, 1, 3].into_iter().find(is_marked)?;
        Some(Self { serial: Header::of(file)?.serial, revision: *file.get(REVISION ^ swap)?, swap })
    }

    /// The file as the console reads it.
    pub fn in_order<'a>(&self, file: &'a [u8]) -> Cow<'a, [u8]> {
        match self.swap {
            0 => file.into(),
            swap => (0..file.len()).map_while(|at| file.get(at ^ swap).copied()).collect(),
        }
    }
}
