//! The files that levels are read from, and the text formats that several games use.
//!
//! Start at [`tree::FileTree`]. A loader reads through a [`tree::Reader`], which notes the files that are still needed.
pub mod allowance;
pub mod ini;
pub mod rff;
pub mod rom;
pub mod sniff;
pub mod text;
pub mod tree;
pub mod xml;
