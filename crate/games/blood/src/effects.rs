//! What is outside the simulation, and where the engine differs from its document.

use levelscope_common::wired::Lexicon;
use levelscope_level::ObjectId;
use levelscope_run::{Caveat, Effect};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Names as Values, Unit, differences, values};

use crate::names::Names;
use crate::problems::unlike_the_document;

pub fn sentence(names: &Names<'_>, object: ObjectId, effect: Effect) -> Text {
    let changer = match effect {
        Effect::NewTarget { changer, .. } => text![" by ", names.link(changer)],
        _ => Text::default(),
    };
    let is_simulated = names.has_physics && effect.is_physical();
    let remark = if is_simulated { Text::default() } else { Text::toned(Tone::Muted, " (not simulated)") };
    text![names.link(object), " ", what_happens(effect), changer, remark]
}

fn named(list: Values, value: i32) -> String {
    catalogue::name_in(list, value).map_or_else(|| format!("kind {value}"), str::to_owned)
}

fn what_happens(effect: Effect) -> String {
    match effect {
        Effect::Sound { id } => format!("plays sound {id}"),
        Effect::Missile { kind, speed, slope } => missile(kind, speed, slope),
        Effect::Explosion { kind } => format!("makes a {} explosion", named(values::BLASTS, kind)),
        Effect::Gibs { kinds } => {
            let kinds: Vec<_> =
                kinds.iter().filter(|kind| **kind != 0).map(|&kind| named(values::GIBS, kind.into())).collect();
            if kinds.is_empty() { "bursts".into() } else { format!("bursts into {}", kinds.join(", ")) }
        }
        Effect::Particles { id } => format!("gives off effect {id}: {}", named(values::EFFECTS, id)),
        Effect::Drip { blood } => format!("drips {}", if blood { "blood" } else { "water" }),
        Effect::Gunfire { rounds: ..=0 } => "opens fire".into(),
        Effect::Gunfire { rounds } => format!("fires {rounds} rounds"),
        Effect::Flames => "breathes fire".into(),
        Effect::Earthquake { strength } => format!("shakes the screen with strength {strength}"),
        Effect::Velocity { x, y, z } => format!("gets the velocity x {x}, y {y}, z {z}"),
        Effect::Physics { enabled } => format!("{} obeying physics", if enabled { "starts" } else { "stops" }),
        Effect::NewTarget { data: 666, .. } => "is set on every other enemy".into(),
        Effect::NewTarget { data, .. } => format!("is set on enemies whose data1 is {data}"),
        Effect::Animation { id: 0 } => "stops its animation".into(),
        Effect::Animation { id } => format!("plays SEQ animation {id}"),
        Effect::Scene { id } => format!("sees QAV animation {id}"),
        Effect::SceneStopped => "sees the QAV animation stop".into(),
        Effect::Screen { kind: 0, .. } => "has all screen effects cleared".into(),
        Effect::Screen { kind, amount } => {
            format!("gets a screen effect: {}, strength {amount}", named(values::SCREEN_EFFECTS, kind))
        }
        Effect::Look { pitch: 0 } => "looks straight ahead".into(),
        Effect::Look { pitch } => {
            format!("looks {} by {}", if pitch > 0 { "up" } else { "down" }, pitch.unsigned_abs())
        }
        Effect::MoveSpeed { percent } => format!("moves at {percent}% of the usual speed"),
        Effect::JumpHeight { percent } => format!("jumps to {percent}% of the usual height"),
    }
}

fn missile(kind: i32, speed: i32, slope: i32) -> String {
    let name = Unit::SpriteType.describe(kind).unwrap_or_else(|| format!("type {kind}"));
    let details = [("speed", speed), ("slope", slope)].into_iter().filter(|(_, value)| *value != 0);
    details.fold(format!("fires a missile: {name}"), |text, (label, value)| format!("{text}, {label} {value}"))
}

pub fn caveat(names: &Names<'_>, object: ObjectId, caveat: Caveat) -> Text {
    text![names.link(object), ". ", unlike_the_document(), Text::toned(Tone::Muted, explanation(caveat))]
}

fn explanation(caveat: Caveat) -> &'static str {
    use differences::*;
    let difference = match caveat {
        Caveat::AllPlayersChannel => ALL_PLAYERS,
        Caveat::EighthPlayerChannel => EIGHTH_PLAYER,
        Caveat::CustomExitInClassicMap => EXIT_TO_ANYWHERE,
        Caveat::WaitsBeforeTesting => SECOND_REVISION,
        Caveat::SendsBothWays => SENDS_BOTH_WAYS,
        Caveat::SilentRelay => SILENT_RELAY,
        Caveat::TrackingCountsFrames => TRACKING_IN_FRAMES,
        Caveat::FlagsOfLastCondition => FLAGS_OF_LAST_CONDITION,
        Caveat::SpreadsUpChain => SPREADS_UP_CHAIN,
        Caveat::RestoreSwaps => RESTORE_SWAPS,
        Caveat::PowerupSeconds => SHORT_SECONDS,
        Caveat::TeleportNeedsPlayer => TELEPORT_NEEDS_PLAYER,
        Caveat::SequenceStartsAtTop => SEQUENCE_FROM_TOP,
        Caveat::IntervalInTenths => INTERVAL_IN_TENTHS,
        Caveat::NegativeDataSkipped => NEGATIVE_DATA_SKIPPED,
        Caveat::VisibilityCapped => VISIBILITY_CAPPED,
        Caveat::SlopeSteps => SLOPE_STEPS,
        Caveat::CounterClamps => COUNTER_CLAMPS,
        Caveat::DamageInEighths => DAMAGE_IN_EIGHTHS,
        Caveat::SpawnActivates => SPAWN_WAKES,
        Caveat::ErasesPowerups => ERASES_POWER_UPS,
        Caveat::RevivesPlayer => REVIVES,
        Caveat::DripsNotSent => DRIPS_NOT_SENT,
        Caveat::ConditionDiffers(id) => {
            let known = catalogue::condition(id).and_then(|test| test.differences.first());
            return known.map_or("The engine has no test with this number.", |difference| difference.text);
        }
    };
    difference.text
}
