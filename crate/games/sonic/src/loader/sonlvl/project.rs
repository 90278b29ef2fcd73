//! A project's INI file, with `NAME.user.ini` laid over it as SonLVL does.

use std::collections::{HashMap, HashSet};

use levelscope_files::ini::{Ini, Section};
use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use crate::limits;
use crate::loader::recipe::Origin;

const USER_SUFFIX: &str = ".user";

pub struct Project {
    pub origin: Origin,
    /// Both files together.
    pub ini: Ini,
    user: Ini,
}

impl Project {
    pub fn read(reader: &mut Reader<'_>, file: &str) -> Result<Self, Diagnostic> {
        let parse = |text: String| Ini::parse_escaped(&text);
        let ini = parse(reader.text_within(file, limits::PROJECT_BYTES)?);
        let mut project = Self { origin: Origin::of(file), ini, user: Ini::default() };
        let is_project = project.levels().next().is_some() || project.ini.header.get("version").is_some();
        // Where the files are not listed, only asking tells whether there is one. The level's are asked for meanwhile.
        if let Some(user_file) = user_file(file).filter(|user_file| is_project && reader.bytes(user_file).is_ok()) {
            project.lay_over(parse(reader.text_within(&user_file, limits::PROJECT_BYTES)?));
            project.origin.user_file = Some(user_file);
        }
        let header = &project.ini.header.entries;
        let header_bytes: usize = header.iter().map(|entry| entry.key.len() + 1 + entry.value.len()).sum();
        if header_bytes > limits::PROJECT_HEADER_BYTES && project.levels().next().is_some() {
            let limit = limits::PROJECT_HEADER_BYTES >> 10;
            return Err(Diagnostic::error(
                file,
                format!("the keys before its first level pass the limit of {limit} KB"),
            ));
        }
        Ok(project)
    }

    fn lay_over(&mut self, user: Ini) {
        replace_keys(&mut self.ini.header, &user.header);
        let mut changes: HashMap<_, _> = user.sections.iter().map(|it| (it.name.to_lowercase(), it)).collect();
        for section in &mut self.ini.sections {
            if let Some(change) = changes.remove(&section.name.to_lowercase()) {
                replace_keys(section, change);
            }
        }
        let added = user.sections.iter().filter_map(|section| changes.remove(&section.name.to_lowercase()));
        self.ini.sections.extend(added.cloned());
        self.user = user;
    }

    /// The sections that are levels. Other INI files may have tiles or a layout, but never chunks or blocks.
    pub fn levels(&self) -> impl Iterator<Item = &Section> {
        let is_level = |section: &&Section| ["chunks", "blocks"].iter().any(|key| section.get(key).is_some());
        self.ini.sections.iter().filter(is_level)
    }

    /// The file that gives this key of a section, or of the header.
    pub fn file_of(&self, section: &Section, key: &str) -> &str {
        let own = if section.line == 0 { Some(&self.user.header) } else { self.user.section(&section.name) };
        let is_users = own.is_some_and(|own| own.entry(key).is_some());
        self.origin.user_file.as_ref().filter(|_| is_users).unwrap_or(&self.origin.file)
    }
}

fn replace_keys(section: &mut Section, change: &Section) {
    let keys: HashSet<_> = change.entries.iter().map(|entry| entry.key.to_ascii_lowercase()).collect();
    section.entries.retain(|entry| !keys.contains(&entry.key.to_ascii_lowercase()));
    section.entries.extend(change.entries.iter().cloned());
}

fn user_file(project: &str) -> Option<String> {
    let (stem, extension) = path::file_name(project).rsplit_once('.')?;
    Some(path::beside(project, &format!("{stem}{USER_SUFFIX}.{extension}")))
}

/// Whether a file only holds a user's changes to a project beside it.
pub fn is_user_file(reader: &Reader<'_>, file: &str) -> bool {
    let stem = path::stem(file).to_lowercase();
    stem.strip_suffix(USER_SUFFIX)
        .is_some_and(|stem| reader.spelling(&path::beside(file, &format!("{stem}.ini"))).is_some())
}
