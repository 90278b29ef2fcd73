//! Places that the user has marked with a note, for whoever opens the link.

use levelscope_files::text::shortened;
use levelscope_level::limits;
use levelscope_render::kurbo::{Circle, Line};
use levelscope_render::{Colour, DisplayList, Drawing, Label, Pen, Point, Rect};
use levelscope_scene::sheet::{Block, Control, Dock, Panel};
use levelscope_scene::{Command, PinOrder};

use crate::Viewer;

pub(crate) const PANEL: &str = "pins";
const COLOUR: Colour = Colour([255, 92, 138, 255]);
const RADIUS: f64 = 9.0;
/// How far above its point a pin's head is, in screen pixels.
const HEIGHT: f64 = 22.0;
/// The canvas shows this many characters of a note.
const LABEL_LENGTH: usize = 48;
/// A longer note may not fit its box, and is written out under it.
const BOX_LENGTH: usize = 20;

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

fn within_limit(note: &str) -> String {
    note.chars().take(limits::PIN_NOTE).collect()
}

impl Viewer {
    pub(crate) fn order_pin(&mut self, order: PinOrder) {
        match order {
            PinOrder::Add if self.pins.len() < limits::PINS => {
                let (at, height) = self.pointed_place();
                self.pins.push(Pin { at, height, note: String::new() });
            }
            PinOrder::Write { index, note } => {
                if let Some(pin) = self.pins.get_mut(index as usize) {
                    pin.note = within_limit(&note);
                }
            }
            PinOrder::Remove { index } if (index as usize) < self.pins.len() => drop(self.pins.remove(index as usize)),
            PinOrder::Add | PinOrder::Remove { .. } => {}
        }
    }
}

pub(crate) fn panel(pins: &[Pin]) -> Option<Panel> {
    (!pins.is_empty()).then(|| Panel { badge: Some(pins.len() as u32), ..Panel::new(PANEL, "Pins", Dock::Left) })
}

pub(crate) fn sheet(pins: &[Pin]) -> Vec<Block> {
    let section = |(index, Pin { at, note, .. }): (u32, &Pin)| {
        let write = Command::Pin { order: PinOrder::Write { index, note: String::new() } };
        let controls = vec![
            Control::Search { label: "Note".into(), value: note.clone(), command: write },
            Control::button("Show", Command::LookAt { x: at.x, y: at.y }),
            Control::button("Remove", Command::Pin { order: PinOrder::Remove { index } }),
        ];
        let (mut blocks, length) = (vec![Block::Controls { controls }], note.chars().count());
        blocks.extend((length > BOX_LENGTH).then(|| Block::paragraph(note.as_str())));
        blocks.extend(
            (length == limits::PIN_NOTE).then(|| Block::hint(format!("A note has {length} characters at most."))),
        );
        Block::section(format!("Pin {}", index + 1), blocks)
    };
    let hint =
        if pins.len() < limits::PINS { "Pins go with the link." } else { "A link holds no more pins than these." };
    (0..).zip(pins).map(section).chain([Block::hint(hint)]).collect()
}

/// `project` gives a pin's point on the screen.
pub(crate) fn draw(pins: &[Pin], screen: Rect, project: &dyn Fn(&Pin) -> Option<Point>, out: &mut DisplayList) {
    let in_sight = screen.inflate(HEIGHT + RADIUS, HEIGHT + RADIUS);
    for (number, pin) in (1..).zip(pins) {
        let Some(point) = project(pin).filter(|&point| in_sight.contains(point)) else { continue };
        let head = Circle::new(point - (0.0, HEIGHT), RADIUS);
        let needle = Line::new(point, head.center);
        out.stroke(needle, Pen::new(Colour::BACKDROP, 4.5));
        out.stroke(needle, Pen::new(COLOUR, 2.0));
        out.fill(head, Colour::BACKDROP);
        out.stroke(head, Pen::new(COLOUR, 2.0));
        out.push(Drawing::Text { text: format!("{number}"), centre: head.center, colour: Colour::TEXT });
        if !pin.note.is_empty() {
            let text = shortened(&pin.note, LABEL_LENGTH);
            let (at, clearance) = (point.midpoint(head.center), HEIGHT / 2.0 + RADIUS);
            out.label(Label { text, at, clearance, colour: COLOUR, priority: Label::URGENT });
        }
    }
}
