//! Sentences for patrol events.

use levelscope_common::wired::Lexicon;
use levelscope_common::wired::sentences::seconds;
use levelscope_level::ObjectId;
use levelscope_run::{PatrolEnd, PatrolNews, Sense, TurningPoint};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use crate::names::Names;

pub fn sentence(names: &Names<'_>, enemy: ObjectId, news: PatrolNews) -> Text {
    let other = news.other().map(|other| names.link(other)).unwrap_or_default();
    let activity = match news {
        PatrolNews::Starts { .. } => text!["starts its patrol towards ", other],
        PatrolNews::Reaches { .. } => text!["reaches ", other],
        PatrolNews::Waits { ticks } => text!["waits for ", seconds(ticks)],
        PatrolNews::Stays { .. } => text!["stays at ", other, ", whose next ID is its own"],
        PatrolNews::Guards { .. } => text!["guards the area around ", other],
        PatrolNews::HeadsFor { choices: ..2, .. } => text!["heads for ", other],
        PatrolNews::HeadsFor { choices, .. } => text!["heads for ", other, format!(", one of {choices} at random")],
        PatrolNews::TurnsBack { why, .. } => text!["turns back at ", other, turning_point(why)],
        PatrolNews::TakesFlags { .. } => text!["takes on the dude flags of ", other],
        PatrolNews::HeldUp { .. } => text![Text::toned(Tone::Warning, "is held up by "), other],
        PatrolNews::Ends(why) => end(why).into(),
        PatrolNews::Suspects { sense, .. } => text!["begins to notice ", other, by(sense)],
        PatrolNews::CalmsDown => "is no longer suspicious".into(),
        PatrolNews::Notices { sense, .. } => {
            text![Text::toned(Tone::Strong, "notices "), other, by(sense), " and leaves its patrol"]
        }
        PatrolNews::RaisesAlarm => Text::toned(Tone::Strong, "raises the alarm"),
        PatrolNews::Alarmed { .. } => text!["is alerted by ", other],
    };
    text![names.link(enemy), " ", activity, Text::toned(Tone::Muted, " (approximate)")]
}

fn by(sense: Sense) -> &'static str {
    match sense {
        Sense::Sight => " by sight",
        Sense::Hearing => " by their footsteps",
        Sense::Touch => " by touch",
    }
}

fn turning_point(why: TurningPoint) -> Text {
    match why {
        TurningPoint::Told => ", whose next ID is -2".into(),
        TurningPoint::FirstMarker => ", where the route begins".into(),
        TurningPoint::DeadEnd(id) => text![
            format!(": no open marker has ID {id}. "),
            Text::toned(Tone::Warning, "The document says so, but NBlood may end the patrol here"),
        ],
    }
}

fn end(why: PatrolEnd) -> &'static str {
    match why {
        PatrolEnd::LastMarker => "ends its patrol: the next ID is -1",
        PatrolEnd::NoWayOn => "ends its patrol: no open marker leads on or back",
        PatrolEnd::NoMarkerInSight => "cannot patrol: it sees no open path marker",
        PatrolEnd::FlagCleared => "ends its patrol: it has lost the Patrol flag",
        PatrolEnd::CannotWalk => "cannot patrol: its type does not walk",
    }
}
