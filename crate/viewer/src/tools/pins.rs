//! The Pins panel, and the pins on the canvas.

use levelscope_files::text::shortened;
use levelscope_level::limits;
use levelscope_render::kurbo::{Circle, Line};
use levelscope_render::{Colour, DisplayList, Drawing, Label, Pen, Point, Rect};
use levelscope_scene::sheet::{Block, Control, Dock, Panel};
use levelscope_scene::{Command, PinCommand};

use crate::camera::pointer::pointed_place;
use crate::pins::{Pin, within_limit};
use crate::session::Session;
use crate::tools::Tool;

pub(crate) const PANEL: &str = "pins";
const COLOUR: Colour = Colour([255, 92, 138, 255]);
const RADIUS: f64 = 9.0;
/// How far above its point a pin's head is, in screen pixels.
const HEIGHT: f64 = 22.0;
/// The canvas shows this many characters of a note.
const LABEL_LENGTH: usize = 48;
/// A longer note may not fit its box, and is written out under it.
const BOX_LENGTH: usize = 20;

pub struct Pins;

impl Tool for Pins {
    fn id(&self) -> &'static str {
        PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        (!session.pins.is_empty()).then(|| Panel::new(PANEL, "Pins", Dock::Left).counting(session.pins.len()))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        sections(&session.pins)
    }
}

pub fn apply(session: &mut Session, command: PinCommand) {
    match command {
        PinCommand::Add if session.pins.len() < limits::PINS => {
            let (at, height) = pointed_place(session);
            session.pins.push(Pin { at, height, note: String::new() });
        }
        PinCommand::Write { index, note } => {
            if let Some(pin) = session.pins.get_mut(index as usize) {
                pin.note = within_limit(&note);
            }
        }
        PinCommand::Remove { index } if (index as usize) < session.pins.len() => {
            drop(session.pins.remove(index as usize))
        }
        PinCommand::Add | PinCommand::Remove { .. } => {}
    }
}

fn sections(pins: &[Pin]) -> Vec<Block> {
    let section = |(index, Pin { at, note, .. }): (u32, &Pin)| {
        let write = Command::Pin { command: PinCommand::Write { index, note: String::new() } };
        let controls = vec![
            Control::Search { label: "Note".into(), value: note.clone(), command: write },
            Control::button("Show", Command::LookAt { x: at.x, y: at.y }),
            Control::button("Remove", Command::Pin { command: PinCommand::Remove { index } }),
        ];
        let mut blocks = vec![Block::Controls { controls }];
        let length = note.chars().count();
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
pub fn draw(pins: &[Pin], screen: Rect, project: &dyn Fn(&Pin) -> Option<Point>, out: &mut DisplayList) {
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
            let at = point.midpoint(head.center);
            let clearance = HEIGHT / 2.0 + RADIUS;
            out.label(Label { text, at, clearance, colour: COLOUR, priority: Label::URGENT });
        }
    }
}
