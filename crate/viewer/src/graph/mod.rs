//! The Graph panel: the wiring upstream and downstream of the selection.

mod drawing;
mod excerpt;
mod live;
pub mod network;

use levelscope_scene::Command;
use levelscope_scene::diagram::Diagram;
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::subject::Subject;
use levelscope_scene::view::View;

use crate::Viewer;
use drawing::Draughtsman;
use excerpt::{Excerpt, Fan, MOST_EXTRA_EDGES, MOST_NODES};
use live::Live;
use network::{Network, Way};

pub const PANEL: &str = "graph";
pub const EXPORT: &str = "graph-svg";
const OPEN_FANS: &str = "_graph.open";
const SCALE: &str = "_graph.scale";
const PERCENTAGES: [u8; 4] = [100, 75, 50, 30];

fn fan_name((node, way): Fan) -> String {
    format!("{}/{}", node.subject(), if way == Way::Upstream { "in" } else { "out" })
}

/// Shows all of a fan that is folded.
fn opening(view: &View<'_>, fan: Fan) -> Command {
    let names: Vec<String> = view.option(OPEN_FANS).into_iter().chain([fan_name(fan)]).collect();
    Command::set_option(OPEN_FANS, names.join(","))
}

pub struct Graph {
    pub diagram: Diagram,
    is_cut: bool,
}

impl Viewer {
    pub(crate) fn graph_sheet(&self) -> Vec<Block> {
        let Some(subject) = self.graph_subject() else {
            return vec![Block::hint("Select an object or a channel to see what leads to it and what it sets off.")];
        };
        let Some(Graph { diagram, is_cut }) = self.graph() else {
            let unwired = || Block::hint(format!("{} is not wired to anything.", self.subject_name(subject)));
            return vec![self.cut_wires().unwrap_or_else(unwired)];
        };
        let scales = PERCENTAGES.iter().enumerate();
        let scales = scales.map(|(index, percent)| (format!("{percent}%"), Command::set_option(SCALE, index)));
        let mut controls = vec![
            Control::choice(self.graph_scale(), scales).labelled("Size"),
            Control::button("Save as SVG", Command::Export { name: EXPORT.to_owned() }),
        ];
        if self.view().options.contains_key(OPEN_FANS) {
            controls.push(Control::button("Fold again", Command::set_option(OPEN_FANS, "")));
        }
        let bound = is_cut.then(|| {
            Block::hint(format!(
                "Cut at the nearest {MOST_NODES} boxes and {MOST_EXTRA_EDGES} cross-links. Select a box to go on from there."
            ))
        });
        [Block::Toolbar { controls }, Block::Diagram { diagram }]
            .into_iter()
            .chain(bound)
            .chain(self.cut_wires())
            .collect()
    }

    /// None if the subject is not wired.
    pub(crate) fn graph(&self) -> Option<Graph> {
        let (view, subject) = (self.view(), self.graph_subject()?);
        let (wiring, playback) = (self.scene.wiring()?, self.playback.as_ref()?);
        let network = Network::new(self.wires(), wiring.listeners(&view));
        let open: String = view.option(OPEN_FANS).unwrap_or_default();
        let is_open = |fan| {
            let wanted = fan_name(fan);
            open.split(',').any(|name| name == wanted)
        };
        let excerpt = Excerpt::around(subject, &network, is_open);
        let live = Live::of(playback);
        let draughtsman =
            Draughtsman { viewer: self, wiring, playback, network: &network, excerpt: &excerpt, subject, live };
        let scale = f64::from(PERCENTAGES[self.graph_scale()]) / 100.0;
        (!excerpt.pieces.is_empty()).then(|| Graph { diagram: draughtsman.draw(scale), is_cut: excerpt.is_cut })
    }

    /// With nothing selected, it is what the user last acted on.
    fn graph_subject(&self) -> Option<Subject> {
        let last_target = || self.playback.as_ref()?.actions().last()?.kind.target().map(Subject::Object);
        self.selected_subject().or_else(last_target)
    }

    fn graph_scale(&self) -> usize {
        self.view().option(SCALE).filter(|&index| index < PERCENTAGES.len()).unwrap_or(0)
    }
}
