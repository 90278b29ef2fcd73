//! A chip's looks: its size, and how it is drawn once it has a place.

use kurbo::{Circle, Point, Rect, Size, Vec2};
use levelscope_level::ObjectId;

use crate::{Colour, DisplayList, Drawing, Face, Font, Theme};

const SHADOW: Colour = Colour::rgb(0x0a0f1e);
/// The radius of the disc behind a glyph that has a colour.
const DISC: f64 = 11.0;
const GLYPH_GAP: f64 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChipStyle {
    /// In the colours of the page's panels.
    Plain,
    /// White in both themes, for use over art.
    White,
    /// The page's colours reversed.
    Ink,
    /// What happens at the present step.
    Now,
    Refused,
    /// The present leg of a walkthrough.
    Way,
    /// Small and dark, for use on an arrow.
    Wire,
    /// Smaller still, with text of this colour.
    Tag(Colour),
    /// Bare text with a halo, for the many names on a plan.
    Quiet,
    /// Bare slanted text, for remarks and for words that are written in the level.
    Remark,
    /// A card of two lines that stands for an object. It is yellow if the object is active.
    Node {
        is_active: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placing {
    /// Centred on its point, or as near as there is room.
    On,
    /// Next to a thing of this size.
    Beside(Size),
    /// Next to an area of this size, which other chips may cover.
    Around(Size),
    /// Some way from a thing of this size and off the [`Clutter`](super::Clutter), with a leader line.
    Away(Size),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chip {
    pub text: String,
    /// A node's second line.
    pub note: String,
    pub at: Point,
    pub style: ChipStyle,
    pub placing: Placing,
    /// An outline on the icon grid, before the text. With a colour, it stands on a disc.
    pub glyph: Option<(&'static str, Option<Colour>)>,
    /// Where chips compete for room the highest wins.
    pub priority: u8,
    /// What a click on it selects.
    pub object: Option<ObjectId>,
}

struct Measures {
    height: f64,
    padding: f64,
    glyph: f64,
    font: Font,
}

const NOTE_FONT: Font = Font::new(12.0, Face::Medium);

impl Chip {
    pub fn new(text: impl Into<String>, at: Point, style: ChipStyle, priority: u8) -> Self {
        let (text, note) = (text.into(), String::new());
        Self { text, note, at, style, placing: Placing::On, glyph: None, priority, object: None }
    }

    pub fn beside(self, thing: Size) -> Self {
        Self { placing: Placing::Beside(thing), ..self }
    }

    pub fn around(self, area: Size) -> Self {
        Self { placing: Placing::Around(area), ..self }
    }

    pub fn away_from(self, thing: Size) -> Self {
        Self { placing: Placing::Away(thing), ..self }
    }

    pub fn with_glyph(self, outline: &'static str, disc: Option<Colour>) -> Self {
        Self { glyph: Some((outline, disc)), ..self }
    }

    fn measures(&self) -> Measures {
        let (height, padding, glyph, size, face) = match self.style {
            ChipStyle::Wire => (22.0, 8.0, 13.0, 12.0, Face::Medium),
            ChipStyle::Tag(_) => (18.0, 6.0, 12.0, 11.0, Face::Medium),
            ChipStyle::Quiet => (14.0, 2.0, 12.0, 11.5, Face::Medium),
            ChipStyle::Remark => (15.0, 2.0, 12.0, 12.0, Face::Italic),
            ChipStyle::Node { .. } => (45.0, 11.0, 20.0, 13.0, Face::Bold),
            _ => (26.0, 10.0, 14.0, 13.0, Face::Medium),
        };
        Measures { height, padding, glyph, font: Font::new(size, face) }
    }

    /// From the left edge to where the text begins.
    fn indent(&self, measures: &Measures) -> f64 {
        match self.glyph {
            Some((_, Some(_))) => 2.0 + 2.0 * DISC + GLYPH_GAP,
            Some((_, None)) => measures.padding + measures.glyph + GLYPH_GAP,
            None => measures.padding,
        }
    }

    pub fn size(&self) -> Size {
        let measures = self.measures();
        let text = measures.font.width(&self.text).max(NOTE_FONT.width(&self.note));
        Size::new((self.indent(&measures) + text + measures.padding).ceil(), measures.height)
    }

    /// The colours of the ground, if it has one, and of the text.
    fn colours(&self, theme: Theme) -> (Option<Colour>, Colour) {
        match self.style {
            ChipStyle::Plain | ChipStyle::Node { is_active: false } => (Some(theme.surface()), theme.ink()),
            ChipStyle::Way => (Some(Colour::rgb(0x2f4fe0)), Colour::WHITE),
            ChipStyle::White => (Some(Colour::WHITE), Colour::NIGHT),
            ChipStyle::Ink => (Some(theme.ink()), theme.surface()),
            ChipStyle::Now | ChipStyle::Node { is_active: true } => (Some(Colour::LIVE), Colour::NIGHT),
            ChipStyle::Refused => (Some(Colour::REFUSED), Colour::WHITE),
            ChipStyle::Wire => (Some(Colour::NIGHT), Colour::WHITE),
            ChipStyle::Tag(colour) => (Some(Colour::NIGHT.with_alpha(225)), colour),
            ChipStyle::Quiet => (None, theme.ink()),
            ChipStyle::Remark => (None, theme.pick(Colour::rgb(0x485063), Colour::rgb(0xd5dbe6))),
        }
    }

    pub(super) fn draw(self, area: Rect, theme: Theme, out: &mut DisplayList) {
        let measures = self.measures();
        let (ground, ink) = self.colours(theme);
        if let Some(ground) = ground {
            self.draw_ground(area, ground, theme, out);
        }
        let middle = area.center().y;
        if let Some((outline, disc)) = self.glyph {
            let reach = if disc.is_some() { 2.0 + DISC } else { measures.padding + measures.glyph / 2.0 };
            let centre = Point::new(area.x0 + reach, middle);
            disc.into_iter().for_each(|colour| out.fill(Circle::new(centre, DISC), colour));
            let colour = if disc.is_some() { Colour::NIGHT } else { ink };
            out.push(Drawing::Icon { outline, centre, size: measures.glyph, colour });
        }
        let left = area.x0 + self.indent(&measures);
        let halo = ground.is_none().then(|| theme.pick(Colour::WHITE, theme.void()).with_alpha(205));
        let mut line = |text: String, font: Font, y: f64| {
            let centre = Point::new(left + font.width(&text) / 2.0, y);
            out.push(Drawing::Text { text, centre, colour: ink, font: Font { halo, ..font } });
        };
        if self.note.is_empty() {
            line(self.text, measures.font, middle);
        } else {
            line(self.text, measures.font, middle - 8.0);
            line(self.note, NOTE_FONT, middle + 8.0);
        }
    }

    fn draw_ground(&self, area: Rect, ground: Colour, theme: Theme, out: &mut DisplayList) {
        let radius = if matches!(self.style, ChipStyle::Node { .. }) { 10.0 } else { area.height() / 2.0 };
        let grown = |by: f64| area.inflate(by, by).to_rounded_rect(radius + by);
        if self.style == (ChipStyle::Node { is_active: true }) {
            out.fill(grown(5.0), Colour::LIVE.with_alpha(51));
        }
        if !matches!(self.style, ChipStyle::Tag(_)) {
            out.fill(grown(1.0) + Vec2::new(0.0, 1.0), SHADOW.with_alpha(36));
            let is_dark = ground == Colour::NIGHT || ground == Theme::Dark.surface();
            let rim =
                if is_dark && theme == Theme::Dark { Colour::WHITE.with_alpha(44) } else { SHADOW.with_alpha(26) };
            out.fill(grown(1.0), rim);
        }
        out.fill(grown(0.0), ground);
    }
}
