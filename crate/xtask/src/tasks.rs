//! The steps of each task.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::arguments::Profile;
use crate::process::{Run, announce, command};
use crate::setup::rust::{Part, Toolchain, WASM_TARGET};
use crate::setup::{browser, node, wasm_tools};
use crate::{Result, paths};

const DENY_WARNINGS: [&str; 3] = ["--", "-D", "warnings"];

/// Whether to make the download smaller and the build longer, with a starter module and with wasm-opt.
#[derive(PartialEq, Eq)]
enum Shrink {
    Yes,
    No,
}

pub fn build(profile: Profile) -> Result {
    node::install_packages()?;
    announce("Generating the TypeScript types");
    // With no package named, the libraries get the features that the tests give them, and are compiled once for both.
    command("cargo").args(["run", "--quiet", "--example", "typescript", "--", "web/generated/types.ts"]).run()?;
    compile_wasm(profile, Shrink::Yes)?;
    bundle()
}

pub fn dist() -> Result {
    build(Profile::Release)?;
    let dist = paths::root().join("dist");
    let emptied = if dist.exists() { fs::remove_dir_all(&dist) } else { Ok(()) };
    let copied = emptied.and_then(|()| copy_folder(&paths::root().join("web/dist"), &dist.join("site")));
    copied.map_err(|error| format!("{} cannot be written: {error}", dist.display()))?;
    announce("The site is in dist/site. Packing the npm tarball into dist");
    npm_script("package").run()
}

/// Skips all that the first picture does not need: the types, and so the native build, and the shrinking.
pub fn serve(profile: Profile, port: Option<u16>) -> Result {
    node::install_packages()?;
    compile_wasm(profile, Shrink::No)?;
    bundle()?;
    announce("Serving the page. Ctrl+C stops it");
    let mut server = npm_script("serve");
    if let Some(port) = port {
        server.args(["--", "--port", &port.to_string()]);
    }
    server.run()
}

pub fn test() -> Result {
    lint_rust()?;
    announce("Running the Rust tests");
    // This also builds the command line, which the browser tests compare with.
    command("cargo").args(["test", "--workspace"]).run()?;
    dist()?;
    for script in ["lint", "typecheck", "test:unit"] {
        announce(&format!("npm run {script}"));
        npm_script(script).run()?;
    }
    let browser = browser::provide()?;
    announce(&format!("Running the browser tests in {}", browser.display()));
    npm_script("test:e2e").env(browser::SETTING, browser).run()?;
    announce("Every check passed");
    Ok(())
}

pub fn bench() -> Result {
    build(Profile::Release)?;
    announce("Running the native benchmarks");
    command("cargo").args(["build", "--release", "--package", "levelscope", "--package", "levelscope-bench"]).run()?;
    let target = paths::from_variable("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into());
    command(&paths::root().join(target).join("release/bench").to_string_lossy()).run()?;
    let browser = browser::provide()?;
    announce(&format!("Running the benchmarks in {}", browser.display()));
    npm_script("bench").env(browser::SETTING, browser).run()
}

fn lint_rust() -> Result {
    let native = Toolchain::with(Part::Linters)?;
    announce("Checking the Rust formatting");
    native.cargo().args(["fmt", "--all", "--check"]).run()?;
    announce("Running clippy");
    native.cargo().args(["clippy", "--workspace", "--all-targets", "--all-features"]).args(DENY_WARNINGS).run()?;
    // If the system's toolchain has the target but not clippy, the other one has both.
    let wasm = if matches!(native, Toolchain::Conda(_)) { native } else { Toolchain::with(Part::WasmTarget)? };
    announce("Running clippy for WebAssembly");
    wasm.cargo().args(["clippy", "--package", "levelscope-wasm", "--target", WASM_TARGET]).args(DENY_WARNINGS).run()
}

fn compile_wasm(profile: Profile, shrink: Shrink) -> Result {
    let toolchain = Toolchain::with(Part::WasmTarget)?;
    let tools = wasm_tools::folders(&toolchain)?;
    let has_optimiser = paths::find_program("wasm-opt", toolchain.folders()).is_some();
    let compile = |folder: &Path, cargo_options: &[&str]| {
        let mut wasm_pack = toolchain.command("wasm-pack", &tools);
        wasm_pack.args(["build", "crate/wasm", "--target", "web", "--mode", "no-install", "--no-pack"]);
        wasm_pack.args(["--out-name", "levelscope", "--out-dir"]).arg(folder);
        wasm_pack.args(match profile {
            Profile::Dev => &["--dev"][..],
            Profile::Release => &["--profile", "web"],
        });
        wasm_pack.args((shrink == Shrink::No || !has_optimiser).then_some("--no-opt")).args(cargo_options).run()
    };
    let [whole, starter] = ["wasm", "starter"].map(|name| paths::root().join("web/generated").join(name));
    announce("Compiling the WebAssembly module");
    compile(&whole, &[])?;
    if shrink == Shrink::No || profile == Profile::Dev {
        return copy_folder(&whole, &starter).map_err(|error| format!("{}: {error}", starter.display()));
    }
    announce("Compiling the starter module, for the first screen");
    // Its one level is small, so no crate needs to be built for speed.
    let for_size =
        ["sim", "render"].map(|name| format!("--config=profile.web.package.levelscope-{name}.opt-level='z'"));
    compile(&starter, &["--", "--no-default-features", &for_size[0], &for_size[1]])
}

fn bundle() -> Result {
    announce("Bundling the page into web/dist");
    npm_script("build").run()
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() { copy_folder(&from, &to) } else { fs::copy(from, to).map(drop) }?;
    }
    Ok(())
}

fn npm_script(name: &str) -> Command {
    let mut npm = command("npm");
    npm.args(["run", "--silent", name]);
    npm
}
