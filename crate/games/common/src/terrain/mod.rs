//! What the scenes of chunked terrain share, whether their art is Sonic's or Tiled's.

pub mod figures;
pub mod marks;
pub mod panels;
pub mod pieces;
pub mod solidity;
mod solidity_panel;
pub mod words;
pub mod wrap;

use levelscope_level::terrain::Piece;
use levelscope_scene::option_values::{BOOLEANS, index, number, one_of, parsed};

use crate::terrain::pieces::{KIND, PIECE, Stock};
use crate::terrain::solidity::FADE;

/// `false` leaves animated art out.
pub const ANIMATED: &str = "animated";

/// The options that all tile-based levels have.
pub fn of_terrain(stock: &dyn Stock, key: &str, value: &str) -> Result<(), String> {
    match key {
        ANIMATED => one_of(value, BOOLEANS),
        FADE => number(value, 0..=100),
        KIND => one_of(value, stock.kinds()),
        PIECE => {
            let (kind, number) = value.split_once(':').unwrap_or((value, ""));
            one_of(kind, stock.kinds())?;
            let piece: Piece<usize> = parsed(value, "a kind and a number, such as tile:7")?;
            index(number, stock.count(piece.kind), kind)
        }
        _ => Ok(()),
    }
}
