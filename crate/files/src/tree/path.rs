//! Paths inside a file tree: always with forward slashes, whatever the project file wrote.

/// Resolves `.`, `..` and backslashes. A `..` that climbs past the start is kept.
pub fn normalise(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    let root = if path.starts_with('/') { "/" } else { "" };
    format!("{root}{}", parts.join("/"))
}

/// The path that `relative` names when it is written in the file `from`.
pub fn beside(from: &str, relative: &str) -> String {
    normalise(&format!("{}./{relative}", &from[..from.len() - file_name(from).len()]))
}

pub fn folder(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The RFF archive that the path leads into, if it does.
pub fn archive(path: &str) -> Option<&str> {
    Some(folder(path)).filter(|folder| has_extension(folder, crate::rff::EXTENSION))
}

/// The folder that holds the file, or the archive that it is in.
pub fn outer_folder(path: &str) -> &str {
    folder(archive(path).unwrap_or(path))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The file name without its extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

pub fn has_extension(path: &str, extension: &str) -> bool {
    file_name(path).rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_resolve_from_the_naming_file() {
        assert_eq!(beside("s1/INI/main.ini", r"..\art\.\Tiles.nem"), "s1/art/Tiles.nem");
        assert_eq!(beside("main.ini", "../../a.bin"), "../../a.bin");
        assert_eq!(beside("/main.ini", "a.bin"), "/a.bin");
    }
}
