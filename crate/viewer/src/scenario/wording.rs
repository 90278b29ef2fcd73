//! Expectations as sentences, for the page and the command line alike.

use levelscope_level::{Field, ObjectId};
use levelscope_run::expectation::{Claim, Expectation, Observation, Outcome, When};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::View;
use levelscope_scene::{Scene, text};

/// Named as the level has it, so that a sentence does not change when an enemy becomes a corpse.
pub fn mention(scene: &dyn Scene, object: ObjectId) -> Text {
    Text::object(scene.name(&View::bare(None), object), object)
}

pub fn value(scene: &dyn Scene, object: ObjectId, field: Field, value: i32) -> String {
    let Some(wiring) = scene.wiring() else { return value.to_string() };
    match (field, value, wiring.is_condition(&View::bare(None), object)) {
        (Field::State, 0 | 1, true) => (value == 1).to_string(),
        (Field::State, 0, false) => "Off".into(),
        (Field::State, 1, false) => "On".into(),
        _ => wiring.meaning(&View::bare(None), object, field).describe(value),
    }
}

/// "Door 7 is On by tick 240".
pub fn expectation(scene: &dyn Scene, expectation: Expectation) -> Text {
    text![without_tick(scene, expectation), format!(" tick {}", expectation.tick)]
}

/// "Door 7 is On by".
pub fn without_tick(scene: &dyn Scene, Expectation { claim, when, .. }: Expectation) -> Text {
    let Claim::Value { object, field, value: wanted } = claim else {
        return if when == When::NotBy { "The level does not end by" } else { "The level ends by" }.into();
    };
    let subject = match scene.wiring().filter(|_| field != Field::State) {
        Some(wiring) => text![wiring.meaning(&View::bare(None), object, field).label, " of ", mention(scene, object)],
        None => mention(scene, object),
    };
    let wanted = value(scene, object, field, wanted);
    subject.and(match when {
        When::By => format!(" is {wanted} by"),
        When::At => format!(" is {wanted} at"),
        When::NotBy => format!(" is never {wanted} up to"),
    })
}

pub fn verdict(outcome: Outcome) -> Text {
    if outcome.holds() { Text::toned(Tone::Good, "Holds") } else { Text::toned(Tone::Bad, "Fails") }
}

/// What the run showed, unless that goes without saying.
pub fn observation(scene: &dyn Scene, outcome: Outcome) -> Option<String> {
    match (outcome.observation, outcome.expectation.claim) {
        (Observation::First(Some(tick)), _) => Some(format!("it happens at tick {tick}")),
        (Observation::Stopped(tick), _) => {
            Some(format!("the run is cut short by Levelscope's limits, a crash or a hang at tick {tick}"))
        }
        (Observation::Missing, _) => Some("the level has no such object or field".into()),
        (Observation::Invalid, _) => Some("the scenario has errors".into()),
        _ if outcome.holds() => None,
        (Observation::Value(found), Claim::Value { object, field, .. }) => {
            Some(format!("it is {}", value(scene, object, field, found)))
        }
        _ => Some("it does not happen in this run".into()),
    }
}

/// "Fails: Door 7 is On by tick 240 (it happens at tick 300)".
pub fn outcome(scene: &dyn Scene, outcome: Outcome) -> Text {
    let remark = observation(scene, outcome).map(|remark| format!(" ({remark})")).unwrap_or_default();
    text![verdict(outcome), ": ", expectation(scene, outcome.expectation), remark]
}
