//! SZDD and Saxman: two kinds of LZSS, whose copies name a place in a ring of the latest output.

use super::input::Bits;
use super::{Damage, Unpacked, repeat, within_limit};

const RING: usize = 0x1000;
const SHORTEST_COPY: usize = 3;
const SZDD_SIGNATURE: &[u8] = b"SZDD\x88\xF0\x27\x33A";
/// How far before the end of the ring the output begins.
const SZDD_LEAD: usize = 16;
const SAXMAN_LEAD: usize = 18;

/// The header states the unpacked length. The ring starts full of spaces.
pub fn unpack_szdd(bytes: &[u8]) -> Result<Unpacked, Damage> {
    let rest = bytes.strip_prefix(SZDD_SIGNATURE).ok_or(Damage::BadSignature)?;
    let (&[_last_letter_of_name, length @ ..], body) = rest.split_first_chunk::<5>().ok_or(Damage::CutShort)?;
    let length = u32::from_le_bytes(length) as usize;
    within_limit(length)?;
    let mut stream = Stream::new(body, SZDD_LEAD);
    let mut output = vec![b' '; RING];
    while output.len() < RING + length {
        stream.step(&mut output)?;
    }
    let used = bytes.len() - body.len() + stream.input.bytes_taken();
    Ok(Unpacked { bytes: output[RING..RING + length].to_vec(), used })
}

/// The header states the packed length.
pub fn unpack_saxman(bytes: &[u8]) -> Result<Unpacked, Damage> {
    let (header, rest) = bytes.split_first_chunk().ok_or(Damage::CutShort)?;
    let body = rest.get(..u16::from_le_bytes(*header).into()).ok_or(Damage::CutShort)?;
    let mut stream = Stream::new(body, SAXMAN_LEAD);
    let mut output = Vec::new();
    // The game stops when the bytes run out, even within a command.
    while stream.step(&mut output).is_ok() {}
    Ok(Unpacked { bytes: output, used: header.len() + body.len() })
}

struct Stream<'a> {
    input: Bits<'a>,
    lead: usize,
    /// The unread flags, lowest first, below a bit that marks their end.
    flags: u16,
}

impl<'a> Stream<'a> {
    fn new(bytes: &'a [u8], lead: usize) -> Self {
        Self { input: Bits::new(bytes), lead, flags: 1 }
    }

    /// Carries out one command. A copy from before the start of the output gives zeros.
    fn step(&mut self, output: &mut Vec<u8>) -> Result<(), Damage> {
        if self.flags == 1 {
            self.flags = 0x100 | self.input.take(8)?;
        }
        let is_literal = self.flags & 1 == 1;
        self.flags >>= 1;
        let first = self.input.byte()?;
        if is_literal {
            output.push(first);
            return Ok(());
        }
        let place = usize::from(self.input.take(4)?) << 8 | usize::from(first);
        let length = usize::from(self.input.take(4)?) + SHORTEST_COPY;
        let distance = RING - (place + self.lead).wrapping_sub(output.len()) % RING;
        if repeat(output, distance, length).is_err() {
            output.resize(output.len() + length, 0);
        }
        Ok(())
    }
}
