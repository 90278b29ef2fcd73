//! Reads arrays written as lists of macros, such as `OBJECT(...)`. Macros are expanded until a known name appears.

use levelscope_level::{Diagnostic, Severity};

use super::Source;
use super::lexer::{Token, closing, nesting, spell, split};
use super::packing::{self, Packed};
use crate::limits;

pub struct Command {
    pub name: Token,
    pub arguments: Vec<Vec<Token>>,
    pub status: CommandStatus,
}

pub enum CommandStatus {
    /// The command of this name in the reader's vocabulary.
    Known(&'static str),
    /// The same, recognised by the bytes that it makes.
    Unpacked(&'static str, Packed),
    /// The elements that a line adds to its array, where they are no known command.
    Foreign(Vec<Vec<Token>>),
    /// A malformed command, which has been reported.
    Broken,
}

/// The commands that a reader knows, each with how many arguments it takes.
pub type Vocabulary = [(&'static str, usize)];

/// The count of arguments of a command whose arguments do not matter.
pub const ANY: usize = usize::MAX;

impl Command {
    pub fn text(&self) -> String {
        let arguments: Vec<String> = self.arguments.iter().map(|argument| spell(argument)).collect();
        let name = if let CommandStatus::Unpacked(name, _) = self.status { name } else { &*self.name.text };
        if name.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_') {
            format!("{name}({})", arguments.join(", "))
        } else {
            self.name.text.to_string()
        }
    }

    /// The command's name, or "" unless it is known, so that a match on the name can rely on the argument count.
    pub fn known(&self) -> &'static str {
        match self.status {
            CommandStatus::Known(name) | CommandStatus::Unpacked(name, _) => name,
            _ => "",
        }
    }

    pub fn foreign(&self) -> Option<&[Vec<Token>]> {
        if let CommandStatus::Foreign(elements) = &self.status { Some(elements) } else { None }
    }

    /// A known command that the line of `at` stands for.
    pub fn known_as(name: &'static str, at: &Token, arguments: Vec<Vec<Token>>) -> Self {
        Self { name: at.with_text(name), arguments, status: CommandStatus::Known(name) }
    }
}

/// Every `NAME(...)` among the tokens, and every other element. The comma after a name or a call is optional.
fn pieces(mut tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    std::iter::from_fn(move || {
        tokens = &tokens[tokens.iter().position(|token| !token.is(",") && !token.is(";"))?..];
        let reach = &tokens[..tokens.len().min(limits::C_COMMAND_TOKENS)];
        // An unclosed bracket loses only its own line, not the rest of the array.
        let line = || tokens[1..].iter().position(|token| token.starts_line).unwrap_or(tokens.len() - 1) + 1;
        let head = match reach {
            [name, open, ..] if name.is_name() && open.is("(") => closing(reach, 1).map_or_else(line, |end| end + 1),
            [name, ..] => usize::from(name.is_name()),
            [] => 0,
        };
        let mut depth = 0;
        let ends = |token: &Token| {
            depth += nesting(token);
            depth <= 0 && (token.is(",") || token.is(";"))
        };
        let is_whole = head > 0 && tokens.get(head).is_none_or(Token::is_name);
        let rest = reach.get(head..).filter(|_| !is_whole).unwrap_or_default();
        let piece;
        (piece, tokens) = tokens.split_at(head + rest.iter().position(ends).unwrap_or(rest.len()));
        Some(piece)
    })
}

/// What is between the brackets, if the piece is a call and nothing more.
pub(super) fn inside(piece: &[Token]) -> Option<&[Token]> {
    let is_call = piece.len() > 2 && piece[0].is_name() && piece[1].is("(");
    (is_call && closing(piece, 1) == Some(piece.len() - 1)).then(|| &piece[2..piece.len() - 1])
}

fn command(piece: &[Token], status: CommandStatus) -> Command {
    let arguments = split(inside(piece).unwrap_or_default()).into_iter().map(<[Token]>::to_vec).collect();
    Command { name: piece[0].clone(), arguments, status }
}

/// The calls in an include file that is only a list of calls.
pub fn calls(tokens: &[Token]) -> impl Iterator<Item = Command> {
    pieces(tokens).map(|piece| command(piece, CommandStatus::Foreign(Vec::new())))
}

/// The commands of an array so far.
struct List<'v> {
    vocabulary: &'v Vocabulary,
    commands: Vec<Command>,
    /// Whether the next element belongs with those of the last command.
    is_open: bool,
}

impl List<'_> {
    fn add(&mut self, command: Command) {
        self.is_open = command.foreign().is_some();
        self.commands.push(command);
    }

    fn add_element(&mut self, line: &[Token], element: &[Token]) {
        match self.commands.last_mut().map(|last| &mut last.status) {
            Some(CommandStatus::Foreign(elements)) if self.is_open => elements.push(element.to_vec()),
            _ => self.add(command(line, CommandStatus::Foreign(vec![element.to_vec()]))),
        }
    }
}

impl Source<'_, '_> {
    pub fn commands(&mut self, body: &[Token], vocabulary: &Vocabulary) -> Vec<Command> {
        let mut list = List { vocabulary, commands: Vec::new(), is_open: false };
        for line in pieces(body) {
            // Elements that are written out stay together, as those of one macro do.
            let is_written_out = packing::is_packer(&line[0]) || self.macros.find(&line[0]).is_none();
            list.is_open &= is_written_out;
            if let Err(message) = self.gather(line, line, 0, &mut list) {
                self.error(&line[0], message);
                list.add(command(line, CommandStatus::Broken));
            }
            list.is_open &= is_written_out;
        }
        list.commands
    }

    /// What the project's macro of this name makes of the arguments `_0`, `_1` and so on, where `at` is.
    pub fn try_out(&mut self, name: &str, at: &Token, vocabulary: &Vocabulary) -> Option<Vec<Command>> {
        self.try_with(name, self.arity(name, at)?, at, vocabulary)
    }

    /// As [`Source::try_out`], also for an alias or a macro of any number of arguments, which is given `usual` of them.
    pub fn try_with(&mut self, name: &str, usual: usize, at: &Token, vocabulary: &Vocabulary) -> Option<Vec<Command>> {
        let count = self.macros.find(&at.with_text(name))?.arity().unwrap_or(usual);
        let arguments = Vec::from_iter((0..count).map(|index| format!("_{index}")));
        let call = self.tokens_at(&format!("{name}({})", arguments.join(",")), at);
        let mut list = List { vocabulary, commands: Vec::new(), is_open: false };
        self.gather(&call, &call, 0, &mut list).ok().map(|()| list.commands)
    }

    /// How many arguments the project's macro of this name takes, where `at` is.
    pub fn arity(&self, name: &str, at: &Token) -> Option<usize> {
        self.macros.find(&at.with_text(name))?.arity()
    }

    /// Expands `piece`, which is a part of `line`, and adds what it holds to the list.
    fn gather(&mut self, line: &[Token], piece: &[Token], depth: usize, list: &mut List<'_>) -> Result<(), String> {
        let name = &piece[0];
        if name.is_name() && piece.get(1).is_some_and(|open| open.is("(")) && closing(piece, 1).is_none() {
            return Err(format!("the bracket of {} is never closed", name.text));
        }
        let arguments = inside(piece);
        if !name.is_name() || packing::is_packer(name) || (arguments.is_none() && piece.len() > 1) {
            list.add_element(line, piece);
            return Ok(());
        }
        let own = self.macros.find(name);
        let own_count = own.as_ref().and_then(|own| own.arity());
        // A macro that takes other arguments than the game's is the project's own, whatever its name.
        let is_meant = |count: usize| count == ANY || own_count.is_none_or(|own| own == count);
        let known = list.vocabulary.iter().find(|&&(known, count)| name.is(known) && is_meant(count));
        let given = split(arguments.unwrap_or_default()).len();
        let wanted = known.map(|&(_, count)| count).or(own_count).filter(|&count| count != ANY && count != given);
        if let Some(wanted) = wanted {
            // A macro's arguments are expanded before they are passed on, and may then be several.
            let expanded = if depth > 0 { self.expand(arguments.unwrap_or_default()) } else { Vec::new() };
            if expanded.is_empty() || split(&expanded).len() != wanted {
                return Err(format!("{} takes {wanted} arguments, and has {given} here", name.text));
            }
            return self.gather(line, &[&piece[..2], &expanded, &piece[piece.len() - 1..]].concat(), depth, list);
        }
        if let Some(&(known, _)) = known {
            list.add(command(piece, CommandStatus::Known(known)));
            return Ok(());
        }
        // Unknown names are reported only at the top level, not inside the project's own macros.
        if depth == 0 && own.is_none() && !self.is_known(name) {
            return Err(format!("{} is an unknown macro, and is left out", name.text));
        }
        match self.macros.expand_first(piece) {
            Ok(None) => list.add_element(line, piece),
            Ok(Some(body)) if depth < limits::C_DEPTH => {
                pieces(&body).try_for_each(|inner| self.gather(line, inner, depth + 1, list))?;
            }
            _ => return Err(super::expansion_overflow()),
        }
        Ok(())
    }

    /// How many words of its array a command fills.
    pub fn words_of(&mut self, command: &Command) -> usize {
        match &command.status {
            CommandStatus::Unpacked(_, packed) => packed.length / 4,
            CommandStatus::Foreign(elements) => packing::length(elements) / 4,
            _ => self
                .try_out(&command.name.text, &command.name, &[])
                .map_or(1, |parts| parts.iter().filter_map(Command::foreign).map(packing::length).sum::<usize>() / 4),
        }
    }

    /// Evaluates `N` arguments starting at `first`. One that cannot be evaluated is reported and gives 0.
    pub fn numbers<const N: usize>(&mut self, command: &Command, first: usize) -> [i64; N] {
        std::array::from_fn(|index| self.argument(command, first + index).unwrap_or(0))
    }

    /// As [`Source::numbers`], for coordinates that the game keeps in `bits`, unless the command's bytes say otherwise.
    pub fn coordinates<const N: usize>(&mut self, command: &Command, first: usize, bits: u32) -> [i32; N] {
        std::array::from_fn(|index| {
            let value = self.argument(command, first + index).unwrap_or(0);
            let bits = match &command.status {
                CommandStatus::Unpacked(_, packed) => 8 * packed.widths[first + index] as u32,
                _ => bits,
            };
            let kept = value << (64 - bits) >> (64 - bits);
            let most = limits::SM64_COORDINATE as i64;
            if kept.abs() > most {
                self.error(&command.name, format!("{kept} is too far out: the limit for a coordinate is {most}"));
            } else if kept != value && value >> bits != 0 {
                self.warn(&command.name, format!("{value} does not fit in {bits} bits, so the game takes {kept}"));
            } else if kept != value && bits < 32 {
                // Levels that were taken from a ROM write every negative number in this way.
                let message =
                    format!("it has coordinates of {} and more, which the game takes as negative", 1 << (bits - 1));
                self.report(Diagnostic::new(Severity::Note, &self.place(&command.name).file, message));
            }
            kept.clamp(-most, most) as i32
        })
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
        // The names of a cast come first.
        let is_cast = |at: usize| {
            let rest = &tokens[at..];
            let end = rest.iter().position(|token| !token.is_name() && !token.is("*"));
            let after = end.filter(|&end| rest[end].is(")")).and_then(|end| rest.get(end + 1));
            after.is_some_and(|next| next.is_name() || next.is("(") || next.is("&"))
        };
        let Some(name) =
            (0..tokens.len().min(limits::C_COMMAND_TOKENS)).find(|&at| tokens[at].is_name() && !is_cast(at))
        else {
            return (spell(&tokens), 0);
        };
        let text = tokens[name].text.to_string();
        tokens[name] = tokens[name].with_text("0");
        (text, self.evaluate(&tokens).unwrap_or(0))
    }

    /// Drops the commands from the first `end` on, and reports any that the game would not reach.
    pub fn end_at(&mut self, end: &str, commands: &mut Vec<Command>) {
        let length = commands.iter().position(|command| command.known() == end).unwrap_or(commands.len());
        if let Some(later) = commands.drain(length..).find(|command| !command.arguments.is_empty()) {
            self.warn(&later.name, format!("the list has ended with {end}, so the game never gets here"));
        }
    }

    /// Reports a line that adds to its array, but means nothing to its reader.
    pub fn pass_over(&mut self, command: &Command) {
        let what = if command.name.is_name() { command.name.text.to_string() } else { "this line".into() };
        self.warn(&command.name, format!("{what} expands to no command that Levelscope knows, and is left out"));
    }
}
