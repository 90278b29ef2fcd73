//! The engines that a SonLVL project can name, and how each stores its data unless the project says otherwise.

use crate::loader::Compression;
use crate::loader::Compression::{Enigma, Kosinski, KosinskiModuled, Nemesis};
use crate::loader::recipe::{ChunkFormat, RingFormat};
use crate::model::{Game, ObjectFormat};
use Engine::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Engine {
    S1,
    /// The "Nick Arcade" prototype of Sonic 2.
    #[strum(serialize = "S2NA")]
    S2Prototype,
    S2,
    S3K,
    #[strum(serialize = "SCD")]
    Cd,
    /// Valid only as an object format.
    Chaotix,
}

impl Engine {
    pub fn named(name: &str) -> Result<Self, String> {
        name.parse().map_err(|_| {
            format!("the format {name:?} is not supported; Levelscope reads S1, S2NA, S2, S3K, SCD and Chaotix")
        })
    }

    pub fn game(self) -> Game {
        match self {
            S1 | Chaotix => Game::Sonic1,
            S2Prototype | S2 => Game::Sonic2,
            S3K => Game::Sonic3K,
            Cd => Game::SonicCd,
        }
    }

    pub fn tile_compression(self) -> Compression {
        match self {
            S1 | Cd | S2Prototype => Nemesis,
            S2 => Kosinski,
            S3K => KosinskiModuled,
            Chaotix => Compression::None,
        }
    }

    pub fn block_compression(self) -> Compression {
        match self {
            S1 => Enigma,
            Cd => Nemesis,
            S2 | S3K => Kosinski,
            S2Prototype | Chaotix => Compression::None,
        }
    }

    pub fn chunk_compression(self) -> Compression {
        if matches!(self, S1 | S2 | S3K) { Kosinski } else { Compression::None }
    }

    /// The default compression of layouts and collision indexes.
    pub fn table_compression(self) -> Compression {
        if self == S2 { Kosinski } else { Compression::None }
    }

    /// The chunk format, and the side of a chunk in pixels.
    pub fn chunk_format(self) -> (ChunkFormat, usize) {
        if matches!(self, S1 | Cd) { (ChunkFormat::OnePath, 256) } else { (ChunkFormat::TwoPaths, 128) }
    }

    pub fn object_format(self) -> ObjectFormat {
        match self {
            S1 | S2Prototype => ObjectFormat::Sonic1,
            S2 => ObjectFormat::Sonic2,
            S3K => ObjectFormat::Sonic3K,
            Cd => ObjectFormat::SonicCd,
            Chaotix => ObjectFormat::Crackers,
        }
    }

    pub fn ring_format(self) -> Option<RingFormat> {
        match self {
            S2Prototype | S2 => Some(RingFormat::Groups),
            S3K => Some(RingFormat::Single),
            S1 | Cd | Chaotix => None,
        }
    }
}
