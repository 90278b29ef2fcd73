//! What happens between buttons and their targets, in words.

use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, Event, Reason, TICKS_PER_SECOND};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::blood::numbers::command;

use super::{Buttons, switch_link};
use crate::buttons::world::SET_HIGH_BIT;

fn seconds(ticks: u32) -> String {
    format!("{:.1} s", f64::from(ticks) / f64::from(TICKS_PER_SECOND))
}

/// "slide out" becomes "slides out".
pub(super) fn third_person(verb: &str) -> String {
    let (first, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    format!("{first}{}{rest}", if first.ends_with("sh") || first.ends_with('o') { "es" } else { "s" })
}

impl Buttons {
    pub fn tell(&self, event: &Event) -> Text {
        match *event {
            Event::Action(ref action) => self.tell_action(action),
            Event::Triggered { object, command: command::EXIT, .. } => text![self.mention(object), " is released"],
            Event::Triggered { object, .. } => text![self.mention(object), " is pressed"],
            Event::Send { from, channel, command } => {
                let verb = match command {
                    command::OFF => " clears ",
                    SET_HIGH_BIT => " sets bit 7 of ",
                    _ => " sets ",
                };
                let sender = if self.name(from).is_some() { self.mention(from) } else { "The game's code".into() };
                text![sender, verb, switch_link(channel)]
            }
            Event::Deliver { to, channel: Some(channel), command, .. } => {
                let state = if command == command::OFF { " is clear" } else { " is set" };
                text![self.mention(to), " sees that ", switch_link(channel), state]
            }
            Event::Deliver { to, .. } => text!["Time is up for ", self.mention(to)],
            Event::State { object, state } => text![self.mention(object), " ", self.tell_state(object, state)],
            Event::MotionStarted { object, towards, ticks } => {
                text![self.mention(object), format!(" starts to {} ({})", self.verb(object, towards), seconds(ticks))]
            }
            Event::TimerSet { object, command, ticks } => {
                let verb = self.verb(object, command == command::ON);
                text![self.mention(object), format!(" will {verb} after {}", seconds(ticks))]
            }
            Event::Ignored { object, reason } => self.tell_refusal(object, reason),
            Event::Stopped(_) => Text::toned(Tone::Bad, "The run stops: too much is happening at once"),
            _ => "Something happens that Sonic's objects do not do".into(),
        }
    }

    fn tell_action(&self, action: &ActionKind) -> Text {
        match *action {
            ActionKind::Push { target } => text!["You press ", self.mention(target)],
            ActionKind::Enter { target } => text!["The player gets on ", self.mention(target)],
            ActionKind::Exit { target } => text!["The player gets off ", self.mention(target)],
            ActionKind::Send { channel, .. } => text!["You stand in for the code that sets ", switch_link(channel)],
            _ => "You try something that this game does not have".into(),
        }
    }

    fn verb(&self, object: ObjectId, towards: bool) -> &'static str {
        let verbs = self.switches.targets.get(&object).map_or(["go down", "come up"], |target| target.verbs);
        verbs[usize::from(!towards)]
    }

    fn tell_state(&self, object: ObjectId, state: bool) -> String {
        let takes_time = self.switches.targets.get(&object).is_some_and(|target| target.travel[0] > 0);
        if takes_time { "comes to rest".to_owned() } else { third_person(self.verb(object, state)) }
    }

    fn tell_refusal(&self, object: ObjectId, reason: Reason) -> Text {
        let why = match reason {
            Reason::NobodyListening => return Text::toned(Tone::Warning, "No object here reads that switch"),
            Reason::AlreadyInState => "is there already",
            Reason::OneShotSpent => "stays down for good",
            _ => "takes no notice",
        };
        text![self.mention(object), Text::toned(Tone::Muted, format!(" {why}"))]
    }
}
