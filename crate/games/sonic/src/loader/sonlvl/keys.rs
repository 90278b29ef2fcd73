//! The values of one level's keys. A key that the level lacks is looked up at the top of the project.

use levelscope_files::ini::{Entry, Section};
use levelscope_files::tree::path;
use levelscope_level::Diagnostic;

use super::engine::Engine;
use crate::limits;
use crate::loader::recipe::{Excerpt, Page};
use crate::loader::{Compression, Source};

pub struct Keys<'a> {
    pub project: &'a str,
    pub header: &'a Section,
    pub level: &'a Section,
    /// Reports of unusable values. Each loses only its own part of the level.
    pub problems: Vec<Diagnostic>,
}

impl<'a> Keys<'a> {
    fn entry(&self, key: &str) -> Option<&'a Entry> {
        [self.level, self.header].into_iter().find_map(|keys| keys.entry(key).filter(|entry| !entry.value.is_empty()))
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }

    /// An error about a key, at its line.
    pub fn error(&self, key: &str, message: &str) -> Diagnostic {
        let line = self.entry(key).map_or(self.level.line, |entry| entry.line);
        Diagnostic::error(self.project, format!("{key}: {message}")).at(format!("line {line}"))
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

    /// The engine whose format a part uses: from the part's own key, or else from the version.
    pub fn format(&self, key: &str) -> Result<Engine, Diagnostic> {
        let key = if self.text(key).is_some() { key } else { "version" };
        Ok(self.try_parse(key, Engine::named)?.unwrap_or(Engine::S2))
    }

    /// `None` if the compression is refused.
    pub fn compression(&mut self, key: &str, usual: Compression) -> Option<Compression> {
        self.or_note(self.try_parse(key, Compression::named)).map(|stated| stated.unwrap_or(usual))
    }

    pub fn source(&mut self, key: &str, compression_key: &str, usual: Compression) -> Option<Source> {
        let path = path::beside(self.project, self.text(key)?);
        Some(Source { path, compression: self.compression(compression_key, usual)? })
    }

    /// Items such as `file` or `file:offset`. `part` is the stem of the keys: `tile`, `block` or `chunk`.
    pub fn pages(&mut self, part: &str, usual: fn(Engine) -> Compression) -> Vec<Page> {
        let project = self.project;
        let key = format!("{part}s");
        if self.text(&key).is_none() {
            self.problems.push(self.error(&key, "the level does not have this key"));
        }
        let engine = self.or_note(self.format(&format!("{part}fmt")));
        let compression = engine.and_then(|engine| self.compression(&format!("{part}cmp"), usual(engine)));
        let Some(compression) = compression else { return Vec::new() };
        self.list(&key, 0, |item| {
            let (file, offset) = item.split_once(':').map_or((item, None), |(file, offset)| (file, Some(offset)));
            let source = Source { path: path::beside(project, file.trim()), compression };
            Ok(Page { source, offset: offset.map(number).transpose()? })
        })
    }

    /// Items such as `file:source:destination:length`.
    pub fn excerpts(&mut self, key: &str, skip: usize) -> Vec<Excerpt> {
        let project = self.project;
        self.list(key, skip, |item| {
            let [file, from, to, count] = fields(item)[..] else {
                return Err(format!("{item:?} should be file:source:destination:length"));
            };
            let source = Source::plain(path::beside(project, file));
            Ok(Excerpt { source, from: number(from)?, to: number(to)?, count: number(count)? })
        })
    }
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
