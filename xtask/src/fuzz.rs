//! Runs libFuzzer on the targets of `crate/dev/fuzz`. It needs a C++ compiler, but no nightly Rust.

use std::fs;

use crate::process::{announce, command, Run};
use crate::setup::rust::Toolchain;
use crate::{paths, Result};

const TARGETS: &str = include_str!("../../crate/dev/fuzz/targets.txt");
const INSTRUMENTED: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=3 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares --cfg fuzzing";

/// Runs each target for the full time. Failing inputs are left in the target's folder.
pub fn run(only: Option<&str>, seconds: u32) -> Result {
    let names: Vec<&str> = TARGETS.lines().filter(|&name| only.map_or(true, |only| only == name)).collect();
    if names.is_empty() {
        return Err(format!("the targets are:\n{TARGETS}"));
    }
    let rust = Toolchain::native()?;
    // With a target named, build scripts are not instrumented.
    let host = rust.command("rustc", &[]).args(["--print", "host-tuple"]).read().ok_or("rustc does not run")?;
    let folder = paths::root().join("target/fuzz");
    announce("Building the fuzzer");
    rust.cargo()
        .args(["build", "--package", "levelscope-fuzz", "--features", "libfuzzer", "--profile", "fuzz"])
        .args(["--target", &host, "--target-dir"])
        .arg(&folder)
        .env("RUSTFLAGS", INSTRUMENTED)
        .run()?;
    let mut faulty = Vec::new();
    for name in names {
        announce(&format!("Fuzzing {name} for {seconds} s"));
        let home = folder.join(name);
        let corpus = folder.join(name).join("corpus");
        fs::create_dir_all(&corpus).map_err(|error| format!("{}: {error}", corpus.display()))?;
        let outcome = command(&folder.join(&host).join("fuzz/fuzz").to_string_lossy())
            .args([&format!("-max_total_time={seconds}"), "-timeout=20", "-rss_limit_mb=2048", "-print_final_stats=1"])
            // Otherwise inputs grow so slowly that a slow target never sees one longer than its seeds.
            .arg("-len_control=0")
            .arg(&corpus)
            .envs([("FUZZ_TARGET", name.as_ref()), ("FUZZ_CORPUS", corpus.as_os_str())])
            .current_dir(&home)
            .run();
        faulty.extend(outcome.is_err().then(|| home.display().to_string()));
    }
    if faulty.is_empty() {
        Ok(())
    } else {
        Err(format!("faults were found. The inputs are in {}", faulty.join(", ")))
    }
}
