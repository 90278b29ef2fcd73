//! Compiles the WebAssembly module into `web/generated`.

use crate::arguments::Profile;
use crate::build_paths::BuildPaths;
use crate::process::{announce, Run};
use crate::setup::rust::{Part, Toolchain};
use crate::setup::wasm_tools;
use crate::versions::Policy;
use crate::{paths, Result};

/// Whether to make the download smaller and the build longer, with wasm-opt.
#[derive(PartialEq, Eq)]
pub enum Shrink {
    Yes,
    No,
}

pub fn compile(profile: Profile, shrink: Shrink, policy: Policy) -> Result {
    let shrinks = shrink == Shrink::Yes && profile == Profile::Release;
    let toolchain = Toolchain::with(&[Part::WasmTarget], policy)?;
    let optimiser = match shrinks.then(|| wasm_tools::optimiser(&toolchain, policy)).transpose() {
        Err(fault) if policy == Policy::Compatible => {
            announce(&format!("Going on without wasm-opt, so the module will be larger: {fault}"));
            None
        }
        outcome => outcome?,
    };
    let skips_optimiser = optimiser.is_none();
    let tools =
        [wasm_tools::bindgen(&toolchain)?, wasm_tools::pack(&toolchain, policy)?, optimiser.unwrap_or_default()];
    let build_paths = (profile == Profile::Release).then(|| BuildPaths::of(&toolchain));

    announce("Compiling the WebAssembly module");
    let folder = paths::root().join("web/generated/wasm");
    let mut wasm_pack = toolchain.command("wasm-pack", &tools.concat());
    wasm_pack.args(["build", "crate/wasm", "--target", "web", "--mode", "no-install", "--no-pack"]);
    wasm_pack.args(["--out-name", "levelscope", "--out-dir"]).arg(&folder);
    wasm_pack.args(match profile {
        Profile::Dev => &["--dev"][..],
        Profile::Release => &["--profile", "web"],
    });
    wasm_pack.envs(build_paths.as_ref().map(BuildPaths::rustflags));
    wasm_pack.args(skips_optimiser.then_some("--no-opt")).run()?;
    match &build_paths {
        Some(build_paths) if shrinks => build_paths.check(&folder.join("levelscope_bg.wasm")),
        _ => Ok(()),
    }
}
