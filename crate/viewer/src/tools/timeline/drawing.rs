//! Lanes as strips of a chart.

use levelscope_render::kurbo::{Circle, Line, Shape as _};
use levelscope_render::{BezPath, Point, Rect};
use levelscope_run::Clock;
use levelscope_run::playback::Position;
use levelscope_scene::Command;
use levelscope_scene::diagram::{Ink, Part, Pin, Shape, Strip};
use levelscope_triggers::FULLY_ON;

use super::lane::{Lane, MOST_TOLD_MARKS, Mark, MarkKind};
use super::window::Window;

const RULER_HEIGHT: f64 = 18.0;
const LANE_HEIGHT: f64 = 28.0;
/// State and motion are drawn between `TOP` and `BOTTOM`.
const TOP: f64 = 3.0;
const BOTTOM: f64 = LANE_HEIGHT - 3.0;
const MIDDLE: f64 = LANE_HEIGHT / 2.0;
/// Half the width of a mark.
const MARK: f64 = 4.5;
const DIGIT_WIDTH: f64 = 6.0;

pub fn ruler(window: Window, present: u32) -> Strip {
    let label = |(frame, time): (u32, String)| {
        let centre = Point::new(5.0 + time.len() as f64 * DIGIT_WIDTH / 2.0, RULER_HEIGHT / 2.0);
        Pin { at: window.x(frame), part: Part::of(vec![Shape::text(time, centre, Ink::Muted)]) }
    };
    let head = [(-5.0, RULER_HEIGHT - 7.0), (5.0, RULER_HEIGHT - 7.0), (0.0, RULER_HEIGHT)].map(Point::from);
    let head = Pin { at: window.x(present), part: Part::of(vec![Shape::polygon(head, Ink::Live)]) };
    let pins = window.graduations().map(label).chain([head]).collect();
    Strip { height: RULER_HEIGHT, shapes: vec![grid(window, RULER_HEIGHT)], pins, ..Strip::default() }
}

/// `live` is the kind of mark that the present step makes in this lane.
pub fn strip(lane: &Lane, window: Window, clock: Clock, present: u32, live: Option<MarkKind>) -> Strip {
    let mut shapes = vec![state(lane, window), grid(window, LANE_HEIGHT)];
    shapes.extend(lane.moves.then(|| motion(lane, window)));
    let mut pins = Vec::new();
    if lane.marks.len() > MOST_TOLD_MARKS {
        shapes.extend(MarkKind::ALL.map(|kind| ticks(lane, kind, window)));
    } else {
        pins.extend(lane.marks.iter().map(|mark| pin(mark, window, clock)));
    }
    let now = window.x(present);
    shapes.push(Shape::stroke(Line::new((now, 0.0), (now, LANE_HEIGHT)), Ink::Live, 1.5));
    let ring = |kind| Shape::stroke(Circle::new((0.0, style(kind).1), MARK + 2.5), Ink::Live, 2.0);
    pins.extend(live.map(|kind| Pin { at: now, part: Part::of(vec![ring(kind)]) }));
    Strip { height: LANE_HEIGHT, shapes, pins, ..Strip::default() }
}

fn uprights(places: impl Iterator<Item = f64>, top: f64, bottom: f64) -> BezPath {
    places.flat_map(|x| Line::new((x, top), (x, bottom)).path_elements(0.0)).collect()
}

fn grid(window: Window, height: f64) -> Shape {
    Shape::stroke(uprights(window.graduations().map(|(frame, _)| window.x(frame)), 0.0, height), Ink::Rule, 1.0)
}

/// A band wherever the object is On.
fn state(lane: &Lane, window: Window) -> Shape {
    let switches = lane.changes.iter().filter(|change| change.before.on != change.after.on);
    let start = lane.first_level.on.then_some(0.0);
    let end = f64::from(lane.read_to - window.first);
    let edges: Vec<f64> = start.into_iter().chain(switches.map(|change| window.x(change.frame))).chain([end]).collect();
    let bands =
        edges.as_chunks::<2>().0.iter().flat_map(|band| Rect::new(band[0], TOP, band[1], BOTTOM).path_elements(0.0));
    Shape::fill(bands.collect::<BezPath>(), Ink::GoodSurface)
}

/// A line that rises from Off to On.
fn motion(lane: &Lane, window: Window) -> Shape {
    let y = |busy: i32| BOTTOM + (TOP - BOTTOM) * (f64::from(busy) / f64::from(FULLY_ON)).clamp(0.0, 1.0);
    let mut path = BezPath::new();
    let mut last = Point::new(0.0, y(lane.first_level.busy));
    path.move_to(last);
    for change in &lane.changes {
        // Merged changes span a column, so the line slopes across it.
        let x = window.x(change.frame);
        if x - last.x > window.column_width() {
            path.line_to((x - 1.0, last.y));
        }
        last = Point::new(x, y(change.after.busy));
        path.line_to(last);
    }
    path.line_to((f64::from(lane.read_to - window.first), last.y));
    Shape::stroke(path, Ink::Good, 1.5)
}

/// A mark's colour, and the height of its middle.
fn style(kind: MarkKind) -> (Ink, f64) {
    match kind {
        MarkKind::Action => (Ink::Text, TOP + MARK),
        MarkKind::Received => (Ink::Incoming, TOP + MARK),
        MarkKind::Stopped => (Ink::Bad, MIDDLE + 1.0),
        MarkKind::Sent => (Ink::Accent, BOTTOM - MARK),
    }
}

fn ticks(lane: &Lane, kind: MarkKind, window: Window) -> Shape {
    let (ink, y) = style(kind);
    let places = lane.marks.iter().filter(|mark| mark.kind == kind).map(|mark| window.x(mark.position.frame));
    Shape::stroke(uprights(places, y - MARK / 2.0, y + MARK / 2.0), ink, 1.5)
}

fn pin(mark: &Mark, window: Window, clock: Clock) -> Pin {
    let (ink, y) = style(mark.kind);
    let at = |across: f64, down: f64| Point::new(across * MARK, y + down * MARK);
    let shape = match mark.kind {
        MarkKind::Action => Shape::fill(Circle::new(at(0.0, 0.0), MARK + 0.5), ink),
        MarkKind::Received => Shape::polygon([at(-1.0, -1.0), at(1.0, -1.0), at(0.0, 0.9)], ink),
        MarkKind::Sent => Shape::polygon([at(-1.0, 1.0), at(1.0, 1.0), at(0.0, -0.9)], ink),
        MarkKind::Stopped => {
            let strokes = [-0.8, 0.8].map(|side| Line::new(at(side, -0.8), at(-side, 0.8)));
            Shape::stroke(strokes.iter().flat_map(|line| line.path_elements(0.0)).collect::<BezPath>(), ink, 2.2)
        }
    };
    let Position { frame, step } = mark.position;
    let more = if mark.count > 1 { format!(" (and {} more)", mark.count - 1) } else { String::new() };
    let unit = if clock == Clock::Ticks { "Tick" } else { "Frame" };
    let tip = Some(format!("{unit} {}: {}{more}", clock.of_frame(frame), mark.sentence));
    let command = Some(Command::GoTo { frame, step: Some(step.max(1)) });
    Pin { at: window.x(frame), part: Part { shapes: vec![shape], tip, command, current: false } }
}
