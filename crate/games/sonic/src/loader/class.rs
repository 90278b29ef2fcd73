//! What the C# class of a custom format declares. The code is never run.

use levelscope_files::tree::Reader;

use super::definitions::evaluate;
use super::{Compression, Source};
use crate::limits;

/// A class as its project names it.
#[derive(Clone)]
pub struct ClassFile {
    pub name: String,
    pub source: Option<Source>,
}

/// The words of the code, without comments, and with one space between them.
pub struct Class(String);

impl ClassFile {
    /// A file that cannot be read declares nothing.
    pub fn read(&self, reader: &mut Reader<'_>) -> Class {
        let text = self.source.as_ref().and_then(|source| reader.text_within(&source.path, limits::CLASS_BYTES).ok());
        let text = text.unwrap_or_default();
        let lines = text.lines().map(|line| line.split("//").next().unwrap_or_default());
        let code = Vec::from_iter(lines.flat_map(str::split_whitespace)).join(" ");
        Class(code.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after)).collect())
    }
}

impl Class {
    /// Spaces are ignored.
    pub fn contains(&self, code: &str) -> bool {
        self.0.replace(' ', "").contains(&code.replace(' ', ""))
    }

    /// The expression that a property returns, or that a constant is set to.
    fn value(&self, name: &str) -> Option<&str> {
        let name = format!(" {name}");
        self.0.match_indices(&name).find_map(|(at, _)| {
            let mut rest = self.0[at + name.len()..].trim_start();
            let forms: [&[&str]; 4] = [&["{", "get", "{", "return"], &["{", "get", "=>"], &["=>"], &["="]];
            rest = forms.iter().find_map(|form| {
                form.iter().try_fold(rest, |rest, word| rest.strip_prefix(word).map(str::trim_start))
            })?;
            rest.split(';').next()
        })
    }

    /// The expression may use constants that are plain numbers.
    fn evaluate(&self, expression: &str) -> Option<usize> {
        let constant = |name: &str| evaluate(self.value(name)?.split(',').next()?, &|_| None);
        evaluate(Some(expression).filter(|it| it.len() <= limits::GETTER_BYTES)?, &constant)?.try_into().ok()
    }

    pub fn number(&self, name: &str) -> Option<usize> {
        self.evaluate(self.value(name)?)
    }

    pub fn is_true(&self, name: &str) -> bool {
        self.value(name) == Some("true")
    }

    /// A value such as `new Size(64, 8)`.
    pub fn size(&self, name: &str) -> Option<[usize; 2]> {
        let (width, height) = self.value(name)?.split_once('(')?.1.rsplit_once(')')?.0.split_once(',')?;
        Some([self.evaluate(width)?, self.evaluate(height)?])
    }

    pub fn default_compression(&self) -> Result<Compression, String> {
        match self.value("DefaultCompression").and_then(|value| value.rsplit('.').next()) {
            Some(name) => Compression::named(name),
            None if self.contains("S2.Layout {") => Ok(Compression::Kosinski),
            None => Ok(Compression::None),
        }
    }
}
