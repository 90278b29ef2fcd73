//! Nemesis: runs of pixels, each written as a prefix code from a table at the start of the file.

use super::input::Bits;
use super::{Damage, Unpacked, within_limit};

const TILE_BYTES: usize = 32;
const ROW_BYTES: usize = 4;
/// In the header: each row is stored as its difference from the row before.
const XOR_FLAG: u16 = 0x8000;
const END_OF_TABLE: u8 = 0xFF;
/// In the table: the entries that follow are for the colour in the low bits.
const NEW_COLOUR: u8 = 0x80;
/// Six bits that announce an inline run, which has no code.
const ESCAPE: u16 = 0b11_1111;
const LONGEST_CODE: u8 = 8;

#[derive(Clone, Copy)]
struct Run {
    colour: u8,
    length: u8,
}

/// For each value of the next eight bits: the length of the code that they start with, and its run.
type Codes = [Option<(u8, Run)>; 1 << LONGEST_CODE];

pub fn unpack(bytes: &[u8]) -> Result<Unpacked, Damage> {
    let mut input = Bits::new(bytes);
    let header = input.take(16)?;
    let length = usize::from(header & !XOR_FLAG) * TILE_BYTES;
    within_limit(length)?;
    let codes = read_codes(&mut input)?;

    let mut pixels = Vec::new();
    while pixels.len() < length * 2 {
        let run = read_run(&mut input, &codes)?;
        pixels.resize(pixels.len() + usize::from(run.length), run.colour);
    }
    let mut output: Vec<u8> = pixels[..length * 2].chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect();
    if header & XOR_FLAG != 0 {
        for at in ROW_BYTES..length {
            output[at] ^= output[at - ROW_BYTES];
        }
    }
    Ok(Unpacked { bytes: output, used: input.bytes_taken() })
}

fn read_codes(input: &mut Bits<'_>) -> Result<Codes, Damage> {
    let mut codes = [None; _];
    let mut colour = 0;
    loop {
        match input.byte()? {
            END_OF_TABLE => return Ok(codes),
            byte if byte & NEW_COLOUR != 0 => colour = byte & 0xF,
            byte => {
                let run = Run { colour, length: (byte >> 4) + 1 };
                let bits = byte & 0xF;
                let spare = LONGEST_CODE.checked_sub(bits).ok_or(Damage::BadCode)?;
                let first = usize::from(input.byte()?) << spare;
                codes.get_mut(first..first + (1 << spare)).ok_or(Damage::BadCode)?.fill(Some((bits, run)));
            }
        }
    }
}

fn read_run(input: &mut Bits<'_>, codes: &Codes) -> Result<Run, Damage> {
    if input.peek(6) == ESCAPE {
        input.take(6)?;
        return Ok(Run { length: input.take(3)? as u8 + 1, colour: input.take(4)? as u8 });
    }
    let Some((bits, run)) = codes[usize::from(input.peek(LONGEST_CODE))] else {
        return input.take(LONGEST_CODE).and(Err(Damage::BadCode));
    };
    input.take(bits)?;
    Ok(run)
}
