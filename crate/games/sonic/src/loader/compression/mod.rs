//! Sega's compression formats.

mod enigma;
mod input;
mod kosinski;
mod nemesis;

use std::borrow::Cow;

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Compression {
    #[strum(to_string = "uncompressed")]
    None,
    Nemesis,
    Kosinski,
    #[strum(to_string = "moduled Kosinski")]
    KosinskiModuled,
    Enigma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Damage {
    #[error("it ends too early")]
    CutShort,
    #[error("it refers to data before its start")]
    BadReference,
    #[error("it uses a code that it does not define")]
    BadCode,
    #[error("it unpacks to more than the limit of {} KB", limits::DECOMPRESSED_BYTES >> 10)]
    TooLarge,
}

impl Compression {
    /// Looks up a format by its name in SonLVL's files. The error is a sentence that names the refused format.
    pub fn named(name: &str) -> Result<Self, String> {
        match name.trim().to_ascii_lowercase().as_str() {
            "uncompressed" => Ok(Self::None),
            "nemesis" => Ok(Self::Nemesis),
            "kosinski" => Ok(Self::Kosinski),
            "kosinskim" => Ok(Self::KosinskiModuled),
            "enigma" => Ok(Self::Enigma),
            _ => Err(format!(
                "the compression {name:?} is not supported; Levelscope reads Uncompressed, Nemesis, Kosinski, \
                 KosinskiM and Enigma"
            )),
        }
    }

    /// Gives at most [`limits::DECOMPRESSED_BYTES`].
    pub fn unpack(self, bytes: &[u8]) -> Result<Cow<'_, [u8]>, Damage> {
        let unpacked = match self {
            Self::None => return within_limit(bytes.len()).map(|()| bytes.into()),
            Self::Nemesis => nemesis::unpack(bytes),
            Self::Kosinski => kosinski::unpack(bytes),
            Self::KosinskiModuled => kosinski::unpack_modules(bytes),
            Self::Enigma => enigma::unpack(bytes),
        };
        unpacked.map(Cow::Owned)
    }
}

fn within_limit(length: usize) -> Result<(), Damage> {
    if length > limits::DECOMPRESSED_BYTES { Err(Damage::TooLarge) } else { Ok(()) }
}
