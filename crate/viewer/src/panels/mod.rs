//! The panels that every game has.

mod breakpoints;
mod channels;
mod event_filter;
mod events;
mod objects;
mod offers;
mod phrasing;
mod problems;
mod record_line;
mod routes;
mod testing;
mod what_if;
mod why;
mod why_not;
mod wiring;

use levelscope_level::{Diagnostic, Severity};
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::{Command, Layer};

use crate::viewer::arrow_scope::ArrowScope;
use crate::viewer::export;
use crate::{Viewer, graph, lesson, pins, runner, timeline};
pub(crate) use breakpoints::{BREAKPOINTS_OPTION, breakpoints};
pub(crate) use event_filter::{BACKGROUND_OPTION, CHANNEL_FILTER_OPTION, event_kinds};
pub use problems::Problem;
pub(crate) use testing::TESTS;
pub(crate) use why_not::Asked;

pub(crate) const CHANNEL: &str = "channel";
pub(crate) const WHY: &str = "why";
const WHAT_IF: &str = "what-if";
const BREAKPOINTS: &str = "breakpoints";
const OBJECTS: &str = "objects";
const CHANNELS: &str = "channels";
const PROBLEMS: &str = "problems";
const EVENTS: &str = "events";
const QUEUE: &str = "queue";
const ROWS_PER_PAGE: usize = 100;

impl Viewer {
    pub(crate) fn panels(&self) -> Vec<Panel> {
        let mut panels =
            Vec::from_iter(self.teaching.as_ref().map(|_| Panel::new(lesson::PANEL, "Lesson", Dock::Left)));
        panels.extend([Panel::new(Panel::LAYERS, "Layers", Dock::Left), Panel::new(OBJECTS, "Objects", Dock::Left)]);
        panels.extend(self.scene.wiring().map(|wiring| Panel::new(CHANNELS, wiring.channels_noun(), Dock::Left)));
        panels.extend(self.problems_panel());
        panels.extend(self.scene.runnable().map(|_| Panel::new(runner::PANEL, "Runner", Dock::Left)));
        panels.extend(pins::panel(&self.pins));
        let mut own = self.scene.panels(&self.view());
        let rest = own.split_off(own.iter().position(|panel| panel.id == Panel::OBJECT).map_or(0, |index| index + 1));
        [panels, own, self.debugger_panels(), rest].concat()
    }

    /// A warning about the opened file itself must not go unseen.
    pub(crate) fn opening_panel(&self) -> Option<&'static str> {
        let is_urgent = |problem: &Diagnostic| {
            problem.severity <= Severity::Warning && problem.file == self.source.file && problem.place.is_none()
        };
        self.diagnostics
            .iter()
            .any(is_urgent)
            .then_some(PROBLEMS)
            .or(self.teaching.as_ref().map(|_| lesson::PANEL))
            .or(self.causes.as_ref().map(|_| WHY))
            .or(self.pins.first().map(|_| pins::PANEL))
    }

    fn debugger_panels(&self) -> Vec<Panel> {
        let (Some(playback), Some(wiring)) = (&self.playback, self.scene.wiring()) else { return Vec::new() };
        let counted = |id, title, dock, count: usize| Panel {
            badge: (count > 0).then_some(count as u32),
            ..Panel::new(id, title, dock)
        };
        let (timers, has_selection) = (playback.simulation().timers().len(), self.view().selection.is_some());
        let offered = [
            (self.channel.is_some(), Panel::new(CHANNEL, wiring.channel_noun(), Dock::Right)),
            (has_selection || self.causes.is_some() || self.has_routes(), Panel::new(WHY, "Why", Dock::Right)),
            (self.has_what_if(), counted(WHAT_IF, "What if", Dock::Right, self.edits.list.len())),
            (true, Panel::new(EVENTS, "Events", Dock::Bottom)),
            (true, Panel::new(timeline::PANEL, "Timeline", Dock::Bottom)),
            (true, Panel::new(graph::PANEL, "Graph", Dock::Bottom)),
            (true, counted(BREAKPOINTS, "Breakpoints", Dock::Bottom, playback.breakpoints.len())),
            (true, self.tests_panel()),
            (timers > 0, counted(QUEUE, "Queue", Dock::Bottom, timers)),
        ];
        offered.into_iter().filter_map(|(applies, panel)| applies.then_some(panel)).collect()
    }

    pub fn sheet(&self, panel: &str) -> Vec<Block> {
        match panel {
            Panel::LAYERS => self.layers_sheet(),
            OBJECTS => self.objects_sheet(),
            PROBLEMS => self.problems_sheet(),
            EVENTS => self.events_sheet(),
            WHY => self.why_sheet().into_iter().chain(self.route_section()).collect(),
            TESTS => self.tests_sheet(),
            WHAT_IF => self.what_if_sheet(),
            BREAKPOINTS => self.breakpoints_sheet(),
            QUEUE => self.queue_sheet(),
            CHANNEL => self.channel_sheet(),
            CHANNELS => self.channels_sheet(),
            graph::PANEL => self.graph_sheet(),
            timeline::PANEL => self.timeline_sheet(),
            pins::PANEL => pins::sheet(&self.pins),
            lesson::PANEL => self.lesson_sheet(),
            runner::PANEL => self.runner_sheet(),
            _ => self.scene.sheet_with_wires(&self.view(), panel, self.wires()),
        }
    }

    /// A page of a list that can be long. The option `key` holds the page.
    fn paged(&self, key: &str, mut items: Vec<Item>) -> Vec<Block> {
        let (shown, pager) = self.view().page(key, items.len(), ROWS_PER_PAGE);
        let list = (!items.is_empty()).then(|| Block::List { items: items.drain(shown).collect() });
        list.into_iter().chain(pager).collect()
    }

    fn layers_sheet(&self) -> Vec<Block> {
        let view = self.view();
        let applies = |layer: &Layer| self.space().is_none_or(|space| space.has_layer(layer.id));
        let toggles = self.layers().into_iter().filter(applies).map(|layer| {
            let on = view.shows(layer.id);
            let (label, swatch) = (layer.label.to_owned(), layer.swatch.map(|colour| colour.to_string()));
            let command = Command::SetLayer { layer: layer.id.to_owned(), on: !on };
            Item { control: Some(Control::Toggle { label, on, swatch, command }), ..Item::default() }
        });
        [
            vec![Block::List { items: toggles.collect() }],
            self.scene.wiring().map(|_| ArrowScope::chooser(&view)).into_iter().chain(self.cut_wires()).collect(),
            self.space().map_or_else(|| self.scene.key(), |space| space.settings(&view)),
            self.scene.sheet_with_wires(&view, Panel::LAYERS, self.wires()),
            self.space().is_none().then(export::section).into_iter().collect(),
        ]
        .concat()
    }
}
