//! "How do I…?": what can be asked for, and the route that was found.

use levelscope_analysis::route::{Goal, Route, is_exit};
use levelscope_level::{Field, ObjectId};
use levelscope_run::{Action, End, Event, Record, TICKS_PER_FRAME, TICKS_PER_SECOND, tick_of_frame};
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};

use crate::Viewer;
use crate::scenario::wording;
use crate::viewer::routes::{ROUTE_OPTION, RouteJob};

const IGNORES_WALKING: &str = "From level start. Walking is ignored: every object counts as within reach.";
const NOT_FOUND: &str = "There may still be a route: the search tries only so much, and nothing that needs walking.";

impl Viewer {
    pub(super) fn has_routes(&self) -> bool {
        self.route.is_some() || !self.goals().is_empty()
    }

    pub(super) fn route_section(&self) -> Option<Block> {
        let ask = |goal| Control::button(self.goal_text(goal).to_string(), Command::set_option(ROUTE_OPTION, goal));
        let asked = self.route.as_ref().map(|job| job.goal);
        let controls: Vec<Control> = self.goals().into_iter().filter(|&goal| Some(goal) != asked).map(ask).collect();
        let offers = (!controls.is_empty()).then_some(Block::Controls { controls });
        let blocks: Vec<Block> = offers.into_iter().chain(self.route_answer()).collect();
        (!blocks.is_empty()).then(|| Block::section("How do I…?", blocks))
    }

    /// The selected object's other state first.
    fn goals(&self) -> Vec<Goal> {
        let Some(playback) = &self.playback else { return Vec::new() };
        let states = self.view().selection.filter(|&object| self.has_state(object)).into_iter().flat_map(|object| {
            let now = playback.objects().row(object).is(Field::State);
            [!now, now].map(|state| Goal::State { object, state })
        });
        states.chain(self.has_exit().then_some(Goal::Exit)).collect()
    }

    pub(super) fn has_exit(&self) -> bool {
        self.wires().iter().any(|wire| is_exit(wire.channel))
    }

    /// Whether the object takes part in the wiring.
    pub(super) fn has_state(&self, object: ObjectId) -> bool {
        self.playback.as_ref().is_some_and(|playback| {
            let row = playback.objects().row(object);
            row[Field::Extra] > 0 || row.is(Field::RxId) || row.is(Field::TxId)
        })
    }

    fn goal_text(&self, goal: Goal) -> Text {
        match goal {
            Goal::Exit => "End the level".into(),
            Goal::State { object, state } => {
                let state = wording::value(&*self.scene, object, Field::State, state.into());
                text!["Turn ", wording::mention(&*self.scene, object), " ", state]
            }
        }
    }

    pub(crate) fn route_answer(&self) -> Vec<Block> {
        let Some(RouteJob { goal, search, .. }) = &self.route else { return Vec::new() };
        let heading =
            |rest: String| Block::paragraph(text![self.goal_text(*goal), ": ", Text::toned(Tone::Strong, rest)]);
        let clear = |label| Control::button(label, Command::set_option(ROUTE_OPTION, ""));
        match search.route() {
            found if !search.is_over() => {
                let doing = if found.is_some() { "looking for a shorter route" } else { "searching" };
                vec![
                    heading(format!("{doing}… {}%", search.percent())),
                    Block::Controls { controls: vec![clear("Cancel")] },
                ]
            }
            None => {
                let reasons = search.stops().iter().filter_map(stop_sentence).chain([NOT_FOUND.to_owned()]);
                let mut blocks = vec![heading("not found within the limit".into())];
                blocks.extend(reasons.map(|reason| Block::Callout { tone: Tone::Warning, text: reason.into() }));
                blocks.push(Block::Controls { controls: vec![clear("Clear")] });
                blocks
            }
            Some(route) => {
                let replay =
                    Control::Button { label: "Replay it".into(), primary: true, command: Command::FollowRoute };
                vec![
                    heading(count_of_actions(route)),
                    Block::List { items: self.route_steps(*goal, route) },
                    Block::hint(IGNORES_WALKING),
                    Block::Controls { controls: vec![replay, clear("Clear")] },
                ]
            }
        }
    }

    fn route_steps(&self, goal: Goal, route: &Route) -> Vec<Item> {
        let (mut items, mut since) = (Vec::new(), 0);
        for (number, action) in (1..).zip(&route.actions) {
            items.extend(wait(action.tick - since));
            items.push(Item { margin: format!("{number}.").into(), ..Item::new(self.action_text(action)) });
            since = action.tick;
        }
        let end = tick_of_frame(route.frame);
        let result = match goal {
            Goal::Exit => "The level ends".into(),
            Goal::State { object, state } => {
                let state = wording::value(&*self.scene, object, Field::State, state.into());
                text![wording::mention(&*self.scene, object), " is ", state]
            }
        };
        items.extend(wait(end - since));
        items.push(Item::new(text![result, format!(" at tick {end}")]));
        items
    }

    fn action_text(&self, action: &Action) -> Text {
        let record = Record { event: Event::Action(action.kind.clone()), cause: None, by_user: true, writes_before: 0 };
        self.scene.wiring().map(|wiring| wiring.sentence(&View::bare(None), &record, &[]).text).unwrap_or_default()
    }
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

/// One frame is the least between two actions, and so no wait.
fn wait(ticks: u32) -> Option<Item> {
    let seconds = f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    (ticks > TICKS_PER_FRAME).then(|| Item::new(Text::toned(Tone::Muted, format!("Wait {seconds:.2} s"))))
}
