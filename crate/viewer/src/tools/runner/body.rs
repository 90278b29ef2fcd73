//! The runner's looks: a courier in an orange suit, with a helmet and a scarf.

use std::f64::consts::TAU;

use levelscope_render::kurbo::{Affine, Arc, BezPath, Circle, RoundedRect, Shape};
use levelscope_render::{Colour, DisplayList, Pen, Point, Vec2};
use levelscope_runner::Runner;

use super::pose::{self, Pose};

const SUIT: Colour = Colour::rgb(0xff8a3d);
const SUIT_IN_SHADE: Colour = Colour::rgb(0xc75a1c);
const TRIM: Colour = Colour::rgb(0xfff4e0);
const TRIM_IN_SHADE: Colour = Colour::rgb(0xc9bda8);
const VISOR: Colour = Colour::rgb(0x1c2a44);
const EYES: Colour = Colour::rgb(0x9ff3ff);
const SCARF: Colour = Colour::rgb(0x19c9b7);
const OUTLINE: Colour = Colour::BACKDROP;

// Lengths are in pixels of the level.
const OUTLINE_WIDTH: f64 = 0.8;
const TOLERANCE: f64 = 0.01;
const THIGH: f64 = 6.5;
const UPPER_ARM: f64 = 4.7;
const BALL: f64 = 13.7;

/// Draws in the figure's own space.
struct Brush<'a> {
    place: Affine,
    zoom: f64,
    out: &'a mut DisplayList,
}

impl Brush<'_> {
    fn within(&mut self, place: Affine) -> Brush<'_> {
        Brush { place: self.place * place, zoom: self.zoom, out: self.out }
    }

    fn fill(&mut self, shape: &BezPath, colour: Colour) {
        self.out.fill(self.place * shape, colour);
    }

    fn line(&mut self, path: &BezPath, width: f64, colour: Colour) {
        self.out.stroke(self.place * path, Pen::new(colour, width * self.zoom));
    }

    fn outlined(&mut self, shape: &BezPath, colour: Colour) {
        self.line(shape, 2.0 * OUTLINE_WIDTH, OUTLINE);
        self.fill(shape, colour);
    }

    fn limb(&mut self, path: &BezPath, width: f64, colour: Colour) {
        self.line(path, width + 2.0 * OUTLINE_WIDTH, OUTLINE);
        self.line(path, width, colour);
    }
}

fn disc(centre: impl Into<Point>, radius: f64) -> BezPath {
    Circle::new(centre, radius).into_path(TOLERANCE)
}

fn pill(x0: f64, y0: f64, x1: f64, y1: f64, radii: (f64, f64, f64, f64)) -> BezPath {
    RoundedRect::new(x0, y0, x1, y1, radii).into_path(TOLERANCE)
}

fn arc(radius: f64, from: f64, sweep: f64) -> BezPath {
    Arc::new(Point::ZERO, (radius, radius), from, sweep, 0.0).into_path(TOLERANCE)
}

fn through(points: &[Point]) -> BezPath {
    let mut path = BezPath::new();
    path.move_to(points[0]);
    points[1..].iter().for_each(|&point| path.line_to(point));
    path
}

/// `centre` is on the screen.
pub fn draw(runner: &Runner, frame: u32, centre: Point, zoom: f64, out: &mut DisplayList) {
    // Like the games' hero, it stays nearly upright on gentle slopes.
    let slope = f64::from(runner.angle.0 as i8) * TAU / 256.0;
    let tilt = if runner.rolling { 0.0 } else { slope * (0.4 + slope.abs()).min(1.0) };
    let facing = if runner.faces_left { -zoom } else { zoom };
    let place = Affine::translate(centre.to_vec2()) * Affine::rotate(tilt) * Affine::scale_non_uniform(facing, zoom);
    let brush = &mut Brush { place, zoom, out };
    if runner.charge.is_some() {
        // Winding up a spin dash, it spins on the spot, squashed against the ground.
        let squashed =
            Affine::translate((0.0, f64::from(runner.radii[1]) - 0.85 * BALL)) * Affine::scale_non_uniform(1.05, 0.85);
        ball(&mut brush.within(squashed * Affine::rotate(f64::from(frame) * 0.9)));
    } else if runner.rolling {
        let turn = if runner.in_air { f64::from(frame) * 0.4 } else { pose::travelled(runner) / BALL };
        ball(&mut brush.within(Affine::rotate(turn)));
    } else {
        upright(&Pose::of(runner, frame), brush);
    }
}

fn upright(pose: &Pose, brush: &mut Brush<'_>) {
    let trunk = Affine::translate(pose.hip.to_vec2()) * Affine::rotate(pose.lean);
    let [shoulder, neck, head] = [-7.0, -9.2, -15.8].map(|up| trunk * Point::new(0.0, up));
    arm(shoulder, pose.hands[0], [SUIT_IN_SHADE, TRIM_IN_SHADE], brush);
    leg(pose.hip, pose.feet[0], [SUIT_IN_SHADE, TRIM_IN_SHADE], brush);
    scarf(neck, pose, brush);
    leg(pose.hip, pose.feet[1], [SUIT, TRIM], brush);
    let body = &mut brush.within(trunk);
    body.outlined(&pill(-4.2, -10.0, 4.4, 2.0, (3.5, 3.5, 3.0, 3.0)), SUIT);
    body.fill(&pill(-4.2, -2.2, 4.4, -0.4, (0.0, 0.0, 0.0, 0.0)), VISOR);
    body.fill(&disc((2.4, -1.3), 1.2), TRIM);
    body.outlined(&pill(-4.4, -10.6, 4.6, -7.8, (1.4, 1.4, 1.4, 1.4)), SCARF);
    // The head stays more level than the body, to look ahead.
    helmet(&mut brush.within(Affine::translate(head.to_vec2()) * Affine::rotate(pose.lean * 0.3)));
    arm(shoulder + Vec2::new(-0.5, 0.5), pose.hands[1], [SUIT, TRIM], brush);
}

fn helmet(brush: &mut Brush<'_>) {
    brush.outlined(&disc(Point::ZERO, 6.8), SUIT);
    brush.line(&arc(5.3, -2.7, 1.2), 1.3, TRIM);
    brush.outlined(&pill(-0.8, -2.6, 7.0, 3.4, (3.0, 2.2, 2.8, 3.0)), VISOR);
    for x in [2.4, 5.2] {
        brush.line(&through(&[Point::new(x, -0.6), Point::new(x, 1.2)]), 1.4, EYES);
    }
    brush.fill(&disc((-3.6, 1.2), 1.7), SUIT_IN_SHADE);
}

fn arm(shoulder: Point, reach: Vec2, [sleeve, glove]: [Colour; 2], brush: &mut Brush<'_>) {
    let hand = shoulder + reach;
    brush.limb(&through(&[shoulder, pose::joint(shoulder, hand, UPPER_ARM, -1.0), hand]), 2.5, sleeve);
    brush.outlined(&disc(hand, 1.8), glove);
}

fn leg(hip: Point, ankle: Point, [trousers, boot]: [Colour; 2], brush: &mut Brush<'_>) {
    brush.limb(&through(&[hip, pose::joint(hip, ankle, THIGH, 1.0), ankle]), 3.2, trousers);
    // A foot that is lifted behind points down.
    let tip = (pose::ANKLE - ankle.y) * if ankle.x < hip.x { 0.16 } else { -0.05 };
    let foot = &mut brush.within(Affine::translate(ankle.to_vec2()) * Affine::rotate(tip));
    foot.outlined(&pill(-2.1, -1.4, 4.4, 2.2, (1.0, 2.9, 0.6, 0.6)), boot);
}

/// It hangs down the back at rest, and flutters behind at speed.
fn scarf(neck: Point, pose: &Pose, brush: &mut Brush<'_>) {
    let start = neck - Vec2::new(3.0, 0.0);
    let way = Vec2::new(-4.5, 8.0).lerp(Vec2::new(-14.0, -1.0), pose.wind);
    let flutter = Vec2::new(way.y, -way.x) * (0.12 + 0.2 * pose.wind * (2.0 * pose.phase).sin());
    let mut path = BezPath::new();
    path.move_to(start);
    path.curve_to(start + way * 0.35 - flutter, start + way * 0.65 + flutter, start + way);
    brush.limb(&path, 2.4, SCARF);
}

/// Tucked up, with its scarf wound round it.
fn ball(brush: &mut Brush<'_>) {
    brush.outlined(&disc(Point::ZERO, BALL), SUIT);
    brush.line(&arc(BALL - 1.6, 2.2, 2.6), 3.0, SCARF);
    brush.line(&arc(BALL - 1.2, 0.2, 1.6), 2.2, SUIT_IN_SHADE);
    let tucked = &mut brush.within(Affine::rotate(0.3));
    leg(Point::new(-4.0, 5.0), Point::new(3.5, 8.5), [SUIT, TRIM], tucked);
    helmet(&mut tucked.within(Affine::translate((2.5, -5.5)) * Affine::rotate(0.5)));
    arm(Point::new(-4.5, -1.0), Vec2::new(7.0, 5.0), [SUIT, TRIM], tucked);
}
