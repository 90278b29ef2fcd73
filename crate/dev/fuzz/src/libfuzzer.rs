//! The program that `cargo xtask fuzz` builds. `FUZZ_TARGET` names the target, and its seeds go to `FUZZ_CORPUS`.
#![no_main]

use std::cell::RefCell;
use std::path::Path;
use std::{env, fs};

use levelscope_fuzz::{Target, target};

fn prepare() -> Box<dyn Target> {
    let target = env::var("FUZZ_TARGET").ok().and_then(|name| target(&name)).expect("FUZZ_TARGET names a target");
    if let Some(corpus) = env::var_os("FUZZ_CORPUS") {
        for (number, seed) in target.seeds().iter().enumerate() {
            fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).expect("the corpus is a folder");
        }
    }
    target
}

thread_local!(static TARGET: RefCell<Box<dyn Target>> = RefCell::new(prepare()));

libfuzzer_sys::fuzz_target!(init: TARGET.with(|_| ()), |input: &[u8]| TARGET.with_borrow_mut(|target| target.run(input)));
