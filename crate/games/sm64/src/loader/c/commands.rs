//! Reads arrays written as lists of macros, such as `OBJECT(...)`. Known commands are recognised by name.

use super::Source;
use super::lexer::{Token, closing, spell, split};
use crate::limits;

pub struct Command {
    pub name: Token,
    pub arguments: Vec<Vec<Token>>,
    pub status: CommandStatus,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CommandStatus {
    Known,
    /// A macro that the project defines and that contains no known command.
    Foreign,
    /// A malformed command, which has been reported.
    Broken,
}

/// The commands that a reader knows, each with how many arguments it takes.
pub type Vocabulary = [(&'static str, usize)];

impl Command {
    pub fn text(&self) -> String {
        let arguments: Vec<String> = self.arguments.iter().map(|argument| spell(argument)).collect();
        if self.name.is_name() {
            format!("{}({})", self.name.text, arguments.join(", "))
        } else {
            self.name.text.to_string()
        }
    }

    /// The command's name, or "" unless it is known, so that a match on the name can rely on the argument count.
    pub fn known(&self) -> &str {
        if self.status == CommandStatus::Known { &self.name.text } else { "" }
    }
}

/// Every `NAME(...)` among the tokens, and every token that stands alone. Commas between them are optional.
fn pieces(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || {
        let start = tokens.iter().position(|token| !token.is(","))?;
        let has_brackets = tokens.get(start + 1).is_some_and(|open| open.is("(")) && tokens[start].is_name();
        let line_end = || tokens[start + 1..].iter().position(|token| token.starts_line).map(|offset| start + offset);
        // An unclosed bracket loses only its own line, not the rest of the array.
        let reach = &tokens[..tokens.len().min(start + limits::C_COMMAND_TOKENS)];
        let end =
            if has_brackets { closing(reach, start + 1).or_else(line_end).unwrap_or(tokens.len() - 1) } else { start };
        let piece = &tokens[start..=end];
        tokens = &tokens[end + 1..];
        Some(piece)
    })
}

fn command(piece: &[Token]) -> Command {
    let inside = piece.get(2..piece.len() - 1).unwrap_or_default();
    let arguments = split(inside).into_iter().map(<[Token]>::to_vec).collect();
    Command { name: piece[0].clone(), arguments, status: CommandStatus::Known }
}

/// The calls in an include file that is only a list of calls.
pub fn calls(tokens: &[Token]) -> impl Iterator<Item = Command> {
    pieces(tokens).map(command)
}

impl Source<'_, '_> {
    pub fn commands(&mut self, body: &[Token], vocabulary: &Vocabulary) -> Vec<Command> {
        let mut commands = Vec::new();
        for piece in pieces(body) {
            let before = commands.len();
            let is_sound = self.gather(piece, vocabulary, 0, &mut commands);
            if commands.len() == before {
                let status = if is_sound { CommandStatus::Foreign } else { CommandStatus::Broken };
                commands.push(Command { status, ..command(piece) });
            }
        }
        commands
    }

    /// Expands `piece` and adds the known commands in it to `out`. Returns false after reporting an error.
    fn gather(&mut self, piece: &[Token], vocabulary: &Vocabulary, depth: usize, out: &mut Vec<Command>) -> bool {
        let name = &piece[0];
        if piece.len() > 1 && closing(piece, 1).is_none() {
            self.error(name, format!("the bracket of {} is never closed", name.text));
            return false;
        }
        if let Some(&(_, wanted)) = vocabulary.iter().find(|(known, _)| name.is(known)) {
            let command = command(piece);
            let given = command.arguments.len();
            if given == wanted {
                out.push(command);
            } else {
                self.error(name, format!("{} takes {wanted} arguments, and has {given} here", name.text));
            }
            return given == wanted;
        }
        // Unknown names are reported only at the top level, not inside the project's own macros.
        let is_known = |source: &Self| source.macros.find(name).is_some() || source.constants.contains_key(&name.text);
        if depth == 0 && name.is_name() && !is_known(self) && !(self.read_deferred_headers() && is_known(self)) {
            self.error(name, format!("{} is an unknown macro, and is left out", name.text));
            return false;
        }
        match self.macros.expand_first(piece) {
            Ok(None) => true,
            Ok(Some(body)) if depth < limits::C_DEPTH => {
                pieces(&body).all(|inner| self.gather(inner, vocabulary, depth + 1, out))
            }
            _ => {
                self.report_expansion_overflow(name);
                false
            }
        }
    }

    /// How many words of its array a command fills.
    pub fn words_of(&self, command: &Command) -> usize {
        self.macros.find(&command.name).map_or(1, |found| split(&found.body).len())
    }

    /// Evaluates `N` arguments starting at `first`. One that cannot be evaluated is reported and gives 0.
    pub fn numbers<const N: usize>(&mut self, command: &Command, first: usize) -> [i64; N] {
        std::array::from_fn(|index| self.argument(command, first + index).unwrap_or(0))
    }

    pub fn argument(&mut self, command: &Command, index: usize) -> Option<i64> {
        let tokens = command.arguments.get(index).filter(|tokens| !tokens.is_empty());
        if tokens.is_none() {
            self.error(&command.name, format!("argument {} of {} is empty", index + 1, command.name.text));
        }
        self.number(tokens?)
    }

    /// The symbol and offset that an argument expands to, as in `bhvDoor + 2`.
    pub fn address(&mut self, tokens: &[Token]) -> (String, i64) {
        let mut tokens = self.expand(tokens);
        let Some(name) = tokens.iter().position(Token::is_name) else { return (spell(&tokens), 0) };
        let text = tokens[name].text.to_string();
        tokens[name] = tokens[name].with_text("0");
        (text, self.evaluate(&tokens).unwrap_or(0))
    }
}
