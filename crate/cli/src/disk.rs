//! Reading files and folders, within the limits.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::{fs, io};

use levelscope_files::sniff::HEAD_BYTES;
use levelscope_files::tree::path;
use levelscope_level::{Diagnostic, Severity, limits};

/// A file of the user's that says what to do, such as a script.
pub fn read_json<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T, Diagnostic> {
    serde_json::from_str(&levelscope_files::text::decode(&read_named(file)?))
        .map_err(|error| Diagnostic::error(&file.to_string_lossy(), error.to_string()))
}

pub fn read_named(file: &Path) -> Result<Vec<u8>, Diagnostic> {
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
    // System files can be longer than their reported size.
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_head(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path.is_file() {
        File::open(path)?.take(HEAD_BYTES as u64).read_to_end(&mut bytes)?;
    }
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

/// All that a folder or a zip holds.
#[derive(Clone, Default)]
pub struct Listing {
    /// Sorted, so that nothing depends on the order in which the disk gives them.
    pub files: Vec<String>,
    /// The folders and entries that are not listed, and why.
    pub passed_over: Vec<Diagnostic>,
}

impl Listing {
    pub fn of_folder(folder: &Path) -> io::Result<Self> {
        let mut listing = Self::default();
        listing.add_folder(folder)?;
        listing.files.sort();
        listing.passed_over.sort_by(|one, other| one.file.cmp(&other.file));
        Ok(listing)
    }

    pub fn of_zip(zip: &Path) -> io::Result<Self> {
        let archive = zip::ZipArchive::new(BufReader::new(File::open(zip)?))?;
        let names = archive.file_names().flatten().filter(|name| !name.ends_with(['/', '\\']));
        let mut files: Vec<String> = names.map(|name| path::normalise(&name)).collect();
        files.sort();
        let start = archive.central_directory_start();
        let message = "not checked: the zip has several entries of this name, and only one is read. Pack it again";
        let repeated = repeated_names(archive.into_inner(), start)?;
        Ok(Self { files, passed_over: repeated.iter().map(|name| Diagnostic::error(name, message)).collect() })
    }

    /// Symbolic links to folders are not followed, since they can form a cycle.
    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            let name = name_of(&entry.path());
            if kind.is_symlink() && entry.path().is_dir() {
                let message = "not checked: a link to a folder is not followed. Name it on its own";
                self.passed_over.push(Diagnostic::new(Severity::Note, &name, message));
            } else if !kind.is_dir() {
                self.files.push(name);
            } else if entry.file_name() != ".git"
                && let Err(error) = self.add_folder(&entry.path())
            {
                self.passed_over.push(Diagnostic::error(&name, format!("not checked: {}", reason(&error))));
            }
        }
        Ok(())
    }
}

/// The zip library keeps one entry for each name, so the others show only in the directory itself.
fn repeated_names(mut zip: BufReader<File>, directory_start: u64) -> io::Result<BTreeSet<String>> {
    const ENTRY_MARK: &[u8] = b"PK\x01\x02";
    let mut seen = BTreeSet::new();
    let mut repeated = BTreeSet::new();
    let mut header = [0; 46];
    zip.seek(SeekFrom::Start(directory_start))?;
    while zip.read_exact(&mut header).is_ok() && header.starts_with(ENTRY_MARK) {
        let [name, extra, comment] = [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut bytes = vec![0; name.into()];
        zip.read_exact(&mut bytes)?;
        zip.seek_relative(i64::from(extra) + i64::from(comment))?;
        let name = levelscope_files::text::decode(&bytes);
        if !name.ends_with(['/', '\\']) {
            repeated.extend(seen.replace(path::normalise(&name)));
        }
    }
    Ok(repeated)
}

/// The folder's own files, sorted, without those of its subfolders.
pub fn files_in(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(folder).join(".")).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_dir()));
    let mut files: Vec<String> = files.map(|entry| name_of(&entry.path())).collect();
    files.sort();
    files
}

/// The path as a file tree writes it.
pub fn name_of(path: &Path) -> String {
    path::normalise(&path.to_string_lossy())
}
