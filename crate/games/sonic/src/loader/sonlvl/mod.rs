//! SonLVL projects: an INI file with a section for each level.

mod engine;
mod keys;
mod layout;
mod parts;
mod project;
mod unread;

use levelscope_files::ini::Section;
use levelscope_files::tree::Reader;
use levelscope_level::Diagnostic;

use super::assemble::assemble;
use super::recipe::Listing;
use crate::limits;
use crate::model::Level;
pub(super) use engine::Engine;
use keys::Keys;
pub(super) use keys::stated;
pub(super) use project::Project;

/// Lists a project's levels. The list is empty if the file is some other kind of INI.
pub fn list_sonlvl_levels(reader: &mut Reader<'_>, file: &str) -> Result<Vec<Listing>, Diagnostic> {
    if project::is_user_file(reader, file) {
        return Ok(Vec::new());
    }
    let project = Project::read(reader, file)?;
    // A level that cannot be loaded is still listed, so that opening it shows the error.
    let listing = |level: &Section| match parts::recipe(&mut Keys::new(&project, level)) {
        Ok(recipe) => recipe.listing(Some(&level.name)),
        Err(_) => Listing { section: Some(level.name.clone()), name: title(level), layout: None, files: Vec::new() },
    };
    Ok(project.levels().take(limits::PROJECT_LEVELS).map(listing).collect())
}

/// The level with that section or title, or the only one.
pub fn read_sonlvl_level(reader: &mut Reader<'_>, file: &str, name: Option<&str>) -> Result<Level, Diagnostic> {
    let project = Project::read(reader, file)?;
    let level = choose(&project, name).map_err(|message| Diagnostic::error(file, message))?;
    let mut keys = Keys::new(&project, level);
    let conflicts =
        keys.sections().into_iter().flat_map(|section| section.conflicts().map(move |pair| (section, pair)));
    for (section, [first, later]) in conflicts.take(limits::SIDE_ENTRIES) {
        let problem = format!("this key is already given at line {}. Remove one: SonLVL cannot use both", first.line);
        reader.report(
            Diagnostic::warning(project.file_of(section, &later.key), problem).at(format!("line {}", later.line)),
        );
    }
    let recipe = parts::recipe(&mut keys)?;
    unread::unknown_keys(&keys).into_iter().chain(keys.problems).for_each(|problem| reader.report(problem));
    assemble(reader, recipe)
}

fn choose<'a>(project: &'a Project, name: Option<&str>) -> Result<&'a Section, String> {
    match (&project.levels().collect::<Vec<_>>()[..], name) {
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
