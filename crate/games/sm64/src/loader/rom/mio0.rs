//! MIO0, in which the game packs its textures.
//!
//! A header gives the unpacked length, and where two of three streams begin. The first is bits that say what comes next:
//! a byte from the third stream, or a copy of earlier bytes that a word of the second describes.

use levelscope_files::allowance::past;

use crate::limits;

const HEADER: usize = 16;
const SHORTEST_COPY: usize = 3;

/// `block` may go on past its end.
pub fn unpack(block: &[u8]) -> Result<Vec<u8>, String> {
    let Some([[b'M', b'I', b'O', b'0'], length, copies, literals, ..]) =
        block.get(..HEADER).map(|head| head.as_chunks().0)
    else {
        return Err("there is no MIO0 block".into());
    };
    let [length, copies, literals] = [length, copies, literals].map(|word| u32::from_be_bytes(*word) as usize);
    if length > limits::MIO0_BYTES {
        return Err(format!("the MIO0 block is too large: {}", past(limits::MIO0_BYTES, "bytes")));
    }
    let from = |start: usize| block.get(start..).unwrap_or_default();
    let mut are_literal = from(HEADER).iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 != 0));
    let (mut copies, mut literals) = (from(copies).as_chunks().0.iter(), from(literals).iter());
    let mut bytes = Vec::new();
    let mut add_next = |bytes: &mut Vec<u8>| {
        if are_literal.next()? {
            bytes.push(*literals.next()?);
        } else {
            let word = usize::from(u16::from_be_bytes(*copies.next()?));
            let start = bytes.len().checked_sub((word & 0xFFF) + 1)?;
            // A copy may overlap what it makes.
            (start..start + (word >> 12) + SHORTEST_COPY).for_each(|at| bytes.push(bytes[at]));
        }
        Some(())
    };
    while bytes.len() < length {
        add_next(&mut bytes).ok_or("the MIO0 block is damaged")?;
    }
    bytes.truncate(length);
    Ok(bytes)
}
