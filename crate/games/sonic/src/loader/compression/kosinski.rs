//! Kosinski and Kosinski+: literal bytes and back-references, told apart by interleaved flags.

use super::input::Bits;
use super::{Damage, Unpacked, repeat, within_limit};
use crate::loader::ByteOrder;

const NEAR_WINDOW: usize = 0x100;
const FAR_WINDOW: usize = 0x2000;
/// Kosinski's modules start at multiples of this, counted from the end of the header. Kosinski+ has no gaps.
const MODULE_ALIGNMENT: usize = 16;

/// The two have the same commands, and store their flags and fields in different orders.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Original,
    Plus,
}

pub fn unpack(bytes: &[u8], dialect: Dialect) -> Result<Unpacked, Damage> {
    let mut output = Vec::new();
    let used = unpack_stream(bytes, dialect, &mut output)?;
    Ok(Unpacked { bytes: output, used })
}

/// Unpacks a total length followed by as many streams as are needed to reach it.
pub fn unpack_modules(bytes: &[u8], dialect: Dialect, order: ByteOrder) -> Result<Unpacked, Damage> {
    let (header, modules) = bytes.split_first_chunk::<2>().ok_or(Damage::CutShort)?;
    // The games treat one particular length as a different one.
    let length = match order.word_at(header, 0) {
        0xA000 if dialect == Dialect::Original => 0x8000,
        length => usize::from(length),
    };
    let alignment = if dialect == Dialect::Original { MODULE_ALIGNMENT } else { 1 };
    let mut output = Vec::new();
    let mut end = 0_usize;
    while output.len() < length {
        let start = end.next_multiple_of(alignment);
        end = start + unpack_stream(modules.get(start..).unwrap_or_default(), dialect, &mut output)?;
    }
    Ok(Unpacked { bytes: output, used: header.len() + end })
}

/// Returns how many bytes the stream took.
fn unpack_stream(bytes: &[u8], dialect: Dialect, output: &mut Vec<u8>) -> Result<usize, Damage> {
    let mut input = Input { bytes: Bits::new(bytes), dialect, flags: 0, flags_left: 0 };
    loop {
        match input.command()? {
            Command::Byte(byte) => output.push(byte),
            Command::Copy { distance, length } => repeat(output, distance, length)?,
            Command::Nothing => {}
            Command::End => return Ok(input.bytes.bytes_taken()),
        }
        within_limit(output.len())?;
    }
}

enum Command {
    Byte(u8),
    Copy { distance: usize, length: usize },
    Nothing,
    End,
}

struct Input<'a> {
    bytes: Bits<'a>,
    dialect: Dialect,
    /// The next flag is the lowest bit.
    flags: u16,
    flags_left: u8,
}

impl Input<'_> {
    fn command(&mut self) -> Result<Command, Damage> {
        if self.flag()? {
            return self.bytes.byte().map(Command::Byte);
        }
        if self.flag()? { self.far_copy() } else { self.near_copy() }
    }

    fn near_copy(&mut self) -> Result<Command, Damage> {
        let (length, place) = match self.dialect {
            Dialect::Original => (self.near_length()?, self.number()?),
            Dialect::Plus => {
                let place = self.number()?;
                (self.near_length()?, place)
            }
        };
        Ok(Command::Copy { distance: NEAR_WINDOW - place, length })
    }

    fn near_length(&mut self) -> Result<usize, Damage> {
        Ok(2 + 2 * usize::from(self.flag()?) + usize::from(self.flag()?))
    }

    fn far_copy(&mut self) -> Result<Command, Damage> {
        let (first, second) = (self.number()?, self.number()?);
        let (low, high) = if self.dialect == Dialect::Original { (first, second) } else { (second, first) };
        let length = match (self.dialect, high & 7) {
            (Dialect::Original, short @ 1..) => short + 2,
            (Dialect::Plus, short @ 1..) => 10 - short,
            (dialect, _) => match (dialect, self.number()?) {
                (_, 0) => return Ok(Command::End),
                (Dialect::Original, 1) => return Ok(Command::Nothing),
                (Dialect::Original, long) => long + 1,
                (Dialect::Plus, long) => long + 9,
            },
        };
        Ok(Command::Copy { distance: FAR_WINDOW - (high >> 3 << 8 | low), length })
    }

    fn number(&mut self) -> Result<usize, Damage> {
        self.bytes.byte().map(usize::from)
    }

    fn flag(&mut self) -> Result<bool, Damage> {
        self.refill()?;
        let flag = self.flags & 1 == 1;
        self.flags >>= 1;
        self.flags_left -= 1;
        // Kosinski's next flags come as soon as the last is taken, before that command's bytes.
        if self.dialect == Dialect::Original {
            self.refill()?;
        }
        Ok(flag)
    }

    fn refill(&mut self) -> Result<(), Damage> {
        if self.flags_left == 0 {
            (self.flags, self.flags_left) = match self.dialect {
                Dialect::Original => (self.bytes.take(16)?.swap_bytes(), 16),
                Dialect::Plus => (self.bytes.byte()?.reverse_bits().into(), 8),
            };
        }
        Ok(())
    }
}
