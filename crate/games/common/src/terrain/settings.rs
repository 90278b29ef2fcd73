//! The settings that all tile-based levels have.

use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_scene::setting::checks::{index, one_of};
use levelscope_scene::setting::{Scope, Setting, Value};

use super::pieces::PieceSet;

pub static ANIMATED: Setting<bool> = Setting::new("animated", Scope::View, true, "Whether animated art is drawn");
pub static FADE: Setting<u8> =
    Setting::new("fade", Scope::View, 80, "How far solidity covers the art, from none to all").up_to(100);
pub static PIECE: Setting<Option<Piece<usize>>> =
    Setting::new("piece", Scope::View, None, "The chunk, block or tile whose uses are lit, in decimal");
pub static PIECE_KIND: Setting<Option<PieceKind>> =
    Setting::new("pieces", Scope::View, None, "The kind of piece that the Pieces panel shows");

/// Checks that the level has the piece that a setting names.
pub fn check(piece_set: &dyn PieceSet, key: &str, text: &str) -> Result<(), String> {
    match Piece::read(text) {
        _ if key == PIECE_KIND.key() => one_of(text, piece_set.kinds()),
        Some(Piece { kind, number }) if key == PIECE.key() => {
            one_of(&kind.text(), piece_set.kinds())?;
            index(&number.text(), piece_set.count(kind), &kind.text())
        }
        _ => Ok(()),
    }
}
