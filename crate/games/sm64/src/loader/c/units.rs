//! Translation units. Each `.c` file that the build compiles sees only the names of the headers that it includes.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use levelscope_files::allowance::{only_first, past};

use super::Source;
use super::expression::{self, Fault};
use super::includes::{Follow, Include};
use super::lexer::{Token, spell};
use crate::limits;

/// The unit of the behaviours. Files that are read without their headers join it.
pub const ENGINE: u16 = 0;
/// How many typedefs are followed from one name.
const MOST_ALIASES: usize = 8;

#[derive(Default)]
pub(super) struct Unit {
    pub constants: HashMap<Rc<str>, i64>,
    /// The name of the type that each typedef stands for.
    pub types: HashMap<Rc<str>, Token>,
    /// How many times a file has been read into it.
    pub readings: usize,
    /// The files that have been included, and have a guard.
    pub included: HashSet<usize>,
    /// Headers that are read only if a name is unknown without them.
    pub deferred_headers: Vec<Include>,
}

impl Source<'_, '_> {
    pub fn new_unit(&mut self) -> u16 {
        self.units.push(Unit::default());
        self.units.len() as u16 - 1
    }

    pub(super) fn unit(&mut self, at: &Token) -> &mut Unit {
        &mut self.units[usize::from(at.unit)]
    }

    /// Defines a macro in every unit, as `-D` does.
    pub fn predefine(&mut self, line: &str) {
        self.macros.predefine(&self.lexer.tokens(line, 0, usize::MAX));
    }

    /// The tokens of `text`, as if it were written where `at` is.
    pub(super) fn tokens_at(&mut self, text: &str, at: &Token) -> Vec<Token> {
        self.lexer
            .tokens(text, 0, usize::MAX)
            .into_iter()
            .map(|token| Token { text: token.text, ..at.clone() })
            .collect()
    }

    /// Reads the deferred headers of a token's unit. Returns false if none was read.
    fn read_deferred_headers(&mut self, at: &Token) -> bool {
        let due = if self.is_waiting() { Vec::new() } else { std::mem::take(&mut self.unit(at).deferred_headers) };
        due.iter().for_each(|include| self.read_include(include, Follow::Code));
        !due.is_empty()
    }

    /// Whether the name is a macro or a constant in its unit.
    pub(super) fn is_known(&mut self, name: &Token) -> bool {
        let is_known =
            |this: &mut Self| this.macros.find(name).is_some() || this.unit(name).constants.contains_key(&name.text);
        is_known(self) || (self.read_deferred_headers(name) && is_known(self))
    }

    /// The built-in type that a name stands for, if it is a typedef.
    fn underlying_type(&mut self, name: &Token) -> Option<Token> {
        let mut found = name.clone();
        for _ in 0..MOST_ALIASES {
            let alias = self.unit(name).types.get(&found.text).cloned()?;
            found = self.expand(&[alias]).pop()?;
            if expression::bits(&found.text).is_some() {
                return Some(found);
            }
        }
        None
    }

    /// The size of the type of this name, where `at` is.
    pub fn bits_of_type(&mut self, name: &str, at: &Token) -> Option<u32> {
        let name = self.expand(&[at.with_text(name)]).pop()?;
        expression::bits(&name.text).or_else(|| expression::bits(&self.underlying_type(&name)?.text))
    }

    pub(super) fn evaluate(&mut self, tokens: &[Token]) -> Result<i64, Fault> {
        let mut tokens = self.expand(tokens);
        for token in tokens.iter_mut().filter(|token| token.is_name() && expression::bits(&token.text).is_none()) {
            if let Some(underlying) = self.underlying_type(token) {
                token.text = underlying.text;
            }
        }
        expression::evaluate(&tokens, &|name| self.units[usize::from(name.unit)].constants.get(&name.text).copied())
    }

    /// Evaluates a constant expression, or reports why it cannot and returns `None`.
    pub fn number(&mut self, tokens: &[Token]) -> Option<i64> {
        let at = tokens.first()?;
        let message = loop {
            break match self.evaluate(tokens) {
                Ok(value) => return Some(value),
                Err(Fault::Unknown(name)) if self.read_deferred_headers(&name) || self.borrow(&name) => continue,
                Err(Fault::Unknown(name)) if self.is_mod => {
                    self.warn(
                        at,
                        format!(
                            "{} is unknown, and is taken as 0. It is misspelt, or gets its value when the mod runs",
                            name.text
                        ),
                    );
                    return None;
                }
                Err(Fault::Unknown(name)) => format!("{} is not defined", name.text),
                Err(Fault::Malformed) => format!("this is not a number that can be worked out: {}", spell(tokens)),
                Err(Fault::TooDeep) => {
                    format!("this is not a number that can be worked out: {}", past(limits::C_EXPRESSION_DEPTH, "deep"))
                }
                Err(Fault::DividesByZero) => format!("{} divides by zero", spell(tokens)),
            };
        };
        self.error(at, message);
        None
    }

    /// Gives a name the value that another unit has for it, since headers that the build generates are never read.
    fn borrow(&mut self, name: &Token) -> bool {
        self.constant(&name.text)
            .is_some_and(|value| self.unit(name).constants.insert(name.text.clone(), value).is_none())
    }

    /// Like [`Source::number`], but a failure is not reported.
    pub fn number_if_any(&mut self, tokens: &[Token]) -> Option<i64> {
        loop {
            match self.evaluate(tokens) {
                Err(Fault::Unknown(name)) if self.borrow(&name) => {}
                value => return value.ok(),
            }
        }
    }

    /// A name's value at the end of the first unit that gives it one.
    pub fn constant(&mut self, name: &str) -> Option<i64> {
        let name = self.lexer.tokens(name, 0, 1).pop()?;
        let units = 0..self.units.len() as u16;
        units.into_iter().find_map(|unit| self.evaluate(&[Token { unit, epoch: u32::MAX, ..name.clone() }]).ok())
    }

    /// The names with this prefix: enum members first, then macros.
    pub fn names_beginning(&mut self, prefix: &str) -> Vec<Rc<str>> {
        let mut seen = HashSet::new();
        let names = self.members.iter().chain(&self.macros.names);
        let mut names = names.filter(|name| name.text.starts_with(prefix) && seen.insert(&name.text));
        let kept = names.by_ref().take(limits::C_NAMES).map(|name| name.text.clone()).collect();
        if let Some(next) = names.next().cloned() {
            self.warn(&next, only_first(limits::C_NAMES, &format!("names that begin with {prefix}")));
        }
        kept
    }
}
