//! A walkthrough on the plan: its legs, their numbers, its traps, and where the player is stopped.

use std::cmp::Ordering;

use levelscope_render::kurbo::{BezPath, Circle};
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Label, Lens, Pen, Point, Rect, Size, Theme};
use levelscope_scene::sheet::LegendEntry;
use levelscope_scene::view::View;
use levelscope_scene::walkthrough::{Leg, Remark, Report, Trap};
use rustc_hash::FxHashMap;

use crate::session::Session;

const WAY: Colour = Colour::rgb(0x2f4fe0);
const CONFINED: Colour = Colour::rgb(0xe5484d);
const WARNING: &str = "M8 2.5l6 10.5h-12zM8 6.8v2.6M8 11.2v.1";
/// In screen pixels. Legs that pass through one square of this side share a line there.
const SQUARE: f64 = 9.0;
const CHEVRON_SPACING: f64 = 56.0;

fn pen_for(order: Ordering, theme: Theme) -> Pen {
    match order {
        Ordering::Less => Pen::new(Colour::rgb(theme.pick(0x586173, 0xa5afc1)), 2.5),
        Ordering::Equal => Pen::new(WAY, 7.0),
        Ordering::Greater => Pen::new(theme.pick(WAY, Colour::rgb(0x9db1ff)), 2.5).dashed(4.0),
    }
}

pub fn legend(theme: Theme) -> Vec<LegendEntry> {
    let line =
        |label, order| LegendEntry { label, colours: vec![pen_for(order, theme).colour.to_string()], outline: None };
    let dotted = LegendEntry { label: "To come", colours: Vec::new(), outline: Some("M1.5 8h2M7 8h2M12.5 8h2") };
    vec![line("Done", Ordering::Less), line("This leg", Ordering::Equal), dotted]
}

pub fn draw(session: &Session, view: &View<'_>, lens: &Lens, report: &Report, present: usize, out: &mut DisplayList) {
    let Some(level) = session.scene.walkable() else { return };
    let on_screen = |feet: &[_]| {
        Vec::from_iter(level.drawn_feet(view, &mut feet.iter().copied()).into_iter().map(|at| lens.project(at)))
    };
    let stretches = |leg: &Leg| Vec::from_iter(leg.stretches.iter().map(|stretch| on_screen(stretch)));
    let legs = Vec::from_iter(report.legs.iter().map(stretches));

    // The present leg claims its squares first, and is painted last.
    let order = (present..legs.len()).chain(0..present.min(legs.len()));
    let mut claims = Claims {
        screen: lens.screen().inflate(SQUARE, SQUARE),
        origin: lens.project(Point::ZERO),
        owners: FxHashMap::default(),
    };
    let paths = Vec::from_iter(order.map(|index| (index, claims.path_of(index, &legs[index]))));
    for (index, path) in paths.into_iter().rev() {
        let pen = pen_for(index.cmp(&present), view.theme);
        out.stroke(path.clone(), Pen::new(view.theme.pick(Colour::WHITE, Colour::NIGHT), pen.width + 3.0));
        out.stroke(path, pen);
    }
    let present_lines = legs.get(present).into_iter().flatten().flat_map(|stretch| stretch.windows(2));
    out.stroke(chevrons(present_lines.filter(|line| claims.shows(line))), Pen::new(Colour::WHITE, 1.5));

    for (index, (leg, stretches)) in report.legs.iter().zip(&legs).enumerate() {
        let Some(&end) = stretches.iter().flatten().last().filter(|&&end| lens.screen().contains(end)) else {
            continue;
        };
        let name = leg.object.filter(|_| index == present).map(|object| format!(" · {}", session.name(object)));
        let (style, priority) = if index == present { (ChipStyle::Way, Label::URGENT) } else { (ChipStyle::Ink, 205) };
        out.fill(Circle::new(end, 5.5), Colour::WHITE);
        out.fill(Circle::new(end, 3.5), Colour::NIGHT);
        let chip = Chip::new(format!("{}{}", index + 1, name.unwrap_or_default()), end, style, priority);
        out.chip(Chip { object: leg.object, glyph: leg.sign, ..chip.beside(Size::new(14.0, 14.0)) });
    }
    let traps = report.traps.iter().map(|trap| (&trap.remark, "Trap"));
    let barriers =
        report.frontier.iter().zip(["You are stopped here"].into_iter().chain(std::iter::repeat("And here")));
    traps.chain(barriers).for_each(|(remark, label)| mark(session, view, lens, remark, label, out));
}

/// The trap that the run walks into, with all that is left to the player then.
pub fn draw_trap(session: &Session, view: &View<'_>, lens: &Lens, trap: &Trap, out: &mut DisplayList) {
    session.scene.tint(view, lens, &trap.rooms, CONFINED.with_alpha(110), out);
    mark(session, view, lens, &trap.remark, "Trap: you cannot leave the red area", out);
}

fn mark(session: &Session, view: &View<'_>, lens: &Lens, remark: &Remark, label: &str, out: &mut DisplayList) {
    let feet = session.scene.walkable().and_then(|level| level.drawn_feet(view, &mut remark.at.into_iter()).pop());
    let place = feet.or_else(|| Some(session.scene.extent(view, remark.object)?.center())).map(|at| lens.project(at));
    if let Some(place) = place.filter(|&place| lens.screen().contains(place)) {
        let chip = Chip::new(label, place, ChipStyle::Refused, 225).with_glyph(WARNING, None);
        out.chip(Chip { object: Some(remark.object), ..chip.away_from(Size::new(10.0, 10.0)) });
    }
}

/// Which leg has drawn in each square of the screen, so that no stretch is drawn twice.
struct Claims {
    screen: Rect,
    /// The squares move with the plan, or the lines would flicker as it is panned.
    origin: Point,
    owners: FxHashMap<[i64; 2], usize>,
}

impl Claims {
    fn shows(&self, line: &[Point]) -> bool {
        Rect::from_points(line[0], line[1]).overlaps(self.screen)
    }

    fn path_of(&mut self, leg: usize, stretches: &[Vec<Point>]) -> BezPath {
        /// A line that is very long on the screen gets longer pieces.
        const MOST_PIECES: f64 = 400.0;
        let mut path = BezPath::new();
        for line in stretches.iter().flat_map(|stretch| stretch.windows(2)) {
            let pieces =
                if self.shows(line) { (line[0].distance(line[1]) / SQUARE).ceil().min(MOST_PIECES) } else { 0.0 };
            for piece in 0..pieces as u32 {
                let [from, middle, to] =
                    [0.0, 0.5, 1.0].map(|share| line[0].lerp(line[1], (f64::from(piece) + share) / pieces));
                let square = (middle - self.origin) / SQUARE;
                if *self.owners.entry([square.x, square.y].map(|at| at.floor() as i64)).or_insert(leg) == leg {
                    if path.current_position().is_none_or(|last| last.distance(from) > 0.01) {
                        path.move_to(from);
                    }
                    path.line_to(to);
                }
            }
        }
        path
    }
}

/// Small arrowheads along some lines.
fn chevrons<'a>(lines: impl Iterator<Item = &'a [Point]>) -> BezPath {
    const MOST_ON_A_LINE: usize = 64;
    let (mut path, mut due) = (BezPath::new(), CHEVRON_SPACING / 2.0);
    for line in lines {
        let (length, ahead) = (line[0].distance(line[1]), (line[1] - line[0]).normalize());
        let places = std::iter::successors(Some(due), |along| Some(along + CHEVRON_SPACING));
        for along in places.take_while(|&along| along < length).take(MOST_ON_A_LINE) {
            let tip = line[0] + ahead * along;
            path.move_to(tip - (ahead - ahead.turn_90()) * 2.2);
            path.line_to(tip);
            path.line_to(tip - (ahead + ahead.turn_90()) * 2.2);
        }
        due = (due - length).rem_euclid(CHEVRON_SPACING);
    }
    path
}
