//! `#define`s, and their expansion.

use std::collections::HashMap;
use std::rc::Rc;

use super::lexer::{Token, closing, split};
use crate::limits;

const REST: &str = "__VA_ARGS__";

pub struct Macro {
    /// `None` for an object-like macro.
    parameters: Option<Vec<Rc<str>>>,
    body: Vec<Token>,
}

impl Macro {
    /// `None` if it takes no brackets, or any number of arguments.
    pub fn arity(&self) -> Option<usize> {
        self.parameters.as_ref().filter(|names| names.last().is_none_or(|last| &**last != REST)).map(Vec::len)
    }
}

/// Macros nest too deeply, or expand to too much.
pub struct ExpansionOverflow;

/// A name's successive definitions, each with the epoch at which it starts.
type History = Vec<(u32, Option<Rc<Macro>>)>;

#[derive(Default)]
pub struct Macros {
    /// By unit and name.
    histories: Vec<HashMap<Rc<str>, History>>,
    predefined: HashMap<Rc<str>, Rc<Macro>>,
    /// The macros' names, in order of definition.
    pub names: Vec<Token>,
    pub epoch: u32,
    spent: usize,
}

impl Macros {
    /// `line` is what follows `#define`.
    pub fn define(&mut self, line: &[Token]) {
        if let Some(meaning) = self.parse(line) {
            self.record(&line[0], Some(meaning));
        }
    }

    pub fn predefine(&mut self, line: &[Token]) {
        if let Some(meaning) = self.parse(line) {
            self.predefined.insert(line[0].text.clone(), meaning);
        }
    }

    fn parse(&mut self, line: &[Token]) -> Option<Rc<Macro>> {
        let (name, rest) = line.split_first()?;
        let end = rest.first().filter(|open| open.is("(") && !open.follows_space).and_then(|_| closing(rest, 0));
        let parameter = |token: &Token| if token.is("...") { REST.into() } else { token.text.clone() };
        let parameters = end.map(|end| rest[1..end].iter().filter(|token| !token.is(",")).map(parameter).collect());
        self.names.push(name.clone());
        Some(Rc::new(Macro { parameters, body: rest[end.map_or(0, |end| end + 1)..].to_vec() }))
    }

    pub fn undefine(&mut self, name: &Token) {
        if self.is_defined(name) {
            self.record(name, None);
        }
    }

    fn record(&mut self, name: &Token, meaning: Option<Rc<Macro>>) {
        let unit = usize::from(name.unit);
        self.epoch += 1;
        self.histories.resize_with(self.histories.len().max(unit + 1), HashMap::new);
        self.histories[unit].entry(name.text.clone()).or_default().push((self.epoch, meaning));
    }

    /// Whether the name is a macro after all that its unit has read.
    pub fn is_defined(&self, name: &Token) -> bool {
        self.find(&Token { epoch: u32::MAX, ..name.clone() }).is_some()
    }

    /// The macro as defined at the token, or else its first definition, since some headers are read late.
    pub fn find(&self, name: &Token) -> Option<Rc<Macro>> {
        let Some(history) = self.histories.get(usize::from(name.unit)).and_then(|unit| unit.get(&name.text)) else {
            return self.predefined.get(&name.text).cloned();
        };
        history[history.partition_point(|(epoch, _)| *epoch <= name.epoch).saturating_sub(1)].1.clone()
    }

    fn spend(&mut self, tokens: usize) -> Result<(), ExpansionOverflow> {
        self.spent = self.spent.saturating_add(tokens);
        if self.spent > limits::C_EXPANSION { Err(ExpansionOverflow) } else { Ok(()) }
    }

    pub fn expand(&mut self, tokens: &[Token]) -> Result<Vec<Token>, ExpansionOverflow> {
        let mut out = Vec::new();
        self.expand_into(tokens, &mut Vec::new(), &mut out).map(|()| out)
    }

    /// Expands the macro at the start of `tokens` once, without expanding the result.
    pub fn expand_first(&mut self, tokens: &[Token]) -> Result<Option<Vec<Token>>, ExpansionOverflow> {
        Ok(self.invoke(tokens, None)?.map(|(body, taken)| [&body, &tokens[taken..]].concat()))
    }

    /// A macro is not expanded inside itself, so `active` lists the macros being expanded.
    fn expand_into(
        &mut self,
        mut tokens: &[Token],
        active: &mut Vec<Rc<str>>,
        out: &mut Vec<Token>,
    ) -> Result<(), ExpansionOverflow> {
        if active.len() > limits::C_DEPTH {
            return Err(ExpansionOverflow);
        }
        while let Some(first) = tokens.first() {
            let may_expand = first.is_name() && !active.contains(&first.text);
            let Some((body, taken)) = (if may_expand { self.invoke(tokens, Some(active))? } else { None }) else {
                out.push(first.clone());
                tokens = &tokens[1..];
                continue;
            };
            active.push(first.text.clone());
            self.expand_into(&body, active, out)?;
            active.pop();
            tokens = &tokens[taken..];
        }
        Ok(())
    }

    /// Returns a macro's body with the arguments substituted, and how many tokens it replaces. If `active` is given,
    /// the arguments are expanded first.
    fn invoke(
        &mut self,
        tokens: &[Token],
        mut active: Option<&mut Vec<Rc<str>>>,
    ) -> Result<Option<(Vec<Token>, usize)>, ExpansionOverflow> {
        let Some((name, found)) = tokens.first().and_then(|name| Some((name, self.find(name)?))) else {
            return Ok(None);
        };
        let has_brackets = tokens.get(1).is_some_and(|open| open.is("("));
        let end = if has_brackets { closing(tokens, 1) } else { None };
        let parameters = found.parameters.as_deref().unwrap_or_default();
        self.spend(if has_brackets { end.unwrap_or(tokens.len()) } else { 1 })?;
        self.spend(found.body.len().saturating_mul(1 + parameters.len() / 16))?;
        if found.parameters.is_some() && end.is_none() {
            return Ok(None);
        }

        let inside = end.map_or(&[][..], |end| &tokens[2..end]);
        let arguments = split(inside);
        let mut body = Vec::<Token>::new();
        let mut pastes = false;
        for (index, token) in found.body.iter().enumerate() {
            if token.is("##") {
                pastes = true;
                continue;
            }
            let start = body.len();
            if let Some(number) = parameters.iter().position(|parameter| *parameter == token.text) {
                let before: usize = arguments.iter().take(number).map(|argument| argument.len() + 1).sum();
                let argument = if token.is(REST) { inside.get(before..) } else { arguments.get(number).copied() };
                let is_pasted = pastes || found.body.get(index + 1).is_some_and(|next| next.is("##"));
                match active.as_deref_mut().filter(|_| !is_pasted) {
                    Some(active) => {
                        // Push a dummy name, so that nested arguments count towards the depth limit.
                        active.push("(".into());
                        self.expand_into(argument.unwrap_or_default(), active, &mut body)?;
                        active.pop();
                    }
                    None => body.extend_from_slice(argument.unwrap_or_default()),
                }
                self.spend(body.len() - start + inside.len())?;
            } else {
                body.push(Token { text: token.text.clone(), follows_space: token.follows_space, ..name.clone() });
            }
            if std::mem::take(&mut pastes) && start > 0 && body.len() > start && !body[start - 1].is(",") {
                let second = body.remove(start);
                let joined = format!("{}{}", body[start - 1].text, second.text);
                self.spend(joined.len())?;
                body[start - 1].text = joined.into();
            }
        }
        // An object-like macro can be an alias of a function-like one.
        if let (None, Some(end)) = (&found.parameters, end) {
            body.extend_from_slice(&tokens[1..=end]);
        }
        Ok(Some((body, end.map_or(1, |end| end + 1))))
    }
}
