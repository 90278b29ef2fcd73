//! A folder holds many project files for the same levels. This lists each level once, with those files as variants.

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;
use levelscope_scene::{LevelCard, LevelEntry, LevelRef, LevelVariant};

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
    let entry = |(rank, level): (usize, &Known<'_>)| {
        let name = unique_name(level, &levels);
        LevelEntry {
            card: LevelCard { rank: Some(rank), ..card(&name, level) },
            name,
            variants: level.variants.clone(),
        }
    };
    levels.iter().enumerate().map(entry).collect()
}

/// SonLVL's submenus are the parts, and the zones are the groups.
fn card(name: &str, level: &Known<'_>) -> LevelCard {
    let menu = level.listing.section.as_deref().and_then(|section| section.rsplit_once('\\'));
    let part = menu.map(|(menu, _)| menu.replace('\\', ": ")).unwrap_or_default();
    let title = name.strip_prefix(&format!("{part}: ")).unwrap_or(name);
    let (zone, act) = zone_and_act(title).unzip();
    let stems = level.variants.iter().map(|variant| path::stem(&variant.source.file).to_owned());
    let codes = level.listing.layout.as_deref().map(layout_code).into_iter().chain(initials(title));
    LevelCard {
        title: title.to_owned(),
        short_title: act.filter(|act| !act.is_empty()).map(String::from),
        group: zone.unwrap_or_default().to_owned(),
        words: codes.chain(stems).collect(),
        part,
        ..LevelCard::default()
    }
}

/// Splits a title after "Zone", or else before "Act", or else before the number of a stage.
fn zone_and_act(title: &str) -> Option<(&str, &str)> {
    let lower = format!("{} ", title.to_ascii_lowercase());
    if let Some(at) = lower.find(" zone ").map(|at| at + " zone".len()).or_else(|| lower.find(" act ")) {
        let (zone, act) = title.split_at_checked(at)?;
        // What follows may only tell namesakes apart.
        return Some((zone, Some(act.trim()).filter(|act| !act.starts_with('(')).unwrap_or_default()));
    }
    Some((title.get(..lower.find(" stage ")? + " stage".len())?, ""))
}

/// "ehz1" for `EHZ_1.kos`, and "aiz1" for `AIZ/Layout/1.bin`.
fn layout_code(layout: &str) -> String {
    let stem = path::stem(layout).replace('_', "");
    let is_bare = stem.starts_with(|letter: char| letter.is_ascii_digit());
    let zone = path::folder(layout).rsplit('/').find(|folder| is_bare && !folder.contains("layout"));
    format!("{}{stem}", zone.unwrap_or_default())
}

/// "lz3" for Labyrinth Zone Act 3.
fn initials(title: &str) -> Option<String> {
    let (zone, act) = zone_and_act(title)?;
    let letters = zone.split_whitespace().filter_map(|word| word.chars().next());
    Some(letters.chain(act.chars().find(char::is_ascii_digit)).collect::<String>().to_lowercase())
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
