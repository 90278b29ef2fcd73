//! "How do I…?": what can be asked for, and the route that was found.

use levelscope_analysis::route::{Goal, Route, is_exit};
use levelscope_level::{Field, ObjectId};
use levelscope_run::{End, TICKS_PER_FRAME, TICKS_PER_SECOND, tick_of_frame};
use levelscope_scene::sheet::Item;
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::route_search::RouteJob;
use crate::record_line::action_text;
use crate::scenario::wording::Wording;
use crate::session::Session;

pub const IGNORES_WALKING: &str = "From level start. Walking is ignored: every object counts as within reach.";
const NOT_FOUND: &str = "There may still be a route: the search tries only so much, and nothing that needs walking.";

pub struct RouteAnswer {
    pub goal: Goal,
    /// "End the level: 2 actions, the fewest found".
    pub heading: Text,
    pub state: RouteState,
}

pub enum RouteState {
    Searching,
    /// No route was found. The sentences say why.
    NotFound(Vec<String>),
    Found(Vec<Item>),
}

impl RouteAnswer {
    pub fn of(session: &Session, RouteJob { goal, search, .. }: &RouteJob) -> Self {
        let (summary, state) = match search.route() {
            found if !search.is_over() => {
                let doing = if found.is_some() { "looking for a shorter route" } else { "searching" };
                (format!("{doing}… {}%", search.percent()), RouteState::Searching)
            }
            None => {
                let reasons = search.stops().iter().filter_map(stop_sentence).chain([NOT_FOUND.to_owned()]);
                ("not found within the limit".into(), RouteState::NotFound(reasons.collect()))
            }
            Some(route) => (count_of_actions(route), RouteState::Found(route_steps(session, *goal, route))),
        };
        Self { goal: *goal, heading: text![goal_text(session, *goal), ": ", Text::toned(Tone::Strong, summary)], state }
    }
}

/// The goals to offer. Switching the selected object's state comes first.
pub fn goals(session: &Session) -> Vec<Goal> {
    let Some(playback) = session.scene.wiring().and(session.playback()) else { return Vec::new() };
    let states = session.view().selection.filter(|&object| has_state(session, object)).into_iter().flat_map(|object| {
        let now = playback.objects().row(object).is(Field::State);
        [!now, now].map(|state| Goal::State { object, state })
    });
    states.chain(has_exit(session).then_some(Goal::Exit)).collect()
}

pub fn has_exit(session: &Session) -> bool {
    session.wires().iter().any(|wire| is_exit(wire.channel))
}

/// Whether the object takes part in the wiring.
pub fn has_state(session: &Session, object: ObjectId) -> bool {
    session.playback().is_some_and(|playback| {
        let row = playback.objects().row(object);
        session.scene.wiring().is_some() && (row[Field::Extra] > 0 || row.is(Field::RxId) || row.is(Field::TxId))
    })
}

pub fn goal_text(session: &Session, goal: Goal) -> Text {
    match goal {
        Goal::Exit => "End the level".into(),
        Goal::State { object, state } => {
            let name = Wording::of(session).mention(object);
            match session.scene.wiring().and_then(|wiring| wiring.travel(&session.view(), object, state)) {
                Some(verb) => text!["Make ", name, " ", verb],
                None => text!["Turn ", name, " ", Wording::of(session).value(object, Field::State, state.into())],
            }
        }
    }
}

fn route_steps(session: &Session, goal: Goal, route: &Route) -> Vec<Item> {
    let mut items = Vec::new();
    let mut since = 0;
    for (number, action) in (1..).zip(&route.actions) {
        items.extend(wait(action.tick - since));
        items.push(Item { margin: format!("{number}.").into(), ..Item::new(action_text(session, action)) });
        since = action.tick;
    }
    let end = tick_of_frame(route.frame);
    let result = match goal {
        Goal::Exit => "The level ends".into(),
        Goal::State { object, state } => {
            let state = Wording::of(session).value(object, Field::State, state.into());
            text![Wording::of(session).mention(object), " is ", state]
        }
    };
    items.extend(wait(end - since));
    items.push(Item::new(text![result, format!(" at tick {end}")]));
    items
}

fn stop_sentence(end: &End) -> Option<String> {
    let place = match end {
        End::Exit => return None,
        End::Limit(limit) => format!("at a limit of Levelscope's own: {limit}. The game may well go on"),
        End::Loop { .. } => "in an endless loop, where the game would hang or crash".to_owned(),
        End::Error { object, cause } => format!("at {object}, where the game would stop with an error: {cause}"),
    };
    Some(format!("Some trials stopped {place}."))
}

fn count_of_actions(route: &Route) -> String {
    match route.actions.len() {
        0 => "it happens by itself".into(),
        1 => "1 action".into(),
        count => format!("{count} actions, the fewest found"),
    }
}

/// A line for a wait. Actions are at least a frame apart, so one frame does not count.
fn wait(ticks: u32) -> Option<Item> {
    let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    (ticks > TICKS_PER_FRAME).then(|| Item::new(Text::toned(Tone::Muted, format!("Wait {seconds:.2} s"))))
}
