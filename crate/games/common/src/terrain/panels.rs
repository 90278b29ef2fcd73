//! The panels of a level that is made of chunks.

use levelscope_scene::Command;
use levelscope_scene::sheet::{Dock, Icon, Panel};
use levelscope_scene::view::View;

use crate::terrain::solidity::{SOLID_1, Solids};

/// The inspector's panels for the clicked spot.
pub const PIXEL: &str = "pixel";
pub const SOLIDITY: &str = "solidity";
/// The toolbar's panel for the whole level.
pub const LEVEL_SOLIDITY: &str = "level-solidity";
pub const PIECES: &str = "pieces";

fn shows_solidity(solids: Option<Solids<'_>>) -> bool {
    solids.is_some_and(|solids| !solids.paths().is_empty())
}

/// `spot` is the pixel that was clicked, if it is in the level.
pub fn list(view: &View<'_>, solids: Option<Solids<'_>>, spot: Option<[i32; 2]>, has_pieces: bool) -> Vec<Panel> {
    let pixel = spot.map(|_| Panel::new(PIXEL, "Art", Dock::Inspector).summarised("Tile, chunk and pixel"));
    let here = Panel::new(SOLIDITY, "Solidity here", Dock::Inspector);
    let here = solids.zip(spot).map(|(solids, spot)| here.summarised(solids.summary(spot)));
    // The first leads the inspector.
    let [first, second] = if shows_solidity(solids) { [here, pixel] } else { [pixel, here] };
    let opening = (!shows_solidity(solids)).then(|| Command::SetLayer { layer: SOLID_1.into(), on: true });
    let panels = [
        view.selection.map(|_| Panel::new(Panel::OBJECT, "Object", Dock::Inspector)),
        first,
        second,
        solids.map(|_| Panel { opening, ..Panel::in_toolbar(LEVEL_SOLIDITY, "Solidity", Icon::Solidity) }),
        has_pieces.then(|| Panel::new(PIECES, "Pieces", Dock::Lists)),
    ];
    panels.into_iter().flatten().collect()
}

/// The panel about the whole level that stands in for one about the clicked spot, while there is none.
pub fn stand_in(spot: Option<[i32; 2]>, panel: &str) -> Option<&'static str> {
    match (spot, panel) {
        (None, SOLIDITY) => Some(LEVEL_SOLIDITY),
        (None, PIXEL) => Some(PIECES),
        _ => None,
    }
}

/// `spot` is the pixel that was clicked, if it is in the level.
pub fn for_click(view: &View<'_>, solids: Option<Solids<'_>>, spot: Option<[i32; 2]>) -> Option<&'static str> {
    let about_the_ground = if shows_solidity(solids) { SOLIDITY } else { PIXEL };
    view.selection.map(|_| Panel::OBJECT).or(spot.map(|_| about_the_ground))
}
