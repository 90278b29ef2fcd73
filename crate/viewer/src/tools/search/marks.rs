//! The rings round the objects that a search has found.

use levelscope_level::ObjectId;
use levelscope_render::kurbo::{Circle, Shape};
use levelscope_render::{BezPath, Colour, DisplayList, Pen, Rect, Size};
use rustc_hash::FxHashSet;

/// Blue, which stands for what can be pressed, on a white line that shows on any ground.
const RING: Pen = Pen::new(Colour::rgb(0x2f4fe0), 2.5);
const HALO: Pen = Pen::new(Colour::rgb(0xffffff), 5.5);
/// In screen pixels: the smallest ring, and the room between a ring and its object.
const SMALLEST: f64 = 18.0;
const ROOM: f64 = 4.0;
const WIDEST_CIRCLE: f64 = 36.0;
/// The most objects that are marked, and the most rings on the screen. The best matches come first.
const MOST_MARKED: usize = 5_000;
const MOST_RINGS: usize = 600;

/// `place` gives an object's area on the screen.
pub fn draw(objects: &[ObjectId], screen: Rect, place: &dyn Fn(ObjectId) -> Option<Rect>, out: &mut DisplayList) {
    // Objects that crowd one spot share a ring, which would otherwise be a blot.
    let mut taken = FxHashSet::default();
    let is_new =
        |area: &Rect| taken.insert([area.center().x, area.center().y].map(|at| (at / SMALLEST).floor() as i32));
    let areas = objects.iter().take(MOST_MARKED).filter_map(|&object| place(object));
    let mut rings = BezPath::new();
    for area in areas.filter(|area| area.is_finite() && area.overlaps(screen)).filter(is_new).take(MOST_RINGS) {
        let size = area.inflate(ROOM, ROOM).size().max(Size::new(SMALLEST, SMALLEST));
        // A square stands for a point, such as a badge, and gets a circle that is no larger than one.
        if (size.width - size.height).abs() < 1.0 {
            rings.extend(Circle::new(area.center(), size.width.min(WIDEST_CIRCLE) / 2.0).path_elements(0.2));
            continue;
        }
        let ring = Rect::from_center_size(area.center(), size).intersect(screen.inflate(SMALLEST, SMALLEST));
        rings.extend(ring.to_rounded_rect(SMALLEST / 2.0).path_elements(0.2));
    }
    out.stroke(rings.clone(), HALO);
    out.stroke(rings, RING);
}
