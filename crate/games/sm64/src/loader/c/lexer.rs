//! C text to tokens.

use std::collections::HashSet;
use std::rc::Rc;

use super::literals::packed_length;

const PAIRS: [&str; 11] = ["<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "##", "->", "|="];

#[derive(Clone, Debug)]
pub struct Token {
    pub text: Rc<str>,
    /// An index into the files that have been read.
    pub file: u16,
    pub line: u32,
    /// The translation unit whose names it sees.
    pub unit: u16,
    /// How many `#define`s and `#undef`s precede the token. Macros are expanded later, as defined at that point.
    pub epoch: u32,
    pub starts_line: bool,
    pub follows_space: bool,
}

impl Token {
    pub fn is(&self, text: &str) -> bool {
        *self.text == *text
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|letter: char| letter.is_ascii_alphabetic() || letter == '_')
    }

    /// What is between the quotes of a string, with its escapes as written.
    pub fn quoted(&self) -> Option<&str> {
        self.text.strip_prefix('"')?.strip_suffix('"')
    }

    pub fn with_text(&self, text: &str) -> Self {
        Self { text: text.into(), ..self.clone() }
    }
}

/// Interns token texts, since most tokens of a level are commas and brackets.
#[derive(Default)]
pub struct Lexer {
    texts: HashSet<Rc<str>>,
    pub packs_numbers: bool,
}

impl Lexer {
    /// Splits `text` into at most `most` tokens.
    pub fn tokens(&mut self, mut text: &str, file: u16, most: usize) -> Vec<Token> {
        let mut tokens: Vec<Token> = Vec::new();
        let mut line = 1;
        let mut starts_line = true;
        let mut follows_space = false;
        while !text.is_empty() && tokens.len() < most {
            let blank = blank_length(text);
            let opens_array = matches!(&tokens[..], [.., equals, open] if open.is("{") && equals.is("="));
            let packed = if self.packs_numbers && blank.is_none() && opens_array { packed_length(text) } else { None };
            let (piece, rest) = text.split_at(blank.or(packed).unwrap_or_else(|| token_length(text)));
            if blank.is_none() {
                tokens.push(Token {
                    text: if packed.is_some() { piece.into() } else { self.keep(piece) },
                    file,
                    line,
                    unit: 0,
                    epoch: 0,
                    starts_line,
                    follows_space,
                });
            }
            starts_line = blank.is_some() && (starts_line || piece == "\n");
            follows_space = blank.is_some();
            line += piece.bytes().filter(|&byte| byte == b'\n').count() as u32;
            text = rest;
        }
        tokens
    }

    fn keep(&mut self, text: &str) -> Rc<str> {
        self.texts.get(text).cloned().unwrap_or_else(|| {
            let kept: Rc<str> = text.into();
            self.texts.insert(kept.clone());
            kept
        })
    }
}

/// The length of the whitespace, comment or line continuation at the start of `text`.
pub(super) fn blank_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(text.find('\n').unwrap_or(text.len())),
        [b'/', b'*', ..] => Some(text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        [b'\\', ..] => text[1..].trim_start_matches([' ', '\t']).strip_prefix('\n').map(|rest| text.len() - rest.len()),
        _ => text.chars().next().filter(|letter| letter.is_whitespace() || *letter == '\u{feff}').map(char::len_utf8),
    }
}

fn token_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let run = |belongs: fn(u8) -> bool| bytes.iter().position(|&byte| !belongs(byte)).unwrap_or(bytes.len());
    match bytes {
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => run(|byte| byte.is_ascii_alphanumeric() || byte == b'.'),
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => run(|byte| byte.is_ascii_alphanumeric() || byte == b'_'),
        [b'"' | b'\'', ..] => quoted_length(bytes),
        [b'.', b'.', b'.', ..] => 3,
        _ if PAIRS.iter().any(|pair| text.starts_with(pair)) => 2,
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

/// The length of a quoted literal. An unclosed one ends at the end of its line.
fn quoted_length(bytes: &[u8]) -> usize {
    let mut index = 1;
    while let Some(&byte) = bytes.get(index) {
        match byte {
            b'\n' => return index,
            b'\\' => index += 2,
            _ if byte == bytes[0] => return index + 1,
            _ => index += 1,
        }
    }
    bytes.len()
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&index| {
        depth += nesting(&tokens[index]);
        depth <= 0
    })
}

pub fn nesting(token: &Token) -> i32 {
    match token.text.as_bytes() {
        [b'(' | b'{' | b'['] => 1,
        [b')' | b'}' | b']'] => -1,
        _ => 0,
    }
}

/// Splits at the commas outside brackets.
pub fn split(tokens: &[Token]) -> Vec<&[Token]> {
    let mut depth = 0;
    let is_separator = |token: &Token| {
        depth += nesting(token);
        depth <= 0 && token.is(",")
    };
    if tokens.is_empty() { Vec::new() } else { tokens.split(is_separator).collect() }
}

/// The tokens as source text, without comments.
pub fn spell(tokens: &[Token]) -> String {
    let mut text = String::new();
    for token in tokens {
        if token.follows_space && !text.is_empty() && !text.ends_with('(') && !token.is(")") && !token.is(",") {
            text.push(' ');
        }
        text.push_str(&token.text);
    }
    text
}
