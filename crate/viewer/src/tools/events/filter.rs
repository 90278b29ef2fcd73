//! Which events are listed.

use levelscope_level::ObjectId;
use levelscope_run::playback::{PastFrame, Playback, Topic};
use levelscope_run::{Event, Record};
use levelscope_scene::setting::{Flag, Renumber, Scope, Setting, Value};
use levelscope_scene::sheet::Control;
use levelscope_scene::subject::Subject;
use levelscope_scene::{Command, chosen_value};
use strum::VariantArray;

use crate::phrasing::channel_in_a_sentence;
use crate::session::{BACKGROUND, Session};

pub static OBJECT: Setting<Option<ObjectId>> =
    Setting::new("events.object", Scope::Debugger, None, "Lists only the events of this object");
pub static CHANNEL: Setting<Option<ChannelNumber>> =
    Setting::new("events.channel", Scope::Debugger, None, "Lists only the events on this channel");
pub static KIND: Setting<Option<Kind>> =
    Setting::new("events.kind", Scope::Debugger, None, "Lists only the events of this kind");

#[derive(Clone, Copy)]
pub struct ChannelNumber(u16);

impl Value for ChannelNumber {
    fn read(text: &str) -> Option<Self> {
        u16::read(text).map(Self)
    }

    fn text(&self) -> String {
        self.0.text()
    }

    fn takes() -> String {
        "a channel's number".into()
    }

    fn renumber(self, numbers: Renumber<'_>) -> Option<Self> {
        numbers(Subject::Channel(self.0))?.channel().map(Self)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    Actions,
    Messages,
    States,
    Conditions,
    Ignored,
    Effects,
    Level,
}

impl Value for Kind {
    chosen_value!(Self::VARIANTS);
}

impl Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Actions => "Your actions",
            Self::Messages => "Messages",
            Self::States => "States and motion",
            Self::Conditions => "Conditions",
            Self::Ignored => "Had no effect",
            Self::Effects => "Sounds, blasts and other effects",
            Self::Level => "Secrets and exits",
        }
    }

    fn has(self, event: &Event) -> bool {
        match self {
            Self::Actions => matches!(event, Event::Action(_)),
            Self::Messages => matches!(event, Event::Send { .. } | Event::Deliver { .. }),
            Self::States => matches!(event, Event::State { .. } | Event::MotionStarted { .. }),
            Self::Conditions => matches!(event, Event::Condition { .. }),
            Self::Ignored => matches!(event, Event::Ignored { .. } | Event::Condition { result: false, .. }),
            Self::Effects => matches!(event, Event::Effect { .. }),
            Self::Level => matches!(event, Event::Level(_)),
        }
    }
}

pub struct Filter {
    object: Option<ObjectId>,
    channel: Option<u16>,
    kind: Option<Kind>,
}

impl Filter {
    pub fn of(session: &Session) -> Self {
        let channel = session.get(&CHANNEL).map(|channel| channel.0);
        Self { object: session.get(&OBJECT), channel, kind: session.get(&KIND) }
    }

    /// A filter on one object or channel also shows its background events.
    pub fn lets_through(&self, playback: &Playback, record: &Record) -> bool {
        let event = &record.event;
        let is_held_key = self.kind == Some(Kind::Actions) && event.is_step();
        (self.topic().is_some() || is_held_key || playback.includes(record))
            && self.kind.is_none_or(|kind| kind.has(event))
            && self.object.is_none_or(|wanted| event.objects().any(|object| object == wanted))
            && self.channel.is_none_or(|wanted| event.channel() == Some(wanted))
    }

    /// The frames worth looking in, latest first.
    pub fn past<'a>(&self, playback: &'a Playback) -> Box<dyn Iterator<Item = PastFrame> + 'a> {
        match self.topic() {
            Some(topic) => Box::new(playback.past_about(topic)),
            None if self.kind == Some(Kind::Actions) => Box::new(playback.past_actions()),
            None => Box::new(playback.past_since(0)),
        }
    }

    fn topic(&self) -> Option<Topic> {
        self.object.map(Topic::Object).or(self.channel.map(Topic::Channel))
    }
}

/// One list: whose events are shown, and then each kind.
fn choice(session: &Session, playback: &Playback, filter: &Filter) -> Control {
    let all_kinds = |label: &str, with_background| {
        (label.to_owned(), Command::all([KIND.reset(), BACKGROUND.set(Flag(with_background))]))
    };
    let can_narrow = !playback.actions().is_empty() && filter.topic().is_none();
    let mut choices = match can_narrow {
        true => vec![all_kinds("Caused by you", false), all_kinds("Everything", true)],
        false => vec![("Everything".to_owned(), KIND.reset())],
    };
    let mut chosen = usize::from(can_narrow && playback.with_background);
    // Without wiring there are no messages, states or conditions.
    for &kind in Kind::VARIANTS.iter().filter(|&&kind| session.scene.wiring().is_some() || kind == Kind::Actions) {
        if filter.kind == Some(kind) {
            chosen = choices.len();
        }
        choices.push((kind.label().to_owned(), KIND.set(Some(kind))));
    }
    Control::choice(chosen, choices)
}

pub fn controls(session: &Session, playback: &Playback, filter: &Filter) -> Vec<Control> {
    let mut controls = vec![choice(session, playback, filter)];
    if let Some(object) = filter.object.or(session.shown.selection) {
        let is_on = filter.object.is_some();
        controls.push(Control::toggle(
            format!("Only {}", session.name(object)),
            is_on,
            OBJECT.set((!is_on).then_some(object)),
        ));
    }
    if let Some(channel) = filter.channel.or(session.shown.channel) {
        let is_on = filter.channel.is_some();
        let label = format!("Only {}", channel_in_a_sentence(session, channel));
        controls.push(Control::toggle(label, is_on, CHANNEL.set((!is_on).then_some(ChannelNumber(channel)))));
    }
    controls
}
