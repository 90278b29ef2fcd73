//! The steps of each task.

use crate::arguments::Profile;
use crate::lint::{Linters, OWN_MANIFEST};
use crate::process::{announce, Run};
use crate::setup::browser;
use crate::setup::node::Node;
use crate::setup::rust::Toolchain;
use crate::versions::Policy;
use crate::wasm::{self, Shrink};
use crate::{paths, Result};

/// The tools that every task but `serve`, `regenerate` and `fuzz` needs.
pub struct Tasks {
    policy: Policy,
    rust: Toolchain,
    node: Node,
}

/// Skips all that the first picture does not need: the types, and so the native build, and the shrinking.
pub fn serve(profile: Profile, port: Option<u16>) -> Result {
    let node = Node::with_packages()?;
    wasm::compile(profile, Shrink::No, Policy::Compatible)?;
    bundle(&node)?;
    announce("Serving the page. Ctrl+C stops it");
    let mut server = node.script("serve");
    if let Some(port) = port {
        server.args(["--", "--port", &port.to_string()]);
    }
    server.run()
}

/// Runs the tests so that they rewrite their generated files and snapshots.
pub fn regenerate() -> Result {
    announce("Rewriting the generated files and the snapshots. Review them with `git diff`");
    let mut cargo = Toolchain::native()?.cargo();
    cargo.args(["test", "--workspace", "--no-fail-fast"]);
    cargo.env("LEVELSCOPE_REGENERATE", "1").env("INSTA_UPDATE", "always").run()
}

impl Tasks {
    pub fn new(policy: Policy) -> Result<Self> {
        Ok(Self { policy, rust: Toolchain::native()?, node: Node::with_packages()? })
    }

    pub fn build(&self, profile: Profile) -> Result {
        announce("Generating the TypeScript types");
        // With no package named, the libraries get the features that the tests give them, and are compiled once for both.
        self.rust.cargo().args(["run", "--quiet", "--example", "typescript", "--", "web/generated/types.ts"]).run()?;
        wasm::compile(profile, Shrink::Yes, self.policy)?;
        bundle(&self.node)
    }

    pub fn dist(&self) -> Result {
        self.build(Profile::Release)?;
        let dist = paths::root().join("dist");
        paths::remove_folder(&dist)?;
        let copied = paths::copy_folder(&paths::root().join("web/dist"), &dist.join("site"));
        copied.map_err(|error| format!("{} cannot be written: {error}", dist.display()))?;
        announce("The site is in dist/site. Packing the npm tarball into dist");
        self.node.script("package").run()
    }

    pub fn test(&self) -> Result {
        let mut linters = Linters::new(self.policy);
        linters.rust()?;
        announce("Running the Rust tests");
        // This also builds the command line, which the browser tests compare with.
        for scope in [&["--workspace"][..], &OWN_MANIFEST] {
            self.rust.cargo().arg("test").args(scope).arg("--target-dir").arg(self.rust.target_folder()).run()?;
        }
        self.dist()?;
        linters.typescript(&self.node)?;
        for script in ["typecheck", "test:unit"] {
            announce(&format!("npm run {script}"));
            self.node.script(script).run()?;
        }
        self.in_browser("browser tests", "test:e2e")?;
        for remark in &linters.remarks {
            announce(&format!("A lint counts only with --pinned: {remark}"));
        }
        announce("Every test passed");
        Ok(())
    }

    pub fn bench(&self) -> Result {
        self.build(Profile::Release)?;
        announce("Running the native benchmarks");
        let packages = ["--package", "levelscope", "--package", "levelscope-bench"];
        self.rust.cargo().args(["build", "--release"]).args(packages).run()?;
        let program = self.rust.target_folder().join("release/bench");
        self.rust.command(&program.to_string_lossy(), &self.node.folders).run()?;
        self.in_browser("benchmarks", "bench")
    }

    pub fn pictures(&self, profile: Profile) -> Result {
        self.build(profile)?;
        self.in_browser("script that takes the manual's pictures", "pictures")
    }

    fn in_browser(&self, what: &str, script: &str) -> Result {
        let browser = browser::provide(&self.node)?;
        announce(&format!("Running the {what} in {}", browser.display()));
        // Some npm scripts run cargo.
        let mut npm = self.rust.command("npm", &self.node.folders);
        npm.args(["run", "--silent", script]).env(browser::SETTING, browser).run()
    }
}

fn bundle(node: &Node) -> Result {
    announce("Bundling the page into web/dist");
    node.script("build").run()
}
