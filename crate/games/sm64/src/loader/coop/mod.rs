//! Mods of sm64coopdx: Fast64's files with no headers, and Lua that registers levels and behaviours.

mod lua;
mod names;

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::allowance::only_first;
use levelscope_files::text::{self, shortened};
use levelscope_files::tree::path;
use levelscope_level::Diagnostic;

use super::behaviours;
use super::c::{Follow, Source, calls, spell};
use super::directory::{self, is_level_script};
use crate::limits;
use crate::model::{Behaviour, Engine, Instruction, LevelName, Op, Place, Scripts};
use lua::Call;

const MAIN: &str = "main.lua";
/// Where a level's data begins, likeliest first.
pub const DATA: [&str; 3] = ["leveldata.inc.c", "leveldata.c", "custom.leveldata.c"];
/// The id of the first level that a mod registers.
const FIRST_ID: u8 = 50;
const FIXES_FLOORS: &str = "gLevelValues.fixCollisionBugs";

/// What a mod's Lua states outright.
#[derive(Default)]
pub struct Mod {
    /// Each registered level's script, variable and title.
    registered: Vec<(String, Option<String>, Option<String>)>,
    /// The title and the acts' names, by the course's constant.
    courses: BTreeMap<String, (String, Vec<String>)>,
    scripts: Scripts,
    /// Each variable's value, unless it is given several.
    values: BTreeMap<String, Option<String>>,
}

/// Whether a project that has no table of levels is a mod. `script` is that of one of its levels.
pub fn is_mod(source: &mut Source<'_, '_>, script: &str) -> bool {
    let [header, main] = ["include/sm64.h", MAIN].map(|name| source.in_project(name));
    let [included, whole] = [DATA[0], DATA[1]].map(|name| path::beside(script, name));
    let has_lua = lua_files(source).any(|file| !source.name_of(file).contains('/'));
    let mut has = |file: &str| source.reader.bytes(file).is_ok();
    !has(&header) && (has(&main) || has_lua || (!has(&whole) && has(&included)))
}

fn lua_files<'a>(source: &Source<'_, 'a>) -> impl Iterator<Item = &'a str> {
    source.reader.paths().filter(|file| file.starts_with(&source.root) && path::has_extension(file, "lua"))
}

/// A name without the marks that colour it, such as `\#ff0000\`.
fn plain(text: &str) -> String {
    let parts = text.split('\\').filter(|part| !part.starts_with('#'));
    shortened(String::from_iter(parts).trim(), limits::SM64_TEXT)
}

impl Mod {
    /// Reads the Lua, and gives the source the names that the engine and the Lua define.
    pub fn read(source: &mut Source<'_, '_>) -> Self {
        let mut own = Self::default();
        let mut files = Vec::from_iter(lua_files(source).map(String::from));
        files.extend(files.is_empty().then(|| source.in_project(MAIN)));
        // Files in folders run only if they are required, and are mostly libraries and translations.
        files.sort_by_key(|file| file.matches('/').count());
        if let Some(next) = files.get(limits::SM64_LUA_FILES) {
            source.report(Diagnostic::warning(source.name_of(next), only_first(limits::SM64_LUA_FILES, "Lua files")));
        }
        let mut room = limits::SM64_LUA_BYTES;
        for file in files.iter().take(limits::SM64_LUA_FILES) {
            let Ok(bytes) = source.reader.bytes(file) else { continue };
            let Some(left) = room.checked_sub(bytes.len()) else {
                let message = only_first(limits::SM64_LUA_BYTES, "bytes of a mod's Lua");
                source.report(Diagnostic::warning(source.name_of(file), message));
                continue;
            };
            room = left;
            if !source.is_waiting() {
                own.take_in(source.name_of(file), &text::decode(bytes));
            }
        }
        source.is_mod = true;
        for (name, value) in own.values.iter().filter(|(name, _)| !name.contains('.') && *name == &name.to_uppercase())
        {
            value.iter().for_each(|value| source.predefine(&format!("{name} {value}")));
        }
        names::predefine(source);
        own
    }

    fn take_in(&mut self, file: &str, text: &str) {
        let lexemes = lua::lex(text);
        for (name, value) in lua::assignments(&lexemes) {
            self.values.entry(name.to_owned()).or_insert_with(|| Some(value.clone())).take_if(|old| *old != value);
        }
        let is_wanted =
            |name: &str| matches!(name, "level_register" | "hook_behavior") || name.starts_with("smlua_text");
        for call in lua::calls(&lexemes, is_wanted) {
            match (call.function, call.text(0)) {
                ("level_register", Some(entry)) => {
                    self.registered.push((entry.into(), call.target.map(String::from), call.text(2).map(plain)));
                }
                ("hook_behavior", _) => self.hook(file, &call),
                _ => self.rename(&call),
            }
        }
    }

    fn hook(&mut self, file: &str, call: &Call<'_>) {
        let names = [call.text(5), call.target, call.name(0).filter(|name| name.starts_with("id_bhv"))];
        let names = BTreeSet::from_iter(names.into_iter().flatten().map(|name| name.trim_start_matches("id_")));
        let functions =
            Vec::from_iter([3, 4].into_iter().filter_map(|index| call.name(index)).filter(|&name| name != "nil"));
        for name in names {
            let place = Place { file: file.into(), line: call.line };
            let lines = functions.iter().map(|function| (format!("{function}(o)"), call.line));
            self.add_behaviour(name, place, call.name(1).unwrap_or_default(), lines);
        }
    }

    /// Adds a behaviour whose lines are shown and not run, since a mod lacks the names of the engine's fields.
    fn add_behaviour(&mut self, name: &str, place: Place, list: &str, lines: impl Iterator<Item = (String, u32)>) {
        let Scripts { behaviours, instructions, .. } = &mut self.scripts;
        if behaviours.len() < limits::SM64_BEHAVIOURS && instructions.len() < limits::SM64_COMMANDS {
            let start = instructions.len();
            let lines = lines.take(limits::SM64_SCRIPT - 1);
            instructions.extend(lines.map(|(text, line)| Instruction { op: Op::Foreign, text, line }));
            instructions.push(Instruction { op: Op::Break, text: "BREAK()".into(), line: place.line });
            let list = list.strip_prefix("OBJ_LIST_").unwrap_or("DEFAULT").to_owned();
            behaviours.push(Behaviour { name: name.into(), place, list, instructions: start..instructions.len() });
        }
    }

    fn rename(&mut self, call: &Call<'_>) {
        let (Some(course), Some(title)) = (call.name(0), call.text(1)) else { return };
        let renames =
            ["course_acts", "course_name", "secret_star"].map(|what| format!("smlua_text_utils_{what}_replace"));
        if renames.iter().any(|function| function == call.function) {
            let acts = (2..8).filter_map(|index| Some(directory::title_case(&plain(call.text(index)?)))).collect();
            self.courses.entry(course.to_owned()).or_insert((directory::course_title(&plain(title)), acts));
        }
    }

    /// The levels that the mod registers, and the game's own, which have names only if the mod replaces them.
    pub fn directory(&self, source: &mut Source<'_, '_>) -> Vec<LevelName> {
        let folder = source.in_project("levels");
        let is_own =
            |file: &&str| is_level_script(file) && path::folder(path::folder(file)).eq_ignore_ascii_case(&folder);
        let mut scripts = Vec::from_iter(source.reader.paths().filter(is_own).take(limits::SM64_LEVELS));
        scripts.sort_by_key(|script| (path::folder(script), script.len()));
        scripts.dedup_by_key(|script| path::folder(script));
        let mut taken = BTreeSet::new();
        let mut script_of = |source: &mut Source<'_, '_>, entry: &str, may_differ: bool| {
            let folder = entry.trim_start_matches("level_").trim_end_matches("_entry");
            let named = scripts.iter().find(|script| directory::folder_name(script).eq_ignore_ascii_case(folder));
            let mut holds = |script: &&&str| {
                source.reader.bytes(script).is_ok_and(|bytes| super::c::defines(&text::decode(bytes), entry))
            };
            let found =
                named.or_else(|| may_differ.then(|| Vec::from_iter(scripts.iter().filter(&mut holds)).pop())?);
            // With no listing, the folder is taken to have its script's name.
            let guess = || {
                Some(source.in_project(&format!("levels/{folder}/script.c"))).filter(|it| source.reader.may_have(it))
            };
            found.map(|script| script.to_string()).or_else(guess).filter(|script| taken.insert(script.clone()))
        };
        let named = |script: Option<String>| script.map(|script| directory::unlisted(&script)).unwrap_or_default();

        let mut levels = Vec::new();
        for (id, (entry, variable, title)) in (FIRST_ID..=u8::MAX).zip(&self.registered) {
            let level = named(script_of(source, entry, true));
            let symbol = variable.clone().unwrap_or(level.symbol);
            let title = title.clone().filter(|title| !title.is_empty()).unwrap_or(level.title);
            levels.push(LevelName { id, symbol, title, ..level });
        }
        for (id, folder, symbol) in names::levels() {
            let level = named(script_of(source, &format!("level_{folder}_entry"), false));
            let constant = format!("COURSE_{}", folder.replace("ending", "cake_end").to_uppercase());
            let renamed = self.courses.get(&constant).filter(|(title, _)| !title.is_empty()).cloned();
            let course = renamed.as_ref().and_then(|_| names::COURSES.split(' ').position(|course| course == folder));
            let (title, acts) = renamed.unwrap_or((level.title, Vec::new()));
            levels.push(LevelName { id, symbol, title, course, acts, ..level });
        }
        let others =
            scripts.iter().filter(|script| !taken.contains(**script)).map(|script| directory::unlisted(script));
        levels.extend(others);
        levels
    }

    pub fn engine(&self) -> Engine {
        let fixes_floors = self.values.get(FIXES_FLOORS).and_then(Option::as_deref);
        Engine {
            is_coop: true,
            takes_highest_floor: fixes_floors.is_some_and(|value| !matches!(value, "0" | "FALSE")),
            has_mario_bit: false,
            boundary: 0x8000,
            ..Engine::default()
        }
    }

    /// The mod's own behaviours, from its Lua and its `data` folder.
    pub fn into_scripts(mut self, source: &mut Source<'_, '_>) -> Scripts {
        source.read_if_there(behaviours::FILE, Follow::Code);
        for array in Vec::from_iter(source.declarations.iter().filter(|array| array.is("BehaviorScript"))) {
            let begin = calls(&array.body).find(|call| call.name.is("BEGIN"));
            let list = begin.and_then(|begin| begin.arguments.first().map(|list| spell(list))).unwrap_or_default();
            let lines = calls(&array.body).map(|call| (call.text(), call.name.line));
            self.add_behaviour(&array.name.text, source.place(&array.name), &list, lines);
        }
        self.scripts
    }
}
