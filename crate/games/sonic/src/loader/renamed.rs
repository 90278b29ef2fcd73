//! Where a missing file may have gone. Hacks rename and move their data, and forget the editor's project.

use levelscope_files::tree::{Reader, path};
use levelscope_level::spelling;

/// A clause to add to the message about a file that cannot be read. Empty if there is nothing to suggest.
pub fn hint(reader: &Reader<'_>, missing: &str) -> String {
    if reader.spelling(missing).is_some() {
        return String::new();
    }
    let is_beside = |file: &&str| path::folder(file).eq_ignore_ascii_case(path::folder(missing));
    let mut beside = reader.paths().filter(is_beside).peekable();
    if beside.peek().is_some() {
        let namesake =
            beside.map(path::file_name).find(|name| spelling::is_same(bare(name), bare(path::file_name(missing))));
        return namesake
            .map(|name| format!("; {name} lies beside it, so the project may name an old file and compression"))
            .unwrap_or_default();
    }
    // The whole folder is gone.
    let mut namesakes = reader.paths().filter(|file| spelling::is_same(path::stem(file), path::stem(missing)));
    match (namesakes.next(), namesakes.next()) {
        (Some(file), None) => format!("; it may have moved to {file}"),
        _ => String::new(),
    }
}

/// A file's name without any of its extensions.
fn bare(name: &str) -> &str {
    name.split('.').next().unwrap_or(name)
}
