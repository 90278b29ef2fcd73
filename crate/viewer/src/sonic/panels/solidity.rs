//! The Solidity panel: what the colours mean, and the shape of the clicked block.

use std::array;
use std::rc::Rc;

use levelscope_level::sonic::ObjectFormat;
use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Ground, Solidity};
use levelscope_render::Colour;
use levelscope_render::compositor::{Colours, block_pixels};

use super::figures;
use crate::Command;
use crate::sheet::{Block, Control, Figure, Item, Row};
use crate::sonic::choices::{FADE, Shown};
use crate::sonic::words::{self, hex};
use crate::sonic::{layers, overlays, paint};
use crate::text::{Text, Tone};

const FIGURE_SIDE: usize = 128;
/// Leaves room round the block for the arrow of the jump.
const FIGURE_MARGIN: f64 = 16.0;

pub fn sheet(shown: &Shown<'_>) -> Vec<Block> {
    let mut blocks = controls(shown);
    if shown.level.object_format == ObjectFormat::Crackers {
        let text = "Crackers stores solidity in a way that is not understood here. This is Sonic 2's reading of its \
                    files, as in SonLVL, and does not follow the ground.";
        blocks.push(Block::Callout { tone: Tone::Warning, text: text.into() });
    }
    match shown.spot() {
        Some(pixel) => blocks.extend(clicked_block(shown, pixel)),
        None => blocks.push(Block::hint("Click the ground to see a block's shape and angle.")),
    }
    blocks.extend((!shown.paths().is_empty()).then(|| Block::section("Key", key(shown))));
    blocks
}

fn controls(shown: &Shown<'_>) -> Vec<Block> {
    let toggle = |&path: &CollisionPath| {
        let layer = layers::SOLIDITY[path as usize];
        let name = if shown.all_paths().len() > 1 { format!("path {}", path.number()) } else { "solidity".to_owned() };
        let on = shown.view.shows(layer);
        Control::toggle(format!("Show {name}"), on, Command::SetLayer { layer: layer.to_owned(), on: !on })
    };
    let mut blocks = vec![Block::Controls { controls: shown.all_paths().iter().map(toggle).collect() }];
    if !shown.paths().is_empty() {
        let slider = Control::slider(shown.fade(), 0, 100, Command::set_option(FADE, ""));
        blocks.push(Block::Rows { rows: vec![Row::control("Art to solidity", slider)] });
    }
    blocks
}

fn key(shown: &Shown<'_>) -> Vec<Block> {
    let kinds = [
        (Solidity::Top, "Top: can be stood on, and jumped through"),
        (Solidity::Sides, "Sides: stops from the sides and below"),
        (Solidity::All, "All: stops from every side"),
    ];
    let mut items = Vec::from(kinds.map(|(kind, text)| Item::new(text).swatch(paint::solidity_colour(kind))));
    items.push(Item::new("The direction of a jump").swatch(overlays::JUMP_COLOUR));
    if shown.all_paths().len() > 1 {
        let chooser = match shown.terrain().collision.has_second_path {
            true => {
                "A path swapper: crossing it puts a character on the path whose number is on the far side. \
                 A dashed one acts only on the ground"
            }
            false => "A loop cell: behind the loop, on path 2, the next chunk gives it its solidity",
        };
        items.push(Item::new(chooser).swatch(overlays::PATH_COLOUR));
        items.push(Item::new("With both paths on, ╱ stripes are solid on path 1 only, and ╲ stripes on path 2 only"));
    }
    vec![Block::List { items }]
}

/// One section if the paths agree, else one for each.
fn clicked_block(shown: &Shown<'_>, [x, y]: [i32; 2]) -> Vec<Block> {
    let describe = |&path: &CollisionPath| match shown.terrain().ground_at(x, y, path) {
        Some(ground) if ground.shape.heights != [0; BLOCK_SIZE] || ground.shape.widths != [0; BLOCK_SIZE] => {
            vec![Block::Figures { figures: shape_figures(shown, &ground) }, Block::Rows { rows: shape_rows(&ground) }]
        }
        _ => vec![Block::paragraph("Nothing in this block is solid.")],
    };
    match &shown.all_paths().iter().map(describe).collect::<Vec<_>>()[..] {
        [first, second] if first != second => {
            vec![
                Block::section("This block, on path 1", first.clone()),
                Block::section("This block, on path 2", second.clone()),
            ]
        }
        [both, _] => vec![Block::section("This block, on both paths", both.clone())],
        only => vec![Block::section("This block", only.concat())],
    }
}

fn shape_rows(ground: &Ground<'_>) -> Vec<Row> {
    let numbers = |array: &[i8]| Text::toned(Tone::Code, array.iter().map(i8::to_string).collect::<Vec<_>>().join(" "));
    let flag_note = if words::true_angle(ground).is_none() { ": an odd value means no angle" } else { "" };
    vec![
        Row::new("Block", format!("{}, {}", hex(ground.block), words::solidity(ground.solidity))),
        Row::new("Shape", format!("{}, {}", hex(ground.shape_number), words::flip(ground.flip))),
        Row::new("Surface", format!("{} ({})", words::surface(ground), hex(ground.angle()))),
        Row::new("A jump goes", words::jump(ground)),
        Row::new("Stored angle", format!("{}{flag_note}", hex(ground.shape.angle))),
        Row::new("Stored heights", numbers(&ground.shape.heights)),
        Row::new("Stored widths", numbers(&ground.shape.widths)),
    ]
}

/// The shape as each of the two arrays gives it, over the block's art.
fn shape_figures(shown: &Shown<'_>, ground: &Ground<'_>) -> Vec<Figure> {
    let art = block_pixels(&shown.terrain().art, ground.block, ground.flip, shown.frame());
    let art = Rc::new(paint::art_colours(shown.palette()).picture(&art));
    let colours =
        Colours::from_fn(|solid| if solid == 0 { Colour::BACKDROP } else { paint::solidity_colour(ground.solidity) });
    let figure = |caption: &str, covers: &dyn Fn([usize; 2]) -> bool, has_arrow: bool| {
        let mask: [[u8; BLOCK_SIZE]; BLOCK_SIZE] = array::from_fn(|y| array::from_fn(|x| covers([x, y]).into()));
        let picture = figures::drawn(FIGURE_SIDE, |list, area| {
            let block = area.inflate(-FIGURE_MARGIN, -FIGURE_MARGIN);
            list.image(art.clone(), block, 1.0);
            list.image(Rc::new(colours.picture(&mask)), block, 0.8);
            if has_arrow {
                overlays::jump_arrow(ground, block.center(), area.width() / 2.0 - 4.0, list);
            }
        });
        Figure::new(picture, 1.0, caption)
    };
    vec![
        figure("Heights, and the jump", &|pixel| ground.covers(pixel), true),
        figure("Widths, for walls", &|pixel| ground.covers_by_width(pixel), false),
    ]
}
