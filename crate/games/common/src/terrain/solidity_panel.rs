//! The Solidity panel: what the colours mean, and the shape of the clicked block.

use std::array;
use std::rc::Rc;

use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Ground, Solidity};
use levelscope_render::compositor::Colours;
use levelscope_render::{Colour, Picture};
use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Figure, Item, Row};

use super::settings::FADE;
use super::solidity::Solids;
use super::words::hex;
use super::{figures, marks, solidity, words};

const FIGURE_SIDE: usize = 128;
/// Leaves room round the block for the arrow of the jump.
const FIGURE_MARGIN: f64 = 16.0;

/// Returns a block's art and its rows, which include the two given rows about its surface.
type Describe<'a> = &'a dyn Fn(&Ground<'_>, [Row; 2]) -> (Picture, Vec<Row>);

impl Solids<'_> {
    /// `spot` is the pixel that was clicked.
    pub fn sheet(&self, caveat: Option<Block>, spot: Option<[i32; 2]>, describe: Describe<'_>) -> Vec<Block> {
        let mut blocks = self.controls();
        blocks.extend(caveat);
        match spot {
            Some(pixel) => blocks.extend(self.clicked_block(pixel, describe)),
            None => blocks.push(Block::hint("Click the ground to see a block's shape and angle.")),
        }
        blocks.extend((!self.paths().is_empty()).then(|| Block::section("Key", self.key())));
        blocks
    }

    fn controls(&self) -> Vec<Block> {
        let toggle = |&path: &CollisionPath| {
            let layer = solidity::LAYERS[path as usize];
            let name =
                if self.all_paths().len() > 1 { format!("path {}", path.number()) } else { "solidity".to_owned() };
            let on = self.view.shows(layer);
            Control::toggle(format!("Show {name}"), on, Command::SetLayer { layer: layer.to_owned(), on: !on })
        };
        let mut blocks = vec![Block::Controls { controls: self.all_paths().iter().map(toggle).collect() }];
        if !self.paths().is_empty() {
            let slider = Control::slider(self.fade(), 0, 100, FADE.reset());
            blocks.push(Block::Rows { rows: vec![Row::control("Art to solidity", slider)] });
        }
        blocks
    }

    fn key(&self) -> Vec<Block> {
        let kinds = [
            (Solidity::Top, "Top: can be stood on, and jumped through"),
            (Solidity::Sides, "Sides: stops from the sides and below"),
            (Solidity::All, "All: stops from every side"),
        ];
        let mut items = Vec::from(kinds.map(|(kind, text)| Item::new(text).swatch(solidity::colour(kind))));
        items.push(Item::new("The direction of a jump").swatch(marks::JUMP_COLOUR));
        if self.all_paths().len() > 1 {
            let chooser = match self.terrain.collision.has_second_path {
                true => {
                    "A path swapper: crossing it puts a character on the path whose number is on the far side. \
                     A dashed one acts only on the ground"
                }
                false => "A loop cell: behind the loop, on path 2, the next chunk gives it its solidity",
            };
            items.push(Item::new(chooser).swatch(marks::PATH_COLOUR));
            items.push(Item::new(
                "With both paths on, ╱ stripes are solid on path 1 only, and ╲ stripes on path 2 only",
            ));
        }
        vec![Block::List { items }]
    }

    /// One section if the paths agree, else one for each.
    fn clicked_block(&self, pixel: [i32; 2], describe: Describe<'_>) -> Vec<Block> {
        let on_path = |&path: &CollisionPath| match self.ground_at(pixel, path) {
            Some(ground) if ground.shape.heights != [0; BLOCK_SIZE] || ground.shape.widths != [0; BLOCK_SIZE] => {
                let surface = Row::new("Surface", format!("{} ({})", words::surface(&ground), hex(ground.angle())));
                let (art, rows) = describe(&ground, [surface, Row::new("A jump goes", words::jump(&ground))]);
                vec![Block::Figures { figures: shape_figures(Rc::new(art), &ground) }, Block::Rows { rows }]
            }
            _ => vec![Block::paragraph("Nothing in this block is solid.")],
        };
        match &self.all_paths().iter().map(on_path).collect::<Vec<_>>()[..] {
            [first, second] if first != second => vec![
                Block::section("This block, on path 1", first.clone()),
                Block::section("This block, on path 2", second.clone()),
            ],
            [both, _] => vec![Block::section("This block, on both paths", both.clone())],
            only => vec![Block::section("This block", only.concat())],
        }
    }
}

/// The shape as each of the two arrays gives it, over the block's art.
fn shape_figures(art: Rc<Picture>, ground: &Ground<'_>) -> Vec<Figure> {
    let colours =
        Colours::from_fn(|solid| if solid == 0 { Colour::BACKDROP } else { solidity::colour(ground.solidity) });
    let figure = |caption: &str, covers: &dyn Fn([usize; 2]) -> bool, has_arrow: bool| {
        let mask: [[u8; BLOCK_SIZE]; BLOCK_SIZE] = array::from_fn(|y| array::from_fn(|x| covers([x, y]).into()));
        let picture = figures::drawn(FIGURE_SIDE, |list, area| {
            let block = area.inflate(-FIGURE_MARGIN, -FIGURE_MARGIN);
            list.image(art.clone(), block, 1.0);
            list.image(Rc::new(colours.picture(&mask)), block, 0.8);
            if has_arrow {
                marks::jump_arrow(ground, block.center(), area.width() / 2.0 - 4.0, list);
            }
        });
        Figure::new(picture, 1.0, caption)
    };
    vec![
        figure("Heights, and the jump", &|pixel| ground.covers(pixel), true),
        figure("Widths, for walls", &|pixel| ground.covers_by_width(pixel), false),
    ]
}
