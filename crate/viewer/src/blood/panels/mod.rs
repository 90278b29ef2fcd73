//! The panels of a Blood map.

pub mod enemy;
mod fields;
mod items;
mod object;
pub mod patrol;
mod player;
mod run;

use levelscope_level::blood::Map;

use super::names::Names;
use crate::scene::Wire;
use crate::sheet::{Block, Dock, Panel};
use crate::view::View;
use crate::wired::panels::{self as wired, CONDITIONS, chains, conditions, list, rows, section, wiring};

const PLAYER: &str = "player";
const RUN: &str = "run";

/// What every panel reads.
struct Context<'a> {
    names: Names<'a>,
    view: &'a View<'a>,
    wires: &'a [Wire],
}

impl Context<'_> {
    fn wired(&self) -> wired::Context<'_> {
        wired::Context { names: &self.names, view: self.view, wires: self.wires }
    }
}

/// Those that have something to show now.
pub fn panels(map: &Map, view: &View<'_>) -> Vec<Panel> {
    let names = Names::new(map, view);
    let running = view.run.is_some();
    let candidates = [
        (view.selection.is_some(), Panel::OBJECT, "Object"),
        (running && chains::conditions(&names).next().is_some(), CONDITIONS, "Conditions"),
        (running && player::players(&names).next().is_some(), PLAYER, "Player"),
        (running, RUN, "Game"),
    ];
    candidates
        .into_iter()
        .filter(|(shown, ..)| *shown)
        .map(|(_, id, title)| Panel::new(id, title, Dock::Right))
        .collect()
}

pub fn sheet(map: &Map, view: &View<'_>, wires: &[Wire], panel: &str) -> Vec<Block> {
    let context = Context { names: Names::new(map, view), view, wires };
    match (panel, view.selection, view.run) {
        (Panel::OBJECT, Some(object), _) => object::sheet(&context, object),
        (CONDITIONS, _, Some(run)) => conditions::sheet(&context.wired(), run),
        (PLAYER, _, Some(run)) => player::sheet(&context, run.simulation.acting_player()),
        (RUN, _, Some(run)) => run::sheet(&context, run.settings),
        _ => Vec::new(),
    }
}
