//! Drawing the runner, its sensors and its trail.

use levelscope_level::terrain::CollisionPath;
use levelscope_render::kurbo::{BezPath, Line, Shape};
use levelscope_render::{Colour, DisplayList, Lens, Pen, Point, Vec2};
use levelscope_runner::{Reading, Runner, RunnerState, Sensor};

use super::body;

const OUTLINE: Colour = Colour::BACKDROP;
/// The trail's colour on each collision path.
pub(super) const TRAILS: [Colour; 2] = [Colour::rgb(0xffffff), Colour::rgb(0xffd60a)];
/// Below this zoom, the figure stops shrinking and is drawn without sensors.
const SMALLEST_ZOOM: f64 = 0.5;
/// From this zoom, the trail has a dot for each frame.
const DOTTED_ZOOM: f64 = 2.0;
/// How far a sensor's line reaches back into the figure, in pixels.
const SENSOR_LENGTH: f64 = 9.0;
/// The tolerance for curves, in pixels of the level.
const TOLERANCE: f64 = 0.01;

pub fn sensor_colour(sensor: Sensor) -> Colour {
    Colour::rgb(match sensor {
        Sensor::Ground => 0x5dff8f,
        Sensor::Ceiling => 0x6fd3ff,
        Sensor::Push => 0xff7ad9,
        Sensor::Ledge => 0xffffff,
    })
}

/// The runner's centre. In a level that repeats after `period`, it is in the repetition nearest to `near`.
pub fn centre_of(runner: &Runner, period: Option<f64>, near: Point) -> Point {
    nearest(middle_of(runner.pixel()), period, near)
}

pub fn is_on_figure(runner: &Runner, offset: Vec2, zoom: f64) -> bool {
    let [width, height] = runner.radii.map(|radius| f64::from(radius) * (SMALLEST_ZOOM / zoom).max(1.0));
    offset.x.abs() <= width && offset.y.abs() <= height
}

fn middle_of([x, y]: [i32; 2]) -> Point {
    Point::new(f64::from(x) + 0.5, f64::from(y) + 0.5)
}

fn nearest(point: Point, period: Option<f64>, near: Point) -> Point {
    Point::new(point.x, period.map_or(point.y, |period| point.y + ((near.y - point.y) / period).round() * period))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sensors {
    Hidden,
    /// Only the surfaces that they found, which leaves the figure clear.
    Findings,
    Whole,
}

/// `states` has the present state first.
pub fn draw(states: &[&RunnerState], period: Option<f64>, sensors: Sensors, lens: &Lens, out: &mut DisplayList) {
    let Some(RunnerState { runner, readings, frame, .. }) = states.first() else { return };
    let centre = centre_of(runner, period, lens.visible().center());
    draw_trail(states, period, centre, lens, out);
    body::draw(runner, *frame, lens.project(centre), lens.zoom.max(SMALLEST_ZOOM), out);
    for reading in readings.iter().filter(|_| sensors != Sensors::Hidden && lens.zoom >= SMALLEST_ZOOM) {
        let at = lens.project(nearest(middle_of(reading.pixel), period, centre));
        draw_sensor(reading, sensors, at, lens.zoom, out);
    }
}

fn draw_trail(states: &[&RunnerState], period: Option<f64>, mut later: Point, lens: &Lens, out: &mut DisplayList) {
    let (mut lines, mut dots) = ([BezPath::new(), BezPath::new()], [BezPath::new(), BezPath::new()]);
    for RunnerState { runner, .. } in states {
        let earlier = centre_of(runner, period, later);
        let path = runner.path as usize;
        if earlier != later {
            lines[path].move_to(lens.project(later));
            lines[path].line_to(lens.project(earlier));
            dots[path].move_to(lens.project(earlier));
            dots[path].line_to(lens.project(earlier) + Vec2::new(0.01, 0.0));
        }
        later = earlier;
    }
    for line in &lines {
        out.stroke(line, Pen::new(OUTLINE.with_alpha(150), 3.5));
    }
    for path in CollisionPath::BOTH.map(|path| path as usize) {
        out.stroke(&lines[path], Pen::new(TRAILS[path], 1.25));
        if lens.zoom >= DOTTED_ZOOM {
            out.stroke(&dots[path], Pen::new(TRAILS[path], 3.5));
        }
    }
}

/// A line that ends at the sensor's pixel, and a bar across the surface that it found.
fn draw_sensor(reading: &Reading, sensors: Sensors, at: Point, zoom: f64, out: &mut DisplayList) {
    let [dx, dy] = reading.direction.unit().map(|part| f64::from(part) * zoom);
    let (ahead, across) = (Vec2::new(dx, dy), Vec2::new(dy, dx));
    let surface = at + ahead * (f64::from(reading.distance) + 0.5);
    let mut lines = BezPath::new();
    if sensors == Sensors::Whole {
        lines.extend(Line::new(at - ahead * SENSOR_LENGTH, at).path_elements(TOLERANCE));
    }
    if reading.found {
        lines.move_to(surface - across * 2.5);
        lines.line_to(surface + across * 2.5);
    }
    out.stroke(&lines, Pen::new(OUTLINE, 3.5));
    out.stroke(&lines, Pen::new(sensor_colour(reading.sensor), 2.0));
}
