//! What props do, and what they did to the runner, in words.

use levelscope_level::ObjectId;
use levelscope_runner::props::{Behaviour, Effect, Face, Firmness, Meeting, Motion, Outcome, Route};
use levelscope_runner::{RUNNER_FRAMES_PER_SECOND, SUBPIXELS};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone, counted};

use crate::choices::LevelView;
use crate::objects;

fn speed(subpixels: f64) -> String {
    format!("{} px a frame", (subpixels.abs() * 10.0 / f64::from(SUBPIXELS)).round() / 10.0)
}

/// "up and right at 14.1 px a frame".
fn throw([x, y]: [i32; 2]) -> String {
    let ways = [(y < 0, "up"), (y > 0, "down"), (x < 0, "left"), (x > 0, "right")];
    let ways = Vec::from_iter(ways.into_iter().filter_map(|(holds, way)| holds.then_some(way)));
    format!("{} at {}", ways.join(" and "), speed(f64::from(x).hypot(y.into())))
}

fn seconds(frames: u32) -> String {
    format!("{:.1} s", f64::from(frames) / f64::from(RUNNER_FRAMES_PER_SECOND))
}

/// "Spring 12", as a link.
pub(super) fn mention(shown: &LevelView<'_>, object: ObjectId) -> Text {
    Text::object(format!("{} {}", objects::name(shown, object), object.number), object)
}

pub fn tell(shown: &LevelView<'_>, Meeting { object, outcome }: Meeting) -> Text {
    let behaviour = object.and_then(|object| shown.prop_of(object)).map(|(_, prop)| &*prop.behaviour);
    let it = object.map(|object| mention(shown, object)).unwrap_or_default();
    let muted = |words: &str| Text::toned(Tone::Muted, words);
    match (outcome, behaviour.and_then(|behaviour| behaviour.effect)) {
        (Outcome::TookRing { rings }, _) => format!("The runner takes a ring, and has {rings}").into(),
        (Outcome::Thrown { .. }, Some(Effect::Spring(spring))) => {
            text![it, " throws the runner ", throw(spring.speeds.map(Option::unwrap_or_default))]
        }
        (Outcome::Thrown { speeds: [x, _] }, Some(Effect::Booster(_))) => {
            text![it, " sends the runner ", throw([x, 0])]
        }
        (Outcome::Thrown { speeds }, _) => text![it, " knocks the runner ", throw(speeds)],
        (Outcome::Broke { .. }, Some(Effect::Monitor { rings: 0, .. })) => {
            text!["The runner breaks ", it, muted(". What it holds is not simulated")]
        }
        (Outcome::Broke { rings }, Some(Effect::Monitor { .. })) => {
            text!["The runner breaks ", it, ", and has ", counted(rings, "ring")]
        }
        (Outcome::Broke { .. }, _) => text!["The runner breaks through ", it],
        (Outcome::SetOff, _) => {
            let falls = behaviour.and_then(|behaviour| behaviour.motion.as_ref()).is_some_and(falls);
            text![it, if falls { " is about to fall under the runner" } else { " sets off with the runner" }]
        }
        (Outcome::Hurt, _) => text![it, " would hurt the runner", muted(". Harm is not simulated")],
        (Outcome::Crushed, _) => text![it, " would crush the runner", muted(". Harm is not simulated")],
        (Outcome::Checkpoint, _) => text!["The runner passes ", it],
        (Outcome::Goal { rings, frame }, _) => {
            text!["The runner reaches ", it, format!(" after {}, with {}", seconds(frame), counted(rings, "ring"))]
        }
        (Outcome::NotSimulated, _) if object.is_none() => {
            text!["The runner meets a bumper in the wall", muted(", which is not simulated")]
        }
        (Outcome::NotSimulated, _) if behaviour.is_some_and(is_unknown) => {
            text!["The runner passes through ", it, muted(", which is not simulated")]
        }
        (Outcome::NotSimulated, _) => {
            text!["The runner meets ", it, muted(", which does more in the game than is simulated")]
        }
        (Outcome::SpinDash { speed }, _) => format!("The runner spin dashes {}", throw([speed, 0])).into(),
    }
}

fn is_unknown(behaviour: &Behaviour) -> bool {
    behaviour.firmness == Firmness::None && behaviour.effect.is_none()
}

fn falls(motion: &Motion) -> bool {
    motion.route == Route::Ride && motion.legs.last().is_some_and(|leg| !leg.is_solid)
}

/// Sentences on all that it does.
pub(super) fn describe(behaviour: &Behaviour) -> String {
    if is_unknown(behaviour) {
        return "It is not simulated, so the runner passes through it.".into();
    }
    let [width, height] = behaviour.radii.map(|radius| 2 * radius);
    let body = match behaviour.firmness {
        Firmness::None => None,
        Firmness::Top => Some(format!("It is solid on top, and {width} px wide.")),
        Firmness::Full => Some(format!("It is solid all round, {width} × {height} px.")),
    };
    let rest = behaviour.is_incomplete.then(|| "In the game it does more, which is not simulated.".into());
    let parts = [body, behaviour.motion.as_ref().map(describe_motion), behaviour.effect.map(describe_effect), rest];
    Vec::from_iter(parts.into_iter().flatten()).join(" ")
}

fn describe_motion(motion: &Motion) -> String {
    let solid_frames = motion.legs.iter().filter(|leg| leg.is_solid).map(|leg| leg.frames).sum();
    let period = seconds(motion.frames());
    match motion.route {
        Route::Ride if falls(motion) => format!("Once stood on, it holds for {}.", seconds(solid_frames)),
        Route::Ride => format!("Once stood on, it travels for {period}."),
        _ if solid_frames < motion.frames() => format!("It is there for {} of every {period}.", seconds(solid_frames)),
        _ if motion.outline().len() < 2 => "It hangs still.".into(),
        Route::Circuit | Route::Orbit | Route::Swing => format!("It repeats its path every {period}."),
    }
}

fn describe_effect(effect: Effect) -> String {
    match effect {
        Effect::Ring => "The runner takes it by touch.".into(),
        Effect::Spring(spring) => {
            format!("It throws the runner {}.", throw(spring.speeds.map(Option::unwrap_or_default)))
        }
        Effect::Booster(speed) => format!("It sends a runner on the ground {}.", throw([speed, 0])),
        Effect::Bumper(away) => format!("It knocks the runner away at {}.", speed(away.into())),
        Effect::Conveyor(pixels) => format!("It carries a runner on the ground {}.", throw([pixels * SUBPIXELS, 0])),
        Effect::Monitor { .. } => "A jump or a roll breaks it.".into(),
        Effect::Wall(least) => format!("A roll of {} breaks it.", speed(least.into())),
        Effect::Floor(_) => "A jump onto it breaks it.".into(),
        Effect::Ceiling => "It breaks when it is hit from below.".into(),
        Effect::Hurts([Face::Top]) => "In the game its top hurts.".into(),
        Effect::Hurts(_) => "In the game it hurts.".into(),
        Effect::Track(least) => {
            format!("It carries a runner that comes in at an end and keeps up {}.", speed(least.into()))
        }
        Effect::Checkpoint => "Passing it is an event.".into(),
        Effect::Goal => "Reaching it is an event, and the run goes on.".into(),
    }
}
