//! The commands that the search offers. The page adds its own.

use levelscope_scene::sheet::{Block, Control, Dock, Glyph, Panel};
use levelscope_scene::{Command, Shortcut};

use crate::session::Session;

const PANEL: &str = "M2.5 3h11v10h-11zM6.5 3v10";
const LAYER: &str = "M8 2.5l6 3-6 3-6-3zM2 10l6 3.2 6-3.2";
const ACTION: &str = "M5 3l8 5-8 5z";

fn shortcut(name: String, aside: &str, keywords: &str, outline: &'static str, command: Command) -> Shortcut {
    Shortcut { name, aside: aside.into(), keywords: keywords.into(), glyph: Glyph::plain(outline), command }
}

pub fn all(session: &Session, panels: &[Panel]) -> Vec<Shortcut> {
    [actions(session), opening(panels), layers(session), switches(session)].concat()
}

/// A command to open each panel, with where it opens. Those of the toolbar come first.
pub fn opening(panels: &[Panel]) -> Vec<Shortcut> {
    let places = [
        (Dock::Lesson, "Panel"),
        (Dock::Toolbar, "Panel"),
        (Dock::Lists, "List"),
        (Dock::Layers, "Panel"),
        (Dock::Overview, "In Overview"),
        (Dock::Transport, "With the timeline"),
        (Dock::Inspector, "In the inspector"),
    ];
    let open = |panel: &Panel, place| {
        let command = Command::all(panel.opening.clone().into_iter().chain([Command::show_panel(panel.id)]));
        shortcut(panel.title.into(), place, &format!("open show panel {}", panel.id), PANEL, command)
    };
    let docked =
        |(dock, place)| panels.iter().filter(move |panel| panel.dock == dock).map(move |panel| open(panel, place));
    places.into_iter().flat_map(docked).collect()
}

fn layers(session: &Session) -> Vec<Shortcut> {
    let view = session.view();
    let layers = session.layers().into_iter();
    let switch = |layer: levelscope_scene::Layer| {
        let on = !view.shows(layer.id);
        let name = format!("{} {}", if on { "Show" } else { "Hide" }, in_a_sentence(layer.label));
        shortcut(name, "Layer", layer.id, LAYER, Command::SetLayer { layer: layer.id.into(), on })
    };
    layers.filter(|layer| session.space().is_none_or(|space| space.has_layer(layer.id))).map(switch).collect()
}

/// The scene's own switches under Layers.
fn switches(session: &Session) -> Vec<Shortcut> {
    let blocks = session.scene.sheet(&session.view(), Panel::LAYERS, session.wires()).into_iter();
    let items = blocks.flat_map(|block| if let Block::List { items } = block { items } else { Vec::new() });
    let switch = |control| match control {
        Control::Toggle { label, on, command, .. } => {
            Some(shortcut(label, if on { "Turn it off" } else { "Turn it on" }, "layer", LAYER, command))
        }
        _ => None,
    };
    items.filter_map(|item| switch(item.control?)).collect()
}

/// Lowers a label's first letter, unless it begins an abbreviation.
fn in_a_sentence(label: &str) -> String {
    match label.split_at_checked(1) {
        Some((first, rest)) if !rest.starts_with(char::is_uppercase) => first.to_lowercase() + rest,
        _ => label.into(),
    }
}

/// The buttons at the top of the selection's inspector.
pub fn actions(session: &Session) -> Vec<Shortcut> {
    let Some(object) = session.shown.selection else { return Vec::new() };
    let name = session.name(object);
    let blocks = session.scene.sheet(&session.view(), Panel::OBJECT, session.wires()).into_iter();
    let controls =
        blocks.flat_map(|block| if let Block::Controls { controls } = block { controls } else { Vec::new() });
    let action = |control| match control {
        Control::Button { label, command, .. } => Some(shortcut(label, &name, "", ACTION, command)),
        _ => None,
    };
    controls.filter_map(action).collect()
}
