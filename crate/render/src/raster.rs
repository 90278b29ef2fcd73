//! The display list as pixels. In WebAssembly there is no font, so text is left out.

mod confine;
#[cfg(not(target_arch = "wasm32"))]
mod lettering;

use std::ops::Range;

use kurbo::{BezPath, PathEl, Point, Rect, Shape};
use zeno::{Cap, Command, Fill, Join, Mask, PathData, Stroke, Style, Transform};

use crate::blend::{self, Pixel};
use crate::{BlendMode, Colour, Drawing, ICON_GRID, ICON_STROKE, Pen, Picture};

/// Draws on a transparent picture.
pub fn rasterise(drawings: &[Drawing], width: usize, height: usize) -> Picture {
    let mut surface = Surface { width, height, pixels: vec![Pixel::default(); width * height] };
    for drawing in drawings {
        match drawing {
            Drawing::Fill { path, colour } => surface.path(path, Fill::EvenOdd.into(), 0.0, *colour),
            Drawing::Union { path, colour } => surface.path(path, Fill::NonZero.into(), 0.0, *colour),
            Drawing::Stroke { path, pen } => surface.stroke(path, *pen),
            Drawing::Image { picture, area, opacity, mode } => surface.image(picture, area.round(), *opacity, *mode),
            Drawing::Icon { outline, centre, size, colour } => surface.icon(outline, *centre, *size, *colour),
            #[cfg(not(target_arch = "wasm32"))]
            Drawing::Text { text, centre, colour, font } => surface.text(text, *centre, *colour, *font),
            #[cfg(target_arch = "wasm32")]
            Drawing::Text { .. } => {}
        }
    }
    Picture { width: width as u32, height: height as u32, rgba: blend::straightened(surface.pixels) }
}

struct Surface {
    width: usize,
    height: usize,
    pixels: Vec<Pixel>,
}

impl Surface {
    /// The columns and rows of the surface that an area touches.
    fn clip(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let span = |from: f64, to: f64, end: usize| (from as usize).min(end)..(to.ceil() as usize).min(end);
        (span(area.x0, area.x1, self.width), span(area.y0, area.y1, self.height))
    }

    fn image(&mut self, picture: &Picture, area: Rect, opacity: f64, mode: BlendMode) {
        let (columns, rows) = self.clip(area);
        let source = picture.rgba.as_chunks::<4>().0;
        let width = picture.width as usize;
        let nearest = |at: usize, start: f64, length: f64, size: u32| {
            ((at as f64 + 0.5 - start) / length * f64::from(size)) as usize
        };
        let across: Vec<usize> = columns.clone().map(|x| nearest(x, area.x0, area.width(), picture.width)).collect();
        let opacity = (opacity * 255.0).round() as u8;
        let is_plain = mode == BlendMode::Normal && opacity == u8::MAX && area.width() == width as f64;
        for y in rows {
            let line = nearest(y, area.y0, area.height(), picture.height) * width;
            // Most of an export is terrain at its own size, whose opaque rows need no blending.
            if let Some(row) = across.first().and_then(|first| source.get(line + first..line + first + across.len()))
                && is_plain
                && row.iter().fold(u8::MAX, |all, pixel| all & pixel[3]) == u8::MAX
            {
                self.pixels[y * self.width + columns.start..][..row.len()].copy_from_slice(row);
                continue;
            }
            for (pixel, x) in self.pixels[y * self.width + columns.start..].iter_mut().zip(&across) {
                match source.get(line + x) {
                    Some(&opaque @ [.., u8::MAX]) => mode.lay(pixel, opaque, opacity),
                    Some(&colour) => mode.lay(pixel, blend::premultiplied(Colour(colour)), opacity),
                    None => {}
                }
            }
        }
    }

    fn stroke(&mut self, path: &BezPath, pen: Pen) {
        let dashes = [pen.dash as f32; 2];
        let mut stroke = Stroke::new(pen.width as f32);
        stroke.join(Join::Round).cap(Cap::Round).dash(if pen.dash > 0.0 { &dashes } else { &[] }, 0.0);
        self.path(path, stroke.into(), pen.width, pen.colour);
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn text(&mut self, text: &str, centre: Point, colour: Colour, font: crate::Font) {
        let (columns, rows) =
            self.clip(Rect::from_center_size(centre, (font.width(text) + font.size, 2.0 * font.size)));
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let Some(path) = lettering::outline(text, centre, font) else { return };
        font.halo.into_iter().for_each(|halo| self.stroke(&path, Pen::new(halo, crate::HALO_WIDTH)));
        self.path(&path, Fill::NonZero.into(), 0.0, colour);
    }

    /// `margin` is more than the paint can reach beyond the path.
    fn path(&mut self, path: &BezPath, style: Style<'_>, margin: f64, colour: Colour) {
        let frame = Rect::new(0.0, 0.0, self.width as f64, self.height as f64).inflate(margin + 1.0, margin + 1.0);
        let path = confine::confined(path, frame, matches!(style, Style::Fill(_)));
        self.paint(&commands(&path), style, None, path.bounding_box().inflate(margin, margin), colour);
    }

    fn icon(&mut self, outline: &str, centre: Point, size: f64, colour: Colour) {
        let area = Rect::from_center_size(centre, (size, size));
        let scale = (size / ICON_GRID) as f32;
        let place = Transform::scale(scale, scale).then_translate(area.x0 as f32, area.y0 as f32);
        let mut stroke = Stroke::new(ICON_STROKE as f32);
        stroke.join(Join::Round).cap(Cap::Round);
        self.paint(
            &outline.commands().collect::<Vec<_>>(),
            stroke.into(),
            Some(place),
            area.inflate(size, size),
            colour,
        );
    }

    /// Paints the part of a path that lies within `reach`.
    fn paint(&mut self, path: &[Command], style: Style<'_>, place: Option<Transform>, reach: Rect, colour: Colour) {
        let (columns, rows) = self.clip(reach);
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        let place = place.unwrap_or(Transform::IDENTITY).then_translate(-(columns.start as f32), -(rows.start as f32));
        let (coverage, _) =
            Mask::new(path).style(style).transform(Some(place)).size(columns.len() as u32, rows.len() as u32).render();
        let colour = blend::premultiplied(colour);
        for (y, line) in rows.zip(coverage.chunks(columns.len())) {
            let pixels = self.pixels[y * self.width + columns.start..].iter_mut().zip(line);
            pixels
                .filter(|(_, covered)| **covered > 0)
                .for_each(|(pixel, &covered)| blend::over(pixel, colour, covered));
        }
    }
}

fn commands(path: &BezPath) -> Vec<Command> {
    let at = |point: Point| zeno::Point::new(point.x as f32, point.y as f32);
    let command = |element| match element {
        PathEl::MoveTo(to) => Command::MoveTo(at(to)),
        PathEl::LineTo(to) => Command::LineTo(at(to)),
        PathEl::QuadTo(control, to) => Command::QuadTo(at(control), at(to)),
        PathEl::CurveTo(first, second, to) => Command::CurveTo(at(first), at(second), at(to)),
        PathEl::ClosePath => Command::Close,
    };
    path.iter().map(command).collect()
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::DisplayList;

    #[test]
    fn shapes_and_images_land_on_their_pixels() {
        let (red, blue) = (Colour::rgb(0xff0000), Colour::rgb(0x0000ff));
        let picture = Rc::new(Picture { width: 2, height: 1, rgba: [blue.0, [0; 4]].concat() });
        let mut list = DisplayList::default();
        list.fill(Rect::new(1.0, -5.0, 9.0, 1.0), red);
        list.image(picture, Rect::new(0.0, 0.0, 4.0, 2.0), 1.0);
        let drawn = rasterise(&list.finish(Rect::ZERO), 4, 2);
        assert_eq!(drawn.rgba, [blue.0, blue.0, red.0, red.0, blue.0, blue.0, [0; 4], [0; 4]].concat());
    }

    #[test]
    fn text_is_drawn_within_the_room_that_it_was_given() {
        let font = crate::Font::new(13.0, crate::Face::Medium);
        for words in ["Fire key", "WWW", "ŒÆŒÆ"] {
            let text = Drawing::Text { text: words.into(), centre: Point::new(50.0, 10.0), colour: Colour::TEXT, font };
            let picture = rasterise(&[text], 100, 20);
            let inked = picture.rgba.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| pixel[3] > 128);
            let reach = inked.map(|(at, _)| ((at % 100) as f64 + 0.5 - 50.0).abs()).fold(0.0, f64::max);
            assert!((0.4..=0.51).contains(&(reach / font.width(words))), "{words} reaches {reach}");
        }
    }

    #[test]
    fn a_shape_that_reaches_far_off_the_picture_looks_like_a_small_one() {
        let drawn = |reach: f64| {
            let mut triangle = BezPath::new();
            triangle.move_to((-reach, -reach));
            triangle.line_to((reach, -reach));
            triangle.line_to((reach, reach));
            let mut list = DisplayList::default();
            list.fill(triangle, Colour::TEXT);
            list.stroke(kurbo::Line::new((-reach, reach + 16.0), (reach + 16.0, -reach)), Pen::new(Colour::LIVE, 2.0));
            rasterise(&list.finish(Rect::ZERO), 16, 16).rgba
        };
        let alphas = |reach| Vec::from_iter(drawn(reach).into_iter().skip(3).step_by(4));
        for reach in [40_000.0, 1e7, 4e9] {
            let worst = alphas(reach).into_iter().zip(alphas(32.0)).map(|(far, near)| far.abs_diff(near)).max();
            assert!(worst <= Some(4), "at {reach} a pixel is off by {worst:?}");
        }
        assert_eq!(drawn(f64::INFINITY), [0; 16 * 16 * 4]);
    }
}
