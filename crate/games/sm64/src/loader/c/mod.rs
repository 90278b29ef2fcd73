//! A reader for the subset of C that level data needs. Files are fetched on demand.

mod commands;
mod declarations;
mod expression;
mod includes;
mod lexer;
mod macros;
mod preprocessor;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::allowance::{only_first, past};
use levelscope_files::text::shortened;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::{Progress, at_once};
use levelscope_level::{Diagnostic, Severity};

use crate::limits;
use crate::model::{CodeLine, Place};
pub use commands::{Command, CommandStatus, Vocabulary, calls};
pub use declarations::{Declaration, members};
use expression::Fault;
pub use includes::{Follow, Include};
pub use lexer::{Token, spell};

/// The macros of the US build, and those that make a field's name expand to its number.
const PREDEFINED: [&str; 7] = [
    "VERSION_US 1",
    "TARGET_N64 1",
    "_LANGUAGE_C 1",
    "NON_MATCHING 1",
    "OBJECT_FIELDS_INDEX_DIRECTLY",
    "TRUE 1",
    "FALSE 0",
];
const LONGEST_QUOTE: usize = 200;

struct File {
    /// The path in the file tree.
    path: String,
    /// The path from the project's root.
    name: Rc<str>,
    text: String,
    /// The offset of each line in `text`. Computed lazily, since few files are quoted.
    line_starts: OnceCell<Vec<usize>>,
    is_once: bool,
}

/// All that has been read of a project.
pub struct Source<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// The project's root folder: empty, or ending in a slash.
    root: String,
    /// The level's folder, ending in a slash, if it is not in a project's `levels`.
    pub stray_folder: Option<String>,
    files: Vec<File>,
    lexer: lexer::Lexer,
    tokens_read: usize,
    bytes_read: usize,
    macros: macros::Macros,
    constants: HashMap<Rc<str>, i64>,
    /// The names of enum members, in order.
    members: Vec<Token>,
    pub declarations: Vec<Declaration>,
    by_name: HashMap<Rc<str>, usize>,
    /// Includes that are read only if something cannot be found without them.
    deferred_headers: Vec<Include>,
    deferred_code: Vec<Include>,
    /// The `.c` includes of files that were read with [`Follow::Nothing`].
    pub passed_over: Vec<Include>,
}

impl<'r, 'a> Source<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>, root: &str) -> Self {
        let mut lexer = lexer::Lexer::default();
        let mut macros = macros::Macros::default();
        for line in PREDEFINED {
            macros.define(&lexer.tokens(line, 0, usize::MAX));
        }
        Self {
            reader,
            root: root.to_owned(),
            stray_folder: None,
            files: Vec::new(),
            lexer,
            tokens_read: 0,
            bytes_read: 0,
            macros,
            constants: HashMap::new(),
            members: Vec::new(),
            declarations: Vec::new(),
            by_name: HashMap::new(),
            deferred_headers: Vec::new(),
            deferred_code: Vec::new(),
            passed_over: Vec::new(),
        }
    }

    pub fn in_project(&self, name: &str) -> String {
        path::normalise(&format!("{}{name}", self.root))
    }

    pub fn is_waiting(&self) -> bool {
        self.reader.is_waiting()
    }

    /// Reads a file, records its definitions and returns its tokens.
    pub fn read(&mut self, path: &str, follow: Follow) -> Result<Vec<Token>, Diagnostic> {
        at_once(async |progress| self.read_in_slices(path, follow, &progress).await)
    }

    pub async fn read_in_slices(
        &mut self,
        path: &str,
        follow: Follow,
        progress: &Progress,
    ) -> Result<Vec<Token>, Diagnostic> {
        let mut tokens = Vec::new();
        self.preprocess(path, follow, 0, &mut tokens, progress)
            .await
            .map_err(|cause| Diagnostic::error(path, cause))?;
        progress.pause().await;
        self.declare_all(&tokens);
        Ok(tokens)
    }

    /// Reads an optional file, given by its path from the root.
    pub fn read_if_there(&mut self, name: &str, follow: Follow) -> Vec<Token> {
        self.read(&self.in_project(name), follow).unwrap_or_default()
    }

    pub fn read_include(&mut self, include: &Include, follow: Follow) {
        let mut tokens = Vec::new();
        at_once(async |progress| self.take_in(include, follow, 0, &mut tokens, &progress).await);
        self.declare_all(&tokens);
    }

    fn read_deferred_headers(&mut self) -> bool {
        self.read_deferred(|source| &mut source.deferred_headers)
    }

    /// Reads the deferred includes in `list`. Returns false if none was read.
    fn read_deferred(&mut self, list: fn(&mut Self) -> &mut Vec<Include>) -> bool {
        let due = if self.is_waiting() { Vec::new() } else { std::mem::take(list(self)) };
        due.iter().for_each(|include| self.read_include(include, Follow::Code));
        !due.is_empty()
    }

    pub fn declaration(&self, name: &str) -> Option<Declaration> {
        self.by_name.get(name).map(|&index| self.declarations[index].clone())
    }

    /// Like [`Source::declaration`], but also searches the deferred files.
    pub fn search(&mut self, name: &str) -> Option<Declaration> {
        self.declaration(name)
            .or_else(|| self.read_deferred(|source| &mut source.deferred_code).then(|| self.declaration(name))?)
    }

    pub fn expand(&mut self, tokens: &[Token]) -> Vec<Token> {
        self.macros.expand(tokens).unwrap_or_else(|_| {
            self.report_expansion_overflow(&tokens[0]);
            Vec::new()
        })
    }

    fn report_expansion_overflow(&mut self, at: &Token) {
        let limit = format!("the limit is {} deep and {} tokens in all", limits::C_DEPTH, limits::C_EXPANSION);
        self.error(at, format!("the macros here nest too deeply, or expand to too much: {limit}"));
    }

    fn evaluate(&mut self, tokens: &[Token]) -> Result<i64, Fault> {
        let tokens = self.expand(tokens);
        expression::evaluate(&tokens, &|name| self.constants.get(name).copied())
    }

    /// Evaluates a constant expression, or reports why it cannot and returns `None`.
    pub fn number(&mut self, tokens: &[Token]) -> Option<i64> {
        let at = tokens.first()?;
        let message = match self.evaluate(tokens) {
            Ok(value) => return Some(value),
            Err(Fault::Unknown(_)) if self.read_deferred_headers() => return self.number(tokens),
            Err(Fault::Unknown(name)) => format!("{} is not defined", name.text),
            Err(Fault::Malformed) => format!("this is not a number that can be worked out: {}", spell(tokens)),
            Err(Fault::TooDeep) => {
                format!("this is not a number that can be worked out: {}", past(limits::C_EXPRESSION_DEPTH, "deep"))
            }
            Err(Fault::DividesByZero) => format!("{} divides by zero", spell(tokens)),
        };
        self.error(at, message);
        None
    }

    /// Like [`Source::number`], but a failure is not reported.
    pub fn number_if_any(&mut self, tokens: &[Token]) -> Option<i64> {
        self.evaluate(tokens).ok()
    }

    /// A name's value after all files read so far.
    pub fn constant(&mut self, name: &str) -> Option<i64> {
        let tokens: Vec<Token> = self.lexer.tokens(name, 0, 1);
        self.number_if_any(&tokens.into_iter().map(|token| Token { epoch: u32::MAX, ..token }).collect::<Vec<_>>())
    }

    /// The names with this prefix: enum members first, then macros.
    pub fn names_beginning(&mut self, prefix: &str) -> Vec<Rc<str>> {
        let mut names = self.members.iter().chain(&self.macros.names).filter(|name| name.text.starts_with(prefix));
        let kept = names.by_ref().take(limits::C_NAMES).map(|name| name.text.clone()).collect();
        if let Some(next) = names.next().cloned() {
            self.warn(&next, only_first(limits::C_NAMES, &format!("names that begin with {prefix}")));
        }
        kept
    }

    pub fn place(&self, at: &Token) -> Place {
        Place {
            file: self.files.get(usize::from(at.file)).map(|file| file.name.clone()).unwrap_or_default(),
            line: at.line,
        }
    }

    pub fn line_of(&self, at: &Token) -> CodeLine {
        let File { text, line_starts, .. } = &self.files[usize::from(at.file)];
        let starts = line_starts
            .get_or_init(|| [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect());
        let rest = starts.get(at.line as usize - 1).map_or("", |&start| &text[start..]);
        let line: String = rest.chars().take_while(|&letter| letter != '\n').take(LONGEST_QUOTE).collect();
        CodeLine { place: self.place(at), text: line.trim().to_owned() }
    }

    pub fn error(&mut self, at: &Token, message: impl Into<String>) {
        self.report_at(Severity::Error, &self.place(at), message.into());
    }

    pub fn warn(&mut self, at: &Token, message: impl Into<String>) {
        self.report_at(Severity::Warning, &self.place(at), message.into());
    }

    pub fn report_at(&mut self, severity: Severity, place: &Place, message: String) {
        self.report(Diagnostic::new(severity, &place.file, message).at(format!("line {}", place.line)));
    }

    pub fn report(&mut self, problem: Diagnostic) {
        self.reader.report(Diagnostic { message: shortened(&problem.message, 2 * LONGEST_QUOTE), ..problem });
    }
}
