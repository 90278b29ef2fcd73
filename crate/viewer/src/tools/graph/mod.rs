//! The Graph panel: the wiring upstream and downstream of the selection.

mod drawing;
mod excerpt;
mod live;
pub mod network;

use levelscope_scene::Command;
use levelscope_scene::diagram::Diagram;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Dock, Panel};
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;

use crate::phrasing::{cut_wires, subject_name};
use crate::session::Session;
use crate::tools::Tool;
use drawing::GraphPainter;
use excerpt::{Excerpt, Fan, MOST_EXTRA_EDGES, MOST_NODES};
use live::Live;
use network::{Network, Way};

pub const PANEL: &str = "graph";
pub const EXPORT: &str = "graph-svg";
static OPEN_FANS: Setting<Vec<String>> = Setting::draft("_graph.open", Vec::new());
static SCALE: Setting<usize> = Setting::draft("_graph.scale", 0).up_to(PERCENTAGES.len() as u32 - 1);
const PERCENTAGES: [u8; 4] = [100, 75, 50, 30];

fn fan_name((node, way): Fan) -> String {
    format!("{}/{}", node.subject(), if way == Way::Upstream { "in" } else { "out" })
}

/// The command that unfolds a fan.
fn opening(view: &View<'_>, fan: Fan) -> Command {
    OPEN_FANS.set([view.get(&OPEN_FANS), vec![fan_name(fan)]].concat())
}

pub struct Graph {
    pub diagram: Diagram,
    is_cut: bool,
}

pub struct GraphTool;

impl Tool for GraphTool {
    fn id(&self) -> &'static str {
        PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session.scene.wiring().map(|_| Panel::new(PANEL, "Graph", Dock::Transport))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let Some(subject) = graph_subject(session) else {
            return vec![Block::hint("Select an object or a channel to see what leads to it and what it sets off.")];
        };
        let Some(Graph { diagram, is_cut }) = graph(session) else {
            let unwired = || Block::hint(format!("{} is not wired to anything.", subject_name(session, subject)));
            return vec![cut_wires(session).unwrap_or_else(unwired)];
        };
        let scales = PERCENTAGES.iter().enumerate();
        let scales = scales.map(|(index, percent)| (format!("{percent}%"), SCALE.set(index)));
        let mut controls = vec![
            Control::choice(session.get(&SCALE), scales).labelled("Size"),
            Control::button("Save as SVG", Command::Export { name: EXPORT.to_owned() }),
        ];
        if !session.get(&OPEN_FANS).is_empty() {
            controls.push(Control::button("Fold again", OPEN_FANS.reset()));
        }
        let bound = is_cut.then(|| {
            Block::hint(format!(
                "Cut at the nearest {MOST_NODES} boxes and {MOST_EXTRA_EDGES} cross-links. Select a box to go on from there."
            ))
        });
        [Block::Toolbar { controls }, Block::Diagram { diagram }]
            .into_iter()
            .chain(bound)
            .chain(cut_wires(session))
            .collect()
    }
}

/// None if the subject is not wired.
pub fn graph(session: &Session) -> Option<Graph> {
    let view = session.view();
    let subject = graph_subject(session)?;
    let wiring = session.scene.wiring()?;
    let playback = session.playback()?;
    let network = Network::new(session.wires(), wiring.listeners(&view));
    let open = view.get(&OPEN_FANS);
    let is_open = |fan| open.contains(&fan_name(fan));
    let excerpt = Excerpt::around(subject, &network, is_open);
    let live = Live::of(playback);
    let painter = GraphPainter { session, wiring, playback, network: &network, excerpt: &excerpt, subject, live };
    let scale = f64::from(PERCENTAGES[session.get(&SCALE)]) / 100.0;
    (!excerpt.pieces.is_empty()).then(|| Graph { diagram: painter.draw(scale), is_cut: excerpt.is_cut })
}

/// The selection, or else what the user last acted on.
fn graph_subject(session: &Session) -> Option<Subject> {
    let last_target = || session.playback()?.actions().last()?.kind.target().map(Subject::Object);
    session.selected_subject().or_else(last_target)
}
