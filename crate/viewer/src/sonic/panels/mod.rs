//! The panels of a Sonic level.

mod anatomy;
mod figures;
mod pieces;
mod settings;
mod solidity;

use super::choices::Shown;
use super::objects::{self, browser};
use crate::sheet::{Block, Dock, Panel};

const PIXEL: &str = "pixel";
const SOLIDITY: &str = "solidity";
const PIECES: &str = "pieces";

pub fn list(shown: &Shown<'_>) -> Vec<Panel> {
    let (pixel, solidity) = (Panel::new(PIXEL, "Pixel", Dock::Right), Panel::new(SOLIDITY, "Solidity", Dock::Right));
    // A link opens on the first tab.
    let [first, second] = if shown.paths().is_empty() { [pixel, solidity] } else { [solidity, pixel] };
    let panels = [
        (shown.view.selection.is_some(), Panel::new(Panel::OBJECT, "Object", Dock::Right)),
        (true, first),
        (true, second),
        (true, Panel::new(PIECES, "Pieces", Dock::Left)),
    ];
    panels
        .into_iter()
        .filter_map(|(applies, panel)| applies.then_some(panel))
        .chain(browser::panel(shown.gallery))
        .collect()
}

pub fn for_click(shown: &Shown<'_>) -> Option<&'static str> {
    let about_the_ground = if shown.paths().is_empty() { PIXEL } else { SOLIDITY };
    shown.view.selection.map(|_| Panel::OBJECT).or(shown.spot().map(|_| about_the_ground))
}

pub fn sheet(shown: &Shown<'_>, panel: &str) -> Vec<Block> {
    match panel {
        Panel::LAYERS => settings::sheet(shown),
        Panel::OBJECT => shown
            .view
            .selection
            .map(|object| shown.buttons.add_to_sheet(shown.view, object, objects::sheet(shown, object)))
            .unwrap_or_default(),
        PIXEL => anatomy::sheet(shown),
        SOLIDITY => solidity::sheet(shown),
        PIECES => pieces::sheet(shown),
        browser::PANEL => browser::sheet(
            shown.gallery,
            shown.view,
            &Vec::from_iter(shown.level.objects.iter().map(|placed| placed.id)),
        ),
        _ => Vec::new(),
    }
}
