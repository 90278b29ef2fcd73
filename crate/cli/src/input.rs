//! Opens the file, folder or zip that the user named, and fetches what loaders ask for from the disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use levelscope_level::{Diagnostic, limits};
use levelscope_viewer::{
    Detail, FileTree, Level, LevelEntry, LevelRef, Loaded, Scenario, list_levels, load_bare_level, path, read_scenarios,
};

use crate::terminal::printable;

#[derive(clap::Args)]
pub struct Source {
    /// A map, a project file, a folder or a zip
    pub path: PathBuf,
    /// The level to take from a project, a folder or a zip
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
}

pub struct Input {
    name: String,
    tree: FileTree,
    is_one_file: bool,
}

impl Input {
    pub fn open(source: &Source) -> Result<Self, Diagnostic> {
        let name = path::normalise(&source.path.to_string_lossy());
        let unreadable = |error: io::Error| Diagnostic::error(&source.path.to_string_lossy(), reason(&error));
        let is_one_file = !source.path.is_dir() && !path::has_extension(&name, "zip");
        let mut tree = if is_one_file { FileTree::open_ended() } else { FileTree::default() };
        if is_one_file {
            tree.insert(&name, read_bounded(&source.path).map_err(unreadable)?);
        } else if source.path.is_dir() {
            list_folder(&source.path, &mut tree).map_err(unreadable)?;
        } else {
            tree.insert_zip(&name, fs::read(&source.path).map_err(unreadable)?)?;
        }
        Ok(Self { name, tree, is_one_file })
    }

    /// Lets loaders find the files that lie beside a single file.
    pub fn list_neighbours(&mut self) {
        let folder = Path::new(&self.name).parent().filter(|_| self.is_one_file).map(|folder| folder.join("."));
        for entry in folder.into_iter().flat_map(fs::read_dir).flatten().flatten() {
            self.tree.list(&entry.path().to_string_lossy());
        }
    }

    /// The file, if the user named one that is not a zip.
    pub fn single_file(&self) -> Option<&str> {
        self.is_one_file.then_some(&self.name)
    }

    /// Whether the user named the `script.c` of one level.
    pub fn is_level_script(&self) -> bool {
        self.single_file().is_some_and(levelscope_formats::sm64::is_level_script)
    }

    /// The levels and behaviours of a Super Mario 64 source folder.
    pub fn project(&mut self) -> Result<Option<serde_json::Value>, Diagnostic> {
        self.settle(levelscope_viewer::describe_project)
    }

    fn levels(&mut self) -> Result<Vec<LevelEntry>, Diagnostic> {
        self.settle(list_levels)
    }

    /// What `--level` takes. Empty if there is no project, and so only one level or none.
    pub fn level_names(&mut self) -> Result<Vec<String>, Diagnostic> {
        let levels = self.levels()?;
        let section = |entry: &LevelEntry| entry.variants[0].source.level.clone();
        Ok(match &levels[..] {
            [only] if section(only).is_none() => Vec::new(),
            _ if self.is_one_file => levels.iter().filter_map(section).collect(),
            _ => levels.into_iter().map(|entry| entry.name).collect(),
        })
    }

    /// The level of that name, or the only one.
    pub fn level(&mut self, name: Option<&str>) -> Result<Level, Diagnostic> {
        let source = if self.is_one_file {
            LevelRef { file: self.name.clone(), level: name.map(String::from) }
        } else {
            self.choose(name)?
        };
        self.settle(|tree| load_bare_level(tree, &source))
    }

    /// [`Input::level`] leaves object definitions out.
    pub fn define(&mut self, level: &mut Level, detail: Detail) -> Result<(), Diagnostic> {
        self.settle(|tree| level.load_definitions(tree, detail))
    }

    fn choose(&mut self, name: Option<&str>) -> Result<LevelRef, Diagnostic> {
        let whole = self.name.clone();
        let mut levels = self.settle(|tree| levelscope_viewer::find_levels(tree, &whole))?;
        let answers_to = |entry: &LevelEntry, name: &str| {
            let section = entry.variants[0].source.level.as_ref();
            section.into_iter().chain([&entry.name]).any(|own| own.eq_ignore_ascii_case(name))
        };
        levels.retain(|entry| name.is_none_or(|name| answers_to(entry, name)));
        let problem = match (levels.as_slice(), name) {
            ([entry], _) | ([entry, ..], Some(_)) => return Ok(entry.variants[0].source.clone()),
            ([], Some(name)) => format!("it has no level named {name:?}; `inspect` without --level lists them"),
            (several, None) => format!("it holds {} levels; choose one with --level", several.len()),
        };
        Err(Diagnostic::error(&self.name, problem))
    }

    /// Completes a load, and prints its diagnostics.
    fn settle<T>(&mut self, load: impl FnMut(&FileTree) -> Loaded<T>) -> Result<T, Diagnostic> {
        let loaded = self.complete(load);
        for diagnostic in &loaded.diagnostics {
            eprintln!("{}: {}", diagnostic.severity, printable(&diagnostic.to_string()));
        }
        loaded.value
    }

    /// Repeats a load until it has every file that it asks for.
    pub fn complete<T>(&mut self, mut load: impl FnMut(&FileTree) -> Loaded<T>) -> Loaded<T> {
        loop {
            let loaded = load(&self.tree);
            if loaded.needs.is_empty() {
                return loaded;
            }
            for needed in loaded.needs {
                match read_bounded(&in_any_case(Path::new(&needed))) {
                    Ok(bytes) => self.tree.insert(&needed, bytes),
                    Err(error) => self.tree.refuse(&needed, &reason(&error)),
                }
            }
        }
    }
}

/// A file of the user's that says what to do, such as a script.
pub fn read_json<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T, Diagnostic> {
    let name = file.to_string_lossy();
    let bytes = read_bounded(file).map_err(|error| Diagnostic::error(&name, reason(&error)))?;
    if bytes.len() > limits::FILE_BYTES {
        return Err(Diagnostic::error(&name, format!("it is larger than {} MB", limits::FILE_BYTES >> 20)));
    }
    serde_json::from_str(&levelscope_formats::text::decode(&bytes))
        .map_err(|error| Diagnostic::error(&name, error.to_string()))
}

pub fn read_scenario_file(file: &Path) -> Result<Vec<Scenario>, Diagnostic> {
    let name = file.to_string_lossy();
    read_scenarios(&name, &read_bounded(file).map_err(|error| Diagnostic::error(&name, reason(&error)))?)
}

fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "the file is missing".to_owned(),
        _ => format!("it cannot be read: {error}"),
    }
}

/// Reads one byte past the limit at most, which is enough for the tree to refuse the file.
fn read_bounded(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a named pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The path as the disk spells it.
fn in_any_case(path: &Path) -> PathBuf {
    let (Some(parent), Some(name), false) = (path.parent(), path.file_name(), path.exists()) else {
        return path.to_owned();
    };
    let parent = if parent.as_os_str().is_empty() { PathBuf::from(".") } else { in_any_case(parent) };
    let mut siblings = fs::read_dir(&parent).into_iter().flatten().flatten();
    siblings.find(|entry| entry.file_name().eq_ignore_ascii_case(name)).map_or(parent.join(name), |entry| entry.path())
}

/// Links to folders are not followed, since they can form a ring.
fn list_folder(folder: &Path, tree: &mut FileTree) -> io::Result<()> {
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
