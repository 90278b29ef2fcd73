//! The linters. Each version has lints of its own, so only the pinned ones can fail the tests.

use crate::process::{announce, Run};
use crate::setup::node::Node;
use crate::setup::rust::{Part, Toolchain, WASM_TARGET};
use crate::versions::Policy;
use crate::Result;

/// Selects this crate, which is outside the workspace.
pub const OWN_MANIFEST: [&str; 2] = ["--manifest-path", "xtask/Cargo.toml"];

pub struct Linters {
    policy: Policy,
    /// Lint failures from tools that are not the pinned versions. They are only reported.
    pub remarks: Vec<String>,
}

impl Linters {
    pub fn new(policy: Policy) -> Self {
        Self { policy, remarks: Vec::new() }
    }

    pub fn rust(&mut self) -> Result {
        let toolchain = match Toolchain::with(&[Part::Linters, Part::WasmTarget], self.policy) {
            Ok(toolchain) => toolchain,
            Err(fault) => return self.judge(Err(fault)),
        };
        announce("Checking the Rust formatting");
        for scope in [&["--all"][..], &OWN_MANIFEST] {
            self.judge(toolchain.cargo().args(["fmt", "--check"]).args(scope).run())?;
        }
        announce("Running clippy");
        let level: &[&str] = if self.policy == Policy::Pinned { &["-D", "warnings"] } else { &["--cap-lints", "warn"] };
        let scopes: [&[&str]; 3] = [
            &["--workspace", "--all-targets", "--all-features"],
            &["--package", "levelscope-wasm", "--target", WASM_TARGET],
            &[OWN_MANIFEST[0], OWN_MANIFEST[1], "--all-targets"],
        ];
        scopes.iter().try_for_each(|&scope| {
            let mut cargo = toolchain.cargo();
            cargo.arg("clippy").args(scope).arg("--target-dir").arg(toolchain.target_folder());
            self.judge(cargo.arg("--").args(level).run())
        })
    }

    pub fn typescript(&mut self, node: &Node) -> Result {
        announce("npm run lint");
        self.judge(node.script("lint").run())
    }

    fn judge(&mut self, outcome: Result) -> Result {
        if self.policy == Policy::Pinned {
            return outcome;
        }
        self.remarks.extend(outcome.err());
        Ok(())
    }
}
