//! Text from a file must not reach the terminal as control sequences.

use std::io::{self, Write};

pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() && c != '\n' { char::REPLACEMENT_CHARACTER } else { c }).collect()
}

/// Passes JSON on, with the control characters escaped that JSON allows and terminals obey: U+0080 to U+009F.
/// Each write must hold whole characters.
pub struct SafeJson<W>(pub W);

impl<W: Write> Write for SafeJson<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.is_ascii() {
            return self.0.write_all(bytes).map(|()| bytes.len());
        }
        let escape = |c: char| if c.is_control() && !c.is_ascii() { format!("\\u{:04x}", c as u32) } else { c.into() };
        let text: String = String::from_utf8_lossy(bytes).chars().map(escape).collect();
        self.0.write_all(text.as_bytes()).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
