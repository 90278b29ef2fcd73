//! A Chromium-based browser for the browser tests.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::first_that_works;
use super::node::Node;
use crate::process::{announce, command, Run, DOWNLOAD_LIMIT};
use crate::{paths, Result};

/// The environment variable that names the browser, for xtask and for the tests.
pub const SETTING: &str = "LEVELSCOPE_BROWSER";

const PLAYWRIGHT_LIMIT: Duration = Duration::from_secs(300);

const PROGRAMS: [&str; 5] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const MACOS_APPLICATIONS: [&str; 3] = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_FOLDERS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"];
const WINDOWS_PROGRAMS: [&str; 2] = [r"Google\Chrome\Application\chrome.exe", r"Microsoft\Edge\Application\msedge.exe"];

pub fn provide(node: &Node) -> Result<PathBuf> {
    if let Some(chosen) = paths::from_variable(SETTING) {
        let found =
            if chosen.is_file() { Some(chosen.clone()) } else { paths::find_program(&chosen.to_string_lossy(), &[]) };
        return found.ok_or_else(|| format!("{SETTING} is {}, which is not a program", chosen.display()));
    }
    if let Some(browser) = installed().or_else(|| playwrights_own(node)) {
        return Ok(browser);
    }
    let advice = format!("Install Chromium, Chrome or Edge, or set {SETTING} to the path of one.");
    first_that_works("a browser", &[Box::new(|| download_with_playwright(node)), Box::new(install_with_apt)], &advice)
}

fn installed() -> Option<PathBuf> {
    let on_path = PROGRAMS.iter().filter_map(|name| paths::find_program(name, &[]));
    on_path.chain(usual_places()).find(|browser| works(browser))
}

fn usual_places() -> Vec<PathBuf> {
    match env::consts::OS {
        "macos" => {
            MACOS_APPLICATIONS.map(|name| format!("/Applications/{name}.app/Contents/MacOS/{name}").into()).into()
        }
        "windows" => {
            let folders = WINDOWS_FOLDERS.into_iter().filter_map(paths::from_variable);
            folders.flat_map(|folder| WINDOWS_PROGRAMS.map(|program| folder.join(program))).collect()
        }
        _ => vec!["/opt/google/chrome/chrome".into()],
    }
}

/// On Linux the file may be a placeholder for a snap, or lack its libraries. On Windows, asking opens a window.
fn works(browser: &Path) -> bool {
    browser.is_file() && (cfg!(windows) || Command::new(browser).arg("--version").read().is_some())
}

fn playwrights_own(node: &Node) -> Option<PathBuf> {
    let path =
        node.command("node").args(["--print", "require('@playwright/test').chromium.executablePath()"]).read()?;
    Some(PathBuf::from(path)).filter(|browser| works(browser))
}

fn download_with_playwright(node: &Node) -> Result<PathBuf> {
    announce(&format!("Downloading Playwright's Chromium (up to {} s)", PLAYWRIGHT_LIMIT.as_secs()));
    // Not through npx: stopping that at the time limit would leave the download running.
    node.command("node")
        .args(["node_modules/@playwright/test/cli.js", "install", "--no-shell", "chromium"])
        .run_within(PLAYWRIGHT_LIMIT)?;
    playwrights_own(node).ok_or_else(|| "Playwright's Chromium does not start".into())
}

fn install_with_apt() -> Result<PathBuf> {
    if paths::find_program("apt-get", &[]).is_none() || command("id").arg("-u").read().as_deref() != Some("0") {
        return Err("installing a system package needs apt-get and root".into());
    }
    announce("Installing Chromium with apt-get");
    for arguments in [&["update"][..], &["install", "--yes", "--no-install-recommends", "chromium"]] {
        let mut apt = command("apt-get");
        apt.arg("-qq").args(arguments).env("DEBIAN_FRONTEND", "noninteractive").run_within(DOWNLOAD_LIMIT)?;
    }
    installed().ok_or_else(|| "the installed Chromium does not start".into())
}
