//! Text from a file must stay text at the terminal: no control sequences, no lines of its own, no change of direction.

use std::io::{self, Write};

use levelscope_level::Diagnostic;

/// Besides the control characters: the separators of lines, and the marks that reorder what follows them.
fn is_obeyed(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// As one line.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if !is_obeyed(letter) => letter,
        _ if letter.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

/// Each with its line break.
pub fn printable_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| printable(line.as_ref()) + "\n").collect()
}

/// Passes JSON on, with the characters escaped that JSON allows and terminals obey. Each write must hold whole
/// characters.
pub struct SafeJson<W>(pub W);

impl<W: Write> Write for SafeJson<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.is_ascii() {
            return self.0.write_all(bytes).map(|()| bytes.len());
        }
        let escape = |c: char| if is_obeyed(c) && !c.is_ascii() { format!("\\u{:04x}", c as u32) } else { c.into() };
        let text: String = String::from_utf8_lossy(bytes).chars().map(escape).collect();
        self.0.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// On standard error.
pub fn print_diagnostics(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        eprintln!("{}: {}", diagnostic.severity, printable(&diagnostic.to_string()));
    }
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    SafeJson(io::stdout()).write_all((serde_json::to_string(value)? + "\n").as_bytes())
}

pub fn print_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
    io::stdout().write_all(printable_lines(lines).as_bytes())
}
