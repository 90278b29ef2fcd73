//! Directives: conditions, includes and definitions. Macros are left for whoever reads the tokens to expand.

use std::rc::Rc;

use levelscope_files::allowance::{only_first, past};
use levelscope_files::text;
use levelscope_files::tree::path::has_extension;
use levelscope_level::Diagnostic;
use levelscope_level::slices::Progress;

use super::expression::evaluate;
use super::includes::{Follow, Include, is_texture};
use super::lexer::{Token, spell};
use super::{File, Source};
use crate::limits;

/// One `#if` that is open.
struct Branch {
    is_on: bool,
    /// A branch has been chosen, so no later `#elif` or `#else` can be taken.
    is_settled: bool,
    at: Token,
}

/// How a file is being read.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub unit: u16,
    pub follow: Follow,
    /// How many includes lead to it.
    pub depth: usize,
}

impl Source<'_, '_> {
    /// A file's index and tokens. Those of a header are kept, since every unit reads it again.
    async fn lex(&mut self, path: &str, progress: &Progress) -> Result<(usize, Rc<Vec<Token>>), String> {
        let known =
            self.by_path.get(&path.to_lowercase()).and_then(|&file| Some((file, self.files[file].tokens.clone()?)));
        if let Some((file, tokens)) = known {
            self.tokens_read_again += tokens.len() + 1;
            let is_over = self.tokens_read_again > limits::C_TOKENS;
            return if is_over { Err(past(limits::C_TOKENS, "tokens of headers")) } else { Ok((file, tokens)) };
        }
        let bytes = self.reader.bytes(path).map_err(|problem| problem.message)?;
        let path = self.reader.spelling(path).unwrap_or(path);
        self.bytes_read = self.bytes_read.saturating_add(bytes.len());
        if self.files.len() >= limits::C_FILES
            || self.tokens_read >= limits::C_TOKENS
            || self.bytes_read > limits::FILE_BYTES
        {
            let files = limits::C_FILES;
            let tokens = limits::C_TOKENS;
            let size = limits::FILE_BYTES >> 20;
            return Err(format!("the limit for a level's source is {files} files, {tokens} tokens and {size} MB"));
        }
        progress.pause().await;
        let text = text::decode(bytes);
        let file = self.files.len();
        let tokens = Rc::new(self.lexer.tokens(&text, file as u16, limits::C_TOKENS - self.tokens_read));
        self.tokens_read += tokens.len();
        self.by_path.insert(path.to_lowercase(), file);
        self.files.push(File {
            path: path.into(),
            name: self.name_of(path).into(),
            text,
            line_starts: Default::default(),
            tokens: has_extension(path, "h").then(|| tokens.clone()),
        });
        if let Some(last) = tokens.last().filter(|_| self.tokens_read >= limits::C_TOKENS) {
            self.error(last, only_first(limits::C_TOKENS, "tokens of a level's source"));
        }
        Ok((file, tokens))
    }

    /// Applies a file's directives and appends the remaining tokens to `out`.
    pub(super) async fn preprocess(
        &mut self,
        path: &str,
        reading: Reading,
        out: &mut Vec<Token>,
        progress: &Progress,
    ) -> Result<(), String> {
        let unit = reading.unit;
        let included = &self.units[usize::from(unit)].included;
        if self.by_path.get(&path.to_lowercase()).is_some_and(|file| included.contains(file)) {
            return Ok(());
        }
        if reading.depth > limits::C_DEPTH {
            return Err(format!("includes nest more than {} deep", limits::C_DEPTH));
        }
        self.units[usize::from(unit)].readings += 1;
        if self.units[usize::from(unit)].readings > limits::C_FILES {
            return Err(past(limits::C_FILES, "files"));
        }
        let (file, tokens) = self.lex(path, progress).await?;
        self.units[usize::from(unit)].included.extend(is_guarded(&tokens).then_some(file));

        progress.pause().await;
        let mut branches: Vec<Branch> = Vec::new();
        for line in tokens.chunk_by(|_, next| !next.starts_line) {
            let is_on = branches.last().is_none_or(|branch| branch.is_on);
            let epoch = self.macros.epoch;
            let line = line.iter().map(|token| Token { unit, epoch, ..token.clone() }).collect::<Vec<_>>();
            match &line[..] {
                [hash, word, rest @ ..] if hash.is("#") => match &*word.text {
                    "if" | "ifdef" | "ifndef" | "elif" | "else" | "endif" => self.branch(word, rest, &mut branches),
                    "define" if is_on => self.macros.define(rest),
                    "undef" if is_on && !rest.is_empty() => self.macros.undefine(&rest[0]),
                    "include" if is_on && reading.follow == Follow::Art && names_texture(rest) => {
                        out.push(rest[0].clone());
                    }
                    "include" if is_on => {
                        if let Some(include) = Include::new(rest) {
                            Box::pin(self.include(include, reading, out, progress)).await;
                        }
                    }
                    _ => {}
                },
                _ if is_on => out.extend(line),
                _ => {}
            }
        }
        if let Some(open) = branches.pop() {
            self.error(&open.at, format!("this #{} has no #endif", open.at.text));
        }
        Ok(())
    }

    fn branch(&mut self, word: &Token, test: &[Token], branches: &mut Vec<Branch>) {
        let is_settled = if word.text.starts_with("if") {
            branches.last().is_some_and(|outer| !outer.is_on)
        } else {
            let Some(before) = branches.pop() else {
                return self.error(word, format!("this #{} has no #if", word.text));
            };
            before.is_settled
        };
        let is_defined = test.first().is_some_and(|name| self.macros.is_defined(name));
        let is_on = match &*word.text {
            "endif" => return,
            _ if is_settled => false,
            "ifdef" => is_defined,
            "ifndef" => !is_defined,
            "else" => true,
            _ => self.holds(word, test),
        };
        branches.push(Branch { is_on, is_settled: is_settled || is_on, at: word.clone() });
    }

    fn holds(&mut self, word: &Token, test: &[Token]) -> bool {
        let mut plain = Vec::new();
        let mut rest = test;
        while let Some((first, after)) = rest.split_first() {
            let asks = first.is("defined") || first.is("__has_include");
            let (subject, after) = match after {
                [open, subject, close, after @ ..] if asks && open.is("(") && close.is(")") => (Some(subject), after),
                [subject, after @ ..] if asks => (Some(subject), after),
                _ => (None, after),
            };
            let answer = subject.map(|subject| match Include::new(std::slice::from_ref(subject)) {
                Some(include) => self.locate(&include).is_some_and(|file| self.reader.bytes(&file).is_ok()),
                None => self.macros.is_defined(subject),
            });
            plain.push(answer.map_or_else(|| first.clone(), |yes| first.with_text(if yes { "1" } else { "0" })));
            rest = after;
        }
        let value = evaluate(&self.expand(&plain), &|_| Some(0));
        if value.is_err() {
            self.warn(word, format!("the condition {} cannot be worked out, and is taken as false", spell(test)));
        }
        value.is_ok_and(|value| value != 0)
    }

    async fn include(&mut self, mut include: Include, reading: Reading, out: &mut Vec<Token>, progress: &Progress) {
        let follow = reading.follow;
        let is_header = has_extension(&include.name, "h");
        if self.is_mod && is_header {
            return;
        }
        let is_checked = matches!(follow, Follow::Code | Follow::Data);
        include.is_optional |= self.is_mod || (is_header && !is_checked);
        let is_due = match follow {
            Follow::Nothing => false,
            // An include inside an array holds some of its lines, whatever its name.
            _ if out.last().is_some_and(|last| last.is("{") || last.is(",")) => true,
            Follow::Art => false,
            _ if is_header && include.is_optional => {
                self.locate(&include).is_some_and(|file| self.by_path.contains_key(&file.to_lowercase()))
            }
            _ => follow.takes(&include.name) || (is_checked && self.locate(&include).is_none()),
        };
        if is_due {
            return self.take_in(&include, Reading { depth: reading.depth + 1, ..reading }, out, progress).await;
        }
        let list = match (follow, has_extension(&include.name, "c")) {
            (Follow::Nothing | Follow::Art, true) => &mut self.passed_over,
            (Follow::Code | Follow::Data, true) => &mut self.deferred_code,
            _ if is_header && !matches!(follow, Follow::Nothing | Follow::Art) => {
                &mut self.unit(&include.at).deferred_headers
            }
            _ => return,
        };
        if list.len() < limits::C_FILES {
            list.push(include);
        } else {
            let file = self.place(&include.at).file;
            self.report(Diagnostic::warning(&file, only_first(limits::C_FILES, "includes")));
        }
    }

    pub(super) async fn take_in(
        &mut self,
        include: &Include,
        reading: Reading,
        out: &mut Vec<Token>,
        progress: &Progress,
    ) {
        let read = match self.locate(include) {
            Some(file) => self.preprocess(&file, reading, out, progress).await,
            None if include.is_optional => Ok(()),
            None => Err("the file is missing".to_owned()),
        };
        if let Err(cause) = read {
            self.error(&include.at, format!("{} cannot be included: {cause}", include.name));
        }
    }
}

fn names_texture(written: &[Token]) -> bool {
    written.first().and_then(Token::quoted).is_some_and(is_texture)
}

/// Whether including the file again would add nothing.
fn is_guarded(tokens: &[Token]) -> bool {
    let words: Vec<&str> = tokens.iter().take(6).map(|token| &*token.text).collect();
    match words[..] {
        ["#", "pragma", "once", ..] => true,
        ["#", "ifndef", guard, "#", "define", defined] => guard == defined && tokens[tokens.len() - 1].is("endif"),
        _ => false,
    }
}
