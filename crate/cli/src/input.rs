//! Opens the file, folder or zip that the user named, and fetches what loaders ask for from the disk.

use std::io;
use std::path::{Path, PathBuf};

use levelscope_blood::BloodLevel;
use levelscope_files::rff;
use levelscope_files::tree::{FileTree, KEPT_FOLDER, Loaded, path};
use levelscope_level::spelling::suggestion;
use levelscope_level::{Diagnostic, limits};
use levelscope_scene::{Detail, LevelEntry, LevelRef};
use levelscope_sm64::limits::SM64_ROMS;
use levelscope_sm64::loader::is_rom;
use levelscope_viewer::{Games, Level};

use crate::GAMES;
use crate::disk::{Listing, files_in, in_any_case, name_of, read_bounded, read_head, reason};
use crate::revision::Revision;
use crate::side_files::{Index, SideFiles, SideFilesFlag};
use crate::terminal::print_diagnostics;

#[derive(clap::Args)]
pub struct Source {
    /// A map, a project file, a folder, a zip or an RFF archive
    pub path: PathBuf,
    /// The level to take from a project, a folder or an archive: its name, or its file
    #[arg(long, value_name = "NAME")]
    pub level: Option<String>,
    #[command(flatten)]
    pub side_files: SideFilesFlag,
}

enum Kind {
    File,
    /// An RFF archive. It has side files as a file does, and levels as a zip does.
    Archive,
    Folder(Listing),
    Zip(PathBuf),
}

pub struct Input {
    name: String,
    kind: Kind,
    tree: FileTree,
    side_files: SideFiles,
    /// The index of side files, for a folder or a zip.
    index: Index,
    files_read: Vec<PathBuf>,
}

impl Input {
    pub fn open(source: &Source) -> Result<Self, Diagnostic> {
        Self::at(&source.path, source.side_files.finder())
    }

    pub fn at(path: &Path, side_files: SideFiles) -> Result<Self, Diagnostic> {
        let name = name_of(path);
        let unreadable = |error: io::Error| Diagnostic::error(&path.to_string_lossy(), reason(&error));
        let mut tree = FileTree::default();
        let kind = if path.is_dir() {
            let listing = Listing::of_folder(path).map_err(unreadable)?;
            listing.files.iter().for_each(|file| tree.list(file));
            Kind::Folder(listing)
        } else if path::has_extension(&name, "zip") {
            tree.insert_zip(&name, read_bounded(path, limits::ZIP_BYTES).map_err(unreadable)?)?;
            Kind::Zip(path.to_owned())
        } else {
            tree = FileTree::open_ended();
            // `check` names an archived map by a path that leads into its archive.
            let outer = path::archive(&name).filter(|archive| Path::new(archive).is_file());
            let (file, path) = outer.map_or((&*name, path), |archive| (archive, Path::new(archive)));
            match read_bounded(path, limits::FILE_BYTES) {
                // A disc image that is too large to read is still recognised by its name.
                Err(error) if error.kind() == io::ErrorKind::FileTooLarge => tree.refuse(file, &reason(&error)),
                read => tree.insert(file, read.map_err(unreadable)?),
            }
            if path::has_extension(&name, rff::EXTENSION) { Kind::Archive } else { Kind::File }
        };
        let index = Index::of(tree.paths());
        let files_read =
            [Some(path), path::archive(&name).map(Path::new)].into_iter().flatten().map(PathBuf::from).collect();
        Ok(Self { name, kind, tree, side_files, index, files_read })
    }

    /// The file, if the user named one that is not an archive.
    pub fn single_file(&self) -> Option<&str> {
        matches!(self.kind, Kind::File).then_some(&self.name)
    }

    pub fn zip_name(&self) -> Option<&str> {
        matches!(self.kind, Kind::Zip(_)).then_some(&self.name)
    }

    /// The files that loaders can see.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.tree.paths()
    }

    /// All files, including those that loaders cannot see. Empty for a single file.
    pub fn listing(&self) -> Listing {
        match &self.kind {
            Kind::File | Kind::Archive => Listing::default(),
            Kind::Folder(listing) => listing.clone(),
            Kind::Zip(zip) => Listing::of_zip(zip).unwrap_or_else(|error| Listing {
                passed_over: vec![Diagnostic::error(&self.name, reason(&error))],
                ..Listing::default()
            }),
        }
    }

    /// The files read from the disk so far.
    pub fn files_read(&self) -> &[PathBuf] {
        &self.files_read
    }

    /// Whether the user named the `script.c` of one level.
    pub fn is_level_script(&self) -> bool {
        self.single_file().is_some_and(levelscope_sm64::loader::is_level_script)
    }

    /// The levels and behaviours of a Super Mario 64 source folder.
    pub fn project(&mut self) -> Result<Option<serde_json::Value>, Diagnostic> {
        self.settle(levelscope_sm64::describe_project)
    }

    fn levels(&mut self) -> Result<Vec<LevelEntry>, Diagnostic> {
        self.settle(|tree| GAMES.list_levels(tree))
    }

    /// What `--level` takes. Empty if there is no project, and so only one level or none.
    pub fn level_names(&mut self) -> Result<Vec<String>, Diagnostic> {
        let levels = self.levels()?;
        let section = |entry: &LevelEntry| entry.variants[0].source.level.clone();
        Ok(match &levels[..] {
            [only] if section(only).is_none() => Vec::new(),
            _ if self.single_file().is_some() => levels.iter().filter_map(section).collect(),
            _ => levels.into_iter().map(|entry| entry.name).collect(),
        })
    }

    /// The level of that name, or the only one.
    pub fn level(&mut self, name: Option<&str>) -> Result<Level, Diagnostic> {
        self.level_and_source(name).map(|(level, _)| level)
    }

    pub fn level_and_source(&mut self, name: Option<&str>) -> Result<(Level, LevelRef), Diagnostic> {
        let source = if self.single_file().is_some() {
            LevelRef { file: self.name.clone(), level: name.map(String::from) }
        } else {
            self.choose(name)?
        };
        Ok((printed(self.load(&source, Games::load_bare_level))?, source))
    }

    /// The commit that one of its files is from, or that the whole is from.
    pub fn revision(&self, file: Option<&str>) -> Option<Revision> {
        match &self.kind {
            Kind::Zip(zip) => Revision::of_zip(zip),
            _ => Revision::of_checkout(Path::new(file.unwrap_or(&self.name))),
        }
    }

    /// Loads one of the levels, and a Blood map with its side files.
    pub fn load(
        &mut self,
        source: &LevelRef,
        loader: fn(Games, &FileTree, &LevelRef) -> Loaded<Level>,
    ) -> Loaded<Level> {
        let mut map = source.file.clone();
        if !path::has_extension(&map, "map") {
            // These name their files by path, and the paths may lead out of the folder that is checked.
            let names_files = levelscope_tiled::listing::may_be_level(&map) || path::has_extension(&map, "lesson");
            let is_world = path::has_extension(&map, "world") && self.zip_name().is_none();
            let loaded = if is_world || names_files && matches!(self.kind, Kind::Folder(_)) {
                let mut tree = FileTree::open_ended();
                if is_world {
                    // Its patterns match the names of the files beside it.
                    let folder = path::beside(&map, ".");
                    let names = files_in(if folder.is_empty() { "." } else { &folder });
                    names.iter().for_each(|name| tree.list(&path::beside(&map, path::file_name(name))));
                }
                complete(&mut tree, |tree| loader(GAMES, tree, source), |file| self.read_beyond(file))
            } else {
                let loaded = self.complete(|tree| loader(GAMES, tree, source));
                let again = self.may_reach_outside(&loaded).then(|| {
                    complete(
                        &mut FileTree::open_ended(),
                        |tree| loader(GAMES, tree, source),
                        |file| self.read_beyond(file),
                    )
                });
                again.filter(|again| again.value.is_ok()).unwrap_or(loaded)
            };
            match &loaded.value {
                Ok(level) if level.is::<BloodLevel>() => {
                    level.lesson.iter().for_each(|lesson| map.clone_from(&lesson.level_file));
                }
                _ => return loaded,
            }
        }
        let side_files = match self.kind {
            _ if !self.side_files.are_used => Vec::new(),
            Kind::File | Kind::Archive => self.side_files.beside(&map),
            _ => self.index.for_map(&map),
        };
        let mut tree = FileTree::open_ended();
        // A file whose name differs from the map's only in letter case must not take its place.
        side_files.iter().filter(|file| file.to_lowercase() != map.to_lowercase()).for_each(|file| tree.list(file));
        // An archive may have been unpacked into a folder of its own name.
        if path::archive(&map).is_some_and(|archive| Path::new(archive).is_dir())
            && let Ok(bytes) = self.read_beyond(&map)
        {
            tree.insert(&map, bytes);
        }
        complete(&mut tree, |tree| loader(GAMES, tree, source), |file| self.read_beyond(file))
    }

    /// Whether a project in the folder may have missed files because they lie outside it.
    fn may_reach_outside(&self, Loaded { value, diagnostics, .. }: &Loaded<Level>) -> bool {
        let is_outside = |file: &str| Path::new(file).is_file() && self.paths().all(|own| own != file);
        matches!(self.kind, Kind::Folder(_))
            && (value.is_err() || diagnostics.iter().any(|diagnostic| is_outside(&diagnostic.file)))
    }

    /// As [`Input::read`], and also from outside a folder.
    fn read_beyond(&mut self, file: &str) -> Result<Vec<u8>, String> {
        if matches!(self.kind, Kind::Folder(_)) { fetch(file, &mut self.files_read) } else { self.read(file) }
    }

    /// Enough of a file's start to tell what kind it is. Empty if it cannot be read.
    pub fn head(&mut self, file: &str) -> Vec<u8> {
        match self.kind {
            Kind::Zip(_) => self.read(file).unwrap_or_default(),
            _ => read_head(Path::new(file)).unwrap_or_default(),
        }
    }

    /// Loads the object definitions, which [`Input::level`] leaves out.
    pub fn define(&mut self, level: &mut Level, detail: Detail<'_>) -> Result<(), Diagnostic> {
        self.settle(|tree| level.load_definitions(tree, detail))
    }

    /// Loads the art that only pictures need.
    pub fn add_art(&mut self, level: &Level) -> Result<(), Diagnostic> {
        let are_used = self.side_files.are_used;
        if are_used && self.zip_name().is_none() {
            // They stand where the page puts those that it keeps.
            let project = if self.is_level_script() { path::beside(&self.name, "../..") } else { self.name.clone() };
            let roms =
                files_in(if project.is_empty() { "." } else { &project }).into_iter().filter(|file| is_rom(file));
            for file in roms.take(SM64_ROMS) {
                if let Ok(bytes) = fetch(&file, &mut self.files_read) {
                    self.tree.insert(&format!("{KEPT_FOLDER}/{}", path::file_name(&file)), bytes);
                }
            }
        }
        self.settle(|tree| tree.listing_only(&|file| are_used || !is_rom(file), || level.load_art(tree)))
    }

    fn choose(&mut self, name: Option<&str>) -> Result<LevelRef, Diagnostic> {
        let whole = self.name.clone();
        let mut levels = self.settle(|tree| GAMES.find_levels(tree, &whole))?;
        let names: Vec<String> = levels.iter().map(|entry| entry.name.clone()).collect();
        let answers_to = |entry: &LevelEntry, name: &str| {
            let LevelRef { file, level } = &entry.variants[0].source;
            let is_its_file = level.is_none() && [name, &format!("{whole}/{name}")].map(path::normalise).contains(file);
            is_its_file || level.iter().chain([&entry.name]).any(|own| own.eq_ignore_ascii_case(name))
        };
        levels.retain(|entry| name.is_none_or(|name| answers_to(entry, name)));
        let file_of = |entry: &LevelEntry| entry.variants[0].source.file.clone();
        // Maps of one name in several folders are ambiguous, but a lesson and its map are the same level.
        let is_rival = |entry: &LevelEntry, first: &LevelEntry| {
            entry.name == first.name && path::folder(&file_of(entry)) != path::folder(&file_of(first))
        };
        let problem = match (levels.as_slice(), name) {
            ([first, rest @ ..], Some(name)) if rest.iter().any(|entry| is_rival(entry, first)) => {
                let files = Vec::from_iter(levels.iter().map(file_of)).join(", ");
                format!("it has several levels named {name:?}; give --level one of {files}")
            }
            ([entry], _) | ([entry, ..], Some(_)) => return Ok(entry.variants[0].source.clone()),
            ([], Some(name)) => {
                let meant = suggestion(name, names.iter().map(String::as_str)).unwrap_or_default();
                format!("it has no level named {name:?}; `inspect` without --level lists them{meant}")
            }
            (several, None) => format!("it holds {} levels; choose one with --level", several.len()),
        };
        Err(Diagnostic::error(&self.name, problem))
    }

    /// Completes a load, and prints its diagnostics.
    fn settle<T>(&mut self, load: impl FnMut(&FileTree) -> Loaded<T>) -> Result<T, Diagnostic> {
        printed(self.complete(load))
    }

    /// Repeats a load until it has every file that it asks for.
    pub fn complete<T>(&mut self, load: impl FnMut(&FileTree) -> Loaded<T>) -> Loaded<T> {
        complete(&mut self.tree, load, |file| fetch(file, &mut self.files_read))
    }

    /// The content of one of its files, or why that cannot be had.
    pub fn read(&mut self, file: &str) -> Result<Vec<u8>, String> {
        let held = self.tree.load(|reader| reader.bytes(file).map(<[u8]>::to_vec));
        if held.needs.is_empty() {
            held.value.map_err(|error| error.message)
        } else {
            fetch(&held.needs[0], &mut self.files_read)
        }
    }
}

fn printed<T>(loaded: Loaded<T>) -> Result<T, Diagnostic> {
    print_diagnostics(&loaded.diagnostics);
    loaded.value
}

fn complete<T>(
    tree: &mut FileTree,
    mut load: impl FnMut(&FileTree) -> Loaded<T>,
    mut read: impl FnMut(&str) -> Result<Vec<u8>, String>,
) -> Loaded<T> {
    loop {
        let loaded = load(tree);
        if loaded.needs.is_empty() {
            return loaded;
        }
        for needed in loaded.needs {
            match read(&needed) {
                Ok(bytes) => tree.insert(&needed, bytes),
                Err(reason) => tree.refuse(&needed, &reason),
            }
        }
    }
}

fn fetch(file: &str, files_read: &mut Vec<PathBuf>) -> Result<Vec<u8>, String> {
    let path = in_any_case(Path::new(file));
    let bytes = read_bounded(&path, limits::FILE_BYTES).map_err(|error| reason(&error))?;
    files_read.push(path);
    Ok(bytes)
}
