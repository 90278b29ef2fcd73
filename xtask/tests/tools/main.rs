//! Which tools the tasks use, on machines with older and newer ones. The stand-ins are a shell script.
#![cfg(unix)]

mod machine;

use std::fs;

use machine::{locked_bindgen, pinned, Machine};

fn with_conda() -> Machine {
    Machine::new().with("micromamba", "2")
}

fn with_downloads() -> Machine {
    Machine::new().with("curl", "8").with("tar", "1")
}

fn with_rustup() -> Machine {
    Machine::new().with("rustup", "1.28.0")
}

#[test]
fn newer_tools_and_the_oldest_that_work_are_used_as_they_are() {
    let oldest = [("wasm-pack", "0.14.0"), ("wasm-opt", "121"), ("node", "20.19.0"), ("npm", "7.0.0")];
    let oldest = oldest.into_iter().fold(with_conda().rust("1.89.0"), |machine, (name, at)| machine.with(name, at));
    for machine in [with_conda(), oldest] {
        machine.pass("test").did("test:e2e").did_not("micromamba").did_not("--no-opt");
        machine.pass("serve --port 8080").did("serve -- --port 8080").did_not("micromamba");
    }
}

#[test]
fn lints_stop_only_the_pinned_tests() {
    for linter in ["cargo fmt", "cargo clippy --workspace", "cargo clippy --package", "npm run --silent lint"] {
        let machine = with_conda().failing(&[linter]);
        let outcome = machine.pass("test");
        outcome.did("test:e2e").did_not("-D warnings");
        assert!(outcome.said.contains(&format!("A lint counts only with --pinned: `{linter}")), "{}", outcome.said);
        assert!(machine.fail("test --pinned").starts_with(&format!("`{linter}")));
    }
}

#[test]
fn a_failing_test_stops_any_toolchain() {
    for step in ["cargo test --workspace", "cargo test --manifest-path", "typecheck", "test:unit", "test:e2e"] {
        assert!(Machine::new().failing(&[step]).fail("test").contains(step));
    }
}

#[test]
fn the_tests_run_where_the_linters_cannot_be_had() {
    let machine = Machine::new();
    fs::write(machine.folder.join("bin/no-linters"), "").unwrap();
    let outcome = machine.pass("test");
    outcome.did("test:e2e").did_not("clippy");
    assert!(outcome.said.contains("lacks rustfmt and clippy"));
}

#[test]
fn pinned_tasks_replace_newer_tools() {
    let [rust, pack, optimiser] = ["RUST", "WASM_PACK", "BINARYEN"].map(pinned);
    for machine in [with_conda(), with_downloads().with("rustup", "1.28.0")] {
        machine
            .pass("test --pinned")
            .did(&format!("cargo {rust}: clippy --workspace"))
            .did("-- -D warnings")
            .did("cargo 1.200.0: test --workspace")
            .did(&format!("wasm-pack {pack}: build"))
            .did(&format!("uses rustc {rust}, wasm-bindgen {}, wasm-opt {optimiser}\n", locked_bindgen()))
            .did_not("--no-opt");
    }
}

#[test]
fn an_old_rust_is_replaced_for_every_step() {
    let rust = pinned("RUST");
    for machine in [with_conda().rust("1.88.0"), with_rustup().rust("1.63.0")] {
        let outcome = machine.pass("test");
        outcome.did(&format!("cargo {rust}: test --workspace")).did(&format!("wasm-pack uses rustc {rust}"));
        // The browser tests run cargo too, and look for the command line in the usual folder.
        outcome
            .did(&format!("and cargo {rust}"))
            .did_not("target/wasm ")
            .did_not("cargo 1.88.0:")
            .did_not("cargo 1.63.0:");
        machine.pass("serve").did_not("micromamba").did_not("rustup 1.28.0:");
    }
    assert!(Machine::new().rust("1.85.0").fail("serve").contains("Here Rust 1.85.0 will not do. Install rustup"));
}

#[test]
fn missing_parts_are_added_to_a_rust_that_will_do() {
    let outcome = with_rustup().without_target_and_linters().pass("test");
    outcome.did("target add wasm32").did("component add").did("cargo 1.200.0: clippy").did_not("toolchain install");
    // rustup cannot add a target to a system's own Rust.
    let machine = with_rustup().without_target_and_linters().failing(&["target add"]);
    machine.pass("serve").did(&format!("wasm-pack uses rustc {}", pinned("RUST")));
}

#[test]
fn an_old_wasm_pack_is_replaced_in_whichever_way_works() {
    let ways = [(with_conda(), "micromamba"), (with_downloads(), "curl"), (Machine::new(), "install wasm-pack")];
    for (machine, way) in ways {
        let machine = machine.with("wasm-pack", "0.13.1");
        machine.pass("serve").did(way).did(&format!("wasm-pack {}: build", pinned("WASM_PACK")));
        machine.pass("serve").did_not(way).did_not("0.13.1");
    }
}

#[test]
fn any_other_wasm_bindgen_is_replaced() {
    for version in ["0.2.13", "0.2.1300"] {
        let machine = with_downloads().with("wasm-bindgen", version).failing(&["curl"]);
        machine.pass("serve").did("install wasm-bindgen-cli").did(&format!("wasm-bindgen {},", locked_bindgen()));
    }
}

#[test]
fn an_old_or_missing_wasm_opt_is_replaced() {
    for machine in [with_conda().with("wasm-opt", "118"), with_downloads().without("wasm-opt")] {
        machine.pass("serve").did("--no-opt").did_not("binaryen");
        machine.pass("dist").did(&format!("wasm-opt {}\n", pinned("BINARYEN"))).did_not("--no-opt");
    }
}

#[test]
fn only_a_pinned_build_needs_wasm_opt() {
    let machine = Machine::new().rust(pinned("RUST")).with("wasm-opt", "108");
    machine.pass("dist").did("--no-opt");
    assert!(machine.fail("dist --pinned").starts_with("could not get wasm-opt"));
}

#[test]
fn a_node_that_vite_or_vitest_refuses_is_replaced() {
    let own = format!("uses node {} ", pinned("NODE"));
    for version in ["18.19.0", "20.18.3", "21.7.3", "22.11.0", "23.5.0"] {
        with_conda().with("node", version).pass("serve").did(&own).did("npm 10.9.0: ci");
    }
    for machine in
        [with_downloads().with("npm", "6.14.0"), with_downloads().without("npm"), with_conda().without("node")]
    {
        machine.pass("serve").did(&own);
    }
    with_conda().with("node", "22.12.0").pass("serve").did("uses node 22.12.0");
    assert!(Machine::new()
        .with("node", "18.19.0")
        .fail("serve")
        .contains("Here node 18.19.0 will not do. Install node"));
}

#[test]
fn packages_that_do_not_load_are_installed_again() {
    let machine = Machine::new();
    let modules = machine.folder.join("project/node_modules");
    fs::create_dir(&modules).unwrap();
    fs::write(modules.join(".package-lock.json"), "").unwrap();
    machine.pass("serve").did_not(": ci");
    machine.failing(&["import('vite')"]).pass("serve").did(": ci");
}

#[test]
fn a_release_build_renames_the_builders_folders_and_fails_if_one_is_left() {
    let machine = Machine::new().variable("RUSTFLAGS", "-C  opt-level=1".into());
    let registry = format!("{}/.cargo/registry/src", machine.folder.display());
    machine
        .pass("dist")
        .did("flags: -C|opt-level=1|--remap")
        .did(&format!("|--remap-path-prefix={registry}=registry|"));
    machine.pass("build --dev").did_not("--remap");
    let leaking = machine.variable("MODULE", format!("{registry}/zip/src/read.rs"));
    assert!(leaking.fail("dist").contains(&format!("holds the builder's path {registry}")));
}

#[test]
fn what_is_tested_and_published_is_built_with_the_pinned_tools() {
    assert!(include_str!("../../../.ci/run").contains("\ncargo xtask test --pinned\n"));
    assert!(include_str!("../../../.github/workflows/pages.yml").contains("cargo xtask dist --pinned\n"));
}

#[test]
fn the_npm_package_has_the_projects_licence() {
    let licence = include_str!("../../../Cargo.toml").lines().find_map(|line| line.strip_prefix("license = ")).unwrap();
    assert!(include_str!("../../../pkg-config/npm/package.json").contains(&format!("\"license\": {licence}")));
}
