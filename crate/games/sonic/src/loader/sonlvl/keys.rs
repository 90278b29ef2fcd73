//! The values of one level's keys. A key that the level lacks is looked up at the top of the project.

use levelscope_files::ini::{Entry, Section};
use levelscope_files::tree::path;
use levelscope_level::{Diagnostic, Severity};

use super::engine::Engine;
use super::project::Project;
use crate::limits;
use crate::loader::class::ClassFile;
use crate::loader::recipe::{Excerpt, Page};
use crate::loader::{ByteOrder, Compression, Source};

pub struct Keys<'a> {
    pub project: &'a Project,
    pub level: &'a Section,
    /// Reports of unusable values. Each loses only its own part of the level.
    pub problems: Vec<Diagnostic>,
}

impl<'a> Keys<'a> {
    pub fn new(project: &'a Project, level: &'a Section) -> Self {
        Self { project, level, problems: Vec::new() }
    }

    /// The header, then the level.
    pub fn sections(&self) -> [&'a Section; 2] {
        [&self.project.ini.header, self.level]
    }

    fn entry(&self, key: &str) -> Option<(&'a Section, &'a Entry)> {
        let find = |section: &'a Section| Some((section, section.entry(key).filter(|entry| !entry.value.is_empty())?));
        self.sections().into_iter().rev().find_map(find)
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|(_, entry)| entry.value.as_str())
    }

    /// The name of a format or a compression.
    pub fn name(&self, key: &str) -> Option<&'a str> {
        self.sections().into_iter().rev().find_map(|section| stated(section.get(key)))
    }

    /// A problem with a key, at its line.
    pub fn problem(&self, severity: Severity, key: &str, message: &str) -> Diagnostic {
        let (file, line) = match self.entry(key) {
            Some((section, entry)) => (self.project.file_of(section, key), entry.line),
            None => (self.project.origin.file.as_str(), self.level.line),
        };
        Diagnostic::new(severity, file, format!("{key}: {message}")).at(format!("line {line}"))
    }

    pub fn error(&self, key: &str, message: &str) -> Diagnostic {
        self.problem(Severity::Error, key, message)
    }

    pub fn warn(&mut self, key: &str, message: &str) {
        self.problems.push(self.problem(Severity::Warning, key, message));
    }

    pub fn try_parse<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&'a str) -> Result<T, String>,
    ) -> Result<Option<T>, Diagnostic> {
        self.text(key).map(parse).transpose().map_err(|message| self.error(key, &message))
    }

    pub fn or_note<T>(&mut self, result: Result<T, Diagnostic>) -> Option<T> {
        result.map_err(|problem| self.problems.push(problem)).ok()
    }

    pub fn parse<T>(&mut self, key: &str, parse: impl FnOnce(&'a str) -> Result<T, String>) -> Option<T> {
        self.or_note(self.try_parse(key, parse)).flatten()
    }

    /// Parses the items of a value, which are separated by `|`.
    pub fn list<T>(&mut self, key: &str, skip: usize, parse: impl Fn(&'a str) -> Result<T, String>) -> Vec<T> {
        let items: Vec<&str> = self.text(key).into_iter().flat_map(items).skip(skip).collect();
        self.note_excess(key, items.len());
        let items = items.into_iter().take(limits::FILES_OF_A_PART);
        items.filter_map(|item| self.or_note(parse(item).map_err(|message| self.error(key, &message)))).collect()
    }

    /// The keys `stem` + a number, from `first` up to the first gap.
    pub fn numbered(&mut self, stem: &str, first: usize) -> Vec<String> {
        let keys = (first..=first + limits::FILES_OF_A_PART).map(|number| format!("{stem}{number}"));
        let mut keys: Vec<String> = keys.take_while(|key| self.text(key).is_some()).collect();
        self.note_excess(keys.last().map_or(stem, String::as_str), keys.len());
        keys.truncate(limits::FILES_OF_A_PART);
        keys
    }

    pub fn note_excess(&mut self, key: &str, count: usize) {
        if count > limits::FILES_OF_A_PART {
            self.problems.push(self.error(key, &format!("only the first {} are read", limits::FILES_OF_A_PART)));
        }
    }

    fn engine(&self, key: &str, name: Option<&str>) -> Result<Engine, Diagnostic> {
        name.map_or(Ok(Engine::S2), Engine::named).map_err(|message| self.error(key, &message))
    }

    pub fn version(&self) -> Result<Engine, Diagnostic> {
        self.engine("version", self.name("version"))
    }

    /// The engine whose format a part uses: from the part's own key, or else from the version. As in SonLVL, that is the
    /// project's version, even if the level has another.
    pub fn format(&self, key: &str) -> Result<Engine, Diagnostic> {
        match self.name(key) {
            Some(name) => self.engine(key, Some(name)),
            None => self.engine("version", stated(self.project.ini.header.get("version")).or(self.name("version"))),
        }
    }

    /// `None` if the compression is refused.
    fn compression(&mut self, key: &str, usual: Compression) -> Option<Compression> {
        let compression = self.name(key).map_or(Ok(usual), Compression::named);
        self.or_note(compression.map_err(|message| self.error(key, &message)))
    }

    pub fn path(&self, relative: &str) -> String {
        path::beside(&self.project.origin.file, relative)
    }

    /// Makes the source of an uncompressed file from its name in a value.
    pub fn plain(&self) -> impl Fn(&str) -> Source + use<'a> {
        let (project, order) = (self.project, self.version().map_or(ByteOrder::Big, Engine::byte_order));
        move |file| Source { path: path::beside(&project.origin.file, file), compression: Compression::None, order }
    }

    pub fn source(&mut self, key: &str, compression_key: &str, usual: Compression) -> Option<Source> {
        let source = self.plain()(self.text(key)?);
        Some(Source { compression: self.compression(compression_key, usual)?, ..source })
    }

    /// The class of a custom format. `part` is the stem of the keys: `layout` or `object`.
    pub fn class(&self, part: &str) -> ClassFile {
        let name = self.text(&format!("{part}codetype")).unwrap_or("Custom").to_owned();
        ClassFile { name, source: self.text(&format!("{part}codefile")).map(self.plain()) }
    }

    /// Items such as `file` or `file:offset`. `part` is the stem of the keys: `tile`, `block` or `chunk`.
    pub fn pages(&mut self, part: &str, usual: fn(Engine) -> Compression, order: ByteOrder) -> Vec<Page> {
        let key = format!("{part}s");
        if self.text(&key).is_none() {
            self.problems.push(self.error(&key, "the level does not have this key"));
        }
        let engine = self.or_note(self.format(&format!("{part}fmt")));
        let compression = engine.and_then(|engine| self.compression(&format!("{part}cmp"), usual(engine)));
        let Some(compression) = compression else { return Vec::new() };
        let plain = self.plain();
        self.list(&key, 0, |item| {
            let (file, offset) = item.split_once(':').map_or((item, None), |(file, offset)| (file, Some(offset)));
            // SonLVL writes -1 for "after the others".
            let offset = offset.filter(|offset| offset.trim() != "-1").map(number).transpose()?;
            Ok(Page { offset, order, ..Page::new(Source { compression, ..plain(file.trim()) }) })
        })
    }

    /// Items such as `file:source:destination:length`.
    pub fn excerpts(&mut self, key: &str, skip: usize) -> Vec<Excerpt> {
        let plain = self.plain();
        self.list(key, skip, |item| {
            let [file, from, to, count] = fields(item)[..] else {
                return Err(format!("{item:?} should be file:source:destination:length"));
            };
            Ok(Excerpt { source: plain(file), from: number(from)?, to: number(to)?, count: number(count)? })
        })
    }
}

/// SonLVL's tools write `Invalid` for a format or a compression that is not stated.
pub fn stated(name: Option<&str>) -> Option<&str> {
    name.filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("Invalid"))
}

pub fn items(value: &str) -> impl Iterator<Item = &str> + Clone {
    value.split('|').map(str::trim).filter(|item| !item.is_empty())
}

pub fn fields(item: &str) -> Vec<&str> {
    item.split(':').map(str::trim).collect()
}

/// Parses decimal, or hexadecimal after `0x`. The result is small enough that adding two cannot overflow.
pub fn number(text: &str) -> Result<usize, String> {
    let text = text.trim();
    let parsed = match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => i32::from_str_radix(digits, 16),
        None => text.parse(),
    };
    parsed.ok().and_then(|value| value.try_into().ok()).ok_or_else(|| format!("{text:?} is not a whole number"))
}

/// Hexadecimal, with or without a prefix.
pub fn hexadecimal(text: &str) -> Result<u16, String> {
    let digits = text.trim_start_matches("0x").trim_start_matches("0X").trim_start_matches('$');
    u16::from_str_radix(digits, 16).map_err(|_| format!("{text:?} is not a hexadecimal number up to FFFF"))
}
