//! What went wrong while reading definitions, kept short: a project can name hundreds of missing files.

use std::collections::BTreeSet;

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use crate::limits;
use crate::loader::renamed;

const FILES_NAMED: usize = 3;
const DAMAGES_LISTED: usize = 8;

#[derive(Clone, Debug)]
pub enum Fault {
    /// The path of a file that could not be read.
    Absent(String),
    Damaged(Diagnostic),
}

impl Fault {
    pub fn damaged(file: &str, cause: impl Into<String>) -> Self {
        Self::Damaged(Diagnostic::warning(file, cause))
    }

    pub fn damaged_at(file: &str, place: String, cause: String) -> Self {
        Self::Damaged(Diagnostic::warning(file, cause).at(place))
    }
}

pub fn read<'a>(reader: &mut Reader<'a>, file: &str) -> Result<&'a [u8], Fault> {
    reader.bytes(file).map_err(|_| Fault::Absent(file.to_owned()))
}

/// The text of a SonLVL or SonED2 list of objects.
pub fn read_list(reader: &mut Reader<'_>, file: &str) -> Result<String, Fault> {
    read(reader, file)?;
    reader.text_within(file, limits::DEFINITION_LIST_BYTES).map_err(|problem| Fault::damaged(file, problem.message))
}

#[derive(Default)]
pub struct Problems {
    absent: BTreeSet<String>,
    damaged: Vec<Diagnostic>,
    unlisted: usize,
}

impl Problems {
    pub fn note(&mut self, fault: Fault) {
        match fault {
            Fault::Absent(file) => drop(self.absent.insert(file)),
            Fault::Damaged(diagnostic) if self.damaged.contains(&diagnostic) => {}
            Fault::Damaged(diagnostic) if self.damaged.len() < DAMAGES_LISTED => self.damaged.push(diagnostic),
            Fault::Damaged(_) => self.unlisted += 1,
        }
    }

    /// Returns the value, or notes the fault and returns `None`.
    pub fn or_note<T>(&mut self, result: Result<T, Fault>) -> Option<T> {
        result.map_err(|fault| self.note(fault)).ok()
    }

    /// `project` is the file that the summaries are filed under.
    pub fn report(self, reader: &mut Reader<'_>, project: &str) {
        if self.absent.len() <= FILES_NAMED {
            for file in &self.absent {
                let message = "an object definition needs this file, which cannot be read";
                reader.report(Diagnostic::warning(file, format!("{message}{}", renamed::hint(reader, file))));
            }
        } else {
            let named = || self.absent.iter().take(FILES_NAMED);
            let examples: Vec<_> = named().map(|file| path::file_name(file)).collect();
            let hinted =
                named().map(|file| (path::file_name(file), renamed::hint(reader, file))).find(|it| !it.1.is_empty());
            let hint =
                hinted.map(|(name, hint)| format!(". Take {name}{}", hint.replacen(';', ":", 1))).unwrap_or_default();
            let count = self.absent.len();
            let examples = examples.join(", ");
            let message =
                format!("{count} files that object definitions need cannot be read, such as {examples}{hint}");
            reader.report(Diagnostic::warning(project, message));
        }
        self.damaged.into_iter().for_each(|diagnostic| reader.report(diagnostic));
        if self.unlisted > 0 {
            let message = format!("object definitions have {} more problems", self.unlisted);
            reader.report(Diagnostic::warning(project, message));
        }
    }
}
