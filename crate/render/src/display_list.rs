//! A picture as a list of things to draw, in screen pixels. The canvas, SVG and PNG back ends all draw this.

use std::rc::Rc;

use kurbo::{BezPath, Point, Rect, Shape};
use levelscope_level::ObjectId;

use crate::labels::Labels;
use crate::{BlendMode, Chip, Clutter, Colour, Face, Font, Label, Lens, Viewport};

/// An icon's path is drawn on a square of this side.
pub const ICON_GRID: f64 = 16.0;
/// The width of an icon's lines, on that grid.
pub const ICON_STROKE: f64 = 1.7;

/// RGBA pixels, not premultiplied. A back end keeps its copy for as long as someone holds the `Rc`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    /// The length of dashes and gaps; 0 is a solid line.
    pub dash: f64,
}

impl Pen {
    pub const fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    pub const fn dashed(self, dash: f64) -> Self {
        Self { dash, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Drawing {
    /// Filled by the even-odd rule.
    Fill { path: BezPath, colour: Colour },
    /// Filled by the non-zero rule, so loops that turn the same way add up.
    Union { path: BezPath, colour: Colour },
    /// Stroked with round ends and corners.
    Stroke { path: BezPath, pen: Pen },
    /// Enlarged without smoothing. The edges are moved to the nearest device pixel, so neighbours leave no seam.
    Image { picture: Rc<Picture>, area: Rect, opacity: f64, mode: BlendMode },
    /// SVG path data on the icon grid, stroked.
    Icon { outline: &'static str, centre: Point, size: f64, colour: Colour },
    /// One line, centred on a point, and no wider than [`Font::width`].
    Text { text: String, centre: Point, colour: Colour, font: Font },
}

impl Drawing {
    /// Small text with a dark outline, which reads on any ground.
    pub fn text(text: String, centre: Point, colour: Colour) -> Self {
        Self::Text { text, centre, colour, font: Font::new(12.0, Face::Medium).with_halo(Colour::BACKDROP) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct DisplayList {
    drawings: Vec<Drawing>,
    labels: Labels,
    /// Set when some of the picture was deferred, to ask for another frame.
    pub unfinished: bool,
    /// How many more squares of terrain there is time to composite. `None` is no limit.
    time_left: Option<u32>,
    has_composited: bool,
    /// Once those are used up, whether there is time for a square that would otherwise be missing. `None` is always.
    clock: Option<Clock>,
    /// How many of the drawings are terrain, or lie under some.
    terrain_end: Option<usize>,
}

/// The host's answer to whether a frame has time left.
#[derive(Clone)]
pub struct Clock(pub Rc<dyn Fn() -> bool>);

impl Clock {
    pub fn run_out() -> Self {
        Self(Rc::new(|| false))
    }
}

impl std::fmt::Debug for Clock {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str("Clock")
    }
}

const SQUARES_A_FRAME: u32 = 2;
/// While the user moves the camera, smoothness matters more than sharpness. Once it rests, the reverse is true.
const SQUARES_IN_MOTION: u32 = 1;
const SQUARES_AT_REST: u32 = 6;

/// How far a curve's approximation may stray, in screen pixels.
const TOLERANCE: f64 = 0.1;

/// A back end works out every dash, in sight or not, so a longer line is drawn solid.
const LONGEST_DASHED: f64 = 100_000.0;

impl DisplayList {
    /// A list for an on-screen frame, where slow work that only sharpens the picture is spread over later frames.
    pub fn for_frame() -> Self {
        Self { time_left: Some(SQUARES_A_FRAME), ..Self::default() }
    }

    /// As [`Self::for_frame`], but when time is up it leaves gaps in the terrain for later frames to fill.
    pub fn within(clock: Clock) -> Self {
        Self { clock: Some(clock), time_left: Some(SQUARES_AT_REST), ..Self::default() }
    }

    /// Puts off more of the sharpening, for a frame whose camera has just moved.
    pub fn in_motion(self) -> Self {
        Self { time_left: Some(SQUARES_IN_MOTION), ..self }
    }

    /// A list for which no terrain is composited.
    pub fn without_terrain() -> Self {
        Self { time_left: Some(0), ..Self::within(Clock::run_out()) }
    }

    pub(crate) fn takes_terrain(&self) -> bool {
        self.time_left != Some(0) || !self.is_overdue()
    }

    pub(crate) fn is_overdue(&self) -> bool {
        self.clock.as_ref().is_some_and(|Clock(has_time)| !has_time())
    }

    pub(crate) fn end_terrain(&mut self) {
        self.terrain_end = Some(self.drawings.len());
    }

    /// Takes out the terrain and all that lies under it. `None` if the picture has no terrain.
    pub fn take_terrain(&mut self) -> Option<Vec<Drawing>> {
        self.terrain_end.take().map(|end| self.drawings.drain(..end).collect())
    }

    /// Whether there is time to composite one more square, which is then counted. There always is for the first.
    pub fn take_time(&mut self) -> bool {
        if std::mem::replace(&mut self.has_composited, true) && self.is_overdue() {
            return false;
        }
        self.time_left.as_mut().is_none_or(|left| std::mem::replace(left, left.saturating_sub(1)) > 0)
    }

    pub fn push(&mut self, drawing: Drawing) {
        self.drawings.push(drawing);
    }

    pub fn fill(&mut self, shape: impl Shape, colour: Colour) {
        let path = shape.into_path(TOLERANCE);
        if !path.is_empty() {
            self.push(Drawing::Fill { path, colour });
        }
    }

    pub fn stroke(&mut self, shape: impl Shape, pen: Pen) {
        let path = shape.into_path(TOLERANCE);
        if !path.is_empty() {
            let is_vast = pen.dash > 0.0 && path.control_box().size().max_side() > LONGEST_DASHED;
            self.push(Drawing::Stroke { path, pen: if is_vast { pen.dashed(0.0) } else { pen } });
        }
    }

    pub fn image(&mut self, picture: Rc<Picture>, area: Rect, opacity: f64) {
        self.push(Drawing::Image { picture, area, opacity, mode: BlendMode::Normal });
    }

    /// Gives a blend mode to the images that `draw` adds.
    pub fn blending(&mut self, wanted: BlendMode, draw: impl FnOnce(&mut Self)) {
        let first = self.drawings.len();
        draw(self);
        for drawing in self.drawings.iter_mut().skip(first) {
            if let Drawing::Image { mode, .. } = drawing {
                *mode = wanted;
            }
        }
    }

    /// Labels go over everything else, and only where there is room.
    pub fn label(&mut self, label: Label) {
        self.chip(label.into());
    }

    pub fn chip(&mut self, chip: Chip) {
        self.labels.chips.push(chip);
    }

    /// A chip that is centred on its point whatever else is there, since arrows end at it. Others keep off it.
    pub fn pinned_chip(&mut self, chip: Chip) {
        self.labels.pinned.push(chip);
    }

    /// Keeps labels off a mark.
    pub fn keep_clear(&mut self, mark: Rect) {
        self.labels.marks.push(mark);
    }

    /// Makes the chips that have leader lines stand off a level's busy parts, where there is room.
    pub fn avoid(&mut self, clutter: Rc<Clutter>, lens: &Lens) {
        self.labels.clutter = Some((clutter, *lens));
    }

    /// Draws the labels so far, and returns where those that can be clicked are.
    pub fn place_labels(&mut self, viewport: &Viewport) -> Vec<(Rect, ObjectId)> {
        std::mem::take(&mut self.labels).draw(viewport, self)
    }

    /// What to draw in a viewport, back to front.
    pub fn finish_in(mut self, viewport: &Viewport) -> Vec<Drawing> {
        self.place_labels(viewport);
        self.drawings
    }

    /// As [`Self::finish_in`], for a picture that no panel covers.
    pub fn finish(self, screen: Rect) -> Vec<Drawing> {
        self.finish_in(&Viewport::new(screen.x1, screen.y1, 1.0))
    }

    /// For a picture that is too small for words.
    pub fn finish_unlabelled(self) -> Vec<Drawing> {
        self.drawings
    }
}
