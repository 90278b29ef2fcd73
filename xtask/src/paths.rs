//! Where the project, the fetched tools and other programs are.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::Result;

/// The workspace's folder.
pub fn root() -> PathBuf {
    let this_crate = env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    let mut root = PathBuf::from(this_crate);
    root.pop();
    root
}

/// A folder named by an environment variable that is set and not empty.
pub fn from_variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

pub fn home() -> Option<PathBuf> {
    from_variable(if cfg!(windows) { "USERPROFILE" } else { "HOME" })
}

/// The folder of one version of a fetched tool, in the user's cache.
pub fn cached_tool(name: &str, version: &str) -> Result<PathBuf> {
    let platform_cache = || match env::consts::OS {
        "windows" => from_variable("LOCALAPPDATA"),
        "macos" => home().map(|home| home.join("Library/Caches")),
        _ => home().map(|home| home.join(".cache")),
    };
    let cache = from_variable("XDG_CACHE_HOME").filter(|folder| folder.is_absolute()).or_else(platform_cache);
    let cache = cache.ok_or("there is no cache folder to keep tools in: set XDG_CACHE_HOME")?;
    Ok(cache.join("levelscope").join(format!("{name}-{version}")))
}

/// Where a conda environment, an unpacked release or `cargo install` may have put the programs.
pub fn program_folders(home: &Path) -> Vec<PathBuf> {
    vec![home.join("bin"), home.join("Library").join("bin"), home.to_owned()]
}

/// `first`, then the folders of `PATH`.
pub fn search_path(first: &[PathBuf]) -> Vec<PathBuf> {
    first.iter().cloned().chain(env::split_paths(&env::var_os("PATH").unwrap_or_default())).collect()
}

/// Looks for a program in `first`, then on `PATH`.
pub fn find_program(name: &str, first: &[PathBuf]) -> Option<PathBuf> {
    search_path(first).iter().find_map(|folder| program_in(folder, name))
}

pub fn program_in(folder: &Path, name: &str) -> Option<PathBuf> {
    // On Windows npm is a batch file, which `Command` does not find by its bare name.
    let endings: &[&str] = if cfg!(windows) { &[".exe", ".cmd", ".bat"] } else { &[""] };
    endings.iter().map(|ending| folder.join(format!("{name}{ending}"))).find(|path| path.is_file())
}

pub fn remove_folder(folder: &Path) -> Result {
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(format!("{}: {error}", folder.display())),
        _ => Ok(()),
    }
}

pub fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
