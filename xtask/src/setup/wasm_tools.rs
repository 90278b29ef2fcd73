//! wasm-pack, wasm-bindgen and wasm-opt. Each function gives the folders to search first so that its tool is found.

use std::path::PathBuf;

use super::rust::Toolchain;
use super::tool::{host, Tool};
use crate::versions::{self, setting, Policy, Version};
use crate::Result;

/// The first wasm-pack with `--profile`.
const OLDEST_PACK: Version = Version(0, 14, 0);
/// The oldest known to take the flags in `crate/wasm/Cargo.toml`. Up to 118, a second `--skip-pass` is refused.
const OLDEST_OPTIMISER: Version = Version(121, 0, 0);

const RUST_HOSTS: [&str; 5] = [
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
];
const BINARYEN_HOSTS: [&str; 5] = ["x86_64-linux", "aarch64-linux", "x86_64-macos", "arm64-macos", "x86_64-windows"];

/// wasm-bindgen's version must match the library's exactly.
pub fn bindgen(toolchain: &Toolchain) -> Result<Vec<PathBuf>> {
    let version = versions::locked("wasm-bindgen")?;
    let tool = Tool {
        programs: &[("wasm-bindgen", &|found| Some(found) == Version::find(version))],
        version,
        conda_package: None,
        archive: setting("WASM_BINDGEN_ARCHIVE")?,
        host: host(RUST_HOSTS),
        cargo_package: Some("wasm-bindgen-cli"),
    };
    tool.provide(toolchain.folders())
}

pub fn pack(toolchain: &Toolchain, policy: Policy) -> Result<Vec<PathBuf>> {
    let version = setting("WASM_PACK_VERSION")?;
    let tool = Tool {
        programs: &[("wasm-pack", &|found| policy.accepts(found, OLDEST_PACK, version))],
        version,
        conda_package: Some("wasm-pack"),
        archive: setting("WASM_PACK_ARCHIVE")?,
        host: host(RUST_HOSTS),
        cargo_package: Some("wasm-pack"),
    };
    tool.provide(toolchain.folders())
}

pub fn optimiser(toolchain: &Toolchain, policy: Policy) -> Result<Vec<PathBuf>> {
    let version = setting("BINARYEN_VERSION")?;
    let tool = Tool {
        programs: &[("wasm-opt", &|found| policy.accepts(found, OLDEST_OPTIMISER, version))],
        version,
        conda_package: Some("binaryen"),
        archive: setting("BINARYEN_ARCHIVE")?,
        host: host(BINARYEN_HOSTS),
        cargo_package: None,
    };
    tool.provide(toolchain.folders())
}
