//! The npm packages.

use std::fs;

use crate::process::{DOWNLOAD_LIMIT, Run, announce, command};
use crate::{Result, paths};

pub fn install_packages() -> Result {
    if paths::find_program("npm", &[]).is_none() {
        return Err("npm is not on PATH. Install Node.js 20.19 or later, which includes it.".into());
    }
    let modified = |file: &str| fs::metadata(paths::root().join(file)).and_then(|metadata| metadata.modified()).ok();
    // npm writes this file last, so an interrupted install counts as missing.
    let installed = modified("node_modules/.package-lock.json");
    if installed.is_some() && installed >= modified("package-lock.json") {
        return Ok(());
    }
    announce("Installing the npm packages");
    command("npm").args(["ci", "--no-audit", "--no-fund"]).run_within(DOWNLOAD_LIMIT)
}
