//! The values that Blood's INI files hold.

use levelscope_files::text::shortened;
use levelscope_level::limits;

/// Free text, cut to a length that can be shown. `None` if it is empty.
pub fn text(value: &str) -> Option<String> {
    (!value.is_empty()).then(|| shortened(value, limits::SIDE_TEXT))
}

/// The parts of `(a, b, c)` or `a, b, c`. A comment may follow.
pub fn list(value: &str) -> impl Iterator<Item = &str> {
    let value = value.split(';').next().unwrap_or_default().trim();
    value.trim_start_matches('(').trim_end_matches(')').split(',').map(str::trim).filter(|part| !part.is_empty())
}

pub fn number(value: &str) -> Option<i32> {
    value.split(';').next()?.trim().parse().ok()
}

/// Parses a number as C does: `0x` starts hexadecimal and `0` octal, and anything may follow the digits.
pub fn leading_number(value: &str) -> Option<u32> {
    let value = value.strip_prefix('+').unwrap_or(value);
    let (radix, digits) = match after("0x", value) {
        Some(digits) => (16, digits),
        None => (if value.starts_with('0') { 8 } else { 10 }, value),
    };
    u32::from_str_radix(digits.split(|letter: char| !letter.is_digit(radix)).next()?, radix).ok()
}

pub fn yes_or_no(value: &str) -> Option<bool> {
    match value.to_ascii_lowercase().as_str() {
        "1" | "yes" | "true" => Some(true),
        "0" | "no" | "false" => Some(false),
        _ => None,
    }
}

/// What follows `prefix`, in whatever letter case that is written.
pub fn after<'a>(prefix: &str, value: &'a str) -> Option<&'a str> {
    let (start, rest) = value.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}
