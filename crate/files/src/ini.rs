//! INI files, in the dialects of Blood and SonLVL. Names match whatever their letter case.

use std::collections::HashMap;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Dialect {
    /// The game takes the first of equal keys, and the last of equal sections.
    Blood,
    /// SonLVL is case-sensitive and refuses a repeated name. Here the last such key counts.
    #[default]
    SonLvl,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    /// Empty if the line has no `=`. Blood's dialect leaves such a line out.
    pub value: String,
    /// The line number, from 1.
    pub line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub line: usize,
    pub entries: Vec<Entry>,
    dialect: Dialect,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ini {
    /// The entries before the first section.
    pub header: Section,
    /// In file order.
    pub sections: Vec<Section>,
}

impl Ini {
    /// Blood's dialect: a comment takes a whole line and may also begin with `#`, and a backslash is nothing special.
    pub fn parse(text: &str) -> Self {
        let uncommented = |line: &str| if line.trim_start().starts_with([';', '#']) { "" } else { line }.to_owned();
        Self::from_lines(Dialect::Blood, text.lines().map(uncommented))
    }

    /// SonLVL's dialect, where a backslash escapes punctuation. Before anything else it stays, as in a Windows path.
    pub fn parse_escaped(text: &str) -> Self {
        Self::from_lines(Dialect::SonLvl, text.lines().map(unescape))
    }

    pub fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().rfind(|section| section.name.eq_ignore_ascii_case(name))
    }

    fn from_lines(dialect: Dialect, lines: impl Iterator<Item = String>) -> Self {
        let mut ini = Self { header: Section { dialect, ..Section::default() }, sections: Vec::new() };
        for (text, line) in lines.zip(1..) {
            let text = text.trim();
            let heading = text.strip_prefix('[').and_then(|rest| match dialect {
                Dialect::Blood => rest.split_once(']'),
                Dialect::SonLvl => rest.rsplit_once(']'),
            });
            if let Some((name, _)) = heading {
                ini.sections.push(Section { name: name.trim().to_owned(), line, entries: Vec::new(), dialect });
            } else if text.contains('=') || (dialect == Dialect::SonLvl && !text.is_empty()) {
                let (key, value) = text.split_once('=').unwrap_or((text, ""));
                let entry = Entry { key: key.trim().to_owned(), value: value.trim().to_owned(), line };
                ini.sections.last_mut().unwrap_or(&mut ini.header).entries.push(entry);
            }
        }
        ini
    }
}

impl Section {
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let mut equal = self.entries.iter().filter(|entry| entry.key.eq_ignore_ascii_case(key));
        match self.dialect {
            Dialect::Blood => equal.next(),
            Dialect::SonLvl => equal.max_by_key(|entry| entry.key == key),
        }
    }

    /// Pairs of entries that give one key different values: the first entry, then a later one.
    pub fn conflicts(&self) -> impl Iterator<Item = [&Entry; 2]> {
        let mut seen = HashMap::new();
        self.entries.iter().filter_map(move |entry| {
            let first = *seen.entry(entry.key.to_ascii_lowercase()).or_insert(entry);
            (first.value != entry.value).then_some([first, entry])
        })
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.entry(key).map(|entry| entry.value.as_str())
    }
}

fn unescape(line: &str) -> String {
    let mut text = String::new();
    let mut letters = line.chars().peekable();
    while let Some(letter) = letters.next() {
        match letter {
            ';' => break,
            '\\' => text.push(letters.next_if(|next| r"\;=[]".contains(*next)).unwrap_or('\\')),
            _ => text.push(letter),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sections_keys_and_comments() {
        let ini = Ini::parse_escaped("top = 1\n\n [First] ; a note\nKey = a = b ; more\nkey2\n[second]\nx=1\nX=2");
        assert_eq!(ini.header.get("TOP"), Some("1"));
        let first = ini.section("first").unwrap();
        assert_eq!((first.line, first.get("key"), first.get("key2")), (3, Some("a = b"), Some("")));
        assert_eq!(ini.sections[1].entry("X").map(|entry| (entry.value.as_str(), entry.line)), Some(("2", 8)));
    }

    #[test]
    fn each_dialect_has_its_rule_for_equal_keys() {
        let text = "[a]\nKEY=1\nkey=2\nKey=3\nother=4\nother=4";
        assert_eq!(Ini::parse(text).sections[0].get("key"), Some("1"));
        let escaped = &Ini::parse_escaped(text).sections[0];
        assert_eq!(escaped.get("key"), Some("2"));
        assert_eq!(Vec::from_iter(escaped.conflicts().map(|pair| pair.map(|entry| entry.line))), [[2, 3], [2, 4]]);
    }

    #[test]
    fn only_the_escaped_dialect_reads_backslashes() {
        let text = "[A\\\\B]\nfile=..\\new\\;1;2";
        let (plain, escaped) = (&Ini::parse(text).sections[0], &Ini::parse_escaped(text).sections[0]);
        assert_eq!((plain.name.as_str(), plain.get("file")), (r"A\\B", Some(r"..\new\;1;2")));
        assert_eq!((escaped.name.as_str(), escaped.get("file")), (r"A\B", Some(r"..\new;1")));
    }
}
