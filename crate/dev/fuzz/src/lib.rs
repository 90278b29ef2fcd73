//! Targets for a fuzzer. Each takes any bytes, and has found a fault if it panics or does not return.
//!
//! Start at [`Target`].

mod archives;
mod files;
mod rom;
mod runs;
mod sonic;
mod user;

use levelscope_sonic::loader::Compression;

/// The targets' names, in the order in which they are run.
pub const TARGETS: &str = include_str!("../targets.txt");

pub trait Target {
    /// Valid inputs to start from.
    fn seeds(&self) -> Vec<Vec<u8>>;

    fn run(&mut self, input: &[u8]);
}

pub fn target(name: &str) -> Option<Box<dyn Target>> {
    Some(match name {
        "archive" => Box::new(archives::Archives),
        "sega-packing" => Box::new(Packing),
        "sm64-rom" => Box::new(rom::Rom),
        "simulator" => Box::new(runs::Simulator::new()),
        "link" => Box::new(runs::Links::new()),
        "scenario" => Box::new(runs::Scenarios::new()),
        _ => Box::new(files::Project::named(name)?),
    })
}

struct Packing;

impl Target for Packing {
    fn seeds(&self) -> Vec<Vec<u8>> {
        vec![vec![0; 16], vec![0x00, 0x01, 0x81, 0x71, 0x00, 0xFF, 0x00], vec![0x05, 0x00, 0x41, 0x00, 0xF0, 0x00]]
    }

    fn run(&mut self, input: &[u8]) {
        for kind in [Compression::Nemesis, Compression::Kosinski, Compression::KosinskiModuled, Compression::Enigma] {
            kind.unpack(input).ok();
        }
    }
}
