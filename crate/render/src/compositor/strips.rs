//! Strips of a layer that repeat from side to side, each placed on its own. A scrolling background is made of them.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::square::{Patch, SQUARE_SIDE};
use crate::{DisplayList, Picture, Point, Rect};

/// Past this many bytes, only the pictures of the last few drawings stay.
const KEPT_BYTES: usize = 16 << 20;
/// What a back end spends on a picture, however small.
const BYTES_A_PICTURE: usize = 16 << 10;
const RECENT_DRAWINGS: u64 = 3;
/// A strip's pictures are twice as wide as a square, since most are thin.
const PATCH_WIDTH: usize = 2 * SQUARE_SIDE;

pub struct Strip {
    /// In the terrain's pixels.
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Where the top left corner of one repetition is on the screen.
    pub corner: Point,
    /// Screen pixels to one of the terrain.
    pub scale: f64,
}

/// The pictures of strips by the hash of their stack, each with the number of the drawing that last used it.
#[derive(Default)]
pub(super) struct StripCache {
    pictures: HashMap<(u64, Patch), (Rc<Picture>, u64)>,
    drawings: u64,
}

impl StripCache {
    /// Fills `area` of the screen from side to side, and may reach over its sides. It stays between its top and bottom.
    pub fn draw(
        &mut self,
        strip: &Strip,
        area: Rect,
        screen: Rect,
        (content, shrink): (u64, u32),
        composite: &mut dyn FnMut(&Patch) -> Picture,
        out: &mut DisplayList,
    ) {
        let Strip { ref columns, ref rows, corner, scale } = *strip;
        let seen = area.intersect(screen);
        let period = columns.len() as f64 * scale;
        let reduced = |span: Range<usize>| span.start >> shrink..span.end.div_ceil(1 << shrink);
        for rows_here in cut(rows, SQUARE_SIDE << shrink) {
            let [top, bottom] =
                [rows_here.start, rows_here.end].map(|row| corner.y + (row - rows.start) as f64 * scale);
            let (y0, y1) = (top.max(area.y0), bottom.min(area.y1));
            if y0.max(screen.y0) >= y1.min(screen.y1) {
                continue;
            }
            // No back end clips, so a picture that the area cuts is made of fewer rows.
            let [above, below] = [y0 - top, bottom - y1].map(|hidden| (hidden / scale) as usize);
            let rows_here = reduced(rows_here.start + above..rows_here.end - below);
            for repetition in
                ((seen.x0 - corner.x) / period).floor() as i64..((seen.x1 - corner.x) / period).ceil() as i64
            {
                let left = corner.x + repetition as f64 * period;
                for columns_here in cut(columns, PATCH_WIDTH << shrink) {
                    let [x0, x1] =
                        [columns_here.start, columns_here.end].map(|x| left + (x - columns.start) as f64 * scale);
                    if x0 < seen.x1 && x1 > seen.x0 {
                        let key = (content, Patch { shrink, columns: reduced(columns_here), rows: rows_here.clone() });
                        let kept = self.pictures.entry(key).or_insert_with_key(|key| (Rc::new(composite(&key.1)), 0));
                        kept.1 = self.drawings;
                        out.image(kept.0.clone(), Rect::new(x0, y0, x1, y1), 1.0);
                    }
                }
            }
        }
    }

    pub fn end_drawing(&mut self) {
        let bytes = self.pictures.values().map(|(picture, _)| picture.rgba.len().max(BYTES_A_PICTURE));
        if bytes.sum::<usize>() > KEPT_BYTES {
            self.pictures.retain(|_, (_, last_used)| *last_used + RECENT_DRAWINGS > self.drawings);
        }
        self.drawings += 1;
    }
}

/// A span in parts of at most that length.
fn cut(span: &Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    span.clone().step_by(length).map(move |start| start..span.end.min(start + length))
}
