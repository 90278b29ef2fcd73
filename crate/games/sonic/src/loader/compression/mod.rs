//! The compression formats of SonLVL and SonED2.

mod comper;
mod enigma;
mod input;
mod kosinski;
mod lzss;
mod nemesis;

use std::borrow::Cow;

use super::ByteOrder;
use crate::limits;
use kosinski::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Compression {
    #[strum(to_string = "uncompressed")]
    None,
    Nemesis,
    Kosinski,
    #[strum(to_string = "moduled Kosinski")]
    KosinskiModuled,
    #[strum(to_string = "Kosinski+")]
    KosinskiPlus,
    #[strum(to_string = "moduled Kosinski+")]
    KosinskiPlusModuled,
    Enigma,
    Comper,
    #[strum(to_string = "SZDD")]
    Szdd,
    Saxman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it ends too early")]
    CutShort,
    #[error("it refers to data before its start")]
    BadReference,
    #[error("it uses a code that it does not define")]
    BadCode,
    #[error("it does not begin with that format's signature")]
    BadSignature,
    #[error("it unpacks to more than the limit of {} KB", limits::DECOMPRESSED_BYTES >> 10)]
    TooLarge,
}

pub(super) struct Unpacked {
    pub bytes: Vec<u8>,
    /// How many bytes of the file the stream took.
    pub used: usize,
}

impl Compression {
    /// Each format that SonLVL knows, with its name there.
    pub const NAMED: [(&str, Self); 9] = [
        ("Uncompressed", Self::None),
        ("Nemesis", Self::Nemesis),
        ("Kosinski", Self::Kosinski),
        ("KosinskiM", Self::KosinskiModuled),
        ("KosinskiPlus", Self::KosinskiPlus),
        ("KosinskiPlusM", Self::KosinskiPlusModuled),
        ("Enigma", Self::Enigma),
        ("Comper", Self::Comper),
        ("SZDD", Self::Szdd),
    ];

    /// Looks up a format by its name in SonLVL's files. The error is a sentence that names the refused format.
    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
        found.map(|(_, format)| *format).ok_or_else(|| {
            let known = Self::NAMED.map(|(own, _)| own).join(", ");
            format!("the compression {name:?} is not supported; Levelscope reads {known}")
        })
    }

    /// Gives at most [`limits::DECOMPRESSED_BYTES`].
    pub fn unpack(self, bytes: &[u8]) -> Result<Cow<'_, [u8]>, Damage> {
        match self {
            Self::None => within_limit(bytes.len()).map(|()| bytes.into()),
            _ => self.unpack_stream(bytes, ByteOrder::Big).map(|unpacked| unpacked.bytes.into()),
        }
    }

    /// Only Enigma and the header of moduled Kosinski depend on the byte order.
    pub(super) fn unpack_stream(self, bytes: &[u8], order: ByteOrder) -> Result<Unpacked, Damage> {
        match self {
            Self::None => within_limit(bytes.len()).map(|()| Unpacked { bytes: bytes.into(), used: bytes.len() }),
            Self::Nemesis => nemesis::unpack(bytes),
            Self::Kosinski => kosinski::unpack(bytes, Dialect::Original),
            Self::KosinskiModuled => kosinski::unpack_modules(bytes, Dialect::Original, order),
            Self::KosinskiPlus => kosinski::unpack(bytes, Dialect::Plus),
            Self::KosinskiPlusModuled => kosinski::unpack_modules(bytes, Dialect::Plus, ByteOrder::Big),
            Self::Enigma => enigma::unpack(bytes, order),
            Self::Comper => comper::unpack(bytes),
            Self::Szdd => lzss::unpack_szdd(bytes),
            Self::Saxman => lzss::unpack_saxman(bytes),
        }
    }
}

fn within_limit(length: usize) -> Result<(), Damage> {
    if length > limits::DECOMPRESSED_BYTES { Err(Damage::TooLarge) } else { Ok(()) }
}

/// Repeats earlier output. A copy may overlap what it writes.
fn repeat(output: &mut Vec<u8>, distance: usize, length: usize) -> Result<(), Damage> {
    let from = output.len().checked_sub(distance).ok_or(Damage::BadReference)?;
    for at in from..from + length {
        output.push(output[at]);
    }
    Ok(())
}
