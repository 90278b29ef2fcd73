//! Finds a SonED2 list that can stand in for the C# of a SonLVL project.

use std::cmp::Reverse;

use levelscope_files::tree::{Reader, path};

use crate::loader::definitions::place::Place;

/// Where the disassemblies keep their lists. A host that is given one file cannot list its neighbours.
const USUAL_FOLDERS: [&str; 2] = ["SonED2 Projects/objdef", "SonED Projects/objdef"];

/// The list's path without its extension. `root` is the top folder of the disassembly.
pub fn find(reader: &mut Reader<'_>, root: &str, place: &Place) -> Option<String> {
    let name = place.list_name()?;
    let usual = USUAL_FOLDERS.map(|folder| path::normalise(&format!("{root}./{folder}/{name}.lst")));
    let is_list = |file: &&str| path::has_extension(file, "lst") && path::stem(file).eq_ignore_ascii_case(name);
    let shared = |file: &str| file.bytes().zip(root.bytes()).take_while(|(one, other)| one == other).count();
    // A host also lists the usual paths once they have been requested, so skip them here.
    let elsewhere = reader.paths().filter(is_list).filter(|file| !usual.iter().any(|known| known == file));
    let nearest = elsewhere.min_by_key(|file| (Reverse(shared(file)), file.len()));
    // Request every candidate, so that the host fetches them in one round.
    let candidates = usual.iter().map(String::as_str).chain(nearest);
    let present: Vec<_> = candidates.filter(|file| reader.bytes(file).is_ok()).collect();
    present.first().map(|file| path::beside(file, path::stem(file)))
}
