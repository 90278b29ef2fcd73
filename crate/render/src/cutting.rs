//! Cutting a picture that is too large for one canvas into tiles.

use kurbo::{Affine, BezPath, PathEl, Rect, Vec2};

use crate::Drawing;

/// The drawings that reach into a tile, moved so that its corner is the origin.
pub fn cut(drawings: &[Drawing], tile: Rect) -> Vec<Drawing> {
    drawings.iter().filter_map(|drawing| part_of(drawing, tile)).collect()
}

fn part_of(drawing: &Drawing, tile: Rect) -> Option<Drawing> {
    let shift = -tile.origin().to_vec2();
    // Smoothed edges reach a little further than their shapes.
    let near = |across: f64, down: f64| tile.inflate(across + 2.0, down + 2.0);
    Some(match *drawing {
        Drawing::Fill { ref path, colour } => Drawing::Fill { path: subpaths_in(path, near(0.0, 0.0), shift)?, colour },
        Drawing::Union { ref path, colour } => {
            Drawing::Union { path: subpaths_in(path, near(0.0, 0.0), shift)?, colour }
        }
        Drawing::Stroke { ref path, pen } => {
            Drawing::Stroke { path: subpaths_in(path, near(pen.width, pen.width), shift)?, pen }
        }
        Drawing::Image { ref picture, area, opacity, mode } if area.overlaps(tile) => {
            // Halves round away from zero, which must not depend on the tile.
            Drawing::Image { picture: picture.clone(), area: area.round() + shift, opacity, mode }
        }
        Drawing::Icon { outline, centre, size, colour } if near(size, size).contains(centre) => {
            Drawing::Icon { outline, centre: centre + shift, size, colour }
        }
        Drawing::Text { ref text, centre, colour, font } if near(font.width(text), font.size).contains(centre) => {
            Drawing::Text { text: text.clone(), centre: centre + shift, colour, font }
        }
        Drawing::Image { .. } | Drawing::Icon { .. } | Drawing::Text { .. } => return None,
    })
}

/// A subpath changes nothing outside its own bounds, by either rule of filling.
fn subpaths_in(path: &BezPath, area: Rect, shift: Vec2) -> Option<BezPath> {
    let subpaths = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let kept = subpaths.filter(|subpath| bounds(subpath).is_some_and(|bounds| bounds.overlaps(area)));
    let moved: BezPath = kept.flatten().map(|&element| Affine::translate(shift) * element).collect();
    (!moved.elements().is_empty()).then_some(moved)
}

/// The bounds of the points and the control points, which hold the curves too.
fn bounds(subpath: &[PathEl]) -> Option<Rect> {
    let first = subpath.first()?.end_point()?;
    Some(subpath.iter().fold(Rect::from_points(first, first), |bounds, element| match *element {
        PathEl::MoveTo(to) | PathEl::LineTo(to) => bounds.union_pt(to),
        PathEl::QuadTo(via, to) => bounds.union_pt(via).union_pt(to),
        PathEl::CurveTo(first, second, to) => bounds.union_pt(first).union_pt(second).union_pt(to),
        PathEl::ClosePath => bounds,
    }))
}
