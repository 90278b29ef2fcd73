//! The values of a SonED2 project, by position: its labels cannot be trusted.

use std::fmt::Display;

use levelscope_files::tree::path;
use levelscope_level::Diagnostic;

use crate::limits;
use crate::loader::{Compression, Source};

pub struct Values<'a> {
    pub project: &'a str,
    rest: std::vec::IntoIter<(usize, &'a str)>,
    /// The line of the last value taken.
    line: usize,
    /// Reports of unusable values. Each loses only its own part of the level.
    pub problems: Vec<Diagnostic>,
}

impl<'a> Values<'a> {
    /// A value is what follows the first colon of a line, up to any `;`.
    pub fn new(project: &'a str, text: &'a str) -> Self {
        Self::from_line(project, text, 1)
    }

    /// Lines count from 1.
    pub fn from_line(project: &'a str, text: &'a str, first: usize) -> Self {
        let value = |(line, text): (usize, &'a str)| Some((line, text.split(';').next()?.split_once(':')?.1.trim()));
        let rest: Vec<_> = (1..).zip(text.lines()).skip(first - 1).filter_map(value).collect();
        Self { project, rest: rest.into_iter(), line: first - 1, problems: Vec::new() }
    }

    /// The line of the last value taken.
    pub fn line(&self) -> usize {
        self.line
    }

    /// An error about the last value taken.
    pub fn error(&self, message: String) -> Diagnostic {
        Diagnostic::error(self.project, message).at(format!("line {}", self.line))
    }

    /// Reports the last value taken, and returns `None` for its part.
    pub fn refuse<T>(&mut self, what: &str, code: impl Display) -> Option<T> {
        self.problems.push(self.error(format!("{what} {code} is not supported")));
        None
    }

    pub fn is_at_number(&self) -> bool {
        self.rest.as_slice().first().is_some_and(|(_, value)| value.parse::<u16>().is_ok())
    }

    /// Passes over the files of a part whose format is not known. The next part begins with a number.
    pub fn skip_paths(&mut self) {
        while !self.is_at_number() && self.rest.next().is_some() {}
    }

    pub fn text(&mut self, what: &str) -> Result<&'a str, Diagnostic> {
        let ended = || Diagnostic::error(self.project, format!("the file ends before {what}"));
        let (line, value) = self.rest.next().ok_or_else(ended)?;
        self.line = line;
        Ok(value)
    }

    pub fn number(&mut self, what: &str) -> Result<usize, Diagnostic> {
        let text = self.text(what)?;
        text.parse::<u16>().map(usize::from).map_err(|_| self.error(format!("{what} should be a number, not {text:?}")))
    }

    pub fn hexadecimal(&mut self, what: &str) -> Result<u8, Diagnostic> {
        let text = self.text(what)?;
        u8::from_str_radix(text, 16).map_err(|_| self.error(format!("{what} should be from 0 to FF, not {text:?}")))
    }

    pub fn at_most(&mut self, what: &str, limit: usize) -> Result<usize, Diagnostic> {
        match self.number(what)? {
            number if number > limit => Err(self.error(format!("{what} is {number}, above the limit of {limit}"))),
            number => Ok(number),
        }
    }

    /// Reads a count, then that many items.
    pub fn list<T>(
        &mut self,
        what: &str,
        mut item: impl FnMut(&mut Self) -> Result<T, Diagnostic>,
    ) -> Result<Vec<T>, Diagnostic> {
        let count = self.at_most(&format!("the number of {what}"), limits::FILES_OF_A_PART)?;
        (0..count).map(|_| item(self)).collect()
    }

    pub fn path(&mut self, what: &str) -> Result<String, Diagnostic> {
        Ok(path::beside(self.project, self.text(what)?))
    }

    /// `None` if the compression was refused.
    pub fn source(&mut self, what: &str, compression: Option<Compression>) -> Result<Option<Source>, Diagnostic> {
        let path = self.path(what)?;
        Ok(compression.map(|compression| Source::new(path, compression)))
    }

    pub fn plain(&mut self, what: &str) -> Result<Source, Diagnostic> {
        Ok(Source::new(self.path(what)?, Compression::None))
    }

    pub fn compression(&mut self, part: &str) -> Result<Option<Compression>, Diagnostic> {
        Ok(match self.number(&format!("the compression of the {part}"))? {
            // Code 7 has only been seen on the slot machine's layout, which is uncompressed.
            0 | 7 => Some(Compression::None),
            1 => Some(Compression::Kosinski),
            2 => Some(Compression::Enigma),
            3 => Some(Compression::Nemesis),
            4 => Some(Compression::Saxman),
            5 => Some(Compression::KosinskiModuled),
            code => self.refuse("compression", code),
        })
    }

    /// Reads the format code of a part that a level may lack: 0 for none, or one of `formats`, counted from 1.
    pub fn choice<'f, T>(&mut self, part: &str, formats: &'f [T]) -> Result<Option<&'f T>, Diagnostic> {
        let code = self.number(&format!("the {part} format"))?;
        let Some(index) = code.checked_sub(1) else { return Ok(None) };
        Ok(formats.get(index).or_else(|| {
            let refused = self.refuse(&format!("{part} format"), code);
            self.skip_paths();
            refused
        }))
    }

    /// Reads the number of one of `count` pages.
    pub fn page(&mut self, count: usize) -> Result<usize, Diagnostic> {
        let page = self.number("the page reference")?;
        if count > 0 && page >= count {
            self.problems.push(self.error(format!("there is no page {page}: the last is {}", count - 1)));
        }
        Ok(page)
    }
}
