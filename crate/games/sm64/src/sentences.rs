//! What has happened in the run, in sentences.

use levelscope_level::Field;
use levelscope_run as run;
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_run::{ActionKind, Reason};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone, counted};

use crate::area_view::AreaView;
use crate::model::WarpNode;
use crate::model::catalogue::INTERACTIONS;
use crate::sim::{Cap, Event, Mario, Outcome};
use crate::words::muted;

pub fn sentence(shown: &AreaView<'_>, event: &run::Event) -> Text {
    let name = |object| Text::object(shown.name(object), object);
    match event {
        run::Event::Game(event) => event.detail().map(|event| own_sentence(shown, event)).unwrap_or_default(),
        run::Event::Action(action) => action_sentence(shown, action),
        &run::Event::Ignored { object, reason: Reason::Gone } => {
            text![name(object), " is not here, so nothing happens"]
        }
        run::Event::Stopped(_) => {
            Text::toned(Tone::Warning, "The scripts have done too much work, and are not run any further")
        }
        _ => "That means nothing in this game".into(),
    }
}

fn action_sentence(shown: &AreaView<'_>, action: &ActionKind) -> Text {
    let name = |object| Text::object(shown.name(object), object);
    match *action {
        ActionKind::Place { target, x, y, z } => text!["You put ", name(target), format!(" at {x}, {y}, {z}")],
        ActionKind::Kill { target } => text!["You delete ", name(target)],
        ActionKind::Reload => "You load the area again".into(),
        ActionKind::SetInventory { target, value, .. } => {
            text!["You let ", name(target), " bring ", counted(value, "star")]
        }
        ActionKind::SetFact { target, fact, value } => {
            let field = match fact {
                Field::Speed => "forward speed",
                Field::Climb => "y velocity",
                Field::Yaw => "move yaw",
                other => other.name(),
            };
            text![format!("You set the {field} of "), name(target), format!(" to {value}")]
        }
        _ => "You try an action of another game".into(),
    }
}

fn own_sentence(shown: &AreaView<'_>, event: &Event) -> Text {
    let name = |object: usize| shown.mention(object);
    match *event {
        Event::Touched { object, interaction, outcome } => {
            let kind = &INTERACTIONS[interaction];
            text!["Mario touches ", name(object), muted(format!(" ({})", kind.name)), told(shown, outcome, kind.does)]
        }
        Event::Spawned { object, parent } => text![name(parent), " spawns ", name(object)],
        Event::Deleted { object, stays_away: true } => {
            text![name(object), " is deleted. Byte 3 of its placement becomes 0xFF, so it will not respawn"]
        }
        Event::Deleted { object, .. } if shown.placement(object).is_some() => {
            text![name(object), " is deleted. It will be back when the area is loaded again"]
        }
        Event::Deleted { object, .. } => text![name(object), " is deleted"],
        Event::TimerReset { object, from, to, timer } => {
            text![name(object), format!(" goes from action {from} to {to}, so its timer goes from {timer} back to 0")]
        }
        Event::Stuck { object } => text![name(object), Text::toned(Tone::Warning, " stops: its script cannot go on")],
        Event::CapWoreOff => "Mario's cap wears off".into(),
        Event::Died => text![
            Text::toned(Tone::Bad, "Mario dies"),
            ", and would leave for ",
            shown.node_link(WarpNode::AFTER_DEATH)
        ],
        Event::Reloaded { kept_away: 0 } => "The area is loaded again, with all its objects".into(),
        Event::Reloaded { kept_away } => {
            format!("The area is loaded again, without {}", counted(kept_away, "deleted object")).into()
        }
    }
}

fn told(shown: &AreaView<'_>, outcome: Outcome, does: &str) -> Text {
    let of_full = |health: i32| format!("{health} of {}", Mario::FULL_HEALTH);
    match outcome {
        Outcome::Coins { added, total } if total >= 100 && total.saturating_sub(added) < 100 => {
            text![format!(" and has {total} coins."), muted(" In a main course a star would appear.")]
        }
        Outcome::Coins { added, total } => format!(" and gets {}, which makes {total}", counted(added, "coin")).into(),
        Outcome::Healed { health } => format!(" and is healed to {}", of_full(health)).into(),
        Outcome::Hurt { wedges, health } => Text::toned(
            Tone::Warning,
            format!(" and loses {}, which leaves {}", counted(wedges, "wedge"), of_full(health)),
        ),
        Outcome::Unhurt(reason) => format!(" and is not hurt: {reason}").into(),
        Outcome::Star { number, is_new, leaves } => {
            let star = format!(" and collects {}{}", shown.star(number), if is_new { "" } else { " again" });
            let exit = if leaves {
                text![". He would leave for ", shown.node_link(WarpNode::AFTER_STAR)]
            } else {
                Text::default()
            };
            text![Text::toned(Tone::Good, star), exit]
        }
        Outcome::Cap(Cap::Normal) => " and puts it on".into(),
        Outcome::Cap(cap) => format!(" and has the {cap} cap for {} s", cap.frames() / FRAMES_PER_SECOND).into(),
        Outcome::Warp { node } => text![format!(". Its node {node:#04X} leads to "), shown.node_link(node)],
        Outcome::Door { needs, has } if has >= needs => ", which opens for him".into(),
        Outcome::Door { needs, has } => {
            format!(", which stays shut: it needs {} and he has {has}", counted(needs, "star")).into()
        }
        Outcome::Told => text![format!(". {does}"), muted(" Not simulated.")],
    }
}
