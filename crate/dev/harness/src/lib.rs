//! What the tests of the viewer and the games share, with the benchmarks and the fuzzer.
//!
//! Start at [`page::Page`], which stands in for the page.

pub mod examples;
pub mod looking;
pub mod page;
mod reading;
pub mod snapshot;
mod walking;

use levelscope_blood::Blood;
use levelscope_sm64::Sm64;
use levelscope_sonic::Sonic;
use levelscope_tiled::Tiled;
use levelscope_viewer::Games;

pub const GAMES: Games = Games(&[&Sonic, &Sm64, &Tiled, &Blood]);
