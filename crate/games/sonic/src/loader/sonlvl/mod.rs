//! SonLVL projects: an INI file with a section for each level.

mod engine;
mod keys;
mod parts;

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::assemble::assemble;
use super::recipe::Listing;
use crate::limits;
use crate::model::Level;
use keys::Keys;

/// Lists a project's levels. The list is empty if the file is some other kind of INI.
pub fn list_sonlvl_levels(reader: &mut Reader<'_>, project: &str) -> Result<Vec<Listing>, Diagnostic> {
    let ini = read_project(reader, project)?;
    // A level that cannot be loaded is still listed, so that opening it shows the error.
    let listing = |level: &Section| match parts::recipe(&mut keys(project, &ini, level)) {
        Ok(recipe) => recipe.listing(Some(&level.name)),
        Err(_) => Listing { section: Some(level.name.clone()), name: title(level), layout: None, files: Vec::new() },
    };
    Ok(levels(&ini).take(limits::PROJECT_LEVELS).map(listing).collect())
}

/// The level with that section or title, or the only one.
pub fn read_sonlvl_level(reader: &mut Reader<'_>, project: &str, name: Option<&str>) -> Result<Level, Diagnostic> {
    let ini = read_project(reader, project)?;
    let level = choose(&ini, name).map_err(|message| Diagnostic::error(project, message))?;
    for [first, later] in ini.header.conflicts().chain(level.conflicts()).take(limits::SIDE_ENTRIES) {
        let problem = format!("this key is already given at line {}. Remove one: SonLVL cannot use both", first.line);
        reader.report(Diagnostic::warning(project, problem).at(format!("line {}", later.line)));
    }
    let mut keys = keys(project, &ini, level);
    let recipe = parts::recipe(&mut keys)?;
    keys.problems.into_iter().for_each(|problem| reader.report(problem));
    assemble(reader, recipe)
}

fn read_project(reader: &mut Reader<'_>, project: &str) -> Result<Ini, Diagnostic> {
    let ini = Ini::parse_escaped(&reader.text_within(project, limits::PROJECT_BYTES)?);
    let header_bytes: usize = ini.header.entries.iter().map(|entry| entry.key.len() + 1 + entry.value.len()).sum();
    if header_bytes > limits::PROJECT_HEADER_BYTES && levels(&ini).next().is_some() {
        let limit = limits::PROJECT_HEADER_BYTES >> 10;
        return Err(Diagnostic::error(
            project,
            format!("the keys before its first level pass the limit of {limit} KB"),
        ));
    }
    Ok(ini)
}

fn keys<'a>(project: &'a str, ini: &'a Ini, level: &'a Section) -> Keys<'a> {
    Keys { project, header: &ini.header, level, problems: Vec::new() }
}

/// The sections that are levels. Other INI files may have tiles or a layout, but never chunks or blocks.
fn levels(ini: &Ini) -> impl Iterator<Item = &Section> {
    let is_level = |section: &&Section| ["chunks", "blocks"].iter().any(|key| section.get(key).is_some());
    ini.sections.iter().filter(is_level)
}

fn choose<'a>(ini: &'a Ini, name: Option<&str>) -> Result<&'a Section, String> {
    match (&levels(ini).collect::<Vec<_>>()[..], name) {
        ([], _) => Err("it is not a SonLVL project: no section names chunks or blocks".to_owned()),
        ([only], None) => Ok(only),
        (all, None) => Err(format!("it holds {} levels; choose one", all.len())),
        (all, Some(name)) => (all.iter().find(|level| level.name.eq_ignore_ascii_case(name)))
            .or_else(|| all.iter().find(|level| title(level).eq_ignore_ascii_case(name)))
            .copied()
            .ok_or_else(|| format!("it has no level named {name:?}")),
    }
}

/// A backslash in a section's name makes a submenu in SonLVL.
fn title(level: &Section) -> String {
    let stated = level.get("displayname").filter(|name| !name.is_empty());
    stated.map_or_else(|| level.name.replace('\\', ": "), String::from)
}
