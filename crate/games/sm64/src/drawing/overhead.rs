//! Meshes from straight above, as pixels. The plan needs no WebGL, so this draws its art.

use levelscope_render::space::{Finish, Part, Texel, Vec3, Vertex};
use levelscope_render::{Colour, Picture, Rect};

use crate::limits;

/// A drop of this many pixels' widths, and at least this many units, is drawn as an edge.
const STEEP: f32 = 3.0;
const LOWEST_STEP: f32 = 40.0;
/// How much of its brightness a pixel keeps at the foot of an edge.
const EDGE: f32 = 0.62;

struct Canvas {
    side: usize,
    /// Premultiplied.
    colours: Vec<[f32; 4]>,
    heights: Vec<f32>,
    cut: f32,
    /// How many more pixels may be tried.
    work: usize,
}

/// A square of the plan, `side` pixels across. Glass must come after the other parts.
pub fn picture(parts: &[&Part], area: Rect, side: usize, cut: f32) -> Picture {
    let unit = (area.width() / side as f64) as f32;
    // A border of one pixel lets edges run on into the next square.
    let (outer, corner) = (side + 2, Vec3::new(area.x0 as f32 - unit, 0.0, area.y0 as f32 - unit));
    let (colours, heights) = (vec![[0.0; 4]; outer * outer], vec![f32::MIN; outer * outer]);
    let mut canvas = Canvas { side: outer, colours, heights, cut, work: limits::SM64_OVERDRAW * outer * outer };
    for part in parts {
        let mut mean = None;
        for triangle in &part.mesh.triangles {
            let place = |vertex: Vertex| part.placement.transform_point3(vertex.corner.position) - corner;
            canvas.fill(part, triangle, triangle.map(|vertex| place(vertex) / Vec3::new(unit, 1.0, unit)), &mut mean);
        }
    }
    let step = (STEEP * unit).max(LOWEST_STEP);
    let pixel = |index: usize| {
        let at = (index / side + 1) * outer + index % side + 1;
        let is_edge = [at - 1, at + 1, at - outer, at + outer].map(|next| canvas.heights[next] - canvas.heights[at]);
        let [red, green, blue, alpha] = canvas.colours[at];
        let scale = if is_edge.iter().any(|&rise| rise > step) { EDGE } else { 1.0 } * 255.0 / alpha.max(1e-3);
        [red * scale, green * scale, blue * scale, alpha * 255.0].map(|channel| (channel + 0.5) as u8)
    };
    Picture { width: side as u32, height: side as u32, rgba: (0..side * side).flat_map(pixel).collect() }
}

fn channels(colour: Colour) -> [f32; 4] {
    colour.0.map(|channel| f32::from(channel) / 255.0)
}

/// The mean colour of what is not clear, from a sample of the pixels.
fn mean_colour(picture: &Picture) -> Vec3 {
    let pixels = picture.rgba.as_chunks().0.iter().step_by(7).map(|&pixel| channels(Colour(pixel)));
    let (sum, weight) =
        pixels.fold((Vec3::ZERO, 1e-6), |(sum, weight), own| (sum + Vec3::from_slice(&own) * own[3], weight + own[3]));
    sum / weight
}

impl Canvas {
    /// `points` have their x and z in pixels.
    fn fill(&mut self, part: &Part, triangle: &[Vertex; 3], points: [Vec3; 3], mean: &mut Option<Vec3>) {
        let mesh = &*part.mesh;
        let [a, b, c] = points.map(|point| Texel::new(point.x, point.z));
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let area = (c - a).perp_dot(b - a);
        let is_off = high.min_element() < 0.0 || low.max_element() > self.side as f32;
        if is_off || self.work == 0 || area.abs() < 1e-4 || (area < 0.0 && !mesh.material.is_two_sided) {
            return;
        }
        // Each corner's share of a point grows steadily across and down.
        let across = Vec3::new(c.y - b.y, a.y - c.y, b.y - a.y) / area;
        let down = Vec3::new(b.x - c.x, c.x - a.x, a.x - b.x) / area;
        let heights = Vec3::from(points.map(|point| point.y + 0.5 * f32::from(mesh.precedence)));
        let texels = triangle.map(|vertex| vertex.corner.texel);
        let tints: [Vec3; 4] = std::array::from_fn(|at| triangle.map(|vertex| channels(vertex.colour)[at]).into());
        // Where a pixel spans many texels, their mean takes over, or the picture would sparkle.
        let blur = mesh.picture.as_ref().map(|picture| {
            let texel_area = (texels[1] - texels[0]).perp_dot(texels[2] - texels[0]) * (picture.rgba.len() / 4) as f32;
            let share = (1.0 - 1.5 * (area / texel_area).abs().sqrt()).max(0.0);
            (picture, *mean.get_or_insert_with(|| mean_colour(picture)), share)
        });
        let pixels = |from: f32, to: f32| (from - 0.5).ceil() as usize..((to + 0.5).floor() as usize).min(self.side);
        for row in pixels(low.y, high.y) {
            let at_left = Vec3::X + down * (row as f32 + 0.5 - a.y) - across * a.x;
            let (mut from, mut to) = (low.x, high.x);
            for (share, slope) in at_left.to_array().into_iter().zip(across.to_array()) {
                let edge = -(share + 1e-5) / slope;
                (from, to) = if slope > 0.0 {
                    (from.max(edge), to)
                } else if slope < 0.0 {
                    (from, to.min(edge))
                } else {
                    (from, to)
                };
            }
            self.work = self.work.saturating_sub(1 + pixels(from, to).len());
            for column in pixels(from, to) {
                let (shares, at) = (at_left + across * (column as f32 + 0.5), row * self.side + column);
                let height = heights.dot(shares);
                if height < self.heights[at] || height > self.cut {
                    continue;
                }
                let (paint, cover) = blur.map_or((Vec3::ONE, 1.0), |(picture, mean, share)| {
                    let texel = texels[0] * shares.x + texels[1] * shares.y + texels[2] * shares.z;
                    let own = channels(mesh.material.sample(picture, texel));
                    (Vec3::from_slice(&own).lerp(mean, share), own[3])
                });
                let tint = tints.map(|corners| corners.dot(shares));
                let colour = (paint * Vec3::from_slice(&tint)).extend(1.0);
                if mesh.finish == Finish::Glass {
                    self.colours[at] = colour.lerp(self.colours[at].into(), 1.0 - cover * tint[3]).into();
                } else if cover >= 0.5 {
                    (self.colours[at], self.heights[at]) = (colour.into(), height);
                }
            }
        }
    }
}
