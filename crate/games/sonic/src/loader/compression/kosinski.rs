//! Kosinski: literal bytes and back-references, told apart by interleaved words of flags.

use super::{Damage, within_limit};

const FLAGS_IN_A_WORD: u8 = 16;
const NEAR_WINDOW: usize = 0x100;
const FAR_WINDOW: usize = 0x2000;
/// Modules start at multiples of this, counted from the end of the header.
const MODULE_ALIGNMENT: usize = 16;

pub fn unpack(bytes: &[u8]) -> Result<Vec<u8>, Damage> {
    let mut output = Vec::new();
    unpack_stream(bytes, &mut output)?;
    Ok(output)
}

/// Unpacks a total length followed by as many streams as are needed to reach it.
pub fn unpack_modules(bytes: &[u8]) -> Result<Vec<u8>, Damage> {
    let (header, mut rest) = bytes.split_first_chunk().ok_or(Damage::CutShort)?;
    // The games treat one particular length as a different one.
    let length = match u16::from_be_bytes(*header) {
        0xA000 => 0x8000,
        length => usize::from(length),
    };
    let mut output = Vec::new();
    while output.len() < length {
        let used = unpack_stream(rest, &mut output)?;
        rest = rest.get(used.next_multiple_of(MODULE_ALIGNMENT)..).unwrap_or_default();
    }
    Ok(output)
}

/// Returns how many bytes the stream took.
fn unpack_stream(bytes: &[u8], output: &mut Vec<u8>) -> Result<usize, Damage> {
    let mut input = Input { bytes, at: 0, flags: 0, flags_left: 0 };
    input.load_flags()?;
    loop {
        match input.command()? {
            Command::Byte(byte) => output.push(byte),
            Command::Copy { distance, length } => {
                let from = output.len().checked_sub(distance).ok_or(Damage::BadReference)?;
                // A copy may overlap what it writes.
                for at in from..from + length {
                    output.push(output[at]);
                }
            }
            Command::Nothing => {}
            Command::End => return Ok(input.at),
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
    bytes: &'a [u8],
    at: usize,
    flags: u16,
    flags_left: u8,
}

impl Input<'_> {
    fn command(&mut self) -> Result<Command, Damage> {
        if self.flag()? {
            return self.byte().map(Command::Byte);
        }
        if !self.flag()? {
            let length = 2 + 2 * usize::from(self.flag()?) + usize::from(self.flag()?);
            return Ok(Command::Copy { distance: NEAR_WINDOW - usize::from(self.byte()?), length });
        }
        let (low, high) = (usize::from(self.byte()?), usize::from(self.byte()?));
        let distance = FAR_WINDOW - (high >> 3 << 8 | low);
        if high & 7 != 0 {
            return Ok(Command::Copy { distance, length: (high & 7) + 2 });
        }
        Ok(match self.byte()? {
            0 => Command::End,
            1 => Command::Nothing,
            length => Command::Copy { distance, length: usize::from(length) + 1 },
        })
    }

    fn byte(&mut self) -> Result<u8, Damage> {
        let byte = *self.bytes.get(self.at).ok_or(Damage::CutShort)?;
        self.at += 1;
        Ok(byte)
    }

    /// The next flag word is read as soon as the last flag is taken, before that command's bytes.
    fn flag(&mut self) -> Result<bool, Damage> {
        let flag = self.flags & 1 == 1;
        self.flags >>= 1;
        self.flags_left -= 1;
        if self.flags_left == 0 {
            self.load_flags()?;
        }
        Ok(flag)
    }

    fn load_flags(&mut self) -> Result<(), Damage> {
        self.flags = u16::from_le_bytes([self.byte()?, self.byte()?]);
        self.flags_left = FLAGS_IN_A_WORD;
        Ok(())
    }
}
