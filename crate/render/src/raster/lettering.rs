//! Text as outlines. The font is left out of the WebAssembly module, where the browser's canvas draws text.

use ab_glyph::{Font as _, FontRef, OutlineCurve};
use kurbo::{Affine, BezPath, Point};

use crate::{Face, Font};

pub fn outline(text: &str, centre: Point, font: Font) -> Option<BezPath> {
    let file = match font.face {
        Face::Medium => ttf_noto_sans::REGULAR,
        Face::Bold => ttf_noto_sans::BOLD,
        Face::Italic => ttf_noto_sans::ITALIC,
    };
    let face = FontRef::try_from_slice(file).ok()?;
    let mut path = BezPath::new();
    let mut width = 0.0;
    for glyph in text.chars().filter(|letter| !letter.is_control()).map(|letter| face.glyph_id(letter)) {
        let at = |point: ab_glyph::Point| Point::new(width + f64::from(point.x), point.y.into());
        let mut pen = None;
        for curve in face.outline(glyph).into_iter().flat_map(|outline| outline.curves) {
            let (OutlineCurve::Line(from, _) | OutlineCurve::Quad(from, ..) | OutlineCurve::Cubic(from, ..)) = curve;
            if pen != Some(at(from)) {
                path.move_to(at(from));
            }
            match curve {
                OutlineCurve::Line(_, to) => path.line_to(at(to)),
                OutlineCurve::Quad(_, via, to) => path.quad_to(at(via), at(to)),
                OutlineCurve::Cubic(_, first, second, to) => path.curve_to(at(first), at(second), at(to)),
            }
            pen = path.current_position();
        }
        width += f64::from(face.h_advance_unscaled(glyph));
    }
    let scale = font.size / f64::from(face.units_per_em()?);
    let across = scale.min(font.width(text) / width.max(1.0));
    let origin = (centre.x - across * width / 2.0, (centre.y + font.drop()).round());
    Some(Affine::translate(origin) * Affine::scale_non_uniform(across, -scale) * path)
}
