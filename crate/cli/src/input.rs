//! Opens the file, folder or zip that the user named, and fetches what loaders ask for from the disk.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use levelscope_level::{Diagnostic, limits};
use levelscope_viewer::{Detail, FileTree, Level, LevelEntry, LevelRef, Loaded, list_levels, load_bare_level, path};

use crate::disk::{in_any_case, list_folder, read_bounded, reason};
use crate::terminal::print_diagnostics;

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
            match read_bounded(&source.path, limits::FILE_BYTES) {
                // A disc image is still known by its name.
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => tree.refuse(&name, &reason(&error)),
                read => tree.insert(&name, read.map_err(unreadable)?),
            }
        } else if source.path.is_dir() {
            list_folder(&source.path, &mut tree).map_err(unreadable)?;
        } else {
            tree.insert_zip(&name, read_bounded(&source.path, limits::ZIP_BYTES).map_err(unreadable)?)?;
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
        print_diagnostics(&loaded.diagnostics);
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
                match read_bounded(&in_any_case(Path::new(&needed)), limits::FILE_BYTES) {
                    Ok(bytes) => self.tree.insert(&needed, bytes),
                    Err(error) => self.tree.refuse(&needed, &reason(&error)),
                }
            }
        }
    }
}
