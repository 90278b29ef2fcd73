//! A Rust toolchain with the parts that a task needs: the system's if it has them, else conda-forge's.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::first_that_works;
use crate::process::{DOWNLOAD_LIMIT, Run, announce, command, command_with};
use crate::{Result, paths, versions};

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// rustup waits for ever when it cannot reach its server.
const RUSTUP_LIMIT: Duration = Duration::from_secs(180);

/// A part of a toolchain that a plain installation may lack.
#[derive(Clone, Copy)]
pub enum Part {
    WasmTarget,
    Linters,
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Self::WasmTarget => "Rust's WebAssembly target",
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

pub enum Toolchain {
    System,
    /// The folder of a conda environment's programs.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn with(part: Part) -> Result<Self> {
        let version = versions::setting("RUST_VERSION")?;
        let environment = paths::cached_tool("rust", version)?;
        if let Ok(installed) = Self::System.having(part).or_else(|_| Self::in_environment(&environment, part)) {
            return Ok(installed);
        }
        let from_conda = || {
            create_environment(&environment, version)?;
            Self::in_environment(&environment, part)
        };
        let from_rustup = || {
            announce(&format!("Fetching {} with rustup (up to {} s)", part.name(), RUSTUP_LIMIT.as_secs()));
            command("rustup").args(part.rustup_arguments()).run_within(RUSTUP_LIMIT)?;
            Self::System.having(part)
        };
        let advice = format!(
            "Run `rustup {}`, or install micromamba, or install your system's package for it.",
            part.rustup_arguments().join(" ")
        );
        match paths::find_program("micromamba", &[]) {
            Some(_) => first_that_works(part.name(), &[&from_conda, &from_rustup], &advice),
            None => first_that_works(part.name(), &[&from_rustup], &advice),
        }
    }

    /// The folders to search before `PATH`.
    pub fn folders(&self) -> &[PathBuf] {
        match self {
            Self::System => &[],
            Self::Conda(folder) => std::slice::from_ref(folder),
        }
    }

    pub fn cargo(&self) -> Command {
        self.command("cargo", &[])
    }

    /// A program that uses this toolchain, and finds `tools` before any others of their names.
    pub fn command(&self, program: &str, tools: &[PathBuf]) -> Command {
        let Self::Conda(folder) = self else {
            return command_with(program, tools);
        };
        // A tool's folder may be the one that holds the system's cargo, so the toolchain goes first.
        let mut command = command_with(program, &[std::slice::from_ref(folder), tools].concat());
        // These name the toolchain that started xtask.
        command.env_remove("CARGO").env_remove("RUSTC").env_remove("RUSTUP_TOOLCHAIN");
        // Two compilers that shared a folder would keep rebuilding each other's output.
        let target = paths::from_variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
        command.env("CARGO_TARGET_DIR", paths::root().join(target).join("wasm"));
        command
    }

    fn in_environment(environment: &Path, part: Part) -> Result<Self> {
        let folder = if cfg!(windows) { environment.join("Library").join("bin") } else { environment.join("bin") };
        paths::program_in(&folder, "rustc").ok_or_else(|| format!("{} has no rustc", folder.display()))?;
        Self::Conda(folder).having(part)
    }

    fn having(self, part: Part) -> Result<Self> {
        let present = match part {
            Part::WasmTarget => {
                let folder =
                    self.command("rustc", &[]).args(["--print", "target-libdir", "--target", WASM_TARGET]).read();
                folder.is_some_and(|folder| Path::new(&folder).is_dir())
            }
            Part::Linters => {
                ["fmt", "clippy"].iter().all(|tool| self.cargo().args([tool, "--version"]).read().is_some())
            }
        };
        if present { Ok(self) } else { Err(format!("the toolchain lacks {}", part.name())) }
    }
}

fn create_environment(environment: &Path, version: &str) -> Result {
    announce(&format!("Fetching Rust {version}, wasm-pack and wasm-opt from conda-forge"));
    let created = command("micromamba")
        .args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"])
        .arg(environment)
        .args([format!("rust={version}"), format!("rust-std-{WASM_TARGET}={version}")])
        .args([format!("wasm-pack={}", versions::setting("WASM_PACK_VERSION")?), "binaryen".into()])
        .run_within(DOWNLOAD_LIMIT);
    if created.is_err() {
        // micromamba refuses to install into what a failed attempt leaves, if it leaves anything.
        fs::remove_dir_all(environment).ok();
    }
    created
}
