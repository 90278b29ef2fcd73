//! Pins: on the canvas, in the inspector one at a time, and as a list in Overview.

use levelscope_files::text::shortened;
use levelscope_level::limits;
use levelscope_render::kurbo::Circle;
use levelscope_render::{BezPath, Colour, DisplayList, Drawing, Label, Pen, Point, Rect};
use levelscope_scene::sheet::{Block, Control, Dock, Glyph, Icon, Item, Panel};
use levelscope_scene::{PinCommand, RunnerCommand, pixel_at};

use super::Tool;
use crate::camera::plan::bring_into_view;
use crate::camera::pointer::pointed_place;
use crate::pins::{Pin, within_limit};
use crate::session::Session;

pub(crate) const PANEL: &str = "pins";
const COLOUR: Colour = Colour::rgb(0x2f4fe0);
const GLYPH: &str = "M8 14.5C5 11 3.5 8.7 3.5 6.5a4.5 4.5 0 0 1 9 0c0 2.2-1.5 4.5-4.5 8zM8 6.5h.01";
const RADIUS: f64 = 13.0;
/// How far above its point the middle of a pin's head is, in screen pixels.
const HEIGHT: f64 = 24.0;
/// The canvas and the list show this many characters of a note.
const LABEL_LENGTH: usize = 48;

pub struct Pins;

impl Tool for Pins {
    fn id(&self) -> &'static str {
        PANEL
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let dock = if shown_pin(session).is_some() { Dock::Inspector } else { Dock::Overview };
        (!session.pins.is_empty()).then(|| Panel::new(PANEL, "Pins", dock).counting(session.pins.len()))
    }

    fn sheet(&self, session: &Session) -> Vec<Block> {
        shown_pin(session).map_or_else(|| list(&session.pins), |(index, pin)| one(session, index as u32, pin))
    }
}

fn shown_pin(session: &Session) -> Option<(usize, &Pin)> {
    session.shown.pin.and_then(|index| Some((index, session.pins.get(index)?)))
}

pub fn apply(session: &mut Session, command: PinCommand) {
    match command {
        PinCommand::Add if session.pins.len() < limits::PINS => {
            let (at, height) = pointed_place(session);
            session.shown.pin = Some(session.pins.len());
            session.pins.push(Pin { at, height, note: String::new() });
        }
        PinCommand::Add => session.shown.pin = session.pins.len().checked_sub(1),
        PinCommand::Show { index } => {
            let Some(at) = session.pins.get(index as usize).map(|pin| session.drawn_at(pin.at)) else { return };
            session.shown.pin = Some(index as usize);
            session.shown.spot = Some(at);
            bring_into_view(session, Rect::from_points(at, at));
        }
        PinCommand::Write { index, note } => {
            if let Some(pin) = session.pins.get_mut(index as usize) {
                pin.note = within_limit(&note);
            }
        }
        PinCommand::Remove { index } if (index as usize) < session.pins.len() => {
            session.pins.remove(index as usize);
            session.shown.pin = session.pins.len().checked_sub(1).map(|last| last.min(index as usize));
        }
        PinCommand::Remove { .. } => {}
    }
}

fn list(pins: &[Pin]) -> Vec<Block> {
    let item = |(index, pin): (u32, &Pin)| {
        let note = if pin.note.is_empty() { "No note".into() } else { shortened(&pin.note, LABEL_LENGTH) };
        Item::link(note, format!("Pin {}", index + 1), PinCommand::Show { index }.into())
    };
    vec![Block::List { items: (0..).zip(pins).map(item).collect() }]
}

fn one(session: &Session, index: u32, Pin { at, note, .. }: &Pin) -> Vec<Block> {
    let count = session.pins.len() as u32;
    let title = if count > 1 { format!("Pin {} of {count}", index + 1) } else { "Pin".into() };
    let aside = format!("x {}, y {} · it goes with the link", at.x, at.y);
    let write = PinCommand::Write { index, note: String::new() }.into();
    let mut blocks = vec![
        Block::Title { text: title, aside, glyph: Some(Glyph::new(GLYPH, Colour::rgb(0xc3cfff))) },
        Block::Controls {
            controls: vec![
                Control::text(note.clone(), "Write a note for whoever opens the link", 3, write).labelled("Note"),
            ],
        },
    ];
    if note.chars().count() == limits::PIN_NOTE {
        blocks.push(Block::hint(format!("A note has {} characters at most.", limits::PIN_NOTE)));
    }
    if session.pins.len() == limits::PINS {
        blocks.push(Block::hint("A link holds no more pins than these."));
    }
    let [x, y] = pixel_at(*at);
    let run = Control::button("Run from here", RunnerCommand::PutAt { x, y }.into()).with_icon(Icon::Play);
    let next =
        Control::button("Next pin", PinCommand::Show { index: (index + 1) % count }.into()).with_icon(Icon::Next);
    let remove = Control::button("Remove", PinCommand::Remove { index }.into()).with_icon(Icon::Remove);
    let controls = [session.scene.runnable().map(|_| run), (count > 1).then_some(next), Some(remove)];
    blocks.push(Block::Controls { controls: controls.into_iter().flatten().collect() });
    blocks
}

/// The topmost pin whose head is at a point of the screen. `project` is as for [`draw`].
pub fn at(pins: &[Pin], screen: Point, project: &dyn Fn(&Pin) -> Option<Point>) -> Option<u32> {
    let is_hit = |pin: &Pin| project(pin).is_some_and(|point| (point - (0.0, HEIGHT)).distance(screen) <= RADIUS);
    pins.iter().rposition(is_hit).map(|index| index as u32)
}

/// `project` gives a pin's point on the screen.
pub fn draw(pins: &[Pin], screen: Rect, project: &dyn Fn(&Pin) -> Option<Point>, out: &mut DisplayList) {
    let in_sight = screen.inflate(HEIGHT + RADIUS, HEIGHT + RADIUS);
    for (number, pin) in (1..).zip(pins) {
        let Some(point) = project(pin).filter(|&point| in_sight.contains(point)) else { continue };
        let head = Circle::new(point - (0.0, HEIGHT), RADIUS);
        let mut tip = BezPath::new();
        tip.move_to(head.center + (-0.84 * RADIUS, 0.54 * RADIUS));
        tip.line_to(point);
        tip.line_to(head.center + (0.84 * RADIUS, 0.54 * RADIUS));
        let rim = Pen::new(Colour::SELECTED, 4.0);
        out.stroke(head, rim);
        out.stroke(&tip, rim);
        out.fill(head, COLOUR);
        out.fill(tip, COLOUR);
        out.push(Drawing::text(format!("{number}"), head.center, Colour::SELECTED));
        if !pin.note.is_empty() {
            let text = shortened(&pin.note, LABEL_LENGTH);
            let at = point.midpoint(head.center);
            out.label(Label {
                text,
                at,
                clearance: HEIGHT / 2.0 + RADIUS,
                colour: Colour::TEXT,
                priority: Label::URGENT,
            });
        }
    }
}
