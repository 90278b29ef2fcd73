//! The answers as the Why panel shows them.

use levelscope_analysis::route::Goal;
use levelscope_analysis::why_not::Answer;
use levelscope_scene::sheet::{Block, Control, Icon, Item, Mark};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, text};

use super::causes::Causes;
use super::changes::{Changes, FieldChange};
use super::routes::{IGNORES_WALKING, RouteAnswer, RouteState, goal_text, goals};
use super::{ROUTE, story};
use crate::record_line::time_link;
use crate::session::Session;
use crate::tools::WHY;
use crate::tools::walkthrough::show_way_to;

/// The chain of causes of the event that was asked about.
pub fn causes(session: &Session, causes: &Causes) -> Block {
    let mut chain = causes.tell(session, time_link);
    // All but the last link have happened and led on, whatever they were at the time.
    for link in chain.links.iter_mut().rev().skip(1).filter(|link| link.mark != Some(Mark::Action)) {
        link.mark = Some(Mark::Done);
    }
    let omission = chain.omission().map(Block::hint);
    let origin = Block::Callout { tone: Tone::Plain, text: chain.origin.into() };
    let hide = Block::Controls { controls: vec![Control::button("Hide the causes", WHY.reset())] };
    let blocks = [origin, Block::Thread { items: chain.links }].into_iter().chain(omission).chain([hide]);
    Block::part("Why did this happen?", "", blocks.collect())
}

/// The answer about the selection, then what the run has changed in it. `leads` if nothing comes before.
pub fn about_selection(session: &Session, answer: Option<&Answer>, leads: bool) -> Vec<Block> {
    let Some((playback, object)) = session.playback().zip(session.shown.selection) else { return Vec::new() };
    let mut blocks = answer.map(|answer| story::tell(session, playback, object, answer)).unwrap_or_default();
    let Changes { fields, latest, .. } = Changes::of(session, playback, object, time_link);
    let summary = if fields.is_empty() { String::new() } else { counted(fields.len(), "field") };
    let field = |change: FieldChange| Item {
        aside: change.cause.map(|cause| Text::link("Why?", cause.ask_why())).unwrap_or_default(),
        ..Item::new(text![change.label, ": ", Text::toned(Tone::Strong, change.value)])
    };
    let fields = (!fields.is_empty()).then(|| Block::List { items: fields.into_iter().map(field).collect() });
    let latest = latest.into_iter().flat_map(|item| [Block::hint(Changes::LATEST), Block::List { items: vec![item] }]);
    let changes = Vec::from_iter(fields.into_iter().chain(latest));
    match (changes.is_empty(), leads && blocks.is_empty()) {
        (true, _) => {}
        (false, true) => blocks.push(Block::part("What has happened to it?", "", changes)),
        (false, false) => blocks.push(Block::folded("What has changed", changes).summarised(summary)),
    }
    blocks
}

/// Folded, unless a route has been asked for.
pub fn route_fold(session: &Session, answer: Option<RouteAnswer>) -> Option<Block> {
    let open = answer.is_some();
    let blocks = route_blocks(session, answer);
    (!blocks.is_empty()).then(|| Block::Section { title: "How do I…?".into(), aside: String::new(), open, blocks })
}

pub fn route_blocks(session: &Session, answer: Option<RouteAnswer>) -> Vec<Block> {
    let asked = answer.as_ref().map(|answer| answer.goal);
    let walks = session.scene.walkthroughs().is_some();
    let buttons = |command: &dyn Fn(Goal) -> Option<Command>| {
        let button =
            |goal| Some(Control::button(goal_text(session, goal).to_string(), command(goal)?).with_icon(Icon::Route));
        let controls = Vec::from_iter(goals(session).into_iter().filter_map(button));
        (!controls.is_empty()).then_some(Block::Controls { controls })
    };
    let by_wiring = buttons(&|goal| (Some(goal) != asked).then(|| ROUTE.set(Some(goal))));
    let routes = Vec::from_iter(answer.into_iter().flat_map(route).chain(by_wiring));
    if !walks || routes.is_empty() {
        return routes;
    }
    let routes = Block::Section {
        title: "By the wiring alone".into(),
        aside: String::new(),
        open: asked.is_some(),
        blocks: routes,
    };
    buttons(&|goal| Some(show_way_to(&goal.to_string()))).into_iter().chain([routes]).collect()
}

fn route(RouteAnswer { heading, state, .. }: RouteAnswer) -> Vec<Block> {
    let clear = |label| Control::button(label, ROUTE.reset());
    let (body, controls) = match state {
        RouteState::Searching => (Vec::new(), vec![clear("Cancel")]),
        RouteState::NotFound(reasons) => {
            let callouts =
                reasons.into_iter().map(|reason| Block::Callout { tone: Tone::Warning, text: reason.into() });
            (callouts.collect(), vec![clear("Clear")])
        }
        RouteState::Found(items) => {
            let replay = Control::button("Replay it", Command::FollowRoute).primary(true).with_icon(Icon::Play);
            (vec![Block::List { items }, Block::hint(IGNORES_WALKING)], vec![replay, clear("Clear")])
        }
    };
    [vec![Block::paragraph(heading)], body, vec![Block::Controls { controls }]].concat()
}
