//! Folding and turning as settings of the view: which a map opens with, and their controls.

use levelscope_render::{Camera, Size};
use levelscope_scene::Command;
use levelscope_scene::setting::{Flag, Options, Scope, Setting};
use levelscope_scene::sheet::{Block, Control, Icon, Item};
use levelscope_scene::view::View;

use super::layout::Sheet;
use super::{Arrangement, Detail, Plan};

pub static FOLD: Setting<Flag> = Setting::new(
    "fold",
    Scope::View,
    Flag(false),
    "On the plan, folds stacked rooms and sea beds onto their surface, and brings the other parts near",
);
pub static TURN: Setting<Flag> =
    Setting::new("turn", Scope::View, Flag(false), "Turns the plan a quarter, so that north is to the left");

/// A map is rearranged only if that shows it this much larger, or if it has rooms to fold or to join by letters.
const WORTH_FOLDING: f64 = 1.15;
const WORTH_TURNING: f64 = 1.25;

pub fn arrangement(view: &View<'_>) -> Arrangement {
    Arrangement { is_folded: view.get(&FOLD).0, is_turned: view.get(&TURN).0 }
}

/// The settings that show the most of a map on a screen. A map that is easy to see as stored is left so.
pub fn opening(plan: &Plan, screen: Size) -> Options {
    let layout = |is_folded, is_turned| plan.layout(Arrangement { is_folded, is_turned });
    let zoom = |is_folded, is_turned| Camera::fitting(layout(is_folded, is_turned).fitted, screen).zoom;
    let mut options = Options::new();
    if Detail::at(zoom(false, false)) == Detail::Close {
        return options;
    }
    let mut placements = layout(true, false).placements.iter().enumerate();
    let has_folds = placements.any(|(island, own)| own.root != island && own.sheet != Sheet::Unreachable);
    let folds =
        has_folds || !layout(true, false).letters.is_empty() || zoom(true, false) > WORTH_FOLDING * zoom(false, false);
    let turns = Detail::at(zoom(folds, false)) < Detail::Room && zoom(folds, true) > WORTH_TURNING * zoom(folds, false);
    for (setting, _) in [(&FOLD, folds), (&TURN, turns)].into_iter().filter(|wanted| wanted.1) {
        setting.store(&mut options, Flag(true));
    }
    options
}

fn flip(setting: &Setting<Flag>, view: &View<'_>) -> Command {
    setting.set(Flag(!view.get(setting).0))
}

pub fn north(view: &View<'_>) -> Option<Control> {
    view.get(&TURN).0.then(|| Control::button("North", flip(&TURN, view)).with_icon(Icon::North))
}

pub fn toggles(plan: &Plan, view: &View<'_>) -> Block {
    let folding = (plan.islands.list.len() > 1).then_some(("Fold stacked rooms and sea beds", &FOLD));
    let toggle = |(label, setting): (&str, &Setting<Flag>)| Item {
        control: Some(Control::toggle(label, view.get(setting).0, flip(setting, view))),
        ..Item::default()
    };
    Block::List { items: folding.into_iter().chain([("Turn a quarter", &TURN)]).map(toggle).collect() }
}
