//! A cache of composited squares, for any kind of art.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::rc::Rc;

use super::square::{SQUARE_SIDE, Square};
use crate::{DisplayList, Lens, Picture, Rect, Size, Vec2};

/// Past this many (64 MB), only the squares of the last few drawings stay.
const KEPT_SQUARES: usize = 256;
const RECENT_DRAWINGS: u64 = 3;
/// A square that has been halved more often than this beyond the one wanted is too blurred to stand in for it.
const MOST_BLUR: u32 = 2;

/// The hash of what a square shows, and the square.
type Key = (u64, Square);

#[derive(Default)]
pub struct Shelf {
    /// Each square's picture, with the number of the drawing that last used it.
    squares: HashMap<Key, (Rc<Picture>, u64)>,
    drawings: u64,
}

/// One large picture, cut into squares.
pub struct Sheet<'a> {
    /// Where its top left corner is.
    pub origin: Vec2,
    pub size: [usize; 2],
    /// The greatest reduction: how many sheet pixels, along a side, one pixel of a square may stand for.
    pub most_to_one: usize,
    /// The hash of what a square shows.
    pub content: &'a dyn Fn(Square) -> u64,
    pub composite: &'a mut dyn FnMut(Square) -> Picture,
}

pub fn hash_of(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

impl Shelf {
    /// Composites each uncached square, unless the list has no time left and another zoom's square can stand in,
    /// or it is overdue.
    pub fn draw(&mut self, sheet: Sheet<'_>, lens: &Lens, out: &mut DisplayList) {
        let visible = lens.visible() - sheet.origin;
        let shrink = shrink_for(lens.zoom * lens.viewport.pixel_ratio, sheet.most_to_one);
        let (mut shown, mut coarser) = (Vec::new(), Vec::new());
        for key in squares_within(visible, sheet.size, shrink).map(|square| ((sheet.content)(square), square)) {
            if !self.squares.contains_key(&key) && !out.take_time() {
                if let Some(finer) = self.finer_than(key, visible, sheet.size) {
                    shown.extend(finer);
                    out.unfinished = true;
                    continue;
                }
                if let Some(stand_in) = self.coarser_than(key) {
                    coarser.extend((!coarser.contains(&stand_in)).then_some(stand_in));
                    out.unfinished = true;
                    continue;
                }
                if out.is_overdue() {
                    out.unfinished = true;
                    continue;
                }
            }
            self.squares.entry(key).or_insert_with(|| (Rc::new((sheet.composite)(key.1)), 0));
            shown.push(key);
        }
        for &key @ (_, square) in coarser.iter().chain(&shown) {
            let Some((picture, last_used)) = self.squares.get_mut(&key) else { continue };
            *last_used = self.drawings;
            // Translucent art must not be drawn twice.
            let is_covered =
                coarser.iter().any(|&(_, over)| over.shrink > square.shrink && square.within(over.shrink) == over);
            if !picture.rgba.is_empty() && !is_covered {
                let size = Size::new(picture.width.into(), picture.height.into()) * f64::from(1 << square.shrink);
                out.image(picture.clone(), lens.project_rect(area_of(square).with_size(size) + sheet.origin), 1.0);
            }
        }
        out.end_terrain();
    }

    /// The visible quarters of a square, if all of them are cached.
    fn finer_than(&self, (content, square): Key, visible: Rect, size: [usize; 2]) -> Option<Vec<Key>> {
        let quarters = squares_within(area_of(square).intersect(visible), size, square.shrink.checked_sub(1)?);
        quarters.map(|quarter| Some((content, quarter)).filter(|key| self.squares.contains_key(key))).collect()
    }

    fn coarser_than(&self, (content, square): Key) -> Option<Key> {
        let mut keys = (1..=MOST_BLUR).map(|blur| (content, square.within(square.shrink + blur)));
        keys.find(|key| self.squares.contains_key(key))
    }

    pub fn end_drawing(&mut self) {
        if self.squares.len() > KEPT_SQUARES {
            self.squares.retain(|_, (_, last_used)| *last_used + RECENT_DRAWINGS > self.drawings);
        }
        self.drawings += 1;
    }
}

/// How often art can be halved and still have a pixel per device pixel, up to a reduction by `most`.
pub(super) fn shrink_for(device_zoom: f64, most: usize) -> u32 {
    ((1.0 / device_zoom) as usize).clamp(1, most).ilog2()
}

/// A square's area in the sheet's pixels, not clipped to the sheet.
fn area_of(square: Square) -> Rect {
    let cell = Rect::from_origin_size((square.column as f64, square.row as f64), (1.0, 1.0));
    cell.scale_from_origin((SQUARE_SIDE << square.shrink) as f64)
}

fn squares_within(area: Rect, [width, height]: [usize; 2], shrink: u32) -> impl Iterator<Item = Square> {
    let side = SQUARE_SIDE << shrink;
    let span = move |from: f64, to: f64, end: usize| from as usize / side..(to.ceil() as usize).min(end).div_ceil(side);
    let columns = span(area.x0, area.x1, width);
    span(area.y0, area.y1, height)
        .flat_map(move |row| columns.clone().map(move |column| Square { shrink, column, row }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Camera, Clock, Drawing, Point, Viewport};

    const SIDE: f64 = 1024.0;

    /// How many squares one frame composites, the area that it draws, and whether it asks for another frame.
    fn frame(shelf: &mut Shelf, zoom: f64, mut out: DisplayList) -> (usize, f64, bool) {
        let lens = Lens::new(Camera { centre: Point::new(4096.0, 4096.0), zoom }, Viewport::new(SIDE, SIDE, 1.0));
        let mut made = 0;
        let composite = &mut |_| {
            made += 1;
            Picture { width: SQUARE_SIDE as u32, height: SQUARE_SIDE as u32, rgba: vec![0] }
        };
        let sheet = Sheet { origin: Vec2::ZERO, size: [8192; 2], most_to_one: 128, content: &|_| 0, composite };
        shelf.draw(sheet, &lens, &mut out);
        let unfinished = out.unfinished;
        let area = |drawing: &Drawing| match drawing {
            Drawing::Image { area, .. } => area.intersect(lens.screen()).area(),
            _ => 0.0,
        };
        (made, out.finish(lens.screen()).iter().map(area).sum(), unfinished)
    }

    #[test]
    fn a_new_zoom_covers_the_screen_once_in_every_frame_while_it_sharpens() {
        for (from, to) in [(0.5, 1.0), (0.25, 1.0), (0.51, 0.5)] {
            let mut shelf = Shelf::default();
            assert!(!frame(&mut shelf, from, DisplayList::for_frame()).2, "nothing can stand in at first");
            let frames: Vec<_> = (0..20).map(|_| frame(&mut shelf, to, DisplayList::for_frame().in_motion())).collect();
            assert!(frames.iter().all(|&(made, area, _)| made <= 1 && area == SIDE * SIDE), "{frames:?}");
            assert!(frames[0].2 && !frames[19].2);
            assert_eq!(frames.iter().map(|frame| frame.0).sum::<usize>(), 16);
        }
    }

    #[test]
    fn a_camera_at_rest_sharpens_in_a_few_frames() {
        let mut shelf = Shelf::default();
        frame(&mut shelf, 0.5, DisplayList::for_frame());
        let made = [0; 4].map(|_| frame(&mut shelf, 1.0, DisplayList::within(Clock(Rc::new(|| true)))).0);
        assert_eq!(made, [6, 6, 4, 0]);
    }

    #[test]
    fn frames_that_are_out_of_time_fill_the_screen_bit_by_bit() {
        let mut shelf = Shelf::default();
        let late = || DisplayList::within(Clock::run_out());
        let frames: Vec<_> = (0..16).map(|_| frame(&mut shelf, 1.0, late())).collect();
        assert!(frames[..15].iter().all(|&(made, area, has_gaps)| made == 1 && area < SIDE * SIDE && has_gaps));
        assert_eq!(frames[15], (1, SIDE * SIDE, false));
    }

    #[test]
    fn a_picture_that_is_not_a_frame_puts_nothing_off() {
        let mut shelf = Shelf::default();
        frame(&mut shelf, 0.5, DisplayList::default());
        assert_eq!(frame(&mut shelf, 1.0, DisplayList::default()), (16, SIDE * SIDE, false));
    }
}
