//! Version numbers, and which of them the project asks for.

use std::fmt;
use std::process::Command;

use crate::process::Run;
use crate::Result;

const TOOLS: &str = include_str!("../../pkg-config/tools.env");
const MANIFEST: &str = include_str!("../../Cargo.toml");
const LOCK: &str = include_str!("../../Cargo.lock");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32, pub u32);

impl Version {
    /// The first number in text such as "v20.20.2", "rustc 1.98.0-nightly (…)" or "wasm-opt version 108".
    pub fn find(text: &str) -> Option<Self> {
        let start = text.find(|letter: char| letter.is_ascii_digit())?;
        let number = text[start..].split(|letter: char| !letter.is_ascii_digit() && letter != '.').next()?;
        let mut parts = number.split('.').map(|part| part.parse().ok());
        Some(Self(parts.next()??, parts.next().flatten().unwrap_or(0), parts.next().flatten().unwrap_or(0)))
    }

    /// What a program answers to `--version`. `None` if it does not run.
    pub fn of(program: &mut Command) -> Option<Self> {
        Self::find(&program.arg("--version").read()?)
    }
}

impl fmt::Display for Version {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self(major, 0, 0) => write!(out, "{major}"),
            Self(major, minor, patch) => write!(out, "{major}.{minor}.{patch}"),
        }
    }
}

/// Which versions of the tools will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    /// Any version that can do the work.
    Compatible,
    /// Only those of `pkg-config/tools.env`, for the tools that shape the module or lint the code.
    Pinned,
}

impl Policy {
    pub fn accepts(self, found: Version, oldest: Version, pinned: &str) -> bool {
        match self {
            Self::Compatible => found >= oldest,
            Self::Pinned => Some(found) == Version::find(pinned),
        }
    }
}

/// A value from `pkg-config/tools.env`.
pub fn setting(name: &str) -> Result<&'static str> {
    let value = TOOLS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    value.map(str::trim).ok_or_else(|| format!("pkg-config/tools.env does not set {name}"))
}

/// The oldest Rust that compiles the project.
pub fn oldest_rust() -> Result<Version> {
    let line = MANIFEST.lines().find(|line| line.starts_with("rust-version"));
    line.and_then(Version::find).ok_or_else(|| "Cargo.toml does not set rust-version".into())
}

/// The version of a package in `Cargo.lock`.
pub fn locked(package: &str) -> Result<&'static str> {
    version_in(LOCK, package).ok_or_else(|| format!("Cargo.lock does not list {package}"))
}

fn version_in<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    lock.lines().skip_while(|line| *line != name).nth(1)?.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_package_is_found_by_its_whole_name() {
        let lock = "name = \"tool-macro\"\r\nversion = \"1.0.0\"\r\n\r\nname = \"tool\"\r\nversion = \"2.0.0\"\r\n";
        assert_eq!(version_in(lock, "tool"), Some("2.0.0"));
        assert_eq!(version_in(lock, "too"), None);
    }

    #[test]
    fn each_tools_answer_is_understood() {
        let answers = [
            ("rustc 1.100.0-nightly (0123abc 2026-10-01)", Version(1, 100, 0)),
            ("rustfmt 1.9.0-stable (ac68faa20c 2026-05-25)", Version(1, 9, 0)),
            ("wasm-opt version 108", Version(108, 0, 0)),
            ("wasm-opt version 116 (version_116-5-g1a2b)", Version(116, 0, 0)),
            ("wasm-bindgen 0.2.130 (5f9a1b)", Version(0, 2, 130)),
            ("v20.20.2", Version(20, 20, 2)),
        ];
        for (answer, version) in answers {
            assert_eq!(Version::find(answer), Some(version));
        }
        assert_eq!(Version::find("command not found"), None);
    }
}
