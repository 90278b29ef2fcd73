//! What the Object and Solidity panels say of props.

use levelscope_common::terrain::{solidity, words};
use levelscope_level::ObjectId;
use levelscope_level::terrain::Solidity;
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};

use super::marks::SolidShape;
use super::sentences::{describe, mention};
use super::{APPROXIMATION, SOLID_OBJECTS};
use crate::choices::LevelView;
use crate::objects;

/// The most objects that are listed at one spot.
const MOST_LISTED: usize = 8;

/// Adds a fold after the first.
pub fn add_to_object(shown: &LevelView<'_>, object: ObjectId, mut sheet: Vec<Block>) -> Vec<Block> {
    let Some((_, prop)) = shown.prop_of(object) else { return sheet };
    let blocks = vec![Block::paragraph(describe(&prop.behaviour)), Block::hint(APPROXIMATION)];
    let first_fold = sheet.iter().position(|block| matches!(block, Block::Section { .. }));
    sheet.insert(
        first_fold.map_or(sheet.len(), |first| first + 1),
        Block::section("For the runner", blocks).summarised("Approximate"),
    );
    sheet
}

fn shapes_at(shown: &LevelView<'_>, pixel: [i32; 2]) -> impl Iterator<Item = SolidShape> {
    shown.solid_shapes([pixel[0]; 2]).filter(move |shape| shape.covers(pixel)).take(MOST_LISTED)
}

/// "Platform: top only", if an object is solid there.
pub fn summary_at(shown: &LevelView<'_>, pixel: [i32; 2]) -> Option<String> {
    let shape = shapes_at(shown, pixel).next()?;
    Some(format!("{}: {}", objects::name(shown, shape.object), words::solidity(shape.solidity)))
}

/// Puts the objects that are solid there before the terrain's answer.
pub fn add_to_solidity_here(shown: &LevelView<'_>, pixel: [i32; 2], mut sheet: Vec<Block>) -> Vec<Block> {
    let item = |SolidShape { object, solidity, .. }: SolidShape| {
        let detail = shown.prop_of(object).map(|(_, prop)| describe(&prop.behaviour)).unwrap_or_default();
        let item = Item::new(text![mention(shown, object), ": ", words::solidity(solidity)])
            .swatch(solidity::colour(solidity));
        Item { detail: Text::toned(Tone::Muted, detail), ..item }
    };
    let items = Vec::from_iter(shapes_at(shown, pixel).map(item));
    if !items.is_empty() {
        if let Some(nothing @ Block::Paragraph { .. }) = sheet.get_mut(1) {
            *nothing = Block::hint("The terrain is not solid here.");
        }
        sheet.insert(1, Block::part("Objects", "approximate", vec![Block::List { items }]));
    }
    sheet
}

/// The part on objects, if any is solid.
pub fn level_solidity(shown: &LevelView<'_>) -> Option<Block> {
    let kinds = Vec::from_iter(shown.solid_shapes([i32::MIN, i32::MAX]).map(|shape| shape.solidity));
    let item = |(kind, name): (Solidity, &str)| Item {
        aside: Text::toned(Tone::Muted, kinds.iter().filter(|&&other| other == kind).count().to_string()),
        ..Item::new(name).swatch(solidity::colour(kind))
    };
    let items = [(Solidity::All, "Solid objects"), (Solidity::Top, "Objects that are solid on top")].map(item).into();
    let on = shown.view.shows(SOLID_OBJECTS);
    let toggle = Control::toggle("Show objects too", on, Command::SetLayer { layer: SOLID_OBJECTS.into(), on: !on });
    let blocks = vec![Block::List { items }, Block::Controls { controls: vec![toggle] }, Block::hint(APPROXIMATION)];
    (!kinds.is_empty()).then(|| Block::part("Objects", "outlined, and approximate", blocks))
}
