//! Enigma: runs of tile references that repeat, rise or fall.

use super::input::Bits;
use super::{Damage, Unpacked, within_limit};
use crate::loader::ByteOrder;

/// Priority, the two bits of the palette line and the two flips lie above the tile number.
const FLAG_SHIFT: u8 = 11;
const FLAG_COUNT: u8 = 5;
/// A list with this length marks the end of the data.
const END: u16 = 16;

/// How an inline word is encoded.
struct InlineFormat {
    number_bits: u8,
    /// Which of the flags are stored. The others are clear.
    flags: u8,
}

impl InlineFormat {
    fn read(&self, input: &mut Bits<'_>) -> Result<u16, Damage> {
        let mut word = 0;
        for flag in (0..FLAG_COUNT).rev().filter(|flag| self.flags >> flag & 1 == 1) {
            word |= input.take(1)? << (FLAG_SHIFT + flag);
        }
        Ok(word | input.take(self.number_bits)?)
    }
}

/// After its first two bytes the stream is made of words, as is its output.
pub fn unpack(bytes: &[u8], order: ByteOrder) -> Result<Unpacked, Damage> {
    let mut stream = bytes.to_vec();
    order.convert(stream.get_mut(2..).unwrap_or_default());
    let mut unpacked = unpack_big_endian(&stream)?;
    order.convert(&mut unpacked.bytes);
    Ok(unpacked)
}

fn unpack_big_endian(bytes: &[u8]) -> Result<Unpacked, Damage> {
    let mut input = Bits::new(bytes);
    let inline_format = InlineFormat { number_bits: input.byte()?, flags: input.byte()? };
    if inline_format.number_bits > 16 {
        return Err(Damage::BadCode);
    }
    let (mut rising, common) = (input.take(16)?, input.take(16)?);
    let mut output = Vec::new();
    loop {
        let mode_bits = if input.peek(1) == 0 { 2 } else { 3 };
        let mode = input.take(mode_bits)?;
        let length = input.take(4)? + 1;
        match mode {
            0b00 => rising = push_run(&mut output, rising, 1, length),
            0b01 => _ = push_run(&mut output, common, 0, length),
            0b100 => _ = push_run(&mut output, inline_format.read(&mut input)?, 0, length),
            0b101 => _ = push_run(&mut output, inline_format.read(&mut input)?, 1, length),
            0b110 => _ = push_run(&mut output, inline_format.read(&mut input)?, -1, length),
            _ if length == END => return Ok(Unpacked { bytes: output, used: input.bytes_taken() }),
            _ => {
                for _ in 0..length {
                    output.extend(inline_format.read(&mut input)?.to_be_bytes());
                }
            }
        }
        within_limit(output.len())?;
    }
}

/// Returns the word that would come next.
fn push_run(output: &mut Vec<u8>, mut word: u16, step: i16, length: u16) -> u16 {
    for _ in 0..length {
        output.extend(word.to_be_bytes());
        word = word.wrapping_add_signed(step);
    }
    word
}
