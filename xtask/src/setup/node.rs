//! Node.js, npm and the npm packages.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::tool::{host, Tool};
use crate::process::{announce, command_with, Run, DOWNLOAD_LIMIT};
use crate::versions::{setting, Version};
use crate::{paths, Result};

/// The first npm that reads the format of `package-lock.json`.
const OLDEST_NPM: Version = Version(7, 0, 0);

const HOSTS: [&str; 5] =
    ["linux-x64.tar.gz", "linux-arm64.tar.gz", "darwin-x64.tar.gz", "darwin-arm64.tar.gz", "win-x64.zip"];

/// Whether both Vite and Vitest run on it.
fn is_supported(node: Version) -> bool {
    matches!(node, Version(20, 19.., _) | Version(22, 12.., _) | Version(24.., _, _))
}

pub struct Node {
    /// Folders to search before `PATH`.
    pub folders: Vec<PathBuf>,
}

impl Node {
    pub fn with_packages() -> Result<Self> {
        let tool = Tool {
            programs: &[("node", &is_supported), ("npm", &|found| found >= OLDEST_NPM)],
            version: setting("NODE_VERSION")?,
            conda_package: Some("nodejs"),
            archive: setting("NODE_ARCHIVE")?,
            host: host(HOSTS),
            cargo_package: None,
        };
        let node = Self { folders: tool.provide(&[])? };
        if !node.has_packages() {
            announce("Installing the npm packages");
            let options = ["--include=dev", "--include=optional", "--no-audit", "--no-fund"];
            node.command("npm").arg("ci").args(options).run_within(DOWNLOAD_LIMIT)?;
        }
        Ok(node)
    }

    /// A command for `node` or `npm`.
    pub fn command(&self, program: &str) -> Command {
        command_with(program, &self.folders)
    }

    pub fn script(&self, name: &str) -> Command {
        let mut npm = self.command("npm");
        npm.args(["run", "--silent", name]);
        npm
    }

    fn has_packages(&self) -> bool {
        let modified = |file: &str| fs::metadata(paths::root().join(file)).and_then(|file| file.modified()).ok();
        // npm writes this file last, so an interrupted install counts as missing.
        let installed = modified("node_modules/.package-lock.json");
        // Under a Node that is too old, npm silently leaves out Vite's native part.
        let loads = || self.command("node").args(["--eval", "import('vite')"]).stdin(Stdio::null()).read().is_some();
        installed.is_some() && installed >= modified("package-lock.json") && loads()
    }
}
