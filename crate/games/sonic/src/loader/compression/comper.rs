//! Comper: literal words and back-references, in groups of sixteen after a word of flags.

use super::input::Bits;
use super::{Damage, Unpacked, repeat, within_limit};
use crate::loader::is_set;

/// In words.
const WINDOW: usize = 0x100;

pub fn unpack(bytes: &[u8]) -> Result<Unpacked, Damage> {
    let mut input = Bits::new(bytes);
    let mut output = Vec::new();
    loop {
        let flags = input.take(16)?;
        for is_copy in (0..16).rev().map(|bit| is_set(flags, bit)) {
            match input.take(16)?.to_be_bytes() {
                word if !is_copy => output.extend(word),
                [_, 0] => return Ok(Unpacked { bytes: output, used: input.bytes_taken() }),
                [from, more] => repeat(&mut output, (WINDOW - usize::from(from)) * 2, (usize::from(more) + 1) * 2)?,
            }
            within_limit(output.len())?;
        }
    }
}
