//! Cuts a sector's outline into triangles, by the even-odd rule, since real maps have loops that touch and cross.

use kurbo::{BezPath, PathEl, Point};
use lyon_tessellation::math::point;
use lyon_tessellation::path::Path;
use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder, GeometryBuilderError, VertexId,
};

use crate::limits;

#[derive(Default)]
struct Triangles {
    corners: Vec<Point>,
    most_corners: usize,
    triangles: Vec<[Point; 3]>,
}

impl GeometryBuilder for Triangles {
    fn add_triangle(&mut self, a: VertexId, b: VertexId, c: VertexId) {
        if let [Some(&a), Some(&b), Some(&c)] = [a, b, c].map(|id| self.corners.get(id.to_usize())) {
            self.triangles.push(if (b - a).cross(c - a) > 0.0 { [a, b, c] } else { [a, c, b] });
        }
    }
}

impl FillGeometryBuilder for Triangles {
    fn add_fill_vertex(&mut self, vertex: FillVertex<'_>) -> Result<VertexId, GeometryBuilderError> {
        if self.corners.len() >= self.most_corners {
            return Err(GeometryBuilderError::TooManyVertices);
        }
        self.corners.push(Point::new(vertex.position().x.into(), vertex.position().y.into()));
        Ok(VertexId::from_usize(self.corners.len() - 1))
    }
}

/// Each triangle is clockwise on the plan. An extremely tangled outline is only partly filled.
pub fn triangles(outline: &BezPath) -> Vec<[Point; 3]> {
    let mut path = Path::builder();
    let mut is_open = false;
    for element in outline.elements() {
        match *element {
            PathEl::MoveTo(to) => {
                if std::mem::replace(&mut is_open, true) {
                    path.close();
                }
                path.begin(point(to.x as f32, to.y as f32));
            }
            PathEl::LineTo(to) if is_open => drop(path.line_to(point(to.x as f32, to.y as f32))),
            _ => {}
        }
    }
    if is_open {
        path.close();
    }
    let most_corners = limits::FILL_CORNERS_PER_WALL * outline.elements().len();
    let mut filled = Triangles { most_corners, ..Triangles::default() };
    // What was filled before a failure is still worth showing.
    let _ = FillTessellator::new().tessellate(&path.build(), &FillOptions::even_odd(), &mut filled);
    filled.triangles
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(loops: &[Vec<(f64, f64)>]) -> BezPath {
        let mut path = BezPath::new();
        for corners in loops {
            path.move_to(corners[corners.len() - 1]);
            corners.iter().for_each(|&corner| path.line_to(corner));
        }
        path
    }

    fn area(path: &BezPath) -> f64 {
        triangles(path).iter().map(|&[a, b, c]| (b - a).cross(c - a) / 2.0).sum()
    }

    #[test]
    fn a_hole_is_left_out_whichever_way_it_is_wound() {
        let square = |low: f64, high: f64| vec![(low, low), (high, low), (high, high), (low, high)];
        assert_eq!(area(&outline(&[square(0.0, 10.0), square(2.0, 4.0)])), 96.0);
    }

    #[test]
    fn a_tangle_fills_no_more_than_its_box() {
        let mut state = 1_u32;
        let mut random = |below: u32| {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (state >> 8) % below
        };
        for round in 0..4000 {
            let (steps, step) = [(4, 1.0), (8, 512.0), (60_000, 1.0), (5, 8e8)][round % 4];
            let count = 1 + random(40);
            let corners: Vec<_> =
                (0..count).map(|_| (f64::from(random(steps)) * step, f64::from(random(steps)) * step)).collect();
            assert!(area(&outline(std::slice::from_ref(&corners))) <= (f64::from(steps) * step).powi(2), "{corners:?}");
        }
    }
}
