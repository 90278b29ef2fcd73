//! A Rust toolchain for a job: the system's if it will do, else the pinned one, from conda-forge or rustup.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{conda, first_that_works, Way};
use crate::process::{announce, command, command_with, Run, DOWNLOAD_LIMIT};
use crate::versions::{self, Policy, Version};
use crate::{paths, Result};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// rustup waits for ever when it cannot reach its server.
const RUSTUP_LIMIT: Duration = Duration::from_secs(180);
/// The first rustfmt that formats the 2024 edition.
const OLDEST_RUSTFMT: Version = Version(1, 8, 0);

/// A part of a toolchain that a plain installation may lack.
#[derive(Clone, Copy)]
pub enum Part {
    WasmTarget,
    Linters,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::WasmTarget => "the WebAssembly target",
            Self::Linters => "rustfmt and clippy",
        }
    }

    fn rustup_arguments(self) -> &'static [&'static str] {
        match self {
            Self::WasmTarget => &["target", "add", WASM_TARGET],
            Self::Linters => &["component", "add", "rustfmt", "clippy"],
        }
    }
}

#[derive(Default)]
pub struct Toolchain {
    /// Folders to search before `PATH`. The system's toolchain has none.
    folders: Vec<PathBuf>,
    rustup_name: Option<&'static str>,
    /// Whether to use a separate target folder, so that two toolchains do not rebuild each other's output.
    builds_apart: bool,
}

impl Toolchain {
    /// A toolchain for the command line and the tests.
    pub fn native() -> Result<Self> {
        Self::with(&[], Policy::Compatible)
    }

    pub fn with(parts: &[Part], policy: Policy) -> Result<Self> {
        let fault = match Self::default().checked(parts, policy) {
            Ok(system) => return Ok(system),
            Err(fault) => fault,
        };
        let version = versions::setting("RUST_VERSION")?;
        let home = paths::cached_tool("rust", version)?;
        let own = |folders, rustup_name| {
            let builds_apart = Self::default().checked(&[], Policy::Compatible).is_ok();
            Self { folders, rustup_name, builds_apart }.checked(parts, policy)
        };
        let in_conda = || own(paths::program_folders(&home), None);
        let in_rustup = || own(vec![rustup_folder(version)?], Some(version));
        if let Ok(installed) = in_conda().or_else(|_| in_rustup()) {
            return Ok(installed);
        }

        announce(&fault);
        let mut ways: Vec<Way<'_, Self>> = Vec::new();
        if conda::is_available() {
            let target = format!("rust-std-{WASM_TARGET}");
            let home = &home;
            ways.push(Box::new(move || conda::install(home, &["rust", &target], version).and_then(|()| in_conda())));
        }
        if Self::default().checked(&[], policy).is_ok() {
            ways.push(Box::new(|| add_with_rustup(parts).and_then(|()| Self::default().checked(parts, policy))));
        }
        ways.push(Box::new(|| install_with_rustup(version).and_then(|()| in_rustup())));
        let advice =
            format!("Here {fault}. Install rustup or micromamba, or your system's packages for Rust {version}.");
        first_that_works("a Rust toolchain", &ways, &advice)
    }

    pub fn folders(&self) -> &[PathBuf] {
        &self.folders
    }

    pub fn cargo(&self) -> Command {
        self.command("cargo", &[])
    }

    pub fn target_folder(&self) -> PathBuf {
        let usual = paths::root().join(paths::from_variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()));
        if self.builds_apart {
            usual.join("wasm")
        } else {
            usual
        }
    }

    /// A program that uses this toolchain, and finds `tools` before any others of their names.
    pub fn command(&self, program: &str, tools: &[PathBuf]) -> Command {
        let mut command = command_with(program, &[tools, &self.folders].concat());
        if !self.folders.is_empty() {
            // These name the toolchain that started xtask.
            for variable in ["CARGO", "RUSTC", "RUSTDOC", "RUSTUP_TOOLCHAIN"] {
                command.env_remove(variable);
            }
            command.envs(self.rustup_name.map(|name| ("RUSTUP_TOOLCHAIN", name)));
        }
        if self.builds_apart {
            command.env("CARGO_TARGET_DIR", self.target_folder());
        }
        command
    }

    fn checked(self, parts: &[Part], policy: Policy) -> Result<Self> {
        // Otherwise the system's rustc would answer for a toolchain that is not there.
        let is_there =
            self.folders.is_empty() || self.folders.iter().any(|folder| paths::program_in(folder, "rustc").is_some());
        let found = is_there.then(|| Version::of(&mut self.command("rustc", &[]))).flatten();
        let version = found.ok_or("rustc is missing or does not run")?;
        if !policy.accepts(version, versions::oldest_rust()?, versions::setting("RUST_VERSION")?) {
            return Err(format!("Rust {version} will not do"));
        }
        match parts.iter().find(|&&part| !self.has(part, version)) {
            Some(part) => Err(format!("Rust {version} lacks {}", part.name())),
            None => Ok(self),
        }
    }

    fn has(&self, part: Part, rust: Version) -> bool {
        match part {
            Part::WasmTarget => {
                let mut rustc = self.command("rustc", &[]);
                let folder = rustc.args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
                folder.map_or(false, |folder| Path::new(&folder).is_dir())
            }
            // Clippy 0.1.N belongs to Rust 1.N.
            Part::Linters => {
                Version::of(self.cargo().arg("fmt")) >= Some(OLDEST_RUSTFMT)
                    && Version::of(self.cargo().arg("clippy")) == Some(Version(0, 1, rust.1))
            }
        }
    }
}

fn rustup_folder(version: &str) -> Result<PathBuf> {
    let mut rustup = command("rustup");
    let rustc = rustup.args(["which", "--toolchain", version, "rustc"]).env("RUSTUP_AUTO_INSTALL", "0").read();
    let folder = rustc.and_then(|rustc| Some(Path::new(&rustc).parent()?.to_owned()));
    folder.ok_or_else(|| format!("rustup does not have Rust {version}"))
}

fn add_with_rustup(parts: &[Part]) -> Result {
    parts.iter().try_for_each(|part| {
        announce(&format!("Fetching {} with rustup (up to {} s)", part.name(), RUSTUP_LIMIT.as_secs()));
        command("rustup").args(part.rustup_arguments()).run_within(RUSTUP_LIMIT)
    })
}

/// Installs the toolchain beside the user's, and leaves their default as it is.
fn install_with_rustup(version: &str) -> Result {
    announce(&format!("Fetching Rust {version} with rustup (up to {} s)", DOWNLOAD_LIMIT.as_secs()));
    command("rustup")
        .args(["toolchain", "install", version, "--no-self-update", "--profile", "minimal"])
        .args(["--component", "rustfmt", "--component", "clippy", "--target", WASM_TARGET])
        .run_within(DOWNLOAD_LIMIT)
}
