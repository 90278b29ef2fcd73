//! The panel of the selected channel.

use std::collections::BTreeSet;

use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Dock, Item, Panel};
use levelscope_scene::text;
use levelscope_scene::text::Text;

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
        let senders: BTreeSet<_> = wires.map(|wire| (wire.from, wire.command)).collect();
        let senders = senders
            .into_iter()
            .map(|(from, command)| text![session.mention(from), " sends ", wiring.command_name(command)]);
        let receivers = wiring.receivers(&session.view(), channel).into_iter().map(|to| session.mention(to));
        let list = |title: &str, page: &Setting<usize>, none: &str, lines: Vec<Text>| {
            let blocks = paged(session, page, lines.into_iter().map(Item::new).collect());
            Block::section(title, if blocks.is_empty() { vec![Block::hint(none)] } else { blocks })
        };
        let mut blocks = vec![
            Block::title(wiring.channel_title(channel), wiring.channel_name(channel).unwrap_or_default()),
            list("Senders", &SENDERS_PAGE, "No object sends on it.", senders.collect()),
            list("Receivers, in delivery order", &RECEIVERS_PAGE, "No object listens to it.", receivers.collect()),
        ];
        blocks.extend(cut_wires(session));
        blocks
    }
}
