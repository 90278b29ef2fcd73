//! An excerpt of the wiring as boxes and arrows.

use levelscope_level::Field::{Busy, Locked, Removed, State};
use levelscope_level::Row;
use levelscope_render::Rect;
use levelscope_run::playback::Playback;
use levelscope_scene::Wiring;
use levelscope_scene::diagram::card::{Card, arrow};
use levelscope_scene::diagram::layout::{Route, lay_out};
use levelscope_scene::diagram::{Diagram, Ink, Part};
use levelscope_scene::subject::Subject;
use levelscope_triggers::FULLY_ON;

use super::excerpt::*;
use super::live::Live;
use super::network::*;
use super::{PANEL, opening};
use crate::phrasing::subject_name;
use crate::session::Session;

/// Characters reserved for an object's state, so that nothing shifts as states change.
const ROOM_FOR_STATE: usize = 13;

pub struct GraphPainter<'a> {
    pub session: &'a Session,
    pub wiring: &'a dyn Wiring,
    pub playback: &'a Playback,
    pub network: &'a Network,
    pub excerpt: &'a Excerpt,
    pub subject: Subject,
    pub live: Live,
}

impl GraphPainter<'_> {
    pub fn draw(&self, scale: f64) -> Diagram {
        let Excerpt { pieces, edges, .. } = self.excerpt;
        let cards: Vec<Card> = pieces.iter().map(|&piece| self.card(piece)).collect();
        let edges: Vec<(usize, usize)> = edges.iter().copied().collect();
        let layout = lay_out(&cards.iter().map(Card::size).collect::<Vec<_>>(), &edges);

        let is_lit = |&(from, to): &(usize, usize)| self.carries(pieces[from], pieces[to]);
        let mut routes: Vec<(bool, Route)> = edges.iter().map(is_lit).zip(layout.routes).collect();
        routes.sort_by_key(|&(lit, _)| lit);
        let arrows = Part::of(routes.into_iter().flat_map(|(lit, route)| arrow(route, lit)).collect());

        let current = pieces.iter().position(|&piece| self.is_focus(piece)).unwrap_or(0);
        let boxes = cards
            .into_iter()
            .zip(layout.boxes)
            .enumerate()
            .map(|(index, (card, area))| Part { current: index == current, ..self.boxed(pieces[index], card, area) });
        let parts = std::iter::once(arrows).chain(boxes).collect();
        Diagram { width: layout.size.width, height: layout.size.height, scale, parts }
    }

    fn card(&self, piece: Piece) -> Card {
        let select = |node: Node| Some(node.subject().select_from(PANEL));
        match piece {
            Piece::Node(node @ Node::Object(object)) => {
                let row = self.playback.objects().row(object);
                let lines = vec![(subject_name(self.session, node.subject()), Ink::Text), state(row)];
                let (fill, border) =
                    if row.is(State) { (Ink::GoodSurface, Ink::Good) } else { (Ink::Surface, Ink::Muted) };
                let card = Card::new(lines, fill, border, select(node));
                Card { width: card.lines[0].0.chars().count().max(ROOM_FOR_STATE), ..card }
            }
            Piece::Node(node @ Node::Message { channel, command }) => {
                let command = command.map(|command| (self.wiring.command_name(command), Ink::Text));
                let lines = command.into_iter().chain([(self.wiring.channel_title(channel), Ink::Accent)]).collect();
                let mut card = Card::new(lines, Ink::Backdrop, Ink::Rule, select(node));
                // What is sent can differ from what is stored, as when an object sends its state.
                if let Some(sent) = self.live.command.filter(|_| self.is_sent(node) && card.lines.len() > 1) {
                    card.lines[0].0 = self.wiring.command_name(sent);
                }
                card
            }
            Piece::Fold { fan, hidden, can_open } => {
                let command = if can_open { Some(opening(&self.session.view(), fan)) } else { select(fan.0) };
                Card::new(vec![(format!("{hidden} more…"), Ink::Accent)], Ink::Backdrop, Ink::Muted, command)
            }
            Piece::LooseEnd(fan) => Card::new(vec![self.loose_end(fan)], Ink::Backdrop, Ink::Backdrop, None),
        }
    }

    fn loose_end(&self, (node, way): Fan) -> (String, Ink) {
        let name = if let Node::Message { channel, .. } = node { self.wiring.channel_name(channel) } else { None };
        let lack = if way == Way::Upstream { "No sender" } else { "No receiver" };
        name.map_or((lack.to_owned(), Ink::Warning), |name| (name, Ink::Text))
    }

    fn boxed(&self, piece: Piece, card: Card, area: Rect) -> Part {
        let (fill, border, width) = match piece {
            _ if self.is_focus(piece) => (Ink::LiveSurface, Ink::Live, 2.5),
            Piece::Node(node) if self.is_sent(node) => (card.fill, Ink::Live, 2.0),
            Piece::Node(node) if node.subject() == self.subject => (card.fill, Ink::Accent, 2.5),
            _ => (card.fill, card.border, 1.0),
        };
        let corner = if matches!(piece, Piece::Node(Node::Object(_))) { 4.0 } else { 14.0 };
        Card { fill, border, ..card }.into_part(area, corner, width, matches!(piece, Piece::Fold { .. }))
    }

    /// The nodes that a piece stands for.
    fn nodes(&self, piece: Piece) -> Vec<Node> {
        match piece {
            Piece::Node(node) => vec![node],
            Piece::Fold { fan: (node, way), .. } => {
                self.network.neighbours(node, way).filter(|&other| !self.excerpt.shows(other)).collect()
            }
            Piece::LooseEnd(_) => Vec::new(),
        }
    }

    fn is_focus(&self, piece: Piece) -> bool {
        let is_focus = |node: Node| {
            Some(node.subject()) == self.live.focus && (matches!(node, Node::Object(_)) || self.is_sent(node))
        };
        self.nodes(piece).into_iter().any(is_focus)
    }

    /// Whether a node is a message that is on its way.
    fn is_sent(&self, node: Node) -> bool {
        let Node::Message { channel, command } = node else { return false };
        let mut senders = self.live.sends.iter().filter(|send| send.1 == channel).map(|send| Node::Object(send.0));
        senders.any(|from| command.is_none() || self.network.neighbours(from, Way::Downstream).any(|to| to == node))
    }

    fn carries(&self, from: Piece, to: Piece) -> bool {
        let carries = |from: Node, to: Node| match (from, to) {
            (Node::Object(from), Node::Message { channel, .. }) => self.live.sends.contains(&(from, channel)),
            (Node::Message { channel, .. }, Node::Object(to)) => {
                self.live.deliveries.contains(&(channel, to)) && self.is_sent(from)
            }
            _ => false,
        };
        let targets = self.nodes(to);
        self.nodes(from).into_iter().any(|from| targets.iter().any(|&to| carries(from, to)))
    }
}

fn state(row: Row<'_>) -> (String, Ink) {
    if row.is(Removed) {
        return ("Gone".to_owned(), Ink::Muted);
    }
    let switched = row.layout().has(State).then(|| if row.is(State) { "On" } else { "Off" }.to_owned());
    let under_way =
        (row[Busy] % FULLY_ON != 0).then(|| format!("{}%", i64::from(row[Busy]) * 100 / i64::from(FULLY_ON)));
    let words: Vec<String> =
        [switched, under_way, row.is(Locked).then(|| "locked".to_owned())].into_iter().flatten().collect();
    let ink = match (row.is(Locked), row.is(State)) {
        (true, _) => Ink::Warning,
        (_, true) => Ink::Good,
        _ => Ink::Muted,
    };
    (words.join(", "), ink)
}
