//! The panels of a Sonic level.

mod anatomy;
mod figures;
pub mod overview;
mod pieces;
mod settings;
mod solidity;

use levelscope_common::terrain::panels;
use levelscope_common::terrain::panels::{LEVEL_SOLIDITY, PIECES, PIXEL, SOLIDITY};
use levelscope_scene::sheet::{Block, Panel};

use crate::choices::LevelView;
use crate::objects::browser;
use crate::{objects, props};

pub fn list(shown: &LevelView<'_>) -> Vec<Panel> {
    let with_objects = |panel: Panel| match shown
        .spot()
        .filter(|_| panel.id == SOLIDITY)
        .and_then(|spot| props::summary_at(shown, spot))
    {
        Some(summary) => panel.summarised(summary),
        None => panel,
    };
    panels::list(shown.view, Some(shown.solids()), shown.spot(), true)
        .into_iter()
        .map(with_objects)
        .chain(browser::panel(shown.object_art))
        .collect()
}

pub fn for_click(shown: &LevelView<'_>) -> Option<&'static str> {
    panels::for_click(shown.view, Some(shown.solids()), shown.spot())
}

pub fn sheet(shown: &LevelView<'_>, panel: &str) -> Vec<Block> {
    match panel {
        Panel::LAYERS => settings::sheet(shown),
        Panel::OBJECT => shown
            .view
            .selection
            .map(|object| {
                let sheet = props::add_to_object(shown, object, objects::sheet(shown, object));
                shown.buttons.add_to_sheet(shown.view, object, sheet)
            })
            .unwrap_or_default(),
        PIXEL => anatomy::sheet(shown),
        SOLIDITY => solidity::sheet(shown, shown.spot()),
        LEVEL_SOLIDITY => solidity::sheet(shown, None),
        PIECES => levelscope_common::terrain::pieces::sheet(shown, shown.view),
        browser::PANEL => browser::sheet(
            shown.object_art,
            shown.view,
            &Vec::from_iter(shown.level.objects.iter().map(|placed| placed.id)),
        ),
        _ => Vec::new(),
    }
}
