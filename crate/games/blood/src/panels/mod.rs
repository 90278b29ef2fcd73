//! The panels of a Blood map.

pub mod enemy;
mod fields;
mod items;
mod object;
mod obstacles;
pub mod overview;
pub mod patrol;
pub mod player;
mod run;
pub mod status;

use levelscope_common::wired::panels as wired;
use levelscope_common::wired::panels::{CONDITIONS, chains, conditions, list, rows, section, wiring};
use levelscope_level::ObjectKind;
use levelscope_scene::Wire;
use levelscope_scene::sheet::{Block, Dock, Icon, Panel};
use levelscope_scene::view::View;

use crate::names::Names;
use crate::scene::BloodScene;
pub use run::DIFFICULTIES;

const PLAYER: &str = "player";
const RUN: &str = "run";

/// What every panel reads.
struct Context<'a> {
    scene: &'a BloodScene,
    names: Names<'a>,
    view: &'a View<'a>,
    wires: &'a [Wire],
}

impl Context<'_> {
    fn wired(&self) -> wired::Context<'_> {
        wired::Context { names: &self.names, view: self.view, wires: self.wires }
    }
}

/// The panels that have something to show.
pub fn panels(names: &Names<'_>, view: &View<'_>) -> Vec<Panel> {
    let running = view.run.is_some();
    let is_player = view.selection.is_some_and(|object| object.kind == ObjectKind::Player);
    let candidates = [
        (view.selection.is_some(), Panel::new(Panel::OBJECT, "Object", Dock::Inspector)),
        (
            running && chains::conditions(names).next().is_some(),
            Panel::in_toolbar(CONDITIONS, "Conditions", Icon::Conditions),
        ),
        (
            running && player::players(names).next().is_some(),
            Panel::new(PLAYER, "Player", if is_player { Dock::Inspector } else { Dock::Overview }).summarised(
                view.run.map(|run| player::summary(names, run.simulation.acting_player())).unwrap_or_default(),
            ),
        ),
        (
            running,
            Panel::new(RUN, "Game", Dock::Overview)
                .summarised(view.run.map(|run| run::summary(run.settings)).unwrap_or_default()),
        ),
    ];
    candidates.into_iter().filter_map(|(applies, panel)| applies.then_some(panel)).collect()
}

pub fn sheet(scene: &BloodScene, view: &View<'_>, wires: &[Wire], panel: &str) -> Vec<Block> {
    let context = Context { scene, names: scene.names(view), view, wires };
    match (panel, view.selection, view.run) {
        (Panel::OBJECT, Some(object), _) => object::sheet(&context, object),
        (CONDITIONS, _, Some(run)) => conditions::sheet(&context.wired(), run),
        (PLAYER, _, Some(run)) => player::sheet(&context, run.simulation.acting_player()),
        (RUN, _, Some(run)) => run::sheet(&context, run.settings),
        _ => Vec::new(),
    }
}
