//! The Sonic scene, on the project in `fixtures/sonic`. Its known pixels are listed in `fixtures/README.md`.

mod background;
mod listing;
mod meadow;
mod panels;
mod pictures;
