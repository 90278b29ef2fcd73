//! The panels of a Super Mario 64 level.

mod behaviour;
mod exits;
mod interaction;
mod mario;
mod object;
pub mod overview;
mod parameters;
mod settings;
pub mod solidity;
pub mod stands_for;
pub mod surfaces;

use levelscope_scene::sheet::{Block, Dock, Item, Panel};
use levelscope_scene::text;
use levelscope_scene::text::counted;

use crate::area_view::AreaView;
use crate::model::{CodeLine, Family, Names, catalogue};
use crate::scene::AreaInfo;
use crate::sim::MARIO;
use crate::words::{code, muted};

const MARIO_PANEL: &str = "mario";
const WARPS: &str = "warps";
const GRAPH: &str = "warp-graph";

pub fn offered(shown: &AreaView<'_>, area_info: &AreaInfo) -> Vec<Panel> {
    let has_selection = shown.view.selection.is_some_and(|id| shown.thing(id).is_some());
    let has_exits = !area_info.exits.is_empty();
    let mario = &shown.state.mario;
    let mario = format!("{} · {}", counted(mario.coins, "coin"), counted(mario.stars.len(), "star"));
    let here = |point| {
        Panel::new(solidity::PANEL, "Solidity here", Dock::Inspector).summarised(solidity::summary(shown, point))
    };
    let panels = [
        has_selection.then(|| Panel::new(Panel::OBJECT, "Object", Dock::Inspector)),
        stands_for::clicked_painting(shown).map(|_| Panel::new(stands_for::PAINTING, "Painting", Dock::Inspector)),
        has_exits.then(|| Panel::new(WARPS, "Warp nodes", Dock::Overview).summarised("As the source has them")),
        (shown.view.selection != Some(MARIO))
            .then(|| Panel::new(MARIO_PANEL, "Mario", Dock::Overview).summarised(mario)),
        solidity::probe(shown).map(here),
        shown.area().collision.as_ref().map(|_| surfaces::panel()),
        has_exits.then(|| Panel::new(GRAPH, "Warp graph", Dock::Lists)),
    ];
    panels.into_iter().flatten().collect()
}

pub fn sheet(shown: &AreaView<'_>, area_info: &AreaInfo, panel: &str) -> Vec<Block> {
    match panel {
        Panel::OBJECT if shown.view.selection == Some(MARIO) => mario::sheet(shown),
        Panel::OBJECT => {
            let index = shown.view.selection.and_then(|id| shown.index_of(id));
            index.map(|index| object::sheet(shown, index)).unwrap_or_default()
        }
        Panel::LAYERS => settings::colours_and_cut(shown, area_info),
        stands_for::PAINTING => stands_for::painting(shown, &area_info.exits),
        MARIO_PANEL => mario::sheet(shown),
        solidity::PANEL if solidity::probe(shown).is_some() => solidity::sheet(shown),
        solidity::PANEL | surfaces::PANEL => surfaces::sheet(shown, area_info),
        WARPS => exits::list(shown, &area_info.exits),
        GRAPH => exits::graph(shown, &area_info.exits),
        _ => Vec::new(),
    }
}

/// A line for each bit that is set: its name, and what it does.
fn bits(names: &Names, family: Family, value: u32) -> Vec<Item> {
    let item = |bit: u32| {
        let does = names.name(family, bit).and_then(|name| catalogue::describe(family, name));
        let name = names.name(family, bit).map_or_else(|| format!("{bit:#X}"), String::from);
        Item::new(text![
            code(name),
            " ",
            does.map_or_else(|| muted("What it does is up to this project's C code."), Into::into)
        ])
    };
    (0..u32::BITS).map(|bit| 1 << bit).filter(|bit| value & bit != 0).map(item).collect()
}

fn quoted<'a>(lines: impl IntoIterator<Item = &'a CodeLine>) -> Vec<Item> {
    let lines: std::collections::BTreeSet<&CodeLine> = lines.into_iter().collect();
    lines.into_iter().map(|line| Item::new(text![code(&line.text), muted(format!(" {}", line.place))])).collect()
}
