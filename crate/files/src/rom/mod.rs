//! Recognises ROMs and patches, which people drop in the hope that they hold levels.

mod cartridge;
mod header;

use levelscope_level::Diagnostic;

use crate::tree::{KEPT_FOLDER, Reader, path};
pub use cartridge::Cartridge;
use header::Header;

/// The most files to fetch for inspection.
const MOST_LOOKED_AT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Nintendo64Rom,
    SegaCd,
    MegaDriveRom,
    /// Of a console that none of the games is for.
    OtherRom,
    Patch,
    Disc,
}

/// A game whose levels are in a public source.
#[derive(Debug, PartialEq, Eq)]
pub struct KnownRom {
    pub name: &'static str,
    pub medium: Medium,
    /// The header's title, in capitals and without spaces.
    pub title: &'static str,
    /// How the header's serial number begins, in each release. A hack often keeps it, and changes the title.
    pub serials: &'static [&'static str],
    /// On GitHub.
    pub repository: &'static str,
}

/// A file that is a ROM, a patch or a disc.
pub struct Recognised {
    file: String,
    what: &'static str,
    pub medium: Medium,
    header: Option<Header>,
}

impl Recognised {
    /// The title counts first, since a game's prototypes have the serial number of the game before.
    pub fn among<'a>(&self, known: &[&'a KnownRom]) -> Option<&'a KnownRom> {
        let Header { medium, title, serial } = self.header.as_ref()?;
        let games = || known.iter().copied().filter(|game| game.medium == *medium);
        let by_serial = || games().find(|game| game.serials.iter().any(|own| serial.starts_with(own)));
        games().find(|game| game.title == title).or_else(by_serial)
    }

    /// `advice` says what to open in its place.
    pub fn refusal(&self, known: &[&KnownRom], advice: &str) -> Diagnostic {
        let source = self.among(known).map(|KnownRom { name, repository, .. }| {
            format!(" Its header says {name}, and https://github.com/{repository} has that game's levels.")
        });
        let (what, source) = (self.what, source.unwrap_or_default());
        Diagnostic::error(&self.file, format!("this is {what}, which Levelscope does not read.{source} {advice}"))
    }
}

struct Kind {
    what: &'static str,
    /// Signature bytes, with their offsets. A cartridge is also known by its [`Header`].
    marks: &'static [(usize, &'static [u8])],
    /// Extensions that only this kind of file has.
    extensions: &'static str,
    medium: Medium,
}

const KINDS: &[Kind] = &[
    Kind { what: "a Nintendo 64 ROM", marks: &[], extensions: "z64 n64 v64", medium: Medium::Nintendo64Rom },
    Kind {
        what: "a Sega CD image",
        marks: &[(0, b"SEGADISCSYSTEM"), (0x10, b"SEGADISCSYSTEM")],
        extensions: "",
        medium: Medium::SegaCd,
    },
    Kind {
        what: "a Mega Drive ROM",
        marks: &[(8, b"\xAA\xBB\x06")],
        extensions: "gen smd 32x",
        medium: Medium::MegaDriveRom,
    },
    Kind {
        what: "a ROM",
        marks: &[(0, b"NES\x1a"), (0x104, b"\xCE\xED\x66\x66"), (4, b"\x24\xFF\xAE\x51"), (0x7FF0, b"TMR SEGA")],
        extensions: "nes sfc smc gb gbc gba nds sms gg",
        medium: Medium::OtherRom,
    },
    Kind {
        what: "a patch for a ROM",
        marks: &[(0, b"PATCH"), (0, b"BPS1"), (0, b"UPS1"), (0, b"APS1"), (0, b"PPF"), (0, b"\xD6\xC3\xC4")],
        extensions: "ips bps ups aps ppf xdelta vcdiff",
        medium: Medium::Patch,
    },
    Kind {
        what: "a disc image",
        marks: &[(0x8001, b"CD001"), (0, b"\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0")],
        extensions: "iso cue chd gog",
        medium: Medium::Disc,
    },
];

fn has_any(file: &str, extensions: &str) -> bool {
    extensions.split_whitespace().any(|extension| path::has_extension(file, extension))
}

/// A file that is too large to read is known by its name.
pub fn recognise(reader: &mut Reader<'_>, file: &str) -> Option<Recognised> {
    let bytes = reader.bytes(file).unwrap_or_default();
    let has_mark = |&(offset, mark): &(usize, &[u8])| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let by_mark = KINDS.iter().find(|kind| kind.marks.iter().any(has_mark));
    let header = Header::of(bytes);
    let by_header = || KINDS.iter().find(|kind| header.as_ref().is_some_and(|header| header.medium == kind.medium));
    let by_name = || KINDS.iter().find(|kind| has_any(file, kind.extensions));
    let &Kind { what, medium, .. } = by_mark.or_else(by_header).or_else(by_name)?;
    Some(Recognised { file: file.to_owned(), what, medium, header: header.filter(|header| header.medium == medium) })
}

/// As [`recognise`], for the likeliest of all the files.
pub fn recognise_any(reader: &mut Reader<'_>) -> Option<Recognised> {
    let mut files: Vec<&str> = reader.paths().filter(|file| path::folder(file) != KEPT_FOLDER).collect();
    let is_alone = files.len() == 1;
    let is_named = |file: &str| KINDS.iter().any(|kind| has_any(file, kind.extensions));
    files.retain(|file| is_alone || is_named(file) || has_any(file, "bin md rom img"));
    files.sort_by_key(|file| !is_named(file));
    files.into_iter().take(MOST_LOOKED_AT).find_map(|file| recognise(reader, file))
}
