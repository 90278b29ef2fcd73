//! Arrays of plain whole numbers, which are read straight from their text.

use super::lexer::blank_length;

/// Gives each number of an initialiser to `take`, and returns where its last brace is, or else the end of the text.
/// `None` if it holds anything but numbers, commas, braces and comments.
fn scan(text: &str, take: &mut dyn FnMut(i64)) -> Option<usize> {
    let bytes = text.as_bytes();
    let (mut at, mut depth, mut is_negative, mut may_begin) = (0, 0_usize, false, true);
    while let Some(&byte) = bytes.get(at) {
        let mut length = 1;
        match byte {
            b' ' | b'\n' | b'\t' | b'\r' => {}
            b',' => may_begin = true,
            b'{' => depth += 1,
            b'}' if depth == 0 => break,
            b'}' => depth -= 1,
            b'-' if may_begin && !is_negative => is_negative = true,
            b'0'..=b'9' if may_begin => {
                length = bytes[at..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
                let (digits, radix) = match &bytes[at..at + length] {
                    [b'0', b'x' | b'X', ..] => (at + 2, 16),
                    [b'0', ..] => (at, 8),
                    _ => (at, 10),
                };
                let value = u64::from_str_radix(&text[digits..at + length], radix).ok()? as i64;
                take(if is_negative { value.wrapping_neg() } else { value });
                (is_negative, may_begin) = (false, false);
            }
            b'/' => length = blank_length(&text[at..])?,
            _ => return None,
        }
        at += length;
    }
    Some(at)
}

/// How much of the text, which follows an initialiser's first brace, is one token of numbers.
pub(super) fn packed_length(text: &str) -> Option<usize> {
    let mut count = 0;
    scan(text, &mut |_| count += 1).filter(|&end| count > 1 && end < text.len())
}

/// The numbers in such a token.
pub fn literals(text: &str) -> Option<Vec<i64>> {
    let mut numbers = Vec::new();
    scan(text, &mut |number| numbers.push(number)).map(|_| numbers)
}
