//! The boxes and arrows of a graph.

use levelscope_render::{Rect, Size, Vec2};

use super::layout::Route;
use super::{Ink, Part, Shape};
use crate::Command;

const LETTER_WIDTH: f64 = 6.6;
const LINE_HEIGHT: f64 = 14.0;
const PADDING: Size = Size::new(16.0, 6.0);
const LONGEST_LINE: usize = 28;
const HEAD: Vec2 = Vec2::new(7.0, 3.5);

/// The text and behaviour of one box of a graph.
pub struct Card {
    pub lines: Vec<(String, Ink)>,
    /// The width in characters.
    pub width: usize,
    pub fill: Ink,
    pub border: Ink,
    pub command: Option<Command>,
}

impl Card {
    pub fn new(lines: Vec<(String, Ink)>, fill: Ink, border: Ink, command: Option<Command>) -> Self {
        let width = lines.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
        Self { lines, width, fill, border, command }
    }

    pub fn size(&self) -> Size {
        let width = (self.width.min(LONGEST_LINE) as f64 * LETTER_WIDTH / 2.0).ceil() * 2.0;
        Size::new(width, self.lines.len() as f64 * LINE_HEIGHT) + PADDING
    }

    /// `corner` is the radius of its corners, and `width` that of its border.
    pub fn into_part(self, area: Rect, corner: f64, width: f64, is_dashed: bool) -> Part {
        let outline = area.to_rounded_rect(corner);
        let stroke = if is_dashed { Shape::dashes } else { Shape::stroke };
        let mut shapes = vec![Shape::fill(outline, self.fill), stroke(outline, self.border, width)];
        let first_line = area.center() - Vec2::new(0.0, (self.lines.len() - 1) as f64 * LINE_HEIGHT / 2.0);
        for (index, (line, ink)) in self.lines.iter().enumerate() {
            shapes.push(Shape::text(shortened(line), first_line + Vec2::new(0.0, index as f64 * LINE_HEIGHT), *ink));
        }
        let lines: Vec<String> = self.lines.into_iter().map(|(line, _)| line).filter(|line| !line.is_empty()).collect();
        Part { shapes, tip: Some(lines.join(", ")), command: self.command, current: false }
    }
}

pub fn shortened(line: &str) -> String {
    if line.chars().count() <= LONGEST_LINE {
        return line.to_owned();
    }
    line.chars().take(LONGEST_LINE - 1).chain(['…']).collect()
}

pub fn arrow(Route { path, head, backward }: Route, lit: bool) -> [Shape; 2] {
    let (ink, width) = if lit { (Ink::Live, 2.5) } else { (Ink::Muted, 1.2) };
    let Vec2 { x: length, y: half } = HEAD * if lit { 1.3 } else { 1.0 };
    let base = head + Vec2::new(if backward { length } else { -length }, 0.0);
    [
        if backward { Shape::dashes(path, ink, width) } else { Shape::stroke(path, ink, width) },
        Shape::polygon([head, base + Vec2::new(0.0, half), base - Vec2::new(0.0, half)], ink),
    ]
}
