//! Setting breakpoints, which are kept in a setting and so in links.

use levelscope_level::ObjectId;
use levelscope_run::playback::{Breakpoint, Playback};
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, text};

use crate::phrasing::{channel_in_a_sentence, field_label};
use crate::session::{BREAKPOINTS, MOST_BREAKPOINTS, Session};
use crate::tools::Tool;

const ID: &str = "breakpoints";

/// Adds the breakpoint, or removes it if it is there.
fn flip(set: &[Breakpoint], breakpoint: Breakpoint) -> Command {
    let others = set.iter().copied().filter(|&other| other != breakpoint);
    BREAKPOINTS.set(others.chain((!set.contains(&breakpoint)).then_some(breakpoint)).collect())
}

pub struct Breakpoints;

impl Tool for Breakpoints {
    fn id(&self) -> &'static str {
        ID
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let playback = session.scene.rules().and(session.playback())?;
        Some(Panel::new(ID, "Breakpoints", Dock::Transport).counting(playback.breakpoints.len()))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        let Some(playback) = session.playback() else { return Vec::new() };
        let set = &playback.breakpoints;
        let mut controls = session.view().selection.map(|object| offers(session, playback, object)).unwrap_or_default();
        controls.extend(session.shown.channel.map(|channel| {
            let breakpoint = Breakpoint::Channel(channel);
            Control::toggle(
                format!("Stop at a send on {}", channel_in_a_sentence(session, channel)),
                set.contains(&breakpoint),
                flip(set, breakpoint),
            )
        }));
        let item = |&breakpoint: &Breakpoint| Item {
            current: playback.hit() == Some(breakpoint),
            aside: Text::link("remove", flip(set, breakpoint)),
            ..Item::new(breakpoint_text(session, breakpoint))
        };
        let hint = match set.len() {
            MOST_BREAKPOINTS.. => {
                format!("There is room for {MOST_BREAKPOINTS} breakpoints. Remove one to set another.")
            }
            _ if controls.is_empty() && session.scene.wiring().is_none() => {
                "Select an object to set a breakpoint on it.".into()
            }
            _ if controls.is_empty() => "Select an object or a channel to set a breakpoint on it.".into(),
            _ => "Play stops at a breakpoint.".into(),
        };
        vec![Block::Controls { controls }, Block::List { items: set.iter().map(item).collect() }, Block::hint(hint)]
    }
}

fn offers(session: &Session, playback: &Playback, object: ObjectId) -> Vec<Control> {
    let view = session.view();
    let set = &playback.breakpoints;
    let toggle = |label: String, breakpoint| Control::toggle(label, set.contains(&breakpoint), flip(set, breakpoint));
    let mut controls =
        vec![toggle(format!("Stop at {}", session.scene.name(&view, object)), Breakpoint::Object(object))];
    if session.rules().is_condition(&view, object) {
        controls
            .extend([true, false].map(|result| toggle(format!("When {result}"), Breakpoint::Result(object, result))));
    }
    let fields = session.rules().fields(playback.objects(), object).into_iter();
    let choices =
        fields.map(|field| (field_label(session, object, field), flip(set, Breakpoint::Change(object, field))));
    let prompt = ("When a field changes…".to_owned(), Command::All { commands: Vec::new() });
    controls.push(Control::choice(0, std::iter::once(prompt).chain(choices)));
    controls
}

pub fn breakpoint_text(session: &Session, breakpoint: Breakpoint) -> Text {
    match breakpoint {
        Breakpoint::Object(object) => text!["Anything happens to ", session.mention(object)],
        Breakpoint::Channel(channel) => text![
            "Anything is sent on ",
            Text::link(channel_in_a_sentence(session, channel), Command::SelectChannel { channel })
        ],
        Breakpoint::Result(object, result) => text![session.mention(object), format!(" comes out {result}")],
        Breakpoint::Change(object, field) => {
            text![field_label(session, object, field), " of ", session.mention(object), " changes"]
        }
    }
}
