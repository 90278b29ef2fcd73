//! One tool: the user's own if its version will do, else one that is fetched into the cache.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::rust::Toolchain;
use super::{conda, first_that_works, Way};
use crate::process::{announce, command, command_with, Run, DOWNLOAD_LIMIT};
use crate::versions::Version;
use crate::{paths, Result};

const CONNECT_SECONDS: &str = "10";
const COMPILE_LIMIT: Duration = Duration::from_secs(1800);

/// A program, and whether a version of it will do.
pub type Requirement<'a> = (&'a str, &'a dyn Fn(Version) -> bool);

pub struct Tool<'a> {
    /// The first program gives the tool its name.
    pub programs: &'a [Requirement<'a>],
    /// The version to fetch.
    pub version: &'a str,
    pub conda_package: Option<&'a str>,
    /// The address of a release, with `{version}` and `{host}` to fill in.
    pub archive: &'a str,
    /// This machine's name in that address, if there is a release for it.
    pub host: Option<&'a str>,
    pub cargo_package: Option<&'a str>,
}

impl Tool<'_> {
    fn name(&self) -> &str {
        self.programs[0].0
    }

    /// The folders to search first so that the tool is found: none if it is in `elsewhere` or on `PATH`.
    pub fn provide(&self, elsewhere: &[PathBuf]) -> Result<Vec<PathBuf>> {
        let fault = match self.check(elsewhere) {
            Ok(()) => return Ok(Vec::new()),
            Err(fault) => fault,
        };
        let home = paths::cached_tool(self.name(), self.version)?;
        let folders = paths::program_folders(&home);
        let checked = || self.check(&folders).map(|()| folders.clone());
        if let Ok(folders) = checked() {
            return Ok(folders);
        }
        announce(&fault);
        let mut ways: Vec<Way<'_, Vec<PathBuf>>> = Vec::new();
        if let Some(package) = self.conda_package.filter(|_| conda::is_available()) {
            let home = &home;
            ways.push(Box::new(move || conda::install(home, &[package], self.version).and_then(|()| checked())));
        }
        ways.push(Box::new(|| self.download(&home).and_then(|()| checked())));
        if let Some(package) = self.cargo_package {
            // The newest dependencies may need a newer Rust, and the locked ones may have been withdrawn.
            for options in [&[][..], &["--locked"]] {
                let home = &home;
                ways.push(Box::new(move || self.compile(home, package, options).and_then(|()| checked())));
            }
        }
        let what = format!("{} {}", self.name(), self.version);
        first_that_works(&what, &ways, &format!("Here {fault}. Install {what}, and put it on PATH."))
    }

    fn check(&self, folders: &[PathBuf]) -> Result {
        self.programs.iter().try_for_each(|(program, will_do)| match Version::of(&mut command_with(program, folders)) {
            Some(version) if will_do(version) => Ok(()),
            Some(version) => Err(format!("{program} {version} will not do")),
            None => Err(format!("{program} is missing or does not run")),
        })
    }

    fn download(&self, home: &Path) -> Result {
        let host = self.host.ok_or_else(|| format!("there is no prebuilt release for {OS} on {ARCH}"))?;
        let address = self.archive.replace("{version}", self.version).replace("{host}", host);
        announce(&format!("Downloading {address}"));
        paths::remove_folder(home)?;
        fs::create_dir_all(home).map_err(|error| format!("{}: {error}", home.display()))?;
        let archive = "release.archive";
        command("curl")
            .args(["--fail", "--location", "--progress-bar", "--connect-timeout", CONNECT_SECONDS])
            .args(["--output", archive, &address])
            .current_dir(home)
            .run_within(DOWNLOAD_LIMIT)?;
        // Windows' own tar reads zips, and Git's, which may come first on PATH, does not.
        let system = paths::from_variable("SystemRoot").map(|windows| windows.join("System32"));
        command_with("tar", &Vec::from_iter(system))
            .args(["-xf", archive, "--strip-components=1"])
            .current_dir(home)
            .run()?;
        fs::remove_file(home.join(archive)).map_err(|error| format!("{archive}: {error}"))
    }

    fn compile(&self, home: &Path, package: &str, options: &[&str]) -> Result {
        let mut cargo = Toolchain::native()?.cargo();
        announce(&format!("Compiling {} {}. This takes a minute or two, once", self.name(), self.version));
        cargo
            .args(["install", package, "--force", "--version", self.version, "--bin", self.name(), "--root"])
            .arg(home)
            .args(options)
            // Optimising the tool takes minutes and saves seconds.
            .env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0")
            .run_within(COMPILE_LIMIT)
    }
}

/// Picks this machine's name from those for Linux on x86-64 and Arm, macOS on the same two, and Windows.
pub fn host(names: [&str; 5]) -> Option<&str> {
    match (OS, ARCH) {
        ("linux", "x86_64") => Some(names[0]),
        ("linux", "aarch64") => Some(names[1]),
        ("macos", "x86_64") => Some(names[2]),
        ("macos", "aarch64") => Some(names[3]),
        ("windows", _) => Some(names[4]),
        _ => None,
    }
}
