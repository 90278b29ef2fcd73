//! What a file is likely to be, from its name or its first bytes, before any loader reads it.

use crate::text;

/// No more of a file than this is looked at.
pub const HEAD_BYTES: usize = 16 << 10;
/// Git LFS keeps its pointers shorter than this.
const POINTER_BYTES: usize = 1024;

/// Stand-ins that people and hosts leave in place of a file's content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Placeholder {
    #[error("it is a Git LFS pointer, not the file itself. Clone the repository with Git LFS, or run `git lfs pull`")]
    LfsPointer,
    #[error("it is a web page, not the file itself. Download it again, with the page's Download or Raw button")]
    WebPage,
}

impl Placeholder {
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let start = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
        if bytes.len() < POINTER_BYTES && start.starts_with(b"version https://git-lfs.github.com/spec/") {
            return Some(Self::LfsPointer);
        }
        let root = start.starts_with(b"<").then(|| root_element(&head_text(start)))?;
        ["html", "head", "body", "meta", "script", "title"].contains(&root.as_str()).then_some(Self::WebPage)
    }
}

/// The start of a file whose kind is in question.
pub struct Head<'a> {
    pub bytes: &'a [u8],
    /// The text in lower case, from its first letter. Empty if only a signature can override the file's name.
    pub text: String,
}

impl<'a> Head<'a> {
    pub fn of(bytes: &'a [u8]) -> Self {
        Self { bytes, text: head_text(bytes).trim_start().to_owned() }
    }

    pub fn is_zip(&self) -> bool {
        matches!(self.bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
    }

    /// Empty if the text is not markup.
    pub fn root_element(&self) -> String {
        root_element(&self.text)
    }
}

fn head_text(bytes: &[u8]) -> String {
    text::decode(&bytes[..bytes.len().min(HEAD_BYTES)]).to_ascii_lowercase()
}

/// The name of the first element, or the one that a DOCTYPE gives. Empty if the text is not markup.
fn root_element(text: &str) -> String {
    let mut rest = text.trim_start();
    while let Some((_, end)) = [("<?", "?>"), ("<!--", "-->")].iter().find(|(start, _)| rest.starts_with(start)) {
        rest = rest.split_once(end).map_or("", |(_, after)| after.trim_start());
    }
    let tag = rest.strip_prefix("<!doctype").map(str::trim_start).or(rest.strip_prefix('<')).unwrap_or_default();
    tag.chars().take_while(char::is_ascii_alphanumeric).collect()
}
