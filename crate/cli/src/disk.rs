//! Reading files and folders, within the limits.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use levelscope_level::{Diagnostic, limits};
use levelscope_viewer::{FileTree, Scenario, read_scenarios, scenario_warnings};

use crate::terminal::print_diagnostics;

/// A file of the user's that says what to do, such as a script.
pub fn read_json<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T, Diagnostic> {
    serde_json::from_str(&levelscope_formats::text::decode(&read_named(file)?))
        .map_err(|error| Diagnostic::error(&file.to_string_lossy(), error.to_string()))
}

pub fn read_scenario_file(file: &Path) -> Result<Vec<Scenario>, Diagnostic> {
    let (name, bytes) = (file.to_string_lossy(), read_named(file)?);
    read_scenarios(&name, &bytes).inspect(|_| print_diagnostics(&scenario_warnings(&name, &bytes)))
}

fn read_named(file: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_bounded(file, limits::FILE_BYTES).map_err(|error| Diagnostic::error(&file.to_string_lossy(), reason(&error)))
}

pub fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "the file is missing".to_owned(),
        io::ErrorKind::FileTooLarge => error.to_string(),
        _ => format!("it cannot be read: {error}"),
    }
}

pub fn read_bounded(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    // Opening a named pipe would wait for ever.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > limit as u64 {
        let message = format!("the file is larger than the limit of {} MB", limit >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    let mut bytes = Vec::new();
    // The system's own files can be longer than they say.
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The path as the disk spells it, or as it was given if nothing is there.
pub fn in_any_case(path: &Path) -> PathBuf {
    let step = |folder: PathBuf, part| {
        let exact = folder.join(part);
        if exact.exists() {
            return Some(exact);
        }
        let mut entries = fs::read_dir(&folder).ok()?.flatten();
        entries.find(|entry| entry.file_name().eq_ignore_ascii_case(part)).map(|entry| entry.path())
    };
    let respelt = if path.exists() { None } else { path.iter().try_fold(PathBuf::from("."), step) };
    respelt.unwrap_or_else(|| path.to_owned())
}

/// Links to folders are not followed, since they can form a ring.
pub fn list_folder(folder: &Path, tree: &mut FileTree) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_type()?.is_dir() {
            tree.list(&entry.path().to_string_lossy());
        } else if entry.file_name() != ".git" {
            list_folder(&entry.path(), tree)?;
        }
    }
    Ok(())
}
