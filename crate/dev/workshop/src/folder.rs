//! Reads a folder whole, for tests, benchmarks and the fuzzer.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Paths, each with its content.
pub type Files = Vec<(String, Vec<u8>)>;

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..").join(path)
}

/// Every file under a folder, by its path from there, in alphabetical order. `folder` starts at the repository's top.
pub fn files_in(folder: &str) -> io::Result<Files> {
    let root = in_repository(folder);
    let mut files = Files::new();
    let mut waiting = vec![PathBuf::new()];
    while let Some(inner) = waiting.pop() {
        let named = |error: io::Error| io::Error::new(error.kind(), format!("{folder}: {error}"));
        for entry in root.join(&inner).read_dir().map_err(named)? {
            let path = inner.join(entry?.file_name());
            match root.join(&path) {
                full if full.is_dir() => waiting.push(path),
                full => files.push((path.to_string_lossy().into_owned(), fs::read(full)?)),
            }
        }
    }
    files.sort();
    Ok(files)
}
