//! The panel of the selected channel.

use std::collections::BTreeSet;

use levelscope_scene::Command;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Dock, Item, Panel};

use crate::phrasing::{cut_wires, paged};
use crate::session::Session;
use crate::tools::Tool;

pub const ID: &str = "channel";
static SENDERS_PAGE: Setting<usize> = Setting::draft("_senders.page", 0);
static RECEIVERS_PAGE: Setting<usize> = Setting::draft("_receivers.page", 0);

pub struct Channel;

impl Tool for Channel {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        session
            .shown
            .channel
            .and(session.scene.wiring())
            .map(|wiring| Panel::new(ID, wiring.channel_noun(), Dock::Inspector))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let (Some(channel), Some(wiring)) = (session.shown.channel, session.scene.wiring()) else { return Vec::new() };
        let wires = session.wires().iter().filter(|wire| wire.channel == channel);
        let senders: BTreeSet<_> = wires.map(|wire| (wire.from, wiring.wire_command(wire))).collect();
        let line = |object, aside: String| Item::link(session.name(object), aside, Command::Select { object });
        let senders = senders.into_iter().map(|(from, command)| line(from, format!("sends {command}")));
        let receivers = wiring.receivers(&session.view(), channel).into_iter().map(|to| line(to, String::new()));
        let part = |title: &str, order: &str, page: &Setting<usize>, none: &str, lines: Vec<Item>| {
            let aside = if lines.len() > 1 { format!("{}{order}", lines.len()) } else { String::new() };
            let blocks = if lines.is_empty() { vec![Block::hint(none)] } else { paged(session, page, lines) };
            Block::part(title, aside, blocks)
        };
        let mut blocks = vec![
            Block::title(wiring.channel_title(channel), wiring.channel_name(channel).unwrap_or_default()),
            part("Senders", "", &SENDERS_PAGE, "No object sends on it.", senders.collect()),
            part("Receivers", ", in delivery order", &RECEIVERS_PAGE, "No object listens to it.", receivers.collect()),
        ];
        blocks.extend(cut_wires(session));
        blocks
    }
}
