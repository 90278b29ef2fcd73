//! Recognises ROMs and patches, which people drop in the hope that they hold levels.

use crate::tree::{Reader, path};
use levelscope_level::Diagnostic;

/// The most files to fetch for inspection.
const MOST_LOOKED_AT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Nintendo64Rom,
    SegaCd,
    MegaDriveRom,
    Patch,
    Disc,
}

/// Says what to open in place of a medium.
pub type Advice<'a> = &'a dyn Fn(Medium) -> String;

struct Kind {
    what: &'static str,
    /// Signature bytes, with their offsets.
    marks: &'static [(usize, &'static [u8])],
    /// Extensions that only this kind of file has.
    extensions: &'static str,
    medium: Medium,
}

const KINDS: &[Kind] = &[
    Kind {
        what: "a Nintendo 64 ROM",
        marks: &[(0, b"\x80\x37\x12\x40"), (0, b"\x37\x80\x40\x12"), (0, b"\x40\x12\x37\x80")],
        extensions: "z64 n64 v64",
        medium: Medium::Nintendo64Rom,
    },
    Kind {
        what: "a Sega CD image",
        marks: &[(0, b"SEGADISCSYSTEM"), (0x10, b"SEGADISCSYSTEM")],
        extensions: "",
        medium: Medium::SegaCd,
    },
    Kind {
        what: "a Mega Drive ROM",
        marks: &[(0x100, b"SEGA"), (0x101, b"SEGA"), (8, b"\xAA\xBB\x06")],
        extensions: "gen smd 32x",
        medium: Medium::MegaDriveRom,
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

/// What to tell someone who opened this file, if it is a ROM or a patch. One too large to read is known by its name.
pub fn recognise(reader: &mut Reader<'_>, file: &str, advice: Advice<'_>) -> Option<Diagnostic> {
    let bytes = reader.bytes(file).unwrap_or_default();
    let has_mark = |&(offset, mark): &(usize, &[u8])| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark));
    let by_mark = KINDS.iter().find(|kind| kind.marks.iter().any(has_mark));
    let Kind { what, medium, .. } = by_mark.or_else(|| KINDS.iter().find(|kind| has_any(file, kind.extensions)))?;
    Some(Diagnostic::error(file, format!("this is {what}, which Levelscope does not read. {}", advice(*medium))))
}

/// As [`recognise`], for the likeliest of all the files.
pub fn recognise_any(reader: &mut Reader<'_>, advice: Advice<'_>) -> Option<Diagnostic> {
    let is_alone = reader.paths().nth(1).is_none();
    let is_named = |file: &str| KINDS.iter().any(|kind| has_any(file, kind.extensions));
    let mut files: Vec<&str> = reader.paths().collect();
    files.retain(|file| is_alone || is_named(file) || has_any(file, "bin md rom img"));
    files.sort_by_key(|file| !is_named(file));
    files.into_iter().take(MOST_LOOKED_AT).find_map(|file| recognise(reader, file, advice))
}
