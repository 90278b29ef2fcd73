//! A place that the user has marked with a note, for whoever opens the link.

use levelscope_level::limits;
use levelscope_render::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// In the level's units.
    pub at: Point,
    /// Only for a pin that was put in 3D. The others stand on the floor.
    pub height: Option<f32>,
    pub note: String,
}

impl Pin {
    /// `x,y,note`, or `x,y:height,note`.
    pub(crate) fn write(&self) -> String {
        let height = self.height.map(|height| format!(":{height}")).unwrap_or_default();
        format!("{},{}{height},{}", self.at.x, self.at.y, self.note)
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut pieces = text.splitn(3, ',');
        let (x, mut more) = (pieces.next()?, pieces.next()?.splitn(2, ':'));
        let at = Point::new(x.trim().parse().ok()?, more.next()?.trim().parse().ok()?);
        let height: Option<f32> = more.next().map(str::parse).transpose().ok()?;
        let note = within_limit(pieces.next().unwrap_or_default());
        (at.is_finite() && height.is_none_or(f32::is_finite)).then_some(Self { at, height, note })
    }
}

pub fn within_limit(note: &str) -> String {
    note.chars().take(limits::PIN_NOTE).collect()
}
