//! Text files as people save them.

use encoding_rs::{Encoding, WINDOWS_1252};

/// Decodes by the byte-order mark if there is one, else as UTF-8, else as code page 1252. Lines end in `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match (Encoding::for_bom(bytes), str::from_utf8(bytes)) {
        (Some((encoding, _)), _) => encoding.decode(bytes).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => WINDOWS_1252.decode(bytes).0,
    };
    text.replace("\r\n", "\n").replace('\r', "\n")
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
    }
}
