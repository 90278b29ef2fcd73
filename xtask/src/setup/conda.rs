//! Packages from conda-forge, for those who have micromamba.

use std::path::Path;

use crate::process::{announce, command, Run, DOWNLOAD_LIMIT};
use crate::{paths, Result};

pub fn is_available() -> bool {
    paths::find_program("micromamba", &[]).is_some()
}

/// Makes `home` an environment with these packages, each of them at `version`.
pub fn install(home: &Path, packages: &[&str], version: &str) -> Result {
    announce(&format!("Fetching {} {version} from conda-forge", packages.join(" and ")));
    // micromamba refuses to install into what a failed attempt has left.
    paths::remove_folder(home)?;
    command("micromamba")
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix"])
        .arg(home)
        .args(packages.iter().map(|package| format!("{package}={version}")))
        .run_within(DOWNLOAD_LIMIT)
}
