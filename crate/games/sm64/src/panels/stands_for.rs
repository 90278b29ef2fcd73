//! In words: what an object spawns, the paths that it follows, and where a painting leads.

use levelscope_render::space::Vec3;
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::{Command, text};

use super::solidity;
use crate::area_view::AreaView;
use crate::drawing::Kind;
use crate::model::{Exit, Offspring, Painting, Path, spawns_balls};
use crate::warps::destination_title;
use crate::words::{code, muted, vector};

pub const PAINTING: &str = "painting";

pub fn sections(shown: &AreaView<'_>, index: usize) -> impl Iterator<Item = Block> {
    [shown.offspring(index).map(|offspring| spawned(&offspring)), followed(shown, index)].into_iter().flatten()
}

fn place_link(point: Vec3) -> Text {
    Text::link(vector(point.round().into()), Command::LookAt { x: point.x.into(), y: point.z.into() })
}

fn spawned(&Offspring { noun, ref places, are_dropped, floorless, .. }: &Offspring) -> Block {
    let count = counted(places.len(), noun);
    let dropped = if are_dropped { ", dropped to the floor" } else { "" };
    let mut blocks = vec![Block::paragraph(format!("It stands for {count}{dropped}. A run here does not make them."))];
    if floorless > 0 {
        let text = format!("It would make {floorless} more, but the area has no floor under them.").into();
        blocks.push(Block::Callout { tone: Tone::Warning, text });
    }
    let items = places.iter().map(|&place| Item::new(place_link(place.into()))).collect();
    blocks.push(Block::folded("Their places", vec![Block::List { items }]));
    Block::section("Spawns", blocks)
}

fn followed(shown: &AreaView<'_>, index: usize) -> Option<Block> {
    let paths = Some(shown.paths(index)).filter(|paths| !paths.is_empty())?;
    let subject = if spawns_balls(shown.behaviour_name(index)) { "Its balls follow" } else { "It follows" };
    let describe = |path: &Path| {
        let size = format!(": {}, {:.0} long, from ", counted(path.points.len(), "point"), path.length());
        let [first, last] = [0, path.points.len() - 1].map(|end| place_link(path.points[end]));
        text![format!("{subject} "), code(&path.symbol), size, first, " to ", last, muted(format!(" ({})", path.place))]
    };
    Some(Block::section("Path", paths.iter().map(|path| Block::paragraph(describe(path))).collect()))
}

/// The painting that was clicked.
pub fn clicked_painting<'s>(shown: &'s AreaView<'_>) -> Option<&'s Painting> {
    shown.painting_at(solidity::probe(shown).filter(|_| shown.view.selection.is_none())?)
}

pub fn painting_title(shown: &AreaView<'_>, painting: &Painting, exits: &[Exit]) -> String {
    let goal = painting.exits(exits).next().map(|exit| destination_title(shown.level(), &exit.destination));
    goal.map_or("Painting that leads nowhere".into(), |goal| format!("Painting to {goal}"))
}

pub fn painting(shown: &AreaView<'_>, exits: &[Exit]) -> Vec<Block> {
    let Some(painting) = clicked_painting(shown) else { return Vec::new() };
    let title = painting_title(shown, painting, exits);
    let mut blocks =
        vec![Block::Title { text: title, aside: painting.symbol.clone(), glyph: Some(Kind::Warp.glyph()) }];
    let way = painting.exits(exits).find_map(|exit| shown.follow(&exit.destination, shown.arrival_by(exit)));
    blocks.extend(way.map(|way| Block::Controls { controls: vec![Control::button("Jump in", way).primary(true)] }));
    let link = |exit: &Exit| shown.destination_link(&exit.destination, shown.arrival_by(exit), None);
    let mut rows = Vec::from_iter(painting.exits(exits).map(|exit| Row::new("Leads to", link(exit))));
    let first = 3 * u32::from(painting.id);
    rows.extend([
        Row::new("Painting warp nodes", format!("{first:#04X} to {:#04X}", first + 2)),
        Row::new("Size", format!("{0:.0} × {0:.0}", painting.size())),
        Row::new("Bottom left corner", vector(painting.corners()[0].round().into())),
        Row::new("Placed at", code(&painting.place)),
    ]);
    blocks.push(Block::Rows { rows });
    blocks.push(Block::hint("The floors behind a painting warp Mario, by the nodes that have their numbers."));
    blocks
}
