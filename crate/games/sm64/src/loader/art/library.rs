//! Finds the arrays of a level's art. A group of actors is a hundred files, so one is read only if a symbol needs it.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use levelscope_files::allowance::{Allowance, past};
use levelscope_files::tree::path;
use levelscope_level::slices::Progress;
use levelscope_level::{Diagnostic, Severity};

use super::gbi;
use crate::limits;
use crate::loader::c::{Command, Declaration, ENGINE, Follow, Source, Token, Vocabulary, closing, likeness, literals};
use crate::loader::{COMMON_ACTORS, coop};
use crate::model::{Level, Place};

/// Words in the names of files that hold nothing which is drawn.
const NOT_ART: [&str; 6] = ["collision", "macro", "room.", "trajectory", "spline", "movtext"];
/// The headers with the project's options and model numbers. The collision has needed them already.
const HEADERS: [&str; 2] = ["include/sm64.h", "include/model_ids.h"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Layout,
    /// A display list, or its vertices, lights or textures.
    Model,
    Animation,
}

impl Kind {
    fn of_file(file: &str) -> Self {
        let mut parts = file.rsplit('/').take(2);
        match parts.next().unwrap_or_default() {
            name if name.contains("geo") => Self::Layout,
            name if name.starts_with("anim") || parts.next() == Some("anims") => Self::Animation,
            _ => Self::Model,
        }
    }
}

pub struct Library<'r, 'a> {
    pub source: Source<'r, 'a>,
    /// The files that may hold a symbol, and have not been read.
    unread: Vec<String>,
    seen: HashSet<String>,
    /// The files that list those of the actors. They are read when a symbol is not among the level's own.
    lists: Vec<String>,
    /// The symbols that this attempt will not find.
    lost: HashSet<String>,
    /// Lights are written as a macro without braces, and so are not among the source's declarations.
    lights: HashMap<Rc<str>, Rc<[Token]>>,
    commands: HashMap<Rc<str>, Rc<[Command]>>,
    numbers: HashMap<Rc<str>, Rc<[i64]>>,
    work: Allowance,
}

impl<'r, 'a> Library<'r, 'a> {
    /// Reads the level's own files. `None` while they are needed, and if the level has no geo layouts.
    pub async fn open(mut source: Source<'r, 'a>, level: &Level, progress: Progress) -> Option<Self> {
        let beside = |name: &str| path::beside(&level.identity.file, name);
        let mut exists = |file: &String| source.reader.bytes(file).is_ok();
        let others = ["custom.geo.c", "geo.inc.c"].map(beside).into_iter().filter(|_| level.art_sources.is_mod);
        let geo = [beside("geo.c")].into_iter().chain(others).find(&mut exists)?;
        let data = if level.art_sources.is_mod { coop::DATA.map(beside).into_iter().find(exists) } else { None };

        gbi::definitions().for_each(|line| source.predefine(&line));
        for header in HEADERS.into_iter().filter(|_| !level.art_sources.is_mod) {
            source.read_if_there(header, Follow::Code);
        }
        source.begin_art();
        let (unread, seen, lists, lost, lights, commands, numbers) = Default::default();
        let work = Allowance::new(limits::SM64_ART_WORK, "commands and triangles of a level's art");
        let mut library = Self { source, unread, seen, lists, lost, lights, commands, numbers, work };
        library.offer(geo);
        library.offer(data.unwrap_or_else(|| beside("leveldata.c")));
        // Nothing in an area's symbols hints at their files, so all of the level's own are read.
        while let Some(index) = library.unread.iter().position(|file| Kind::of_file(file) != Kind::Animation) {
            let file = library.unread.remove(index);
            progress.reach(0.5).await;
            library.read(&file);
        }
        library.list_shared(level);
        (!library.source.is_waiting()).then_some(library)
    }

    fn list_shared(&mut self, level: &Level) {
        if self.source.is_mod {
            let folder = self.source.in_project("actors");
            let listed = self.source.reader.paths().filter(|file| file.starts_with(&folder) && file.ends_with(".c"));
            return listed.take(limits::C_FILES).for_each(|file| self.offer(file.to_owned()));
        }
        for group in level.art_sources.groups.iter().map(String::as_str).chain(COMMON_ACTORS) {
            let files = match group.strip_prefix("vo_") {
                Some(name) => ["geo", "data"].map(|file| format!("actors/vanilla_actors/{name}/{file}.c")),
                None => [format!("actors/{group}_geo.c"), format!("actors/{group}.c")],
            };
            let files = files.map(|file| self.source.in_project(&file));
            self.lists.extend(files.into_iter().filter(|file| self.seen.insert(file.clone())));
        }
        for bank in level.art_sources.banks.iter().map(String::as_str).chain(["segment2"]) {
            self.offer(self.source.in_project(&format!("bin/{bank}.c")));
        }
    }

    fn offer(&mut self, file: String) {
        let is_art = !NOT_ART.iter().any(|word| path::file_name(&file).contains(word));
        if is_art && self.seen.len() < limits::C_FILES && self.seen.insert(file.clone()) {
            self.unread.push(file);
        }
    }

    /// False if the file has yet to be fetched.
    fn read(&mut self, file: &str) -> bool {
        if self.source.reader.bytes(file).is_err() {
            return !self.source.reader.may_have(file) || !self.source.is_waiting();
        }
        let read = self.source.read(file, ENGINE, Follow::Art);
        let tokens = read.map_err(|problem| self.source.report(problem)).unwrap_or_default();
        for (at, words) in tokens.windows(3).enumerate() {
            if words[1].is("=") && words[2].text.starts_with("gdSPDefLights") {
                let reach = &tokens[at + 3..tokens.len().min(at + limits::C_COMMAND_TOKENS)];
                let numbers = closing(reach, 0).and_then(|end| reach.get(1..end));
                self.lights.insert(words[0].text.clone(), numbers.unwrap_or_default().into());
            }
        }
        for include in std::mem::take(&mut self.source.passed_over) {
            self.source.locate(&include).into_iter().for_each(|file| self.offer(file));
        }
        true
    }

    /// Reads files, likeliest first, until one has the symbol. `from` is where it is named.
    fn search(&mut self, symbol: &str, kind: Kind, from: &Place) -> bool {
        let is_here = |this: &Self| this.source.declaration(symbol).is_some() || this.lights.contains_key(symbol);
        let folder = format!("{}/", self.source.in_project(path::folder(&from.file)));
        let (mut tried, mut batch) = (0, 1);
        while !is_here(self) {
            let mut lists = std::mem::take(&mut self.lists);
            lists.retain(|list| !self.read(list));
            self.lists = lists;
            if self.lost.contains(symbol) || !self.lists.is_empty() {
                return false;
            }
            let mut likely = Vec::from_iter(self.unread.iter().filter(|file| Kind::of_file(file) == kind).cloned());
            // The table of an actor's animations leads to the rest.
            let fit = |file: &str| likeness(symbol, self.source.name_of(file));
            likely.sort_by_cached_key(|file| Reverse((file.starts_with(&folder), fit(file), file.contains("table"))));
            likely.truncate(batch.min(limits::SM64_ART_SEARCH - tried));
            // Each wrong guess costs a round of requests, so they come in growing batches.
            tried += likely.len();
            batch = tried.div_ceil(2);
            let mut is_awaited = false;
            for file in &likely {
                if self.read(file) { self.unread.retain(|other| other != file) } else { is_awaited = true }
            }
            if (is_awaited || likely.is_empty()) && !is_here(self) {
                self.lost.insert(symbol.to_owned());
                // A mod names the game's own models, which it does not hold. So does a level's folder on its own.
                if !self.source.is_mod && self.source.stray_folder.is_none() {
                    let message = format!("{symbol} is in none of the files that this level loads, and is not drawn");
                    self.source.report_at(Severity::Warning, from, message);
                }
            }
        }
        true
    }

    pub fn find(&mut self, symbol: &str, kind: Kind, from: &Place) -> Option<Declaration> {
        (!matches!(symbol, "" | "NULL") && self.search(symbol, kind, from)).then(|| self.source.declaration(symbol))?
    }

    /// The commands of an array.
    pub fn commands(&mut self, symbol: &str, kind: Kind, from: &Place, known: &Vocabulary) -> Option<Rc<[Command]>> {
        let array = self.find(symbol, kind, from)?;
        // One that has been read with another vocabulary has other counts of arguments.
        if array.is("Gfx") != (kind == Kind::Model) {
            let wanted = if kind == Kind::Model { "display list" } else { "geo layout" };
            self.source.report_at(Severity::Warning, from, format!("{symbol} is no {wanted}, and is not drawn"));
            return None;
        }
        let read = || self.source.commands(&array.body, known).into();
        Some(self.commands.entry(array.name.text.clone()).or_insert_with(read).clone())
    }

    /// The numbers of an array, whatever its braces.
    pub fn numbers(&mut self, symbol: &str, kind: Kind, from: &Place) -> Option<Rc<[i64]>> {
        if !self.numbers.contains_key(symbol) {
            let declared = self.find(symbol, kind, from).map(|array| array.body);
            let body = declared.or_else(|| self.lights.get(symbol).cloned())?;
            let packed = if let [only] = &*body { literals(&only.text) } else { None };
            let numbers = packed.unwrap_or_else(|| {
                let body = self.source.expand(&body);
                let elements = body.split(|token| matches!(&*token.text, "," | "{" | "}"));
                let elements = elements.filter(|element| !element.is_empty());
                elements.map(|element| self.source.number(element).unwrap_or(0)).collect()
            });
            self.numbers.insert(symbol.into(), numbers.into());
        }
        self.numbers.get(symbol).cloned()
    }

    /// The symbol and the index that an argument points to, as in `vertices + 16` and `&lights.l[0]`.
    pub fn pointer(&mut self, tokens: &[Token]) -> (String, usize) {
        let tokens = self.source.expand(tokens);
        let is_type = |at: usize| tokens[at].is("const") || tokens.get(at + 1).is_some_and(|next| next.is("*"));
        let Some(name) = (0..tokens.len()).find(|&at| tokens[at].is_name() && !is_type(at)) else {
            return (String::new(), 0);
        };
        let index = match &tokens[name + 1..] {
            [open, index @ .., _] if open.is("[") => self.source.number_if_any(index),
            [plus, index @ ..] if plus.is("+") => self.source.number_if_any(index),
            _ => None,
        };
        (tokens[name].text.to_string(), index.and_then(|index| index.try_into().ok()).unwrap_or(0))
    }

    /// Counts work at a depth of calls. False, with a problem, once either is past its limit.
    pub fn may_go_on(&mut self, amount: usize, depth: usize, at: &Token) -> bool {
        let too_deep = || format!("its lists call each other too deeply: {}", past(limits::C_DEPTH, "deep"));
        let spent = if depth > limits::C_DEPTH { Err(too_deep()) } else { self.work.spend(amount) };
        let report = |cause| self.source.report(Diagnostic::error(&self.source.place(at).file, cause));
        spent.map_err(report).is_ok()
    }
}
