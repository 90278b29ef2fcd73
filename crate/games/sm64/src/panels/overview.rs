//! What a course is and holds.

use std::collections::BTreeMap;

use levelscope_common::overview::{self, FLAG, fold, line, part, stat, stats};
use levelscope_level::ObjectId;
use levelscope_scene::sheet::{Block, Control, Glyph, Item};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, ObjectFilter};

use super::{GRAPH, settings, surfaces};
use crate::area_view::AreaView;
use crate::drawing::Kind;
use crate::meanings::{coins_in_formation, star_of};
use crate::model::catalogue::Effect;
use crate::model::{Exit, Field, Trigger};
use crate::scene::AreaInfo;
use crate::warps::destination_title;
use crate::words::behaviour_title;

/// "Area 2 · act 3", with only what there is a choice of.
pub fn place(shown: &AreaView<'_>) -> String {
    let area = (shown.level().areas.len() > 1).then(|| format!("Area {}", shown.area().index));
    let act = shown.loaded.setup.act.map_or("All acts".into(), |act| format!("Act {act}"));
    Vec::from_iter(area.into_iter().chain(shown.has_acts().then_some(act))).join(" · ")
}

pub fn sheet(shown: &AreaView<'_>, area_info: &AreaInfo) -> Vec<Block> {
    let level = shown.level();
    let filter = ObjectFilter::of(shown.area().index.into());
    let entries = shown.entries();
    let of_kind = |kind| {
        let is_one = move |object| shown.index_of(object).is_some_and(|index| shown.kind(index) == kind);
        entries.iter().filter(move |entry| is_one(entry.object))
    };
    // A mod lacks the game's scripts, which say what is a character and what a coin is worth.
    let is_known = !level.engine.is_coop;
    let coins: usize = of_kind(Kind::Coin).filter(|_| is_known).map(|entry| worth(shown, entry.object)).sum();
    let actors = of_kind(Kind::Actor).filter(|_| is_known).count();
    let total = if is_known { format!("{coins}, without drops") } else { "Not counted in a mod".into() };
    let triangles = shown.area().collision.as_ref().map_or(0, |collision| collision.surfaces().len());
    let stars = stars(shown);
    let choosers = settings::place_rows(shown);
    let game = level.engine.name();
    let blocks = [
        Some(Block::title("Overview", format!("{game} · levels/{}", level.identity.name))),
        (!choosers.is_empty()).then_some(Block::Rows { rows: choosers }),
        stats([
            stat(coins, ["coin", "coins"], filter.show("coin")),
            stat(actors, ["character", "characters"], filter.show("character")),
            stat(entries.len(), ["object", "objects"], filter.show("")),
            stat(triangles, ["triangle", "triangles"], Command::show_panel(surfaces::PANEL)),
        ]),
        part("Stars", if level.areas.len() > 1 { "in all areas" } else { "" }, stars),
        exits(shown, &area_info.exits),
        fold("Coins", total, overview::kinds(of_kind(Kind::Coin), &filter).collect()),
        fold("Enemies and friends", actors.to_string(), overview::kinds(of_kind(Kind::Actor), &filter).collect())
            .filter(|_| is_known),
        overview::commonest(&entries, &filter),
    ];
    blocks.into_iter().flatten().collect()
}

/// The coins that a placed object gives. What a formation has spawned is counted with the formation.
fn worth(shown: &AreaView<'_>, object: ObjectId) -> usize {
    let Some((index, placement)) = shown.index_of(object).and_then(|index| Some((index, shown.placement(index)?)))
    else {
        return 0;
    };
    match shown.interaction(index) {
        _ if placement.behaviour == "bhvCoinFormation" => coins_in_formation(placement.second_byte()),
        Some((_, Effect::Coins)) => shown.settled(index).int(Field::VALUE).clamp(0, u8::MAX.into()) as usize,
        _ => 0,
    }
}

/// Each star that has a name or an object. Its line leads to the object, in the star's own act if that has it.
fn stars(shown: &AreaView<'_>) -> Vec<Item> {
    let level = shown.level();
    let mut stars: BTreeMap<u8, Option<(u8, usize)>> =
        (0..).zip(&level.identity.acts).map(|(star, _)| (star, None)).collect();
    for area in &level.areas {
        for (index, placement) in area.objects.iter().enumerate() {
            if let Some(star) = star_of(level, placement) {
                stars.entry(star).or_default().get_or_insert((area.index, index));
            }
        }
    }
    let item = |(star, holder): (u8, Option<(u8, usize)>)| {
        let act = Some(star + 1).filter(|_| shown.has_acts());
        let title = level.identity.acts.get(usize::from(star)).cloned().unwrap_or(format!("Star {}", star + 1));
        let command = holder.and_then(|(area, index)| shown.go_to_object(area, index, act));
        let place = holder.and_then(|(area, index)| {
            let name = behaviour_title(&level.area(area)?.objects.get(index)?.behaviour);
            Some(if level.areas.len() > 1 { format!("{name}, in area {area}") } else { name })
        });
        let aside = if shown.state.mario.stars.contains(&star) { "found".into() } else { (star + 1).to_string() };
        Item {
            detail: Text::toned(Tone::Muted, place.unwrap_or("Placed by the game's code".into())),
            ..line(Kind::Star.glyph(), title, aside, command.unwrap_or(AreaView::choose_act(star + 1)))
        }
    };
    stars.into_iter().map(item).collect()
}

/// The line of an exit that is an object selects it. The rest are followed.
fn exits(shown: &AreaView<'_>, exits: &[Exit]) -> Option<Block> {
    let item = |exit: &Exit| {
        let show = exit.object().map(|index| Command::Select { object: ObjectId::object(index as u32) });
        let command = show.or_else(|| shown.follow(&exit.destination, shown.arrival_by(exit)));
        let is_ending = exit.position.is_none() && matches!(exit.trigger, Trigger::Node { .. });
        let glyph = if is_ending { Glyph::plain(FLAG) } else { Kind::Warp.glyph() };
        let to = &exit.destination;
        let stays = to.level == shown.level().identity.symbol && to.area == shown.area().index && !is_ending;
        let aside =
            if stays { "within the area".into() } else { format!("to {}", destination_title(shown.level(), to)) };
        line(glyph, shown.exit_name(exit).to_string(), aside, command.unwrap_or(Command::show_panel(super::WARPS)))
    };
    let mut block = part("Exits", "", exits.iter().map(item).collect())?.summarised(counted(exits.len(), "warp"));
    if let Block::Part { blocks, .. } | Block::Section { blocks, .. } = &mut block {
        blocks.push(Block::Controls {
            controls: vec![Control::button("Show the warp graph", Command::show_panel(GRAPH))],
        });
    }
    // In a level without stars, such as the castle, the exits are what it holds.
    if let Block::Section { open, .. } = &mut block {
        *open = shown.level().identity.acts.is_empty();
    }
    Some(block)
}
