//! Top-level C declarations: enums, initialised variables and functions.

use std::rc::Rc;

use super::Source;
use super::lexer::{Token, closing, nesting, split};

#[derive(Clone)]
pub struct Declaration {
    pub name: Token,
    /// The last word of a variable's type, such as `Collision`. `None` for a function.
    pub kind: Option<Rc<str>>,
    /// The tokens between its braces.
    pub body: Rc<[Token]>,
}

impl Declaration {
    pub fn is(&self, kind: &str) -> bool {
        self.kind.as_deref() == Some(kind)
    }
}

impl Source<'_, '_> {
    pub(super) fn declare_all(&mut self, tokens: &[Token]) {
        for declaration in self.declarations_in(tokens) {
            self.by_name.insert(declaration.name.text.clone(), self.declarations.len());
            self.declarations.push(declaration);
        }
    }

    /// Defines the enums and typedefs among the tokens, and returns the variables and functions.
    pub(super) fn declarations_in(&mut self, mut tokens: &[Token]) -> Vec<Declaration> {
        for statement in tokens.split(|token| token.is(";")) {
            let start = statement.iter().rposition(|token| token.is("typedef")).unwrap_or(statement.len());
            if let [_, .., kind, name] = &statement[start..]
                && statement[start..].iter().all(Token::is_name)
            {
                self.unit(name).types.insert(name.text.clone(), kind.clone());
            }
        }
        let mut declarations = Vec::new();
        while let Some(open) = tokens.iter().position(|token| token.is("{")) {
            let head = tokens[..open].rsplit(|token| token.is(";")).next().unwrap_or_default();
            let is_variable = head.last().is_some_and(|last| last.is("="));
            let end = end_of_block(tokens, open, is_variable);
            let body = &tokens[open + 1..end];
            let is_closed = tokens.get(end).is_some_and(|last| last.is("}"));
            if !is_closed {
                self.error(&tokens[open], "this { is never closed");
            }
            if head.iter().rev().take(2).any(|word| word.is("enum")) {
                self.enumerate(body);
            } else if let Some(name) = name_in(head, is_variable) {
                let kind = is_variable.then(|| kind_of(&head[..name], &head[name], body));
                declarations.push(Declaration { name: head[name].clone(), kind, body: body.into() });
            }
            tokens = &tokens[end + usize::from(is_closed)..];
        }
        declarations
    }

    /// Defines an enum's members. After a value that cannot be evaluated, they are unknown until the next explicit one.
    fn enumerate(&mut self, body: &[Token]) {
        let mut next = Some(0);
        for member in split(&self.expand(body)) {
            let (name, value) = match member {
                [name] => (name, next),
                [name, equals, value @ ..] if equals.is("=") => (name, self.evaluate(value).ok()),
                _ => continue,
            };
            if let Some(value) = value {
                self.unit(name).constants.insert(name.text.clone(), value);
                self.members.push(name.clone());
            }
            next = value.map(|value| value.wrapping_add(1));
        }
    }
}

/// The last word of a variable's type. An array of pointers has none.
fn kind_of(before: &[Token], name: &Token, body: &[Token]) -> Rc<str> {
    // Hacks give the type of behaviours other names.
    if name.text.starts_with("bhv") && body.first().is_some_and(|first| first.is("BEGIN")) {
        return "BehaviorScript".into();
    }
    let last = before.iter().rfind(|word| !word.is("const"));
    last.filter(|word| word.is_name()).map(|word| word.text.clone()).unwrap_or_default()
}

/// The end of a braced block. An unclosed initialiser ends where the next declaration begins.
fn end_of_block(tokens: &[Token], open: usize, is_value: bool) -> usize {
    let mut depth = 0;
    let is_end = |token: &Token| {
        depth += i32::from(token.is("{")) - i32::from(token.is("}"));
        let is_next = token.is(";") || (token.starts_line && (token.is("const") || token.is("static")));
        depth == 0 || (is_value && is_next)
    };
    tokens[open..].iter().position(is_end).map_or(tokens.len(), |offset| open + offset)
}

/// The index of the name that is declared.
fn name_in(head: &[Token], is_variable: bool) -> Option<usize> {
    let after = if is_variable {
        head.iter().position(|token| token.is("[")).unwrap_or(head.len() - 1)
    } else {
        let mut depth = 0;
        head.last().filter(|last| last.is(")"))?;
        head.iter().rposition(|token| {
            depth += nesting(token);
            depth == 0
        })?
    };
    after.checked_sub(1).filter(|&name| head[name].is_name())
}

/// The members of a braced value, each with its `.name` or `[index]` if it has one, and without braces of its own.
pub fn members(body: &[Token]) -> Vec<(&[Token], &[Token])> {
    fn member(tokens: &[Token]) -> (&[Token], &[Token]) {
        let (key, value) = match tokens {
            [dot, _, equals, value @ ..] if dot.is(".") && equals.is("=") => (&tokens[1..2], value),
            [open, ..] if open.is("[") => closing(tokens, 0)
                .map_or((&[][..], tokens), |end| (&tokens[1..end], tokens.get(end + 2..).unwrap_or_default())),
            _ => (&[][..], tokens),
        };
        match value {
            [open, inside @ .., close] if open.is("{") && close.is("}") => (key, inside),
            _ => (key, value),
        }
    }
    split(body).into_iter().filter(|tokens| !tokens.is_empty()).map(member).collect()
}
