//! The levels of a project, and their names.

use std::collections::BTreeSet;

use levelscope_files::allowance::only_first;
use levelscope_files::text::shortened;
use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use super::c::{Follow, Source, Token, calls, spell};
use crate::limits;
use crate::model::LevelName;

const TABLE: &str = "levels/level_defines.h";
const SCRIPT: &str = "script.c";
const SMALL_WORDS: [&str; 7] = ["in", "the", "of", "on", "to", "for", "with"];

pub fn is_level_script(file: &str) -> bool {
    path::file_name(file).eq_ignore_ascii_case(SCRIPT)
}

/// The project's root, as a prefix of paths, for a file `up` folders below it.
pub(super) fn root_of(file: &str, up: usize) -> String {
    let root = path::beside(file, &"../".repeat(up));
    if root.is_empty() || root.ends_with('/') { root } else { root + "/" }
}

pub(super) fn folder_name(script: &str) -> &str {
    path::file_name(path::folder(script))
}

pub(super) fn is_in_project(script: &str) -> bool {
    folder_name(path::folder(script)).eq_ignore_ascii_case("levels")
        || root_of(script, 2).starts_with("..") && !script.contains('/')
}

/// The levels of every project in the tree. A tree that lists nothing is taken to be a checkout.
pub fn list_levels(reader: &mut Reader<'_>) -> Vec<LevelName> {
    let scripts: Vec<&str> = reader.paths().filter(|file| is_level_script(file)).collect();
    let tables = reader.paths().filter(|file| path::file_name(file).eq_ignore_ascii_case(path::file_name(TABLE)));
    let mut roots: BTreeSet<String> = tables.map(|table| root_of(table, 1)).collect();
    roots.extend(scripts.iter().filter(|script| is_in_project(script)).map(|script| root_of(script, 2)));
    roots.extend(reader.paths().next().is_none().then(String::new));
    let mut levels = Vec::new();
    if let Some(root) = roots.iter().nth(limits::SM64_PROJECTS) {
        reader.report(Diagnostic::warning(&format!("{root}{TABLE}"), only_first(limits::SM64_PROJECTS, "projects")));
    }
    for root in roots.iter().take(limits::SM64_PROJECTS) {
        levels.extend(read(&mut Source::new(reader, root)));
    }
    levels.retain(|level| !level.name.is_empty() && reader.may_have(&level.file));
    let tabled: BTreeSet<String> = levels.iter().map(|level| root_of(&level.file, 2)).collect();
    let is_stray =
        |script: &&str| !tabled.contains(&root_of(script, 2)) && reader.may_have(&path::beside(script, "leveldata.c"));
    let mut strays = scripts.into_iter().filter(is_stray);
    levels.extend(strays.by_ref().take(limits::SM64_LEVELS).map(unlisted));
    if let Some(next) = strays.next() {
        reader.report(Diagnostic::warning(next, only_first(limits::SM64_LEVELS, "levels")));
    }
    levels
}

/// A name for a level that is not in the level table.
pub(super) fn unlisted(script: &str) -> LevelName {
    let name = Some(folder_name(script)).filter(|name| !name.is_empty()).unwrap_or("level");
    let symbol = format!("LEVEL_{}", name.to_uppercase());
    LevelName {
        name: name.into(),
        symbol,
        id: 0,
        file: script.into(),
        title: title_case(name),
        course: None,
        acts: Vec::new(),
    }
}

/// Reads the level table, in order of level id. A stub level has no name.
pub(super) fn read(source: &mut Source<'_, '_>) -> Vec<LevelName> {
    let table = source.read_if_there(TABLE, Follow::Nothing);
    let courses =
        if table.is_empty() { Vec::new() } else { source.read_if_there("text/us/courses.h", Follow::Nothing) };
    let courses: Vec<_> = calls(&courses).filter(|call| call.arguments.len() > 1).take(limits::SM64_LEVELS).collect();
    let mut rows = calls(&table).filter(|row| row.name.is("DEFINE_LEVEL") || row.name.is("STUB_LEVEL"));
    let mut levels = Vec::new();
    let mut named = BTreeSet::new();
    for (id, row) in (1..=limits::SM64_LEVELS as u8).zip(&mut rows) {
        let word = |index: usize| row.arguments.get(index).map(|tokens| spell(tokens)).unwrap_or_default();
        let name = if row.name.is("STUB_LEVEL") { String::new() } else { word(3) };
        // Bowser's arenas share their courses with the levels before them.
        let course = courses.iter().position(|course| spell(&course.arguments[0]) == word(2));
        let course = course.filter(|_| !name.is_empty() && named.insert(word(2)));
        let texts = course.into_iter().flat_map(|course| &courses[course].arguments[1..]);
        let mut texts = texts.map(|tokens| joined_strings(&source.expand(tokens)));
        let title = texts.next().unwrap_or_default();
        // A course's name begins with its number.
        let title = title.trim_start_matches(|letter: char| !letter.is_alphabetic());
        let course = course.filter(|_| !title.is_empty());
        let title = title_case(if title.is_empty() { &name } else { title });
        let acts = texts.map(|act| title_case(act.trim())).collect();
        levels.push(LevelName {
            file: source.in_project(&format!("levels/{name}/{SCRIPT}")),
            name,
            symbol: word(1),
            id,
            title,
            course,
            acts,
        });
    }
    if let Some(next) = rows.next() {
        source.warn(&next.name, only_first(limits::SM64_LEVELS, "levels"));
    }
    levels
}

/// The strings among the tokens as one line.
pub(super) fn joined_strings(tokens: &[Token]) -> String {
    let text: String = tokens.iter().filter_map(Token::quoted).collect();
    shortened(&text.replace("\\\n", "").replace("\\n", " ").replace("\\\"", "\""), limits::SM64_TEXT)
}

fn title_case(text: &str) -> String {
    let lower = text.to_lowercase();
    let word = |(index, word): (usize, &str)| match word.split_at_checked(1) {
        Some((first, rest)) if index == 0 || !SMALL_WORDS.contains(&word) => first.to_uppercase() + rest,
        _ => word.to_owned(),
    };
    lower.split([' ', '_']).enumerate().map(word).collect::<Vec<_>>().join(" ")
}
