//! The warps of an area, as a list and as a graph of the level.

use levelscope_render::Size;
use levelscope_scene::diagram::card::{Card, arrow};
use levelscope_scene::diagram::layout::lay_out;
use levelscope_scene::diagram::{Diagram, Ink, Part};
use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::{Command, text};

use super::GRAPH;
use crate::area_view::AreaView;
use crate::model::{Arrival, Destination, Exit, Trigger, point};
use crate::warps::destination_title;
use crate::words::{muted, vector};

/// The most boxes in the graph, since layout time grows quickly with their number.
const MOST_BOXES: usize = 120;

pub fn list(shown: &AreaView<'_>, exits: &[Exit]) -> Vec<Block> {
    let item = |exit: &Exit| {
        let detail = match exit.trigger {
            Trigger::Node { id, .. } => format!(" node {id:#04X}"),
            Trigger::Painting(id) => format!(" id {id:#04X}"),
            Trigger::Instant { displacement, .. } => format!(" moves Mario by {}", vector(point(displacement))),
        };
        let arrival = shown.arrival_by(exit);
        let mut to = shown.destination_link(&exit.destination, arrival, exit.object());
        if arrival.is_none() {
            to = text![to, muted(" (no floor of this area has its surface type)")];
        }
        Item { aside: muted(&exit.place), ..Item::new(text![shown.exit_name(exit), muted(detail), " → ", to]) }
    };
    vec![Block::List { items: exits.iter().map(item).collect() }]
}

#[derive(Default)]
struct Graph {
    cards: Vec<Card>,
    /// Each card's level, area and index.
    places: Vec<(String, u8, usize)>,
    edges: Vec<(usize, usize)>,
}

impl Graph {
    fn add(&mut self, lines: Vec<(String, Ink)>, fill: Ink, border: Ink, command: Option<Command>) -> usize {
        let stay = |command| Command::All { commands: vec![command, Command::ShowPanel { panel: GRAPH.into() }] };
        self.cards.push(Card::new(lines, fill, border, command.map(stay)));
        self.cards.len() - 1
    }

    fn place(&mut self, shown: &AreaView<'_>, to: &Destination, arrival: Option<Arrival>) -> usize {
        if let Some(&(.., card)) = self.places.iter().find(|(level, area, _)| (level, *area) == (&to.level, to.area)) {
            return card;
        }
        let level = shown.level();
        let is_first = self.cards.is_empty();
        let border = if is_first { Ink::Accent } else { Ink::Muted };
        let command = shown.follow(to, arrival).filter(|_| !is_first);
        let card = self.add(vec![(destination_title(level, to), Ink::Text)], Ink::Surface, border, command);
        self.places.push((to.level.clone(), to.area, card));
        card
    }

    fn join(&mut self, from: usize, to: usize) {
        if from != to && !self.edges.contains(&(from, to)) {
            self.edges.push((from, to));
        }
    }
}

/// Each exit of this area has a box. The level's other areas are joined straight to where they lead.
pub fn graph(shown: &AreaView<'_>, exits: &[Exit]) -> Vec<Block> {
    let level = shown.level();
    let mut graph = Graph::default();
    let whole = |area: u8| Destination { level: level.identity.symbol.clone(), area, node: 0 };
    let here = graph.place(shown, &whole(shown.area().index), None);
    for exit in exits.iter().take(MOST_BOXES / 2) {
        let arrival = shown.arrival_by(exit);
        let command = shown.follow(&exit.destination, arrival);
        let by = graph.add(vec![(shown.exit_name(exit).to_string(), Ink::Accent)], Ink::Backdrop, Ink::Rule, command);
        let to = graph.place(shown, &exit.destination, arrival);
        graph.join(here, by);
        graph.join(by, to);
    }
    let mut is_cut = exits.len() > MOST_BOXES / 2 || level.areas.len() > MOST_BOXES / 4 + 1;
    for area in level.areas.iter().filter(|area| area.index != shown.area().index).take(MOST_BOXES / 4) {
        let from = graph.place(shown, &whole(area.index), None);
        for exit in level.exits(area) {
            if graph.cards.len() < MOST_BOXES && graph.edges.len() < 2 * MOST_BOXES {
                let to = graph.place(shown, &exit.destination, level.arrival_by(area, &exit, None));
                graph.join(from, to);
            } else {
                is_cut = true;
            }
        }
    }
    let layout = lay_out(&graph.cards.iter().map(Card::size).collect::<Vec<Size>>(), &graph.edges);
    let arrows = Part::of(layout.routes.into_iter().flat_map(|route| arrow(route, false)).collect());
    let boxes = graph.cards.into_iter().zip(layout.boxes).enumerate().map(|(index, (card, area))| {
        let corner = if card.fill == Ink::Surface { 4.0 } else { 14.0 };
        Part { current: index == here, ..card.into_part(area, corner, if index == here { 2.5 } else { 1.0 }, false) }
    });
    let parts = std::iter::once(arrows).chain(boxes).collect();
    let diagram = Diagram { width: layout.size.width, height: layout.size.height, scale: 1.0, parts };
    let bound =
        is_cut.then(|| Block::hint(format!("Cut to fit {MOST_BOXES} boxes. Overview lists every exit of this area.")));
    [Block::Diagram { diagram }].into_iter().chain(bound).collect()
}
