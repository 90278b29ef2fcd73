//! Which files are Tiled's. Of a `.json` file, only its content can tell.

use std::collections::HashSet;

use levelscope_files::sniff::Head;
use levelscope_files::tree::{Reader, path};
use levelscope_files::xml;
use levelscope_scene::{LevelCard, LevelEntry};

use crate::limits;
use crate::loader::json_kind;

/// The extensions of files that are surely maps or worlds.
pub const LEVEL_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "world"];
const OTHER_EXTENSIONS: [&str; 4] = ["tsx", "tsj", "tx", "tj"];
/// Other tools' files, which are not worth a request.
const NO_MAPS: [&str; 4] = ["package", "package-lock", "tsconfig", "manifest"];

fn has_any(file: &str, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| path::has_extension(file, extension))
}

/// Whether the file has a name that a map or a world can have.
pub fn may_be_level(file: &str) -> bool {
    has_any(file, &LEVEL_EXTENSIONS) || path::has_extension(file, "json")
}

/// Whether the loader is the one to read this file, or to say why it cannot be read.
pub fn claims(file: &str) -> bool {
    may_be_level(file) || has_any(file, &OTHER_EXTENSIONS)
}

fn is_candidate(file: &str) -> bool {
    let is_installed = file.split('/').any(|folder| folder == "node_modules");
    path::has_extension(file, "json") && !NO_MAPS.contains(&path::stem(file)) && !is_installed
}

/// The `.json` files that a first search can skip, where each costs a request: all of them, unless they are few and lie
/// among Tiled's other files.
pub fn minor_files<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let candidates = Vec::from_iter(paths.iter().copied().filter(|file| is_candidate(file)));
    let uses_tiled = paths.iter().any(|file| has_any(file, &LEVEL_EXTENSIONS));
    if uses_tiled && candidates.len() <= limits::TILED_JSON_GUESSES { Vec::new() } else { candidates }
}

/// A damaged map is still known by its members' names, so that it gets an error and is not passed over.
fn is_json_map(bytes: &[u8]) -> bool {
    let text = xml::decode(bytes);
    let has = |name: &str| text.contains(&format!("\"{name}\""));
    let looks_like_one = || ["tilelayer", "tiledversion", "tilewidth", "compressionlevel"].into_iter().any(has);
    (has("layers") || has("orientation"))
        && json_kind(&text).map_or_else(|_| looks_like_one(), |kind| kind == Some("map"))
}

/// The maps among the `.json` files.
pub fn json_maps(reader: &mut Reader<'_>) -> Vec<LevelEntry> {
    let namesake = |file: &str| format!("{}/{}", path::folder(file), path::stem(file)).to_lowercase();
    let taken: HashSet<_> = reader.paths().filter(|file| has_any(file, &LEVEL_EXTENSIONS)).map(namesake).collect();
    let entry = |file: &str| {
        // An export leaves its plain name to the map that it was made from.
        let name = if taken.contains(&namesake(file)) { path::file_name(file) } else { path::stem(file) }.to_owned();
        LevelEntry {
            card: LevelCard { title: name.clone(), ..LevelCard::default() },
            name,
            ..LevelEntry::of_file(file)
        }
    };
    let candidates = reader.paths().filter(|file| is_candidate(file));
    candidates.filter(|file| reader.bytes(file).is_ok_and(is_json_map)).map(entry).collect()
}

/// The extension that a map or a world should have.
pub fn extension_by_content(head: &Head<'_>) -> Option<&'static str> {
    let has = |name: &str| head.text.contains(&format!("\"{name}\""));
    match () {
        () if !head.text.starts_with('{') => (head.root_element() == "map").then_some("tmx"),
        () if has("layers") || has("tiledversion") => Some("tmj"),
        () => (has("maps") && has("filename") || has("patterns") && has("regexp")).then_some("world"),
    }
}
