//! Places labels so that none covers another.

use kurbo::{Point, Rect, Size, Vec2};

use crate::{Colour, Drawing};

pub const LABEL_FONT_SIZE: f64 = 12.0;
/// The width of the outline that keeps a label readable on any ground.
pub const LABEL_HALO: f64 = 3.5;
/// Wide enough for the usual sans-serif fonts, which are not known here.
const LETTER_WIDTH: f64 = 0.56 * LABEL_FONT_SIZE;
const CELL: f64 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Point,
    /// The radius of the thing at `at`, which labels keep off. With 0 the label is centred there.
    pub clearance: f64,
    pub colour: Colour,
    /// Where labels compete for room the highest wins.
    pub priority: u8,
}

impl Label {
    pub const URGENT: u8 = u8::MAX;

    /// The candidate positions for the label, best first.
    fn places(&self) -> impl Iterator<Item = Rect> + use<> {
        let size = Size::new(self.text.chars().count() as f64 * LETTER_WIDTH + 4.0, LABEL_FONT_SIZE);
        let gap = if self.clearance > 0.0 { self.clearance + CELL } else { 0.0 };
        let (across, down) = (gap + size.width / 2.0, gap + size.height / 2.0);
        let offsets = if self.clearance > 0.0 {
            [(0.0, down), (0.0, -down), (across, 0.0), (-across, 0.0)]
        } else {
            [(0.0, 0.0), (0.0, -2.0 * down), (0.0, 2.0 * down), (0.0, 4.0 * down)]
        };
        let at = self.at;
        offsets.into_iter().map(move |offset| Rect::from_center_size(at + Vec2::from(offset), size))
    }
}

/// Which cells of the screen are covered.
struct Coverage {
    columns: usize,
    rows: usize,
    covered: Vec<bool>,
}

impl Coverage {
    fn new(screen: Size) -> Self {
        let (columns, rows) = ((screen.width / CELL) as usize + 1, (screen.height / CELL) as usize + 1);
        Self { columns, rows, covered: vec![false; columns * rows] }
    }

    fn spans(&self, area: Rect) -> impl Iterator<Item = std::ops::Range<usize>> + use<> {
        let cell = |position: f64, count: usize| ((position / CELL).round() as usize).min(count);
        let left = cell(area.x0, self.columns);
        let right = cell(area.x1, self.columns);
        let columns = self.columns;
        (cell(area.y0, self.rows)..cell(area.y1, self.rows)).map(move |row| row * columns + left..row * columns + right)
    }

    fn is_free(&self, area: Rect) -> bool {
        self.spans(area).all(|span| !self.covered[span].contains(&true))
    }

    fn cover(&mut self, area: Rect) {
        for span in self.spans(area) {
            self.covered[span].fill(true);
        }
    }
}

pub(crate) fn place(mut labels: Vec<Label>, screen: Rect) -> Vec<Drawing> {
    labels.retain(|label| screen.contains(label.at));
    labels.sort_by_key(|label| std::cmp::Reverse(label.priority));
    let mut coverage = Coverage::new(screen.size());
    for label in &labels {
        coverage.cover(Rect::from_center_size(label.at, Size::new(2.0, 2.0) * label.clearance));
    }
    let mut placed = Vec::new();
    for label in labels.into_iter().filter(|label| !label.text.is_empty()) {
        let free = label.places().find(|&place| screen.contains_rect(place) && coverage.is_free(place));
        if let Some(place) = free.or_else(|| label.places().next().filter(|_| label.priority == Label::URGENT)) {
            coverage.cover(place.inflate(0.0, 1.0));
            placed.push(Drawing::Text { text: label.text, centre: place.center(), colour: label.colour });
        }
    }
    placed.reverse();
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_keeps_its_most_important_labels_apart() {
        let label = |priority: u8| Label {
            text: format!("label {priority}"),
            at: Point::new(200.0, 200.0),
            clearance: 8.0,
            colour: Colour::TEXT,
            priority,
        };
        let placed = place((0..9).map(label).collect(), Rect::new(0.0, 0.0, 400.0, 400.0));
        let texts: Vec<_> =
            placed.iter().filter_map(|d| if let Drawing::Text { text, .. } = d { Some(text) } else { None }).collect();
        assert_eq!(texts, ["label 5", "label 6", "label 7", "label 8"]);
    }
}
