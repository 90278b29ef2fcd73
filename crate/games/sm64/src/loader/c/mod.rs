//! A reader for the subset of C that level data needs. Files are fetched on demand.

mod commands;
mod declarations;
mod elsewhere;
mod expression;
mod includes;
mod lexer;
mod literals;
mod macros;
mod packing;
mod preprocessor;
mod units;

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use levelscope_files::text::shortened;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::{Progress, at_once};
use levelscope_level::{Diagnostic, Severity};

use crate::limits;
use crate::model::{CodeLine, Place};
pub use commands::{ANY, Command, Vocabulary, calls};
pub use declarations::{Declaration, members};
pub use elsewhere::{defines, likeness};
pub use includes::{Follow, Include};
pub use lexer::{Token, closing, nesting, spell};
pub use literals::literals;
pub use packing::{Layout, slots};
use preprocessor::Reading;
pub use units::ENGINE;
use units::Unit;

/// The macros of the US build, those that make a field's name expand to its number, and two of the console's library.
const PREDEFINED: [&str; 9] = [
    "VERSION_US 1",
    "TARGET_N64 1",
    "_LANGUAGE_C 1",
    "NON_MATCHING 1",
    "OBJECT_FIELDS_INDEX_DIRECTLY",
    "TRUE 1",
    "FALSE 0",
    "_SHIFTL(value, by, bits) (((value) & (1 << (bits)) - 1) << (by))",
    "_SHIFTR(value, by, bits) ((u32) (value) >> (by) & (1 << (bits)) - 1)",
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
    /// Only for a header.
    tokens: Option<Rc<Vec<Token>>>,
}

fn expansion_overflow() -> String {
    let limit = format!("the limit is {} deep and {} tokens in all", limits::C_DEPTH, limits::C_EXPANSION);
    format!("the macros here nest too deeply, or expand to too much: {limit}")
}

/// All that has been read of a project.
pub struct Source<'r, 'a> {
    pub reader: &'r mut Reader<'a>,
    /// The project's root folder: empty, or ending in a slash.
    pub root: String,
    /// The level's folder, ending in a slash, if it is not in a project's `levels`.
    pub stray_folder: Option<String>,
    /// Whether this is a mod of sm64coopdx, which has no headers and takes some names from Lua.
    pub is_mod: bool,
    files: Vec<File>,
    /// The index of each file, by its path in lower case.
    by_path: HashMap<String, usize>,
    lexer: lexer::Lexer,
    tokens_read: usize,
    tokens_read_again: usize,
    bytes_read: usize,
    /// How many arrays have been searched for in vain, and how much text all searches have gone through.
    failed_searches: usize,
    bytes_searched: usize,
    macros: macros::Macros,
    units: Vec<Unit>,
    /// The names of enum members, in order.
    members: Vec<Token>,
    pub declarations: Vec<Declaration>,
    by_name: HashMap<Rc<str>, usize>,
    /// Includes that are read only if something cannot be found without them.
    deferred_code: Vec<Include>,
    /// The `.c` includes of files that were read with [`Follow::Nothing`] or [`Follow::Art`].
    pub passed_over: Vec<Include>,
}

impl<'r, 'a> Source<'r, 'a> {
    pub fn new(reader: &'r mut Reader<'a>, root: &str) -> Self {
        let mut lexer = lexer::Lexer::default();
        let mut macros = macros::Macros::default();
        for line in PREDEFINED {
            macros.predefine(&lexer.tokens(line, 0, usize::MAX));
        }
        Self {
            reader,
            root: root.to_owned(),
            stray_folder: None,
            is_mod: false,
            files: Vec::new(),
            by_path: HashMap::new(),
            lexer,
            tokens_read: 0,
            tokens_read_again: 0,
            bytes_read: 0,
            failed_searches: 0,
            bytes_searched: 0,
            macros,
            units: vec![Unit::default()],
            members: Vec::new(),
            declarations: Vec::new(),
            by_name: HashMap::new(),
            deferred_code: Vec::new(),
            passed_over: Vec::new(),
        }
    }

    /// From now on an array of plain numbers is one token, for [`literals`]. Art has millions of them.
    pub fn begin_art(&mut self) {
        self.lexer.packs_numbers = true;
    }

    pub fn in_project(&self, name: &str) -> String {
        path::normalise(&format!("{}{name}", self.root))
    }

    pub fn is_waiting(&self) -> bool {
        self.reader.is_waiting()
    }

    /// A file's path from the project's root.
    pub fn name_of<'p>(&self, path: &'p str) -> &'p str {
        let inner = path.split_at_checked(self.root.len()).filter(|(root, _)| root.eq_ignore_ascii_case(&self.root));
        inner.map_or(path, |(_, name)| name)
    }

    /// Reads a file into a unit, records its definitions and returns its tokens.
    pub async fn read_in_slices(
        &mut self,
        path: &str,
        unit: u16,
        follow: Follow,
        progress: &Progress,
    ) -> Result<Vec<Token>, Diagnostic> {
        let mut tokens = Vec::new();
        self.preprocess(path, Reading { unit, follow, depth: 0 }, &mut tokens, progress)
            .await
            .map_err(|cause| Diagnostic::error(path, cause))?;
        progress.pause().await;
        self.declare_all(&tokens);
        Ok(tokens)
    }

    pub fn read(&mut self, path: &str, unit: u16, follow: Follow) -> Result<Vec<Token>, Diagnostic> {
        at_once(async |progress| self.read_in_slices(path, unit, follow, &progress).await)
    }

    /// Reads a file that is compiled on its own.
    pub fn read_unit(&mut self, path: &str, follow: Follow) -> Result<Vec<Token>, Diagnostic> {
        let unit = self.new_unit();
        self.read(path, unit, follow)
    }

    /// Reads an optional file, given by its path from the root, with the behaviours' names.
    pub fn read_if_there(&mut self, name: &str, follow: Follow) -> Vec<Token> {
        self.read(&self.in_project(name), ENGINE, follow).unwrap_or_default()
    }

    /// The declarations of an optional file of the engine, which are not recorded.
    pub fn look_into(&mut self, name: &str) -> Vec<Declaration> {
        let (path, mut tokens) = (self.in_project(name), Vec::new());
        let reading = Reading { unit: ENGINE, follow: Follow::Nothing, depth: 0 };
        at_once(async |progress| self.preprocess(&path, reading, &mut tokens, &progress).await.ok());
        self.declarations_in(&tokens)
    }

    pub fn read_include(&mut self, include: &Include, follow: Follow) {
        let mut tokens = Vec::new();
        let reading = Reading { unit: include.at.unit, follow, depth: 1 };
        at_once(async |progress| self.take_in(include, reading, &mut tokens, &progress).await);
        self.declare_all(&tokens);
    }

    pub fn declaration(&self, name: &str) -> Option<Declaration> {
        self.by_name.get(name).map(|&index| self.declarations[index].clone())
    }

    /// Like [`Source::declaration`], but also searches the deferred files.
    pub fn search(&mut self, name: &str) -> Option<Declaration> {
        if self.declaration(name).is_none() && !self.is_waiting() {
            std::mem::take(&mut self.deferred_code).iter().for_each(|include| self.read_include(include, Follow::Code));
        }
        self.declaration(name)
    }

    pub fn expand(&mut self, tokens: &[Token]) -> Vec<Token> {
        self.macros.expand(tokens).unwrap_or_else(|_| {
            self.error(&tokens[0], expansion_overflow());
            Vec::new()
        })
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

    pub fn note(&mut self, at: &Token, message: impl Into<String>) {
        self.report_at(Severity::Note, &self.place(at), message.into());
    }

    pub fn report_at(&mut self, severity: Severity, place: &Place, message: String) {
        self.report(Diagnostic::new(severity, &place.file, message).at(format!("line {}", place.line)));
    }

    pub fn report(&mut self, problem: Diagnostic) {
        self.reader.report(Diagnostic { message: shortened(&problem.message, 2 * LONGEST_QUOTE), ..problem });
    }
}
