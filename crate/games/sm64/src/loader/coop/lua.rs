//! The calls and assignments of a Lua file whose values are written out. Nothing is run.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word<'t> {
    /// A name, with the dots of its fields.
    Name(&'t str),
    Number(&'t str),
    Text(String),
    Mark(char),
}

pub struct Lexeme<'t> {
    pub word: Word<'t>,
    pub line: u32,
}

pub struct Call<'t> {
    pub function: &'t str,
    /// The variable that is given the result.
    pub target: Option<&'t str>,
    /// `None` for an argument of several words.
    pub arguments: Vec<Option<Word<'t>>>,
    pub line: u32,
}

impl Call<'_> {
    pub fn text(&self, index: usize) -> Option<&str> {
        if let Some(Word::Text(text)) = self.arguments.get(index)? { Some(text) } else { None }
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        if let Some(Word::Name(name) | Word::Number(name)) = self.arguments.get(index)? { Some(name) } else { None }
    }
}

/// The inside and the length of `[[...]]` or `[==[...]==]`.
fn long_bracket(text: &str) -> Option<(&str, usize)> {
    let level = text.strip_prefix('[')?.bytes().take_while(|&byte| byte == b'=').count();
    let rest = text[1 + level..].strip_prefix('[')?;
    let inside = rest.split(&format!("]{}]", "=".repeat(level))).next()?;
    Some((inside, text.len().min(inside.len() + 2 * level + 4)))
}

/// The value and the length of a string in quotes. An unclosed one ends with its line.
fn quoted(text: &str) -> (String, usize) {
    let mut letters = text.char_indices().skip(1);
    let mut value = String::new();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => value.extend(letters.next().map(|(_, next)| if "nt\n".contains(next) { ' ' } else { next })),
            _ if letter == '\n' || text.starts_with(letter) => return (value, at + 1),
            _ => value.push(letter),
        }
    }
    (value, text.len())
}

pub fn lex(mut text: &str) -> Vec<Lexeme<'_>> {
    let mut lexemes = Vec::new();
    let mut line = 1;
    while let Some(first) = text.chars().next() {
        let run = || text.find(|letter: char| !letter.is_ascii_alphanumeric() && !"_.".contains(letter));
        let (word, length) = if let Some(comment) = text.strip_prefix("--") {
            let to_line_end = || comment.find('\n').unwrap_or(comment.len());
            (None, 2 + long_bracket(comment).map_or_else(to_line_end, |(_, length)| length))
        } else if let Some((inside, length)) = long_bracket(text) {
            (Some(Word::Text(inside.to_owned())), length)
        } else if first == '"' || first == '\'' {
            let (value, length) = quoted(text);
            (Some(Word::Text(value)), length)
        } else if first.is_ascii_alphanumeric() || first == '_' {
            let word = &text[..run().unwrap_or(text.len())];
            let name = word.strip_prefix("_G.").unwrap_or(word);
            (Some(if first.is_ascii_digit() { Word::Number(word) } else { Word::Name(name) }), word.len())
        } else {
            ((!first.is_whitespace() && first != '\u{feff}').then_some(Word::Mark(first)), first.len_utf8())
        };
        lexemes.extend(word.map(|word| Lexeme { word, line }));
        line += text[..length].matches('\n').count() as u32;
        text = &text[length..];
    }
    lexemes
}

/// The calls of the functions that `is_wanted` picks.
pub fn calls<'t>(lexemes: &[Lexeme<'t>], is_wanted: fn(&str) -> bool) -> Vec<Call<'t>> {
    let mut calls = Vec::new();
    let mut at = 0;
    while let Some([name, open, rest @ ..]) = lexemes.get(at..) {
        let before = &lexemes[..at];
        at += 1;
        let (&Word::Name(function), Word::Mark('(')) = (&name.word, &open.word) else { continue };
        if !is_wanted(function) {
            continue;
        }
        let mut arguments = vec![Vec::new()];
        // Brackets and blocks both nest, since an argument can be a whole function.
        let mut depth = 0;
        for Lexeme { word, .. } in rest {
            at += 1;
            match word {
                Word::Mark('(' | '{' | '[') | Word::Name("function" | "if" | "do" | "repeat") => depth += 1,
                Word::Mark(')' | '}' | ']') | Word::Name("end" | "until") => depth -= 1,
                _ => {}
            }
            match (word, arguments.last_mut()) {
                _ if depth < 0 => break,
                (Word::Mark(','), _) if depth == 0 => arguments.push(Vec::new()),
                (_, last) => last.into_iter().for_each(|last| last.push(word)),
            }
        }
        let target = match before {
            [.., Lexeme { word: Word::Name(target), .. }, Lexeme { word: Word::Mark('='), .. }] => Some(*target),
            _ => None,
        };
        let alone = |words: Vec<&Word<'t>>| if let [only] = words[..] { Some(only.clone()) } else { None };
        calls.push(Call { function, target, arguments: arguments.into_iter().map(alone).collect(), line: name.line });
    }
    calls
}

/// Each line that is only `name = value`, where the value is a number or a truth, as C would write it.
pub fn assignments<'t>(lexemes: &[Lexeme<'t>]) -> impl Iterator<Item = (&'t str, String)> {
    lexemes.chunk_by(|one, next| one.line == next.line).filter_map(|line| {
        let words = Vec::from_iter(line.iter().map(|lexeme| &lexeme.word).filter(|word| **word != Word::Mark(';')));
        let [Word::Name(name), Word::Mark('='), value @ ..] = &words[..] else { return None };
        let value = match value {
            [Word::Number(number)] => number.to_string(),
            [Word::Mark('-'), Word::Number(number)] => format!("(-{number})"),
            [Word::Name(truth @ ("true" | "false"))] => truth.to_uppercase(),
            _ => return None,
        };
        Some((*name, value))
    })
}
