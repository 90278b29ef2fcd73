//! The engines that a SonLVL project can name, and how each stores its data unless the project says otherwise.

use strum::VariantArray;

use crate::loader::Compression::{Enigma, Kosinski, KosinskiModuled, Nemesis, Szdd};
use crate::loader::recipe::{ChunkFormat, ColourFormat, RingFormat};
use crate::loader::{ByteOrder, Compression};
use crate::model::{Game, ObjectFormat};
use Engine::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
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
    /// Sonic CD for the PC.
    #[strum(serialize = "SCDPC")]
    CdPc,
    /// Sonic & Knuckles Collection, for the PC.
    #[strum(serialize = "SKC")]
    Collection,
    /// Valid only for objects and palettes.
    Chaotix,
    /// A part that the project reads with its own C# class.
    Custom,
}

impl Engine {
    pub fn named(name: &str) -> Result<Self, String> {
        name.parse().map_err(|_| {
            let known = Vec::from_iter(Self::VARIANTS.iter().map(Self::to_string)).join(", ");
            format!("the format {name:?} is not supported; Levelscope reads {known}")
        })
    }

    pub fn game(self) -> Option<Game> {
        match self {
            S1 | Chaotix => Some(Game::Sonic1),
            S2Prototype | S2 => Some(Game::Sonic2),
            S3K | Collection => Some(Game::Sonic3K),
            Cd | CdPc => Some(Game::SonicCd),
            Custom => None,
        }
    }

    pub fn byte_order(self) -> ByteOrder {
        if matches!(self, CdPc | Collection) { ByteOrder::Little } else { ByteOrder::Big }
    }

    /// The Collection keeps its blocks and chunks as the console does.
    pub fn byte_order_of_art(self) -> ByteOrder {
        if self == CdPc { ByteOrder::Little } else { ByteOrder::Big }
    }

    pub fn tile_compression(self) -> Compression {
        match self {
            S1 | Cd | S2Prototype => Nemesis,
            S2 => Kosinski,
            S3K | Collection => KosinskiModuled,
            CdPc => Szdd,
            Chaotix | Custom => Compression::None,
        }
    }

    pub fn block_compression(self) -> Compression {
        match self {
            S1 => Enigma,
            Cd => Nemesis,
            S2 | S3K | Collection => Kosinski,
            S2Prototype | CdPc | Chaotix | Custom => Compression::None,
        }
    }

    pub fn chunk_compression(self) -> Compression {
        if matches!(self, S1 | S2 | S3K | Collection) { Kosinski } else { Compression::None }
    }

    /// The default compression of layouts and collision indexes.
    pub fn table_compression(self) -> Compression {
        if self == S2 { Kosinski } else { Compression::None }
    }

    pub fn chunk_format(self) -> Option<ChunkFormat> {
        match self {
            S1 | Cd | CdPc => Some(ChunkFormat::OnePath),
            S2Prototype | S2 | S3K | Collection | Chaotix => Some(ChunkFormat::TwoPaths),
            Custom => None,
        }
    }

    pub fn colour_format(self) -> ColourFormat {
        match self {
            CdPc => ColourFormat::Bytes,
            Chaotix => ColourFormat::FiveBits,
            _ => ColourFormat::MegaDrive,
        }
    }

    pub fn object_format(self) -> Option<ObjectFormat> {
        match self {
            S1 | S2Prototype => Some(ObjectFormat::Sonic1),
            S2 => Some(ObjectFormat::Sonic2),
            S3K | Collection => Some(ObjectFormat::Sonic3K),
            Cd | CdPc => Some(ObjectFormat::SonicCd),
            Chaotix => Some(ObjectFormat::Crackers),
            Custom => None,
        }
    }

    pub fn ring_format(self) -> Option<RingFormat> {
        match self {
            S2Prototype | S2 => Some(RingFormat::Groups),
            S3K | Collection => Some(RingFormat::Single),
            S1 | Cd | CdPc | Chaotix | Custom => None,
        }
    }
}
