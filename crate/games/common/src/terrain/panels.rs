//! The panels of a level that is made of chunks.

use levelscope_scene::sheet::{Dock, Panel};
use levelscope_scene::view::View;

use crate::terrain::solidity::Solids;

pub const PIXEL: &str = "pixel";
pub const SOLIDITY: &str = "solidity";
pub const PIECES: &str = "pieces";

fn shows_solidity(solids: Option<Solids<'_>>) -> bool {
    solids.is_some_and(|solids| !solids.paths().is_empty())
}

pub fn list(view: &View<'_>, solids: Option<Solids<'_>>, has_pieces: bool) -> Vec<Panel> {
    let pixel = (view.spot.is_some(), Panel::new(PIXEL, "Art", Dock::Inspector).summarised("Tile, chunk and pixel"));
    let solidity = (view.spot.is_some() && solids.is_some(), Panel::new(SOLIDITY, "Solidity", Dock::Inspector));
    // The first leads the inspector.
    let [first, second] = if shows_solidity(solids) { [solidity, pixel] } else { [pixel, solidity] };
    let panels = [
        (view.selection.is_some(), Panel::new(Panel::OBJECT, "Object", Dock::Inspector)),
        first,
        second,
        (has_pieces, Panel::new(PIECES, "Pieces", Dock::Lists)),
    ];
    panels.into_iter().filter_map(|(applies, panel)| applies.then_some(panel)).collect()
}

/// `spot` is the pixel that was clicked, if it is in the level.
pub fn for_click(view: &View<'_>, solids: Option<Solids<'_>>, spot: Option<[i32; 2]>) -> Option<&'static str> {
    let about_the_ground = if shows_solidity(solids) { SOLIDITY } else { PIXEL };
    view.selection.map(|_| Panel::OBJECT).or(spot.map(|_| about_the_ground))
}
