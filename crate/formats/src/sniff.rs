//! What a file is likely to be, from its name or its first bytes, before any loader reads it.

use crate::text;
use crate::tree::path;

/// No more of a file than this is looked at.
pub const HEAD_BYTES: usize = 16 << 10;
/// Git LFS keeps its pointers shorter than this.
const POINTER_BYTES: usize = 1024;
/// A name with one of these is believed, unless a signature says otherwise.
const KNOWN_EXTENSIONS: [&str; 9] = ["map", "tmx", "tmj", "json", "ini", "sep", "lesson", "c", "zip"];

/// What people and hosts leave under a file's name in place of its content.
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

/// The name under which a file is read as what it is: with an extension added, if its own is absent or wrong.
pub fn name_by_content(name: &str, bytes: &[u8]) -> String {
    let is_named = KNOWN_EXTENSIONS.iter().any(|known| path::has_extension(name, known));
    let extension = signed_extension(bytes).or_else(|| text_extension(&head_text(bytes)).filter(|_| !is_named));
    match extension {
        Some(extension) if !path::has_extension(name, extension) => format!("{name}.{extension}"),
        _ => name.to_owned(),
    }
}

/// Beside a project that has SonLVL's usual name, other INI files nearly always define objects, and SonED2's
/// projects mostly repeat its levels. Without such a project there are none.
pub fn minor_projects<'a>(paths: &[&'a str]) -> Vec<&'a str> {
    let is_main = |file: &str| path::has_extension(file, "ini") && path::stem(file).to_lowercase().contains("lvl");
    let is_minor = |file: &&str| !is_main(file) && ["ini", "sep"].iter().any(|kind| path::has_extension(file, kind));
    if paths.iter().any(|file| is_main(file)) { paths.iter().copied().filter(is_minor).collect() } else { Vec::new() }
}

fn head_text(bytes: &[u8]) -> String {
    text::decode(&bytes[..bytes.len().min(HEAD_BYTES)]).to_ascii_lowercase()
}

fn signed_extension(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some("zip"),
        _ => bytes.starts_with(crate::blood::SIGNATURE).then_some("map"),
    }
}

fn text_extension(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let has_key = |key: &str| text.lines().any(|line| line.split_once('=').is_some_and(|(own, _)| own.trim() == key));
    let first_value = text.lines().find_map(|line| line.split(';').next()?.split_once(':'));
    if root_element(text) == "map" {
        Some("tmx")
    } else if text.starts_with("levelscope lesson") {
        Some("lesson")
    } else if text.starts_with('{') {
        ["\"layers\"", "\"tiledversion\""].iter().any(|member| text.contains(member)).then_some("tmj")
    } else if has_key("chunks") || has_key("blocks") {
        Some("ini")
    } else {
        first_value
            .is_some_and(|(label, kind)| label.trim() == "type" && ["level", "1", "s1ss"].contains(&kind.trim()))
            .then_some("sep")
    }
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
