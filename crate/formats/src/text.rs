//! Text files as people save them.

/// Bytes 0x80 to 0x9F of code page 1252. The others are their own code points. A library for this would bring the
/// tables of every other encoding into the page's download.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
}

fn from_windows(byte: u8) -> char {
    let extra = (0x80..0xA0).contains(&byte).then(|| WINDOWS_EXTRAS.chars().nth(usize::from(byte - 0x80)));
    extra.flatten().unwrap_or(byte.into())
}

/// Decodes by the byte-order mark if there is one, else as UTF-8, else as code page 1252. Lines end in `\n`.
/// What DOS editors and some archivers leave after the text is dropped.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (bytes, str::from_utf8(bytes)) {
        ([0xEF, 0xBB, 0xBF, rest @ ..], _) => String::from_utf8_lossy(rest),
        ([0xFF, 0xFE, rest @ ..], _) => from_utf16(rest, u16::from_le_bytes).into(),
        ([0xFE, 0xFF, rest @ ..], _) => from_utf16(rest, u16::from_be_bytes).into(),
        (_, Ok(text)) => text.into(),
        (_, Err(_)) => bytes.iter().copied().map(from_windows).collect(),
    };
    text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n").replace('\r', "\n")
}

/// An ellipsis stands for what comes after `most` characters.
pub fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::decode;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{feff}é\r\nb".as_bytes(), b"\xe9\rb", &utf16] {
            assert_eq!(decode(bytes), "é\nb");
        }
        assert_eq!(decode(b"\x80\x93a\x94\x9f\xa0"), "€“a”Ÿ\u{a0}");
    }
}
