//! Which versions of the tools to fetch.

use std::fs;

use crate::{Result, paths};

const TOOLS: &str = include_str!("../../../pkg-config/tools.env");

/// A value from `pkg-config/tools.env`.
pub fn setting(name: &str) -> Result<&'static str> {
    let value = TOOLS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix('='));
    value.map(str::trim).ok_or_else(|| format!("pkg-config/tools.env does not set {name}"))
}

/// The version of a package in `Cargo.lock`.
pub fn locked(package: &str) -> Result<String> {
    let lock = fs::read_to_string(paths::root().join("Cargo.lock")).map_err(|error| format!("Cargo.lock: {error}"))?;
    version_in(&lock, package).map(String::from).ok_or_else(|| format!("Cargo.lock does not list {package}"))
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
}
