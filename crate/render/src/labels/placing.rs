//! Finds each chip a place, the most important first. One that has no room is left out.

use std::f64::consts::TAU;
use std::rc::Rc;

use kurbo::{Line, ParamCurve, Point, Rect, Size, Vec2};
use levelscope_level::ObjectId;

use super::{Chip, Clutter, Label, Placing};
use crate::{DisplayList, Lens, Pen, Viewport};

/// The least room between a chip and anything else.
const GAP: f64 = 3.0;
/// The most chips that are tried in one picture.
const MOST_CHIPS: usize = 3000;
/// The lengths of leader line that are tried, each in `DIRECTIONS` directions.
const LEADERS: [f64; 7] = [14.0, 30.0, 50.0, 74.0, 102.0, 134.0, 170.0];
const DIRECTIONS: u32 = 16;
/// The costs of a place, as lengths of leader line that would be as bad.
const WHOLLY_ON_CLUTTER: f64 = 260.0;
const SLANTING: f64 = 9.0;
const CROSSING: f64 = 70.0;
/// The screen is divided into this many buckets each way.
const BUCKETS: usize = 24;

#[derive(Clone, Debug, Default)]
pub struct Labels {
    pub chips: Vec<Chip>,
    pub pinned: Vec<Chip>,
    pub marks: Vec<Rect>,
    pub clutter: Option<(Rc<Clutter>, Lens)>,
}

/// Rectangles on the screen, in buckets so that a search meets only those nearby.
struct Taken {
    bucket: Size,
    buckets: Vec<Vec<Rect>>,
}

impl Taken {
    fn new(screen: Size) -> Self {
        Self { bucket: screen / BUCKETS as f64, buckets: vec![Vec::new(); BUCKETS * BUCKETS] }
    }

    fn buckets_of(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let index = |position: f64, side: f64| ((position / side) as usize).min(BUCKETS - 1);
        let columns = index(area.x0, self.bucket.width)..=index(area.x1, self.bucket.width);
        let rows = index(area.y0, self.bucket.height)..=index(area.y1, self.bucket.height);
        rows.flat_map(move |row| columns.clone().map(move |column| row * BUCKETS + column))
    }

    fn add(&mut self, area: Rect) {
        self.buckets_of(area).for_each(|bucket| self.buckets[bucket].push(area));
    }

    fn touches(&self, area: Rect) -> bool {
        self.buckets_of(area).any(|bucket| self.buckets[bucket].iter().any(|other| other.overlaps(area)))
    }
}

struct Room<'a> {
    clear: Rect,
    marks: Taken,
    /// Chips and their leader lines.
    chips: Taken,
    clutter: &'a Option<(Rc<Clutter>, Lens)>,
}

impl Labels {
    /// Returns where the chips that can be clicked are.
    pub fn draw(mut self, viewport: &Viewport, out: &mut DisplayList) -> Vec<(Rect, ObjectId)> {
        if self.chips.is_empty() && self.pinned.is_empty() {
            return Vec::new();
        }
        let clear = viewport.uncovered();
        let (marks, chips) = (Taken::new(viewport.size), Taken::new(viewport.size));
        let mut room = Room { clear, marks, chips, clutter: &self.clutter };
        let things = self
            .chips
            .iter()
            .filter(|chip| !matches!(chip.placing, Placing::Around(_)))
            .filter_map(thing_of)
            .chain(self.marks.iter().copied());
        things.filter(|thing| thing.overlaps(clear)).for_each(|thing| room.marks.add(thing));
        self.chips.retain(|chip| !chip.text.is_empty() && clear.contains(chip.at));
        self.chips.sort_by_key(|chip| std::cmp::Reverse(chip.priority));

        let mut placed = Vec::new();
        for chip in self.pinned {
            let area = Rect::from_center_size(chip.at, chip.size());
            room.chips.add(area.inflate(2.0 * GAP, 2.0 * GAP));
            placed.push((chip, area));
        }
        for chip in self.chips.into_iter().take(MOST_CHIPS) {
            let Some((area, leader)) = room.find(&chip) else { continue };
            room.chips.add(area.inflate(GAP, GAP));
            if let Some(leader) = leader {
                dots_along(leader).for_each(|dot| room.chips.add(dot));
                out.stroke(leader, Pen::new(viewport.theme.void().with_alpha(110), 3.0));
                out.stroke(leader, Pen::new(viewport.theme.ink(), 1.0));
            }
            placed.push((chip, area));
        }
        let targets = placed.iter().filter_map(|(chip, area)| Some((*area, chip.object?))).collect();
        placed.into_iter().rev().for_each(|(chip, area)| chip.draw(area, viewport.theme, out));
        targets
    }
}

fn thing_of(chip: &Chip) -> Option<Rect> {
    match chip.placing {
        Placing::On => None,
        Placing::Beside(size) | Placing::Around(size) | Placing::Away(size) => {
            Some(Rect::from_center_size(chip.at, size))
        }
    }
}

fn dots_along(line: Line) -> impl Iterator<Item = Rect> {
    let count = (line.length() / 8.0).min(64.0) as u32;
    (1..=count).map(move |step| Rect::from_center_size(line.eval(f64::from(step) / f64::from(count + 1)), (4.0, 4.0)))
}

/// How far it is from the middle of a rectangle to its edge, in a direction of length 1.
fn reach(size: Size, way: Vec2) -> f64 {
    (size.width / 2.0 / way.x.abs().max(1e-9)).min(size.height / 2.0 / way.y.abs().max(1e-9))
}

impl Room<'_> {
    /// The chip's place, and its leader line if it needs one.
    fn find(&self, chip: &Chip) -> Option<(Rect, Option<Line>)> {
        let is_urgent = chip.priority == Label::URGENT;
        let thing = thing_of(chip).unwrap_or_default().size();
        let size = chip.size();
        let near = || self.near(chip, size).map(|area| (area, None));
        let far = |minds_marks| self.far(chip.at, thing, size, minds_marks);
        match chip.placing {
            Placing::Away(_) => far(true).or_else(|| far(false)),
            _ if is_urgent => near().or_else(|| far(true)).or_else(|| far(false)),
            _ => near(),
        }
    }

    fn is_free(&self, area: Rect, minds_marks: bool) -> bool {
        self.clear.contains_rect(area) && !self.chips.touches(area) && !(minds_marks && self.marks.touches(area))
    }

    fn near(&self, chip: &Chip, size: Size) -> Option<Rect> {
        let offsets = match thing_of(chip) {
            Some(thing) => {
                let gap = GAP + size.height / 8.0;
                let Size { width: across, height: down } = (thing.size() + size) / 2.0 + Size::new(gap, gap);
                [(0.0, -down), (0.0, down), (across, 0.0), (-across, 0.0)]
            }
            None => [0.0, -1.0, 1.0, 2.0].map(|lines| (0.0, lines * (size.height + GAP + 1.0))),
        };
        let places = offsets.into_iter().map(|offset| Rect::from_center_size(chip.at + offset, size));
        if !matches!(chip.placing, Placing::Around(_)) {
            return places.into_iter().find(|&area| self.is_free(area, true));
        }
        let inwards = |area: Rect| (self.clear.x0 + GAP - area.x0).max(0.0) + (self.clear.x1 - GAP - area.x1).min(0.0);
        let places =
            places.map(|area| if area.center().y == chip.at.y { area } else { area + Vec2::new(inwards(area), 0.0) });
        let free = places.filter(|&area| self.is_free(area, true));
        free.min_by(|&a, &b| self.clutter_under(a).total_cmp(&self.clutter_under(b)))
    }

    fn far(&self, at: Point, thing: Size, size: Size, minds_marks: bool) -> Option<(Rect, Option<Line>)> {
        let mut best: Option<(f64, Rect, Line)> = None;
        for (length, turn) in LEADERS.into_iter().flat_map(|length| (0..DIRECTIONS).map(move |turn| (length, turn))) {
            let least = best.map_or(f64::INFINITY, |(cost, ..)| cost);
            if length >= least {
                break;
            }
            // Upwards first, since a tie goes to the earlier.
            let way = Vec2::from_angle(TAU * (f64::from(turn) / f64::from(DIRECTIONS) - 0.25));
            let start = at + way * reach(thing, way).min(thing.max_side() / 2.0);
            let centre = start + way * (length + reach(size, way));
            let area = Rect::from_center_size(centre, size);
            let mut cost = length + WHOLLY_ON_CLUTTER * self.clutter_under(area);
            cost += if turn % (DIRECTIONS / 4) == 0 { 0.0 } else { SLANTING };
            if cost >= least || !self.is_free(area, minds_marks) {
                continue;
            }
            let leader = Line::new(start, centre);
            cost += CROSSING * dots_along(leader).filter(|&dot| self.chips.touches(dot)).count() as f64;
            if cost < least {
                best = Some((cost, area, leader));
            }
        }
        best.map(|(_, area, leader)| (area, Some(leader)))
    }

    fn clutter_under(&self, area: Rect) -> f64 {
        self.clutter.as_ref().map_or(0.0, |(clutter, lens)| {
            clutter.share(Rect::from_origin_size(lens.unproject(area.origin()), area.size() / lens.zoom))
        })
    }
}

#[cfg(test)]
mod tests {
    use kurbo::{Insets, Shape};

    use super::*;
    use crate::{Camera, ChipStyle, Colour, Drawing};

    const MIDDLE: Point = Point::new(200.0, 200.0);
    const DOT: Size = Size::new(16.0, 16.0);

    fn viewport() -> Viewport {
        Viewport::new(400.0, 400.0, 1.0)
    }

    fn chip(priority: u8) -> Chip {
        Chip::new(format!("chip {priority}"), MIDDLE, ChipStyle::White, priority)
    }

    fn grounds(list: DisplayList, viewport: Viewport) -> Vec<Rect> {
        let ground = |drawing| match drawing {
            Drawing::Fill { path, colour: Colour::WHITE } => Some(path.bounding_box()),
            _ => None,
        };
        list.finish_in(&viewport).into_iter().filter_map(ground).collect()
    }

    #[test]
    fn a_crowd_keeps_its_most_important_labels() {
        let mut list = DisplayList::default();
        (0..9).for_each(|priority| list.chip(chip(priority).beside(Size::new(80.0, 40.0))));
        let text = |drawing| if let Drawing::Text { text, .. } = drawing { Some(text) } else { None };
        let texts: Vec<_> = list.finish_in(&viewport()).into_iter().filter_map(text).collect();
        assert_eq!(texts, ["chip 5", "chip 6", "chip 7", "chip 8"]);
    }

    #[test]
    fn urgent_labels_move_away_rather_than_overlap() {
        let mut list = DisplayList::default();
        (0..60).for_each(|_| list.chip(chip(Label::URGENT).beside(DOT)));
        let areas = grounds(list, viewport());
        assert!(areas.len() > 8, "only {} have a place", areas.len());
        for (index, area) in areas.iter().enumerate() {
            assert!(!area.contains(MIDDLE) && areas[..index].iter().all(|other| !other.overlaps(*area)));
        }
    }

    #[test]
    fn labels_keep_off_marks_and_panels() {
        let covered = Viewport { covered: Insets::new(0.0, 185.0, 0.0, 0.0), ..viewport() };
        let mut list = DisplayList::default();
        list.chip(chip(1).beside(DOT));
        list.chip(Chip { at: Point::new(200.0, 100.0), ..chip(2) });
        list.keep_clear(Rect::new(195.0, 215.0, 205.0, 225.0));
        let areas = grounds(list, covered);
        assert!(matches!(areas[..], [area] if area.x0 > MIDDLE.x), "{areas:?}");
    }

    #[test]
    fn a_landmarks_label_stands_outside_its_building() {
        let building = Rect::new(20.0, 20.0, 380.0, 250.0);
        let lens = Lens::new(Camera { centre: MIDDLE, zoom: 1.0 }, viewport());
        let mut list = DisplayList::default();
        list.avoid(Rc::new(Clutter::new([building.to_path(0.1)].into_iter(), building)), &lens);
        list.chip(chip(1).away_from(DOT));
        let areas = grounds(list, viewport());
        assert!(matches!(areas[..], [area] if area.y0 >= building.y1), "{areas:?}");
    }
}
