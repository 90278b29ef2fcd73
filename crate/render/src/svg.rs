//! The display list as an SVG file.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use kurbo::{BezPath, PathEl, Point, Size};

use crate::png_file::encode_png;
use crate::{BlendMode, Colour, Drawing, FONT_FAMILY, HALO_WIDTH, ICON_GRID, ICON_STROKE};

pub fn write(drawings: &[Drawing], Size { width, height }: Size) -> Result<String, png::EncodingError> {
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round" font-family="{FONT_FAMILY}" text-anchor="middle">"#
        ),
        format!(r#"<rect width="100%" height="100%" {}/>"#, paint("fill", Colour::BACKDROP)),
    ];
    for drawing in drawings {
        lines.push(element(drawing)?);
    }
    Ok(lines.join("\n") + "\n</svg>\n")
}

fn element(drawing: &Drawing) -> Result<String, png::EncodingError> {
    Ok(match drawing {
        Drawing::Fill { path, colour } => format!(r#"<path d="{}" {}/>"#, path_data(path), paint("fill", *colour)),
        Drawing::Union { path, colour } => {
            format!(r#"<path d="{}" fill-rule="nonzero" {}/>"#, path_data(path), paint("fill", *colour))
        }
        Drawing::Stroke { path, pen } => {
            let dashes = if pen.dash > 0.0 { format!(r#" stroke-dasharray="{}""#, pen.dash) } else { String::new() };
            format!(
                r#"<path d="{}" {} stroke-width="{:.2}"{dashes}/>"#,
                path_data(path),
                paint("stroke", pen.colour),
                pen.width
            )
        }
        Drawing::Image { picture, area, opacity, mode } => {
            let file =
                STANDARD.encode(encode_png(picture.width, picture.height, std::iter::once((**picture).clone()))?);
            let (x, y, width, height) = (area.x0, area.y0, area.width(), area.height());
            let blending = match mode {
                BlendMode::Normal => String::new(),
                BlendMode::Add => ";mix-blend-mode:plus-lighter".into(),
                _ => format!(";mix-blend-mode:{}", mode.name()),
            };
            format!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" opacity="{opacity}" preserveAspectRatio="none" style="image-rendering:pixelated{blending}" href="data:image/png;base64,{file}"/>"#
            )
        }
        Drawing::Icon { outline, centre, size, colour } => {
            let x = centre.x - size / 2.0;
            let y = centre.y - size / 2.0;
            let scale = size / ICON_GRID;
            let stroke = paint("stroke", *colour);
            format!(
                r#"<path d="{outline}" transform="translate({x:.2} {y:.2}) scale({scale:.3})" {stroke} stroke-width="{ICON_STROKE}"/>"#
            )
        }
        Drawing::Text { text, centre, colour, font } => {
            let (x, y, width) = (centre.x, centre.y + font.drop(), font.width(text));
            let (size, (style, weight)) = (font.size, font.face.css());
            let halo = |halo| format!(r#" {} stroke-width="{HALO_WIDTH}" paint-order="stroke""#, paint("stroke", halo));
            let (fill, halo, text) = (paint("fill", *colour), font.halo.map(halo).unwrap_or_default(), escaped(text));
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-style="{style}" font-weight="{weight}" textLength="{width:.1}" lengthAdjust="spacingAndGlyphs" {fill}{halo}>{text}</text>"#
            )
        }
    })
}

/// Opacity is a separate attribute, since older programs do not read eight-digit colours.
fn paint(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let colour = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha == u8::MAX { colour } else { format!(r#"{colour} {attribute}-opacity="{:.2}""#, f64::from(alpha) / 255.0) }
}

pub fn path_data(path: &BezPath) -> String {
    let at = |point: Point| format!("{:.2} {:.2}", point.x, point.y);
    let command = |element| match element {
        PathEl::MoveTo(to) => format!("M{}", at(to)),
        PathEl::LineTo(to) => format!("L{}", at(to)),
        PathEl::QuadTo(via, to) => format!("Q{} {}", at(via), at(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", at(first), at(second), at(to)),
        PathEl::ClosePath => "Z".to_owned(),
    };
    path.iter().map(command).collect()
}

/// Text for an element or an attribute of XML, which has no way to write most control characters.
pub fn escaped(text: &str) -> String {
    let printable = text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_stays_text() {
        let label = Drawing::text("</text><script>&\0".into(), Point::ZERO, Colour::TEXT);
        let file = write(&[label], Size::new(10.0, 10.0)).unwrap();
        assert!(file.contains(">&lt;/text&gt;&lt;script&gt;&amp; </text>"), "{file}");
    }
}
