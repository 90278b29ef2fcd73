//! Text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// For a format that names no encoding.
pub fn decode(bytes: &[u8]) -> String {
    decode_as(None, bytes)
}

/// Decodes by the byte-order mark, the named encoding, or a guess. Lines end in `\n`, and trailing junk from DOS
/// editors and some archivers is dropped.
pub(crate) fn decode_as(named: Option<&'static Encoding>, bytes: &[u8]) -> String {
    let (text, ..) = named.unwrap_or_else(|| guess(bytes)).decode(bytes);
    text.trim_end_matches(['\0', '\u{1a}']).replace("\r\n", "\n").replace('\r', "\n")
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow)
}

/// Cuts the text after `most` characters, and adds an ellipsis if it does.
pub fn shortened(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, IBM866, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::decode;

    #[test]
    fn marks_and_line_ends_make_no_difference() {
        let utf16: Vec<u8> = "\u{feff}é\r\nb".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["é\nb".as_bytes(), "\u{feff}é\r\nb".as_bytes(), b"\xe9\rb", &utf16] {
            assert_eq!(decode(bytes), "é\nb");
        }
    }

    #[test]
    fn legacy_encodings_are_recognised() {
        let samples = [
            (WINDOWS_1251, "Найди ключ"),
            (IBM866, "Найди ключ от склепа"),
            (WINDOWS_1250, "Znajdź klucz, żeby otworzyć bramę"),
            (WINDOWS_1252, "“Trouvez la clé” – 5 €"),
            (SHIFT_JIS, "かぎを見つけてください"),
            (GBK, "找到钥匙才能打开这扇门"),
        ];
        for (encoding, words) in samples {
            let text = format!("[crypt]\nMessage1 = {words}\n");
            assert_eq!(decode(&encoding.encode(&text).0), text);
        }
    }
}
