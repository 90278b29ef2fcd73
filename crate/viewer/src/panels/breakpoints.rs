//! Setting breakpoints, which are kept in an option and so in links.

use levelscope_level::{Field, ObjectId};
use levelscope_run::playback::{Breakpoint, Playback};
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Group;

use crate::Viewer;

pub(crate) const BREAKPOINTS_OPTION: &str = "break";
const MOST: usize = 64;

pub(crate) fn breakpoints(view: &View<'_>) -> Vec<Breakpoint> {
    let listed = view.options.get(BREAKPOINTS_OPTION).into_iter().flat_map(|list| list.split(','));
    listed.filter_map(|text| text.parse().ok()).take(MOST).collect()
}

/// Adds the breakpoint, or removes it if it is there.
fn flip(set: &[Breakpoint], breakpoint: Breakpoint) -> Command {
    let others = set.iter().filter(|&&other| other != breakpoint);
    let list: Vec<String> =
        others.chain((!set.contains(&breakpoint)).then_some(&breakpoint)).map(Breakpoint::to_string).collect();
    Command::set_option(BREAKPOINTS_OPTION, list.join(","))
}

impl Viewer {
    pub(super) fn breakpoints_sheet(&self) -> Vec<Block> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let set = &playback.breakpoints;
        let mut controls = self.view().selection.map(|object| self.offers(playback, object)).unwrap_or_default();
        controls.extend(self.channel.map(|channel| {
            let breakpoint = Breakpoint::Channel(channel);
            Control::toggle(
                format!("Stop at a send on {}", self.channel_in_a_sentence(channel)),
                set.contains(&breakpoint),
                flip(set, breakpoint),
            )
        }));
        let item = |&breakpoint: &Breakpoint| Item {
            current: playback.hit() == Some(breakpoint),
            aside: Text::link("remove", flip(set, breakpoint)),
            ..Item::new(self.breakpoint_text(breakpoint))
        };
        let hint = match set.len() {
            MOST.. => format!("There is room for {MOST} breakpoints. Remove one to set another."),
            _ if controls.is_empty() => "Select an object or a channel to set a breakpoint on it.".into(),
            _ => "Play stops at a breakpoint.".into(),
        };
        vec![Block::Controls { controls }, Block::List { items: set.iter().map(item).collect() }, Block::hint(hint)]
    }

    fn offers(&self, playback: &Playback, object: ObjectId) -> Vec<Control> {
        let (view, set) = (self.view(), &playback.breakpoints);
        let toggle =
            |label: String, breakpoint| Control::toggle(label, set.contains(&breakpoint), flip(set, breakpoint));
        let mut controls =
            vec![toggle(format!("Stop at {}", self.scene.name(&view, object)), Breakpoint::Object(object))];
        if self.scene.wiring().is_some_and(|wiring| wiring.is_condition(&view, object)) {
            controls.extend(
                [true, false].map(|result| toggle(format!("When {result}"), Breakpoint::Result(object, result))),
            );
        }
        let layout = playback.objects().row(object).layout();
        let fields = catalogue::fields(object.kind)
            .filter(|(group, meaning)| *group != Group::Internal && layout.has(meaning.field));
        let choices = fields.map(|(_, meaning)| {
            (self.field_label(object, meaning.field), flip(set, Breakpoint::Change(object, meaning.field)))
        });
        let prompt = ("When a field changes…".to_owned(), Command::All { commands: Vec::new() });
        controls.push(Control::choice(0, std::iter::once(prompt).chain(choices)));
        controls
    }

    pub(super) fn field_label(&self, object: ObjectId, field: Field) -> String {
        let label = self.scene.wiring().map_or("", |wiring| wiring.meaning(&self.view(), object, field).label);
        format!("{label} ({})", field.name())
    }

    pub(super) fn breakpoint_text(&self, breakpoint: Breakpoint) -> Text {
        match breakpoint {
            Breakpoint::Object(object) => text!["Anything happens to ", self.mention(object)],
            Breakpoint::Channel(channel) => text![
                "Anything is sent on ",
                Text::link(self.channel_in_a_sentence(channel), Command::SelectChannel { channel })
            ],
            Breakpoint::Result(object, result) => text![self.mention(object), format!(" comes out {result}")],
            Breakpoint::Change(object, field) => {
                text![self.field_label(object, field), " of ", self.mention(object), " changes"]
            }
        }
    }
}
