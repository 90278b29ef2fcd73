//! What you do on a leg.

use levelscope_analysis::Words;
use levelscope_level::ObjectKind;
use levelscope_walkthrough::{Act, Gain, Leg, Travel, Verb};

use super::{list, the_key};

/// The most doings on the way that are named.
const MOST_NAMED: usize = 5;

/// "Take Fire key".
pub fn leg_title(leg: &Leg) -> Words {
    match (leg.act, leg.sectors.last()) {
        (Some(act), _) => deed(act, true),
        (None, Some(&sector)) => words!["Go to ", sector],
        (None, None) => words!["Wait"],
    }
}

/// What comes of it and how you get there, a sentence each.
pub fn leg_details(leg: &Leg) -> Vec<Words> {
    let mut doings = Vec::new();
    for doing in leg
        .on_the_way
        .iter()
        .filter(|act| !is_for_a_ride(leg, act))
        .map(|&act| errand(act))
        .chain(leg.path.iter().filter_map(|point| travel(point.by)))
    {
        if !doings.contains(&doing) {
            doings.push(doing);
        }
    }
    let more = doings.len().saturating_sub(MOST_NAMED);
    if more > 1 {
        doings.splice(MOST_NAMED.., [words![format!("do {more} more things")]]);
    }
    let way = (!doings.is_empty()).then(|| words!["On the way you ", list(doings)]);
    let key = leg.act.and_then(|act| act.key).map(|key| words!["It needs ", the_key(key)]);
    leg.act.and_then(result).into_iter().chain(key).chain(way).collect()
}

/// Whether it is done to something else than the door or lift, so that it has to be named.
fn is_by_proxy(act: Act) -> bool {
    act.object.kind == ObjectKind::Sprite || act.verb.is_attack()
}

fn is_for_a_ride(leg: &Leg, act: &Act) -> bool {
    !is_by_proxy(*act)
        && matches!(act.gain, Some(Gain::Moves(lift)) if leg.path.iter().any(|point| point.by == Travel::Ride(lift)))
}

/// "push Switch 3", with a capital if it begins a title.
pub(super) fn deed(act: Act, is_title: bool) -> Words {
    let verb = match (act.verb, act.gain) {
        (Verb::Push, Some(Gain::Opens(door))) if door == act.object => "Open",
        (Verb::Push, _) => "Push",
        (Verb::Shoot, _) => "Shoot",
        (Verb::Break, _) => "Break",
        (Verb::Kill, _) => "Kill",
        (Verb::Take, _) => "Take",
        (Verb::Loot, _) => "Take the key dropped by",
        (Verb::Touch, _) => "Touch",
        (Verb::Approach, _) => "Go near",
        (Verb::Enter, _) => "Go into",
        (Verb::Leave, _) => "Leave",
    };
    words![if is_title { verb.to_owned() } else { verb.to_lowercase() }, " ", act.object]
}

fn errand(act: Act) -> Words {
    let (purpose, object) = match act.gain {
        Some(Gain::Opens(door)) => ("open ", door),
        Some(Gain::Moves(floor)) => ("move ", floor),
        _ => return deed(act, false),
    };
    if is_by_proxy(act) { words![deed(act, false), " to ", purpose, object] } else { words![purpose, object] }
}

fn travel(by: Travel) -> Option<Words> {
    Some(match by {
        Travel::Walk | Travel::Drop | Travel::Climb | Travel::Stack => return None,
        Travel::Crawl => words!["crawl"],
        Travel::Jump => words!["jump a gap"],
        Travel::Vault => words!["use the jump boots"],
        Travel::Swim => words!["swim"],
        Travel::Teleport => words!["teleport"],
        Travel::Ride(lift) => words!["ride ", lift],
    })
}

fn result(act: Act) -> Option<Words> {
    let (verb, object) = match act.gain? {
        Gain::Opens(door) => ("opens ", door),
        Gain::HelpsToOpen(door) => ("helps to open ", door),
        Gain::Moves(floor) => ("moves ", floor),
        Gain::Clears(obstacle) => ("clears away ", obstacle),
        Gain::Unlocks(lock) => ("unlocks ", lock),
        Gain::Key(key) => {
            let verb = match act.verb {
                Verb::Loot => "It is ",
                Verb::Kill | Verb::Break => "Take what it drops: ",
                _ => "That gives you ",
            };
            return (act.verb != Verb::Take).then(|| words![verb, the_key(key)]);
        }
        Gain::JumpBoots | Gain::Goal => return None,
    };
    (object != act.object).then(|| words!["That ", verb, object])
}
