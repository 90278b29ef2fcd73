//! INI files. Names match whatever their letter case, `;` starts a comment, and the last of equal keys wins.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub key: String,
    /// Empty if the line has no `=`.
    pub value: String,
    /// From 1.
    pub line: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Section {
    pub name: String,
    pub line: usize,
    pub entries: Vec<Entry>,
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
        Self::from_lines(
            text.lines().map(|line| if line.trim_start().starts_with([';', '#']) { "" } else { line }.to_owned()),
        )
    }

    /// SonLVL's dialect, where a backslash escapes punctuation. Before anything else it stays, as in a Windows path.
    pub fn parse_escaped(text: &str) -> Self {
        Self::from_lines(text.lines().map(unescape))
    }

    pub fn section(&self, name: &str) -> Option<&Section> {
        self.sections.iter().find(|section| section.name.eq_ignore_ascii_case(name))
    }

    fn from_lines(lines: impl Iterator<Item = String>) -> Self {
        let mut ini = Self::default();
        for (text, line) in lines.zip(1..) {
            let text = text.trim();
            if let Some((name, _)) = text.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')) {
                ini.sections.push(Section { name: name.trim().to_owned(), line, entries: Vec::new() });
            } else if !text.is_empty() {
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
        self.entries.iter().rfind(|entry| entry.key.eq_ignore_ascii_case(key))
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
        assert_eq!(ini.sections[1].entry("x").map(|entry| (entry.value.as_str(), entry.line)), Some(("2", 8)));
    }

    #[test]
    fn only_the_escaped_dialect_reads_backslashes() {
        let text = "[A\\\\B]\nfile=..\\new\\;1;2";
        let (plain, escaped) = (&Ini::parse(text).sections[0], &Ini::parse_escaped(text).sections[0]);
        assert_eq!((plain.name.as_str(), plain.get("file")), (r"A\\B", Some(r"..\new\;1;2")));
        assert_eq!((escaped.name.as_str(), escaped.get("file")), (r"A\B", Some(r"..\new;1")));
    }
}
