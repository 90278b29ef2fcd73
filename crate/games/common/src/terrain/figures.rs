//! Small pictures for panels.

use std::rc::Rc;

use levelscope_render::raster::rasterise;
use levelscope_render::{Colour, DisplayList, Pen, Picture, Rect, Size};

/// A square picture that `draw` fills.
pub fn drawn(side: usize, draw: impl FnOnce(&mut DisplayList, Rect)) -> Picture {
    let mut list = DisplayList::default();
    let area = Rect::new(0.0, 0.0, side as f64, side as f64);
    draw(&mut list, area);
    rasterise(&list.finish(area), side, side)
}

/// A picture fitted into a square, with a frame round one cell of the columns and rows that it divides into.
pub fn with_frame(picture: Picture, side: usize, [columns, rows]: [usize; 2], [column, row]: [usize; 2]) -> Picture {
    drawn(side, |list, square| {
        let own = Size::new(picture.width.into(), picture.height.into());
        let area = Rect::from_center_size(square.center(), own * square.width() / own.max_side());
        list.image(Rc::new(picture), area, 1.0);
        let step = (area.width() / columns as f64, area.height() / rows as f64);
        let frame = Rect::from_origin_size(area.origin() + (column as f64 * step.0, row as f64 * step.1), step);
        let frame = frame.inflate(0.5, 0.5).intersect(square.inflate(-0.5, -0.5));
        list.stroke(frame, Pen::new(Colour::BACKDROP, 3.0));
        list.stroke(frame, Pen::new(Colour::SELECTED, 1.0));
    })
}
