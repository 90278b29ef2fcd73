//! The values of a SonED2 project, by position: its labels cannot be trusted.

use levelscope_files::tree::path;
use levelscope_level::Diagnostic;

use crate::limits;
use crate::loader::{Compression, Source};

pub struct Values<'a> {
    pub project: &'a str,
    rest: std::vec::IntoIter<(usize, &'a str)>,
    /// The line of the last value taken.
    line: usize,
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
        Self { project, rest: rest.into_iter(), line: first - 1 }
    }

    /// The line of the last value taken.
    pub fn line(&self) -> usize {
        self.line
    }

    /// An error about the last value taken.
    pub fn error(&self, message: String) -> Diagnostic {
        Diagnostic::error(self.project, message).at(format!("line {}", self.line))
    }

    pub fn refuse(&self, what: &str, code: usize) -> Diagnostic {
        self.error(format!("{what} {code} is not supported"))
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

    pub fn source(&mut self, what: &str, compression: Compression) -> Result<Source, Diagnostic> {
        Ok(Source { path: self.path(what)?, compression })
    }

    pub fn plain(&mut self, what: &str) -> Result<Source, Diagnostic> {
        self.source(what, Compression::None)
    }

    pub fn compression(&mut self, part: &str) -> Result<Compression, Diagnostic> {
        let what = format!("the compression of the {part}");
        match self.number(&what)? {
            // Code 7 has only been seen on the slot machine's layout, which is uncompressed.
            0 | 7 => Ok(Compression::None),
            1 => Ok(Compression::Kosinski),
            2 => Ok(Compression::Enigma),
            3 => Ok(Compression::Nemesis),
            5 => Ok(Compression::KosinskiModuled),
            code => Err(self.refuse("compression", code)),
        }
    }

    /// Reads a format code whose only known value is 0.
    pub fn zero(&mut self, what: &str) -> Result<(), Diagnostic> {
        match self.number(&format!("the {what}"))? {
            0 => Ok(()),
            code => Err(self.refuse(what, code)),
        }
    }
}
