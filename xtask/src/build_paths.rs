//! Keeps the builder's folders, which may hold a user's name, out of the module's panic messages.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::process::Run;
use crate::setup::rust::Toolchain;
use crate::{paths, Result};

const FLAGS: &str = "CARGO_ENCODED_RUSTFLAGS";
const FLAG_SEPARATOR: &str = "\x1f";

/// Each source folder, and the name that replaces it in the module.
pub struct BuildPaths(Vec<(PathBuf, &'static str)>);

impl BuildPaths {
    pub fn of(toolchain: &Toolchain) -> Self {
        let cargo_home = paths::from_variable("CARGO_HOME").or_else(|| Some(paths::home()?.join(".cargo")));
        let cargo_home = cargo_home.map(|home| paths::root().join(home));
        let sysroot = toolchain.command("rustc", &[]).args(["--print", "sysroot"]).read().map(PathBuf::from);
        let folders = [
            (Some(paths::root().join("crate")), "crate"),
            (Some(toolchain.target_folder().join("wasm32-unknown-unknown")), "target"),
            (cargo_home.as_ref().map(|home| home.join("registry").join("src")), "registry"),
            (cargo_home.as_ref().map(|home| home.join("git").join("checkouts")), "git"),
            // Where the standard library's sources are installed, rustc names those.
            (sysroot.map(|sysroot| sysroot.join("lib").join("rustlib").join("src")), "rustc"),
        ];
        Self(folders.into_iter().filter_map(|(folder, name)| Some((folder?, name))).collect())
    }

    /// The variable to set, with the user's own flags kept. This form allows spaces in paths.
    pub fn rustflags(&self) -> (&'static str, String) {
        let plain = || env::var("RUSTFLAGS").map(|flags| Vec::from_iter(flags.split_whitespace()).join(FLAG_SEPARATOR));
        let own = env::var(FLAGS).or_else(|_| plain()).ok().filter(|flags| !flags.is_empty());
        let remaps = self.0.iter().map(|(folder, name)| format!("--remap-path-prefix={}={name}", folder.display()));
        (FLAGS, Vec::from_iter(own.into_iter().chain(remaps)).join(FLAG_SEPARATOR))
    }

    pub fn check(&self, module: &Path) -> Result {
        let bytes = fs::read(module).map_err(|error| format!("{}: {error}", module.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        match self.0.iter().find(|(folder, _)| text.contains(&*folder.to_string_lossy())) {
            Some((folder, _)) => Err(format!("{} holds the builder's path {}", module.display(), folder.display())),
            None => Ok(()),
        }
    }
}
