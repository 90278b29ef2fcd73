//! The Layers panel: what is drawn, the legend, and the scene's own choices.

use levelscope_scene::Command;

use levelscope_scene::Layer;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};

use super::arrows::scope;
use crate::phrasing::cut_wires;
use crate::session::{REACHABLE, Session, TRAIL};
use crate::tools::Tool;

pub struct Layers;

impl Tool for Layers {
    fn id(&self) -> &'static str {
        Panel::LAYERS
    }

    fn panel(&self, _session: &Session) -> Option<Panel> {
        Some(Panel::new(Panel::LAYERS, "Layers", Dock::Layers))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let view = session.view();
        let applies = |layer: &Layer| {
            session
                .space()
                .is_none_or(|space| ![TRAIL.id, REACHABLE.id].contains(&layer.id) && space.has_layer(layer.id))
        };
        let toggles = session.layers().into_iter().filter(applies).map(|layer| {
            let on = view.shows(layer.id);
            let label = layer.label.to_owned();
            let swatch = layer.swatch.map(|colour| colour.to_string());
            let command = Command::SetLayer { layer: layer.id.to_owned(), on: !on };
            Item { control: Some(Control::Toggle { label, on, swatch, command }), ..Item::default() }
        });
        [
            vec![Block::List { items: toggles.collect() }],
            session.scene.wiring().map(|_| scope::chooser(session)).into_iter().chain(cut_wires(session)).collect(),
            session.space().map_or_else(|| session.scene.key(&view), |space| space.settings(&view)),
            session.scene.sheet(&view, Panel::LAYERS, session.wires()),
        ]
        .concat()
    }
}
