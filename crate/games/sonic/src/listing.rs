//! A folder holds many project files for the same levels. This lists each level once, with those files as variants.

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;
use levelscope_scene::{LevelEntry, LevelRef, LevelVariant};

use crate::limits;
use crate::loader::{Listing, list_soned_level, list_sonlvl_levels};

/// A level as described by the first project that lists it.
struct Known<'a> {
    project: &'a str,
    listing: Listing,
    variants: Vec<LevelVariant>,
}

pub fn list(reader: &mut Reader<'_>) -> Vec<LevelEntry> {
    let mut levels: Vec<Known<'_>> = Vec::new();
    for project in projects(reader, "ini", |_| "") {
        let listings = list_sonlvl_levels(reader, project);
        for listing in reader.or_report(listings).unwrap_or_default() {
            let is_same = |known: &Known<'_>| {
                known.listing.section == listing.section && path::folder(known.project) == path::folder(project)
            };
            let same = levels.iter().position(is_same);
            add(&mut levels, same, project, listing, path::file_name(project).to_owned());
        }
    }
    for project in projects(reader, "sep", |stem| stem.split(" (").next().unwrap_or(stem)) {
        let listing = list_soned_level(reader, project);
        let Some(listing) = reader.or_report(listing) else { continue };
        let folder = path::file_name(path::folder(project));
        let label = format!("{folder}/{}", path::file_name(project)).trim_start_matches('/').to_owned();
        let same = closest(&levels, &listing);
        add(&mut levels, same, project, listing, label);
    }
    if let Some(last) = levels.get(limits::PROJECT_LEVELS - 1) {
        let message = format!("only the first {} levels are listed", limits::PROJECT_LEVELS);
        reader.report(Diagnostic::warning(last.project, message));
    }
    levels
        .iter()
        .map(|level| LevelEntry { name: unique_name(level, &levels), variants: level.variants.clone() })
        .collect()
}

/// Project files by folder and name family, shortest name first, since revisions add to the name.
fn projects<'a>(reader: &Reader<'a>, extension: &str, family: fn(&str) -> &str) -> Vec<&'a str> {
    let mut files: Vec<&str> = reader.paths().filter(|file| path::has_extension(file, extension)).collect();
    files.sort_by_key(|file| (path::folder(file), family(path::stem(file)), file.len()));
    files
}

fn add<'a>(levels: &mut Vec<Known<'a>>, same: Option<usize>, project: &'a str, listing: Listing, label: String) {
    let variant = LevelVariant { label, source: LevelRef { file: project.to_owned(), level: listing.section.clone() } };
    match same {
        Some(same) => levels[same].variants.push(variant),
        None if levels.len() < limits::PROJECT_LEVELS => {
            levels.push(Known { project, listing, variants: vec![variant] })
        }
        None => {}
    }
}

/// Among the levels with the same layout file, the first that shares the most other files.
fn closest(levels: &[Known<'_>], listing: &Listing) -> Option<usize> {
    let layout = listing.layout.as_ref()?;
    let shared = |known: &Known<'_>| listing.files.iter().filter(|file| known.listing.files.contains(file)).count();
    let candidates = levels.iter().enumerate().filter(|(_, known)| known.listing.layout.as_ref() == Some(layout));
    candidates.rev().max_by_key(|(_, known)| shared(known)).map(|(index, _)| index)
}

fn unique_name(level: &Known<'_>, all: &[Known<'_>]) -> String {
    let name = &level.listing.name;
    let namesakes: Vec<_> = all.iter().filter(|other| other.listing.name.eq_ignore_ascii_case(name)).collect();
    if namesakes.len() == 1 {
        return name.clone();
    }
    // Find the first part of the project's path that differs from those of all levels with the same name.
    let is_own = |(depth, part): &(usize, &str)| {
        namesakes.iter().filter(|other| other.project.split('/').nth(*depth) == Some(part)).count() == 1
    };
    let own_part = level.project.split('/').enumerate().find(is_own).map(|(_, part)| part);
    format!("{name} ({})", own_part.or(level.listing.section.as_deref()).unwrap_or(level.project))
}

/// The project files to treat as secondary; none unless one has SonLVL's usual name. Next to such a project, other INI
/// files nearly always define objects, and SonED2 projects mostly repeat its levels.
pub fn minor_projects<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let is_main = |file: &str| path::has_extension(file, "ini") && path::stem(file).to_lowercase().contains("lvl");
    let is_minor = |file: &&str| !is_main(file) && ["ini", "sep"].iter().any(|kind| path::has_extension(file, kind));
    if paths.iter().any(|file| is_main(file)) { paths.iter().copied().filter(is_minor).collect() } else { Vec::new() }
}
