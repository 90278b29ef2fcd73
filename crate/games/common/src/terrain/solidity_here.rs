//! What the inspector says of the solidity of the clicked block.

use std::array;
use std::rc::Rc;

use levelscope_level::terrain::{BLOCK_SIZE, CollisionPath, Ground};
use levelscope_render::compositor::Colours;
use levelscope_render::{Colour, Picture};
use levelscope_scene::sheet::{Block, Figure, Glyph, Row};

use super::solidity::Solids;
use super::words::hex;
use super::{figures, marks, solidity, words};
use crate::wired::upper_first;

const FIGURE_SIDE: usize = 128;
/// Leaves room round the block for the arrow of the jump.
const FIGURE_MARGIN: f64 = 16.0;
const SLOPE: &str = "M2.5 13h11v-9.5z";

/// Returns a block's art, and rows on how the game stores its shape.
type Describe<'a> = &'a dyn Fn(&Ground<'_>) -> (Picture, Vec<Row>);

impl<'a> Solids<'a> {
    /// `None` if nothing in the pixel's block is solid on that path.
    fn shape_at(&self, pixel: [i32; 2], path: CollisionPath) -> Option<Ground<'a>> {
        let is_shaped = |ground: &Ground<'_>| [ground.shape.heights, ground.shape.widths] != [[0; BLOCK_SIZE]; 2];
        self.ground_at(pixel, path).filter(is_shaped)
    }

    /// A few words for the closed fold.
    pub fn summary(&self, pixel: [i32; 2]) -> String {
        let on_path = |&path| self.shape_at(pixel, path).map_or("Not solid".into(), |ground| words::slope(&ground));
        match &Vec::from_iter(self.all_paths().iter().map(on_path))[..] {
            [first, second] if first != second => "Differs by path".into(),
            same => same[..1].concat(),
        }
    }

    /// The answer for each path first, or one for both if they agree, and then the shapes as folds.
    pub fn here(&self, pixel @ [x, y]: [i32; 2], describe: Describe<'_>) -> Vec<Block> {
        let on_path = |&path: &CollisionPath| {
            let Some(ground) = self.shape_at(pixel, path) else {
                return (Block::paragraph("Nothing in this block is solid."), Vec::new());
            };
            let answer = vec![
                Row::new("Block", upper_first(words::solidity(ground.solidity))),
                Row::new("Surface", words::slope(&ground)).raw(hex(ground.angle())),
                Row::new("A jump goes", upper_first(&words::jump(&ground))),
            ];
            let (art, rows) = describe(&ground);
            let figures = Block::Figures { figures: shape_figures(Rc::new(art), &ground) };
            let stored = (!rows.is_empty()).then_some(Block::Rows { rows });
            (Block::Rows { rows: answer }, Vec::from_iter([figures].into_iter().chain(stored)))
        };
        let mut paths = Vec::from_iter(self.all_paths().iter().map(on_path));
        paths.dedup();
        let differs = paths.len() > 1;
        let which = if self.all_paths().len() > 1 && !differs { " · both paths" } else { "" };
        let aside = format!("x {x}, y {y}{which}");
        let mut blocks = vec![Block::Title { text: "Solidity here".into(), aside, glyph: Some(Glyph::plain(SLOPE)) }];
        let mut folds = Vec::new();
        for ((answer, shape), number) in paths.into_iter().zip(1..) {
            blocks.push(if differs { Block::part(format!("On path {number}"), "", vec![answer]) } else { answer });
            let title = if differs { format!("Shape on path {number}") } else { "Shape".into() };
            folds.extend((!shape.is_empty()).then(|| Block::folded(title, shape).summarised("Heights and widths")));
        }
        [blocks, folds].concat()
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
