//! The letters that join islands which are drawn apart, and the remark beside each such island.

use std::collections::BTreeMap;

use kurbo::{Point, Rect, Size};
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Drawing, Face, Font};

use super::islands::{Islands, Way};
use super::layout::Placement;
use super::{Detail, PlanView, palette};

/// The most letters between two islands, and how near two passages are that share one.
const MOST_BETWEEN_TWO: usize = 3;
const SAME_PASSAGE: f64 = 6144.0;
const SIDE: f64 = 16.0;

struct Letter {
    letter: char,
    way: Way,
    /// The roots of the islands at its ends, and the ends on the plan.
    roots: [usize; 2],
    ends: [Point; 2],
}

pub struct Letters {
    letters: Vec<Letter>,
    /// Each with the area that it is about.
    remarks: Vec<(String, Rect)>,
    /// An unfolded map has a letter for every stack, which is too many for a view of the whole.
    from: Detail,
}

impl Letters {
    pub fn is_empty(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn new(islands: &Islands, placements: &[Placement], is_folded: bool) -> Self {
        let mut letters: Vec<Letter> = Vec::new();
        for passage in &islands.passages {
            let (from, to) = islands.ends(passage);
            let roots = [from, to].map(|island| placements[island].root);
            let ends = [placements[from].transform * passage.from.at, placements[to].transform * passage.to.at];
            let alike = || letters.iter().filter(|other| other.roots == roots && other.way == passage.way);
            let is_new = alike().count() < MOST_BETWEEN_TWO
                && alike().all(|other| other.ends[0].distance(ends[0]) > SAME_PASSAGE && other.ends[1] != ends[1]);
            let leads_back = |other: &Letter| {
                other.roots == [roots[1], roots[0]]
                    && other.ends[0].distance(ends[1]) <= SAME_PASSAGE
                    && other.ends[1].distance(ends[0]) <= SAME_PASSAGE
            };
            if roots[0] != roots[1] && islands.list[from].is_reachable && is_new && !letters.iter().any(leads_back) {
                let Some(letter) = ('A'..='Z').nth(letters.len()) else { break };
                letters.push(Letter { letter, way: passage.way, roots, ends });
            }
        }
        let mut areas: BTreeMap<usize, Rect> = BTreeMap::new();
        for (island, placement) in islands.list.iter().zip(placements).filter(|_| is_folded) {
            let area = placement.transform.transform_rect_bbox(island.bounds);
            areas.entry(placement.root).and_modify(|all| *all = all.union(area)).or_insert(area);
        }
        let remarks = areas.into_iter().filter_map(|(root, area)| Some((remark(islands, &letters, root)?, area)));
        let from = if is_folded { Detail::WholeMap } else { Detail::District };
        Self { remarks: remarks.collect(), letters, from }
    }
}

/// How to get to an island from a larger one. The main island has no such remark.
fn remark(islands: &Islands, letters: &[Letter], root: usize) -> Option<String> {
    let rank = |at: usize| (!islands.list[at].is_under_water, islands.list[at].sectors.len());
    let ways = [(Way::Dive, 1), (Way::Stack, 1), (Way::Stack, 0), (Way::Dive, 0), (Way::Teleport, 1)];
    let words = ["Under water: dive at", "Below: go down at", "Above: go up at", "Swim up at", "By teleporter from"];
    ways.into_iter().zip(words).find_map(|((way, end), words)| {
        let leads_here =
            |one: &&Letter| one.way == way && one.roots[end] == root && rank(one.roots[1 - end]) > rank(root);
        let names: Vec<String> = letters.iter().filter(leads_here).map(|one| one.letter.to_string()).collect();
        let (last, rest) = names.split_last()?;
        Some(if rest.is_empty() { format!("{words} {last}") } else { format!("{words} {} or {last}", rest.join(", ")) })
    })
}

impl PlanView<'_> {
    pub(super) fn draw_letters(&self, out: &mut DisplayList) {
        let Letters { letters, remarks, from } = &self.layout.letters;
        if self.detail() < *from {
            return;
        }
        let mut taken: Vec<Point> = Vec::new();
        for Letter { letter, way, ends, .. } in letters {
            let colour = match way {
                Way::Dive => palette::DIVE,
                Way::Stack => palette::CLIMB,
                Way::Teleport => palette::TELEPORT,
            };
            for mut centre in ends.map(|end| self.lens.project(end)) {
                while taken.iter().any(|other| (other.x - centre.x).abs().max((other.y - centre.y).abs()) < SIDE) {
                    centre.x += SIDE / 4.0;
                }
                taken.push(centre);
                let square = Rect::from_center_size(centre, Size::new(SIDE, SIDE));
                let font = Font::new(11.0, Face::Bold);
                out.fill(square.inflate(1.0, 1.0).to_rounded_rect(5.0), Colour::WHITE.with_alpha(150));
                out.fill(square.to_rounded_rect(4.0), colour);
                out.push(Drawing::Text { text: letter.to_string(), centre, colour: Colour::WHITE, font });
                out.keep_clear(square);
            }
        }
        for (text, area) in remarks.iter().filter(|_| self.detail() < Detail::Room) {
            out.chip(
                Chip::new(text, self.lens.project(area.center()), ChipStyle::Remark, 150)
                    .around(area.size() * self.lens.zoom),
            );
        }
    }
}
