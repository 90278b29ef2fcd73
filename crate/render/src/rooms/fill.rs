//! Cuts a sector's outline into triangles, by the even-odd rule, since real maps have loops that touch and cross.

use kurbo::{BezPath, PathEl, Point};
use levelscope_level::limits;
use lyon_tessellation::math::point;
use lyon_tessellation::{
    FillGeometryBuilder, FillOptions, FillTessellator, FillVertex, GeometryBuilder, GeometryBuilderError, VertexId,
    path::Path,
};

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

/// Each is clockwise on the plan. Of an outline that is tangled beyond reason, only a part is filled.
pub fn triangles(outline: &BezPath) -> Vec<[Point; 3]> {
    let (mut path, mut is_open) = (Path::builder(), false);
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
