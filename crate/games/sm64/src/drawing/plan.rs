//! The collision from above, cut off at a height.

use levelscope_render::space::{Vec3, lit};
use levelscope_render::{Arrows, BezPath, Colour, DisplayList, Label, Lens, Pen, Rect, Theme, Vec2};

use super::{Palette, Warp, class_colour, clipped, middle, on_plan, polygon, selection_colour, span, water_colour};
use crate::model::{Collision, Surface, SurfaceClass, WaterBox, point};

const WALL: Pen = Pen::new(Colour::rgb(0x1a1712).with_alpha(200), 1.2);
/// The most water polygons on one plan. Each floor gets an equal share, and at least two.
const MOST_PUDDLES: usize = 1 << 18;
/// The screen offset of the arrow for a warp that leaves the area.
const OUTWARD: Vec2 = Vec2::new(34.0, -34.0);

pub struct Ground<'a> {
    pub collision: &'a Collision,
    pub palette: &'a Palette,
    /// Surface indices from [`super::painting_order`].
    pub order: &'a [usize],
    pub shows: &'a dyn Fn(SurfaceClass) -> bool,
    pub shows_water: bool,
    pub by_type: bool,
    pub theme: Theme,
    pub cut: f32,
    /// The index of the highlighted surface.
    pub marked: Option<usize>,
}

impl Ground<'_> {
    pub fn draw(&self, lens: &Lens, out: &mut DisplayList) {
        let surfaces = self.collision.surfaces();
        let visible = lens.visible();
        let is_shown = |surface: &&Surface| {
            let [(x0, x1), (y0, y1)] = [0, 2].map(|axis| span(surface, axis));
            (self.shows)(surface.class) && Rect::new(x0.into(), y0.into(), x1.into(), y1.into()).overlaps(visible)
        };
        let outline = |corners: &[[f32; 3]]| polygon(corners.iter().map(|&corner| lens.project(on_plan(corner))));
        let boxes = self.collision.water_boxes.iter();
        let waters: Vec<&WaterBox> = boxes.filter(|water| self.shows_water && water.is_water()).collect();
        let mut walls = BezPath::new();
        let most_puddles = (MOST_PUDDLES / self.order.len().max(1)).max(2);
        for surface in self.order.iter().map(|&index| &surfaces[index]).filter(is_shown) {
            let corners = clipped(&surface.points(), |[_, y, _]| self.cut - y);
            let colour = self.palette.colour(surface, self.by_type, self.theme);
            if surface.class != SurfaceClass::Wall {
                out.stroke(std::mem::take(&mut walls), WALL);
                let path = outline(&corners);
                let colour = lit(colour, Vec3::from(surface.normal));
                out.fill(path.clone(), colour);
                // The stroke hides the seams between neighbouring triangles.
                out.stroke(if colour.0[3] == 255 { path } else { BezPath::new() }, Pen::new(colour, 0.6));
                for water in waters.iter().filter(|water| may_cover(water, surface)).take(most_puddles) {
                    out.fill(outline(&submerged(&corners, water)), water_colour(water));
                }
            } else if self.by_type || self.palette.is_see_through(surface) {
                out.stroke(outline(&corners), Pen::new(colour.mix(Colour::BACKDROP, 0.35), 1.4));
            } else {
                walls.extend(outline(&corners));
            }
        }
        out.stroke(walls, WALL);

        let (mut sections, mut ceilings) = (BezPath::new(), BezPath::new());
        for surface in surfaces.iter().filter(is_shown).filter(|surface| !self.palette.is_see_through(surface)) {
            let kept = clipped(&surface.points(), |[_, y, _]| self.cut - y);
            if surface.class == SurfaceClass::Ceiling {
                ceilings.extend(outline(&kept));
            }
            if span(surface, 1).1 as f32 > self.cut {
                sections.extend(outline(&Vec::from_iter(kept.into_iter().filter(|[_, y, _]| self.cut - y < 0.1))));
            }
        }
        out.stroke(ceilings, Pen::new(class_colour(SurfaceClass::Ceiling).with_alpha(170), 1.0));
        out.stroke(sections, Pen::new(Colour::rgb(self.theme.pick(0x3d4250, 0xf0dcc0)), 2.0));
        for water in self.collision.water_boxes.iter().filter(|_| self.shows_water) {
            let [from, to] = [water.from, water.to].map(|[x, z]| (f64::from(x), f64::from(z)));
            let pen = Pen::new(water_colour(water).with_alpha(190), 1.0).dashed(5.0);
            out.stroke(lens.project_rect(Rect::from_points(from, to)), pen);
        }
        if let Some(surface) = self.marked.and_then(|index| surfaces.get(index)) {
            out.stroke(outline(&surface.points()), Pen::new(selection_colour(self.theme).with_alpha(170), 1.2));
        }
    }
}

fn may_cover(water: &WaterBox, floor: &Surface) -> bool {
    let meets = |side: usize, (low, high): (i32, i32)| low <= water.to[side] && water.from[side] <= high;
    span(floor, 1).0 < water.height && meets(0, span(floor, 0)) && meets(1, span(floor, 2))
}

/// The part of a floor that is inside a water box and below the water's surface.
fn submerged(corners: &[[f32; 3]], water: &WaterBox) -> Vec<[f32; 3]> {
    let ([x0, z0], [x1, z1]) = (point(water.from), point(water.to));
    let sides = [(1, water.height as f32, -1.0), (0, x0, 1.0), (0, x1, -1.0), (2, z0, 1.0), (2, z1, -1.0)];
    let wet = sides.into_iter().fold(corners.to_vec(), |wet, (axis, edge, sign): (usize, f32, f32)| {
        clipped(&wet, |point| (point[axis] - edge) * sign)
    });
    if wet.is_empty() || middle(&wet)[1] >= water.height as f32 { Vec::new() } else { wet }
}

pub fn draw_warps(warps: &[Warp], lens: &Lens, out: &mut DisplayList) {
    for warp in warps {
        let from = lens.project(on_plan(warp.from));
        let to = warp.to.map_or(from + OUTWARD, |to| lens.project(on_plan(to)));
        let mut arrow = Arrows::new(warp.pen(), lens.screen());
        let along = Arrows::may_show(from, to, lens.screen()).then(|| arrow.add(from, to)).flatten();
        arrow.draw(out);
        if let Some(along) = along {
            let at = if warp.to.is_some() { along } else { to };
            let priority = if warp.is_selected { Label::URGENT } else { 200 };
            out.label(Label {
                text: warp.label.clone(),
                at,
                clearance: 0.0,
                colour: warp.pen().colour.mix(Colour::TEXT, 0.5),
                priority,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::model::{Engine, Names};

    use super::*;
    use levelscope_render::{Camera, Drawing, Point, Viewport};

    #[test]
    fn many_boxes_of_water_over_many_floors_make_a_bounded_picture() {
        let floor = Surface::new(0, [[0, 0, 0], [0, 0, 9], [9, 0, 0]], Engine::default());
        let mut collision = Collision::new(Vec::from_iter(floor));
        collision.water_boxes = vec![WaterBox { id: 0, from: [-9; 2], to: [99; 2], height: 50 }; 256];
        // Move all water boxes but the last off the floor.
        collision.water_boxes[..255].iter_mut().for_each(|water| water.from = [50; 2]);
        let fills = |collision: &Collision, floors: usize| {
            let ground = Ground {
                collision,
                palette: &Palette::new(collision.surfaces(), &Names::default()),
                order: &vec![0; floors],
                shows: &|_| true,
                shows_water: true,
                by_type: false,
                theme: Theme::Light,
                cut: 100.0,
                marked: None,
            };
            let lens = Lens::new(Camera { centre: Point::ZERO, zoom: 1.0 }, Viewport::new(40.0, 40.0, 1.0));
            let mut list = DisplayList::default();
            ground.draw(&lens, &mut list);
            list.finish(lens.screen()).iter().filter(|drawing| matches!(drawing, Drawing::Fill { .. })).count()
        };
        assert_eq!(fills(&collision, 4096), 2 * 4096);
        collision.water_boxes.iter_mut().for_each(|water| water.from = [-9; 2]);
        assert_eq!(fills(&collision, 4096), 4096 + MOST_PUDDLES);
    }
}
