//! Reading compressed data, most significant bit first.

use super::Damage;

pub struct Bits<'a> {
    bytes: &'a [u8],
    /// The read position, in bits.
    at: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// The next bits, 16 at most, without taking them. Those past the end are zero.
    pub fn peek(&self, count: u8) -> u16 {
        let byte = |offset| u32::from(self.bytes.get(self.at / 8 + offset).copied().unwrap_or(0));
        let window = byte(0) << 16 | byte(1) << 8 | byte(2);
        (window >> (24 - self.at % 8 - usize::from(count)) & ((1 << count) - 1)) as u16
    }

    pub fn take(&mut self, count: u8) -> Result<u16, Damage> {
        let value = self.peek(count);
        self.at += usize::from(count);
        if self.at > self.bytes.len() * 8 { Err(Damage::CutShort) } else { Ok(value) }
    }

    /// A byte that is partly read counts.
    pub fn bytes_taken(&self) -> usize {
        self.at.div_ceil(8)
    }

    pub fn byte(&mut self) -> Result<u8, Damage> {
        self.take(8).map(|byte| byte as u8)
    }
}
