//! Escapes text from files for the terminal: no control sequences, line breaks or changes of direction.

use std::io::{self, Write};

use levelscope_level::Diagnostic;

/// Whether a terminal acts on the character: controls, line separators, and marks that reorder text.
fn is_obeyed(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text escaped, as one line.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        _ if !is_obeyed(letter) => letter,
        _ if letter.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

/// The lines escaped, each followed by a line break.
fn printable_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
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

/// Prints to standard error. Failures are ignored, since there is nowhere to report them.
pub fn print_messages(lines: impl IntoIterator<Item = impl AsRef<str>>) {
    io::stderr().write_all(printable_lines(lines).as_bytes()).ok();
}

pub fn print_diagnostics(diagnostics: &[Diagnostic]) {
    print_messages(diagnostics.iter().map(|diagnostic| format!("{}: {diagnostic}", diagnostic.severity)));
}

pub fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    print(SafeJson(io::stdout()), &(serde_json::to_string(value)? + "\n"))
}

pub fn print_lines(lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
    print(io::stdout(), &printable_lines(lines))
}

fn print(mut out: impl Write, text: &str) -> io::Result<()> {
    unless_unread(out.write_all(text.as_bytes()).and_then(|()| out.flush()))
}

/// Ignores a broken pipe, so that the command goes on to its true exit status.
pub fn unless_unread(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}
