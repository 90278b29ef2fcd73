//! wasm-pack and wasm-bindgen: already installed, else a prebuilt release, else compiled.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::first_that_works;
use super::rust::Toolchain;
use crate::process::{DOWNLOAD_LIMIT, Run, announce, command, command_with};
use crate::{Result, paths, versions};

const CONNECT_SECONDS: &str = "10";
const COMPILE_LIMIT: Duration = Duration::from_secs(1800);

struct Tool {
    program: &'static str,
    package: &'static str,
    version: String,
    /// Whether another installed version is of no use.
    exact: bool,
    /// The address of a release, with `{version}` and `{host}` to fill in.
    archive: &'static str,
}

/// The folders to search before `PATH` so that both tools are found.
pub fn folders(toolchain: &Toolchain) -> Result<Vec<PathBuf>> {
    let bindgen = Tool {
        program: "wasm-bindgen",
        package: "wasm-bindgen-cli",
        version: versions::locked("wasm-bindgen")?,
        exact: true,
        archive: versions::setting("WASM_BINDGEN_ARCHIVE")?,
    };
    let pack = Tool {
        program: "wasm-pack",
        package: "wasm-pack",
        version: versions::setting("WASM_PACK_VERSION")?.into(),
        exact: false,
        archive: versions::setting("WASM_PACK_ARCHIVE")?,
    };
    [bindgen, pack].iter().map(|tool| tool.provide(toolchain)).collect()
}

impl Tool {
    /// Returns the tool's folder in the cache, which stays absent if the tool is installed elsewhere.
    fn provide(&self, toolchain: &Toolchain) -> Result<PathBuf> {
        let Self { program, package, version, .. } = self;
        let home = paths::cached_tool(program, version)?;
        let bin = home.join("bin");
        let folders = [toolchain.folders(), std::slice::from_ref(&bin)].concat();
        let check = || self.check(&folders);
        if check().is_err() {
            first_that_works(
                &format!("{program} {version}"),
                &[&|| self.download(&bin).and_then(|()| check()), &|| self.compile(&home).and_then(|()| check())],
                &format!("Put it on PATH, for example with `cargo install {package} --version {version}`."),
            )?;
        }
        Ok(bin)
    }

    fn check(&self, folders: &[PathBuf]) -> Result {
        let answer = command_with(self.program, folders).arg("--version").read();
        let answer = answer.ok_or_else(|| format!("{} does not run", self.program))?;
        if self.exact && !answer.split_whitespace().any(|word| word == self.version) {
            return Err(format!("found {answer}"));
        }
        Ok(())
    }

    fn download(&self, bin: &Path) -> Result {
        let host = release_host().ok_or_else(|| format!("there is no prebuilt release for {OS} on {ARCH}"))?;
        let address = self.archive.replace("{version}", &self.version).replace("{host}", host);
        announce(&format!("Downloading {address}"));
        fs::create_dir_all(bin).map_err(|error| format!("{}: {error}", bin.display()))?;
        let archive = "release.tar.gz";
        command("curl")
            .args(["--fail", "--location", "--progress-bar", "--connect-timeout", CONNECT_SECONDS])
            .args(["--output", archive, &address])
            .current_dir(bin)
            .run_within(DOWNLOAD_LIMIT)?;
        command("tar").args(["-xzf", archive, "--strip-components=1"]).current_dir(bin).run()?;
        fs::remove_file(bin.join(archive)).map_err(|error| format!("{archive}: {error}"))
    }

    fn compile(&self, home: &Path) -> Result {
        announce(&format!("Compiling {} {}. This takes a minute or two, once", self.program, self.version));
        command("cargo")
            .args(["install", self.package, "--force", "--version", &self.version, "--bin", self.program, "--root"])
            .arg(home)
            // Optimising the tool takes minutes and saves seconds.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .run_within(COMPILE_LIMIT)
    }
}

/// This machine's name in the file names of releases.
fn release_host() -> Option<&'static str> {
    match (OS, ARCH) {
        ("linux", "x86_64") => Some("x86_64-unknown-linux-musl"),
        ("linux", "aarch64") => Some("aarch64-unknown-linux-musl"),
        ("macos", "x86_64") => Some("x86_64-apple-darwin"),
        ("macos", "aarch64") => Some("aarch64-apple-darwin"),
        ("windows", _) => Some("x86_64-pc-windows-msvc"),
        _ => None,
    }
}
