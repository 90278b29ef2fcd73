//! The levels of a project, and their names.

use std::collections::BTreeSet;

use levelscope_files::allowance::only_first;
use levelscope_files::text::shortened;
use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use super::c::{ANY, Follow, Source, Token, calls, spell};
use super::coop::{self, Mod};
use crate::limits;
use crate::model::LevelName;

const TABLE: &str = "levels/level_defines.h";
const ROWS: [(&str, usize); 2] = [("DEFINE_LEVEL", ANY), ("STUB_LEVEL", ANY)];
const SCRIPT: &str = "script.c";
const SMALL_WORDS: [&str; 7] = ["in", "the", "of", "on", "to", "for", "with"];

pub fn is_level_script(file: &str) -> bool {
    [SCRIPT, "custom.script.c"].iter().any(|name| path::file_name(file).eq_ignore_ascii_case(name))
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
        let script = scripts.iter().find(|script| root_of(script, 2) == *root);
        let (own, coop) = read(&mut Source::new(reader, root), script.copied());
        // Without a listing, any of the game's levels may seem to be in a mod.
        levels.extend(own.into_iter().filter(|level| coop.is_none() || scripts.contains(&&*level.file)));
    }
    levels.retain(|level| !level.name.is_empty() && reader.may_have(&level.file));
    let tabled: BTreeSet<String> = levels.iter().map(|level| root_of(&level.file, 2)).collect();
    let has_data = |script: &str| coop::DATA.iter().any(|data| reader.may_have(&path::beside(script, data)));
    let is_second =
        |script: &str| path::file_name(script).len() > SCRIPT.len() && reader.may_have(&path::beside(script, SCRIPT));
    // A level's folder may keep other scripts among its files.
    let is_tabled = |script: &str| {
        tabled.iter().any(|root| script.starts_with(&format!("{root}levels/")) || *root == root_of(script, 2))
    };
    let is_stray = |script: &&str| !is_tabled(script) && !is_second(script) && has_data(script);
    let mut strays = scripts.iter().copied().filter(is_stray);
    levels.extend(strays.by_ref().take(limits::SM64_LEVELS).map(unlisted));
    if let Some(next) = strays.next() {
        reader.report(Diagnostic::warning(next, only_first(limits::SM64_LEVELS, "levels")));
    }
    report_compiled(reader, &levels);
    levels
}

/// sm64coopdx compiles a mod's levels to `.lvl` files, and many mods are published with those alone.
fn report_compiled(reader: &mut Reader<'_>, levels: &[LevelName]) {
    let is_compiled = |file: &&str| file.ends_with("_entry.lvl") && folder_name(file).eq_ignore_ascii_case("levels");
    for file in reader.paths().filter(is_compiled).take(limits::SM64_LEVELS) {
        let entry = path::stem(file);
        let is_its_source = |level: &LevelName| {
            let is_beside = path::folder(path::folder(&level.file)) == path::folder(file);
            is_beside
                && (entry == format!("level_{}_entry", level.name)
                    || reader.text(&level.file).is_ok_and(|text| text.contains(entry)))
        };
        if !levels.iter().any(is_its_source) {
            const COMPILED: &str = "this is a compiled level of sm64coopdx, which cannot be read. \
                Put the folder that Fast64 exported, with its script.c, beside it";
            reader.report(Diagnostic::warning(file, COMPILED));
        }
    }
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

/// The project's levels, and its Lua if it is a mod. `script` is that of one of the levels.
pub(super) fn read(source: &mut Source<'_, '_>, script: Option<&str>) -> (Vec<LevelName>, Option<Mod>) {
    let unit = source.new_unit();
    match source.read(&source.in_project(TABLE), unit, Follow::Code) {
        Ok(table) => (from_table(source, &table), None),
        Err(_) if !source.is_waiting() && script.is_some_and(|script| coop::is_mod(source, script)) => {
            let own = Mod::read(source);
            (own.directory(source), Some(own))
        }
        Err(_) => (Vec::new(), None),
    }
}

/// The levels in order of id. A stub level has no name.
fn from_table(source: &mut Source<'_, '_>, table: &[Token]) -> Vec<LevelName> {
    let courses =
        if table.is_empty() { Vec::new() } else { source.read_if_there("text/us/courses.h", Follow::Nothing) };
    let courses: Vec<_> = calls(&courses).filter(|call| call.arguments.len() > 1).take(limits::SM64_LEVELS).collect();
    // The table may include headers for its conditions, which hold no rows.
    let names_row = |token: &&Token| ROWS.iter().any(|(name, _)| token.is(name));
    let files = BTreeSet::from_iter(table.iter().filter(names_row).chain(table.last()).map(|token| token.file));
    let rows =
        source.commands(&Vec::from_iter(table.iter().filter(|token| files.contains(&token.file)).cloned()), &ROWS);
    let mut rows = rows.into_iter().filter(|row| !row.known().is_empty());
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
        let title = course_title(&texts.next().unwrap_or_default());
        let course = course.filter(|_| !title.is_empty());
        let title = if title.is_empty() { title_case(&name) } else { title };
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

/// A course's name begins with its number.
pub(super) fn course_title(name: &str) -> String {
    title_case(name.trim_start_matches(|letter: char| !letter.is_alphabetic()))
}

pub(super) fn title_case(text: &str) -> String {
    let lower = text.to_lowercase();
    let word = |(index, word): (usize, &str)| match word.split_at_checked(1) {
        Some((first, rest)) if index == 0 || !SMALL_WORDS.contains(&word) => first.to_uppercase() + rest,
        _ => word.to_owned(),
    };
    lower.split([' ', '_']).enumerate().map(word).collect::<Vec<_>>().join(" ")
}
