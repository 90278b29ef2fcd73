//! What several games share, and the viewer need not know.
//!
//! Start at [`wired::Lexicon`] for levels that are wired as Blood's are, or at [`terrain`] for those made of tiles.
pub mod icons;
pub mod overview;
pub mod terrain;
pub mod wired;
