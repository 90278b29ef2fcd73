//! Which events are listed.

use levelscope_level::ObjectId;
use levelscope_run::playback::{PastFrame, Playback, Topic};
use levelscope_run::{Event, Record};
use levelscope_scene::Command;
use levelscope_scene::sheet::Control;
use levelscope_scene::view::View;

use crate::Viewer;

/// Set to show what the user did not cause.
pub(crate) const BACKGROUND_OPTION: &str = "background";
const OBJECT_OPTION: &str = "events.object";
pub(crate) const CHANNEL_FILTER_OPTION: &str = "events.channel";
const KIND_OPTION: &str = "events.kind";

struct Kind {
    /// In links.
    id: &'static str,
    label: &'static str,
    has: fn(&Event) -> bool,
}

#[rustfmt::skip]
const KINDS: [Kind; 8] = [
    Kind { id: "", label: "All kinds", has: |_| true },
    Kind { id: "actions", label: "Your actions", has: |event| matches!(event, Event::Action(_)) },
    Kind { id: "messages", label: "Messages", has: |event| matches!(event, Event::Send { .. } | Event::Deliver { .. }) },
    Kind { id: "states", label: "States and motion", has: |event| matches!(event, Event::State { .. } | Event::MotionStarted { .. }) },
    Kind { id: "conditions", label: "Conditions", has: |event| matches!(event, Event::Condition { .. }) },
    Kind { id: "ignored", label: "Had no effect", has: |event| matches!(event, Event::Ignored { .. } | Event::Condition { result: false, .. }) },
    Kind { id: "effects", label: "Not simulated", has: |event| matches!(event, Event::Effect { .. }) },
    Kind { id: "level", label: "Secrets and exits", has: |event| matches!(event, Event::Level(_)) },
];

pub(crate) fn event_kinds() -> impl Iterator<Item = &'static str> {
    KINDS.map(|kind| kind.id).into_iter().filter(|id| !id.is_empty())
}

pub(super) struct Filter {
    object: Option<ObjectId>,
    channel: Option<u16>,
    kind: usize,
}

impl Filter {
    pub fn of(view: &View<'_>) -> Self {
        let kind = view.options.get(KIND_OPTION).and_then(|id| KINDS.iter().position(|kind| kind.id == id));
        Self {
            object: view.option(OBJECT_OPTION),
            channel: view.option(CHANNEL_FILTER_OPTION),
            kind: kind.unwrap_or(0),
        }
    }

    /// Asking for one object or channel shows all of it, background too.
    pub fn lets_through(&self, playback: &Playback, record: &Record) -> bool {
        let event = &record.event;
        (self.topic().is_some() || playback.includes(record))
            && (KINDS[self.kind].has)(event)
            && self.object.is_none_or(|wanted| event.objects().any(|object| object == wanted))
            && self.channel.is_none_or(|wanted| event.channel() == Some(wanted))
    }

    /// The frames worth looking in, latest first.
    pub fn past<'a>(&self, playback: &'a Playback) -> Box<dyn Iterator<Item = PastFrame> + 'a> {
        match self.topic() {
            Some(topic) => Box::new(playback.past_about(topic)),
            None => Box::new(playback.past_since(0)),
        }
    }

    fn topic(&self) -> Option<Topic> {
        self.object.map(Topic::Object).or(self.channel.map(Topic::Channel))
    }
}

impl Viewer {
    pub(super) fn filter_controls(&self, playback: &Playback, filter: &Filter) -> Vec<Control> {
        let view = self.view();
        let kinds = KINDS.iter().map(|kind| (kind.label.to_owned(), Command::set_option(KIND_OPTION, kind.id)));
        let mut controls = vec![Control::choice(filter.kind, kinds)];
        let switch = |label: String, key, on: bool, value: String| {
            Control::toggle(label, on, Command::set_option(key, if on { String::new() } else { value }))
        };
        if let Some(object) = filter.object.or(view.selection) {
            let label = format!("Only {}", self.scene.name(&view, object));
            controls.push(switch(label, OBJECT_OPTION, filter.object.is_some(), object.to_string()));
        }
        if let Some(channel) = filter.channel.or(self.channel) {
            controls.push(switch(
                format!("Only {}", self.channel_in_a_sentence(channel)),
                CHANNEL_FILTER_OPTION,
                filter.channel.is_some(),
                channel.to_string(),
            ));
        }
        if !playback.actions().is_empty() && filter.topic().is_none() {
            controls.push(switch(
                "Also what you did not cause".into(),
                BACKGROUND_OPTION,
                playback.with_background,
                "1".into(),
            ));
        }
        controls
    }
}
