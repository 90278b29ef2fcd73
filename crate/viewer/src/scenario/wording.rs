//! Expectations as sentences, for the page and the command line alike.

use levelscope_level::{Field, ObjectId};
use levelscope_run::expectation::{Claim, Expectation, Observation, Outcome, When};
use levelscope_scene::setting::Options;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Rules, Scene, text};

use crate::running::rules_of;
use crate::session::Session;

pub struct Wording<'a> {
    scene: &'a dyn Scene,
    rules: &'a dyn Rules,
    view: View<'a>,
}

impl<'a> Wording<'a> {
    pub fn new(scene: &'a dyn Scene, options: &'a Options) -> Self {
        Self { scene, rules: rules_of(scene), view: View::set_up(options) }
    }

    pub fn of(session: &'a Session) -> Self {
        Self::new(&*session.scene, &session.shown.options)
    }

    fn time(&self, tick: u32) -> String {
        self.rules.clock().name_tick(tick)
    }

    /// Uses the object's original name, so that a sentence does not change when an enemy becomes a corpse.
    pub fn mention(&self, object: ObjectId) -> Text {
        Text::object(self.scene.name(&self.view, object), object)
    }

    pub fn value(&self, object: ObjectId, field: Field, value: i32) -> String {
        match (field, value, self.rules.is_condition(&self.view, object)) {
            (Field::State, 0 | 1, true) => (value == 1).to_string(),
            (Field::State, 0, false) => "Off".into(),
            (Field::State, 1, false) => "On".into(),
            _ => self.rules.meaning(&self.view, object, field).describe(value),
        }
    }

    /// "Door 7 is On by tick 240".
    pub fn expectation(&self, expectation: Expectation) -> Text {
        text![self.without_time(expectation), " ", self.time(expectation.tick)]
    }

    /// "Door 7 is On by".
    pub fn without_time(&self, Expectation { claim, when, .. }: Expectation) -> Text {
        let Claim::Value { object, field, value: wanted } = claim else {
            return if when == When::NotBy { "The level does not end by" } else { "The level ends by" }.into();
        };
        let subject = match field {
            Field::State => self.mention(object),
            _ => text![self.rules.meaning(&self.view, object, field).label, " of ", self.mention(object)],
        };
        let wanted = self.value(object, field, wanted);
        subject.and(match when {
            When::By => format!(" is {wanted} by"),
            When::At => format!(" is {wanted} at"),
            When::NotBy => format!(" is never {wanted} up to"),
        })
    }

    /// What the run showed, unless that goes without saying.
    pub fn observation(&self, outcome: Outcome) -> Option<String> {
        match (outcome.observation, outcome.expectation.claim) {
            (Observation::First(Some(tick)), _) => Some(format!("it happens at {}", self.time(tick))),
            (Observation::Stopped(tick), _) => {
                Some(format!("the run is cut short by Levelscope's limits, a crash or a hang at {}", self.time(tick)))
            }
            (Observation::Missing, _) => Some("the level has no such object or field".into()),
            (Observation::Invalid, _) => Some("the scenario has errors".into()),
            _ if outcome.holds() => None,
            (Observation::Value(found), Claim::Value { object, field, .. }) => {
                Some(format!("it is {}", self.value(object, field, found)))
            }
            _ => Some("it does not happen in this run".into()),
        }
    }

    /// "Fails: Door 7 is On by tick 240 (it happens at tick 300)".
    pub fn outcome(&self, outcome: Outcome) -> Text {
        let remark = self.observation(outcome).map(|remark| format!(" ({remark})")).unwrap_or_default();
        text![verdict(outcome), ": ", self.expectation(outcome.expectation), remark]
    }
}

pub fn verdict(outcome: Outcome) -> Text {
    if outcome.holds() { Text::toned(Tone::Good, "Holds") } else { Text::toned(Tone::Bad, "Fails") }
}
