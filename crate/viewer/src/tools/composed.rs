//! Overview and the inspector, which are made of other panels.

use levelscope_scene::sheet::{Block, Dock, Icon, Panel};

use super::{channel, pins};
use crate::record_name::WHY_PANEL;
use crate::session::Session;

pub const OVERVIEW: &str = "overview";
pub const INSPECTOR: &str = "inspector";

pub fn overview_panel() -> Panel {
    Panel::in_toolbar(OVERVIEW, "Overview", Icon::Overview)
}

/// `way` is the verdict, which goes under the title, and the button that goes under the numbers.
pub fn overview(session: &Session, way: Option<(Option<Block>, Block)>, panels: Vec<Panel>) -> Vec<Block> {
    let mut blocks = session.scene.overview(&session.view());
    if let Some((verdict, button)) = way {
        let head = blocks.iter().take_while(|block| matches!(block, Block::Title { .. } | Block::Stats { .. })).count();
        blocks.insert(head, button);
        blocks.splice(head.min(1)..head.min(1), verdict);
    }
    let folds = panels.into_iter().filter(|panel| panel.dock == Dock::Overview);
    blocks.extend(folds.map(|panel| Block::Panel { panel, folds: true }));
    blocks
}

/// The panel that the inspector is about. The rest of its panels add to that one.
pub fn lead(panels: &[Panel]) -> Option<&Panel> {
    let rank = |panel: &&Panel| match panel.id {
        pins::PANEL => 0,
        channel::ID | Panel::OBJECT => 1,
        WHY_PANEL => 2,
        _ => 3,
    };
    panels.iter().filter(|panel| panel.dock == Dock::Inspector).min_by_key(rank)
}

/// The lead's head, then "why?", then the lead's sections, then a fold for each other panel.
pub fn inspector(panels: Vec<Panel>, sheet: impl Fn(&str) -> Vec<Block>) -> Vec<Block> {
    let Some(lead) = lead(&panels).cloned() else { return Vec::new() };
    let mut blocks = sheet(lead.id);
    if !matches!(blocks.first(), Some(Block::Title { .. })) {
        blocks.insert(0, Block::title(lead.title, ""));
    }
    let first_section = blocks.iter().position(|block| matches!(block, Block::Section { .. })).unwrap_or(blocks.len());
    for mut panel in panels.into_iter().filter(|panel| panel.dock == Dock::Inspector && panel.id != lead.id) {
        // Under a pin, the selection's fold must say which one it is.
        if matches!(panel.id, channel::ID | Panel::OBJECT)
            && let Some(Block::Title { text, .. }) = sheet(panel.id).into_iter().next()
        {
            panel.summary = text;
        }
        let folds = panel.id != WHY_PANEL || lead.id == pins::PANEL;
        blocks.insert(if folds { blocks.len() } else { first_section }, Block::Panel { panel, folds });
    }
    blocks
}
